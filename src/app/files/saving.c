#include "app/files/saving.h"

#include <string.h>

#include "app/dialogs/chooser.h"
#include "app/dialogs/defaults.h"
#include "app/window/question.h"
#include "app/window/settings.h"
#include "base/files.h"

#define SCENE_EXTENSION ".orthant.json"

char *ort_saving_suggest_name(OrtWindow *window, const char *extension)
{
    g_autofree char *stem = ort_window_dup_name(window);

    if (ort_name_has_extension(stem, SCENE_EXTENSION))
        stem[strlen(stem) - strlen(SCENE_EXTENSION)] = '\0';
    else if (strrchr(stem, '.'))
        *strrchr(stem, '.') = '\0';
    return g_strconcat(stem, extension, NULL);
}

GtkFileChooser *ort_saving_new_chooser(OrtWindow *window, const char *title, const char *type_name,
                                       const char *extension)
{
    GtkFileChooser *chooser =
        ort_chooser_new(window, title, GTK_FILE_CHOOSER_ACTION_SAVE, type_name,
                        (const char *[]){strrchr(extension, '.') + 1, NULL});
    g_autofree char *name = ort_saving_suggest_name(window, extension);

    gtk_file_chooser_set_current_name(chooser, name);
    return chooser;
}

/* Whether the window closes once the save that is under way has succeeded. */
static void set_closing(OrtWindow *window, gboolean closing)
{
    g_object_set_data(G_OBJECT(window), "closing", GINT_TO_POINTER(closing));
}

static void choose_file(OrtWindow *window, gpointer unused);

static void write_file(OrtWindow *window, gpointer file)
{
    static const OrtAnswer answers[] = {{N_("_Cancel")},
                                        {N_("_Try Again"), write_file},
                                        {N_("Save _As…"), choose_file, ADW_RESPONSE_SUGGESTED},
                                        {NULL}};
    g_autoptr(GError) error = NULL;

    if (!ort_document_save(ort_window_get_document(window), file, &error)) {
        g_autofree char *body = g_strdup_printf(
            _("%s\n\nThe scene is still open, and nothing on the disk has changed."),
            error->message);
        ort_ask(window, _("The scene was not saved"), body, answers, g_object_ref(file),
                g_object_unref);
        return;
    }
    ort_settings_add_recent(file);
    if (g_object_get_data(G_OBJECT(window), "closing"))
        gtk_window_destroy(GTK_WINDOW(window));
}

static void write_chosen(OrtWindow *window, GFile *file, GtkFileChooser *chooser)
{
    write_file(window, file);
}

static void choose_file(OrtWindow *window, gpointer unused)
{
    ort_chooser_show(
        ort_saving_new_chooser(window, _("Save the Scene"), _("Scenes"), SCENE_EXTENSION),
        write_chosen);
}

static void write_own_file(OrtWindow *window, gpointer unused)
{
    static const OrtAnswer if_changed[] = {
        {N_("_Cancel")},
        {N_("_Replace It"), write_file, ADW_RESPONSE_DESTRUCTIVE},
        {N_("Save _As…"), choose_file, ADW_RESPONSE_SUGGESTED},
        {NULL}};
    static const OrtAnswer if_gone[] = {{N_("_Cancel")},
                                        {N_("Save _As…"), choose_file},
                                        {N_("_Save It Again"), write_file, ADW_RESPONSE_SUGGESTED},
                                        {NULL}};
    OrtDocument *document = ort_window_get_document(window);
    GFile *file = ort_document_get_file(document);

    if (!file) {
        choose_file(window, NULL);
        return;
    }
    g_autofree char *stamp = ort_file_stamp(file);
    if (g_strcmp0(stamp, ort_document_get_stamp(document)) == 0) {
        write_file(window, file);
        return;
    }
    gboolean gone = !g_file_query_exists(file, NULL);
    g_autofree char *name = ort_file_display_name(file);
    g_autofree char *body =
        g_strdup_printf(gone ? _("“%s” was removed or moved since you opened or saved it.")
                             : _("Someone else has changed “%s” since you opened or saved it. Save "
                                 "under another name to keep both."),
                        name);
    ort_ask(window, gone ? _("The file is gone") : _("The file has changed"), body,
            gone ? if_gone : if_changed, g_object_ref(file), g_object_unref);
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    /* Leaving a field applies what was typed in it, which must be in the file. */
    ort_dock_focus_view(ort_window_get_dock(window));
    set_closing(window, FALSE);
    if (g_str_equal(g_action_get_name(G_ACTION(action)), "save"))
        write_own_file(window, NULL);
    else
        choose_file(window, NULL);
}

static void discard(OrtWindow *window, gpointer unused)
{
    gtk_window_destroy(GTK_WINDOW(window));
}

void ort_saving_ask_before_closing(OrtWindow *window)
{
    static const OrtAnswer answers[] = {{N_("_Cancel")},
                                        {N_("_Discard"), discard, ADW_RESPONSE_DESTRUCTIVE},
                                        {N_("_Save"), write_own_file, ADW_RESPONSE_SUGGESTED},
                                        {NULL}};
    GtkWindow *asked = g_object_get_data(G_OBJECT(window), "question");
    g_autofree char *name = ort_window_dup_name(window);
    g_autofree char *body =
        g_strdup_printf(_("“%s” has changes that will be lost unless it is saved."), name);

    set_closing(window, TRUE);
    if (asked && gtk_window_get_transient_for(asked))
        gtk_window_present(asked);
    else
        g_object_set_data_full(
            G_OBJECT(window), "question",
            g_object_ref(ort_ask(window, _("Save the changes?"), body, answers, NULL, NULL)),
            g_object_unref);
}

static void make_default(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GError) error = NULL;

    if (ort_defaults_use_scene(ort_document_get_scene(ort_window_get_document(window)), &error))
        ort_window_note(window,
                        _("New scenes of this kind start from this one; Preferences can undo that"),
                        FALSE);
    else
        ort_window_show_error(window, _("The default was not changed"), error);
}

void ort_saving_add_actions(OrtWindow *window)
{
    static const GActionEntry entries[] = {
        {"save", save}, {"save-as", save}, {"make-default", make_default}};
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
