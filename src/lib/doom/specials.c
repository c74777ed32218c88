#include "lib/doom/specials.h"

#include "base/error.h"
#include "lib/doom/flags.h"

/* The first numbers of Boom's generalised lifts, locked doors and doors; and the end of those. */
#define BOOM_LIFTS 0x3400
#define BOOM_LOCKED_DOORS 0x3800
#define BOOM_DOORS 0x3c00
#define BOOM_DOORS_END 0x4000
/* The bit of a door that closes first. */
#define BOOM_CLOSES 0x40

/* As mappers write them: a door, a switch, a line to walk over or a gun; once or repeatedly. */
enum {
    DR,
    D1,
    SR,
    S1,
    WR,
    W1,
    GR,
    G1,
    N_TRIGGERS
};

static const char *const triggers[] = {
    [DR] = N_("push"),         [D1] = N_("push, once"),  [SR] = N_("switch"),
    [S1] = N_("switch, once"), [WR] = N_("walk over"),   [W1] = N_("walk over, once"),
    [GR] = N_("shoot"),        [G1] = N_("shoot, once"),
};

static const struct {
    const char *name;
    OrtEffect effect;
    int amount;
    int numbers[N_TRIGGERS];
} doom_specials[] = {
    {N_("Door: open, wait and close"), .effect = ORT_EFFECT_OPEN,
     .numbers = {[DR] = 1, [S1] = 29, [SR] = 63, [W1] = 4, [WR] = 90}},
    {N_("Door: open and stay"), .effect = ORT_EFFECT_OPEN,
     .numbers = {[D1] = 31, [S1] = 103, [SR] = 61, [W1] = 2, [WR] = 86, [GR] = 46}},
    {N_("Door: open fast, wait and close"), .effect = ORT_EFFECT_OPEN,
     .numbers = {[DR] = 117, [S1] = 111, [SR] = 114, [W1] = 108, [WR] = 105}},
    {N_("Door: open fast and stay"), .effect = ORT_EFFECT_OPEN,
     .numbers = {[D1] = 118, [S1] = 112, [SR] = 115, [W1] = 109, [WR] = 106}},
    {N_("Door: with the blue key"), .effect = ORT_EFFECT_OPEN,
     .numbers = {[D1] = 32, [DR] = 26, [S1] = 133, [SR] = 99}},
    {N_("Door: with the yellow key"), .effect = ORT_EFFECT_OPEN,
     .numbers = {[D1] = 34, [DR] = 27, [S1] = 137, [SR] = 136}},
    {N_("Door: with the red key"), .effect = ORT_EFFECT_OPEN,
     .numbers = {[D1] = 33, [DR] = 28, [S1] = 135, [SR] = 134}},
    {N_("Door: close"), .effect = ORT_EFFECT_CLOSE,
     .numbers = {[S1] = 50, [SR] = 42, [W1] = 3, [WR] = 75}},
    {N_("Door: close fast"), .effect = ORT_EFFECT_CLOSE,
     .numbers = {[S1] = 113, [SR] = 116, [W1] = 110, [WR] = 107}},
    {N_("Door: close for 30 seconds"), .effect = ORT_EFFECT_CLOSE,
     .numbers = {[W1] = 16, [WR] = 76}},
    {N_("Lift: down, wait and up"), .effect = ORT_EFFECT_LIFT,
     .numbers = {[S1] = 21, [SR] = 62, [W1] = 10, [WR] = 88}},
    {N_("Lift: down fast, wait and up"), .effect = ORT_EFFECT_LIFT,
     .numbers = {[S1] = 122, [SR] = 123, [W1] = 121, [WR] = 120}},
    {N_("Lift: keep moving"), .effect = ORT_EFFECT_LIFT, .numbers = {[W1] = 53, [WR] = 87}},
    {N_("Lift: stop"), .effect = ORT_EFFECT_OTHER, .numbers = {[W1] = 54, [WR] = 89}},
    {N_("Teleport"), .effect = ORT_EFFECT_TELEPORT, .numbers = {[W1] = 39, [WR] = 97}},
    {N_("Teleport monsters only"), .effect = ORT_EFFECT_OTHER, .numbers = {[W1] = 125, [WR] = 126}},
    {N_("Exit"), .effect = ORT_EFFECT_EXIT, .numbers = {[S1] = 11, [W1] = 52}},
    {N_("Secret exit"), .effect = ORT_EFFECT_EXIT, .numbers = {[S1] = 51, [W1] = 124}},
    {N_("Floor: down to the lowest beside it"), .effect = ORT_EFFECT_FLOOR_TO_LOWEST,
     .numbers = {[S1] = 23, [SR] = 60, [W1] = 38, [WR] = 82}},
    {N_("Floor: down to the lowest, with its look"), .effect = ORT_EFFECT_FLOOR_TO_LOWEST,
     .numbers = {[W1] = 37, [WR] = 84}},
    {N_("Floor: down to the highest beside it"), .effect = ORT_EFFECT_FLOOR_TO_HIGHEST,
     .numbers = {[S1] = 102, [SR] = 45, [W1] = 19, [WR] = 83}},
    {N_("Floor: down to 8 above the highest"), .effect = ORT_EFFECT_FLOOR_TO_HIGHEST, .amount = 8,
     .numbers = {[S1] = 71, [SR] = 70, [W1] = 36, [WR] = 98}},
    {N_("Floor: up to the next"), .effect = ORT_EFFECT_FLOOR_TO_NEXT,
     .numbers = {[S1] = 18, [SR] = 69, [W1] = 119, [WR] = 128}},
    {N_("Floor: up fast to the next"), .effect = ORT_EFFECT_FLOOR_TO_NEXT,
     .numbers = {[S1] = 131, [SR] = 132, [W1] = 130, [WR] = 129}},
    {N_("Floor: up to the next, with a new look"), .effect = ORT_EFFECT_FLOOR_TO_NEXT,
     .numbers = {[S1] = 20, [SR] = 68, [W1] = 22, [WR] = 95, [G1] = 47}},
    {N_("Floor: up to the lowest ceiling"), .effect = ORT_EFFECT_FLOOR_TO_CEILING,
     .numbers = {[S1] = 101, [SR] = 64, [W1] = 5, [WR] = 91, [G1] = 24}},
    {N_("Floor: up, crushing"), .effect = ORT_EFFECT_FLOOR_TO_CEILING, .amount = -8,
     .numbers = {[S1] = 55, [SR] = 65, [W1] = 56, [WR] = 94}},
    {N_("Floor: up by 24"), .effect = ORT_EFFECT_FLOOR_BY, .amount = 24,
     .numbers = {[W1] = 58, [WR] = 92}},
    {N_("Floor: up by 24, with a new look"), .effect = ORT_EFFECT_FLOOR_BY, .amount = 24,
     .numbers = {[S1] = 15, [SR] = 66, [W1] = 59, [WR] = 93}},
    {N_("Floor: up by 32, with a new look"), .effect = ORT_EFFECT_FLOOR_BY, .amount = 32,
     .numbers = {[S1] = 14, [SR] = 67}},
    {N_("Floor: up by 512"), .effect = ORT_EFFECT_FLOOR_BY, .amount = 512, .numbers = {[S1] = 140}},
    {N_("Floor: up by its shortest texture"), .effect = ORT_EFFECT_OTHER,
     .numbers = {[W1] = 30, [WR] = 96}},
    {N_("Floor: lower a pillar and fill its moat"), .effect = ORT_EFFECT_OTHER,
     .numbers = {[S1] = 9}},
    {N_("Stairs: build by 8"), .effect = ORT_EFFECT_OTHER, .numbers = {[S1] = 7, [W1] = 8}},
    {N_("Stairs: build fast by 16"), .effect = ORT_EFFECT_OTHER,
     .numbers = {[S1] = 127, [W1] = 100}},
    {N_("Ceiling: up to the highest beside it"), .effect = ORT_EFFECT_CEILING_TO_HIGHEST,
     .numbers = {[W1] = 40}},
    {N_("Ceiling: down to the floor"), .effect = ORT_EFFECT_CLOSE,
     .numbers = {[S1] = 41, [SR] = 43}},
    {N_("Ceiling: down to 8 above the floor"), .effect = ORT_EFFECT_CLOSE, .amount = 8,
     .numbers = {[W1] = 44, [WR] = 72}},
    {N_("Crusher: start"), .effect = ORT_EFFECT_OTHER,
     .numbers = {[S1] = 49, [W1] = 25, [WR] = 73}},
    {N_("Crusher: start fast"), .effect = ORT_EFFECT_OTHER, .numbers = {[W1] = 6, [WR] = 77}},
    {N_("Crusher: start silently"), .effect = ORT_EFFECT_OTHER, .numbers = {[W1] = 141}},
    {N_("Crusher: stop"), .effect = ORT_EFFECT_OTHER, .numbers = {[W1] = 57, [WR] = 74}},
    {N_("Light: to 255"), .effect = ORT_EFFECT_OTHER,
     .numbers = {[SR] = 138, [W1] = 13, [WR] = 81}},
    {N_("Light: to 35"), .effect = ORT_EFFECT_OTHER, .numbers = {[SR] = 139, [W1] = 35, [WR] = 79}},
    {N_("Light: to the brightest beside it"), .effect = ORT_EFFECT_OTHER,
     .numbers = {[W1] = 12, [WR] = 80}},
    {N_("Light: to the darkest beside it"), .effect = ORT_EFFECT_OTHER, .numbers = {[W1] = 104}},
    {N_("Light: start blinking"), .effect = ORT_EFFECT_OTHER, .numbers = {[W1] = 17}},
};

