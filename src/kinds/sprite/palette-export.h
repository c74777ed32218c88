/* A sprite's palette, with its adjustments, in other programs' formats. */
#pragma once

#include "document/format.h"

/* The exporter for a file of that name. */
const char *ort_palette_name_format(const char *path);
extern const OrtExporter ort_palette_exporters[3];
