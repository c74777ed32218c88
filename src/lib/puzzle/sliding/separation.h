/* The shortest way to free any piece or group from some pieces, by sliding. */
#pragma once

#include <gio/gio.h>

#include "lib/puzzle/sliding/gaps.h"

/* One search holds so many states; with more than 16 pieces, fewer in proportion. */
#define ORT_MAX_SLIDING_STATES 1000000

typedef enum {
    ORT_COMES_APART,
    ORT_LOCKED,
    /* The search reached its limit, or was cancelled. */
    ORT_NOT_KNOWN,
} OrtOutcome;

/* One move: a group slides along an axis. */
typedef struct {
    OrtPieceSet group;
    /* The others that it is still together with. */
    OrtPieceSet rest;
    int axis;
    int cells;
    /* Whether it could go on for ever. It then goes until it is a cell clear of the rest. */
    gboolean frees;
} OrtSlideMove;

typedef struct {
    const OrtAssembly *assembly;
    OrtGaps *gaps;
    /* By piece: how far it has slid. */
    OrtCell offsets[ORT_PUZZLE_MAX_PIECES];
    /* The OrtSlideMoves so far. */
    GArray *moves;
    /* 0 for ORT_MAX_SLIDING_STATES. */
    int most_states;
    GCancellable *cancellable;
} OrtSliding;

/* If two or more pieces come apart, adds the moves, of which the last frees a group. All but that
 * one are added to the offsets. */
OrtOutcome ort_separate(OrtSliding *sliding, OrtPieceSet pieces);
