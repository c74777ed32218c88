/* Reads BurrTools' .xmpuzzle. Its axes become ours as they are, which keeps each piece's hand. */
#pragma once

#include "base/files.h"
#include "lib/puzzle/puzzle.h"

gboolean ort_burrtools_sniff(const OrtSource *source);
GPtrArray *ort_burrtools_list(const OrtSource *source, GError **error);
OrtPuzzle *ort_burrtools_read(const OrtSource *source, int index, GError **error);
