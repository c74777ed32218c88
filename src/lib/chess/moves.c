#include "lib/chess/moves.h"

#include <math.h>
#include <stdlib.h>

OrtOffset ort_offset_between(OrtSquare from, OrtSquare to)
{
    OrtOffset offset = {0};

    for (int axis = 0; (from ^ to) >> 3 * axis; axis++) {
        int change = ort_square_at(to, axis) - ort_square_at(from, axis);
        if (change == 0)
            continue;
        offset.axis[offset.count] = axis;
        offset.length[offset.count] = abs(change);
        offset.step[offset.count++] = change > 0 ? ort_stride(axis) : -ort_stride(axis);
        offset.higher += axis >= ORT_CHESS_HIGHER;
        offset.manhattan += abs(change);
    }
    return offset;
}

double ort_offset_euclidean(const OrtOffset *offset)
{
    int squares = 0;

    for (int i = 0; i < offset->count; i++)
        squares += offset->length[i] * offset->length[i];
    return sqrt(squares);
}

int ort_role_base(OrtRole role)
{
    if (role == ORT_PAWN || role == ORT_KNIGHT || role == ORT_KING)
        return 1;
    return role == ORT_HYPERKNIGHT ? 2 : 7;
}

int ort_role_range(OrtRole role, const OrtOffset *offset)
{
    return ort_role_base(role) >> (offset->higher ? offset->count - 1 : 0);
}

static gboolean slides(OrtSquare from, const OrtOffset *offset, int range, OrtRoute *route)
{
    int step = 0;

    for (int i = 0; i < offset->count; i++) {
        if (offset->length[i] != offset->length[0])
            return FALSE;
        step += offset->step[i];
    }
    route->length = offset->length[0] - 1;
    for (int i = 0; i < route->length; i++)
        route->ways[0][i] = from + (i + 1) * step;
    return offset->length[0] <= range;
}

static gboolean turns(OrtSquare from, const OrtOffset *offset, int range, OrtRoute *route)
{
    if (offset->count != 2 || !offset->higher || offset->manhattan > range)
        return FALSE;
    route->n_ways = 2;
    route->length = offset->manhattan - 1;
    for (int first = 0; first < 2; first++)
        for (int i = 0, at = from; i < route->length; i++)
            route->ways[first][i] = at += offset->step[i < offset->length[first] ? first : !first];
    return TRUE;
}

/* Whether a pawn's capture goes the right way. */
static gboolean leads_forward(OrtRules rules, OrtMan man, OrtSquare from, OrtSquare to)
{
    int ranks = (ort_square_at(to, 1) - ort_square_at(from, 1)) * ort_forward(ort_man_side(man));
    int levels = (ort_square_at(to, 2) - ort_square_at(from, 2)) * ort_forward(ort_man_side(man));

    return rules == ORT_RULES_ND ? ranks == 1 : ranks >= 0 && levels >= 0;
}

gboolean ort_route_find(OrtRules rules, OrtMan man, OrtSquare from, OrtSquare to, OrtRoute *route)
{
    OrtOffset offset = ort_offset_between(from, to);
    int range = ort_role_range(ort_man_role(man), &offset);
    gboolean straight = offset.count == 1;
    gboolean solid = offset.count == 3 && !offset.higher;

    route->n_ways = 1;
    route->length = 0;
    if (offset.count == 0)
        return FALSE;
    switch (ort_man_role(man)) {
    case ORT_PAWN:
        return offset.count == 2 && leads_forward(rules, man, from, to) &&
               slides(from, &offset, range, route);
    case ORT_KNIGHT:
    case ORT_HYPERKNIGHT:
        return offset.count == 2 && offset.manhattan == 3 && range > 0;
    case ORT_BISHOP:
        return (offset.count == 2 || (solid && rules == ORT_RULES_ND)) &&
               slides(from, &offset, range, route);
    case ORT_UNICORN:
        return solid && slides(from, &offset, range, route);
    case ORT_ROOK:
        return straight && slides(from, &offset, range, route);
    case ORT_QUEEN:
        return (offset.count <= 2 || solid) && slides(from, &offset, range, route);
    case ORT_KING:
        return slides(from, &offset, range, route);
    case ORT_HYPERBISHOP:
        return !straight && slides(from, &offset, range, route);
    case ORT_HYPERROOK:
        return (straight ? slides : turns)(from, &offset, range, route);
    default:
        return FALSE;
    }
}

