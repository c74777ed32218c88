/* What each type of thing is called, and looks like. */
#pragma once

#include "base/colour.h"
#include "lib/doom/map.h"

typedef struct {
    const char *name;
    OrtColour colour;
    /* Its sprite's four letters and its frame, or empty for one that is not seen. */
    char sprite[6];
    gboolean hangs;
} OrtThingLook;

OrtThingLook ort_thing_look(const OrtMap *map, int type);
