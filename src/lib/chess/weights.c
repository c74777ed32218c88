#include "lib/chess/weights.h"

static const OrtWeight flat[ORT_N_FEATURES] = {
#include "lib/chess/weights/2d.inc"
};

static const OrtWeight solid[ORT_N_FEATURES] = {
#include "lib/chess/weights/3d.inc"
};

static const OrtWeight higher[ORT_N_FEATURES] = {
#include "lib/chess/weights/4d.inc"
};

static const OrtWeight raumschach[ORT_N_FEATURES] = {
#include "lib/chess/weights/raumschach.inc"
};

const OrtWeight *ort_weights_find(const OrtBoard *board)
{
    if (board->rules == ORT_RULES_RAUMSCHACH)
        return raumschach;
    return board->n == 2 ? flat : board->n == 3 ? solid : higher;
}
