#include "app/viewport/viewport-input.h"

#include <math.h>

#include "app/viewport/view-menu.h"
#include "app/window/widgets.h"
#include "document/drag.h"
#include "document/pointer.h"
#include "document/running.h"

#define DRAG_THRESHOLD 4
#define DEGREES_A_PIXEL 0.4
#define ZOOM_A_NOTCH 1.1
/* A touchpad scrolls by pixels. */
#define PIXELS_A_NOTCH 20
#define MOST_NOTCHES 20
/* An orbit coasts if the pointer was still moving this recently. Its speed then falls by 1/e in so
 * many seconds, until it is below so many degrees a second. */
#define FLICK_MICROSECONDS 60000
#define COASTING_SECONDS 0.14
#define LEAST_SPEED 8
/* Speed is measured over a frame at least. */
#define FRAME_SECONDS 0.016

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
    guint32 press_time;
    double press_x;
    double press_y;
    OrtCamera camera_at_press;
    /* The drag's offset, and the pinch's scale, that have been acted on. */
    double x;
    double y;
    double scale;
    /* Of the wheel, which the kind has not yet been given. */
    double notches;
    /* Where the pointer is. */
    double hover_x;
    double hover_y;
    /* Of an orbit: its tilt and turn in degrees a second, when that was so, and its coasting. */
    double speed[2];
    gint64 speed_time;
    guint coasting;
    /* How many presses came in quick succession; and at the first, the pick and the history's
     * revision. A click may bring up a handle under the pointer. */
    int presses;
    OrtPick first_pick;
    guint64 revision;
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
        ort_viewport_steer(input->viewport, line);
}

static void orbit(OrtViewportInput *input, double tilt, double turn)
{
    gint64 now = g_get_monotonic_time();
    double seconds = MAX((double)(now - input->speed_time) / G_USEC_PER_SEC, FRAME_SECONDS);

    input->speed[0] = (input->speed[0] + tilt / seconds) / 2;
    input->speed[1] = (input->speed[1] + turn / seconds) / 2;
    input->speed_time = now;
    move_camera(input, "orbit", (double[]){tilt, turn}, 2);
}

static gboolean coast(GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    OrtViewportInput *input = data;
    gint64 now = g_get_monotonic_time();
    double kept = exp((double)(input->speed_time - now) / G_USEC_PER_SEC / COASTING_SECONDS);
    double reach = COASTING_SECONDS * (1 - kept);

    move_camera(input, "orbit", (double[]){input->speed[0] * reach, input->speed[1] * reach}, 2);
    input->speed[0] *= kept;
    input->speed[1] *= kept;
    input->speed_time = now;
    if (hypot(input->speed[0], input->speed[1]) > LEAST_SPEED)
        return G_SOURCE_CONTINUE;
    input->coasting = 0;
    return G_SOURCE_REMOVE;
}

static void start_coasting(OrtViewportInput *input, const OrtScene *scene)
{
    GtkWidget *view = GTK_WIDGET(input->viewport);

    if (ort_widget_may_animate(view) && scene->view.animation_speed > 0 &&
        g_get_monotonic_time() - input->speed_time < FLICK_MICROSECONDS)
        input->coasting = gtk_widget_add_tick_callback(view, coast, input, NULL);
}

/* By the events' own times. GtkGestureClick goes by a timer, which a slow frame lets run out. */
static void count_press(OrtViewportInput *input, GtkEventController *gesture, double x, double y)
{
    guint32 time = gtk_event_controller_get_current_event_time(gesture);
    int longest, farthest;

    g_object_get(gtk_widget_get_settings(GTK_WIDGET(input->viewport)), "gtk-double-click-time",
                 &longest, "gtk-double-click-distance", &farthest, NULL);
    gboolean follows = time - input->press_time <= (guint32)longest &&
                       hypot(x - input->press_x, y - input->press_y) <= farthest;
    input->presses = follows ? input->presses + 1 : 1;
    input->press_time = time;
    input->press_x = x;
    input->press_y = y;
    if (!follows)
        input->revision =
            ort_document_get_history(ort_bound_get_document(input->viewport))->revision;
}

