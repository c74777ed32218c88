/* What the solver finds out about a scene, and how long it holds. */
#pragma once

#include "lib/puzzle/solver/solve.h"

#define ORT_SOMA_MAX_BROWSED 100000

/* Counted and immutable. */
struct OrtSolutions {
    guint64 basis;
    OrtPuzzle *puzzle;
    OrtCounts counts;
    /* Why there are none, or NULL. */
    char *reason;
};

typedef struct {
    int piece;
    /* Whether it must come out; otherwise it takes the pose of `placed`. */
    gboolean wrong;
    OrtPiece placed;
} OrtHint;

OrtFindings ort_findings_copy(const OrtFindings *findings);
void ort_findings_clear(OrtFindings *findings);

/* After a step: drops what no longer holds, and goes back to showing the pieces. */
void ort_findings_review(OrtSoma *soma);

/* Hashes of what the solutions depend on; and with the pieces inside, of what the outlook does. */
guint64 ort_soma_puzzle_basis(const OrtScene *scene);
guint64 ort_soma_outlook_basis(const OrtScene *scene);

OrtSolutions *ort_solutions_new(const OrtScene *scene, OrtSolveOptions options, GError **error);
void ort_solutions_unref(OrtSolutions *solutions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtSolutions, ort_solutions_unref)

/* A kept solution, from 0, built from the ground up. Release it with g_atomic_rc_box_release(). */
OrtArrangement *ort_solutions_arrange(const OrtSolutions *solutions, const OrtSoma *soma,
                                      int index);
void ort_arrangement_apply(const OrtArrangement *arrangement, OrtSoma *soma);

OrtOutlook *ort_outlook_new(const OrtScene *scene, GCancellable *cancellable);
void ort_outlook_unref(OrtOutlook *outlook);

/* Free it with g_free(). */
OrtHint *ort_hint_new(const OrtScene *scene, GCancellable *cancellable, GError **error);
