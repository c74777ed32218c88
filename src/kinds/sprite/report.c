#include "kinds/sprite/report.h"

#include "base/error.h"
#include "base/text.h"
#include "kinds/sprite/bake.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/palette-report.h"

/* A character with more meshes than this is likely to hold all its props at once. */
#define MANY_PARTS 12

static guint count_parts(const OrtScene *scene)
{
    return ort_sprite_of(scene).derived->source->parts->len;
}

static void start_row(const OrtScene *scene, OrtRow *row, const char *title, OrtSpritePickSort sort,
                      guint index)
{
    row->title = g_strdup(title);
    row->address = g_strdup_printf("%u", index + 1);
    row->pick = ort_pick(sort, (int)index);
    row->selected = row->pick == ort_sprite_of(scene).derived->selected;
}

static void fill_part(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtSpriteSource *source = ort_sprite_of(scene).derived->source;
    guint count = g_array_index(source->triangles, guint, index);

    start_row(scene, row, g_ptr_array_index(source->parts, index), ORT_SPRITE_PICK_PART, index);
    row->detail = g_strdup_printf(ngettext("%u triangle", "%u triangles", count), count);
}

static guint count_clips(const OrtScene *scene)
{
    return ort_sprite_of(scene).derived->clips->len;
}

static void fill_clip(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtSprite sprite = ort_sprite_of(scene);
    const OrtClip *clip = ort_sprite_clip(sprite, (int)index);
    const OrtTake *take = ort_sprite_source_find(sprite.derived->source, clip->name);

    start_row(scene, row, clip->name, ORT_SPRITE_PICK_CLIP, index);
    row->selected = (int)index == sprite.derived->clip;
    row->warning = !take;
    row->detail =
        take ? g_strdup_printf(g_str_equal(clip->name, sprite.derived->idle) ? _("idle, %s s")
                                                                             : _("%s s"),
                               ort_number_brief(take->seconds, 2).text)
             : g_strdup(_("not in the source"));
}

static int find_clip(const OrtScene *scene)
{
    return ort_sprite_of(scene).derived->clip;
}

static guint count_bones(const OrtScene *scene)
{
    const OrtRig *rig = ort_sprite_of(scene).derived->source->rig;
    return rig ? rig->bones->len : 0;
}

static void fill_bone(const OrtScene *scene, guint index, OrtRow *row)
{
    const GArray *bones = ort_sprite_of(scene).derived->source->rig->bones;
    const OrtBone *bone = &g_array_index(bones, OrtBone, index);

    start_row(scene, row, bone->name, ORT_SPRITE_PICK_BONE, index);
    row->detail =
        bone->parent >= 0
            ? g_strdup_printf(_("on %s"), g_array_index(bones, OrtBone, bone->parent).name)
            : NULL;
}

static guint count_touching(const OrtScene *scene)
{
    return ort_sprite_of(scene).derived->fitting->touching->len;
}

static void fill_touching(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtSprite sprite = ort_sprite_of(scene);
    OrtFrameName name = g_array_index(sprite.derived->fitting->touching, OrtFrameName, index);

    start_row(scene, row, ort_sprite_clip(sprite, name.clip)->name, ORT_SPRITE_PICK_TOUCH, index);
    row->detail = g_strdup_printf(_("direction %d, frame %d"), name.direction, name.frame);
    row->warning = TRUE;
}

static guint count_fit(const OrtScene *scene)
{
    return ort_sprite_of(scene).derived->fitting->widest < 0 ? 2 : 3;
}

static void fill_fit(const OrtScene *scene, guint index, OrtRow *row)
{
    static const char *const titles[] = {N_("Pixels to a unit"), N_("Foot point"),
                                         N_("Needs the most room")};
    const OrtFitting *fitting = ort_sprite_of(scene).derived->fitting;

    row->title = g_strdup(_(titles[index]));
    if (index == 2) {
        row->detail = g_strdup(ort_sprite_clip(ort_sprite_of(scene), fitting->widest)->name);
        row->pick = ort_pick(ORT_SPRITE_PICK_CLIP, fitting->widest);
    } else {
        row->detail =
            index ? g_strdup_printf("(%d, %d)", fitting->shot.foot[0], fitting->shot.foot[1])
                  : g_strdup(ort_number_brief(fitting->shot.scale, 3).text);
    }
}

