/* The rows of the report for what the engine has found: lines, a review, and a problem's keys. */
#pragma once

#include "kinds/chess/chess.h"

guint ort_count_best_lines(const OrtScene *scene);
void ort_fill_best_line(const OrtScene *scene, guint index, OrtRow *row);

/* One row, while there is an analysis. */
guint ort_count_depths(const OrtScene *scene);
void ort_fill_depth(const OrtScene *scene, guint index, OrtRow *row);

/* One for each position of the main line, if it has been evaluated. */
guint ort_count_evaluations(const OrtScene *scene);
void ort_fill_evaluation(const OrtScene *scene, guint index, OrtRow *row);

/* Each side's inaccuracies, mistakes and blunders, the worst first. */
guint ort_count_mistakes(const OrtScene *scene, OrtSide side);
void ort_fill_mistake(const OrtScene *scene, OrtSide side, guint index, OrtRow *row);

/* "Blunder. Nf3 was better.", or NULL. */
char *ort_describe_mistake(const OrtGameTree *tree, int node);

guint ort_count_keys(const OrtScene *scene);
void ort_fill_key(const OrtScene *scene, guint index, OrtRow *row);
