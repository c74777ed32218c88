/* The review of a game. Each position of the main line is searched, and each move is judged by how
 * much of its side's chances it gave away. The findings are annotations: [%eval], and for a move
 * that had a better, [%best], a glyph and a variation. */
#pragma once

#include "lib/chess/record.h"
#include "lib/chess/search.h"

/* For White: in hundredths of a pawn, unless there is a mate in so many moves. */
typedef struct {
    int score;
    int mate;
} OrtEvaluation;

OrtEvaluation ort_evaluation_of(const OrtBestLine *line, OrtSide turn);

/* "+0.35", "−1.20", "#3". */
OrtNotation ort_evaluation_format(OrtEvaluation evaluation);

/* From -1 if Black must win to 1 if White must, in so many dimensions. */
double ort_evaluation_chances(OrtEvaluation evaluation, int n);

/* An OrtBestLine for each position, empty where there is no move. The limits' seconds are for each.
 */
GArray *ort_review_search(const OrtGame *game, OrtSearchLimits limits);
void ort_review_annotate(OrtRecord *record, const GArray *lines);

/* These read the annotations, whoever made them. */
gboolean ort_review_get_evaluation(const OrtGameTree *tree, int node, OrtEvaluation *evaluation);

/* The chances that a move gave away, from 0 to 2; 0 too if that is not known. */
double ort_review_get_loss(const OrtGameTree *tree, int node);

/* The variation that is better than a move, or ORT_ROOT_NODE. */
int ort_review_find_better(const OrtGameTree *tree, int node);
