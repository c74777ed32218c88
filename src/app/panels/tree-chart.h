/* Draws the report's section that its property "section" names as a tree. The rows come in
 * preorder, each with its depth. One whose value is above 0 stands for a branch that is folded
 * away. */
#pragma once

#include "app/window/bound.h"

#define ORT_TYPE_TREE_CHART (ort_tree_chart_get_type())
G_DECLARE_FINAL_TYPE(OrtTreeChart, ort_tree_chart, ORT, TREE_CHART, OrtBound)
