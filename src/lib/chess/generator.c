/* Legal move generation with bitboards, one 8 x 8 plane to a word. A man's moves are found a plane
 * at a time: first in its own plane, and then in each plane that it can hop to. Only the moves of a
 * king, of a pinned man, or out of check are tested one by one. */
#include "lib/chess/generator.h"

#include "lib/chess/patterns.h"

#define HOT static inline __attribute__((always_inline))

typedef enum {
    /* Nothing can be in the way. */
    HOP_DIRECT,
    /* A slide through the planes between. */
    HOP_SLIDE,
    /* A hyperrook's one or two steps along a higher axis, with a leg in a plane before or after. */
    HOP_TURN,
    /* A hyperrook's turn with both legs across planes. */
    HOP_CORNER,
} HopSort;

typedef struct {
    /* By cell. NULL ends a list. */
    const guint64 *attacks;
    int plane;
    /* From one plane to the next, and how many times. */
    int step;
    guint8 length;
    guint8 sort;
    /* Whether the man may also step to its own cell there, if that is empty. */
    guint8 steps;
} Hop;

typedef struct {
    Hop *hops[ORT_N_MEN];
    /* By plane: the pattern from there to here. */
    guint16 *sight;
} Plane;

/* An enemy who attacks the king, or would if one man moved. */
typedef struct {
    OrtSquare square;
    OrtRoute route;
} Threat;

struct OrtGenerator {
    OrtBoard board;
    const OrtRays *rays;
    const OrtPattern *within;
    /* The cells that a plane has. */
    guint64 area;
    /* By side and D3: where pawns promote. */
    guint64 promoting[2][8];
    /* Where a double advance may end. */
    guint64 fourth_ranks[2];
    OrtRole promotions[ORT_MAX_PROMOTIONS];
    int n_promotions;
    int n_planes;
    Plane **planes;
    /* The numbers of the planes that exist. */
    GArray *existing;

    Threat threats[ORT_CHESS_MAX_MEN];
    int n_threats;
    gboolean in_check;
};

OrtGenerator *ort_generator_new(const OrtBoard *board)
{
    OrtGenerator *generator = g_new(OrtGenerator, 1);

    generator->board = *board;
    generator->rays = ort_rays();
    generator->within = ort_patterns[ort_pattern_find(board->rules, 0, 0)];
    generator->area = board->rules == ORT_RULES_RAUMSCHACH ? 0x1f1f1f1f1f : G_MAXUINT64;
    for (int i = 0; i < 16; i++)
        generator->promoting[i / 8][i % 8] = ort_promotion_cells(board, i / 8, i % 8);
    for (OrtSide side = ORT_SIDE_WHITE; side <= ORT_SIDE_BLACK; side++)
        generator->fourth_ranks[side] =
            board->rules == ORT_RULES_ND ? (guint64)0xff << 8 * (3 + side) : 0;
    generator->n_promotions = ort_list_promotions(board, generator->promotions);
    generator->n_planes = (ort_board_size(board) - 1) / ORT_PLANE_CELLS + 1;
    generator->planes = g_new0(Plane *, generator->n_planes);
    generator->existing = g_array_new(FALSE, FALSE, sizeof(int));
    for (int plane = 0; plane < generator->n_planes; plane++)
        if (ort_board_holds(board, plane << ORT_PLANE_BITS))
            g_array_append_val(generator->existing, plane);
    return generator;
}

void ort_generator_free(OrtGenerator *generator)
{
    for (int i = 0; i < generator->n_planes; i++) {
        Plane *plane = generator->planes[i];
        if (!plane)
            continue;
        for (int man = 0; man < ORT_N_MEN; man++)
            g_free(plane->hops[man]);
        g_free(plane->sight);
        g_free(plane);
    }
    g_free((gpointer)generator->planes);
    g_array_unref(generator->existing);
    g_free(generator);
}

