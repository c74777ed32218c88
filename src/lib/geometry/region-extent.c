#include "lib/geometry/region-extent.h"

#include <math.h>
#include <string.h>

/* Slopes below this are rounding errors. */
#define LEVEL 1e-10
/* As fractions of the region's scale: how far a step may overshoot a plane, and the radius of the
 * smallest ball that counts as an inside. */
#define OVERSHOOT 1e-13
#define THINNEST 1e-10
/* A box from so many planes for each axis will do, if its side is within so many times N balls. */
#define SAMPLED_PLANES 4
#define LOOSEST 4

typedef struct {
    int n;
    int n_slacks;
    /* The slacks' rows and then the coordinates', each N slopes and a value. */
    double *rows;
    gboolean is_slack[ORT_MAX_DIMENSIONS + 1];
    double overshoot;
} Tableau;

static double *row_of(const Tableau *tableau, int index)
{
    return &tableau->rows[(gsize)index * (tableau->n + 1)];
}

/* With `n` one more than the region's, the last coordinate is a margin kept from every plane. */
static Tableau start_tableau(const OrtRegion *region, int n, const double *point, double scale)
{
    Tableau tableau = {n, region->count, g_new0(double, (gsize)(region->count + n) * (n + 1)),
                       .overshoot = OVERSHOOT * scale};

    for (int i = 0; i < region->count; i++) {
        const double *plane = ort_region_plane(region, i);
        double *row = row_of(&tableau, i);
        for (int k = 0; k < n; k++)
            row[k] = k < region->n ? -plane[k] : -1;
        row[n] = plane[region->n] + ort_dot(row, point, n);
    }
    for (int k = 0; k < n; k++) {
        row_of(&tableau, region->count + k)[k] = 1;
        row_of(&tableau, region->count + k)[n] = point[k];
    }
    return tableau;
}

/* Harris's ratio test. Of the slacks that run out first, give or take the overshoot, the steepest:
 * that keeps the pivots large where many planes meet. -1 if none ever does. */
static int ratio_test(const Tableau *tableau, int column, double sign)
{
    double reach = INFINITY;
    double steepest = 0;
    int blocker = -1;

    for (int i = 0; i < tableau->n_slacks; i++) {
        double fall = -sign * row_of(tableau, i)[column];
        if (fall > LEVEL)
            reach =
                MIN(reach, (MAX(row_of(tableau, i)[tableau->n], 0) + tableau->overshoot) / fall);
    }
    for (int i = 0; i < tableau->n_slacks; i++) {
        double fall = -sign * row_of(tableau, i)[column];
        if (fall > MAX(steepest, LEVEL) && row_of(tableau, i)[tableau->n] <= reach * fall) {
            steepest = fall;
            blocker = i;
        }
    }
    return blocker;
}

static void pivot(Tableau *tableau, int blocker, int column)
{
    double leaving[ORT_MAX_DIMENSIONS + 2];
    int n = tableau->n;

    /* A step that is never quite zero cannot go round in circles. */
    row_of(tableau, blocker)[n] = MAX(row_of(tableau, blocker)[n], tableau->overshoot / 100);
    memcpy(leaving, row_of(tableau, blocker), sizeof(double) * (n + 1));
    for (int i = 0; i < tableau->n_slacks + n; i++) {
        double *row = row_of(tableau, i);
        double factor = row[column] / leaving[column];
        for (int k = 0; k <= n && factor != 0; k++)
            row[k] -= factor * leaving[k];
        row[column] = factor;
    }
    tableau->is_slack[column] = TRUE;
}

/* Moves as far as it can along an axis, forward or back, and returns the coordinate reached. */
static double optimise_axis(Tableau *tableau, int axis, double sign)
{
    const double *goal = row_of(tableau, tableau->n_slacks + axis);

    for (int steps = 100 * (tableau->n + tableau->n_slacks); steps > 0; steps--) {
        double best = LEVEL;
        int column = -1;
        for (int k = 0; k < tableau->n; k++) {
            double gain = tableau->is_slack[k] ? sign * goal[k] : fabs(goal[k]);
            column = gain > best ? k : column;
            best = MAX(best, gain);
        }
        if (column < 0)
            break;
        int blocker = ratio_test(tableau, column, sign * goal[column] > 0 ? 1 : -1);
        if (blocker < 0)
            return sign * INFINITY;
        pivot(tableau, blocker, column);
    }
    return goal[tableau->n];
}

/* Finds the Chebyshev centre, that of a largest ball inside, and returns its radius as a fraction
 * of the scale. */
static double find_centre(const OrtRegion *region, double *centre, double *scale)
{
    double point[ORT_MAX_DIMENSIONS + 1] = {0};
    int n = region->n;

    *scale = G_MINFLOAT;
    for (int i = 0; i < region->count; i++) {
        point[n] = MIN(point[n], ort_region_plane(region, i)[n]);
        *scale = MAX(*scale, fabs(ort_region_plane(region, i)[n]));
    }
    Tableau tableau = start_tableau(region, n + 1, point, *scale);
    double margin = optimise_axis(&tableau, n, 1);
    for (int k = 0; k < n; k++)
        centre[k] = row_of(&tableau, region->count + k)[n + 1];
    g_free(tableau.rows);
    return margin / *scale;
}

/* Returns its longest side. */
static double find_box(const OrtRegion *region, double scale, OrtRegionBox *extent)
{
    Tableau tableau = start_tableau(region, region->n, extent->centre, scale);
    double longest = 0;

    for (int k = 0; k < region->n; k++) {
        extent->low[k] = optimise_axis(&tableau, k, -1);
        extent->high[k] = optimise_axis(&tableau, k, 1);
        longest = isfinite(extent->high[k] - extent->low[k])
                      ? MAX(longest, extent->high[k] - extent->low[k])
                      : INFINITY;
    }
    g_free(tableau.rows);
    return longest;
}

/* The same for every so many of the planes. */
static double find_looser_box(const OrtRegion *region, int count, double scale,
                              OrtRegionBox *extent)
{
    gsize size = sizeof(double) * (region->n + 1);
    g_autofree char *planes = g_malloc(count * size);

    for (int i = 0; i < count; i++)
        memcpy(planes + i * size,
               ort_region_plane(region, (int)((gint64)i * region->count / count)), size);
    return find_box(&(OrtRegion){region->n, count, (gconstpointer)planes}, scale, extent);
}

static OrtRegionState measure(const OrtRegion *region, gboolean loosely, OrtRegionBox *extent)
{
    double scale;
    double margin = find_centre(region, extent->centre, &scale);
    int sample = SAMPLED_PLANES * region->n;

    if (margin < -THINNEST)
        return ORT_REGION_EMPTY;
    if (loosely && 2 * sample < region->count && margin > THINNEST &&
        find_looser_box(region, sample, scale, extent) < LOOSEST * region->n * margin * scale)
        return ORT_REGION_SOLID;
    if (!isfinite(find_box(region, scale, extent)))
        return ORT_REGION_UNBOUNDED;
    return margin > THINNEST ? ORT_REGION_SOLID : ORT_REGION_FLAT;
}

OrtRegionState ort_region_measure(const OrtRegion *region, OrtRegionBox *extent)
{
    return measure(region, FALSE, extent);
}

OrtRegionState ort_region_enclose(const OrtRegion *region, OrtRegionBox *extent)
{
    return measure(region, TRUE, extent);
}
