#include "kinds/soma/findings.h"
#include "support.h"

/* The reference tries each piece everywhere, and keeps the cuttings in a set. A cutting is a string
 * with a letter for each cell, lettered in order of appearance; capitals are the coloured piece's.
 */
typedef struct {
    const OrtSoma *soma;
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
static gboolean lay(const OrtSoma *soma, OrtPiece pose, OrtFigure *figure, int anchor, int *cells)
{
    pose.figure = figure;
    OrtPoint first = ort_piece_centre(&pose, soma->n, 0);

    for (int k = 0; k < soma->n; k++)
        pose.position.at[k] = 2 * ort_figure_cell(soma->target, anchor).at[k] - first.at[k];
    for (int c = 0; c < ort_figure_count(figure); c++) {
        OrtCell cell;
        ort_cell_at(ort_piece_centre(&pose, soma->n, c), &cell);
        cells[c] = ort_figure_find(soma->target, cell);
        if (cells[c] < 0)
            return FALSE;
    }
    return TRUE;
}

static GArray *list_masks(const OrtSoma *soma, const OrtPiece *piece)
{
    g_autoptr(GArray) matrices = list_matrices(soma->n, FALSE);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GArray *masks = g_array_new(FALSE, FALSE, sizeof(guint));
    int n_cells = ort_figure_count(soma->target);

    for (guint i = 0; i < matrices->len * n_cells; i++) {
        int cells[32] = {0};
        guint mask = 0;
        gboolean fits = lay(soma, g_array_index(matrices, OrtPiece, i / n_cells), piece->figure,
                            (int)(i % n_cells), cells);

        for (int c = 0; fits && c < ort_figure_count(piece->figure); c++) {
            int cell = piece->pinned ? ort_soma_cell_under(soma, piece, c) : cells[c];
            /* The test's palette allows nothing but what has no colour. */
            fits = cell >= 0 && !(ort_figure_mark(piece->figure, c).colour &&
                                  ort_figure_mark(soma->target, cell).colour);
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
    if (index == ort_soma_count(plain->soma)) {
        for (int c = 0; c < plain->n_cells; c++)
            if (owners[c] == '.' && !ort_figure_mark(plain->soma->target, c).optional)
                return;
        g_hash_table_add(plain->cuttings, reletter(owners));
        return;
    }
    const OrtPiece *piece = ort_soma_piece(plain->soma, index);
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

static gboolean keeps_marks(const OrtSoma *soma, const int *images, const char *cutting)
{
    for (int c = 0; cutting[c]; c++) {
        OrtMark a = ort_figure_mark(soma->target, c);
        OrtMark b = ort_figure_mark(soma->target, images[c]);
        if (a.colour != b.colour || a.optional != b.optional ||
            (cutting[c] == '#') != (cutting[images[c]] == '#'))
            return FALSE;
    }
    return TRUE;
}

/* Counts the cuttings that no symmetry carries onto an earlier one. */
static guint count_distinct(const Plain *plain)
{
    g_autoptr(GArray) matrices = list_matrices(plain->soma->n, TRUE);
    g_autoptr(GList) cuttings = g_hash_table_get_keys(plain->cuttings);
    g_autoptr(GHashTable) repeats = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < matrices->len * plain->n_cells; i++) {
        int images[32] = {0};
        if (!lay(plain->soma, g_array_index(matrices, OrtPiece, i / plain->n_cells),
                 plain->soma->target, (int)(i % plain->n_cells), images))
            continue;
        for (GList *link = cuttings; link && keeps_marks(plain->soma, images, link->data);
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
static OrtSoma *random_puzzle(GRand *random)
{
    static const OrtCell boxes[] = {{{4, 3}},    {{3, 3}},    {{2, 2, 2}},
                                    {{3, 2, 2}}, {{4, 3, 1}}, {{2, 2, 2, 1}}};
    int which = g_rand_int_range(random, 0, G_N_ELEMENTS(boxes));
    OrtSoma *soma = ort_soma_new((int[]){2, 2, 3, 3, 3, 4}[which]);
    /* Each of five bits is set one time in four. */
    int bits = g_rand_int_range(random, 0, 1024);
    int twists = bits & bits >> 5;
    OrtFigure *target = ort_figure_new();

    ort_soma_use_box(soma, boxes[which]);
    soma->palette = g_atomic_rc_box_new0(OrtPalette);
    soma->palette->count = 1;
    for (int c = 0, size = 0; c < ort_figure_count(soma->target); c++, size--) {
        OrtCell cell = ort_figure_cell(soma->target, c);
        if (size == 0) {
            size = g_rand_int_range(random, 2, 5);
            ort_soma_add_piece(soma, "")->optional = (twists & 1) && g_rand_boolean(random);
        }
        int index = ort_soma_count(soma) - 1 -
                    (ort_figure_count(ort_soma_piece(soma, ort_soma_count(soma) - 1)->figure) > 0 &&
                     c > 4 && g_rand_int_range(random, 0, 6) == 0);
        ort_figure_add(ort_soma_piece(soma, index)->figure, cell,
                       (OrtMark){(twists & 2) && index == 1});
        ort_figure_add(target, cell,
                       (OrtMark){(twists & 2) && c == 0, (twists & 4) && g_rand_boolean(random)});
    }
    ort_figure_replace(&soma->target, target);
    ort_soma_piece(soma, 0)->pinned = (twists & 8) != 0;
    if (twists & 16)
        ort_piece_mirror(ort_soma_piece(soma, 1));
    return soma;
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
        g_autoptr(OrtSoma) soma = random_puzzle(random);
        g_autoptr(GHashTable) cuttings =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        Plain plain = {soma, ort_figure_count(soma->target), .cuttings = cuttings};
        g_autofree char *empty = g_strnfill(plain.n_cells, '.');
        g_autoptr(OrtPuzzle) puzzle = ort_puzzle_new(soma, NULL, NULL, NULL);

        for (int i = 0; i < ort_soma_count(soma); i++)
            plain.masks[i] = list_masks(soma, ort_soma_piece(soma, i));
        try_pieces(&plain, 0, 0, empty);
        guint distinct = count_distinct(&plain);
        for (int build = 0; can_run(build); build++) {
            g_auto(OrtCounts) counts =
                ort_solve(puzzle, soma,
                          (OrtSolveOptions){1 + (build + (int)distinct) % 3, .keep = G_MAXUINT,
                                            .build = build, .general = build != ORT_BUILD_FASTEST});
            g_assert_cmpuint(counts.placements, ==, g_hash_table_size(cuttings));
            g_assert_cmpuint(counts.distinct, ==, distinct);
            g_assert_cmpuint(counts.kept->len, ==, distinct);
        }
        solvable += distinct > 1;
        for (int i = 0; i < ort_soma_count(soma); i++)
            g_array_unref(plain.masks[i]);
    }
    g_assert_cmpint(solvable, >, 100);
}

static void test_every_engine_counts_the_same(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_run(document, "set=pentominoes box-target=15,4,1");
    const OrtSoma *soma = ort_document_get_scene(document)->content;
    g_autoptr(OrtPuzzle) puzzle = ort_puzzle_new(soma, NULL, NULL, NULL);
    for (int build = 0; can_run(build); build++) {
        OrtProgress progress = {0};
        g_auto(OrtCounts) counts =
            ort_solve(puzzle, soma,
                      (OrtSolveOptions){2, .build = build, .general = build != ORT_BUILD_FASTEST,
                                        .progress = &progress});
        g_assert_cmpuint(counts.distinct, ==, 368);
        g_assert_cmpuint(counts.placements, ==, 1472);
        g_assert_cmpfloat_with_epsilon(ort_progress_fraction(&progress), 1, 0.001);
    }
}

static void test_the_largest_target_is_solved_and_beyond_is_refused(void)
{
    g_autoptr(OrtSoma) soma = ort_soma_new(2);
    g_autoptr(GError) error = NULL;

    for (int i = 0; i < ORT_SOMA_MAX_PIECES; i++) {
        OrtFigure *square = ort_soma_add_piece(soma, "")->figure;
        for (int c = 0; c < 16; c++)
            ort_figure_add(square, (OrtCell){{c / 4, c % 4}}, (OrtMark){0});
    }
    ort_soma_use_box(soma, (OrtCell){{64, 64}});
    g_autoptr(OrtPuzzle) puzzle = ort_puzzle_new(soma, NULL, NULL, NULL);
    g_auto(OrtCounts) counts = ort_solve(puzzle, soma, (OrtSolveOptions){2});
    g_assert_cmpuint(counts.placements, ==, 1);
    ort_soma_use_box(soma, (OrtCell){{64, 65}});
    g_assert_null(ort_puzzle_new(soma, NULL, NULL, &error));
    assert_contains(error->message, "4096");
}

static void test_a_cancelled_search_ends_unfinished(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");
    g_autoptr(GCancellable) cancellable = g_cancellable_new();

    test_run(document, "set=tetris");
    const OrtSoma *soma = ort_document_get_scene(document)->content;
    g_autoptr(OrtPuzzle) puzzle = ort_puzzle_new(soma, NULL, NULL, NULL);
    g_cancellable_cancel(cancellable);
    g_auto(OrtCounts) counts =
        ort_solve(puzzle, soma, (OrtSolveOptions){2, .cancellable = cancellable});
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
        {"{}", "box-target=9,3,1", "Piece 5, Left Screw Tetra Cube, fits nowhere"},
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
    test_expect_row(document, "puzzle", 1, "Ways to finish: 11520");
    /* The T fits along an edge of the cube, and nowhere else. */
    test_run(document, "select=3 clear-position count-completions");
    test_expect_row(document, "puzzle", 1, "Ways to finish: 480");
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
            g_assert_cmpstr(exhibit.description, ==, "Easy: 240 solutions");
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
    g_assert_nonnull(ort_workers_progress(ort_document_get_workers(document), &doing));
    test_run(document, "set=soma");
    g_assert_null(ort_workers_progress(ort_document_get_workers(document), &doing));
    test_run(document, "hint hint hint hint hint hint hint");
    while (ort_workers_progress(ort_document_get_workers(document), &doing) ||
           ort_soma_follow_up(ort_document_get_scene(document)))
        g_main_context_iteration(NULL, TRUE);
    test_expect(document, "solved", "true");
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

static void test_pieces_that_may_interlock_have_assemblies(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_run(document, "set=pentominoes box-target=2,3,10 solve");
    test_expect_row(document, "solutions", 0, "Distinct assemblies: 12");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solver/random-puzzles-agree-with-brute-force",
                    test_random_puzzles_agree_with_brute_force);
    g_test_add_func("/solver/every-engine-counts-the-same", test_every_engine_counts_the_same);
    g_test_add_func("/solver/the-largest-target-is-solved-and-beyond-is-refused",
                    test_the_largest_target_is_solved_and_beyond_is_refused);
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
    g_test_add_func("/solver/pext-is-used-only-where-it-is-quick",
                    test_pext_is_used_only_where_it_is_quick);
    g_test_add_func("/solver/pieces-that-may-interlock-have-assemblies",
                    test_pieces_that_may_interlock_have_assemblies);
    return g_test_run();
}
