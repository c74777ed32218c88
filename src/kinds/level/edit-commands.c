#include "kinds/level/edit-commands.h"

#include "base/arrays.h"
#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "document/call.h"
#include "kinds/level/derived.h"
#include "kinds/level/model.h"
#include "kinds/level/properties.h"
#include "kinds/level/session.h"
#include "kinds/level/settings.h"
#include "kinds/level/walker.h"
#include "lib/doom/carve.h"
#include "lib/doom/things.h"

#define MOST_CORNERS 1000

/* A copy to change, or NULL. */
static OrtMap *begin(const OrtScene *scene, GError **error)
{
    return ort_level_check_editable(ort_level_of(scene), error)
               ? ort_map_copy(ort_level_of(scene).derived->map)
               : NULL;
}

/* Takes the map. `selected`, as that map numbers it, becomes the selection; 0 leaves the selection
 * alone. */
static gboolean commit(OrtScene *scene, OrtMap **map, OrtPick selected, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    OrtSpot spot;
    /* Vertices and lines may be numbered anew. */
    gboolean by_place =
        ort_pick_sort(selected) != ORT_LEVEL_PICK_THING && ort_map_find_spot(*map, selected, &spot);

    if (!ort_level_set_map(level.model, g_steal_pointer(map), error) ||
        !ort_level_open_map(level, error))
        return FALSE;
    if (selected)
        ort_level_select(level, by_place
                                    ? ort_level_find_again(level, ort_pick_sort(selected), spot)
                                    : selected);
    return TRUE;
}

static gboolean parse_spot(const char *text, OrtSpot *spot, GError **error)
{
    double at[2];

    if (!ort_parse_coordinates(text, 2, at, error))
        return FALSE;
    *spot = (OrtSpot){at[0] + 0.0, at[1] + 0.0};
    return MAX(fabs(at[0]), fabs(at[1])) <= ORT_MAP_REACH ||
           ort_fail(error, _("A level reaches at most %d from the origin"), ORT_MAP_REACH);
}

static GArray *parse_loop(const char *text, GError **error)
{
    g_auto(GStrv) words = g_strsplit(text, ";", MOST_CORNERS);
    g_autoptr(GArray) loop = g_array_new(FALSE, FALSE, sizeof(OrtSpot));

    g_array_set_size(loop, g_strv_length(words));
    for (guint i = 0; i < loop->len; i++)
        if (!parse_spot(words[i], &g_array_index(loop, OrtSpot, i), error))
            return NULL;
    return g_steal_pointer(&loop);
}

/* A new sector looks like the one that it is drawn in or against, or else like the selected one. */
static OrtSector find_model(OrtLevel level, const GArray *loop)
{
    const OrtMap *map = level.derived->map;
    int index = ort_level_selected(level, ORT_LEVEL_PICK_SECTOR);

    for (guint i = 0; i < loop->len; i++) {
        int line = ort_map_find_line(map, g_array_index(loop, OrtSpot, i), 0.001);
        int found = line >= 0
                        ? ort_map_line(map, line)->sides[0].sector
                        : ort_tree_locate(level.derived->built, g_array_index(loop, OrtSpot, i));
        index = found >= 0 ? found : index;
    }
    OrtSector sector = index >= 0 ? *ort_map_sector(map, index) : ort_sector_default();
    sector.special = sector.tag = 0;
    sector.extra = 0;
    sector.id = 0;
    if (!*sector.wall_texture.text)
        sector.wall_texture = ort_sector_default().wall_texture;
    return sector;
}

static gboolean carve(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    gboolean solid = call->command->detail;
    g_autoptr(GArray) loop = parse_loop(call->value, error);
    g_autoptr(OrtMap) map = loop ? begin(scene, error) : NULL;

    if (!map)
        return FALSE;
    OrtSector sector = find_model(level, loop);
    if (!solid)
        g_array_append_val(map->sectors, sector);
    if (!ort_map_carve(map, loop, solid ? ORT_SOLID : (int)map->sectors->len - 1, error))
        return FALSE;
    int last = (int)map->sectors->len - 1;
    gboolean was_empty = level.derived->map->lines->len == 0;
    ort_array_replace(&level.session->corners, g_array_new(FALSE, FALSE, sizeof(OrtSpot)));
    if (!commit(scene, &map, solid ? 0 : ort_pick(ORT_LEVEL_PICK_SECTOR, MAX(last, 0)), error))
        return FALSE;
    if (solid)
        ort_level_select(level, 0);
    if (was_empty)
        ort_level_go_to_start(level);
    return solid ? ort_call_done(call, _("Cut a hole"))
                 : ort_call_done(call, _("Drew sector %d"), last);
}

