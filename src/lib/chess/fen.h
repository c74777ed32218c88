/* Forsyth-Edwards Notation, a position to a line. The fields after the men may be missing, and in
 * EPD other words follow the fourth. */
#pragma once

#include "base/files.h"
#include "lib/chess/record.h"

/* Beyond two dimensions, the first field lists the men, with commas between them. Without
 * `chess960`, it is Chess960 only if its castling rights show that. */
OrtPosition *ort_fen_parse(const char *text, OrtBoard board, gboolean chess960, GError **error);
char *ort_fen_format(const OrtPosition *position);

/* Refuses a position beyond two dimensions, which other programs could not read. */
char *ort_fen_format_planar(const OrtPosition *position, GError **error);

/* A file's entries are the lines that hold a position. An index must be that of one. */
GPtrArray *ort_fen_list(const OrtSource *source, GError **error);
gboolean ort_fen_sniff(const OrtSource *source);
OrtRecord *ort_fen_read(const OrtSource *source, int index, GError **error);

/* The old file with the position in place of one entry, or else after the last. */
GBytes *ort_fen_merge(const OrtPosition *position, const OrtSource *old, int index, GError **error);