static int choose_way(const OrtPosition *position, const OrtRoute *route, OrtSquare vacated)
{
    for (int way = 0; way < route->n_ways; way++) {
        int passed = 0;
        while (passed < route->length &&
               (!position->cells[route->ways[way][passed]] || route->ways[way][passed] == vacated))
            passed++;
        if (passed == route->length)
            return way;
    }
    return -1;
}

int ort_route_choose(const OrtPosition *position, const OrtRoute *route)
{
    return choose_way(position, route, ORT_NO_SQUARE);
}

gboolean ort_attacks(const OrtPosition *position, OrtSquare from, OrtSquare to)
{
    OrtRoute route;
    return ort_route_find(position->board.rules, position->cells[from], from, to, &route) &&
           ort_route_choose(position, &route) >= 0;
}

int ort_attackers(const OrtPosition *position, OrtSquare square, OrtSide side, GArray *squares)
{
    int count = 0;

    for (int i = 0; i < position->n_men[side]; i++) {
        if (!ort_attacks(position, position->men[side][i], square))
            continue;
        count++;
        if (squares)
            g_array_append_val(squares, position->men[side][i]);
    }
    return count;
}

gboolean ort_is_in_check(const OrtPosition *position, OrtSide side)
{
    return position->kings[side] != ORT_NO_SQUARE &&
           ort_attackers(position, position->kings[side], !side, NULL) > 0;
}

void ort_find_pinners(const OrtPosition *position, OrtSquare square, GArray *squares)
{
    OrtSide side = ort_man_side(position->cells[square]);
    OrtRoute route;

    for (int i = 0; i < position->n_men[!side] && position->kings[side] != ORT_NO_SQUARE; i++) {
        OrtSquare enemy = position->men[!side][i];
        if (ort_route_find(position->board.rules, position->cells[enemy], enemy,
                           position->kings[side], &route) &&
            ort_route_choose(position, &route) < 0 && choose_way(position, &route, square) >= 0)
            g_array_append_val(squares, enemy);
    }
}

gboolean ort_steps_across(OrtRules rules, OrtMan man, OrtSquare from, OrtSquare to)
{
    OrtOffset offset = ort_offset_between(from, to);

    if (offset.manhattan != 1 || offset.axis[0] < 2)
        return FALSE;
    return rules == ORT_RULES_ND ||
           (ort_man_role(man) == ORT_PAWN && (to > from) == (ort_man_side(man) == ORT_SIDE_WHITE));
}

gboolean ort_is_transport(OrtRules rules, OrtMan man, OrtMove move)
{
    return rules == ORT_RULES_ND && ort_steps_across(rules, man, move.from, move.to) &&
           !ort_route_find(rules, man, move.from, move.to, &(OrtRoute){0});
}

gboolean ort_move_is_transport(const OrtPosition *position, OrtMove move)
{
    return ort_is_transport(position->board.rules, position->cells[move.from], move);
}

int ort_list_promotions(const OrtBoard *board, OrtRole roles[ORT_MAX_PROMOTIONS])
{
    static const OrtRole all[] = {ORT_QUEEN,   ORT_ROOK,      ORT_BISHOP,      ORT_KNIGHT,
                                  ORT_UNICORN, ORT_HYPERROOK, ORT_HYPERBISHOP, ORT_HYPERKNIGHT};
    int count = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(all); i++)
        if (ort_board_allows(board, all[i]))
            roles[count++] = all[i];
    return count;
}

