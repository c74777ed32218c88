#include "lib/chess/game.h"

#include "base/error.h"
#include "base/text.h"
#include "base/validate.h"
#include "lib/chess/faults.h"
#include "lib/chess/generator.h"
#include "lib/chess/objections.h"

static gboolean has_insufficient_material(const OrtPosition *position)
{
    int knights = 0;
    int bishops[2] = {0, 0};

    if (position->board.n > 2)
        return ort_position_size(position) == 2;
    for (int i = 0; i < ort_position_size(position); i++) {
        OrtSquare square = ort_position_man(position, i);
        OrtRole role = ort_man_role(position->cells[square]);
        if (role == ORT_KNIGHT)
            knights++;
        else if (role == ORT_BISHOP)
            bishops[(ort_square_at(square, 0) + ort_square_at(square, 1)) % 2]++;
        else if (role != ORT_KING)
            return FALSE;
    }
    return knights + (bishops[0] > 0) + (bishops[1] > 0) <= 1;
}

/* Records the position, and counts how often it has stood. */
static int count_repetitions(OrtGame *game)
{
    const OrtPosition *position = game->position;
    guint64 hash = ort_position_hash(position);
    gboolean en_passant = FALSE;
    int count = 0;

    /* The en passant cell makes a position different only if the capture can be made. */
    for (guint i = 0; i < game->legal_moves->len; i++) {
        OrtMove move = g_array_index(game->legal_moves, OrtMove, i);
        en_passant |=
            move.to == position->en_passant && ort_move_victim(position, move) != ORT_NO_SQUARE;
    }
    hash += en_passant;
    g_array_append_val(game->hashes, hash);
    for (guint i = MAX((int)game->hashes->len - 1 - position->clock, 0); i < game->hashes->len; i++)
        count += g_array_index(game->hashes, guint64, i) == hash;
    return count;
}

/* Works out the result of the position that has just arisen. */
static void judge(OrtGame *game)
{
    const OrtPosition *position = game->position;

    g_clear_pointer(&game->faults, g_ptr_array_unref);
    g_clear_pointer(&game->legal_moves, g_array_unref);
    game->faults = ort_position_faults(position);
    game->legal_moves =
        game->faults->len ? g_array_new(FALSE, FALSE, sizeof(OrtMove)) : ort_legal_moves(position);

    gboolean in_check = ort_is_in_check(position, position->turn);
    game->reason = NULL;
    if (count_repetitions(game) >= 3)
        game->reason = _("threefold repetition");
    else if (position->clock >= ORT_FIFTY_MOVES)
        game->reason = _("the fifty-move rule");
    else if (has_insufficient_material(position))
        game->reason = _("insufficient material");

    if (game->faults->len > 0)
        game->status = ORT_STATUS_ILLEGAL;
    else if (game->legal_moves->len == 0)
        game->status = in_check ? ORT_STATUS_CHECKMATE : ORT_STATUS_STALEMATE;
    else if (game->reason)
        game->status = ORT_STATUS_DRAW;
    else
        game->status = in_check ? ORT_STATUS_CHECK : ORT_STATUS_PLAY;
}

OrtGame *ort_game_new(OrtPosition *start)
{
    OrtGame *game = g_new0(OrtGame, 1);

    game->start = start;
    game->position = ort_position_copy(start, start->board);
    game->plies = g_array_new(FALSE, FALSE, sizeof(OrtPly));
    game->hashes = g_array_new(FALSE, FALSE, sizeof(guint64));
    game->had_reserve = start->board.n > ORT_CHESS_HIGHER;
    judge(game);
    return game;
}

OrtGame *ort_game_copy(const OrtGame *game)
{
    OrtGame *copy = g_memdup2(game, sizeof *game);

    copy->start = ort_position_copy(game->start, game->start->board);
    copy->position = ort_position_copy(game->position, game->position->board);
    copy->plies = g_array_copy(game->plies);
    copy->hashes = g_array_copy(game->hashes);
    copy->legal_moves = g_array_ref(game->legal_moves);
    copy->faults = g_ptr_array_ref(game->faults);
    return copy;
}

void ort_game_free(OrtGame *game)
{
    ort_position_free(game->start);
    ort_position_free(game->position);
    g_array_unref(game->plies);
    g_array_unref(game->hashes);
    g_array_unref(game->legal_moves);
    g_ptr_array_unref(game->faults);
    g_free(game);
}

gboolean ort_game_has_usual_start(const OrtGame *game)
{
    g_autoptr(OrtPosition) usual = ort_position_new_start(game->start->board);

    return ort_position_equal(game->start, usual);
}

