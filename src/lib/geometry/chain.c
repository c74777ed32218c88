/* Elements are oriented rank by rank, so that the boundary of each boundary is 0. A cut then goes
 * up the ranks once: a crossed edge becomes a point, and any element with a cut part becomes the
 * list of those. Both take time that grows with the number of incidences. */
#include "lib/geometry/chain.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "lib/geometry/lattice.h"
#include "lib/geometry/linear.h"

/* So many parts are visited in the search for a self-crossing, by so many lines at least and at
 * most. */
#define SAMPLING_WORK 10000000
#define LEAST_LINES 16
#define MOST_LINES 2000

static int item_sign(int item)
{
    return item & 1 ? -1 : 1;
}

/* Union-find with parity: a link is an item, whose low bit says that the signs differ. */
static int find_root(int *links, int part)
{
    int item = 2 * part;

    while (links[item / 2] / 2 != item / 2)
        item = links[item / 2] ^ (item & 1);
    for (int walker = 2 * part; walker / 2 != item / 2;) {
        int next = links[walker / 2] ^ (walker & 1);
        links[walker / 2] = item ^ (walker & 1);
        walker = next;
    }
    return item;
}

/* Gives an element's parts the signs with which their own parts cancel in pairs. `waiting` has -1
 * for each of those, and is left so. FALSE if one is left over. */
static gboolean orient(OrtChain *chain, int rank, int *items, int count, int *waiting)
{
    g_autofree int *links = g_new(int, count);
    int unpaired = 0;

    for (int i = 0; i < count; i++) {
        OrtList boundary = ort_lists_get(chain->parts[rank - 1], items[i]);
        links[i] = 2 * i;
        for (int k = 0; k < boundary.count; k++) {
            int *partner = &waiting[ort_item_part(boundary.at[k])];
            unpaired += *partner < 0 ? 1 : -1;
            if (*partner < 0) {
                *partner = 2 * i + (boundary.at[k] & 1);
                continue;
            }
            /* Join the two, with signs that make their shared part cancel. */
            int ours = find_root(links, i) ^ (boundary.at[k] & 1);
            int theirs = find_root(links, *partner / 2) ^ (*partner & 1);
            chain->oriented &= ours != theirs;
            if (ours / 2 != theirs / 2)
                links[MAX(ours, theirs) / 2] = (MIN(ours, theirs) & ~1) | (~(ours ^ theirs) & 1);
            *partner = -1;
        }
    }
    for (int i = 0; i < count; i++)
        items[i] = 2 * items[i] + (find_root(links, i) & 1);
    return unpaired == 0;
}

/* An edge runs from its lower vertex to its higher, and a face as its vertices are listed. */
static void orient_edges(OrtChain *chain, const OrtPolytope *polytope)
{
    g_assert(chain->parts[1] && chain->parts[2]);
    int *ends = (int *)chain->parts[1]->items->data;
    int *side = (int *)chain->parts[2]->items->data;

    for (guint i = 0; i < chain->parts[1]->items->len; i++)
        ends[i] = 2 * ends[i] + (i % 2 == 0);
    for (int f = 0; f < ort_lists_count(polytope->ranks[2]); f++) {
        OrtList face = ort_lists_get(polytope->ranks[2], f);
        for (int i = 0; i < face.count; i++) {
            int next = face.at[(i + 1) % face.count];
            if (next != face.at[i])
                *side = 2 * *side + (next < face.at[i]);
            side += next != face.at[i];
        }
    }
}

OrtChain *ort_chain_new(const OrtPolytope *polytope)
{
    g_autoptr(OrtLattice) lattice = ort_lattice_new(polytope);
    g_autoptr(OrtChain) chain = g_new(OrtChain, 1);

    *chain = (OrtChain){polytope->n, TRUE, polytope->n_vertices};
    for (int rank = 1; rank <= chain->n; rank++)
        chain->parts[rank] = g_steal_pointer(&lattice->parts[rank]);
    orient_edges(chain, polytope);
    for (int rank = 3; rank <= chain->n; rank++) {
        gsize size = (ort_lists_count(chain->parts[rank - 2]) + 1) * sizeof(int);
        g_autofree int *waiting = memset(g_malloc(size), -1, size);
        for (int e = 0; e < ort_lists_count(chain->parts[rank]); e++) {
            OrtList parts = ort_lists_get(chain->parts[rank], e);
            if (!orient(chain, rank, (int *)parts.at, parts.count, waiting))
                return NULL;
        }
    }
    return g_steal_pointer(&chain);
}

