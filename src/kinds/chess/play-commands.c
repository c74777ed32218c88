#include "kinds/chess/play-commands.h"

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"
#include "kinds/chess/clock.h"
#include "kinds/chess/edit-commands.h"
#include "kinds/chess/focus.h"
#include "kinds/chess/new-game.h"
#include "kinds/chess/session.h"

/* The computer accepts a draw at or below these scores: as a rule, and after so many quiet plies.
 */
#define DRAW_SCORE (-100)
#define DULL_DRAW_SCORE 50
#define DULL_PLIES 20
/* It weighs an offer for at most this long. */
#define DRAW_SECONDS 0.05

/* In the editor, a switch may leave out the reserve. */
static gboolean adds_axes_without_reserve(OrtChess chess, int n)
{
    return n > ort_chess_game(chess)->position->board.n && !chess.session->reserve;
}

/* Takes a game that has gone on from the one shown by a ply, or that a switch has set up afresh. */
static gboolean adopt_game(OrtScene *scene, OrtCall *call, const OrtGame *game,
                           gboolean as_main_line, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtGame *shown = ort_chess_game(chess);
    int n = shown->position->board.n;

    if (game->plies->len > shown->plies->len) {
        if (!ort_chess_extend(chess, ort_game_ply(game, shown->plies->len), as_main_line, error))
            return FALSE;
    } else if (game->position->board.n != n && ort_chess_node(chess)->child) {
        call->starts_document = TRUE;
        ort_call_done(call, _("A new game in %d dimensions; Undo brings back the old one"),
                      game->start->board.n);
        ort_chess_restart(chess, ort_position_copy(game->start, game->start->board));
    } else if (game->position->board.n != n) {
        ort_game_restart(chess.model->game, ort_position_copy(game->start, game->start->board));
        ort_record_reopen(chess.model);
    }
    ort_chess_focus_if_grown(scene, n);
    return TRUE;
}

/* A move that leaves the main line of a game against the computer takes the rest back. Any other is
 * for study. */
static gboolean belongs_on_main_line(OrtChess chess)
{
    if (ort_chess_is_decided(chess))
        return chess.model->mate_in && !chess.session->analysing;
    if (!ort_chess_looks_back(chess))
        return !chess.session->analysing || chess.session->computer == ORT_NOBODY;
    return chess.session->computer != ORT_NOBODY && !chess.session->analysing;
}

gboolean ort_chess_play(OrtScene *scene, OrtCall *call, const char *text, OrtChessLine line,
                        GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    g_autoptr(OrtGame) game = ort_game_copy(ort_chess_game(chess));
    guint before = game->plies->len;
    gboolean as_main_line =
        line == ORT_CHESS_EITHER_LINE ? belongs_on_main_line(chess) : line == ORT_CHESS_MAIN_LINE;
    gboolean timed = as_main_line && !ort_chess_looks_back(chess) && chess.model->clock.base > 0;
    double left = timed ? ort_chess_time_left(chess, game->position->turn) : 0;

    if (line == ORT_CHESS_VARIATION && *text == '[' && ort_game_is_untouched(game))
        return ort_fail(error, _("A variation cannot set up another start"));
    /* What the players gave up on can still be studied. */
    if (!as_main_line && game->ending && before > 0)
        ort_game_take_back(game, before);
    if (!ort_game_play(game, text, FALSE, error))
        return FALSE;
    const OrtPly *ply = game->plies->len > before ? ort_game_ply(game, before) : NULL;
    if (ply && ply->score > 0)
        ort_call_done(call, _("Played %s, of complexity %.1f"), ply->notation.text, ply->score);
    else
        ort_call_done(call, _("Played %s"), ply ? ply->notation.text : text);
    if (ply && as_main_line && ort_chess_node(chess)->child &&
        ort_game_tree_find(chess.model->tree, chess.derived->node, ply) !=
            ort_chess_node(chess)->child)
        ort_call_done(call, _("Played %s; the old line is kept as a variation"),
                      ply->notation.text);
    if (!adopt_game(scene, call, game, as_main_line, error))
        return FALSE;
    if (timed && ply && ply->man)
        ort_comment_set_clock(&ort_chess_node(chess)->annotation.comment,
                              left + chess.model->clock.increment);
    chess.session->selected = ORT_NO_SQUARE;
    return TRUE;
}

