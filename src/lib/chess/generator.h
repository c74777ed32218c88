/* Lists the legal moves, in any number of dimensions and under either rules. Every position given
 * to it must be a legal one on the generator's board. */
#pragma once

#include "lib/chess/generator-tables.h"
#include "lib/chess/moves.h"

/* A stack of moves, which grows as needed. Zero it first, and free `at`. */
typedef struct {
    OrtMove *at;
    int count;
    int room;
} OrtMoves;

/* These add to the stack. The second keeps to noisy moves: captures and promotions to a queen. */
void ort_generate(OrtGenerator *generator, const OrtPosition *position, OrtMoves *moves);
void ort_generate_noisy(OrtGenerator *generator, const OrtPosition *position, OrtMoves *moves);

int ort_generator_count_moves(OrtGenerator *generator, const OrtPosition *position);

gboolean ort_generator_attacks(OrtGenerator *generator, const OrtPosition *position, OrtSide side,
                               OrtSquare square);

/* Whether the side to move is. */
static inline gboolean ort_generator_in_check(OrtGenerator *generator, const OrtPosition *position)
{
    return ort_generator_attacks(generator, position, !position->turn,
                                 position->kings[position->turn]);
}

/* The cells that a side's king could safely step to. */
int ort_generator_count_flights(OrtGenerator *generator, const OrtPosition *position, OrtSide side);

/* An array of OrtMoves. */
GArray *ort_legal_moves(const OrtPosition *position);

/* The number of legal sequences of `depth` moves, ignoring the draw rules. */
guint64 ort_perft(const OrtPosition *position, int depth);
