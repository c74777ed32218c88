/* What a surface is made of. OpenGL, the rasteriser, vector pictures and mesh export all read this,
 * and models are read into it. */
#pragma once

#include <math.h>

#include "base/image.h"

/* An alpha in a texture. */
#define ORT_CUT_OUT_BELOW 128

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

static inline int ort_find_texel(float place, int size, OrtWrap wrap)
{
    if (wrap == ORT_WRAP_MIRROR)
        place = 1 - fabsf(place - 2 * floorf(place / 2) - 1);
    else if (wrap == ORT_WRAP_REPEAT && (place < 0 || place >= 1))
        place -= floorf(place);
    float texel = place * (float)size;
    return texel >= (float)size ? size - 1 : texel > 0 ? (int)texel : 0;
}

static inline OrtColour ort_texture_sample(const OrtImage *image, float u, float v)
{
    return image->pixels[ort_find_texel(v, image->height, image->wraps[1]) * image->width +
                         ort_find_texel(u, image->width, image->wraps[0])];
}

/* The unlit colour at a place in the texture, or 0 where that is cut out. */
static inline OrtColour ort_material_sample(const OrtMaterial *material, OrtColour vertex, float u,
                                            float v)
{
    OrtColour colour =
        vertex == ORT_WHITE ? material->colour : ort_colour_tint(material->colour, vertex);

    if (!material->texture)
        return colour;
    OrtColour texel = ort_texture_sample(material->texture, u, v);
    if ((texel & 0xff) < ORT_CUT_OUT_BELOW)
        return 0;
    return colour == ORT_WHITE ? texel | 0xff : ort_colour_tint(colour, texel);
}
