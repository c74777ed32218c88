/* A shape that lists all its elements is worked on through its face lattice, so it need not be
 * convex. A larger one is given new halfspaces. */
#include "lib/geometry/operations.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "lib/geometry/elements.h"
#include "lib/geometry/lattice.h"
#include "lib/geometry/linear.h"

/* As fractions of the radius, and of an edge. */
#define NEAR_CENTRE 1e-4
#define TOUCHING 1e-7

const char *const ort_operation_names[] = {
    [ORT_DUAL] = "dual",
    [ORT_PRISM] = "prism",
    [ORT_PYRAMID] = "pyramid",
    [ORT_TRUNCATION] = "truncation",
    NULL,
};

static GArray *new_numbers(void)
{
    return g_array_new(FALSE, TRUE, sizeof(double));
}

static OrtShape *realise(OrtPolytope *polytope, GError **error)
{
    if (!polytope)
        ort_refuse(error, _("The shape’s elements do not fit together as a polytope’s do"));
    return polytope ? ort_shape_new_imported(polytope, NULL, error) : NULL;
}

static OrtShape *shape_from_planes(int n, const GArray *planes, GError **error)
{
    return ort_shape_new(ORT_HALFSPACES, n, (const double *)planes->data, (int)planes->len, error);
}

/* The offset is from the shape's centre, and the normal may have one more axis. */
static void add_halfspace(GArray *planes, const OrtShape *shape, const double *normal, int n,
                          double offset)
{
    g_array_append_vals(planes, normal, n);
    g_array_append_val(planes, (double){offset + ort_dot(normal, shape->centre, shape->n)});
}

static OrtShape *make_dual(const OrtShape *shape, GError **error)
{
    const OrtPolytope *polytope = shape->polytope;
    g_autoptr(GArray) numbers = new_numbers();
    double plane[ORT_MAX_DIMENSIONS + 1];
    int n = shape->n;

    if (!ort_polytope_is_whole(polytope)) {
        for (int v = 0; v < polytope->n_vertices; v++) {
            ort_shape_find_spoke(shape, v, plane);
            add_halfspace(numbers, shape, plane, n, 1);
        }
        return shape_from_planes(n, numbers, error);
    }
    for (int facet = 0; facet < shape->n_facets; facet++) {
        OrtList corners = ort_lists_get(polytope->facets, facet);
        OrtVector pole;
        if (corners.count == 0)
            continue;
        if (!ort_polytope_fit_plane(polytope, corners, shape->centre,
                                    NEAR_CENTRE * shape->radius * 1e-3, plane) ||
            plane[n] - ort_dot(plane, shape->centre, n) < NEAR_CENTRE * shape->radius) {
            ort_refuse(error,
                       _("Facet %d passes through the centre or too near it, so it has no pole"),
                       facet);
            return NULL;
        }
        memcpy(pole, shape->centre, sizeof pole);
        ort_vector_add(pole, 1 / (plane[n] - ort_dot(plane, shape->centre, n)), plane, n);
        g_array_append_vals(numbers, pole, n);
    }
    g_autoptr(OrtLattice) lattice = ort_lattice_new(polytope);
    return realise(ort_lattice_realise(ort_lattice_dual(lattice), (const double *)numbers->data),
                   error);
}

static OrtShape *raise_planes(const OrtShape *shape, gboolean to_apex, GError **error)
{
    g_autoptr(GArray) planes = new_numbers();
    OrtVector normal = {0};
    int n = shape->n;

    for (int end = 0; end < (to_apex ? 1 : 2); end++) {
        normal[n] = end ? 1 : -1;
        add_halfspace(planes, shape, normal, n + 1, 0.5);
    }
    for (int facet = 0; facet < shape->n_facets; facet++) {
        double distance = ort_shape_plane(shape, facet)[n];
        memcpy(normal, ort_shape_plane(shape, facet), n * sizeof(double));
        normal[n] = to_apex ? distance : 0;
        add_halfspace(planes, shape, normal, n + 1, to_apex ? distance / 2 : distance);
    }
    return shape_from_planes(n + 1, planes, error);
}

