/* Light that is baked in: bands of shading with ambient occlusion, and a shadow on the ground. */
#pragma once

#include "kinds/sprite/colouring.h"

/* The cel's albedo under the lights, which stay where they are as the model turns. */
OrtImage *ort_cel_light(const OrtCel *cel, const OrtRelief *relief, const OrtLighting *lighting,
                        const OrtBakeSettings *bake, OrtColouring *colouring);

/* A colour in a white light, from 0 for the darkest band to 1 for the brightest. */
OrtColour ort_band_shade(OrtColour colour, float brightness);

/* The pose's shadow in a light from straight above. */
OrtImage *ort_cast_shadow(OrtRaster *raster, const OrtDrawList *pose, OrtShot shot);

/* The camera's elevation for shadows, which would otherwise vanish in a view from the side. */
double ort_shadow_elevation(double elevation);
