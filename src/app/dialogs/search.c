#include "app/dialogs/search.h"

#include <string.h>

#include "app/window/menus.h"
#include "config.h"

#define MOST_ROWS 40

typedef struct {
    OrtWindow *window;
    GtkWindow *dialog;
    GtkEditable *entry;
    GtkListBox *list;
    GPtrArray *entries;
} Search;

/* 0 for no match. Words in the item's own label count for more than those in its menu's. */
static int rate(const OrtMenuEntry *entry, const char *text)
{
    const char *submenu_end = g_strrstr(entry->label, "› ");
    const char *own = submenu_end ? submenu_end + strlen("› ") : entry->label;
    g_autofree char *label = g_utf8_casefold(entry->label, -1);
    g_autofree char *start = g_utf8_casefold(text, -1);
    const char *target = entry->target ? g_variant_get_string(entry->target, NULL) : "";
    g_autofree char *words =
        g_strjoin(" ", entry->menu, entry->label, strchr(entry->action, '.') + 1, target, NULL);

    if (!g_str_match_string(text, words, TRUE))
        return 0;
    if (!submenu_end && g_str_has_prefix(label, start))
        return 3;
    return g_str_match_string(text, own, TRUE) ? 2 : 1;
}

static void add_row(Search *search, const char *label, const char *menu, const char *keys,
                    const char *action, GVariant *target)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1,
                                  "activatable", TRUE, "focusable", FALSE, NULL);

    g_object_set(row, "title", label, NULL);
    if (keys)
        adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                                  g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", keys,
                                               "valign", GTK_ALIGN_CENTER, NULL));
    adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                              g_object_new(GTK_TYPE_LABEL, "label", menu, "css-classes",
                                           (const char *[]){"dim-label", NULL}, NULL));
    g_object_set_data_full(G_OBJECT(row), "action", g_action_print_detailed_name(action, target),
                           g_free);
    gtk_list_box_append(search->list, row);
}

static void select_row(Search *search, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(search->list, index);
    graphene_rect_t bounds;

    if (!row)
        return;
    gtk_list_box_select_row(search->list, row);
    if (gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(search->list), &bounds))
        gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(search->list), bounds.origin.y,
                                  bounds.origin.y + bounds.size.height);
    /* The focus stays in the entry, so that is where a screen reader learns of the row. */
    gtk_accessible_update_property(GTK_ACCESSIBLE(search->entry),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)), -1);
}

static void refill(Search *search)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(search->entry)));
    int count = 0;

    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(search->list, 0));)
        gtk_list_box_remove(search->list, GTK_WIDGET(row));
    if (strchr(text, '=') && ort_window_get_document(search->window)) {
        g_autoptr(GVariant) line = g_variant_ref_sink(g_variant_new_string(text));
        add_row(search, text, _("Command"), NULL, "win.run", line);
    }
    for (int rating = 3; rating > 0; rating--) {
        for (guint i = 0; i < search->entries->len && count < MOST_ROWS; i++) {
            const OrtMenuEntry *entry = g_ptr_array_index(search->entries, i);
            if (rate(entry, text) != rating ||
                (g_str_has_prefix(entry->action, "win.") &&
                 !g_action_group_get_action_enabled(G_ACTION_GROUP(search->window),
                                                    entry->action + 4)))
                continue;
            add_row(search, entry->label, entry->menu, entry->keys[0], entry->action,
                    entry->target);
            count++;
        }
    }
    select_row(search, 0);
}

static void run_row(Search *search, GtkListBoxRow *row)
{
    OrtWindow *window = search->window;
    g_autofree char *action = NULL;
    g_autoptr(GVariant) target = NULL;

    if (!row || !g_action_parse_detailed_name(g_object_get_data(G_OBJECT(row), "action"), &action,
                                              &target, NULL))
        return;
    gtk_window_destroy(search->dialog);
    gtk_widget_activate_action_variant(GTK_WIDGET(window), action, target);
}

static gboolean on_key(Search *search, guint keyval)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(search->list);
    int index = row ? gtk_list_box_row_get_index(row) : 0;

    if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
        select_row(search, index + (keyval == GDK_KEY_Up ? -1 : 1));
    else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        run_row(search, row);
    else if (keyval == GDK_KEY_Escape)
        gtk_window_destroy(search->dialog);
    else
        return FALSE;
    return TRUE;
}

static void free_search(gpointer search)
{
    g_ptr_array_unref(((Search *)search)->entries);
    g_free(search);
}

void ort_search_show(OrtWindow *window, GPtrArray *entries)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/search.ui");
    GtkEventController *keys = gtk_event_controller_key_new();
    Search *search = g_new(Search, 1);

    *search =
        (Search){window, GTK_WINDOW(gtk_builder_get_object(builder, "window")),
                 GTK_EDITABLE(gtk_builder_get_object(builder, "entry")),
                 GTK_LIST_BOX(gtk_builder_get_object(builder, "list")), g_ptr_array_ref(entries)};
    g_object_set_data_full(G_OBJECT(search->dialog), "search", search, free_search);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), search);
    gtk_widget_add_controller(GTK_WIDGET(search->dialog), keys);
    g_signal_connect_swapped(search->entry, "changed", G_CALLBACK(refill), search);
    g_signal_connect_swapped(search->list, "row-activated", G_CALLBACK(run_row), search);
    gtk_list_box_set_placeholder(search->list, GTK_WIDGET(gtk_builder_get_object(builder, "none")));
    refill(search);
    gtk_window_set_transient_for(search->dialog, GTK_WINDOW(window));
    gtk_window_present(search->dialog);
    gtk_widget_grab_focus(GTK_WIDGET(search->entry));
}
