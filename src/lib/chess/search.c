/* Iterative deepening of a principal variation search (negamax with alpha-beta and null windows),
 * with a transposition table and a quiescence search. Moves are ordered by the table's move,
 * MVV-LVA, killer moves and the history heuristic. A search by time is selective: it adds check
 * extensions, reverse futility pruning, null move pruning, futility and late move pruning, and late
 * move reductions. A search by depth uses none of those, so it finds every mate within that depth.
 *
 * Every function leaves the position and the stack of moves as it found them. */
#include "lib/chess/search.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/validate.h"
#include "lib/chess/evaluate.h"

/* Entries of 16 bytes, so the table is at most 16 MiB. */
#define TABLE_BITS 20
#define MAX_PLY 96
#define LONGEST_MATE (ORT_MATE - 2 * MAX_PLY)
#define HISTORY_SIZE 16384
/* After so many, the rest of a node's moves are taken as they come. */
#define MOST_SORTED 32
/* The order of moves: the table's, good captures, killers, the rest by history, bad captures. */
#define TABLE_MOVE (1 << 30)
#define GOOD_CAPTURE (1 << 28)
#define KILLER (1 << 27)
/* Delta pruning skips a capture that leaves the score this far below alpha. */
#define DELTA_MARGIN 200
/* From so many plies of quiescence on, only recaptures are tried. */
#define RECAPTURES_FROM 4
#define REVERSE_FUTILITY_MARGIN 150
/* Pruning by the static evaluation is for the last plies. */
#define PRUNING_DEPTH 2
/* The first moves of a node are never pruned or reduced. */
#define FULL_MOVES 3
#define FIFTY_MOVES 100

typedef enum {
    UPPER_BOUND = 1,
    LOWER_BOUND = 2,
    EXACT = UPPER_BOUND | LOWER_BOUND
} Bound;

typedef struct {
    guint32 check;
    gint16 score;
    guint8 depth;
    guint8 bound;
    guint64 from : 18;
    guint64 to : 18;
    guint64 promotion : 4;
} Entry;

typedef struct {
    const OrtSearchLimits *limits;
    OrtPosition *position;
    OrtGenerator *generator;
    Entry *table;
    guint64 table_mask;
    OrtMoves moves;
    /* Beside the moves: the higher, the sooner each is tried. */
    GArray *order_scores;
    /* The hashes of the game's positions, and then of the line being searched. */
    GArray *line;
    OrtMove killers[MAX_PLY][2];
    int history[HISTORY_SIZE];
    gint64 start;
    guint64 nodes;
    gboolean stopped;
    /* At the root, in the present round. */
    OrtMove best;
    int best_score;
} Search;

static void check_time(Search *search)
{
    const OrtSearchLimits *limits = search->limits;
    double used = limits->seconds > 0 ? (double)(g_get_monotonic_time() - search->start) /
                                            (limits->seconds * G_USEC_PER_SEC)
                                      : 0;

    search->stopped |= used >= 1 || g_cancellable_is_cancelled(limits->cancellable);
    if (limits->progress)
        g_atomic_int_set(&limits->progress->done, (gint)(MIN(used, 1) * 1e9));
}

static int evaluate(Search *search)
{
    guint32 seed = search->limits->seed;
    int noise = seed ? (int)(ort_scramble(search->position->hash + seed) % 13) - 6 : 0;

    return ort_evaluate(search->generator, search->position) + noise;
}

static gboolean in_check(Search *search)
{
    const OrtPosition *position = search->position;
    return ort_generator_attacks(search->generator, position, !position->turn,
                                 position->kings[position->turn]);
}

/* One repetition is enough: what was best once is best again. */
static gboolean is_drawn(const Search *search)
{
    const guint64 *now = &g_array_index(search->line, guint64, search->line->len - 1);
    int reach = MIN(search->position->clock, (int)search->line->len - 1);

    for (int back = 4; back <= reach; back += 2)
        if (now[-back] == *now)
            return TRUE;
    return ort_position_size(search->position) == 2;
}

static int *history_of(Search *search, OrtMove move)
{
    return &search->history[((guint)move.to * 32 + search->position->cells[move.from]) *
                                2654435761U >>
                            18];
}

static int material_gain(const OrtPosition *position, OrtMove move)
{
    OrtSquare victim = ort_move_victim(position, move);

    return (victim == ORT_NO_SQUARE
                ? 0
                : ort_role_value(&position->board, ort_man_role(position->cells[victim]))) +
           ort_role_value(&position->board, move.promotion);
}

