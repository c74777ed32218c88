/* The model of a level: the names of its WADs, and perhaps a map of its own. */
#pragma once

#include "kinds/level/level.h"

void ort_level_list_assets(const OrtScene *scene, GArray *assets);

/* Its OrtOtherLumps. */
GArray *ort_level_list_other_lumps(OrtLevel level);

/* Takes an unfinished map and makes it the model's. Then call ort_level_open_map(). */
gboolean ort_level_set_map(OrtLevelModel *model, OrtMap *taken, GError **error);

/* With the WAD's map, though it names no WAD yet. */
OrtLevelModel *ort_level_model_new(void);

gpointer ort_level_model_copy(gconstpointer model);
void ort_level_model_free(gpointer data);
gboolean ort_level_model_equal(gconstpointer first, gconstpointer second);
gsize ort_level_model_weigh(gconstpointer model, gconstpointer other);

gboolean ort_level_check_editable(OrtLevel level, GError **error);
