#include "kinds/level/items.h"

void ort_row_make_item(OrtRow *row, OrtItemList list, guint index, char *line)
{
    row->pick = ort_pick(ORT_LEVEL_PICK_ITEM, (int)(index * ORT_N_ITEM_LISTS + list));
    row->address = line;
}

char *ort_level_click_item(const OrtScene *scene, OrtPick pick)
{
    static const char *const ids[] = {
        [ORT_ITEMS_MAPS] = "maps",         [ORT_ITEMS_FAULTS] = "faults",
        [ORT_ITEMS_TEXTURES] = "textures", [ORT_ITEMS_RECENT] = "recent",
        [ORT_ITEMS_TYPES] = "types",       [ORT_ITEMS_IWADS] = "iwads",
        [ORT_ITEMS_CHOICES] = "choices",   [ORT_ITEMS_WORST] = "worst",
    };
    guint number = ort_picked(pick, ORT_LEVEL_PICK_ITEM);
    const OrtReportSection *section = ort_report_find(scene, ids[number % ORT_N_ITEM_LISTS]);
    g_auto(OrtRow) row = {0};

    if (number / ORT_N_ITEM_LISTS < section->count(scene))
        section->fill(scene, number / ORT_N_ITEM_LISTS, &row);
    return g_steal_pointer(&row.address);
}