static G_GNUC_NO_INLINE Plane *make_plane(OrtGenerator *generator, int index)
{
    Plane *plane = generator->planes[index] = g_new0(Plane, 1);

    plane->sight = g_new(guint16, generator->n_planes);
    for (guint i = 0; i < generator->existing->len; i++) {
        int other = g_array_index(generator->existing, int, i);
        plane->sight[other] = (guint16)ort_pattern_find(generator->board.rules, other, index);
    }
    return plane;
}

HOT Plane *get_plane(OrtGenerator *generator, int index)
{
    return G_LIKELY(generator->planes[index]) ? generator->planes[index]
                                              : make_plane(generator, index);
}

static HopSort sort_hop(OrtRole role, const OrtOffset *offset)
{
    if (role == ORT_HYPERROOK && offset->higher && offset->manhattan <= 3 && offset->count == 2)
        return HOP_CORNER;
    if (role == ORT_HYPERROOK && offset->higher && offset->manhattan <= 2)
        return HOP_TURN;
    return ort_role_base(role) > 2 && offset->length[0] > 1 ? HOP_SLIDE : HOP_DIRECT;
}

static G_GNUC_NO_INLINE const Hop *make_hops(OrtGenerator *generator, int from, OrtMan man)
{
    GArray *hops = g_array_new(TRUE, FALSE, sizeof(Hop));
    OrtRules rules = generator->board.rules;

    for (guint i = 0; i < generator->existing->len; i++) {
        int to = g_array_index(generator->existing, int, i);
        const OrtPattern *pattern = ort_patterns[ort_pattern_find(rules, from, to)];
        OrtOffset offset = ort_offset_between(from << ORT_PLANE_BITS, to << ORT_PLANE_BITS);
        gboolean steps = ort_steps_across(rules, man, from << ORT_PLANE_BITS, to << ORT_PLANE_BITS);

        if (offset.count > 0 && (steps || pattern->men >> man & 1))
            g_array_append_vals(hops,
                                &(Hop){pattern->attacks[man], to, (to - from) / offset.length[0],
                                       offset.length[0], sort_hop(ort_man_role(man), &offset),
                                       steps},
                                1);
    }
    return get_plane(generator, from)->hops[man] = (gpointer)g_array_free(hops, FALSE);
}

HOT const Hop *get_hops(OrtGenerator *generator, int plane, OrtMan man)
{
    const Hop *hops = get_plane(generator, plane)->hops[man];
    return G_LIKELY(hops) ? hops : make_hops(generator, plane, man);
}

HOT guint64 occupied(const OrtPosition *position, int plane)
{
    return position->planes[plane][0] | position->planes[plane][1];
}

/* What the straight or the diagonal rays reach: each up to its first occupied cell. */
HOT guint64 cast(const OrtRays *rays, int cell, guint64 blockers, int first)
{
    guint64 reached = 0;

    for (int way = first; way < first + 2; way++) {
        guint64 up = rays->rays[cell][way];
        guint64 down = rays->rays[cell][way + 4];
        reached |= up & ((up & blockers) ^ ((up & blockers) - 1));
        reached |= down & G_MAXUINT64 << (63 - __builtin_clzll((down & blockers) | 1));
    }
    return reached;
}

enum {
    STRAIGHT = 0,
    DIAGONAL = 2
};

HOT guint64 attacks_within(const OrtGenerator *generator, const OrtPosition *position,
                           OrtSquare from, OrtMan man)
{
    guint64 pattern = generator->within->attacks[man][from & 63];
    guint64 blockers = occupied(position, from >> ORT_PLANE_BITS);

    switch (ort_man_role(man)) {
    case ORT_BISHOP:
    case ORT_HYPERBISHOP:
        return pattern & cast(generator->rays, from & 63, blockers, DIAGONAL);
    case ORT_ROOK:
    case ORT_HYPERROOK:
        return pattern & cast(generator->rays, from & 63, blockers, STRAIGHT);
    case ORT_QUEEN:
        return pattern & (cast(generator->rays, from & 63, blockers, STRAIGHT) |
                          cast(generator->rays, from & 63, blockers, DIAGONAL));
    default:
        return pattern;
    }
}

