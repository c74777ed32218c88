#include "app/viewport/viewport.h"

#include <math.h>

#include "app/window/widgets.h"
#include "base/error.h"
#include "config.h"
#include "render/renderer.h"

/* Frames closer together than this are motion, which a software renderer draws unsmoothed. */
#define SETTLE_MS 180
#define FIRST_SETTLE_MS 2000
/* The pulse beats so often after the user's last action, in microseconds a beat. */
#define BEAT 1600000
#define BEATS 3
#define PRESENTING_SCALE 1.8F

struct _OrtViewport {
    OrtBound parent_instance;
    GtkGLArea *area;
    GtkLabel *title;
    GtkLabel *remark;
    GtkLabel *trouble;

    int own_camera;
    int camera;
    gboolean presenting;
    OrtRenderer *renderer;
    /* As it was at the last update. */
    OrtCamera shown_camera;
    guint tick;
    guint settle_timer;
    gboolean was_moving;
    /* On the monotonic clock. */
    gint64 pulse_start;
    gint64 pulse_end;
    guint pulse_timer;
    /* Whether anything but the pulse has changed since the last frame. */
    gboolean changed;
};

G_DEFINE_FINAL_TYPE(OrtViewport, ort_viewport, ORT_TYPE_BOUND)

int ort_viewport_get_camera(OrtViewport *self)
{
    return self->camera;
}

static OrtFrame frame_of(OrtViewport *self)
{
    float width = (float)MAX(gtk_widget_get_width(GTK_WIDGET(self)), 1);
    float height = (float)MAX(gtk_widget_get_height(GTK_WIDGET(self)), 1);

    return (OrtFrame){self->camera, width / height,
                      adw_style_manager_get_dark(adw_style_manager_get_default()),
                      ort_document_get_hover(ort_bound_get_document(self))};
}

static const OrtScene *scene_of(OrtViewport *self)
{
    return ort_document_get_scene(ort_bound_get_document(self));
}

OrtEye ort_viewport_get_eye(OrtViewport *self)
{
    return ort_camera_eye(&scene_of(self)->view.cameras[self->camera], frame_of(self).aspect);
}

OrtPointer ort_viewport_point_at(OrtViewport *self, double x, double y, GdkModifierType state)
{
    OrtFrame frame = frame_of(self);
    float height = (float)MAX(gtk_widget_get_height(GTK_WIDGET(self)), 1);
    OrtPointer pointer =
        ort_scene_point_at(scene_of(self), &frame, (vec2s){{(float)x / height, (float)y / height}});

    pointer.ctrl = (state & GDK_CONTROL_MASK) != 0;
    pointer.alt = (state & GDK_ALT_MASK) != 0;
    return pointer;
}

gboolean ort_viewport_is_own(OrtViewport *self)
{
    const OrtScene *scene = scene_of(self);
    OrtFrame frame = frame_of(self);

    return scene->kind->look && scene->kind->look(scene, &frame, &(OrtEye){0});
}

static void redraw(OrtViewport *self)
{
    self->changed = TRUE;
    gtk_gl_area_queue_render(self->area);
}

void ort_viewport_set_presenting(OrtViewport *self, gboolean presenting)
{
    self->presenting = presenting;
    gtk_widget_set_visible(GTK_WIDGET(self->title), !presenting);
    ort_bound_refresh(self);
}

float ort_viewport_get_scale(OrtViewport *self)
{
    return self->presenting ? PRESENTING_SCALE : 1;
}

/* When the desktop asks for no animation, every glide is already over. */
static gint64 animation_time(OrtViewport *self)
{
    gboolean animates;

    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &animates,
                 NULL);
    return animates ? g_get_monotonic_time() : G_MAXINT64;
}

static gboolean is_animating(OrtViewport *self)
{
    OrtDocument *document = ort_bound_get_document(self);
    return document &&
           ort_animation_is_running(ort_document_get_animation(document), animation_time(self));
}

