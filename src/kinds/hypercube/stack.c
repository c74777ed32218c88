/* Parallel sections of an object, and the depths at which they begin, end and change. */
#include "kinds/hypercube/stack.h"

#include <math.h>

#include "base/text.h"
#include "kinds/hypercube/cut.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/session.h"
#include "lib/geometry/chain-section.h"
#include "lib/geometry/linear.h"
#include "lib/geometry/region-extent.h"
#include "lib/geometry/region-vertices.h"

#define PLOT_STEPS 120
/* Rounded planes that should meet in a point miss it by up to so many times their own error. */
#define ERROR_GROWTH 8
/* A vertex this near the slice, as a fraction of the radius, is in it. */
#define SLICE_TOLERANCE 1e-11
/* The plot runs on past the objects by this part of their span. */
#define PLOT_MARGIN 0.1

/* The rows of `own`, which are directions in the shape's own coordinates, after the visible axes.
 */
enum {
    TO_SLICE = 3,
    ALONG,
    N_DIRECTIONS
};

static void restrict_facets(OrtStack *stack, const OrtObject *object,
                            const double (*own)[ORT_MAX_DIMENSIONS])
{
    const OrtShape *shape = object->shape;
    int n = shape->n;

    for (int facet = 0; facet < stack->count; facet++) {
        const double *plane = ort_shape_plane(shape, facet);
        /* A box's normal has one entry. */
        int first = ort_shape_is_boxlike(shape) ? facet % n : 0;
        int end = ort_shape_is_boxlike(shape) ? first + 1 : n;
        double parts[N_DIRECTIONS] = {0};

        for (int k = first; k < end; k++)
#pragma GCC unroll 5
            for (int i = 0; i < N_DIRECTIONS; i++)
                parts[i] += plane[k] * own[i][k];
        stack->halfspaces[facet] = (OrtHalfspace){{parts[0], parts[1], parts[2]},
                                                  object->size * plane[n] - parts[TO_SLICE]};
        stack->slopes[facet] = parts[ALONG];
    }
}

static double *see_vertices(OrtHypercube hypercube, const OrtObject *object)
{
    const OrtShape *shape = object->shape;
    int n = shape->n;
    double *points = g_new(double, (gsize)n * shape->polytope->n_vertices);
    g_autofree OrtVector *axes = g_new0(OrtVector, n);

    for (int k = 0; k < n; k++)
        axes[k][k] = object->size;
    ort_object_turn_back(hypercube, object, axes, n);
    for (int k = 0; k < n; k++) {
        double middle = ort_dot(axes[k], shape->centre, n);
        for (int v = 0; v < shape->polytope->n_vertices; v++)
            points[(gsize)v * n + k] =
                ort_dot(axes[k], ort_polytope_vertex(shape->polytope, v), n) - middle;
    }
    return points;
}

OrtStack *ort_stack_new(OrtHypercube hypercube, const OrtObject *object, int axis)
{
    const OrtShape *shape = object->shape;
    double own[N_DIRECTIONS][ORT_MAX_DIMENSIONS] = {{1}, {0, 1}, {0, 0, axis != ORT_FLAT_AXIS}};
    OrtStack *stack = g_new0(OrtStack, 1);

    stack->shape = shape;
    stack->axis = axis;
    stack->count = shape->planes ? shape->n_facets : 0;
    stack->halfspaces = g_new(OrtHalfspace, stack->count + 2);
    stack->slopes = g_new0(double, stack->count + 2);
    stack->shifted = axis < 0 ? NULL : g_new(OrtHalfspace, stack->count + 2);
    stack->radius = object->size * shape->radius;
    stack->error = object->size * shape->error;
    ort_object_see(hypercube, object, shape->centre, stack->centre);
    stack->points = shape->chain ? see_vertices(hypercube, object) : NULL;
    stack->thickness = axis == ORT_FLAT_AXIS ? stack->radius / 16 : 0;
    for (int k = 3; k < hypercube.model->n; k++)
        stack->depths[k] = own[TO_SLICE][k] =
            k == axis ? 0 : ort_hypercube_depth(hypercube, k) - stack->centre[k];
    if (axis >= 0) {
        own[ALONG][axis] = 1;
        stack->base = stack->centre[axis];
    }
    ort_object_turn_back(hypercube, object, own, N_DIRECTIONS);
    restrict_facets(stack, object, own);
    if (axis == ORT_FLAT_AXIS && stack->count > 0) {
        stack->halfspaces[stack->count++] = (OrtHalfspace){{0, 0, 1}, stack->thickness / 2};
        stack->halfspaces[stack->count++] = (OrtHalfspace){{0, 0, -1}, stack->thickness / 2};
    }
    return stack;
}

void ort_stack_free(OrtStack *stack)
{
    g_free(stack->halfspaces);
    g_free(stack->slopes);
    g_free(stack->shifted);
    g_free(stack->points);
    ort_section_clear(&stack->section);
    g_free(stack);
}