OrtCastling ort_castling_find(const OrtPosition *position, gboolean queenside)
{
    OrtSide side = position->turn;
    OrtMove king = {ort_home_square(side, position->castlers.kings[side]),
                    ort_home_square(side, queenside ? 2 : 6)};
    OrtMove rook = {ort_castling_rook(position, 2 * (int)side + queenside),
                    ort_home_square(side, queenside ? 3 : 5)};

    return (OrtCastling){
        {king.from, position->castlers.chess960 ? rook.from : king.to}, king, rook};
}

/* The cells of a rank from one end of a move to the other. */
static guint64 span(OrtMove move)
{
    return ((guint64)2 << MAX(move.from, move.to)) - ((guint64)1 << MIN(move.from, move.to));
}

gboolean ort_castling_is_open(const OrtPosition *position, gboolean queenside)
{
    OrtCastling castling = ort_castling_find(position, queenside);
    guint64 others = (position->planes[0][0] | position->planes[0][1]) ^
                     (guint64)1 << castling.king.from ^ (guint64)1 << castling.rook.from;

    return (position->castling >> (2 * position->turn + queenside) & 1) &&
           !(others & (span(castling.king) | span(castling.rook)));
}

static gboolean advances(const OrtPosition *position, OrtMove move)
{
    int step = ort_forward(position->turn) * ort_stride(1);
    gboolean at_home = position->board.rules == ORT_RULES_ND &&
                       ort_square_at(move.from, 1) == (position->turn == ORT_SIDE_WHITE ? 1 : 6);

    return move.to == move.from + step ||
           (at_home && move.to == move.from + 2 * step && !position->cells[move.from + step]);
}

gboolean ort_move_is_pseudo_legal(const OrtPosition *position, OrtMove move)
{
    OrtMan man = position->cells[move.from];
    OrtMan there = position->cells[move.to];
    gboolean pawn = ort_man_role(man) == ORT_PAWN;
    gboolean queenside = move.to < move.from;

    if (!man || ort_man_side(man) != position->turn)
        return FALSE;
    if (ort_move_equal(move, ort_castling_find(position, queenside).move) &&
        ort_castling_is_open(position, queenside))
        return TRUE;
    if (there)
        return ort_man_side(there) != position->turn && ort_attacks(position, move.from, move.to);
    return ort_steps_across(position->board.rules, man, move.from, move.to) ||
           (pawn && advances(position, move)) ||
           ((!pawn || move.to == position->en_passant) &&
            ort_attacks(position, move.from, move.to));
}

static OrtMove find_attack(const OrtPosition *position, OrtSquare square, OrtSide side)
{
    for (int i = 0; i < position->n_men[side]; i++)
        if (ort_attacks(position, position->men[side][i], square))
            return (OrtMove){position->men[side][i], square};
    return (OrtMove){0};
}

OrtMove ort_move_find_refutation(const OrtPosition *position, OrtMove move)
{
    g_autoptr(OrtPosition) after = ort_position_copy(position, position->board);
    OrtSide side = position->turn;

    if (ort_move_is_castling(position, move)) {
        OrtMove king = ort_castling_find(position, move.to < move.from).king;
        for (guint64 passed = span(king); passed; passed &= passed - 1) {
            OrtMove attack = find_attack(position, __builtin_ctzll(passed), !side);
            if (ort_move_is_set(attack))
                return attack;
        }
    }
    ort_move_make(after, move);
    return find_attack(after, after->kings[side], !side);
}

/* Both men leave before either arrives, since one may land where the other stood. */
static void shift_castlers(OrtPosition *position, OrtMove king, OrtMove rook)
{
    ort_position_put(position, rook.from, 0);
    if (ort_move_is_set(king))
        ort_position_shift(position, king.from, king.to);
    ort_position_put(position, rook.to, ort_man(position->turn, ORT_ROOK));
}

static OrtMove reverse(OrtMove move)
{
    return (OrtMove){move.to, move.from};
}