static gboolean play(OrtScene *scene, OrtCall *call, GError **error)
{
    return ort_chess_flag_falls(ort_chess_of(scene), call) ||
           ort_chess_play(scene, call, call->value, call->command->detail, error);
}

static gboolean offer_promotion(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    OrtMove move;

    if (!ort_move_interpret(ort_chess_game(chess)->position, ort_chess_game(chess)->legal_moves,
                            call->value, &move, error))
        return FALSE;
    const OrtMove *found = ort_game_find_move(ort_chess_game(chess), move.from, move.to);
    if (!found || !found->promotion || !ort_game_is_open(ort_chess_game(chess)))
        return ort_fail(error, _("%s is not a legal promotion"), call->value);
    chess.session->selected = move.from;
    chess.session->marks = (OrtChessMarks){.promoting = {move.from, move.to, ORT_QUEEN}};
    return ort_call_done(call, _("Choose what the pawn becomes"));
}

static void mark_refutation(OrtChess chess, const char *text)
{
    const OrtGame *game = ort_chess_game(chess);
    OrtMove move;

    if (ort_game_is_open(game) &&
        ort_move_interpret(game->position, game->legal_moves, text, &move, NULL) &&
        ort_move_is_pseudo_legal(game->position, (OrtMove){move.from, move.to}))
        chess.session->marks.refutation =
            ort_move_find_refutation(game->position, (OrtMove){move.from, move.to});
}

/* A promotion that is typed without its piece opens the chooser, and a move that check forbids
 * shows the attack. */
static void explain_refusal(OrtScene *scene, const OrtCall *call)
{
    g_auto(OrtCall) offer = {call->command, .value = g_strdup(call->value)};
    OrtChess chess = ort_chess_of(scene);
    OrtSquare selected = chess.session->selected;

    chess.session->marks.lifted = FALSE;
    if (offer.value && !offer_promotion(scene, &offer, NULL))
        mark_refutation(chess, offer.value);
    /* A refusal changes nothing that is saved. */
    chess.session->selected = selected;
}

static gboolean switch_to(OrtScene *scene, OrtCall *call, int n, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    g_autoptr(OrtGame) game = ort_game_copy(ort_chess_game(chess));

    ort_call_done(call, ngettext("%d dimension", "%d dimensions", n), n);
    if (n == game->position->board.n)
        return TRUE;
    /* In the editor a switch is an edit, unless the rules would only set up another start. */
    if (!chess.session->editing ||
        (ort_game_is_untouched(game) && !adds_axes_without_reserve(chess, n)))
        return ort_game_switch(game, n, error) &&
               adopt_game(scene, call, game, !ort_chess_studies_old_game(chess), error);
    OrtPosition *position =
        ort_position_switch(game->position, n, chess.session->reserve && !game->had_reserve, error);
    if (!position || !ort_chess_finish_edit(scene, call, position))
        return FALSE;
    ort_chess_focus_if_grown(scene, game->position->board.n);
    return TRUE;
}

/* An axis's switch has that axis as its detail. */
static gboolean find_dimensions(const OrtScene *scene, const OrtCall *call, int *n, GError **error)
{
    int now = ort_chess_position(scene)->board.n;
    int axis = call->command->detail;

    if (axis == 0)
        return ort_parse_int(call->value, ORT_CHESS_MIN_DIMENSIONS, ORT_CHESS_MAX_DIMENSIONS, n,
                             error);
    *n = ort_call_is_on(call) ? MAX(now, axis + 1) : MIN(now, axis);
    return TRUE;
}

static gboolean set_dimensions(OrtScene *scene, OrtCall *call, GError **error)
{
    int n;
    return find_dimensions(scene, call, &n, error) && switch_to(scene, call, n, error);
}

static void mark_refused_switch(OrtScene *scene, const OrtCall *call)
{
    int n;
    ort_chess_of(scene).session->marks.refused = find_dimensions(scene, call, &n, NULL) ? n : 0;
}

