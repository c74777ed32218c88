/* A net on a page, to cut out and glue. */
#pragma once

#include "document/scene.h"

extern const OrtExporter ort_net_svg_exporter;
extern const OrtExporter ort_net_pdf_exporter;
