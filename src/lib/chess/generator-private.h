/* A generator's tables, and the attacks that are read from them. The hot loops of the generator,
 * the evaluation and the static exchange share these. */
#pragma once

#include "lib/chess/generator.h"
#include "lib/chess/patterns.h"

#define HOT static inline __attribute__((always_inline))
#define FILE_A ((guint64)0x0101010101010101)
#define FILE_H (FILE_A << 7)
#define ORT_PLANE_AXES (ORT_CHESS_MAX_DIMENSIONS - 2)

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

/* One man's way from its plane to another. */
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

/* A way from a plane to another that some man can reach from it. */
typedef struct {
    /* Along D3 to D6; and what that adds to a plane's number. */
    int deltas[ORT_PLANE_AXES];
    int shift;
    OrtOffset offset;
    /* The places in ort_patterns of the pattern there, and of the one back. */
    guint16 out;
    guint16 back;
    /* A bit for each man that can go this way, and for each that can step across. */
    guint32 men;
    guint32 steppers;
} Neighbour;

struct OrtGenerator {
    OrtBoard board;
    const OrtRays *rays;
    const OrtPattern *within;
    /* The cells that a plane has. */
    guint64 area;
    /* By side and D3: where pawns promote. */
    guint64 promoting[2][ORT_CHESS_MAX_EXTENT];
    /* Where a double advance may end. */
    guint64 fourth_ranks[2];
    OrtRole promotions[ORT_MAX_PROMOTIONS];
    int n_promotions;
    int n_planes;
    Plane **planes;
    GArray *neighbours;

    Threat threats[ORT_CHESS_MAX_MEN];
    int n_threats;
};

/* These fill in the tables of a plane, when a man first stands there. */
Plane *ort_generator_make_plane(OrtGenerator *generator, int index);
const Hop *ort_generator_make_hops(OrtGenerator *generator, int from, OrtMan man);

HOT Plane *get_plane(OrtGenerator *generator, int index)
{
    return G_LIKELY(generator->planes[index]) ? generator->planes[index]
                                              : ort_generator_make_plane(generator, index);
}

HOT const Hop *get_hops(OrtGenerator *generator, int plane, OrtMan man)
{
    const Hop *hops = get_plane(generator, plane)->hops[man];
    return G_LIKELY(hops) ? hops : ort_generator_make_hops(generator, plane, man);
}

/* Without the processor's own instruction, which not every x86-64 has, this beats a call. */
HOT int count_bits(guint64 bits)
{
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (int)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

HOT guint64 occupied(const OrtPosition *position, int plane)
{
    return position->planes[plane][0] | position->planes[plane][1];
}

/* The first of each sort of ray, in OrtRays. */
enum {
    STRAIGHT = 0,
    DIAGONAL = 2
};

/* The classical ray scan: what the straight or the diagonal rays reach, each up to its first
 * occupied cell. */
HOT guint64 slider_attacks(const OrtRays *rays, int cell, guint64 blockers, int first)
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

HOT guint64 attacks_within(const OrtGenerator *generator, const OrtPosition *position,
                           OrtSquare from, OrtMan man)
{
    guint64 pattern = generator->within->attacks[man][from & 63];
    guint64 blockers = occupied(position, from >> ORT_PLANE_BITS);

    switch (ort_man_role(man)) {
    case ORT_BISHOP:
    case ORT_HYPERBISHOP:
        return pattern & slider_attacks(generator->rays, from & 63, blockers, DIAGONAL);
    case ORT_ROOK:
    case ORT_HYPERROOK:
        return pattern & slider_attacks(generator->rays, from & 63, blockers, STRAIGHT);
    case ORT_QUEEN:
        return pattern & (slider_attacks(generator->rays, from & 63, blockers, STRAIGHT) |
                          slider_attacks(generator->rays, from & 63, blockers, DIAGONAL));
    default:
        return pattern;
    }
}

static inline guint64 attacks_by_turn(const OrtGenerator *generator, const OrtPosition *position,
                                      OrtSquare from, const Hop *hop)
{
    int cell = from & 63;
    guint64 bit = (guint64)1 << cell;
    guint64 here = occupied(position, from >> ORT_PLANE_BITS);
    guint64 between = hop->length == 2 ? occupied(position, hop->plane - hop->step) : 0;
    guint64 there = occupied(position, hop->plane);
    guint64 leg_first = (slider_attacks(generator->rays, cell, here, STRAIGHT) & ~here) | bit;
    guint64 hop_first =
        (between | there) & bit ? 0 : slider_attacks(generator->rays, cell, there, STRAIGHT);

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

/* The cells that a man would attack in the plane whose sight this is, if nothing were in the way.
 */
HOT guint64 find_aim(const guint16 *sight, const OrtPosition *position, OrtSquare from)
{
    return ort_patterns[sight[from >> ORT_PLANE_BITS]]->attacks[position->cells[from]][from & 63];
}

/* What is wanted of a walk through the moves. It is compiled once for each. */
typedef enum {
    COUNT,
    LIST,
    LIST_NOISY
} Mode;

/* Makes room for the moves to one plane. */
HOT void reserve_plane(OrtMoves *moves)
{
    if (G_UNLIKELY(moves->count + ORT_PLANE_CELLS > moves->room)) {
        moves->room = 2 * moves->room + 8 * ORT_PLANE_CELLS;
        moves->at = g_renew(OrtMove, moves->at, moves->room);
    }
}

/* The walk for two dimensions, without castling. It returns the count, if that is the mode. */
int ort_generator_walk_flat(const OrtGenerator *generator, const OrtPosition *position,
                            OrtMoves *moves, Mode mode);

#ifdef __x86_64__
/* With the bit instructions of 2013. The compiler knows count_bits() for one of them. */
#define WITH_BIT_INSTRUCTIONS __attribute__((target("popcnt,lzcnt,bmi,bmi2")))
#define HAS_BIT_INSTRUCTIONS __builtin_cpu_supports("bmi2")
#else
#define WITH_BIT_INSTRUCTIONS
#define HAS_BIT_INSTRUCTIONS FALSE
#endif
