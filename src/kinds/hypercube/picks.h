/* What can be pointed at in a hypercube scene. */
#pragma once

#include "draw/draw-list.h"

typedef enum {
    ORT_PICK_OBJECT,
    ORT_PICK_FACET,
    /* By their rows in the Pieces panel. */
    ORT_PICK_VERTEX,
    ORT_PICK_EDGE,
    /* Of the film strip. */
    ORT_PICK_FRAME,
} OrtPickSort;

/* What a pick id stands for. Nothing has the object -1. */
typedef struct {
    int object;
    OrtPickSort sort;
    int index;
} OrtPicked;

#define ORT_PICK_INDEX_BITS 20
#define ORT_PICK_SORT_BITS 3

static inline OrtPick ort_hypercube_pick(int object, OrtPickSort sort, int index)
{
    return ((OrtPick)(object + 1) << ORT_PICK_SORT_BITS | sort) << ORT_PICK_INDEX_BITS |
           ((OrtPick)index & ((1U << ORT_PICK_INDEX_BITS) - 1));
}

static inline OrtPicked ort_hypercube_picked(OrtPick pick)
{
    return (OrtPicked){(int)(pick >> ORT_PICK_INDEX_BITS >> ORT_PICK_SORT_BITS) - 1,
                       pick >> ORT_PICK_INDEX_BITS & ((1U << ORT_PICK_SORT_BITS) - 1),
                       (int)(pick & ((1U << ORT_PICK_INDEX_BITS) - 1))};
}
