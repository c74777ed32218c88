#include "app/files/linked-files.h"

#include "app/dialogs/chooser.h"
#include "app/window/question.h"
#include "base/assets.h"
#include "base/error.h"
#include "document/running.h"

/* All three are NULL while the file is missing. */
typedef struct {
    GFile *file;
    GFileMonitor *monitor;
    /* Of the file when it was last looked at. */
    char *stamp;
} Watch;

struct OrtLinkedFiles {
    OrtWindow *window;
    /* By named path: its Watch. */
    GHashTable *watches;
    guint ask_source;
    /* The offer to reload, while it is shown. */
    AdwToast *offer;
};

/* The first named file that cannot be found, or NULL. */
static char *find_missing(OrtWindow *window)
{
    g_autoptr(GArray) assets = ort_scene_list_assets(ort_window_get_scene(window));

    for (guint i = 0; i < assets->len; i++) {
        g_autofree char *found = ort_asset_find(g_array_index(assets, OrtAsset, i).path);
        if (!found)
            return g_strdup(g_array_index(assets, OrtAsset, i).path);
    }
    return NULL;
}

static void on_located(OrtWindow *window, GFile *file, GtkFileChooser *chooser, gpointer data)
{
    OrtLinkedFiles *links = data;
    g_autofree char *path = find_missing(window);
    g_autoptr(GError) error = NULL;

    if (!g_file_peek_path(file))
        ort_refuse(&error, _("Choose a file on this computer"));
    if (error || (path && !ort_asset_locate(path, g_file_peek_path(file), &error))) {
        ort_window_show_error(window, _("The file is still missing"), error);
        return;
    }
    g_hash_table_remove_all(links->watches);
    ort_document_run(ort_window_get_document(window), "reload", NULL);
}

static void choose(OrtLinkedFiles *links, GtkFileChooserAction action)
{
    g_autofree char *path = find_missing(links->window);
    g_autofree char *name = g_filename_display_basename(path ? path : "");
    g_autofree char *title = g_strdup_printf(_("Locate %s"), name);

    ort_chooser_show(ort_chooser_new(links->window, title, action, NULL, NULL), on_located, links,
                     NULL);
}

static void choose_file(OrtWindow *window, gpointer links)
{
    choose(links, GTK_FILE_CHOOSER_ACTION_OPEN);
}

static void choose_folder(OrtWindow *window, gpointer links)
{
    choose(links, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER);
}

static void locate(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    static const OrtAnswer answers[] = {{.label = N_("_Later")},
                                        {.label = N_("Locate Its F_older…"), .then = choose_folder},
                                        {.label = N_("Locate the _File…"),
                                         .then = choose_file,
                                         .appearance = ADW_RESPONSE_SUGGESTED},
                                        {NULL}};
    OrtLinkedFiles *links = data;
    OrtWindow *window = links->window;
    g_autofree char *path = find_missing(window);

    if (!path) {
        ort_window_note(window, _("No file is missing"), FALSE);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *heading = g_strdup_printf(_("Where is %s?"), name);
    ort_ask(window, heading,
            _("The scene needs this file. It has moved, or Orthant has not been given leave to see "
              "it. Your answer is remembered, and the scene is not changed."),
            answers, links, NULL);
}

static void ask_later(gpointer data)
{
    OrtLinkedFiles *links = data;

    links->ask_source = 0;
    if (ort_window_is_open(links->window))
        locate(NULL, NULL, links);
}

static void forget_offer(OrtLinkedFiles *links)
{
    if (links->offer)
        g_signal_handlers_disconnect_by_data(links->offer, links);
    g_clear_object(&links->offer);
}

static void offer_reload(OrtLinkedFiles *links, GFile *file)
{
    g_autofree char *name = ort_file_display_name(file);
    g_autofree char *title = g_markup_printf_escaped(_("%s has changed"), name);

    if (links->offer || !ort_window_is_open(links->window))
        return;
    links->offer = g_object_new(ADW_TYPE_TOAST, "title", title, "timeout", 0, "button-label",
                                _("Reload"), "action-name", "win.reload", NULL);
    g_signal_connect_swapped(links->offer, "dismissed", G_CALLBACK(forget_offer), links);
    ort_window_add_toast(links->window, g_object_ref(links->offer));
}

/* Its size and time of change, which unlike ort_file_stamp() need no reading. NULL if it is gone.
 */
static char *quick_stamp(GFile *file)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, "standard::size,etag::value", G_FILE_QUERY_INFO_NONE, NULL, NULL);

    return info ? g_strdup_printf("%" G_GOFFSET_FORMAT " %s", g_file_info_get_size(info),
                                  g_file_info_get_etag(info))
                : NULL;
}

