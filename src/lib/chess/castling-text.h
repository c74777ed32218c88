/* Castling rights as text: "KQkq", and for Chess960 also the rooks' files, as in Shredder-FEN.
 * X-FEN mixes the two, with K and Q for the outermost rooks. */
#pragma once

#include "lib/chess/notation.h"

/* Shredder-FEN's, for Chess960. */
OrtNotation ort_castling_format(const OrtPosition *position);

/* Gives a position, whose men are in place, its rights and its castlers. FALSE for a wrong letter.
 */
gboolean ort_castling_parse(const char *text, gboolean chess960, OrtPosition *position);

/* Whether rights that no tag explains are Chess960's, and not left over from ordinary chess. */
gboolean ort_castling_suggests_chess960(const char *text, const OrtPosition *position);
