#include <string.h>

#include "lib/puzzle/orientation.h"
#include "lib/puzzle/sliding/pushing.h"
#include "support/basics.h"

#define MOST_PIECES 4
/* A group that has slid so far is clear of all the rest. */
#define FAR 20

typedef struct {
    OrtCell offsets[MOST_PIECES];
} State;

static gboolean overlaps(const OrtPuzzle *puzzle, guint members, const State *state)
{
    for (int i = 0; i < ort_puzzle_count(puzzle); i++) {
        const OrtFigure *figure = ort_puzzle_piece(puzzle, i)->figure;
        for (int j = 0; j < i && (members >> i & 1); j++) {
            OrtCell shift = ort_cell_add(state->offsets[i], state->offsets[j], -1);
            for (int c = 0; c < ort_figure_count(figure) && (members >> j & 1); c++)
                if (ort_figure_find(ort_puzzle_piece(puzzle, j)->figure,
                                    ort_cell_add(ort_figure_cell(figure, c), shift, 1)) >= 0)
                    return TRUE;
        }
    }
    return FALSE;
}

static void step(State *state, guint group, int axis, int sign)
{
    for (int i = 0; i < MOST_PIECES; i++)
        state->offsets[i].at[axis] += group >> i & 1 ? sign : 0;
}

/* Adds the states that one move leads to, and returns a group that gets away, or 0. The first
 * member stays still. */
static guint expand_plainly(const OrtPuzzle *puzzle, guint members, State from, GArray *next)
{
    guint movable = members & (members - 1);

    for (guint group = movable; group; group = (group - 1) & movable) {
        for (int way = 0; way < 2 * puzzle->n; way++) {
            State state = from;
            for (int cells = 1;; cells++) {
                step(&state, group, way / 2, way % 2 ? -1 : 1);
                if (overlaps(puzzle, members, &state))
                    break;
                if (cells == FAR)
                    return group;
                g_array_append_val(next, state);
            }
        }
    }
    return 0;
}

/* Tries every move of every group. Returns the first level, or -1 unless it comes wholly apart. */
static int take_apart_plainly(const OrtPuzzle *puzzle, guint members, State start)
{
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GArray) states = g_array_new(FALSE, FALSE, sizeof(State));
    guint level_end = 1;
    int level = 1;

    if (!(members & (members - 1)))
        return 0;
    g_array_append_val(states, start);
    for (guint i = 0; i < states->len; i++) {
        State state = g_array_index(states, State, i);
        level += i == level_end;
        level_end = i == level_end ? states->len : level_end;
        guint group = g_hash_table_add(seen, g_bytes_new(&state, sizeof state))
                          ? expand_plainly(puzzle, members, state, states)
                          : 0;
        if (group)
            return take_apart_plainly(puzzle, group, state) < 0 ||
                           take_apart_plainly(puzzle, members & ~group, state) < 0
                       ? -1
                       : level;
    }
    return -1;
}

/* Cell by cell, with a freed group going on until it is far away. */
static void replay(const OrtPuzzle *puzzle, const GArray *moves)
{
    State state = {0};
    int freed = 0;

    for (guint i = 0; i < moves->len; i++) {
        const OrtSlideMove *move = &g_array_index(moves, OrtSlideMove, i);
        State moved = state;
        for (int cells = 0; cells < (move->frees ? FAR : ABS(move->cells)); cells++) {
            step(&moved, move->group.words[0], move->axis, move->cells > 0 ? 1 : -1);
            g_assert_false(overlaps(puzzle, move->group.words[0] | move->rest.words[0], &moved));
        }
        state = move->frees ? state : moved;
        freed += move->frees;
    }
    g_assert_cmpint(freed, ==, ort_puzzle_count(puzzle) - 1);
}

