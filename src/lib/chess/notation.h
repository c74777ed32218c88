/* Cells, men and moves as text: "e4:21", "Ke1:11", "b7:22xb8:32=H"; in Raumschach "Bc1",
 * "UBb1xEe4". */
#pragma once

#include "lib/chess/moves.h"

typedef struct {
    char text[24];
} OrtNotation;

/* Upper case for White. */
char ort_man_letter(OrtMan man);
/* 0 for a letter that is no man's. */
OrtMan ort_man_from_letter(char letter);

/* Translated: "White hyperrook", "White". */
const char *ort_man_name(OrtMan man);
const char *ort_side_name(OrtSide side);

/* One coordinate as a cell's name has it. */
char ort_coordinate_letter(const OrtBoard *board, int axis, int value);
OrtNotation ort_square_format(const OrtBoard *board, OrtSquare square);

/* "21", or "B" in Raumschach: what a cell's name says of its board. */
OrtNotation ort_board_name(const OrtBoard *board, OrtSquare square);

/* The man on a square, as in "ke8:11". */
OrtNotation ort_placement_format(const OrtPosition *position, OrtSquare square);

/* Before the move is made, and without a sign for check. */
OrtNotation ort_move_format(const OrtPosition *position, OrtMove move);

gboolean ort_square_parse(const OrtBoard *board, const char *text, OrtSquare *square,
                          GError **error);
gboolean ort_placement_parse(const OrtBoard *board, const char *text, OrtMan *man,
                             OrtSquare *square, GError **error);

/* Reads a move of the man that stands on its first cell. Whether it is legal is not checked. */
gboolean ort_move_parse(const OrtPosition *position, const char *text, OrtMove *move,
                        GError **error);

/* Finds the one of the `legal` OrtMoves that any usual form means: "Nf3", "exd8Q+", "e2e4", or the
 * long one. A long one that is not legal is returned all the same, as is one that only check
 * forbids. */
gboolean ort_move_interpret(const OrtPosition *position, const GArray *legal, const char *text,
                            OrtMove *move, GError **error);

/* Standard algebraic notation, and its like in more dimensions: "Nbd2:21". Likewise without a sign
 * for check. */
OrtNotation ort_move_format_short(const OrtPosition *position, const GArray *legal, OrtMove move);
