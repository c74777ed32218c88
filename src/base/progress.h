/* How far long work has come. Workers add to it, and any thread may read it. */
#pragma once

#include <glib.h>

typedef struct {
    /* In billionths. */
    gint done;
    /* On the monotonic clock. */
    gint64 start;
} OrtProgress;

static inline void ort_progress_add(OrtProgress *progress, double share)
{
    g_atomic_int_add(&progress->done, (gint)(share * 1e9));
}

double ort_progress_fraction(OrtProgress *progress);

/* "42%, about 7 s left". */
char *ort_progress_describe(OrtProgress *progress);
