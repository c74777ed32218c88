/* Legal move generation with bitboards, one 8 x 8 plane to a word. A man's moves are found a plane
 * at a time: first in its own plane, and then in each plane that it can hop to. Only the moves of a
 * king, of a pinned man, or out of check are tested one by one. */
#include "lib/chess/generator.h"

#include "lib/chess/flat-private.h"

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
    if (position->board.n == 2)
        return find_attackers(generator, position, square, position->planes[0][side],
                              occupied(position, 0)) != 0;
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

/* The walk below is compiled once for each side, each mode and each of these. */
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
    reserve_plane(moves);
    for (; cells; cells &= cells - 1)
        moves->at[moves->count++] =
            (OrtMove){walk->from, plane << ORT_PLANE_BITS | __builtin_ctzll(cells), promotion};
}

HOT void add(Walk *walk, int plane, guint64 cells, Sort sort)
{
    const OrtPosition *position = walk->position;
    guint64 promoting = sort == PAWN ? walk->generator->promoting[walk->side][plane & 7] : 0;

    if (walk->mode == LIST_NOISY)
        cells &= position->planes[plane][!walk->side] | promoting;
    if (sort == KING && cells & (plane == walk->from >> ORT_PLANE_BITS ? walk->aimed : G_MAXUINT64))
        cells = keep_safe(walk->generator, position, walk->side, plane, cells);
    if (sort != KING && G_UNLIKELY(walk->risky))
        cells = keep_shielding(walk->generator, position, walk->from, plane, cells);
    add_as(walk, plane, cells & ~promoting, 0);
    if (G_UNLIKELY(cells & promoting))
        for (int i = 0; i < (walk->mode == LIST_NOISY ? 1 : walk->generator->n_promotions); i++)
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
    for (const Hop *hop = get_hops(generator, plane, man); hop->attacks; hop++) {
        guint64 steps = ((guint64)hop->steps << cell) & ~occupied(position, hop->plane);
        if (sort == PAWN)
            add_pawn_moves(walk, hop->plane, hop->attacks[cell], steps);
        else if (walk->mode != LIST_NOISY ||
                 hop->attacks[cell] & position->planes[hop->plane][!walk->side])
            add(walk, hop->plane,
                (attacks_by_hop(generator, position, walk->from, hop) &
                 ~position->planes[hop->plane][walk->side]) |
                    steps,
                sort);
    }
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
    return walk.count;
}

HOT int walk_all(OrtGenerator *generator, const OrtPosition *position, OrtMoves *moves, Mode mode)
{
    return position->turn == ORT_SIDE_WHITE
               ? walk_side(ORT_SIDE_WHITE, generator, position, moves, mode)
               : walk_side(ORT_SIDE_BLACK, generator, position, moves, mode);
}

static gboolean castles_safely(OrtGenerator *generator, const OrtPosition *position,
                               OrtCastling castling)
{
    OrtMove king = castling.king;
    int step = king.to > king.from ? 1 : -1;
    OrtSquare passed = king.from;

    do {
        if (ort_generator_attacks(generator, position, !position->turn, passed))
            return FALSE;
        passed += step;
    } while (ort_move_is_set(king) && passed != king.to);
    return !attacks_after(generator, position, !position->turn, king.to,
                          (Change){king.from, castling.rook.to, castling.rook.from});
}

/* Counts them, and lists them unless `moves` is NULL. */
static int add_castlings(OrtGenerator *generator, const OrtPosition *position, OrtMoves *moves)
{
    int count = 0;

    for (gboolean queenside = FALSE; queenside <= TRUE && position->castling; queenside++) {
        if (!ort_castling_is_open(position, queenside) ||
            !castles_safely(generator, position, ort_castling_find(position, queenside)))
            continue;
        count++;
        if (moves) {
            reserve_plane(moves);
            moves->at[moves->count++] = ort_castling_find(position, queenside).move;
        }
    }
    return count;
}

void ort_generate(OrtGenerator *generator, const OrtPosition *position, OrtMoves *moves)
{
    if (generator->n_planes == 1)
        ort_generator_walk_flat(generator, position, moves, LIST);
    else
        walk_all(generator, position, moves, LIST);
    add_castlings(generator, position, moves);
}

void ort_generate_noisy(OrtGenerator *generator, const OrtPosition *position, OrtMoves *moves)
{
    if (generator->n_planes == 1)
        ort_generator_walk_flat(generator, position, moves, LIST_NOISY);
    else
        walk_all(generator, position, moves, LIST_NOISY);
}

static int count_plainly(OrtGenerator *generator, const OrtPosition *position)
{
    return walk_all(generator, position, NULL, COUNT);
}

WITH_BIT_INSTRUCTIONS static int count_quickly(OrtGenerator *generator, const OrtPosition *position)
{
    return walk_all(generator, position, NULL, COUNT);
}

int ort_generator_count_moves(OrtGenerator *generator, const OrtPosition *position)
{
    int castlings = add_castlings(generator, position, NULL);

    if (generator->n_planes == 1)
        return castlings + ort_generator_walk_flat(generator, position, NULL, COUNT);
    return castlings + (HAS_BIT_INSTRUCTIONS ? count_quickly : count_plainly)(generator, position);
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
    OrtMoves moves = {0};

    ort_generate(ort_generator_borrow(&position->board), position, &moves);
    g_autofree OrtMove *listed = moves.at;
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(OrtMove)), listed, moves.count);
}

static guint64 perft(OrtGenerator *generator, OrtPosition *position, OrtMoves *moves, int depth)
{
    int first = moves->count;
    guint64 nodes = 0;

    if (depth <= 1)
        return depth == 0 ? 1 : ort_generator_count_moves(generator, position);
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
