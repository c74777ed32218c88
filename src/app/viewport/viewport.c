#include "app/viewport/viewport.h"

#include "app/viewport/margins.h"
#include "app/viewport/motion.h"
#include "app/viewport/refiner.h"
#include "app/window/widgets.h"
#include "base/error.h"
#include "config.h"
#include "document/drag.h"
#include "document/pointer.h"
#include "document/running.h"
#include "draw/handle.h"
#include "render/renderer.h"
#include "render/vector.h"

/* Without a GPU, the picture is refined once it has been still for so long. */
#define SETTLE_MS 140
#define PRESENTING_SCALE 1.8F
/* Around the marks, for their labels and the width of their lines. */
#define MARK_MARGIN 90

struct _OrtViewport {
    OrtBound parent_instance;
    GtkGLArea *area;
    GtkLabel *trouble;

    int camera;
    OrtViewRole role;
    OrtRenderer *renderer;
    OrtViewMotion motion;
    guint tick;
    /* While the pointer moves the camera, it follows at once. */
    gboolean steered;

    /* What is shown, or NULL once that is stale; and the frame that it was made for. */
    OrtDrawList *picture;
    OrtFrame frame;
    /* Its smooth version, which then stands in for the area. If the refiner fails, the area draws
     * that itself. */
    GdkTexture *refined;
    OrtTask *refine_task;
    guint settle_timer;
    gboolean refiner_failed;

    /* The press of a handle's drag, while its pick is not 0. */
    OrtPointer handle_press;
    double dragged;
    OrtTypesetter *typesetter;
};

G_DEFINE_FINAL_TYPE(OrtViewport, ort_viewport, ORT_TYPE_BOUND)

int ort_viewport_get_camera(OrtViewport *self)
{
    return self->camera;
}

static float scale_of(OrtViewport *self)
{
    return self->role == ORT_VIEW_PRESENTING ? PRESENTING_SCALE : 1;
}

static const OrtScene *scene_of(OrtViewport *self)
{
    return ort_document_get_scene(ort_bound_get_document(self));
}

/* When the desktop asks for no animation, every glide is already over. */
static gint64 animation_time(OrtViewport *self)
{
    return ort_widget_may_animate(self) ? g_get_monotonic_time() : G_MAXINT64;
}

static OrtFrame frame_of(OrtViewport *self)
{
    int width = MAX(gtk_widget_get_width(GTK_WIDGET(self)), 1);
    int height = MAX(gtk_widget_get_height(GTK_WIDGET(self)), 1);

    OrtFrame frame = {.camera = self->camera,
                      .aspect = (float)width / (float)height,
                      .height = height * gtk_widget_get_scale_factor(GTK_WIDGET(self)),
                      .dark_style = ort_style_is_dark(),
                      .aside = self->role == ORT_VIEW_SECOND,
                      .handles = self->role == ORT_VIEW_MAIN,
                      .pulse = ort_view_motion_pulse(&self->motion, animation_time(self))};

    if (self->role == ORT_VIEW_MAIN)
        ort_frame_keep_margins(&frame, width, height);
    return frame;
}

static OrtCanvas canvas_of(OrtViewport *self, int density, OrtQuality quality)
{
    return (OrtCanvas){.width = MAX(gtk_widget_get_width(GTK_WIDGET(self)), 1) * density,
                       .height = MAX(gtk_widget_get_height(GTK_WIDGET(self)), 1) * density,
                       .scale = (float)density * scale_of(self),
                       .quality = quality};
}

const OrtDrawList *ort_viewport_get_picture(OrtViewport *self)
{
    if (!self->picture) {
        OrtScene shown = *scene_of(self);
        shown.view.cameras[self->camera] =
            ort_view_motion_camera(&self->motion, animation_time(self));
        self->frame = frame_of(self);
        self->picture = ort_animation_draw(ort_document_get_animation(ort_bound_get_document(self)),
                                           &shown, self->frame, animation_time(self));
        g_debug("Camera %d made a draw list", self->camera + 1);
    }
    return self->picture;
}

OrtCamera ort_viewport_get_shown_camera(OrtViewport *self)
{
    return ort_view_motion_camera(&self->motion, animation_time(self));
}

OrtPointer ort_viewport_point_at(OrtViewport *self, double x, double y, GdkModifierType state)
{
    const OrtDrawList *picture = ort_viewport_get_picture(self);
    float height = (float)MAX(gtk_widget_get_height(GTK_WIDGET(self)), 1);
    OrtPointer pointer = ort_scene_point_at(scene_of(self), &self->frame, picture,
                                            (vec2s){{(float)x / height, (float)y / height}});

    pointer.ctrl = (state & GDK_CONTROL_MASK) != 0;
    pointer.alt = (state & GDK_ALT_MASK) != 0;
    pointer.shift = (state & GDK_SHIFT_MASK) != 0;
    return pointer;
}

