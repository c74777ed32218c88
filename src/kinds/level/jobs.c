#include "kinds/level/jobs.h"

#include "base/error.h"
#include "base/parallel.h"
#include "base/parse.h"
#include "base/paths.h"
#include "document/scene-file.h"
#include "kinds/level/kind.h"
#include "kinds/level/level.h"
#include "kinds/level/wad-file.h"
#include "lib/doom/node-builder.h"
#include "lib/doom/wad/merge.h"
#include "lib/doom/wad/read-map.h"
#include "lib/doom/wad/write.h"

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

enum {
    SEGS,
    SUBSECTORS,
    NODES,
    N_TOTALS
};

typedef struct {
    const OrtWad *wad;
    OrtProgress *progress;
    /* By map: the GBytes of its new lumps, and what went wrong. */
    GPtrArray *lumps;
    GError **errors;
    gint totals[N_TOTALS];
} Batch;

/* The map and its tree go at once, so that the next one finds their memory warm. */
static void build_one(int index, gpointer data)
{
    Batch *batch = data;
    g_autoptr(OrtMap) map = ort_wad_read_map(batch->wad, index, &batch->errors[index]);
    g_autoptr(OrtTree) tree =
        map ? ort_tree_build(map, ORT_USUAL_SPLIT_COST, &batch->errors[index]) : NULL;

    ort_progress_add(batch->progress, 1.0 / batch->lumps->len);
    if (!tree)
        return;
    batch->lumps->pdata[index] = ort_wad_write_tree(batch->wad, index, tree);
    g_atomic_int_add(&batch->totals[SEGS], (int)tree->segs->len);
    g_atomic_int_add(&batch->totals[SUBSECTORS], (int)tree->subsectors->len);
    g_atomic_int_add(&batch->totals[NODES], (int)tree->nodes->len);
}

static gboolean build_all(Batch *batch, int threads, GError **error)
{
    int count = (int)batch->wad->maps->len;
    g_autofree GError **errors = g_new0(GError *, count + 1);
    gboolean failed = FALSE;

    batch->errors = errors;
    g_ptr_array_set_size(batch->lumps, count);
    ort_parallel_for(count, threads, build_one, batch);
    for (int i = 0; i < count; i++) {
        if (errors[i])
            g_propagate_error(failed ? NULL : error, errors[i]);
        failed |= errors[i] != NULL;
    }
    return !failed;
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
static gboolean write_nodes(const OrtWad *wad, const GPtrArray *lumps, GFile *input,
                            OrtJobRequest *request, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(request->output);
    g_autoptr(GBytes) old =
        ort_paths_are_same(request->path, request->output) ? ort_file_read(input, NULL) : NULL;
    GBytes *bytes =
        ort_wad_replace_nodes(wad, lumps, ort_output_get_warnings(request->files), error);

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
    g_autoptr(GPtrArray) lumps = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    Batch batch = {wad, request->progress, lumps};

    if (!wad)
        return FALSE;
    if (!build_all(&batch, request->threads, error)) {
        ort_file_name_error(error, file);
        return FALSE;
    }
    ort_write_int(result, "maps", lumps->len);
    ort_write_int(result, "segs", batch.totals[SEGS]);
    ort_write_int(result, "subsectors", batch.totals[SUBSECTORS]);
    ort_write_int(result, "nodes", batch.totals[NODES]);
    return !request->output || write_nodes(wad, lumps, file, request, error);
}

const OrtJob ort_level_jobs[] = {
    {"locate", "--at=X,Y... [--rebuild]", N_("Find the sector at each point of a level."),
     run_locate, .options = locate_options},
    {"nodes", "[-o OUT.wad] [--threads N]", N_("Build the nodes of every map of a WAD."), run_nodes,
     ORT_JOB_RAW | ORT_JOB_MAY_WRITE | ORT_JOB_THREADS},
    {NULL},
};