static int score_for_order(Search *search, OrtMove move, OrtMove first, int ply)
{
    const OrtPosition *position = search->position;
    int gain = material_gain(position, move);
    int attacker = ort_role_value(&position->board, ort_man_role(position->cells[move.from]));

    if (ort_move_equal(move, first))
        return TABLE_MOVE;
    if (gain == 0 && (ort_move_equal(move, search->killers[ply][0]) ||
                      ort_move_equal(move, search->killers[ply][1])))
        return KILLER;
    if (gain == 0)
        return *history_of(search, move);
    /* MVV-LVA, except that a capture of a defended, cheaper man comes last. */
    if (attacker > gain + 50 &&
        ort_generator_attacks(search->generator, position, !position->turn, move.to))
        return gain - attacker;
    return GOOD_CAPTURE + 16 * gain - attacker / 8;
}

/* Pushes the node's moves, and returns where they start. */
static int list_moves(Search *search, gboolean all, OrtMove first, int ply)
{
    int start = search->moves.count;

    (all ? ort_generate : ort_generate_loud)(search->generator, search->position, &search->moves);
    if (search->order_scores->len < (guint)search->moves.count)
        g_array_set_size(search->order_scores, search->moves.room);
    for (int i = start; i < search->moves.count; i++)
        g_array_index(search->order_scores, int, i) =
            score_for_order(search, search->moves.at[i], first, ply);
    return start;
}

/* One step of a selection sort. Returns the order score of the move that it brings to `index`. */
static int pick_next_move(Search *search, int start, int index)
{
    int *order_score = (int *)search->order_scores->data;
    int best = index;

    for (int i = index + 1; i < search->moves.count && index - start < MOST_SORTED; i++)
        best = order_score[i] > order_score[best] ? i : best;

    OrtMove move = search->moves.at[best];
    int value = order_score[best];
    search->moves.at[best] = search->moves.at[index];
    order_score[best] = order_score[index];
    search->moves.at[index] = move;
    return order_score[index] = value;
}

/* Quiescence search: follows captures until the position is quiet. The longer that goes on, the
 * fewer it tries. */
static int quiesce(Search *search, int alpha, int beta, int ply, int length, OrtSquare last)
{
    gboolean checked = in_check(search);
    int best = checked ? ply - ORT_MATE : evaluate(search);
    int static_eval = best;

    if (++search->nodes % 16 == 0)
        check_time(search);
    if (ply >= MAX_PLY - 1 || (!checked && (best >= beta || search->limits->skip_quiescence)))
        return checked ? evaluate(search) : best;

    int start = list_moves(search, checked, (OrtMove){0}, ply);
    if (checked && search->moves.count > start && (search->limits->skip_quiescence || length > 8)) {
        search->moves.count = start;
        return evaluate(search);
    }
    for (int i = start; i < search->moves.count && best < beta && !search->stopped; i++) {
        int order_score = pick_next_move(search, start, i);
        OrtMove move = search->moves.at[i];
        if (checked
                ? best > -LONGEST_MATE && i - start >= 4 && order_score < GOOD_CAPTURE
                : order_score < 0 ||
                      static_eval + material_gain(search->position, move) + DELTA_MARGIN < alpha ||
                      (length >= RECAPTURES_FROM && move.to != last))
            continue;
        OrtUndo undo = ort_move_make(search->position, move);
        int score = -quiesce(search, -beta, -MAX(alpha, best), ply + 1, length + 1, move.to);
        ort_move_unmake(search->position, move, &undo);
        best = MAX(best, score);
    }
    search->moves.count = start;
    return best;
}

static int negamax(Search *search, int alpha, int beta, int depth, int ply,
                   gboolean allow_null_move);

/* Searches the position that has just arisen, and returns its worth to the side that moved. */
static int search_child(Search *search, int alpha, int beta, int depth, int ply,
                        gboolean allow_null_move)
{
    guint64 hash = ort_position_hash(search->position);

    g_array_append_val(search->line, hash);
    int score = -negamax(search, -beta, -alpha, depth, ply + 1, allow_null_move);
    g_array_set_size(search->line, search->line->len - 1);
    return score;
}

static gboolean has_pieces(const OrtPosition *position)
{
    for (int i = 0; i < position->n_men[position->turn]; i++) {
        OrtRole role = ort_man_role(position->cells[position->men[position->turn][i]]);
        if (role != ORT_PAWN && role != ORT_KING)
            return TRUE;
    }
    return FALSE;
}

