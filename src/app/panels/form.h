/* A panel's body: its children in a column that scrolls. A report view among them goes below,
 * scrolls by itself, and takes what room is left. */
#pragma once

#include <adwaita.h>

#define ORT_TYPE_FORM (ort_form_get_type())
G_DECLARE_FINAL_TYPE(OrtForm, ort_form, ORT, FORM, AdwBin)
