/* The terms of the evaluation, and what each is worth. tools/tune fits the weights to games that
 * the engine plays against itself, and writes the files in weights/. */
#pragma once

#include "lib/chess/position.h"

/* Each has a name and a number of weights. Most of those are by role. */
#define ORT_FEATURES(X)                                                                            \
    X(MATERIAL, ORT_N_ROLES)                                                                       \
    /* By role, and then by the distance from the nearer side, or from the man's own first rank.   \
     */                                                                                            \
    X(FILE, 4 * ORT_N_ROLES)                                                                       \
    X(RANK, 8 * ORT_N_ROLES)                                                                       \
    /* For each half step from the middle of the other axes. */                                    \
    X(OFF_CENTRE, ORT_N_ROLES)                                                                     \
    X(MOBILITY, ORT_N_ROLES)                                                                       \
    X(KING_DISTANCE, ORT_N_ROLES)                                                                  \
    /* For each attacked cell by the enemy king; and by how many pieces attack such cells. */      \
    X(KING_ZONE, ORT_N_ROLES)                                                                      \
    X(KING_ATTACKERS, 7)                                                                           \
    /* For each attacked man, dearer or not than the attacker; by whether it is the attacker's     \
     * turn. */                                                                                    \
    X(THREAT, 2)                                                                                   \
    X(PRESSURE, 2)                                                                                 \
    X(DEFENCE, 1)                                                                                  \
    X(KING_SHELTER, 1)                                                                             \
    X(TEMPO, 1)                                                                                    \
    X(BISHOP_PAIR, 1)                                                                              \
    /* The rest are for two dimensions. Those with 8 weights are by rank. */                       \
    X(PASSED_PAWN, 8)                                                                              \
    X(BLOCKED_PASSER, 8)                                                                           \
    X(PASSER_KINGS, 8)                                                                             \
    X(CONNECTED_PAWN, 8)                                                                           \
    X(DOUBLED_PAWN, 1)                                                                             \
    X(ISOLATED_PAWN, 1)                                                                            \
    /* By whether the file is open, or has only enemy pawns. */                                    \
    X(ROOK_FILE, 2)                                                                                \
    X(KING_FILE, 2)                                                                                \
    /* By the ranks between the pawn and its king. */                                              \
    X(PAWN_SHIELD, 2)

#define ORT_DECLARE_FEATURE(name, count)                                                           \
    ORT_FEATURE_##name, ORT_FEATURE_##name##_LAST = ORT_FEATURE_##name + (count)-1,

typedef enum {
    ORT_FEATURES(ORT_DECLARE_FEATURE) ORT_N_FEATURES
} OrtFeature;

/* In hundredths of a pawn: with all pieces on the boards, and with none. */
typedef struct {
    int middlegame;
    int endgame;
} OrtWeight;

/* The ORT_N_FEATURES weights for a board. */
const OrtWeight *ort_weights_find(const OrtBoard *board);
