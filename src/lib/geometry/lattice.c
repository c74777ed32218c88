/* The dual reverses the incidences, a prism or pyramid is the product with an edge or the join with
 * a point, and a truncation adds an element for each corner of each old one. No coordinates are
 * involved. */
#include "lib/geometry/lattice.h"

static int count_rank(const OrtLattice *lattice, int rank)
{
    return rank == 0           ? lattice->n_vertices
           : rank > lattice->n ? 0
                               : ort_lists_count(lattice->parts[rank]);
}

static OrtLattice *new_lattice(int n, int n_vertices)
{
    return g_memdup2(&(OrtLattice){n, n_vertices}, sizeof(OrtLattice));
}

static void add_whole(OrtLattice *lattice)
{
    int count = count_rank(lattice, lattice->n - 1);
    g_autofree int *facets = g_new(int, count);

    for (int i = 0; i < count; i++)
        facets[i] = i;
    lattice->parts[lattice->n] = ort_lists_new();
    ort_lists_add(lattice->parts[lattice->n], facets, count);
}

OrtLattice *ort_lattice_new(const OrtPolytope *polytope)
{
    OrtLattice *lattice = new_lattice(polytope->n, polytope->n_vertices);
    g_autoptr(GArray) sides = g_array_new(FALSE, FALSE, sizeof(int));

    for (int rank = 1; rank < polytope->n; rank++)
        lattice->parts[rank] = rank == 2 ? ort_lists_new() : ort_lists_copy(polytope->ranks[rank]);
    for (int f = 0; f < ort_lists_count(polytope->ranks[2]); f++) {
        OrtList face = ort_lists_get(polytope->ranks[2], f);
        for (int i = 0; i < face.count; i++)
            if (face.at[i] != face.at[(i + 1) % face.count])
                g_array_append_val(sides,
                                   (int){ort_polytope_find_edge(polytope, face.at[i],
                                                                face.at[(i + 1) % face.count])});
        ort_lists_take(lattice->parts[2], sides);
    }
    add_whole(lattice);
    return lattice;
}

void ort_lattice_free(OrtLattice *lattice)
{
    for (int rank = 1; rank <= lattice->n; rank++)
        g_clear_pointer(&lattice->parts[rank], ort_lists_free);
    g_free(lattice);
}

OrtLists *ort_find_cycles(const OrtLists *faces, const OrtLists *edges)
{
    g_autoptr(OrtLists) cycles = ort_lists_new();

    for (int f = 0; f < ort_lists_count(faces); f++) {
        OrtList face = ort_lists_get(faces, f);
        g_autofree int *left = g_memdup2(face.at, sizeof(int) * face.count);
        g_autofree int *cycle = g_new(int, face.count + 1);

        if (face.count < 3)
            return NULL;
        cycle[0] = ort_lists_get(edges, left[0]).at[0];
        for (int i = 0; i < face.count; i++) {
            int next = i;
            while (next < face.count && !ort_list_has(ort_lists_get(edges, left[next]), cycle[i]))
                next++;
            if (next == face.count || ort_lists_get(edges, left[next]).count != 2)
                return NULL;
            const int *ends = ort_lists_get(edges, left[next]).at;
            cycle[i + 1] = ends[0] + ends[1] - cycle[i];
            left[next] = left[i];
        }
        ort_lists_add(cycles, cycle, face.count);
    }
    return g_steal_pointer(&cycles);
}

OrtPolytope *ort_lattice_realise(OrtLattice *lattice, const double *vertices)
{
    g_autoptr(OrtLattice) taken = lattice;
    g_autoptr(OrtPolytope) polytope = ort_polytope_new(lattice->n, vertices, lattice->n_vertices);

    polytope->ranks[2] = ort_find_cycles(lattice->parts[2], ort_lists_sort_each(lattice->parts[1]));
    for (int rank = 3; rank < lattice->n; rank++)
        polytope->ranks[rank] = g_steal_pointer(&taken->parts[rank]);
    return polytope->ranks[2] ? g_steal_pointer(&polytope) : NULL;
}

/* Takes the lists. A vertex that a file lists and never uses gives an empty one. */
static OrtLists *drop_empty(OrtLists *lists)
{
    g_autoptr(OrtLists) taken = lists;
    OrtLists *kept = ort_lists_new();

    for (int i = 0; i < ort_lists_count(taken); i++)
        if (ort_lists_get(taken, i).count > 0)
            ort_lists_add(kept, ort_lists_get(taken, i).at, ort_lists_get(taken, i).count);
    return kept;
}

OrtLattice *ort_lattice_dual(const OrtLattice *lattice)
{
    int n = lattice->n;
    OrtLattice *dual = new_lattice(n, count_rank(lattice, n - 1));

    for (int rank = 1; rank < n; rank++)
        dual->parts[rank] =
            ort_lists_invert(lattice->parts[n - rank], count_rank(lattice, n - 1 - rank));
    dual->parts[n - 1] = drop_empty(dual->parts[n - 1]);
    add_whole(dual);
    return dual;
}

