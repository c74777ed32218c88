/* The members of an object in a scene file that give its shape. */
#pragma once

#include "document/reader.h"
#include "document/writer.h"
#include "lib/geometry/shape.h"

/* A bad one reads as a cube, and one like `last`, which may be NULL, is shared. */
OrtShape *ort_shape_read(const OrtValue *object, int n, const OrtShape *last);
void ort_shape_write(OrtWriter *writer, const OrtShape *shape);