gboolean ort_game_is_untouched(const OrtGame *game)
{
    return game->plies->len == 0 && !game->ending && ort_game_has_usual_start(game);
}

gboolean ort_game_is_open(const OrtGame *game)
{
    return game->status == ORT_STATUS_PLAY || game->status == ORT_STATUS_CHECK;
}

GPtrArray *ort_game_list_captures(const OrtGame *game, OrtSide side)
{
    GPtrArray *captures = g_ptr_array_new();

    for (guint i = 0; i < game->plies->len; i++) {
        OrtPly *ply = &g_array_index(game->plies, OrtPly, i);
        if (ply->undo.captured && ort_man_side(ply->man) == side)
            g_ptr_array_add(captures, ply);
    }
    return captures;
}

const OrtMove *ort_game_find_move(const OrtGame *game, OrtSquare from, OrtSquare to)
{
    for (guint i = 0; i < game->legal_moves->len; i++) {
        const OrtMove *move = &g_array_index(game->legal_moves, OrtMove, i);
        if (move->from == from && move->to == to)
            return move;
    }
    return NULL;
}

static gboolean has_room(const OrtGame *game, GError **error)
{
    return game->plies->len < ORT_CHESS_MAX_PLIES ||
           ort_fail(error, _("A game has at most %d moves"), ORT_CHESS_MAX_PLIES);
}

static void append_ply(OrtGame *game, OrtPly ply, guint ideas)
{
    ply.n = game->position->board.n;
    ply.new_ideas = ideas & ~game->ideas;
    game->ideas |= ideas;
    g_array_append_val(game->plies, ply);
}

static guint find_ideas(const OrtPosition *position, OrtMove move)
{
    OrtOffset offset = ort_offset_between(move.from, move.to);
    OrtRole role = ort_man_role(position->cells[move.from]);
    gboolean tired = offset.higher && offset.count > 1;

    if (ort_move_is_transport(position, move))
        return 1 << ORT_IDEA_TRANSPORT;
    return (!position->cells[move.to] && ort_move_victim(position, move) != ORT_NO_SQUARE)
               << ORT_IDEA_EN_PASSANT |
           (ort_square_at(move.from, 2) != ort_square_at(move.to, 2)) << ORT_IDEA_LEVEL |
           (role == ORT_UNICORN) << ORT_IDEA_UNICORN |
           (offset.higher && !tired) << ORT_IDEA_HIGHER |
           (tired && (role == ORT_BISHOP || role == ORT_QUEEN)) << ORT_IDEA_FATIGUE |
           (tired && role == ORT_HYPERKNIGHT) << ORT_IDEA_HYPERKNIGHT |
           (tired && role == ORT_HYPERBISHOP) << ORT_IDEA_HYPERBISHOP |
           (tired && role == ORT_HYPERROOK) << ORT_IDEA_TURN;
}

void ort_game_make(OrtGame *game, OrtMove move)
{
    OrtPosition *position = game->position;
    OrtPly ply = {.notation = ort_move_format(position, move),
                  .brief = ort_move_format_short(position, game->legal_moves, move),
                  .man = position->cells[move.from],
                  .move = move,
                  .move_number = position->move_number};
    guint ideas = find_ideas(position, move);

    ply.undo = ort_move_make(position, move);
    ORT_VALIDATE(ort_position_validate(position));
    if (position->board.rules == ORT_RULES_ND)
        ply.score = ort_move_score(ply.man, move, ply.undo.captured != 0, (double[ORT_N_TERMS]){0});
    judge(game);
    if (ort_is_in_check(position, position->turn)) {
        const char *sign = game->status == ORT_STATUS_CHECKMATE ? "#" : "+";
        g_strlcat(ply.notation.text, sign, sizeof ply.notation.text);
        g_strlcat(ply.brief.text, sign, sizeof ply.brief.text);
    }
    append_ply(game, ply, ideas);
}

gboolean ort_game_play(OrtGame *game, const char *text, gboolean past_draws, GError **error)
{
    g_autofree char *objection = NULL;
    OrtMove move;

    if (text[0] == '[' && g_ascii_isdigit(text[1]) && g_ascii_strcasecmp(text + 2, "D]") == 0)
        return ort_game_switch(game, text[1] - '0', error);
    if (g_str_equal(text, "--") || g_str_equal(text, "Z0"))
        return ort_fail(error, _("%s is a null move, and the rules let nobody pass"), text);
    objection = ort_game_find_standstill(game, past_draws);
    if (!has_room(game, error) ||
        (!objection && !ort_move_interpret(game->position, game->legal_moves, text, &move, error)))
        return FALSE;
    objection = objection ? objection : ort_game_find_objection(game, move);
    if (objection) {
        g_autofree char *shown = ort_text_excerpt(text);
        return ort_fail(error, _("%s is not legal: %s"), shown, objection);
    }
    ort_game_make(game, move);
    return TRUE;
}

