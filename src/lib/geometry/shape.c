#include "lib/geometry/shape.h"

#include <math.h>

#include "base/arrays.h"
#include "base/error.h"
#include "base/text.h"
#include "lib/geometry/census.h"
#include "lib/geometry/elements.h"
#include "lib/geometry/facet-colours.h"
#include "lib/geometry/families.h"
#include "lib/geometry/linear.h"
#include "lib/geometry/polytope-faces.h"
#include "lib/geometry/region-extent.h"
#include "lib/geometry/region-vertices.h"
#include "lib/geometry/wythoff.h"

/* Past this, any solid has more elements than can be listed. */
#define MOST_LISTED_DIMENSIONS 16
/* No plane is farther from the origin than so many times the region's reach. */
#define FARTHEST_PLANE 1000

const char *const ort_family_names[] = {
    [ORT_CUBE] = "cube",         [ORT_BOX] = "box",           [ORT_SIMPLEX] = "simplex",
    [ORT_CROSS] = "cross",       [ORT_24_CELL] = "24-cell",   [ORT_120_CELL] = "120-cell",
    [ORT_600_CELL] = "600-cell", [ORT_DUOPRISM] = "duoprism", [ORT_HALFSPACES] = "halfspaces",
    [ORT_POLYTOPE] = "polytope", [ORT_COXETER] = "coxeter",   [ORT_BALL] = "ball",
    [ORT_N_FAMILIES] = NULL,
};

const char *ort_family_label(OrtFamily family)
{
    static const char *const labels[] = {
        [ORT_CUBE] = N_("Cube"),
        [ORT_BOX] = N_("Box"),
        [ORT_SIMPLEX] = N_("Simplex"),
        [ORT_CROSS] = N_("Cross-Polytope"),
        [ORT_24_CELL] = N_("24-Cell"),
        [ORT_120_CELL] = N_("120-Cell"),
        [ORT_600_CELL] = N_("600-Cell"),
        [ORT_DUOPRISM] = N_("Duoprism"),
        [ORT_HALFSPACES] = N_("Halfspaces"),
        [ORT_POLYTOPE] = N_("Polytope"),
        [ORT_COXETER] = N_("Uniform Polytope"),
        [ORT_BALL] = N_("Ball"),
    };
    return _(labels[family]);
}

int ort_family_dimensions(OrtFamily family)
{
    return family >= ORT_24_CELL && family <= ORT_DUOPRISM ? 4 : 0;
}

OrtShape *ort_shape_ref(const OrtShape *shape)
{
    return g_atomic_rc_box_acquire((gpointer)shape);
}

static void clear_shape(gpointer data)
{
    OrtShape *shape = data;

    g_free(shape->numbers);
    g_free(shape->planes);
    g_clear_pointer(&shape->polytope, ort_polytope_free);
    g_clear_pointer(&shape->holders, ort_lists_free);
    g_free(shape->owners);
    g_free(shape->colours);
    g_free(shape->given_colours);
    g_clear_pointer(&shape->chain, ort_chain_free);
    g_free(shape->diagram);
    g_clear_pointer(&shape->types, g_array_unref);
    g_clear_pointer(&shape->base, ort_shape_unref);
    g_clear_pointer(&shape->census, ort_census_free);
}

void ort_shape_unref(OrtShape *shape)
{
    g_atomic_rc_box_release_full(shape, clear_shape);
}

int ort_polytope_count_coloured(const OrtPolytope *polytope)
{
    int facets = ort_lists_count(polytope->ranks[polytope->n - 1]);
    return facets > 0 ? facets : ort_lists_count(polytope->ranks[2]);
}

/* Finds the radius, and makes the planes relative to the centre. */
static void finish(OrtShape *shape)
{
    const OrtPolytope *polytope = shape->polytope;
    int n = shape->n;

    for (int v = 0; polytope && v < polytope->n_vertices; v++)
        shape->radius = fmax(
            shape->radius, ort_vector_distance(ort_polytope_vertex(polytope, v), shape->centre, n));
    shape->radius = fmax(shape->radius, G_MINFLOAT);
    for (int i = 0; shape->planes && i < shape->n_facets; i++)
        shape->planes[(gsize)i * (n + 1) + n] -=
            ort_dot(ort_shape_plane(shape, i), shape->centre, n);
    ort_shape_colour_facets(shape);
}

