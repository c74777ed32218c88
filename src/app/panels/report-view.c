#include "app/panels/report-view.h"

#include "app/panels/lines.h"
#include "app/panels/report-row.h"
#include "app/viewport/view-menu.h"
#include "app/window/widgets.h"
#include "base/error.h"

typedef struct {
    /* Its heading included. */
    guint lines;
    gboolean folded;
    /* Whether the user has folded or unfolded it. */
    gboolean user_set;
    /* The row that was last brought into view, counted from 1. */
    int current;
} SectionState;

enum {
    PROPERTY_SECTIONS = 1,
    PROPERTY_FOLD_ABOVE,
    PROPERTY_FOLDED,
    PROPERTY_EMPTY
};

struct _OrtReportView {
    OrtBound parent_instance;
    char **ids;
    SectionState *states;
    guint fold_above;
    char **folded;
    /* Owned by the list. */
    OrtLines *lines;
    GtkWidget *list;
    GtkLabel *empty;
    /* The line that is about to be scrolled to, or 0. */
    guint scroll_target;
    gboolean scrolls_again;
};

G_DEFINE_FINAL_TYPE(OrtReportView, ort_report_view, ORT_TYPE_BOUND)

/* Turns a line of the list into a line of a section, and returns that section's place. */
static int locate(const OrtReportView *self, guint *line)
{
    int which = 0;

    while (self->ids[which] && *line >= self->states[which].lines)
        *line -= self->states[which++].lines;
    return which;
}

static OrtPick pick_of(GtkListItem *item)
{
    return ort_report_row_pick(ORT_REPORT_ROW(gtk_list_item_get_child(item)), NULL);
}

static void highlight_item(OrtDocument *document, GtkListItem *item)
{
    ort_widget_set_css_class(gtk_list_item_get_child(item), "lit",
                             pick_of(item) && pick_of(item) == ort_document_get_hover(document));
}

static void ort_report_view_hover(OrtBound *bound)
{
    const GPtrArray *items = ort_lines_get_items(ORT_REPORT_VIEW(bound)->lines);

    for (guint i = 0; i < items->len; i++)
        highlight_item(ort_bound_get_document(bound), g_ptr_array_index(items, i));
}

/* It is the list's own widget around the row that takes the focus. */
static void name_item(GtkListItem *item)
{
    GtkWidget *row = gtk_list_item_get_child(item);
    const OrtRow *data = ort_report_row_get_data(ORT_REPORT_ROW(row));
    g_autofree char *text = ort_row_describe(data, ", ");
    g_autofree char *name =
        data->selected ? g_strdup_printf(_("%s, selected"), text) : g_strdup(text);

    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(row)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_widget_set_focus_on_click(gtk_widget_get_parent(row), FALSE);
}

static void show_item(gpointer owner, GtkListItem *item)
{
    OrtReportView *self = owner;
    OrtDocument *document = ort_bound_get_document(self);
    OrtReportRow *row = ORT_REPORT_ROW(gtk_list_item_get_child(item));
    guint line = gtk_list_item_get_position(item);
    int which = locate(self, &line);

    if (!document || !self->ids[which])
        return;
    const OrtScene *scene = ort_document_get_scene(document);
    const OrtReportSection *section = ort_report_find(scene, self->ids[which]);
    gboolean folds = line == 0 && self->fold_above > 0;
    ort_report_row_show(row, scene, section,
                        line == 1 && section->count(scene) == 0 ? ORT_LINE_EMPTY : (int)line - 1);
    if (folds)
        ort_report_row_show_fold(row, self->states[which].folded, section->count(scene));
    gtk_list_item_set_activatable(item, folds || pick_of(item) != 0);
    name_item(item);
    highlight_item(document, item);
}

/* Folds or unfolds a heading's section, or picks a row's thing. */
static void choose_item(OrtReportView *self, GtkListItem *item, OrtPointer pointer)
{
    OrtDocument *document = ort_bound_get_document(self);
    guint line = gtk_list_item_get_position(item);
    int which = locate(self, &line);

    if (!document || !self->ids[which] || !gtk_list_item_get_activatable(item))
        return;
    if (line == 0) {
        self->states[which].folded = !self->states[which].folded;
        self->states[which].user_set = TRUE;
        ort_bound_refresh(self);
        return;
    }
    ort_bound_click(self, pointer);
}