/* Whether the side to move stands well enough even if it passes. */
static gboolean null_move_fails_high(Search *search, int beta, int depth, int ply)
{
    OrtPosition *position = search->position;
    OrtSquare en_passant = position->en_passant;

    position->turn = !position->turn;
    position->en_passant = ORT_NO_SQUARE;
    int score = search_child(search, beta - 1, beta, depth - 3 - depth / 6, ply, FALSE);
    position->turn = !position->turn;
    position->en_passant = en_passant;
    return score >= beta;
}

/* A mate is stored by its distance from the node, and used by its distance from the root. */
static int shift_mate(int score, int plies)
{
    return abs(score) < LONGEST_MATE ? score : score + (score > 0 ? plies : -plies);
}

static void update_quiet_stats(Search *search, OrtMove move, int depth, int ply)
{
    int *history = history_of(search, move);

    *history = MIN(*history + depth * depth, KILLER - 1);
    if (!ort_move_equal(move, search->killers[ply][0])) {
        search->killers[ply][1] = search->killers[ply][0];
        search->killers[ply][0] = move;
    }
}

typedef struct {
    int alpha;
    int beta;
    int depth;
    int ply;
    /* Enables futility pruning and late move reductions. */
    gboolean selective;
    int static_eval;
} Node;

static int futility_margin(int depth)
{
    return 100 + 120 * depth;
}

static int late_move_limit(int depth)
{
    return 16 + 24 * depth;
}

static int late_move_reduction(int depth, int rank)
{
    return depth < 2 ? 0 : MIN(1 + (rank >= 12) + (rank >= 48), depth - 1);
}

/* Searches the move that was just made, which is the node's `rank`th. */
static int try_move(Search *search, const Node *node, int rank, gboolean quiet)
{
    int depth = node->depth - 1;
    int alpha = node->alpha;
    int reduction = 0;

    if (rank == 0)
        return search_child(search, alpha, node->beta, depth, node->ply, TRUE);
    if (node->selective && quiet && rank >= FULL_MOVES && !in_check(search)) {
        /* Futility pruning and late move pruning. */
        if (node->ply > 0 && depth <= PRUNING_DEPTH &&
            (node->static_eval + futility_margin(depth) <= alpha || rank > late_move_limit(depth)))
            return alpha;
        reduction = late_move_reduction(depth, rank);
    }
    /* A null window first; only a move that beats alpha is searched again in full. */
    int score = search_child(search, alpha, alpha + 1, depth - reduction, node->ply, TRUE);
    if (score > alpha && (reduction > 0 || score < node->beta))
        score = search_child(search, alpha, node->beta, depth, node->ply, TRUE);
    return score;
}

/* Returns the best score, which is below every real one if there is no move. */
static int try_moves(Search *search, Node *node, OrtMove *best_move)
{
    int start = list_moves(search, TRUE, *best_move, node->ply);
    int best = -ORT_MATE - 1;

    for (int i = start; i < search->moves.count && best < node->beta; i++) {
        int order_score = pick_next_move(search, start, i);
        OrtMove move = search->moves.at[i];
        OrtUndo undo = ort_move_make(search->position, move);
        gboolean quiet = !undo.captured && !move.promotion;
        int score = try_move(search, node, i - start,
                             quiet && order_score < KILLER && best > -LONGEST_MATE);

        ort_move_unmake(search->position, move, &undo);
        if (search->stopped)
            break;
        best = MAX(best, score);
        if (score <= node->alpha)
            continue;
        node->alpha = score;
        *best_move = move;
        if (node->ply == 0) {
            search->best = move;
            search->best_score = score;
        }
        if (score >= node->beta && quiet)
            update_quiet_stats(search, move, node->depth, node->ply);
    }
    search->moves.count = start;
    return best;
}

