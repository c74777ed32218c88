/* Binary STL for printing, in millimetres and with Z up.
 *
 * Each piece is shrunk by half the clearance on every side. That is done on a finer grid, whose
 * even places are the cells' cores and whose odd places are the thin slabs between them. A place is
 * solid if every cell that it touches is. All faces then meet edge to edge, so the mesh is closed.
 */
#pragma once

#include "document/format.h"

extern const OrtExporter ort_stl_exporter;
extern const OrtExporter ort_stl_pieces_exporter;
