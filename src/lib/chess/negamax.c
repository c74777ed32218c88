/* Principal variation search (negamax with alpha-beta and null windows), with a transposition table
 * and a quiescence search. Unless it is told to keep its full width it is selective, by the
 * techniques that are named below. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "lib/chess/search-private.h"
#include "lib/chess/tactics.h"

#define NO_SCORE (-ORT_MATE - 1)
/* From so many half moves on, the fifty-move rule makes the table's scores unsafe. */
#define TABLE_CLOCK 80
#define NODES_BETWEEN_CHECKS 32
/* Delta pruning skips a capture that leaves the score this far below alpha. */
#define DELTA_MARGIN 180
/* From so many plies of quiescence on, only recaptures are tried; and then not even evasions. */
#define RECAPTURES_FROM 4
#define EVASIONS_UNTIL 8
#define PRUNING_DEPTH 8
#define RAZORING_DEPTH 3
#define MOST_QUIETS_REMEMBERED 32
/* The least depths for null move pruning, late move reductions, internal iterative reduction and
 * singular extensions. */
#define NULL_MOVE_DEPTH 2
#define LATE_MOVE_DEPTH 3
#define INTERNAL_REDUCTION_DEPTH 4
#define SINGULAR_DEPTH 6
/* The table's entry may be so much shallower than a singular extension's node. */
#define SINGULAR_ENTRY_SLACK 3
/* A move that is singular by so much more is extended twice. */
#define DOUBLE_EXTENSION_MARGIN 25
/* A seed shifts each evaluation by at most this much, so that games differ. */
#define NOISE 6
/* The margins of pruning grow with the depth by these, in hundredths of a pawn. */
#define REVERSE_FUTILITY_STEP 70
#define RAZORING_STEP 220
#define FUTILITY_STEP 90
#define QUIET_EXCHANGE_STEP 50
#define CAPTURE_EXCHANGE_STEP 100
#define HISTORY_STEP 2000
/* Checks are extended up to these plies. With many axes there are too many to follow for long. */
#define FLAT_CHECK_PLIES 24
#define DEEP_CHECK_PLIES 8
/* However a line is extended, the quiescence search takes over here. */
#define DEEPEST_PLY (ORT_SEARCH_MAX_DEPTH + 4)

typedef struct {
    int alpha;
    int beta;
    int depth;
    int ply;
    gboolean on_pv;
    gboolean cut_node;
    gboolean in_check;
    /* Whether the static evaluation is above that of two plies ago. */
    gboolean improving;
    /* As the table keeps it; and with the correction history. */
    int raw_eval;
    int static_eval;
    /* By how many plies the table's move is searched deeper, and whether it wins material. */
    int extension;
    gboolean table_move_gains;
    int best;
    OrtMove best_move;
    /* How many moves have been searched, and the first quiet ones among them. */
    int tried;
    int n_quiets;
    OrtMove *quiets;
} Node;

static void count_node(Searcher *searcher)
{
    const OrtSearchLimits *limits = searcher->limits;

    if (++searcher->nodes % NODES_BETWEEN_CHECKS != 0)
        return;
    double used = limits->seconds > 0 ? (double)(g_get_monotonic_time() - searcher->start) /
                                            (limits->seconds * G_USEC_PER_SEC)
                                      : 0;
    searcher->stopped |= used >= 1 || (limits->nodes && searcher->nodes >= limits->nodes) ||
                         g_atomic_int_get(searcher->finished) ||
                         g_cancellable_is_cancelled(limits->cancellable);
    if (limits->progress)
        g_atomic_int_set(&limits->progress->done, (gint)(MIN(used, 1) * 1e9));
}

static int evaluate(Searcher *searcher)
{
    guint32 seed = searcher->limits->seed;
    int noise =
        seed ? (int)(ort_scramble(searcher->position->hash + seed) % (2 * NOISE + 1)) - NOISE : 0;

    return ort_evaluate(searcher->generator, searcher->position, searcher->weights) + noise;
}

