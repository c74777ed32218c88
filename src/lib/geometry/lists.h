/* Many short lists of indices, packed end to end: the incidences of a polytope. */
#pragma once

#include <glib.h>

typedef struct {
    const int *at;
    int count;
} OrtList;

typedef struct {
    /* One more than there are lists. */
    GArray *starts;
    GArray *items;
} OrtLists;

OrtLists *ort_lists_new(void);
OrtLists *ort_lists_copy(const OrtLists *lists);
void ort_lists_free(OrtLists *lists);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtLists, ort_lists_free)

void ort_lists_add(OrtLists *lists, const int *items, int count);

/* Adds the items as they are, and empties the array. */
void ort_lists_take(OrtLists *lists, GArray *items);

/* Returns the same lists. */
OrtLists *ort_lists_sort_each(OrtLists *lists);

/* Sorts the items in place, and adds each value once. */
void ort_lists_add_set(OrtLists *lists, GArray *items);

/* For each value from 0 to `n_values` - 1: the lists that hold it, in order. */
OrtLists *ort_lists_invert(const OrtLists *lists, int n_values);

/* For each list of `outer`: the sorted union of the lists of `inner` that it names. NULL if
 * that would mean gathering more than 30 million items. */
OrtLists *ort_lists_compose(const OrtLists *outer, const OrtLists *inner);

/* NULL holds no lists. */
static inline int ort_lists_count(const OrtLists *lists)
{
    return lists ? (int)lists->starts->len - 1 : 0;
}

/* Valid until another is added. */
static inline OrtList ort_lists_get(const OrtLists *lists, int index)
{
    const int *starts = &g_array_index(lists->starts, int, index);
    return (OrtList){&g_array_index(lists->items, int, starts[0]), starts[1] - starts[0]};
}

/* These take sorted lists. The first gives a place, or -1. */
int ort_list_find(OrtList list, int value);
gboolean ort_list_has(OrtList list, int value);
gboolean ort_list_includes(OrtList whole, OrtList part);
