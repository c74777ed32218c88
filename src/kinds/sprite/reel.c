#include "kinds/sprite/reel.h"

#include "base/error.h"
#include "kinds/sprite/clips.h"

static void keep_cel(int index, OrtCel cel, gpointer reel)
{
    ((OrtReel *)reel)->cels[index] = cel;
}

OrtReel *ort_reel_bake(const OrtScene *scene, const OrtClip *clip, const OrtBakeEffort *effort,
                       GError **error)
{
    const OrtBakeSettings *bake = &ort_sprite_of(scene).model->bake;
    int frames = ort_clip_count_frames(ort_sprite_of(scene), clip);
    int width = frames * (int)(bake->width + 2 * bake->padding);
    int height = (int)(bake->directions * (bake->height + 2 * bake->padding));

    if (MAX(width, height) > ORT_MOST_IMAGE_SIDE ||
        (gint64)width * height > ORT_MOST_IMAGE_PIXELS / 2) {
        ort_refuse(
            error,
            _("The sheet of %s would be %d × %d, and the limit is %d pixels a side and %d in all"),
            clip->name, width, height, ORT_MOST_IMAGE_SIDE, ORT_MOST_IMAGE_PIXELS / 2);
        return NULL;
    }
    g_autoptr(OrtReel) reel = g_atomic_rc_box_new(OrtReel);
    *reel =
        (OrtReel){(int)bake->directions, frames, g_new0(OrtCel, (gsize)bake->directions * frames)};
    return ort_sprite_bake(scene, clip, effort, keep_cel, reel, error) ? g_steal_pointer(&reel)
                                                                       : NULL;
}

static void clear_reel(gpointer data)
{
    OrtReel *reel = data;

    for (int i = 0; i < reel->directions * reel->frames; i++)
        ort_cel_clear(&reel->cels[i]);
    g_free(reel->cels);
}

void ort_reel_unref(OrtReel *reel)
{
    if (reel)
        g_atomic_rc_box_release_full(reel, clear_reel);
}

double ort_reel_measure_flicker(const OrtReel *reel)
{
    gint64 covered = 0, blips = 0;

    for (int direction = 0; direction < reel->directions; direction++) {
        for (int frame = 1; frame + 1 < reel->frames; frame++) {
            const OrtCel *cel = ort_reel_cel(reel, direction, frame);
            const OrtColour *before = cel[-1].albedo->pixels, *now = cel->albedo->pixels,
                            *after = cel[1].albedo->pixels;
            for (int i = cel->albedo->width * cel->albedo->height; i-- > 0;) {
                covered += now[i] != 0;
                blips += before[i] == after[i] && now[i] != before[i];
            }
        }
    }
    return covered > 0 ? (double)blips / (double)covered : 0;
}
