#include "lib/chess/evaluate.h"

#include <stdlib.h>

#include "lib/chess/search.h"

/* A lead from which the hunt for the king begins, and the force below which a king may come out. */
#define WINNING 400
#define ENDGAME 1400

/* With more axes the diagonals multiply, so a bishop outgrows a rook. */
static const int values[2][ORT_N_ROLES] = {
    {[ORT_PAWN] = 100, [ORT_KNIGHT] = 320, [ORT_BISHOP] = 330, [ORT_ROOK] = 500, [ORT_QUEEN] = 950},
    {[ORT_PAWN] = 100,
     [ORT_KNIGHT] = 380,
     [ORT_BISHOP] = 500,
     [ORT_ROOK] = 420,
     [ORT_QUEEN] = 1200,
     [ORT_UNICORN] = 260,
     [ORT_HYPERKNIGHT] = 540,
     [ORT_HYPERBISHOP] = 620,
     [ORT_HYPERROOK] = 720},
};

int ort_role_value(const OrtBoard *board, OrtRole role)
{
    return values[board->n > 2][role];
}

/* Twice the steps from the middle, over all axes. */
static inline int eccentricity(const OrtBoard *board, OrtSquare square)
{
    int sum = 0;

    for (int axis = 0; axis < board->n; axis++)
        sum += abs(2 * ort_square_at(square, axis) + 1 - board->extents[axis]);
    return sum;
}

static inline int distance(const OrtBoard *board, OrtSquare a, OrtSquare b)
{
    int sum = 0;

    for (int axis = 0; axis < board->n; axis++)
        sum += abs(ort_square_at(a, axis) - ort_square_at(b, axis));
    return sum;
}

/* How many steps it has come from its side's first rank. */
static inline int progress(const OrtBoard *board, OrtSide side, OrtSquare square)
{
    int steps = ort_square_at(square, 1);

    if (board->rules == ORT_RULES_ND)
        return side == ORT_SIDE_WHITE ? steps : 7 - steps;
    steps += ort_square_at(square, 2);
    return MAX((side == ORT_SIDE_WHITE ? steps : 8 - steps) - 1, 0);
}

typedef struct {
    int material;
    int non_pawn_material;
    int placement;
    int advance;
    /* King tropism: the distances of its pieces from the enemy king. */
    int king_distance;
} Army;

static inline Army count_army(const OrtPosition *position, OrtSide side)
{
    static const int centring[ORT_N_ROLES] = {
        [ORT_KNIGHT] = 5,  [ORT_BISHOP] = 3,      [ORT_ROOK] = 1,        [ORT_QUEEN] = 1,
        [ORT_UNICORN] = 3, [ORT_HYPERKNIGHT] = 4, [ORT_HYPERBISHOP] = 3, [ORT_HYPERROOK] = 2};
    static const int advances[8] = {0, 0, 4, 10, 20, 40, 75, 0};
    static const int central_files[8] = {0, 0, 3, 8, 8, 1, 0, 0};
    const OrtBoard *board = &position->board;
    Army army = {0};

    for (int i = 0; i < position->n_men[side]; i++) {
        OrtSquare square = position->men[side][i];
        OrtRole role = ort_man_role(position->cells[square]);

        army.material += ort_role_value(board, role);
        if (role == ORT_PAWN) {
            int steps = progress(board, side, square);
            army.advance += advances[steps];
            army.placement += central_files[ort_square_at(square, 0)] * MIN(steps, 3);
        } else if (role != ORT_KING) {
            army.non_pawn_material += ort_role_value(board, role);
            army.placement += centring[role] * (8 - eccentricity(board, square));
            army.king_distance += distance(board, square, position->kings[!side]) - 8;
        }
    }
    return army;
}

static int evaluate_side(OrtGenerator *generator, const OrtPosition *position, OrtSide side,
                         const Army *own, const Army *enemy)
{
    static const int shelters[8] = {20, 30, 20, 0, 5, 0, 35, 20};
    const OrtBoard *board = &position->board;
    OrtSquare king = position->kings[side];
    OrtSquare enemy_king = position->kings[!side];
    int score = own->material + own->placement + own->advance - own->king_distance;

    if (enemy->non_pawn_material > ENDGAME)
        score += (board->n == 2 ? shelters[ort_square_at(king, 0)] : 0) -
                 20 * progress(board, side, king);
    else
        score += own->advance - 3 * eccentricity(board, king);
    /* Mop-up: drive the enemy king to a corner. */
    if (own->material - enemy->material >= WINNING && enemy->non_pawn_material <= ENDGAME)
        score += 200 - 3 * own->king_distance + 6 * eccentricity(board, enemy_king) -
                 5 * distance(board, king, enemy_king) -
                 8 * ort_generator_count_flights(generator, position, !side);
    return score;
}

int ort_evaluate(OrtGenerator *generator, const OrtPosition *position)
{
    Army own = count_army(position, position->turn);
    Army enemy = count_army(position, !position->turn);
    int score = evaluate_side(generator, position, position->turn, &own, &enemy) -
                evaluate_side(generator, position, !position->turn, &enemy, &own);
    const Army *ahead = score > 0 ? &own : &enemy;

    /* One minor piece cannot mate. */
    if (ahead->material == ahead->non_pawn_material &&
        ahead->non_pawn_material < (position->board.n == 2 ? 400 : 1000))
        score /= 8;
    /* A lead fades as the fifty-move rule draws near, which is a reason to push a pawn. */
    score -= score * CLAMP(position->clock - 10, 0, 90) / 400;
    return CLAMP(score, -ORT_MATE + 1000, ORT_MATE - 1000);
}
