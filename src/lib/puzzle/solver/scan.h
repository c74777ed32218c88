/* The search for small flat puzzles, where filling the first empty cell beats choosing one.
 *
 * The target's bounding box is one word, scanned along its shortest side first. Seen from its first
 * cell, a placement is one of at most 64 patterns, so the patterns that fit at the first empty cell
 * are found together, by one table look-up for each byte of the cells ahead. */
#pragma once

#include "lib/puzzle/solver/search.h"

/* Each thread calls it with its number, from 0. It declines, with FALSE, a puzzle
 * that is not its kind. */
gboolean ort_search_scan(OrtSearch *search, int thread);
