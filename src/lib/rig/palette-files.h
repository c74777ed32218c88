/* Palettes as GIMP's .gpl, as .hex and as images. */
#pragma once

#include "base/files.h"
#include "base/palette.h"

gboolean ort_palette_parse(GBytes *bytes, OrtPalette *palette, GError **error);
gboolean ort_palette_load(const char *path, OrtPalette *palette, GError **error);
GBytes *ort_palette_format_gpl(const OrtPalette *palette);
GBytes *ort_palette_format_hex(const OrtPalette *palette);

/* The file keeps its header, its comments and its colours' names. */
GBytes *ort_palette_merge(const OrtPalette *palette, const OrtSource *old, GError **error);
