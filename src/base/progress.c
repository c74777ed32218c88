#include "base/progress.h"

#include <math.h>

#include "base/error.h"

#define MINUTE 60
#define HOUR 3600
/* From so many of a unit on, the time is told in the next larger. */
#define MOST_UNITS 100

double ort_progress_fraction(OrtProgress *progress)
{
    return MIN(g_atomic_int_get(&progress->done) / ORT_PROGRESS_WHOLE, 1);
}

char *ort_progress_describe(OrtProgress *progress)
{
    double fraction = ort_progress_fraction(progress);
    double elapsed = (double)(g_get_monotonic_time() - progress->start) / G_USEC_PER_SEC;

    if (fraction == 0)
        return g_strdup(_("too early to tell how long"));
    double left = elapsed * (1 - fraction) / fraction;
    double percent = floor(100 * fraction);
    if (left < MOST_UNITS)
        return g_strdup_printf(_("%.0f%%, about %.0f s left"), percent, ceil(left));
    if (left < MOST_UNITS * MINUTE)
        return g_strdup_printf(_("%.0f%%, about %.0f min left"), percent, left / MINUTE);
    return g_strdup_printf(_("%.0f%%, about %.0f h left"), percent, left / HOUR);
}
