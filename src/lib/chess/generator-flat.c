/* Legal move generation in two dimensions, where each role has a bitboard of its own. Checks and
 * pins become masks of the cells that a man may go to, and the pawns move all at once. */
#include "lib/chess/flat-private.h"

typedef struct {
    const OrtGenerator *generator;
    const OrtPosition *position;
    OrtMoves *moves;
    Mode mode;
    OrtSide side;
    guint64 all;
    guint64 enemy;
    int count;
} Walk;

HOT guint64 pattern_of(const Walk *walk, OrtRole role, int cell)
{
    return walk->generator->within->attacks[ort_man(walk->side, role)][cell];
}

HOT guint64 find_sliders(const Walk *walk, OrtRole role)
{
    return walk->position->roles[role] | walk->position->roles[ORT_QUEEN];
}

/* The enemy's pawns and knights that attack a cell. */
HOT guint64 find_leapers(const Walk *walk, int cell)
{
    return walk->enemy & ((pattern_of(walk, ORT_PAWN, cell) & walk->position->roles[ORT_PAWN]) |
                          (pattern_of(walk, ORT_KNIGHT, cell) & walk->position->roles[ORT_KNIGHT]));
}

/* By any man who is among the blockers. */
HOT gboolean is_attacked(const Walk *walk, int cell, guint64 blockers)
{
    const OrtRays *rays = walk->generator->rays;

    return (walk->enemy & blockers &
            (find_leapers(walk, cell) |
             (pattern_of(walk, ORT_KING, cell) & walk->position->roles[ORT_KING]) |
             (slider_attacks(rays, cell, blockers, STRAIGHT) & find_sliders(walk, ORT_ROOK)) |
             (slider_attacks(rays, cell, blockers, DIAGONAL) & find_sliders(walk, ORT_BISHOP)))) !=
           0;
}

/* Each move starts `shift` before its end; or with 0, on `from`. */
HOT void add(Walk *walk, int from, int shift, guint64 cells, OrtRole promotion)
{
    if (walk->mode == COUNT) {
        walk->count += count_bits(cells);
        return;
    }
    reserve_plane(walk->moves);
    for (; cells; cells &= cells - 1) {
        int to = __builtin_ctzll(cells);
        walk->moves->at[walk->moves->count++] = (OrtMove){shift ? to - shift : from, to, promotion};
    }
}

HOT guint64 shift_by(guint64 cells, int shift)
{
    return shift > 0 ? cells << shift : cells >> -shift;
}

HOT void add_pawn_steps(Walk *walk, int shift, guint64 cells)
{
    guint64 promoting = cells & walk->generator->promoting[walk->side][0];

    add(walk, 0, shift, (cells ^ promoting) & (walk->mode == LIST_NOISY ? walk->enemy : cells), 0);
    for (int i = 0; promoting && i < (walk->mode == LIST_NOISY ? 1 : walk->generator->n_promotions);
         i++)
        add(walk, 0, shift, promoting, walk->generator->promotions[i]);
}

HOT void add_pawns(Walk *walk, guint64 pawns, guint64 allowed)
{
    int up = 8 * ort_forward(walk->side);
    guint64 once = shift_by(pawns, up) & ~walk->all;
    guint64 twice = shift_by(once, up) & ~walk->all & walk->generator->fourth_ranks[walk->side];

    add_pawn_steps(walk, up, once & allowed);
    add_pawn_steps(walk, 2 * up, twice & allowed);
    add_pawn_steps(walk, up - 1, shift_by(pawns & ~FILE_A, up - 1) & walk->enemy & allowed);
    add_pawn_steps(walk, up + 1, shift_by(pawns & ~FILE_H, up + 1) & walk->enemy & allowed);
}

HOT void add_men(Walk *walk, guint64 men, guint64 allowed)
{
    const OrtRays *rays = walk->generator->rays;

    add_pawns(walk, men & walk->position->roles[ORT_PAWN], allowed);
    allowed &= walk->mode == LIST_NOISY ? walk->enemy : allowed;
    for (guint64 left = men & walk->position->roles[ORT_KNIGHT]; left; left &= left - 1)
        add(walk, __builtin_ctzll(left), 0,
            pattern_of(walk, ORT_KNIGHT, __builtin_ctzll(left)) & allowed, 0);
    for (guint64 left = men & find_sliders(walk, ORT_BISHOP); left; left &= left - 1)
        add(walk, __builtin_ctzll(left), 0,
            slider_attacks(rays, __builtin_ctzll(left), walk->all, DIAGONAL) & allowed, 0);
    for (guint64 left = men & find_sliders(walk, ORT_ROOK); left; left &= left - 1)
        add(walk, __builtin_ctzll(left), 0,
            slider_attacks(rays, __builtin_ctzll(left), walk->all, STRAIGHT) & allowed, 0);
}

