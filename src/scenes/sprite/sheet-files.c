/* The files of one baked clip: its sheets or single frames, Aseprite's JSON, and Godot's resources.
 */
#include <string.h>

#include "document/image-file.h"
#include "document/json-format.h"
#include "document/staging.h"
#include "document/text.h"
#include "scenes/sprite/sprite.h"

typedef struct {
    OrtStaging *staging;
    const OrtBakeSettings *bake;
    const OrtShot *shot;
    const char *stem;
    int frames;
    int directions;
    gboolean loops;
    GError **error;
} Files;

static gboolean add_text(const Files *files, const char *ending, char *text)
{
    return ort_staging_add(files->staging, files->stem, ending,
                           g_bytes_new_take(text, strlen(text)), files->error);
}

static void write_box(OrtWriter *writer, const char *key, const int *corner, int width, int height)
{
    ort_write_object(writer, key);
    if (corner) {
        ort_write_int(writer, "x", corner[0]);
        ort_write_int(writer, "y", corner[1]);
    }
    if (width) {
        ort_write_int(writer, "w", width);
        ort_write_int(writer, "h", height);
    }
    ort_write_end_object(writer, 0);
}

static void write_frames(OrtWriter *writer, const Files *files)
{
    ort_write_array(writer, "frames");
    for (int i = 0; i < files->directions * files->frames; i++) {
        g_autofree char *name =
            g_strdup_printf("%s_%02d_%03d", files->stem, i / files->frames, i % files->frames);
        int corner[2] = {0, 0};
        if (!files->bake->single_frames)
            ort_sheet_place(files->bake, i / files->frames, i % files->frames, corner);
        ort_write_object(writer, NULL);
        ort_write_string(writer, "filename", name);
        write_box(writer, "frame", corner, files->shot->width, files->shot->height);
        ort_write_boolean(writer, "rotated", FALSE);
        ort_write_boolean(writer, "trimmed", FALSE);
        write_box(writer, "spriteSourceSize", (int[]){0, 0}, files->shot->width,
                  files->shot->height);
        write_box(writer, "sourceSize", NULL, files->shot->width, files->shot->height);
        ort_write_int(writer, "duration", (gint64)(1000 / files->bake->fps + 0.5));
        ort_write_end_object(writer, 0);
    }
    ort_write_end_array(writer);
}

static void write_pivot(OrtWriter *writer, const OrtShot *shot)
{
    ort_write_array(writer, "slices");
    ort_write_object(writer, NULL);
    ort_write_string(writer, "name", "foot");
    ort_write_array(writer, "keys");
    ort_write_object(writer, NULL);
    ort_write_int(writer, "frame", 0);
    write_box(writer, "bounds", (int[]){0, 0}, shot->width, shot->height);
    write_box(writer, "pivot", shot->foot, 0, 0);
    ort_write_end_object(writer, 0);
    ort_write_end_array(writer);
    ort_write_end_object(writer, 0);
    ort_write_end_array(writer);
}

static char *make_json(const Files *files, const OrtImage *sheet)
{
    OrtWriter writer = ort_writer_begin(NULL, NULL);
    g_autofree char *albedo = g_strconcat(files->stem, ".albedo.png", NULL);
    g_autofree char *normals = g_strconcat(files->stem, ".normal.png", NULL);

    write_frames(&writer, files);
    ort_write_object(&writer, "meta");
    ort_write_string(&writer, "app", "Orthant");
    if (!files->bake->single_frames) {
        ort_write_string(&writer, "image", albedo);
        ort_write_string(&writer, "normalImage", normals);
        write_box(&writer, "size", NULL, sheet->width, sheet->height);
    }
    ort_write_string(&writer, "format", "RGBA8888");
    ort_write_string(&writer, "scale", "1");
    ort_write_number(&writer, "pixelsPerUnit", files->shot->scale);
    ort_write_array(&writer, "frameTags");
    for (int direction = 0; direction < files->directions; direction++) {
        g_autofree char *name = g_strdup_printf("%s_%02d", files->stem, direction);
        ort_write_object(&writer, NULL);
        ort_write_string(&writer, "name", name);
        ort_write_int(&writer, "from", (gint64)direction * files->frames);
        ort_write_int(&writer, "to", (gint64)(direction + 1) * files->frames - 1);
        ort_write_string(&writer, "direction", "forward");
        ort_write_end_object(&writer, 0);
    }
    ort_write_end_array(&writer);
    write_pivot(&writer, files->shot);
    ort_write_end_object(&writer, 0);
    g_autoptr(JsonNode) tree = ort_writer_finish(&writer, 0);
    return ort_json_format(tree);
}

/* How the two versions of Godot differ. */
typedef struct {
    int format;
    const char *texture;
    /* Around an id. */
    const char *quote;
    const char *material;
    const char *settings;
} Dialect;

static const Dialect dialects[] = {
    {2, "Texture", "", "SpatialMaterial",
     "params_billboard_mode = 1\nparams_use_alpha_scissor = true\nparams_alpha_scissor_threshold = "
     "0.5\n"},
    {3, "Texture2D", "\"", "StandardMaterial3D",
     "transparency = 2\nalpha_scissor_threshold = 0.5\nbillboard_mode = 1\ntexture_filter = 0\n"},
};

