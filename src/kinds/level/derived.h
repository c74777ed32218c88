/* The WADs, the map, its trees and the walker's sight, each made again only when what it depends on
 * has changed. */
#pragma once

#include "kinds/level/world.h"

void ort_level_derive(OrtScene *scene, gconstpointer before);

/* Of OrtMapFaults. */
const GArray *ort_level_get_faults(OrtLevel level);

/* It belongs to the scene. */
const OrtWorld *ort_level_get_world(OrtLevel level);

extern const OrtFileType ort_wad_file_type;
void ort_level_derived_retain(gpointer data);
void ort_level_derived_clear(gpointer data);

/* The WAD at a path of the model's. NULL if there is no path, or no file; and with the error, if it
 * is unreadable. */
OrtWad *ort_level_get_wad(OrtScene *scene, const char *path, GError **error);

/* Takes the WADs from the store. Without their pictures the level has plain colours, even if this
 * fails. */
gboolean ort_level_open_wads(OrtScene *scene, GError **error);

/* Brings the map and its trees up to date. A step calls this to refuse a map that the WAD lacks, or
 * that is past the limits of a tree. */
gboolean ort_level_open_map(OrtLevel level, GError **error);

/* For when a door has moved. */
void ort_level_drop_cache(OrtLevel level);
