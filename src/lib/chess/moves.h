/* How the men move: routes, attacks, fatigue, transport and the score. The rules are stated here,
 * and patterns.c makes the generator's tables from them. */
#pragma once

#include <stdbool.h>

#include "lib/chess/position.h"

typedef struct {
    OrtSquare from;
    OrtSquare to;
    /* 0 unless a pawn reaches its last rank. */
    OrtRole promotion;
} OrtMove;

static inline gboolean ort_move_equal(OrtMove a, OrtMove b)
{
    return a.from == b.from && a.to == b.to && a.promotion == b.promotion;
}

/* A move from a cell to itself stands for none. */
static inline gboolean ort_move_is_set(OrtMove move)
{
    return move.from != move.to;
}

/* The axes on which two cells differ, lowest first. */
typedef struct {
    int count;
    int axis[ORT_CHESS_MAX_DIMENSIONS];
    int length[ORT_CHESS_MAX_DIMENSIONS];
    /* What one step toward the other cell adds to a square. */
    int step[ORT_CHESS_MAX_DIMENSIONS];
    /* How many of them are higher axes. */
    int higher;
    int manhattan;
} OrtOffset;

OrtOffset ort_offset_between(OrtSquare from, OrtSquare to);
double ort_offset_euclidean(const OrtOffset *offset);

/* How far a role goes untired: in steps, or for a knight in jumps. */
int ort_role_base(OrtRole role);

/* What fatigue leaves of that. */
int ort_role_range(OrtRole role, const OrtOffset *offset);

/* The cells that an attack passes over. A hyperrook's turn has two ways, of which one must be open.
 */
typedef struct {
    int n_ways;
    int length;
    OrtSquare ways[2][6];
} OrtRoute;

/* Whether a man on `from` would attack `to` if nothing stood between. */
gboolean ort_route_find(OrtRules rules, OrtMan man, OrtSquare from, OrtSquare to, OrtRoute *route);

/* The first of its ways that is open, or -1. */
int ort_route_choose(const OrtPosition *position, const OrtRoute *route);

/* Whether the man on `from` attacks `to`, whatever stands there. */
gboolean ort_attacks(const OrtPosition *position, OrtSquare from, OrtSquare to);

/* Counts a side's men that attack a cell. They are added to `squares` unless that is NULL. */
int ort_attackers(const OrtPosition *position, OrtSquare square, OrtSide side, GArray *squares);

/* FALSE for a side that has no king. */
gboolean ort_is_in_check(const OrtPosition *position, OrtSide side);

/* Adds the enemies who would attack the king if this man were gone, and do not now. */
void ort_find_pinners(const OrtPosition *position, OrtSquare square, GArray *squares);

/* Whether a man may step to a cell, if it is empty, without attacking it: by transport, or as a
 * pawn of Raumschach that changes its level. */
gboolean ort_steps_across(OrtRules rules, OrtMan man, OrtSquare from, OrtSquare to);

/* Whether the man reaches the cell only by transport, and not by a move of its own. The second is
 * for a move that has not been made. */
gboolean ort_is_transport(OrtRules rules, OrtMan man, OrtMove move);
gboolean ort_move_is_transport(const OrtPosition *position, OrtMove move);

/* The cells of a plane, counted from 0, on which a side's pawns promote. */
static inline guint64 ort_promotion_cells(const OrtBoard *board, OrtSide side, int plane)
{
    if (board->rules == ORT_RULES_ND)
        return (guint64)0xff << (side == ORT_SIDE_WHITE ? 56 : 0);
    if (side == ORT_SIDE_WHITE)
        return plane == 4 ? (guint64)0x1f << 32 : 0;
    return plane == 0 ? 0x1f : 0;
}

/* Writes what a pawn may become, the queen first, and returns how many. */
#define ORT_MAX_PROMOTIONS 7
int ort_list_promotions(const OrtBoard *board, OrtRole roles[ORT_MAX_PROMOTIONS]);

/* The square of the man that a legal move captures, or ORT_NO_SQUARE. */
static inline OrtSquare ort_move_victim(const OrtPosition *position, OrtMove move)
{
    if (position->cells[move.to])
        return ort_man_side(position->cells[move.to] ^ position->cells[move.from]) ? move.to
                                                                                   : ORT_NO_SQUARE;
    if (move.to == position->en_passant && ort_man_role(position->cells[move.from]) == ORT_PAWN &&
        ort_square_at(move.from, 1) != ort_square_at(move.to, 1))
        return move.to - ort_forward(position->turn) * ort_stride(1);
    return ORT_NO_SQUARE;
}

static inline gboolean ort_move_is_castling(const OrtPosition *position, OrtMove move)
{
    return move.from == position->kings[position->turn] &&
           (position->castlers.chess960
                ? position->cells[move.to] == ort_man(position->turn, ORT_ROOK)
                : ABS(move.to - move.from) == 2);
}

/* How the two men go when the side to move castles. */
typedef struct {
    /* As it is played and written. */
    OrtMove move;
    OrtMove king;
    OrtMove rook;
} OrtCastling;

OrtCastling ort_castling_find(const OrtPosition *position, gboolean queenside);

/* Whether the side to move has that right, and nothing stands in the way. */
gboolean ort_castling_is_open(const OrtPosition *position, gboolean queenside);

/* Whether the side to move could make it if there were no such thing as check. */
gboolean ort_move_is_pseudo_legal(const OrtPosition *position, OrtMove move);

/* For such a move: the attack on the king that forbids it, or a move that is not set. */
OrtMove ort_move_find_refutation(const OrtPosition *position, OrtMove move);

/* What a move destroys. */
typedef struct {
    OrtSquare victim;
    OrtMan captured;
    bool castled;
    guint castling;
    OrtSquare en_passant;
    int clock;
} OrtUndo;

OrtUndo ort_move_make(OrtPosition *position, OrtMove move);
void ort_move_unmake(OrtPosition *position, OrtMove move, const OrtUndo *undo);

typedef enum {
    ORT_TERM_WEIGHT,
    ORT_TERM_CAPTURE,
    ORT_TERM_DISTANCE,
    ORT_TERM_AXES,
    ORT_TERM_HIGHER,
    ORT_TERM_PAIRS,
    ORT_N_TERMS
} OrtTerm;

/* The complexity score, to one decimal, and its terms. */
double ort_move_score(OrtMan man, OrtMove move, gboolean captures, double terms[ORT_N_TERMS]);