static OrtShape *make_prism_or_pyramid(const OrtShape *shape, gboolean to_apex, GError **error)
{
    const OrtPolytope *polytope = shape->polytope;
    g_autoptr(GArray) points = new_numbers();
    int count = 0;

    for (int rank = 1; ort_polytope_is_whole(polytope) && rank < shape->n; rank++)
        count += ort_lists_count(polytope->ranks[rank]);
    if (shape->planes && (count == 0 || count > ORT_POLYTOPE_MAX_ELEMENTS))
        return raise_planes(shape, to_apex, error);
    if (count > ORT_POLYTOPE_MAX_ELEMENTS) {
        ort_refuse(error, _("That would have more than %d elements"), ORT_POLYTOPE_MAX_ELEMENTS);
        return NULL;
    }
    for (int i = 0; i < polytope->n_vertices + (to_apex ? 1 : polytope->n_vertices); i++) {
        gboolean top = i >= polytope->n_vertices;
        g_array_append_vals(points,
                            top && to_apex
                                ? shape->centre
                                : ort_polytope_vertex(polytope, i % polytope->n_vertices),
                            shape->n);
        g_array_append_val(points, (double){top ? 0.5 : -0.5});
    }
    g_autoptr(OrtLattice) lattice = ort_lattice_new(polytope);
    return realise(
        ort_lattice_realise(ort_lattice_raise(lattice, to_apex), (const double *)points->data),
        error);
}

/* Writes an edge as a vector, from its other end to this one. */
static void find_edge_vector(const OrtPolytope *polytope, int edge, int vertex, double *arm)
{
    const int *ends = ort_lists_get(polytope->ranks[1], edge).at;

    memcpy(arm, ort_polytope_vertex(polytope, vertex), polytope->n * sizeof(double));
    ort_vector_add(arm, -1, ort_polytope_vertex(polytope, ends[0] + ends[1] - vertex), polytope->n);
}

/* A vertex is cut off parallel to the plane that fits its neighbours best, by least squares.
 * Returns the least that any of its edges falls along that normal, which is not above 0 if there is
 * none. */
static double find_cut(const OrtPolytope *polytope, int vertex, OrtList edges, double *normal)
{
    int n = polytope->n;
    g_autofree double *equations = g_new0(double, (gsize)n *(n + 1));
    double arm[ORT_MAX_DIMENSIONS + 1];
    double least = INFINITY;

    arm[n] = 1;
    for (int e = 0; e < edges.count; e++) {
        find_edge_vector(polytope, edges.at[e], vertex, arm);
        for (int k = 0; k < n; k++)
            ort_vector_add(&equations[k * (n + 1)], arm[k], arm, n + 1);
    }
    if (!ort_solve_linear(equations, n, normal))
        return 0;
    for (int e = 0; e < edges.count; e++) {
        find_edge_vector(polytope, edges.at[e], vertex, arm);
        least = fmin(least, ort_dot(arm, normal, n));
    }
    return least;
}

/* Takes a polytope whose vertices are the ends of edges, and makes one of any two that have met. */
static OrtPolytope *join_ends(OrtPolytope *polytope, const double *shares, double tolerance)
{
    g_autoptr(OrtPolytope) taken = polytope;
    g_autofree int *numbers = g_new0(int, polytope->n_vertices);
    g_autoptr(GArray) points = new_numbers();
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(int));
    int n = polytope->n;

    for (int v = 0; v < taken->n_vertices; v++) {
        const double *point = ort_polytope_vertex(taken, v);
        if (v % 2 == 0 || shares[v - 1] + shares[v] < 1 - tolerance) {
            g_array_append_vals(points, point, n);
        } else {
            double *other = &g_array_index(points, double, points->len - n);
            for (int k = 0; k < n; k++)
                other[k] = (other[k] + point[k]) / 2;
        }
        numbers[v] = (int)points->len / n - 1;
    }
    OrtPolytope *joined = ort_polytope_new(n, (const double *)points->data, (int)points->len / n);
    joined->ranks[2] = ort_lists_new();
    for (int f = 0; f < ort_lists_count(taken->ranks[2]); f++) {
        OrtList face = ort_lists_get(taken->ranks[2], f);
        for (int i = 0; i < face.count; i++)
            if (numbers[face.at[i]] != numbers[face.at[(i + 1) % face.count]])
                g_array_append_val(corners, numbers[face.at[i]]);
        ort_lists_take(joined->ranks[2], corners);
    }
    for (int rank = 3; rank < n; rank++)
        joined->ranks[rank] = g_steal_pointer(&taken->ranks[rank]);
    return joined;
}