static guint64 attacks_by_turn(const OrtGenerator *generator, const OrtPosition *position,
                               OrtSquare from, const Hop *hop)
{
    int cell = from & 63;
    guint64 bit = (guint64)1 << cell;
    guint64 here = occupied(position, from >> ORT_PLANE_BITS);
    guint64 between = hop->length == 2 ? occupied(position, hop->plane - hop->step) : 0;
    guint64 there = occupied(position, hop->plane);
    guint64 leg_first = (cast(generator->rays, cell, here, STRAIGHT) & ~here) | bit;
    guint64 hop_first = (between | there) & bit ? 0 : cast(generator->rays, cell, there, STRAIGHT);

    return hop->attacks[cell] & ((leg_first & ~between) | hop_first);
}

HOT guint64 attacks_by_hop(const OrtGenerator *generator, const OrtPosition *position,
                           OrtSquare from, const Hop *hop)
{
    int cell = from & 63;
    guint64 reached = hop->attacks[cell];

    if (hop->sort == HOP_DIRECT)
        return reached;
    if (hop->sort == HOP_TURN)
        return attacks_by_turn(generator, position, from, hop);
    if (hop->sort == HOP_CORNER)
        return ort_attacks(position, from, hop->plane << ORT_PLANE_BITS | cell) ? reached : 0;
    for (int steps = 1; steps < hop->length; steps++) {
        guint64 blockers = occupied(position, (from >> ORT_PLANE_BITS) + steps * hop->step) &
                           generator->rays->rings[cell][steps];
        for (; blockers; blockers &= blockers - 1)
            reached &= ~generator->rays->through[cell][__builtin_ctzll(blockers)];
    }
    return reached;
}

/* The cells that a move empties and fills. */
typedef struct {
    OrtSquare from;
    OrtSquare to;
    OrtSquare victim;
} Change;

HOT gboolean is_open_after(const OrtPosition *position, const OrtRoute *route, Change change)
{
    for (int way = 0; way < route->n_ways; way++) {
        gboolean open = TRUE;
        for (int i = 0; i < route->length && open; i++) {
            OrtSquare passed = route->ways[way][i];
            open = passed != change.to &&
                   (!position->cells[passed] || passed == change.from || passed == change.victim);
        }
        if (open)
            return TRUE;
    }
    return FALSE;
}

/* The cells that a man would attack in the plane whose sight this is, if nothing were in the way.
 */
HOT guint64 find_aim(const guint16 *sight, const OrtPosition *position, OrtSquare from)
{
    return ort_patterns[sight[from >> ORT_PLANE_BITS]]->attacks[position->cells[from]][from & 63];
}

static gboolean attacks_after(OrtGenerator *generator, const OrtPosition *position, OrtSide side,
                              OrtSquare square, Change change)
{
    const guint16 *sight = get_plane(generator, square >> ORT_PLANE_BITS)->sight;
    OrtRoute route;

    for (int i = 0; i < position->n_men[side]; i++) {
        OrtSquare from = position->men[side][i];
        if ((find_aim(sight, position, from) >> (square & 63) & 1) && from != change.victim &&
            ort_route_find(generator->board.rules, position->cells[from], from, square, &route) &&
            is_open_after(position, &route, change))
            return TRUE;
    }
    return FALSE;
}

gboolean ort_generator_attacks(OrtGenerator *generator, const OrtPosition *position, OrtSide side,
                               OrtSquare square)
{
    return attacks_after(generator, position, side, square,
                         (Change){ORT_NO_SQUARE, ORT_NO_SQUARE, ORT_NO_SQUARE});
}