#define DOOM_SCROLLER 48

/* Their first argument is a sector's tag, or for a teleporter a thing's. */
static const struct {
    int number;
    const char *name;
    OrtEffect effect;
    /* The third argument times this is the amount. */
    int scale;
} hexen_specials[] = {
    {12, N_("Door: open, wait and close"), ORT_EFFECT_OPEN},
    {11, N_("Door: open and stay"), ORT_EFFECT_OPEN},
    {13, N_("Door: with a key"), ORT_EFFECT_OPEN},
    {10, N_("Door: close"), ORT_EFFECT_CLOSE},
    {62, N_("Lift: down, wait and up"), ORT_EFFECT_LIFT},
    {206, N_("Lift: down to a lip, wait and up"), ORT_EFFECT_LIFT},
    {64, N_("Lift: up, wait and down"), ORT_EFFECT_FLOOR_TO_HIGHEST},
    {60, N_("Lift: keep moving"), ORT_EFFECT_LIFT},
    {61, N_("Lift: stop"), ORT_EFFECT_OTHER},
    {70, N_("Teleport"), ORT_EFFECT_TELEPORT},
    {71, N_("Teleport without fog"), ORT_EFFECT_TELEPORT},
    {74, N_("Teleport to another map"), ORT_EFFECT_EXIT},
    {243, N_("Exit"), ORT_EFFECT_EXIT},
    {244, N_("Secret exit"), ORT_EFFECT_EXIT},
    {20, N_("Floor: down by an amount"), ORT_EFFECT_FLOOR_BY, .scale = -1},
    {21, N_("Floor: down to the lowest beside it"), ORT_EFFECT_FLOOR_TO_LOWEST},
    {23, N_("Floor: up by an amount"), ORT_EFFECT_FLOOR_BY, .scale = 1},
    {24, N_("Floor: up to the highest beside it"), ORT_EFFECT_FLOOR_TO_HIGHEST},
    {25, N_("Floor: up to the next"), ORT_EFFECT_FLOOR_TO_NEXT},
    {42, N_("Crusher: start"), ORT_EFFECT_OTHER},
    {44, N_("Crusher: stop"), ORT_EFFECT_OTHER},
    {112, N_("Light: to a level"), ORT_EFFECT_OTHER},
    {80, N_("Run a script"), ORT_EFFECT_NONE},
    {100, N_("Scroll the wall"), ORT_EFFECT_NONE},
};

