/* The flags of lines and things by name. Each format has its own bits for them. */
#pragma once

#include "lib/doom/map.h"

typedef struct {
    /* As in UDMF. NULL ends a table. */
    const char *key;
    /* Untranslated; NULL for one that shares its bit with the one before. */
    const char *label;
    /* It holds when the masked bits have this value. */
    int mask;
    int value;
} OrtFlag;

const OrtFlag *ort_line_flags(const OrtMap *map);
const OrtFlag *ort_thing_flags(const OrtMap *map);

/* NULL if the table lacks it. */
const OrtFlag *ort_flags_find(const OrtFlag *table, const char *key);
gboolean ort_flags_have(const OrtFlag *table, int flags, const char *key);

static inline gboolean ort_flag_holds(const OrtFlag *flag, int flags)
{
    return (flags & flag->mask) == flag->value;
}

/* Returns the new flags. The second leaves them alone if the table lacks the key. */
int ort_flag_set(const OrtFlag *flag, int flags, gboolean on);
int ort_flags_add(const OrtFlag *table, int flags, const char *key);

/* For an unfinished map whose flags are still in the bits of another's format. */
void ort_map_convert_flags(OrtMap *map, const OrtMap *old);

/* One that appears at every skill and in every game. */
OrtThing ort_thing_new(const OrtMap *map, int type, OrtSpot at);
