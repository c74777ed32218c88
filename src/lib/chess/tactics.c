/* Static exchange evaluation by the swap algorithm. In two dimensions it works on bitboards. In
 * more, each side's attackers are listed once with their routes, and a route opens as its cells are
 * left. */
#include "lib/chess/tactics.h"

#include "lib/chess/evaluate.h"
#include "lib/chess/flat-private.h"

/* Any more on one side are left out of an exchange. */
#define MOST_ATTACKERS 16
#define KING_VALUE 20000

/* A man who bears on the cell, perhaps from behind others. */
typedef struct {
    OrtSquare square;
    int value;
    OrtRoute route;
} Attacker;

typedef struct {
    const OrtPosition *position;
    Attacker attackers[2][MOST_ATTACKERS];
    int n_attackers[2];
    /* The cells that have been left. */
    OrtSquare vacated[2 * MOST_ATTACKERS + 1];
    int n_vacated;
} Exchange;

static int value_of(const OrtPosition *position, OrtSquare square)
{
    OrtRole role = ort_man_role(position->cells[square]);
    return role == ORT_KING ? KING_VALUE : ort_role_value(&position->board, role);
}

/* Of the moving man, with what it gains by promotion. */
HOT int value_after(const OrtPosition *position, OrtMove move)
{
    return value_of(position, move.from) + ort_role_value(&position->board, move.promotion);
}

int ort_move_gain(const OrtPosition *position, OrtMove move)
{
    OrtSquare victim = ort_move_victim(position, move);

    return (victim == ORT_NO_SQUARE ? 0 : value_of(position, victim)) +
           ort_role_value(&position->board, move.promotion);
}

static void list_attackers(Exchange *exchange, const guint16 *sight, OrtSide side, OrtMove move)
{
    const OrtPosition *position = exchange->position;
    int count = 0;

    for (int i = 0; i < position->n_men[side] && count < MOST_ATTACKERS; i++) {
        OrtSquare from = position->men[side][i];
        if (!(find_aim(sight, position, from) >> (move.to & 63) & 1) || from == move.from)
            continue;
        Attacker *attacker = &exchange->attackers[side][count++];
        attacker->square = from;
        attacker->value = value_of(position, from);
        ort_route_find(position->board.rules, position->cells[from], from, move.to,
                       &attacker->route);
    }
    exchange->n_attackers[side] = count;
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
    Attacker *attackers = exchange->attackers[side];
    Attacker *cheapest = NULL;

    for (int i = 0; i < exchange->n_attackers[side]; i++)
        if ((!cheapest || attackers[i].value < cheapest->value) &&
            is_open(exchange, &attackers[i].route))
            cheapest = &attackers[i];
    if (!cheapest)
        return 0;
    int value = cheapest->value;
    exchange->vacated[exchange->n_vacated++] = cheapest->square;
    *cheapest = attackers[--exchange->n_attackers[side]];
    return value;
}

/* What a side wins, if a man of this value stands on the cell and it may capture or not. */
static int recapture(Exchange *exchange, OrtSide side, int at_stake)
{
    int attacker = take_cheapest(exchange, side);
    int gain = attacker ? at_stake - recapture(exchange, !side, attacker) : 0;

    return MAX(gain, 0);
}

/* What the other side wins by capturing first on a move's last cell, where a man of this value then
 * stands. For a man that stays where it is, both cells are the same. */
HOT int measure_loss(OrtGenerator *generator, const OrtPosition *position, OrtMove move,
                     int at_stake)
{
    const guint16 *sight = get_plane(generator, move.to >> ORT_PLANE_BITS)->sight;
    Exchange exchange;

    exchange.position = position;
    exchange.vacated[0] = move.from;
    exchange.n_vacated = ort_move_is_set(move);
    list_attackers(&exchange, sight, !position->turn, move);
    if (exchange.n_attackers[!position->turn] == 0)
        return 0;
    list_attackers(&exchange, sight, position->turn, move);
    return recapture(&exchange, !position->turn, at_stake);
}

OrtSquare ort_find_hanging_piece(OrtGenerator *generator, const OrtPosition *position)
{
    OrtSquare found = ORT_NO_SQUARE;
    int worst = ort_role_value(&position->board, ORT_PAWN);

    for (int i = 0; i < position->n_men[position->turn]; i++) {
        OrtSquare square = position->men[position->turn][i];
        if (square == position->kings[position->turn] || value_of(position, square) <= worst)
            continue;
        int threat = measure_loss(generator, position, (OrtMove){square, square},
                                  value_of(position, square));
        found = threat > worst ? square : found;
        worst = MAX(worst, threat);
    }
    return found;
}

static int exchange_flat(const OrtGenerator *generator, const OrtPosition *position, OrtMove move)
{
    guint64 all = occupied(position, 0) ^ bit_of(move.from);
    guint64 attackers = find_attackers(generator, position, move.to, all, all);
    int at_stake = value_after(position, move);
    int gains[2 * MOST_ATTACKERS + 1];
    int count = 0;

    gains[0] = ort_move_gain(position, move);
    for (OrtSide side = !position->turn;
         (attackers & position->planes[0][side]) && count < 2 * MOST_ATTACKERS; side = !side) {
        OrtRole role = ORT_PAWN;
        while (!(attackers & men_of(position, side, role)))
            role++;
        int attacker = __builtin_ctzll(attackers & men_of(position, side, role));
        gains[count + 1] = at_stake - gains[count];
        count++;
        at_stake = value_of(position, attacker);
        all ^= bit_of(attacker);
        attackers =
            (attackers & all) | find_sliding_attackers(generator, position, move.to, all, all);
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
    return ort_move_gain(position, move) -
           measure_loss(generator, position, move, value_after(position, move));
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
