/* Our section against Qhull's halfspace intersection, in turn, on the same restricted halfspaces;
 * and the time from a new pose to a draw list. Each figure is the median of its rounds. */
#include <math.h>
#include <stdlib.h>

#include "document/scene-json.h"
#include "kinds/hypercube/kind.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/off-export.h"
#include "kinds/hypercube/session.h"
#include "kinds/hypercube/stack.h"
#include "lib/geometry/linear.h"
#include "lib/geometry/off-read.h"
#include "lib/geometry/section.h"
#include "support/cuts.h"
#include "support/documents.h"

#define CUTS 400
#define ROUNDS 15
#define FRAMES 100
#define LARGE_CUTS 20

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

static double median(double *values)
{
    qsort(values, ROUNDS, sizeof *values, ort_compare_doubles);
    return values[ROUNDS / 2];
}

static double microseconds_each(gint64 start, int count)
{
    return (double)(g_get_monotonic_time() - start) / count;
}

/* The shape spins in three planes. */
static double time_frames(const OrtShape *shape)
{
    int n = shape->n;
    OrtHypercubeModel *model = ort_hypercube_model_new(n);

    ort_hypercube_add_object(model, ort_shape_ref(shape));
    g_autoptr(OrtScene) scene = ort_scene_begin(&ort_hypercube_kind, model);
    ort_scene_set_stage(scene);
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

/* Takes the shape. */
static gboolean compare(const char *name, OrtShape *taken, int n_cuts)
{
    static const double origin[3];
    g_autoptr(OrtShape) shape = taken;
    g_autoptr(GRand) random = g_rand_new_with_seed(shape->n);
    g_autoptr(OrtCutter) cutter = ort_cutter_new();
    gsize count = shape->n_facets;
    g_autofree OrtHalfspace *cuts = g_new(OrtHalfspace, n_cuts * count);
    double ours[ROUNDS], theirs[ROUNDS], ratios[ROUNDS], volumes[CUTS];
    double worst = 0;
    guint64 allocated = 0;

    for (int i = 0; i < n_cuts; i++) {
        test_restrict(random, shape, CUT_NEAR_CENTRE, &cuts[i * count]);
        ort_cutter_cut(cutter, &cuts[i * count], shape->n_facets, shape->radius);
    }
    for (int round = 0; round < ROUNDS; round++) {
        guint64 before = allocations;
        gint64 start = g_get_monotonic_time();
        for (int i = 0; i < n_cuts; i++)
            volumes[i] =
                ort_cutter_cut(cutter, &cuts[i * count], shape->n_facets, shape->radius)->volume;
        ours[round] = microseconds_each(start, n_cuts);
        allocated += allocations - before;

        start = g_get_monotonic_time();
        for (int i = 0; i < n_cuts; i++)
            worst = fmax(
                worst,
                fabs(test_qhull_cut(&cuts[i * count], shape->n_facets, origin) / volumes[i] - 1));
        theirs[round] = microseconds_each(start, n_cuts);
        ratios[round] = theirs[round] / ours[round];
    }
    g_print("%-9s section=%.2fus qhull=%.1fus allocations=%" G_GUINT64_FORMAT
            " volume-error=%.0e pose-to-draw-list=%.1fus ratio=%.1f\n",
            name, median(ours), median(theirs), allocated, worst, time_frames(shape),
            median(ratios));
    return allocated == 0 && worst < 1e-9;
}

/* From a pose to its section, as the window does it. */
static double time_section(const char *diagram)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");
    g_autofree char *line = g_strconcat("slice=4:0.2 diagram=", diagram, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    double rotation[4 * 4];

    test_run(document, line);
    g_autoptr(OrtScene) scene = ort_scene_copy(ort_document_get_scene(document));
    ort_scene_edit(scene);
    OrtHypercube hypercube = ort_hypercube_of(scene);
    gint64 start = g_get_monotonic_time();
    for (int i = 0; i < CUTS; i++) {
        test_random_rotation(random, rotation, 4);
        ort_object_set_rotation(ort_hypercube_object(hypercube, 0), rotation, 4);
        g_autoptr(OrtStack) stack =
            ort_stack_new(hypercube, ort_hypercube_object(hypercube, 0), -1);
        g_assert_cmpint(ort_stack_cut(stack, 0)->dimension, ==, 3);
    }
    return microseconds_each(start, CUTS);
}

static void compare_star(void)
{
    g_autoptr(OrtShape) star = ort_shape_new_uniform("x5o5/2o5o", NULL);
    g_autoptr(OrtShape) convex = ort_shape_new_uniform("x3o3o5o", NULL);
    double stars[ROUNDS], convexes[ROUNDS];

    for (int round = 0; round < ROUNDS; round++) {
        stars[round] = time_section(star->diagram->text);
        convexes[round] = time_section(convex->diagram->text);
    }
    g_print("great-120-cell section=%.0fus 600-cell=%.0fus times-as-long=%.2f "
            "pose-to-draw-list=%.0fus 600-cell=%.0fus\n",
            median(stars), median(convexes), median(stars) / median(convexes), time_frames(star),
            time_frames(convex));
}

static void compare_building(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    double built[ROUNDS], opened[ROUNDS];

    test_run(document, "diagram=x5x3x3x");
    ort_off_exporter.write(ort_document_get_scene(document), "", files, NULL);
    for (int round = 0; round < ROUNDS; round++) {
        gint64 start = g_get_monotonic_time();
        ort_shape_unref(ort_shape_new_uniform("x5x3x3x", NULL));
        built[round] = microseconds_each(start, 1000);
        start = g_get_monotonic_time();
        ort_shape_unref(ort_off_read(g_ptr_array_index(files, 0), warnings, NULL));
        opened[round] = microseconds_each(start, 1000);
    }
    g_print("omnitruncated-120-cell diagram=%.1fms off=%.1fms times-as-long=%.2f\n", median(built),
            median(opened), median(built) / median(opened));
}

/* Planes that touch the unit ball at random, from a scene's text. In milliseconds. */
static double time_halfspaces(int count)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(count);
    g_autoptr(GString) block = g_string_new(
        "'hypercube': {'dimensions': 64, 'objects': [{'shape': 'halfspaces', 'halfspaces': [");
    double times[ROUNDS];

    for (int i = 0; i < count; i++) {
        OrtVector normal;
        for (int k = 0; k < 64; k++)
            normal[k] = g_rand_double_range(random, -1, 1);
        ort_vector_normalise(normal, 64);
        g_autofree char *numbers = ort_value_numbers(normal, 64);
        g_string_append_printf(block, "%s[%s, 1]", i ? ", " : "", numbers);
    }
    g_string_append(block, "]}]}");
    for (int round = 0; round < ROUNDS; round++) {
        gint64 start = g_get_monotonic_time();
        g_autoptr(OrtScene) scene = test_parse("hypercube", block->str, NULL);
        g_assert_nonnull(scene);
        times[round] = microseconds_each(start, 1000);
    }
    return median(times);
}

int main(void)
{
    gboolean right = compare("4-cube", ort_shape_new(ORT_CUBE, 4, NULL, 0, NULL), CUTS);

    right &= compare("10-cube", ort_shape_new(ORT_CUBE, 10, NULL, 0, NULL), CUTS);
    right &= compare("64-cube", ort_shape_new(ORT_CUBE, 64, NULL, 0, NULL), CUTS);
    right &= compare("120-cell", ort_shape_new(ORT_120_CELL, 4, NULL, 0, NULL), CUTS);
    right &= compare("600-cell", ort_shape_new(ORT_600_CELL, 4, NULL, 0, NULL), CUTS);
    right &= compare("e8", ort_shape_new_uniform("o3o3o3o3o3o3x *c3o", NULL), LARGE_CUTS);
    compare_star();
    compare_building();
    double few = time_halfspaces(200), many = time_halfspaces(2000);
    g_print("open-64d halfspaces-200=%.1fms halfspaces-2000=%.1fms times-as-long=%.1f\n", few, many,
            many / few);
    return !right;
}
