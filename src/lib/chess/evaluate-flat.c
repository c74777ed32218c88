#include "lib/chess/evaluate-flat.h"

#include <stdlib.h>

#include "lib/chess/evaluate.h"
#include "lib/chess/flat-private.h"

/* A minor piece counts 1 toward it, a rook 2 and a queen 4. */
#define FULL_PHASE 24
#define FULL_SCALE 64
#define FADE_PARTS 200
#define DARK_CELLS ((guint64)0xaa55aa55aa55aa55)
#define RANK_1 ((guint64)0xff)

/* What one side attacks. */
typedef struct {
    guint64 by_role[ORT_FLAT_ROLES];
    guint64 once;
    guint64 twice;
    /* The cells by the enemy king; how many pieces bear on them, and how heavily. */
    guint64 king_zone;
    int king_attackers;
    int danger;
} Attacks;

typedef struct {
    const OrtGenerator *generator;
    const OrtPosition *position;
    /* One of these two is NULL. */
    const OrtWeight *weights;
    int *counts;
    guint64 all;
    Attacks attacks[2];
    /* White's less Black's. */
    OrtWeight sum;
} Tally;

HOT void add(Tally *tally, OrtSide side, int feature, int count)
{
    if (tally->counts) {
        tally->counts[feature] += ort_forward(side) * count;
    } else if (tally->weights) {
        tally->sum.middlegame += ort_forward(side) * count * tally->weights[feature].middlegame;
        tally->sum.endgame += ort_forward(side) * count * tally->weights[feature].endgame;
    }
}

HOT int relative_rank(OrtSide side, int cell)
{
    return (cell >> 3) ^ (7 * (int)side);
}

HOT int chebyshev(int a, int b)
{
    return MAX(abs((a & 7) - (b & 7)), abs((a >> 3) - (b >> 3)));
}

/* These cells, and all that lie ahead of them. */
HOT guint64 fill(OrtSide side, guint64 cells)
{
    for (int shift = 8; shift < 64; shift *= 2)
        cells |= side == ORT_SIDE_WHITE ? cells << shift : cells >> shift;
    return cells;
}

HOT void count_piece_square(Tally *tally, OrtSide side, int role, int cell)
{
    int file = MIN(cell & 7, 7 - (cell & 7));
    int rank = relative_rank(side, cell);

    add(tally, side, ORT_FEATURE_MATERIAL + role, 1);
    add(tally, side, ORT_FEATURE_FILE + 4 * role + file, 1);
    add(tally, side, ORT_FEATURE_RANK + 8 * role + rank, 1);
    add(tally, side, ORT_FEATURE_SQUARE + 32 * role + 4 * rank + file, 1);
}

HOT void note_attacks(Attacks *attacks, OrtRole role, guint64 cells)
{
    attacks->by_role[role] |= cells;
    attacks->twice |= attacks->once & cells;
    attacks->once |= cells;
}

HOT void begin_attacks(Tally *tally, OrtSide side)
{
    const OrtPosition *position = tally->position;
    const guint64 *around = tally->generator->within->attacks[ORT_KING];
    Attacks *attacks = &tally->attacks[side];
    guint64 ahead = forward(side, men_of(position, side, ORT_PAWN));
    int king = position->kings[!side];

    *attacks = (Attacks){.king_zone = around[king] | forward(!side, around[king])};
    note_attacks(attacks, ORT_PAWN, (ahead & ~FILE_A) >> 1);
    note_attacks(attacks, ORT_PAWN, (ahead & ~FILE_H) << 1);
    note_attacks(attacks, ORT_KING, around[position->kings[side]]);
}

HOT void count_minor(Tally *tally, OrtSide side, OrtRole role, int cell)
{
    guint64 pawns = men_of(tally->position, side, ORT_PAWN);
    guint64 enemies = men_of(tally->position, !side, ORT_PAWN);
    guint64 outposts =
        tally->attacks[side].by_role[ORT_PAWN] & ~fill(!side, forward(!side, beside(enemies)));
    guint64 alike = pawns & (bit_of(cell) & DARK_CELLS ? DARK_CELLS : ~DARK_CELLS);

    add(tally, side, ORT_FEATURE_OUTPOST + (role == ORT_BISHOP),
        (outposts >> cell & 1) && relative_rank(side, cell) >= 3);
    add(tally, side, ORT_FEATURE_MINOR_BEHIND_PAWN,
        (int)(forward(!side, pawns | enemies) >> cell & 1));
    if (role == ORT_BISHOP) {
        add(tally, side, ORT_FEATURE_BISHOP_PAWNS, count_bits(alike));
        add(tally, side, ORT_FEATURE_BISHOP_PAWNS + 1,
            count_bits(alike & forward(!side, tally->all)));
    }
}

