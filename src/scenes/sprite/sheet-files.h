/* What the writers of one baked clip's files share. */
#pragma once

#include <string.h>

#include "document/staging.h"
#include "scenes/sprite/sprite.h"

typedef struct {
    OrtStaging *staging;
    const OrtBakeSettings *bake;
    const OrtShot *shot;
    const char *stem;
    int frames;
    int directions;
    gboolean loops;
    GError **error;
} OrtSheetFiles;

/* Takes the text. */
static inline gboolean ort_sheet_files_add_text(const OrtSheetFiles *files, const char *ending,
                                                char *text)
{
    return ort_staging_add(files->staging, files->stem, ending,
                           g_bytes_new_take(text, strlen(text)), files->error);
}

/* godot.c */
gboolean ort_sheet_files_add_godot(const OrtSheetFiles *files);
