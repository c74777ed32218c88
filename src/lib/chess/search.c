/* Iterative deepening with aspiration windows. Each further line is the best once the moves of
 * those before it are left out. Threads work by Lazy SMP: all search the same root, and help one
 * another only through the transposition table. */
#include "lib/chess/search.h"

#include <stdlib.h>

#include "base/validate.h"
#include "lib/chess/search-private.h"

#define TABLE_MIB 32
/* Clearing a large table would take a short search's time. */
#define SHORT_TABLE_MIB 2
#define SHORT_SECONDS 0.3
#define ASPIRATION_DEPTH 4
#define ASPIRATION_WINDOW 16
/* An only move is searched this deep, for its score. */
#define FORCED_DEPTH 4
/* The seconds that a clock keeps back for passing the move on. */
#define OVERHEAD 0.05
/* A move has its share of the time that is left, among so many, and this much of the increment. */
#define MOVES_PLANNED 30
#define INCREMENT_SHARE 0.75

OrtSearchHistory *ort_search_history_new(void)
{
    return g_new0(OrtSearchHistory, 1);
}

static Searcher *new_searcher(const Searcher *prototype, const OrtPosition *position,
                              const GArray *hashes)
{
    Searcher *searcher = g_memdup2(prototype, sizeof *prototype);

    searcher->position = ort_position_copy(position, position->board);
    searcher->generator = ort_generator_new(&position->board);
    searcher->order_scores = g_array_new(FALSE, FALSE, sizeof(int));
    searcher->hashes = g_array_copy((GArray *)hashes);
    searcher->excluded = g_array_copy(prototype->excluded);
    searcher->history = prototype->history ? prototype->history : ort_search_history_new();
    return searcher;
}

static void free_searcher(Searcher *searcher)
{
    ORT_VALIDATE(ort_position_validate(searcher->position));
    ort_position_free(searcher->position);
    ort_generator_free(searcher->generator);
    g_array_unref(searcher->order_scores);
    g_array_unref(searcher->hashes);
    g_array_unref(searcher->excluded);
    if (searcher->history != searcher->limits->history)
        g_free(searcher->history);
    g_free(searcher->moves.at);
    g_free(searcher);
}

static int count_moves_to_mate(int score)
{
    if (abs(score) < LONGEST_MATE)
        return 0;
    return score > 0 ? (ORT_MATE - score + 1) / 2 : -(ORT_MATE + score) / 2;
}

/* Deepens a line, which holds what the last round found. A round that is cut short keeps what it
 * has proved to be better. */
static void deepen_line(Searcher *searcher, int depth, OrtBestLine *line)
{
    int window = depth >= ASPIRATION_DEPTH && !line->mate ? ASPIRATION_WINDOW : 2 * ORT_MATE;
    int alpha = MAX(line->score - window, -ORT_MATE);
    int beta = MIN(line->score + window, ORT_MATE);

    for (;; window *= 2) {
        searcher->first = line->moves[0];
        int score = ort_negamax(searcher, alpha, beta, depth, 0, FALSE);
        if (searcher->frames[0].best.length > 0) {
            *line = searcher->frames[0].best;
            line->mate = count_moves_to_mate(line->score);
        }
        if (searcher->stopped || (score > alpha && score < beta))
            return;
        alpha = score <= alpha ? MAX(score - window, -ORT_MATE) : alpha;
        beta = score >= beta ? MIN(score + window, ORT_MATE) : beta;
    }
}

static int compare_lines(const void *a, const void *b)
{
    return ((const OrtBestLine *)b)->score - ((const OrtBestLine *)a)->score;
}

static void deepen_lines(Searcher *searcher, int depth, OrtSearchResult *result)
{
    guint always_excluded = searcher->excluded->len;
    OrtSearchResult deeper = *result;

    for (int i = 0; i < deeper.n_lines && !searcher->stopped; i++) {
        deepen_line(searcher, depth, &deeper.lines[i]);
        g_array_append_val(searcher->excluded, deeper.lines[i].moves[0]);
    }
    g_array_set_size(searcher->excluded, always_excluded);
    if (searcher->stopped && deeper.n_lines > 1)
        return;
    qsort(deeper.lines, deeper.n_lines, sizeof *deeper.lines, compare_lines);
    deeper.depth = searcher->stopped ? result->depth : depth;
    *result = deeper;
}

static int find_last_depth(const OrtSearchLimits *limits)
{
    return limits->depth ? limits->depth : ORT_SEARCH_MAX_DEPTH;
}

