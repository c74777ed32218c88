#include "base/material.h"

#include <math.h>

void ort_material_retain(const OrtMaterial *material)
{
    ort_image_ref(material->texture);
    ort_image_ref(material->normals);
}

void ort_material_release(const OrtMaterial *material)
{
    ort_image_unref(material->texture);
    ort_image_unref(material->normals);
}

OrtColour ort_material_sample(const OrtMaterial *material, OrtColour vertex, float u, float v)
{
    const OrtImage *image = material->texture;
    OrtColour colour = ort_colour_tint(material->colour, vertex);

    if (!image)
        return colour;
    OrtColour texel = ort_image_at(image, (int)((u - floorf(u)) * (float)image->width),
                                   (int)((v - floorf(v)) * (float)image->height));
    return (texel & 0xff) < 128 ? 0 : ort_colour_tint(colour, texel);
}
