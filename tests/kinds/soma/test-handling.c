#include "document/document.h"
#include "kinds/soma/soma.h"
#include "support/documents.h"

/* A bar of two cells lies beside a tower of two. */
#define BAR_AND_TOWER                                                                              \
    "{'target': [[0,0,-4],[1,0,-4],[0,1,-4]], 'pieces': [{'cells': [[0,0,0],[1,0,0]]}, "           \
    "{'cells': [[0,0,0],[0,1,0]], 'position': [8,0,0]}]}"

static void run_lines(OrtDocument *document, const GPtrArray *lines)
{
    for (guint i = 0; i < lines->len; i++)
        test_run(document, g_ptr_array_index(lines, i));
}

/* Straight down from above. */
static void drag_piece(OrtDocument *document, int number, vec3s from, vec3s to, gboolean released)
{
    const OrtScene *scene = ort_document_get_scene(document);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    OrtPointer press = {number, from, {ort_along(from, ort_axis(1), 50), {{0, -1, 0}}}};
    OrtPointer now = {.ray = {ort_along(to, ort_axis(1), 50), {{0, -1, 0}}}, .released = released};

    g_assert_true(scene->kind->drag(scene, &press, &now, lines));
    run_lines(document, lines);
}

static void test_a_dragged_piece_rides_over_the_others(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", BAR_AND_TOWER);

    drag_piece(document, 1, ort_vec3(0, 1, 0), ort_vec3(6.3, 1, 0.2), FALSE);
    test_expect(document, "pieces.0.position", "[6, 4, 0]");
    g_assert_true(ort_soma_of(ort_document_get_scene(document)).session->hand.lifted);
    drag_piece(document, 1, ort_vec3(6, 5, 0), ort_vec3(12, 5, 0), TRUE);
    test_expect(document, "pieces.0.position", "[12, 0, 0]");
    g_assert_false(ort_soma_of(ort_document_get_scene(document)).session->hand.lifted);
    /* Half in the target, it is drawn wholly in. */
    drag_piece(document, 1, ort_vec3(12, 1, 0), ort_vec3(2, 1, -8), TRUE);
    test_expect(document, "pieces.0.position", "[0, 0, -8]");
}

static void test_a_ring_turns_it_about_the_grabbed_cell(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", BAR_AND_TOWER);

    test_run(document, "grab=1:2 pivot=1,3:90");
    test_expect(document, "pieces.0.position", "[2, 0, -2]");
    /* It has been turned into the floor, and comes up out of it. */
    test_run(document, "pivot=3,2:90 drop");
    test_expect(document, "pieces.0.position", "[2, 0, 0]");
}

static void test_fit_goes_through_the_ways_to_lie_at_a_cell(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");
    g_autoptr(GHashTable) ways = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    /* The L of three cells has 9 ways to cover a corner. */
    test_run(document, "select=1 fit=0,0,0");
    for (int i = 0; i < 20; i++) {
        test_run(document, "fit");
        test_expect_row(document, "puzzle", 0, "Target: 3 of 27 cells filled");
        g_hash_table_add(ways, test_save(document));
    }
    g_assert_cmpuint(g_hash_table_size(ways), ==, 9);
    test_run(document, "select=2");
    test_refuses(document, "fit=0,0,0", "does not fit");
    g_assert_true(test_shows_label(document, 0, "0,0,0"));
}

static void test_only_what_hides_the_piece_in_hand_is_see_through(void)
{
    g_autoptr(OrtDocument) document =
        test_document("soma", "{'pieces': [{'cells': [[0,0,0]]}, {'cells': [[0,0,0]], 'position': "
                              "[0,0,4]}, {'cells': [[0,0,0]], 'position': [6,0,4]}]}");

    test_run(document, "select=1 phi=0 theta=0 orthographic=on");
    g_autoptr(OrtDrawList) list =
        ort_scene_draw(ort_document_get_scene(document), &(OrtFrame){.aspect = 1, .handles = TRUE});
    guint seen = 0;
    for (guint i = 0; i < list->instances->len; i++) {
        const OrtInstance *instance = ort_draw_list_instance(list, i);
        if (instance->pick < 1 || instance->pick > 3)
            continue;
        seen |= 1U << instance->pick;
        g_assert_cmpint(ort_material_alpha(&instance->material) < 255, ==, instance->pick == 2);
    }
    g_assert_cmpuint(seen, ==, 14);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/soma-handling/a-dragged-piece-rides-over-the-others",
                    test_a_dragged_piece_rides_over_the_others);
    g_test_add_func("/soma-handling/a-ring-turns-it-about-the-grabbed-cell",
                    test_a_ring_turns_it_about_the_grabbed_cell);
    g_test_add_func("/soma-handling/fit-goes-through-the-ways-to-lie-at-a-cell",
                    test_fit_goes_through_the_ways_to_lie_at_a_cell);
    g_test_add_func("/soma-handling/only-what-hides-the-piece-in-hand-is-see-through",
                    test_only_what_hides_the_piece_in_hand_is_see_through);
    return g_test_run();
}
