#include "kinds/level/properties.h"

#include "base/error.h"
#include "base/parse.h"
#include "kinds/level/level.h"

#define SIGNED -32768, 32767
#define UNSIGNED 0, 65535, .wide = TRUE
#define BYTE 0, 255, .wide = TRUE
#define ARG(type, key, label, index)                                                               \
    {                                                                                              \
        key, label, offsetof(type, args) + (index) * sizeof(int), BYTE, .hexen = TRUE              \
    }
#define ARGS(type)                                                                                 \
    ARG(type, "arg1", N_("Argument 1"), 0), ARG(type, "arg2", N_("Argument 2"), 1),                \
        ARG(type, "arg3", N_("Argument 3"), 2), ARG(type, "arg4", N_("Argument 4"), 3),            \
        ARG(type, "arg5", N_("Argument 5"), 4)

const OrtProperty ort_sector_properties[] = {
    {"floor", N_("Floor height"), offsetof(OrtSector, floor), SIGNED},
    {"ceiling", N_("Ceiling height"), offsetof(OrtSector, ceiling), SIGNED},
    {"light", N_("Light level"), offsetof(OrtSector, light), SIGNED},
    {"floor_texture", N_("Floor"), offsetof(OrtSector, floor_texture)},
    {"ceiling_texture", N_("Ceiling"), offsetof(OrtSector, ceiling_texture)},
    {"wall_texture", N_("Walls"), offsetof(OrtSector, wall_texture)},
    {"special", N_("Special"), offsetof(OrtSector, special), UNSIGNED},
    {"tag", N_("Tag"), offsetof(OrtSector, tag), UNSIGNED},
    {NULL},
};

const OrtProperty ort_line_properties[] = {
    {"flags", N_("Flags"), offsetof(OrtMapLine, flags), UNSIGNED},
    {"special", N_("Special"), offsetof(OrtMapLine, special), UNSIGNED, .doom = TRUE},
    {"special", N_("Special"), offsetof(OrtMapLine, special), BYTE, .hexen = TRUE},
    {"tag", N_("Tag"), offsetof(OrtMapLine, tag), UNSIGNED, .doom = TRUE, .udmf = TRUE},
    ARGS(OrtMapLine),
    {NULL},
};

const OrtProperty ort_side_properties[] = {
    {"upper", N_("upper texture"), offsetof(OrtMapSide, textures[ORT_WALL_UPPER])},
    {"middle", N_("middle texture"), offsetof(OrtMapSide, textures[ORT_WALL_MIDDLE])},
    {"lower", N_("lower texture"), offsetof(OrtMapSide, textures[ORT_WALL_LOWER])},
    {"x_offset", N_("offset across"), offsetof(OrtMapSide, offsets[0]), SIGNED},
    {"y_offset", N_("offset down"), offsetof(OrtMapSide, offsets[1]), SIGNED},
    {NULL},
};

const OrtProperty ort_thing_properties[] = {
    {"type", N_("Type"), offsetof(OrtThing, type), UNSIGNED},
    {"x", N_("X"), offsetof(OrtThing, at.x), SIGNED, .real = TRUE},
    {"y", N_("Y"), offsetof(OrtThing, at.y), SIGNED, .real = TRUE},
    {"angle", N_("Angle"), offsetof(OrtThing, angle), SIGNED},
    {"flags", N_("Flags"), offsetof(OrtThing, flags), UNSIGNED},
    {"z", N_("Height"), offsetof(OrtThing, z), SIGNED, .hexen = TRUE, .udmf = TRUE, .real = TRUE},
    {"tag", N_("Tag"), offsetof(OrtThing, tag), UNSIGNED, .hexen = TRUE, .udmf = TRUE},
    {"special", N_("Special"), offsetof(OrtThing, special), BYTE, .hexen = TRUE},
    ARGS(OrtThing),
    {NULL},
};

static void add_slots(GArray *slots, const OrtMap *map, const OrtProperty *properties,
                      gpointer owner, int side)
{
    for (const OrtProperty *property = properties; property->key; property++) {
        OrtSlot slot = {property, "", side, G_STRUCT_MEMBER_P(owner, property->offset), map};
        g_snprintf(slot.key, sizeof slot.key, "%s%s",
                   (const char *[]){"", "front_", "back_"}[side + 1], property->key);
        if (ort_property_suits(property, map))
            g_array_append_val(slots, slot);
    }
}

GArray *ort_map_list_slots(const OrtMap *map, OrtPick pick)
{
    GArray *slots = g_array_new(FALSE, FALSE, sizeof(OrtSlot));
    int index;

    if ((index = ort_picked(pick, ORT_LEVEL_PICK_SECTOR)) >= 0)
        add_slots(slots, map, ort_sector_properties, ort_map_sector(map, index), -1);
    if ((index = ort_picked(pick, ORT_LEVEL_PICK_THING)) >= 0)
        add_slots(slots, map, ort_thing_properties, ort_map_thing(map, index), -1);
    if ((index = ort_picked(pick, ORT_LEVEL_PICK_LINE)) < 0)
        return slots;
    OrtMapLine *line = ort_map_line(map, index);
    add_slots(slots, map, ort_line_properties, line, -1);
    for (int side = 0; side < 2; side++)
        if (line->sides[side].sector != ORT_SOLID)
            add_slots(slots, map, ort_side_properties, &line->sides[side], side);
    return slots;
}

gboolean ort_map_find_slot(const OrtMap *map, OrtPick pick, const char *key, OrtSlot *slot)
{
    g_autoptr(GArray) slots = ort_map_list_slots(map, pick);

    for (guint i = 0; i < slots->len; i++) {
        *slot = g_array_index(slots, OrtSlot, i);
        if (g_strcmp0(slot->key, key) == 0)
            return TRUE;
    }
    return FALSE;
}

char *ort_slot_format(const OrtSlot *slot)
{
    if (slot->property->real)
        return ort_value_number(*(double *)slot->value);
    if (slot->property->most)
        return ort_value_number(*(int *)slot->value);
    return g_strdup(*((OrtLumpName *)slot->value)->text ? ((OrtLumpName *)slot->value)->text : "-");
}

gboolean ort_slot_parse(const OrtSlot *slot, const char *text, GError **error)
{
    const OrtProperty *property = slot->property;
    int whole;

    if (!property->most)
        return ort_texture_name_parse(text, slot->value, error);
    if (property->real && slot->map->udmf_namespace)
        return ort_parse_number(text, property->least, property->most, slot->value, error);
    if (!ort_parse_int(text, ort_property_least(property, slot->map),
                       ort_property_most(property, slot->map), &whole, error))
        return FALSE;
    if (property->real)
        *(double *)slot->value = whole;
    else
        *(int *)slot->value = whole;
    return TRUE;
}
