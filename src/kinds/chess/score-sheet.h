/* The game as rows of the report: its moves in two columns, and their complexity scores. */
#pragma once

#include "kinds/chess/chess.h"

/* A pair of moves, or else a comment. */
typedef struct {
    /* White's node and Black's, either of which may be ORT_ROOT_NODE; or the comment's node, first.
     */
    int nodes[2];
    /* Belongs to the model. NULL for moves. */
    const char *comment;
    /* How many variations it lies within, and whether it opens one. */
    int depth;
    gboolean opens;
} OrtScoreRow;

/* Fills in the derived lists of moves. */
void ort_chess_list_moves(OrtChess chess);

/* "12… Nf6?!" */
char *ort_node_describe(const OrtGameNode *node);
/* Of an OrtGlyph, or 0 for none. */
OrtColour ort_glyph_colour(int glyph);

guint ort_count_score_rows(const OrtScene *scene);
void ort_fill_score_row(const OrtScene *scene, guint index, OrtRow *row);
int ort_find_score_row(const OrtScene *scene);

/* One for each ply of the main line: its complexity score with its terms. */
guint ort_count_complexities(const OrtScene *scene);
void ort_fill_complexity(const OrtScene *scene, guint index, OrtRow *row);
