/* Bounded numbers and colours from text. */
#pragma once

#include "base/colour.h"

/* Arguments. Each refuses NULL, and names the value and its limits. */
gboolean ort_parse_number(const char *text, double least, double most, double *value,
                          GError **error);
gboolean ort_parse_coordinate(const char *text, double *value, GError **error);
gboolean ort_parse_int(const char *text, int least, int most, int *value, GError **error);
gboolean ort_parse_colour(const char *text, OrtColour *colour, GError **error);

/* Exactly `count` comma-separated coordinates. */
gboolean ort_parse_coordinates(const char *text, int count, double *values, GError **error);
