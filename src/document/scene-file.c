#include "document/scene-file.h"

#include <string.h>

#include "base/assets.h"
#include "base/encoding.h"
#include "base/error.h"
#include "base/json-parse.h"
#include "base/paths.h"
#include "document/origin.h"
#include "document/scene-json.h"

void ort_loading_clear(OrtLoading *loading)
{
    g_clear_pointer(&loading->stamp, g_free);
    g_clear_pointer(&loading->warnings, g_ptr_array_unref);
    g_clear_pointer(&loading->entries, g_ptr_array_unref);
}

static OrtScene *import_entry(const OrtKind *kind, const OrtImporter *importer,
                              const OrtSource *source, int index, GPtrArray *warnings,
                              GError **error)
{
    gpointer model = importer->load(source, index, warnings, error);
    g_autoptr(OrtScene) scene = model ? ort_scene_begin(kind, model) : NULL;

    if (!scene || (importer->open && !importer->open(scene, source, warnings, error)))
        return NULL;
    ort_scene_set_stage(scene);
    if (source->path) {
        OrtOrigin *origin = ort_scene_add_origin(scene, source->path, importer->suffix);
        origin->importer = importer;
        ort_origin_add_entry(origin, source->bytes, index);
    }
    return g_steal_pointer(&scene);
}

static GPtrArray *list_entries(const OrtImporter *importer, const OrtSource *source, GError **error)
{
    if (importer->list)
        return importer->list(source, error);
    GPtrArray *entries = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(entries, g_strdup(source->name));
    return entries;
}

/* Settles `loading->index`, which stays 0 for a lone entry that nobody chose. */
static gboolean choose_entry(const OrtImporter *importer, OrtLoading *loading, GError **error)
{
    int count = (int)loading->entries->len;

    for (int i = 0; i < count && loading->title; i++)
        if (g_ascii_strcasecmp(g_ptr_array_index(loading->entries, i), loading->title) == 0)
            loading->index = i + 1;
    if (loading->title && loading->index == 0)
        return ort_fail(error, _("It holds no %s; its first is %s, and its last is %s"),
                        loading->title, (char *)g_ptr_array_index(loading->entries, 0),
                        (char *)g_ptr_array_index(loading->entries, count - 1));
    if (loading->index == 0 && importer->opens_first)
        loading->index = 1;
    if (loading->index > count || (loading->index == 0 && count > 1))
        return ort_fail(error,
                        ngettext("It holds %d entry; choose one with --index 1 to %d",
                                 "It holds %d entries; choose one with --index 1 to %d", count),
                        count, count);
    return TRUE;
}

OrtScene *ort_scene_import(const OrtKind *kind, const OrtImporter *importer,
                           const OrtSource *source, OrtLoading *loading, GError **error)
{
    int most_mib = importer->most_mib ? importer->most_mib : ORT_MAX_FILE_MIB;

    if (!ort_file_check_size(g_bytes_get_size(source->bytes), most_mib, error))
        return NULL;
    loading->entries = list_entries(importer, source, error);
    if (!loading->entries || !choose_entry(importer, loading, error))
        return NULL;
    return import_entry(kind, importer, source, MAX(loading->index - 1, 0), loading->warnings,
                        error);
}

static const OrtImporter *find_importer(const OrtSource *source, const OrtKind *const *kinds,
                                        gboolean binary, const OrtKind **kind)
{
    for (; (*kind = *kinds); kinds++)
        for (const OrtImporter *const *importer = (*kind)->importers; importer && *importer;
             importer++)
            if ((*importer)->binary == binary && (*importer)->sniff(source))
                return *importer;
    return NULL;
}

/* A brace may also start a comment of PGN, or an object of Geomview's. */
static gboolean looks_like_json(const char *text)
{
    g_autofree char *start = g_strndup(text + strspn(text, " \t\r\n"), 1024);
    return g_regex_match_simple("^\\{\\s*(\"[^\"]*\"\\s*:|$)", start, G_REGEX_RAW,
                                G_REGEX_MATCH_DEFAULT);
}

OrtScene *ort_scene_read(const OrtSource *source, const OrtKind *const *kinds, OrtLoading *loading,
                         GError **error)
{
    const OrtKind *kind;
    const OrtImporter *importer = find_importer(source, kinds, TRUE, &kind);
    g_autofree char *text = importer ? NULL : ort_text_decode(source->bytes);

    /* A scene opens under any name. */
    if (!importer && !looks_like_json(text))
        importer = find_importer(source, kinds, FALSE, &kind);
    if (importer)
        return ort_scene_import(kind, importer, source, loading, error);
    if (!ort_text_require_unicode(source->bytes, error))
        return NULL;
    if (loading->index > 1 || loading->title) {
        ort_refuse(error, _("It holds one scene, so there is no entry to choose"));
        return NULL;
    }
    return ort_scene_parse(text, kinds, source->path, loading->warnings, error);
}

static gboolean check_assets(const OrtScene *scene, GPtrArray *warnings, GError **error)
{
    g_autoptr(GArray) assets = ort_scene_list_assets(scene);

    for (guint i = 0; i < assets->len; i++) {
        const OrtAsset *asset = &g_array_index(assets, OrtAsset, i);
        g_autofree char *found = ort_asset_find(asset->path);
        g_autofree char *shown = g_filename_display_name(asset->path);
        g_autofree char *problem =
            g_strdup_printf(_("%s.%s: There is no file %s"), scene->kind->name, asset->key, shown);
        if (!found && asset->required)
            return ort_fail(error, "%s", problem);
        if (!found)
            g_ptr_array_add(warnings, g_steal_pointer(&problem));
    }
    return TRUE;
}

OrtScene *ort_scene_load(GFile *file, const OrtKind *const *kinds, OrtLoading *loading,
                         GError **error)
{
    g_auto(OrtLoading) unwanted = {0};
    g_autoptr(GBytes) bytes = ort_file_read(file, error);
    g_autofree char *name = ort_file_display_name(file);

    loading = loading ? loading : &unwanted;
    loading->warnings = g_ptr_array_new_with_free_func(g_free);
    if (!bytes)
        return NULL;
    OrtSource source = {.name = name, .bytes = bytes, .path = g_file_peek_path(file)};
    g_autoptr(OrtScene) scene = ort_scene_read(&source, kinds, loading, error);
    if (!scene || (!loading->forgiving && !check_assets(scene, loading->warnings, error))) {
        ort_file_name_error(error, file);
        return NULL;
    }
    loading->stamp = loading->entries ? NULL : ort_bytes_stamp(bytes);
    return g_steal_pointer(&scene);
}

static gboolean check_reopens(const char *text, GError **error)
{
    if (strlen(text) > (gsize)ORT_MAX_FILE_MIB << 20)
        return ort_fail(
            error, _("The scene is larger than the limit of %d MiB, and could not be opened again"),
            ORT_MAX_FILE_MIB);
    return ort_json_check(text, error);
}

gboolean ort_scene_save(const OrtScene *scene, GFile *file, GError **error)
{
    const char *path = g_file_peek_path(file);
    g_autofree char *folder = path ? ort_path_real_folder(path) : NULL;
    g_autofree char *text = ort_scene_format(scene, folder);
    g_autoptr(OrtOutput) output = ort_scene_begin_output(scene, NULL);

    if (!check_reopens(text, error)) {
        ort_file_name_error(error, file);
        return FALSE;
    }
    return ort_output_add(output, file, g_bytes_new_static(text, strlen(text)), error) &&
           ort_output_commit(output, error);
}
