#include "app/opening.h"

#include "app/dialogs/chooser.h"
#include "app/dialogs/defaults.h"
#include "app/dialogs/entries.h"
#include "app/files/examples.h"
#include "app/panels/dock.h"
#include "app/recovery.h"
#include "app/window/question.h"
#include "app/window/settings.h"
#include "app/workbench.h"
#include "base/error.h"
#include "base/text.h"
#include "document/saving.h"
#include "document/scene-file.h"
#include "kinds/kinds.h"

#define MOST_WARNINGS_SHOWN 3

typedef struct {
    GFile *file;
    OrtLoading loading;
    char *title;
    OrtScene *scene;
} Opening;

static void open_entry(GtkApplication *application, GFile *file, int index, const char *title);

/* A file that has changed since opens again, so that both versions can be seen. */
static gboolean raise_if_open(GtkApplication *application, GFile *file, const char *stamp)
{
    for (GList *window = gtk_application_get_windows(application); window; window = window->next) {
        OrtDocument *document = ort_window_get_document(window->data);
        if (document && ort_document_get_file(document) &&
            g_file_equal(ort_document_get_file(document), file) &&
            g_strcmp0(ort_document_get_stamp(document), stamp) == 0) {
            gtk_window_present(window->data);
            ort_window_note(window->data, _("That file is already open, in this window"), FALSE);
            return TRUE;
        }
    }
    return FALSE;
}

static void free_opening(gpointer data)
{
    Opening *opening = data;

    g_object_unref(opening->file);
    ort_loading_clear(&opening->loading);
    g_free(opening->title);
    g_clear_pointer(&opening->scene, ort_scene_free);
    g_free(opening);
}

static gboolean load(OrtTask *task, gpointer job, GError **error)
{
    Opening *opening = job;

    opening->scene = ort_scene_load(opening->file, ort_kinds, &opening->loading, error);
    if (opening->scene && opening->scene->kind->welcome)
        opening->scene->kind->welcome(opening->scene);
    return opening->scene != NULL;
}

static OrtWindow *present_any_window(GtkApplication *application)
{
    GtkWindow *window = gtk_application_get_active_window(application);

    if (!window)
        window = GTK_WINDOW(ort_workbench_new(application));
    gtk_window_present(window);
    return ORT_WINDOW(window);
}

static void on_entry_chosen(GtkWindow *parent, int number, gpointer file)
{
    open_entry(gtk_window_get_application(parent), file, number, NULL);
}

static void on_loaded(gpointer job, const GError *failure)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    Opening *opening = job;
    const OrtLoading *loading = &opening->loading;
    g_autofree char *name = ort_file_display_name(opening->file);
    g_autoptr(OrtScene) scene = g_steal_pointer(&opening->scene);

    if (!scene && loading->entries && loading->entries->len > 1 && loading->index == 0 &&
        !loading->title) {
        g_autofree char *heading = g_strdup_printf(_("Choose from %s"), name);
        ort_entries_show(GTK_WINDOW(present_any_window(application)), heading, loading->entries,
                         on_entry_chosen, g_object_ref(opening->file), g_object_unref);
    } else if (!scene) {
        ort_window_show_error(present_any_window(application), _("The file could not be opened"),
                              failure);
    } else if (!raise_if_open(application, opening->file, loading->stamp)) {
        if (loading->entries && loading->entries->len > 1) {
            g_free(name);
            name = g_strdelimit(
                ort_text_excerpt(g_ptr_array_index(loading->entries, loading->index - 1)), "/.",
                ' ');
        }
        OrtDocument *document = ort_document_new(g_steal_pointer(&scene), NULL);
        /* An imported scene has no file yet, so that saving never writes over the original. */
        if (!loading->entries)
            ort_document_set_file(document, opening->file, loading->stamp);
        OrtWindow *window = ort_workbench_show(application, document, name);
        ort_settings_add_recent(opening->file);
        for (guint i = 0; i < MIN(loading->warnings->len, MOST_WARNINGS_SHOWN); i++)
            ort_window_toast(window, g_ptr_array_index(loading->warnings, i));
    }
    ort_recovery_offer(ORT_WINDOW(gtk_application_get_active_window(application)));
    g_application_release(G_APPLICATION(application));
}

