/* Writing a scene in other programs' formats. */
#pragma once

#include "document/scene.h"

/* The kind's own exporters, and then those that every kind has. */
GPtrArray *ort_exporters_list(const OrtKind *kind);

/* By its name or extension, such as "obj"; or, if that is NULL, the first that fits the file. */
const OrtExporter *ort_exporter_find(const OrtKind *kind, const char *name, const char *file_name);

/* Whether it writes more than one file for this scene. */
gboolean ort_exporter_makes_several(const OrtExporter *exporter, const OrtScene *scene);

/* With `careful`, it fails with ORT_ERROR_EXISTS in place of replacing one of several files. */
gboolean ort_scene_export(const OrtScene *scene, const OrtExporter *exporter, GFile *file,
                          gboolean careful, GError **error);
