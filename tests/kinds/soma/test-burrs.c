#include "document/running.h"
#include "document/scene-file.h"
#include "kinds/kinds.h"
#include "kinds/soma/timeline.h"
#include "support/documents.h"

static OrtDocument *open_example(const char *name)
{
    g_autofree char *base = g_strconcat(name, ".orthant.json", NULL);
    g_autofree char *path =
        g_test_build_filename(G_TEST_DIST, "..", "data", "examples", base, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);

    return ort_document_new(ort_scene_load(file, ort_kinds, NULL, NULL), NULL);
}

static OrtSoma soma_of(OrtDocument *document)
{
    return ort_soma_of(ort_document_get_scene(document));
}

static int find_level(const char *name)
{
    g_autoptr(OrtDocument) document = open_example(name);

    test_run(document, "take-apart");
    OrtSomaDerived *derived = soma_of(document).derived;
    return ort_disassembly_level(
        &g_array_index(derived->disassemblies, OrtDisassembly, derived->shown->index));
}

static void test_a_burr_falls_apart_in_4d_where_another_puzzle_holds(void)
{
    g_assert_cmpint(find_level("soma-burr"), ==, 6);
    g_assert_cmpint(find_level("soma-burr-4d"), ==, 1);
    g_assert_cmpint(find_level("soma-lock-4d"), ==, 4);
}

static void test_solutions_are_filtered_and_played(void)
{
    g_autoptr(OrtDocument) document = open_example("soma-burr");

    test_run(document, "solve");
    test_refuses(document, "playback", "taken apart");
    test_run(document, "take-apart");
    test_expect_row(document, "solutions", 2, "Those that come apart: 1");
    test_refuses(document, "solution=2", "1");
    test_run(document, "least-level=0 solution=15");
    test_expect_row(document, "levels", 14, "15. locked");
    test_run(document, "least-level=7");
    test_refuses(document, "solution=next", "so high a level");
    test_run(document, "least-level=6 disassembly-step=5 disassembly-step=next");
    g_autofree char *words = ort_soma_describe_timeline(soma_of(document));
    assert_contains(words, "Move 6 of");
    assert_contains(words, " out");
    test_run(document, "playback");
    ort_document_advance(document, 1000);
    g_assert_cmpfloat(soma_of(document).derived->timeline, ==,
                      ort_soma_moves(soma_of(document))->len);
    g_assert_false(ort_document_is_playing(document));
}

static void test_the_steps_are_printed(void)
{
    g_autoptr(OrtDocument) document = open_example("soma-burr");
    g_autofree char *path = test_path("burr.steps.pdf");
    g_autofree char *text = NULL;

    g_assert_false(test_export(document, "steps", "burr.steps.pdf", NULL));
    test_run(document, "take-apart");
    g_assert_true(test_export(document, "steps", "burr.steps.pdf", NULL));
    g_assert_true(g_spawn_sync(NULL, (char **)(const char *[]){"pdftotext", path, "-", NULL}, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
    for (guint i = 1; i <= ort_soma_moves(soma_of(document))->len; i++) {
        g_autofree char *start = g_strdup_printf("%u. Piece", i);
        assert_contains(text, start);
    }
}

static void test_hints_lead_out_from_wherever_the_player_is(void)
{
    g_autoptr(OrtDocument) document = open_example("soma-burr");
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(GError) error = NULL;
    int hints = 0;

    for (int i = 0; i < 40; i++) {
        g_autofree char *lines =
            g_strdup_printf("select=%d slide=%d:%d", g_rand_int_range(random, 1, 7),
                            g_rand_int_range(random, 1, 4), g_rand_int_range(random, -3, 4));
        test_run(document, lines);
    }
    for (; ort_document_run(document, "hint", &error); hints++) {
        test_expect(document, "intersections", "[]");
        g_assert_cmpint(hints, <, 40);
    }
    assert_contains(error->message, "all apart");
    g_assert_cmpint(hints, >=, 5);
}

#define RING_AND_CORE(group)                                                                       \
    "{'dimensions': 2, 'target': [[0,0],[1,0],[2,0],[0,1],[1,1],[2,1],[0,2],[1,2],[2,2],[3,0]], "  \
    "'pieces': ["                                                                                  \
    "{'cells': [[0,0],[1,0],[2,0],[0,1],[2,1],[0,2],[1,2],[2,2]], 'group': 1}, {'cells': "         \
    "[[0,0]]}, {'cells': [[0,0]], 'group': " group "}]}"

/* Either single cell may be the one that is shut in. */
static void test_a_group_need_not_come_apart(void)
{
    g_autoptr(OrtDocument) apart = test_document("soma", RING_AND_CORE("0"));
    g_autoptr(OrtDocument) grouped = test_document("soma", RING_AND_CORE("1"));

    test_reopens(grouped);
    test_run(apart, "take-apart");
    test_expect_row(apart, "levels", 0, "1. locked");
    test_run(grouped, "take-apart");
    test_expect_row(grouped, "levels", 0, "1. Level 1: 1 move");

    test_run(grouped, "dimensions=3");
    g_assert_true(test_export(grouped, NULL, "ring.xmpuzzle", NULL));
    g_autoptr(OrtScene) back = test_load("ring.xmpuzzle", 0, NULL);
    for (int i = 0; i < 3; i++)
        g_assert_cmpint(ort_puzzle_piece(back->model->own, i)->group, ==, i < 2);
}

static void test_solve_and_hint_keep_to_what_stands(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_run(document, "figure=Tunnel standing=on solve");
    g_assert_cmpuint(soma_of(document).derived->solutions->counts.placements, ==, 44);
    for (guint i = 0; i < soma_of(document).derived->listed->len; i++) {
        test_run(document, "solution=next check-balance");
        test_expect_row(document, "balance", 0, "It stands.");
    }
    test_run(document, "hint hint hint hint hint hint hint");
    test_expect(document, "stands", "true");
}

static void test_a_slide_pushes_nothing_that_is_far_aside(void)
{
    g_autoptr(OrtDocument) document =
        test_document("soma", "{'target': [], 'pieces': [{'cells': [[0,0,0]], 'selected': true}, "
                              "{'cells': [[0,0,0]], 'position': [2, 2, -131072]}]}");

    test_run(document, "slide=1:3");
    test_expect(document, "pieces.0.position", "[6, 0, 0]");
    test_expect(document, "pieces.1.position", "[2, 2, -131072]");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/soma-burrs/a-burr-falls-apart-in-4d-where-another-puzzle-holds",
                    test_a_burr_falls_apart_in_4d_where_another_puzzle_holds);
    g_test_add_func("/soma-burrs/solutions-are-filtered-and-played",
                    test_solutions_are_filtered_and_played);
    g_test_add_func("/soma-burrs/the-steps-are-printed", test_the_steps_are_printed);
    g_test_add_func("/soma-burrs/hints-lead-out-from-wherever-the-player-is",
                    test_hints_lead_out_from_wherever_the_player_is);
    g_test_add_func("/soma-burrs/a-group-need-not-come-apart", test_a_group_need_not_come_apart);
    g_test_add_func("/soma-burrs/solve-and-hint-keep-to-what-stands",
                    test_solve_and_hint_keep_to_what_stands);
    g_test_add_func("/soma-burrs/a-slide-pushes-nothing-that-is-far-aside",
                    test_a_slide_pushes_nothing_that_is_far_aside);
    return g_test_run();
}
