#include "lib/doom/flags.h"

#include "base/error.h"

#define BIT(n) 1 << (n), 1 << (n)
#define NOT_BIT(n) 1 << (n), 0
/* In Hexen's layout three bits choose one way to set a line off. */
#define TRIGGER(n) 7 << 10, (n) << 10

#define LINE_FLAGS                                                                                 \
    {"blocking", N_("Blocks everyone"), BIT(0)}, {"blockmonsters", N_("Blocks monsters"), BIT(1)}, \
        {"twosided", N_("Two-sided"), BIT(2)},                                                     \
        {"dontpegtop", N_("Upper texture unpegged"), BIT(3)},                                      \
        {"dontpegbottom", N_("Lower texture unpegged"), BIT(4)},                                   \
        {"secret", N_("A wall on the map"), BIT(5)}, {"blocksound", N_("Blocks sound"), BIT(6)},   \
        {"dontdraw", N_("Never on the map"), BIT(7)},                                              \
    {                                                                                              \
        "mapped", N_("Always on the map"), BIT(8)                                                  \
    }

static const OrtFlag doom_lines[] = {
    LINE_FLAGS, {"passuse", N_("Passes a push on (Boom)"), BIT(9)}, {NULL}};

static const OrtFlag hexen_lines[] = {LINE_FLAGS,
                                      {"repeatspecial", N_("Repeats"), BIT(9)},
                                      {"playeruse", N_("Set off by a push"), TRIGGER(1)},
                                      {"playercross", N_("Set off by walking over"), TRIGGER(0)},
                                      {"monstercross", N_("Set off by monsters"), TRIGGER(2)},
                                      {"impact", N_("Set off by a shot"), TRIGGER(3)},
                                      {"playerpush", N_("Set off by bumping"), TRIGGER(4)},
                                      {"missilecross", N_("Set off by missiles"), TRIGGER(5)},
                                      {NULL}};

static const OrtFlag udmf_hexen_lines[] = {LINE_FLAGS,
                                           {"repeatspecial", N_("Repeats"), BIT(9)},
                                           {"playeruse", N_("Set off by a push"), BIT(10)},
                                           {"playercross", N_("Set off by walking over"), BIT(11)},
                                           {"monstercross", N_("Set off by monsters"), BIT(12)},
                                           {"impact", N_("Set off by a shot"), BIT(13)},
                                           {"playerpush", N_("Set off by bumping"), BIT(14)},
                                           {"missilecross", N_("Set off by missiles"), BIT(15)},
                                           {NULL}};

#define BINARY_THING_FLAGS                                                                         \
    {"skill2", N_("Easy"), BIT(0)}, {"skill1", NULL, BIT(0)}, {"skill3", N_("Medium"), BIT(1)},    \
        {"skill4", N_("Hard"), BIT(2)}, {"skill5", NULL, BIT(2)},                                  \
    {                                                                                              \
        "ambush", N_("Waits in ambush"), BIT(3)                                                    \
    }

static const OrtFlag doom_things[] = {BINARY_THING_FLAGS,
                                      {"single", N_("In single play"), NOT_BIT(4)},
                                      {"dm", N_("In deathmatch"), NOT_BIT(5)},
                                      {"coop", N_("In cooperative play"), NOT_BIT(6)},
                                      {"friend", N_("Friendly (MBF)"), BIT(7)},
                                      {NULL}};

static const OrtFlag hexen_things[] = {BINARY_THING_FLAGS,
                                       {"dormant", N_("Dormant"), BIT(4)},
                                       {"class1", N_("For the fighter"), BIT(5)},
                                       {"class2", N_("For the cleric"), BIT(6)},
                                       {"class3", N_("For the mage"), BIT(7)},
                                       {"single", N_("In single play"), BIT(8)},
                                       {"coop", N_("In cooperative play"), BIT(9)},
                                       {"dm", N_("In deathmatch"), BIT(10)},
                                       {NULL}};

