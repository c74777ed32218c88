/* Arrays of OrtMapFaults, which stop growing at a limit. */
#pragma once

#include "lib/doom/map.h"

typedef enum {
    ORT_BLAME_MAP,
    ORT_BLAME_SECTOR,
    ORT_BLAME_LINE,
    ORT_BLAME_THING,
} OrtBlameSort;

typedef struct {
    OrtBlameSort sort;
    int index;
    /* Whether the original engine stops or crashes at it. */
    gboolean fatal;
} OrtBlame;

typedef struct {
    char *text;
    OrtBlame blame;
} OrtMapFault;

static inline const OrtMapFault *ort_fault(const GArray *faults, guint index)
{
    return &g_array_index(faults, OrtMapFault, index);
}

GArray *ort_faults_new(void);
void ort_faults_add(GArray *faults, OrtBlame blame, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Those of its plan, and then those of its things. */
const GArray *ort_map_get_faults(OrtMap *map);
