#include "app/dialogs/entries.h"

#include "config.h"

/* It lives as long as the dialog's list. */
typedef struct {
    GtkWindow *window;
    GtkEditable *search;
    GtkFilter *filter;
    GtkSingleSelection *matches;
    OrtEntryChosen chosen;
    gpointer data;
    GDestroyNotify free_data;
} Entries;

static void free_entries(gpointer data)
{
    Entries *entries = data;

    entries->free_data(entries->data);
    g_free(entries);
}

/* Each word that is typed must begin one of the title's, whatever its case and accents. */
static gboolean matches_search(gpointer item, gpointer data)
{
    const char *words = gtk_editable_get_text(((Entries *)data)->search);

    return !*words || g_str_match_string(words, gtk_string_object_get_string(item), TRUE);
}

static void on_search_changed(Entries *entries)
{
    gtk_filter_changed(entries->filter, GTK_FILTER_CHANGE_DIFFERENT);
}

static void choose(Entries *entries, guint position)
{
    g_autoptr(GtkStringObject) item =
        g_list_model_get_item(G_LIST_MODEL(entries->matches), position);

    if (!item)
        return;
    entries->chosen(gtk_window_get_transient_for(entries->window),
                    (int)g_ascii_strtoll(gtk_string_object_get_string(item), NULL, 10),
                    entries->data);
    gtk_window_close(entries->window);
}

static void choose_selected(Entries *entries)
{
    choose(entries, gtk_single_selection_get_selected(entries->matches));
}

void ort_entries_show(GtkWindow *parent, const char *heading, const GPtrArray *titles,
                      OrtEntryChosen chosen, gpointer data, GDestroyNotify free_data)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/entries.ui");
    g_autoptr(GtkStringList) numbered = gtk_string_list_new(NULL);
    GObject *list = gtk_builder_get_object(builder, "list");
    Entries *entries = g_new(Entries, 1);

    *entries = (Entries){
        .window = GTK_WINDOW(gtk_builder_get_object(builder, "window")),
        .search = GTK_EDITABLE(gtk_builder_get_object(builder, "search")),
        .filter = GTK_FILTER(gtk_custom_filter_new(matches_search, entries, free_entries)),
        .chosen = chosen,
        .data = data,
        .free_data = free_data};
    for (guint i = 0; i < titles->len; i++)
        gtk_string_list_take(
            numbered, g_strdup_printf("%u. %s", i + 1, (char *)g_ptr_array_index(titles, i)));
    g_autoptr(GtkSingleSelection) matches = entries->matches =
        gtk_single_selection_new(G_LIST_MODEL(
            gtk_filter_list_model_new(G_LIST_MODEL(g_steal_pointer(&numbered)), entries->filter)));
    gtk_list_view_set_model(GTK_LIST_VIEW(list), GTK_SELECTION_MODEL(matches));
    g_signal_connect_swapped(list, "activate", G_CALLBACK(choose), entries);
    g_signal_connect_swapped(entries->search, "changed", G_CALLBACK(on_search_changed), entries);
    g_signal_connect_swapped(entries->search, "activate", G_CALLBACK(choose_selected), entries);
    g_signal_connect_swapped(entries->search, "stop-search", G_CALLBACK(gtk_window_close),
                             entries->window);
    gtk_search_entry_set_key_capture_widget(GTK_SEARCH_ENTRY(entries->search), GTK_WIDGET(list));
    gtk_window_set_title(entries->window, heading);
    gtk_window_set_transient_for(entries->window, parent);
    gtk_window_present(entries->window);
}
