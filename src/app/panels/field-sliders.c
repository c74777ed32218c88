/* The fields that are dragged. */
#include <math.h>

#include "app/panels/field-private.h"
#include "base/parse.h"
#include "base/text.h"
#include "document/drag.h"

/* A notch of the wheel over a plot moves it so many of its steps. */
#define WHEEL_STEPS 5
/* A step is a power of ten that divides the track into about so many. */
#define SLIDER_STEPS 100
#define PLOT_STEPS 300

static void on_slid(OrtField *field)
{
    OrtDocument *document = ort_bound_get_document(field);
    double value = gtk_range_get_value(GTK_RANGE(field->control));

    if (field->showing || !document)
        return;
    field->edited = FALSE;
    if (!field->plot || !field->dragging || !ort_plot_snap(field->plot, &value))
        value = ort_number_tidy(round(value / field->step) * field->step);
    /* After Esc, the rest of the drag is ignored. */
    if (field->dragging && !ort_document_get_drag_start(document))
        ort_field_forget_typing(field);
    else
        ort_field_run(field, ort_number_exact(value).text);
}

static void end_slide(OrtField *field)
{
    OrtDocument *document = ort_bound_get_document(field);

    if (field->dragging && document)
        ort_document_end_drag(document);
    field->dragging = FALSE;
}

/* A GtkRange does not say when it is taken hold of and let go. */
static gboolean on_slider_event(OrtField *field, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);

    if ((type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) && ort_bound_get_document(field)) {
        ort_bound_focus_view(field);
        field->dragging = TRUE;
        ort_document_begin_drag(ort_bound_get_document(field));
    } else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL ||
               type == GDK_GRAB_BROKEN) {
        end_slide(field);
    }
    return FALSE;
}

/* The wheel scrolls the list, and must not change whichever slider passes under the pointer. */
static void ignore_wheel(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
    }
}

static GtkWidget *build_scale(OrtField *field)
{
    GtkEventController *events = gtk_event_controller_legacy_new();
    const OrtSetting *setting = &field->command->setting;
    double range[3] = {
        setting->least, setting->most,
        pow(10, floor(log10(MAX(setting->most - setting->least, 1) / SLIDER_STEPS)))};

    if (field->properties[FIELD_RANGE])
        g_warn_if_fail(ort_parse_coordinates(field->properties[FIELD_RANGE], 3, range, NULL));
    field->step = range[2];
    field->control =
        gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, range[0], range[1], range[2]);
    g_object_set(field->control, "hexpand", TRUE, "has-origin", FALSE, "round-digits", -1,
                 "focus-on-click", FALSE, NULL);
    ignore_wheel(field->control);
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(events, "event", G_CALLBACK(on_slider_event), field);
    gtk_widget_add_controller(field->control, events);
    g_signal_connect_swapped(field->control, "value-changed", G_CALLBACK(on_slid), field);
    return field->control;
}

GtkWidget *ort_field_build_slider(OrtField *field)
{
    return ort_field_new_row(
        "slider", (GtkWidget *[]){build_scale(field), ort_field_build_text(field), NULL});
}

void ort_field_show_slider(OrtField *field, const char *value)
{
    gtk_range_set_value(GTK_RANGE(field->control), g_ascii_strtod(value, NULL));
    ort_field_show_number(field, value);
}

static void on_plotted(OrtField *field)
{
    const OrtCurve *curve = ort_plot_get_curve(field->plot);

    /* The track must not change under the pointer. */
    if (!curve || field->dragging)
        return;
    field->step = pow(10, round(log10((curve->high - curve->low) / PLOT_STEPS)));
    field->showing = TRUE;
    gtk_range_set_range(GTK_RANGE(field->control), curve->low, curve->high);
    gtk_range_set_increments(GTK_RANGE(field->control), field->step, 10 * field->step);
    if (field->shown)
        gtk_range_set_value(GTK_RANGE(field->control), g_ascii_strtod(field->shown, NULL));
    field->showing = FALSE;
}

static gboolean on_wheel(OrtField *field, double dx, double dy)
{
    double step = WHEEL_STEPS * field->step;

    gtk_range_set_value(GTK_RANGE(field->control),
                        step * (round(gtk_range_get_value(GTK_RANGE(field->control)) / step) -
                                (dy > 0) + (dy < 0)));
    return TRUE;
}

GtkWidget *ort_field_build_plot(OrtField *field)
{
    GtkWidget *overlay = gtk_overlay_new();
    GtkWidget *plot = ort_plot_new(GTK_RANGE(build_scale(field)));
    GtkEventController *wheel = gtk_event_controller_scroll_new(
        GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_wheel), field);
    gtk_widget_add_controller(overlay, wheel);
    field->plot = ORT_PLOT(plot);
    g_signal_connect_object(plot, "plotted", G_CALLBACK(on_plotted), field, G_CONNECT_SWAPPED);
    gtk_widget_set_hexpand(overlay, TRUE);
    gtk_overlay_set_child(GTK_OVERLAY(overlay), plot);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), field->control);
    gtk_overlay_set_measure_overlay(GTK_OVERLAY(overlay), field->control, TRUE);
    gtk_widget_set_valign(ort_field_build_text(field), GTK_ALIGN_CENTER);
    return ort_field_new_row("plotted", (GtkWidget *[]){overlay, field->entry, NULL});
}
