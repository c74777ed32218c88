#include "app/panels/plot.h"

#include <math.h>

#include "document/call.h"

#define SNAP_PIXELS 5
/* The knob's centre stops this far short of the track's ends. */
#define KNOB_INSET 2

typedef struct {
    OrtScene *scene;
    OrtCall call;
    /* Held only while it is a task. */
    OrtPlot *plot;
    OrtCurve *curve;
} Request;

struct _OrtPlot {
    GtkDrawingArea parent_instance;
    GtkRange *slider;
    OrtCurve *curve;
    gboolean working;
    /* The latest of those that came meanwhile. */
    Request *waiting;
};

G_DEFINE_FINAL_TYPE(OrtPlot, ort_plot, GTK_TYPE_DRAWING_AREA)

static void free_request(gpointer data)
{
    Request *request = data;

    ort_scene_free(request->scene);
    ort_call_clear(&request->call);
    g_clear_object(&request->plot);
    g_clear_pointer(&request->curve, ort_curve_free);
    g_free(request);
}

static gboolean compute_curve(OrtTask *task, gpointer job, GError **error)
{
    Request *request = job;

    request->curve = request->call.command->plot(request->scene, &request->call);
    return TRUE;
}

static void start(OrtPlot *self);

static void on_computed(gpointer job, const GError *failure)
{
    Request *request = job;
    OrtPlot *self = request->plot;

    g_clear_pointer(&self->curve, ort_curve_free);
    self->curve = g_steal_pointer(&request->curve);
    self->working = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (gtk_widget_get_mapped(GTK_WIDGET(self))) {
        start(self);
        g_signal_emit_by_name(self, "plotted");
    }
}

static void start(OrtPlot *self)
{
    static const OrtTaskType plotting = {
        .run = compute_curve, .done = on_computed, .free_job = free_request};

    if (self->working || !self->waiting)
        return;
    self->working = TRUE;
    self->waiting->plot = g_object_ref(self);
    ort_task_start(&plotting, g_steal_pointer(&self->waiting));
}

void ort_plot_request(OrtPlot *self, const OrtScene *scene, const OrtCommand *command,
                      const char *address)
{
    g_clear_pointer(&self->waiting, free_request);
    self->waiting =
        g_memdup2(&(Request){.scene = ort_scene_copy(scene),
                             .call = {.command = command, .address = g_strdup(address)}},
                  sizeof(Request));
    start(self);
}

const OrtCurve *ort_plot_get_curve(OrtPlot *self)
{
    return self->curve;
}

/* The track, in the plot's own coordinates. */
static graphene_rect_t find_track(OrtPlot *self)
{
    GdkRectangle track;
    double x = 0, y = 0;

    gtk_range_get_range_rect(self->slider, &track);
    gtk_widget_translate_coordinates(GTK_WIDGET(self->slider), GTK_WIDGET(self), track.x, track.y,
                                     &x, &y);
    return GRAPHENE_RECT_INIT((float)x + KNOB_INSET, (float)y,
                              (float)MAX(track.width - 2 * KNOB_INSET, 1), (float)track.height);
}

gboolean ort_plot_snap(OrtPlot *self, double *value)
{
    const GArray *marks = self->curve ? self->curve->marks : NULL;

    for (guint i = 0; marks && i < marks->len; i++) {
        const double *mark = &g_array_index(marks, double, i);
        double reach =
            SNAP_PIXELS * (self->curve->high - self->curve->low) / find_track(self).size.width;
        /* Some of the way between two marks is always free. */
        double below = i > 0 ? fmin(reach, (mark[0] - mark[-1]) / 3) : reach;
        double above = i + 1 < marks->len ? fmin(reach, (mark[1] - mark[0]) / 3) : reach;
        if (*value >= *mark - below && *value <= *mark + above) {
            *value = *mark;
            return TRUE;
        }
    }
    return FALSE;
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer unused)
{
    const OrtCurve *curve = ORT_PLOT(area)->curve;
    graphene_rect_t track = find_track(ORT_PLOT(area));
    double tallest = 0;
    GdkRGBA ink;

    if (!curve)
        return;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &ink);
    for (guint i = 0; i < curve->heights->len; i++)
        tallest = fmax(tallest, g_array_index(curve->heights, double, i));
    cairo_translate(cairo, track.origin.x, track.origin.y);
    cairo_move_to(cairo, 0, 0);
    for (guint i = 0; i < curve->heights->len && tallest > 0; i++)
        cairo_line_to(cairo, (double)track.size.width * i / (curve->heights->len - 1),
                      (2 - track.origin.y) * g_array_index(curve->heights, double, i) / tallest);
    cairo_line_to(cairo, track.size.width, 0);
    cairo_set_source_rgba(cairo, ink.red, ink.green, ink.blue, 0.25);
    cairo_fill_preserve(cairo);
    gdk_cairo_set_source_rgba(cairo, &ink);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
    for (guint i = 0; i < curve->marks->len; i++) {
        double part =
            (g_array_index(curve->marks, double, i) - curve->low) / (curve->high - curve->low);
        cairo_move_to(cairo, floor(part * track.size.width) + 0.5, track.size.height + 1);
        cairo_rel_line_to(cairo, 0, curve->marks->len > 40 ? 4 : 7);
    }
    cairo_stroke(cairo);
}

static void ort_plot_finalize(GObject *object)
{
    OrtPlot *self = ORT_PLOT(object);

    g_clear_pointer(&self->curve, ort_curve_free);
    g_clear_pointer(&self->waiting, free_request);
    G_OBJECT_CLASS(ort_plot_parent_class)->finalize(object);
}

static void ort_plot_class_init(OrtPlotClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ort_plot_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "plot");
    g_signal_new("plotted", ORT_TYPE_PLOT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ort_plot_init(OrtPlot *self)
{
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
}

GtkWidget *ort_plot_new(GtkRange *slider)
{
    OrtPlot *self = g_object_new(ORT_TYPE_PLOT, NULL);

    self->slider = slider;
    return GTK_WIDGET(self);
}
