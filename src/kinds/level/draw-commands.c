#include "kinds/level/draw-commands.h"

#include "base/arrays.h"
#include "base/error.h"
#include "base/parse.h"
#include "kinds/level/editing.h"
#include "kinds/level/model.h"
#include "kinds/level/session.h"
#include "kinds/level/walker.h"
#include "lib/doom/carve.h"
#include "lib/doom/fittings.h"
#include "lib/doom/flags.h"
#include "lib/doom/loops.h"
#include "lib/doom/things.h"

static const char *const span_commands[ORT_N_LEVEL_TOOLS] = {
    [ORT_LEVEL_SELECT] = "select-box",   [ORT_LEVEL_CUT] = "hole",
    [ORT_LEVEL_RECTANGLE] = "rectangle", [ORT_LEVEL_POLYGON] = "polygon",
    [ORT_LEVEL_DOOR] = "door",           [ORT_LEVEL_LIFT] = "lift",
    [ORT_LEVEL_STAIRS] = "stairs"};

gboolean ort_level_tool_spans(OrtLevelTool tool)
{
    return span_commands[tool] != NULL;
}

char *ort_level_span_command(OrtLevelTool tool, const OrtSpot spots[2])
{
    return ort_spots_command(span_commands[tool], spots, 2);
}

GArray *ort_level_span_outline(OrtLevel level, const OrtSpot spots[2])
{
    return level.session->tool == ORT_LEVEL_POLYGON
               ? ort_loop_new_polygon(spots[0], spots[1], level.session->sides)
               : ort_loop_new_rectangle(spots[0], spots[1]);
}

/* Two spots are a rectangle's corners; or for a polygon, its centre and a corner. */
static GArray *parse_outline(OrtLevel level, const OrtCall *call, GError **error)
{
    OrtLevelTool tool = call->command->detail;
    g_autoptr(GArray) loop = NULL;
    OrtSpot pair[2];

    if (tool != ORT_LEVEL_RECTANGLE && tool != ORT_LEVEL_POLYGON) {
        loop = ort_spots_parse(call->value, error);
        if (!loop || loop->len != 2 || tool == ORT_LEVEL_DRAW)
            return g_steal_pointer(&loop);
    }
    if (!ort_spots_parse_pair(call->value, pair, error))
        return NULL;
    if (tool != ORT_LEVEL_POLYGON && (pair[0].x == pair[1].x || pair[0].y == pair[1].y))
        ort_refuse(error, _("A rectangle needs both a width and a height"));
    else if (tool != ORT_LEVEL_POLYGON)
        return ort_loop_new_rectangle(pair[0], pair[1]);
    else if (MAX(fabs(pair[0].x), fabs(pair[0].y)) + ort_spot_distance(pair[0], pair[1]) >
             ORT_MAP_REACH)
        ort_refuse(error, _("A level reaches at most %d from the origin"), ORT_MAP_REACH);
    else
        return ort_loop_new_polygon(pair[0], pair[1], level.session->sides);
    return NULL;
}

static int add_sector(OrtLevel level, OrtMap *map, const GArray *loop, GError **error)
{
    return ort_map_add_sector(
        map, loop,
        ort_map_find_template(map, loop, ort_level_selected(level, ORT_LEVEL_PICK_SECTOR)), error);
}

/* Selects the sector, or with ORT_SOLID nothing. */
static gboolean finish_drawing(OrtScene *scene, OrtMap **map, int sector, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    gboolean was_empty = level.derived->map->lines->len == 0;

    ort_level_drop_outline(level);
    if (!ort_level_commit(scene, map, 0, error))
        return FALSE;
    ort_level_select(level, sector == ORT_SOLID ? 0 : ort_pick(ORT_LEVEL_PICK_SECTOR, sector));
    if (was_empty)
        ort_level_go_to_start(level);
    return TRUE;
}

static gboolean draw_sector(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autoptr(GArray) loop = parse_outline(ort_level_of(scene), call, error);
    g_autoptr(OrtMap) map = loop ? ort_level_begin_edit(scene, error) : NULL;
    int sector = map ? add_sector(ort_level_of(scene), map, loop, error) : -1;

    return sector >= 0 && finish_drawing(scene, &map, sector, error) &&
           ort_call_done(call, _("Drew sector %d"), sector);
}

