/* STL and 3MF for printing, in millimetres and with Z up. */
#pragma once

#include "document/format.h"

extern const OrtExporter ort_stl_exporter;
extern const OrtExporter ort_stl_pieces_exporter;
extern const OrtExporter ort_plate_exporter;
