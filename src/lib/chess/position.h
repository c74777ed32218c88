/* A position of N-dimensional chess. Axes count from 0: axis 0 is D1, the file. */
#pragma once

#include "base/hash.h"

#define ORT_CHESS_MIN_DIMENSIONS 2
#define ORT_CHESS_MAX_DIMENSIONS 6
/* D4, the first of the higher axes. */
#define ORT_CHESS_HIGHER 3
/* Of an axis, in cells. D1 and D2 always have the most, except in Raumschach. */
#define ORT_CHESS_MIN_EXTENT 2
#define ORT_CHESS_MAX_EXTENT 8
#define ORT_CHESS_MAX_MEN 512
/* The most that a file may give for the move number, or for the half-move clock. */
#define ORT_CHESS_MAX_MOVE_NUMBER 1000000
/* In half moves. */
#define ORT_FIFTY_MOVES 100
#define ORT_NO_SQUARE (-1)
/* Of a plane: the 8 x 8 cells that share D3 to D6, which the rules call a board. */
#define ORT_PLANE_BITS 6
#define ORT_PLANE_CELLS 64

/* A cell, with three bits for each axis and D1 lowest. So it keeps its number when axes are added.
 */
typedef int OrtSquare;

typedef enum {
    ORT_SIDE_WHITE,
    ORT_SIDE_BLACK
} OrtSide;

typedef enum {
    ORT_PAWN = 1,
    ORT_KNIGHT,
    ORT_BISHOP,
    ORT_ROOK,
    ORT_QUEEN,
    ORT_KING,
    ORT_UNICORN,
    ORT_HYPERKNIGHT,
    ORT_HYPERBISHOP,
    ORT_HYPERROOK,
    ORT_N_ROLES,
} OrtRole;

/* A role, plus 16 for Black. 0 is an empty cell. */
typedef guint8 OrtMan;

typedef enum {
    ORT_RULES_ND,
    ORT_RULES_RAUMSCHACH
} OrtRules;

typedef struct {
    int n;
    /* 1 for the axes from n on. */
    int extents[ORT_CHESS_MAX_DIMENSIONS];
    OrtRules rules;
} OrtBoard;

#define ORT_FLAT_BOARD ((OrtBoard){2, {8, 8, 1, 1, 1, 1}, ORT_RULES_ND})
#define ORT_RAUMSCHACH_BOARD ((OrtBoard){3, {5, 5, 5, 1, 1, 1}, ORT_RULES_RAUMSCHACH})

/* The files that the kings and rooks castle from. */
typedef struct {
    /* Castling is then written as the king's move onto its rook, since it may go one cell or none.
     */
    gboolean chess960;
    /* By side, and by castling right. */
    guint8 kings[2];
    guint8 rooks[4];
} OrtCastlers;

#define ORT_USUAL_CASTLERS ((OrtCastlers){FALSE, {4, 4}, {7, 0, 7, 0}})
#define ORT_CHESS960_STARTS 960

typedef struct {
    OrtBoard board;
    /* By square. */
    OrtMan *cells;
    /* By plane and side: a bit for each occupied cell. */
    guint64 (*planes)[2];
    /* By role: a bit for each cell of the home board that holds such a man. */
    guint64 roles[ORT_N_ROLES];
    /* By side: the squares that are occupied, in no order; and by square, its place in that list.
     */
    OrtSquare men[2][ORT_CHESS_MAX_MEN];
    int n_men[2];
    guint16 *places;
    /* One of each side's kings, or ORT_NO_SQUARE. */
    OrtSquare kings[2];
    /* The Zobrist hash of the men alone. */
    guint64 hash;
    OrtSide turn;
    /* Bit 2 x side for the king's side, and the next for the queen's: "KQkq" from the lowest. */
    guint castling;
    OrtCastlers castlers;
    /* The cell that a double advance has just skipped. */
    OrtSquare en_passant;
    /* Half moves since a capture or a pawn's advance. */
    int clock;
    /* As FEN counts: from 1, and one more after each move of Black's. */
    int move_number;
} OrtPosition;

static inline int ort_square_at(OrtSquare square, int axis)
{
    return square >> 3 * axis & 7;
}