static float find_pulse(OrtViewport *self)
{
    gint64 now = animation_time(self);
    return now < self->pulse_end
               ? (float)(1 - cos(2 * G_PI * (double)(now - self->pulse_start) / BEAT)) / 2
               : 0;
}

static gboolean on_pulse(gpointer data)
{
    OrtViewport *self = data;

    gtk_gl_area_queue_render(self->area);
    if (animation_time(self) < self->pulse_end)
        return G_SOURCE_CONTINUE;
    self->pulse_timer = 0;
    return G_SOURCE_REMOVE;
}

/* Starts the pulse, or lets it go on for whole beats more. */
static void restart_pulse(OrtViewport *self)
{
    const OrtScene *scene = scene_of(self);
    gint64 now = animation_time(self);

    if (!self->renderer || now == G_MAXINT64 || scene->view.animation_speed == 0 ||
        !scene->kind->pulses || !scene->kind->pulses(scene))
        return;
    if (!self->pulse_timer) {
        self->pulse_start = now;
        self->pulse_timer =
            g_timeout_add_full(G_PRIORITY_LOW, ort_renderer_is_software(self->renderer) ? 200 : 33,
                               on_pulse, self, NULL);
    }
    self->pulse_end = now - (now - self->pulse_start) % BEAT + (gint64)BEATS * BEAT;
}

static void ort_viewport_repaint(OrtBound *self)
{
    redraw(ORT_VIEWPORT(self));
    restart_pulse(ORT_VIEWPORT(self));
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    OrtViewport *self = ORT_VIEWPORT(widget);

    redraw(self);
    if (is_animating(self))
        return G_SOURCE_CONTINUE;
    self->tick = 0;
    return G_SOURCE_REMOVE;
}

static void on_settled(gpointer data)
{
    OrtViewport *self = data;

    self->settle_timer = 0;
    if (self->was_moving)
        redraw(self);
}

static void explain_failure(OrtViewport *self, const GError *error)
{
    g_autofree char *text = g_strdup_printf(
        _("The scene cannot be drawn, because OpenGL 3.3 or OpenGL ES 3.0 is not available. The "
          "panels, opening and saving still work.\n\nInstall or update the graphics driver; Mesa’s "
          "software driver will do.\n\n%s"),
        error->message);

    gtk_label_set_text(self->trouble, self->own_camera == 0 ? text : _("No OpenGL"));
    gtk_widget_set_visible(GTK_WIDGET(self->trouble), TRUE);
}

static gboolean on_render(OrtViewport *self)
{
    OrtDocument *document = ort_bound_get_document(self);
    GtkWidget *area = GTK_WIDGET(self->area);
    int scale = gtk_widget_get_scale_factor(area);
    OrtCanvas canvas = {gtk_widget_get_width(area) * scale, gtk_widget_get_height(area) * scale,
                        (float)scale * ort_viewport_get_scale(self),
                        self->settle_timer != 0 && self->changed};
    g_autoptr(GError) error = NULL;

    if (!document || !self->renderer)
        return FALSE;
    OrtFrame frame = frame_of(self);
    frame.pulse = find_pulse(self);
    g_autoptr(OrtDrawList) list = ort_animation_draw(ort_document_get_animation(document),
                                                     scene_of(self), frame, animation_time(self));
    if (!ort_renderer_draw(self->renderer, list, &canvas, &error))
        gtk_gl_area_set_error(self->area, error);
    self->was_moving = canvas.moving;
    if (self->changed) {
        g_clear_handle_id(&self->settle_timer, g_source_remove);
        self->settle_timer = g_timeout_add_once(SETTLE_MS, on_settled, self);
    }
    self->changed = FALSE;
    return TRUE;
}

