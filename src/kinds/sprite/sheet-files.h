/* The files of one baked clip. */
#pragma once

#include "kinds/sprite/atlas.h"

typedef struct {
    OrtJobRequest *request;
    const OrtBakeSettings *bake;
    const OrtShot *shot;
    /* What every file's name starts with. */
    const char *stem;
    int frames;
    int directions;
    gboolean loops;
    /* NULL for single frames. */
    const OrtAtlas *atlas;
    GError **error;
} OrtSheetFiles;

/* What a layer is called in the names of files. */
const char *ort_layer_name(OrtLayer layer);
gboolean ort_bake_has_layer(const OrtBakeSettings *bake, OrtLayer layer);

/* Bakes the clip and adds its files to the request's. `share` is added to its progress. The flicker
 * of single frames is left as it is. */
gboolean ort_sheet_files_add_clip(OrtJobRequest *request, const OrtScene *scene,
                                  const OrtClip *clip, const char *stem, double share,
                                  double *flicker, GError **error);

/* Takes the text. */
gboolean ort_sheet_files_add_text(const OrtSheetFiles *files, const char *ending, char *text);
