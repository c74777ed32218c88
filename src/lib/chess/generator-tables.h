/* What a move generator knows of one board. */
#pragma once

#include "lib/chess/position.h"

/* It caches what it learns of the board, so it belongs to one thread. */
typedef struct OrtGenerator OrtGenerator;

OrtGenerator *ort_generator_new(const OrtBoard *board);
void ort_generator_free(OrtGenerator *generator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtGenerator, ort_generator_free)

/* The calling thread's own, which is valid until it borrows one for another board. */
OrtGenerator *ort_generator_borrow(const OrtBoard *board);
