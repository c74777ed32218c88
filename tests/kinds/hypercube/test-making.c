#include <math.h>

#include "document/running.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/survey.h"
#include "support/documents.h"

static void assert_caption(OrtDocument *document, const char *wanted)
{
    const OrtScene *scene = ort_document_get_scene(document);
    g_autofree char *caption = scene->kind->remark(scene);

    g_assert_cmpstr(caption, ==, wanted);
}

static void test_the_caption_says_what_is_seen(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    assert_caption(document, "A tesseract, cut by our space: a cube");
    test_run(document, "slice=4:2");
    assert_caption(document, "A tesseract, cut by our space: nothing, at this depth");
    test_run(document, "reset dimensions=8 view=projection");
    assert_caption(document, "An 8-cube, by its shadow in our space");
    test_run(document, "shape=ball view=flatland");
    assert_caption(document, "An 8D ball, cut by a plane: a disc");
}

static void test_rings_make_a_shape_that_is_coloured_by_type(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    test_run(document,
             "shape=24-cell ring=2 colour-by=type hide-group=2:on colour-group=1:#ff0000");
    test_expect(document, "objects.0.usual_name", "\"truncated 24-cell\"");
    test_expect_row(document, "groups", 0, "Truncated octahedron: 24");
    test_expect_row(document, "groups", 1, "Cube: 24");
    test_expect_row(document, "elements", 2, "Faces: hexagon: 96");
    const OrtObject *object =
        ort_hypercube_object(ort_hypercube_of(ort_document_get_scene(document)), 0);
    for (int facet = 0; facet < 48; facet++) {
        gboolean cube = ort_lists_get(object->shape->polytope->facets, facet).count == 8;
        g_assert_cmpint(ort_object_get_style(object, facet).hidden, ==, cube);
        g_assert_cmpint(ort_object_get_style(object, facet).colour == 0xff0000ffU, ==, !cube);
    }
    test_reopens(document);
    test_run(document, "ring=1");
    test_refuses(document, "ring=2", "ringed");
    test_run(document, "add=ball");
    test_refuses(document, "diagram=x3o5o", "other objects");
}

static void test_a_shape_is_saved_by_how_it_was_made(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    test_run(document, "diagram=x5/2o5o dual truncate=0.3 truncate=1 pyramid prism "
                       "viewer-turn=1,5:20 fill=even-odd unfold=0.5");
    test_expect(document, "objects.0.elements", "[\"62\", \"211\", \"258\", \"134\", \"27\"]");
    test_reopens(document);
    test_run(document, "dimensions=3 truncate=0 dual");
    test_expect(document, "objects.0.usual_name", "\"small stellated dodecahedron\"");
    test_run(document, "diagram=x3x3o3/2*a");
    test_refuses(document, "dual", "through the centre");
}

static void test_large_shapes_get_halfspaces(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{'dimensions': 20}");

    /* Half way up, a pyramid is its base at half the size. */
    test_run(document, "pyramid");
    test_expect(document, "objects.0.section.name", "\"Cube\"");
    g_assert_cmpfloat_with_epsilon(
        ort_hypercube_get_strip(ort_hypercube_of(ort_document_get_scene(document)))->depths[0],
        -0.1875, 1e-6);
    test_reopens(document);
    test_refuses(document, "dual", "too many");
}

static void test_every_view_shows_every_sort_of_shape(void)
{
    static const char *const shapes[] = {
        "shape=cube",           "shape=ball", "diagram=x5/2o5o", "diagram=x5/2o x5/2o", "prism",
        "diagram=x3o3o *b3o3o", "dual"};
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");
    const OrtCommand *views =
        ort_commands_find(ort_document_get_scene(document)->kind->commands, "view");

    for (gsize i = 0; i < G_N_ELEMENTS(shapes); i++) {
        g_assert_true(ort_document_run(document, shapes[i], NULL));
        test_run(document, "turn=1,3:20 select=0 vertex-numbers");
        for (const OrtChoice *view = views->choices; view->value; view++) {
            g_autofree char *line = g_strconcat("view=", view->value, NULL);
            test_run(document, line);
            g_autoptr(OrtDrawList) list = ort_scene_draw(
                ort_document_get_scene(document), &(OrtFrame){.aspect = 1.5F, .handles = TRUE});
            g_assert_cmpuint(list->n_shown, >, 0);
            g_assert_true(isfinite(ort_box_radius(&list->bounds)));
        }
    }
}