/* Its pieces are scattered cells, which catch on each other in more ways than joined ones do. */
static OrtPuzzle *make_puzzle(GRand *random, int n)
{
    static const int sides[] = {[2] = 5, [3] = 4, [4] = 3, [5] = 3};
    OrtPuzzle *puzzle = ort_puzzle_new(n);
    int count = g_rand_int_range(random, 2, MOST_PIECES + 1);
    int volume = 1;
    double density = g_rand_double_range(random, 0.45, 0.95);

    for (int k = 0; k < n; k++)
        volume *= sides[n];
    for (int i = 0; i < count; i++)
        ort_puzzle_add_piece(puzzle, "");
    for (int i = 0; i < volume; i++) {
        OrtCell cell = {0};
        for (int k = 0, rest = i; k < n; k++, rest /= sides[n])
            cell.at[k] = rest % sides[n];
        if (i < count || g_rand_double(random) < density / (n - 1.3 + (n == 2) * 0.3))
            ort_figure_add(
                ort_puzzle_piece(puzzle, i < count ? i : g_rand_int_range(random, 0, count))
                    ->figure,
                cell, (OrtMark){0});
    }
    return puzzle;
}

static OrtDisassembly disassemble(const OrtPuzzle *puzzle, int most_states)
{
    g_autoptr(OrtAssembly) assembly = ort_assembly_of_poses(puzzle, FALSE);

    return ort_disassemble(assembly, puzzle, most_states, NULL);
}

static void test_random_puzzles_agree_with_a_plain_search(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(16);

    for (int n = 2; n <= 5; n++) {
        int locked = 0, deep = 0;
        for (int round = 0; round < 150; round++) {
            g_autoptr(OrtPuzzle) puzzle = make_puzzle(random, n);
            g_auto(OrtDisassembly) found = disassemble(puzzle, 0);
            int level =
                take_apart_plainly(puzzle, (1U << ort_puzzle_count(puzzle)) - 1, (State){0});

            g_assert_cmpint(found.outcome, ==, level < 0 ? ORT_LOCKED : ORT_COMES_APART);
            g_assert_cmpint(ort_disassembly_level(&found), ==, MAX(level, 0));
            if (level > 0)
                replay(puzzle, found.moves);
            locked += level < 0;
            deep += level > 1;
        }
        g_test_message("%dD: %d locked, %d above level 1", n, locked, deep);
        g_assert_cmpint(locked, >, 3);
        g_assert_cmpint(deep, >, 3);
    }
}

static void test_past_its_limit_it_is_not_known(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(17);
    int unknown = 0;

    for (int round = 0; round < 300; round++) {
        g_autoptr(OrtPuzzle) puzzle = make_puzzle(random, 3);
        g_auto(OrtDisassembly) full = disassemble(puzzle, 0);
        g_auto(OrtDisassembly) cut = disassemble(puzzle, 2);

        unknown += cut.outcome == ORT_NOT_KNOWN;
        g_assert_true(cut.outcome == ORT_NOT_KNOWN ||
                      (cut.outcome == full.outcome &&
                       ort_disassembly_level(&cut) == ort_disassembly_level(&full)));
    }
    g_assert_cmpint(unknown, >, 3);
}

static void test_a_hand_never_slides_pieces_into_each_other(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(18);
    int stopped = 0, pushed = 0;

    for (int round = 0; round < 300; round++) {
        g_autoptr(OrtPuzzle) puzzle = make_puzzle(random, 3);
        OrtPieceSet moved = ort_set_of(1);
        int cells = g_rand_int_range(random, -6, 7);
        State state = {0};

        stopped += ort_puzzle_slide(puzzle, &moved, round % 3, cells) != cells;
        pushed += ort_set_count(moved) > 1;
        for (int i = 0; i < ort_puzzle_count(puzzle); i++)
            ort_cell_at(ort_puzzle_piece(puzzle, i)->position, &state.offsets[i]);
        g_assert_false(overlaps(puzzle, 15, &state));
        g_assert_cmpint(ort_set_count(moved), <, ort_puzzle_count(puzzle));
    }
    g_assert_cmpint(MIN(stopped, pushed), >, 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sliding/random-puzzles-agree-with-a-plain-search",
                    test_random_puzzles_agree_with_a_plain_search);
    g_test_add_func("/sliding/past-its-limit-it-is-not-known", test_past_its_limit_it_is_not_known);
    g_test_add_func("/sliding/a-hand-never-slides-pieces-into-each-other",
                    test_a_hand_never_slides_pieces_into_each_other);
    return g_test_run();
}