HOT void count_pieces(Tally *tally, OrtSide side, int role)
{
    /* Four times the square root, less 10: the first few cells matter most. */
    static const gint8 roots[28] = {-10, -6, -5, -4, -2, -2, -1, 0, 1, 2, 2, 3,  3,  4,
                                    4,   5,  6,  6,  6,  7,  7,  8, 8, 9, 9, 10, 10, 10};
    const OrtPosition *position = tally->position;
    Attacks *attacks = &tally->attacks[side];
    guint64 pawns = men_of(position, side, ORT_PAWN);
    guint64 mobility_area = ~(tally->attacks[!side].by_role[ORT_PAWN] |
                              bit_of(position->kings[side]) | (pawns & forward(!side, tally->all)));
    /* A battery attacks through its own front. */
    guint64 blockers =
        tally->all ^
        (role == ORT_QUEEN ? 0 : men_of(position, side, ORT_QUEEN) | men_of(position, side, role));

    for (guint64 left = men_of(position, side, role); left; left &= left - 1) {
        int cell = __builtin_ctzll(left);
        guint64 cells = attacks_flat(tally->generator, ort_man(side, role), cell, blockers);
        int freedom = count_bits(cells & mobility_area);
        int king_zone_cells = count_bits(cells & attacks->king_zone);
        guint64 file = FILE_A << (cell & 7);

        note_attacks(attacks, role, cells);
        attacks->king_attackers += king_zone_cells > 0;
        attacks->danger += king_zone_cells + 2 * (king_zone_cells > 0);
        count_piece_square(tally, side, role, cell);
        add(tally, side, ORT_FEATURE_MOBILITY + role, roots[freedom]);
        add(tally, side,
            ORT_FEATURE_FREEDOM + 16 * role + (role == ORT_QUEEN ? freedom / 2 : freedom), 1);
        add(tally, side, ORT_FEATURE_KING_ZONE + role, king_zone_cells);
        add(tally, side, ORT_FEATURE_KING_DISTANCE + role,
            chebyshev(cell, position->kings[!side]) - 5);
        if (role <= ORT_BISHOP)
            count_minor(tally, side, role, cell);
        else if (role == ORT_ROOK)
            add(tally, side, ORT_FEATURE_ROOK_FILE + ((file & position->roles[ORT_PAWN]) != 0),
                !(file & pawns));
    }
}

HOT void count_passer(Tally *tally, OrtSide side, int cell)
{
    const OrtPosition *position = tally->position;
    int rank = relative_rank(side, cell);
    int stop = cell + 8 * ort_forward(side);
    guint64 path = tally->generator->rays->through[cell][stop];
    int queening = (cell & 7) + (side == ORT_SIDE_WHITE ? 56 : 0);
    guint64 chasers =
        position->planes[0][!side] & ~position->roles[ORT_PAWN] & ~position->roles[ORT_KING];

    add(tally, side, ORT_FEATURE_PASSED_PAWN + rank, 1);
    add(tally, side, ORT_FEATURE_BLOCKED_PASSER + rank, (int)(tally->all >> stop & 1));
    add(tally, side, ORT_FEATURE_FREE_PASSER + rank,
        !(path & (position->planes[0][!side] | tally->attacks[!side].once)));
    add(tally, side, ORT_FEATURE_PASSER_OWN_KING + rank,
        MIN(chebyshev(position->kings[side], stop), 5) - 3);
    add(tally, side, ORT_FEATURE_PASSER_ENEMY_KING + rank,
        MIN(chebyshev(position->kings[!side], stop), 5) - 3);
    /* The rule of the square. */
    add(tally, side, ORT_FEATURE_UNSTOPPABLE_PASSER,
        !chasers && !(path & tally->all) &&
            chebyshev(position->kings[!side], queening) - (position->turn != side) >
                MIN(7 - rank, 5));
}

