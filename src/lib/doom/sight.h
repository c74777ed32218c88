/* One frame as the original engine would draw it: front-to-back BSP traversal with bounding box
 * culling, each wall being clipped against the columns that are still open. */
#pragma once

#include "lib/doom/surfaces.h"
#include "lib/doom/tree.h"

#define ORT_SIGHT_WIDTH 320
#define ORT_SIGHT_HEIGHT 200
#define ORT_MOST_DRAWSEGS 256
#define ORT_MOST_VISPLANES 128
#define ORT_PLAYER_HEIGHT 56
#define ORT_PLAYER_EYE 41

typedef enum {
    ORT_LIMIT_DRAWSEGS,
    ORT_LIMIT_VISPLANES,
    ORT_N_LIMITS
} OrtLimit;

static inline int ort_limit_most(OrtLimit limit)
{
    return limit == ORT_LIMIT_DRAWSEGS ? ORT_MOST_DRAWSEGS : ORT_MOST_VISPLANES;
}

/* It sees 90 degrees across. Angles are degrees, anticlockwise from east. */
typedef struct {
    OrtSpot at;
    /* The height of its eye. */
    double z;
    double angle;
    double pitch;
} OrtWalker;

typedef enum {
    ORT_FATE_OUTSIDE,
    ORT_FATE_AWAY,
    ORT_FATE_HIDDEN,
    ORT_FATE_DRAWN,
    ORT_N_FATES
} OrtFate;

typedef struct {
    int seg;
    OrtFate fate;
} OrtSeen;

typedef struct {
    OrtWalker walker;
    gboolean painter;
    /* From 0 to 1: how many of the walls are painted. */
    double replay;
} OrtSightQuery;

/* Counted and immutable. */
typedef struct {
    /* The segs in the field of view, front to back: OrtSeens. */
    GArray *seen;
    /* The indices of the segs that the order paints, as it paints them; so many are replayed. */
    GArray *walls;
    guint n_replayed;
    /* Those that are drawn, front to back. */
    GArray *drawn;
    guint counts[ORT_N_FATES];
    /* The nodes from the root to the walker's subsector. */
    GArray *path;
    int drawsegs;
    int visplanes;
    /* Wall pixels painted, over wall pixels seen: front to back, which paints each once, and in
     * painter's order. */
    double overdraw[2];
    OrtImage *picture;
    /* What it was made from. */
    OrtTree *tree;
    OrtSightQuery query;
} OrtSight;

OrtSight *ort_sight_new(OrtTree *tree, const OrtScenery *scenery, const OrtSightQuery *query);

/* Only the two counts, which is much quicker. */
void ort_sight_count(const OrtTree *tree, const OrtScenery *scenery, const OrtWalker *walker,
                     int counts[ORT_N_LIMITS]);

/* Both take NULL. */
OrtSight *ort_sight_ref(OrtSight *sight);
void ort_sight_unref(OrtSight *sight);