OrtCutter *ort_thread_cutter(void)
{
    static GPrivate cutter = G_PRIVATE_INIT((GDestroyNotify)ort_cutter_free);

    if (!g_private_get(&cutter))
        g_private_set(&cutter, ort_cutter_new());
    return g_private_get(&cutter);
}

/* The square of the radius that the depths leave of a ball. */
static double find_radius_squared(const OrtStack *stack)
{
    return stack->radius * stack->radius - ort_dot(stack->depths, stack->depths, stack->shape->n);
}

static OrtSection cut_ball(const OrtStack *stack)
{
    double rest = find_radius_squared(stack);

    if (rest < -SLICE_TOLERANCE * stack->radius * stack->radius)
        return (OrtSection){-1};
    if (rest <= SLICE_TOLERANCE * stack->radius * stack->radius)
        return (OrtSection){0, 1, .vertices = g_malloc0(sizeof(double[3]))};
    return (OrtSection){
        3, .volume = G_PI * rest * (stack->thickness > 0 ? stack->thickness : 4 * sqrt(rest) / 3),
        .form = ORT_SECTION_ROUND, .radius = sqrt(rest)};
}

static const OrtSection *cut_without_planes(OrtStack *stack, double depth)
{
    const OrtChain *chain = stack->shape->chain;
    double tolerance = SLICE_TOLERANCE * stack->radius;

    ort_section_clear(&stack->section);
    if (stack->axis >= 0)
        stack->depths[stack->axis] = depth - stack->base;
    if (!chain)
        stack->section = stack->shape->family == ORT_BALL ? cut_ball(stack) : (OrtSection){-1};
    else if (stack->thickness > 0)
        stack->section =
            ort_chain_find_prism(chain, stack->points, stack->depths, tolerance, stack->thickness);
    else
        stack->section = ort_chain_find_section(chain, stack->points, stack->depths, tolerance);
    if (stack->axis >= 0)
        stack->depths[stack->axis] = 0;
    return &stack->section;
}

const OrtSection *ort_stack_cut(OrtStack *stack, double depth)
{
    OrtCutter *cutter = ort_thread_cutter();

    if (stack->count == 0)
        return cut_without_planes(stack, depth);
    for (int i = 0; stack->shifted && i < stack->count; i++) {
        stack->shifted[i] = stack->halfspaces[i];
        stack->shifted[i].offset -= stack->slopes[i] * (depth - stack->base);
    }
    ort_cutter_allow(cutter, ERROR_GROWTH * stack->error);
    return ort_cutter_cut(cutter, stack->shifted ? stack->shifted : stack->halfspaces, stack->count,
                          stack->radius);
}

/* All the stack's sections are one solid of four dimensions, the last being depth from its base.
 * Returns that solid's planes and measures it, or returns NULL if it is empty. */
static GArray *measure_stack(const OrtStack *stack, OrtRegionBox *extent, OrtRegionState *state)
{
    g_autoptr(GArray) planes = g_array_new(FALSE, FALSE, sizeof(double[5]));

    if (stack->count == 0)
        return NULL;
    for (int i = 0; i < stack->count; i++) {
        const OrtHalfspace *half = &stack->halfspaces[i];
        double plane[] = {half->normal[0], half->normal[1], half->normal[2], stack->slopes[i],
                          half->offset};
        double length = sqrt(ort_dot(plane, plane, 4));
        if (plane[4] < -(length + 1e-11) * 1.001 * stack->radius)
            return NULL;
        if (length < 1e-9)
            continue;
        for (int k = 0; k < 5; k++)
            plane[k] /= length;
        /* A plane that is almost parallel to all four is very far away, and would set the scale. */
        plane[4] = fmin(plane[4], 2 * stack->radius);
        g_array_append_vals(planes, plane, 1);
    }
    *state = ort_region_measure(&(OrtRegion){4, (int)planes->len, (double *)planes->data}, extent);
    return *state == ORT_REGION_SOLID || *state == ORT_REGION_FLAT ? g_steal_pointer(&planes)
                                                                   : NULL;
}

static void widen(OrtSpan *span, double low, double high)
{
    *span = (OrtSpan){fmin(span->low, low), fmax(span->high, high)};
}

/* For one without planes. Above four dimensions, a chain's sections may end sooner. */
static void widen_without_planes(OrtSpan *span, const OrtStack *stack)
{
    double reach = stack->shape->family == ORT_BALL ? sqrt(fmax(find_radius_squared(stack), 0)) : 0;

    if (reach > 0)
        widen(span, stack->base - reach, stack->base + reach);
    for (int v = 0; stack->points && v < stack->shape->polytope->n_vertices; v++) {
        double depth = stack->base + stack->points[(gsize)v * stack->shape->n + stack->axis];
        widen(span, depth, depth);
    }
}

