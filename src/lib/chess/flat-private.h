/* The bitboard sums of two dimensions, which the evaluation and the static exchange share. */
#pragma once

#include "lib/chess/generator-private.h"

HOT guint64 bit_of(int cell)
{
    return (guint64)1 << cell;
}

HOT guint64 beside(guint64 cells)
{
    return (cells & ~FILE_A) >> 1 | (cells & ~FILE_H) << 1;
}

HOT guint64 forward(OrtSide side, guint64 cells)
{
    return side == ORT_SIDE_WHITE ? cells << 8 : cells >> 8;
}

HOT guint64 men_of(const OrtPosition *position, OrtSide side, OrtRole role)
{
    return position->roles[role] & position->planes[0][side];
}

HOT guint64 attacks_flat(const OrtGenerator *generator, OrtMan man, int cell, guint64 blockers)
{
    OrtRole role = ort_man_role(man);

    if (role < ORT_BISHOP || role == ORT_KING)
        return generator->within->attacks[man][cell];
    return (role != ORT_ROOK ? slider_attacks(generator->rays, cell, blockers, DIAGONAL) : 0) |
           (role != ORT_BISHOP ? slider_attacks(generator->rays, cell, blockers, STRAIGHT) : 0);
}

/* Those of these men that slide to a cell. */
HOT guint64 find_sliding_attackers(const OrtGenerator *generator, const OrtPosition *position,
                                   int cell, guint64 men, guint64 blockers)
{
    const guint64(*patterns)[ORT_PLANE_CELLS] = generator->within->attacks;
    const guint64 *roles = position->roles;
    guint64 diagonal = men & (roles[ORT_BISHOP] | roles[ORT_QUEEN]) & patterns[ORT_BISHOP][cell];
    guint64 straight = men & (roles[ORT_ROOK] | roles[ORT_QUEEN]) & patterns[ORT_ROOK][cell];

    return (diagonal ? diagonal & slider_attacks(generator->rays, cell, blockers, DIAGONAL) : 0) |
           (straight ? straight & slider_attacks(generator->rays, cell, blockers, STRAIGHT) : 0);
}

/* Those of these men that attack a cell. */
HOT guint64 find_attackers(const OrtGenerator *generator, const OrtPosition *position, int cell,
                           guint64 men, guint64 blockers)
{
    const guint64(*patterns)[ORT_PLANE_CELLS] = generator->within->attacks;
    guint64 leapers = (patterns[ort_man(ORT_SIDE_BLACK, ORT_PAWN)][cell] &
                       men_of(position, ORT_SIDE_WHITE, ORT_PAWN)) |
                      (patterns[ORT_PAWN][cell] & men_of(position, ORT_SIDE_BLACK, ORT_PAWN)) |
                      (patterns[ORT_KNIGHT][cell] & position->roles[ORT_KNIGHT]) |
                      (patterns[ORT_KING][cell] & position->roles[ORT_KING]);

    return (men & leapers) | find_sliding_attackers(generator, position, cell, men, blockers);
}