static gboolean close_outline(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);

    if (level.session->corners->len < 3)
        return ort_fail(error, _("An outline needs three corners that are not in line"));
    GString *line = g_string_new(level.session->tool == ORT_LEVEL_CUT ? "hole=" : "sector=");
    for (guint i = 0; i < level.session->corners->len; i++) {
        OrtSpot spot = g_array_index(level.session->corners, OrtSpot, i);
        g_string_append_printf(line, "%s%s,%s", i ? ";" : "", ort_number_exact(spot.x).text,
                               ort_number_exact(spot.y).text);
    }
    call->then = g_string_free(line, FALSE);
    return TRUE;
}

static gboolean add_corner(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    guint count = level.session->corners->len;
    OrtSpot spot;

    if (!ort_level_check_editable(level, error) || !parse_spot(call->value, &spot, error))
        return FALSE;
    if (count > 0 && (count == MOST_CORNERS ||
                      ort_spot_equal(spot, g_array_index(level.session->corners, OrtSpot, 0))))
        return close_outline(scene, call, error);
    ort_array_replace(&level.session->corners, g_array_copy(level.session->corners));
    /* A click on the last corner takes it back. */
    if (count > 0 &&
        ort_spot_equal(spot, g_array_index(level.session->corners, OrtSpot, count - 1)))
        g_array_set_size(level.session->corners, count - 1);
    else
        g_array_append_val(level.session->corners, spot);
    return TRUE;
}

static gboolean escape(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);

    if (level.session->corners->len > 0)
        ort_array_replace(&level.session->corners, g_array_new(FALSE, FALSE, sizeof(OrtSpot)));
    else if (level.session->tool != ORT_LEVEL_SELECT)
        level.session->tool = ORT_LEVEL_SELECT;
    else
        ort_level_select(level, 0);
    return TRUE;
}

static gboolean add_vertex(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSpot spot;
    g_autoptr(OrtMap) map = parse_spot(call->value, &spot, error) ? begin(scene, error) : NULL;

    if (!map)
        return FALSE;
    int line = ort_map_find_line(map, spot, INFINITY);
    if (line < 0 || ort_map_find_vertex(map, spot, 0.001) >= 0)
        return ort_fail(error, _("A new vertex goes on a line, where there is none yet"));
    OrtPick pick = ort_pick(ORT_LEVEL_PICK_VERTEX, ort_map_split_line(map, line, spot));
    return commit(scene, &map, pick, error) &&
           ort_call_done(call, _("Added a vertex to line %d"), line);
}

static gboolean add_thing(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    int type = call->command->detail ? ORT_PLAYER_START : level.session->thing_type;
    OrtSpot spot;
    g_autoptr(OrtMap) map = parse_spot(call->value, &spot, error) ? begin(scene, error) : NULL;

    if (!map)
        return FALSE;
    if (ort_tree_locate(level.derived->built, spot) == ORT_SOLID)
        return ort_fail(error, _("That is in solid space"));
    int index = type == ORT_PLAYER_START ? ort_map_find_start(map) : -1;
    if (index < 0) {
        index = (int)map->things->len;
        g_array_append_val(map->things, ((OrtThing){0, 0, 90, type, map->hexen ? 0x7e7 : 7}));
    }
    ort_map_thing(map, index)->x = (int)lround(spot.x);
    ort_map_thing(map, index)->y = (int)lround(spot.y);
    ort_call_done(call, _("Placed thing %d: %s"), index, ort_thing_look(map, type).name);
    return commit(scene, &map, ort_pick(ORT_LEVEL_PICK_THING, index), error);
}

static gboolean move(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    int vertex = ort_level_selected(level, ORT_LEVEL_PICK_VERTEX);
    int thing = ort_level_selected(level, ORT_LEVEL_PICK_THING);
    OrtSpot spot;
    g_autoptr(OrtMap) map = parse_spot(call->value, &spot, error) ? begin(scene, error) : NULL;

    if (!map)
        return FALSE;
    if (vertex < 0 && thing < 0)
        return ort_fail(error, _("First select a vertex or a thing"));
    if (thing >= 0) {
        ort_map_thing(map, thing)->x = (int)lround(spot.x);
        ort_map_thing(map, thing)->y = (int)lround(spot.y);
    } else {
        gboolean joins = ort_map_find_vertex(map, spot, 0) >= 0;
        *ort_map_vertex(map, vertex) = spot;
        if (joins)
            ort_map_tidy(map);
    }
    OrtSpot origin = vertex >= 0 ? *ort_map_vertex(level.derived->map, vertex) : spot;
    if (!commit(scene, &map, 0, error))
        return FALSE;
    if (vertex >= 0) {
        ort_level_select(level, ort_level_find_again(level, ORT_LEVEL_PICK_VERTEX, spot));
        level.session->selection.spots[1] = origin;
    }
    return ort_call_done(call, _("Moved it to %s"), call->value);
}

