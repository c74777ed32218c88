/* The chain is cut by one hyperplane after another, down to three dimensions. A vertex on a
 * hyperplane is pushed to one side of it symbolically, so that no cut is a special case and each is
 * closed. Both sides are then tried, and the fuller is kept. */
#include "lib/geometry/chain-section.h"

#include <math.h>
#include <string.h>

#include "lib/geometry/linear.h"
#include "lib/geometry/outlines.h"

/* Each hyperplane that is tried both ways doubles the work. */
#define MOST_FORKS 4

typedef struct {
    const double *depths;
    double tolerance;
    /* Of a prism, or 0; and its first end's facet number. */
    double thickness;
    int end_facet;
} Request;

static const double *points_of(const OrtChain *chain)
{
    return (const double *)chain->points->data;
}

static void add_face(OrtOutlines *outlines, const OrtChain *chain, const double *points, int item,
                     int facet)
{
    OrtList edges = ort_lists_get(chain->parts[2], ort_item_part(item));

    for (int i = 0; i < edges.count; i++)
        ort_outlines_add_edge(outlines, ort_lists_get(chain->parts[1], ort_item_part(edges.at[i])),
                              (edges.at[i] ^ item) & 1, points, chain->n, facet);
}

static OrtOutlines *outline_solid(const OrtChain *solid, const double *points)
{
    OrtOutlines *outlines = ort_outlines_new(solid->oriented);
    const GArray *faces = solid->parts[3]->items;

    for (guint i = 0; i < faces->len; i++)
        add_face(outlines, solid, points, g_array_index(faces, int, i),
                 ort_chain_facet_number(solid, ort_item_part(g_array_index(faces, int, i))));
    return outlines;
}

static OrtOutlines *outline_prism(const OrtChain *polygon, const Request *request)
{
    OrtOutlines *outlines = ort_outlines_new(polygon->oriented);
    const GArray *edges = polygon->parts[2]->items;

    for (guint i = 0; i < edges->len; i++) {
        int item = g_array_index(edges, int, i);
        ort_outlines_add_edge(outlines, ort_lists_get(polygon->parts[1], ort_item_part(item)),
                              item & 1, points_of(polygon), 2,
                              ort_chain_facet_number(polygon, ort_item_part(item)));
    }
    ort_outlines_extrude(outlines, request->thickness, request->end_facet);
    return outlines;
}

static gboolean is_flush(const OrtChain *chain, const double *points, int rank, int element,
                         const OrtChainCut *cut)
{
    if (rank == 0)
        return fabs(points[(gsize)element * 4 + 3] - cut->depth) <= cut->tolerance;
    OrtList parts = ort_lists_get(chain->parts[rank], element);
    for (int i = 0; i < parts.count; i++)
        if (!is_flush(chain, points, rank - 1, ort_item_part(parts.at[i]), cut))
            return FALSE;
    return TRUE;
}

/* The number of the other cell that has a face. */
static int find_neighbour(const OrtChain *chain, const OrtLists *holders, int face, int cell)
{
    for (int negative = 0; negative < 2; negative++) {
        OrtList cells = ort_lists_get(holders, 2 * face + negative);
        for (int i = 0; i < cells.count; i++)
            if (cells.at[i] != cell)
                return ort_chain_facet_number(chain, cells.at[i]);
    }
    return ort_chain_facet_number(chain, cell);
}

/* The sections just below and just above a hyperplane differ by the cells that lie in it. This adds
 * those that only the other side has, to a cut of a chain of four dimensions. */
static void add_flush_cells(OrtOutlines *outlines, const OrtChain *chain, const double *points,
                            const OrtChainCut *cut)
{
    g_autoptr(OrtLists) holders =
        ort_lists_invert(chain->parts[3], 2 * ort_lists_count(chain->parts[2]));
    const GArray *cells = chain->parts[4]->items;
    double volume = ort_outlines_measure(outlines);

    for (guint c = 0; c < cells->len; c++) {
        /* A flush cell bounds the solid from one side. Signed like this, it has a volume of the
         * section's own sign just when that is the side that was not cut. */
        int cell = g_array_index(cells, int, c) ^ !cut->ties_above;
        if (!is_flush(chain, points, 3, ort_item_part(cell), cut))
            continue;
        g_autoptr(OrtOutlines) own = ort_outlines_new(TRUE);
        OrtList faces = ort_lists_get(chain->parts[3], ort_item_part(cell));
        for (int i = 0; i < faces.count; i++)
            add_face(
                own, chain, points, faces.at[i] ^ (cell & 1),
                find_neighbour(chain, holders, ort_item_part(faces.at[i]), ort_item_part(cell)));
        if (ort_outlines_measure(own) * volume > 0)
            ort_outlines_append(outlines, own);
    }
}

