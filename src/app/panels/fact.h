/* A label with the title of one row of the report's "section": its current row, or else its first.
 */
#pragma once

#include "app/window/bound.h"

#define ORT_TYPE_FACT (ort_fact_get_type())
G_DECLARE_FINAL_TYPE(OrtFact, ort_fact, ORT, FACT, OrtBound)
