/* Greedy graph colouring: each facet in turn takes the colour that its earlier neighbours have
 * least. Boxes and cross-polytopes have a formula instead. */
#include "lib/geometry/facet-colours.h"

#include <math.h>

/* A shape with more facets reuses the few best colours, never on neighbours. */
#define MOST_OWN_COLOURS 32
/* Where thousands of facets meet at a vertex, only so many of the latest count. */
#define MOST_NEIGHBOURS 256
/* A neighbour weighs the number of vertices that it shares, to this power. */
#define SHARING_POWER 6

/* The colour that the earlier facets at its vertices have least, a neighbour across a whole ridge
 * counting far more than one that only touches. */
static int choose_colour(const OrtPolytope *polytope, int facet, const int *chosen, int *shared)
{
    OrtList vertices = ort_lists_get(polytope->facets, facet);
    double costs[ORT_COLOURS_CHOSEN] = {0};
    int best = facet % ORT_COLOURS_CHOSEN;
    g_autoptr(GArray) met = g_array_new(FALSE, FALSE, sizeof(int));

    for (int v = 0; v < vertices.count; v++) {
        OrtList others = ort_lists_get(polytope->around, vertices.at[v]);
        for (int i = MAX(others.count - MOST_NEIGHBOURS, 0);
             i < others.count && others.at[i] < facet; i++)
            if (shared[others.at[i]]++ == 0)
                g_array_append_val(met, others.at[i]);
    }
    for (guint i = 0; i < met->len; i++) {
        int other = g_array_index(met, int, i);
        costs[chosen[other]] += pow(shared[other], SHARING_POWER);
        shared[other] = 0;
    }
    for (int i = 0; i < ORT_COLOURS_CHOSEN; i++)
        if (costs[(facet + i) % ORT_COLOURS_CHOSEN] < costs[best])
            best = (facet + i) % ORT_COLOURS_CHOSEN;
    return best;
}

/* Neighbouring facets of a cross-polytope differ in one bit, and so in this sum. */
static int weigh_bits(int facet)
{
    int sum = 0;

    for (int bit = 0; bit < ORT_MAX_CROSS; bit++)
        sum += (facet >> bit & 1) * (bit + 1);
    return sum % (ORT_MAX_CROSS + 1);
}

static void choose_colours(OrtShape *shape)
{
    g_assert(shape->n_facets != 0 || shape->polytope);
    int count = shape->n_facets ? shape->n_facets : ort_polytope_count_coloured(shape->polytope);
    g_autofree int *chosen = g_new0(int, count);
    g_autofree int *shared = g_new0(int, count);

    shape->colours = g_new(OrtColour, count);
    for (int i = 0; i < count; i++) {
        /* A side of an axis has the same colour for every N. */
        if (ort_shape_is_boxlike(shape))
            chosen[i] = i < shape->n ? 2 * i : 2 * (i - shape->n) + 1;
        else if (count <= MOST_OWN_COLOURS || shape->family == ORT_SIMPLEX || !shape->polytope)
            chosen[i] = i;
        else if (shape->family == ORT_CROSS)
            chosen[i] = weigh_bits(i);
        else
            chosen[i] = shape->n_facets ? choose_colour(shape->polytope, i, chosen, shared)
                                        : i % ORT_COLOURS_CHOSEN;
        shape->colours[i] = shape->given_colours && shape->given_colours[i]
                                ? shape->given_colours[i]
                                : ort_colour_series(chosen[i]);
    }
}

/* Each face goes to the holder that has the fewest so far, so that every facet can be picked. */
static void share_faces(OrtShape *shape)
{
    g_autofree int *owned = g_new0(int, shape->n_facets);

    shape->holders = ort_polytope_find_holders(shape->polytope);
    shape->owners = g_new0(int, ort_lists_count(shape->holders));
    for (int f = 0; f < ort_lists_count(shape->holders); f++) {
        OrtList holders = ort_lists_get(shape->holders, f);
        for (int i = 0; i < holders.count; i++)
            if (i == 0 || owned[holders.at[i]] < owned[shape->owners[f]])
                shape->owners[f] = holders.at[i];
        owned[shape->owners[f]]++;
    }
}

void ort_shape_colour_facets(OrtShape *shape)
{
    choose_colours(shape);
    if (shape->polytope && shape->polytope->ranks[2] && shape->n_facets > 0)
        share_faces(shape);
}