static gboolean is_fuller(const OrtSection *a, const OrtSection *b)
{
    if (a->dimension != b->dimension)
        return a->dimension > b->dimension;
    return fabs(a->volume - b->volume) > 1e-9 * a->volume ? a->volume > b->volume
                                                          : a->n_vertices > b->n_vertices;
}

static OrtSection descend(const OrtChain *chain, const double *points, const Request *request,
                          int forks);

static OrtSection cut_one_way(const OrtChain *chain, const double *points, const Request *request,
                              OrtChainCut *cut, int forks)
{
    g_autoptr(OrtChain) smaller = ort_chain_cut(chain, points, cut);

    if (smaller->n > (request->thickness > 0 ? 2 : 3))
        return descend(smaller, points_of(smaller), request, forks + cut->tied);
    g_autoptr(OrtOutlines) outlines = smaller->n == 2 ? outline_prism(smaller, request)
                                                      : outline_solid(smaller, points_of(smaller));
    if (cut->tied && chain->n == 4 && chain->oriented)
        add_flush_cells(outlines, chain, points, cut);
    return ort_outlines_close(outlines, request->tolerance, forks + cut->tied > 0);
}

static OrtSection descend(const OrtChain *chain, const double *points, const Request *request,
                          int forks)
{
    OrtChainCut cut = {request->depths[chain->n - 1], request->tolerance, TRUE};
    OrtSection sides[2] = {cut_one_way(chain, points, request, &cut, forks)};

    if (!cut.tied || (forks >= MOST_FORKS && sides[0].dimension >= 0))
        return sides[0];
    cut.ties_above = FALSE;
    sides[1] = cut_one_way(chain, points, request, &cut, forks);
    int kept = is_fuller(&sides[1], &sides[0]);
    ort_section_clear(&sides[!kept]);
    return sides[kept];
}

/* A hyperplane that only touched the shape would leave nothing for the next to cut. So the hidden
 * axes are reflected (by Householder's method) until all but the last hyperplane pass through the
 * origin. */
static OrtSection cut_down(const OrtChain *chain, const double *points, Request request)
{
    int first = request.thickness > 0 ? 2 : 3;
    int count = chain->n - first;
    OrtVector depths = {0}, mirror = {0};

    if (count == 1)
        return descend(chain, points, &request, 0);
    g_autofree double *turned = g_memdup2(points, sizeof(double) * chain->n * chain->n_points);
    memcpy(mirror, &request.depths[first], count * sizeof(double));
    depths[first] = -copysign(sqrt(ort_dot(mirror, mirror, count)), mirror[0]);
    mirror[0] -= depths[first];
    ort_vector_normalise(mirror, count);
    for (int v = 0; v < chain->n_points; v++)
        ort_vector_reflect(&turned[(gsize)v * chain->n + first], mirror, count);
    request.depths = depths;
    return descend(chain, turned, &request, 0);
}

OrtSection ort_chain_find_section(const OrtChain *chain, const double *points, const double *depths,
                                  double tolerance)
{
    if (chain->n > 3)
        return cut_down(chain, points, (Request){depths, tolerance});
    g_autoptr(OrtOutlines) outlines = outline_solid(chain, points);
    return ort_outlines_close(outlines, tolerance, FALSE);
}

OrtSection ort_chain_find_prism(const OrtChain *chain, const double *points, const double *depths,
                                double tolerance, double thickness)
{
    return cut_down(
        chain, points,
        (Request){depths, tolerance, thickness, ort_lists_count(chain->parts[chain->n - 1])});
}
