#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include "kinds/soma/soma.h"
#include "lib/puzzle/print-mesh.h"
#include "support/documents.h"

/* It must be closed: each edge is gone along once in each direction. */
static double measure_volume(const OrtMesh *mesh)
{
    g_autoptr(GHashTable) edges = g_hash_table_new(NULL, NULL);
    const guint32 *at = (const guint32 *)mesh->indices->data;
    const OrtVertex *vertices = (const OrtVertex *)mesh->vertices->data;
    double volume = 0;

    for (guint i = 0; i < mesh->indices->len; i++)
        g_assert_true(
            g_hash_table_add(edges, GUINT_TO_POINTER(at[i] << 16 | at[i - i % 3 + (i + 1) % 3])));
    for (guint i = 0; i < mesh->indices->len; i++)
        g_assert_true(g_hash_table_contains(
            edges, GUINT_TO_POINTER(at[i - i % 3 + (i + 1) % 3] << 16 | at[i])));
    for (guint i = 0; i < mesh->indices->len; i += 3)
        volume +=
            glms_vec3_dot(vertices[at[i]].position, glms_vec3_cross(vertices[at[i + 1]].position,
                                                                    vertices[at[i + 2]].position)) /
            6;
    return volume;
}

static void test_a_bevelled_piece_is_closed_and_only_smaller(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);

    for (int round = 0; round < 20; round++) {
        g_autoptr(OrtFigure) figure = ort_figure_new();
        for (int c = 0; c <= round; c++)
            ort_figure_add(
                figure,
                (OrtCell){{g_rand_int_range(random, -1, 2), g_rand_int_range(random, -1, 2),
                           g_rand_int_range(random, -1, 2)}},
                (OrtMark){0});
        g_autoptr(OrtMesh) sharp = ort_figure_print_mesh(figure, (OrtPrintSizes){10.2, 0.2});
        g_autoptr(OrtMesh) bevelled = ort_figure_print_mesh(figure, (OrtPrintSizes){10.2, 0.2, 1});
        double lost = measure_volume(sharp) - measure_volume(bevelled);

        /* Twelve chamfers of half a square millimetre, less where they meet. */
        if (round == 0)
            g_assert_cmpfloat_with_epsilon(lost, 55, 2);
        g_assert_true(lost > 0 && lost < 60 * ort_figure_count(figure));
    }
}

static OrtBox bound_node(const struct aiScene *plate, const struct aiNode *node)
{
    const struct aiMesh *mesh = plate->mMeshes[node->mMeshes[0]];
    OrtBox box = ort_box_empty();

    for (guint i = 0; i < mesh->mNumVertices; i++) {
        struct aiVector3D at = mesh->mVertices[i];
        aiTransformVecByMatrix4(&at, &node->mTransformation);
        ort_box_include(&box, ort_vec3(at.x, at.y, at.z), 0);
    }
    return box;
}

static void test_assimp_reads_the_plate(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");
    g_autofree char *path = test_path("plate.3mf");
    OrtBox boxes[7];

    test_run(document, "select=1 name=<Ä&\"B> colour=#ff8000");
    g_assert_true(test_export(document, NULL, "plate.3mf", NULL));
    const struct aiScene *plate = aiImportFile(path, aiProcess_ValidateDataStructure);
    g_assert_nonnull(plate);
    g_assert_cmpuint(plate->mRootNode->mNumChildren, ==, 7);
    for (int i = 0; i < 7; i++) {
        boxes[i] = bound_node(plate, plate->mRootNode->mChildren[i]);
        g_assert_cmpfloat(boxes[i].low.z, ==, 0);
        /* The first four are flat, and lie so. */
        g_assert_cmpfloat_with_epsilon(boxes[i].high.z, i < 4 ? 14.8 : 29.8, 1e-3);
        for (int k = 0; k < i; k++)
            g_assert_true(boxes[i].low.x > boxes[k].high.x || boxes[i].low.y > boxes[k].high.y);
    }
    struct aiColor4D colour;
    aiGetMaterialColor(plate->mMaterials[plate->mMeshes[plate->mRootNode->mChildren[0]->mMeshes[0]]
                                             ->mMaterialIndex],
                       AI_MATKEY_COLOR_DIFFUSE, &colour);
    g_assert_true(colour.r == 1 && fabs(colour.g - 0.5) < 0.01 && colour.b == 0);
    aiReleaseImport(plate);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/soma-printing/a-bevelled-piece-is-closed-and-only-smaller",
                    test_a_bevelled_piece_is_closed_and_only_smaller);
    g_test_add_func("/soma-printing/assimp-reads-the-plate", test_assimp_reads_the_plate);
    return g_test_run();
}
