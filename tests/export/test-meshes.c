/* Every mesh format is read back by assimp, and must be closed, wound outward and coloured. */
#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/scene.h>
#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

#include "document/document.h"
#include "export/exporters.h"
#include "export/mesh-formats.h"
#include "kinds/hypercube/motion.h"
#include "support/documents.h"

static const char *const formats[][2] = {
    {"obj", "a model.obj"}, {"glb", "model.glb"}, {"stl-shown", "model.stl"}};

typedef struct {
    double volume;
    /* The set of colours, at five bits a channel, which is all that STL has. */
    GHashTable *colours;
} Reading;

static guint coarsen(const float *rgb)
{
    guint bits = 0;

    for (int k = 0; k < 3; k++)
        bits = bits << 5 | (guint)lroundf(rgb[k] * 255) >> 3;
    return bits;
}

static guint find_colour(const struct aiScene *scene, const struct aiMesh *mesh, guint vertex,
                         gboolean linear)
{
    struct aiColor4D colour;

    if (mesh->mColors[0])
        colour = mesh->mColors[0][vertex];
    else
        g_assert_cmpint(aiGetMaterialColor(scene->mMaterials[mesh->mMaterialIndex],
                                           AI_MATKEY_COLOR_DIFFUSE, &colour),
                        ==, AI_SUCCESS);
    float rgb[] = {colour.r, colour.g, colour.b};
    for (int k = 0; k < 3 && linear; k++)
        rgb[k] = rgb[k] < 0.0031308F ? 12.92F * rgb[k] : 1.055F * powf(rgb[k], 1 / 2.4F) - 0.055F;
    return coarsen(rgb);
}

/* Counts each edge up when it is walked one way, and down the other. */
static void walk_edge(GHashTable *edges, const double *from, const double *to)
{
    double ends[6];
    gboolean forward = from[0] != to[0]   ? from[0] < to[0]
                       : from[1] != to[1] ? from[1] < to[1]
                                          : from[2] < to[2];

    for (int k = 0; k < 3; k++) {
        ends[k] = (forward ? from : to)[k] + 0.0;
        ends[3 + k] = (forward ? to : from)[k] + 0.0;
    }
    g_autoptr(GBytes) key = g_bytes_new(ends, sizeof ends);
    int count = GPOINTER_TO_INT(g_hash_table_lookup(edges, key)) + (forward ? 1 : -1);
    if (count == 0)
        g_hash_table_remove(edges, key);
    else
        g_hash_table_insert(edges, g_steal_pointer(&key), GINT_TO_POINTER(count));
}

static Reading read_back(OrtDocument *document, gsize format)
{
    g_autoptr(GHashTable) open_edges =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autofree char *path = test_path(formats[format][1]);
    g_autofree char *materials = test_path("a model.mtl");
    Reading reading = {0, g_hash_table_new(NULL, NULL)};
    g_autoptr(GError) error = NULL;

    (void)g_remove(path);
    (void)g_remove(materials);
    test_export(document, formats[format][0], formats[format][1], &error);
    g_assert_no_error(error);
    const struct aiScene *scene = aiImportFile(path, 0);
    g_assert_nonnull(scene);
    for (guint m = 0; m < scene->mNumMeshes; m++) {
        const struct aiMesh *mesh = scene->mMeshes[m];
        for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces;
             face++) {
            double corners[3][3];
            g_assert_cmpuint(face->mNumIndices, ==, 3);
            for (int i = 0; i < 3; i++) {
                struct aiVector3D corner = mesh->mVertices[face->mIndices[i]];
                memcpy(corners[i], (double[]){corner.x, corner.y, corner.z}, sizeof corners[i]);
            }
            for (int i = 0; i < 3; i++)
                walk_edge(open_edges, corners[i], corners[(i + 1) % 3]);
            reading.volume += ort_determinant(corners[0], 3) / 6;
            g_hash_table_add(reading.colours, GUINT_TO_POINTER(find_colour(
                                                  scene, mesh, face->mIndices[0], format == 1)));
        }
    }
    aiReleaseImport(scene);
    g_assert_cmpuint(g_hash_table_size(open_edges), ==, 0);
    return reading;
}