/* Returns all that the enemy aims at in the king's plane. */
HOT guint64 find_threats(OrtGenerator *generator, const OrtPosition *position)
{
    OrtSquare king = position->kings[position->turn];
    const guint16 *sight = get_plane(generator, king >> ORT_PLANE_BITS)->sight;
    guint64 aimed = 0;

    generator->n_threats = 0;
    generator->in_check = FALSE;
    for (int i = 0; i < position->n_men[!position->turn]; i++) {
        Threat *threat = &generator->threats[generator->n_threats];
        int fewest = 2;

        threat->square = position->men[!position->turn][i];
        guint64 aim = find_aim(sight, position, threat->square);
        aimed |= aim;
        if (!(aim >> (king & 63) & 1))
            continue;
        ort_route_find(generator->board.rules, position->cells[threat->square], threat->square,
                       king, &threat->route);
        for (int way = 0; way < threat->route.n_ways; way++) {
            int blockers = 0;
            for (int k = 0; k < threat->route.length; k++)
                blockers += position->cells[threat->route.ways[way][k]] != 0;
            fewest = MIN(fewest, blockers);
        }
        generator->n_threats += fewest < 2;
        generator->in_check |= fewest == 0;
    }
    return aimed;
}

static gboolean exposes_king(const OrtGenerator *generator, const OrtPosition *position,
                             Change change)
{
    for (int i = 0; i < generator->n_threats; i++)
        if (generator->threats[i].square != change.victim &&
            is_open_after(position, &generator->threats[i].route, change))
            return TRUE;
    return FALSE;
}

static guint64 keep_shielding(const OrtGenerator *generator, const OrtPosition *position,
                              OrtSquare from, int plane, guint64 cells)
{
    for (guint64 left = cells; left; left &= left - 1) {
        OrtSquare to = plane << ORT_PLANE_BITS | __builtin_ctzll(left);
        cells ^= exposes_king(generator, position, (Change){from, to, to}) ? left & -left : 0;
    }
    return cells;
}

/* Of some cells of a plane, those to which a side's king can go without being attacked. */
static guint64 keep_safe(OrtGenerator *generator, const OrtPosition *position, OrtSide side,
                         int plane, guint64 cells)
{
    const guint16 *sight = get_plane(generator, plane)->sight;
    OrtRoute route;

    for (int i = 0; i < position->n_men[!side] && cells; i++) {
        OrtSquare from = position->men[!side][i];
        for (guint64 left = cells & find_aim(sight, position, from); left; left &= left - 1) {
            OrtSquare to = plane << ORT_PLANE_BITS | __builtin_ctzll(left);
            ort_route_find(generator->board.rules, position->cells[from], from, to, &route);
            cells ^= is_open_after(position, &route, (Change){position->kings[side], to, to})
                         ? left & -left
                         : 0;
        }
    }
    return cells;
}

