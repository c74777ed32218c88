#include "lib/geometry/simplify.h"
#include "lib/geometry/solids.h"

static double find_volume(const OrtMesh *mesh)
{
    double volume = 0;

    for (guint i = 0; i < mesh->indices->len; i += 3) {
        vec3s corners[3];
        for (int k = 0; k < 3; k++)
            corners[k] = g_array_index(mesh->vertices, OrtVertex,
                                       g_array_index(mesh->indices, guint32, i + k))
                             .position;
        volume += glms_vec3_dot(corners[0], glms_vec3_cross(corners[1], corners[2])) / 6;
    }
    return volume;
}

static void test_a_sphere_loses_triangles_and_keeps_its_bulk(void)
{
    const OrtMesh *sphere = ort_solid(ORT_SOLID_SPHERE);
    g_autoptr(OrtMesh) coarse = ort_mesh_simplify(sphere, 6);
    g_autoptr(OrtMesh) fine = ort_mesh_simplify(sphere, 512);

    g_assert_cmpuint(coarse->indices->len, <, sphere->indices->len / 2);
    g_assert_cmpfloat_with_epsilon(find_volume(coarse) / find_volume(sphere), 0.85, 0.15);
    g_assert_cmpfloat_with_epsilon(find_volume(fine) / find_volume(sphere), 1, 1e-4);
}

static void test_short_edges_join_up(void)
{
    g_autoptr(OrtMesh) chain = ort_mesh_new();

    for (int i = 0; i < 99; i++)
        ort_mesh_add_edge(chain, ort_vec3(i, 0, 0), ort_vec3(i + 1, 0, 0));
    g_autoptr(OrtMesh) simple = ort_mesh_simplify(chain, 4);
    const OrtEdge *edges = (const OrtEdge *)simple->edges->data;

    g_assert_cmpuint(simple->edges->len, ==, 4);
    for (guint i = 1; i < simple->edges->len; i++)
        g_assert_cmpfloat(edges[i].from.x, ==, edges[i - 1].to.x);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/simplify/a-sphere-loses-triangles-and-keeps-its-bulk",
                    test_a_sphere_loses_triangles_and_keeps_its_bulk);
    g_test_add_func("/simplify/short-edges-join-up", test_short_edges_join_up);
    return g_test_run();
}