static gboolean cut_hole(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autoptr(GArray) loop = parse_outline(ort_level_of(scene), call, error);
    g_autoptr(OrtMap) map = loop ? ort_level_begin_edit(scene, error) : NULL;

    return map && ort_map_carve(map, loop, ORT_SOLID, error) &&
           finish_drawing(scene, &map, ORT_SOLID, error) && ort_call_done(call, _("Cut a hole"));
}

static gboolean make_door(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autoptr(GArray) loop = parse_outline(ort_level_of(scene), call, error);
    g_autoptr(OrtMap) map = loop ? ort_level_begin_edit(scene, error) : NULL;

    if (!map)
        return FALSE;
    int sector = loop->len == 1 ? ort_map_fit_door(map, g_array_index(loop, OrtSpot, 0), error)
                                : add_sector(ort_level_of(scene), map, loop, error);
    return sector >= 0 && (loop->len == 1 || ort_map_make_door(map, sector, error)) &&
           finish_drawing(scene, &map, sector, error) &&
           ort_call_done(call, _("Made a door. Walk up to it, and press Space"));
}

static gboolean make_lift(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autoptr(GArray) loop = parse_outline(ort_level_of(scene), call, error);
    g_autoptr(OrtMap) map = loop ? ort_level_begin_edit(scene, error) : NULL;

    if (!map)
        return FALSE;
    int sector = loop->len == 1 ? ort_map_sector_at(map, g_array_index(loop, OrtSpot, 0))
                                : add_sector(ort_level_of(scene), map, loop, error);
    if (sector < 0 && loop->len == 1)
        return ort_fail(error, _("That is in solid space"));
    return sector >= 0 && ort_map_make_lift(map, sector, error) &&
           finish_drawing(scene, &map, sector, error) &&
           ort_call_done(call, _("Made a lift. Walk up to it, and press Space"));
}

static gboolean make_stairs(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSpot ends[2];
    g_autoptr(OrtMap) map =
        ort_spots_parse_pair(call->value, ends, error) ? ort_level_begin_edit(scene, error) : NULL;
    int count = map ? ort_map_add_stairs(map, ends[0], ends[1], error) : 0;

    return count > 0 && finish_drawing(scene, &map, (int)map->sectors->len - 1, error) &&
           ort_call_done(call, ngettext("Made %d step", "Made %d steps", count), count);
}

static gboolean close_outline(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtLevelSession *session = ort_level_of(scene).session;

    if (session->corners->len < 3)
        return ort_fail(error, _("An outline needs three corners that are not in line"));
    call->then = ort_spots_command(session->tool == ORT_LEVEL_CUT ? "hole" : "sector",
                                   (const OrtSpot *)session->corners->data, session->corners->len);
    return TRUE;
}

