#include "kinds/level/select-commands.h"

#include "base/error.h"
#include "base/parse.h"
#include "kinds/level/editing.h"
#include "kinds/level/session.h"
#include "lib/doom/fragment.h"
#include "lib/doom/udmf/read.h"
#include "lib/doom/udmf/write.h"

/* The plan's camera stands at least so far from what it goes to. */
#define NEAREST_VIEW 1500

const OrtChoice ort_level_sorts[] = {{"none"},  {"sector"}, {"line"},      {"vertex"},
                                     {"thing"}, {"node"},   {"subsector"}, {NULL}};

char *ort_level_pick_command(const char *command, OrtPick pick)
{
    OrtLevelPickSort sort = ort_pick_sort(pick);

    if (sort == ORT_LEVEL_NOTHING || sort > ORT_LEVEL_PICK_SUBSECTOR)
        return g_strconcat(command, "=none", NULL);
    return g_strdup_printf("%s=%s:%d", command, ort_level_sorts[sort].value,
                           ort_picked(pick, sort));
}

static gboolean parse_pick(OrtLevel level, const OrtCall *call, OrtPick *pick, GError **error)
{
    int sort = ort_choice_find(ort_level_sorts, call->address ? call->address : call->value);
    int index = 0;

    *pick = 0;
    if (sort < 0 || !call->address != (sort == ORT_LEVEL_NOTHING))
        return ort_fail(error, _("Select none, or sector, line, vertex, thing or node with its "
                                 "number, as in sector:0"));
    if (call->address &&
        !ort_parse_int(call->value, 0, ort_level_count(level, sort) - 1, &index, error))
        return FALSE;
    *pick = ort_pick(sort, index);
    return TRUE;
}

static gboolean select_one(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtPick pick;

    if (!parse_pick(ort_level_of(scene), call, &pick, error))
        return FALSE;
    ort_level_select(ort_level_of(scene), pick);
    return TRUE;
}

static gboolean toggle(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    g_autoptr(GArray) picks = g_array_copy(level.derived->selection);
    guint place = 0;
    OrtPick pick;

    if (!parse_pick(level, call, &pick, error))
        return FALSE;
    while (place < picks->len && g_array_index(picks, OrtPick, place) != pick)
        place++;
    if (place < picks->len)
        g_array_remove_index(picks, place);
    else
        g_array_append_val(picks, pick);
    ort_level_select_all(level, (const OrtPick *)picks->data, picks->len);
    return TRUE;
}

static OrtMapBox find_extent(const OrtMap *map, OrtPick pick)
{
    int sector = ort_picked(pick, ORT_LEVEL_PICK_SECTOR);
    OrtSpot spot;

    if (ort_map_find_spot(map, pick, &spot))
        return (OrtMapBox){spot, spot};
    return sector >= 0 ? ort_map_bound_sector(map, sector) : ort_map_box_empty();
}

static gboolean reveal(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    OrtCamera *camera = &scene->view.cameras[ort_level_plan_camera(level)];
    OrtPick pick;

    if (!parse_pick(level, call, &pick, error))
        return FALSE;
    ort_level_select(level, pick);
    OrtMapBox box = find_extent(level.derived->map, pick);
    if (box.low.x > box.high.x)
        return TRUE;
    vec3s middle = ort_level_place(ort_spot_round(ort_spot_mix(box.low, box.high, 0.5)), 0);
    camera->target[0] = middle.x + 0.0;
    camera->target[2] = middle.z + 0.0;
    camera->r = MAX(NEAREST_VIEW, round(2 * ort_spot_distance(box.low, box.high)));
    call->then = g_strdup("swap=on");
    return TRUE;
}

static void add_pick(GArray *picks, OrtLevelPickSort sort, int index)
{
    g_array_append_vals(picks, (OrtPick[]){ort_pick(sort, index)}, 1);
}

/* The things, and the largest parts that lie wholly inside: sectors, then other lines, then other
 * vertices. */
static GArray *list_inside(const OrtMap *map, OrtMapBox box)
{
    enum {
        UNSEEN,
        INSIDE,
        OUTSIDE
    };
    GArray *picks = g_array_new(FALSE, FALSE, sizeof(OrtPick));
    /* Solid space comes first. */
    g_autofree int *sectors = g_new0(int, map->sectors->len + 1);
    g_autofree gboolean *taken = g_new0(gboolean, map->vertices->len + 1);
    g_autofree gboolean *inside = g_new0(gboolean, map->lines->len + 1);

    sectors[0] = OUTSIDE;
    for (int i = 0; i < (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i);
        inside[i] = ort_map_box_holds(box, ort_line_end(map, line, 0)) &&
                    ort_map_box_holds(box, ort_line_end(map, line, 1));
        for (int k = 0; k < 2; k++) {
            int *state = &sectors[line->sides[k].sector + 1];
            *state = MAX(*state, inside[i] ? INSIDE : OUTSIDE);
            taken[line->ends[k]] |= inside[i];
        }
    }
    for (int i = 0; i < (int)map->things->len; i++)
        if (ort_map_box_holds(box, ort_map_thing(map, i)->at))
            add_pick(picks, ORT_LEVEL_PICK_THING, i);
    for (int i = 0; i < (int)map->vertices->len; i++)
        if (!taken[i] && ort_map_box_holds(box, *ort_map_vertex(map, i)))
            add_pick(picks, ORT_LEVEL_PICK_VERTEX, i);
    for (int i = 0; i < (int)map->lines->len; i++)
        if (inside[i] && sectors[ort_map_line(map, i)->sides[0].sector + 1] != INSIDE &&
            sectors[ort_map_line(map, i)->sides[1].sector + 1] != INSIDE)
            add_pick(picks, ORT_LEVEL_PICK_LINE, i);
    for (int i = 0; i < (int)map->sectors->len; i++)
        if (sectors[i + 1] == INSIDE)
            add_pick(picks, ORT_LEVEL_PICK_SECTOR, i);
    return picks;
}

