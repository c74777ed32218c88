/* Writing a scene in other programs' formats. */
#pragma once

#include "document/scene.h"

/* The kind's own exporters, and then those that every kind has. */
GPtrArray *ort_exporters_list(const OrtKind *kind);

/* By its name or extension, such as "obj"; or, if that is NULL, the first that fits the file. */
const OrtExporter *ort_exporter_find(const OrtKind *kind, const char *name, const char *file_name);

/* Whether it writes more than one file for this scene. */
gboolean ort_exporter_makes_several(const OrtExporter *exporter, const OrtScene *scene);

/* Adds the files to the output. Onto a file that the scene came from, it merges if it can. */
gboolean ort_scene_export(const OrtScene *scene, const OrtExporter *exporter, GFile *file,
                          OrtOutput *output, GError **error);

/* Whether an entry of what is about to be written opens. Without an importer, only its size counts.
 */
gboolean ort_export_check_opens(const OrtKind *kind, const OrtImporter *importer,
                                const OrtSource *written, int index, GError **error);
