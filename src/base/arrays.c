#include "base/arrays.h"

#include <string.h>

gsize ort_array_count_bytes(GArray *array)
{
    return (gsize)array->len * g_array_get_element_size(array);
}

gboolean ort_arrays_equal(GArray *a, GArray *b)
{
    return a == b || (a->len == b->len &&
                      (a->len == 0 || memcmp(a->data, b->data, ort_array_count_bytes(a)) == 0));
}

/* Takes the array, in place of one that is shared or NULL. */
void ort_array_replace(GArray **shared, GArray *array)
{
    g_clear_pointer(shared, g_array_unref);
    *shared = array;
}

void ort_array_share(GArray **own, GArray *other)
{
    if (ort_arrays_equal(*own, other))
        ort_array_replace(own, g_array_ref(other));
}

gboolean ort_strings_equal(const GPtrArray *a, const GPtrArray *b)
{
    gboolean equal = a->len == b->len;

    for (guint i = 0; equal && a != b && i < a->len; i++)
        equal = g_strcmp0(a->pdata[i], b->pdata[i]) == 0;
    return equal;
}

gboolean ort_numbers_equal(const double *a, const double *b, int count)
{
    for (int i = 0; i < count; i++)
        if (a[i] != b[i])
            return FALSE;
    return TRUE;
}
