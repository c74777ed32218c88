/* Staged move generation with a lazy selection sort, since most nodes are cut after a move or two.
 * search-private.h gives the order. */

#include "lib/chess/search-private.h"
#include "lib/chess/tactics.h"

/* Order scores. Those of quiet moves lie between the last two. */
#define GOOD_CAPTURE (1 << 24)
#define KILLER (1 << 20)
#define BAD_CAPTURE (-(1 << 20))
#define CHECK_BONUS 3000
/* Among hundreds of quiet moves, those that save a piece would else come too late to be tried. */
#define ESCAPE_BONUS (2 * MOST_HISTORY)
/* After so many, the rest of a node's moves are taken as they come. */
#define MOST_SORTED 64

Picker ort_picker_begin(Searcher *searcher, int ply, OrtMove table_move)
{
    return (Picker){.searcher = searcher,
                    .ply = ply,
                    .table_move = table_move,
                    .start = searcher->moves.count,
                    .next = searcher->moves.count};
}

void ort_picker_end(const Picker *picker)
{
    picker->searcher->moves.count = picker->start;
}

static int *order_scores(const Picker *picker)
{
    Searcher *searcher = picker->searcher;

    if (searcher->order_scores->len < (guint)searcher->moves.room)
        g_array_set_size(searcher->order_scores, searcher->moves.room);
    return (int *)searcher->order_scores->data;
}

static gboolean is_noisy(const OrtPosition *position, OrtMove move)
{
    return move.promotion ? move.promotion == ORT_QUEEN
                          : ort_move_victim(position, move) != ORT_NO_SQUARE;
}

static void list_noisy(Picker *picker)
{
    Searcher *searcher = picker->searcher;
    const OrtPosition *position = searcher->position;

    ort_generate_noisy(searcher->generator, position, &searcher->moves);
    int *scores = order_scores(picker);
    for (int i = picker->start; i < searcher->moves.count; i++) {
        OrtMove move = searcher->moves.at[i];
        int gain = ort_move_gain(position, move);
        int attacker = ort_role_value(&position->board, ort_man_role(position->cells[move.from]));
        gboolean loses = (attacker > gain || move.promotion) &&
                         ort_move_exchange(searcher->generator, position, move) < 0;
        /* The most valuable victim first, and then the least valuable attacker. */
        scores[i] = (loses ? BAD_CAPTURE : GOOD_CAPTURE) + 16 * gain - attacker / 8 +
                    ort_searcher_get_capture_history(searcher, move) / 2;
    }
}

static void list_quiet(Picker *picker)
{
    Searcher *searcher = picker->searcher;
    const OrtMove *killers = searcher->frames[picker->ply].killers;
    int kept = searcher->moves.count;
    OrtSquare hanging = picker->skips_quiets || is_flat(searcher)
                            ? ORT_NO_SQUARE
                            : ort_find_hanging_piece(searcher->generator, searcher->position);

    ort_generate(searcher->generator, searcher->position, &searcher->moves);
    int *scores = order_scores(picker);
    for (int i = kept; i < searcher->moves.count; i++) {
        OrtMove move = searcher->moves.at[i];
        if (is_noisy(searcher->position, move))
            continue;
        gboolean checks = ort_move_checks_directly(searcher->generator, searcher->position, move);
        if (picker->skips_quiets && !checks)
            continue;
        if (ort_move_equal(move, killers[0]) || ort_move_equal(move, killers[1]))
            scores[kept] = KILLER + ort_move_equal(move, killers[0]);
        else
            scores[kept] = ort_searcher_get_history(searcher, move, picker->ply) +
                           checks * CHECK_BONUS + (move.from == hanging) * ESCAPE_BONUS;
        searcher->moves.at[kept++] = move;
    }
    searcher->moves.count = kept;
}

static void drop_quiet(Picker *picker)
{
    Searcher *searcher = picker->searcher;
    int *scores = order_scores(picker);
    int kept = picker->next;

    for (int i = kept; i < searcher->moves.count; i++) {
        OrtMove move = searcher->moves.at[i];
        if (is_noisy(searcher->position, move) ||
            ort_move_checks_directly(searcher->generator, searcher->position, move)) {
            scores[kept] = scores[i];
            searcher->moves.at[kept++] = move;
        }
    }
    searcher->moves.count = kept;
}

/* One step of a selection sort. Returns the order score of the move that is then next, if any. */
static int select_best(Picker *picker)
{
    OrtMoves *moves = &picker->searcher->moves;
    int *scores = order_scores(picker);
    int next = picker->next;
    int best = next;

    if (next == moves->count)
        return BAD_CAPTURE;
    for (int i = next + 1;
         i < moves->count && (next - picker->start < MOST_SORTED || picker->stage == PICK_NOISY);
         i++)
        best = scores[i] > scores[best] ? i : best;

    OrtMove move = moves->at[best];
    int score = scores[best];
    moves->at[best] = moves->at[next];
    scores[best] = scores[next];
    moves->at[next] = move;
    return scores[next] = score;
}

static gboolean pick(Picker *picker, OrtMove *move)
{
    if (picker->stage == PICK_LIST_NOISY) {
        list_noisy(picker);
        picker->stage = PICK_NOISY;
    }
    if (picker->stage == PICK_NOISY && select_best(picker) < KILLER) {
        if (picker->noisy_only)
            return FALSE;
        /* In two dimensions the quiet checks are seldom worth the listing. */
        if (!picker->skips_quiets || !is_flat(picker->searcher))
            list_quiet(picker);
        picker->stage = picker->skips_quiets ? PICK_CHECKS : PICK_ALL;
    }
    if (picker->stage == PICK_ALL && picker->skips_quiets) {
        drop_quiet(picker);
        picker->stage = PICK_CHECKS;
    }
    if (picker->next == picker->searcher->moves.count)
        return FALSE;
    if (picker->stage != PICK_NOISY)
        select_best(picker);
    *move = picker->searcher->moves.at[picker->next++];
    return TRUE;
}

gboolean ort_picker_next(Picker *picker, OrtMove *move)
{
    if (picker->stage == PICK_TABLE_MOVE) {
        picker->stage = PICK_LIST_NOISY;
        *move = picker->table_move;
        if (ort_move_is_set(*move))
            return TRUE;
    }
    while (pick(picker, move))
        if (!ort_move_equal(*move, picker->table_move))
            return TRUE;
    return FALSE;
}
