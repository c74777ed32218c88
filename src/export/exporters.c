#include "export/exporters.h"

#include "document/files.h"
#include "export/model.h"

GPtrArray *ort_exporters_list(const OrtKind *kind)
{
    const OrtExporter *common[] = {&ort_obj_exporter, &ort_glb_exporter, &ort_shown_stl_exporter};
    GPtrArray *list = g_ptr_array_new();

    for (const OrtExporter *const *exporter = kind->exporters; exporter && *exporter; exporter++)
        g_ptr_array_add(list, (gpointer)*exporter);
    for (gsize i = 0; i < G_N_ELEMENTS(common); i++)
        g_ptr_array_add(list, (gpointer)common[i]);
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

gboolean ort_scene_export(const OrtScene *scene, const OrtExporter *exporter, GFile *file,
                          gboolean careful, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autofree char *name = g_file_get_basename(file);
    g_autofree char *stem = ort_name_stem(name, exporter->extension);

    if (!exporter->write(scene, stem, files, error)) {
        ort_file_name_error(error, file);
        return FALSE;
    }
    for (guint i = 0; careful && files->len > 1 && i < files->len; i++) {
        g_autoptr(GFile) target = name_file(exporter, file, stem, i, files->len);
        if (g_file_query_exists(target, NULL)) {
            g_set_error(error, ORT_ERROR, ORT_ERROR_EXISTS, _("It exists already"));
            ort_file_name_error(error, target);
            return FALSE;
        }
    }
    /* The named file comes last, so that it is untouched if its companion fails. */
    for (guint i = files->len; i-- > 0;) {
        g_autoptr(GFile) target = name_file(exporter, file, stem, i, files->len);
        GBytes *bytes = g_ptr_array_index(files, i);
        if (!ort_file_replace(target, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                              error))
            return FALSE;
    }
    return TRUE;
}
