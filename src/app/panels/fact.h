/* A label with the title of one row of the report's "section": the one numbered "row", from 0; or
 * else its current row, or else its first. A numbered row may change with time while it is
 * selected, as a clock does. */
#pragma once

#include "app/window/bound.h"

#define ORT_TYPE_FACT (ort_fact_get_type())
G_DECLARE_FINAL_TYPE(OrtFact, ort_fact, ORT, FACT, OrtBound)