HOT void count_pawns(Tally *tally, OrtSide side)
{
    guint64 own = men_of(tally->position, side, ORT_PAWN);
    guint64 enemies = men_of(tally->position, !side, ORT_PAWN);
    guint64 opposed = fill(!side, forward(!side, enemies));
    guint64 doubled = own & fill(!side, forward(!side, own));
    guint64 helped = fill(side, beside(own));
    guint64 isolated = own & ~(helped | fill(!side, beside(own)));
    guint64 backward = own & ~helped & ~isolated &
                       forward(!side, enemies | tally->attacks[!side].by_role[ORT_PAWN]);

    for (guint64 left = own; left; left &= left - 1)
        count_piece_square(tally, side, ORT_PAWN, __builtin_ctzll(left));
    for (guint64 left = own & own >> 1 & ~FILE_H; left; left &= left - 1)
        add(tally, side, ORT_FEATURE_PHALANX + relative_rank(side, __builtin_ctzll(left)), 1);
    for (guint64 left = own & tally->attacks[side].by_role[ORT_PAWN]; left; left &= left - 1)
        add(tally, side, ORT_FEATURE_SUPPORTED_PAWN + relative_rank(side, __builtin_ctzll(left)),
            1);
    for (guint64 left = own & ~(opposed | beside(opposed) | doubled); left; left &= left - 1)
        count_passer(tally, side, __builtin_ctzll(left));
    add(tally, side, ORT_FEATURE_DOUBLED_PAWN, count_bits(doubled));
    add(tally, side, ORT_FEATURE_ISOLATED_PAWN, count_bits(isolated & ~opposed));
    add(tally, side, ORT_FEATURE_ISOLATED_PAWN + 1, count_bits(isolated & opposed));
    add(tally, side, ORT_FEATURE_BACKWARD_PAWN, count_bits(backward & ~opposed));
    add(tally, side, ORT_FEATURE_BACKWARD_PAWN + 1, count_bits(backward & opposed));
}

/* The rank of the one nearest to a side's home, or 0. */
HOT int find_nearest(OrtSide side, guint64 pawns)
{
    if (!pawns)
        return 0;
    return relative_rank(side, side == ORT_SIDE_WHITE ? __builtin_ctzll(pawns)
                                                      : 63 - __builtin_clzll(pawns));
}

HOT void count_shelter(Tally *tally, OrtSide side)
{
    int king = tally->position->kings[side];
    int middle = CLAMP(king & 7, 1, 6);
    guint64 ahead = fill(side, RANK_1 << (king & 56));

    count_piece_square(tally, side, ORT_KING, king);
    for (int file = middle - 1; file <= middle + 1; file++) {
        guint64 cells = ahead & FILE_A << file;
        int own = find_nearest(side, cells & men_of(tally->position, side, ORT_PAWN));
        int enemy = find_nearest(side, cells & men_of(tally->position, !side, ORT_PAWN));
        add(tally, side, ORT_FEATURE_PAWN_SHIELD + 8 * (file == (king & 7)) + own, 1);
        add(tally, side, ORT_FEATURE_PAWN_STORM + 8 * (own && enemy == own + 1) + enemy, 1);
    }
}

