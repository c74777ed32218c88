/* The commands that say what the objects are: their shapes, halfspaces, sizes and names. */
#pragma once

#include "document/command.h"
#include "lib/geometry/shape.h"

extern const OrtCommand ort_hypercube_object_commands[];

/* Gives the selected object a shape, which it takes, unless that is NULL. With no other object to
 * mind, the scene takes the shape's dimensions. */
gboolean ort_hypercube_adopt_shape(OrtScene *scene, OrtCall *call, OrtShape *shape, GError **error);