static OrtLists *find_incidences(const OrtShape *shape)
{
    const OrtPolytope *polytope = shape->polytope;
    g_autofree int *on = g_new(int, polytope->n_vertices);
    OrtLists *lists = ort_lists_new();

    for (int facet = 0; facet < shape->n_facets; facet++) {
        const double *plane = ort_shape_plane(shape, facet);
        int count = 0;
        for (int v = 0; v < polytope->n_vertices; v++)
            if (ort_dot(plane, ort_polytope_vertex(polytope, v), shape->n) >
                plane[shape->n] * (1 - 1e-9))
                on[count++] = v;
        ort_lists_add(lists, on, count);
    }
    return lists;
}

static void build_family(OrtShape *shape)
{
    g_autoptr(GArray) vertices = g_array_new(FALSE, TRUE, sizeof(double));
    g_autoptr(GArray) planes = g_array_new(FALSE, TRUE, sizeof(double));
    int n = shape->n;

    ort_family_list(shape, vertices, planes);
    g_assert(n > 0);
    shape->n_facets = (int)planes->len / (n + 1);
    shape->planes = g_array_steal(planes, NULL);
    if (vertices->len == 0) {
        double corner[ORT_MAX_DIMENSIONS];
        ort_shape_get_vertex(shape, 0, corner);
        shape->radius = sqrt(ort_dot(corner, corner, n));
        return;
    }

    OrtPolytope *polytope = ort_polytope_new(n, (double *)vertices->data, (int)vertices->len / n);
    shape->polytope = polytope;
    polytope->facets = find_incidences(shape);
    polytope->around = ort_lists_invert(polytope->facets, polytope->n_vertices);
    if (n <= ORT_MAX_FACED && ort_polytope_find_ranks(polytope))
        return;
    polytope->ranks[1] = ort_lists_new();
    for (int a = 0; a < polytope->n_vertices; a++)
        for (int b = a + 1; b < polytope->n_vertices; b++)
            if (ort_family_joins(shape, a, b))
                ort_lists_add(polytope->ranks[1], (int[]){a, b}, 2);
}

/* Only a shape whose elements are listed needs a tight box. */
static OrtRegionState measure_region(const OrtRegion *region, OrtRegionBox *extent)
{
    return (region->n > MOST_LISTED_DIMENSIONS ? ort_region_enclose : ort_region_measure)(region,
                                                                                          extent);
}

static gboolean check_region(const OrtRegion *region, OrtRegionBox *extent, GError **error)
{
    OrtRegionState state = measure_region(region, extent);

    if (state == ORT_REGION_EMPTY)
        return ort_fail(error, _("The halfspaces have no point in common"));
    for (int k = 0; k < region->n; k++) {
        if (!isfinite(extent->low[k]) || !isfinite(extent->high[k]))
            return ort_fail(error,
                            isfinite(extent->high[k])
                                ? _("The halfspaces are not bounded: nothing limits axis %d below")
                                : _("The halfspaces are not bounded: nothing limits axis %d above"),
                            k + 1);
        if (fmax(extent->high[k], -extent->low[k]) > ORT_MAX_MAGNITUDE)
            return ort_fail(error, _("The halfspaces are not bounded within %s along axis %d"),
                            ort_number_exact(ORT_MAX_MAGNITUDE).text, k + 1);
    }
    return state == ORT_REGION_SOLID ||
           ort_fail(error,
                    ngettext("The halfspaces leave something flat, of fewer than %d dimension",
                             "The halfspaces leave something flat, of fewer than %d dimensions",
                             region->n),
                    region->n);
}

/* Rounded planes that should meet in a point only nearly do. A tolerance close to their error gives
 * elements that do not fit together, and then a wider one is tried. */
