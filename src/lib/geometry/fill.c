/* Trapezoidal decomposition. A line sweeps upward, and stops at each corner and crossing. Between
 * two stops the sides keep their order, so the rule picks pairs of them; a trapezoid grows for as
 * long as its pair is picked. */
#include "lib/geometry/fill.h"

#include <math.h>
#include <stdlib.h>

#include "lib/geometry/linear.h"

/* Of more, the line stops at an even sample; what that misses is too fine to see. */
#define MOST_CROSSINGS 2000

typedef struct Side {
    /* Where the sweep line meets it, by which the sides are sorted. */
    double now;
    double bottom;
    double top;
    /* x = base + slope × y */
    double base;
    double slope;
    int winding;
    /* Of the trapezoid that it is the left side of: its right side, or NULL; and where it began. */
    const struct Side *partner;
    double since;
    /* Its right side between the present two stops. */
    const struct Side *picked;
} Side;

typedef struct {
    OrtMesh *mesh;
    OrtVertex style;
    vec3s origin;
    vec3s across;
    vec3s up;
} Canvas;

static double x_at(const Side *side, double y)
{
    return side->base + side->slope * y;
}

static guint32 add_corner(Canvas *canvas, const Side *side, double y)
{
    canvas->style.position =
        ort_along(ort_along(canvas->origin, canvas->across, x_at(side, y)), canvas->up, y);
    return ort_mesh_add_vertex(canvas->mesh, canvas->style);
}

static void end_trapezoid(Canvas *canvas, const Side *left, double y, double least)
{
    const Side *right = left->partner;
    guint32 first = add_corner(canvas, left, left->since);

    add_corner(canvas, right, left->since);
    add_corner(canvas, right, y);
    add_corner(canvas, left, y);
    if (x_at(right, left->since) - x_at(left, left->since) > least)
        ort_mesh_add_triangle(canvas->mesh, first, first + 1, first + 2);
    if (x_at(right, y) - x_at(left, y) > least)
        ort_mesh_add_triangle(canvas->mesh, first, first + 2, first + 3);
}

static Side flatten(const Canvas *canvas, OrtEdge edge)
{
    vec3s from = glms_vec3_sub(edge.from, canvas->origin),
          to = glms_vec3_sub(edge.to, canvas->origin);
    double y0 = glms_vec3_dot(from, canvas->up), y1 = glms_vec3_dot(to, canvas->up);
    double x0 = glms_vec3_dot(from, canvas->across), x1 = glms_vec3_dot(to, canvas->across);
    double slope = y0 == y1 ? 0 : (x1 - x0) / (y1 - y0);

    return (Side){.bottom = fmin(y0, y1),
                  .top = fmax(y0, y1),
                  .base = x0 - slope * y0,
                  .slope = slope,
                  .winding = y1 > y0 ? 1 : -1};
}

static GArray *list_stops(const Side *sides, int count)
{
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(double));
    GArray *stops = g_array_new(FALSE, FALSE, sizeof(double));

    for (const Side *a = sides; a < sides + count; a++) {
        g_array_append_vals(stops, (double[]){a->bottom, a->top}, 2);
        for (const Side *b = sides; b < a; b++) {
            double y =
                a->slope == b->slope ? INFINITY : (b->base - a->base) / (a->slope - b->slope);
            if (y > MAX(a->bottom, b->bottom) && y < MIN(a->top, b->top))
                g_array_append_val(crossings, y);
        }
    }
    g_array_sort(crossings, ort_compare_doubles);
    for (guint i = 0; i < crossings->len; i += 1 + crossings->len / MOST_CROSSINGS)
        g_array_append_val(stops, g_array_index(crossings, double, i));
    g_array_sort(stops, ort_compare_doubles);
    return stops;
}

static int compare_sides(gconstpointer a, gconstpointer b)
{
    return ort_compare_doubles(&(*(Side *const *)a)->now, &(*(Side *const *)b)->now);
}

static void pick_pairs(Side *sides, int count, double y, OrtFillRule rule, Side **met)
{
    int n_met = 0, winding = 0;
    Side *left = NULL;

    for (Side *side = sides; side < sides + count; side++) {
        side->picked = NULL;
        side->now = x_at(side, y);
        if (y > side->bottom && y < side->top)
            met[n_met++] = side;
    }
    qsort(met, n_met, sizeof(Side *), compare_sides);
    for (int i = 0; i < n_met; i++) {
        winding += met[i]->winding;
        gboolean inside = rule == ORT_FILL_EVEN_ODD ? winding % 2 != 0 : winding != 0;
        if (left && !inside)
            left->picked = met[i];
        left = !inside ? NULL : left ? left : met[i];
    }
}

void ort_mesh_fill(OrtMesh *mesh, const OrtEdge *edges, int count, OrtFillRule rule,
                   OrtVertex style)
{
    /* No side of a regular figure is level in these axes. */
    vec3s skew =
        fabsf(style.normal.x) < 0.6F ? ort_vec3(1, 0.137, 0.071) : ort_vec3(0.137, 1, 0.071);
    Canvas canvas = {mesh, style, edges[0].from,
                     ort_vec3_unit(glms_vec3_cross(style.normal, skew))};
    g_autofree Side *sides = g_new(Side, count);
    g_autofree Side **met = g_new(Side *, count);

    canvas.up = glms_vec3_cross(style.normal, canvas.across);
    for (int i = 0; i < count; i++)
        sides[i] = flatten(&canvas, edges[i]);
    g_autoptr(GArray) stops = list_stops(sides, count);
    const double *ys = (const double *)stops->data;
    double least = 1e-6 * (ys[stops->len - 1] - ys[0]);
    for (guint stop = 0; stop < stops->len; stop++) {
        double next = stop + 1 < stops->len ? ys[stop + 1] : ys[stop] + 4 * least + 1;
        if (next - ys[stop] <= least)
            continue;
        pick_pairs(sides, count, (ys[stop] + next) / 2, rule, met);
        for (Side *side = sides; side < sides + count; side++) {
            if (side->partner == side->picked)
                continue;
            if (side->partner)
                end_trapezoid(&canvas, side, fmin(ys[stop], fmin(side->top, side->partner->top)),
                              least);
            side->partner = side->picked;
            side->since = ys[stop];
        }
    }
}
