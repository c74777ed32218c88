#include <string.h>

#include "lib/geometry/rotation.h"
#include "lib/puzzle/library.h"
#include "lib/puzzle/solver/solve.h"
#include "support/basics.h"

/* The reference tries each piece everywhere, and keeps the cuttings in a set. A cutting is a string
 * with a letter for each cell, lettered in order of appearance; capitals are the coloured piece's.
 */
typedef struct {
    const OrtPuzzle *puzzle;
    int n_cells;
    /* By piece: bit masks of the cells that it can cover. */
    GArray *masks[8];
    GHashTable *cuttings;
} Plain;

/* All the signed permutation matrices, as digits: slow, and unlike the solver's way. */
static GArray *list_matrices(int n, gboolean with_mirrors)
{
    GArray *matrices = g_array_new(FALSE, FALSE, sizeof(OrtPiece));

    for (int code = 0; code < 1 << 3 * n; code++) {
        OrtPiece pose = {0};
        for (int row = 0; row < n; row++)
            pose.rotation[row * n + (code >> (3 * row + 1) & 3) % n] =
                (code >> (3 * row + 1) & 3) < n ? (code >> 3 * row & 1) * 2 - 1 : 0;
        OrtPiece scratch = pose;
        double determinant = ort_determinant(scratch.rotation, n);
        if (determinant > 0.5 || (with_mirrors && determinant < -0.5))
            g_array_append_val(matrices, pose);
    }
    return matrices;
}

/* Lays a figure's first cell on a cell of the target, and finds the cells under it. */
static gboolean lay(const OrtPuzzle *puzzle, OrtPiece pose, OrtFigure *figure, int anchor,
                    int *cells)
{
    pose.figure = figure;
    OrtPoint first = ort_piece_centre(&pose, puzzle->n, 0);

    for (int k = 0; k < puzzle->n; k++)
        pose.position.at[k] = 2 * ort_figure_cell(puzzle->target, anchor).at[k] - first.at[k];
    for (int c = 0; c < ort_figure_count(figure); c++) {
        OrtCell cell;
        ort_cell_at(ort_piece_centre(&pose, puzzle->n, c), &cell);
        cells[c] = ort_figure_find(puzzle->target, cell);
        if (cells[c] < 0)
            return FALSE;
    }
    return TRUE;
}

static GArray *list_masks(const OrtPuzzle *puzzle, const OrtPiece *piece)
{
    g_autoptr(GArray) matrices = list_matrices(puzzle->n, FALSE);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GArray *masks = g_array_new(FALSE, FALSE, sizeof(guint));
    int n_cells = ort_figure_count(puzzle->target);

    for (guint i = 0; i < matrices->len * n_cells; i++) {
        int cells[32] = {0};
        guint mask = 0;
        gboolean fits = lay(puzzle, g_array_index(matrices, OrtPiece, i / n_cells), piece->figure,
                            (int)(i % n_cells), cells);

        for (int c = 0; fits && c < ort_figure_count(piece->figure); c++) {
            int cell = piece->pinned ? ort_puzzle_cell_under(puzzle, piece, c) : cells[c];
            /* The test's palette allows nothing but what has no colour. */
            fits = cell >= 0 && !(ort_figure_mark(piece->figure, c).colour &&
                                  ort_figure_mark(puzzle->target, cell).colour);
            mask |= 1U << MAX(cell, 0);
        }
        if (fits && g_hash_table_add(seen, GUINT_TO_POINTER(mask)))
            g_array_append_val(masks, mask);
    }
    return masks;
}

static char *reletter(const char *owners)
{
    char *cutting = g_strdup(owners);
    char names[128] = {0};
    char next = 'a';

    for (char *at = cutting; *at; at++) {
        if (g_ascii_islower(*at) && !names[(int)*at])
            names[(int)*at] = next++;
        *at = (char)(g_ascii_islower(*at) ? names[(int)*at] : *at);
    }
    return cutting;
}

