#include "scenes/chess/game.h"

#include <string.h>

#include "document/error.h"
#include "scenes/chess/faults.h"

static gboolean lacks_material(const OrtPosition *position)
{
    int knights = 0;
    int bishops[2] = {0, 0};

    if (position->board.n > 2)
        return position->n_men == 2;
    for (int i = 0; i < position->n_men; i++) {
        OrtSquare square = position->men[i];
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
    for (guint i = 0; i < game->hashes->len; i++)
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
    else if (position->clock >= 100)
        game->reason = _("the fifty-move rule");
    else if (lacks_material(position))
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
    const OrtPosition *start = game->start;
    g_autoptr(OrtPosition) usual = ort_position_new_start(start->board);

    return ort_position_hash(start) == ort_position_hash(usual) &&
           start->en_passant == ORT_NO_SQUARE && start->clock == 0;
}

gboolean ort_game_is_untouched(const OrtGame *game)
{
    return game->plies->len == 0 && ort_game_has_usual_start(game);
}

gboolean ort_game_is_open(const OrtGame *game)
{
    return game->status == ORT_STATUS_PLAY || game->status == ORT_STATUS_CHECK;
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

/* Why a move is not legal, or NULL if it is. */
static const char *find_objection(const OrtGame *game, OrtMove move, gboolean past_draws)
{
    const OrtPosition *position = game->position;
    const OrtMove *found = ort_game_find_move(game, move.from, move.to);
    OrtMan man = position->cells[move.from];
    OrtMan there = position->cells[move.to];

    if (game->status == ORT_STATUS_ILLEGAL)
        return g_ptr_array_index(game->faults, 0);
    if (!ort_game_is_open(game) && !(past_draws && game->status == ORT_STATUS_DRAW))
        return _("the game is over");
    if (ort_man_side(man) != position->turn)
        return position->turn == ORT_SIDE_WHITE ? _("it is White’s turn") : _("it is Black’s turn");
    if (!found && there && ort_man_side(there) == position->turn)
        return _("a piece of its own side stands there");
    if (!found && ort_attacks(position, move.from, move.to) &&
        (there || ort_man_role(man) != ORT_PAWN))
        return _("the king would be in check");
    if (!found)
        return game->status == ORT_STATUS_CHECK ? _("the king is in check")
                                                : _("that piece cannot go there");
    if (!found->promotion)
        return move.promotion ? _("it promotes nothing") : NULL;
    if (move.promotion == 0 || move.promotion == ORT_PAWN || move.promotion == ORT_KING ||
        (ort_role_is_hyper(move.promotion) && position->board.n <= ORT_CHESS_HIGHER))
        return _("the pawn must become =Q, =R, =B or =N, or from 4 dimensions =H, =Y or =J");
    return NULL;
}

static gboolean record(OrtGame *game, const OrtPly *ply, GError **error)
{
    if (game->plies->len == ORT_CHESS_MAX_PLIES)
        return ort_fail(error, _("A game has at most %d moves"), ORT_CHESS_MAX_PLIES);
    g_array_append_vals(game->plies, ply, 1);
    return TRUE;
}

gboolean ort_game_play(OrtGame *game, const char *text, gboolean past_draws, GError **error)
{
    OrtPosition *position = game->position;
    OrtMove move;

    if (text[0] == '[' && g_ascii_isdigit(text[1]) && g_ascii_strcasecmp(text + 2, "D]") == 0)
        return ort_game_switch(game, text[1] - '0', error);
    if (!ort_move_parse(position, text, &move, error))
        return FALSE;
    const char *objection = find_objection(game, move, past_draws);
    if (objection)
        return ort_fail(error, _("%s is not legal: %s"), text, objection);

    OrtSquare victim = ort_move_victim(position, move);
    OrtPly ply = {ort_move_format(position, move), position->cells[move.from],
                  victim == ORT_NO_SQUARE ? 0 : position->cells[victim], move,
                  ort_move_score(position, move)};
    ort_move_make(position, move);
    judge(game);
    if (ort_is_in_check(position, position->turn))
        g_strlcat(ply.notation.text, game->status == ORT_STATUS_CHECKMATE ? "#" : "+",
                  sizeof ply.notation.text);
    return record(game, &ply, error);
}

static gboolean may_remove_axis(const OrtPosition *position, int axis, GError **error)
{
    for (int i = 0; i < position->n_men; i++) {
        OrtSquare square = position->men[i];
        OrtMan man = position->cells[square];
        OrtNotation name = ort_square_format(&position->board, square);
        if (ort_square_at(square, axis) != 0)
            return ort_fail(error, _("D%d cannot be switched off: the %s on %s is out along it"),
                            axis + 1, ort_man_name(man), name.text);
        if (axis == ORT_CHESS_HIGHER && ort_role_is_hyper(ort_man_role(man)))
            return ort_fail(error, _("D%d cannot be switched off: the %s on %s needs it"), axis + 1,
                            ort_man_name(man), name.text);
    }
    return TRUE;
}

OrtPosition *ort_position_switch(const OrtPosition *position, int n, gboolean with_reserve,
                                 GError **error)
{
    for (int axis = position->board.n - 1; axis >= n; axis--)
        if (!may_remove_axis(position, axis, error))
            return NULL;

    g_autoptr(OrtPosition) switched =
        ort_position_copy(position, ort_board_resize(&position->board, n));
    if (!ort_board_holds(&switched->board, switched->en_passant))
        switched->en_passant = ORT_NO_SQUARE;
    if (with_reserve && position->board.n <= ORT_CHESS_HIGHER && n > ORT_CHESS_HIGHER) {
        if (position->n_men + ORT_CHESS_RESERVE > ORT_CHESS_MAX_MEN) {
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
    if (ort_game_is_untouched(game)) {
        ort_game_restart(game, ort_position_new_start(ort_board_resize(&game->start->board, n)));
        return TRUE;
    }

    g_autoptr(OrtPosition) switched =
        ort_position_switch(game->position, n, !game->had_reserve, error);
    if (!switched)
        return FALSE;
    if (game->status != ORT_STATUS_ILLEGAL && ort_is_in_check(switched, !switched->turn))
        return ort_fail(
            error,
            _("D4 cannot be switched on: the reserve would put %s in check, who is not to move"),
            ort_side_name(!switched->turn));
    ort_position_free(game->position);
    game->position = g_steal_pointer(&switched);
    game->had_reserve |= n > ORT_CHESS_HIGHER;
    g_array_set_size(game->hashes, 0);
    judge(game);
    g_snprintf(ply.notation.text, sizeof ply.notation.text, "[%dD]", n);
    return record(game, &ply, error);
}
