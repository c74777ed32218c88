/* PGN and FEN, as importers and exporters. */
#pragma once

#include "document/format.h"

extern const OrtImporter ort_fen_importer;
extern const OrtExporter ort_fen_exporter;

extern const OrtImporter ort_pgn_importer;
extern const OrtExporter ort_pgn_exporter;
