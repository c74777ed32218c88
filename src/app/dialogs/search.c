#include "app/dialogs/search.h"

#include <adwaita.h>
#include <string.h>

#include "app/window/menus.h"
#include "base/error.h"
#include "config.h"

#define MOST_ROWS 40

G_DECLARE_FINAL_TYPE(OrtSearch, ort_search, ORT, SEARCH, AdwWindow)

struct _OrtSearch {
    AdwWindow parent_instance;
    GtkEditable *entry;
    GtkListBox *list;
    GtkWidget *none;
    OrtWindow *window;
    GPtrArray *entries;
    /* The detailed name of each row's action. */
    GPtrArray *actions;
};

G_DEFINE_FINAL_TYPE(OrtSearch, ort_search, ADW_TYPE_WINDOW)

/* From worst to best. */
typedef enum {
    MATCH_NONE,
    /* It takes the words of the item's menu or action as well. */
    MATCH_CONTEXT,
    MATCH_LABEL,
    MATCH_LABEL_START,
} Match;

static Match rate(const OrtMenuEntry *entry, const char *text)
{
    const char *submenu_end = g_strrstr(entry->label, "› ");
    const char *own = submenu_end ? submenu_end + strlen("› ") : entry->label;
    g_autofree char *label = g_utf8_casefold(entry->label, -1);
    g_autofree char *start = g_utf8_casefold(text, -1);
    const char *target = entry->target ? g_variant_get_string(entry->target, NULL) : "";
    g_autofree char *words =
        g_strjoin(" ", entry->menu, entry->label, strchr(entry->action, '.') + 1, target, NULL);

    if (!g_str_match_string(text, words, TRUE))
        return MATCH_NONE;
    if (!submenu_end && g_str_has_prefix(label, start))
        return MATCH_LABEL_START;
    return g_str_match_string(text, own, TRUE) ? MATCH_LABEL : MATCH_CONTEXT;
}

static void add_row(OrtSearch *self, const char *label, const char *menu, const char *keys,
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
    g_ptr_array_add(self->actions, g_action_print_detailed_name(action, target));
    gtk_list_box_append(self->list, row);
}

static void select_row(OrtSearch *self, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);
    graphene_rect_t bounds;

    if (!row)
        return;
    gtk_list_box_select_row(self->list, row);
    if (gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &bounds))
        gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(self->list), bounds.origin.y,
                                  bounds.origin.y + bounds.size.height);
    /* The focus stays in the entry, so that is where a screen reader learns of the row. */
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   adw_preferences_row_get_title(ADW_PREFERENCES_ROW(row)), -1);
}

static gboolean is_enabled(OrtSearch *self, const char *action)
{
    return !g_str_has_prefix(action, "win.") ||
           g_action_group_get_action_enabled(G_ACTION_GROUP(self->window), action + strlen("win."));
}

static void refill(OrtSearch *self)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->entry)));
    int count = 0;

    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    g_ptr_array_set_size(self->actions, 0);
    if (strchr(text, '=') && ort_window_get_document(self->window)) {
        g_autoptr(GVariant) line = g_variant_ref_sink(g_variant_new_string(text));
        add_row(self, text, _("Command"), NULL, "win.run", line);
    }
    for (Match rating = MATCH_LABEL_START; rating > MATCH_NONE; rating--) {
        for (guint i = 0; i < self->entries->len && count < MOST_ROWS; i++) {
            const OrtMenuEntry *entry = g_ptr_array_index(self->entries, i);
            if (rate(entry, text) != rating || !is_enabled(self, entry->action))
                continue;
            add_row(self, entry->label, entry->menu, entry->keys[0], entry->action, entry->target);
            count++;
        }
    }
    select_row(self, 0);
}

static void run_row(OrtSearch *self, GtkListBoxRow *row)
{
    OrtWindow *window = self->window;
    g_autofree char *action = NULL;
    g_autoptr(GVariant) target = NULL;

    if (!row || !g_action_parse_detailed_name(
                    g_ptr_array_index(self->actions, gtk_list_box_row_get_index(row)), &action,
                    &target, NULL))
        return;
    gtk_window_destroy(GTK_WINDOW(self));
    gtk_widget_activate_action_variant(GTK_WIDGET(window), action, target);
}

static gboolean on_key(OrtSearch *self, guint keyval)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    int index = row ? gtk_list_box_row_get_index(row) : 0;

    if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
        select_row(self, index + (keyval == GDK_KEY_Up ? -1 : 1));
    else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        run_row(self, row);
    else if (keyval == GDK_KEY_Escape)
        gtk_window_destroy(GTK_WINDOW(self));
    else
        return FALSE;
    return TRUE;
}

void ort_search_show(OrtWindow *window, GPtrArray *entries)
{
    OrtSearch *self = g_object_new(ort_search_get_type(), "transient-for", window, NULL);

    self->window = window;
    self->entries = g_ptr_array_ref(entries);
    refill(self);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

static void ort_search_finalize(GObject *object)
{
    g_ptr_array_unref(ORT_SEARCH(object)->entries);
    g_ptr_array_unref(ORT_SEARCH(object)->actions);
    G_OBJECT_CLASS(ort_search_parent_class)->finalize(object);
}

static void ort_search_class_init(OrtSearchClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = ort_search_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, ORT_RESOURCES "/ui/search.ui");
    gtk_widget_class_bind_template_child(widget_class, OrtSearch, entry);
    gtk_widget_class_bind_template_child(widget_class, OrtSearch, list);
    gtk_widget_class_bind_template_child(widget_class, OrtSearch, none);
}

static void ort_search_init(OrtSearch *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->actions = g_ptr_array_new_with_free_func(g_free);
    gtk_list_box_set_placeholder(self->list, self->none);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(refill), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(run_row), self);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
