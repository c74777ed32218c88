#include "app/files/opening.h"

#include "app/dialogs/chooser.h"
#include "app/dialogs/defaults.h"
#include "app/files/recovery.h"
#include "app/window/settings.h"
#include "base/files.h"
#include "base/text.h"
#include "config.h"
#include "document/scene-json.h"
#include "kinds/kinds.h"

typedef struct {
    GFile *file;
    OrtLoading loading;
    char *title;
} Opening;

static void open_entry(GtkApplication *application, GFile *file, int index, const char *title);

OrtWindow *ort_show_document(GtkApplication *application, OrtDocument *taken, const char *name)
{
    g_autoptr(OrtDocument) document = taken;
    OrtWindow *window = ORT_WINDOW(gtk_application_get_active_window(application));

    /* The new window starts from the layout as it is now. */
    if (window && ort_window_get_dock(window))
        ort_dock_save_layout(ort_window_get_dock(window));
    if (!window || ort_window_get_document(window))
        window = ort_window_new(application);
    ort_window_set_document(window, document, name);
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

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
    g_free(opening);
}

static void load(GTask *task, gpointer application, gpointer data, GCancellable *cancellable)
{
    Opening *opening = data;
    GError *error = NULL;
    OrtScene *scene = ort_scene_load(opening->file, ort_kinds, &opening->loading, &error);

    if (scene)
        g_task_return_pointer(task, scene, (GDestroyNotify)ort_scene_free);
    else
        g_task_return_error(task, error);
}

static OrtWindow *any_window(GtkApplication *application)
{
    GtkWindow *window = gtk_application_get_active_window(application);

    if (!window)
        window = GTK_WINDOW(ort_window_new(application));
    gtk_window_present(window);
    return ORT_WINDOW(window);
}

static void on_entry_chosen(GtkWidget *list, guint position, GFile *file)
{
    open_entry(GTK_APPLICATION(g_application_get_default()), file, (int)position + 1, NULL);
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(list)));
}

static void choose_entry(OrtWindow *parent, GFile *file, const GPtrArray *entries)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/entries.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    g_autofree char *name = ort_file_display_name(file);
    g_autofree char *title = g_strdup_printf(_("Choose from %s"), name);

    for (guint i = 0; i < entries->len; i++)
        gtk_string_list_take(
            GTK_STRING_LIST(gtk_builder_get_object(builder, "titles")),
            g_strdup_printf("%u. %s", i + 1, (char *)g_ptr_array_index(entries, i)));
    g_object_set_data_full(G_OBJECT(window), "file", g_object_ref(file), g_object_unref);
    g_signal_connect(gtk_builder_get_object(builder, "list"), "activate",
                     G_CALLBACK(on_entry_chosen), file);
    gtk_window_set_title(window, title);
    gtk_window_set_transient_for(window, GTK_WINDOW(parent));
    gtk_window_present(window);
}

static void on_loaded(GObject *source, GAsyncResult *result, gpointer unused)
{
    GtkApplication *application = GTK_APPLICATION(source);
    const Opening *opening = g_task_get_task_data(G_TASK(result));
    const OrtLoading *loading = &opening->loading;
    g_autofree char *name = ort_file_display_name(opening->file);
    g_autoptr(GError) error = NULL;
    g_autoptr(OrtScene) scene = g_task_propagate_pointer(G_TASK(result), &error);

    if (!scene && loading->entries && loading->entries->len > 1 && loading->index == 0 &&
        !loading->title) {
        choose_entry(any_window(application), opening->file, loading->entries);
    } else if (!scene) {
        ort_window_show_error(any_window(application), _("The file could not be opened"), error);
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
        OrtWindow *window = ort_show_document(application, document, name);
        ort_settings_add_recent(opening->file);
        for (guint i = 0; i < MIN(loading->warnings->len, 3); i++)
            ort_window_toast(window, g_ptr_array_index(loading->warnings, i));
    }
    ort_recovery_offer(ORT_WINDOW(gtk_application_get_active_window(application)));
    g_application_release(G_APPLICATION(application));
}

static void open_entry(GtkApplication *application, GFile *file, int index, const char *title)
{
    g_autoptr(GTask) task = g_task_new(application, NULL, on_loaded, NULL);
    Opening *opening = g_new(Opening, 1);

    *opening = (Opening){g_object_ref(file), {index, .forgiving = TRUE}, g_strdup(title)};
    opening->loading.title = opening->title;
    g_task_set_task_data(task, opening, free_opening);
    g_application_hold(G_APPLICATION(application));
    g_task_run_in_thread(task, load);
}

void ort_open_file(GtkApplication *application, GFile *file)
{
    open_entry(application, file, 0, NULL);
}

void ort_open_titled(GtkApplication *application, GFile *file, const char *title)
{
    open_entry(application, file, 0, title);
}

OrtScene *ort_example_load(const char *name, GError **error)
{
    g_autofree char *path = g_strconcat(ORT_RESOURCES "/examples/", name, ".orthant.json", NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    OrtScene *scene =
        bytes ? ort_scene_parse(g_bytes_get_data(bytes, NULL), ort_kinds, NULL, NULL, error) : NULL;

    /* tools/translate puts the examples' notes in the template. */
    g_autofree char *note = scene && scene->note ? g_strdup(_(scene->note)) : NULL;
    if (note)
        ort_scene_set_note(scene, note);
    return scene;
}

static void open_example(GSimpleAction *action, GVariant *name, gpointer window)
{
    g_autoptr(GError) error = NULL;
    OrtScene *scene = ort_example_load(g_variant_get_string(name, NULL), &error);

    if (scene)
        ort_show_document(gtk_window_get_application(window), ort_document_new(scene, NULL),
                          g_variant_get_string(name, NULL));
    else
        ort_window_show_error(window, _("The example could not be opened"), error);
}

/* Without a name, it makes a scene of the window's own kind, or else of the first. */
static void new_scene(GSimpleAction *action, GVariant *name, gpointer window)
{
    OrtDocument *document = ort_window_get_document(window);
    const OrtKind *kind = document ? ort_document_get_scene(document)->kind : ort_kinds[0];

    if (name)
        kind = ort_kind_find(g_variant_get_string(name, NULL));
    if (kind)
        ort_show_document(gtk_window_get_application(window), ort_defaults_new_document(kind),
                          _("Untitled"));
}

static void open_chosen(OrtWindow *window, GFile *file, GtkFileChooser *chooser)
{
    ort_open_file(gtk_window_get_application(GTK_WINDOW(window)), file);
}

static void choose_file(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    g_strv_builder_add(builder, "json");
    for (int k = 0; ort_kinds[k]; k++)
        for (const OrtImporter *const *importer = ort_kinds[k]->importers; importer && *importer;
             importer++)
            g_strv_builder_add(builder, (*importer)->suffix);
    g_auto(GStrv) suffixes = g_strv_builder_end(builder);
    ort_chooser_show(ort_chooser_new(window, _("Open a Scene"), GTK_FILE_CHOOSER_ACTION_OPEN,
                                     _("Scenes, and files to import"),
                                     (const char *const *)suffixes),
                     open_chosen);
}

static void open_named(GSimpleAction *action, GVariant *name, gpointer window)
{
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(g_variant_get_string(name, NULL));
    open_chosen(window, file, NULL);
}

void ort_opening_add_actions(OrtWindow *window)
{
    static const GActionEntry entries[] = {
        {"new", new_scene, "s"},
        {"new-alike", new_scene},
        {"open", choose_file},
        {"open-file", open_named, "s"},
        {"open-example", open_example, "s"},
    };

    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
}
