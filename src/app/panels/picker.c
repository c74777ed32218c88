#include "app/panels/picker.h"

#include <string.h>

#include "app/panels/lines.h"
#include "app/panels/report-row.h"
#include "app/window/widgets.h"

enum {
    PROPERTY_SECTION = 1,
    PROPERTY_COLUMNS,
    PROPERTY_SEARCH
};

struct _OrtPicker {
    OrtBound parent_instance;
    char *section;
    GtkWidget *search;
    GtkWidget *grid;
    /* Owned by the grid. */
    OrtLines *lines;
    /* The indices of the rows that the search leaves. */
    GArray *found;
    /* The section's current row, from 1, as it was last scrolled to. */
    int scrolled_to;
};

G_DEFINE_FINAL_TYPE(OrtPicker, ort_picker, ORT_TYPE_BOUND)

static gboolean matches(const OrtScene *scene, const OrtReportSection *section, guint index,
                        char *const *words)
{
    g_auto(OrtRow) row = {0};

    if (!*words)
        return TRUE;
    if (section->name)
        row.title = g_strdup(section->name(scene, index));
    else
        section->fill(scene, index, &row);
    g_autofree char *text = ort_row_describe(&row, " ");
    g_autofree char *folded = g_utf8_casefold(text, -1);
    while (*words && strstr(folded, *words))
        words++;
    return !*words;
}

static void show_item(gpointer owner, GtkListItem *item)
{
    OrtPicker *self = owner;
    OrtDocument *document = ort_bound_get_document(self);
    GtkWidget *row = gtk_list_item_get_child(item);
    guint position = gtk_list_item_get_position(item);

    if (!document || position >= self->found->len)
        return;
    const OrtScene *scene = ort_document_get_scene(document);
    ort_report_row_show(ORT_REPORT_ROW(row), scene, ort_report_find(scene, self->section),
                        (int)g_array_index(self->found, guint, position));
    g_autofree char *name = ort_row_describe(ort_report_row_get_data(ORT_REPORT_ROW(row)), ", ");
    gtk_widget_set_tooltip_text(adw_bin_get_child(ADW_BIN(row)), name);
    ort_widget_set_label(gtk_widget_get_parent(row), name);
}

/* It can scroll only once it has a size. */
static gboolean scroll_to_current(GtkWidget *grid, GdkFrameClock *clock, gpointer data)
{
    const OrtPicker *self = data;

    if (gtk_widget_get_height(grid) == 0)
        return gtk_widget_get_mapped(grid);
    if (self->scrolled_to > 0 && self->scrolled_to <= (int)self->found->len)
        gtk_widget_activate_action(grid, "list.scroll-to-item", "u", (guint)self->scrolled_to - 1);
    return G_SOURCE_REMOVE;
}

static void ort_picker_update(OrtBound *bound, const OrtScene *scene, OrtChange change)
{
    OrtPicker *self = ORT_PICKER(bound);
    const OrtReportSection *section = ort_report_find(scene, self->section);

    if (change == ORT_CHANGED_CAMERA)
        return;
    g_autofree char *query = g_utf8_casefold(gtk_editable_get_text(GTK_EDITABLE(self->search)), -1);
    g_auto(GStrv) words = g_strsplit(query, " ", -1);
    guint count = section->count(scene);
    g_array_set_size(self->found, 0);
    for (guint i = 0; i < count; i++)
        if (matches(scene, section, i, words))
            g_array_append_val(self->found, i);
    gtk_widget_set_visible(adw_bin_get_child(ADW_BIN(self)), count > 0);
    ort_widget_set_css_class(self->search, "error", self->found->len == 0);
    ort_lines_update(self->lines, self->found->len);
    int current = section->current && !*words ? section->current(scene) + 1 : 0;
    if (current > 0 && current != self->scrolled_to)
        gtk_widget_add_tick_callback(self->grid, scroll_to_current, self, NULL);
    self->scrolled_to = current;
}