static void compare_stamps(OrtLinkedFiles *links)
{
    g_autoptr(GList) watches = g_hash_table_get_values(links->watches);

    for (const GList *item = watches; item; item = item->next) {
        Watch *watch = item->data;
        g_autofree char *old = watch->stamp;
        watch->stamp = watch->file ? quick_stamp(watch->file) : NULL;
        if (watch->stamp && g_strcmp0(old, watch->stamp) != 0)
            offer_reload(links, watch->file);
    }
}

static void on_file_changed(OrtLinkedFiles *links, GFile *file, GFile *other,
                            GFileMonitorEvent event)
{
    if (event == G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
        compare_stamps(links);
}

/* Files that a portal granted send no events. */
static void on_activity_changed(OrtLinkedFiles *links)
{
    if (gtk_window_is_active(GTK_WINDOW(links->window)))
        compare_stamps(links);
}

static void follow_file(OrtLinkedFiles *links, const char *path)
{
    g_autofree char *found = ort_asset_find(path);
    Watch *watch = g_new0(Watch, 1);

    g_hash_table_insert(links->watches, g_strdup(path), watch);
    if (found) {
        watch->file = g_file_new_for_path(found);
        watch->monitor = g_file_monitor_file(watch->file, G_FILE_MONITOR_NONE, NULL, NULL);
        watch->stamp = quick_stamp(watch->file);
    }
    if (watch->monitor)
        g_signal_connect_swapped(watch->monitor, "changed", G_CALLBACK(on_file_changed), links);
    if (!found && !links->ask_source)
        links->ask_source = g_idle_add_once(ask_later, links);
}

static gboolean is_unused(gpointer path, gpointer watch, gpointer data)
{
    const GArray *assets = data;

    for (guint i = 0; i < assets->len; i++)
        if (g_str_equal(g_array_index(assets, OrtAsset, i).path, path))
            return FALSE;
    return TRUE;
}

static void on_changed(OrtLinkedFiles *links, guint change, OrtDocument *document)
{
    if (change == ORT_CHANGED_CAMERA)
        return;
    g_autoptr(GArray) assets = ort_scene_list_assets(ort_document_get_scene(document));

    g_hash_table_foreach_remove(links->watches, is_unused, assets);
    for (guint i = 0; i < assets->len; i++)
        if (!g_hash_table_contains(links->watches, g_array_index(assets, OrtAsset, i).path))
            follow_file(links, g_array_index(assets, OrtAsset, i).path);
}

static void free_watch(gpointer data)
{
    Watch *watch = data;

    g_clear_object(&watch->file);
    if (watch->monitor)
        g_file_monitor_cancel(watch->monitor);
    g_clear_object(&watch->monitor);
    g_free(watch->stamp);
    g_free(watch);
}

OrtLinkedFiles *ort_linked_files_new(OrtWindow *window)
{
    static const GActionEntry entry = {"locate", locate};
    OrtDocument *document = ort_window_get_document(window);
    OrtLinkedFiles *links = g_new0(OrtLinkedFiles, 1);

    links->window = window;
    links->watches = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_watch);
    g_action_map_add_action_entries(G_ACTION_MAP(window), &entry, 1, links);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_changed), links);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(on_activity_changed), links);
    on_changed(links, ORT_CHANGED_ANYTHING, document);
    return links;
}

void ort_linked_files_free(OrtLinkedFiles *links)
{
    g_signal_handlers_disconnect_by_data(ort_window_get_document(links->window), links);
    g_signal_handlers_disconnect_by_data(links->window, links);
    g_clear_handle_id(&links->ask_source, g_source_remove);
    forget_offer(links);
    g_hash_table_unref(links->watches);
    g_free(links);
}