static const OrtSpecial doom_sectors[] = {{9, N_("Secret")},
                                          {1, N_("Light: blink at random")},
                                          {2, N_("Light: blink fast")},
                                          {3, N_("Light: blink slowly")},
                                          {13, N_("Light: blink fast, in step")},
                                          {12, N_("Light: blink slowly, in step")},
                                          {8, N_("Light: glow")},
                                          {17, N_("Light: flicker")},
                                          {7, N_("Damage: 5")},
                                          {5, N_("Damage: 10")},
                                          {16, N_("Damage: 20")},
                                          {4, N_("Damage: 20, and blink")},
                                          {11, N_("Damage: 20, then exit")},
                                          {10, N_("Door: close after 30 seconds")},
                                          {14, N_("Door: open after 5 minutes")}};

/* A generalised special has these in its second and third bits. The first makes it repeat. */
enum {
    BOOM_WALK,
    BOOM_SWITCH,
    BOOM_GUN,
    BOOM_PUSH
};

static OrtAction get_boom_action(const OrtMapLine *line)
{
    gboolean closes = line->special >= BOOM_DOORS && line->special & BOOM_CLOSES;
    int trigger = line->special >> 1 & 3;

    return (OrtAction){line->special < BOOM_LOCKED_DOORS ? ORT_EFFECT_LIFT
                       : closes                          ? ORT_EFFECT_CLOSE
                                                         : ORT_EFFECT_OPEN,
                       .crossed = trigger == BOOM_WALK, .manual = trigger == BOOM_PUSH};
}

