/* Immutable GArrays of plain values, which copies of a structure share. */
#pragma once

#include <glib.h>

/* Takes the array, in place of one that is shared or NULL. */
void ort_array_replace(GArray **shared, GArray *array);
gsize ort_array_count_bytes(GArray *array);

/* Byte for byte, so the elements must have no padding. */
gboolean ort_arrays_equal(GArray *a, GArray *b);

/* Lets go of an array for another that is equal to it. */
void ort_array_share(GArray **own, GArray *other);

/* For arrays of strings, which may be NULL. */
gboolean ort_strings_equal(const GPtrArray *a, const GPtrArray *b);
gboolean ort_numbers_equal(const double *a, const double *b, int count);

/* Makes room for so many bytes. Much room is asked for in huge pages, which are quicker to fill. */
void ort_byte_array_reserve(GByteArray *bytes, gsize size);
