/* How far long work has come. Workers add to it, and any thread may read it. */
#pragma once

#include <glib.h>

#define ORT_PROGRESS_WHOLE 1e9

typedef struct {
    /* Out of ORT_PROGRESS_WHOLE. */
    gint done;
    /* On the monotonic clock. */
    gint64 start;
} OrtProgress;

static inline void ort_progress_add(OrtProgress *progress, double share)
{
    g_atomic_int_add(&progress->done, (gint)(share * ORT_PROGRESS_WHOLE));
}

double ort_progress_fraction(OrtProgress *progress);

/* "42%, about 7 s left". */
char *ort_progress_describe(OrtProgress *progress);
