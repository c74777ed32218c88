/* PGN's export form. A game that is ordinary chess throughout has standard algebraic moves; any
 * other has long ones, and tags that say what it is. */
#pragma once

#include "lib/chess/record.h"

void ort_pgn_write_tags(GString *text, const OrtRecord *record);

/* The moves after so many of the main line, with their variations and comments, and the result.
 * With -1, the opening comment comes first. */
void ort_pgn_write_moves(GString *text, const OrtRecord *record, int skipped);
void ort_pgn_write(GString *text, const OrtRecord *record);
