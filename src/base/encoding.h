/* Between the bytes of a file and UTF-8 text. */
#pragma once

#include <glib.h>

/* Decodes UTF-8, or UTF-16 with a byte order mark, and drops the mark. */
char *ort_text_decode(GBytes *bytes, GError **error);

/* The same for other programs' files: what is not Unicode is taken as Latin-1. Lines end in \n. */
char *ort_text_decode_loosely(GBytes *bytes);

/* The reverse, for an edited copy of the text of `old`. What comes before the first change and
 * after the last keeps its bytes, and the rest takes on the file's encoding and line ends. */
GBytes *ort_text_encode_like(const char *text, GBytes *old, GError **error);
