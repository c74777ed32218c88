/* A map from UDMF's text. */
#pragma once

#include "lib/doom/map.h"

/* Finished. */
OrtMap *ort_udmf_read(const char *text, GError **error);

/* Makes it a UDMF map, and gives it the specials that the namespace has. */
void ort_map_set_namespace(OrtMap *map, const char *name);

/* Takes keys back from their text. Only a whole map's may hold blocks. */
gboolean ort_udmf_parse_keys(const char *text, gboolean of_map, OrtUdmfKeys *keys, GError **error);
