/* One section of the report as a grid to choose from. In a popover, choosing closes that.
 *
 * Properties, all strings:
 *   section  its id
 *   columns  how many stand side by side
 *   search   the placeholder of an entry that filters the rows; without it, all are shown at once
 */
#pragma once

#include "app/window/bound.h"

#define ORT_TYPE_PICKER (ort_picker_get_type())
G_DECLARE_FINAL_TYPE(OrtPicker, ort_picker, ORT, PICKER, OrtBound)
