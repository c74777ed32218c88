#include "app/panels/chart.h"

#include <math.h>

#include "app/window/widgets.h"
#include "base/error.h"
#include "render/vector.h"

/* Of a longer section, rows are taken at even steps. */
#define MOST_ROWS 400
#define MARGIN 5
#define WIDEST_BAR 14
#define DOT_RADIUS 4
#define TITLE_COLOUR 0x3c434effU
#define NEGATIVE_COLOUR 0x24272dffU
#define AXIS_COLOUR 0x606875ffU
#define SELECTED_COLOUR 0x1c71d8ffU

enum {
    PROPERTY_SECTION = 1,
    PROPERTY_BARS
};

struct _OrtChart {
    OrtBound parent_instance;
    char *section;
    gboolean bars;
    const char *title;
    GtkWidget *area;
    /* The OrtRows that are drawn. */
    GArray *rows;
};

G_DEFINE_FINAL_TYPE(OrtChart, ort_chart, ORT_TYPE_BOUND)

static const OrtRow *row_at(const OrtChart *self, guint index)
{
    return &g_array_index(self->rows, OrtRow, index);
}

static double find_step(const OrtChart *self)
{
    double width = gtk_widget_get_width(self->area) - 2 * MARGIN;

    return self->bars ? fmin(width / self->rows->len, WIDEST_BAR)
                      : width / MAX(self->rows->len - 1, 1);
}

static double find_x(const OrtChart *self, guint index)
{
    return MARGIN + find_step(self) * (index + (self->bars ? 0.5 : 0));
}

static const OrtRow *find_row(const OrtChart *self, double x)
{
    double index = round((x - find_x(self, 0)) / fmax(find_step(self), 1e-3));

    return row_at(self, (guint)CLAMP(index, 0, self->rows->len - 1));
}

/* The origin is on the middle line, and a value of 1 is `reach` above it. */
static void trace(const OrtChart *self, cairo_t *cairo, double reach)
{
    double half = self->bars ? 0.4 * find_step(self) : 0;

    cairo_move_to(cairo, MARGIN, 0);
    for (guint i = 0; i < self->rows->len; i++) {
        if (self->bars)
            cairo_rectangle(cairo, find_x(self, i) - half, 0, 2 * half,
                            -reach * row_at(self, i)->value);
        else
            cairo_line_to(cairo, find_x(self, i), -reach * row_at(self, i)->value);
    }
    if (!self->bars)
        cairo_line_to(cairo, find_x(self, self->rows->len - 1), 0);
}

static void write_title(const OrtChart *self, cairo_t *cairo, int width)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(self->area, self->title);
    int length;

    pango_layout_get_pixel_size(layout, &length, NULL);
    cairo_move_to(cairo, width - length - MARGIN, 1);
    ort_cairo_set_colour(cairo, TITLE_COLOUR);
    pango_cairo_show_layout(cairo, layout);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
    const OrtChart *self = data;
    double reach = height / 2.0 - MARGIN;

    write_title(self, cairo, width);
    cairo_translate(cairo, 0, height / 2.0);
    for (int above = 0; above < 2 && self->rows->len > 0; above++) {
        cairo_save(cairo);
        cairo_rectangle(cairo, 0, 0, width, above ? -height : height);
        cairo_clip(cairo);
        trace(self, cairo, reach);
        ort_cairo_set_colour(cairo, above ? ORT_WHITE : NEGATIVE_COLOUR);
        cairo_fill(cairo);
        cairo_restore(cairo);
    }
    ort_cairo_set_colour(cairo, AXIS_COLOUR);
    cairo_rectangle(cairo, 0, -0.5, width, 1);
    cairo_fill(cairo);
    for (guint i = 0; i < self->rows->len; i++) {
        const OrtRow *row = row_at(self, i);
        ort_cairo_set_colour(cairo, SELECTED_COLOUR);
        cairo_rectangle(cairo, find_x(self, i) - 1, -height, row->selected ? 2 : 0, 2.0 * height);
        cairo_fill(cairo);
        ort_cairo_set_colour(cairo, row->colour);
        cairo_arc(cairo, find_x(self, i), -reach * row->value, DOT_RADIUS, 0, 2 * G_PI);
        cairo_fill(cairo);
    }
}

static gboolean on_query_tooltip(OrtChart *self, int x, int y, gboolean keyboard,
                                 GtkTooltip *tooltip)
{
    g_autofree char *text = ort_row_describe(find_row(self, x), "\n");

    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static void on_pressed(OrtChart *self, int presses, double x)
{
    ort_bound_focus_view(self);
    ort_bound_click(self, (OrtPointer){.pick = find_row(self, x)->pick});
}

static void ort_chart_update(OrtBound *bound, const OrtScene *scene, OrtChange change)
{
    OrtChart *self = ORT_CHART(bound);
    const OrtReportSection *section = ort_report_find(scene, self->section);
    guint count = section->count(scene);
    guint shown = MIN(count, MOST_ROWS);

    if (change == ORT_CHANGED_CAMERA)
        return;
    g_array_set_size(self->rows, 0);
    g_array_set_size(self->rows, shown);
    for (guint i = 0; i < shown; i++)
        section->fill(scene, i * (count - 1) / MAX(shown - 1, 1),
                      &g_array_index(self->rows, OrtRow, i));
    self->title = _(section->title);
    ort_widget_set_label(self->area, self->title);
    gtk_widget_set_visible(self->area, count > 0);
    gtk_widget_queue_draw(self->area);
}

static void ort_chart_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROPERTY_BARS)
        ORT_CHART(object)->bars = g_value_get_boolean(value);
    else
        ORT_CHART(object)->section = g_value_dup_string(value);
}

static void ort_chart_finalize(GObject *object)
{
    g_free(ORT_CHART(object)->section);
    g_array_unref(ORT_CHART(object)->rows);
    G_OBJECT_CLASS(ort_chart_parent_class)->finalize(object);
}

static void ort_chart_class_init(OrtChartClass *class)
{
    G_OBJECT_CLASS(class)->set_property = ort_chart_set_property;
    G_OBJECT_CLASS(class)->finalize = ort_chart_finalize;
    ORT_BOUND_CLASS(class)->update = ort_chart_update;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "chart");
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROPERTY_SECTION,
        g_param_spec_string("section", NULL, NULL, NULL, ORT_PARAM_SET_ONCE));
    g_object_class_install_property(
        G_OBJECT_CLASS(class), PROPERTY_BARS,
        g_param_spec_boolean("bars", NULL, NULL, FALSE, ORT_PARAM_SET_ONCE));
}

static void ort_chart_init(OrtChart *self)
{
    GtkGesture *click = gtk_gesture_click_new();

    self->rows = g_array_new(FALSE, TRUE, sizeof(OrtRow));
    g_array_set_clear_func(self->rows, (GDestroyNotify)ort_row_clear);
    self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "has-tooltip", TRUE, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_IMG, "visible", FALSE, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    g_signal_connect_swapped(self->area, "query-tooltip", G_CALLBACK(on_query_tooltip), self);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(click));
    adw_bin_set_child(ADW_BIN(self), self->area);
}