typedef struct {
    GArray *planes;
    /* By the ends of the edges: the new vertex, and how far along its edge it is. */
    double *points;
    double *shares;
} Cuts;

static gboolean cut_vertex(const OrtShape *shape, int vertex, OrtList edges, double amount,
                           Cuts *cuts, GError **error)
{
    const OrtPolytope *polytope = shape->polytope;
    OrtVector normal = {0}, arm = {0};
    int n = shape->n;
    double fall = find_cut(polytope, vertex, edges, normal);
    double depth = amount / 2 * fall;

    if (fall / 2 < TOUCHING)
        return ort_fail(error, _("No plane cuts off vertex %d alone"), vertex);
    for (int e = 0; e < edges.count; e++) {
        int end =
            2 * edges.at[e] + (ort_lists_get(polytope->ranks[1], edges.at[e]).at[1] == vertex);
        find_edge_vector(polytope, edges.at[e], vertex, arm);
        cuts->shares[end] = depth / ort_dot(arm, normal, n);
        for (int k = 0; k < n; k++)
            cuts->points[(gsize)end * n + k] =
                ort_polytope_vertex(polytope, vertex)[k] - cuts->shares[end] * arm[k];
    }
    ort_shape_find_spoke(shape, vertex, arm);
    add_halfspace(cuts->planes, shape, normal, n, ort_dot(arm, normal, n) - depth);
    return TRUE;
}

/* Takes the lattice. */
static OrtShape *realise_truncation(const OrtShape *shape, OrtLattice *truncated, const Cuts *cuts,
                                    GError **error)
{
    OrtPolytope *apart = ort_lattice_realise(truncated, cuts->points);
    double tolerance = TOUCHING + 100 * shape->error / shape->radius;

    return realise(apart ? join_ends(apart, cuts->shares, tolerance) : NULL, error);
}

static OrtShape *make_truncation(const OrtShape *shape, double amount, GError **error)
{
    const OrtPolytope *polytope = shape->polytope;
    gsize n_ends = polytope->ranks[1]->items->len;
    g_autoptr(OrtLists) edges = ort_lists_invert(polytope->ranks[1], polytope->n_vertices);
    g_autoptr(GArray) planes = new_numbers();
    g_autofree double *points = g_new0(double, n_ends * shape->n);
    g_autofree double *shares = g_new0(double, n_ends);
    Cuts cuts = {planes, points, shares};

    for (int facet = 0; facet < shape->n_facets && shape->planes; facet++)
        add_halfspace(planes, shape, ort_shape_plane(shape, facet), shape->n,
                      ort_shape_plane(shape, facet)[shape->n]);
    for (int v = 0; v < polytope->n_vertices; v++)
        if (ort_lists_get(edges, v).count > 0 &&
            !cut_vertex(shape, v, ort_lists_get(edges, v), amount, &cuts, error))
            return NULL;

    g_autoptr(OrtLattice) lattice =
        ort_polytope_is_whole(polytope) ? ort_lattice_new(polytope) : NULL;
    OrtLattice *truncated = lattice ? ort_lattice_truncate(lattice) : NULL;
    if (truncated) {
        g_autoptr(OrtShape) made = realise_truncation(shape, truncated, &cuts, error);
        /* Cuts keep a shape convex. One that seems otherwise has new facets too small to fit planes
         * to, so it is given the planes that made them. */
        if (!made || !shape->planes || made->convexity != ORT_POLYTOPE_NOT_CONVEX)
            return g_steal_pointer(&made);
    }
    if (!shape->planes)
        ort_refuse(error, _("That would have more than %d elements"), ORT_POLYTOPE_MAX_ELEMENTS);
    return shape->planes ? shape_from_planes(shape->n, planes, error) : NULL;
}