static void open_entry(GtkApplication *application, GFile *file, int index, const char *title)
{
    static const OrtTaskType loading = {.run = load, .done = on_loaded, .free_job = free_opening};
    Opening *opening = g_new(Opening, 1);

    *opening = (Opening){.file = g_object_ref(file),
                         .loading = {.index = index, .forgiving = TRUE},
                         .title = g_strdup(title)};
    opening->loading.title = opening->title;
    g_application_hold(G_APPLICATION(application));
    ort_task_start(&loading, opening);
}

void ort_open_file(GtkApplication *application, GFile *file, const char *title)
{
    open_entry(application, file, 0, title);
}

static void open_example(GSimpleAction *action, GVariant *name, gpointer window)
{
    g_autoptr(GError) error = NULL;
    OrtScene *scene = ort_example_load(g_variant_get_string(name, NULL), &error);
    g_autofree char *title = scene ? ort_example_dup_title(g_variant_get_string(name, NULL)) : NULL;

    if (scene)
        ort_workbench_show(gtk_window_get_application(window), ort_document_new(scene, NULL),
                           title);
    else
        ort_window_show_error(window, _("The example could not be opened"), error);
}

static void open_lesson(GSimpleAction *action, GVariant *name, gpointer window)
{
    g_autoptr(GError) error = NULL;
    OrtLesson *lesson = ort_lesson_load(g_variant_get_string(name, NULL), &error);

    if (!lesson) {
        ort_window_show_error(window, _("The lesson could not be opened"), error);
        return;
    }
    OrtDocument *document =
        ort_document_new(ort_lesson_set_up(lesson, ort_kind_find(lesson->kind)), NULL);
    OrtWindow *shown =
        ort_workbench_show(gtk_window_get_application(window), document, _(lesson->title));
    ort_lesson_bar_start(ort_dock_get_lesson_bar(ORT_DOCK(ort_window_get_content(shown))), lesson);
}

/* Without a name, it makes a scene of the window's own kind, or else of the first. */
static void new_scene(GSimpleAction *action, GVariant *name, gpointer window)
{
    OrtDocument *document = ort_window_get_document(window);
    const OrtKind *kind = document ? ort_document_get_scene(document)->kind : ort_kinds[0];

    if (name)
        kind = ort_kind_find(g_variant_get_string(name, NULL));
    if (kind)
        ort_workbench_show(gtk_window_get_application(window), ort_defaults_new_document(kind),
                           _("Untitled"));
}

static void open_chosen(OrtWindow *window, GFile *file, GtkFileChooser *chooser, gpointer unused)
{
    ort_open_file(gtk_window_get_application(GTK_WINDOW(window)), file, NULL);
}

static void choose_file(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GString) all = g_string_new("json orthant");

    for (int k = 0; ort_kinds[k]; k++)
        for (const OrtImporter *const *importer = ort_kinds[k]->importers; importer && *importer;
             importer++)
            g_string_append_printf(all, " %s", (*importer)->suffix);
    g_auto(GStrv) suffixes = g_strsplit(all->str, " ", -1);
    ort_chooser_show(ort_chooser_new(window, _("Open a Scene"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                     _("Scenes, and files to import"),
                                     (const char *const *)suffixes),
                     open_chosen, NULL, NULL);
}

static void open_named(GSimpleAction *action, GVariant *name, gpointer window)
{
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(g_variant_get_string(name, NULL));
    ort_open_file(gtk_window_get_application(window), file, NULL);
}

static gboolean on_drop(GtkWindow *window, const GValue *value)
{
    for (const GSList *file = g_value_get_boxed(value); file; file = file->next)
        ort_open_file(gtk_window_get_application(window), file->data, NULL);
    return TRUE;
}

void ort_opening_add_actions(OrtWindow *window)
{
    static const GActionEntry entries[] = {
        {"new", new_scene, "s"},      {"new-alike", new_scene},
        {"open", choose_file},        {"open-file", open_named, "s"},
        {"lesson", open_lesson, "s"}, {"open-example", open_example, "s"},
    };
    GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
    /* Captured, or an entry under the pointer would take the file's name as text. */
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(drop), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(GTK_WIDGET(window), GTK_EVENT_CONTROLLER(drop));
}
