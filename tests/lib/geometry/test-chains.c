#include <math.h>

#include "lib/geometry/chain-section.h"
#include "lib/geometry/fill.h"
#include "lib/geometry/linear.h"
#include "lib/geometry/operations.h"
#include "support/basics.h"

#define ROUNDS 300

/* Every edge of a closed section is gone along as often one way as the other. */
static void assert_closed(const OrtSection *section)
{
    g_autofree int *balance = g_new0(int, (gsize)section->n_vertices * section->n_vertices + 1);

    for (int f = 0; f < section->n_faces; f++) {
        const int *corners = &section->corners[section->faces[f].first];
        for (int i = 0; i < section->faces[f].count; i++) {
            int next = corners[(i + 1) % section->faces[f].count];
            balance[MIN(corners[i], next) * section->n_vertices + MAX(corners[i], next)] +=
                corners[i] < next ? 1 : -1;
        }
    }
    for (int i = 0; i < section->n_vertices * section->n_vertices && section->dimension == 3; i++)
        g_assert_cmpint(balance[i], ==, 0);
}

static double *turn_vertices(const OrtShape *shape, const double *rotation)
{
    int n = shape->n;
    double *points = g_new(double, (gsize)n * shape->polytope->n_vertices);

    for (int i = 0; i < n * shape->polytope->n_vertices; i++)
        points[i] = ort_dot(&rotation[i % n * n], ort_polytope_vertex(shape->polytope, i / n), n);
    return points;
}

/* A third of the cuts are at random, a third through a vertex, and a third also square to the axes.
 */
static void compare_cutters(const OrtShape *shape, GRand *random, int round)
{
    g_autoptr(OrtChain) chain = ort_chain_new(shape->polytope);
    g_autoptr(OrtCutter) cutter = ort_cutter_new();
    g_autofree OrtHalfspace *halfspaces = g_new0(OrtHalfspace, shape->n_facets);
    double rotation[6 * 6];
    OrtVector depths = {0};
    int n = shape->n;

    test_random_rotation(random, rotation, n);
    if (round % 3 == 2)
        ort_rotation_identity(rotation, n);
    g_autofree double *points = turn_vertices(shape, rotation);
    const double *vertex =
        &points[(gsize)n * g_rand_int_range(random, 0, shape->polytope->n_vertices)];
    for (int k = 3; k < n; k++)
        depths[k] = round % 3 ? vertex[k] : g_rand_double_range(random, -0.6, 0.6) * shape->radius;
    for (int f = 0; f < shape->n_facets; f++) {
        halfspaces[f].offset = ort_shape_plane(shape, f)[n];
        for (int k = 0; k < n; k++) {
            double part = ort_dot(&rotation[k * n], ort_shape_plane(shape, f), n);
            if (k < 3)
                halfspaces[f].normal[k] = part;
            halfspaces[f].offset -= part * depths[k];
        }
    }
    const OrtSection *old = ort_cutter_cut(cutter, halfspaces, shape->n_facets, shape->radius);
    OrtSection new = ort_chain_find_section(chain, points, depths, 1e-11 * shape->radius);
    g_assert_cmpint(new.dimension, ==, old->dimension);
    g_assert_cmpfloat_with_epsilon(new.volume, old->volume, 1e-9);
    g_assert_cmpint(new.n_vertices, ==, old->n_vertices);
    g_assert_cmpint(new.n_faces, ==, old->n_faces);
    g_assert_cmpint(new.n_edges, ==, old->n_edges);
    assert_closed(&new);
    ort_section_clear(&new);
}

/* The prism on a polygon, of height 1. */
static OrtShape *extrude(const double (*corners)[2], int count)
{
    g_autofree double *points = g_new(double, 6 * (gsize)count);
    g_autofree int *ends = g_new(int, 2 * (gsize)count);

    for (int v = 0; v < 2 * count; v++) {
        points[3 * v] = corners[v % count][0];
        points[3 * v + 1] = corners[v % count][1];
        points[3 * v + 2] = v >= count;
        ends[v] = v;
    }
    OrtPolytope *prism = ort_polytope_new(3, points, 2 * count);
    prism->ranks[2] = ort_lists_new();
    for (int v = 0; v < count; v++)
        ort_lists_add(prism->ranks[2],
                      (int[]){v, (v + 1) % count, (v + 1) % count + count, v + count}, 4);
    ort_lists_add(prism->ranks[2], ends, count);
    ort_lists_add(prism->ranks[2], ends + count, count);
    return ort_shape_new_imported(prism, NULL, NULL);
}

static double measure_mesh(const OrtMesh *mesh)
{
    const OrtVertex *vertices = (const OrtVertex *)mesh->vertices->data;
    const guint32 *at = (const guint32 *)mesh->indices->data;
    double area = 0;

    for (guint i = 0; i < mesh->indices->len; i += 3)
        area +=
            glms_vec3_cross(glms_vec3_sub(vertices[at[i + 1]].position, vertices[at[i]].position),
                            glms_vec3_sub(vertices[at[i + 2]].position, vertices[at[i]].position))
                .z /
            2;
    return area;
}