static OrtAction get_doom_action(const OrtMapLine *line)
{
    if (line->special >= BOOM_LIFTS && line->special < BOOM_DOORS_END)
        return get_boom_action(line);
    for (gsize i = 0; i < G_N_ELEMENTS(doom_specials); i++)
        for (int trigger = 0; trigger < N_TRIGGERS; trigger++)
            if (doom_specials[i].numbers[trigger] == line->special)
                return (OrtAction){doom_specials[i].effect, doom_specials[i].amount,
                                   .crossed = trigger == WR || trigger == W1,
                                   .manual = trigger <= D1};
    return (OrtAction){ORT_EFFECT_NONE};
}

static OrtAction get_hexen_action(const OrtMap *map, const OrtMapLine *line)
{
    for (gsize i = 0; i < G_N_ELEMENTS(hexen_specials); i++) {
        OrtEffect effect = hexen_specials[i].effect;
        if (hexen_specials[i].number == line->special)
            return (OrtAction){
                effect, hexen_specials[i].scale * CLAMP(line->args[2], 0, ORT_MAP_REACH),
                .crossed = ort_flags_have(ort_line_flags(map), line->flags, "playercross"),
                .manual =
                    effect > ORT_EFFECT_NONE && effect < ORT_EFFECT_TELEPORT && !line->args[0]};
    }
    return (OrtAction){ORT_EFFECT_NONE};
}

OrtAction ort_line_get_action(const OrtMap *map, const OrtMapLine *line)
{
    if (!line->special)
        return (OrtAction){ORT_EFFECT_NONE};
    OrtAction action = map->hexen ? get_hexen_action(map, line) : get_doom_action(line);

    action.tag = map->hexen ? line->args[0] : line->tag;
    action.needs_tag = action.effect != ORT_EFFECT_NONE && action.effect != ORT_EFFECT_EXIT &&
                       !action.manual && !(map->hexen && action.effect >= ORT_EFFECT_TELEPORT);
    return action;
}

static void add_special(GArray *specials, int number, const char *name)
{
    g_array_append_val(specials, ((OrtSpecial){number, g_intern_string(name)}));
}

static GArray *begin_list(void)
{
    GArray *specials = g_array_new(FALSE, FALSE, sizeof(OrtSpecial));

    add_special(specials, 0, _("None"));
    return specials;
}

static GArray *list_doom_specials(void)
{
    GArray *specials = begin_list();

    for (gsize i = 0; i < G_N_ELEMENTS(doom_specials); i++) {
        for (int trigger = 0; trigger < N_TRIGGERS; trigger++) {
            g_autofree char *name =
                g_strdup_printf("%s (%s)", _(doom_specials[i].name), _(triggers[trigger]));
            if (doom_specials[i].numbers[trigger])
                add_special(specials, doom_specials[i].numbers[trigger], name);
        }
    }
    add_special(specials, DOOM_SCROLLER, _("Scroll the wall"));
    return specials;
}

static GArray *list_hexen_specials(void)
{
    GArray *specials = begin_list();

    for (gsize i = 0; i < G_N_ELEMENTS(hexen_specials); i++)
        add_special(specials, hexen_specials[i].number, _(hexen_specials[i].name));
    return specials;
}

const GArray *ort_line_specials(const OrtMap *map)
{
    static GArray *lists[2];

    if (g_once_init_enter(&lists[map->hexen]))
        g_once_init_leave(&lists[map->hexen],
                          map->hexen ? list_hexen_specials() : list_doom_specials());
    return lists[map->hexen];
}

const GArray *ort_sector_specials(const OrtMap *map)
{
    static GArray *lists[2];

    if (g_once_init_enter(&lists[map->hexen])) {
        GArray *specials = begin_list();
        for (gsize i = 0; i < G_N_ELEMENTS(doom_sectors) && !map->hexen; i++)
            add_special(specials, doom_sectors[i].number, _(doom_sectors[i].name));
        g_once_init_leave(&lists[map->hexen], specials);
    }
    return lists[map->hexen];
}

static const OrtSpecial *find_special(const GArray *specials, int number)
{
    for (guint i = 0; i < specials->len; i++)
        if (g_array_index(specials, OrtSpecial, i).number == number)
            return &g_array_index(specials, OrtSpecial, i);
    return NULL;
}

const OrtSpecial *ort_line_special_find(const OrtMap *map, int number)
{
    return find_special(ort_line_specials(map), number);
}

const OrtSpecial *ort_sector_special_find(const OrtMap *map, int number)
{
    return find_special(ort_sector_specials(map), number);
}
