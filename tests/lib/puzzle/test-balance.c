#include "lib/puzzle/balance.h"
#include "lib/puzzle/library.h"
#include "lib/puzzle/solutions.h"

/* Rows from the top, in which a digit is a cell of that piece. */
static int find_tipping(const char *picture)
{
    g_autoptr(OrtPuzzle) puzzle = ort_puzzle_new(2);
    OrtCell cell = {0};

    for (const char *at = picture; *at; at++) {
        while (g_ascii_isdigit(*at) && ort_puzzle_count(puzzle) <= *at - '0')
            ort_puzzle_add_piece(puzzle, "");
        if (g_ascii_isdigit(*at))
            ort_figure_add(ort_puzzle_piece(puzzle, *at - '0')->figure, cell, (OrtMark){0});
        cell =
            *at == '/' ? (OrtCell){{0, cell.at[1] - 1}} : (OrtCell){{cell.at[0] + 1, cell.at[1]}};
    }
    g_autoptr(OrtAssembly) assembly = ort_assembly_of_poses(puzzle, FALSE);
    return ort_assembly_find_tipping(assembly, NULL);
}

static void test_the_piece_that_tips_is_named(void)
{
    g_assert_cmpint(find_tipping("111/0../222"), ==, 1);
    g_assert_cmpint(find_tipping("000/.1./222"), ==, ORT_STANDS);
    g_assert_cmpint(find_tipping("21/2./00"), ==, 1);
    /* An arch without friction: its keystone slips. */
    g_assert_cmpint(find_tipping("021/0.1"), ==, 2);
    /* A hook holds what would otherwise tip. */
    g_assert_cmpint(find_tipping("00.../01111/00.../00000"), ==, ORT_STANDS);
}

static void test_symmetry_does_not_change_the_count(void)
{
    int fallen = 0;

    for (int i = 0; ort_figure_library_name(i); i++) {
        g_autoptr(OrtPuzzle) puzzle = ort_puzzle_new(3);
        ort_puzzle_use_figure(puzzle, ort_figure_library_name(i), NULL);
        g_autoptr(OrtCover) cover = ort_cover_new(puzzle, NULL, NULL, NULL);
        g_auto(OrtCounts) all = ort_solve(cover, puzzle, (OrtSolveOptions){1});
        if (all.placements > 600)
            continue;
        g_auto(OrtCounts) standing =
            ort_solve(cover, puzzle, (OrtSolveOptions){2, .standing = TRUE});
        cover->n_symmetries = 1;
        g_auto(OrtCounts) plain = ort_solve(cover, puzzle, (OrtSolveOptions){1, .standing = TRUE});
        g_assert_cmpuint(standing.placements, ==, plain.placements);
        fallen += standing.placements < all.placements;
    }
    g_assert_cmpint(fallen, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/balance/the-piece-that-tips-is-named", test_the_piece_that_tips_is_named);
    g_test_add_func("/balance/symmetry-does-not-change-the-count",
                    test_symmetry_does_not_change_the_count);
    return g_test_run();
}