HOT void count_king_attack(Tally *tally, OrtSide side)
{
    const OrtPosition *position = tally->position;
    const Attacks *own = &tally->attacks[side];
    const Attacks *enemy = &tally->attacks[!side];
    int king = position->kings[!side];
    guint64 weak = own->once & ~enemy->twice &
                   (~enemy->once | enemy->by_role[ORT_KING] | enemy->by_role[ORT_QUEEN]);
    guint64 safe = ~enemy->once | (weak & own->twice);
    guint64 checks[ORT_FLAT_ROLES] = {
        [ORT_KNIGHT] = attacks_flat(tally->generator, ORT_KNIGHT, king, 0),
        [ORT_BISHOP] = attacks_flat(tally->generator, ORT_BISHOP, king, tally->all),
        [ORT_ROOK] = attacks_flat(tally->generator, ORT_ROOK, king, tally->all)};
    int weak_cells = count_bits(weak & enemy->by_role[ORT_KING]);
    int danger = own->danger + 3 * weak_cells;
    gboolean has_queen = men_of(position, side, ORT_QUEEN) != 0;

    checks[ORT_QUEEN] = checks[ORT_BISHOP] | checks[ORT_ROOK];
    for (int role = ORT_KNIGHT; role <= ORT_QUEEN; role++) {
        guint64 cells = checks[role] & own->by_role[role] & ~position->planes[0][side];
        add(tally, side, ORT_FEATURE_SAFE_CHECK + role, (cells & safe) != 0);
        add(tally, side, ORT_FEATURE_UNSAFE_CHECK + role, (cells & ~safe) != 0);
        danger += cells & safe ? 6 : cells != 0;
    }
    add(tally, side, ORT_FEATURE_WEAK_CELL, weak_cells);
    add(tally, side, ORT_FEATURE_KING_EXPOSURE, has_queen * (count_bits(checks[ORT_QUEEN]) - 7));
    add(tally, side, ORT_FEATURE_KING_ATTACKERS + MIN(own->king_attackers, 4), 1);
    add(tally, side, ORT_FEATURE_KING_DANGER + MIN(danger / 3, 15), has_queen);
}

HOT void count_victims(Tally *tally, OrtSide side, int feature, guint64 victims)
{
    feature += ORT_FLAT_ROLES * (tally->position->turn == side);
    for (; victims; victims &= victims - 1)
        add(tally, side,
            feature + (int)ort_man_role(tally->position->cells[__builtin_ctzll(victims)]), 1);
}

HOT void count_threats(Tally *tally, OrtSide side)
{
    const OrtPosition *position = tally->position;
    const Attacks *own = &tally->attacks[side];
    const Attacks *enemy = &tally->attacks[!side];
    guint64 prey = position->planes[0][!side] & ~position->roles[ORT_KING];
    guint64 pieces = prey & ~position->roles[ORT_PAWN];
    guint64 held = enemy->by_role[ORT_PAWN] | (enemy->twice & ~own->twice);
    guint64 pushes = forward(side, men_of(position, side, ORT_PAWN)) & ~tally->all;

    pushes |= forward(side, pushes) & ~tally->all & tally->generator->fourth_ranks[side];
    pushes &= ~enemy->by_role[ORT_PAWN] & (own->once | ~enemy->once);
    count_victims(tally, side, ORT_FEATURE_PAWN_THREAT, pieces & own->by_role[ORT_PAWN]);
    count_victims(tally, side, ORT_FEATURE_MINOR_THREAT,
                  (pieces | (prey & ~held)) &
                      (own->by_role[ORT_KNIGHT] | own->by_role[ORT_BISHOP]));
    count_victims(tally, side, ORT_FEATURE_ROOK_THREAT,
                  prey & (~held | position->roles[ORT_QUEEN]) & own->by_role[ORT_ROOK]);
    count_victims(tally, side, ORT_FEATURE_HANGING, prey & own->once & ~enemy->once);
    add(tally, side, ORT_FEATURE_PAWN_PUSH_THREAT,
        count_bits(forward(side, beside(pushes)) & pieces));
    add(tally, side, ORT_FEATURE_RESTRICTION, count_bits(enemy->once & own->once & ~held));
}

HOT void count_all_pieces(Tally *tally, OrtSide side)
{
    guint64 bishops = men_of(tally->position, side, ORT_BISHOP);

    count_pieces(tally, side, ORT_KNIGHT);
    count_pieces(tally, side, ORT_BISHOP);
    count_pieces(tally, side, ORT_ROOK);
    count_pieces(tally, side, ORT_QUEEN);
    add(tally, side, ORT_FEATURE_BISHOP_PAIR, (bishops & DARK_CELLS) && (bishops & ~DARK_CELLS));
}

/* The terms that need both sides' attacks. */
HOT void count_rest(Tally *tally, OrtSide side)
{
    count_pawns(tally, side);
    count_shelter(tally, side);
    count_king_attack(tally, side);
    count_threats(tally, side);
    add(tally, side, ORT_FEATURE_TEMPO, tally->position->turn == side);
}

