/* The evaluation beyond two dimensions. Each man's attacks are found once, a plane at a time. The
 * same code sums the weights for the search, and counts the features for tuning. */
#include "lib/chess/evaluate.h"

#include <math.h>
#include <stdlib.h>

#include "lib/chess/evaluate-flat.h"
#include "lib/chess/generator-private.h"

#define FULL_PHASE 256
#define FADE_PARTS 400
/* The mop-up begins from this lead, if the enemy's pieces are worth no more than the second. */
#define MOP_UP_LEAD 400
#define MOP_UP_REMNANT 1400
/* Without pawns, a lead below this seldom mates. */
#define PAWNLESS_WINNING_LEAD 1000

typedef struct {
    OrtGenerator *generator;
    const OrtPosition *position;
    /* One of these two is NULL. */
    const OrtWeight *weights;
    int *counts;
    /* The side that is being looked at, and its sum so far. */
    OrtSide side;
    OrtWeight sum;
    /* Of that side. */
    int material;
    int piece_material;
    int king_attackers;
    /* The distances of its pieces from the enemy king. */
    int king_distance;
} Tally;

HOT void add(Tally *tally, int feature, int count)
{
    if (tally->counts) {
        tally->counts[feature] += ort_forward(tally->side) * count;
    } else if (tally->weights) {
        tally->sum.middlegame += count * tally->weights[feature].middlegame;
        tally->sum.endgame += count * tally->weights[feature].endgame;
    }
}

/* Twice the steps from the middle, over the axes from `first` on. */
HOT int eccentricity(const OrtBoard *board, OrtSquare square, int first)
{
    int sum = 0;

    for (int axis = first; axis < board->n; axis++)
        sum += abs(2 * ort_square_at(square, axis) + 1 - board->extents[axis]);
    return sum;
}

HOT int manhattan(const OrtBoard *board, OrtSquare a, OrtSquare b)
{
    int sum = 0;

    for (int axis = 0; axis < board->n; axis++)
        sum += abs(ort_square_at(a, axis) - ort_square_at(b, axis));
    return sum;
}

/* How many steps it has come from its side's first rank. */
HOT int relative_rank(const OrtBoard *board, OrtSide side, OrtSquare square)
{
    int steps = ort_square_at(square, 1);

    if (board->rules == ORT_RULES_ND)
        return side == ORT_SIDE_WHITE ? steps : 7 - steps;
    steps += ort_square_at(square, 2);
    return MAX((side == ORT_SIDE_WHITE ? steps : 8 - steps) - 1, 0);
}

/* What one man attacks. */
typedef struct {
    int free_cells;
    int king_zone_cells;
} Reach;

HOT void count_attacks(Tally *tally, OrtRole role, int plane, guint64 cells, Reach *reach)
{
    const OrtPosition *position = tally->position;
    OrtSquare king = position->kings[!tally->side];
    /* A king's pattern is the same both ways between two planes. */
    const OrtPattern *around =
        ort_patterns[tally->generator->planes[king >> ORT_PLANE_BITS]->sight[plane]];
    gboolean on_turn = position->turn == tally->side;

    reach->free_cells += count_bits(cells & ~position->planes[plane][tally->side]);
    reach->king_zone_cells += count_bits(cells & around->attacks[ORT_KING][king & 63]);
    add(tally, ORT_FEATURE_DEFENCE, count_bits(cells & position->planes[plane][tally->side]));
    for (cells &= position->planes[plane][!tally->side]; cells; cells &= cells - 1) {
        OrtMan prey = position->cells[plane << ORT_PLANE_BITS | __builtin_ctzll(cells)];
        gboolean dearer = ort_role_value(&position->board, ort_man_role(prey)) >
                          ort_role_value(&position->board, role);
        add(tally, (dearer ? ORT_FEATURE_THREAT : ORT_FEATURE_PRESSURE) + on_turn, 1);
    }
}

HOT Reach find_reach(Tally *tally, OrtSquare square, OrtMan man)
{
    OrtGenerator *generator = tally->generator;
    int plane = square >> ORT_PLANE_BITS;
    Reach reach = {0};

    count_attacks(tally, ort_man_role(man), plane,
                  attacks_within(generator, tally->position, square, man), &reach);
    for (const Hop *hop = get_hops(generator, plane, man); hop->attacks; hop++)
        if (hop->attacks[square & 63])
            count_attacks(tally, ort_man_role(man), hop->plane,
                          attacks_by_hop(generator, tally->position, square, hop), &reach);
    return reach;
}

HOT int count_shelter(Tally *tally, OrtSquare king)
{
    const OrtPosition *position = tally->position;
    int plane = king >> ORT_PLANE_BITS;
    int count = count_bits(tally->generator->within->attacks[ORT_KING][king & 63] &
                           position->planes[plane][tally->side]);

    for (const Hop *hop = get_hops(tally->generator, plane, ORT_KING); hop->attacks; hop++)
        count += count_bits(hop->attacks[king & 63] & position->planes[hop->plane][tally->side]);
    return count;
}

