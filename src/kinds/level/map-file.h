/* A map in a scene file: as sectors with loops where those say everything, or else as vertices and
 * lines. */
#pragma once

#include "document/reader.h"
#include "document/writer.h"
#include "lib/doom/map.h"

OrtMap *ort_map_read(const OrtValue *block);
void ort_map_write(OrtMap *map, OrtWriter *writer);

/* The member "lumps" of a scene file. NULL if it is absent. */
GArray *ort_other_lumps_read(OrtValue value);
void ort_other_lumps_write(OrtWriter *writer, const GArray *others);