/* What one step along an axis adds to a square. */
static inline int ort_stride(int axis)
{
    return 1 << 3 * axis;
}

static inline OrtMan ort_man(OrtSide side, OrtRole role)
{
    return (OrtMan)(side << 4 | role);
}

static inline OrtRole ort_man_role(OrtMan man)
{
    return man & 15;
}

static inline OrtSide ort_man_side(OrtMan man)
{
    return man >> 4;
}

static inline gboolean ort_role_is_hyper(OrtRole role)
{
    return role >= ORT_HYPERKNIGHT;
}

static inline int ort_position_size(const OrtPosition *position)
{
    return position->n_men[0] + position->n_men[1];
}

/* The occupied squares, by an index below the size. */
static inline OrtSquare ort_position_man(const OrtPosition *position, int index)
{
    return index < position->n_men[0] ? position->men[0][index]
                                      : position->men[1][index - position->n_men[0]];
}

/* Which way a side's pawns go along the ranks. */
static inline int ort_forward(OrtSide side)
{
    return side == ORT_SIDE_WHITE ? 1 : -1;
}

/* A file of the home board, on a side's back rank. */
static inline OrtSquare ort_home_square(OrtSide side, int file)
{
    return file + (side == ORT_SIDE_WHITE ? 0 : 7 * ort_stride(1));
}

/* Where the rook of a castling right began. */
static inline OrtSquare ort_castling_rook(const OrtPosition *position, int right)
{
    return ort_home_square(right / 2, position->castlers.rooks[right]);
}

/* The first `n` axes of `board`, and the usual extents for those that it lacks. NULL lacks all. */
OrtBoard ort_board_resize(const OrtBoard *board, int n);
gboolean ort_board_holds(const OrtBoard *board, OrtSquare square);

gboolean ort_board_equal(const OrtBoard *a, const OrtBoard *b);

/* Whether a role exists under its rules, and in so many dimensions. */
gboolean ort_board_allows(const OrtBoard *board, OrtRole role);

/* One more than its highest square. */
int ort_board_size(const OrtBoard *board);
/* Likewise for its highest plane. */
int ort_board_count_planes(const OrtBoard *board);

/* Empty, with White to move. */
OrtPosition *ort_position_new(OrtBoard board);
OrtPosition *ort_position_new_start(OrtBoard board);

/* By Scharnagl's numbering, from 0, in which 518 is the usual order. */
OrtPosition *ort_position_new_chess960(int number);

/* The same men and rights on another board, which must hold them all. */
OrtPosition *ort_position_copy(const OrtPosition *position, OrtBoard board);
void ort_position_free(OrtPosition *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtPosition, ort_position_free)

/* Sets or, with 0, empties a cell. There must be room for another man. */
void ort_position_put(OrtPosition *position, OrtSquare square, OrtMan man);

/* Carries a man to an empty cell. */
void ort_position_shift(OrtPosition *position, OrtSquare from, OrtSquare to);

/* Places the reserve, which is so many men, on the second board along D4. */
#define ORT_CHESS_RESERVE 28
void ort_position_add_reserve(OrtPosition *position);

/* Counts the men like this one. */
int ort_position_count(const OrtPosition *position, OrtMan man);

/* The castling rights whose king and rook stand where they began. */
guint ort_position_possible_castling(const OrtPosition *position);

/* Of the men, the turn and the castling rights. */
static inline guint64 ort_position_hash(const OrtPosition *position)
{
    return position->hash ^
           ort_scramble((guint64)1 << 32 | position->castling << 1 | position->turn);
}

/* With the en passant cell too, so that equal keys mean equal legal moves. */
static inline guint64 ort_position_key(const OrtPosition *position)
{
    return ort_position_hash(position) ^ ort_scramble((guint64)position->en_passant << 40);
}

/* Whether the board, the men, the rights and the clocks are all alike. */
gboolean ort_position_equal(const OrtPosition *a, const OrtPosition *b);

/* The occupied squares: White's first, the strongest first. */
GArray *ort_position_list_men(const OrtPosition *position);

/* Asserts that the cells, the bitboards, the lists of men and the hash all tell the same. */
void ort_position_validate(const OrtPosition *position);
