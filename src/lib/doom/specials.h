/* What the numbers of line and sector specials mean. */
#pragma once

#include "lib/doom/map.h"

typedef enum {
    ORT_EFFECT_NONE,
    /* Those from here to the teleporter move a sector. */
    ORT_EFFECT_OPEN,
    ORT_EFFECT_CLOSE,
    ORT_EFFECT_LIFT,
    ORT_EFFECT_FLOOR_TO_LOWEST,
    ORT_EFFECT_FLOOR_TO_HIGHEST,
    ORT_EFFECT_FLOOR_TO_NEXT,
    ORT_EFFECT_FLOOR_TO_CEILING,
    ORT_EFFECT_FLOOR_BY,
    ORT_EFFECT_CEILING_TO_HIGHEST,
    ORT_EFFECT_TELEPORT,
    ORT_EFFECT_EXIT,
    /* One that the walker does not play. */
    ORT_EFFECT_OTHER,
} OrtEffect;

typedef struct {
    OrtEffect effect;
    /* Added to the height that it moves to. */
    int amount;
    /* Whether it is set off by walking over its line. If not, the line is pressed or shot. */
    gboolean crossed;
    /* Whether it moves the sector behind its line, and not those with its tag. */
    gboolean manual;
    gboolean needs_tag;
    int tag;
} OrtAction;

typedef struct {
    int number;
    /* Translated and interned. */
    const char *name;
} OrtSpecial;

OrtAction ort_line_get_action(const OrtMap *map, const OrtMapLine *line);

/* The OrtSpecials that a map's lines or sectors can have, beginning with none. Never freed. */
const GArray *ort_line_specials(const OrtMap *map);
const GArray *ort_sector_specials(const OrtMap *map);

/* NULL for one that is not known. */
const OrtSpecial *ort_line_special_find(const OrtMap *map, int number);
const OrtSpecial *ort_sector_special_find(const OrtMap *map, int number);