static OrtPolytope *find_polytope(const OrtRegion *region, const OrtRegionBox *extent)
{
    static const double tolerances[] = {1e-10, 1e-7, 1e-4, 1e-3};

    for (gsize i = 0; i < G_N_ELEMENTS(tolerances) && region->n <= MOST_LISTED_DIMENSIONS; i++) {
        g_autoptr(OrtLists) on = NULL;
        g_autoptr(GArray) vertices = ort_region_find_vertices(region, extent, tolerances[i], &on);
        if (!vertices)
            break;
        g_autoptr(OrtPolytope) polytope =
            ort_polytope_new(region->n, (double *)vertices->data, (int)vertices->len);
        ort_polytope_set_facets(polytope, on);
        if (ort_polytope_find_ranks(polytope) && ort_polytope_is_sound(polytope))
            return g_steal_pointer(&polytope);
        /* There it is the limit that was met, and each try takes long. */
        if (region->n > ORT_MAX_FACED)
            break;
    }
    return NULL;
}

/* A halfspace that is very far outside the others would set the scale of their tolerances. */
static void clamp_far_planes(OrtShape *shape)
{
    OrtRegionBox extent;
    double reach = 0;
    int n = shape->n;

    if (measure_region(&(OrtRegion){n, shape->n_facets, shape->planes}, &extent) ==
        ORT_REGION_EMPTY)
        return;
    for (int k = 0; k < n; k++)
        reach = hypot(reach, fmax(fabs(extent.low[k]), fabs(extent.high[k])));
    for (int i = 0; i < shape->n_facets && reach > 0; i++)
        shape->planes[(gsize)i * (n + 1) + n] =
            fmin(ort_shape_plane(shape, i)[n], FARTHEST_PLANE * reach);
}

static gboolean build_halfspaces(OrtShape *shape, GError **error)
{
    OrtRegionBox extent;
    int n = shape->n;

    shape->n_facets = shape->n_numbers / (n + 1);
    shape->planes = g_memdup2(shape->numbers, sizeof(double) * shape->n_numbers);
    for (int i = 0; i < shape->n_facets; i++) {
        double *plane = &shape->planes[(gsize)i * (n + 1)];
        double length = sqrt(ort_dot(plane, plane, n));
        if (length < 1e-100)
            return ort_fail(error,
                            ngettext("Halfspace %d has no direction: its first %d number is 0",
                                     "Halfspace %d has no direction: its first %d numbers are 0",
                                     n),
                            i, n);
        for (int k = 0; k <= n; k++)
            plane[k] /= length;
    }

    OrtRegion region = {n, shape->n_facets, shape->planes};
    clamp_far_planes(shape);
    if (!check_region(&region, &extent, error))
        return FALSE;
    shape->polytope = find_polytope(&region, &extent);
    for (int k = 0; k < n; k++) {
        shape->centre[k] = ort_number_tidy(extent.centre[k]);
        if (!shape->polytope)
            shape->radius = hypot(shape->radius, fmax(extent.high[k] - shape->centre[k],
                                                      shape->centre[k] - extent.low[k]));
    }
    return TRUE;
}

