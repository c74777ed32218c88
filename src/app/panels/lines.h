/* A list model of so many blank items, for a list whose lines are known by their position alone. */
#pragma once

#include <gio/gio.h>

#define ORT_TYPE_LINES (ort_lines_get_type())
G_DECLARE_FINAL_TYPE(OrtLines, ort_lines, ORT, LINES, GObject)

/* Items come and go at the end only. */
void ort_lines_set_count(OrtLines *self, guint count);
