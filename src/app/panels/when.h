/* Shows its child only while its "condition" holds: COMMAND=VALUE, or COMMAND!=VALUE. */
#pragma once

#include "app/window/bound.h"

#define ORT_TYPE_WHEN (ort_when_get_type())
G_DECLARE_FINAL_TYPE(OrtWhen, ort_when, ORT, WHEN, OrtBound)
