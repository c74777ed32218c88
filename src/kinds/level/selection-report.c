#include "kinds/level/selection-report.h"

#include "base/error.h"
#include "kinds/level/items.h"
#include "kinds/level/palette-report.h"
#include "kinds/level/properties.h"
#include "kinds/level/property-commands.h"
#include "lib/doom/specials.h"

/* A role is a thing's type, or the special of a line or a sector. */
static int find_role(OrtLevel level)
{
    const OrtMap *map = level.derived->map;
    OrtLevelPickSort sort = ort_pick_sort(level.derived->selected);
    int index = ort_level_selected(level, sort);

    if (sort == ORT_LEVEL_PICK_THING)
        return ort_map_thing(map, index)->type;
    return sort == ORT_LEVEL_PICK_LINE ? ort_map_line(map, index)->special
                                       : ort_map_sector(map, index)->special;
}

static gboolean is_thing(OrtLevel level)
{
    return ort_level_selected(level, ORT_LEVEL_PICK_THING) >= 0;
}

static gboolean is_line(OrtLevel level)
{
    return ort_level_selected(level, ORT_LEVEL_PICK_LINE) >= 0;
}

guint ort_count_roles(const OrtScene *scene)
{
    OrtLevel level = ort_level_of(scene);
    return is_thing(level) || is_line(level) ||
           ort_level_selected(level, ORT_LEVEL_PICK_SECTOR) >= 0;
}

void ort_fill_role(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtLevel level = ort_level_of(scene);
    const OrtMap *map = level.derived->map;
    int number = find_role(level);
    const OrtSpecial *special =
        (is_line(level) ? ort_line_special_find : ort_sector_special_find)(map, number);

    row->title = g_strdup(is_thing(level) ? _("Type") : _("Special"));
    if (is_thing(level) && ort_thing_type_find(map, number)->number)
        row->detail = g_strdup(_(ort_thing_type_find(map, number)->name));
    else if (!is_thing(level) && special)
        row->detail = g_strdup(special->name);
    else
        row->detail = g_strdup_printf(_("Number %d"), number);
}

static const GArray *list_specials(OrtLevel level)
{
    return (is_line(level) ? ort_line_specials : ort_sector_specials)(level.derived->map);
}

guint ort_count_choices(const OrtScene *scene)
{
    OrtLevel level = ort_level_of(scene);
    int count = 0;

    if (!is_thing(level))
        return ort_count_roles(scene) ? list_specials(level)->len : 0;
    while (ort_thing_type_get(level.derived->map, count))
        count++;
    return count;
}

void ort_fill_choice(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtLevel level = ort_level_of(scene);
    int number;

    if (is_thing(level)) {
        const OrtThingType *type = ort_thing_type_get(level.derived->map, (int)index);
        number = type->number;
        ort_fill_thing_type(level, type, row);
    } else {
        const OrtSpecial *special = &g_array_index(list_specials(level), OrtSpecial, index);
        number = special->number;
        row->title = g_strdup(special->name);
        row->detail = g_strdup_printf("%d", number);
    }
    row->selected = number == find_role(level);
    ort_row_make_item(row, ORT_ITEMS_CHOICES, index,
                      g_strdup_printf("set=%s:%d", is_thing(level) ? "type" : "special", number));
}

static gboolean is_also_chosen_by_name(const OrtSlot *slot)
{
    return g_strv_contains((const char *[]){"special", "type", "flags", NULL}, slot->key);
}

static int compare_slots(gconstpointer a, gconstpointer b)
{
    return is_also_chosen_by_name(a) - is_also_chosen_by_name(b);
}

static GArray *list_slots(const OrtScene *scene)
{
    const OrtLevelDerived *derived = ort_level_of(scene).derived;
    GArray *slots = ort_map_list_slots(derived->map, derived->selected);

    g_array_sort(slots, compare_slots);
    return slots;
}

guint ort_count_properties(const OrtScene *scene)
{
    g_autoptr(GArray) slots = list_slots(scene);
    return slots->len;
}

static const char *find_usual(const OrtSlot *slot)
{
    if (g_str_equal(slot->key, "floor_texture"))
        return ORT_USUAL_FLOOR;
    return g_str_equal(slot->key, "ceiling_texture") ? ORT_USUAL_CEILING : ORT_USUAL_WALL;
}

/* A wall that has no texture of its own shows its sector's. */
static char *format_as_seen(const OrtScene *scene, const OrtSlot *slot)
{
    OrtLevel level = ort_level_of(scene);

    if (slot->side >= 0) {
        const OrtMapLine *line =
            ort_map_line(slot->map, ort_level_selected(level, ORT_LEVEL_PICK_LINE));
        if (ort_line_is_solid(line) && slot->value == &line->sides[0].textures[ORT_WALL_MIDDLE])
            return g_strdup(ort_side_texture(slot->map, line, 0, ORT_WALL_MIDDLE)->text);
    }
    return ort_slot_format(slot);
}

static char *name_slot(const OrtSlot *slot)
{
    const char *label = _(slot->property->label);

    if (is_also_chosen_by_name(slot))
        return g_strdup_printf(_("%s as a number"), label);
    return slot->side < 0 ? g_strdup(label)
                          : g_strdup_printf(slot->side ? _("Back %s") : _("Front %s"), label);
}

void ort_fill_property(const OrtScene *scene, guint index, OrtRow *row)
{
    g_autoptr(GArray) slots = list_slots(scene);
    const OrtSlot *slot = &g_array_index(slots, OrtSlot, index);
    g_autofree char *title = name_slot(slot);

    row->title = !slot->property->most && ort_texture_name_is_colour(slot->value)
                     ? g_strdup_printf(_("%s, exported as %s"), title, find_usual(slot))
                     : g_steal_pointer(&title);
    row->detail = format_as_seen(scene, slot);
    row->address = g_strdup(slot->key);
}

/* The flag at an index among those with labels; past the last, NULL and their count. */
static const OrtFlag *find_flag(const OrtScene *scene, guint index, guint *count, int **flags)
{
    const OrtLevelDerived *derived = ort_level_of(scene).derived;

    *count = 0;
    for (const OrtFlag *flag = ort_map_find_flags(derived->map, derived->selected, flags);
         flag && flag->key; flag++)
        if (flag->label && (*count)++ == index)
            return flag;
    return NULL;
}

guint ort_count_flags(const OrtScene *scene)
{
    guint count;

    find_flag(scene, G_MAXUINT, &count, &(int *){NULL});
    return count;
}

void ort_fill_flag(const OrtScene *scene, guint index, OrtRow *row)
{
    int *flags = NULL;
    const OrtFlag *flag = find_flag(scene, index, &(guint){0}, &flags);

    g_assert(flag && flags);
    row->title = g_strdup(_(flag->label));
    row->detail = ort_value_switch(ort_flag_holds(flag, *flags));
    row->address = g_strdup(flag->key);
}
