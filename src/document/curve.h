/* What a slider shows of its command's effect. */
#pragma once

#include <glib.h>

typedef struct {
    double low;
    double high;
    /* Doubles, at even steps from `low` to `high`. */
    GArray *heights;
    /* Doubles, in order: the values at which something happens. */
    GArray *marks;
} OrtCurve;

OrtCurve *ort_curve_new(double low, double high);
void ort_curve_free(OrtCurve *curve);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtCurve, ort_curve_free)
