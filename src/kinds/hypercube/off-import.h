/* An OFF file as a scene. */
#pragma once

#include "document/format.h"

extern const OrtImporter ort_off_importer;