static int negamax(Search *search, int alpha, int beta, int depth, int ply,
                   gboolean allow_null_move)
{
    const OrtPosition *position = search->position;
    gboolean selective = search->limits->depth == 0;
    gboolean checked = in_check(search);

    if (ply > 0 && (is_drawn(search) || (position->clock >= FIFTY_MOVES && !checked)))
        return 0;
    /* Only mate comes before the fifty-move rule, so the replies must be listed. */
    depth = position->clock >= FIFTY_MOVES ? MAX(depth, 1) : depth;
    /* Mate distance pruning: no mate from here can be quicker than one that is known. */
    if (alpha >= ORT_MATE - ply - 1)
        return alpha;
    /* Check extension. With many axes there are too many checks to follow for long. */
    depth += checked && selective && ply <= (position->board.n == 2 ? 16 : 3);
    if (depth <= 0 || ply >= MAX_PLY / 2 + 16)
        return quiesce(search, alpha, beta, ply, 0, ORT_NO_SQUARE);
    if (++search->nodes % 16 == 0)
        check_time(search);

    /* Probe the transposition table. */
    guint64 key = ort_position_hash(position) ^ ort_scramble((guint64)position->en_passant << 40);
    Entry *entry = &search->table[key & search->table_mask];
    gboolean table_hit = entry->bound && entry->check == (guint32)(key >> 32);
    OrtMove move = table_hit
                       ? (OrtMove){(OrtSquare)entry->from, (OrtSquare)entry->to, entry->promotion}
                       : (OrtMove){0};
    int stored = shift_mate(entry->score, -ply);
    if (table_hit && ply > 0 && entry->depth >= depth && position->clock < 80 &&
        (entry->bound & (stored >= beta ? LOWER_BOUND : UPPER_BOUND)) &&
        (stored >= beta || stored <= alpha))
        return stored;

    Node node = {alpha, beta, depth, ply, selective && !checked, selective ? evaluate(search) : 0};
    /* Reverse futility pruning, and then null move pruning, which zugzwang would mislead. */
    if (node.selective && ply > 0 && beta - alpha == 1 && abs(beta) < LONGEST_MATE &&
        node.static_eval >= beta &&
        ((depth <= PRUNING_DEPTH && node.static_eval - REVERSE_FUTILITY_MARGIN * depth >= beta) ||
         (allow_null_move && depth >= 3 && has_pieces(position) &&
          null_move_fails_high(search, beta, depth, ply))))
        return beta;

    move = ply == 0 ? search->best : move;
    int best = try_moves(search, &node, &move);
    if (search->stopped)
        return 0;
    if (best < -ORT_MATE)
        return checked ? ply - ORT_MATE : 0;
    if (ply > 0 && position->clock >= FIFTY_MOVES)
        return 0;
    *entry = (Entry){.check = key >> 32,
                     .score = (gint16)shift_mate(best, ply),
                     .depth = depth,
                     .bound = best >= beta   ? LOWER_BOUND
                              : best > alpha ? EXACT
                                             : UPPER_BOUND,
                     .from = move.from,
                     .to = move.to,
                     .promotion = move.promotion};
    return best;
}

static void deepen_iteratively(Search *search, OrtVerdict *verdict)
{
    const OrtSearchLimits *limits = search->limits;

    ort_generate(search->generator, search->position, &search->moves);
    gboolean forced = search->moves.count == 1 && limits->depth == 0;
    search->best = search->moves.at[0];
    search->moves.count = 0;
    for (int depth = 1; depth <= (limits->depth ? limits->depth : ORT_SEARCH_MAX_DEPTH); depth++) {
        negamax(search, -ORT_MATE, ORT_MATE, depth, 0, FALSE);
        if (search->stopped)
            break;
        verdict->depth = depth;
        /* A selective search may pass over a quicker mate, so it looks a little further. */
        int plies = ORT_MATE - abs(search->best_score);
        if ((forced && depth >= 4) || depth >= (limits->depth || plies == 1 ? plies : 2 * plies))
            break;
    }
}

OrtVerdict ort_search(const OrtPosition *position, const GArray *history,
                      const OrtSearchLimits *limits)
{
    g_autofree Search *search = g_new0(Search, 1);
    g_autoptr(OrtPosition) scratch = ort_position_copy(position, position->board);
    g_autoptr(OrtGenerator) generator = ort_generator_new(&position->board);
    g_autoptr(GArray) order_score = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) line = g_array_copy((GArray *)history);
    /* Clearing and freeing the whole table would take a short search's time. */
    int bits = limits->depth == 1 || (limits->seconds > 0 && limits->seconds < 0.3) ? TABLE_BITS - 4
                                                                                    : TABLE_BITS;
    g_autofree Entry *table = g_new0(Entry, 1 << bits);
    OrtVerdict verdict = {0};

    search->limits = limits;
    search->position = scratch;
    search->generator = generator;
    search->table = table;
    search->table_mask = (1U << bits) - 1;
    search->order_scores = order_score;
    search->line = line;
    search->start = g_get_monotonic_time();
    deepen_iteratively(search, &verdict);
    ORT_VALIDATE(ort_position_validate(scratch));
    g_free(search->moves.at);

    int score = search->best_score;
    verdict.move = search->best;
    verdict.score = score;
    verdict.nodes = search->nodes;
    if (abs(score) >= LONGEST_MATE)
        verdict.mate = score > 0 ? (ORT_MATE - score + 1) / 2 : -(ORT_MATE + score) / 2;
    return verdict;
}
