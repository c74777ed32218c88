/* What the panels say about the trees. */
#pragma once

#include "document/scene.h"

guint ort_count_tree_figures(const OrtScene *scene);
void ort_fill_tree_figure(const OrtScene *scene, guint index, OrtRow *row);
guint ort_count_branch(const OrtScene *scene);
void ort_fill_branch(const OrtScene *scene, guint index, OrtRow *row);
guint ort_count_splitter(const OrtScene *scene);
void ort_fill_splitter(const OrtScene *scene, guint index, OrtRow *row);
guint ort_count_tree_rows(const OrtScene *scene);
void ort_fill_tree_row(const OrtScene *scene, guint index, OrtRow *row);
void ort_fill_subsector(const OrtScene *scene, guint index, OrtRow *row);
