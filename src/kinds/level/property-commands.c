#include "kinds/level/property-commands.h"

#include "base/error.h"
#include "kinds/level/editing.h"
#include "kinds/level/properties.h"

static gboolean refuse_key(const OrtMap *map, const GArray *picks, GError **error)
{
    g_autoptr(GArray) slots =
        ort_map_list_slots(map, picks->len > 0 ? g_array_index(picks, OrtPick, picks->len - 1) : 0);
    g_autoptr(GString) keys = g_string_new(NULL);

    for (guint i = 0; i < slots->len; i++)
        g_string_append_printf(keys, "%s%s", i ? ", " : "", g_array_index(slots, OrtSlot, i).key);
    if (slots->len == 0)
        return ort_fail(error, _("First select a sector, a line or a thing"));
    return ort_fail(error, _("The selection has only these: %s"), keys->str);
}

/* Lets the walls of the marked sectors show their wall textures. A line with a special, such as a
 * switch, keeps its own. */
static void strip_walls(OrtMap *map, const gboolean *sectors)
{
    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        OrtMapLine *line = ort_map_line(map, i / 2);
        int sector = line->sides[i % 2].sector;
        if (sector == ORT_SOLID || !sectors[sector] || line->special)
            continue;
        for (OrtWallPart part = 0; part < ORT_N_WALL_PARTS; part++)
            if ((part == ORT_WALL_MIDDLE) == ort_line_is_solid(line))
                line->sides[i % 2].textures[part] = (OrtLumpName){""};
    }
}

gboolean ort_map_set_property(OrtMap *map, const GArray *picks, const char *key, const char *value,
                              GError **error)
{
    g_autofree gboolean *sectors = g_new0(gboolean, map->sectors->len + 1);
    /* A sector's special is not a line's, so the last to have the key says which sort is meant. */
    OrtLevelPickSort sort = ORT_LEVEL_NOTHING;
    OrtSlot slot;

    for (guint i = picks->len; i-- > 0;) {
        OrtPick pick = g_array_index(picks, OrtPick, i);
        if ((sort && ort_picked(pick, sort) < 0) || !ort_map_find_slot(map, pick, key, &slot))
            continue;
        sort = ort_pick_sort(pick);
        if (!ort_slot_parse(&slot, value, error))
            return FALSE;
        if (sort == ORT_LEVEL_PICK_SECTOR)
            sectors[ort_picked(pick, sort)] = TRUE;
    }
    if (!sort)
        return refuse_key(map, picks, error);
    if (g_str_equal(key, "wall_texture"))
        strip_walls(map, sectors);
    return TRUE;
}

char *ort_level_get_property(OrtLevel level, const char *key)
{
    OrtSlot slot;
    return ort_map_find_slot(level.derived->map, level.derived->selected, key, &slot)
               ? ort_slot_format(&slot)
               : NULL;
}

/* As the Selection panel has it. */
static const char *label_property(OrtLevel level, const char *key)
{
    OrtSlot slot;

    return ort_map_find_slot(level.derived->map, level.derived->selected, key, &slot)
               ? _(slot.property->label)
               : key;
}

static gboolean set_property(OrtScene *scene, OrtCall *call, GError **error)
{
    const char *label = label_property(ort_level_of(scene), call->address);
    g_autoptr(OrtMap) map = ort_level_begin_edit(scene, error);

    return map &&
           ort_map_set_property(map, ort_level_of(scene).derived->selection, call->address,
                                call->value, error) &&
           ort_level_commit(scene, &map, 0, error) &&
           ort_call_done(call, "%s: %s", label, call->value);
}

static char *get_property(const OrtScene *scene, const OrtCall *call)
{
    return ort_level_get_property(ort_level_of(scene), call->address);
}

const OrtFlag *ort_map_find_flags(const OrtMap *map, OrtPick pick, int **flags)
{
    int line = ort_picked(pick, ORT_LEVEL_PICK_LINE),
        thing = ort_picked(pick, ORT_LEVEL_PICK_THING);

    if (MAX(line, thing) < 0)
        return NULL;
    *flags = line >= 0 ? &ort_map_line(map, line)->flags : &ort_map_thing(map, thing)->flags;
    return line >= 0 ? ort_line_flags(map) : ort_thing_flags(map);
}

static const OrtFlag *find_flag(const OrtMap *map, OrtPick pick, const char *key, int **flags)
{
    const OrtFlag *table = key ? ort_map_find_flags(map, pick, flags) : NULL;
    return table ? ort_flags_find(table, key) : NULL;
}

static gboolean set_flag(OrtScene *scene, OrtCall *call, GError **error)
{
    const GArray *picks = ort_level_of(scene).derived->selection;
    g_autoptr(OrtMap) map = ort_level_begin_edit(scene, error);
    const char *label = NULL;
    int *flags;

    for (guint i = 0; map && i < picks->len; i++) {
        const OrtFlag *flag =
            find_flag(map, g_array_index(picks, OrtPick, i), call->address, &flags);
        if (!flag)
            continue;
        *flags = ort_flag_set(flag, *flags, ort_call_is_on(call));
        label = flag->label ? _(flag->label) : flag->key;
    }
    return map &&
           (label || ort_fail(error, _("First select a line or a thing that has that flag"))) &&
           ort_level_commit(scene, &map, 0, error) &&
           ort_call_done(call, "%s: %s", label, ort_call_is_on(call) ? _("on") : _("off"));
}

static char *get_flag(const OrtScene *scene, const OrtCall *call)
{
    const OrtLevelDerived *derived = ort_level_of(scene).derived;
    int *flags;
    const OrtFlag *flag = find_flag(derived->map, derived->selected, call->address, &flags);

    return flag ? ort_value_switch(ort_flag_holds(flag, *flags)) : NULL;
}

#define EDITS .submenu = N_("Edit the Map")

const OrtCommand ort_level_property_commands[] = {
    {"set", N_("Set a Property"), .argument = "KEY:VALUE", .run = set_property, .get = get_property,
     .example = "floor:16", .flags = ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED, EDITS},
    {"flag", N_("Set a Flag"), .argument = "FLAG:on|off", .run = set_flag, .get = get_flag,
     .example = "blocking:on",
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED | ORT_COMMAND_SWITCH, EDITS},
    {NULL},
};
