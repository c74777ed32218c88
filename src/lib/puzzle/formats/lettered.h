/* The two formats that draw a Soma figure in letters, a layer at a time from the top: yass's and
 * Thorleif Bundgaard's. In a layer, the first row is the farthest. */
#pragma once

#include "base/files.h"
#include "lib/puzzle/puzzle.h"

#define ORT_LETTERED_MAX_MIB 4

gboolean ort_yass_sniff(const OrtSource *source);
OrtPuzzle *ort_yass_read(const OrtSource *source, GError **error);
char *ort_yass_format(const OrtPuzzle *puzzle, GError **error);

/* The comments before and after the drawing stay. */
GBytes *ort_yass_merge(const OrtPuzzle *puzzle, const OrtSource *old, GError **error);

GPtrArray *ort_bundgaard_list(const OrtSource *source, GError **error);
gboolean ort_bundgaard_sniff(const OrtSource *source);
OrtPuzzle *ort_bundgaard_read(const OrtSource *source, int index, GPtrArray *warnings,
                              GError **error);