static gboolean check_numbers(const OrtShape *shape, GError **error)
{
    const double *numbers = shape->numbers;
    int count = shape->n_numbers;
    int n = shape->n;

    if (shape->family == ORT_HALFSPACES)
        return (count > 0 && count % (n + 1) == 0 && count / (n + 1) <= ORT_MAX_HALFSPACES) ||
               ort_fail(error,
                        ngettext("The shape needs 1 to %d halfspaces, of %d number each",
                                 "The shape needs 1 to %d halfspaces, of %d numbers each", n + 1),
                        ORT_MAX_HALFSPACES, n + 1);
    if (shape->family == ORT_BOX && count != n)
        return ort_fail(error,
                        ngettext("A box of %d dimensions has %d side, not %d",
                                 "A box of %d dimensions has %d sides, not %d", n),
                        n, n, count);
    if (shape->family == ORT_DUOPRISM && count != 2)
        return ort_fail(error, _("A duoprism takes two numbers of sides, such as 3,5"));
    for (int i = 0; i < count; i++) {
        if (shape->family == ORT_BOX && (numbers[i] < ORT_MIN_SIZE || numbers[i] > ORT_MAX_SIZE))
            return ort_fail(error, _("A side of %s is not from %s to %s"),
                            ort_number_exact(numbers[i]).text, ort_number_exact(ORT_MIN_SIZE).text,
                            ort_number_exact(ORT_MAX_SIZE).text);
        if (shape->family == ORT_DUOPRISM && (numbers[i] != floor(numbers[i]) || numbers[i] < 3 ||
                                              numbers[i] > ORT_MAX_DUOPRISM_SIDES))
            return ort_fail(error, _("A duoprism’s polygons have 3 to %d sides, not %s"),
                            ORT_MAX_DUOPRISM_SIDES, ort_number_exact(numbers[i]).text);
    }
    return TRUE;
}

static OrtShape *build(OrtFamily family, int n, const double *numbers, int count, GError **error)
{
    g_autoptr(OrtShape) shape = g_atomic_rc_box_new0(OrtShape);

    *shape = (OrtShape){family, n, g_memdup2(numbers, sizeof(double) * count), count};
    if (!check_numbers(shape, error) ||
        (family == ORT_HALFSPACES && !build_halfspaces(shape, error)))
        return NULL;
    if (family == ORT_BALL)
        shape->radius = shape->n_facets = 1;
    else if (family != ORT_HALFSPACES)
        build_family(shape);
    finish(shape);
    return g_steal_pointer(&shape);
}

static OrtShape *build_usual_box(int n, GError **error)
{
    double sides[ORT_MAX_DIMENSIONS] = {1.5, 0.75};

    for (int k = 2; k < n; k++)
        sides[k] = 1;
    return build(ORT_BOX, n, sides, n, error);
}

OrtShape *ort_shape_new(OrtFamily family, int n, const double *numbers, int count, GError **error)
{
    /* The shapes that take no numbers are made once. */
    static OrtShape *made[ORT_N_FAMILIES][ORT_MAX_DIMENSIONS + 1];

    if (ort_family_dimensions(family) && n != ort_family_dimensions(family)) {
        ort_refuse(error, _("The shape “%s” exists only in 4 dimensions, not in %d"),
                   ort_family_names[family], n);
        return NULL;
    }
    if (family == ORT_CROSS && n > ORT_MAX_CROSS) {
        ort_refuse(error,
                   _("A cross-polytope has 2^N facets, so its limit is %d dimensions, not %d"),
                   ORT_MAX_CROSS, n);
        return NULL;
    }
    if (family == ORT_DUOPRISM && count == 0)
        return build(family, n, (double[]){3, 5}, 2, error);
    if (family == ORT_BOX && count == 0)
        return build_usual_box(n, error);
    if (count > 0 || family == ORT_HALFSPACES)
        return build(family, n, numbers, count, error);
    if (g_once_init_enter(&made[family][n]))
        g_once_init_leave(&made[family][n], build(family, n, NULL, 0, NULL));
    return ort_shape_ref(made[family][n]);
}

/* A convex shape's centre must be inside it, whatever stray vertices its file lists. */
static void find_centre(OrtShape *shape)
{
    const OrtPolytope *polytope = shape->polytope;
    g_autofree int *used = g_new(int, polytope->n_vertices);
    OrtList vertices = {used};

    for (int v = 0; v < polytope->n_vertices; v++)
        if (!shape->planes || ort_lists_get(polytope->around, v).count > 0)
            used[vertices.count++] = v;
    ort_polytope_centre(polytope, vertices, shape->centre);
    for (int k = 0; k < shape->n; k++)
        shape->centre[k] = ort_number_tidy(shape->centre[k]);
}

