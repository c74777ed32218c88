/* Games from Portable Game Notation. One bad game does not block the others. */
#pragma once

#include "base/files.h"
#include "lib/chess/record.h"

GPtrArray *ort_pgn_list(const OrtSource *source, GError **error);
OrtRecord *ort_pgn_read(const OrtSource *source, int index, GPtrArray *warnings, GError **error);
gboolean ort_pgn_sniff(const OrtSource *source);