static void append_shifted(GArray *items, OrtList list, int shift)
{
    for (int i = 0; i < list.count; i++)
        g_array_append_val(items, (int){list.at[i] + shift});
}

/* Each rank has the base's elements, then the top's if there is one, and then those that rise from
 * the rank below. */
OrtLattice *ort_lattice_raise(const OrtLattice *lattice, gboolean to_apex)
{
    OrtLattice *raised =
        new_lattice(lattice->n + 1, lattice->n_vertices + (to_apex ? 1 : lattice->n_vertices));
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(int));
    int ends = to_apex ? 1 : 2;

    for (int rank = 1; rank <= raised->n; rank++) {
        int below = count_rank(lattice, rank - 1);
        raised->parts[rank] = ort_lists_new();
        for (int end = 0; end < ends; end++) {
            for (int e = 0; e < count_rank(lattice, rank); e++) {
                append_shifted(parts, ort_lists_get(lattice->parts[rank], e), end * below);
                ort_lists_take(raised->parts[rank], parts);
            }
        }
        for (int e = 0; e < below; e++) {
            g_array_append_vals(parts, (int[]){e, e + below}, ends);
            if (rank > 1)
                append_shifted(parts, ort_lists_get(lattice->parts[rank - 1], e), ends * below);
            else if (to_apex)
                g_array_append_val(parts, below);
            ort_lists_take(raised->parts[rank], parts);
        }
    }
    return raised;
}

/* A truncated lattice has, in each rank from 1, the old elements and then the vertex figures of
 * those one rank up: one for each of their corners. `corners` has each old element's vertices, by
 * rank. */
static int find_first_figure(const OrtLattice *lattice, OrtLists *const *corners, int rank,
                             int element)
{
    return (rank > 1 ? count_rank(lattice, rank - 1) : 0) +
           g_array_index(corners[rank]->starts, int, element);
}

/* An element's figure at a corner is made of its parts' figures there. */
static void add_figures(const OrtLattice *lattice, OrtLists *const *corners, int rank, int element,
                        OrtLists *figures)
{
    OrtList own = ort_lists_get(corners[rank], element);
    OrtList parts = ort_lists_get(lattice->parts[rank], element);
    g_autoptr(OrtLists) places = ort_lists_new();
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(int));

    for (int p = 0; p < parts.count; p++) {
        OrtList theirs = ort_lists_get(corners[rank - 1], parts.at[p]);
        for (int i = 0; i < theirs.count; i++) {
            ort_lists_add(places, (int[]){ort_list_find(own, theirs.at[i])}, 1);
            g_array_append_val(
                numbers, (int){find_first_figure(lattice, corners, rank - 1, parts.at[p]) + i});
        }
    }
    g_autoptr(OrtLists) by_corner = ort_lists_invert(places, own.count);
    for (int corner = 0; corner < own.count; corner++) {
        OrtList found = ort_lists_get(by_corner, corner);
        for (int i = 0; i < found.count; i++)
            g_array_append_val(items, g_array_index(numbers, int, found.at[i]));
        ort_lists_take(figures, items);
    }
}

static OrtLists *truncate_rank(const OrtLattice *lattice, OrtLists *const *corners, int rank)
{
    OrtLists *elements = ort_lists_new();
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(int));

    for (int e = 0; e < count_rank(lattice, rank); e++) {
        if (rank > 1)
            append_shifted(parts, ort_lists_get(lattice->parts[rank], e), 0);
        for (int i = 0; i < ort_lists_get(corners[rank], e).count; i++)
            g_array_append_val(parts, (int){find_first_figure(lattice, corners, rank, e) + i});
        ort_lists_take(elements, parts);
    }
    for (int e = 0; e < count_rank(lattice, rank + 1); e++)
        add_figures(lattice, corners, rank + 1, e, elements);
    return elements;
}

OrtLattice *ort_lattice_truncate(const OrtLattice *lattice)
{
    g_autoptr(OrtLattice) corners = new_lattice(lattice->n, lattice->n_vertices);
    gint64 count = 0;

    for (int rank = 1; rank <= lattice->n; rank++) {
        corners->parts[rank] =
            rank == 1 ? ort_lists_copy(lattice->parts[1])
                      : ort_lists_compose(lattice->parts[rank], corners->parts[rank - 1]);
        count += corners->parts[rank] ? corners->parts[rank]->items->len + count_rank(lattice, rank)
                                      : G_MAXINT;
        if (count > ORT_POLYTOPE_MAX_ELEMENTS)
            return NULL;
    }
    OrtLattice *truncated = new_lattice(lattice->n, 2 * count_rank(lattice, 1));
    for (int rank = 1; rank <= lattice->n; rank++)
        truncated->parts[rank] = truncate_rank(lattice, corners->parts, rank);
    return truncated;
}