void ort_game_repeat(OrtGame *game, const OrtPly *ply)
{
    if (ply->man)
        ort_game_make(game, ply->move);
    else
        ort_game_switch(game, ply->n, NULL);
}

/* A switch cannot be unmade, so the game is played again. */
static void replay(OrtGame *game, guint count)
{
    g_autoptr(GArray) plies = g_array_ref(game->plies);

    ort_game_restart(game, ort_position_copy(game->start, game->start->board));
    for (guint i = 0; i < count; i++)
        ort_game_repeat(game, &g_array_index(plies, OrtPly, i));
}

void ort_game_take_back(OrtGame *game, guint count)
{
    guint dropped = game->plies->len - count;

    if (dropped >= game->hashes->len) {
        replay(game, count);
        return;
    }
    for (guint i = game->plies->len; i-- > count;) {
        const OrtPly *ply = ort_game_ply(game, i);
        ort_move_unmake(game->position, ply->move, &ply->undo);
        game->ideas &= ~ply->new_ideas;
    }
    g_array_set_size(game->plies, count);
    /* judge() records the last of them again. */
    g_array_set_size(game->hashes, game->hashes->len - dropped - 1);
    game->ending = ORT_ENDING_NONE;
    judge(game);
}

void ort_game_end(OrtGame *game, OrtEnding ending)
{
    if (!ending || !ort_game_is_open(game))
        return;
    game->ending = ending;
    if (ending == ORT_ENDING_AGREED) {
        game->status = ORT_STATUS_DRAW;
        game->reason = _("agreement");
    } else if (ending < ORT_ENDING_AGREED) {
        game->status = ORT_STATUS_RESIGNED;
    } else {
        gboolean bare = game->position->n_men[ending == ORT_ENDING_WHITE_FLAGGED] == 1;
        game->status = bare ? ORT_STATUS_DRAW : ORT_STATUS_OUT_OF_TIME;
        game->reason = _("running out of time against a bare king");
    }
}

const char *ort_game_result(const OrtGame *game)
{
    if (game->status == ORT_STATUS_CHECKMATE)
        return game->position->turn == ORT_SIDE_BLACK ? "1-0" : "0-1";
    if (game->status == ORT_STATUS_DRAW || game->status == ORT_STATUS_STALEMATE)
        return "1/2-1/2";
    if (!game->ending)
        return "*";
    return game->ending == ORT_ENDING_BLACK_RESIGNED || game->ending == ORT_ENDING_BLACK_FLAGGED
               ? "1-0"
               : "0-1";
}

char *ort_game_describe(const OrtGame *game)
{
    OrtSide turn = game->position->turn;

    switch (game->status) {
    case ORT_STATUS_PLAY:
        return g_strdup_printf(_("%s to move"), ort_side_name(turn));
    case ORT_STATUS_CHECK:
        return g_strdup_printf(_("%s to move, in check"), ort_side_name(turn));
    case ORT_STATUS_CHECKMATE:
        return g_strdup_printf(_("Checkmate: %s wins"), ort_side_name(!turn));
    case ORT_STATUS_STALEMATE:
        return g_strdup(_("Draw by stalemate"));
    case ORT_STATUS_DRAW:
        return g_strdup_printf(_("Draw by %s"), game->reason);
    case ORT_STATUS_RESIGNED:
        return g_strdup_printf(_("%s resigned"),
                               ort_side_name(game->ending - ORT_ENDING_WHITE_RESIGNED));
    case ORT_STATUS_OUT_OF_TIME:
        return g_strdup_printf(_("%s ran out of time"),
                               ort_side_name(game->ending - ORT_ENDING_WHITE_FLAGGED));
    default:
        return g_strdup(_("Illegal position"));
    }
}

gboolean ort_game_check_legal(const OrtGame *game, GError **error)
{
    return game->status != ORT_STATUS_ILLEGAL ||
           ort_fail(error, _("The position is illegal: %s"),
                    (char *)g_ptr_array_index(game->faults, 0));
}

gboolean ort_game_check_playable(const OrtGame *game, GError **error)
{
    g_autofree char *status = ort_game_describe(game);

    return ort_game_check_legal(game, error) &&
           (ort_game_is_open(game) || ort_fail(error, _("The game is over. %s"), status));
}