static char *get_place(const OrtScene *scene, const OrtCall *call)
{
    OrtLevel level = ort_level_of(scene);
    OrtSpot spot;

    return ort_map_find_spot(level.derived->map, level.derived->selected, &spot)
               ? ort_value_numbers((double[]){spot.x, spot.y}, 2)
               : NULL;
}

/* Without the opening between them, two sectors are one. */
static gboolean remove_line(OrtMap *map, int index, GError **error)
{
    OrtMapLine *line = ort_map_line(map, index);

    if (ort_line_is_solid(line))
        return ort_fail(error, _("A wall cannot go by itself; remove one of its vertices, or draw "
                                 "a sector against it"));
    if (line->sides[0].sector == line->sides[1].sector) {
        line->ends[1] = line->ends[0];
        ort_map_tidy(map);
        return TRUE;
    }
    ort_map_remove_sector(map, MAX(line->sides[0].sector, line->sides[1].sector),
                          MIN(line->sides[0].sector, line->sides[1].sector));
    return TRUE;
}

static gboolean remove_selected(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevelPickSort sort = ort_pick_sort(ort_level_of(scene).derived->selected);
    int index = ort_level_selected(ort_level_of(scene), sort);
    g_autoptr(OrtMap) map = begin(scene, error);

    if (!map)
        return FALSE;
    if (sort == ORT_LEVEL_NOTHING || sort == ORT_LEVEL_PICK_NODE)
        return ort_fail(error, _("First select a sector, a line, a vertex or a thing"));
    if (sort == ORT_LEVEL_PICK_SECTOR)
        ort_map_remove_sector(map, index, ORT_SOLID);
    if (sort == ORT_LEVEL_PICK_THING)
        g_array_remove_index(map->things, index);
    if ((sort == ORT_LEVEL_PICK_LINE && !remove_line(map, index, error)) ||
        (sort == ORT_LEVEL_PICK_VERTEX && !ort_map_remove_vertex(map, index, error)))
        return FALSE;
    return commit(scene, &map, 0, error) && ort_call_done(call, _("Removed it"));
}

static gboolean flip_line(OrtScene *scene, OrtCall *call, GError **error)
{
    int index = ort_level_selected(ort_level_of(scene), ORT_LEVEL_PICK_LINE);
    g_autoptr(OrtMap) map = begin(scene, error);

    if (!map)
        return FALSE;
    if (index < 0)
        return ort_fail(error, _("First select a line"));
    OrtMapLine *line = ort_map_line(map, index);
    if (line->sides[1].sector == ORT_SOLID)
        return ort_fail(error,
                        _("A wall must face its sector; only a line with a back can be flipped"));
    ort_line_flip(line);
    line->flipped = !line->flipped && !ort_line_is_solid(line);
    return commit(scene, &map, ort_pick(ORT_LEVEL_PICK_LINE, index), error) &&
           ort_call_done(call, _("Flipped line %d"), index);
}

static gboolean clear(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autoptr(OrtMap) map = ort_map_new();

    map->hexen = ort_level_of(scene).derived->map->hexen;
    return ort_level_check_editable(ort_level_of(scene), error) && commit(scene, &map, 0, error) &&
           ort_call_done(call, _("The level is empty"));
}

static gboolean find_slot(const OrtMap *map, OrtPick pick, const char *key, OrtSlot *slot,
                          GError **error)
{
    g_autoptr(GArray) slots = ort_map_list_slots(map, pick);
    g_autoptr(GString) keys = g_string_new(NULL);

    for (guint i = 0; i < slots->len; i++) {
        *slot = g_array_index(slots, OrtSlot, i);
        if (g_strcmp0(slot->key, key) == 0)
            return TRUE;
        g_string_append_printf(keys, "%s%s", i ? ", " : "", slot->key);
    }
    if (slots->len == 0)
        return ort_fail(error, _("First select a sector, a line or a thing"));
    return ort_fail(error, _("The selection has only these: %s"), keys->str);
}