static char *get_dimensions(const OrtScene *scene, const OrtCall *call)
{
    int n = ort_chess_position(scene)->board.n;
    return call->command->detail ? ort_value_switch(call->command->detail < n)
                                 : ort_value_number(n);
}

static gboolean end_game(OrtScene *scene, OrtCall *call, OrtEnding ending, GError **error)
{
    OrtChess chess = ort_chess_of(scene);

    if (ort_chess_looks_back(chess))
        return ort_fail(error, _("First go to the end of the game, or play on from here"));
    if (!ort_game_is_open(ort_chess_game(chess)))
        return ort_fail(error, _("No game is under way"));
    ort_record_reopen(chess.model);
    ort_game_end(ort_chess_game(chess), ending);
    call->note = ort_game_describe(ort_chess_game(chess));
    return TRUE;
}

/* Against the computer it is the user who resigns, whoever is to move. */
static gboolean resign(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    OrtSide side = ort_chess_has_opponent(chess) ? (OrtSide)!chess.session->computer
                                                 : ort_chess_position(scene)->turn;

    return end_game(scene, call, ORT_ENDING_WHITE_RESIGNED + side, error);
}

static gboolean computer_accepts_draw(OrtChess chess)
{
    const OrtGame *game = ort_chess_game(chess);
    OrtSearchLimits limits = {.depth = 1, .seconds = DRAW_SECONDS};
    int score = ort_search(game->position, game->hashes, &limits).lines[0].score;

    return (ort_chess_is_computer(chess, game->position->turn) ? score : -score) <=
           (game->position->clock >= DULL_PLIES ? DULL_DRAW_SCORE : DRAW_SCORE);
}

static gboolean offer_draw(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);

    if (ort_chess_has_opponent(chess) && ort_game_is_open(ort_chess_game(chess)) &&
        !computer_accepts_draw(chess))
        return ort_fail(error, _("The computer declines the draw"));
    return end_game(scene, call, ORT_ENDING_AGREED, error);
}

#define AXIS(name, label, axis)                                                                    \
    {                                                                                              \
        name, label, .run = set_dimensions, .get = get_dimensions, .refused = mark_refused_switch, \
                     .flags = ORT_CHESS_RESIZES | ORT_COMMAND_SWITCH, .detail = (axis),            \
                     .submenu = N_("Axes")                                                         \
    }

const OrtCommand ort_chess_play_commands[] = {
    {"move", N_("Make a Move"), "m", "MOVE", .run = play, .example = "Nf3",
     .refused = explain_refusal, .flags = ORT_CHESS_RESIZES | ORT_COMMAND_ANIMATED,
     .detail = ORT_CHESS_EITHER_LINE},
    {"play", N_("Play on the Main Line"), .argument = "MOVE", .run = play, .example = "Nf3",
     .refused = explain_refusal, .flags = ORT_CHESS_RESIZES | ORT_COMMAND_ANIMATED,
     .detail = ORT_CHESS_MAIN_LINE, .submenu = N_("Variations")},
    {"branch", N_("Play as a Variation"), .argument = "MOVE", .run = play, .example = "Nf3",
     .refused = explain_refusal, .flags = ORT_CHESS_RESIZES | ORT_COMMAND_ANIMATED,
     .detail = ORT_CHESS_VARIATION, .submenu = N_("Variations")},
    {"promote", N_("Choose a Promotion"), .argument = "MOVE", .run = offer_promotion,
     .example = "a8"},
    {"resign", N_("Resign"), .run = resign, .flags = ORT_COMMAND_STEP},
    {"draw", N_("Offer a Draw"), .run = offer_draw, .flags = ORT_COMMAND_STEP},
    {"dimensions", N_("Dimensions"), .choices = ort_chess_dimensions, .run = set_dimensions,
     .get = get_dimensions, .refused = mark_refused_switch,
     .flags = ORT_CHESS_RESIZES | ORT_COMMAND_SEPARATED},
    AXIS("d3", N_("D3"), 2),
    AXIS("d4", N_("D4"), 3),
    AXIS("d5", N_("D5"), 4),
    AXIS("d6", N_("D6"), 5),
    {NULL},
};
