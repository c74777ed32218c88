/* The text of an OFF file, reduced to its keyword, numbers and comments. */
#pragma once

#include <glib.h>

#define ORT_OFF_BLANKS " \t\v\f\r,;"

/* Blanks out Geomview's braces, "=" and appearance blocks, and turns decimal commas into points.
 * Lines keep their numbers. Returns whether there was an appearance block. */
gboolean ort_off_normalise(char *text);
