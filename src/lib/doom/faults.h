/* Arrays of OrtMapFaults, which stop growing at a limit. */
#pragma once

#include "lib/doom/map.h"

#define ORT_MOST_FAULTS 500

GArray *ort_faults_new(void);
void ort_faults_add(GArray *faults, int line, int sector, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Those of its plan and its things. */
const GArray *ort_map_get_faults(OrtMap *map);
