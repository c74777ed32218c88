#include "app/saving.h"

#include <string.h>

#include "app/chooser.h"
#include "app/settings.h"
#include "document/files.h"
#include "export/picture.h"

#define SCENE_EXTENSION ".orthant.json"

static GtkFileChooser *new_save_chooser(OrtWindow *window, const char *title, const char *type_name,
                                        const char *extension)
{
    GtkFileChooser *chooser =
        ort_chooser_new(window, title, GTK_FILE_CHOOSER_ACTION_SAVE, type_name,
                        (const char *[]){strrchr(extension, '.') + 1, NULL});
    g_autofree char *stem = ort_window_dup_name(window);

    if (ort_name_has_extension(stem, SCENE_EXTENSION))
        stem[strlen(stem) - strlen(SCENE_EXTENSION)] = '\0';
    else if (strrchr(stem, '.'))
        *strrchr(stem, '.') = '\0';
    g_autofree char *name = g_strconcat(stem, extension, NULL);
    gtk_file_chooser_set_current_name(chooser, name);
    return chooser;
}

static gboolean write_file(OrtWindow *window, GFile *file)
{
    g_autoptr(GError) error = NULL;

    if (!ort_document_save(ort_window_get_document(window), file, &error)) {
        ort_window_show_error(window, _("The scene was not saved"), error);
        return FALSE;
    }
    ort_settings_add_recent(file);
    return TRUE;
}

static void save_to(OrtWindow *window, GFile *file, GtkFileChooser *chooser)
{
    write_file(window, file);
}

static void save_to_and_close(OrtWindow *window, GFile *file, GtkFileChooser *chooser)
{
    if (write_file(window, file))
        gtk_window_destroy(GTK_WINDOW(window));
}

static void save_with(OrtWindow *window, gboolean always_ask, OrtChosen finish)
{
    GFile *file = ort_document_get_file(ort_window_get_document(window));

    /* Leaving a field applies what was typed in it, which must be in the file. */
    ort_dock_focus_view(ort_window_get_dock(window));
    if (file && !always_ask)
        finish(window, file, NULL);
    else
        ort_chooser_show(
            new_save_chooser(window, _("Save the Scene"), _("Scenes"), SCENE_EXTENSION), finish);
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    save_with(window, FALSE, save_to);
}

static void save_as(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    save_with(window, TRUE, save_to);
}

static void on_answer(OrtWindow *window, const char *response, GtkWindow *dialog)
{
    /* It fades out, and may outlive the window. */
    gtk_window_set_transient_for(dialog, NULL);
    g_object_set_data(G_OBJECT(window), "question", NULL);
    if (g_str_equal(response, "save"))
        save_with(window, FALSE, save_to_and_close);
    else if (g_str_equal(response, "discard"))
        gtk_window_destroy(GTK_WINDOW(window));
}

void ort_saving_ask_before_closing(OrtWindow *window)
{
    AdwMessageDialog *dialog = g_object_get_data(G_OBJECT(window), "question");
    g_autofree char *name = ort_window_dup_name(window);

    if (!dialog) {
        dialog = ADW_MESSAGE_DIALOG(
            adw_message_dialog_new(GTK_WINDOW(window), _("Save the changes?"), NULL));
        adw_message_dialog_format_body(
            dialog, _("“%s” has changes that will be lost unless it is saved."), name);
        adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "discard", _("_Discard"),
                                         "save", _("_Save"), NULL);
        adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
        adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
        adw_message_dialog_set_default_response(dialog, "save");
        adw_message_dialog_set_close_response(dialog, "cancel");
        g_signal_connect_object(dialog, "response", G_CALLBACK(on_answer), window,
                                G_CONNECT_SWAPPED);
        g_object_set_data(G_OBJECT(window), "question", dialog);
    }
    gtk_window_present(GTK_WINDOW(dialog));
}

typedef struct {
    OrtScene *scene;
    OrtPictureOptions options;
    GFile *file;
    GWeakRef window;
} Export;

static void free_export(gpointer data)
{
    Export *export = data;

    ort_scene_free(export->scene);
    g_object_unref(export->file);
    g_weak_ref_clear(&export->window);
    g_free(export);
}

