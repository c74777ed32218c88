/* The numbers and textures of a sector, a line, a side and a thing. */
#pragma once

#include "draw/draw-list.h"
#include "lib/doom/map.h"

typedef struct {
    /* In files and in the command "set". NULL ends a table. */
    const char *key;
    const char *label;
    gsize offset;
    /* Both are 0 for a texture. */
    int least;
    int most;
    /* Whether only Hexen's layout has it, or only DOOM's; and whether UDMF has it regardless. */
    gboolean hexen;
    gboolean doom;
    gboolean udmf;
    /* Whether in UDMF it may be any whole number. */
    gboolean wide;
    /* Whether it is a double, which only in UDMF need not be whole. */
    gboolean real;
} OrtProperty;

typedef struct {
    const OrtProperty *property;
    /* A side's has "front_" or "back_" before it. */
    char key[24];
    int side;
    gpointer value;
    const OrtMap *map;
} OrtSlot;

static inline gboolean ort_property_suits(const OrtProperty *property, const OrtMap *map)
{
    return (map->udmf_namespace && property->udmf) ||
           (map->hexen ? !property->doom : !property->hexen);
}

static inline int ort_property_least(const OrtProperty *property, const OrtMap *map)
{
    return map->udmf_namespace && property->wide ? G_MININT : property->least;
}

static inline int ort_property_most(const OrtProperty *property, const OrtMap *map)
{
    return map->udmf_namespace && property->wide ? G_MAXINT : property->most;
}

extern const OrtProperty ort_sector_properties[];
extern const OrtProperty ort_line_properties[];
extern const OrtProperty ort_side_properties[];
extern const OrtProperty ort_thing_properties[];

/* The OrtSlots of a pick, which point into the map. */
GArray *ort_map_list_slots(const OrtMap *map, OrtPick pick);
/* FALSE if the pick has no such key. */
gboolean ort_map_find_slot(const OrtMap *map, OrtPick pick, const char *key, OrtSlot *slot);
char *ort_slot_format(const OrtSlot *slot);
gboolean ort_slot_parse(const OrtSlot *slot, const char *text, GError **error);
