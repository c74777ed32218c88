#include "app/viewport/compass.h"

#include "app/window/widgets.h"
#include "base/error.h"
#include "document/running.h"

#define SIZE 68
#define KNOB_RADIUS 9.0
#define AXIS_LENGTH (SIZE / 2.0 - KNOB_RADIUS - 1)
/* The cosine beyond which an axis points at the viewer. */
#define FACING 0.999

struct _OrtCompass {
    GtkDrawingArea parent_instance;
    OrtViewport *viewport;
    /* 0 to 2 for the axes' high ends and 3 to 5 for their low ones, or -1. */
    int hovered;
};

G_DEFINE_FINAL_TYPE(OrtCompass, ort_compass, GTK_TYPE_DRAWING_AREA)

static gboolean is_shown(OrtCompass *self)
{
    OrtDocument *document = self->viewport ? ort_bound_get_document(self->viewport) : NULL;

    return document && !ort_document_get_scene(document)->kind->has_own_axes &&
           !ort_viewport_is_own(self->viewport);
}

/* In pixels, and with z toward the viewer. */
static vec3s place_end(OrtCompass *self, int end)
{
    OrtCamera camera = ort_viewport_get_shown_camera(self->viewport);
    OrtEye eye = ort_camera_eye(&camera, 1);
    double reach = (end < 3 ? 1 : -1) * AXIS_LENGTH;

    return ort_vec3(SIZE / 2.0 + reach * eye.right.raw[end % 3],
                    SIZE / 2.0 - reach * eye.up.raw[end % 3], -reach * eye.forward.raw[end % 3]);
}

static void draw_end(OrtCompass *self, cairo_t *cairo, int end)
{
    vec3s place = place_end(self, end);
    float rgba[4];

    ort_colour_unpack(ort_colour_of_axis(end % 3), rgba);
    cairo_set_source_rgba(cairo, rgba[0], rgba[1], rgba[2],
                          end < 3 || end == self->hovered ? 1 : 0.45);
    cairo_set_line_width(cairo, 2);
    if (end < 3) {
        cairo_move_to(cairo, SIZE / 2.0, SIZE / 2.0);
        cairo_line_to(cairo, place.x, place.y);
        cairo_stroke(cairo);
    }
    cairo_new_path(cairo);
    cairo_arc(cairo, place.x, place.y,
              KNOB_RADIUS - (end < 3 ? 1 : 3.5) + 1.5 * (end == self->hovered), 0, 2 * G_PI);
    cairo_fill(cairo);
    if (end >= 3)
        return;
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(GTK_WIDGET(self), (char[]){(char)('X' + end), '\0'});
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_move_to(cairo, place.x - width / 2.0, place.y - height / 2.0);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    pango_cairo_show_layout(cairo, layout);
}

static int compare_depths(gconstpointer a, gconstpointer b, gpointer self)
{
    float nearer = place_end(self, *(const int *)a).z - place_end(self, *(const int *)b).z;
    return (nearer > 0) - (nearer < 0);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer unused)
{
    int ends[] = {0, 1, 2, 3, 4, 5};

    if (!is_shown(ORT_COMPASS(area)))
        return;
    g_qsort_with_data(ends, G_N_ELEMENTS(ends), sizeof *ends, compare_depths, area);
    for (gsize i = 0; i < G_N_ELEMENTS(ends); i++)
        draw_end(ORT_COMPASS(area), cairo, ends[i]);
}

static void on_motion(OrtCompass *self, double x, double y)
{
    self->hovered = -1;
    for (int end = 0; end < 6 && is_shown(self); end++) {
        vec3s place = place_end(self, end);
        if (hypot(place.x - x, place.y - y) <= KNOB_RADIUS + 1 &&
            (self->hovered < 0 || place.z > place_end(self, self->hovered).z))
            self->hovered = end;
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_leave(OrtCompass *self)
{
    on_motion(self, -SIZE, -SIZE);
}

static void on_released(OrtCompass *self, int presses, double x, double y)
{
    static const char *const looks[] = {"north", "down", "east", "south", "up", "west"};

    on_motion(self, x, y);
    if (self->hovered < 0)
        return;
    /* The end that already faces the viewer stands for the one behind it. */
    gboolean faced = place_end(self, self->hovered).z > FACING * AXIS_LENGTH;
    g_autofree char *line =
        g_strdup_printf("look=%d:%s", ort_viewport_get_camera(self->viewport) + 1,
                        looks[(self->hovered + 3 * faced) % 6]);
    ort_document_run(ort_bound_get_document(self->viewport), line, NULL);
}

void ort_compass_follow(OrtCompass *self, OrtViewport *viewport)
{
    self->viewport = viewport;
    g_signal_connect_object(viewport, "moved", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}

static void ort_compass_class_init(OrtCompassClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "compass");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void ort_compass_init(OrtCompass *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkGesture *click = gtk_gesture_click_new();

    self->hovered = -1;
    g_object_set(self, "content-width", SIZE, "content-height", SIZE, "tooltip-text",
                 _("Click an axis to look along it"), NULL);
    ort_widget_set_label(self, _("Compass"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
