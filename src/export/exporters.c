#include "export/exporters.h"

#include "base/error.h"
#include "base/text.h"
#include "document/scene-file.h"
#include "export/merge.h"
#include "export/mesh-formats.h"
#include "export/net-sheet.h"
#include "export/steps.h"

GPtrArray *ort_exporters_list(const OrtKind *kind)
{
    GPtrArray *list = g_ptr_array_new();

    for (const OrtExporter *const *exporter = kind->exporters; exporter && *exporter; exporter++)
        g_ptr_array_add(list, (gpointer)*exporter);
    if (kind->unfold) {
        g_ptr_array_add(list, (gpointer)&ort_net_pdf_exporter);
        g_ptr_array_add(list, (gpointer)&ort_net_svg_exporter);
    }
    if (kind->show_step)
        g_ptr_array_add(list, (gpointer)&ort_steps_exporter);
    g_ptr_array_add(list, (gpointer)&ort_obj_exporter);
    g_ptr_array_add(list, (gpointer)&ort_glb_exporter);
    g_ptr_array_add(list, (gpointer)&ort_shown_stl_exporter);
    return list;
}

const OrtExporter *ort_exporter_find(const OrtKind *kind, const char *name, const char *file_name)
{
    g_autoptr(GPtrArray) list = ort_exporters_list(kind);

    for (guint i = 0; i < list->len; i++) {
        const OrtExporter *exporter = g_ptr_array_index(list, i);
        if (name ? g_str_equal(exporter->name, name) || g_str_equal(exporter->extension + 1, name)
                 : ort_name_has_extension(file_name, exporter->extension))
            return exporter;
    }
    return NULL;
}

/* The first file holds the name of its companion, which must then fit on a line. */
static char *find_stem(const OrtExporter *exporter, GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    g_autofree char *stem = ort_name_stem(name, exporter->extension);

    return exporter->companion ? g_strstrip(ort_text_one_line(stem)) : g_steal_pointer(&stem);
}

static GFile *name_file(const OrtExporter *exporter, GFile *file, const char *stem, guint index,
                        guint count)
{
    if (count == 1 || (exporter->companion && index == 0))
        return g_object_ref(file);

    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autofree char *name = exporter->companion
                                ? g_strconcat(stem, exporter->companion, NULL)
                                : g_strdup_printf("%s-%u%s", stem, index + 1, exporter->extension);
    return g_file_get_child(folder ? folder : file, name);
}

gboolean ort_exporter_makes_several(const OrtExporter *exporter, const OrtScene *scene)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

    return exporter->companion ||
           (exporter->numbers && exporter->write(scene, "", files, NULL) && files->len > 1);
}

gboolean ort_export_check_opens(const OrtKind *kind, const OrtImporter *importer,
                                const OrtSource *written, int index, GError **error)
{
    g_auto(OrtLoading) loading = {.index = index + 1,
                                  .warnings = g_ptr_array_new_with_free_func(g_free)};
    gboolean fits = ort_file_check_size(g_bytes_get_size(written->bytes), ORT_MAX_FILE_MIB, error);
    g_autoptr(OrtScene) scene =
        fits && importer ? ort_scene_import(kind, importer, written, &loading, error) : NULL;

    if (fits && (!importer || scene))
        return TRUE;
    g_prefix_error(error, _("It could not be opened again: "));
    return FALSE;
}

static gboolean check_files_open(const OrtKind *kind, const OrtImporter *importer,
                                 const GPtrArray *files, GError **error)
{
    for (guint i = 0; importer && i < files->len; i++) {
        g_autoptr(GBytes) bytes = ort_bytes_gunzip(g_ptr_array_index(files, i), error);
        if (!bytes ||
            !ort_export_check_opens(kind, importer, &(OrtSource){"", bytes, "/"}, 0, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean write_afresh(const OrtScene *scene, const OrtExporter *exporter, GFile *file,
                             OrtOutput *output, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autofree char *stem = find_stem(exporter, file);

    if (!exporter->write(scene, stem, files, error) ||
        !check_files_open(scene->kind, exporter->importer, files, error)) {
        ort_file_name_error(error, file);
        return FALSE;
    }
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(GFile) target = name_file(exporter, file, stem, i, files->len);
        if (!ort_output_add(output, target, g_bytes_ref(g_ptr_array_index(files, i)), error))
            return FALSE;
    }
    return TRUE;
}

static gboolean write_merged(const OrtScene *scene, const OrtExporter *exporter, GFile *file,
                             OrtOutput *output, GError **error)
{
    GBytes *merged = ort_merge(scene, exporter, file, error);

    if (!merged)
        ort_file_name_error(error, file);
    return merged && ort_output_add_merged(output, file, merged, error);
}

gboolean ort_scene_export(const OrtScene *scene, const OrtExporter *exporter, GFile *file,
                          OrtOutput *output, GError **error)
{
    gboolean merges = ort_merge_find_exporter(scene, file) == exporter &&
                      !ort_exporter_makes_several(exporter, scene);

    if (!(merges ? write_merged : write_afresh)(scene, exporter, file, output, error))
        return FALSE;
    if (exporter->warn)
        exporter->warn(scene, ort_output_get_warnings(output));
    return TRUE;
}