/* Without the processor's own instruction, which not every x86-64 has, this beats a call. */
HOT int count_bits(guint64 bits)
{
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (int)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/* The walk below is compiled once for each side and each of these. */
typedef enum {
    COUNT,
    LIST,
    LIST_LOUD
} Mode;

/* Likewise for these. */
typedef enum {
    PAWN,
    PIECE,
    KING
} Sort;

typedef struct {
    OrtGenerator *generator;
    const OrtPosition *position;
    OrtMoves *moves;
    Mode mode;
    OrtSide side;
    int count;
    /* What the enemy aims at in the king's plane. */
    guint64 aimed;
    /* The man in hand, and whether its moves must be checked. */
    OrtSquare from;
    gboolean risky;
} Walk;

HOT void add_as(Walk *walk, int plane, guint64 cells, OrtRole promotion)
{
    OrtMoves *moves = walk->moves;

    if (walk->mode == COUNT) {
        walk->count += count_bits(cells);
        return;
    }
    if (G_UNLIKELY(moves->count + ORT_PLANE_CELLS > moves->room)) {
        moves->room = 2 * moves->room + 8 * ORT_PLANE_CELLS;
        moves->at = g_renew(OrtMove, moves->at, moves->room);
    }
    for (; cells; cells &= cells - 1)
        moves->at[moves->count++] =
            (OrtMove){walk->from, plane << ORT_PLANE_BITS | __builtin_ctzll(cells), promotion};
}

HOT void add(Walk *walk, int plane, guint64 cells, Sort sort)
{
    const OrtPosition *position = walk->position;
    guint64 promoting = sort == PAWN ? walk->generator->promoting[walk->side][plane & 7] : 0;

    if (walk->mode == LIST_LOUD)
        cells &= position->planes[plane][!walk->side] | promoting;
    if (sort == KING && cells & (plane == walk->from >> ORT_PLANE_BITS ? walk->aimed : G_MAXUINT64))
        cells = keep_safe(walk->generator, position, walk->side, plane, cells);
    if (sort != KING && G_UNLIKELY(walk->risky))
        cells = keep_shielding(walk->generator, position, walk->from, plane, cells);
    add_as(walk, plane, cells & ~promoting, 0);
    if (G_UNLIKELY(cells & promoting))
        for (int i = 0; i < (walk->mode == LIST_LOUD ? 1 : walk->generator->n_promotions); i++)
            add_as(walk, plane, cells & promoting, walk->generator->promotions[i]);
}

HOT void add_pawn_moves(Walk *walk, int plane, guint64 attacks, guint64 steps)
{
    const OrtPosition *position = walk->position;
    OrtSquare skipped = position->en_passant;

    add(walk, plane, (attacks & position->planes[plane][!walk->side]) | steps, PAWN);
    if (G_UNLIKELY(skipped >> ORT_PLANE_BITS == plane && attacks >> (skipped & 63) & 1)) {
        Change change = {walk->from, skipped, skipped - ort_forward(walk->side) * ort_stride(1)};
        if (!attacks_after(walk->generator, position, !walk->side, position->kings[walk->side],
                           change))
            add_as(walk, plane, (guint64)1 << (skipped & 63), 0);
    }
}

HOT guint64 find_advances(const Walk *walk)
{
    const OrtPosition *position = walk->position;
    guint64 empty = walk->generator->area & ~occupied(position, walk->from >> ORT_PLANE_BITS);
    guint64 bit = (guint64)1 << (walk->from & 63);
    gboolean white = walk->side == ORT_SIDE_WHITE;
    guint64 once = (white ? bit << 8 : bit >> 8) & empty;

    return once |
           ((white ? once << 8 : once >> 8) & empty & walk->generator->fourth_ranks[walk->side]);
}

HOT void walk_man(Walk *walk, OrtMan man, Sort sort)
{
    OrtGenerator *generator = walk->generator;
    const OrtPosition *position = walk->position;
    int plane = walk->from >> ORT_PLANE_BITS;
    int cell = walk->from & 63;

    if (sort == PAWN)
        add_pawn_moves(walk, plane, generator->within->attacks[man][cell], find_advances(walk));
    else
        add(walk, plane,
            attacks_within(generator, position, walk->from, man) &
                ~position->planes[plane][walk->side],
            sort);
    if (generator->n_planes == 1)
        return;
    for (const Hop *hop = get_hops(generator, plane, man); hop->attacks; hop++) {
        guint64 steps = ((guint64)hop->steps << cell) & ~occupied(position, hop->plane);
        if (sort == PAWN)
            add_pawn_moves(walk, hop->plane, hop->attacks[cell], steps);
        else if (walk->mode != LIST_LOUD ||
                 hop->attacks[cell] & position->planes[hop->plane][!walk->side])
            add(walk, hop->plane,
                (attacks_by_hop(generator, position, walk->from, hop) &
                 ~position->planes[hop->plane][walk->side]) |
                    steps,
                sort);
    }
}

static guint64 find_castlings(OrtGenerator *generator, const OrtPosition *position)
{
    OrtSquare king = position->kings[position->turn];
    guint64 cells = 0;

    for (int wing = 0; wing < 2; wing++) {
        int step = wing ? -1 : 1;
        guint64 between = (guint64)(wing ? 0x0e : 0x60) << ort_home_square(position->turn, 0);
        if ((position->castling >> (2 * position->turn + wing) & 1) &&
            !(occupied(position, 0) & between) &&
            !ort_generator_attacks(generator, position, !position->turn, king + step))
            cells |= (guint64)1 << (king + 2 * step);
    }
    return cells;
}

HOT int walk_side(OrtSide side, OrtGenerator *generator, const OrtPosition *position,
                  OrtMoves *moves, Mode mode)
{
    Walk walk = {generator, position, moves, mode, side};
    OrtSquare king = position->kings[side];

    walk.aimed = find_threats(generator, position);
    for (int i = 0; i < position->n_men[side]; i++) {
        OrtMan man = position->cells[walk.from = position->men[side][i]];

        walk.risky =
            generator->n_threats > 0 &&
            exposes_king(generator, position, (Change){walk.from, ORT_NO_SQUARE, ORT_NO_SQUARE});
        if (ort_man_role(man) == ORT_PAWN)
            walk_man(&walk, man, PAWN);
        else if (walk.from != king)
            walk_man(&walk, man, PIECE);
    }
    walk_man(&walk, position->cells[walk.from = king], KING);
    if (position->castling && !generator->in_check && mode != LIST_LOUD)
        add(&walk, 0, find_castlings(generator, position), KING);
    return walk.count;
}

HOT int walk_all(OrtGenerator *generator, const OrtPosition *position, OrtMoves *moves, Mode mode)
{
    return position->turn == ORT_SIDE_WHITE
               ? walk_side(ORT_SIDE_WHITE, generator, position, moves, mode)
               : walk_side(ORT_SIDE_BLACK, generator, position, moves, mode);
}

void ort_generate(OrtGenerator *generator, const OrtPosition *position, OrtMoves *moves)
{
    walk_all(generator, position, moves, LIST);
}

void ort_generate_loud(OrtGenerator *generator, const OrtPosition *position, OrtMoves *moves)
{
    walk_all(generator, position, moves, LIST_LOUD);
}

static int count_plainly(OrtGenerator *generator, const OrtPosition *position)
{
    return walk_all(generator, position, NULL, COUNT);
}

#ifdef __x86_64__
/* With the bit instructions of 2013. The compiler knows count_bits() for one of them. */
__attribute__((target("popcnt,lzcnt,bmi,bmi2"))) static int
count_quickly(OrtGenerator *generator, const OrtPosition *position)
{
    return walk_all(generator, position, NULL, COUNT);
}
#endif

static int count_moves(OrtGenerator *generator, const OrtPosition *position)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("bmi2"))
        return count_quickly(generator, position);
