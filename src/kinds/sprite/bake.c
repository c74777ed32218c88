#include "kinds/sprite/bake.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/image-file.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/palettes.h"

/* The normals that are left after snapping: one toward the viewer, and a ring at this angle to it.
 */
#define RING 16
#define RING_DEGREES 60
#define MOST_MERGED 1024

struct OrtBaker {
    OrtSprite sprite;
    OrtRaster *raster;
    OrtPalette palette;
    /* The colours that nearby ones become, the commonest first. */
    GArray *merged;
    OrtColourCache colours;
    OrtColourCache normals;
};

/* The first of those that is closer than the threshold, or else the colour itself. */
static OrtColour merge(const OrtBaker *baker, OrtColour colour)
{
    double threshold = baker->sprite.model->bake.merge;

    for (guint i = 0; i < baker->merged->len; i++) {
        OrtColour other = g_array_index(baker->merged, OrtColour, i);
        if ((other & 0xff) == (colour & 0xff) &&
            ort_colour_gap(other, colour) < threshold * threshold)
            return other;
    }
    return colour;
}

OrtBaker *ort_baker_new(OrtSprite sprite)
{
    OrtBaker *baker = g_new0(OrtBaker, 1);
    const GArray *counts = sprite.derived->fitting->colours;

    baker->sprite = sprite;
    baker->raster =
        ort_raster_new(sprite.derived->fitting->shot.width, sprite.derived->fitting->shot.height);
    baker->palette = ort_sprite_palette(sprite);
    baker->merged = g_array_new(FALSE, FALSE, sizeof(OrtColour));
    for (guint i = 0;
         i < counts->len && baker->merged->len < MOST_MERGED && sprite.model->bake.merge > 0; i++) {
        OrtColour colour = g_array_index(counts, OrtColourCount, i).colour;
        if (merge(baker, colour) == colour)
            g_array_append_val(baker->merged, colour);
    }
    return baker;
}

void ort_baker_free(OrtBaker *baker)
{
    ort_raster_free(baker->raster);
    g_array_unref(baker->merged);
    g_free(baker);
}

static OrtColour finish_colour(gconstpointer data, OrtColour colour)
{
    const OrtBaker *baker = data;

    colour = colour & 0xff ? merge(baker, colour) : 0;
    return baker->sprite.model->bake.use_palette ? ort_palette_find_nearest(&baker->palette, colour)
                                                 : colour;
}

static vec3s snap_normal(vec3s normal)
{
    double angle = 2 * G_PI / RING * round(atan2f(normal.y, normal.x) * RING / (2 * G_PI));
    double tilt = RING_DEGREES * G_PI / 180;
    vec3s steep = ort_vec3(sin(tilt) * cos(angle), sin(tilt) * sin(angle), cos(tilt));

    return glms_vec3_dot(normal, steep) > normal.z ? steep : ort_axis(2);
}

static OrtColour finish_normal(gconstpointer data, OrtColour colour)
{
    const OrtBakeSettings *bake = data;

    if ((colour & 0xff) == 0)
        return 0;
    colour = bake->snap_normals ? ort_normal_pack(snap_normal(ort_normal_unpack(colour))) : colour;
    return bake->flip_green ? colour ^ 0x00ff0000U : colour;
}

OrtSheets ort_baker_shoot(OrtBaker *baker, const OrtDrawList *pose, int direction)
{
    OrtShot shot = baker->sprite.derived->fitting->shot;
    OrtSheets frame = {0, ort_image_new(shot.width, shot.height),
                       ort_image_new(shot.width, shot.height)};

    shot.turn = 360 * direction / baker->sprite.model->bake.directions;
    ort_raster_draw(baker->raster, pose, &shot, frame.albedo, frame.normals);
    ort_image_recolour(frame.albedo, &baker->colours, finish_colour, baker);
    ort_image_recolour(frame.normals, &baker->normals, finish_normal, &baker->sprite.model->bake);
    for (int i = 0; i < shot.width * shot.height; i++)
        frame.normals->pixels[i] = frame.albedo->pixels[i] ? (frame.normals->pixels[i] & ~0xffU) |
                                                                 (frame.albedo->pixels[i] & 0xff)
                                                           : 0;
    return frame;
}

void ort_sheets_clear(OrtSheets *sheets)
{
    g_clear_pointer(&sheets->albedo, ort_image_unref);
    g_clear_pointer(&sheets->normals, ort_image_unref);
    sheets->basis = 0;
}

void ort_sheet_place(const OrtBakeSettings *bake, int direction, int frame, int corner[2])
{
    corner[0] = (int)(frame * (bake->width + 2 * bake->padding) + bake->padding);
    corner[1] = (int)(direction * (bake->height + 2 * bake->padding) + bake->padding);
}

static void paste(OrtImage *sheet, const OrtImage *frame, const int corner[2])
{
    for (gsize y = 0; y < (gsize)frame->height; y++)
        memcpy(&sheet->pixels[(corner[1] + y) * sheet->width + corner[0]],
               &frame->pixels[y * frame->width], frame->width * sizeof(OrtColour));
}

gboolean ort_baker_bake(OrtBaker *baker, const OrtClip *clip, OrtSheets *sheets,
                        OrtProgress *progress, double share, GCancellable *cancellable,
                        GError **error)
{
    const OrtBakeSettings *bake = &baker->sprite.model->bake;
    int count = ort_clip_count_frames(baker->sprite, clip);
    int width = count * (int)(bake->width + 2 * bake->padding);
    int height = (int)(bake->directions * (bake->height + 2 * bake->padding));

    if (MAX(width, height) > ORT_MOST_IMAGE_SIDE ||
        (gint64)width * height > ORT_MOST_IMAGE_PIXELS / 2)
        return ort_fail(
            error,
            _("The sheet of %s would be %d × %d, and the limit is %d pixels a side and %d in all"),
            clip->name, width, height, ORT_MOST_IMAGE_SIDE, ORT_MOST_IMAGE_PIXELS / 2);
    *sheets = (OrtSheets){0, ort_image_new(width, height), ort_image_new(width, height)};
    for (int index = 0; index < count; index++) {
        g_autoptr(OrtDrawList) pose = ort_clip_pose(baker->sprite, clip, index, FALSE);
        for (int direction = 0; direction < (int)bake->directions; direction++) {
            int corner[2];
            if (g_cancellable_set_error_if_cancelled(cancellable, error))
                return FALSE;
            g_auto(OrtSheets) frame = ort_baker_shoot(baker, pose, direction);
            ort_sheet_place(bake, direction, index, corner);
            paste(sheets->albedo, frame.albedo, corner);
            paste(sheets->normals, frame.normals, corner);
        }
        if (progress)
            ort_progress_add(progress, share / count);
    }
    return TRUE;
}

guint64 ort_sprite_sheets_basis(const OrtScene *scene)
{
    OrtSprite sprite = ort_sprite_of(scene);
    guint64 hash = ort_hash_bytes(sprite.derived->basis + sprite.derived->clip, &sprite.model->bake,
                                  sizeof sprite.model->bake);

    return ort_hash_bytes(hash, sprite.model->palette.colours,
                          sprite.model->palette.count * sizeof(OrtColour)) |
           1;
}
