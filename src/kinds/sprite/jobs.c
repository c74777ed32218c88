#include "kinds/sprite/jobs.h"

#include "base/error.h"
#include "base/image-file.h"
#include "base/parse.h"
#include "base/paths.h"
#include "document/scene-file.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/kind.h"
#include "kinds/sprite/model.h"
#include "kinds/sprite/palettes.h"
#include "kinds/sprite/sheet-files.h"
#include "lib/rig/palette-files.h"

/* Of the names that a refusal lists, in bytes. */
#define LONGEST_LIST 300
/* So many letters leave room for a number within the length of a safe name. */
#define LONGEST_NUMBERED_STEM 22

enum {
    CLIP,
    GODOT,
    FRAMES,
    PACKED
};

static const OrtJobOption bake_options[] = {
    [CLIP] = {"clip", N_("A clip to bake; by default all that the scene bakes"), "NAME"},
    [GODOT] = {"godot", N_("Also write resources for this version of Godot"), "3|4"},
    [FRAMES] = {"frames", N_("Write single frames in place of sheets")},
    [PACKED] = {"packed", N_("Trim the frames, and pack them closely")},
    {NULL}};

static gboolean refuse_clip(OrtSprite sprite, const char *name, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i < sprite.derived->source->takes->len && names->len < LONGEST_LIST; i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "",
                               g_array_index(sprite.derived->source->takes, OrtTake, i).name);
    return ort_fail(error, _("The source has no clip “%s”; among its clips are %s"), name,
                    names->str);
}

/* The indices of the clips to write. Where the scene has not chosen its clips, the named ones
 * become that choice, so only they set the scale. */
static GArray *choose_clips(OrtScene *scene, char **names, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(int));
    gboolean keeps = (sprite.model->clips->len > 0) || !names;

    for (int i = 0; i < (int)sprite.derived->clips->len; i++) {
        gboolean named = FALSE;
        for (char **name = names; name && *name; name++)
            named |= g_ascii_strcasecmp(*name, ort_sprite_clip(sprite, i)->name) == 0;
        OrtClip *clip = i == 0 ? ort_sprite_edit_clip(sprite, 0) : ort_sprite_clip(sprite, i);
        clip->baked = named || (keeps && clip->baked);
        if (names ? named
                  : clip->baked && ort_sprite_source_find(sprite.derived->source, clip->name))
            g_array_append_val(chosen, i);
    }
    for (char **name = names; name && *name; name++)
        if (ort_sprite_find_clip(sprite, *name) < 0 && !refuse_clip(sprite, *name, error))
            return NULL;
    for (guint i = 0; i < chosen->len; i++) {
        const char *name = ort_sprite_clip(sprite, g_array_index(chosen, int, i))->name;
        if (!ort_sprite_source_find(sprite.derived->source, name) &&
            !refuse_clip(sprite, name, error))
            return NULL;
    }
    ort_scene_finish_edit(scene);
    return g_steal_pointer(&chosen);
}

/* Safe, and unlike those in `taken` even where letter case is ignored. */
static char *make_stem(const char *name, GHashTable *taken)
{
    g_autofree char *safe = ort_name_make_safe(name);
    g_autofree char *start =
        g_utf8_substring(safe, 0, MIN(g_utf8_strlen(safe, -1), LONGEST_NUMBERED_STEM));
    char *stem = g_strdup(safe);

    for (int number = 2; !g_hash_table_add(taken, g_utf8_casefold(stem, -1)); number++) {
        g_free(stem);
        stem = g_strdup_printf("%s-%d", start, number);
    }
    return stem;
}

/* The stem of each take's files. It depends on the source alone, so that two clips never share one
 * however they are baked; and a name that is safe as it is keeps its stem. */
static GHashTable *make_stems(const GArray *takes)
{
    GHashTable *stems = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (int changed = 0; changed < 2; changed++)
        for (guint i = 0; i < takes->len; i++) {
            OrtTake *take = &g_array_index(takes, OrtTake, i);
            g_autofree char *safe = ort_name_make_safe(take->name);
            if (changed == !g_str_equal(safe, take->name))
                g_hash_table_insert(stems, take, make_stem(take->name, taken));
        }
    return stems;
}

static void write_result(OrtWriter *result, OrtSprite sprite, const OrtOutput *files, int frames)
{
    g_autoptr(GPtrArray) names = ort_output_list_added(files);

    ort_write_int(result, "frames", frames);
    ort_write_number(result, "scale", sprite.derived->fitting->shot.scale);
    ort_write_ints(result, "pivot", sprite.derived->fitting->shot.foot, 2);
    ort_write_int(result, "touching", sprite.derived->fitting->touching->len);
    ort_write_array(result, "files");
    for (guint i = 0; i < names->len; i++)
        ort_write_string(result, NULL, g_ptr_array_index(names, i));
    ort_write_end_array(result);
}

