/* The commands of orthant-cli. `given` starts with the command's own name. */
#pragma once

#include "document/scene.h"

typedef struct OrtVerb {
    const char *name;
    const char *synopsis;
    const char *summary;
    gboolean (*run)(const struct OrtVerb *verb, char **given, GError **error);
} OrtVerb;

/* Those that work for every kind. Ends with a NULL name. */
extern const OrtVerb ort_verbs[];

gboolean ort_run_job(const OrtKind *kind, const OrtJob *job, char **given, GError **error);
