#include "kinds/sprite/clip-gif.h"

#include "base/error.h"
#include "base/gif.h"
#include "kinds/sprite/reel.h"
#include "kinds/sprite/session.h"

/* It is enlarged by a whole number, to about this many pixels. */
#define SIDE 384

static OrtImage *enlarge(const OrtImage *image, int zoom)
{
    OrtImage *large = ort_image_new(zoom * image->width, zoom * image->height);

    for (int i = 0; i < large->width * large->height; i++)
        large->pixels[i] =
            image->pixels[i / large->width / zoom * image->width + i % large->width / zoom];
    return large;
}

static gboolean write_gif(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    const OrtShot *shot = &sprite.derived->fitting->shot;
    int zoom = MAX(SIDE / MAX(shot->width, shot->height), 1);
    g_autoptr(OrtReel) reel =
        ort_reel_bake(scene, ort_sprite_present_clip(sprite), &(OrtBakeEffort){0}, error);
    g_autoptr(GPtrArray) images = g_ptr_array_new();

    if (!reel)
        return FALSE;
    for (int i = 0; i < reel->frames; i++) {
        const OrtCel *cel = ort_reel_cel(reel, ort_sprite_direction(scene), i);
        g_ptr_array_add(images, cel->lit ? cel->lit : cel->albedo);
    }
    g_autoptr(GArray) counts = ort_images_count_colours(images);
    OrtPalette palette = ort_palette_from_counts(counts, ORT_MOST_PALETTE - 1);
    g_autoptr(OrtGif) gif = ort_gif_new(zoom * shot->width, zoom * shot->height,
                                        (int)sprite.model->bake.fps, &palette, TRUE);
    for (guint i = 0; i < images->len; i++) {
        g_autoptr(OrtImage) large = enlarge(g_ptr_array_index(images, i), zoom);
        ort_gif_add(gif, large);
    }
    g_ptr_array_add(files, ort_gif_finish(gif));
    return TRUE;
}

const OrtExporter ort_clip_gif_exporter = {
    .name = "clip-gif", .label = N_("This Clip as a GIF"), .extension = ".gif", .write = write_gif};
