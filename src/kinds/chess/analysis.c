#include "kinds/chess/analysis.h"

#include "base/arrays.h"
#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"
#include "kinds/chess/derived.h"
#include "kinds/chess/opponent.h"
#include "lib/chess/mate.h"

#define LINES 3
#define PLIES_WRITTEN 8
/* Analyse deepens for so long. */
#define ANALYSIS_SECONDS 60
/* The first depths come too quickly to be read. */
#define QUIET_SECONDS 0.1
/* A review shares this out among the positions, within the limits for each. */
#define REVIEW_SECONDS 12
#define LEAST_REVIEW_SECONDS 0.05
#define MOST_REVIEW_SECONDS 0.4

/* "3… Nc6 4. Bb5 a6" */
static char *write_line(const OrtGame *start, const OrtBestLine *line)
{
    g_autoptr(OrtGame) game = ort_game_copy(start);
    GString *text = g_string_new(NULL);

    for (int i = 0; i < MIN(line->length, PLIES_WRITTEN); i++) {
        ort_game_make(game, line->moves[i]);
        const OrtPly *ply = ort_game_ply(game, game->plies->len - 1);
        gboolean white = ort_man_side(ply->man) == ORT_SIDE_WHITE;
        if (white || i == 0)
            g_string_append_printf(text, "%s%d%s", i ? " " : "", ply->move_number,
                                   white ? "." : "…");
        g_string_append_printf(text, " %s", ply->brief.text);
    }
    return g_string_free(text, FALSE);
}

static OrtChessAnalysis *new_analysis(const OrtGame *game, const OrtSearchResult *result,
                                      gboolean finished)
{
    OrtChessAnalysis *analysis = g_atomic_rc_box_new0(OrtChessAnalysis);

    analysis->result = *result;
    analysis->finished = finished;
    for (int i = 0; i < result->n_lines; i++)
        analysis->texts[i] = write_line(game, &result->lines[i]);
    return analysis;
}

typedef struct {
    const OrtGame *game;
    OrtTask *task;
    gint64 start;
    gboolean has_published;
} Analyst;

static void publish(const OrtSearchResult *result, gpointer data)
{
    Analyst *analyst = data;

    if (analyst->has_published &&
        (double)(g_get_monotonic_time() - analyst->start) < QUIET_SECONDS * G_USEC_PER_SEC)
        return;
    analyst->has_published = TRUE;
    ort_task_publish(analyst->task, new_analysis(analyst->game, result, FALSE),
                     ort_chess_analysis_unref);
}

static gpointer find_lines(const OrtScene *scene, const OrtCall *call, OrtTask *task,
                           GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    Analyst analyst = {ort_chess_game(chess), task, g_get_monotonic_time()};
    OrtSearchLimits limits = ort_chess_search_for(task);

    if (!ort_game_check_playable(analyst.game, error))
        return NULL;
    limits.seconds = chess.session->analysing ? ANALYSIS_SECONDS : chess.session->seconds;
    limits.lines = LINES;
    limits.analyses = TRUE;
    limits.report = publish;
    limits.data = &analyst;
    OrtSearchResult result = ort_search(analyst.game->position, analyst.game->hashes, &limits);
    return new_analysis(analyst.game, &result, chess.session->analysing);
}

static void take_analysis(OrtScene *scene, gpointer analysis)
{
    OrtChessDerived *derived = ort_chess_of(scene).derived;

    g_clear_pointer(&derived->analysis, ort_chess_analysis_unref);
    derived->analysis = g_atomic_rc_box_acquire(analysis);
}

static gboolean show_lines(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtChessAnalysis *analysis = call->result;

    take_analysis(scene, call->result);
    return ort_call_done(call, _("Best: %s"), analysis->texts[0]);
}

static guint64 identify_position(const OrtScene *scene)
{
    return ort_chess_of(scene).derived->position;
}

static guint64 identify_analysis(const OrtScene *scene)
{
    return identify_position(scene) + ort_chess_of(scene).session->analysing;
}