/* Two ringed nodes with a mark of even denominator make a face that goes round twice on itself. */
static gboolean is_multiple_cover(const OrtDiagram *diagram)
{
    for (int a = 0; a < diagram->n; a++)
        ORT_FOR_EACH_NODE (b, diagram->ringed & diagram->neighbours[a])
            if (diagram->ringed & ort_node(a) && diagram->marks[a][b].q % 2 == 0)
                return TRUE;
    return FALSE;
}

/* Finds its planes if it is convex, and otherwise its chain if it is closed. */
static void find_planes_or_chain(OrtShape *shape)
{
    shape->planes = g_new(double, (gsize)shape->n_facets *(shape->n + 1));
    shape->convexity = ort_polytope_find_planes(shape->polytope, shape->planes, &shape->error);
    if (shape->convexity == ORT_POLYTOPE_CONVEX && shape->diagram &&
        is_multiple_cover(shape->diagram))
        shape->convexity = ORT_POLYTOPE_NOT_CONVEX;
    if (shape->convexity == ORT_POLYTOPE_CONVEX)
        return;
    g_clear_pointer(&shape->planes, g_free);
    shape->error = 0;
    if (shape->convexity == ORT_POLYTOPE_LACKS_FACETS || shape->convexity == ORT_POLYTOPE_FLAT)
        return;
    shape->chain = ort_chain_new(shape->polytope);
    if (shape->chain)
        shape->crosses_itself = ort_chain_crosses_itself(shape->chain, shape->polytope);
    else
        shape->convexity = ORT_POLYTOPE_OPEN;
}

/* By symmetry, a facet's centre is its nearest point to the origin. */
static void find_uniform_planes(OrtShape *shape)
{
    shape->planes = g_new(double, (gsize)shape->n_facets *(shape->n + 1));
    for (int facet = 0; facet < shape->n_facets; facet++) {
        double *plane = &shape->planes[(gsize)facet * (shape->n + 1)];
        ort_polytope_centre(shape->polytope, ort_lists_get(shape->polytope->facets, facet), plane);
        plane[shape->n] = ort_vector_normalise(plane, shape->n);
    }
}

OrtShape *ort_shape_new_uniform(const char *text, GError **error)
{
    g_autofree OrtDiagram *diagram = ort_diagram_parse(text, error);
    GArray *types = diagram ? ort_wythoff_plan(diagram, error) : NULL;

    if (!types)
        return NULL;
    OrtShape *shape = g_atomic_rc_box_new0(OrtShape);
    *shape = (OrtShape){ORT_COXETER, diagram->n, .polytope = ort_wythoff_build(diagram, types),
                        .types = types};
    shape->diagram = g_steal_pointer(&diagram);
    shape->n_facets = ort_lists_count(shape->polytope->facets);
    if (ort_diagram_has_stars(shape->diagram))
        find_planes_or_chain(shape);
    else
        find_uniform_planes(shape);
    finish(shape);
    return shape;
}

OrtShape *ort_shape_new_imported(OrtPolytope *polytope, OrtColour *colours, GError **error)
{
    int n = polytope->n;

    if (!ort_polytope_link(polytope)) {
        ort_refuse(error, _("Its cells hold more than 30 million corners between them"));
        ort_polytope_free(polytope);
        g_free(colours);
        return NULL;
    }
    OrtShape *shape = g_atomic_rc_box_new0(OrtShape);
    *shape = (OrtShape){ORT_POLYTOPE, n, .n_facets = ort_lists_count(polytope->facets),
                        .polytope = polytope, .given_colours = colours};
    find_planes_or_chain(shape);
    find_centre(shape);
    finish(shape);
    return shape;
}

gboolean ort_shape_equal(const OrtShape *a, const OrtShape *b)
{
    if (a->base || b->base)
        return a->base && b->base && a->operation == b->operation && a->amount == b->amount &&
               ort_shape_equal(a->base, b->base);
    if (a->diagram && b->diagram)
        return g_str_equal(a->diagram->text, b->diagram->text);
    return a == b || (a->family == b->family && a->family != ORT_POLYTOPE && a->n == b->n &&
                      a->n_numbers == b->n_numbers &&
                      ort_numbers_equal(a->numbers, b->numbers, a->n_numbers));
}
