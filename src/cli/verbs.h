/* The commands of orthant-cli. `given` starts with the command's own name. */
#pragma once

#include <glib.h>

typedef struct OrtVerb {
    const char *name;
    const char *synopsis;
    const char *summary;
    gboolean (*run)(const struct OrtVerb *verb, char **given, GError **error);
} OrtVerb;

/* Those that work for every kind. Ends with a NULL name. */
extern const OrtVerb ort_verbs[];
