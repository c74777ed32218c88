/* What a new scene in the window starts from: the kind's starter, or a scene that the user made the
 * default, and then the preferences. Files and the command line never see any of it. */
#pragma once

#include "document/document.h"

/* A new document without the preferences, and with them. */
OrtDocument *ort_defaults_new_base(const OrtKind *kind);
OrtDocument *ort_defaults_new_document(const OrtKind *kind);

/* The preferences of a kind are command lines. The list ends with NULL. */
void ort_defaults_set_lines(const OrtKind *kind, const char *const *lines);

/* Both forget the kind's preferences. */
gboolean ort_defaults_use_scene(const OrtScene *scene, GError **error);
void ort_defaults_restore(const OrtKind *kind);

gboolean ort_defaults_have_scene(const OrtKind *kind);
