#include "app/saving.h"

#include <string.h>

#include "app/chooser.h"
#include "app/settings.h"
#include "document/files.h"

#define SCENE_EXTENSION ".orthant.json"

GtkFileChooser *ort_saving_new_chooser(OrtWindow *window, const char *title, const char *type_name,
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
            ort_saving_new_chooser(window, _("Save the Scene"), _("Scenes"), SCENE_EXTENSION),
            finish);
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

void ort_saving_add_actions(OrtWindow *window)
{
    static const GActionEntry entries[] = {{"save", save}, {"save-as", save_as}};
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