static void try_pieces(Plain *plain, int index, guint used, const char *owners)
{
    if (index == ort_puzzle_count(plain->puzzle)) {
        for (int c = 0; c < plain->n_cells; c++)
            if (owners[c] == '.' && !ort_figure_mark(plain->puzzle->target, c).optional)
                return;
        g_hash_table_add(plain->cuttings, reletter(owners));
        return;
    }
    const OrtPiece *piece = ort_puzzle_piece(plain->puzzle, index);
    int letter =
        piece->pinned ? '#' : (ort_figure_mark(piece->figure, 0).colour ? 'A' : 'a') + index;

    if (piece->optional && !piece->pinned)
        try_pieces(plain, index + 1, used, owners);
    for (guint i = 0; i < plain->masks[index]->len; i++) {
        guint mask = g_array_index(plain->masks[index], guint, i);
        char next[33] = "";
        for (int c = 0; c < plain->n_cells && !(mask & used); c++)
            next[c] = (char)(mask >> c & 1 ? letter : owners[c]);
        if (!(mask & used))
            try_pieces(plain, index + 1, used | mask, next);
    }
}

static gboolean keeps_marks(const OrtPuzzle *puzzle, const int *images, const char *cutting)
{
    for (int c = 0; cutting[c]; c++) {
        OrtMark a = ort_figure_mark(puzzle->target, c);
        OrtMark b = ort_figure_mark(puzzle->target, images[c]);
        if (a.colour != b.colour || a.optional != b.optional ||
            (cutting[c] == '#') != (cutting[images[c]] == '#'))
            return FALSE;
    }
    return TRUE;
}

/* Counts the cuttings that no symmetry carries onto an earlier one. */
static guint count_distinct(const Plain *plain)
{
    g_autoptr(GArray) matrices = list_matrices(plain->puzzle->n, TRUE);
    g_autoptr(GList) cuttings = g_hash_table_get_keys(plain->cuttings);
    g_autoptr(GHashTable) repeats = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < matrices->len * plain->n_cells; i++) {
        int images[32] = {0};
        if (!lay(plain->puzzle, g_array_index(matrices, OrtPiece, i / plain->n_cells),
                 plain->puzzle->target, (int)(i % plain->n_cells), images))
            continue;
        for (GList *link = cuttings; link && keeps_marks(plain->puzzle, images, link->data);
             link = link->next) {
            char moved[33] = "";
            for (int c = 0; c < plain->n_cells; c++)
                moved[images[c]] = ((char *)link->data)[c];
            g_autofree char *image = reletter(moved);
            if (g_hash_table_contains(plain->cuttings, image) && strcmp(image, link->data) < 0)
                g_hash_table_add(repeats, link->data);
        }
    }
    return g_hash_table_size(plain->cuttings) - g_hash_table_size(repeats);
}

/* Cuts a small box into random pieces, some of them in parts, and then makes it less plain. */
static OrtPuzzle *random_puzzle(GRand *random)
{
    static const OrtCell boxes[] = {{{4, 3}},    {{3, 3}},    {{2, 2, 2}},
                                    {{3, 2, 2}}, {{4, 3, 1}}, {{2, 2, 2, 1}}};
    int which = g_rand_int_range(random, 0, G_N_ELEMENTS(boxes));
    OrtPuzzle *puzzle = ort_puzzle_new((int[]){2, 2, 3, 3, 3, 4}[which]);
    /* Each of five bits is set one time in four. */
    int bits = g_rand_int_range(random, 0, 1024);
    int twists = bits & bits >> 5;
    OrtFigure *target = ort_figure_new();

    ort_puzzle_use_box(puzzle, boxes[which]);
    puzzle->palette = g_atomic_rc_box_new0(OrtColourRules);
    puzzle->palette->count = 1;
    for (int c = 0, size = 0; c < ort_figure_count(puzzle->target); c++, size--) {
        OrtCell cell = ort_figure_cell(puzzle->target, c);
        if (size == 0) {
            size = g_rand_int_range(random, 2, 5);
            ort_puzzle_add_piece(puzzle, "")->optional = (twists & 1) && g_rand_boolean(random);
        }
        int index =
            ort_puzzle_count(puzzle) - 1 -
            (ort_figure_count(ort_puzzle_piece(puzzle, ort_puzzle_count(puzzle) - 1)->figure) > 0 &&
             c > 4 && g_rand_int_range(random, 0, 6) == 0);
        ort_figure_add(ort_puzzle_piece(puzzle, index)->figure, cell,
                       (OrtMark){(twists & 2) && index == 1});
        ort_figure_add(target, cell,
                       (OrtMark){(twists & 2) && c == 0, (twists & 4) && g_rand_boolean(random)});
    }
    ort_figure_replace(&puzzle->target, target);
    ort_puzzle_piece(puzzle, 0)->pinned = (twists & 8) != 0;
    if (twists & 16)
        ort_piece_mirror(ort_puzzle_piece(puzzle, 1));
    return puzzle;
}

