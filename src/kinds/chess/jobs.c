#include "kinds/chess/jobs.h"

#include "base/error.h"
#include "base/parse.h"
#include "kinds/chess/opponent.h"
#include "lib/chess/generator.h"
#include "lib/chess/search.h"

#define MAX_PERFT_DEPTH 12
#define USUAL_SECONDS 1

static gboolean run_perft(OrtScene *scene, OrtJobRequest *request, OrtWriter *result,
                          GError **error)
{
    const OrtGame *game = ort_chess_game(ort_chess_of(scene));
    int depth;

    if (request->words[1] || !ort_parse_int(request->words[0], 0, MAX_PERFT_DEPTH, &depth, NULL))
        return ort_fail_usage(error, _("perft takes one depth, from 0 to %d"), MAX_PERFT_DEPTH);
    if (game->status == ORT_STATUS_ILLEGAL)
        return ort_game_check_playable(game, error);
    ort_write_int(result, "nodes", (gint64)ort_perft(game->position, depth));
    return TRUE;
}

enum {
    DEPTH,
    SECONDS
};

static const OrtJobOption best_options[] = {
    {"depth", N_("Search every move to so many plies"), "N"},
    {"seconds", N_("Search for so long; by default 1"), "S"},
    {NULL}};

static gboolean run_best(OrtScene *scene, OrtJobRequest *request, OrtWriter *result, GError **error)
{
    const OrtGame *game = ort_chess_game(ort_chess_of(scene));
    char **depth = request->options[DEPTH].values;
    char **seconds = request->options[SECONDS].values;
    OrtSearchLimits limits = {.seconds = depth ? 0 : USUAL_SECONDS};

    if ((depth &&
         (seconds || !ort_parse_int(*depth, 1, ORT_SEARCH_MAX_DEPTH, &limits.depth, NULL))) ||
        (seconds &&
         !ort_parse_number(*seconds, 0.001, ORT_CHESS_MAX_SECONDS, &limits.seconds, NULL)))
        return ort_fail_usage(error,
                              _("best takes either a depth from 1 to %d, or 0.001 to %d seconds"),
                              ORT_SEARCH_MAX_DEPTH, ORT_CHESS_MAX_SECONDS);
    if (!ort_game_check_playable(game, error))
        return FALSE;

    OrtVerdict verdict = ort_search(game->position, game->hashes, &limits);
    ort_write_string(result, "move", ort_move_format(game->position, verdict.move).text);
    ort_write_int(result, verdict.mate ? "mate" : "score",
                  verdict.mate ? verdict.mate : verdict.score);
    ort_write_int(result, "depth", verdict.depth);
    ort_write_int(result, "nodes", (gint64)verdict.nodes);
    return TRUE;
}

const OrtJob ort_chess_jobs[] = {
    {"perft", "DEPTH", N_("Count a chess position’s legal move sequences of that length."),
     run_perft, ORT_JOB_WORDS},
    {"best", "[--depth N | --seconds S]", N_("Find the best move in a chess position."), run_best,
     .options = best_options},
    {NULL},
};
