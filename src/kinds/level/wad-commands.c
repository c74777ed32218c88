#include "kinds/level/wad-commands.h"

#include <string.h>

#include "base/error.h"
#include "base/paths.h"
#include "document/call.h"
#include "kinds/level/derived.h"
#include "kinds/level/model.h"
#include "kinds/level/session.h"
#include "kinds/level/walker.h"

/* From now on the level holds its map's other lumps itself. */
static void take_other_lumps(OrtLevel level)
{
    if (!level.model->other_lumps)
        level.model->other_lumps = ort_level_list_other_lumps(level);
}

static gboolean rename_map(OrtLevel level, OrtCall *call)
{
    take_other_lumps(level);
    level.model->name = ort_lump_name(call->value);
    level.model->name_taken = level.derived->wad &&
                              !g_str_equal(level.model->name.text, level.model->own_name.text) &&
                              ort_wad_find_map(level.derived->wad, level.model->name.text) >= 0;
    return ort_call_done(call, _("The map is now called %s"), level.model->name.text);
}

static gboolean set_map(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);

    if (!*call->value || strlen(call->value) >= sizeof level.model->name.text)
        return ort_fail(error, _("A map’s name has 1 to 8 letters, such as E1M1 or MAP01"));
    if (ort_level_is_editable(level))
        return rename_map(level, call);
    level.model->name = ort_lump_name(call->value);
    ort_level_forget_opened(level);
    if (!ort_level_open_map(level, error))
        return FALSE;
    ort_level_select(level, 0);
    ort_level_go_to_start(level);
    return level.derived->stored || !level.derived->node_format
               ? ort_call_done(call, _("Opened %s"), level.model->name.text)
               : ort_call_done(call, _("%s has %s, so Orthant built its own"),
                               level.model->name.text, _(level.derived->node_format));
}

static char *get_map(const OrtScene *scene, const OrtCall *call)
{
    return g_strdup(ort_level_name(ort_level_of(scene)));
}

/* A WAD that is missing is no error, but one that is unreadable is. */
static gboolean read_wads(OrtScene *scene, GError **error)
{
    const OrtLevelModel *model = ort_level_of(scene).model;
    const char *paths[] = {model->wad_path, model->iwad_path};

    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        GError *failure = NULL;
        ort_level_get_wad(scene, paths[i], &failure);
        if (failure) {
            g_propagate_error(error, failure);
            return FALSE;
        }
    }
    return ort_level_open_wads(scene, error);
}

static gboolean set_iwad(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    g_autofree char *path =
        g_str_equal(call->value, "none") ? NULL : ort_path_absolute(NULL, call->value);

    level.model->iwad_path = g_intern_string(path);
    if (!read_wads(scene, error))
        return FALSE;
    if (path && !level.derived->iwad)
        return ort_fail(error, _("There is no file %s"), path);
    return ort_call_done(call, _("Changed the IWAD"));
}

/* The map that is read has new ids, so the session goes by the old numbers. */
static gboolean reload(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    gboolean was_empty = level.derived->map->lines->len == 0;
    guint sectors = level.derived->map->sectors->len;
    g_autoptr(GArray) opened = g_array_ref(level.derived->opened);

    ort_store_forget(scene->store);
    if (!read_wads(scene, error) || !ort_level_open_map(level, error))
        return FALSE;
    ort_level_select_all(level, (const OrtPick *)level.derived->selection->data,
                         level.derived->selection->len);
    if (level.derived->map->sectors->len == sectors)
        ort_level_set_opened(level, g_steal_pointer(&opened));
    if (was_empty && (ort_spot_equal(level.session->walker.at, (OrtSpot){0}) ||
                      ort_tree_locate(level.derived->built, level.session->walker.at) == ORT_SOLID))
        ort_level_go_to_start(level);
    return ort_call_done(call, _("Read the WADs again"));
}

static gboolean make_editable(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);

    if (ort_level_is_editable(level))
        return ort_fail(error, _("This level can be edited already"));
    if (!level.derived->wad)
        return ort_fail(error, _("The WAD is missing"));
    level.model->own_name = level.model->name = ort_lump_name(ort_level_name(level));
    take_other_lumps(level);
    OrtMap *map = ort_map_copy(level.derived->map);
    g_array_set_size(map->vertices, ort_map_count_own_vertices(map));
    return ort_level_set_map(level.model, map, error) && ort_level_open_map(level, error) &&
           ort_call_done(call, _("The scene now holds its own copy of %s"), level.model->name.text);
}

const OrtCommand ort_level_wad_commands[] = {
    {"reload", N_("Reload the WADs"), "F5", .run = reload,
     .flags = ORT_COMMAND_SLOW | ORT_COMMAND_REFRAMES, .menu = ORT_MENU_FILE},
    {"map", N_("Map"), .argument = "NAME", .run = set_map, .get = get_map, .example = "MAP01",
     .flags = ORT_COMMAND_SLOW | ORT_COMMAND_STEP | ORT_COMMAND_REFRAMES | ORT_COMMAND_SEPARATED},
    {"iwad", N_("Take Textures from an IWAD"), .argument = "PATH|none", .run = set_iwad,
     .suffixes = "wad", .flags = ORT_COMMAND_SLOW | ORT_COMMAND_STEP},
    {"editable", N_("Make an Editable Copy"), .run = make_editable,
     .flags = ORT_COMMAND_SLOW | ORT_COMMAND_STEP},
    {NULL},
};
