/* What a surface is made of. OpenGL, the rasteriser, vector pictures and mesh export all read this,
 * and models are read into it. */
#pragma once

#include "base/image.h"

typedef struct {
    /* Multiplies the vertices' colours. */
    OrtColour colour;
    /* From 0 to 1: how much it shines by itself. */
    float glow;
    /* Multiplies the colour, and cuts out what is transparent in it. May be NULL. */
    OrtImage *texture;
    /* With a texture: normals in the mesh's own axes, with +Y green. May be NULL. */
    OrtImage *normals;
} OrtMaterial;

static inline guint ort_material_alpha(const OrtMaterial *material)
{
    return material->colour & 0xff;
}

/* Gives a copy its own references to the images. */
void ort_material_retain(const OrtMaterial *material);
void ort_material_release(const OrtMaterial *material);

/* The unlit colour at a place in the texture, or 0 where that is cut out. */
OrtColour ort_material_sample(const OrtMaterial *material, OrtColour vertex, float u, float v);