/* The rights that are left, once a man has moved and another may have been captured. */
static guint keep_rights(const OrtPosition *position, OrtMan moved, OrtMan captured)
{
    if (ort_man_role(moved) == ORT_KING)
        return position->castling & ort_position_possible_castling(position) &
               ~(3U << 2 * position->turn);
    return ort_man_role(moved) == ORT_ROOK || ort_man_role(captured) == ORT_ROOK
               ? position->castling & ort_position_possible_castling(position)
               : position->castling;
}

OrtUndo ort_move_make(OrtPosition *position, OrtMove move)
{
    OrtMan man = position->cells[move.from];
    OrtUndo undo = {.victim = ort_move_victim(position, move),
                    .castled = ort_move_is_castling(position, move),
                    .castling = position->castling,
                    .en_passant = position->en_passant,
                    .clock = position->clock};
    int shift = move.to - move.from;
    gboolean advance = ort_man_role(man) == ORT_PAWN &&
                       (ort_square_at(move.from, 1) != ort_square_at(move.to, 1) ||
                        position->board.rules == ORT_RULES_RAUMSCHACH);

    if (undo.victim != ORT_NO_SQUARE) {
        undo.captured = position->cells[undo.victim];
        ort_position_put(position, undo.victim, 0);
    }
    if (undo.castled) {
        OrtCastling castling = ort_castling_find(position, shift < 0);
        shift_castlers(position, castling.king, castling.rook);
    } else {
        ort_position_shift(position, move.from, move.to);
    }
    if (move.promotion)
        ort_position_put(position, move.to, ort_man(position->turn, move.promotion));
    if (position->castling)
        position->castling = keep_rights(position, man, undo.captured);
    position->en_passant =
        advance && abs(shift) == 2 * ort_stride(1) ? move.from + shift / 2 : ORT_NO_SQUARE;
    position->clock = advance || undo.captured ? 0 : position->clock + 1;
    position->move_number += position->turn == ORT_SIDE_BLACK;
    position->turn = !position->turn;
    return undo;
}

void ort_move_unmake(OrtPosition *position, OrtMove move, const OrtUndo *undo)
{
    position->turn = !position->turn;
    position->move_number -= position->turn == ORT_SIDE_BLACK;
    position->castling = undo->castling;
    position->en_passant = undo->en_passant;
    position->clock = undo->clock;
    if (undo->castled) {
        OrtCastling castling = ort_castling_find(position, move.to < move.from);
        shift_castlers(position, reverse(castling.king), reverse(castling.rook));
        return;
    }
    if (move.promotion)
        ort_position_put(position, move.to, ort_man(position->turn, ORT_PAWN));
    ort_position_shift(position, move.to, move.from);
    if (undo->captured)
        ort_position_put(position, undo->victim, undo->captured);
}

double ort_move_score(OrtMan man, OrtMove move, gboolean captures, double terms[ORT_N_TERMS])
{
    static const int weights[ORT_N_ROLES] = {
        [ORT_PAWN] = 1,      [ORT_KING] = 2,        [ORT_KNIGHT] = 3,
        [ORT_BISHOP] = 3,    [ORT_ROOK] = 3,        [ORT_QUEEN] = 5,
        [ORT_HYPERROOK] = 7, [ORT_HYPERBISHOP] = 8, [ORT_HYPERKNIGHT] = 9,
    };
    OrtRole role = ort_man_role(man);
    OrtOffset offset = ort_offset_between(move.from, move.to);
    double score = 0;

    terms[ORT_TERM_WEIGHT] = weights[role];
    terms[ORT_TERM_CAPTURE] = captures ? 2 : 0;
    terms[ORT_TERM_DISTANCE] =
        0.5 * (role == ORT_HYPERROOK ? offset.manhattan : ort_offset_euclidean(&offset));
    terms[ORT_TERM_AXES] = 5 * offset.count;
    terms[ORT_TERM_HIGHER] = offset.higher ? 10 * pow(1.5, offset.higher) : 0;
    terms[ORT_TERM_PAIRS] = ort_role_is_hyper(role) ? offset.count * (offset.count - 1) : 0;
    for (int i = 0; i < ORT_N_TERMS; i++)
        score += terms[i];
    return floor(score * 10 + 0.5) / 10;
}
