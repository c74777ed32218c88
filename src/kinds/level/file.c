#include "kinds/level/file.h"

#include <string.h>

#include "base/assets.h"
#include "base/error.h"
#include "base/paths.h"
#include "base/text.h"
#include "document/setting.h"
#include "kinds/level/derived.h"
#include "kinds/level/map-file.h"
#include "kinds/level/model.h"
#include "kinds/level/select-commands.h"
#include "kinds/level/session.h"
#include "kinds/level/settings.h"
#include "kinds/level/walker.h"
#include "lib/doom/carve.h"
#include "lib/doom/loops.h"

/* Of a larger selection only the last is saved. */
#define MOST_SAVED_PICKS 1000

/* A WAD that gives only pictures does not keep the scene from opening. */
static void complain(OrtValue value, gboolean needed, const GError *error)
{
    if (needed)
        ort_read_refuse(value, "%s", error->message);
    else if (value.reader->warnings)
        g_ptr_array_add(value.reader->warnings, g_strdup(error->message));
}

static const char *read_wad_path(OrtScene *scene, OrtValue value, gboolean needed)
{
    const char *name = ort_read_string(value, NULL);
    g_autofree char *path = name ? ort_asset_resolve(value.reader->path, name) : NULL;
    g_autoptr(GError) error = NULL;

    ort_level_get_wad(scene, path, &error);
    if (error)
        complain(value, needed, error);
    return g_intern_string(path);
}

/* One room, with the start in it. */
static OrtMap *make_room(void)
{
    g_autoptr(GArray) loop = ort_loop_new_rectangle((OrtSpot){0, 0}, (OrtSpot){512, 384});
    OrtMap *map = ort_map_new();
    OrtSector sector = ort_sector_default();

    g_array_append_val(map->sectors, sector);
    g_array_append_val(
        map->things,
        ((OrtThing){{256, 64}, .angle = 90, .type = ORT_PLAYER_START, .flags = ORT_ALL_SKILLS}));
    ort_map_carve(map, loop, 0, NULL);
    return map;
}

static void read_model(OrtScene *scene, const OrtValue *block)
{
    OrtLevel level = ort_level_of(scene);
    OrtLevelModel *model = level.model;
    OrtValue wad = ort_member(block, "wad");
    OrtValue name = ort_member(block, "map");
    gboolean drawn = ort_member(block, "sectors").node != NULL;
    gboolean editable = drawn || !wad.node;
    g_autoptr(GError) error = NULL;

    if (strlen(ort_read_string(name, "")) >= sizeof model->name.text)
        ort_read_expected(name, _("a map’s name, of up to 8 letters"));
    model->name = ort_lump_name(ort_read_string(name, editable ? "MAP01" : ""));
    model->name_taken = ort_read_boolean(ort_member(block, "name_taken"), FALSE);
    model->own_name = model->name_taken ? (OrtLumpName){""} : model->name;
    model->other_lumps = ort_other_lumps_read(ort_member(block, "lumps"));
    ort_settings_read(ort_level_model_settings, block, model);
    model->wad_path = read_wad_path(scene, wad, !editable);
    model->iwad_path = read_wad_path(scene, ort_member(block, "iwad"), FALSE);
    if (!ort_level_open_wads(scene, &error))
        complain(wad, !editable, error);
    g_clear_error(&error);

    g_autoptr(OrtMap) map = drawn ? ort_map_read(block) : make_room();
    if (ort_read_ok(*block) &&
        ((editable && !ort_level_set_map(model, g_steal_pointer(&map), &error)) ||
         !ort_level_open_map(level, &error)))
        ort_read_refuse(editable ? *block : wad, "%s", error->message);
    if (*level.derived->read_name.text)
        model->name = level.derived->read_name;
}

static void read_walker(OrtValue value, OrtLevel level)
{
    OrtWalker *walker = &level.session->walker;
    OrtValue z = ort_member(&value, "z");

    ort_level_go_to_start(level);
    walker->at.x =
        ort_read_number(ort_member(&value, "x"), walker->at.x, ORT_MAP_LEAST, ORT_MAP_REACH);
    walker->at.y =
        ort_read_number(ort_member(&value, "y"), walker->at.y, ORT_MAP_LEAST, ORT_MAP_REACH);
    walker->angle = ort_read_number(ort_member(&value, "angle"), walker->angle, -ORT_MAX_MAGNITUDE,
                                    ORT_MAX_MAGNITUDE);
    walker->pitch = ort_read_number(ort_member(&value, "pitch"), 0, -89, 89);
    if (value.node && !z.node)
        ort_level_land(level);
    walker->z = ort_read_number(z, walker->z, -ORT_MAX_MAGNITUDE, ORT_MAX_MAGNITUDE);
    level.session->walker_extra = ort_read_rest(&value);
}

