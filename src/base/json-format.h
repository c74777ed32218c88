/* Prints JSON the same way every time, laid out to be read and diffed. */
#pragma once

#include <json-glib/json-glib.h>

/* Ends with a newline. Every number reads back as the same double. */
char *ort_json_format(JsonNode *node);

/* On one line, however long. */
char *ort_json_format_inline(JsonNode *node);