static void test_a_section_keeps_its_volume_and_colours(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    test_run(document, "first=vertex select=2 colour=#f84414 axes=on box=on position=1:3");
    for (gsize format = 0; format < G_N_ELEMENTS(formats); format++) {
        Reading reading = read_back(document, format);
        g_assert_cmpfloat_with_epsilon(reading.volume, 4.0 / 3, 1e-5);
        g_assert_cmpuint(g_hash_table_size(reading.colours), ==, 8);
        g_assert_true(
            g_hash_table_contains(reading.colours, GUINT_TO_POINTER(31 << 10 | 8 << 5 | 2)));
        g_hash_table_unref(reading.colours);
    }
}

static void test_every_kind_and_view_is_closed(void)
{
    static const char *const scenes[][2] = {
        {"hypercube", "shape=600-cell turn=1,4:20 add=duoprism"},
        {"hypercube", "hidden=1:on"},
        {"hypercube", "first=face mark=next"},
        {"hypercube", "view=projection nd-perspective=off"},
        {"hypercube", "view=both first=vertex"},
        {"hypercube", "view=flatland first=vertex"},
        {"hypercube", "view=strip"},
        {"soma", "select=2 rotate=x"},
        {"soma", "dimensions=4"},
        {"chess", "dimensions=2"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(scenes) * G_N_ELEMENTS(formats); i++) {
        g_autoptr(OrtDocument) document = test_document(scenes[i / 3][0], "{}");
        g_test_message("%s as %s", scenes[i / 3][1], formats[i % 3][0]);
        test_run(document, scenes[i / 3][1]);
        Reading reading = read_back(document, i % 3);
        g_assert_cmpfloat(reading.volume, >, 0);
        g_assert_false(g_hash_table_size(reading.colours) == 1 &&
                       g_hash_table_contains(reading.colours, GUINT_TO_POINTER(0x7fff)));
        g_hash_table_unref(reading.colours);
    }
}

static void test_an_export_says_what_it_would_replace(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{'slice': [2]}");
    g_autofree char *materials = test_path("mine.mtl");
    g_autofree char *path = test_path("mine.obj");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(OrtOutput) output = ort_output_new();
    g_autoptr(GError) empty = NULL;

    g_assert_true(g_file_set_contents(materials, "mine", -1, NULL));
    g_assert_false(test_export(document, NULL, "mine.obj", &empty));
    assert_contains(empty->message, "nothing to export");
    test_run(document, "reset");
    g_assert_true(
        ort_scene_export(ort_document_get_scene(document), &ort_obj_exporter, file, output, NULL));
    g_autoptr(GPtrArray) replaced = ort_output_list_replaced(output);
    g_assert_cmpuint(replaced->len, ==, 1);
    g_assert_cmpstr(replaced->pdata[0], ==, "mine.mtl");
    g_autofree char *kept = test_read(materials);
    g_assert_cmpstr(kept, ==, "mine");
}

static void test_a_film_starts_at_the_end_of_its_sweep(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    test_run(document, "sweep=4:1");
    g_autoptr(OrtScene) scene = ort_scene_copy(ort_document_get_scene(document));
    scene->kind->seek(scene, 0, NULL);
    OrtHypercube hypercube = ort_hypercube_of(scene);
    g_assert_cmpfloat(hypercube.derived->sweep_spans[3].low, <, 0);
    g_assert_cmpfloat(ort_hypercube_depth(hypercube, 3), ==, hypercube.derived->sweep_spans[3].low);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/export/a-section-keeps-its-volume-and-colours",
                    test_a_section_keeps_its_volume_and_colours);
    g_test_add_func("/export/every-kind-and-view-is-closed", test_every_kind_and_view_is_closed);
    g_test_add_func("/export/an-export-says-what-it-would-replace",
                    test_an_export_says_what_it_would_replace);
    g_test_add_func("/export/a-film-starts-at-the-end-of-its-sweep",
                    test_a_film_starts_at_the_end_of_its_sweep);
    return g_test_run();
}
