/* One floor, ceiling or part of a wall, as the walker sees it. */
#pragma once

#include "kinds/level/level.h"

typedef struct {
    OrtLevelSurface surface;
    /* Of its sector, or its line. */
    int index;
} OrtPlace;

static inline gboolean ort_surface_is_of_line(OrtLevelSurface surface)
{
    return surface >= ORT_SURFACE_MIDDLE;
}

static inline OrtArtSort ort_surface_art(OrtLevelSurface surface)
{
    return surface == ORT_SURFACE_FLOOR || surface == ORT_SURFACE_CEILING ? ORT_ART_FLAT
                                                                          : ORT_ART_WALL;
}

/* Of a line's surface. */
static inline int ort_surface_side(OrtLevelSurface surface)
{
    return (int)(surface - ORT_SURFACE_MIDDLE) / ORT_N_WALL_PARTS;
}

static inline OrtWallPart ort_surface_part(OrtLevelSurface surface)
{
    return (OrtWallPart[]){ORT_WALL_MIDDLE, ORT_WALL_UPPER,
                           ORT_WALL_LOWER}[(surface - ORT_SURFACE_MIDDLE) % ORT_N_WALL_PARTS];
}

static inline OrtLevelSurface ort_surface_of_wall(int side, OrtWallPart part)
{
    return (OrtLevelSurface[]){ORT_SURFACE_UPPER, ORT_SURFACE_MIDDLE, ORT_SURFACE_LOWER}[part] +
           side * ORT_N_WALL_PARTS;
}

/* Its index among the picks of surfaces. */
static inline int ort_place_number(OrtPlace place)
{
    return place.index * ORT_N_SURFACES + (int)place.surface;
}

static inline OrtLevelPickSort ort_surface_owner_sort(OrtLevelSurface surface)
{
    return ort_surface_is_of_line(surface) ? ORT_LEVEL_PICK_LINE : ORT_LEVEL_PICK_SECTOR;
}

/* The pick of its sector or line. */
static inline OrtPick ort_place_owner(OrtPlace place)
{
    return ort_pick(ort_surface_owner_sort(place.surface), place.index);
}

static inline gboolean ort_place_exists(const OrtMap *map, OrtPlace place)
{
    if (!ort_surface_is_of_line(place.surface))
        return place.index < (int)map->sectors->len;
    return place.index < (int)map->lines->len &&
           ort_map_line(map, place.index)->sides[ort_surface_side(place.surface)].sector !=
               ORT_SOLID;
}

/* FALSE for a pick of another sort, or one that the map lacks. */
static inline gboolean ort_place_from_pick(const OrtMap *map, OrtPick pick, OrtPlace *place)
{
    int number = ort_picked(pick, ORT_LEVEL_PICK_SURFACE);

    *place = (OrtPlace){MAX(number, 0) % ORT_N_SURFACES, number / ORT_N_SURFACES};
    return number >= 0 && ort_place_exists(map, *place);
}
