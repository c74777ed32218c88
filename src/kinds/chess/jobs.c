#include "kinds/chess/jobs.h"

#include "base/error.h"
#include "base/parse.h"
#include "config.h"
#include "kinds/chess/chess.h"
#include "lib/chess/mate.h"
#include "lib/chess/uci.h"

#define MAX_PERFT_DEPTH 12
#define USUAL_SECONDS 1

static gboolean run_perft(OrtScene *scene, OrtJobRequest *request, OrtWriter *result,
                          GError **error)
{
    const OrtGame *game = ort_chess_game(ort_chess_of(scene));
    int depth;

    if (request->words[1] || !ort_parse_int(request->words[0], 0, MAX_PERFT_DEPTH, &depth, NULL))
        return ort_fail_usage(error, _("perft takes one depth, from 0 to %d"), MAX_PERFT_DEPTH);
    if (!ort_game_check_legal(game, error))
        return FALSE;
    ort_write_int(result, "nodes", (gint64)ort_perft(game->position, depth));
    return TRUE;
}

enum {
    DEPTH,
    SECONDS
};

static const OrtJobOption best_options[] = {
    [DEPTH] = {"depth", N_("Search every move to so many plies"), "N"},
    [SECONDS] = {"seconds", N_("Search for so long; by default 1"), "S"},
    {NULL},
};

static void write_line(OrtWriter *result, const OrtPosition *start, const OrtBestLine *line)
{
    g_autoptr(OrtPosition) position = ort_position_copy(start, start->board);

    ort_write_array(result, "line");
    for (int i = 0; i < line->length; i++) {
        ort_write_string(result, NULL, ort_move_format(position, line->moves[i]).text);
        ort_move_make(position, line->moves[i]);
    }
    ort_write_end_array(result);
}

static gboolean run_best(OrtScene *scene, OrtJobRequest *request, OrtWriter *result, GError **error)
{
    const OrtGame *game = ort_chess_game(ort_chess_of(scene));
    char **depth = request->options[DEPTH].values;
    char **seconds = request->options[SECONDS].values;
    OrtSearchLimits limits = {.seconds = depth ? 0 : USUAL_SECONDS,
                              .full_width = depth != NULL,
                              .threads = request->threads};

    if ((depth &&
         (seconds || !ort_parse_int(*depth, 1, ORT_SEARCH_MAX_DEPTH, &limits.depth, NULL))) ||
        (seconds &&
         !ort_parse_number(*seconds, 0.001, ORT_CHESS_MAX_SECONDS, &limits.seconds, NULL)))
        return ort_fail_usage(error,
                              _("best takes either a depth from 1 to %d, or 0.001 to %d seconds"),
                              ORT_SEARCH_MAX_DEPTH, ORT_CHESS_MAX_SECONDS);
    if (!ort_game_check_playable(game, error))
        return FALSE;

    OrtSearchResult found = ort_search(game->position, game->hashes, &limits);
    const OrtBestLine *best = &found.lines[0];
    ort_write_string(result, "move", ort_move_format(game->position, best->moves[0]).text);
    ort_write_int(result, best->mate ? "mate" : "score", best->mate ? best->mate : best->score);
    write_line(result, game->position, best);
    ort_write_int(result, "depth", found.depth);
    ort_write_int(result, "nodes", (gint64)found.nodes);
    return TRUE;
}

static gboolean run_mate(OrtScene *scene, OrtJobRequest *request, OrtWriter *result, GError **error)
{
    const OrtGame *game = ort_chess_game(ort_chess_of(scene));
    OrtProblem problem = {game->position, game->hashes, .cancellable = request->cancellable,
                          .progress = request->progress};

    if (request->words[1] ||
        !ort_parse_int(request->words[0], 1, ORT_LONGEST_PROBLEM, &problem.moves, NULL))
        return ort_fail_usage(error, _("mate takes one number of moves, from 1 to %d"),
                              ORT_LONGEST_PROBLEM);
    if (!ort_game_check_legal(game, error))
        return FALSE;
    /* A game that is over has no keys. */
    g_autoptr(GArray) keys = ort_game_is_open(game) ? ort_problem_find_keys(&problem) : NULL;
    if (g_cancellable_set_error_if_cancelled(request->cancellable, error))
        return FALSE;
    ort_write_array(result, "keys");
    for (guint i = 0; keys && i < keys->len; i++)
        ort_write_string(result, NULL,
                         ort_move_format(game->position, g_array_index(keys, OrtMove, i)).text);
    ort_write_end_array(result);
    return TRUE;
}

static gboolean run_uci(OrtScene *scene, OrtJobRequest *request, OrtWriter *result, GError **error)
{
    ort_uci_serve(stdin, stdout, ORT_VERSION);
    return TRUE;
}

const OrtJob ort_chess_jobs[] = {
    {"perft", "DEPTH", N_("Count a chess position’s legal move sequences of that length."),
     run_perft, ORT_JOB_WORDS},
    {"best", "[--depth N | --seconds S]", N_("Find the best move in a chess position."), run_best,
     ORT_JOB_THREADS, best_options},
    {"mate", "N", N_("List every first move that forces mate in at most N moves."), run_mate,
     ORT_JOB_WORDS | ORT_JOB_SLOW},
    {"uci", "", N_("Play chess as a UCI engine, on standard input and output."), run_uci,
     ORT_JOB_SERVES},
    {NULL},
};
