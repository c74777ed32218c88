/* One line of a report view: a section's heading, or one of its rows.
 *
 * A row looks as ui/KIND/SECTION-row.ui says, or else ui/SECTION-row.ui, or else ui/row.ui; a
 * heading and the note of an empty section likewise, with "heading" or "empty" for "row". Each file
 * has the object "line", and may have the labels "title" and "detail", a "swatch", a "picture", and
 * the marks "selected" and "warning". One for a row with cells has the labels "first" and "second".
 */
#pragma once

#include <adwaita.h>

#include "document/scene.h"

#define ORT_TYPE_REPORT_ROW (ort_report_row_get_type())
G_DECLARE_FINAL_TYPE(OrtReportRow, ort_report_row, ORT, REPORT_ROW, AdwBin)

/* In place of a row's index. */
enum {
    ORT_LINE_HEADING = -1,
    ORT_LINE_EMPTY = -2
};

void ort_report_row_show(OrtReportRow *self, const OrtScene *scene, const OrtReportSection *section,
                         int index);

/* Adds to a heading whether its section is folded, and how many rows it then hides. */
void ort_report_row_show_fold(OrtReportRow *self, gboolean folded, guint rows);

const OrtRow *ort_report_row_get_data(OrtReportRow *self);

/* What a click on one of its widgets, which may be NULL, is a click on. */
OrtPick ort_report_row_pick(OrtReportRow *self, GtkWidget *under);
