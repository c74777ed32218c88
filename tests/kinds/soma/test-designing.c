#include "document/document.h"
#include "document/scene-json.h"
#include "kinds/kinds.h"
#include "kinds/soma/soma.h"
#include "support/documents.h"

static void assert_remark(OrtDocument *document, const char *words)
{
    test_run(document, "count-completions");
    const OrtScene *scene = ort_document_get_scene(document);
    g_autofree char *remark = scene->kind->remark(scene);

    assert_contains(remark, words);
}

static void assert_saved_whole(OrtDocument *document)
{
    g_autofree char *saved = test_save(document);
    g_autoptr(OrtScene) scene = ort_scene_parse(saved, ort_kinds, NULL, NULL, NULL);
    g_autofree char *again = ort_scene_format(scene, NULL);

    g_assert_cmpstr(again, ==, saved);
}

static void test_a_puzzle_is_painted_from_nothing(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_run(document, "new-design paint=0,0,0..2,0,1 new-piece paint=2,0,0");
    assert_remark(document, "The pieces need 4 more");
    assert_remark(document, "falls into 2 parts");
    test_run(document, "erase=2,0,0 copies=3 paint=1,0,0");
    assert_remark(document, "They agree. Solutions: 2.");
    test_run(document, "copies=1-5");
    assert_remark(document, "2–10 in the pieces");
    test_run(document, "copies=2");
    test_expect_row(document, "puzzle", 0, "Target: 0 of 6 cells filled");
    assert_remark(document, "need 2 more");
    test_refuses(document, "erase=0,0,0..9,9,9", "at least one cell");
    test_refuses(document, "paint=0,0,0..99,99,99", "at most");
    test_refuses(document, "copies=3-2", "3");
    assert_saved_whole(document);
}

static void test_a_drag_in_the_grid_paints_its_layer(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

    test_run(document, "new-design layer=2");
    const OrtScene *scene = ort_document_get_scene(document);
    g_assert_true(scene->kind->drag(scene, &(OrtPointer){ORT_SOMA_PICK_GRID + 1},
                                    &(OrtPointer){ORT_SOMA_PICK_GRID + 3, .released = TRUE},
                                    lines));
    g_assert_cmpstr(g_ptr_array_index(lines, 0), ==, "paint=-1,2,-2..1,2,-2");
}

static void test_colour_rules_are_edited(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_run(document,
             "new-design paint=0,0,0..1,0,0 add-colour add-colour paint=0,0,0..1,0,0 add-colour "
             "new-piece paint=0,0,0..1,0,0");
    assert_remark(document, "fits nowhere");
    test_run(document, "lies-on=3:2,3 remove-colour=1 rule-colour=1:#804000");
    assert_remark(document, "Solutions: 1.");
    assert_saved_whole(document);
    test_run(document, "lies-on=2:none");
    assert_remark(document, "fits nowhere");
    test_refuses(document, "lies-on=3:1", "2");
}

static void test_mirror_images_can_be_allowed(void)
{
    g_autoptr(OrtDocument) document =
        test_document("soma", "{'dimensions': 2, 'target': [[0,0],[1,0],[1,1],[2,1]], 'pieces': "
                              "[{'cells': [[0,1],[1,1],[1,0],[2,0]]}]}");

    test_refuses(document, "hint", "mirror image");
    test_run(document, "mirrors=on hint");
    test_expect(document, "solved", "true");
    test_run(document, "undo solve apply-solution");
    test_expect(document, "solved", "true");
    assert_saved_whole(document);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/soma-designing/a-puzzle-is-painted-from-nothing",
                    test_a_puzzle_is_painted_from_nothing);
    g_test_add_func("/soma-designing/a-drag-in-the-grid-paints-its-layer",
                    test_a_drag_in_the_grid_paints_its_layer);
    g_test_add_func("/soma-designing/colour-rules-are-edited", test_colour_rules_are_edited);
    g_test_add_func("/soma-designing/mirror-images-can-be-allowed",
                    test_mirror_images_can_be_allowed);
    return g_test_run();
}