/* Vertices and lines are saved by their places, because loops do not keep their numbers. */
static OrtPick read_pick(const OrtValue *object, OrtLevel level)
{
    OrtLevelPickSort sort =
        ort_read_among(ort_member(object, "selected_sort"), ORT_LEVEL_NOTHING, ort_level_sorts);
    OrtValue value = ort_member(object, "selected");
    double at[2] = {0, 0};

    if (sort != ORT_LEVEL_PICK_VERTEX && sort != ORT_LEVEL_PICK_LINE)
        return sort ? ort_pick(sort, ort_read_int(value, 0, 0, ORT_MOST_SEGS)) : 0;
    ort_read_numbers(value, at, 2);
    return ort_level_find_at(level, sort, (OrtSpot){at[0], at[1]});
}

static void read_selection(const OrtValue *block, OrtLevel level)
{
    OrtValue others = ort_member(block, "also_selected");
    int count = ort_read_length(others, 0, MOST_SAVED_PICKS);
    g_autofree OrtPick *picks = g_new(OrtPick, count + 1);

    for (int i = 0; i < count; i++) {
        OrtValue other = ort_element(&others, i);
        picks[i] = read_pick(&other, level);
    }
    picks[count] = read_pick(block, level);
    ort_level_select_all(level, picks, count + 1);
}

static void read_opened(OrtValue value, OrtLevel level)
{
    GArray *opened = g_array_new(FALSE, FALSE, sizeof(int));

    for (int i = 0, count = ort_read_length(value, 0, ORT_MAP_MOST); i < count; i++) {
        int sector = ort_read_int(ort_element(&value, i), 0, 0, ORT_MAP_MOST);
        /* The WAD may have changed since. */
        if (sector < (int)level.derived->map->sectors->len)
            g_array_append_val(opened, sector);
    }
    ort_level_set_opened(level, opened);
}

void ort_level_read(OrtScene *scene, const OrtValue *block)
{
    scene->model->own = ort_level_model_new();
    read_model(scene, block);
    if (!ort_read_ok(*block))
        return;

    OrtLevel level = ort_level_of(scene);
    read_opened(ort_member(block, "opened"), level);
    ort_settings_read(ort_level_settings, block, level.session);
    read_walker(ort_member(block, "walker"), level);
    read_selection(block, level);
}

static void write_wad_path(OrtWriter *writer, const char *key, const char *path)
{
    g_autofree char *name = path ? ort_path_relative(writer->folder, path) : NULL;

    if (name)
        ort_write_string(writer, key, name);
}

static void write_pick(OrtWriter *writer, const OrtMap *map, OrtPick pick)
{
    OrtLevelPickSort sort = ort_pick_sort(pick);
    OrtSpot spot;

    ort_write_string(writer, "selected_sort", ort_level_sorts[sort].value);
    if (sort != ORT_LEVEL_PICK_THING && ort_map_find_spot(map, pick, &spot))
        ort_write_numbers(writer, "selected", (double[]){spot.x, spot.y}, 2);
    else if (sort != ORT_LEVEL_NOTHING)
        ort_write_int(writer, "selected", ort_picked(pick, sort));
}

static void write_session(OrtWriter *writer, OrtLevel level)
{
    const OrtLevelSession *session = level.session;
    const GArray *picks = level.derived->selection;

    ort_write_object(writer, "walker");
    ort_write_number(writer, "x", session->walker.at.x);
    ort_write_number(writer, "y", session->walker.at.y);
    ort_write_number(writer, "z", session->walker.z);
    ort_write_number(writer, "angle", session->walker.angle);
    ort_write_number(writer, "pitch", session->walker.pitch);
    ort_write_end_object(writer, session->walker_extra);
    ort_write_ints(writer, "opened", (const int *)level.derived->opened->data,
                   (int)level.derived->opened->len);
    ort_settings_write(ort_level_settings, writer, session);
    write_pick(writer, level.derived->map, level.derived->selected);
    if (picks->len < 2 || picks->len > MOST_SAVED_PICKS)
        return;
    ort_write_array(writer, "also_selected");
    for (guint i = 0; i + 1 < picks->len; i++) {
        ort_write_object(writer, NULL);
        write_pick(writer, level.derived->map, g_array_index(picks, OrtPick, i));
        ort_write_end_object(writer, 0);
    }
    ort_write_end_array(writer);
}

void ort_level_write(const OrtScene *scene, OrtWriter *writer)
{
    OrtLevel level = ort_level_of(scene);

    write_wad_path(writer, "wad", level.model->wad_path);
    write_wad_path(writer, "iwad", level.model->iwad_path);
    ort_write_string(writer, "map", ort_level_name(level));
    if (level.model->name_taken)
        ort_write_boolean(writer, "name_taken", TRUE);
    ort_settings_write(ort_level_model_settings, writer, level.model);
    write_session(writer, level);
    if (ort_level_is_editable(level))
        ort_map_write(level.derived->map, writer);
    if (level.model->other_lumps && level.model->other_lumps->len > 0)
        ort_other_lumps_write(writer, level.model->other_lumps);
}