gboolean ort_viewport_is_own(OrtViewport *self)
{
    const OrtScene *scene = scene_of(self);
    OrtFrame frame = frame_of(self);
    OrtEye eye = ort_camera_eye(&scene->view.cameras[self->camera], frame.aspect);

    return scene->kind->look && scene->kind->look(scene, &frame, &eye);
}

static void forget_picture(OrtViewport *self)
{
    g_clear_pointer(&self->picture, ort_draw_list_unref);
    g_clear_object(&self->refined);
    g_clear_pointer(&self->refine_task, ort_task_drop);
    g_clear_handle_id(&self->settle_timer, g_source_remove);
    self->refiner_failed = FALSE;
}

static void redraw(OrtViewport *self)
{
    forget_picture(self);
    gtk_gl_area_queue_render(self->area);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "moved");
}

static gboolean is_animating(OrtViewport *self)
{
    OrtDocument *document = ort_bound_get_document(self);

    return document &&
           (ort_animation_is_running(ort_document_get_animation(document), animation_time(self)) ||
            ort_view_motion_is_running(&self->motion, animation_time(self)));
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

static void ort_viewport_update(OrtBound *bound, const OrtScene *scene, OrtChange change)
{
    OrtViewport *self = ORT_VIEWPORT(bound);
    const OrtCamera *camera = &scene->view.cameras[self->camera];
    gint64 now = animation_time(self);

    if (change == ORT_CHANGED_CAMERA && ort_camera_equal(camera, &self->motion.to))
        return;
    ort_view_motion_aim(&self->motion, camera, self->steered ? 0 : scene->view.animation_speed,
                        now);
    /* Without a GPU, a picture that never rests would never be smooth. */
    if (self->renderer && !ort_renderer_is_software(self->renderer) &&
        scene->view.animation_speed > 0 && scene->kind->pulses && scene->kind->pulses(scene))
        ort_view_motion_restart_pulse(&self->motion, now);
    redraw(self);
    if (!self->tick && is_animating(self))
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

static void ort_viewport_advance(OrtBound *self)
{
    redraw(ORT_VIEWPORT(self));
}

static void ort_viewport_hover(OrtBound *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ort_viewport_configure(OrtViewport *self, int camera, OrtViewRole role)
{
    g_autofree char *name = g_strdup_printf(_("View of camera %d"), camera + 1);

    self->camera = camera;
    self->role = role;
    self->motion = (OrtViewMotion){0};
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    ort_bound_refresh(self);
}

void ort_viewport_steer(OrtViewport *self, const char *line)
{
    self->steered = TRUE;
    ort_document_run(ort_bound_get_document(self), line, NULL);
    self->steered = FALSE;
}

void ort_viewport_show_drag(OrtViewport *self, const OrtPointer *press, double amount)
{
    self->handle_press = press ? *press : (OrtPointer){0};
    self->dragged = amount;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_refined(GdkTexture *texture, gpointer data)
{
    OrtViewport *self = data;

    self->refine_task = NULL;
    g_set_object(&self->refined, texture);
    self->refiner_failed = !texture;
    if (!texture)
        gtk_gl_area_queue_render(self->area);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_settled(gpointer data)
{
    OrtViewport *self = data;

    self->settle_timer = 0;
    self->refine_task = ort_refiner_start(
        self->picture, canvas_of(self, gtk_widget_get_scale_factor(data), ORT_QUALITY_RESTING),
        on_refined, self);
}

static gboolean on_render(OrtViewport *self)
{
    g_autoptr(GError) error = NULL;

    if (!ort_bound_get_document(self) || !self->renderer)
        return FALSE;
    gboolean drafts = ort_renderer_is_software(self->renderer) && !self->refiner_failed;
    OrtCanvas canvas = canvas_of(self, gtk_widget_get_scale_factor(GTK_WIDGET(self)),
                                 drafts ? ORT_QUALITY_MOVING : ORT_QUALITY_RESTING);
    if (!ort_renderer_draw(self->renderer, ort_viewport_get_picture(self), &canvas,
                           (OrtTile){.width = canvas.width, .height = canvas.height}, &error))
        gtk_gl_area_set_error(self->area, error);
    if (drafts && !self->settle_timer && !self->refine_task && !self->tick)
        self->settle_timer = g_timeout_add_once(SETTLE_MS, on_settled, self);
    return TRUE;
}

static graphene_rect_t bound_marks(const OrtDrawList *marks, const OrtCanvas *canvas)
{
    graphene_rect_t whole = GRAPHENE_RECT_INIT(0, 0, (float)canvas->width, (float)canvas->height);
    graphene_rect_t bounds;

    for (int i = 0; i < 8; i++) {
        vec3s corner = ort_box_corner(&marks->bounds, i);
        vec2s place = ort_eye_project(&marks->eye, corner);
        graphene_rect_t around = GRAPHENE_RECT_INIT(
            roundf(place.x * whole.size.width) - MARK_MARGIN,
            roundf(place.y * whole.size.height) - MARK_MARGIN, 2 * MARK_MARGIN, 2 * MARK_MARGIN);
        if (ort_eye_span(&marks->eye, corner) <= 0)
            return whole;
        graphene_rect_union(i ? &bounds : &around, &around, &bounds);
    }
    /* A label may be a whole sentence. */
    if (marks->labels->len > 1)
        graphene_rect_inset(&bounds, -whole.size.width, 0);
    graphene_rect_intersection(&bounds, &whole, &bounds);
    return bounds;
}

static void snapshot_marks(OrtViewport *self, GtkSnapshot *snapshot)
{
    const OrtDrawList *picture = ort_viewport_get_picture(self);
    g_autoptr(OrtDrawList) marks = ort_draw_list_new_marks(picture);
    OrtCanvas canvas = canvas_of(self, 1, ORT_QUALITY_MOVING);

    if (self->handle_press.pick && ort_document_get_drag_start(ort_bound_get_document(self)))
        ort_draw_handle_dragged(marks, &self->handle_press.handle, self->handle_press.point,
                                self->dragged);
    else
        ort_scene_mark(scene_of(self),
                       &(OrtHover){.frame = &self->frame,
                                   .picture = picture,
                                   .pick = ort_document_get_hover(ort_bound_get_document(self)),
                                   .marks = marks});
    if (ort_box_is_empty(&marks->bounds))
        return;
    ort_eye_enclose(&marks->eye, &marks->bounds);
    graphene_rect_t bounds = bound_marks(marks, &canvas);
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &bounds);
    self->typesetter = self->typesetter ? self->typesetter : ort_typesetter_new();
    ort_vector_paint_marks(cairo, marks, &canvas, self->typesetter);
    cairo_destroy(cairo);
}

static void ort_viewport_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    OrtViewport *self = ORT_VIEWPORT(widget);
    OrtFrame frame = frame_of(self);

    if (frame.aspect != self->frame.aspect || frame.height != self->frame.height)
        forget_picture(self);
    if (self->refined)
        gtk_snapshot_append_texture(snapshot, self->refined,
                                    &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                                        (float)gtk_widget_get_height(widget)));
    else
        GTK_WIDGET_CLASS(ort_viewport_parent_class)->snapshot(widget, snapshot);
    if (ort_bound_get_document(self) && self->renderer)
        snapshot_marks(self, snapshot);
}

static void explain_failure(OrtViewport *self, const GError *error)
{
    g_autofree char *text = g_strdup_printf(
        _("The scene cannot be drawn, because OpenGL 3.3 or OpenGL ES 3.0 is not available. The "
          "panels, opening and saving still work.\n\nInstall or update the graphics driver; Mesa’s "
          "software driver will do.\n\n%s"),
        error->message);

    gtk_label_set_text(self->trouble, self->role != ORT_VIEW_SECOND ? text : _("No OpenGL"));
    gtk_widget_set_visible(GTK_WIDGET(self->trouble), TRUE);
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
    g_debug("Camera %d draws with %s", self->camera + 1,
            gdk_gl_context_get_use_es(gtk_gl_area_get_context(self->area)) ? "OpenGL ES"
                                                                           : "desktop OpenGL");
}

static void on_unrealize(OrtViewport *self)
{
    forget_picture(self);
    if (self->renderer)
        gtk_gl_area_make_current(self->area);
    g_clear_pointer(&self->renderer, ort_renderer_free);
    g_clear_pointer(&self->typesetter, ort_typesetter_free);
}

static void ort_viewport_class_init(OrtViewportClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    ORT_BOUND_CLASS(class)->update = ort_viewport_update;
    ORT_BOUND_CLASS(class)->advance = ort_viewport_advance;
    ORT_BOUND_CLASS(class)->hover = ort_viewport_hover;
    widget_class->snapshot = ort_viewport_snapshot;
    g_signal_new("moved", ORT_TYPE_VIEWPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    gtk_widget_class_set_css_name(widget_class, "cameraview");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class, ORT_RESOURCES "/ui/viewport.ui");
    gtk_widget_class_bind_template_child(widget_class, OrtViewport, area);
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
