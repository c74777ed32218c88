/* The commands that deal with WADs, and the command line's "locate" and "nodes". */
#include "base/files.h"
#include "base/text.h"
#include "kinds/level/level.h"

/* From now on the level holds its map's other lumps itself. */
static void take_other_lumps(OrtLevel *level)
{
    if (!level->other_lumps)
        level->other_lumps = ort_level_list_other_lumps(level);
}

static gboolean rename_map(OrtLevel *level, OrtCall *call)
{
    take_other_lumps(level);
    level->name = ort_lump_name(call->value);
    level->name_taken = level->source.wad && !g_str_equal(level->name.text, level->own_name.text) &&
                        ort_wad_find_map(level->source.wad, level->name.text) >= 0;
    return ort_call_done(call, _("The map is now called %s"), level->name.text);
}

static gboolean set_map(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel *level = scene->content;

    if (!*call->value || strlen(call->value) >= sizeof level->name.text)
        return ort_fail(error, _("A map’s name has 1 to 8 letters, such as E1M1 or MAP01"));
    if (level->editable)
        return rename_map(level, call);
    level->name = ort_lump_name(call->value);
    if (!ort_level_open_links(level, error))
        return FALSE;
    level->settings.selected = 0;
    ort_level_replace(&level->opened, g_array_new(FALSE, FALSE, sizeof(int)));
    ort_level_go_to_start(level);
    return level->stored || !level->node_format
               ? ort_call_done(call, _("Opened %s"), level->name.text)
               : ort_call_done(call, _("%s has %s, so Orthant built its own"), level->name.text,
                               _(level->node_format));
}

static char *get_map(const OrtScene *scene, const OrtCall *call)
{
    return g_strdup(ort_level_of(scene)->name.text);
}

static gboolean set_iwad(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel *level = scene->content;
    g_autofree char *path =
        g_str_equal(call->value, "none") ? NULL : ort_path_absolute(NULL, call->value);

    if (!ort_wad_link_set(&level->iwad, path, error))
        return FALSE;
    if (path && !level->iwad.wad)
        return ort_fail(error, _("There is no file %s"), path);
    return ort_level_open_links(level, error) && ort_call_done(call, _("Changed the IWAD"));
}

/* It is no step, so it works on a copy of its own. */
static gboolean reload(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel *level = ort_level_copy(scene->content);
    gboolean was_empty = level->map->lines->len == 0;

    if (!ort_wad_link_set(&level->source, level->source.path, error) ||
        !ort_wad_link_set(&level->iwad, level->iwad.path, error) ||
        !ort_level_open_links(level, error)) {
        ort_level_free(level);
        return FALSE;
    }
    if (was_empty && ort_tree_locate(level->built, level->settings.walker.at) == ORT_SOLID)
        ort_level_go_to_start(level);
    ort_level_free(scene->content);
    scene->content = level;
    ort_level_derive(scene);
    return ort_call_done(call, _("Read the WADs again"));
}

static gboolean make_editable(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel *level = scene->content;

    if (level->editable)
        return ort_fail(error, _("This level can be edited already"));
    if (!level->source.wad)
        return ort_fail(error, _("The WAD is missing"));
    level->editable = TRUE;
    level->own_name = level->name;
    take_other_lumps(level);
    g_clear_pointer(&level->stored, ort_tree_unref);
    OrtMap *map = ort_map_copy(level->map);
    g_array_set_size(map->vertices, ort_map_count_own_vertices(map));
    return ort_level_set_map(level, map, error) &&
           ort_call_done(call, _("The scene now holds its own copy of %s"), level->name.text);
}

static gboolean set_split_cost(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel *level = scene->content;

    return ort_parse_number(call->value, 0, ORT_MOST_SPLIT_COST, &level->split_cost, error) &&
           ort_level_set_map(level, ort_map_ref(level->map), error) &&
           ort_call_done(call, _("Segs: %u; depth: %d"), level->built->segs->len,
                         level->built->depth);
}

static char *get_split_cost(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_level_of(scene)->split_cost);
}

const OrtCommand ort_level_wad_commands[] = {
    {"reload", N_("Reload the WADs"), "F5", .run = reload,
     .flags = ORT_COMMAND_FOLLOWS | ORT_COMMAND_REFRAMES, .menu = ORT_MENU_FILE},
    {"map", N_("Map"), .argument = "NAME", .run = set_map, .get = get_map, .example = "MAP01",
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_REFRAMES | ORT_COMMAND_SEPARATED},
    {"iwad", N_("Take Textures from an IWAD"), .argument = "PATH|none", .run = set_iwad,
     .suffixes = "wad", .flags = ORT_COMMAND_STEP},
    {"editable", N_("Make an Editable Copy"), .run = make_editable, .flags = ORT_COMMAND_STEP},
    {"split-cost", N_("Cost of a Split"), .argument = "0..1000", .run = set_split_cost,
     .get = get_split_cost, .flags = ORT_COMMAND_STEP},
    {NULL},
};

enum {
    AT,
    REBUILD
};

static const OrtJobOption locate_options[] = {
    {"at", N_("A point; give as many as you like"), "X,Y"},
    {"rebuild", N_("Ignore the WAD’s own nodes")},
    {NULL}};

