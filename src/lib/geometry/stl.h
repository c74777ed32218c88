/* Writes binary STL, and the little-endian numbers that it and other formats are made of. */
#pragma once

#include <cglm/struct.h>

#include "base/colour.h"

void ort_bytes_add_word(GByteArray *bytes, guint32 word);
void ort_bytes_add_vector(GByteArray *bytes, vec3s vector);

/* The title has at most 79 characters. */
GByteArray *ort_stl_begin(const char *title);

/* Anticlockwise from outside. The colour is kept in 15 bits, as VisCAM and SolidView do. */
void ort_stl_add(GByteArray *stl, const vec3s corners[3], OrtColour colour);

GBytes *ort_stl_finish(GByteArray *stl);
