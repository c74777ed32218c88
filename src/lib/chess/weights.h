/* The terms of the evaluation, and what each is worth. tools/tune fits the weights to games that
 * the engine plays against itself, and writes the files in weights/. */
#pragma once

#include "lib/chess/position.h"

#define ORT_FLAT_ROLES (ORT_KING + 1)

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
    /* The rest are for two dimensions, which do without OFF_CENTRE, PRESSURE, DEFENCE, THREAT and \
     * KING_SHELTER. What FILE, RANK and MOBILITY leave over: by role, and then cell or count. */  \
    X(SQUARE, 32 * ORT_FLAT_ROLES)                                                                 \
    X(FREEDOM, 16 * ORT_FLAT_ROLES)                                                                \
    /* By rank. The distances are of the kings from the cell ahead. */                             \
    X(PASSED_PAWN, 8)                                                                              \
    X(BLOCKED_PASSER, 8)                                                                           \
    X(FREE_PASSER, 8)                                                                              \
    X(PASSER_OWN_KING, 8)                                                                          \
    X(PASSER_ENEMY_KING, 8)                                                                        \
    X(PHALANX, 8)                                                                                  \
    X(SUPPORTED_PAWN, 8)                                                                           \
    X(UNSTOPPABLE_PASSER, 1)                                                                       \
    X(DOUBLED_PAWN, 1)                                                                             \
    /* By whether the enemy has a pawn on the file. */                                             \
    X(ISOLATED_PAWN, 2)                                                                            \
    X(BACKWARD_PAWN, 2)                                                                            \
    X(ROOK_FILE, 2)                                                                                \
    /* A knight's, and a bishop's. */                                                              \
    X(OUTPOST, 2)                                                                                  \
    X(MINOR_BEHIND_PAWN, 1)                                                                        \
    /* For each own pawn on a bishop's colour, and for each of those that is blocked. */           \
    X(BISHOP_PAWNS, 2)                                                                             \
    /* By the rank of the nearest pawn on each file by the king, or 0. For its own pawns, the      \
     * king's file comes second; for the enemy's, a blocked pawn does. */                          \
    X(PAWN_SHIELD, 16)                                                                             \
    X(PAWN_STORM, 16)                                                                              \
    /* For each cell from which a queen could check the king; and each beside it that the enemy    \
     * attacks and only king or queen defends. */                                                  \
    X(KING_EXPOSURE, 1)                                                                            \
    X(WEAK_CELL, 1)                                                                                \
    /* By role. */                                                                                 \
    X(SAFE_CHECK, ORT_FLAT_ROLES)                                                                  \
    X(UNSAFE_CHECK, ORT_FLAT_ROLES)                                                                \
    /* By the weight of an attack on the king in which the attacker has a queen. */                \
    X(KING_DANGER, 16)                                                                             \
    /* By whether it is the attacker's turn, and then by the victim's role. */                     \
    X(PAWN_THREAT, 2 * ORT_FLAT_ROLES)                                                             \
    X(MINOR_THREAT, 2 * ORT_FLAT_ROLES)                                                            \
    X(ROOK_THREAT, 2 * ORT_FLAT_ROLES)                                                             \
    X(HANGING, 2 * ORT_FLAT_ROLES)                                                                 \
    X(PAWN_PUSH_THREAT, 1)                                                                         \
    /* For each cell that the enemy attacks and that is disputed. */                               \
    X(RESTRICTION, 1)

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
