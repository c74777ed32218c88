#include "lib/chess/tactics.h"

#include "lib/chess/evaluate.h"
#include "lib/chess/flat-private.h"

/* Any more on one side are left out of an exchange. */
#define MOST_TAKERS 16
#define KING_VALUE 20000

/* A man who bears on the cell, perhaps from behind others. */
typedef struct {
    OrtSquare square;
    int value;
    OrtRoute route;
} Taker;

typedef struct {
    const OrtPosition *position;
    Taker takers[2][MOST_TAKERS];
    int n_takers[2];
    /* The cells that have been left. */
    OrtSquare vacated[2 * MOST_TAKERS + 1];
    int n_vacated;
} Exchange;

static int value_of(const OrtPosition *position, OrtSquare square)
{
    OrtRole role = ort_man_role(position->cells[square]);
    return role == ORT_KING ? KING_VALUE : ort_role_value(&position->board, role);
}

int ort_move_gain(const OrtPosition *position, OrtMove move)
{
    OrtSquare victim = ort_move_victim(position, move);

    return (victim == ORT_NO_SQUARE ? 0 : value_of(position, victim)) +
           ort_role_value(&position->board, move.promotion);
}

static void find_takers(Exchange *exchange, const guint16 *sight, OrtSide side, OrtMove move)
{
    const OrtPosition *position = exchange->position;
    int count = 0;

    for (int i = 0; i < position->n_men[side] && count < MOST_TAKERS; i++) {
        OrtSquare from = position->men[side][i];
        if (!(find_aim(sight, position, from) >> (move.to & 63) & 1) || from == move.from)
            continue;
        Taker *taker = &exchange->takers[side][count++];
        taker->square = from;
        taker->value = value_of(position, from);
        ort_route_find(position->board.rules, position->cells[from], from, move.to, &taker->route);
    }
    exchange->n_takers[side] = count;
}

static gboolean is_empty(const Exchange *exchange, OrtSquare square)
{
    for (int i = 0; i < exchange->n_vacated; i++)
        if (exchange->vacated[i] == square)
            return TRUE;
    return !exchange->position->cells[square];
}

static gboolean is_open(const Exchange *exchange, const OrtRoute *route)
{
    for (int way = 0; way < route->n_ways; way++) {
        int passed = 0;
        while (passed < route->length && is_empty(exchange, route->ways[way][passed]))
            passed++;
        if (passed == route->length)
            return TRUE;
    }
    return FALSE;
}

/* Takes out a side's cheapest man that can capture, and returns its value; or 0. */
static int take_cheapest(Exchange *exchange, OrtSide side)
{
    Taker *takers = exchange->takers[side];
    Taker *cheapest = NULL;

    for (int i = 0; i < exchange->n_takers[side]; i++)
        if ((!cheapest || takers[i].value < cheapest->value) && is_open(exchange, &takers[i].route))
            cheapest = &takers[i];
    if (!cheapest)
        return 0;
    int value = cheapest->value;
    exchange->vacated[exchange->n_vacated++] = cheapest->square;
    *cheapest = takers[--exchange->n_takers[side]];
    return value;
}

/* What a side wins, if a man of this value stands on the cell and it may capture or not. */
static int recapture(Exchange *exchange, OrtSide side, int standing)
{
    int taker = take_cheapest(exchange, side);
    int gain = taker ? standing - recapture(exchange, !side, taker) : 0;

    return MAX(gain, 0);
}

/* What the side to move would lose on a cell of its own, if it were the other's turn. */
static int measure_threat(OrtGenerator *generator, const OrtPosition *position, OrtSquare square)
{
    const guint16 *sight = get_plane(generator, square >> ORT_PLANE_BITS)->sight;
    OrtMove stay = {square, square};
    Exchange exchange;

    exchange.position = position;
    exchange.n_vacated = 0;
    find_takers(&exchange, sight, !position->turn, stay);
    if (exchange.n_takers[!position->turn] == 0)
        return 0;
    find_takers(&exchange, sight, position->turn, stay);
    return recapture(&exchange, !position->turn, value_of(position, square));
}

OrtSquare ort_find_hanging_piece(OrtGenerator *generator, const OrtPosition *position)
{
    OrtSquare found = ORT_NO_SQUARE;
    int worst = ort_role_value(&position->board, ORT_PAWN);

    for (int i = 0; i < position->n_men[position->turn]; i++) {
        OrtSquare square = position->men[position->turn][i];
        if (square == position->kings[position->turn] || value_of(position, square) <= worst)
            continue;
        int threat = measure_threat(generator, position, square);
        found = threat > worst ? square : found;
        worst = MAX(worst, threat);
    }
    return found;
}

/* The swap algorithm, on bitboards. */
static int exchange_flat(const OrtGenerator *generator, const OrtPosition *position, OrtMove move)
{
    guint64 all = occupied(position, 0) ^ bit_of(move.from);
    guint64 takers = find_attackers(generator, position, move.to, all, all);
    int standing = value_of(position, move.from) + ort_role_value(&position->board, move.promotion);
    int gains[2 * MOST_TAKERS + 1];
    int count = 0;

    gains[0] = ort_move_gain(position, move);
    for (OrtSide side = !position->turn;
         (takers & position->planes[0][side]) && count < 2 * MOST_TAKERS; side = !side) {
        OrtRole role = ORT_PAWN;
        while (!(takers & men_of(position, side, role)))
            role++;
        int taker = __builtin_ctzll(takers & men_of(position, side, role));
        gains[count + 1] = standing - gains[count];
        count++;
        standing = value_of(position, taker);
        all ^= bit_of(taker);
        takers = (takers & all) | find_sliding_attackers(generator, position, move.to, all, all);
    }
    for (; count > 0; count--)
        gains[count - 1] = MIN(gains[count - 1], -gains[count]);
    return gains[0];
}

int ort_move_exchange(OrtGenerator *generator, const OrtPosition *position, OrtMove move)
{
    if (move.from == position->kings[position->turn])
        return ort_move_gain(position, move);
    if (position->board.n == 2)
        return exchange_flat(generator, position, move);

    const guint16 *sight = get_plane(generator, move.to >> ORT_PLANE_BITS)->sight;
    Exchange exchange;

    exchange.position = position;
    exchange.vacated[0] = move.from;
    exchange.n_vacated = 1;
    find_takers(&exchange, sight, !position->turn, move);
    if (exchange.n_takers[!position->turn] == 0)
        return ort_move_gain(position, move);
    find_takers(&exchange, sight, position->turn, move);
    return ort_move_gain(position, move) -
           recapture(&exchange, !position->turn,
                     value_of(position, move.from) +
                         ort_role_value(&position->board, move.promotion));
}

gboolean ort_move_checks_directly(OrtGenerator *generator, const OrtPosition *position,
                                  OrtMove move)
{
    OrtSquare king = position->kings[!position->turn];
    OrtMan man =
        move.promotion ? ort_man(position->turn, move.promotion) : position->cells[move.from];

    if (position->board.n == 2)
        return (generator->within->attacks[man][move.to] & bit_of(king)) &&
               !(generator->rays->through[king][move.to] & generator->rays->through[move.to][king] &
                 occupied(position, 0));
    const guint16 *sight = get_plane(generator, king >> ORT_PLANE_BITS)->sight;
    OrtRoute route;

    return (ort_patterns[sight[move.to >> ORT_PLANE_BITS]]->attacks[man][move.to & 63] >>
                (king & 63) &
            1) &&
           ort_route_find(position->board.rules, man, move.to, king, &route) &&
           ort_route_choose(position, &route) >= 0;
}