/* Two unit balls whose centres are 1 apart share a lens of 5π/12. */
static void test_the_shared_solid_is_measured_and_has_a_mesh(void)
{
    g_autoptr(OrtDocument) document = test_document(
        "hypercube",
        "{'objects': [{'shape': 'ball'}, {'shape': 'ball', 'position': [1, 0, 0, 0]}]}");
    const OrtSharedVolume *shared = (gconstpointer)ort_hypercube_get_overlaps(
                                        ort_hypercube_of(ort_document_get_scene(document)))
                                        ->data;

    g_assert_cmpfloat_with_epsilon(shared->volume, 5 * G_PI / 12, 1e-3);
    g_assert_cmpfloat_with_epsilon(shared->mesh->bounds.high.y, sqrt(0.75), 0.01);
    test_expect(document, "overlaps.0.approximate", "true");
}

static void test_a_sweep_runs_from_end_to_end_without_a_spin(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    test_run(document, "first=vertex sweeping");
    test_expect(document, "objects.0.section.name", "\"Point\"");
    ort_document_advance(document, 2);
    test_expect(document, "objects.0.section.name", "\"Regular octahedron\"");
    test_run(document, "sweeping grow=5");
    g_assert_false(ort_document_is_playing(document));
    test_expect_row(document, "turns", 0, "2–5: 35°");
}

static void test_a_net_is_exported_or_refused(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");
    g_autoptr(GError) error = NULL;

    g_assert_true(test_export(document, NULL, "cube.net.svg", NULL) &&
                  test_export(document, NULL, "cube.net.pdf", NULL));
    test_run(document, "slice=4:3");
    g_assert_false(test_export(document, NULL, "nothing.net.pdf", &error));
    assert_contains(error->message, "no solid");
}

static void test_an_exhibit_is_in_sight_and_its_cells_are_named(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    test_run(document, "slice=4:5 exhibit=x4o3o3o truncate=1 colour-by=type");
    test_expect(document, "objects.0.section.dimension", "3");
    test_expect_row(document, "groups", 0, "Uniform cuboctahedron: 8");
    test_expect_row(document, "groups", 1, "Regular tetrahedron: 16");
}

static void test_a_vertex_of_many_facets_stays_one(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    g_assert_true(ort_document_run(document, "diagram=x400o x", NULL));
    test_run(document, "dual");
    test_expect(document, "objects.0.section.vertices", "402");
    test_expect(document, "objects.0.section.faces", "800");
}

static void test_a_shape_that_covers_itself_has_no_volume(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    test_run(document, "diagram=x3/2o3x");
    test_expect(document, "objects.0.section.volume", "null");
    test_run(document, "diagram=x5/2x5o");
    test_expect(document, "objects.0.convex", "false");
    test_expect(document, "objects.0.section.volume", "null");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hypercube-making/the-caption-says-what-is-seen",
                    test_the_caption_says_what_is_seen);
    g_test_add_func("/hypercube-making/rings-make-a-shape-that-is-coloured-by-type",
                    test_rings_make_a_shape_that_is_coloured_by_type);
    g_test_add_func("/hypercube-making/a-shape-is-saved-by-how-it-was-made",
                    test_a_shape_is_saved_by_how_it_was_made);
    g_test_add_func("/hypercube-making/large-shapes-get-halfspaces",
                    test_large_shapes_get_halfspaces);
    g_test_add_func("/hypercube-making/every-view-shows-every-sort-of-shape",
                    test_every_view_shows_every_sort_of_shape);
    g_test_add_func("/hypercube-making/the-shared-solid-is-measured-and-has-a-mesh",
                    test_the_shared_solid_is_measured_and_has_a_mesh);
    g_test_add_func("/hypercube-making/a-sweep-runs-from-end-to-end-without-a-spin",
                    test_a_sweep_runs_from_end_to_end_without_a_spin);
    g_test_add_func("/hypercube-making/a-net-is-exported-or-refused",
                    test_a_net_is_exported_or_refused);
    g_test_add_func("/hypercube/making/a-vertex-of-many-facets-stays-one",
                    test_a_vertex_of_many_facets_stays_one);
    g_test_add_func("/hypercube/making/a-shape-that-covers-itself-has-no-volume",
                    test_a_shape_that_covers_itself_has_no_volume);
    g_test_add_func("/hypercube/making/an-exhibit-is-in-sight",
                    test_an_exhibit_is_in_sight_and_its_cells_are_named);
    return g_test_run();
}
