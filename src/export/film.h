/* Looping animations of a scene of any kind. Call these on a thread on which GTK does not draw. */
#pragma once

#include "export/picture.h"

#define ORT_MOST_FILM_FRAMES 3000

typedef struct {
    OrtPictureOptions picture;
    /* The camera goes once around. So it does in a scene that has no motion of its own. */
    gboolean turntable;
    /* 0 for the motion's own length. */
    double seconds;
    int fps;
    /* One GIF file; or else numbered PNGs in a folder. */
    gboolean gif;
    /* Either may be NULL. */
    OrtProgress *progress;
    GCancellable *cancellable;
} OrtFilmOptions;

/* Returns the number of frames, or 0. */
int ort_film_export(const OrtScene *scene, const OrtFilmOptions *options, const char *path,
                    OrtOutput *output, GError **error);
