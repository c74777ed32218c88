/* The static evaluation: a weighted sum of features, tapered from the middlegame to the endgame as
 * pieces leave the boards. Scores are in hundredths of a pawn. */
#pragma once

#include "lib/chess/generator.h"
#include "lib/chess/weights.h"

/* Less the number of plies that it takes. */
#define ORT_MATE 30000
/* No evaluation goes beyond this, so none is taken for a mate. */
#define ORT_MOST_EVALUATION (ORT_MATE - 1000)

/* The round figures by which material is counted. With more axes the diagonals multiply, so a
 * bishop outgrows a rook. */
static inline int ort_role_value(const OrtBoard *board, OrtRole role)
{
    static const int values[2][ORT_N_ROLES] = {{[ORT_PAWN] = 100,
                                                [ORT_KNIGHT] = 300,
                                                [ORT_BISHOP] = 300,
                                                [ORT_ROOK] = 500,
                                                [ORT_QUEEN] = 900},
                                               {[ORT_PAWN] = 100,
                                                [ORT_KNIGHT] = 400,
                                                [ORT_BISHOP] = 600,
                                                [ORT_ROOK] = 400,
                                                [ORT_QUEEN] = 1200,
                                                [ORT_UNICORN] = 300,
                                                [ORT_HYPERKNIGHT] = 500,
                                                [ORT_HYPERBISHOP] = 700,
                                                [ORT_HYPERROOK] = 600}};

    return values[board->n > 2][role];
}

/* Both evaluations end with this. A lead fades as the fifty-move rule draws near, which is a reason
 * to push a pawn: after the first 10 quiet plies, each takes away one part in `parts`. */
static inline int ort_evaluation_fade(const OrtPosition *position, int score, int parts)
{
    score -= score * CLAMP(position->clock - 10, 0, ORT_FIFTY_MOVES - 10) / parts;
    return CLAMP(score, -ORT_MOST_EVALUATION, ORT_MOST_EVALUATION);
}

/* For the side to move. */
int ort_evaluate(OrtGenerator *generator, const OrtPosition *position, const OrtWeight *weights);

/* For tuning: adds White's count of each feature less Black's, and returns the middlegame's share,
 * from 0 to 1. */
double ort_count_features(OrtGenerator *generator, const OrtPosition *position,
                          int counts[ORT_N_FEATURES]);
