#include "app/files/exporting.h"

#include "app/dialogs/chooser.h"
#include "app/files/export-task.h"
#include "app/files/image-dialog.h"
#include "app/files/naming.h"
#include "app/files/trial.h"
#include "app/window/question.h"
#include "base/error.h"
#include "export/exporters.h"

static gboolean produce_files(OrtExport *export, OrtTask *task, GError **error)
{
    return ort_scene_export(export->scene, export->exporter, export->file, export->output, error);
}

static gboolean produce_text(OrtExport *export, OrtTask *task, GError **error)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

    if (!export->exporter->write(export->scene, "", files, error))
        return FALSE;
    GBytes *bytes = g_ptr_array_index(files, 0);
    g_value_take_string(
        g_value_init(&export->copied, G_TYPE_STRING),
        g_strchomp(g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes))));
    return TRUE;
}

static void copy_image(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    ort_image_copy(window);
}

static void export_image(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    ort_image_dialog_show(window);
}

static void export_chosen(OrtWindow *window, GFile *chosen, GtkFileChooser *chooser, gpointer data)
{
    const OrtExporter *exporter = data;
    gboolean is_folder = ort_chooser_selects_folder(chooser);
    g_autofree char *name = ort_suggest_file_name(window, exporter->extension);
    g_autoptr(GFile) file = is_folder ? g_file_get_child(chosen, name) : g_object_ref(chosen);

    ort_export_start(window, (OrtExport){.produce = produce_files,
                                         .file = file,
                                         .into_folder = is_folder,
                                         .exporter = exporter,
                                         .note = is_folder ? g_strdup_printf(_("Exported %s"),
                                                                             _(exporter->label))
                                                           : NULL});
}

/* A sandbox shows only what was chosen, so several files need a folder. */
static void choose_destination(OrtWindow *window, gpointer data)
{
    const OrtScene *scene = ort_window_get_scene(window);
    const OrtExporter *exporter = data;
    GtkFileChooser *chooser = ort_exporter_makes_several(exporter, scene)
                                  ? ort_chooser_new_for_folder(window, _(exporter->label))
                                  : ort_save_chooser_new(window, _(exporter->label),
                                                         _(exporter->label), exporter->extension);
    ort_chooser_show(chooser, export_chosen, (gpointer)exporter, NULL);
}

static const OrtExporter *find_exporter(OrtWindow *window, GVariant *name)
{
    return ort_exporter_find(ort_window_get_scene(window)->kind, g_variant_get_string(name, NULL),
                             NULL);
}

static void export_as(GSimpleAction *action, GVariant *name, gpointer window)
{
    static const OrtAnswer answers[] = {
        {.label = N_("_Cancel"), .appearance = ADW_RESPONSE_SUGGESTED},
        {.label = N_("_Export Anyway"), .then = choose_destination},
        {NULL}};
    const OrtScene *scene = ort_window_get_scene(window);
    const OrtExporter *exporter = find_exporter(window, name);
    g_autofree char *caution = exporter && exporter->caution ? exporter->caution(scene) : NULL;

    if (caution)
        ort_ask(window, _("Export with faults?"), caution, answers, (gpointer)exporter, NULL);
    else if (exporter)
        choose_destination(window, (gpointer)exporter);
}

static void try_export(GSimpleAction *action, GVariant *name, gpointer window)
{
    const OrtExporter *exporter = find_exporter(window, name);

    if (exporter && exporter->launch)
        ort_trial_start(window, exporter);
}

static void copy_as(GSimpleAction *action, GVariant *name, gpointer window)
{
    const OrtExporter *exporter = find_exporter(window, name);

    if (exporter && exporter->copies)
        ort_export_start(
            window, (OrtExport){.produce = produce_text,
                                .exporter = exporter,
                                .note = g_strdup_printf(_("Copied the %s"), _(exporter->label))});
}

void ort_exporting_add_actions(OrtWindow *window)
{
    static const GActionEntry entries[] = {{"export-image", export_image},
                                           {"copy-image", copy_image},
                                           {"export", export_as, "s"},
                                           {"try-export", try_export, "s"},
                                           {"copy", copy_as, "s"}};
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
