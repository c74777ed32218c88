#include "kinds/chess/opponent.h"

#include <math.h>

#include "base/error.h"
#include "base/hash.h"
#include "document/call.h"
#include "kinds/chess/play-commands.h"
#include "kinds/chess/report.h"
#include "kinds/chess/session.h"
#include "lib/chess/search.h"

gboolean ort_game_check_playable(const OrtGame *game, GError **error)
{
    g_autofree char *status = ort_game_describe(game);

    if (game->status == ORT_STATUS_ILLEGAL)
        return ort_fail(error, _("The position is illegal: %s"),
                        (char *)g_ptr_array_index(game->faults, 0));
    return ort_game_is_open(game) || ort_fail(error, _("The game is over. %s"), status);
}

static OrtVerdict *think(const OrtScene *scene, OrtStrength strength, OrtSearchLimits limits,
                         GError **error)
{
    OrtChess chess = ort_chess_of(scene);

    if (!ort_game_check_playable(ort_chess_game(chess), error))
        return NULL;
    limits.depth = (int[]){1, 2, 4, 0}[strength];
    limits.skip_quiescence = strength == ORT_NOVICE;
    limits.seconds = chess.session->seconds;
    OrtVerdict verdict =
        ort_search(ort_chess_game(chess)->position, ort_chess_game(chess)->hashes, &limits);
    return g_memdup2(&verdict, sizeof verdict);
}

static gpointer find_move(const OrtScene *scene, const OrtCall *call, OrtTask *task, GError **error)
{
    return think(scene, ort_chess_of(scene).session->strength,
                 (OrtSearchLimits){.seed = g_random_int(),
                                   .cancellable = ort_task_get_cancellable(task),
                                   .progress = ort_task_get_progress(task)},
                 error);
}

static gpointer find_hint(const OrtScene *scene, const OrtCall *call, OrtTask *task, GError **error)
{
    return think(scene, ORT_STRONGEST,
                 (OrtSearchLimits){.cancellable = ort_task_get_cancellable(task),
                                   .progress = ort_task_get_progress(task)},
                 error);
}

static guint64 find_basis(const OrtScene *scene)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtPosition *position = ort_chess_game(chess)->position;
    const guint64 parts[] = {position->en_passant,          ort_board_size(&position->board),
                             position->board.rules,         ort_chess_game(chess)->plies->len,
                             ort_chess_game(chess)->status, ort_chess_looks_back(chess),
                             chess.session->computer,       chess.session->strength,
                             chess.session->editing,        llround(1000 * chess.session->seconds)};
    guint64 hash = ort_position_hash(position);

    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        hash = ort_scramble(hash + parts[i]);
    return hash;
}

static gboolean make_move(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtVerdict *verdict = call->result;
    OrtChessSession *session = ort_chess_of(scene).session;
    OrtSquare selected = session->selected;

    if (!ort_chess_play(scene, call, ort_move_format(ort_chess_position(scene), verdict->move).text,
                        error))
        return FALSE;
    /* What the user has picked up meanwhile stays in hand. */
    if (selected != verdict->move.from && selected != verdict->move.to)
        session->selected = selected;
    return ort_call_done(call, _("The computer played %s"),
                         ort_chess_recent(ort_chess_of(scene), 0)->notation.text);
}

static gboolean show_hint(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtVerdict *verdict = call->result;
    OrtNotation name = ort_move_format(ort_chess_position(scene), verdict->move);

    ort_chess_of(scene).session->marks.hint = verdict->move;
    return verdict->mate > 0
               ? ort_call_done(call, _("Hint: %s, with mate in %d"), name.text, verdict->mate)
               : ort_call_done(call, _("Hint: %s"), name.text);
}

gboolean ort_chess_computer_is_due(OrtChess chess)
{
    return chess.session->computer == (int)ort_chess_game(chess)->position->turn &&
           ort_game_is_open(ort_chess_game(chess)) && !ort_chess_looks_back(chess) &&
           !chess.session->editing && ort_chess_game(chess)->plies->len < ORT_CHESS_MAX_PLIES;
}

const char *ort_chess_follow_up(const OrtScene *scene)
{
    return ort_chess_computer_is_due(ort_chess_of(scene)) ? "computer-move" : NULL;
}

static const OrtWork moving = {N_("Thinking"), find_move, g_free, find_basis};
static const OrtWork hinting = {N_("Looking for a hint"), find_hint, g_free, find_basis};

const OrtCommand ort_chess_opponent_commands[] = {
    {"hint", N_("Hint"), "h", .run = show_hint, .work = &hinting, .flags = ORT_COMMAND_SEPARATED},
    {"computer-move", N_("Let the Computer Move"), "c", .run = make_move, .work = &moving,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_ANIMATED},
    {NULL},
};
