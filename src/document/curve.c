#include "document/curve.h"

OrtCurve *ort_curve_new(double low, double high)
{
    return g_memdup2(&(OrtCurve){low, high, g_array_new(FALSE, FALSE, sizeof(double)),
                                 g_array_new(FALSE, FALSE, sizeof(double))},
                     sizeof(OrtCurve));
}

void ort_curve_free(OrtCurve *curve)
{
    g_array_unref(curve->heights);
    g_array_unref(curve->marks);
    g_free(curve);
}