/* A selective search may pass over a quicker mate, so it looks a little further. */
static gboolean has_proved_its_mates(const OrtSearchLimits *limits, const OrtSearchResult *result)
{
    for (int i = 0; i < result->n_lines; i++) {
        int plies = ORT_MATE - abs(result->lines[i].score);
        if (result->depth < (limits->full_width || plies == 1 ? plies : 2 * plies + 2))
            return FALSE;
    }
    return TRUE;
}

static void run_main_thread(Searcher *searcher, gboolean forced, OrtSearchResult *result)
{
    const OrtSearchLimits *limits = searcher->limits;
    int last = forced ? MIN(FORCED_DEPTH, find_last_depth(limits)) : find_last_depth(limits);

    for (int depth = 1; depth <= last && !has_proved_its_mates(limits, result); depth++) {
        deepen_lines(searcher, depth, result);
        result->nodes = searcher->nodes;
        if (searcher->stopped)
            break;
        if (limits->report)
            limits->report(result, limits->data);
    }
    g_atomic_int_set(searcher->finished, TRUE);
}

static gpointer run_helper(gpointer data)
{
    Searcher *searcher = data;
    OrtBestLine line = {{searcher->first}, 1};

    for (int depth = 2; depth <= find_last_depth(searcher->limits) && !searcher->stopped; depth++)
        deepen_line(searcher, depth, &line);
    return searcher;
}

/* Each line starts as some legal move, in case there is no time at all. */
static OrtSearchResult start_result(const OrtSearchLimits *limits, const GArray *legal,
                                    GArray *excluded)
{
    OrtSearchResult result = {0};

    for (guint i = 0; i < legal->len; i++) {
        OrtMove move = g_array_index(legal, OrtMove, i);
        if (limits->moves && !holds_move(limits->moves, move))
            g_array_append_val(excluded, move);
        else if (result.n_lines < CLAMP(limits->lines, 1, ORT_SEARCH_MAX_LINES))
            result.lines[result.n_lines++] = (OrtBestLine){{move}, 1};
    }
    return result;
}

static OrtTranspositions *new_table(const OrtSearchLimits *limits)
{
    gboolean is_short = (limits->depth > 0 && limits->depth <= 2) ||
                        (limits->seconds > 0 && limits->seconds < SHORT_SECONDS);

    return ort_transpositions_new(is_short ? SHORT_TABLE_MIB : TABLE_MIB);
}

OrtSearchResult ort_search(const OrtPosition *position, const GArray *hashes,
                           const OrtSearchLimits *limits)
{
    g_autofree Searcher *prototype = g_new0(Searcher, 1);
    g_autoptr(GArray) legal = ort_legal_moves(position);
    g_autoptr(GArray) excluded = g_array_new(FALSE, FALSE, sizeof(OrtMove));
    g_autoptr(GPtrArray) helpers = g_ptr_array_new();
    g_autoptr(OrtTranspositions) own_table = limits->table ? NULL : new_table(limits);
    OrtSearchResult result = start_result(limits, legal, excluded);
    gint finished = FALSE;

    prototype->start = g_get_monotonic_time();
    prototype->limits = limits;
    prototype->weights = limits->weights ? limits->weights : ort_weights_find(&position->board);
    prototype->table = limits->table ? limits->table : own_table;
    prototype->finished = &finished;
    prototype->excluded = excluded;
    prototype->first = result.lines[0].moves[0];
    for (int i = 1; i < limits->threads; i++)
        g_ptr_array_add(
            helpers, g_thread_new("search", run_helper, new_searcher(prototype, position, hashes)));

    prototype->history = limits->history;
    Searcher *main_searcher = new_searcher(prototype, position, hashes);
    run_main_thread(main_searcher, legal->len == 1 && !limits->full_width && !limits->analyses,
                    &result);
    free_searcher(main_searcher);
    for (guint i = 0; i < helpers->len; i++) {
        Searcher *helper = g_thread_join(g_ptr_array_index(helpers, i));
        result.nodes += helper->nodes;
        free_searcher(helper);
    }
    return result;
}

double ort_search_budget(double remaining, double increment, int moves_to_go)
{
    double share =
        remaining / (moves_to_go > 0 ? MIN(moves_to_go + 1, MOVES_PLANNED) : MOVES_PLANNED) +
        INCREMENT_SHARE * increment;

    return MAX(MIN(share, (remaining - OVERHEAD) / 2), 0.001);
}
