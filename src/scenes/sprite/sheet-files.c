/* A baked clip's sheets or single frames, and Aseprite's JSON. */
#include "scenes/sprite/sheet-files.h"

#include "document/image-file.h"
#include "document/json-format.h"
#include "document/text.h"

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

static void write_frames(OrtWriter *writer, const OrtSheetFiles *files)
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

static char *make_json(const OrtSheetFiles *files, const OrtImage *sheet)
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

static gboolean add_images(const OrtSheetFiles *files, const OrtImage *sheet, const char *map)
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
    OrtSheetFiles files = {staging,
                           bake,
                           &sprite->fitting->shot,
                           stem,
                           ort_clip_count_frames(sprite, clip),
                           (int)bake->directions,
                           clip->fit == ORT_FIT_LOOP || clip->mirror,
                           error};

    return add_images(&files, sheets->albedo, ".albedo.png") &&
           add_images(&files, sheets->normals, ".normal.png") &&
           ort_sheet_files_add_text(&files, ".json", make_json(&files, sheets->albedo)) &&
           (!bake->godot || ort_sheet_files_add_godot(&files));
}