static void find_static_eval(Searcher *searcher, Node *node, const OrtTransposition *entry)
{
    if (node->in_check) {
        node->static_eval = node->raw_eval = 0;
        return;
    }
    node->raw_eval = entry->bound ? entry->static_eval : evaluate(searcher);
    node->static_eval = node->raw_eval + ort_searcher_get_correction(searcher);
}

/* Correction history: where a quiet search ends clear of the evaluation, the evaluation of
 * positions with the same pawns or pieces is moved that way. */
static void correct_eval(Searcher *searcher, const Node *node, int original_alpha)
{
    if (!is_flat(searcher) || node->in_check ||
        (node->best > original_alpha && ort_move_gain(searcher->position, node->best_move) > 0) ||
        (node->best < node->static_eval ? node->best >= node->beta : node->best <= original_alpha))
        return;
    ort_searcher_add_correction(searcher, node->best - node->raw_eval, node->depth);
}

static gboolean is_in_check(Searcher *searcher)
{
    return ort_generator_in_check(searcher->generator, searcher->position);
}

/* Within the search one repetition is enough: what was best once is best again. A position from
 * before it must have stood twice. Only mate comes before the fifty-move rule. */
static gboolean is_drawn(Searcher *searcher, gboolean in_check, int ply)
{
    const OrtPosition *position = searcher->position;
    const guint64 *now = &g_array_index(searcher->hashes, guint64, searcher->hashes->len - 1);
    int reach = MIN(position->clock, (int)searcher->hashes->len - 1);

    if (position->clock >= ORT_FIFTY_MOVES)
        return !in_check || ort_generator_count_moves(searcher->generator, position) > 0;
    for (int back = 4, repeats = 0; back <= reach; back += 2)
        if (now[-back] == *now && (back <= ply || ++repeats == 2))
            return TRUE;
    return ort_position_size(position) == 2;
}

/* A mate is stored by its distance from the node, and used by its distance from the root. */
static int shift_mate(int score, int plies)
{
    return abs(score) < LONGEST_MATE ? score : score + (score > 0 ? plies : -plies);
}

/* An entry without a bound is a miss. */
static OrtTransposition probe(Searcher *searcher, int ply)
{
    OrtTransposition entry = {0};

    ort_transpositions_probe(searcher->table, ort_position_key(searcher->position), &entry);
    entry.score = shift_mate(entry.score, -ply);
    return entry;
}

/* Whether an entry's score tells on which side of `beta` the truth lies. */
static gboolean has_cutoff_bound(const Searcher *searcher, const OrtTransposition *entry, int beta)
{
    return searcher->position->clock < TABLE_CLOCK &&
           (entry->bound & (entry->score >= beta ? ORT_BOUND_LOWER : ORT_BOUND_UPPER));
}

/* The table may know better than the evaluation. */
static int estimate_score(const Searcher *searcher, const Node *node, const OrtTransposition *entry)
{
    return !searcher->limits->full_width && has_cutoff_bound(searcher, entry, node->static_eval) &&
                   abs(entry->score) < LONGEST_MATE
               ? entry->score
               : node->static_eval;
}

static void store(Searcher *searcher, const Node *node, int original_alpha)
{
    OrtScoreBound bound = node->best >= node->beta      ? ORT_BOUND_LOWER
                          : node->best > original_alpha ? ORT_BOUND_EXACT
                                                        : ORT_BOUND_UPPER;

    if (!searcher->stopped)
        ort_transpositions_store(searcher->table, ort_position_key(searcher->position),
                                 (OrtTransposition){.move = node->best_move,
                                                    .score = shift_mate(node->best, node->ply),
                                                    .static_eval = node->raw_eval,
                                                    .depth = MIN(node->depth, ORT_SEARCH_MAX_DEPTH),
                                                    .bound = bound});
}

/* Delta pruning and move count pruning. In check, a quiet evasion is tried only among the first two
 * moves, or while all so far are mated. */