static gboolean check_operation(const OrtShape *shape, OrtOperation operation, GError **error)
{
    gboolean raises = operation == ORT_PRISM || operation == ORT_PYRAMID;
    int count = 0;

    for (const OrtShape *base = shape->base; base; base = base->base)
        count++;
    if (shape->family == ORT_BALL || !ort_shape_has_section(shape))
        return ort_fail(error, _("That needs a closed polytope"));
    if (raises && shape->n == ORT_MAX_DIMENSIONS)
        return ort_fail(error, _("A shape has at most %d dimensions"), ORT_MAX_DIMENSIONS);
    if (!raises && !shape->polytope)
        return ort_fail(error, _("That needs a list of the vertices, and this shape has too many"));
    return count < ORT_MAX_OPERATIONS ||
           ort_fail(error, _("A shape is made by at most %d operations"), ORT_MAX_OPERATIONS);
}

double ort_shape_get_truncation(const OrtShape *shape)
{
    return shape->base && shape->operation == ORT_TRUNCATION ? shape->amount : 0;
}

OrtShape *ort_shape_operate(const OrtShape *shape, OrtOperation operation, double amount,
                            GError **error)
{
    if (operation == ORT_TRUNCATION && ort_shape_get_truncation(shape) > 0)
        shape = shape->base;
    if ((operation == ORT_TRUNCATION && amount == 0) ||
        (operation == ORT_DUAL && shape->family == ORT_BALL))
        return ort_shape_ref(shape);
    if (operation == ORT_DUAL && shape->base && shape->operation == ORT_DUAL)
        return ort_shape_ref(shape->base);
    if (!check_operation(shape, operation, error))
        return NULL;
    if (operation == ORT_PRISM && ort_shape_is_boxlike(shape))
        return ort_shape_resize(shape, shape->n + 1, error);
    if (operation == ORT_PRISM && shape->diagram) {
        g_autofree char *text = g_strconcat(shape->diagram->text, " x", NULL);
        return ort_shape_new_uniform(text, error);
    }
    OrtShape *made = operation == ORT_DUAL ? make_dual(shape, error)
                     : operation == ORT_TRUNCATION
                         ? make_truncation(shape, amount, error)
                         : make_prism_or_pyramid(shape, operation == ORT_PYRAMID, error);
    if (made) {
        made->base = ort_shape_ref(shape);
        made->operation = operation;
        made->amount = operation == ORT_TRUNCATION ? amount : 0;
    }
    return made;
}

static OrtShape *resize_made(const OrtShape *shape, int n, GError **error)
{
    if (shape->base->n < shape->n && n < shape->n)
        return ort_shape_resize(shape->base, n, error);
    g_autoptr(OrtShape) base = ort_shape_resize(shape->base, n - shape->n + shape->base->n, error);
    return base ? ort_shape_operate(base, shape->operation, shape->amount, error) : NULL;
}

OrtShape *ort_shape_resize(const OrtShape *shape, int n, GError **error)
{
    double sides[ORT_MAX_DIMENSIONS];

    if (n == shape->n)
        return ort_shape_ref(shape);
    if (shape->base)
        return resize_made(shape, n, error);
    if (shape->diagram) {
        g_autofree char *text = ort_diagram_resize(shape->diagram, n);
        return ort_shape_new_uniform(text, error);
    }
    if (shape->family == ORT_HALFSPACES || shape->family == ORT_POLYTOPE) {
        ort_refuse(error,
                   ngettext("Its coordinates are given in %d dimension, not in %d",
                            "Its coordinates are given in %d dimensions, not in %d", shape->n),
                   shape->n, n);
        return NULL;
    }
    for (int k = 0; k < n; k++)
        sides[k] = k < shape->n_numbers ? shape->numbers[k] : 1;
    return ort_shape_new(shape->family, n, sides, shape->family == ORT_BOX ? n : 0, error);
}