void ort_chain_free(OrtChain *chain)
{
    for (int rank = 1; rank <= chain->n; rank++)
        g_clear_pointer(&chain->parts[rank], ort_lists_free);
    g_clear_pointer(&chain->points, g_array_unref);
    g_clear_pointer(&chain->facets, g_array_unref);
    g_free(chain);
}

/* What an element has become: an item of the cut chain, so many times over. */
typedef struct {
    int item;
    int times;
} Trace;

/* An edge meets the hyperplane as often as its ends above it fail to cancel. */
static Trace cut_edge(const OrtChain *chain, OrtList ends, const double *points,
                      const double *heights, gboolean ties_above, OrtChain *section)
{
    int density = 0;

    for (int i = 0; i < ends.count; i++) {
        double height = heights[ort_item_part(ends.at[i])];
        density += (height > 0 || (height == 0 && ties_above)) * item_sign(ends.at[i]);
    }
    density = chain->oriented ? density : density & 1;
    if (density == 0)
        return (Trace){0};

    int low = ort_item_part(ends.at[0]), high = low, level = -1;
    for (int i = 0; i < ends.count; i++) {
        int end = ort_item_part(ends.at[i]);
        low = heights[end] < heights[low] ? end : low;
        high = heights[end] > heights[high] ? end : high;
        level = heights[end] == 0 ? end : level;
    }
    /* A point on the hyperplane is copied exactly, which is how welding finds its copies. */
    const double *from = &points[(gsize)(level < 0 ? low : level) * chain->n];
    const double *to = &points[(gsize)high * chain->n];
    double t = level < 0 ? heights[low] / (heights[low] - heights[high]) : 0;
    OrtVector point;
    for (int k = 0; k < section->n; k++)
        point[k] = from[k] + t * (to[k] - from[k]);
    g_array_append_vals(section->points, point, section->n);
    return (Trace){2 * section->n_points++ + (density < 0), abs(density)};
}

/* Adds the elements of a rank that have a part in the section, and returns their traces. */
static Trace *cut_rank(const OrtLists *elements, const Trace *below, OrtLists *cut)
{
    Trace *traces = g_new0(Trace, ort_lists_count(elements) + 1);
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(int));

    for (int e = 0; e < ort_lists_count(elements); e++) {
        OrtList parts = ort_lists_get(elements, e);
        for (int i = 0; i < parts.count; i++)
            for (int time = 0; time < below[ort_item_part(parts.at[i])].times; time++)
                g_array_append_val(
                    items, (int){below[ort_item_part(parts.at[i])].item ^ (parts.at[i] & 1)});
        if (items->len == 0)
            continue;
        traces[e] = (Trace){2 * ort_lists_count(cut), 1};
        ort_lists_take(cut, items);
    }
    return traces;
}

OrtChain *ort_chain_cut(const OrtChain *chain, const double *points, OrtChainCut *cut)
{
    OrtChain *section = g_new(OrtChain, 1);
    g_autofree double *heights = g_new0(double, chain->n_points + 1);
    g_autofree Trace *traces = g_new0(Trace, ort_lists_count(chain->parts[1]) + 1);
    int n = chain->n;

    *section =
        (OrtChain){n - 1, chain->oriented, .points = g_array_new(FALSE, FALSE, sizeof(double)),
                   .facets = g_array_new(FALSE, FALSE, sizeof(int))};
    for (int v = 0; v < chain->n_points; v++) {
        double height = points[(gsize)v * n + n - 1] - cut->depth;
        heights[v] = fabs(height) > cut->tolerance ? height : 0;
        cut->tied |= heights[v] == 0;
    }
    for (int e = 0; e < ort_lists_count(chain->parts[1]); e++)
        traces[e] = cut_edge(chain, ort_lists_get(chain->parts[1], e), points, heights,
                             cut->ties_above, section);
    for (int rank = 2; rank <= n; rank++) {
        g_autofree Trace *below = traces;
        for (int facet = 0; rank == n && facet < ort_lists_count(chain->parts[n - 1]); facet++)
            if (below[facet].times)
                g_array_append_val(section->facets, (int){ort_chain_facet_number(chain, facet)});
        section->parts[rank - 1] = ort_lists_new();
        traces = cut_rank(chain->parts[rank], below, section->parts[rank - 1]);
    }
    return section;
}

