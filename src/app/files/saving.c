#include "app/files/saving.h"

#include "app/dialogs/chooser.h"
#include "app/dialogs/defaults.h"
#include "app/files/naming.h"
#include "app/window/bound.h"
#include "app/window/question.h"
#include "app/window/settings.h"
#include "base/error.h"
#include "document/running.h"
#include "document/saving.h"

struct OrtSaver {
    OrtWindow *window;
    /* Where the save that is being tried goes. */
    GFile *target;
    gboolean writing;
    /* What to do once that has succeeded. */
    gboolean save_again;
    gboolean closing;
    /* "Save the changes?", once it was asked. */
    GtkWindow *question;
};

static void write_target(OrtWindow *window, gpointer data);
static void choose_file(OrtWindow *window, gpointer data);
static void write_own_file(OrtWindow *window, gpointer data);

static void report_failure(OrtSaver *saver, const GError *failure)
{
    static const OrtAnswer answers[] = {
        {.label = N_("_Cancel")},
        {.label = N_("_Try Again"), .then = write_target},
        {.label = N_("Save _As…"), .then = choose_file, .appearance = ADW_RESPONSE_SUGGESTED},
        {NULL}};
    g_autofree char *body = g_strdup_printf(
        _("%s\n\nThe scene is still open, and nothing on the disk has changed."), failure->message);

    ort_ask(saver->window, _("The scene was not saved"), body, answers, saver, NULL);
}

static void on_saved(GFile *file, const GError *failure, gpointer data)
{
    OrtSaver *saver = data;
    g_autoptr(OrtWindow) window = saver->window;
    gboolean again = saver->save_again;

    saver->writing = saver->save_again = FALSE;
    if (!failure)
        ort_settings_add_recent(file);
    if (!ort_window_is_open(window))
        return;
    if (failure)
        report_failure(saver, failure);
    else if (again)
        write_own_file(window, saver);
    else if (saver->closing)
        gtk_window_close(GTK_WINDOW(window));
}

static void write_target(OrtWindow *window, gpointer data)
{
    OrtSaver *saver = data;

    saver->writing = TRUE;
    g_object_ref(window);
    ort_document_start_saving(ort_window_get_document(window), saver->target, on_saved, saver);
}

static void write_chosen(OrtWindow *window, GFile *file, GtkFileChooser *chooser, gpointer data)
{
    OrtSaver *saver = data;
    g_autoptr(GFile) target = ort_complete_scene_name(file);

    g_set_object(&saver->target, target);
    write_target(window, saver);
}

static void choose_file(OrtWindow *window, gpointer data)
{
    ort_chooser_show(
        ort_save_chooser_new(window, _("Save the Scene"), _("Scenes"), ort_get_scene_extension()),
        write_chosen, data, NULL);
}

static void write_own_file(OrtWindow *window, gpointer data)
{
    static const OrtAnswer if_changed[] = {
        {.label = N_("_Cancel")},
        {.label = N_("_Replace It"), .then = write_target, .appearance = ADW_RESPONSE_DESTRUCTIVE},
        {.label = N_("Save _As…"), .then = choose_file, .appearance = ADW_RESPONSE_SUGGESTED},
        {NULL}};
    static const OrtAnswer if_gone[] = {
        {.label = N_("_Cancel")},
        {.label = N_("Save _As…"), .then = choose_file},
        {.label = N_("_Save It Again"), .then = write_target, .appearance = ADW_RESPONSE_SUGGESTED},
        {NULL}};
    OrtSaver *saver = data;
    OrtDocument *document = ort_window_get_document(window);
    GFile *file = ort_document_get_file(document);

    /* The file's stamp means nothing while it is being written. */
    if (saver->writing) {
        saver->save_again = TRUE;
        return;
    }
    if (!file) {
        choose_file(window, saver);
        return;
    }
    g_set_object(&saver->target, file);
    g_autofree char *stamp = ort_file_stamp(file);
    if (g_strcmp0(stamp, ort_document_get_stamp(document)) == 0) {
        write_target(window, saver);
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
            gone ? if_gone : if_changed, saver, NULL);
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OrtSaver *saver = data;

    /* Leaving a field applies what was typed in it, which must be in the file. */
    ort_bound_focus_view(saver->window);
    saver->closing = FALSE;
    if (g_str_equal(g_action_get_name(G_ACTION(action)), "save"))
        write_own_file(saver->window, saver);
    else
        choose_file(saver->window, saver);
}

static void discard(OrtWindow *window, gpointer unused)
{
    gtk_window_destroy(GTK_WINDOW(window));
}

gboolean ort_saver_allow_closing(OrtSaver *saver)
{
    static const OrtAnswer answers[] = {
        {.label = N_("_Cancel")},
        {.label = N_("_Discard"), .then = discard, .appearance = ADW_RESPONSE_DESTRUCTIVE},
        {.label = N_("_Save"), .then = write_own_file, .appearance = ADW_RESPONSE_SUGGESTED},
        {NULL}};
    g_autofree char *name = ort_window_dup_name(saver->window);
    g_autofree char *body =
        g_strdup_printf(_("“%s” has changes that will be lost unless it is saved."), name);

    saver->closing = TRUE;
    ort_document_catch_up(ort_window_get_document(saver->window));
    if (saver->writing)
        return FALSE;
    if (!ort_document_is_modified(ort_window_get_document(saver->window)))
        return TRUE;
    if (saver->question && gtk_window_get_transient_for(saver->question))
        gtk_window_present(saver->question);
    else
        g_set_object(&saver->question,
                     ort_ask(saver->window, _("Save the changes?"), body, answers, saver, NULL));
    return FALSE;
}

static void make_default(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OrtWindow *window = ((OrtSaver *)data)->window;
    g_autoptr(GError) error = NULL;

    ort_document_catch_up(ort_window_get_document(window));
    if (ort_defaults_use_scene(ort_window_get_scene(window), &error))
        ort_window_note(window,
                        _("New scenes of this kind start from this one; Preferences can undo that"),
                        FALSE);
    else
        ort_window_show_error(window, _("The default was not changed"), error);
}

OrtSaver *ort_saver_new(OrtWindow *window)
{
    static const GActionEntry entries[] = {
        {"save", save}, {"save-as", save}, {"make-default", make_default}};
    OrtSaver *saver = g_new0(OrtSaver, 1);

    saver->window = window;
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), saver);
    return saver;
}

void ort_saver_free(OrtSaver *saver)
{
    g_clear_object(&saver->target);
    g_clear_object(&saver->question);
    g_free(saver);
}
