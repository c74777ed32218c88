/* A WAD as a scene, and a scene as a WAD. */
#pragma once

#include "document/format.h"

extern const OrtImporter ort_wad_importer;
extern const OrtExporter ort_wad_exporter;
extern const OrtExporter ort_udmf_exporter;