/* Lets a sector's walls show its wall texture. */
static void strip_walls(OrtMap *map, int sector)
{
    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        OrtMapLine *line = ort_map_line(map, i / 2);
        for (OrtWallPart part = 0; part < ORT_N_WALL_PARTS; part++)
            if (line->sides[i % 2].sector == sector &&
                (part == ORT_WALL_MIDDLE) == ort_line_is_solid(line))
                line->sides[i % 2].textures[part] = (OrtLumpName){""};
    }
}

static gboolean set_slot(OrtScene *scene, OrtCall *call, const char *key, GError **error)
{
    OrtPick selected = ort_level_of(scene).derived->selected;
    g_autoptr(OrtMap) map = begin(scene, error);
    OrtSlot slot;

    if (!map || !find_slot(map, selected, key, &slot, error) ||
        !ort_slot_parse(&slot, call->value, error))
        return FALSE;
    if (g_str_equal(key, "wall_texture"))
        strip_walls(map, ort_picked(selected, ORT_LEVEL_PICK_SECTOR));
    return commit(scene, &map, selected, error) &&
           ort_call_done(call, _("Set %s to %s"), key, call->value);
}

static char *get_slot(const OrtScene *scene, const char *key)
{
    OrtSlot slot;
    return find_slot(ort_level_of(scene).derived->map, ort_level_of(scene).derived->selected, key,
                     &slot, NULL)
               ? ort_slot_format(&slot)
               : NULL;
}

static gboolean set_property(OrtScene *scene, OrtCall *call, GError **error)
{
    return set_slot(scene, call, call->address, error);
}

static char *get_property(const OrtScene *scene, const OrtCall *call)
{
    return get_slot(scene, call->address);
}

OrtArtSort ort_level_picker_sort(OrtLevel level)
{
    return level.session->surface == 1 || level.session->surface == 2 ? ORT_ART_FLAT : ORT_ART_WALL;
}

static gboolean paint(OrtScene *scene, OrtCall *call, GError **error)
{
    return set_slot(scene, call, ort_level_surfaces[ort_level_of(scene).session->surface].value,
                    error);
}

static char *get_paint(const OrtScene *scene, const OrtCall *call)
{
    return get_slot(scene, ort_level_surfaces[ort_level_of(scene).session->surface].value);
}

#define EDITS .submenu = N_("Edit the Map")

const OrtCommand ort_level_edit_commands[] = {
    {"sector", N_("Draw a Sector"), .argument = "X,Y;X,Y;X,Y...", .run = carve,
     .example = "0,0;64,0;64,64", .flags = ORT_COMMAND_STEP | ORT_COMMAND_FOLLOWS, EDITS},
    {"hole", N_("Cut a Hole"), .argument = "X,Y;X,Y;X,Y...", .run = carve,
     .example = "0,0;64,0;64,64", .flags = ORT_COMMAND_STEP, .detail = TRUE, EDITS},
    {"corner", N_("Add a Corner to the Outline"), .argument = "X,Y", .run = add_corner, EDITS},
    {"close", N_("Close the Outline"), "Return KP_Enter", .run = close_outline, EDITS},
    {"escape", N_("Drop the Outline, Tool or Selection"), "Escape", .run = escape, EDITS},
    {"add-vertex", N_("Add a Vertex"), .argument = "X,Y", .run = add_vertex,
     .flags = ORT_COMMAND_STEP, EDITS},
    {"start", N_("Place the Start"), .argument = "X,Y", .run = add_thing, .flags = ORT_COMMAND_STEP,
     .detail = TRUE, EDITS},
    {"add-thing", N_("Place a Thing"), .argument = "X,Y", .run = add_thing,
     .flags = ORT_COMMAND_STEP, EDITS},
    {"move", N_("Move the Selection"), .argument = "X,Y", .run = move, .get = get_place,
     .flags = ORT_COMMAND_STEP, EDITS},
    {"remove", N_("Remove the Selection"), "Delete", .run = remove_selected,
     .flags = ORT_COMMAND_STEP, EDITS},
    {"flip-line", N_("Flip Line"), "x", .run = flip_line, .flags = ORT_COMMAND_STEP, EDITS},
    {"clear", N_("Remove Everything"), .run = clear, .flags = ORT_COMMAND_STEP, EDITS},
    {"set", N_("Set a Property"), .argument = "KEY:VALUE", .run = set_property, .get = get_property,
     .example = "floor:16", .flags = ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED, EDITS},
    {"paint", N_("Paint the Surface"), .argument = "TEXTURE|#RRGGBB", .run = paint,
     .get = get_paint, .flags = ORT_COMMAND_STEP, EDITS},
    {NULL},
};
