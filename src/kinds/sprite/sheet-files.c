/* A baked clip's sheets or single frames, and Aseprite's JSON. */
#include "kinds/sprite/sheet-files.h"

#include <string.h>

#include "base/image-file.h"
#include "base/json-format.h"
#include "base/parallel.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/godot.h"
#include "kinds/sprite/reel.h"

const char *ort_layer_name(OrtLayer layer)
{
    return (const char *[]){"albedo", "normal", "lit", "shadow"}[layer];
}

gboolean ort_bake_has_layer(const OrtBakeSettings *bake, OrtLayer layer)
{
    return (gboolean[]){TRUE, TRUE, bake->lit, bake->shadow}[layer];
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

static void write_frames(OrtWriter *writer, const OrtSheetFiles *files)
{
    ort_write_array(writer, "frames");
    for (int i = 0; i < files->directions * files->frames; i++) {
        g_autofree char *name =
            g_strdup_printf("%s_%02d_%03d", files->stem, i / files->frames, i % files->frames);
        OrtSheetTile tile = files->atlas
                                ? files->atlas->tiles[i]
                                : (OrtSheetTile){.size = {files->shot->width, files->shot->height}};
        ort_write_object(writer, NULL);
        ort_write_string(writer, "filename", name);
        write_box(writer, "frame", tile.corner, tile.size[0], tile.size[1]);
        ort_write_boolean(writer, "rotated", FALSE);
        ort_write_boolean(writer, "trimmed", files->atlas && files->bake->packed);
        write_box(writer, "spriteSourceSize", tile.offset, tile.size[0], tile.size[1]);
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

static char *make_json(const OrtSheetFiles *files)
{
    OrtWriter writer = ort_writer_begin(NULL, NULL);
    static const char *const keys[] = {"image", "normalImage", "litImage", "shadowImage"};

    write_frames(&writer, files);
    ort_write_object(&writer, "meta");
    ort_write_string(&writer, "app", "Orthant");
    for (OrtLayer layer = 0; layer < ORT_N_LAYERS && files->atlas; layer++) {
        g_autofree char *name = g_strdup_printf("%s.%s.png", files->stem, ort_layer_name(layer));
        if (ort_bake_has_layer(files->bake, layer))
            ort_write_string(&writer, keys[layer], name);
    }
    if (files->atlas)
        write_box(&writer, "size", NULL, files->atlas->size[0], files->atlas->size[1]);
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

/* Takes the PNGs of a cel. `part` tells a single frame from the others. */
static gboolean add_images(const OrtSheetFiles *files, const char *part, GBytes *pngs[ORT_N_LAYERS])
{
    for (OrtLayer layer = 0; layer < ORT_N_LAYERS; layer++) {
        g_autofree char *ending = g_strdup_printf("%s.%s.png", part, ort_layer_name(layer));
        if (pngs[layer] && !add_file(files, ending, g_steal_pointer(&pngs[layer])))
            return FALSE;
    }
    return TRUE;
}

static GPtrArray *new_pngs(int n_cels)
{
    GPtrArray *pngs = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

    g_ptr_array_set_size(pngs, n_cels * ORT_N_LAYERS);
    return pngs;
}

static void encode_cel(int index, OrtCel cel, gpointer pngs)
{
    for (int i = 0; i < ORT_N_LAYERS; i++)
        ((GPtrArray *)pngs)->pdata[index * ORT_N_LAYERS + i] =
            cel.layers[i] ? ort_image_encode_png(cel.layers[i]) : NULL;
    ort_cel_clear(&cel);
}

/* No sheet is made, so its limits do not apply. */
static gboolean add_single_frames(const OrtSheetFiles *files, const OrtScene *scene,
                                  const OrtClip *clip, const OrtBakeEffort *effort)
{
    g_autoptr(GPtrArray) pngs = new_pngs(files->directions * files->frames);
    gboolean done = ort_sprite_bake(scene, clip, effort, encode_cel, pngs, files->error);

    for (int frame = 0; frame < files->frames; frame++) {
        for (int direction = 0; direction < files->directions && done; direction++) {
            g_autofree char *part = g_strdup_printf("_%02d_%03d", direction, frame);
            gsize first = (gsize)(direction * files->frames + frame) * ORT_N_LAYERS;
            done = add_images(files, part, (GBytes **)&pngs->pdata[first]);
        }
    }
    return done && ort_sheet_files_add_text(files, ".json", make_json(files));
}

typedef struct {
    const OrtReel *reel;
    const OrtAtlas *atlas;
    GPtrArray *pngs;
    double flicker;
} SheetEncoding;

/* A turn for each layer, and one more for the flicker. */
static void encode_sheet(int turn, gpointer data)
{
    SheetEncoding *encoding = data;

    if (turn == ORT_N_LAYERS) {
        encoding->flicker = ort_reel_measure_flicker(encoding->reel);
        return;
    }
    g_autoptr(OrtImage) sheet = ort_atlas_paint(encoding->atlas, encoding->reel, turn);
    encoding->pngs->pdata[turn] = sheet ? ort_image_encode_png(sheet) : NULL;
}

static gboolean add_sheets(OrtSheetFiles files, const OrtReel *reel, double *flicker)
{
    g_auto(OrtAtlas) atlas = ort_atlas_lay_out(reel, files.bake);
    g_autoptr(GPtrArray) pngs = new_pngs(1);
    SheetEncoding encoding = {reel, &atlas, pngs};

    files.atlas = &atlas;
    ort_parallel_for(ORT_N_LAYERS + 1, files.request->threads, encode_sheet, &encoding);
    *flicker = encoding.flicker;
    return add_images(&files, "", (GBytes **)pngs->pdata) &&
           ort_sheet_files_add_text(&files, ".json", make_json(&files)) &&
           (!files.bake->godot || ort_sheet_files_add_godot(&files));
}

gboolean ort_sheet_files_add_clip(OrtJobRequest *request, const OrtScene *scene,
                                  const OrtClip *clip, const char *stem, double share,
                                  double *flicker, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    OrtBakeEffort effort = {request->threads, request->progress, share, request->cancellable};
    OrtSheetFiles files = {.request = request,
                           .bake = &sprite.model->bake,
                           .shot = &sprite.derived->fitting->shot,
                           .stem = stem,
                           .frames = ort_clip_count_frames(sprite, clip),
                           .directions = (int)sprite.model->bake.directions,
                           .loops = ort_clip_loops(clip),
                           .error = error};

    if (files.bake->single_frames)
        return add_single_frames(&files, scene, clip, &effort);
    g_autoptr(OrtReel) reel = ort_reel_bake(scene, clip, &effort, error);
    return reel && add_sheets(files, reel, flicker);
}