static void on_pressed(GtkGestureClick *gesture, int presses, double x, double y, GtkListItem *item)
{
    GtkWidget *row = gtk_list_item_get_child(item);
    GtkWidget *view = gtk_widget_get_ancestor(row, ORT_TYPE_REPORT_VIEW);
    GtkWidget *under = gtk_widget_pick(row, x, y, GTK_PICK_DEFAULT);

    /* A field or a button in the row has its own use for the click. */
    if (!under || gtk_widget_get_ancestor(under, ORT_TYPE_BOUND) != view ||
        gtk_widget_get_ancestor(under, GTK_TYPE_BUTTON))
        return;
    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    OrtPointer pointer = {
        .pick = ort_report_row_pick(ORT_REPORT_ROW(row), under),
        .ctrl = (gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) &
                 GDK_CONTROL_MASK) != 0};
    ort_bound_focus_view(view);
    if (gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture)) == GDK_BUTTON_PRIMARY)
        choose_item(ORT_REPORT_VIEW(view), item, pointer);
    else if (pointer.pick && !ort_report_row_get_data(ORT_REPORT_ROW(row))->pick &&
             gtk_widget_translate_coordinates(row, view, x, y, &x, &y))
        ort_view_menu_show_in_list(ORT_BOUND(view), pointer.pick, x, y);
}

static void on_activate(OrtReportView *self, guint position)
{
    const GPtrArray *items = ort_lines_get_items(self->lines);

    for (guint i = 0; i < items->len; i++) {
        GtkListItem *item = g_ptr_array_index(items, i);
        if (gtk_list_item_get_position(item) == position) {
            choose_item(self, item, (OrtPointer){.pick = pick_of(item)});
            return;
        }
    }
}

static void on_crossed(GtkEventControllerMotion *motion, GParamSpec *spec)
{
    GtkWidget *row = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(motion));
    GtkWidget *view = gtk_widget_get_ancestor(row, ORT_TYPE_REPORT_VIEW);
    OrtDocument *document = view ? ort_bound_get_document(view) : NULL;

    if (document)
        ort_document_set_hover(document, gtk_event_controller_motion_contains_pointer(motion)
                                             ? ort_report_row_get_data(ORT_REPORT_ROW(row))->pick
                                             : 0);
}

static void on_setup(gpointer owner, GtkListItem *item)
{
    GtkWidget *row = g_object_new(ORT_TYPE_REPORT_ROW, NULL);
    GtkGesture *click = gtk_gesture_click_new();
    GtkEventController *motion = gtk_event_controller_motion_new();

    g_signal_connect(motion, "notify::contains-pointer", G_CALLBACK(on_crossed), NULL);
    gtk_widget_add_controller(row, motion);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
    g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), item);
    gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(click));
    gtk_list_item_set_child(item, row);
}

/* A list that has not been laid out cannot scroll. It guesses the heights of rows that it has not
 * seen, so a second frame puts that right. */
static gboolean scroll_to_target(GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
    OrtReportView *self = data;

    if (gtk_widget_get_height(list) == 0)
        return G_SOURCE_CONTINUE;
    if (self->scroll_target < g_list_model_get_n_items(G_LIST_MODEL(self->lines)))
        gtk_widget_activate_action(list, "list.scroll-to-item", "u", self->scroll_target);
    self->scrolls_again = !self->scrolls_again;
    if (!self->scrolls_again)
        self->scroll_target = 0;
    return self->scrolls_again;
}

/* Lines come and go only at the end, and the rest are refilled in place. So a slider that is being
 * dragged, or an entry with the focus, stays where it is. */
