#include "kinds/chess/opponent.h"

#include <math.h>

#include "base/error.h"
#include "document/call.h"
#include "kinds/chess/clock.h"
#include "kinds/chess/focus.h"
#include "kinds/chess/play-commands.h"
#include "kinds/chess/problems.h"
#include "kinds/chess/session.h"

/* A reply that came sooner would hide the move that it answers. */
#define LEAST_SECONDS 0.7

typedef struct {
    OrtMove move;
    /* As in OrtBestLine. */
    int mate;
    /* Whether it is a problem's defence, and whether that escapes. */
    gboolean defends;
    gboolean escapes;
} Choice;

OrtSearchLimits ort_chess_search_for(OrtTask *task)
{
    return (OrtSearchLimits){.threads = (int)g_get_num_processors(),
                             .cancellable = ort_task_get_cancellable(task),
                             .progress = ort_task_get_progress(task)};
}

static Choice think(const OrtGame *game, OrtStrength strength, OrtSearchLimits limits)
{
    static const int depths[] = {
        [ORT_NOVICE] = 1, [ORT_CASUAL] = 2, [ORT_CLUB] = 4, [ORT_STRONGEST] = 0};

    limits.depth = depths[strength];
    limits.full_width = limits.depth > 0;
    limits.skip_quiescence = strength == ORT_NOVICE;
    OrtBestLine best = ort_search(game->position, game->hashes, &limits).lines[0];
    return (Choice){best.moves[0], best.mate};
}

static double find_seconds(OrtChess chess)
{
    OrtSide turn = ort_chess_game(chess)->position->turn;

    return chess.model->clock.base > 0
               ? fmin(chess.session->seconds, ort_search_budget(ort_chess_time_left(chess, turn),
                                                                chess.model->clock.increment, 0))
               : chess.session->seconds;
}

static gpointer find_move(const OrtScene *scene, const OrtCall *call, OrtTask *task, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    OrtSearchLimits limits = ort_chess_search_for(task);
    gint64 start = g_get_monotonic_time();
    Choice choice = {.defends = ort_chess_must_defend(chess)};

    if (!ort_game_check_playable(ort_chess_game(chess), error))
        return NULL;
    limits.seconds = find_seconds(chess);
    limits.seed = g_random_int();
    if (choice.defends)
        choice.escapes = ort_chess_defend(chess, limits.cancellable, &choice.move);
    else
        choice = think(ort_chess_game(chess), chess.session->strength, limits);
    if (scene->view.animation_speed > 0)
        ort_task_sleep(task, fmin(LEAST_SECONDS, limits.seconds) -
                                 (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC);
    return g_memdup2(&choice, sizeof choice);
}

static gpointer find_hint(const OrtScene *scene, const OrtCall *call, OrtTask *task, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    OrtSearchLimits limits = ort_chess_search_for(task);

    if (!ort_game_check_playable(ort_chess_game(chess), error))
        return NULL;
    limits.seconds = chess.session->seconds;
    Choice choice = think(ort_chess_game(chess), ORT_STRONGEST, limits);
    return g_memdup2(&choice, sizeof choice);
}

static guint64 find_basis(const OrtScene *scene)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtChessSession *session = chess.session;
    const gint64 parts[] = {ort_chess_looks_back(chess),
                            session->computer,
                            session->strength,
                            session->editing,
                            session->analysing,
                            session->paused,
                            llround(1000 * session->seconds)};

    return ort_hash_bytes(chess.derived->position, parts, sizeof parts);
}

static gboolean make_move(OrtScene *scene, OrtCall *call, GError **error)
{
    const Choice *choice = call->result;
    OrtChess chess = ort_chess_of(scene);
    OrtSquare selected = chess.session->selected;
    gboolean studies = chess.session->analysing || ort_chess_studies_old_game(chess);

    if (ort_chess_flag_falls(chess, call))
        return TRUE;
    if (!ort_chess_play(scene, call, ort_move_format(ort_chess_position(scene), choice->move).text,
                        studies ? ORT_CHESS_EITHER_LINE : ORT_CHESS_MAIN_LINE, error))
        return FALSE;
    /* What the user has picked up meanwhile stays in hand. */
    if (selected != choice->move.from && selected != choice->move.to)
        chess.session->selected = selected;
    if (choice->defends)
        ort_chess_answer_solver(chess, choice->escapes);
    return ort_call_done(call, _("The computer played %s"),
                         ort_chess_recent(chess, 0)->notation.text);
}

static gboolean show_hint(OrtScene *scene, OrtCall *call, GError **error)
{
    const Choice *choice = call->result;
    OrtNotation name = ort_move_format(ort_chess_position(scene), choice->move);

    ort_chess_of(scene).session->marks.hint = choice->move;
    ort_chess_focus(ort_chess_of(scene), choice->move.from);
    return choice->mate > 0
               ? ort_call_done(call, _("Hint: %s, with mate in %d"), name.text, choice->mate)
               : ort_call_done(call, _("Hint: %s"), name.text);
}

gboolean ort_chess_computer_is_due(OrtChess chess)
{
    const OrtGame *game = ort_chess_game(chess);
    const OrtChessSession *session = chess.session;

    return ort_chess_is_computer(chess, game->position->turn) && ort_game_is_open(game) &&
           !ort_chess_looks_back(chess) && !session->editing && !session->analysing &&
           !session->paused && game->plies->len < ORT_CHESS_MAX_PLIES;
}

const char *ort_chess_follow_up(const OrtScene *scene)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtChessAnalysis *analysis = chess.derived->analysis;

    if (ort_chess_computer_is_due(chess))
        return "computer-move";
    if (chess.session->analysing && ort_game_is_open(ort_chess_game(chess)))
        return analysis && analysis->finished ? NULL : "best-lines";
    return ort_chess_clock_runs(chess) ? "flag" : NULL;
}

static const OrtWork moving = {N_("Thinking"), find_move, g_free, find_basis};
static const OrtWork hinting = {N_("Looking for a hint"), find_hint, g_free, find_basis};

const OrtCommand ort_chess_opponent_commands[] = {
    {"hint", N_("Hint"), "h", .run = show_hint, .work = &hinting, .flags = ORT_COMMAND_SEPARATED},
    {"computer-move", N_("Let the Computer Move"), "c", .run = make_move, .work = &moving,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_ANIMATED, .submenu = N_("The Computer")},
    {NULL},
};
