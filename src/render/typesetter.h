/* Sets the text of labels, with Pango. It may pass between threads, but serves one at a time. */
#pragma once

#include <cglm/struct.h>
#include <pango/pangocairo.h>

typedef struct OrtTypesetter OrtTypesetter;

OrtTypesetter *ort_typesetter_new(void);
void ort_typesetter_free(OrtTypesetter *typesetter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtTypesetter, ort_typesetter_free)

/* Text in letters of `size` pixels. It is valid until the next call. */
PangoLayout *ort_typeset(OrtTypesetter *typesetter, const char *text, int size);

/* The width of the halo around letters of that size. */
double ort_typeset_rim(int size);

/* In whole pixels, with the rim. */
vec2s ort_typeset_extent(OrtTypesetter *typesetter, const char *text, int size);
