/* A level in a scene file. */
#include "base/text.h"
#include "kinds/level/level.h"

static const char *const switch_keys[ORT_N_LEVEL_SWITCHES] = {
    "walking",   "flying",     "swapped",   "overlay", "inset",
    "splitters", "subsectors", "own_nodes", "painter"};

/* A WAD that gives only pictures does not keep the scene from opening. */
static void complain(OrtValue value, gboolean needed, const GError *error)
{
    if (needed)
        ort_read_refuse(value, "%s", error->message);
    else if (value.reader->warnings)
        g_ptr_array_add(value.reader->warnings, g_strdup(error->message));
}

static void read_link(OrtValue value, OrtWadLink *link, gboolean needed)
{
    const char *name = ort_read_string(value, NULL);
    g_autofree char *path = name ? ort_asset_resolve(value.reader->path, name) : NULL;
    g_autoptr(GError) error = NULL;

    if (!ort_wad_link_set(link, path, &error))
        complain(value, needed, error);
}

/* One room, with the start in it. */
static OrtMap *make_room(void)
{
    static const OrtSpot corners[] = {{0, 0}, {512, 0}, {512, 384}, {0, 384}};
    g_autoptr(GArray) loop = g_array_new(FALSE, FALSE, sizeof(OrtSpot));
    OrtMap *map = ort_map_new();
    OrtSector sector = ort_sector_default();

    g_array_append_vals(loop, corners, G_N_ELEMENTS(corners));
    g_array_append_val(map->sectors, sector);
    g_array_append_val(map->things, ((OrtThing){256, 64, 90, ORT_PLAYER_START, 7}));
    ort_map_carve(map, loop, 0, NULL);
    return map;
}

static void read_map(const OrtValue *block, OrtLevel *level)
{
    OrtValue wad = ort_member(block, "wad");
    OrtValue name = ort_member(block, "map");
    gboolean drawn = ort_member(block, "sectors").node != NULL;
    g_autoptr(GError) error = NULL;

    level->editable = drawn || !wad.node;
    if (strlen(ort_read_string(name, "")) >= sizeof level->name.text)
        ort_read_expected(name, _("a map’s name, of up to 8 letters"));
    level->name = ort_lump_name(ort_read_string(name, level->editable ? level->name.text : ""));
    level->name_taken = ort_read_boolean(ort_member(block, "name_taken"), FALSE);
    level->own_name = level->name_taken ? (OrtLumpName){""} : level->name;
    level->other_lumps = ort_other_lumps_read(ort_member(block, "lumps"));
    level->split_cost =
        ort_read_number(ort_member(block, "split_cost"), level->split_cost, 0, ORT_MOST_SPLIT_COST);
    read_link(wad, &level->source, !level->editable);
    read_link(ort_member(block, "iwad"), &level->iwad, FALSE);

    g_autoptr(OrtMap) map = drawn ? ort_map_read(block) : make_room();
    if (ort_read_ok(*block) && level->editable &&
        !ort_level_set_map(level, g_steal_pointer(&map), &error))
        ort_read_refuse(*block, "%s", error->message);
    if (ort_read_ok(*block) && !ort_level_open_links(level, &error))
        complain(wad, !level->editable, error);
}

static void read_walker(OrtValue value, OrtLevel *level)
{
    OrtWalker *walker = &level->settings.walker;
    OrtValue z = ort_member(&value, "z");

    ort_level_go_to_start(level);
    walker->at.x =
        ort_read_number(ort_member(&value, "x"), walker->at.x, -ORT_MAP_REACH - 1, ORT_MAP_REACH);
    walker->at.y =
        ort_read_number(ort_member(&value, "y"), walker->at.y, -ORT_MAP_REACH - 1, ORT_MAP_REACH);
    walker->angle = ort_read_number(ort_member(&value, "angle"), walker->angle, -ORT_MAX_MAGNITUDE,
                                    ORT_MAX_MAGNITUDE);
    walker->pitch = ort_read_number(ort_member(&value, "pitch"), 0, -89, 89);
    if (value.node && !z.node)
        ort_level_settle(level);
    walker->z = ort_read_number(z, walker->z, -ORT_MAX_MAGNITUDE, ORT_MAX_MAGNITUDE);
    level->settings.walker_extra = ort_read_rest(&value);
}

/* Vertices and lines are saved by their places, because loops do not keep their numbers. */
static void read_selection(const OrtValue *block, OrtLevel *level)
{
    OrtLevelPickSort sort =
        ort_read_among(ort_member(block, "selected_sort"), ORT_LEVEL_NOTHING, ort_level_sorts);
    OrtValue value = ort_member(block, "selected");
    double at[2] = {0, 0};

    if (sort == ORT_LEVEL_PICK_VERTEX || sort == ORT_LEVEL_PICK_LINE) {
        ort_read_numbers(value, at, 2);
        level->settings.selected = ort_level_find_again(level, sort, (OrtSpot){at[0], at[1]});
    } else if (sort != ORT_LEVEL_NOTHING) {
        level->settings.selected = ort_pick(sort, ort_read_int(value, 0, 0, 8 * ORT_MAP_MOST));
    }
}