static gboolean run_bake(OrtScene *scene, OrtJobRequest *request, OrtWriter *result, GError **error)
{
    ort_scene_edit(scene);
    OrtSprite sprite = ort_sprite_of(scene);
    char **godot = request->options[GODOT].values;
    int version = 0, frames = 0;

    if (godot && !ort_parse_int(*godot, 3, 4, &version, NULL))
        return ort_fail_usage(error, _("--godot takes 3 or 4, not “%s”"), *godot);
    sprite.model->bake.godot = godot ? version - 2 : sprite.model->bake.godot;
    sprite.model->bake.single_frames |= request->options[FRAMES].given;
    sprite.model->bake.packed |= request->options[PACKED].given;
    if (sprite.model->bake.godot && sprite.model->bake.single_frames)
        return ort_fail(error, _("Godot’s resources need sheets, not single frames"));
    g_autoptr(GArray) chosen = choose_clips(scene, request->options[CLIP].values, error);
    if (!chosen)
        return FALSE;
    if (chosen->len == 0 || sprite.derived->source->parts->len == 0)
        return ort_fail(
            error,
            _("There is nothing to bake: no clip is ticked, or the source is missing or empty"));

    double flicker = 0;
    g_autoptr(GHashTable) stems = make_stems(sprite.derived->source->takes);
    for (guint i = 0; i < chosen->len; i++) {
        const OrtClip *clip = ort_sprite_clip(sprite, g_array_index(chosen, int, i));
        const char *stem =
            g_hash_table_lookup(stems, ort_sprite_source_find(sprite.derived->source, clip->name));
        double own = 0;
        if (!ort_sheet_files_add_clip(request, scene, clip, stem, 1.0 / chosen->len, &own, error))
            return FALSE;
        flicker += own / chosen->len;
        frames += ort_clip_count_frames(sprite, clip) * (int)sprite.model->bake.directions;
    }
    if (!sprite.model->bake.single_frames)
        ort_write_number(result, "flicker", round(flicker * 1e4) / 1e4);
    write_result(result, sprite, request->files, frames);
    return !g_cancellable_set_error_if_cancelled(request->cancellable, error);
}

static const OrtJobOption palette_options[] = {
    {"colours", N_("A .gpl, .hex or PNG palette, or a sprite scene; by default Orthant’s own"),
     "FILE"},
    {NULL}};

static gboolean find_palette(const OrtScene *scene, char **paths, OrtPalette *palette,
                             GError **error)
{
    if (paths && !ort_name_has_extension(*paths, ".json"))
        return ort_palette_load(*paths, palette, error);
    g_autoptr(GFile) file = paths ? g_file_new_for_path(*paths) : NULL;
    g_autoptr(OrtScene) loaded =
        file ? ort_scene_load(file, (const OrtKind *const[]){&ort_sprite_kind, NULL}, NULL, error)
             : NULL;

    scene = file ? loaded : scene;
    *palette = scene ? ort_sprite_palette(ort_sprite_of(scene)) : ort_palette_default();
    return !file || loaded;
}

static gboolean run_palette(OrtScene *scene, OrtJobRequest *request, OrtWriter *result,
                            GError **error)
{
    char **colours = request->options[0].values;
    OrtPalette palette;
    g_autoptr(OrtImage) image =
        find_palette(scene, colours, &palette, error) ? ort_image_load(request->path, error) : NULL;
    g_autoptr(GFile) output = g_file_new_for_path(request->output);

    if (!image)
        return FALSE;
    ort_image_map_to_palette(image, &palette);
    ort_write_int(result, "colours", palette.count);
    ort_write_ints(result, "size", (int[]){image->width, image->height}, 2);
    ort_output_protect(request->files, request->path);
    ort_output_protect(request->files, colours ? *colours : NULL);
    return ort_output_add(request->files, output, ort_image_encode_png(image), error);
}

const OrtJob ort_sprite_jobs[] = {
    {.name = "bake",
     .synopsis = "-o DIR [--clip NAME]... [--godot 3|4] [--frames] [--packed] [--threads N]",
     .summary = N_("Bake a model or any scene into sheets."),
     .run = run_bake,
     .form = ORT_JOB_WRITES | ORT_JOB_SLOW | ORT_JOB_ADOPTS | ORT_JOB_THREADS,
     .options = bake_options,
     .label = N_("Baked Sprites")},
    {.name = "palette",
     .synopsis = "-o OUT.png [--colours FILE]",
     .summary = N_("Map an image to a palette."),
     .run = run_palette,
     .form = ORT_JOB_RAW | ORT_JOB_WRITES,
     .options = palette_options,
     .label = N_("An Image Mapped to the Palette"),
     .suffix = "png"},
    {NULL},
};