static void ort_report_view_update(OrtBound *bound, const OrtScene *scene, OrtChange change)
{
    OrtReportView *self = ORT_REPORT_VIEW(bound);
    guint total = 0;
    guint scroll_target = 0;
    gboolean all_empty = *gtk_label_get_text(self->empty) != '\0';

    if (change == ORT_CHANGED_CAMERA)
        return;
    for (int i = 0; self->ids[i]; i++) {
        const OrtReportSection *section = ort_report_find(scene, self->ids[i]);
        guint rows = MAX(section->count(scene), section->empty != NULL);
        SectionState *state = &self->states[i];
        int current = section->current ? section->current(scene) + 1 : 0;
        if (!state->user_set)
            state->folded = self->fold_above > 0 && current == 0 &&
                            (rows > self->fold_above ||
                             g_strv_contains((const char *const *)self->folded, self->ids[i]));
        /* A row that only shifts during playback is not followed. */
        if (current > 0 && current != state->current && !state->folded &&
            !ort_document_is_playing(ort_bound_get_document(self)))
            scroll_target = total + current;
        state->current = current;
        state->lines = (state->folded ? 0 : rows) + (rows > 0);
        total += state->lines;
        all_empty &= section->count(scene) == 0;
    }
    gtk_widget_set_visible(GTK_WIDGET(self->empty), all_empty);
    total = all_empty ? 0 : total;
    ort_lines_update(self->lines, total);
    if (scroll_target > 0 && !self->scroll_target)
        gtk_widget_add_tick_callback(self->list, scroll_to_target, self, NULL);
    self->scroll_target = scroll_target > 0 ? scroll_target : self->scroll_target;
}

static void ort_report_view_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *spec)
{
    OrtReportView *self = ORT_REPORT_VIEW(object);

    if (id == PROPERTY_FOLD_ABOVE) {
        self->fold_above = g_value_get_uint(value);
    } else if (id == PROPERTY_FOLDED) {
        self->folded = g_strsplit(g_value_get_string(value), " ", -1);
    } else if (id == PROPERTY_EMPTY) {
        gtk_label_set_text(self->empty, g_value_get_string(value));
    } else {
        self->ids = g_strsplit(g_value_get_string(value), " ", -1);
        self->states = g_new0(SectionState, g_strv_length(self->ids));
    }
}

static void ort_report_view_finalize(GObject *object)
{
    OrtReportView *self = ORT_REPORT_VIEW(object);

    g_strfreev(self->ids);
    g_strfreev(self->folded);
    g_free(self->states);
    G_OBJECT_CLASS(ort_report_view_parent_class)->finalize(object);
}

static void ort_report_view_class_init(OrtReportViewClass *class)
{
    G_OBJECT_CLASS(class)->set_property = ort_report_view_set_property;
    G_OBJECT_CLASS(class)->finalize = ort_report_view_finalize;
    ORT_BOUND_CLASS(class)->update = ort_report_view_update;
    ORT_BOUND_CLASS(class)->hover = ort_report_view_hover;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROPERTY_SECTIONS,
        g_param_spec_string("sections", NULL, NULL, "", ORT_PARAM_SET_ONCE));
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROPERTY_FOLD_ABOVE,
        g_param_spec_uint("fold-above", NULL, NULL, 0, G_MAXUINT, 0, ORT_PARAM_SET_ONCE));
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROPERTY_FOLDED,
        g_param_spec_string("folded", NULL, NULL, "", ORT_PARAM_SET_ONCE));
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROPERTY_EMPTY,
        g_param_spec_string("empty", NULL, NULL, NULL, ORT_PARAM_SET_ONCE));
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "reportview");
}

static void ort_report_view_init(OrtReportView *self)
{
    self->list = gtk_list_view_new(NULL, NULL);
    self->lines = ort_lines_attach(self->list, on_setup, show_item, self);
    g_signal_connect_swapped(self->list, "activate", G_CALLBACK(on_activate), self);
    GtkOverlay *overlay = GTK_OVERLAY(gtk_overlay_new());
    self->empty =
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "visible", FALSE,
                     "css-classes", (const char *[]){"vacancy", NULL}, NULL);
    gtk_overlay_set_child(overlay,
                          g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "vexpand",
                                       TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
    gtk_overlay_add_overlay(overlay, GTK_WIDGET(self->empty));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(overlay));
}
