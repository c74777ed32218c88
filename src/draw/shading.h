/* Blinn-Phong lighting on the processor. Keep it in step with data/shaders/lighting.glsl. */
#pragma once

#include "draw/draw-list.h"

/* The colour in which a surface is seen. `eye` is the unit vector toward the eye. */
OrtColour ort_shade(const OrtDrawList *list, OrtColour colour, float glow, vec3s normal, vec3s eye);

/* The unit vector toward a light, or zero if it has no direction. */
vec3s ort_light_toward(const OrtLight *light);

/* Its colour as an amount of light, for which a gamma of 2 is near enough. */
vec3s ort_light_linear(const OrtLight *light);