#endif
    return count_plainly(generator, position);
}

int ort_generator_count_flights(OrtGenerator *generator, const OrtPosition *position, OrtSide side)
{
    OrtSquare king = position->kings[side];
    OrtMan man = position->cells[king];
    int plane = king >> ORT_PLANE_BITS;
    int count = count_bits(
        keep_safe(generator, position, side, plane,
                  generator->within->attacks[man][king & 63] & ~position->planes[plane][side]));

    for (const Hop *hop = get_hops(generator, plane, man); hop->attacks; hop++)
        count +=
            count_bits(keep_safe(generator, position, side, hop->plane,
                                 hop->attacks[king & 63] & ~position->planes[hop->plane][side]));
    return count;
}

GArray *ort_legal_moves(const OrtPosition *position)
{
    g_autoptr(OrtGenerator) generator = ort_generator_new(&position->board);
    OrtMoves moves = {0};

    ort_generate(generator, position, &moves);
    g_autofree OrtMove *listed = moves.at;
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(OrtMove)), listed, moves.count);
}

static guint64 perft(OrtGenerator *generator, OrtPosition *position, OrtMoves *moves, int depth)
{
    int first = moves->count;
    guint64 nodes = 0;

    if (depth <= 1)
        return depth == 0 ? 1 : count_moves(generator, position);
    ort_generate(generator, position, moves);
    for (int i = first, end = moves->count; i < end; i++) {
        OrtUndo undo = ort_move_make(position, moves->at[i]);
        nodes += perft(generator, position, moves, depth - 1);
        ort_move_unmake(position, moves->at[i], &undo);
    }
    moves->count = first;
    return nodes;
}

guint64 ort_perft(const OrtPosition *position, int depth)
{
    g_autoptr(OrtGenerator) generator = ort_generator_new(&position->board);
    g_autoptr(OrtPosition) scratch = ort_position_copy(position, position->board);
    OrtMoves moves = {0};
    guint64 nodes = perft(generator, scratch, &moves, depth);

    g_free(moves.at);
    return nodes;
}
