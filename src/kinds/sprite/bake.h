/* Frames in their final colours, and sheets of them. */
#pragma once

#include "kinds/sprite/sprite.h"

OrtBaker *ort_baker_new(OrtSprite sprite);
void ort_baker_free(OrtBaker *baker);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtBaker, ort_baker_free)

/* New images of one frame. */
OrtSheets ort_baker_shoot(OrtBaker *baker, const OrtDrawList *pose, int direction);

/* A row for each direction, and a column for each frame. `share` is added to the progress, which
 * may be NULL. */
gboolean ort_baker_bake(OrtBaker *baker, const OrtClip *clip, OrtSheets *sheets,
                        OrtProgress *progress, double share, GCancellable *cancellable,
                        GError **error);
void ort_sheets_clear(OrtSheets *sheets);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrtSheets, ort_sheets_clear)

/* The left and top of a frame in its sheet. */
void ort_sheet_place(const OrtBakeSettings *bake, int direction, int frame, int corner[2]);

/* Of all that the present clip's sheets depend on. */
guint64 ort_sprite_sheets_basis(const OrtScene *scene);
