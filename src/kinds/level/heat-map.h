/* The heat map of drawsegs and visplanes over the plan. */
#pragma once

#include "kinds/level/level.h"
#include "lib/doom/heat.h"

/* Counted and immutable. */
struct OrtHeatMap {
    guint64 basis;
    /* By OrtHeatMode. */
    OrtMesh *meshes[ORT_N_HEAT_MODES];
    OrtHeatCell worst[ORT_N_LIMITS];
};

/* Both take NULL. */
OrtHeatMap *ort_heat_map_ref(OrtHeatMap *heat);
void ort_heat_map_unref(OrtHeatMap *heat);

/* NULL while it is off, or has not been measured for the map as it is. */
const OrtHeatMap *ort_level_get_heat(const OrtScene *scene);

/* For a fraction of a limit. */
OrtColour ort_heat_colour(double fraction);

const char *ort_level_follow_up(const OrtScene *scene);
extern const OrtCommand ort_level_heat_commands[];