static gboolean can_run(int build)
{
    return build <= ORT_BUILD_PEXT && ort_processor_runs(ort_processor_detect(), build);
}

static void test_random_puzzles_agree_with_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    int solvable = 0;

    for (int round = 0; round < 300; round++) {
        g_autoptr(OrtPuzzle) puzzle = random_puzzle(random);
        g_autoptr(GHashTable) cuttings =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        Plain plain = {puzzle, ort_figure_count(puzzle->target), .cuttings = cuttings};
        g_autofree char *empty = g_strnfill(plain.n_cells, '.');
        g_autoptr(OrtCover) cover = ort_cover_new(puzzle, NULL, NULL, NULL);

        for (int i = 0; i < ort_puzzle_count(puzzle); i++)
            plain.masks[i] = list_masks(puzzle, ort_puzzle_piece(puzzle, i));
        try_pieces(&plain, 0, 0, empty);
        guint distinct = count_distinct(&plain);
        for (int build = 0; can_run(build); build++) {
            g_auto(OrtCounts) counts =
                ort_solve(cover, puzzle,
                          (OrtSolveOptions){1 + (build + (int)distinct) % 3, .keep = G_MAXUINT,
                                            .build = build, .general = build != ORT_BUILD_FASTEST});
            g_assert_cmpuint(counts.placements, ==, g_hash_table_size(cuttings));
            g_assert_cmpuint(counts.distinct, ==, distinct);
            g_assert_cmpuint(counts.kept->len, ==, distinct);
        }
        solvable += distinct > 1;
        for (int i = 0; i < ort_puzzle_count(puzzle); i++)
            g_array_unref(plain.masks[i]);
    }
    g_assert_cmpint(solvable, >, 100);
}

static void test_the_largest_target_is_solved_and_beyond_is_refused(void)
{
    g_autoptr(OrtPuzzle) puzzle = ort_puzzle_new(2);
    g_autoptr(GError) error = NULL;

    for (int i = 0; i < ORT_PUZZLE_MAX_PIECES; i++) {
        OrtFigure *square = ort_puzzle_add_piece(puzzle, "")->figure;
        for (int c = 0; c < 16; c++)
            ort_figure_add(square, (OrtCell){{c / 4, c % 4}}, (OrtMark){0});
    }
    ort_puzzle_use_box(puzzle, (OrtCell){{64, 64}});
    g_autoptr(OrtCover) cover = ort_cover_new(puzzle, NULL, NULL, NULL);
    g_auto(OrtCounts) counts = ort_solve(cover, puzzle, (OrtSolveOptions){2});
    g_assert_cmpuint(counts.placements, ==, 1);
    ort_puzzle_use_box(puzzle, (OrtCell){{64, 65}});
    g_assert_null(ort_cover_new(puzzle, NULL, NULL, &error));
    assert_contains(error->message, "4096");
}

static void test_pext_is_used_only_where_it_is_quick(void)
{
    g_assert_cmpint(ort_processor_fastest((OrtProcessor){TRUE, TRUE, .is_intel = TRUE, 6}), ==,
                    ORT_BUILD_PEXT);
    g_assert_cmpint(ort_processor_fastest((OrtProcessor){TRUE, TRUE, .family = 0x17}), ==,
                    ORT_BUILD_AVX2);
    g_assert_cmpint(ort_processor_fastest((OrtProcessor){TRUE, TRUE, .family = 0x19}), ==,
                    ORT_BUILD_PEXT);
    g_assert_cmpint(ort_processor_fastest((OrtProcessor){.is_intel = TRUE, 6}), ==,
                    ORT_BUILD_PORTABLE);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solver/random-puzzles-agree-with-brute-force",
                    test_random_puzzles_agree_with_brute_force);
    g_test_add_func("/solver/the-largest-target-is-solved-and-beyond-is-refused",
                    test_the_largest_target_is_solved_and_beyond_is_refused);
    g_test_add_func("/solver/pext-is-used-only-where-it-is-quick",
                    test_pext_is_used_only_where_it_is_quick);
    return g_test_run();
}
