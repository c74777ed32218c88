#include "lib/chess/objections.h"

#include "base/error.h"

char *ort_game_find_standstill(const OrtGame *game, gboolean past_draws)
{
    if (game->status == ORT_STATUS_ILLEGAL)
        return g_strdup(g_ptr_array_index(game->faults, 0));
    return ort_game_is_open(game) || (past_draws && game->status == ORT_STATUS_DRAW)
               ? NULL
               : g_strdup(_("the game is over"));
}

static char *name_attacker(const OrtPosition *position, OrtMove move)
{
    OrtMove attack = ort_move_find_refutation(position, move);
    const char *attacker = ort_man_name(position->cells[attack.from]);
    OrtNotation from = ort_square_format(&position->board, attack.from);

    if (ort_move_is_castling(position, move))
        return g_strdup_printf(_("the king may not castle while the %s on %s attacks %s"), attacker,
                               from.text, ort_square_format(&position->board, attack.to).text);
    return g_strdup_printf(_("the king would be in check from the %s on %s"), attacker, from.text);
}

static const char *explain_impossible(const OrtPosition *position, OrtMove move)
{
    OrtMan man = position->cells[move.from];
    OrtMan there = position->cells[move.to];
    OrtOffset offset = ort_offset_between(move.from, move.to);
    OrtRoute route;

    if (ort_man_side(man) != position->turn)
        return position->turn == ORT_SIDE_WHITE ? _("it is White’s turn") : _("it is Black’s turn");
    if (there && ort_man_side(there) == position->turn)
        return _("a piece of its own side stands there");
    if (ort_route_find(position->board.rules, man, move.from, move.to, &route) &&
        ort_route_choose(position, &route) < 0)
        return _("another piece is in the way");
    return offset.higher && offset.count > 1
               ? _("that piece cannot go there; along a higher axis, fatigue shortens its range")
               : _("that piece cannot go there");
}

static const char *check_promotion(const OrtBoard *board, gboolean promotes, OrtRole role)
{
    if (!promotes)
        return role ? _("it promotes nothing") : NULL;
    if (role != 0 && role != ORT_PAWN && role != ORT_KING && ort_board_allows(board, role))
        return NULL;
    return board->rules == ORT_RULES_RAUMSCHACH
               ? _("the pawn must become =Q, =R, =B, =N or =U")
               : _("the pawn must become =Q, =R, =B or =N, or from 4 dimensions =H, =Y or =J");
}

char *ort_game_find_objection(const OrtGame *game, OrtMove move)
{
    const OrtPosition *position = game->position;
    const OrtMove *found = ort_game_find_move(game, move.from, move.to);
    OrtMove bare = {move.from, move.to};

    if (found)
        return g_strdup(check_promotion(&position->board, found->promotion != 0, move.promotion));
    return ort_move_is_pseudo_legal(position, bare) ? name_attacker(position, bare)
                                                    : g_strdup(explain_impossible(position, bare));
}
