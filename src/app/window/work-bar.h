/* In the status line: the progress of the work that the user is waiting for, with Cancel. */
#pragma once

#include "app/window/bound.h"

#define ORT_TYPE_WORK_BAR (ort_work_bar_get_type())
G_DECLARE_FINAL_TYPE(OrtWorkBar, ort_work_bar, ORT, WORK_BAR, OrtBound)
