#include "app/dialogs/chooser.h"

#include "base/error.h"
#include "base/paths.h"
#include "document/saving.h"

typedef struct {
    OrtWindow *window;
    OrtChosen chosen;
    gpointer data;
    GDestroyNotify free_data;
} Request;

/* The folder last chosen in any window, or that of the file last chosen; NULL at first. */
static GFile *last_folder;

static void add_filter(GtkFileChooser *chooser, const char *name, const char *const *suffixes)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();

    gtk_file_filter_set_name(filter, name);
    if (!suffixes)
        gtk_file_filter_add_pattern(filter, "*");
    for (; suffixes && *suffixes; suffixes++)
        gtk_file_filter_add_suffix(filter, *suffixes);
    gtk_file_chooser_add_filter(chooser, filter);
}

/* A sandbox sees a chosen file in a folder of the document portal's, which the portal's own chooser
 * cannot save into, and some versions then fail without a word. */
static gboolean is_in_portal(GFile *folder)
{
    g_autofree char *mount = g_build_filename(g_get_user_runtime_dir(), "doc", NULL);
    g_autofree char *real_mount = ort_path_real(mount);
    g_autofree char *real =
        g_file_is_native(folder) ? ort_path_real(g_file_peek_path(folder)) : NULL;
    g_autofree char *prefix = g_strconcat(real_mount, "/", NULL);

    return real && g_str_has_prefix(real, prefix);
}

static GFile *find_start_folder(OrtWindow *window)
{
    OrtDocument *document = ort_window_get_document(window);
    GFile *file = document ? ort_document_get_file(document) : NULL;

    if (file)
        return g_file_get_parent(file);
    return last_folder && g_file_query_exists(last_folder, NULL) ? g_object_ref(last_folder) : NULL;
}

GtkFileChooser *ort_chooser_new(OrtWindow *window, const char *title, GtkFileChooserAction action,
                                const char *type_name, const char *const *suffixes)
{
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(
        gtk_file_chooser_native_new(title, GTK_WINDOW(window), action, NULL, NULL));
    g_autoptr(GFile) folder = find_start_folder(window);

    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    if (suffixes) {
        add_filter(chooser, type_name, suffixes);
        add_filter(chooser, _("All files"), NULL);
    }
    if (folder && !is_in_portal(folder))
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    return chooser;
}

GtkFileChooser *ort_chooser_new_for_folder(OrtWindow *window, const char *contents)
{
    g_autofree char *title = g_strdup_printf(_("Choose a Folder for %s"), contents);
    return ort_chooser_new(window, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL);
}

gboolean ort_chooser_selects_folder(GtkFileChooser *chooser)
{
    return gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER;
}

static void remember_folder(GtkFileChooser *chooser, GFile *chosen)
{
    g_clear_object(&last_folder);
    last_folder =
        ort_chooser_selects_folder(chooser) ? g_object_ref(chosen) : g_file_get_parent(chosen);
}

static void on_response(GtkFileChooser *chooser, int response, Request *request)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;

    if (file)
        remember_folder(chooser, file);
    if (file && ort_window_is_open(request->window))
        request->chosen(request->window, file, chooser, request->data);
    if (request->free_data)
        request->free_data(request->data);
    g_object_unref(chooser);
    g_object_unref(request->window);
    g_free(request);
}

void ort_chooser_show(GtkFileChooser *chooser, OrtChosen chosen, gpointer data,
                      GDestroyNotify free_data)
{
    Request *request = g_new(Request, 1);

    request->window =
        ORT_WINDOW(g_object_ref(gtk_native_dialog_get_transient_for(GTK_NATIVE_DIALOG(chooser))));
    request->chosen = chosen;
    request->data = data;
    request->free_data = free_data;
    g_signal_connect(chooser, "response", G_CALLBACK(on_response), request);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