static guint count_sheets(const OrtScene *scene)
{
    guint count = 0;

    for (int i = 0; i < ORT_N_LAYERS; i++)
        count += ort_sprite_of(scene).derived->preview.sheets.layers[i] != NULL;
    return count;
}

static void fill_sheet(const OrtScene *scene, guint index, OrtRow *row)
{
    static const char *const titles[] = {N_("Albedo"), N_("Normals"), N_("Lit"), N_("Shadow")};
    const OrtPreview *preview = &ort_sprite_of(scene).derived->preview;
    /* Only the lit sheet can be missing before another. */
    OrtLayer layer = preview->sheets.layers[index] ? index : ORT_LAYER_SHADOW;

    row->title = g_strdup(_(titles[layer]));
    row->image = ort_image_ref(preview->sheets.layers[layer]);
    row->detail = preview->basis == ort_sprite_sheets_basis(scene)
                      ? g_strdup_printf("%d × %d", row->image->width, row->image->height)
                      : g_strdup(_("baking…"));
}

static guint count_flicker(const OrtScene *scene)
{
    return ort_sprite_of(scene).derived->preview.reel != NULL;
}

static void fill_flicker(const OrtScene *scene, guint index, OrtRow *row)
{
    row->title = g_strdup(_("Pixels that flicker"));
    row->detail = g_strdup_printf("%.1f%%", 100 * ort_sprite_of(scene).derived->preview.flicker);
}

static GPtrArray *list_notes(const OrtScene *scene)
{
    GPtrArray *notes = g_ptr_array_new_with_free_func(g_free);

    ort_sprite_source_warn(ort_sprite_of(scene).derived->source, notes);
    return notes;
}

static guint count_notes(const OrtScene *scene)
{
    g_autoptr(GPtrArray) notes = list_notes(scene);
    return notes->len;
}

static void fill_note(const OrtScene *scene, guint index, OrtRow *row)
{
    g_autoptr(GPtrArray) notes = list_notes(scene);

    row->title = g_strdup(g_ptr_array_index(notes, index));
    row->warning = TRUE;
}

const OrtReportSection ort_sprite_sections[] = {
    {.id = "clips",
     .title = N_("Clips"),
     .count = count_clips,
     .fill = fill_clip,
     .current = find_clip},
    {.id = "meshes",
     .title = N_("Meshes"),
     .empty = N_("None"),
     .count = count_parts,
     .fill = fill_part},
    {.id = "bones", .title = N_("Bones and other nodes"), .count = count_bones, .fill = fill_bone},
    {.id = "fit", .title = N_("For all baked clips"), .count = count_fit, .fill = fill_fit},
    {.id = "touching",
     .title = N_("Frames that touch the edge"),
     .empty = N_("None"),
     .count = count_touching,
     .fill = fill_touching},
    {.id = "sheets",
     .title = N_("This clip’s sheets"),
     .empty = N_("Not baked yet, or too large"),
     .count = count_sheets,
     .fill = fill_sheet},
    {.id = "flicker", .title = N_("This clip"), .count = count_flicker, .fill = fill_flicker},
    {.id = "ignored", .title = N_("Not honoured"), .count = count_notes, .fill = fill_note},
    {.id = "colours", .title = N_("Colours"), .count = ort_count_swatches, .fill = ort_fill_swatch},
    {.id = "destinations",
     .title = N_("Swatches"),
     .count = ort_count_destinations,
     .fill = ort_fill_destination},
    {.id = "offered",
     .title = N_("The model’s colours"),
     .count = ort_count_offered_colours,
     .fill = ort_fill_offered_colour},
    {NULL},
};

