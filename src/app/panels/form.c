#include "app/panels/form.h"

#include "app/panels/report-view.h"
#include "app/window/widgets.h"

/* A report keeps this much, however long the column is. */
#define LEAST_REPORT_HEIGHT 110
#define SPACING 10
/* In microseconds: longer than a row takes to unfold. */
#define UNFOLDING_TIME 400000

struct _OrtForm {
    AdwBin parent_instance;
    GtkWidget *column;
    GtkWidget *scroller;
};

static void ort_form_buildable_init(GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(OrtForm, ort_form, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, ort_form_buildable_init))

typedef struct {
    gint64 end;
    int height;
} Unfolding;

/* It follows the row for as long as that grows, however far apart the frames are. */
static gboolean keep_in_view(GtkWidget *row, GdkFrameClock *clock, gpointer data)
{
    OrtForm *self = ORT_FORM(gtk_widget_get_ancestor(row, ORT_TYPE_FORM));
    Unfolding *unfolding = data;
    gboolean grew = gtk_widget_get_height(row) != unfolding->height;
    graphene_rect_t bounds;

    if (gtk_widget_compute_bounds(row, self->column, &bounds))
        gtk_adjustment_clamp_page(
            gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->scroller)),
            bounds.origin.y, bounds.origin.y + bounds.size.height + 2 * SPACING);
    unfolding->height = gtk_widget_get_height(row);
    return grew || gdk_frame_clock_get_frame_time(clock) < unfolding->end;
}

static void on_expanded(AdwExpanderRow *row)
{
    Unfolding unfolding = {.end = g_get_monotonic_time() + UNFOLDING_TIME};

    if (adw_expander_row_get_expanded(row))
        gtk_widget_add_tick_callback(GTK_WIDGET(row), keep_in_view,
                                     g_memdup2(&unfolding, sizeof unfolding), g_free);
}

/* libadwaita 1.2 gives screen readers no name for a folding row, or for what it wraps in a row.
 * Nor does it bring what unfolds into view. */
static void adopt_rows(GtkWidget *widget, const char *title)
{
    if (ADW_IS_PREFERENCES_ROW(widget))
        title = adw_preferences_row_get_title(ADW_PREFERENCES_ROW(widget));
    if (ADW_IS_EXPANDER_ROW(widget))
        g_signal_connect(widget, "notify::expanded", G_CALLBACK(on_expanded), NULL);
    if (GTK_IS_MENU_BUTTON(widget))
        ort_widget_set_label(widget, gtk_menu_button_get_label(GTK_MENU_BUTTON(widget)));
    if (GTK_IS_LIST_BOX_ROW(widget))
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                       -1);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        adopt_rows(child, title);
}

static void ort_form_add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                               const char *type)
{
    OrtForm *self = ORT_FORM(buildable);

    if (!ORT_IS_REPORT_VIEW(child)) {
        adopt_rows(GTK_WIDGET(child), "");
        gtk_box_append(GTK_BOX(self->column), GTK_WIDGET(child));
        return;
    }
    gtk_widget_set_vexpand(self->scroller, FALSE);
    gtk_widget_set_size_request(GTK_WIDGET(child), -1, LEAST_REPORT_HEIGHT);
    gtk_box_append(GTK_BOX(adw_bin_get_child(ADW_BIN(self))), GTK_WIDGET(child));
}

static void ort_form_buildable_init(GtkBuildableIface *iface)
{
    iface->add_child = ort_form_add_child;
}

static void ort_form_class_init(OrtFormClass *class)
{
}

static void ort_form_init(OrtForm *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    self->column = gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING);
    gtk_widget_add_css_class(self->column, "form");
    self->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->column, "hscrollbar-policy",
                     GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "vexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(box), self->scroller);
    adw_bin_set_child(ADW_BIN(self), box);
}
