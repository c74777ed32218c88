/* Rows that run a command when they are chosen. Such a row has the command line as its address. */
#pragma once

#include "kinds/level/level.h"

typedef enum {
    ORT_ITEMS_MAPS,
    ORT_ITEMS_FAULTS,
    ORT_ITEMS_TEXTURES,
    ORT_ITEMS_RECENT,
    ORT_ITEMS_TYPES,
    ORT_ITEMS_IWADS,
    ORT_ITEMS_CHOICES,
    ORT_ITEMS_WORST,
    ORT_N_ITEM_LISTS
} OrtItemList;

/* Takes the line. */
void ort_row_make_item(OrtRow *row, OrtItemList list, guint index, char *line);
char *ort_level_click_item(const OrtScene *scene, OrtPick pick);