static GString *begin_resource(const Files *files, const Dialect *dialect, const char *type,
                               int n_textures, int n_inner)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "[gd_resource type=\"%s\" load_steps=%d format=%d]\n\n", type,
                    1 + n_textures + n_inner, dialect->format);
    for (int id = 1; id <= n_textures; id++)
        g_string_append_printf(text, "[ext_resource path=\"%s.%s.png\" type=\"%s\" id=%s%d%s]\n",
                               files->stem, id == 1 ? "albedo" : "normal", dialect->texture,
                               dialect->quote, id, dialect->quote);
    return text;
}

static char *make_sprite_frames(const Files *files, const Dialect *dialect)
{
    const char *quote = dialect->quote;
    gboolean newer = dialect->format == 3;
    GString *text =
        begin_resource(files, dialect, "SpriteFrames", 1, files->directions * files->frames);

    for (int i = 0; i < files->directions * files->frames; i++) {
        int corner[2];
        ort_sheet_place(files->bake, i / files->frames, i % files->frames, corner);
        g_string_append_printf(text,
                               "\n[sub_resource type=\"AtlasTexture\" id=%s%d%s]\natlas = "
                               "ExtResource(%s1%s)\nregion = Rect2(%d, %d, %d, %d)\n",
                               quote, i + 1, quote, quote, quote, corner[0], corner[1],
                               files->shot->width, files->shot->height);
    }
    g_string_append(text, "\n[resource]\nanimations = [");
    for (int direction = 0; direction < files->directions; direction++) {
        g_string_append_printf(text, "%s{\n\"frames\": [", direction ? ", " : "");
        for (int i = 0; i < files->frames; i++)
            g_string_append_printf(text, "%s%sSubResource(%s%d%s)%s", i ? ", " : "",
                                   newer ? "{\"duration\": 1.0, \"texture\": " : "", quote,
                                   direction * files->frames + i + 1, quote, newer ? "}" : "");
        g_string_append_printf(text,
                               "],\n\"loop\": %s,\n\"name\": %s\"%s_%02d\",\n\"speed\": %d.0\n}",
                               files->loops ? "true" : "false", newer ? "&" : "", files->stem,
                               direction, (int)files->bake->fps);
    }
    return g_string_free(g_string_append(text, "]\n"), FALSE);
}

static gboolean add_godot(const Files *files, const Dialect *dialect)
{
    /* Unfiltered and unpacked, also in 3D. */
    static const char *const imports[] = {
        "flags/filter=false\nflags/mipmaps=false\ndetect_3d=false\n",
        "mipmaps/generate=false\ndetect_3d/compress_to=0\n"};
    const char *quote = dialect->quote;
    GString *material = begin_resource(files, dialect, dialect->material, 2, 0);

    g_string_append_printf(material,
                           "\n[resource]\n%salbedo_texture = ExtResource(%s1%s)\nnormal_enabled = "
                           "true\nnormal_texture = ExtResource(%s2%s)\n",
                           dialect->settings, quote, quote, quote, quote);
    gboolean done = add_text(files, ".material.tres", g_string_free(material, FALSE)) &&
                    add_text(files, ".tres", make_sprite_frames(files, dialect));
    for (int normal = 0; normal < 2 && done; normal++)
        done =
            add_text(files, normal ? ".normal.png.import" : ".albedo.png.import",
                     g_strconcat("[remap]\n\nimporter=\"texture\"\n\n[params]\n\ncompress/mode=0\n",
                                 imports[dialect - dialects], NULL));
    return done;
}

static gboolean add_images(const Files *files, const OrtImage *sheet, const char *map)
{
    g_autoptr(OrtImage) frame = ort_image_new(files->shot->width, files->shot->height);
    gboolean done = TRUE;

    if (!files->bake->single_frames)
        return ort_staging_add(files->staging, files->stem, map, ort_image_encode_png(sheet),
                               files->error);
    for (int i = 0; i < files->directions * files->frames && done; i++) {
        g_autofree char *ending =
            g_strdup_printf("_%02d_%03d%s", i / files->frames, i % files->frames, map);
        int corner[2];
        ort_sheet_place(files->bake, i / files->frames, i % files->frames, corner);
        for (gsize y = 0; y < (gsize)frame->height; y++)
            memcpy(&frame->pixels[y * frame->width],
                   &sheet->pixels[(corner[1] + y) * sheet->width + corner[0]],
                   frame->width * sizeof(OrtColour));
        done = ort_staging_add(files->staging, files->stem, ending, ort_image_encode_png(frame),
                               files->error);
    }
    return done;
}

gboolean ort_sheets_stage(OrtStaging *staging, const OrtSprite *sprite, const OrtClip *clip,
                          const char *stem, const OrtSheets *sheets, GError **error)
{
    const OrtBakeSettings *bake = &sprite->bake;
    Files files = {staging,
                   bake,
                   &sprite->fitting->shot,
                   stem,
                   ort_clip_count_frames(sprite, clip),
                   (int)bake->directions,
                   clip->fit == ORT_FIT_LOOP || clip->mirror,
                   error};

    if (bake->godot && bake->single_frames)
        return ort_fail(error, _("Godot’s resources need sheets, not single frames"));
    return add_images(&files, sheets->albedo, ".albedo.png") &&
           add_images(&files, sheets->normals, ".normal.png") &&
           add_text(&files, ".json", make_json(&files, sheets->albedo)) &&
           (!bake->godot || add_godot(&files, &dialects[(int)bake->godot - 1]));
}
