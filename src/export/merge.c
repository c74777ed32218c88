#include "export/merge.h"

#include "base/assets.h"
#include "base/error.h"
#include "base/paths.h"
#include "document/origin.h"
#include "document/scene-file.h"
#include "document/scene-json.h"
#include "export/exporters.h"

/* The format in which the scene names the file, or NULL. */
static const char *find_named_format(const OrtScene *scene, const char *path)
{
    g_autoptr(GArray) assets = ort_scene_list_assets(scene);

    for (guint i = 0; i < assets->len; i++) {
        const OrtAsset *asset = &g_array_index(assets, OrtAsset, i);
        g_autofree char *found = asset->format ? ort_asset_find(asset->path) : NULL;
        if (ort_paths_are_same(found, path))
            return asset->format;
    }
    return NULL;
}

const OrtExporter *ort_merge_find_exporter(const OrtScene *scene, GFile *file)
{
    const char *path = g_file_peek_path(file);
    const OrtOrigin *origin = ort_scene_find_origin(scene, path);
    const char *format = origin ? origin->format : find_named_format(scene, path);
    const OrtExporter *exporter = format ? ort_exporter_find(scene->kind, format, NULL) : NULL;

    return exporter && exporter->merge && g_file_query_exists(file, NULL) ? exporter : NULL;
}

/* An entry as a scene file, or NULL if it does not open. */
static char *describe_entry(const OrtKind *kind, const OrtImporter *importer, GBytes *bytes,
                            int index)
{
    g_auto(OrtLoading) loading = {.index = index + 1,
                                  .warnings = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(OrtScene) scene =
        ort_scene_import(kind, importer, &(OrtSource){"", bytes}, &loading, NULL);

    return scene ? ort_scene_format(scene, NULL) : NULL;
}

static gboolean still_holds(const OrtKind *kind, const OrtImporter *importer, GBytes *bytes,
                            const OrtFileEntry *entry)
{
    if (g_bytes_equal(bytes, entry->bytes))
        return TRUE;
    g_autofree char *was = describe_entry(kind, importer, entry->bytes, entry->index);
    g_autofree char *is = describe_entry(kind, importer, bytes, entry->index);
    return is && g_strcmp0(was, is) == 0;
}

/* Which of the file's entries is the scene's own. Someone else may have changed the file. */
static gboolean find_entry(const OrtKind *kind, const OrtOrigin *origin, const OrtSource *old,
                           int *index, GError **error)
{
    for (guint i = origin->entries->len; i-- > 0;) {
        const OrtFileEntry *entry = &g_array_index(origin->entries, OrtFileEntry, i);
        *index = entry->index;
        if (still_holds(kind, origin->importer, old->bytes, entry))
            return TRUE;
    }
    if (!origin->detached)
        return ort_fail(error, _("What the scene was read from has changed since; choose another "
                                 "name to keep both"));
    if (!origin->importer->list)
        return ort_fail(error, _("It holds another work, and has room for only one; choose another "
                                 "name to keep both"));
    g_autoptr(GPtrArray) titles = origin->importer->list(old, error);
    *index = titles ? (int)titles->len : 0;
    return titles != NULL;
}

GBytes *ort_merge(const OrtScene *scene, const OrtExporter *exporter, GFile *file, GError **error)
{
    /* Two exports at once may share an origin. */
    static GMutex entries_lock;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&entries_lock);
    const char *path = g_file_peek_path(file);
    g_autofree char *name = ort_file_display_name(file);
    g_autoptr(GBytes) raw = ort_file_read_raw(file, error);
    g_autoptr(GBytes) bytes = raw ? ort_bytes_gunzip(raw, error) : NULL;
    OrtSource old = {name, bytes, path};
    OrtOrigin *origin = ort_scene_find_origin(scene, path);
    /* In a file that it names, a scene knows its own entry. */
    gboolean indexed = origin && origin->importer && !find_named_format(scene, path);
    int index = 0;

    if (!bytes || (indexed && !find_entry(scene->kind, origin, &old, &index, error)))
        return NULL;
    g_autoptr(GBytes) merged = exporter->merge(scene, &old, index, error);
    if (!merged || !ort_export_check_opens(scene->kind, indexed ? exporter->importer : NULL,
                                           &(OrtSource){name, merged, path}, index, error))
        return NULL;
    if (indexed)
        ort_origin_add_entry(origin, merged, index);
    if (g_bytes_equal(merged, bytes))
        return g_steal_pointer(&raw);
    return ort_bytes_are_gzipped(raw) ? ort_bytes_gzip(merged) : g_steal_pointer(&merged);
}
