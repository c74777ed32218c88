#include "lib/geometry/lists.h"

#include <stdlib.h>

#define MOST_GATHERED 30000000

OrtLists *ort_lists_new(void)
{
    OrtLists *lists = g_new(OrtLists, 1);

    lists->starts = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(int)), 1);
    lists->items = g_array_sized_new(FALSE, FALSE, sizeof(int), 16);
    return lists;
}

OrtLists *ort_lists_copy(const OrtLists *lists)
{
    return g_memdup2(&(OrtLists){g_array_copy(lists->starts), g_array_copy(lists->items)},
                     sizeof *lists);
}

void ort_lists_free(OrtLists *lists)
{
    g_array_unref(lists->starts);
    g_array_unref(lists->items);
    g_free(lists);
}

void ort_lists_add(OrtLists *lists, const int *items, int count)
{
    int end = (int)g_array_append_vals(lists->items, items, count)->len;
    g_array_append_val(lists->starts, end);
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

void ort_lists_take(OrtLists *lists, GArray *items)
{
    ort_lists_add(lists, (const int *)items->data, (int)items->len);
    g_array_set_size(items, 0);
}

OrtLists *ort_lists_sort_each(OrtLists *lists)
{
    for (int i = 0; i < ort_lists_count(lists); i++)
        qsort((int *)ort_lists_get(lists, i).at, ort_lists_get(lists, i).count, sizeof(int),
              compare_ints);
    return lists;
}

void ort_lists_add_set(OrtLists *lists, GArray *items)
{
    int *values = (int *)items->data;
    int count = 0;

    g_array_sort(items, compare_ints);
    for (guint i = 0; i < items->len; i++)
        if (count == 0 || values[i] != values[count - 1])
            values[count++] = values[i];
    ort_lists_add(lists, values, count);
}

OrtLists *ort_lists_invert(const OrtLists *lists, int n_values)
{
    OrtLists *inverse = ort_lists_new();
    int *starts = (int *)g_array_set_size(inverse->starts, n_values + 1)->data;
    int *items = (int *)g_array_set_size(inverse->items, lists->items->len)->data;

    /* Each start is first its list's end, and moves back as the list is filled. */
    for (guint i = 0; i < lists->items->len; i++)
        starts[g_array_index(lists->items, int, i)]++;
    for (int value = 0; value < n_values; value++)
        starts[value + 1] += starts[value];
    for (int i = ort_lists_count(lists) - 1; i >= 0; i--) {
        OrtList list = ort_lists_get(lists, i);
        for (int k = 0; k < list.count; k++)
            items[--starts[list.at[k]]] = i;
    }
    return inverse;
}

OrtLists *ort_lists_compose(const OrtLists *outer, const OrtLists *inner)
{
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(int));
    gint64 total = 0;

    for (guint i = 0; i < outer->items->len; i++)
        total += ort_lists_get(inner, g_array_index(outer->items, int, i)).count;
    if (total > MOST_GATHERED)
        return NULL;
    OrtLists *unions = ort_lists_new();
    for (int i = 0; i < ort_lists_count(outer); i++) {
        OrtList names = ort_lists_get(outer, i);
        g_array_set_size(items, 0);
        for (int k = 0; k < names.count; k++) {
            OrtList part = ort_lists_get(inner, names.at[k]);
            g_array_append_vals(items, part.at, part.count);
        }
        ort_lists_add_set(unions, items);
    }
    return unions;
}

int ort_list_find(OrtList list, int value)
{
    const int *found = bsearch(&value, list.at, list.count, sizeof(int), compare_ints);

    return found ? (int)(found - list.at) : -1;
}

gboolean ort_list_has(OrtList list, int value)
{
    return ort_list_find(list, value) >= 0;
}

gboolean ort_list_includes(OrtList whole, OrtList part)
{
    for (int i = 0; i < part.count; i++)
        if (!ort_list_has(whole, part.at[i]))
            return FALSE;
    return TRUE;
}