/* Moving a panel makes a new context, so the renderer lives from realize to unrealize. */
static void on_realize(OrtViewport *self)
{
    g_autoptr(GError) error = NULL;

    gtk_gl_area_make_current(self->area);
    if (!gtk_gl_area_get_error(self->area))
        self->renderer = ort_renderer_new(&error);
    if (!self->renderer) {
        explain_failure(self, error ? error : gtk_gl_area_get_error(self->area));
        return;
    }
    /* The first frame counts as moving, so that it comes sooner. */
    self->changed = TRUE;
    self->settle_timer = g_timeout_add_once(FIRST_SETTLE_MS, on_settled, self);
    g_debug("Camera %d draws with %s", self->camera + 1,
            gdk_gl_context_get_use_es(gtk_gl_area_get_context(self->area)) ? "OpenGL ES"
                                                                           : "desktop OpenGL");
}

static void on_unrealize(OrtViewport *self)
{
    g_clear_handle_id(&self->settle_timer, g_source_remove);
    g_clear_handle_id(&self->pulse_timer, g_source_remove);
    if (self->renderer)
        gtk_gl_area_make_current(self->area);
    g_clear_pointer(&self->renderer, ort_renderer_free);
}

static gboolean same_camera(const OrtCamera *a, const OrtCamera *b)
{
    return a->phi == b->phi && a->theta == b->theta && a->r == b->r &&
           a->orthographic == b->orthographic && a->target[0] == b->target[0] &&
           a->target[1] == b->target[1] && a->target[2] == b->target[2];
}

static void ort_viewport_update(OrtBound *bound, const OrtScene *scene, OrtChange change)
{
    OrtViewport *self = ORT_VIEWPORT(bound);

    self->camera = self->presenting ? scene->view.active_camera : self->own_camera;
    const OrtCamera *camera = &scene->view.cameras[self->camera];
    gboolean active = scene->view.active_camera == self->camera;

    if (change == ORT_CHANGED_CAMERA && same_camera(camera, &self->shown_camera))
        return;
    self->shown_camera = *camera;
    ort_viewport_repaint(bound);
    if (!self->tick && is_animating(self))
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);

    g_autofree char *title =
        g_strdup_printf(active ? _("Camera %d · active") : _("Camera %d"), self->camera + 1);
    g_autofree char *remark =
        self->own_camera == 0 && scene->kind->remark ? scene->kind->remark(scene) : NULL;
    gtk_label_set_text(self->remark, remark ? remark : "");
    gtk_widget_set_visible(GTK_WIDGET(self->remark), remark != NULL);
    gtk_label_set_text(self->title, title);
    ort_widget_set_css_class(self, "active", active && !self->presenting);
}

static void ort_viewport_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *spec)
{
    OrtViewport *self = ORT_VIEWPORT(object);
    g_autofree char *name = g_strdup_printf(_("View of camera %d"), g_value_get_int(value));

    self->camera = self->own_camera = g_value_get_int(value) - 1;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void ort_viewport_class_init(OrtViewportClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->set_property = ort_viewport_set_property;
    ORT_BOUND_CLASS(class)->update = ort_viewport_update;
    ORT_BOUND_CLASS(class)->repaint = ort_viewport_repaint;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), 1,
        g_param_spec_int("camera", NULL, NULL, 1, ORT_N_CAMERAS, 1,
                         G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
    gtk_widget_class_set_css_name(widget_class, "cameraview");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class, ORT_RESOURCES "/ui/viewport.ui");
    gtk_widget_class_bind_template_child(widget_class, OrtViewport, area);
    gtk_widget_class_bind_template_child(widget_class, OrtViewport, title);
    gtk_widget_class_bind_template_child(widget_class, OrtViewport, remark);
    gtk_widget_class_bind_template_child(widget_class, OrtViewport, trouble);
    gtk_widget_class_bind_template_callback(widget_class, on_realize);
    gtk_widget_class_bind_template_callback(widget_class, on_unrealize);
    gtk_widget_class_bind_template_callback(widget_class, on_render);
}

static void ort_viewport_init(OrtViewport *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    if (g_getenv("ORTHANT_GLES"))
        gtk_gl_area_set_use_es(self->area, TRUE);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(redraw),
                            self, G_CONNECT_SWAPPED);
}
