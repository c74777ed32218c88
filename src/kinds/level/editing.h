/* What the commands that change a map share. */
#pragma once

#include "document/call.h"
#include "kinds/level/level.h"

#define ORT_LEVEL_MOST_CORNERS 1000

/* A copy to change, or NULL. */
OrtMap *ort_level_begin_edit(const OrtScene *scene, GError **error);

/* Takes the map. `selected`, as that map numbers it, becomes the selection; 0 leaves the selection
 * alone. */
gboolean ort_level_commit(OrtScene *scene, OrtMap **map, OrtPick selected, GError **error);

/* "X,Y", and several of those with semicolons between them. */
gboolean ort_spot_parse(const char *text, OrtSpot *spot, GError **error);
GArray *ort_spots_parse(const char *text, GError **error);
gboolean ort_spots_parse_pair(const char *text, OrtSpot spots[2], GError **error);

/* The reverse, as a command line. */
char *ort_spots_command(const char *command, const OrtSpot *spots, guint count);