/* A search entry would swallow Escape. */
static void stop_search(OrtPicker *self)
{
    GtkWidget *popover = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_POPOVER);

    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    if (popover)
        gtk_popover_popdown(GTK_POPOVER(popover));
    ort_bound_focus_view(self);
}

static void on_activate(OrtPicker *self, guint position)
{
    g_autoptr(OrtPicker) held = g_object_ref(self);
    GtkWidget *popover = gtk_widget_get_ancestor(GTK_WIDGET(self), GTK_TYPE_POPOVER);
    OrtDocument *document = ort_bound_get_document(self);
    g_auto(OrtRow) row = {0};

    if (!document || position >= self->found->len)
        return;
    const OrtScene *scene = ort_document_get_scene(document);
    ort_report_find(scene, held->section)
        ->fill(scene, g_array_index(self->found, guint, position), &row);
    ort_bound_click(self, (OrtPointer){.pick = row.pick});
    if (popover)
        stop_search(self);
    else
        ort_bound_focus_view(self);
}

static void choose_first(OrtPicker *self)
{
    ort_bound_refresh(self);
    on_activate(self, 0);
}

static void on_setup(gpointer owner, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(ORT_TYPE_REPORT_ROW, NULL));
}

static void ort_picker_set_property(GObject *object, guint id, const GValue *value,
                                    GParamSpec *spec)
{
    OrtPicker *self = ORT_PICKER(object);
    const char *text = g_value_get_string(value);

    if (id == PROPERTY_SECTION) {
        self->section = g_strdup(text);
    } else if (id == PROPERTY_COLUMNS) {
        guint columns = g_ascii_strtoull(text, NULL, 10);
        g_object_set(self->grid, "max-columns", columns, "min-columns", columns, NULL);
    } else {
        g_object_set(self->search, "visible", text != NULL, "placeholder-text", text, NULL);
        g_object_set(gtk_widget_get_parent(self->grid), "vexpand", text != NULL,
                     "vscrollbar-policy", text ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER, NULL);
        ort_widget_set_label(self->search, text ? text : "");
    }
}

static void ort_picker_finalize(GObject *object)
{
    OrtPicker *self = ORT_PICKER(object);

    g_free(self->section);
    g_array_unref(self->found);
    G_OBJECT_CLASS(ort_picker_parent_class)->finalize(object);
}

static void ort_picker_class_init(OrtPickerClass *class)
{
    G_OBJECT_CLASS(class)->set_property = ort_picker_set_property;
    G_OBJECT_CLASS(class)->finalize = ort_picker_finalize;
    ORT_BOUND_CLASS(class)->update = ort_picker_update;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "picker");
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROPERTY_SECTION,
        g_param_spec_string("section", NULL, NULL, NULL, ORT_PARAM_SET_ONCE));
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROPERTY_COLUMNS,
        g_param_spec_string("columns", NULL, NULL, "1", ORT_PARAM_SET_ONCE));
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROPERTY_SEARCH,
        g_param_spec_string("search", NULL, NULL, NULL, ORT_PARAM_SET_ONCE));
}

static void ort_picker_init(OrtPicker *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);

    self->found = g_array_new(FALSE, FALSE, sizeof(guint));
    self->grid = gtk_grid_view_new(NULL, NULL);
    self->lines = ort_lines_attach(self->grid, on_setup, show_item, self);
    gtk_grid_view_set_single_click_activate(GTK_GRID_VIEW(self->grid), TRUE);
    g_signal_connect_swapped(self->grid, "activate", G_CALLBACK(on_activate), self);
    self->search = gtk_search_entry_new();
    g_signal_connect_swapped(self->search, "search-changed", G_CALLBACK(ort_bound_refresh), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(choose_first), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(stop_search), self);
    gtk_box_append(GTK_BOX(box), self->search);
    gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->grid,
                                              "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    adw_bin_set_child(ADW_BIN(self), box);
}
