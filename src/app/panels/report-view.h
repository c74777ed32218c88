/* A scrolling list of sections of the report, which the "sections" property names with spaces
 * between them. Only the rows near the visible ones exist, so a section may be of any length.
 *
 * With "fold-above", a click on a heading folds its section, and one with more rows than that
 * starts folded, as do those that "folded" names. While no section has a row, it shows its "empty"
 * text instead, if it has one. */
#pragma once

#include "app/window/bound.h"

#define ORT_TYPE_REPORT_VIEW (ort_report_view_get_type())
G_DECLARE_FINAL_TYPE(OrtReportView, ort_report_view, ORT, REPORT_VIEW, OrtBound)