/* It empties two cells, so it is tried out. */
HOT void add_en_passant(Walk *walk, int king)
{
    int to = walk->position->en_passant;
    guint64 takers = walk->generator->within->attacks[ort_man(!walk->side, ORT_PAWN)][to] &
                     walk->position->roles[ORT_PAWN] & ~walk->enemy;
    guint64 after = walk->all ^ bit_of(to) ^ bit_of(to - 8 * ort_forward(walk->side));

    for (; takers; takers &= takers - 1)
        if (!is_attacked(walk, king, after ^ (takers & -takers)))
            add(walk, __builtin_ctzll(takers), 0, bit_of(to), 0);
}

HOT void add_king(Walk *walk, int king, guint64 allowed)
{
    guint64 cells =
        pattern_of(walk, ORT_KING, king) & (walk->mode == LIST_NOISY ? walk->enemy : allowed);

    for (guint64 left = cells; left; left &= left - 1)
        if (is_attacked(walk, __builtin_ctzll(left), walk->all ^ bit_of(king)))
            cells ^= left & -left;
    add(walk, king, 0, cells, 0);
}

HOT int walk_side(OrtSide side, const OrtGenerator *generator, const OrtPosition *position,
                  OrtMoves *moves, Mode mode)
{
    Walk walk = {
        generator, position, moves, mode, side, occupied(position, 0), position->planes[0][!side]};
    const OrtRays *rays = generator->rays;
    guint64 own = position->planes[0][side];
    int king = position->kings[side];
    guint64 leapers = find_leapers(&walk, king);
    guint64 allowed = leapers ? (leapers & (leapers - 1) ? 0 : leapers) : ~own;
    guint64 pinned = 0;
    guint64 snipers =
        walk.enemy & ((pattern_of(&walk, ORT_ROOK, king) & find_sliders(&walk, ORT_ROOK)) |
                      (pattern_of(&walk, ORT_BISHOP, king) & find_sliders(&walk, ORT_BISHOP)));

    for (; snipers; snipers &= snipers - 1) {
        int sniper = __builtin_ctzll(snipers);
        guint64 between = rays->through[king][sniper] & rays->through[sniper][king];
        guint64 blockers = between & walk.all;
        if (!blockers)
            allowed &= between | bit_of(sniper);
        else if (!(blockers & (blockers - 1)))
            pinned |= blockers & own;
    }
    add_men(&walk, own & ~pinned, allowed);
    for (; pinned; pinned &= pinned - 1)
        add_men(&walk, pinned & -pinned, allowed & rays->through[king][__builtin_ctzll(pinned)]);
    if (position->en_passant != ORT_NO_SQUARE)
        add_en_passant(&walk, king);
    add_king(&walk, king, ~own);
    return walk.count;
}

HOT int walk_all(const OrtGenerator *generator, const OrtPosition *position, OrtMoves *moves,
                 Mode mode)
{
    return position->turn == ORT_SIDE_WHITE
               ? walk_side(ORT_SIDE_WHITE, generator, position, moves, mode)
               : walk_side(ORT_SIDE_BLACK, generator, position, moves, mode);
}

WITH_BIT_INSTRUCTIONS static int
walk_quickly(const OrtGenerator *generator, const OrtPosition *position, OrtMoves *moves, Mode mode)
{
    if (mode == COUNT)
        return walk_all(generator, position, NULL, COUNT);
    return mode == LIST ? walk_all(generator, position, moves, LIST)
                        : walk_all(generator, position, moves, LIST_NOISY);
}

int ort_generator_walk_flat(const OrtGenerator *generator, const OrtPosition *position,
                            OrtMoves *moves, Mode mode)
{
    if (HAS_BIT_INSTRUCTIONS)
        return walk_quickly(generator, position, moves, mode);
    return walk_all(generator, position, moves, mode);
}