static gboolean run_locate(OrtScene *scene, OrtJobRequest *request, OrtWriter *result,
                           GError **error)
{
    const OrtLevel *level = scene->content;
    const OrtTree *tree =
        level->stored && !request->options[REBUILD].given ? level->stored : level->built;
    char **points = request->options[AT].values;

    if (!points)
        return ort_fail_usage(error, _("locate takes at least one --at=X,Y"));
    ort_write_array(result, "sectors");
    for (; *points; points++) {
        double at[2];
        if (!ort_parse_coordinates(*points, 2, at, NULL))
            break;
        int sector = ort_tree_locate(tree, (OrtSpot){at[0], at[1]});
        if (sector == ORT_SOLID)
            ort_write_string(result, NULL, NULL);
        else
            ort_write_int(result, NULL, sector);
    }
    ort_write_end_array(result);
    return !*points || ort_fail_usage(error, _("--at takes X,Y, not “%s”"), *points);
}

typedef struct {
    const OrtWad *wad;
    OrtProgress *progress;
    GPtrArray *trees;
    GError **errors;
} Batch;

static void build_one(gpointer number, gpointer data)
{
    const Batch *batch = data;
    int index = GPOINTER_TO_INT(number) - 1;
    g_autoptr(OrtMap) map = ort_wad_read_map(batch->wad, index, &batch->errors[index]);

    batch->trees->pdata[index] =
        map ? ort_tree_build(map, ORT_USUAL_SPLIT_COST, &batch->errors[index]) : NULL;
    ort_progress_add(batch->progress, 1.0 / batch->trees->len);
}

static GPtrArray *build_all(const OrtWad *wad, OrtJobRequest *request, GError **error)
{
    int count = (int)wad->maps->len;
    g_autoptr(GPtrArray) trees = g_ptr_array_new_with_free_func((GDestroyNotify)ort_tree_unref);
    g_autofree GError **errors = g_new0(GError *, count + 1);
    Batch batch = {wad, &request->progress, trees, errors};
    GThreadPool *pool = g_thread_pool_new(
        build_one, &batch, request->threads ? request->threads : (int)g_get_num_processors(), FALSE,
        NULL);
    gboolean failed = FALSE;

    g_ptr_array_set_size(trees, count);
    for (int i = 0; i < count; i++)
        g_thread_pool_push(pool, GINT_TO_POINTER(i + 1), NULL);
    g_thread_pool_free(pool, FALSE, TRUE);
    for (int i = 0; i < count; i++) {
        if (errors[i])
            g_propagate_error(failed ? NULL : error, errors[i]);
        failed |= errors[i] != NULL;
    }
    return failed ? NULL : g_steal_pointer(&trees);
}

/* A scene stands for the WAD that it would export. */
static OrtWad *open_wad(GFile *file, OrtOutput *output, GError **error)
{
    g_autoptr(GBytes) bytes = ort_file_read(file, error);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

    if (!bytes)
        return NULL;
    if (!ort_wad_sniff(bytes)) {
        g_autoptr(OrtScene) scene =
            ort_scene_load(file, (const OrtKind *const[]){&ort_level_kind, NULL}, NULL, error);
        if (scene) {
            ort_scene_protect(scene, output);
            ort_wad_exporter.warn(scene, ort_output_get_warnings(output));
        }
        return scene && ort_wad_exporter.write(scene, "", files, error)
                   ? ort_wad_new(g_ptr_array_index(files, 0), error)
                   : NULL;
    }
    OrtWad *wad = ort_wad_new(bytes, error);
    if (!wad)
        ort_file_name_error(error, file);
    return wad;
}

/* Onto the WAD that was read, this is a merge. */
static gboolean write_nodes(const OrtWad *wad, const GPtrArray *trees, GFile *input,
                            OrtJobRequest *request, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(request->output);
    g_autoptr(GBytes) old =
        ort_paths_are_same(request->path, request->output) ? ort_file_read(input, NULL) : NULL;
    GBytes *bytes =
        ort_wad_replace_nodes(wad, trees, ort_output_get_warnings(request->files), error);

    if (!bytes)
        return FALSE;
    return old && g_bytes_equal(old, wad->bytes)
               ? ort_output_add_merged(request->files, file, bytes, error)
               : ort_output_add(request->files, file, bytes, error);
}

static gboolean run_nodes(OrtScene *unused, OrtJobRequest *request, OrtWriter *result,
                          GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(request->path);
    g_autoptr(OrtWad) wad = open_wad(file, request->files, error);
    g_autoptr(GPtrArray) trees = wad ? build_all(wad, request, error) : NULL;
    gint64 totals[3] = {0};

    if (wad && !trees)
        ort_file_name_error(error, file);
    if (!trees)
        return FALSE;
    for (guint i = 0; i < trees->len; i++) {
        const OrtTree *tree = g_ptr_array_index(trees, i);
        totals[0] += tree->segs->len;
        totals[1] += tree->subsectors->len;
        totals[2] += tree->nodes->len;
    }
    ort_write_int(result, "maps", trees->len);
    ort_write_int(result, "segs", totals[0]);
    ort_write_int(result, "subsectors", totals[1]);
    ort_write_int(result, "nodes", totals[2]);
    return !request->output || write_nodes(wad, trees, file, request, error);
}

const OrtJob ort_level_jobs[] = {
    {"locate", "--at=X,Y... [--rebuild]", N_("Find the sector at each point of a level."),
     run_locate, .options = locate_options},
    {"nodes", "[-o OUT.wad] [--threads N]", N_("Build the nodes of every map of a WAD."), run_nodes,
     ORT_JOB_RAW | ORT_JOB_MAY_WRITE | ORT_JOB_THREADS},
    {NULL},
};