static gboolean select_box(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    OrtSpot corners[2] = {level.derived->map->low, level.derived->map->high};

    if (call->value && !ort_spots_parse_pair(call->value, corners, error))
        return FALSE;
    g_autoptr(GArray) picks =
        list_inside(level.derived->map, ort_map_box_of(corners[0], corners[1]));
    ort_level_select_all(level, (const OrtPick *)picks->data, picks->len);
    return TRUE;
}

/* Takes the fragment. */
static gboolean hold_fragment(OrtLevel level, OrtMap *taken, GError **error)
{
    g_autoptr(OrtMap) fragment = taken;

    if (fragment->lines->len + fragment->things->len == 0)
        return ort_fail(error, _("Only sectors and things can be copied"));
    if (fragment->lines->len > ORT_FRAGMENT_MOST_LINES)
        return ort_fail(error, _("At most %d lines can be copied at once"),
                        ORT_FRAGMENT_MOST_LINES);
    g_clear_pointer(&level.session->fragment, ort_map_unref);
    level.session->fragment = g_steal_pointer(&fragment);
    return TRUE;
}

static gboolean copy(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    g_auto(OrtLevelMarks) marks = ort_level_mark_selection(level);

    if (!hold_fragment(level, ort_fragment_new(level.derived->map, marks.sectors, marks.things),
                       error))
        return FALSE;
    call->copied = ort_udmf_write(level.session->fragment);
    return ort_call_done(call, _("Copied the selection"));
}

static gboolean paste(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtMap *fragment = ort_udmf_read(call->value, error);

    if (!fragment) {
        g_prefix_error(error, _("That is no part of a level. "));
        return FALSE;
    }
    call->then = g_strdup("tool=stamp");
    return hold_fragment(ort_level_of(scene), fragment, error);
}

static gboolean stamp(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    const OrtMap *fragment = level.session->fragment;
    g_autoptr(GArray) picks = g_array_new(FALSE, FALSE, sizeof(OrtPick));
    OrtSpot spot;
    g_autoptr(OrtMap) map =
        ort_spot_parse(call->value, &spot, error) ? ort_level_begin_edit(scene, error) : NULL;

    if (!map || !(fragment || ort_fail(error, _("First copy something"))) ||
        !ort_fragment_stamp(fragment, map, spot, error))
        return FALSE;
    for (int i = 0; i < (int)map->things->len; i++)
        if (!ort_map_thing(map, i)->id)
            add_pick(picks, ORT_LEVEL_PICK_THING, i);
    for (int i = 0; i < (int)map->sectors->len; i++)
        if (!ort_map_sector(map, i)->id)
            add_pick(picks, ORT_LEVEL_PICK_SECTOR, i);
    if (!ort_level_commit(scene, &map, 0, error))
        return FALSE;
    ort_level_select_all(level, (const OrtPick *)picks->data, picks->len);
    level.session->tool = ORT_LEVEL_SELECT;
    return ort_call_done(call, _("Pasted it"));
}

#define SELECTS .submenu = N_("Select")
#define PICKS                                                                                      \
    .argument = "SORT:NUMBER|none", .example = "sector:0", .flags = ORT_COMMAND_ADDRESSED, SELECTS

const OrtCommand ort_level_select_commands[] = {
    {"select", N_("Select"), .run = select_one, PICKS},
    {"toggle", N_("Add to the Selection, or Take from It"), .run = toggle, PICKS},
    {"reveal", N_("Select and Go There"), .run = reveal, PICKS},
    {"select-box", N_("Select All"), "<Control>a", "X,Y;X,Y", .run = select_box,
     .flags = ORT_COMMAND_OPTIONAL, SELECTS},
    {"copy-selection", N_("Copy"), "<Control>c", .run = copy, .flags = ORT_COMMAND_SEPARATED,
     .menu = ORT_MENU_EDIT},
    {"paste", N_("Paste"), "<Control>v", "TEXT", .run = paste, .flags = ORT_COMMAND_PASTES,
     .menu = ORT_MENU_EDIT, .example = "thing{x=0;y=0;type=3001;}"},
    {"stamp", N_("Put Down What Was Copied"), .argument = "X,Y", .run = stamp,
     .flags = ORT_COMMAND_STEP, SELECTS},
    {NULL},
};