HOT void count_man(Tally *tally, OrtSquare square)
{
    const OrtPosition *position = tally->position;
    const OrtBoard *board = &position->board;
    OrtMan man = position->cells[square];
    int role = ort_man_role(man);
    int file = ort_square_at(square, 0);

    tally->material += ort_role_value(board, role);
    add(tally, ORT_FEATURE_MATERIAL + role, 1);
    add(tally, ORT_FEATURE_FILE + 4 * role + MIN(file, board->extents[0] - 1 - file), 1);
    add(tally, ORT_FEATURE_RANK + 8 * role + relative_rank(board, tally->side, square), 1);
    add(tally, ORT_FEATURE_OFF_CENTRE + role, eccentricity(board, square, 2));
    if (role == ORT_KING) {
        add(tally, ORT_FEATURE_KING_SHELTER, count_shelter(tally, square));
        return;
    }
    Reach reach = find_reach(tally, square, man);
    add(tally, ORT_FEATURE_KING_ZONE + role, reach.king_zone_cells);
    if (role == ORT_PAWN)
        return;
    int distance = manhattan(board, square, position->kings[!tally->side]) - 8;
    tally->piece_material += ort_role_value(board, role);
    tally->king_attackers += reach.king_zone_cells > 0;
    tally->king_distance += distance;
    add(tally, ORT_FEATURE_KING_DISTANCE + role, distance);
    /* The first few cells matter most. */
    add(tally, ORT_FEATURE_MOBILITY + role, (int)sqrtf(16 * (float)reach.free_cells) - 10);
}

HOT Tally count_side(Tally tally, OrtSide side)
{
    const OrtPosition *position = tally.position;
    int bishops = 0;

    tally.side = side;
    /* count_attacks() reads that plane's tables. */
    get_plane(tally.generator, position->kings[!side] >> ORT_PLANE_BITS);
    for (int i = 0; i < position->n_men[side]; i++) {
        count_man(&tally, position->men[side][i]);
        bishops += ort_man_role(position->cells[position->men[side][i]]) == ORT_BISHOP;
    }
    add(&tally,
        MIN(ORT_FEATURE_KING_ATTACKERS + tally.king_attackers, ORT_FEATURE_KING_ATTACKERS_LAST), 1);
    add(&tally, ORT_FEATURE_BISHOP_PAIR, bishops >= 2);
    add(&tally, ORT_FEATURE_TEMPO, position->turn == side);
    return tally;
}

/* It is full while the pieces are worth about what they are at the start. */
static int find_phase(const OrtBoard *board, int piece_material)
{
    int full = board->n == 3 ? 8000 : 14000;

    return MIN(piece_material, full) * FULL_PHASE / full;
}

/* Mop-up: the side that is far ahead drives the enemy king to a corner. */
static int score_mop_up(const Tally *ahead, const Tally *behind)
{
    const OrtPosition *position = ahead->position;
    OrtSquare prey = position->kings[behind->side];

    if (ahead->material - behind->material < MOP_UP_LEAD || behind->piece_material > MOP_UP_REMNANT)
        return 0;
    return 200 - 3 * ahead->king_distance + 6 * eccentricity(&position->board, prey, 0) -
           5 * manhattan(&position->board, position->kings[ahead->side], prey) -
           8 * ort_generator_count_flights(ahead->generator, position, behind->side);
}

HOT int evaluate(OrtGenerator *generator, const OrtPosition *position, const OrtWeight *weights)
{
    Tally own = count_side((Tally){generator, position, weights}, position->turn);
    Tally enemy = count_side((Tally){generator, position, weights}, !position->turn);
    int phase = find_phase(&position->board, own.piece_material + enemy.piece_material);
    int score = ((own.sum.middlegame - enemy.sum.middlegame) * phase +
                 (own.sum.endgame - enemy.sum.endgame) * (FULL_PHASE - phase)) /
                    FULL_PHASE +
                score_mop_up(&own, &enemy) - score_mop_up(&enemy, &own);
    const Tally *ahead = score > 0 ? &own : &enemy;
    const Tally *behind = score > 0 ? &enemy : &own;

    if (ahead->material == ahead->piece_material &&
        ahead->material - behind->piece_material < PAWNLESS_WINNING_LEAD)
        score /= 8;
    return ort_evaluation_fade(position, score, FADE_PARTS);
}

WITH_BIT_INSTRUCTIONS static int
evaluate_quickly(OrtGenerator *generator, const OrtPosition *position, const OrtWeight *weights)
{
    return evaluate(generator, position, weights);
}

int ort_evaluate(OrtGenerator *generator, const OrtPosition *position, const OrtWeight *weights)
{
    if (position->board.n == 2)
        return ort_evaluate_flat(generator, position, weights);
    return HAS_BIT_INSTRUCTIONS ? evaluate_quickly(generator, position, weights)
                                : evaluate(generator, position, weights);
}

double ort_count_features(OrtGenerator *generator, const OrtPosition *position,
                          int counts[ORT_N_FEATURES])
{
    int piece_material = 0;

    if (position->board.n == 2)
        return ort_count_flat_features(generator, position, counts);
    for (OrtSide side = ORT_SIDE_WHITE; side <= ORT_SIDE_BLACK; side++)
        piece_material +=
            count_side((Tally){generator, position, .counts = counts}, side).piece_material;
    return (double)find_phase(&position->board, piece_material) / FULL_PHASE;
}