#define UDMF_THING_FLAGS                                                                           \
    {"skill1", N_("Very easy"), BIT(11)}, {"skill2", N_("Easy"), BIT(0)},                          \
        {"skill3", N_("Medium"), BIT(1)}, {"skill4", N_("Hard"), BIT(2)},                          \
        {"skill5", N_("Nightmare"), BIT(12)}, {"ambush", N_("Waits in ambush"), BIT(3)},           \
        {"single", N_("In single play"), BIT(8)}, {"coop", N_("In cooperative play"), BIT(9)},     \
        {"dm", N_("In deathmatch"), BIT(10)},                                                      \
    {                                                                                              \
        "friend", N_("Friendly (MBF)"), BIT(13)                                                    \
    }

static const OrtFlag udmf_doom_things[] = {UDMF_THING_FLAGS, {NULL}};

static const OrtFlag udmf_hexen_things[] = {UDMF_THING_FLAGS,
                                            {"dormant", N_("Dormant"), BIT(4)},
                                            {"class1", N_("For the fighter"), BIT(5)},
                                            {"class2", N_("For the cleric"), BIT(6)},
                                            {"class3", N_("For the mage"), BIT(7)},
                                            {NULL}};

const OrtFlag *ort_line_flags(const OrtMap *map)
{
    if (!map->hexen)
        return doom_lines;
    return map->udmf_namespace ? udmf_hexen_lines : hexen_lines;
}

const OrtFlag *ort_thing_flags(const OrtMap *map)
{
    if (map->udmf_namespace)
        return map->hexen ? udmf_hexen_things : udmf_doom_things;
    return map->hexen ? hexen_things : doom_things;
}

const OrtFlag *ort_flags_find(const OrtFlag *table, const char *key)
{
    for (; table->key; table++)
        if (g_str_equal(table->key, key))
            return table;
    return NULL;
}

gboolean ort_flags_have(const OrtFlag *table, int flags, const char *key)
{
    const OrtFlag *flag = ort_flags_find(table, key);
    return flag && ort_flag_holds(flag, flags);
}

int ort_flag_set(const OrtFlag *flag, int flags, gboolean on)
{
    if (on == ort_flag_holds(flag, flags))
        return flags;
    /* What is not one bit turns off by becoming its neighbour. */
    int lowest_bit = flag->mask & -flag->mask;
    int off = flag->value ? 0 : lowest_bit;
    return (flags & ~flag->mask) | (on ? flag->value : off);
}

int ort_flags_add(const OrtFlag *table, int flags, const char *key)
{
    const OrtFlag *flag = ort_flags_find(table, key);
    return flag ? ort_flag_set(flag, flags, TRUE) : flags;
}

static int convert(const OrtFlag *from, const OrtFlag *to, int flags)
{
    int converted = 0;

    for (const OrtFlag *flag = to; flag->key; flag++)
        if (flag->label && ort_flags_find(from, flag->key))
            converted = ort_flag_set(flag, converted, ort_flags_have(from, flags, flag->key));
    return converted;
}

OrtThing ort_thing_new(const OrtMap *map, int type, OrtSpot at)
{
    static const char *const keys[] = {"skill1", "skill2", "skill3", "skill4", "skill5", "single",
                                       "coop",   "dm",     "class1", "class2", "class3"};
    OrtThing thing = {at, .angle = 90, .type = type};

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        thing.flags = ort_flags_add(ort_thing_flags(map), thing.flags, keys[i]);
    return thing;
}

void ort_map_convert_flags(OrtMap *map, const OrtMap *old)
{
    for (int i = 0; i < (int)map->lines->len; i++) {
        OrtMapLine *line = ort_map_line(map, i);
        line->flags = convert(ort_line_flags(old), ort_line_flags(map), line->flags);
    }
    for (int i = 0; i < (int)map->things->len; i++) {
        OrtThing *thing = ort_map_thing(map, i);
        thing->flags = convert(ort_thing_flags(old), ort_thing_flags(map), thing->flags);
    }
}
