/* A game written back into the PGN that it came from. The other games keep their text. So do its
 * own moves, up to the first that differs. */
#pragma once

#include "base/files.h"
#include "lib/chess/record.h"

GBytes *ort_pgn_merge(const OrtRecord *record, const OrtSource *old, int index, GError **error);
