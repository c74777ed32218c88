#include "kinds/level/jobs.h"

#include "base/error.h"
#include "base/parse.h"
#include "base/paths.h"
#include "document/scene-file.h"
#include "kinds/level/kind.h"
#include "kinds/level/level.h"
#include "kinds/level/wad-file.h"
#include "lib/doom/node-builder.h"
#include "lib/doom/wad/merge.h"
#include "lib/doom/wad/read-map.h"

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
    OrtLevel level = ort_level_of(scene);
    const OrtTree *tree = level.derived->stored && !request->options[REBUILD].given
                              ? level.derived->stored
                              : level.derived->built;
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
    Batch batch = {wad, request->progress, trees, errors};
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
