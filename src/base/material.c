#include "base/material.h"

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