/* Each side is written out, so that the compiler makes a version for each. */
HOT void count_features(Tally *tally)
{
    tally->all = occupied(tally->position, 0);
    begin_attacks(tally, ORT_SIDE_WHITE);
    begin_attacks(tally, ORT_SIDE_BLACK);
    count_all_pieces(tally, ORT_SIDE_WHITE);
    count_all_pieces(tally, ORT_SIDE_BLACK);
    count_rest(tally, ORT_SIDE_WHITE);
    count_rest(tally, ORT_SIDE_BLACK);
}

HOT int find_phase(const OrtPosition *position)
{
    const guint64 *roles = position->roles;

    return MIN(count_bits(roles[ORT_KNIGHT] | roles[ORT_BISHOP]) + 2 * count_bits(roles[ORT_ROOK]) +
                   4 * count_bits(roles[ORT_QUEEN]),
               FULL_PHASE);
}

/* In pawns. */
HOT int weigh_pieces(const OrtPosition *position, OrtSide side)
{
    return 3 * count_bits(men_of(position, side, ORT_KNIGHT) | men_of(position, side, ORT_BISHOP)) +
           5 * count_bits(men_of(position, side, ORT_ROOK)) +
           9 * count_bits(men_of(position, side, ORT_QUEEN));
}

/* How much of a side's lead counts in the endgame. A small one without pawns seldom wins, nor does
 * one with bishops of opposite colours. */
HOT int find_scale(const OrtPosition *position, OrtSide ahead)
{
    guint64 bishops = position->roles[ORT_BISHOP];
    int pawns = count_bits(men_of(position, ahead, ORT_PAWN));
    int own = weigh_pieces(position, ahead);
    int enemy = weigh_pieces(position, !ahead);

    if (pawns == 0 && (own - enemy <= 3 || (own == 6 && !men_of(position, ahead, ORT_BISHOP))))
        return own <= 3 ? 0 : FULL_SCALE / 8;
    if (own == 3 && enemy == 3 && (bishops & DARK_CELLS) && (bishops & ~DARK_CELLS))
        return FULL_SCALE / 4 + 4 * pawns;
    return own - enemy > 3 ? FULL_SCALE : MIN(FULL_SCALE, 40 + 6 * pawns);
}

/* Mop-up: a bare king is driven to a corner, and by a lone bishop to one of its own colour. */
HOT int score_mop_up(const OrtPosition *position, OrtSide ahead)
{
    int prey = position->kings[!ahead];
    int own = weigh_pieces(position, ahead);
    int file = position->roles[ORT_BISHOP] & DARK_CELLS ? prey & 7 : 7 - (prey & 7);

    if (position->n_men[!ahead] > 1 || own < 5)
        return 0;
    return 200 - 20 * chebyshev(position->kings[ahead], prey) +
           (own == 6 ? 30 * abs(7 - file - (prey >> 3))
                     : 10 * (abs(2 * file - 7) + abs(2 * (prey >> 3) - 7)));
}

HOT int evaluate(const OrtGenerator *generator, const OrtPosition *position,
                 const OrtWeight *weights)
{
    Tally tally = {generator, position, weights};
    int phase = find_phase(position);

    count_features(&tally);
    OrtSide ahead = tally.sum.endgame < 0;
    int endgame = tally.sum.endgame + ort_forward(ahead) * score_mop_up(position, ahead);
    int score = (tally.sum.middlegame * phase +
                 endgame * find_scale(position, ahead) / FULL_SCALE * (FULL_PHASE - phase)) /
                FULL_PHASE;
    return ort_forward(position->turn) * ort_evaluation_fade(position, score, FADE_PARTS);
}

WITH_BIT_INSTRUCTIONS __attribute__((nonnull)) static int
evaluate_quickly(const OrtGenerator *generator, const OrtPosition *position,
                 const OrtWeight *weights)
{
    return evaluate(generator, position, weights);
}

int ort_evaluate_flat(const OrtGenerator *generator, const OrtPosition *position,
                      const OrtWeight *weights)
{
    return HAS_BIT_INSTRUCTIONS ? evaluate_quickly(generator, position, weights)
                                : evaluate(generator, position, weights);
}

double ort_count_flat_features(const OrtGenerator *generator, const OrtPosition *position,
                               int counts[ORT_N_FEATURES])
{
    count_features(&(Tally){generator, position, .counts = counts});
    return (double)find_phase(position) / FULL_PHASE;
}
