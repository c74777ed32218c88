/* The rules are stated once, in ort_attacks(). The generator only proposes the cells that a man
 * might reach, and keeps those that it attacks. */
#include "scenes/chess/moves.h"

#include <math.h>
#include <stdlib.h>

#define MAX_N ORT_CHESS_MAX_DIMENSIONS

/* The axes on which two cells differ, lowest first. */
typedef struct {
    int count;
    int axis[MAX_N];
    int length[MAX_N];
    /* What one step toward the other cell adds to a square. */
    int step[MAX_N];
    int higher;
    int manhattan;
} Offset;

static Offset offset_between(OrtSquare from, OrtSquare to)
{
    Offset offset = {0};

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

/* Fatigue halves the range for each further axis of a move that changes a higher one. */
static int range_of(int base, const Offset *offset)
{
    return offset->higher ? base >> (offset->count - 1) : base;
}

/* Whether the `count` cells after `from` are empty. */
static gboolean is_open(const OrtPosition *position, OrtSquare from, int step, int count)
{
    for (int i = 1; i <= count; i++)
        if (position->cells[from + i * step])
            return FALSE;
    return TRUE;
}

static gboolean slides(const OrtPosition *position, OrtSquare from, const Offset *offset, int base)
{
    int step = 0;

    for (int i = 0; i < offset->count; i++) {
        if (offset->length[i] != offset->length[0])
            return FALSE;
        step += offset->step[i];
    }
    return offset->length[0] <= range_of(base, offset) &&
           is_open(position, from, step, offset->length[0] - 1);
}

static gboolean jumps(const Offset *offset, int base)
{
    return offset->count == 2 && offset->manhattan == 3 && range_of(base, offset) > 0;
}

static gboolean turns(const OrtPosition *position, OrtSquare from, const Offset *offset)
{
    if (offset->count != 2 || !offset->higher || offset->manhattan > range_of(7, offset))
        return FALSE;
    for (int first = 0; first < 2; first++) {
        OrtSquare corner = from + offset->length[first] * offset->step[first];
        if (is_open(position, from, offset->step[first], offset->length[first]) &&
            is_open(position, corner, offset->step[!first], offset->length[!first] - 1))
            return TRUE;
    }
    return FALSE;
}

gboolean ort_attacks(const OrtPosition *position, OrtSquare from, OrtSquare to)
{
    OrtMan man = position->cells[from];
    Offset offset = offset_between(from, to);
    gboolean straight = offset.count == 1;
    gboolean diagonal = offset.count == 2 || (offset.count == 3 && !offset.higher);

    if (offset.count == 0)
        return FALSE;
    switch (ort_man_role(man)) {
    case ORT_PAWN:
        return offset.count == 2 &&
               ort_square_at(to, 1) - ort_square_at(from, 1) == ort_forward(ort_man_side(man)) &&
               slides(position, from, &offset, 1);
    case ORT_KNIGHT:
        return jumps(&offset, 1);
    case ORT_BISHOP:
        return diagonal && slides(position, from, &offset, 7);
    case ORT_ROOK:
        return straight && slides(position, from, &offset, 7);
    case ORT_QUEEN:
        return (straight || diagonal) && slides(position, from, &offset, 7);
    case ORT_KING:
        return slides(position, from, &offset, 1);
    case ORT_HYPERKNIGHT:
        return jumps(&offset, 2);
    case ORT_HYPERBISHOP:
        return !straight && slides(position, from, &offset, 7);
    case ORT_HYPERROOK:
        return straight ? slides(position, from, &offset, 7) : turns(position, from, &offset);
    default:
        return FALSE;
    }
}

int ort_attackers(const OrtPosition *position, OrtSquare square, OrtSide side, GArray *squares)
{
    int count = 0;

    for (int i = 0; i < position->n_men; i++) {
        OrtSquare from = position->men[i];
        if (ort_man_side(position->cells[from]) != side || !ort_attacks(position, from, square))
            continue;
        count++;
        if (squares)
            g_array_append_val(squares, from);
    }
    return count;
}

gboolean ort_is_in_check(const OrtPosition *position, OrtSide side)
{
    OrtSquare king;
    return ort_position_count(position, ort_man(side, ORT_KING), &king) > 0 &&
           ort_attackers(position, king, !side, NULL) > 0;
}

/* `scratch` is changed, and put back. */
static OrtSquare find_pinner(OrtPosition *scratch, OrtSquare square, OrtSquare king)
{
    OrtMan man = scratch->cells[square];

    for (int i = 0; i < scratch->n_men; i++) {
        OrtSquare enemy = scratch->men[i];
        if (ort_man_side(scratch->cells[enemy]) == ort_man_side(man))
            continue;
        scratch->cells[square] = 0;
        gboolean exposed = ort_attacks(scratch, enemy, king);
        scratch->cells[square] = man;
        if (exposed && !ort_attacks(scratch, enemy, king))
            return enemy;
    }
    return ORT_NO_SQUARE;
}

OrtSquare ort_find_pinner(const OrtPosition *position, OrtSquare square)
{
    g_autoptr(OrtPosition) scratch = ort_position_copy(position, position->board);
    OrtSquare king;

    if (ort_position_count(position, ort_man(ort_man_side(position->cells[square]), ORT_KING),
                           &king) == 0)
        return ORT_NO_SQUARE;
    return find_pinner(scratch, square, king);
}

OrtSquare ort_move_victim(const OrtPosition *position, OrtMove move)
{
    if (position->cells[move.to])
        return move.to;
    if (move.to == position->en_passant && ort_man_role(position->cells[move.from]) == ORT_PAWN &&
        ort_attacks(position, move.from, move.to))
        return move.to - ort_forward(position->turn) * ort_stride(1);
    return ORT_NO_SQUARE;
}

static gboolean is_transport_step(const Offset *offset)
{
    return offset->manhattan == 1 && offset->axis[0] >= 2;
}

gboolean ort_move_is_transport(const OrtPosition *position, OrtMove move)
{
    Offset offset = offset_between(move.from, move.to);
    return is_transport_step(&offset) && !ort_attacks(position, move.from, move.to);
}

typedef struct {
    /* A copy, on which moves are tried and taken back. */
    OrtPosition *position;
    GArray *moves;
    OrtSquare king;
    /* The man whose moves are being listed, and whether any of them could leave the king attacked.
     */
    OrtSquare from;
    OrtRole role;
    gboolean risky;
} Generator;

static gboolean keeps_king_safe(const Generator *generator, OrtMove move, OrtSquare victim)
{
    OrtMan *cells = generator->position->cells;
    OrtMan man = cells[move.from];
    OrtSquare taken = victim == ORT_NO_SQUARE ? move.to : victim;
    OrtMan lost = cells[taken];

    cells[move.from] = 0;
    cells[taken] = 0;
    cells[move.to] = man;
    int attackers =
        ort_attackers(generator->position, generator->role == ORT_KING ? move.to : generator->king,
                      !ort_man_side(man), NULL);
    cells[move.to] = 0;
    cells[taken] = lost;
    cells[move.from] = man;
    return attackers == 0;
}

static void add_move(Generator *generator, OrtSquare to)
{
    static const OrtRole promotions[] = {ORT_QUEEN,     ORT_ROOK,        ORT_BISHOP,     ORT_KNIGHT,
                                         ORT_HYPERROOK, ORT_HYPERBISHOP, ORT_HYPERKNIGHT};
    const OrtPosition *position = generator->position;
    OrtMove move = {generator->from, to};

    if ((generator->risky || to == position->en_passant) &&
        !keeps_king_safe(generator, move, ort_move_victim(position, move)))
        return;
    if (generator->role != ORT_PAWN || ort_square_at(to, 1) % 7 != 0) {
        g_array_append_val(generator->moves, move);
        return;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(promotions); i++) {
        move.promotion = promotions[i];
        if (position->board.n > ORT_CHESS_HIGHER || !ort_role_is_hyper(move.promotion))
            g_array_append_val(generator->moves, move);
    }
}

static void consider(Generator *generator, OrtSquare to)
{
    const OrtPosition *position = generator->position;
    OrtMan there = position->cells[to];

    if (there && ort_man_side(there) == position->turn)
        return;
    gboolean may_land = there || generator->role != ORT_PAWN || to == position->en_passant;
    if ((may_land && ort_attacks(position, generator->from, to)) ||
        (!there && ort_move_is_transport(position, (OrtMove){generator->from, to})))
        add_move(generator, to);
}

/* Visits every cell that differs from `at` by `length` on 1 to `most` axes, from `first_axis` up.
 */
static void propose_lines(Generator *generator, OrtSquare at, int first_axis, int length, int most)
{
    const OrtBoard *board = &generator->position->board;

    for (int axis = first_axis; axis < board->n && most > 0; axis++) {
        for (int change = -length; change <= length; change += 2 * length) {
            if ((guint)(ort_square_at(at, axis) + change) >= (guint)board->extents[axis])
                continue;
            consider(generator, at + change * ort_stride(axis));
            propose_lines(generator, at + change * ort_stride(axis), axis + 1, length, most - 1);
        }
    }
}

/* Visits every cell that is 2 away on one axis and 1 on another. */
static void propose_hooks(Generator *generator)
{
    const OrtBoard *board = &generator->position->board;

    for (int i = 0; i < 2 * board->n; i++) {
        for (int j = 0; j < 2 * board->n; j++) {
            int far = i % 2 ? -2 : 2;
            int near = j % 2 ? -1 : 1;
            if (i / 2 != j / 2 &&
                (guint)(ort_square_at(generator->from, i / 2) + far) <
                    (guint)board->extents[i / 2] &&
                (guint)(ort_square_at(generator->from, j / 2) + near) <
                    (guint)board->extents[j / 2])
                consider(generator,
                         generator->from + far * ort_stride(i / 2) + near * ort_stride(j / 2));
        }
    }
}

static void add_advances(Generator *generator)
{
    const OrtPosition *position = generator->position;
    int step = ort_forward(position->turn) * ort_stride(1);
    int longest = ort_square_at(generator->from - step, 1) % 7 == 0 ? 2 : 1;

    for (int length = 1; length <= longest && is_open(position, generator->from, step, length);
         length++)
        add_move(generator, generator->from + length * step);
}

static void add_castling(Generator *generator)
{
    const OrtPosition *position = generator->position;

    for (int wing = 0; wing < 2; wing++) {
        int step = wing ? -1 : 1;
        if ((position->castling >> (2 * position->turn + wing) & 1) &&
            is_open(position, generator->from, step, 2 + wing) &&
            ort_attackers(position, generator->from + step, !position->turn, NULL) == 0)
            add_move(generator, generator->from + 2 * step);
    }
}

/* Where it is worth looking: along lines of so many steps and axes, and at the knight's cells. */
static const struct {
    int steps;
    int axes;
    gboolean hooks;
} reach[ORT_N_ROLES] = {
    [ORT_PAWN] = {1, 2},
    [ORT_KNIGHT] = {1, 1, TRUE},
    [ORT_BISHOP] = {7, 3},
    [ORT_ROOK] = {7, 1},
    [ORT_QUEEN] = {7, 3},
    [ORT_KING] = {1, 3},
    [ORT_HYPERBISHOP] = {7, 3},
    [ORT_HYPERKNIGHT] = {1, 1, TRUE},
    [ORT_HYPERROOK] = {7, 2, TRUE},
};

GArray *ort_legal_moves(const OrtPosition *position)
{
    g_autoptr(OrtPosition) scratch = ort_position_copy(position, position->board);
    Generator generator = {scratch, g_array_new(FALSE, FALSE, sizeof(OrtMove))};
    gboolean in_check = ort_is_in_check(position, position->turn);

    ort_position_count(position, ort_man(position->turn, ORT_KING), &generator.king);
    for (int i = 0; i < position->n_men; i++) {
        OrtSquare from = position->men[i];
        if (ort_man_side(position->cells[from]) != position->turn)
            continue;
        generator.from = from;
        generator.role = ort_man_role(position->cells[from]);
        generator.risky = in_check || from == generator.king ||
                          find_pinner(scratch, from, generator.king) != ORT_NO_SQUARE;

        for (int length = 1; length <= reach[generator.role].steps; length++)
            propose_lines(&generator, from, 0, length, reach[generator.role].axes);
        if (reach[generator.role].hooks)
            propose_hooks(&generator);
        if (generator.role == ORT_PAWN)
            add_advances(&generator);
        if (generator.role == ORT_KING && !in_check)
            add_castling(&generator);
    }
    return generator.moves;
}

void ort_move_make(OrtPosition *position, OrtMove move)
{
    OrtMan man = position->cells[move.from];
    OrtSquare victim = ort_move_victim(position, move);
    int shift = move.to - move.from;
    gboolean advance =
        ort_man_role(man) == ORT_PAWN && ort_square_at(move.from, 1) != ort_square_at(move.to, 1);

    if (victim != ORT_NO_SQUARE)
        ort_position_put(position, victim, 0);
    ort_position_put(position, move.from, 0);
    ort_position_put(position, move.to,
                     move.promotion ? ort_man(position->turn, move.promotion) : man);
    if (ort_man_role(man) == ORT_KING && abs(shift) == 2) {
        ort_position_put(position, ort_home_square(position->turn, shift > 0 ? 7 : 0), 0);
        ort_position_put(position, move.from + shift / 2, ort_man(position->turn, ORT_ROOK));
    }
    position->castling &= ort_position_possible_castling(position);
    position->en_passant =
        advance && abs(shift) == 2 * ort_stride(1) ? move.from + shift / 2 : ORT_NO_SQUARE;
    position->clock = advance || victim != ORT_NO_SQUARE ? 0 : position->clock + 1;
    position->turn = !position->turn;
}

double ort_move_score(const OrtPosition *position, OrtMove move)
{
    static const int weights[ORT_N_ROLES] = {
        [ORT_PAWN] = 1,      [ORT_KING] = 2,        [ORT_KNIGHT] = 3,
        [ORT_BISHOP] = 3,    [ORT_ROOK] = 3,        [ORT_QUEEN] = 5,
        [ORT_HYPERROOK] = 7, [ORT_HYPERBISHOP] = 8, [ORT_HYPERKNIGHT] = 9,
    };
    OrtRole role = ort_man_role(position->cells[move.from]);
    Offset offset = offset_between(move.from, move.to);
    double score = weights[role] + 5 * offset.count;
    int squares = 0;

    for (int i = 0; i < offset.count; i++)
        squares += offset.length[i] * offset.length[i];
    score += 0.5 * (role == ORT_HYPERROOK ? offset.manhattan : sqrt(squares));
    score += ort_move_victim(position, move) != ORT_NO_SQUARE ? 2 : 0;
    score += offset.higher ? 10 * pow(1.5, offset.higher) : 0;
    score += ort_role_is_hyper(role) ? offset.count * (offset.count - 1) : 0;
    return floor(score * 10 + 0.5) / 10;
}

guint64 ort_perft(const OrtPosition *position, int depth)
{
    if (depth == 0)
        return 1;

    g_autoptr(GArray) moves = ort_legal_moves(position);
    guint64 nodes = depth == 1 ? moves->len : 0;
    for (guint i = 0; i < moves->len && depth > 1; i++) {
        g_autoptr(OrtPosition) next = ort_position_copy(position, position->board);
        ort_move_make(next, g_array_index(moves, OrtMove, i));
        nodes += ort_perft(next, depth - 1);
    }
    return nodes;
}
