/* What walls, floors and ceilings look like, to both the shared renderer and the one in software.
 */
#pragma once

#include "lib/doom/wad/art.h"

typedef struct {
    int floor;
    int ceiling;
} OrtHeights;

typedef struct {
    /* Never NULL, and it belongs to the art. */
    OrtImage *image;
    /* Multiplies it, and holds the sector's light. */
    OrtColour tint;
    gboolean sky;
} OrtSurface;

/* One of the three parts of a line's side. */
typedef struct {
    OrtSurface surface;
    double bottom;
    double top;
    /* The height of the texture's first row. */
    double anchor;
} OrtWall;

typedef struct {
    const OrtMap *map;
    OrtArt *art;
    const OrtHeights *heights;
    OrtImage *sky;
} OrtScenery;

/* The map's name picks the sky. */
OrtScenery ort_scenery(const OrtMap *map, const char *name, OrtArt *art, const OrtHeights *heights);

gboolean ort_sector_is_outdoors(const OrtSector *sector);
OrtColour ort_light_colour(int light);
OrtSurface ort_scenery_get_flat(const OrtScenery *scenery, int index, gboolean ceiling);

/* FALSE if there is nothing to draw. */
gboolean ort_scenery_get_wall(const OrtScenery *scenery, const OrtMapLine *line, int which,
                              OrtWallPart part, OrtWall *wall);
