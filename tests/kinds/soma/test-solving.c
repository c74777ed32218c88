#include <string.h>

#include "document/running.h"
#include "kinds/soma/gallery.h"
#include "kinds/soma/solving.h"
#include "kinds/soma/soma.h"
#include "support/documents.h"

static gboolean can_run(int build)
{
    return build <= ORT_BUILD_PEXT && ort_processor_runs(ort_processor_detect(), build);
}

static void test_every_engine_counts_the_same(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_run(document, "set=pentominoes box-target=15,4,1");
    const OrtPuzzle *puzzle = ort_soma_of(ort_document_get_scene(document)).model;
    g_autoptr(OrtCover) cover = ort_cover_new(puzzle, NULL, NULL, NULL);
    for (int build = 0; can_run(build); build++) {
        OrtProgress progress = {0};
        g_auto(OrtCounts) counts =
            ort_solve(cover, puzzle,
                      (OrtSolveOptions){2, .build = build, .general = build != ORT_BUILD_FASTEST,
                                        .progress = &progress});
        g_assert_cmpuint(counts.distinct, ==, 368);
        g_assert_cmpuint(counts.placements, ==, 1472);
        g_assert_cmpfloat_with_epsilon(ort_progress_fraction(&progress), 1, 0.001);
    }
}

static void test_a_cancelled_search_ends_unfinished(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();

    test_run(document, "set=tetris");
    const OrtPuzzle *puzzle = ort_soma_of(ort_document_get_scene(document)).model;
    g_autoptr(OrtCover) cover = ort_cover_new(puzzle, NULL, NULL, NULL);
    g_cancellable_cancel(cancellable);
    g_auto(OrtCounts) counts =
        ort_solve(cover, puzzle, (OrtSolveOptions){2, .cancellable = cancellable});
    g_assert_false(counts.complete);
    g_assert_cmpuint(counts.distinct, <, 100);
}

static void test_having_no_solution_is_explained(void)
{
#define SCREW "{'cells': [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 0, 1]]}"
#define DOMINO "{'cells': [[0, 0, 0], [1, 0, 0]]}"
    static const char *const cases[][3] = {
        {"{}", "clear-target", "no target"},
        {"{}", "box-target=3,3,4", "have 27 cells, and the target has 36"},
        {"{}", "box-target=9,3,1", "Piece 5 (Left Screw Tetra Cube) fits nowhere"},
        {"{}", "target-cell=0,0,0 target-cell=9,9,9", "cover the cell 9,9,9"},
        {"{'pieces': [" DOMINO ", " DOMINO "]}", "box-target=3,1,1 target-cell=1,1,0", "parity"},
        {"{'pieces': [" SCREW ", " SCREW "]}", "box-target=2,2,2 select=2 mirror-piece",
         "mirror image"},
        {"{}", "select=1 pin", "not inside the target"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OrtDocument) document = test_document("soma", cases[i][0]);
        test_run(document, cases[i][1]);
        test_refuses(document, "hint", cases[i][2]);
    }
}

static void test_spare_pins_and_idle_colours_change_no_count(void)
{
#define CORNER "{'cells': [[0, 0], [1, 0], [0, 1]], 'cell_colours': [0, 1, 0]}"
    g_autoptr(OrtDocument) document = test_document(
        "soma", "{'dimensions': 2, 'palette': {'colours': ['#f00']}, 'pieces': [" CORNER ", " CORNER
                ", {'cells': [[9, 9]], 'pinned': true, 'optional': true}]}");

    test_run(document, "box-target=3,2 solve");
    test_expect_row(document, "solutions", 0, "Distinct solutions: 1");
    test_expect_row(document, "solutions", 1, "With turned and mirrored ones: 2");
}