gboolean ort_blocks_switch(const OrtPosition *position, OrtSquare square, int n)
{
    return square >= ort_stride(n) ||
           (n <= ORT_CHESS_HIGHER && position->board.n > ORT_CHESS_HIGHER &&
            ort_role_is_hyper(ort_man_role(position->cells[square])));
}

static gboolean may_remove_axis(const OrtPosition *position, int axis, GError **error)
{
    for (int i = 0; i < ort_position_size(position); i++) {
        OrtSquare square = ort_position_man(position, i);
        OrtMan man = position->cells[square];
        OrtNotation name = ort_square_format(&position->board, square);
        if (ort_square_at(square, axis) != 0)
            return ort_fail(error, _("D%d cannot be switched off: the %s on %s is not at D%d=1"),
                            axis + 1, ort_man_name(man), name.text, axis + 1);
        if (axis == ORT_CHESS_HIGHER && ort_role_is_hyper(ort_man_role(man)))
            return ort_fail(error, _("D%d cannot be switched off: the %s on %s needs it"), axis + 1,
                            ort_man_name(man), name.text);
    }
    return TRUE;
}

OrtPosition *ort_position_switch(const OrtPosition *position, int n, gboolean with_reserve,
                                 GError **error)
{
    if (position->board.rules == ORT_RULES_RAUMSCHACH) {
        ort_refuse(error, _("Raumschach always has 3 dimensions"));
        return NULL;
    }
    for (int axis = position->board.n - 1; axis >= n; axis--)
        if (!may_remove_axis(position, axis, error))
            return NULL;

    g_autoptr(OrtPosition) switched =
        ort_position_copy(position, ort_board_resize(&position->board, n));
    if (!ort_board_holds(&switched->board, switched->en_passant))
        switched->en_passant = ORT_NO_SQUARE;
    if (with_reserve && position->board.n <= ORT_CHESS_HIGHER && n > ORT_CHESS_HIGHER) {
        if (ort_position_size(position) + ORT_CHESS_RESERVE > ORT_CHESS_MAX_MEN) {
            ort_refuse(
                error,
                _("D4 cannot be switched on: with the reserve there would be more than %d pieces"),
                ORT_CHESS_MAX_MEN);
            return NULL;
        }
        ort_position_add_reserve(switched);
    }
    return g_steal_pointer(&switched);
}

void ort_game_restart(OrtGame *game, OrtPosition *start)
{
    g_autoptr(OrtGame) fresh = ort_game_new(start);
    OrtGame old = *game;

    *game = *fresh;
    *fresh = old;
}

gboolean ort_game_switch(OrtGame *game, int n, GError **error)
{
    OrtPly ply = {0};

    if (n < ORT_CHESS_MIN_DIMENSIONS || n > ORT_CHESS_MAX_DIMENSIONS)
        return ort_fail(error, _("Chess has %d to %d dimensions, not %d"), ORT_CHESS_MIN_DIMENSIONS,
                        ORT_CHESS_MAX_DIMENSIONS, n);
    if (n == game->position->board.n)
        return TRUE;
    if (game->ending)
        return ort_fail(error, _("The players have ended the game"));
    if (ort_game_is_untouched(game) && game->start->board.rules == ORT_RULES_ND) {
        ort_game_restart(game, ort_position_new_start(ort_board_resize(&game->start->board, n)));
        return TRUE;
    }

    g_autoptr(OrtPosition) switched =
        ort_position_switch(game->position, n, !game->had_reserve, error);
    if (!switched || !has_room(game, error))
        return FALSE;
    if (game->status != ORT_STATUS_ILLEGAL && ort_is_in_check(switched, !switched->turn))
        return ort_fail(
            error,
            _("D4 cannot be switched on: the reserve would put %s in check, who is not to move"),
            ort_side_name(!switched->turn));
    guint ideas =
        1 << (!game->had_reserve && n > ORT_CHESS_HIGHER ? ORT_IDEA_RESERVE : ORT_IDEA_SWITCH);
    ort_position_free(game->position);
    game->position = g_steal_pointer(&switched);
    game->had_reserve |= n > ORT_CHESS_HIGHER;
    g_array_set_size(game->hashes, 0);
    judge(game);
    g_snprintf(ply.notation.text, sizeof ply.notation.text, "[%dD]", n);
    ply.brief = ply.notation;
    ply.move_number = game->position->move_number;
    append_ply(game, ply, ideas);
    return TRUE;
}
