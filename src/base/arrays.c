/* For madvise(). */
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
#include "base/arrays.h"

#include <string.h>
#include <sys/mman.h>

#define HUGE_PAGE ((gsize)2 << 20)

gsize ort_array_count_bytes(GArray *array)
{
    return (gsize)array->len * g_array_get_element_size(array);
}

gboolean ort_arrays_equal(GArray *a, GArray *b)
{
    return a == b || (a->len == b->len &&
                      (a->len == 0 || memcmp(a->data, b->data, ort_array_count_bytes(a)) == 0));
}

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

void ort_byte_array_reserve(GByteArray *bytes, gsize size)
{
    guint length = bytes->len;

    g_byte_array_set_size(g_byte_array_set_size(bytes, MAX(size, length)), length);
    gsize skipped = -(gsize)bytes->data % HUGE_PAGE;
    if (size >= skipped + HUGE_PAGE)
        madvise(bytes->data + skipped, size - skipped, MADV_HUGEPAGE);
}
