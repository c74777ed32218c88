/* The scene file: the keys that all kinds share, around the kind's own block. */
#pragma once

#include "document/scene.h"

#define ORT_FORMAT_VERSION 1

/* A kind's scene with every default. */
OrtScene *ort_scene_new(const OrtKind *kind);

/* `kinds` ends with NULL. Paths in the text are relative to the file at `path`. Sentences about
 * what was odd but harmless are added to `warnings`. Both may be NULL. */
OrtScene *ort_scene_parse(const char *text, const OrtKind *const *kinds, const char *path,
                          GPtrArray *warnings, GError **error);

/* The text of a file in `folder`, which may be NULL. */
char *ort_scene_format(const OrtScene *scene, const char *folder);

/* Ends what ort_scene_begin() began, with the usual cameras and lights. */
void ort_scene_set_stage(OrtScene *scene);
