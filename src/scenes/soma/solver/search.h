/* The exact-cover search. search.c is built twice: portably, and for processors with AVX2. */
#pragma once

#include "document/progress.h"
#include "scenes/soma/solver/puzzle.h"

/* What the threads of one search share. */
typedef struct {
    const OrtPuzzle *puzzle;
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

    /* Atomic: the next subtree to be claimed, and whether the search was cut short. */
    gint ticket;
    gint stopped;
} OrtSearch;

/* Each thread calls one of these with its number, from 0. */
void ort_search_portable(OrtSearch *search, int thread);
void ort_search_avx2(OrtSearch *search, int thread);
