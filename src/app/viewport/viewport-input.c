#include "app/viewport/viewport-input.h"

#include <math.h>

#include "document/drag.h"
#include "document/running.h"

#define DRAG_THRESHOLD 4
#define DEGREES_A_PIXEL 0.4
#define ZOOM_A_NOTCH 1.1

typedef enum {
    /* No button is down, or its drag was cancelled. */
    IDLE,
    /* It has not gone far enough to be more than a click. */
    PRESSED,
    ORBITING,
    PANNING,
    /* The scene's kind has it. */
    DRAGGING,
} Mode;

struct OrtViewportInput {
    OrtViewport *viewport;
    Mode mode;
    guint button;
    /* Whether the press made this camera the active one. */
    gboolean activated;
    OrtPointer press;
    OrtCamera camera_at_press;
    /* The drag's offset, and the pinch's scale, that have been acted on. */
    double x;
    double y;
    double scale;
    /* Where the pointer is. */
    double hover_x;
    double hover_y;
};

static GdkModifierType state_of(gpointer controller)
{
    return gtk_event_controller_get_current_event_state(controller);
}

static void move_camera(const OrtViewportInput *input, const char *command, const double *numbers,
                        int count)
{
    OrtDocument *document = ort_bound_get_document(input->viewport);
    g_autofree char *value = ort_value_numbers(numbers, count);
    g_autofree char *line =
        g_strdup_printf("%s=%d:%s", command, ort_viewport_get_camera(input->viewport) + 1, value);

    if (document)
        ort_document_run(document, line, NULL);
}

static void on_begin(GtkGestureDrag *gesture, double x, double y, OrtViewportInput *input)
{
    OrtDocument *document = ort_bound_get_document(input->viewport);
    int camera = ort_viewport_get_camera(input->viewport);
    g_autofree char *activate = g_strdup_printf("camera=%d", camera + 1);

    gtk_widget_grab_focus(GTK_WIDGET(input->viewport));
    input->activated = ort_document_get_scene(document)->view.active_camera != camera;
    if (input->activated)
        ort_document_run(document, activate, NULL);
    input->mode = PRESSED;
    input->button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    input->press = ort_viewport_point_at(input->viewport, x, y, state_of(gesture));
    input->camera_at_press = ort_document_get_scene(document)->view.cameras[camera];
    input->x = 0;
    input->y = 0;
}

static Mode choose_mode(OrtViewportInput *input, OrtDocument *document, GdkModifierType state)
{
    const OrtScene *scene = ort_document_get_scene(document);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);

    if (input->button == GDK_BUTTON_MIDDLE || (state & GDK_SHIFT_MASK))
        return PANNING;
    if (input->button == GDK_BUTTON_SECONDARY)
        return ORBITING;
    if (!scene->kind->drag(scene, &input->press, &input->press, lines))
        return scene->kind->pans && scene->kind->pans(scene, input->press.camera) ? PANNING
                                                                                  : ORBITING;
    ort_document_begin_drag(document);
    return DRAGGING;
}

static void pan(const OrtViewportInput *input, const OrtScene *scene, double dx, double dy)
{
    OrtEye eye = ort_viewport_get_eye(input->viewport);
    vec3s target =
        ort_vec3_of(scene->view.cameras[ort_viewport_get_camera(input->viewport)].target);
    double pixel =
        (double)ort_eye_span(&eye, target) / gtk_widget_get_height(GTK_WIDGET(input->viewport));
    vec3s offset =
        ort_along(ort_along(glms_vec3_zero(), eye.right, -dx * pixel), eye.up, dy * pixel);

    move_camera(input, "pan", (double[]){offset.x, offset.y, offset.z}, 3);
}

static void drag_scene(OrtViewportInput *input, OrtDocument *document, GtkGestureDrag *gesture,
                       gboolean released)
{
    const OrtScene *start = ort_document_get_drag_start(document);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    double x, y, dx, dy;

    if (!start || !gtk_gesture_drag_get_start_point(gesture, &x, &y) ||
        !gtk_gesture_drag_get_offset(gesture, &dx, &dy))
        return;
    OrtPointer now = ort_viewport_point_at(input->viewport, x + dx, y + dy, state_of(gesture));
    now.released = released;
    if (start->kind->drag(start, &input->press, &now, lines))
        ort_document_replay_drag(document, lines);
}

static void on_update(GtkGestureDrag *gesture, double x, double y, OrtViewportInput *input)
{
    OrtDocument *document = ort_bound_get_document(input->viewport);

    if (!document || (input->mode == PRESSED && hypot(x, y) < DRAG_THRESHOLD))
        return;
    if (input->mode == PRESSED) {
        input->mode = choose_mode(input, document, state_of(gesture));
        ort_document_set_hover(document, 0);
    }
    if (input->mode == ORBITING)
        move_camera(input, "orbit",
                    (double[]){(y - input->y) * DEGREES_A_PIXEL, (input->x - x) * DEGREES_A_PIXEL},
                    2);
    else if (input->mode == PANNING)
        pan(input, ort_document_get_scene(document), x - input->x, y - input->y);
    else if (input->mode == DRAGGING)
        drag_scene(input, document, gesture, FALSE);
    input->x = x;
    input->y = y;
}

