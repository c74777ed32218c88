/* A small graph of the values of the report's "section", light above its middle and dark below: as
 * a curve, or with "bars" as bars. A row's colour is a dot, its text is a tooltip, and a click on
 * it is a click on its thing. It is hidden while the section is empty. */
#pragma once

#include "app/window/bound.h"

#define ORT_TYPE_CHART (ort_chart_get_type())
G_DECLARE_FINAL_TYPE(OrtChart, ort_chart, ORT, CHART, OrtBound)
