#include "base/progress.h"

#include <math.h>

#include "base/error.h"

double ort_progress_fraction(OrtProgress *progress)
{
    return MIN(g_atomic_int_get(&progress->done) / 1e9, 1);
}

char *ort_progress_describe(OrtProgress *progress)
{
    double fraction = ort_progress_fraction(progress);
    double elapsed = (double)(g_get_monotonic_time() - progress->start) / G_USEC_PER_SEC;

    if (fraction == 0)
        return g_strdup(_("too early to tell how long"));
    double left = elapsed * (1 - fraction) / fraction;
    if (left < 100)
        return g_strdup_printf(_("%.0f%%, about %.0f s left"), floor(100 * fraction), ceil(left));
    return g_strdup_printf(left < 6000 ? _("%.0f%%, about %.0f min left")
                                       : _("%.0f%%, about %.0f h left"),
                           floor(100 * fraction), left / (left < 6000 ? 60 : 3600));
}
