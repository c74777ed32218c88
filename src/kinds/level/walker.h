/* Walking, with the original player's measures; and the doors and lifts that let one through. */
#pragma once

#include "kinds/level/level.h"

double ort_level_duration(const OrtScene *scene);
double ort_level_seek(OrtScene *scene, double fraction, OrtScene *previous);

/* By sector, with the doors and lifts as they now stand. */
OrtHeights *ort_level_find_heights(OrtLevel level);
void ort_level_go_to_start(OrtLevel level);

/* Puts the walker on the floor, unless it flies. */
void ort_level_land(OrtLevel level);

/* Returns what it ran into or set off, or NULL. */
const char *ort_level_walk(OrtLevel level, OrtSpot step);

/* Works the door or lift ahead or underfoot. Returns what happened, or NULL with the reason. */
const char *ort_level_use(OrtLevel level, GError **error);