/* Which densities have been met. */
enum {
    MET_MINUS_ONE = 1,
    MET_ZERO = 2,
    MET_ONE = 4,
    MET_OTHER = 8,
};

/* Adds those along the line through a point to `met`. */
static void sample_densities(const OrtChain *chain, const double *points, const double *through,
                             double tolerance, int *met)
{
    g_autoptr(OrtChain) line = ort_chain_cut(chain, points, &(OrtChainCut){through[chain->n - 1]});

    while (line->n > 1) {
        g_autoptr(OrtChain) larger = line;
        line = ort_chain_cut(larger, (const double *)larger->points->data,
                             &(OrtChainCut){through[larger->n - 1]});
    }
    g_assert(line->n == 1 && line->parts[1]);
    const GArray *ends = line->parts[1]->items;
    g_autofree double(*crossings)[2] = g_malloc_n(ends->len + 1, sizeof *crossings);
    for (guint i = 0; i < ends->len; i++) {
        crossings[i][0] =
            g_array_index(line->points, double, ort_item_part(g_array_index(ends, int, i)));
        crossings[i][1] = item_sign(g_array_index(ends, int, i));
    }
    qsort(crossings, ends->len, sizeof *crossings, ort_compare_doubles);
    for (int i = 0, density = 0; i + 1 < (int)ends->len; i++) {
        density += (int)crossings[i][1];
        if (crossings[i + 1][0] - crossings[i][0] > tolerance)
            *met |= abs(density) > 1 ? MET_OTHER : MET_MINUS_ONE << (density + 1);
    }
}

/* Each line passes near an edge, since that is where the parts of a shape that overlap end. */
gboolean ort_chain_crosses_itself(const OrtChain *chain, const OrtPolytope *polytope)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int n = chain->n;
    g_autofree double *points = g_memdup2(polytope->vertices, sizeof(double) * n * chain->n_points);
    OrtVector mirror;
    gsize work = 1;
    int met = 0;

    /* A skew mirror keeps the lines from running along facets. */
    for (int k = 0; k < n; k++)
        mirror[k] = g_rand_double_range(random, 0.5, 1);
    ort_vector_normalise(mirror, n);
    for (int v = 0; v < chain->n_points; v++)
        ort_vector_reflect(&points[(gsize)v * n], mirror, n);
    for (int rank = 1; rank < n; rank++)
        work += chain->parts[rank]->items->len;
    for (gsize i = 0; i < CLAMP(SAMPLING_WORK / work, LEAST_LINES, MOST_LINES) &&
                      ort_lists_count(polytope->ranks[1]) > 0;
         i++) {
        const int *ends =
            ort_lists_get(polytope->ranks[1],
                          g_rand_int_range(random, 0, ort_lists_count(polytope->ranks[1])))
                .at;
        const double *a = &points[(gsize)ends[0] * n];
        const double *b = &points[(gsize)ends[1] * n];
        double length = ort_vector_distance(a, b, n);
        double spread = length * pow(10, -2 * g_rand_double(random));
        double t = g_rand_double(random);
        OrtVector through;
        for (int k = 0; k < n; k++)
            through[k] = a[k] + t * (b[k] - a[k]) + spread * g_rand_double_range(random, -0.5, 0.5);
        sample_densities(chain, points, through, 1e-6 * length, &met);
        if (!chain->oriented || met & MET_OTHER || (met & MET_ONE && met & MET_MINUS_ONE))
            return TRUE;
    }
    /* Where facets lie on each other and cancel, nothing is inside. */
    return !(met & (MET_ONE | MET_MINUS_ONE));
}
