#include "lib/chess/mate.h"

#include <string.h>

#include "lib/chess/generator.h"
#include "lib/chess/notation.h"

#define TABLE_BITS 18

/* What is known of a position in which the attacker is to move. */
typedef struct {
    guint64 key;
    /* No mate takes this many moves or fewer; and one takes at most that many, unless that is 0. */
    guint8 refuted;
    guint8 proved;
} Entry;

typedef struct {
    const OrtProblem *problem;
    OrtPosition *position;
    OrtGenerator *generator;
    OrtMoves moves;
    /* The hashes of the positions that have stood twice. A shortest proof repeats none of its own.
     */
    GArray *seen_twice;
    Entry *table;
    /* By the attacker's moves left: the last move that won, and the last reply that held. */
    OrtMove attacks[ORT_LONGEST_PROBLEM + 1];
    OrtMove defences[ORT_LONGEST_PROBLEM + 1];
} Prover;

static Prover prover_begin(const OrtProblem *problem)
{
    const OrtPosition *position = problem->position;
    const guint64 *hashes = (const guint64 *)problem->history->data;
    int count = (int)problem->history->len;
    Prover prover = {.problem = problem,
                     .position = ort_position_copy(position, position->board),
                     .generator = ort_generator_borrow(&position->board),
                     .seen_twice = g_array_new(FALSE, FALSE, sizeof(guint64)),
                     .table = problem->moves > 2 ? g_new0(Entry, 1 << TABLE_BITS) : NULL};

    for (int i = MAX(count - 1 - MIN(position->clock, ORT_FIFTY_MOVES), 0); i < count; i++)
        for (int later = i + 1; later < count; later++)
            if (hashes[i] == hashes[later])
                g_array_append_val(prover.seen_twice, hashes[i]);
    return prover;
}

static void prover_end(Prover *prover)
{
    ort_position_free(prover->position);
    g_array_unref(prover->seen_twice);
    g_free(prover->table);
    g_free(prover->moves.at);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Prover, prover_end)

static gboolean is_drawn(const Prover *prover)
{
    for (guint i = 0; i < prover->seen_twice->len; i++)
        if (g_array_index(prover->seen_twice, guint64, i) == ort_position_hash(prover->position))
            return TRUE;
    return prover->position->clock >= ORT_FIFTY_MOVES;
}

/* Pushes the moves, with the killer and then the captures first, and returns where they start. */
static int list_moves(Prover *prover, OrtMove killer)
{
    int start = prover->moves.count;

    ort_generate(prover->generator, prover->position, &prover->moves);
    OrtMove *moves = prover->moves.at;
    for (int i = start, sorted = start; i < prover->moves.count; i++) {
        OrtMove move = moves[i];
        gboolean is_killer = ort_move_equal(move, killer);
        if (!is_killer && !prover->position->cells[move.to])
            continue;
        moves[i] = moves[sorted];
        moves[sorted] = moves[is_killer ? start : sorted];
        moves[is_killer ? start : sorted] = move;
        sorted++;
    }
    return start;
}

static gboolean can_mate(Prover *prover, int moves);

/* Whether the defender's move leaves a mate in so many. */
static gboolean loses(Prover *prover, OrtMove defence, int moves)
{
    OrtUndo undo = ort_move_make(prover->position, defence);
    gboolean lost = !is_drawn(prover) && can_mate(prover, moves);

    ort_move_unmake(prover->position, defence, &undo);
    return lost;
}

/* An AND node: the defender is to move, and the attacker has so many moves left. */
static gboolean is_lost(Prover *prover, int moves)
{
    if (moves == 0)
        return ort_generator_in_check(prover->generator, prover->position) &&
               ort_generator_count_moves(prover->generator, prover->position) == 0;

    int start = list_moves(prover, prover->defences[moves]);
    gboolean lost = prover->moves.count == start
                        ? ort_generator_in_check(prover->generator, prover->position)
                        : !is_drawn(prover);
    for (int i = start; i < prover->moves.count && lost; i++) {
        lost = loses(prover, prover->moves.at[i], moves);
        if (!lost)
            prover->defences[moves] = prover->moves.at[i];
    }
    prover->moves.count = start;
    return lost;
}

/* Whether the attacker's move is the first of at most so many that mate. */
static gboolean wins(Prover *prover, OrtMove attack, int moves)
{
    OrtUndo undo = ort_move_make(prover->position, attack);
    gboolean won = is_lost(prover, moves - 1);

    ort_move_unmake(prover->position, attack, &undo);
    return won;
}

/* An OR node. */
static gboolean has_winning_move(Prover *prover, int moves)
{
    int start = list_moves(prover, prover->attacks[moves]);
    gboolean won = FALSE;

    for (int i = start; i < prover->moves.count && !won; i++) {
        won = wins(prover, prover->moves.at[i], moves);
        if (won)
            prover->attacks[moves] = prover->moves.at[i];
    }
    prover->moves.count = start;
    return won;
}

/* By iterative deepening, so that a short mate costs little. */
static gboolean can_mate(Prover *prover, int moves)
{
    const OrtPosition *position = prover->position;
    /* The clock tells positions apart only where it could run out. */
    gboolean could_run_out = position->clock + 2 * prover->problem->moves >= ORT_FIFTY_MOVES;
    guint64 key = ort_position_key(position) + (could_run_out ? position->clock : 0);
    Entry *slot = prover->table ? &prover->table[key >> (64 - TABLE_BITS)] : NULL;
    Entry entry = slot && slot->key == key ? *slot : (Entry){key};

    while (!entry.proved && entry.refuted < moves &&
           !g_cancellable_is_cancelled(prover->problem->cancellable)) {
        if (has_winning_move(prover, entry.refuted + 1))
            entry.proved = entry.refuted + 1;
        else
            entry.refuted++;
    }
    if (slot)
        *slot = entry;
    return entry.proved && entry.proved <= moves;
}

static int compare_names(gconstpointer a, gconstpointer b, gpointer position)
{
    return strcmp(ort_move_format(position, *(const OrtMove *)a).text,
                  ort_move_format(position, *(const OrtMove *)b).text);
}

GArray *ort_problem_find_keys(const OrtProblem *problem)
{
    g_autoptr(GArray) legal = ort_legal_moves(problem->position);
    GArray *keys = g_array_new(FALSE, FALSE, sizeof(OrtMove));
    g_auto(Prover) prover = prover_begin(problem);

    for (guint i = 0; i < legal->len; i++) {
        if (wins(&prover, g_array_index(legal, OrtMove, i), problem->moves))
            g_array_append_val(keys, g_array_index(legal, OrtMove, i));
        if (problem->progress)
            ort_progress_add(problem->progress, 1.0 / legal->len);
    }
    g_array_sort_with_data(keys, compare_names, prover.position);
    return keys;
}

gboolean ort_problem_defend(const OrtProblem *problem, OrtMove *defence)
{
    g_auto(Prover) prover = prover_begin(problem);
    int longest = 0;

    list_moves(&prover, (OrtMove){0});
    for (int i = 0; i < prover.moves.count && longest <= problem->moves; i++) {
        int moves = 1;
        while (moves <= problem->moves && !loses(&prover, prover.moves.at[i], moves))
            moves++;
        *defence = moves > longest ? prover.moves.at[i] : *defence;
        longest = MAX(longest, moves);
    }
    return longest > problem->moves;
}