static gboolean is_worth_quiescing(Searcher *searcher, const Node *node, OrtMove move, int length,
                                   OrtSquare last)
{
    int gain = ort_move_gain(searcher->position, move);

    if (node->in_check)
        return gain > 0 || node->best <= -LONGEST_MATE || node->tried < 2;
    return node->static_eval + gain + DELTA_MARGIN > node->alpha &&
           ((length < RECAPTURES_FROM && (node->tried < 2 || !is_flat(searcher))) ||
            move.to == last);
}

/* Quiescence search: follows captures until the position is quiet. `length` of them have been made,
 * the last on `last`. */
static int quiesce(Searcher *searcher, int alpha, int beta, int ply, int length, OrtSquare last)
{
    Node node = {.alpha = alpha, .beta = beta, .ply = ply, .in_check = is_in_check(searcher)};
    OrtTransposition entry = probe(searcher, ply);
    gboolean ends = searcher->limits->skip_quiescence || length > EVASIONS_UNTIL || ply >= MAX_PLY;

    count_node(searcher);
    if (beta - alpha == 1 && has_cutoff_bound(searcher, &entry, beta))
        return entry.score;
    find_static_eval(searcher, &node, &entry);
    /* Stand pat: unless it is in check, the side to move need not capture. */
    node.best = node.in_check ? ply - ORT_MATE : estimate_score(searcher, &node, &entry);
    if (ends)
        return node.in_check &&
                       ort_generator_count_moves(searcher->generator, searcher->position) > 0
                   ? evaluate(searcher)
                   : node.best;

    Picker picker = ort_picker_begin(searcher, ply, (OrtMove){0});
    picker.noisy_only = !node.in_check;
    node.alpha = MAX(alpha, node.best);
    for (OrtMove move; node.best < beta && !searcher->stopped && ort_picker_next(&picker, &move);) {
        if (!is_worth_quiescing(searcher, &node, move, length, last))
            continue;
        searcher->frames[ply].moved = ort_searcher_hash_move(searcher, move);
        OrtUndo undo = ort_move_make(searcher->position, move);
        ort_transpositions_prefetch(searcher->table, ort_position_key(searcher->position));
        int score = -quiesce(searcher, -beta, -node.alpha, ply + 1, length + 1, move.to);
        ort_move_unmake(searcher->position, move, &undo);
        node.tried++;
        node.best_move = score > node.alpha ? move : node.best_move;
        node.best = MAX(node.best, score);
        node.alpha = MAX(node.alpha, score);
    }
    ort_picker_end(&picker);
    if (entry.depth == 0)
        store(searcher, &node, alpha);
    return node.best;
}

