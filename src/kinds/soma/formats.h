/* The puzzle formats, as importers and exporters. */
#pragma once

#include "document/format.h"

extern const OrtImporter ort_burrtools_importer;
extern const OrtImporter ort_bundgaard_importer;
extern const OrtImporter ort_yass_importer;
extern const OrtExporter ort_burrtools_exporter;
extern const OrtExporter ort_yass_exporter;
