/* The files of one baked clip. */
#pragma once

#include "kinds/sprite/sprite.h"

typedef struct {
    OrtJobRequest *request;
    const OrtBakeSettings *bake;
    const OrtShot *shot;
    /* What every file's name starts with. */
    const char *stem;
    int frames;
    int directions;
    gboolean loops;
    GError **error;
} OrtSheetFiles;

/* Bakes the clip and adds its files to the request's. `share` is added to its progress. */
gboolean ort_sheet_files_add_clip(OrtJobRequest *request, OrtBaker *baker, OrtSprite sprite,
                                  const OrtClip *clip, const char *stem, double share,
                                  GError **error);

/* Takes the text. */
gboolean ort_sheet_files_add_text(const OrtSheetFiles *files, const char *ending, char *text);