static void on_begin(GtkGestureDrag *gesture, double x, double y, OrtViewportInput *input)
{
    OrtDocument *document = ort_bound_get_document(input->viewport);
    int camera = ort_viewport_get_camera(input->viewport);
    g_autofree char *activate = g_strdup_printf("camera=%d", camera + 1);

    if (input->coasting)
        gtk_widget_remove_tick_callback(GTK_WIDGET(input->viewport), input->coasting);
    count_press(input, GTK_EVENT_CONTROLLER(gesture), x, y);
    input->coasting = 0;
    input->speed[0] = input->speed[1] = 0;
    gtk_widget_grab_focus(GTK_WIDGET(input->viewport));
    input->activated = ort_document_get_scene(document)->view.active_camera != camera;
    if (input->activated)
        ort_document_run(document, activate, NULL);
    input->mode = PRESSED;
    input->button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    input->press = ort_viewport_point_at(input->viewport, x, y, state_of(gesture));
    input->press.secondary = input->button == GDK_BUTTON_SECONDARY;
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
    if ((input->press.secondary || !ort_pointer_is_on_handle(&input->press)) &&
        !ort_scene_drag(scene, &input->press, &input->press, lines))
        return scene->kind->pans && scene->kind->pans(scene, input->press.camera) ? PANNING
                                                                                  : ORBITING;
    ort_document_begin_drag(document);
    return DRAGGING;
}

static void pan(const OrtViewportInput *input, const OrtScene *scene, double dx, double dy)
{
    OrtEye eye = ort_viewport_get_picture(input->viewport)->eye;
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
    double x, y, dx, dy, amount;

    if (!start || !gtk_gesture_drag_get_start_point(gesture, &x, &y) ||
        !gtk_gesture_drag_get_offset(gesture, &dx, &dy))
        return;
    OrtPointer now = ort_viewport_point_at(input->viewport, x + dx, y + dy, state_of(gesture));
    now.released = released;
    gboolean moves = ort_scene_drag(start, &input->press, &now, lines);
    if (moves && released)
        ort_document_drop(document, lines);
    else if (moves)
        ort_document_replay_drag(document, lines);
    if (ort_pointer_is_on_handle(&input->press) &&
        ort_pointer_measure(&input->press, &now, &amount))
        ort_viewport_show_drag(input->viewport, &input->press, amount);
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
        orbit(input, (y - input->y) * DEGREES_A_PIXEL, (input->x - x) * DEGREES_A_PIXEL);
    else if (input->mode == PANNING)
        pan(input, ort_document_get_scene(document), x - input->x, y - input->y);
    else if (input->mode == DRAGGING)
        drag_scene(input, document, gesture, FALSE);
    input->x = x;
    input->y = y;
}

static void click(OrtViewportInput *input, OrtDocument *document, const OrtPointer *pointer)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    /* Two quick clicks that edit are not a double click. */
    gboolean double_click =
        input->presses == 2 && input->revision == ort_document_get_history(document)->revision;
    char *framing =
        double_click ? ort_view_menu_frame_line(input->viewport, input->first_pick) : NULL;

    input->first_pick = pointer->pick;
    if (framing)
        g_ptr_array_add(lines, framing);
    /* A click that chooses a camera is not also a click on nothing. */
    else if (pointer->pick || !input->activated)
        ort_scene_click(ort_document_get_scene(document), pointer, lines);
    for (guint i = 0; i < lines->len; i++)
        ort_document_run(document, g_ptr_array_index(lines, i), NULL);
}

static void on_end(GtkGestureDrag *gesture, double dx, double dy, OrtViewportInput *input)
{
    OrtDocument *document = ort_bound_get_document(input->viewport);
    Mode mode = document ? input->mode : IDLE;
    double x, y;

    if (mode == DRAGGING) {
        drag_scene(input, document, gesture, TRUE);
        ort_document_end_drag(document);
    } else if (mode == ORBITING) {
        start_coasting(input, ort_document_get_scene(document));
    } else if (mode == PRESSED && gtk_gesture_drag_get_start_point(gesture, &x, &y)) {
        /* Picked afresh, because a key may have changed the scene since the press. */
        OrtPointer pointer = ort_viewport_point_at(input->viewport, x, y, state_of(gesture));
        if (input->button == GDK_BUTTON_PRIMARY)
            click(input, document, &pointer);
        else if (input->button == GDK_BUTTON_SECONDARY)
            ort_view_menu_show(input->viewport, &pointer, x, y);
    }
    if (mode != PRESSED || input->button != GDK_BUTTON_PRIMARY)
        input->press_time = 0;
    ort_viewport_show_drag(input->viewport, NULL, 0);
    input->mode = IDLE;
}

