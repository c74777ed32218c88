/* How the men move: attacks, legal moves, fatigue and transport. */
#pragma once

#include "scenes/chess/position.h"

typedef struct {
    OrtSquare from;
    OrtSquare to;
    /* 0 unless a pawn reaches its last rank. */
    OrtRole promotion;
} OrtMove;

/* Whether the man on `from` attacks `to`, whatever stands there. */
gboolean ort_attacks(const OrtPosition *position, OrtSquare from, OrtSquare to);

/* Counts a side's men that attack a cell. They are added to `squares` unless that is NULL. */
int ort_attackers(const OrtPosition *position, OrtSquare square, OrtSide side, GArray *squares);

/* FALSE for a side that has no king. */
gboolean ort_is_in_check(const OrtPosition *position, OrtSide side);

/* An enemy who would attack the king if this man were gone, and does not now; or ORT_NO_SQUARE. */
OrtSquare ort_find_pinner(const OrtPosition *position, OrtSquare square);

/* The OrtMoves of the side to move, which must have one king. */
GArray *ort_legal_moves(const OrtPosition *position);

/* The square of the man that a legal move captures, or ORT_NO_SQUARE. */
OrtSquare ort_move_victim(const OrtPosition *position, OrtMove move);

/* Whether the man reaches the cell only by transport, and not by a move of its own. */
gboolean ort_move_is_transport(const OrtPosition *position, OrtMove move);

/* The complexity score, to one decimal. */
double ort_move_score(const OrtPosition *position, OrtMove move);

void ort_move_make(OrtPosition *position, OrtMove move);

/* The number of legal sequences of `depth` moves, ignoring the draw rules. */
guint64 ort_perft(const OrtPosition *position, int depth);
