/* The scene file: the keys that all kinds share, around the kind's own block. */
#pragma once

#include "document/scene.h"

#define ORT_FORMAT_VERSION 1

/* A kind's scene with every default. */
OrtScene *ort_scene_new(const OrtKind *kind);

/* The same around content that was made some other way, which it takes. */
OrtScene *ort_scene_new_with(const OrtKind *kind, gpointer content);

/* `kinds` ends with NULL. Paths in the text are relative to the file at `path`. Sentences about
 * what was odd but harmless are added to `warnings`. Both may be NULL. */
OrtScene *ort_scene_parse(const char *text, const OrtKind *const *kinds, const char *path,
                          GPtrArray *warnings, GError **error);

/* The text of a file in `folder`, which may be NULL. */
char *ort_scene_format(const OrtScene *scene, const char *folder);

/* Whether both would be saved alike. */
gboolean ort_scene_equal(const OrtScene *a, const OrtScene *b);