/* Searches the position that has just arisen, and returns its worth to the side that moved. */
static int search_child(Searcher *searcher, int alpha, int beta, int depth, int ply,
                        gboolean cut_node)
{
    guint64 hash = ort_position_hash(searcher->position);

    ort_transpositions_prefetch(searcher->table, ort_position_key(searcher->position));
    g_array_append_val(searcher->hashes, hash);
    int score = -ort_negamax(searcher, -beta, -alpha, depth, ply + 1, cut_node);
    g_array_set_size(searcher->hashes, searcher->hashes->len - 1);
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

/* It grows with the depth, and with the lead over beta. */
static int null_move_reduction(const Node *node, int estimate)
{
    return 3 + node->depth / 3 + MIN((estimate - node->beta) / 200, 2);
}

/* Null move pruning: whether the side to move stands well enough even if it passes. With only
 * pawns, zugzwang would mislead it. */
static gboolean null_move_fails_high(Searcher *searcher, const Node *node, int estimate)
{
    OrtPosition *position = searcher->position;
    OrtSquare en_passant = position->en_passant;
    int reduction = null_move_reduction(node, estimate);

    if (node->depth < NULL_MOVE_DEPTH || estimate < node->beta ||
        !searcher->frames[node->ply - 1].moved || !has_pieces(position))
        return FALSE;
    searcher->frames[node->ply].moved = 0;
    position->turn = !position->turn;
    position->en_passant = ORT_NO_SQUARE;
    int score = search_child(searcher, node->beta - 1, node->beta, node->depth - 1 - reduction,
                             node->ply, !node->cut_node);
    position->turn = !position->turn;
    position->en_passant = en_passant;
    return score >= node->beta;
}

static int reverse_futility_margin(const Node *node)
{
    return REVERSE_FUTILITY_STEP * (node->depth - node->improving) + 20;
}

static int futility_margin(int depth)
{
    return FUTILITY_STEP * (depth + 1);
}

/* With more axes there are more moves that deserve a look. */
static int late_move_limit(const Searcher *searcher, const Node *node)
{
    int limit = (4 + node->depth * node->depth) * (is_flat(searcher) ? 1 : 2);

    return node->improving ? limit : limit * (is_flat(searcher) ? 3 : 4) / 6;
}

/* Late move reductions grow with the logarithms of the depth and of the move's place. */
static int base_reduction(const Node *node)
{
    return (int)(0.75F + logf((float)node->depth) * logf((float)node->tried + 1) / 2.3F);
}

/* Whether a move is not searched at all. It may tell the picker that no quiet one will be. */
static gboolean is_pruned(Searcher *searcher, Node *node, Picker *picker, OrtMove move,
                          gboolean quiet)
{
    if (searcher->limits->full_width || node->ply == 0 || node->best <= -LONGEST_MATE ||
        node->depth > PRUNING_DEPTH)
        return FALSE;
    int depth =
        quiet && is_flat(searcher) ? MAX(node->depth - base_reduction(node), 1) : node->depth;
    /* Futility pruning, and late move pruning. */
    int futility_value = node->static_eval + futility_margin(depth);
    gboolean futile = !node->in_check && futility_value <= node->alpha;
    picker->skips_quiets |= futile || node->n_quiets >= late_move_limit(searcher, node);
    /* The moves that are passed over may be worth that much. */
    node->best = futile ? MAX(node->best, futility_value) : node->best;
    /* History pruning. */
    if (quiet &&
        (picker->skips_quiets ||
         ort_searcher_get_history(searcher, move, node->ply) < -HISTORY_STEP * node->depth) &&
        !ort_move_checks_directly(searcher->generator, searcher->position, move))
        return TRUE;
    /* Static exchange pruning. */
    return ort_move_exchange(searcher->generator, searcher->position, move) <
           -(quiet ? QUIET_EXCHANGE_STEP : CAPTURE_EXCHANGE_STEP) * depth;
}

static int late_move_reduction(Searcher *searcher, const Node *node, OrtMove move, gboolean quiet)
{
    if (searcher->limits->full_width || node->depth < LATE_MOVE_DEPTH ||
        node->tried < 1 + node->on_pv + !is_flat(searcher))
        return 0;
    int reduction = node->cut_node - node->on_pv - node->in_check -
                    ort_move_checks_directly(searcher->generator, searcher->position, move);
    if (quiet)
        reduction += base_reduction(node) + !node->improving + node->table_move_gains -
                     ort_searcher_get_history(searcher, move, node->ply) / (MOST_HISTORY / 2);
    else
        reduction += base_reduction(node) / 2;
    return CLAMP(reduction, 0, node->depth - 2);
}

/* The first move has the full window. The others have a null window, and perhaps less depth; only
 * one that beats alpha is searched again. */
static int try_move(Searcher *searcher, const Node *node, OrtMove move, gboolean quiet)
{
    int reduction = late_move_reduction(searcher, node, move, quiet);
    int depth = node->depth - 1 + (node->tried == 0 ? node->extension : 0);
    int alpha = node->alpha;
    int score = alpha + 1;

    searcher->frames[node->ply].moved = ort_searcher_hash_move(searcher, move);
    OrtUndo undo = ort_move_make(searcher->position, move);
    if (reduction > 0)
        score = search_child(searcher, alpha, alpha + 1, depth - reduction, node->ply, TRUE);
    if (score > alpha && (node->tried > 0 || !node->on_pv))
        score = search_child(searcher, alpha, alpha + 1, depth, node->ply, !node->cut_node);
    if (score > alpha && node->on_pv)
        score = search_child(searcher, alpha, node->beta, depth, node->ply, FALSE);
    ort_move_unmake(searcher->position, move, &undo);
    return score;
}

static void extend_line(Frame *frame, OrtMove move, int score)
{
    const OrtBestLine *rest = &frame[1].best;

    frame->best.moves[0] = move;
    frame->best.length = MIN(rest->length + 1, ORT_SEARCH_LONGEST_LINE);
    frame->best.score = score;
    memcpy(frame->best.moves + 1, rest->moves, (frame->best.length - 1) * sizeof move);
}

static int history_bonus(const Node *node)
{
    return MIN(180 * node->depth - 100, MOST_HISTORY / 5);
}

/* The killer and history heuristics, after a quiet move has failed high. */
static void update_quiet_stats(Searcher *searcher, const Node *node)
{
    OrtMove *killers = searcher->frames[node->ply].killers;
    int bonus = history_bonus(node);

    ort_searcher_add_history(searcher, node->best_move, node->ply, bonus);
    for (int i = 0; i < MIN(node->n_quiets, MOST_QUIETS_REMEMBERED); i++)
        ort_searcher_add_history(searcher, node->quiets[i], node->ply, -bonus);
    if (!ort_move_equal(node->best_move, killers[0])) {
        killers[1] = killers[0];
        killers[0] = node->best_move;
    }
}

/* Leaves the node's best score at NO_SCORE if there is no move. */
static void try_moves(Searcher *searcher, Node *node)
{
    Picker picker = ort_picker_begin(searcher, node->ply, node->best_move);

    for (OrtMove move; node->best < node->beta && ort_picker_next(&picker, &move);) {
        gboolean quiet = ort_move_gain(searcher->position, move) == 0;
        if ((node->ply == 0 && holds_move(searcher->excluded, move)) ||
            ort_move_equal(move, searcher->frames[node->ply].excluded_move) ||
            is_pruned(searcher, node, &picker, move, quiet))
            continue;
        int score = try_move(searcher, node, move, quiet);
        if (searcher->stopped)
            break;
        node->tried++;
        node->best = MAX(node->best, score);
        if (score > node->alpha) {
            node->alpha = score;
            node->best_move = move;
            if (node->on_pv)
                extend_line(&searcher->frames[node->ply], move, score);
        }
        if (!quiet)
            ort_searcher_add_capture_history(searcher, move,
                                             score >= node->beta ? history_bonus(node)
                                                                 : -history_bonus(node) / 3);
        else if (score >= node->beta)
            update_quiet_stats(searcher, node);
        else if (node->n_quiets++ < MOST_QUIETS_REMEMBERED)
            node->quiets[node->n_quiets - 1] = move;
    }
    ort_picker_end(&picker);
}

/* Singular extension: the table's move is searched deeper if all others fall well short of its
 * score, and less deep if not. Returns a score that one of the others reaches, or NO_SCORE: where
 * that fails high too, the node can be cut (multi-cut). */
static int extend_singular(Searcher *searcher, Node *node, const OrtTransposition *entry)
{
    Frame *frame = &searcher->frames[node->ply];
    int singular_beta = entry->score - 2 * node->depth;

    if (node->ply == 0 || node->in_check || node->ply > 2 * node->depth + 8 ||
        node->depth < SINGULAR_DEPTH || !ort_move_is_set(entry->move) ||
        !(entry->bound & ORT_BOUND_LOWER) || entry->depth < node->depth - SINGULAR_ENTRY_SLACK ||
        abs(entry->score) >= LONGEST_MATE)
        return NO_SCORE;
    frame->excluded_move = entry->move;
    int score = ort_negamax(searcher, singular_beta - 1, singular_beta, (node->depth - 1) / 2,
                            node->ply, node->cut_node);
    frame->excluded_move = (OrtMove){0};
    if (score < singular_beta) {
        node->extension = 1 + (!node->on_pv && score < singular_beta - DOUBLE_EXTENSION_MARGIN &&
                               node->ply < node->depth);
        return NO_SCORE;
    }
    node->extension = -(entry->score >= node->beta || node->cut_node);
    return node->on_pv ? NO_SCORE : singular_beta;
}

int ort_negamax(Searcher *searcher, int alpha, int beta, int depth, int ply, gboolean cut_node)
{
    gboolean selective = !searcher->limits->full_width;
    Frame *frame = &searcher->frames[ply];
    gboolean singular_search = ort_move_is_set(frame->excluded_move);
    OrtMove quiets[MOST_QUIETS_REMEMBERED];
    Node node = {.alpha = alpha,
                 .beta = beta,
                 .depth = depth,
                 .ply = ply,
                 .on_pv = beta - alpha > 1,
                 .cut_node = cut_node,
                 .in_check = is_in_check(searcher),
                 .best = NO_SCORE,
                 .quiets = quiets};

    frame->best.length = 0;
    if (ply > 0 && is_drawn(searcher, node.in_check, ply))
        return 0;
    /* Mate distance pruning: no mate from here can be quicker than one that is known. */
    if (alpha >= ORT_MATE - ply - 1)
        return alpha;
    /* Check extension. */
    if (node.in_check && selective &&
        ply <= (is_flat(searcher) ? FLAT_CHECK_PLIES : DEEP_CHECK_PLIES))
        node.depth = MAX(depth, 0) + 1;
    if (node.depth <= 0 || ply >= DEEPEST_PLY)
        return quiesce(searcher, alpha, beta, ply, 0, ORT_NO_SQUARE);
    count_node(searcher);

    OrtTransposition entry = probe(searcher, ply);
    /* Transposition table cutoff. */
    if (!node.on_pv && !singular_search && entry.depth >= node.depth &&
        has_cutoff_bound(searcher, &entry, beta))
        return entry.score;
    node.best_move = ply == 0 ? searcher->first : entry.move;
    find_static_eval(searcher, &node, &entry);
    frame->static_eval = node.in_check && ply >= 2 ? frame[-2].static_eval : node.static_eval;
    node.improving = !node.in_check && ply >= 2 && node.static_eval > frame[-2].static_eval;
    frame[1].killers[0] = frame[1].killers[1] = (OrtMove){0};

    if (selective && !singular_search && !node.on_pv && !node.in_check &&
        abs(beta) < LONGEST_MATE) {
        int estimate = estimate_score(searcher, &node, &entry);
        /* Reverse futility pruning. */
        if (node.depth <= PRUNING_DEPTH && estimate - reverse_futility_margin(&node) >= beta)
            return (estimate + beta) / 2;
        /* Razoring. */
        if (node.depth <= RAZORING_DEPTH && is_flat(searcher) &&
            estimate + RAZORING_STEP * node.depth < alpha &&
            quiesce(searcher, alpha, beta, ply, 0, ORT_NO_SQUARE) <= alpha)
            return alpha;
        if (null_move_fails_high(searcher, &node, estimate))
            return beta;
    }
    /* Internal iterative reduction: a node that has no move to start from is seldom important. */
    node.depth -=
        selective && node.depth >= INTERNAL_REDUCTION_DEPTH && !ort_move_is_set(node.best_move);
    node.table_move_gains =
        ort_move_is_set(node.best_move) && ort_move_gain(searcher->position, node.best_move) > 0;
    if (selective && !singular_search && extend_singular(searcher, &node, &entry) >= beta)
        return beta;

    try_moves(searcher, &node);
    if (singular_search)
        return node.best == NO_SCORE ? alpha : node.best;
    if (node.best == NO_SCORE)
        return node.in_check ? ply - ORT_MATE : 0;
    if (ply > 0 && !searcher->stopped) {
        store(searcher, &node, alpha);
        correct_eval(searcher, &node, alpha);
    }
    return node.best;
}
