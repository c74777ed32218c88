/* Copying and freeing a kind's session or derived data, and exchanging a session's places. */
#pragma once

#include "document/kind.h"

gpointer ort_part_copy(const OrtPartClass *class, gconstpointer part);
void ort_part_free(const OrtPartClass *class, gpointer part);

/* A bit for each of the kind's places that differs between two sessions. */
guint ort_places_compare(const OrtKind *kind, gconstpointer a, gconstpointer b);
void ort_places_exchange(const OrtKind *kind, guint which, gpointer a, gpointer b);