static void test_hints_count_down_and_name_a_wrong_piece(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_run(document, "count-completions");
    test_expect_row(document, "puzzle", 1, "Ways to finish: 240");
    /* The T fits along an edge of the cube, and nowhere else. */
    test_run(document, "select=3 clear-position count-completions");
    test_expect_row(document, "puzzle", 1, "Ways to finish: 240");
    test_run(document, "move=up count-completions select=none hint");
    test_expect_row(document, "puzzle", 1, "Ways to finish: none");
    test_expect(document, "pieces.2.selected", "true");
    test_run(document, "undo-piece hint hint hint hint hint hint");
    test_expect(document, "solved", "true");
    test_expect(document, "pieces.2.position", "[0, 0, 0]");
    test_refuses(document, "hint", "already");
}

static void test_every_distinct_solution_can_be_applied_in_one_step(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    test_run(document, "figure=dog solve");
    for (int i = 1; i <= 10; i++) {
        g_autofree char *lines = g_strdup_printf("solution=%d solution-step=3 apply-solution", i);
        test_run(document, lines);
        test_expect(document, "solved", "true");
        g_assert_true(g_hash_table_add(seen, test_save(document)));
        test_run(document, "undo");
        test_expect_row(document, "puzzle", 0, "Target: 0 of 27 cells filled");
    }
    test_refuses(document, "solution=11", "0 to 10");
    test_run(document, "target-cell=9,9,9");
    test_refuses(document, "solution=1", "First solve");
}

static void test_the_gallery_has_only_solvable_figures(void)
{
    OrtExhibit exhibit;
    int count = 0;

    for (; ort_soma_gallery(count, &exhibit); count++) {
        g_autoptr(OrtDocument) document = test_document("soma", "{}");
        g_assert_true(ort_document_run(document, exhibit.line, NULL));
        test_run(document, "hint");
        if (count == 0)
            g_assert_cmpstr(exhibit.description, ==, "Easy: 240 solutions; can stand");
        g_free(exhibit.title);
        g_free(exhibit.description);
        g_free(exhibit.line);
        ort_scene_free(exhibit.picture);
    }
    g_assert_cmpint(count, >=, 24);
}

static void test_workers_finish_queued_hints_and_drop_stale_work(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");
    const char *doing;

    ort_document_use_workers(document, TRUE);
    test_run(document, "set=tetris solve");
    g_assert_nonnull(ort_document_get_progress(document, &doing));
    test_run(document, "set=soma");
    g_assert_null(ort_document_get_progress(document, &doing));
    test_run(document, "hint hint hint hint hint hint hint");
    while (ort_document_get_progress(document, &doing) ||
           ort_soma_follow_up(ort_document_get_scene(document)))
        g_main_context_iteration(NULL, TRUE);
    test_expect(document, "solved", "true");
}

static void test_pieces_that_may_interlock_have_assemblies(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_run(document, "set=pentominoes box-target=2,3,10 solve");
    test_expect_row(document, "solutions", 0, "Distinct assemblies: 12");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solver/every-engine-counts-the-same", test_every_engine_counts_the_same);
    g_test_add_func("/solver/a-cancelled-search-ends-unfinished",
                    test_a_cancelled_search_ends_unfinished);
    g_test_add_func("/solver/having-no-solution-is-explained",
                    test_having_no_solution_is_explained);
    g_test_add_func("/solver/spare-pins-and-idle-colours-change-no-count",
                    test_spare_pins_and_idle_colours_change_no_count);
    g_test_add_func("/solver/hints-count-down-and-name-a-wrong-piece",
                    test_hints_count_down_and_name_a_wrong_piece);
    g_test_add_func("/solver/every-distinct-solution-can-be-applied-in-one-step",
                    test_every_distinct_solution_can_be_applied_in_one_step);
    g_test_add_func("/solver/the-gallery-has-only-solvable-figures",
                    test_the_gallery_has_only_solvable_figures);
    g_test_add_func("/solver/workers-finish-queued-hints-and-drop-stale-work",
                    test_workers_finish_queued_hints_and_drop_stale_work);
    g_test_add_func("/solver/pieces-that-may-interlock-have-assemblies",
                    test_pieces_that_may_interlock_have_assemblies);
    return g_test_run();
}
