/* Paints the columns of a frame in software, with the engine's bookkeeping of what is still open.
 */
#pragma once

#include "lib/doom/sight.h"

/* The rows of one floor or ceiling that are seen, at most one run in each column. */
typedef struct {
    int height;
    int light;
    const OrtLumpName *texture;
    gboolean used[ORT_SIGHT_WIDTH];
} OrtVisplane;

typedef struct {
    const OrtScenery *scenery;
    OrtWalker walker;
    OrtSpot forward;
    /* Where to paint, or NULL to count only. */
    OrtImage *picture;
    /* By column: the open rows run from the first up to the second. */
    int open[ORT_SIGHT_WIDTH][2];
    /* The occlusion ranges, column by column. */
    gboolean solid[ORT_SIGHT_WIDTH];
    GArray *visplanes;
    /* The present subsector's floor and ceiling among them, or -1. */
    int planes[2];
    int drawsegs;
    guint64 wall_pixels;
} OrtColumns;

/* A seg on the screen. */
typedef struct {
    const OrtSeg *seg;
    /* Its ends as distances to the right and ahead. */
    OrtSpot ends[2];
    /* Its columns run from the first up to the second. */
    int span[2];
} OrtProjection;

void ort_columns_init(OrtColumns *columns, const OrtScenery *scenery, const OrtWalker *walker);
void ort_columns_clear(OrtColumns *columns);

/* FALSE if none of the stretch is in the field of view. */
gboolean ort_columns_project(const OrtColumns *columns, OrtSpot from, OrtSpot to,
                             OrtProjection *projection);

/* Whether any of a box could be seen past the solid walls so far. */
gboolean ort_columns_may_show(const OrtColumns *columns, const OrtMapBox *extent);
void ort_columns_enter(OrtColumns *columns, int index);

/* Draws what is open of a seg that faces the walker, and returns whether anything was. */
gboolean ort_columns_draw(OrtColumns *columns, const OrtProjection *projection);

/* Paints all of its walls, over whatever is there. */
void ort_columns_overpaint(OrtColumns *columns, const OrtProjection *projection);