static void write_picture(GTask *task, gpointer application, gpointer data,
                          GCancellable *cancellable)
{
    Export *export = data;
    GError *error = NULL;

    if (ort_picture_export(export->scene, &export->options, export->file, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_exported(GObject *application, GAsyncResult *result, gpointer unused)
{
    Export *export = g_task_get_task_data(G_TASK(result));
    g_autoptr(OrtWindow) window = g_weak_ref_get(&export->window);
    g_autofree char *name = ort_file_display_name(export->file);
    g_autofree char *note = g_strdup_printf(_("Exported %s"), name);
    g_autoptr(GError) error = NULL;
    gboolean exported = g_task_propagate_boolean(G_TASK(result), &error);
    gboolean open = window && ort_window_get_dock(window);

    if (open && exported)
        ort_window_note(window, note, FALSE);
    else if (open)
        ort_window_show_error(window, _("The image was not exported"), error);
    g_application_release(G_APPLICATION(application));
}

/* The picture has the shape of the active camera's view, so it shows the same. */
static void export_to(OrtWindow *window, GFile *file, GtkFileChooser *chooser)
{
    const OrtScene *scene = ort_document_get_scene(ort_window_get_document(window));
    GtkWidget *view = ort_dock_get_view(ort_window_get_dock(window), scene->view.active_camera);
    const char *choice = gtk_file_chooser_get_choice(chooser, "height");
    int view_height = MAX(gtk_widget_get_height(view), 1);
    int height = choice ? (int)g_ascii_strtoll(choice, NULL, 10) : 1080;
    int width = gtk_widget_get_mapped(view) ? gtk_widget_get_width(view) * height / view_height
                                            : height * 16 / 10;
    g_autoptr(GTask) task = g_task_new(g_application_get_default(), NULL, on_exported, NULL);
    Export *export = g_new0(Export, 1);

    export->scene = ort_scene_copy(scene);
    export->file = g_object_ref(file);
    export->options =
        (OrtPictureOptions){scene->view.active_camera, CLAMP(width, 1, ORT_MAX_PICTURE_SIZE),
                            height, (float)height / (float)MAX(view_height, 540),
                            adw_style_manager_get_dark(adw_style_manager_get_default())};
    g_weak_ref_init(&export->window, window);
    g_task_set_task_data(task, export, free_export);
    g_application_hold(g_application_get_default());
    g_task_run_in_thread(task, write_picture);
}

static void export_image(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const char *heights[] = {"1080", "2160", "720", NULL};
    GtkFileChooser *chooser = new_save_chooser(window, _("Export Image"), _("PNG images"), ".png");

    gtk_file_chooser_add_choice(chooser, "height", _("Height in pixels"), heights, heights);
    ort_chooser_show(chooser, export_to);
}

static void export_chosen(OrtWindow *window, GFile *file, GtkFileChooser *chooser)
{
    const OrtExporter *exporter = g_object_get_data(G_OBJECT(chooser), "exporter");
    g_autofree char *note = g_strdup_printf(_("Exported %s"), _(exporter->label));
    g_autoptr(GError) error = NULL;

    if (ort_scene_export(ort_document_get_scene(ort_window_get_document(window)), exporter, file,
                         TRUE, &error))
        ort_window_note(window, note, FALSE);
    else
        ort_window_show_error(window, _("The scene was not exported"), error);
}

static void export_as(GSimpleAction *action, GVariant *name, gpointer window)
{
    const OrtExporter *exporter =
        ort_exporter_find(ort_document_get_scene(ort_window_get_document(window))->kind,
                          g_variant_get_string(name, NULL), NULL);

    if (!exporter)
        return;
    GtkFileChooser *chooser =
        new_save_chooser(window, _(exporter->label), _(exporter->label), exporter->extension);
    g_object_set_data(G_OBJECT(chooser), "exporter", (gpointer)exporter);
    ort_chooser_show(chooser, export_chosen);
}

void ort_saving_add_actions(OrtWindow *window)
{
    static const GActionEntry entries[] = {{"save", save},
                                           {"save-as", save_as},
                                           {"export-image", export_image},
                                           {"export", export_as, "s"}};
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
