/* The two searches: scan.c for small flat puzzles, and search.c for any. That one is built once for
 * each instruction set of processor.h. */
#pragma once

#include <gio/gio.h>

#include "base/progress.h"
#include "lib/puzzle/solver/cover.h"

/* What the threads of one search share. */
typedef struct {
    const OrtCover *cover;
    const OrtFigure *target;
    /* The placements to use. */
    const GArray *allowed;
    /* A shape to place before any other, or -1. */
    int first_shape;
    /* Called on the finding thread, with its number. FALSE ends the search. */
    gboolean (*found)(gpointer data, int thread, const int *placements, int count);
    gpointer data;
    GCancellable *cancellable;
    /* May be NULL. */
    OrtProgress *progress;
    /* On the monotonic clock, or 0 for none. */
    gint64 deadline;
    /* A trial searches only one subtree in so many, and gives up after so much effort; or 0. */
    int sample;
    gint64 effort_limit;

    /* Atomic: the next subtree to be claimed, whether the search was cut short, and the effort so
     * far, in units that follow the time taken but do not depend on the clock. */
    gint ticket;
    gint stopped;
    gssize effort;
} OrtSearch;

/* A thread's place among the subtrees. Zero it first. */
typedef struct {
    int passed;
    int drawn;
} OrtClaims;

/* Every thread walks the top of the tree alike, and takes a subtree if it has drawn its number. */
static inline gboolean ort_search_claim(OrtSearch *search, OrtClaims *claims)
{
    if (claims->drawn <= claims->passed)
        claims->drawn = 1 + g_atomic_int_add(&search->ticket, 1) * MAX(search->sample, 1);
    return claims->drawn == ++claims->passed;
}

static inline gboolean ort_search_must_stop(OrtSearch *search)
{
    if (g_cancellable_is_cancelled(search->cancellable) ||
        (search->deadline && g_get_monotonic_time() > search->deadline))
        g_atomic_int_set(&search->stopped, TRUE);
    return g_atomic_int_get(&search->stopped);
}

/* Hands over a solution. FALSE if the search is to end. */
static inline gboolean ort_search_report(OrtSearch *search, int thread, const int *placements,
                                         int count)
{
    if (search->sample || search->found(search->data, thread, placements, count))
        return TRUE;
    g_atomic_int_set(&search->stopped, TRUE);
    return FALSE;
}

static inline void ort_search_advance(OrtSearch *search, double share)
{
    if (search->progress)
        ort_progress_add(search->progress, share);
}

/* Each thread calls one of these with its number, from 0. */
void ort_search_portable(OrtSearch *search, int thread);
void ort_search_avx2(OrtSearch *search, int thread);
void ort_search_pext(OrtSearch *search, int thread);
