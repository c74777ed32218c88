/* A model as OBJ with its materials, binary STL, or binary glTF. All keep Y up. */
#pragma once

#include "document/format.h"

extern const OrtExporter ort_obj_exporter;
extern const OrtExporter ort_glb_exporter;
extern const OrtExporter ort_shown_stl_exporter;
