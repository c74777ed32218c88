/* Strict JSON parsing, with errors that name the line and the cause. */
#pragma once

#include <json-glib/json-glib.h>

#define ORT_JSON_MAX_DEPTH 64

JsonNode *ort_json_parse(const char *text, GError **error);

/* One of the data files that are built into the program, such as "polytopes.json". */
JsonNode *ort_json_load_resource(const char *name);

/* Whether the text would be read, and is within the limits. */
gboolean ort_json_check(const char *text, GError **error);