static void on_cancel(OrtViewportInput *input)
{
    OrtDocument *document = ort_bound_get_document(input->viewport);

    if (document && input->mode == DRAGGING)
        ort_document_cancel_drag(document);
    ort_viewport_show_drag(input->viewport, NULL, 0);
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
    OrtDocument *document = ort_bound_get_document(input->viewport);

    input->hover_x = x;
    input->hover_y = y;
    if (input->mode != IDLE || !document)
        return;
    OrtPointer pointer = ort_viewport_point_at(input->viewport, x, y, state_of(controller));
    gtk_widget_set_cursor_from_name(GTK_WIDGET(input->viewport),
                                    ort_pointer_is_on_handle(&pointer) ? "grab" : NULL);
    ort_document_set_hover(document, pointer.pick);
}

static void on_leave(OrtViewportInput *input)
{
    if (ort_bound_get_document(input->viewport))
        ort_document_set_hover(ort_bound_get_document(input->viewport), 0);
}

/* The wheel may be the kind's. A touchpad's small steps add up to notches. */
static gboolean scroll_scene(OrtViewportInput *input, double notches, GdkModifierType state)
{
    OrtDocument *document = ort_bound_get_document(input->viewport);
    const OrtScene *scene = ort_document_get_scene(document);

    if (!scene->kind->scroll)
        return FALSE;
    OrtPointer pointer =
        ort_viewport_point_at(input->viewport, input->hover_x, input->hover_y, state);
    g_autofree char *line = scene->kind->scroll(scene, &pointer, notches > 0);
    input->notches += notches;
    if (line && fabs(input->notches) >= 1) {
        input->notches = 0;
        ort_document_run(document, line, NULL);
    }
    return line != NULL;
}

static gboolean on_scroll(GtkEventControllerScroll *controller, double dx, double dy,
                          OrtViewportInput *input)
{
    double notches = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL
                         ? dy
                         : dy / PIXELS_A_NOTCH;
    double factor = pow(ZOOM_A_NOTCH, -CLAMP(notches, -MOST_NOTCHES, MOST_NOTCHES));
    GtkWidget *view = GTK_WIDGET(input->viewport);

    if (scroll_scene(input, notches, state_of(controller)))
        return TRUE;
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

/* A tool that is dragged from a panel is used once, where it is dropped. */
static gboolean on_tool_dropped(OrtViewportInput *input, const GValue *value, double x, double y)
{
    OrtDocument *document = ort_bound_get_document(input->viewport);
    GtkStringList *lines = g_value_get_object(value);

    ort_document_run(document, gtk_string_list_get_string(lines, 0), NULL);
    OrtPointer pointer = ort_viewport_point_at(input->viewport, x, y, 0);
    input->presses = 1;
    click(input, document, &pointer);
    ort_document_run(document, gtk_string_list_get_string(lines, 1), NULL);
    return TRUE;
}

OrtViewportInput *ort_viewport_input_new(OrtViewport *viewport)
{
    OrtViewportInput *input = g_new0(OrtViewportInput, 1);
    gpointer drag = gtk_gesture_drag_new();
    gpointer pinch = gtk_gesture_zoom_new();
    gpointer motion = gtk_event_controller_motion_new();
    gpointer scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    gpointer keys = gtk_event_controller_key_new();
    gpointer drop = gtk_drop_target_new(GTK_TYPE_STRING_LIST, GDK_ACTION_COPY);
    gpointer controllers[] = {drag, pinch, motion, scroll, keys, drop};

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
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_tool_dropped), input);
    for (gsize i = 0; i < G_N_ELEMENTS(controllers); i++)
        gtk_widget_add_controller(GTK_WIDGET(viewport), controllers[i]);
    return input;
}