OrtSpan ort_hypercube_find_span(OrtHypercube hypercube, int axis)
{
    OrtSpan span = {INFINITY, -INFINITY};
    OrtSpan loosely = span;

    for (int i = 0; i < ort_hypercube_count(hypercube); i++) {
        g_autoptr(OrtStack) stack =
            ort_stack_new(hypercube, ort_hypercube_object(hypercube, i), axis);
        OrtRegionState state;
        OrtRegionBox extent;
        g_autoptr(GArray) planes = measure_stack(stack, &extent, &state);

        widen(&loosely, stack->base - stack->radius, stack->base + stack->radius);
        widen_without_planes(&span, stack);
        if (planes)
            widen(&span, stack->base + extent.low[3], stack->base + extent.high[3]);
    }
    if (span.high - span.low < 1e-6 * (loosely.high - loosely.low))
        span = loosely;
    return (OrtSpan){span.low, fmax(span.high, span.low + 1e-9 * fmax(fabs(span.low), 1))};
}

/* The depths of the vertices of the four-dimensional solid, from the stack's base. FALSE if only
 * its ends are known. */
static gboolean add_vertex_depths(OrtHypercube hypercube, const OrtStack *stack, GArray *depths)
{
    const OrtObject *object = ort_hypercube_selected(hypercube);
    const OrtPolytope *polytope = object->shape->polytope;
    OrtRegionState state;
    OrtRegionBox extent;

    if (stack->axis == ORT_FLAT_AXIS) {
        for (int v = 0; v < ort_object_cut(hypercube, object)->section.n_vertices; v++)
            g_array_append_val(
                depths, ort_object_cut(hypercube, object)->section.vertices[v][ORT_FLAT_AXIS]);
        return TRUE;
    }
    if (hypercube.model->n == 4 && polytope) {
        double along[ORT_MAX_DIMENSIONS] = {[3] = object->size};
        ort_object_turn_back(hypercube, object, &along, 1);
        for (int v = 0; v < polytope->n_vertices; v++)
            if (ort_lists_get(polytope->around, v).count > 0)
                g_array_append_val(depths,
                                   (double){ort_dot(along, ort_polytope_vertex(polytope, v), 4) -
                                            ort_dot(along, object->shape->centre, 4)});
        return TRUE;
    }

    g_autoptr(GArray) planes = measure_stack(stack, &extent, &state);
    if (!planes) {
        OrtSpan span = {INFINITY, -INFINITY};
        widen_without_planes(&span, stack);
        g_array_append_vals(depths, (double[]){span.low - stack->base, span.high - stack->base},
                            span.low < span.high ? 2 : 0);
        return !stack->points;
    }
    g_autoptr(OrtLists) on = NULL;
    g_autoptr(GArray) vertices =
        state == ORT_REGION_SOLID
            ? ort_region_find_vertices(&(OrtRegion){4, (int)planes->len, (double *)planes->data},
                                       &extent, 1e-10, &on)
            : NULL;
    for (guint v = 0; vertices && v < vertices->len; v++)
        g_array_append_val(depths, g_array_index(vertices, double, 4 * (gsize)v + 3));
    if (!vertices)
        g_array_append_vals(depths, (double[]){extent.low[3], extent.high[3]}, 2);
    return vertices || state != ORT_REGION_SOLID;
}

gboolean ort_hypercube_find_marks(OrtHypercube hypercube, int axis, GArray *marks)
{
    g_autoptr(OrtStack) stack = ort_stack_new(hypercube, ort_hypercube_selected(hypercube), axis);
    g_autoptr(GArray) depths = g_array_new(FALSE, FALSE, sizeof(double));
    double last = -INFINITY;

    gboolean all =
        !ort_shape_has_section(stack->shape) || add_vertex_depths(hypercube, stack, depths);
    g_array_sort(depths, ort_compare_doubles);
    for (guint i = 0; i < depths->len; i++) {
        double depth = g_array_index(depths, double, i);
        if (depth - last > 1e-10 * stack->radius + ERROR_GROWTH * stack->error)
            g_array_append_val(marks, (double){ort_number_tidy(stack->base + depth)});
        last = depth;
    }
    return all;
}

OrtCurve *ort_hypercube_plot(OrtHypercube hypercube, int axis)
{
    g_autoptr(OrtStack) stack = ort_stack_new(hypercube, ort_hypercube_selected(hypercube), axis);
    OrtSpan span = ort_hypercube_find_span(hypercube, axis);
    double margin = PLOT_MARGIN * (span.high - span.low);
    OrtCurve *curve = ort_curve_new(span.low - margin, span.high + margin);

    for (int i = 0; i <= PLOT_STEPS; i++) {
        double volume =
            ort_stack_cut(stack, curve->low + (curve->high - curve->low) * i / PLOT_STEPS)->volume;
        g_array_append_val(curve->heights,
                           (double){volume / (stack->thickness > 0 ? stack->thickness : 1)});
    }
    ort_hypercube_find_marks(hypercube, axis, curve->marks);
    return curve;
}