gpointer ort_level_read(const OrtValue *block)
{
    OrtLevel *level = ort_level_new();
    OrtLevelSettings *settings = &level->settings;
    OrtValue opened = ort_member(block, "opened");

    read_map(block, level);
    for (int i = 0, count = ort_read_length(opened, 0, ORT_MAP_MOST); i < count; i++) {
        int sector = ort_read_int(ort_element(&opened, i), 0, 0, ORT_MAP_MOST);
        /* The WAD may have changed since. */
        if (sector < (int)level->map->sectors->len)
            g_array_append_val(level->opened, sector);
    }
    for (int i = 0; i < ORT_N_LEVEL_SWITCHES; i++)
        settings->switches[i] =
            ort_read_boolean(ort_member(block, switch_keys[i]), settings->switches[i]);
    read_walker(ort_member(block, "walker"), level);
    settings->stage = ort_read_among(ort_member(block, "stage"), settings->stage, ort_level_stages);
    settings->replay = ort_read_number(ort_member(block, "replay"), settings->replay, 0, 100);
    settings->tool = ort_read_among(ort_member(block, "tool"), settings->tool, ort_level_tools);
    settings->grid = ort_read_int(ort_member(block, "grid"), settings->grid, 1, 1024);
    settings->thing_type =
        ort_read_int(ort_member(block, "thing_type"), settings->thing_type, 1, G_MAXUINT16);
    settings->surface =
        ort_read_among(ort_member(block, "surface"), settings->surface, ort_level_surfaces);
    read_selection(block, level);
    return level;
}

static void write_link(OrtWriter *writer, const char *key, const OrtWadLink *link)
{
    g_autofree char *name = link->path ? ort_path_relative(writer->folder, link->path) : NULL;

    if (name)
        ort_write_string(writer, key, name);
}

static void write_settings(OrtWriter *writer, const OrtLevel *level)
{
    const OrtLevelSettings *settings = &level->settings;
    OrtLevelPickSort sort = ort_pick_sort(settings->selected);
    OrtSpot spot;

    ort_write_object(writer, "walker");
    ort_write_number(writer, "x", settings->walker.at.x);
    ort_write_number(writer, "y", settings->walker.at.y);
    ort_write_number(writer, "z", settings->walker.z);
    ort_write_number(writer, "angle", settings->walker.angle);
    ort_write_number(writer, "pitch", settings->walker.pitch);
    ort_write_end_object(writer, settings->walker_extra);
    ort_write_ints(writer, "opened", (const int *)level->opened->data, (int)level->opened->len);
    ort_write_string(writer, "stage", ort_level_stages[settings->stage].value);
    ort_write_number(writer, "replay", settings->replay);
    for (int i = 0; i < ORT_N_LEVEL_SWITCHES; i++)
        ort_write_boolean(writer, switch_keys[i], settings->switches[i]);
    ort_write_string(writer, "tool", ort_level_tools[settings->tool].value);
    ort_write_int(writer, "grid", settings->grid);
    ort_write_int(writer, "thing_type", settings->thing_type);
    ort_write_string(writer, "surface", ort_level_surfaces[settings->surface].value);
    ort_write_string(writer, "selected_sort", ort_level_sorts[sort].value);
    if (sort != ORT_LEVEL_PICK_THING && ort_map_find_spot(level->map, settings->selected, &spot))
        ort_write_numbers(writer, "selected", (double[]){spot.x, spot.y}, 2);
    else if (sort != ORT_LEVEL_NOTHING)
        ort_write_int(writer, "selected", ort_level_selected(level, sort));
}

void ort_level_write(const OrtScene *scene, OrtWriter *writer)
{
    const OrtLevel *level = scene->content;

    write_link(writer, "wad", &level->source);
    write_link(writer, "iwad", &level->iwad);
    ort_write_string(writer, "map", level->name.text);
    if (level->name_taken)
        ort_write_boolean(writer, "name_taken", TRUE);
    ort_write_number(writer, "split_cost", level->split_cost);
    /* Comparing is for the history, of which the settings are no part. */
    if (writer->brief) {
        ort_write_int(writer, "sectors", level->editable ? (gint64)level->map->hash : 0);
        return;
    }
    write_settings(writer, level);
    if (level->editable)
        ort_map_write(level->map, writer);
    if (level->other_lumps && level->other_lumps->len > 0)
        ort_other_lumps_write(writer, level->other_lumps);
}
