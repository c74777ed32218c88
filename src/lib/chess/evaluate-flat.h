/* The evaluation of two dimensions, where bitboards make many more terms affordable. evaluate.h
 * says what these two return. */
#pragma once

#include "lib/chess/generator.h"
#include "lib/chess/weights.h"

int ort_evaluate_flat(const OrtGenerator *generator, const OrtPosition *position,
                      const OrtWeight *weights);
double ort_count_flat_features(const OrtGenerator *generator, const OrtPosition *position,
                               int counts[ORT_N_FEATURES]);
