/* A row with a title and a field (field.h), whose "command", "address", "style", "value" and
 * "range" it takes as its own properties. */
#pragma once

#include <adwaita.h>

#define ORT_TYPE_FIELD_ROW (ort_field_row_get_type())
G_DECLARE_FINAL_TYPE(OrtFieldRow, ort_field_row, ORT, FIELD_ROW, AdwActionRow)
