#include "support/cuts.h"

#include <libqhull_r/qhull_ra.h>
#include <string.h>

#include "lib/geometry/elements.h"
#include "lib/geometry/section.h"

typedef double Vector[ORT_MAX_DIMENSIONS];

static guint64 choose_vertex(GRand *random, const OrtShape *shape, int facet)
{
    guint64 bits = (guint64)g_rand_int(random) << 32 | g_rand_int(random);

    if (shape->polytope) {
        OrtList own = facet < 0 ? (OrtList){0} : ort_lists_get(shape->polytope->facets, facet);
        return facet < 0 ? bits % shape->polytope->n_vertices : (guint64)own.at[bits % own.count];
    }
    guint64 fixed = facet < 0 ? 0 : (guint64)1 << (shape->n - 1 - facet % shape->n);
    return (bits >> (64 - shape->n) & ~fixed) | (facet < shape->n ? 0 : fixed);
}

static void choose_edge(GRand *random, const OrtShape *shape, guint64 *ends)
{
    const OrtLists *edges = shape->polytope ? shape->polytope->ranks[1] : NULL;
    int edge = g_rand_int_range(random, 0, edges ? ort_lists_count(edges) : shape->n);

    ends[0] = edges ? (guint64)ort_lists_get(edges, edge).at[0] : choose_vertex(random, shape, -1);
    ends[1] = edges ? (guint64)ort_lists_get(edges, edge).at[1] : ends[0] ^ (guint64)1 << edge;
}

/* Makes a vector a unit one, square to those before it. FALSE if little is left of it. */
static gboolean straighten(Vector *frame, int index, int n)
{
    for (int pass = 0; pass < 2 * index; pass++) {
        double part = ort_dot(frame[index], frame[pass % index], n);
        for (int k = 0; k < n; k++)
            frame[index][k] -= part * frame[pass % index][k];
    }
    double length = sqrt(ort_dot(frame[index], frame[index], n));
    for (int k = 0; k < n && length > 1e-3; k++)
        frame[index][k] /= length;
    return length > 1e-3;
}

static void fill_randomly(GRand *random, double *vector, int n, double most)
{
    for (int k = 0; k < n; k++)
        vector[k] = g_rand_double_range(random, -most, most);
}

void test_restrict(GRand *random, const OrtShape *shape, CutSort sort, OrtHalfspace *halfspaces)
{
    int n = shape->n;
    int facet = sort == CUT_WITHIN_FACET ? g_rand_int_range(random, 0, shape->n_facets) : -1;
    guint64 ends[2] = {choose_vertex(random, shape, facet)};
    Vector frame[3] = {0};
    Vector point = {0};

    if (sort == CUT_THROUGH_EDGE)
        choose_edge(random, shape, ends);
    if (sort >= CUT_THROUGH_VERTEX)
        ort_shape_get_vertex(shape, ends[0], point);
    else
        fill_randomly(random, point, n,
                      ort_shape_plane(shape, 0)[n] * (sort == CUT_ANYWHERE ? 2.2 : 0.8) / sqrt(n));
    /* A direction toward another vertex makes the cut more degenerate still. */
    for (int i = 0; i < 3; i += straighten(frame, i, n)) {
        gboolean along_edge = sort == CUT_THROUGH_EDGE && i == 0;
        if (sort < CUT_THROUGH_VERTEX || (!along_edge && facet < 0 && g_rand_boolean(random))) {
            fill_randomly(random, frame[i], n, 1);
            continue;
        }
        ort_shape_get_vertex(shape, along_edge ? ends[1] : choose_vertex(random, shape, facet),
                             frame[i]);
        for (int k = 0; k < n; k++)
            frame[i][k] -= point[k];
    }
    for (int i = 0; i < 3; i++) {
        double part = ort_dot(point, frame[i], n);
        for (int k = 0; k < n; k++)
            point[k] -= part * frame[i][k];
    }
    for (int i = 0; i < shape->n_facets; i++) {
        const double *plane = ort_shape_plane(shape, i);
        halfspaces[i] = (OrtHalfspace){
            {ort_dot(plane, frame[0], n), ort_dot(plane, frame[1], n), ort_dot(plane, frame[2], n)},
            plane[n] - ort_dot(plane, point, n)};
    }
}

/* Qhull's hull is the dual: its vertices are our faces, and its facets our corners. */
static double measure_face(qhT *qh, vertexT *vertex)
{
    double corners[3][3] = {0};
    double volume = 0;

    qh_order_vertexneighbors(qh, vertex);
    for (int i = 0, count = qh_setsize(qh, vertex->neighbors); i < count; i++) {
        const facetT *facet = SETelem_(vertex->neighbors, i);
        for (int k = 0; k < 3; k++) {
            corners[1][k] = corners[2][k];
            corners[i ? 2 : 0][k] = facet->normal[k] / -facet->offset;
        }
        for (int k = 0; k < 3 && i > 1; k++)
            volume += corners[0][k] * (corners[1][(k + 1) % 3] * corners[2][(k + 2) % 3] -
                                       corners[1][(k + 2) % 3] * corners[2][(k + 1) % 3]);
    }
    return fabs(volume) / 6;
}

double test_qhull_cut(const OrtHalfspace *halfspaces, int count, const double *inside)
{
    static qhT state;
    g_autofree double *rows = g_new(double, 4 * (gsize)count);
    char command[] = "qhull H0,0,0 Pp";
    qhT *qh = &state;
    double volume = -1;
    int unfreed[2];

    for (int i = 0; i < count; i++) {
        const double *normal = halfspaces[i].normal;
        memcpy(&rows[4 * i], normal, sizeof halfspaces[i].normal);
        rows[4 * i + 3] = normal[0] * inside[0] + normal[1] * inside[1] + normal[2] * inside[2] -
                          halfspaces[i].offset;
    }
    if (!qh->qhmem.ferr)
        qh_zero(qh, stderr);
    if (qh_new_qhull(qh, 4, count, rows, False, command, NULL, stderr) == 0) {
        qh_vertexneighbors(qh);
        volume = 0;
        for (vertexT *vertex = qh->vertex_list; vertex && vertex->next; vertex = vertex->next)
            volume += measure_face(qh, vertex);
    }
    qh_freeqhull(qh, !qh_ALL);
    qh_memfreeshort(qh, &unfreed[0], &unfreed[1]);
    return volume;
}
