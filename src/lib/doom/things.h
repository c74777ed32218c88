/* What each type of thing is called, and looks like. */
#pragma once

#include "base/colour.h"
#include "lib/doom/map.h"

#define ORT_TELEPORT_DESTINATION 14

typedef enum {
    /* Places, which are not seen in the game. */
    ORT_THING_START,
    ORT_THING_MONSTER,
    ORT_THING_WEAPON,
    ORT_THING_AMMUNITION,
    ORT_THING_KEY,
    ORT_THING_PICKUP,
    ORT_THING_DECORATION,
    ORT_THING_REMAINS,
} OrtThingCategory;

typedef struct {
    /* 0 for one that is not known. */
    int number;
    /* Untranslated. */
    const char *name;
    OrtThingCategory category;
    /* Its sprite's four letters and its frame. */
    const char *sprite;
    /* Of one that moves, and so must stand clear of the walls; otherwise 0. */
    int radius;
    gboolean hangs;
} OrtThingType;

/* Those that a map's game has, category by category; NULL past the last. */
const OrtThingType *ort_thing_type_get(const OrtMap *map, int index);
/* Never NULL. */
const OrtThingType *ort_thing_type_find(const OrtMap *map, int number);
OrtColour ort_thing_type_colour(const OrtThingType *type);