gboolean ort_chess_get_evaluation(OrtChess chess, OrtEvaluation *evaluation)
{
    const OrtGame *game = ort_chess_game(chess);

    if (chess.derived->analysis)
        *evaluation =
            ort_evaluation_of(&chess.derived->analysis->result.lines[0], game->position->turn);
    else if (!game->ending &&
             (game->status == ORT_STATUS_STALEMATE || game->status == ORT_STATUS_DRAW))
        *evaluation = (OrtEvaluation){0};
    else
        return ort_review_get_evaluation(chess.model->tree, chess.derived->node, evaluation);
    return TRUE;
}

static const char *require_moves(const OrtScene *scene)
{
    return ort_chess_of(scene).model->game->plies->len > 0 ? NULL
                                                           : _("There are no moves to review yet");
}

static gpointer search_game(const OrtScene *scene, const OrtCall *call, OrtTask *task,
                            GError **error)
{
    const OrtGame *game = ort_chess_of(scene).model->game;
    OrtSearchLimits limits = ort_chess_search_for(task);

    if (require_moves(scene)) {
        ort_refuse(error, "%s", require_moves(scene));
        return NULL;
    }
    limits.seconds =
        CLAMP((double)REVIEW_SECONDS / game->plies->len, LEAST_REVIEW_SECONDS, MOST_REVIEW_SECONDS);
    return ort_review_search(game, limits);
}

static guint64 identify_main_line(const OrtScene *scene)
{
    const OrtGame *game = ort_chess_of(scene).model->game;
    guint64 hash = ort_game_identify(game);

    for (guint i = 0; i < game->plies->len; i++)
        hash = ort_hash_bytes(hash, &ort_game_ply(game, i)->move, sizeof(OrtMove));
    return hash;
}

static gboolean review(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_review_annotate(ort_chess_of(scene).model, call->result);
    return ort_call_done(call, _("Reviewed the game"));
}

static gpointer find_keys(const OrtScene *scene, const OrtCall *call, OrtTask *task, GError **error)
{
    const OrtGame *game = ort_chess_game(ort_chess_of(scene));
    OrtProblem problem = {game->position, game->hashes,
                          .cancellable = ort_task_get_cancellable(task),
                          .progress = ort_task_get_progress(task)};

    return ort_parse_int(call->value, 1, ORT_LONGEST_PROBLEM, &problem.moves, error) &&
                   ort_game_check_playable(game, error)
               ? ort_problem_find_keys(&problem)
               : NULL;
}

static gboolean show_keys(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChessDerived *derived = ort_chess_of(scene).derived;

    ort_parse_int(call->value, 1, ORT_LONGEST_PROBLEM, &derived->keys_mate_in, NULL);
    ort_array_replace(&derived->keys, g_steal_pointer(&call->result));
    return ort_call_done(
        call, ngettext("Mate in %d has %u key", "Mate in %d has %u keys", derived->keys->len),
        derived->keys_mate_in, derived->keys->len);
}

static const OrtWork analysing = {.run = find_lines,
                                  .free_result = ort_chess_analysis_unref,
                                  .basis = identify_analysis,
                                  .take_partial = take_analysis};
static const OrtWork reviewing = {N_("Reviewing the game"), search_game,
                                  (GDestroyNotify)g_array_unref, identify_main_line};
static const OrtWork proving = {N_("Proving mate"), find_keys, (GDestroyNotify)g_array_unref,
                                identify_position};

const OrtCommand ort_chess_analysis_commands[] = {
    {"best-lines", N_("Find the Best Lines Once"), .run = show_lines, .work = &analysing,
     .submenu = N_("Analysis")},
    {"review", N_("Review Game"), "g", .run = review, .work = &reviewing, .flags = ORT_COMMAND_STEP,
     .obstacle = require_moves, .submenu = N_("Analysis")},
    {"mate", N_("Prove Mate"), .argument = "MOVES", .run = show_keys, .work = &proving,
     .example = "2", .submenu = N_("Analysis")},
    {NULL},
};
