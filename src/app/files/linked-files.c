#include "app/files/linked-files.h"

#include "app/dialogs/chooser.h"
#include "app/window/question.h"
#include "base/files.h"

/* All three are NULL while the file is missing. */
typedef struct {
    GFile *file;
    GFileMonitor *monitor;
    /* Of the file when it was last looked at. */
    char *stamp;
} Watch;

typedef struct {
    /* By named path: its Watch. */
    GHashTable *watches;
    gboolean asking;
    /* The offer to reload, while it is shown. */
    AdwToast *offer;
} Links;

static Links *links_of(OrtWindow *window)
{
    return g_object_get_data(G_OBJECT(window), "links");
}

/* The first named file that cannot be found, or NULL. */
static char *find_missing(OrtWindow *window)
{
    g_autoptr(GArray) assets =
        ort_scene_list_assets(ort_document_get_scene(ort_window_get_document(window)));

    for (guint i = 0; i < assets->len; i++) {
        g_autofree char *found = ort_asset_find(g_array_index(assets, OrtAsset, i).path);
        if (!found)
            return g_strdup(g_array_index(assets, OrtAsset, i).path);
    }
    return NULL;
}

static void on_located(OrtWindow *window, GFile *file, GtkFileChooser *chooser)
{
    const char *path = g_object_get_data(G_OBJECT(chooser), "path");
    g_autoptr(GError) error = NULL;

    if (!g_file_peek_path(file))
        ort_refuse(&error, _("Choose a file on this computer"));
    if (error || !ort_asset_locate(path, g_file_peek_path(file), &error)) {
        ort_window_show_error(window, _("The file is still missing"), error);
        return;
    }
    g_hash_table_remove_all(links_of(window)->watches);
    if (!ort_document_run(ort_window_get_document(window), "reload", &error))
        ort_window_show_error(window, _("The file could not be opened"), error);
}

static void choose(OrtWindow *window, const char *path, GtkFileChooserAction action)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *title = g_strdup_printf(_("Locate %s"), name);
    GtkFileChooser *chooser = ort_chooser_new(window, title, action, NULL, NULL);

    g_object_set_data_full(G_OBJECT(chooser), "path", g_strdup(path), g_free);
    ort_chooser_show(chooser, on_located);
}

static void choose_file(OrtWindow *window, gpointer path)
{
    choose(window, path, GTK_FILE_CHOOSER_ACTION_OPEN);
}

static void choose_folder(OrtWindow *window, gpointer path)
{
    choose(window, path, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER);
}

static void locate(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    static const OrtAnswer answers[] = {
        {N_("_Later")},
        {N_("Locate Its F_older…"), choose_folder},
        {N_("Locate the _File…"), choose_file, ADW_RESPONSE_SUGGESTED},
        {NULL}};
    char *path = find_missing(window);

    if (!path) {
        ort_window_note(window, _("No file is missing"), FALSE);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *heading = g_strdup_printf(_("Where is %s?"), name);
    ort_ask(window, heading,
            _("The scene needs this file. It has moved, or Orthant has not been given leave to see "
              "it. Your answer is remembered, and the scene is not changed."),
            answers, path, g_free);
}

static gboolean ask_later(gpointer window)
{
    links_of(window)->asking = FALSE;
    if (ort_window_get_dock(window))
        locate(NULL, NULL, window);
    return G_SOURCE_REMOVE;
}

static void on_offer_gone(OrtWindow *window)
{
    links_of(window)->offer = NULL;
}

static void offer_reload(OrtWindow *window, GFile *file)
{
    Links *links = links_of(window);
    g_autofree char *name = ort_file_display_name(file);
    g_autofree char *title = g_markup_printf_escaped(_("%s has changed"), name);

    if (links->offer || !ort_window_get_dock(window))
        return;
    links->offer = g_object_new(ADW_TYPE_TOAST, "title", title, "timeout", 0, "button-label",
                                _("Reload"), "action-name", "win.reload", NULL);
    g_signal_connect_object(links->offer, "dismissed", G_CALLBACK(on_offer_gone), window,
                            G_CONNECT_SWAPPED);
    ort_window_add_toast(window, links->offer);
}

static void compare_stamps(OrtWindow *window)
{
    g_autoptr(GList) watches = g_hash_table_get_values(links_of(window)->watches);

    for (const GList *item = watches; item; item = item->next) {
        Watch *watch = item->data;
        g_autofree char *old = watch->stamp;
        watch->stamp = watch->file ? ort_file_stamp(watch->file) : NULL;
        if (watch->stamp && g_strcmp0(old, watch->stamp) != 0)
            offer_reload(window, watch->file);
    }
}

static void on_file_changed(OrtWindow *window, GFile *file, GFile *other, GFileMonitorEvent event)
{
    if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
        compare_stamps(window);
}

/* Files that a portal granted send no events. */
static void on_activity_changed(OrtWindow *window)
{
    if (gtk_window_is_active(GTK_WINDOW(window)))
        compare_stamps(window);
}

static void follow_file(OrtWindow *window, const char *path)
{
    Links *links = links_of(window);
    g_autofree char *found = ort_asset_find(path);
    Watch *watch = g_new0(Watch, 1);

    g_hash_table_insert(links->watches, g_strdup(path), watch);
    if (found) {
        watch->file = g_file_new_for_path(found);
        watch->monitor = g_file_monitor_file(watch->file, G_FILE_MONITOR_NONE, NULL, NULL);
        watch->stamp = ort_file_stamp(watch->file);
    }
    if (watch->monitor)
        g_signal_connect_object(watch->monitor, "changed", G_CALLBACK(on_file_changed), window,
                                G_CONNECT_SWAPPED);
    if (!found && !links->asking) {
        links->asking = TRUE;
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, ask_later, g_object_ref(window), g_object_unref);
    }
}

static void on_changed(OrtWindow *window, guint change, OrtDocument *document)
{
    if (change == ORT_CHANGED_CAMERA)
        return;
    g_autoptr(GArray) assets = ort_scene_list_assets(ort_document_get_scene(document));

    for (guint i = 0; i < assets->len; i++)
        if (!g_hash_table_contains(links_of(window)->watches,
                                   g_array_index(assets, OrtAsset, i).path))
            follow_file(window, g_array_index(assets, OrtAsset, i).path);
}

static void free_watch(gpointer data)
{
    Watch *watch = data;

    g_clear_object(&watch->file);
    g_clear_object(&watch->monitor);
    g_free(watch->stamp);
    g_free(watch);
}

static void free_links(gpointer links)
{
    g_hash_table_unref(((Links *)links)->watches);
    g_free(links);
}

void ort_linked_files_follow(OrtWindow *window)
{
    static const GActionEntry entry = {"locate", locate};
    OrtDocument *document = ort_window_get_document(window);
    Links *links = g_new0(Links, 1);

    links->watches = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_watch);
    g_object_set_data_full(G_OBJECT(window), "links", links, free_links);
    g_action_map_add_action_entries(G_ACTION_MAP(window), &entry, 1, window);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_changed), window, G_CONNECT_SWAPPED);
    g_signal_connect(window, "notify::is-active", G_CALLBACK(on_activity_changed), NULL);
    on_changed(window, ORT_CHANGED_ANYTHING, document);
}
