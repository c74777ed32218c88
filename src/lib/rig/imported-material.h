/* A model's material as ours, and how the meshes that wear it are to be read. */
#pragma once

#include "lib/rig/rig.h"

typedef struct {
    OrtMaterial material;
    /* The set of texture coordinates that it uses, and what is done to them. */
    guint channel;
    mat3s places;
    /* Whether the vertices' colours are amounts of light. */
    gboolean is_linear;
    /* Whether their alpha is meant to count. */
    gboolean heeds_alpha;
    gboolean glows;
} OrtImportedMaterial;

/* From amounts of light, and an alpha. */
static inline OrtColour ort_colour_from_light(vec4s light)
{
    for (int k = 0; k < 3; k++)
        light.raw[k] = light.raw[k] <= 0.0031308F ? 12.92F * light.raw[k]
                                                  : 1.055F * powf(light.raw[k], 1 / 2.4F) - 0.055F;
    return ort_colour_pack(light.raw);
}
