/* How far one piece of an assembly can slide before it meets another, wherever the two have slid
 * to. */
#pragma once

#include "lib/puzzle/assembly.h"

#define ORT_NO_CONTACT G_MAXUINT16
/* No piece slides further than this from another that it is still caught in. */
#define ORT_MAX_SLIDE 1000

/* A piece's offset, as a sum of one field for each axis, so that offsets add as numbers do. */
typedef guint64 OrtSlide;

OrtSlide ort_slide_along(int axis, int cells);
OrtCell ort_slide_unpack(OrtSlide slide);

/* By axis: the cells that the first of two pieces can go forward along it, and that the second
 * can. Either may be ORT_NO_CONTACT. */
typedef struct {
    guint16 first[ORT_PUZZLE_MAX_DIMENSIONS];
    guint16 second[ORT_PUZZLE_MAX_DIMENSIONS];
} OrtGap;

/* It remembers its answers, so it belongs to one thread. The assembly must outlast it. */
typedef struct OrtGaps OrtGaps;

OrtGaps *ort_gaps_new(const OrtAssembly *assembly);
void ort_gaps_free(OrtGaps *gaps);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtGaps, ort_gaps_free)

/* With the first piece moved by `slide` against the second. Rows of cells that are 65,536 apart are
 * taken for one, so the two must be nearer than that across an axis. */
OrtGap ort_gaps_measure(OrtGaps *gaps, int first, int second, OrtSlide slide);
