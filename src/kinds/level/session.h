/* The selection and the worked doors, which outlast the renumbering of a map. */
#pragma once

#include "kinds/level/level.h"

/* How many things of a sort there are to pick. */
int ort_level_count(OrtLevel level, OrtLevelPickSort sort);

/* A vertex, a line's middle or a thing's place. FALSE for another sort. */
gboolean ort_map_find_spot(const OrtMap *map, OrtPick pick, OrtSpot *spot);

/* The vertex or line that ort_map_find_spot() would give this for, or 0. */
OrtPick ort_level_find_at(OrtLevel level, OrtLevelPickSort sort, OrtSpot spot);

void ort_level_start_session(gpointer data);
void ort_level_session_retain(gpointer data);
void ort_level_session_clear(gpointer data);

/* One that the map lacks selects nothing. */
void ort_level_select(OrtLevel level, OrtPick pick);
void ort_level_select_all(OrtLevel level, const OrtPick *picks, guint count);

/* The OrtPicks of what is left of the selection, as the map numbers it now. */
GArray *ort_level_find_selection(OrtLevel level);
gboolean ort_level_is_selected(OrtLevel level, OrtPick pick);

/* For a step that moves the selection of the map `before`. */
void ort_level_move_selection(OrtLevel level, const OrtMap *before, OrtSpot offset);

/* By index: all that goes along with the selection. A sector takes its lines and its things. */
typedef struct {
    gboolean *sectors;
    gboolean *lines;
    gboolean *vertices;
    gboolean *things;
} OrtLevelMarks;

OrtLevelMarks ort_level_mark_selection(OrtLevel level);
void ort_level_marks_clear(OrtLevelMarks *marks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrtLevelMarks, ort_level_marks_clear)

void ort_level_drop_outline(OrtLevel level);

/* The indices of the worked doors and lifts that the map still has. */
GArray *ort_level_find_opened(OrtLevel level);

/* Puts them all back, once the scene is derived. */
void ort_level_forget_opened(OrtLevel level);

/* Takes the indices of the doors and lifts that are now worked. */
void ort_level_set_opened(OrtLevel level, GArray *indices);