static void on_end(GtkGestureDrag *gesture, double x, double y, OrtViewportInput *input)
{
    OrtDocument *document = ort_bound_get_document(input->viewport);
    double start_x, start_y;

    if (document && input->mode == DRAGGING) {
        drag_scene(input, document, gesture, TRUE);
        ort_document_end_drag(document);
    }
    if (document && input->mode == PRESSED && input->button == GDK_BUTTON_PRIMARY &&
        gtk_gesture_drag_get_start_point(gesture, &start_x, &start_y)) {
        /* Picked afresh, because a key may have changed the scene since the press. */
        OrtPointer pointer =
            ort_viewport_point_at(input->viewport, start_x, start_y, state_of(gesture));
        const OrtScene *scene = ort_document_get_scene(document);
        /* A click that chooses a camera is not also a click on nothing. */
        g_autofree char *line =
            pointer.pick || !input->activated ? scene->kind->click(scene, &pointer) : NULL;
        if (line)
            ort_document_run(document, line, NULL);
    }
    input->mode = IDLE;
}

static void on_cancel(OrtViewportInput *input)
{
    OrtDocument *document = ort_bound_get_document(input->viewport);

    if (document && input->mode == DRAGGING)
        ort_document_cancel_drag(document);
    input->mode = IDLE;
}

/* Escape takes back a drag. */
static gboolean on_key(OrtViewportInput *input, guint keyval)
{
    Mode mode = input->mode;

    if (mode != IDLE && keyval == GDK_KEY_Escape) {
        const OrtCamera *then = &input->camera_at_press;
        OrtCamera now = ort_document_get_scene(ort_bound_get_document(input->viewport))
                            ->view.cameras[ort_viewport_get_camera(input->viewport)];
        double offset[3];

        for (int k = 0; k < 3; k++)
            offset[k] = then->target[k] - now.target[k];
        move_camera(input, "orbit", (double[]){then->phi - now.phi, then->theta - now.theta}, 2);
        move_camera(input, "pan", offset, 3);
        on_cancel(input);
    }
    return mode != IDLE;
}

static void on_motion(GtkEventController *controller, double x, double y, OrtViewportInput *input)
{
    input->hover_x = x;
    input->hover_y = y;
    if (input->mode == IDLE && ort_bound_get_document(input->viewport))
        ort_document_set_hover(
            ort_bound_get_document(input->viewport),
            ort_viewport_point_at(input->viewport, x, y, state_of(controller)).pick);
}

static void on_leave(OrtViewportInput *input)
{
    if (ort_bound_get_document(input->viewport))
        ort_document_set_hover(ort_bound_get_document(input->viewport), 0);
}

static gboolean on_scroll(GtkEventControllerScroll *controller, double dx, double dy,
                          OrtViewportInput *input)
{
    double notches =
        gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL ? dy : dy / 20;
    double factor = pow(ZOOM_A_NOTCH, -CLAMP(notches, -20, 20));
    GtkWidget *view = GTK_WIDGET(input->viewport);

    /* What is under the pointer stays there. */
    pan(input, ort_document_get_scene(ort_bound_get_document(view)),
        (1 / factor - 1) * (input->hover_x - gtk_widget_get_width(view) / 2.0),
        (1 / factor - 1) * (input->hover_y - gtk_widget_get_height(view) / 2.0));
    move_camera(input, "zoom", &factor, 1);
    return TRUE;
}

static void on_pinch_begin(OrtViewportInput *input)
{
    on_cancel(input);
    input->scale = 1;
}

static void on_pinch(OrtViewportInput *input, double scale)
{
    move_camera(input, "zoom", (double[]){scale / input->scale}, 1);
    input->scale = scale;
}

OrtViewportInput *ort_viewport_input_new(OrtViewport *viewport)
{
    OrtViewportInput *input = g_new0(OrtViewportInput, 1);
    gpointer drag = gtk_gesture_drag_new();
    gpointer pinch = gtk_gesture_zoom_new();
    gpointer motion = gtk_event_controller_motion_new();
    gpointer scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    gpointer keys = gtk_event_controller_key_new();
    gpointer controllers[] = {drag, pinch, motion, scroll, keys};

    input->viewport = viewport;
    gtk_gesture_single_set_button(drag, 0);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_begin), input);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_update), input);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_end), input);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_cancel), input);
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), input);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), input);
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), input);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), input);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), input);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), input);
    for (gsize i = 0; i < G_N_ELEMENTS(controllers); i++)
        gtk_widget_add_controller(GTK_WIDGET(viewport), controllers[i]);
    return input;
}
