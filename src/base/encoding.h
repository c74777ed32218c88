/* Between the bytes of a file and UTF-8 text. */
#pragma once

#include <glib.h>

/* Decodes UTF-8, UTF-16 with a byte order mark, or else Latin-1. It drops the mark, stops at a NUL,
 * and ends lines with \n. */
char *ort_text_decode(GBytes *bytes);

/* The reverse, for an edited copy of the text of `old`. What comes before the first change and
 * after the last keeps its bytes, and the rest takes on the file's encoding and line ends. */
GBytes *ort_text_encode_like(const char *text, GBytes *old, GError **error);

/* For JSON, in which any other byte is damage. */
gboolean ort_text_require_unicode(GBytes *bytes, GError **error);