void ort_sprite_summarise(const OrtScene *scene, OrtWriter *writer)
{
    OrtSprite sprite = ort_sprite_of(scene);
    const OrtSpriteSource *source = sprite.derived->source;
    gint64 triangles = 0, bones = 0;

    ort_write_array(writer, "meshes");
    for (guint i = 0; i < source->parts->len; i++) {
        ort_write_string(writer, NULL, g_ptr_array_index(source->parts, i));
        triangles += ort_sprite_hides(sprite, g_ptr_array_index(source->parts, i))
                         ? 0
                         : g_array_index(source->triangles, guint, i);
    }
    ort_write_end_array(writer);
    for (guint i = 0; i < count_bones(scene); i++)
        bones += g_array_index(source->rig->bones, OrtBone, i).deforms;
    ort_write_int(writer, "triangles", triangles);
    ort_write_int(writer, "bones", bones);
    ort_write_array(writer, "clips");
    for (int i = 0; i < (int)sprite.derived->clips->len; i++) {
        const OrtClip *clip = ort_sprite_clip(sprite, i);
        const OrtTake *take = ort_sprite_source_find(source, clip->name);
        ort_write_object(writer, NULL);
        ort_write_string(writer, "name", clip->name);
        ort_write_number(writer, "seconds", take ? take->seconds : 0);
        ort_write_int(writer, "frames", ort_clip_count_frames(sprite, clip));
        ort_write_boolean(writer, "baked", clip->baked != 0);
        ort_write_end_object(writer, 0);
    }
    ort_write_end_array(writer);
    ort_write_number(writer, "scale", sprite.derived->fitting->shot.scale);
    ort_write_ints(writer, "pivot", sprite.derived->fitting->shot.foot, 2);
    ort_write_int(writer, "touching", count_touching(scene));
}

char *ort_sprite_describe(const OrtScene *scene)
{
    OrtSprite sprite = ort_sprite_of(scene);
    int part = ort_picked(sprite.derived->selected, ORT_SPRITE_PICK_PART), ticked = 0;
    const char *clip = ort_sprite_present_clip(sprite)->name;
    const int *size = sprite.derived->preview.used.size;
    const OrtShot *shot = &sprite.derived->fitting->shot;

    for (int i = 0; i < (int)sprite.derived->clips->len; i++)
        ticked += ort_sprite_clip(sprite, i)->baked != 0;
    if (part >= 0)
        return g_strjoin(" · ", clip, g_ptr_array_index(sprite.derived->source->parts, part), NULL);
    return sprite.derived->preview.reel
               ? g_strdup_printf(
                     ngettext("%s fills %d × %d of %d × %d pixels · %d clip is ticked",
                              "%s fills %d × %d of %d × %d pixels · %d clips are ticked", ticked),
                     clip, size[0], size[1], shot->width, shot->height, ticked)
               : g_strdup(clip);
}

const char *ort_sprite_usage_tip(const OrtScene *scene)
{
    if (ort_sprite_of(scene).session->hiding)
        return _("Click a mesh to hide it · the Pieces panel shows it again");
    if (scene->view.active_camera == ORT_MODEL_CAMERA && ort_sprite_of(scene).session->studio)
        return _("Click a direction or a frame · Space plays · Page Down: next clip");
    return scene->view.active_camera == ORT_MODEL_CAMERA
               ? _("Space plays · Page Down: next clip · click a mesh, and H hides it")
               : _("Orbit to see each direction · drag a lamp to move its light");
}

char *ort_sprite_remark(const OrtScene *scene)
{
    OrtSprite sprite = ort_sprite_of(scene);

    if (count_parts(scene) == 0)
        return g_strdup(
            _("The source is missing or empty. File › Locate a Missing File finds it."));
    if (sprite.session->sending)
        return g_strdup(_("Now click the swatch that this colour should become."));
    if (!ort_sprite_present_clip(sprite)->baked)
        return g_strdup(_("This clip is not ticked, so it is not baked and may not fit."));
    g_autoptr(GPtrArray) notes = list_notes(scene);
    if (notes->len > 0)
        return g_strdup(g_ptr_array_index(notes, 0));
    return sprite.session->studio && sprite.session->is_new && sprite.model->hidden->len == 0 &&
                   count_parts(scene) > MANY_PARTS
               ? g_strdup(_("If it carries too much, take the Hide tool, or untick meshes in the "
                            "Pieces panel."))
               : NULL;
}
