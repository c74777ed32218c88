#include "lib/geometry/polytope-faces.h"

#include "lib/geometry/lattice.h"

/* In incidences visited. */
#define MOST_WORK 60000000

typedef struct {
    const OrtLists *around;
    /* By facet: its place in `touching`, plus 1, or 0. */
    int *places;
    gint64 work;
} Search;

static int compare_sizes(gconstpointer a, gconstpointer b, gpointer lists)
{
    return ort_lists_get(lists, *(const int *)b).count -
           ort_lists_get(lists, *(const int *)a).count;
}

/* Marks the sets that are smaller than `size` and lie in no other such; of equal sets, the first.
 * `holders` is the inverse of `sets`. */
static gboolean *find_largest(const OrtLists *sets, const OrtLists *holders, int size)
{
    int count = ort_lists_count(sets);
    gboolean *kept = g_new0(gboolean, count);
    g_autofree int *order = g_new(int, count);

    for (int i = 0; i < count; i++)
        order[i] = i;
    g_qsort_with_data(order, count, sizeof(int), compare_sizes, (gpointer)sets);
    for (int i = 0; i < count; i++) {
        OrtList set = ort_lists_get(sets, order[i]);
        if (set.count == 0 || set.count == size)
            continue;
        OrtList rivals = ort_lists_get(holders, set.at[0]);
        gboolean covered = FALSE;
        for (int k = 0; k < rivals.count && !covered; k++)
            covered =
                kept[rivals.at[k]] && ort_list_includes(ort_lists_get(sets, rivals.at[k]), set);
        kept[order[i]] = !covered;
    }
    return kept;
}

void ort_polytope_set_facets(OrtPolytope *polytope, const OrtLists *on)
{
    g_autoptr(OrtLists) holders = ort_lists_invert(on, polytope->n_vertices);
    g_autofree gboolean *kept = find_largest(on, holders, polytope->n_vertices);

    polytope->facets = ort_lists_new();
    for (int i = 0; i < ort_lists_count(on); i++) {
        OrtList facet = ort_lists_get(on, i);
        ort_lists_add(polytope->facets, facet.at, kept[i] ? facet.count : 0);
    }
    polytope->around = ort_lists_invert(polytope->facets, polytope->n_vertices);
}

/* For each vertex of the element, the facets at it, numbered afresh. Returns how many there are. */
static int list_holders(Search *search, OrtList element, OrtLists *holders)
{
    g_autoptr(GArray) touching = g_array_new(FALSE, FALSE, sizeof(int));

    for (int i = 0; i < element.count; i++) {
        OrtList facets = ort_lists_get(search->around, element.at[i]);
        ort_lists_add(holders, facets.at, facets.count);
    }
    for (guint i = 0; i < holders->items->len; i++) {
        int *facet = &g_array_index(holders->items, int, i);
        if (!search->places[*facet])
            search->places[*facet] = (int)g_array_append_vals(touching, facet, 1)->len;
        *facet = search->places[*facet] - 1;
    }
    for (guint i = 0; i < touching->len; i++)
        search->places[g_array_index(touching, int, i)] = 0;
    search->work += holders->items->len;
    return (int)touching->len;
}

/* The number of a set of vertices among those found so far; a new one is added. */
static int number_part(GHashTable *numbers, OrtLists *found, const int *vertices, int count)
{
    g_autoptr(GBytes) key = g_bytes_new(vertices, sizeof(int) * count);
    int number = GPOINTER_TO_INT(g_hash_table_lookup(numbers, key));

    if (number == 0) {
        ort_lists_add(found, vertices, count);
        number = ort_lists_count(found);
        g_hash_table_insert(numbers, g_steal_pointer(&key), GINT_TO_POINTER(number));
    }
    return number - 1;
}

/* Returns the vertices of all the parts of the elements, and adds each element's to `parts`. */
static OrtLists *find_parts(Search *search, const OrtLists *elements, OrtLists *parts, int most)
{
    g_autoptr(OrtLists) found = ort_lists_new();
    g_autoptr(GHashTable) numbers =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GArray) own = g_array_new(FALSE, FALSE, sizeof(int));

    for (int e = 0; e < ort_lists_count(elements); e++) {
        OrtList element = ort_lists_get(elements, e);
        if (element.count == 0)
            continue;
        g_autoptr(OrtLists) holders = ort_lists_new();
        int n_holders = list_holders(search, element, holders);
        g_autoptr(OrtLists) sets = ort_lists_invert(holders, n_holders);
        g_autofree gboolean *kept = find_largest(sets, holders, element.count);
        g_autofree int *vertices = g_new(int, element.count);

        g_array_set_size(own, 0);
        for (int s = 0; s < ort_lists_count(sets); s++) {
            OrtList set = ort_lists_get(sets, s);
            if (!kept[s])
                continue;
            for (int i = 0; i < set.count; i++)
                vertices[i] = element.at[set.at[i]];
            g_array_append_val(own, (int){number_part(numbers, found, vertices, set.count)});
        }
        ort_lists_add_set(parts, own);
        if (search->work > MOST_WORK || ort_lists_count(found) > most)
            return NULL;
    }
    return g_steal_pointer(&found);
}

gboolean ort_polytope_find_ranks(OrtPolytope *polytope)
{
    g_autofree int *places = g_new0(int, ort_lists_count(polytope->facets));
    Search search = {polytope->around, places};
    g_autoptr(OrtLists) elements = ort_lists_copy(polytope->facets);
    g_autoptr(OrtPolytope) found = ort_polytope_new(polytope->n, NULL, 0);
    int room = ORT_POLYTOPE_MAX_ELEMENTS - polytope->n_vertices;

    for (int rank = polytope->n - 1; rank >= 2 && elements; rank--) {
        g_autoptr(OrtLists) above = elements;
        room -= ort_lists_count(above);
        found->ranks[rank] = ort_lists_new();
        elements = find_parts(&search, above, found->ranks[rank], room);
    }
    g_autoptr(OrtLists) sides = found->ranks[2];
    found->ranks[2] = elements ? ort_find_cycles(sides, elements) : NULL;
    if (!found->ranks[2])
        return FALSE;
    ort_polytope_link_edges(found);
    for (int rank = 1; rank < polytope->n; rank++) {
        g_clear_pointer(&polytope->ranks[rank], ort_lists_free);
        polytope->ranks[rank] = g_steal_pointer(&found->ranks[rank]);
    }
    return TRUE;
}
