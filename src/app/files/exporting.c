#include "app/files/exporting.h"

#include "app/dialogs/chooser.h"
#include "app/files/delivery.h"
#include "app/files/saving.h"
#include "app/viewport/viewport.h"
#include "base/files.h"
#include "export/exporters.h"
#include "export/picture.h"

#define USUAL_HEIGHT 1080

typedef struct {
    OrtScene *scene;
    OrtPictureOptions options;
    /* Without a file, the picture is for the clipboard. */
    GFile *file;
    OrtOutput *output;
    GdkPixbuf *picture;
    GWeakRef window;
} Export;

static void free_export(gpointer data)
{
    Export *export = data;

    ort_scene_free(export->scene);
    ort_output_free(export->output);
    g_clear_object(&export->file);
    g_clear_object(&export->picture);
    g_weak_ref_clear(&export->window);
    g_free(export);
}

static void write_picture(GTask *task, gpointer application, gpointer data,
                          GCancellable *cancellable)
{
    Export *export = data;
    GError *error = NULL;

    if (!export->file)
        export->picture = ort_picture_take(export->scene, &export->options, &error);
    if (export->file ? ort_picture_export(export->scene, &export->options, export->file,
                                          export->output, &error) &&
                           ort_output_commit(export->output, &error)
                     : export->picture != NULL)
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_exported(GObject *application, GAsyncResult *result, gpointer unused)
{
    Export *export = g_task_get_task_data(G_TASK(result));
    g_autoptr(OrtWindow) window = g_weak_ref_get(&export->window);
    g_autofree char *name = export->file ? ort_file_display_name(export->file) : NULL;
    g_autofree char *note =
        name ? g_strdup_printf(_("Exported %s"), name) : g_strdup(_("Copied the image"));
    g_autoptr(GError) error = NULL;
    gboolean exported = g_task_propagate_boolean(G_TASK(result), &error);
    gboolean open = window && ort_window_get_dock(window);

    if (export->picture) {
        g_autoptr(GdkTexture) texture = gdk_texture_new_for_pixbuf(export->picture);
        gdk_clipboard_set_texture(gdk_display_get_clipboard(gdk_display_get_default()), texture);
    }
    if (open && exported)
        ort_window_note(window, note, FALSE);
    else if (open)
        ort_window_show_error(window, _("The image was not exported"), error);
    g_application_release(G_APPLICATION(application));
}

/* The picture has the shape of the active camera's view, so it shows the same. */
static void take_picture(OrtWindow *window, GFile *file, int height)
{
    const OrtScene *scene = ort_document_get_scene(ort_window_get_document(window));
    GtkWidget *view = ort_dock_get_active_view(ort_window_get_dock(window));
    int view_height = MAX(gtk_widget_get_height(view), 1);
    int width = gtk_widget_get_mapped(view) ? gtk_widget_get_width(view) * height / view_height
                                            : height * 16 / 10;
    g_autoptr(GTask) task = g_task_new(g_application_get_default(), NULL, on_exported, NULL);
    Export *export = g_new0(Export, 1);

    export->scene = ort_scene_copy(scene);
    export->output = ort_delivery_begin(window);
    g_set_object(&export->file, file);
    export->options = (OrtPictureOptions){
        scene->view.active_camera, CLAMP(width, 1, ORT_MAX_PICTURE_SIZE), height,
        ort_viewport_get_scale(ORT_VIEWPORT(view)) * (float)height / (float)MAX(view_height, 540),
        adw_style_manager_get_dark(adw_style_manager_get_default())};
    g_weak_ref_init(&export->window, window);
    g_task_set_task_data(task, export, free_export);
    g_application_hold(g_application_get_default());
    g_task_run_in_thread(task, write_picture);
}

static void copy_image(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    take_picture(window, NULL, USUAL_HEIGHT);
}

static void export_to(OrtWindow *window, GFile *file, GtkFileChooser *chooser)
{
    const char *choice = gtk_file_chooser_get_choice(chooser, "height");
    take_picture(window, file, choice ? (int)g_ascii_strtoll(choice, NULL, 10) : USUAL_HEIGHT);
}

static void export_image(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const char *heights[] = {"1080", "2160", "720", NULL};
    GtkFileChooser *chooser =
        ort_saving_new_chooser(window, _("Export Image"), _("PNG images"), ".png");

    gtk_file_chooser_add_choice(chooser, "height", _("Height in pixels"), heights, heights);
    ort_chooser_show(chooser, export_to);
}

static void export_chosen(OrtWindow *window, GFile *chosen, GtkFileChooser *chooser)
{
    const OrtScene *scene = ort_document_get_scene(ort_window_get_document(window));
    const OrtExporter *exporter = g_object_get_data(G_OBJECT(chooser), "exporter");
    gboolean is_folder =
        gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;
    g_autofree char *name = ort_saving_suggest_name(window, exporter->extension);
    g_autoptr(GFile) file = is_folder ? g_file_get_child(chosen, name) : g_object_ref(chosen);
    g_autofree char *note = g_strdup_printf(_("Exported %s"), _(exporter->label));
    g_autoptr(OrtOutput) output = ort_delivery_begin(window);
    g_autoptr(GError) error = NULL;

    if (ort_scene_export(scene, exporter, file, output, &error))
        ort_delivery_finish(window, g_steal_pointer(&output), is_folder, note);
    else
        ort_window_show_error(window, _("The scene was not exported"), error);
}

/* A sandbox shows only what was chosen, so several files need a folder. */
static void export_as(GSimpleAction *action, GVariant *name, gpointer window)
{
    const OrtScene *scene = ort_document_get_scene(ort_window_get_document(window));
    const OrtExporter *exporter =
        ort_exporter_find(scene->kind, g_variant_get_string(name, NULL), NULL);

    if (!exporter)
        return;
    g_autofree char *title = g_strdup_printf(_("Choose a Folder for %s"), _(exporter->label));
    GtkFileChooser *chooser =
        ort_exporter_makes_several(exporter, scene)
            ? ort_chooser_new(window, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL)
            : ort_saving_new_chooser(window, _(exporter->label), _(exporter->label),
                                     exporter->extension);
    g_object_set_data(G_OBJECT(chooser), "exporter", (gpointer)exporter);
    ort_chooser_show(chooser, export_chosen);
}

static void copy_as(GSimpleAction *action, GVariant *name, gpointer window)
{
    const OrtScene *scene = ort_document_get_scene(ort_window_get_document(window));
    const OrtExporter *exporter =
        ort_exporter_find(scene->kind, g_variant_get_string(name, NULL), NULL);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    g_autoptr(GError) error = NULL;

    if (!exporter || !exporter->copies)
        return;
    if (!exporter->write(scene, "", files, &error)) {
        ort_window_note(window, error->message, TRUE);
        return;
    }
    GBytes *bytes = g_ptr_array_index(files, 0);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autofree char *note = g_strdup_printf(_("Copied the %s"), _(exporter->label));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(window), g_strchomp(text));
    ort_window_note(window, note, FALSE);
}

void ort_exporting_add_actions(OrtWindow *window)
{
    static const GActionEntry entries[] = {{"export-image", export_image},
                                           {"copy-image", copy_image},
                                           {"export", export_as, "s"},
                                           {"copy", copy_as, "s"}};
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
