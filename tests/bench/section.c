/* Our section against Qhull's halfspace intersection, in turn, on the same restricted halfspaces;
 * and the time from a new pose to a draw list. Each figure is the median of its rounds. */
#include <math.h>
#include <stdlib.h>

#include "kinds/hypercube/model.h"
#include "kinds/hypercube/session.h"
#include "lib/geometry/section.h"
#include "support/cuts.h"
#include "support/documents.h"

#define CUTS 400
#define ROUNDS 15
#define FRAMES 100

/* The allocations of this process are counted on their way to the C library's allocator. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);

static guint64 allocations;

void *malloc(size_t size)
{
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *old, size_t size)
{
    allocations++;
    return __libc_realloc(old, size);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-*)

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values)
{
    qsort(values, ROUNDS, sizeof *values, compare_doubles);
    return values[ROUNDS / 2];
}

static double microseconds_each(gint64 start, int count)
{
    return (double)(g_get_monotonic_time() - start) / count;
}

/* The shape spins in three planes. */
static double time_frames(OrtFamily family, int n)
{
    g_autofree char *block =
        g_strdup_printf("'hypercube': {'dimensions': %d, 'objects': [{'shape': '%s'}]}", n,
                        ort_family_names[family]);
    g_autoptr(OrtScene) scene = test_parse("hypercube", block, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(n);
    ort_scene_edit(scene);
    OrtObject *object = ort_hypercube_selected(ort_hypercube_of(scene));
    double times[ROUNDS];

    g_autofree double *rotation = g_new(double, (gsize)n *n);
    test_random_rotation(random, rotation, n);
    ort_object_set_rotation(object, rotation, n);
    for (int i = 0; i < 3; i++)
        g_array_append_vals(object->turns, &(OrtTurn){i % 3, 3 + i % (n - 3), 0, 10.0 + i}, 1);
    ort_scene_finish_edit(scene);
    for (int round = 0; round < ROUNDS; round++) {
        gint64 start = g_get_monotonic_time();
        for (int frame = 0; frame < FRAMES; frame++) {
            scene->kind->advance(scene, 1.0 / 60);
            ort_draw_list_unref(ort_scene_draw(scene, &(OrtFrame){.camera = 0, .aspect = 1.6F}));
        }
        times[round] = microseconds_each(start, FRAMES);
    }
    return median(times);
}

static gboolean compare(const char *name, OrtFamily family, int n)
{
    static const double origin[3];
    g_autoptr(OrtShape) shape = ort_shape_new(family, n, NULL, 0, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(n);
    g_autoptr(OrtCutter) cutter = ort_cutter_new();
    gsize count = shape->n_facets;
    g_autofree OrtHalfspace *cuts = g_new(OrtHalfspace, CUTS * count);
    double ours[ROUNDS], theirs[ROUNDS], ratios[ROUNDS], volumes[CUTS];
    double worst = 0;
    guint64 allocated = 0;

    for (int i = 0; i < CUTS; i++) {
        test_restrict(random, shape, CUT_NEAR_CENTRE, &cuts[i * count]);
        ort_cutter_cut(cutter, &cuts[i * count], shape->n_facets, shape->radius);
    }
    for (int round = 0; round < ROUNDS; round++) {
        guint64 before = allocations;
        gint64 start = g_get_monotonic_time();
        for (int i = 0; i < CUTS; i++)
            volumes[i] =
                ort_cutter_cut(cutter, &cuts[i * count], shape->n_facets, shape->radius)->volume;
        ours[round] = microseconds_each(start, CUTS);
        allocated += allocations - before;

        start = g_get_monotonic_time();
        for (int i = 0; i < CUTS; i++)
            worst = fmax(
                worst,
                fabs(test_qhull_cut(&cuts[i * count], shape->n_facets, origin) / volumes[i] - 1));
        theirs[round] = microseconds_each(start, CUTS);
        ratios[round] = theirs[round] / ours[round];
    }
    g_print("%-9s section=%.2fus qhull=%.1fus allocations=%" G_GUINT64_FORMAT
            " volume-error=%.0e pose-to-draw-list=%.1fus ratio=%.1f\n",
            name, median(ours), median(theirs), allocated, worst, time_frames(family, n),
            median(ratios));
    return allocated == 0 && worst < 1e-9;
}

int main(void)
{
    gboolean right = compare("4-cube", ORT_CUBE, 4);

    right &= compare("10-cube", ORT_CUBE, 10);
    right &= compare("64-cube", ORT_CUBE, 64);
    right &= compare("120-cell", ORT_120_CELL, 4);
    right &= compare("600-cell", ORT_600_CELL, 4);
    return !right;
}
