/* A model as a scene. */
#pragma once

#include "document/format.h"

extern const OrtImporter ort_rig_importer;