static void test_convex_shapes_are_cut_as_their_halfspaces_cut_them(void)
{
    static const char *const diagrams[] = {"x4o3o3o", "x3o3o3o",   "x3o4o3o",   "x3x3o4o",
                                           "x5o x7o", "x4o3o3o3o", "o3x3o3o3o", "x3o3o3o3o4o"};
    g_autoptr(GRand) random = g_rand_new_with_seed(17);

    for (gsize i = 0; i < G_N_ELEMENTS(diagrams); i++) {
        g_autoptr(OrtShape) shape = ort_shape_new_uniform(diagrams[i], NULL);
        for (int round = 0; round < ROUNDS; round++)
            compare_cutters(shape, random, round);
    }
}

static void test_stars_stay_closed_through_their_vertices(void)
{
    static const char *const diagrams[] = {"x5o5/2o5o", "x5/2o3o5o", "x5/2o x7/3o", "x5/2o5o x"};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    double rotation[4 * 4];

    for (int round = 0; round < 24; round++) {
        g_autoptr(OrtShape) shape = ort_shape_new_uniform(diagrams[round % 4], NULL);
        test_random_rotation(random, rotation, 4);
        g_autofree double *points = turn_vertices(shape, rotation);
        OrtVector depths = {[3] = points[4 * (round % shape->polytope->n_vertices) + 3]};
        OrtSection at = ort_chain_find_section(shape->chain, points, depths, 1e-11);
        depths[3] += 1e-8;
        OrtSection beside = ort_chain_find_section(shape->chain, points, depths, 1e-11);
        g_assert_cmpfloat_with_epsilon(at.volume, beside.volume, 1e-4);
        assert_closed(&beside);
        ort_section_clear(&at);
        ort_section_clear(&beside);
    }
}

/* The Z has a bar from 0 to 2 below y = 1, and one from 1 to 4 above. */
static void test_a_cut_along_facets_has_the_solid_of_both_sides(void)
{
    static const double z[][2] = {{0, 0}, {2, 0}, {2, 1}, {4, 1}, {4, 2}, {1, 2}, {1, 1}, {0, 1}};
    static const double volumes[] = {2, 2, 4, 3, 3, 0};
    g_autoptr(OrtShape) solid = extrude(z, G_N_ELEMENTS(z));
    g_autoptr(OrtShape) shape = ort_shape_operate(solid, ORT_PRISM, 0, NULL);

    g_assert_false(ort_shape_is_convex(shape) || shape->crosses_itself);
    for (int way = -1; way <= 1; way += 2) {
        g_autofree double *points =
            turn_vertices(shape, (double[]){1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, way, 0, 0});
        for (gsize i = 0; i < G_N_ELEMENTS(volumes); i++) {
            OrtSection section = ort_chain_find_section(
                shape->chain, points, (OrtVector){[3] = way * 0.5 * (double)i}, 1e-11);
            g_assert_cmpfloat_with_epsilon(section.volume, volumes[i], 1e-12);
            assert_closed(&section);
            ort_section_clear(&section);
        }
    }
}

static void test_a_small_self_crossing_is_found(void)
{
    static const double hook[][2] = {{0, 0}, {10, 0},   {10, 10},    {0, 10},    {0, 1},
                                     {9, 1}, {9, -0.2}, {8.8, -0.2}, {8.8, 0.5}, {0, 0.5}};
    g_autoptr(OrtShape) shape = extrude(hook, G_N_ELEMENTS(hook));

    g_assert_true(shape->crosses_itself);
}

/* With radius 1, a pentagram's core has radius 1/φ². */
static void test_a_pentagram_is_filled_by_either_rule(void)
{
    double inner = (3 - sqrt(5)) / 2;
    double whole = 5 * inner * sin(G_PI / 5);
    double core = 2.5 * inner * inner * sin(2 * G_PI / 5);
    OrtEdge sides[5];

    for (int i = 0; i < 5; i++)
        sides[i].from = sides[(i + 4) % 5].to =
            ort_vec3(cos(0.8 * G_PI * i), sin(0.8 * G_PI * i), 0);
    for (OrtFillRule rule = ORT_FILL_DENSITY; rule <= ORT_FILL_EVEN_ODD; rule++) {
        g_autoptr(OrtMesh) mesh = ort_mesh_new();
        ort_mesh_fill(mesh, sides, 5, rule, (OrtVertex){.normal = ort_axis(2)});
        g_assert_cmpfloat_with_epsilon(measure_mesh(mesh),
                                       rule == ORT_FILL_DENSITY ? whole : whole - core, 1e-5);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/chains/convex-shapes-are-cut-as-their-halfspaces-cut-them",
                    test_convex_shapes_are_cut_as_their_halfspaces_cut_them);
    g_test_add_func("/chains/stars-stay-closed-through-their-vertices",
                    test_stars_stay_closed_through_their_vertices);
    g_test_add_func("/chains/a-cut-along-facets-has-the-solid-of-both-sides",
                    test_a_cut_along_facets_has_the_solid_of_both_sides);
    g_test_add_func("/chains/a-small-self-crossing-is-found", test_a_small_self_crossing_is_found);
    g_test_add_func("/chains/a-pentagram-is-filled-by-either-rule",
                    test_a_pentagram_is_filled_by_either_rule);
    return g_test_run();
}
