/* Frames in their final colours. */
#pragma once

#include "kinds/sprite/sprite.h"

void ort_cel_clear(OrtCel *cel);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrtCel, ort_cel_clear)

/* The frame that the scene shows now, by itself. */
OrtCel ort_sprite_shoot(const OrtScene *scene, int direction);

typedef struct {
    /* 0 for all the processors. */
    int threads;
    /* `share` is added to it. This and the cancellable may be NULL. */
    OrtProgress *progress;
    double share;
    GCancellable *cancellable;
} OrtBakeEffort;

/* It takes the cel. `index` counts direction by direction. It is called from several threads. */
typedef void (*OrtCelFunc)(int index, OrtCel cel, gpointer data);

/* Bakes every frame of a clip. It fails only by being cancelled. */
gboolean ort_sprite_bake(const OrtScene *scene, const OrtClip *clip, const OrtBakeEffort *effort,
                         OrtCelFunc func, gpointer data, GError **error);

/* A hash of all that the present clip's frames depend on. It is never 0. */
guint64 ort_sprite_sheets_basis(const OrtScene *scene);
