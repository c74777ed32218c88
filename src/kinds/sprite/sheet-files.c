/* A baked clip's sheets or single frames, and Aseprite's JSON. */
#include "kinds/sprite/sheet-files.h"

#include <string.h>

#include "base/image-file.h"
#include "base/json-format.h"
#include "kinds/sprite/bake.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/godot.h"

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
    if (sheet) {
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

static gboolean add_file(const OrtSheetFiles *files, const char *ending, GBytes *taken)
{
    g_autofree char *name = g_strconcat(files->stem, ending, NULL);
    return ort_output_add_in(files->request->files, files->request->output, name, taken,
                             files->error);
}

gboolean ort_sheet_files_add_text(const OrtSheetFiles *files, const char *ending, char *text)
{
    return add_file(files, ending, g_bytes_new_take(text, strlen(text)));
}

/* `part` tells a single frame from the others. */
static gboolean add_images(const OrtSheetFiles *files, const char *part, const OrtSheets *images)
{
    g_autofree char *albedo = g_strconcat(part, ".albedo.png", NULL);
    g_autofree char *normals = g_strconcat(part, ".normal.png", NULL);

    return add_file(files, albedo, ort_image_encode_png(images->albedo)) &&
           add_file(files, normals, ort_image_encode_png(images->normals));
}

/* No sheet is made, so its limits do not apply. */
static gboolean add_single_frames(const OrtSheetFiles *files, OrtBaker *baker, OrtSprite sprite,
                                  const OrtClip *clip, double share)
{
    for (int index = 0; index < files->frames; index++) {
        g_autoptr(OrtDrawList) pose = ort_clip_pose(sprite, clip, index, FALSE);
        for (int direction = 0; direction < files->directions; direction++) {
            if (g_cancellable_set_error_if_cancelled(files->request->cancellable, files->error))
                return FALSE;
            g_auto(OrtSheets) frame = ort_baker_shoot(baker, pose, direction);
            g_autofree char *part = g_strdup_printf("_%02d_%03d", direction, index);
            if (!add_images(files, part, &frame))
                return FALSE;
        }
        ort_progress_add(files->request->progress, share / files->frames);
    }
    return TRUE;
}

gboolean ort_sheet_files_add_clip(OrtJobRequest *request, OrtBaker *baker, OrtSprite sprite,
                                  const OrtClip *clip, const char *stem, double share,
                                  GError **error)
{
    const OrtBakeSettings *bake = &sprite.model->bake;
    OrtSheetFiles files = {.request = request,
                           .bake = bake,
                           .shot = &sprite.derived->fitting->shot,
                           .stem = stem,
                           .frames = ort_clip_count_frames(sprite, clip),
                           .directions = (int)bake->directions,
                           .loops = clip->fit == ORT_FIT_LOOP || clip->mirror,
                           .error = error};
    g_auto(OrtSheets) sheets = {0};
    gboolean drawn = bake->single_frames ? add_single_frames(&files, baker, sprite, clip, share)
                                         : ort_baker_bake(baker, clip, &sheets, request->progress,
                                                          share, request->cancellable, error) &&
                                               add_images(&files, "", &sheets);

    return drawn && ort_sheet_files_add_text(&files, ".json", make_json(&files, sheets.albedo)) &&
           (!bake->godot || ort_sheet_files_add_godot(&files));
}
