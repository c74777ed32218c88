/* Writing a scene onto a file that it came from, so that the file keeps all else. */
#pragma once

#include "document/scene.h"

/* The exporter that can merge the scene into that file, or NULL if the file is no source of the
 * scene's or its format cannot be merged. */
const OrtExporter *ort_merge_find_exporter(const OrtScene *scene, GFile *file);

/* The file's new contents. */
GBytes *ort_merge(const OrtScene *scene, const OrtExporter *exporter, GFile *file, GError **error);
