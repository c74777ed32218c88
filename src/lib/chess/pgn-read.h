/* Games from Portable Game Notation. One bad game does not block the others. */
#pragma once

#include "base/files.h"
#include "lib/chess/record.h"

/* A title for each game. */
GPtrArray *ort_pgn_list(const OrtSource *source, GError **error);

/* The index must be that of a listed game. What could not be kept is told in `warnings`. */
OrtRecord *ort_pgn_read(const OrtSource *source, int index, GPtrArray *warnings, GError **error);
gboolean ort_pgn_sniff(const OrtSource *source);
