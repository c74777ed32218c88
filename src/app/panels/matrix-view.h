/* The selection's homogeneous matrix: live, editable, and through the clipboard. */
#pragma once

#include "app/window/bound.h"

#define ORT_TYPE_MATRIX_VIEW (ort_matrix_view_get_type())
G_DECLARE_FINAL_TYPE(OrtMatrixView, ort_matrix_view, ORT, MATRIX_VIEW, OrtBound)