static gboolean add_corner(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    guint count = level.session->corners->len;
    OrtSpot spot;

    if (!ort_level_check_editable(level, error) || !ort_spot_parse(call->value, &spot, error))
        return FALSE;
    if (count == 1 && level.session->tool >= ORT_LEVEL_RECTANGLE &&
        ort_level_tool_spans(level.session->tool)) {
        call->then = ort_level_span_command(
            level.session->tool,
            (OrtSpot[]){g_array_index(level.session->corners, OrtSpot, 0), spot});
        ort_level_drop_outline(level);
        return TRUE;
    }
    if (count > 0 && (count == ORT_LEVEL_MOST_CORNERS ||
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

static gboolean show_span(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevelSession *session = ort_level_of(scene).session;

    session->spanning = ort_spots_parse_pair(call->value, session->span, error);
    return session->spanning;
}

static gboolean escape(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);

    if (level.session->corners->len > 0 || level.session->spanning)
        ort_level_drop_outline(level);
    else if (level.session->tool != ORT_LEVEL_SELECT)
        level.session->tool = ORT_LEVEL_SELECT;
    else
        ort_level_select(level, 0);
    return TRUE;
}

static gboolean add_vertex(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSpot spot;
    g_autoptr(OrtMap) map =
        ort_spot_parse(call->value, &spot, error) ? ort_level_begin_edit(scene, error) : NULL;

    if (!map)
        return FALSE;
    int line = ort_map_find_line(map, spot, INFINITY);
    if (line < 0 || ort_map_find_vertex(map, spot, ORT_SAME_SPOT) >= 0)
        return ort_fail(error, _("A new vertex goes on a line, where there is none yet"));
    OrtPick pick = ort_pick(ORT_LEVEL_PICK_VERTEX, ort_map_split_line(map, line, spot));
    return ort_level_commit(scene, &map, pick, error) &&
           ort_call_done(call, _("Added a vertex to line %d"), line);
}

static gboolean add_thing(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    int type = call->command->detail ? ORT_PLAYER_START : level.session->thing_type;
    OrtSpot spot;
    g_autoptr(OrtMap) map =
        ort_spot_parse(call->value, &spot, error) ? ort_level_begin_edit(scene, error) : NULL;

    if (!map)
        return FALSE;
    if (ort_tree_locate(level.derived->built, spot) == ORT_SOLID)
        return ort_fail(error, _("That is in solid space"));
    int index = type == ORT_PLAYER_START ? ort_map_find_start(map) : -1;
    if (index < 0) {
        index = (int)map->things->len;
        g_array_append_vals(map->things, (OrtThing[]){ort_thing_new(map, type, spot)}, 1);
    }
    ort_map_thing(map, index)->at = map->udmf_namespace ? spot : ort_spot_round(spot);
    ort_call_done(call, _("Placed thing %d: %s"), index, _(ort_thing_type_find(map, type)->name));
    return ort_level_commit(scene, &map, ort_pick(ORT_LEVEL_PICK_THING, index), error);
}

static gboolean choose_thing(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);

    call->then = g_strdup("tool=thing");
    return ort_parse_int(call->value, 1, G_MAXUINT16, &level.session->thing_type, error);
}

#define DRAWS .submenu = N_("Draw")
#define OUTLINE .argument = "X,Y;X,Y;X,Y...", .example = "0,0;64,0;64,64"
#define PAIR .argument = "X,Y;X,Y", .example = "64,64;192,128"
#define GROWS .flags = (ORT_COMMAND_STEP | ORT_COMMAND_FOLLOWS)

const OrtCommand ort_level_draw_commands[] = {
    {"sector", N_("Draw a Sector"), OUTLINE, .run = draw_sector, GROWS, .detail = ORT_LEVEL_DRAW,
     DRAWS},
    {"rectangle", N_("Draw a Rectangle"), PAIR, .run = draw_sector, .flags = ORT_COMMAND_STEP,
     .detail = ORT_LEVEL_RECTANGLE, DRAWS},
    {"polygon", N_("Draw a Regular Polygon"), PAIR, .run = draw_sector, .flags = ORT_COMMAND_STEP,
     .detail = ORT_LEVEL_POLYGON, DRAWS},
    {"hole", N_("Cut a Hole"), OUTLINE, .run = cut_hole, .flags = ORT_COMMAND_STEP,
     .detail = ORT_LEVEL_CUT, DRAWS},
    {"door", N_("Make a Door"), .argument = "X,Y[;X,Y...]", .example = "64,64;192,80",
     .run = make_door, .flags = ORT_COMMAND_STEP, .detail = ORT_LEVEL_DOOR, DRAWS},
    {"lift", N_("Make a Lift"), .argument = "X,Y[;X,Y...]", .example = "64,64;128,128",
     .run = make_lift, .flags = ORT_COMMAND_STEP, .detail = ORT_LEVEL_LIFT, DRAWS},
    {"stairs", N_("Make Stairs"), PAIR, .run = make_stairs, .flags = ORT_COMMAND_STEP, DRAWS},
    {"corner", N_("Add a Corner to the Outline"), .argument = "X,Y", .run = add_corner, DRAWS},
    {"close", N_("Close the Outline"), "Return KP_Enter", .run = close_outline, DRAWS},
    {"span", N_("Show What the Tool Would Make"), PAIR, .run = show_span, DRAWS},
    {"escape", N_("Drop the Outline, Tool or Selection"), "Escape", .run = escape, DRAWS},
    {"add-vertex", N_("Add a Vertex"), .argument = "X,Y", .run = add_vertex,
     .flags = ORT_COMMAND_STEP, DRAWS},
    {"start", N_("Place the Start"), .argument = "X,Y", .run = add_thing, .flags = ORT_COMMAND_STEP,
     .detail = TRUE, DRAWS},
    {"add-thing", N_("Place a Thing"), .argument = "X,Y", .run = add_thing,
     .flags = ORT_COMMAND_STEP, DRAWS},
    {"choose-thing", N_("Take Up a Type of Thing"), .argument = "NUMBER", .example = "3001",
     .run = choose_thing, DRAWS},
    {NULL},
};
