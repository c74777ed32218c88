#include "document/camera-commands.h"

#include <math.h>

#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "document/call.h"

#define TURN_STEP 5.0
#define ZOOM_STEP 1.1
/* As a fraction of R, so that a key moves the picture by the same amount at any distance. */
#define PAN_STEP 0.02

/* A camera's numbers. */
enum {
    PHI,
    THETA,
    R,
    X,
    Y,
    Z
};

static double *number_of(OrtCamera *camera, int which)
{
    double *numbers[] = {&camera->phi,       &camera->theta,     &camera->r,
                         &camera->target[0], &camera->target[1], &camera->target[2]};
    return numbers[which];
}

static OrtCamera *find_camera(OrtScene *scene, const OrtCall *call, GError **error)
{
    int index;
    return ort_call_camera(call, scene, &index, error) ? &scene->view.cameras[index] : NULL;
}

static double least_of(int which)
{
    return which == R ? ORT_CAMERA_MIN_R : -ORT_MAX_MAGNITUDE;
}

static gboolean set_number(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtCamera *camera = find_camera(scene, call, error);
    int which = call->command->detail;

    return camera && ort_parse_number(call->value, least_of(which), ORT_MAX_MAGNITUDE,
                                      number_of(camera, which), error);
}

static char *get_number(const OrtScene *scene, const OrtCall *call)
{
    int index;

    if (!ort_call_camera(call, scene, &index, NULL))
        return NULL;
    OrtCamera camera = scene->view.cameras[index];
    return ort_value_number(*number_of(&camera, call->command->detail));
}

static gboolean choose(OrtScene *scene, OrtCall *call, GError **error)
{
    int index;

    if (!ort_call_choice(call, &index, error))
        return FALSE;
    scene->view.active_camera = index;
    return ort_call_done(call, _("Camera %d is active"), index + 1);
}

static char *get_chosen(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(scene->view.active_camera + 1);
}

static gboolean switch_camera(OrtScene *scene, OrtCall *call, GError **error)
{
    scene->view.active_camera = (scene->view.active_camera + 1) % ORT_N_CAMERAS;
    return ort_call_done(call, _("Camera %d is active"), scene->view.active_camera + 1);
}

/* For the commands whose whole argument is the camera. */
static gboolean find_named(const OrtScene *scene, const OrtCall *call, int *index, GError **error)
{
    return ort_call_camera(&(OrtCall){.command = call->command, .address = call->value}, scene,
                           index, error);
}

static gboolean reset(OrtScene *scene, OrtCall *call, GError **error)
{
    int index;

    if (!find_named(scene, call, &index, error))
        return FALSE;
    ort_scene_reset_camera(scene, index);
    return ort_call_done(call, _("Camera %d is reset"), index + 1);
}

static gboolean frame_all(OrtScene *scene, OrtCall *call, GError **error)
{
    int index;

    if (!find_named(scene, call, &index, error))
        return FALSE;
    OrtBox bounds = scene->kind->bounds(scene, index);
    ort_camera_frame(&scene->view.cameras[index], &bounds);
    return ort_call_done(call, _("Camera %d frames everything"), index + 1);
}

static gboolean frame_box(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtCamera *camera = find_camera(scene, call, error);
    OrtBox box = ort_box_empty();
    double corners[6];

    if (!camera || !ort_parse_coordinates(call->value, 6, corners, error))
        return FALSE;
    ort_box_include(&box, ort_vec3_of(corners), 0);
    ort_box_include(&box, ort_vec3_of(corners + 3), 0);
    ort_camera_frame(camera, &box);
    return TRUE;
}

static gboolean set_orthographic(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtCamera *camera = find_camera(scene, call, error);

    if (!camera)
        return FALSE;
    camera->orthographic = ort_call_is_on(call);
    return ort_call_done(call, "%s", camera->orthographic ? _("Orthographic") : _("Perspective"));
}

static char *get_orthographic(const OrtScene *scene, const OrtCall *call)
{
    int index;
    return ort_call_camera(call, scene, &index, NULL)
               ? ort_value_switch(scene->view.cameras[index].orthographic)
               : NULL;
}

static const OrtChoice looks[] = {
    {"south", N_("Look South"), "q+s"},
    {"up", N_("Look Up"), "q+u"},
    {"west", N_("Look West"), "q+w"},
    {"north", N_("Look North"), "q+n"},
    {"east", N_("Look East"), "q+e"},
    {"down", N_("Look Down"), "q+d"},
    {NULL},
};

static gboolean look(OrtScene *scene, OrtCall *call, GError **error)
{
    /* In the order of `looks`. */
    static const struct {
        double phi;
        double theta;
    } angles[] = {{.theta = -90}, {.phi = -90}, {.theta = 180},
                  {.theta = 90},  {.theta = 0}, {.phi = 90}};
    OrtCamera *camera = find_camera(scene, call, error);
    int index;

    if (!camera || !ort_call_choice(call, &index, error))
        return FALSE;
    camera->phi = angles[index].phi;
    camera->theta = angles[index].theta;
    return ort_call_done(call, "%s", _(looks[index].label));
}

/* Stores a number that was worked out, with no more digits than a person can use. */
static void store_rounded(OrtCamera *camera, int which, double value)
{
    double scale = which <= THETA ? 100 : pow(10, 4 - floor(log10(camera->r)));

    value = round(value * scale) / scale + 0.0;
    *number_of(camera, which) =
        which <= THETA ? ort_wrap_degrees(value) : CLAMP(value, least_of(which), ORT_MAX_MAGNITUDE);
}

static void orbit_by(OrtCamera *camera, double tilt, double turn)
{
    double phi = camera->phi + tilt;

    /* Stop at the poles, unless someone typed an angle beyond them. */
    store_rounded(camera, PHI, fabs(camera->phi) <= 90 ? CLAMP(phi, -90, 90) : phi);
    store_rounded(camera, THETA, camera->theta + turn);
}

static const OrtChoice steps[] = {
    {"tilt-up", N_("Tilt Up"), "Up"},
    {"tilt-down", N_("Tilt Down"), "Down"},
    {"turn-right", N_("Turn Right"), "Right <Control><Shift>Right"},
    {"turn-left", N_("Turn Left"), "Left <Control><Shift>Left"},
    {"farther", N_("Farther"), "minus KP_Subtract"},
    {"nearer", N_("Nearer"), "plus equal KP_Add"},
    {"x", N_("Pan Along +X"), "<Control>Right"},
    {"-x", N_("Pan Along −X"), "<Control>Left"},
    {"y", N_("Pan Along +Y"), "<Shift>Up"},
    {"-y", N_("Pan Along −Y"), "<Shift>Down"},
    {"z", N_("Pan Along +Z"), "<Shift>Right"},
    {"-z", N_("Pan Along −Z"), "<Shift>Left"},
    {NULL},
};

static gboolean step(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtCamera *camera = find_camera(scene, call, error);
    int index;

    if (!camera || !ort_call_choice(call, &index, error))
        return FALSE;
    /* The choices come in pairs, in the order of the camera's numbers. */
    int which = index / 2;
    double sign = index % 2 ? -1 : 1;
    if (which <= THETA)
        orbit_by(camera, which == PHI ? sign * TURN_STEP : 0,
                 which == THETA ? sign * TURN_STEP : 0);
    else if (which == R)
        store_rounded(camera, R, camera->r * pow(ZOOM_STEP, sign));
    else
        store_rounded(camera, which, *number_of(camera, which) + sign * PAN_STEP * camera->r);
    return TRUE;
}

static gboolean orbit(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtCamera *camera = find_camera(scene, call, error);
    double degrees[2];

    if (!camera || !ort_parse_coordinates(call->value, 2, degrees, error))
        return FALSE;
    orbit_by(camera, degrees[0], degrees[1]);
    return TRUE;
}

static gboolean pan(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtCamera *camera = find_camera(scene, call, error);
    double offset[3];

    if (!camera || !ort_parse_coordinates(call->value, 3, offset, error))
        return FALSE;
    for (int k = 0; k < 3; k++)
        store_rounded(camera, X + k, camera->target[k] + offset[k]);
    return TRUE;
}

static gboolean zoom(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtCamera *camera = find_camera(scene, call, error);
    double factor;

    if (!camera || !ort_parse_number(call->value, 0.001, 1000, &factor, error))
        return FALSE;
    store_rounded(camera, R, camera->r / factor);
    return TRUE;
}

static const OrtChoice cameras[] = {
    {"1", N_("Camera 1"), "<Alt>1"}, {"2", N_("Camera 2"), "<Alt>2"}, {NULL}};

#define MOVES (ORT_COMMAND_CAMERA | ORT_COMMAND_ADDRESSED)
#define NUMBER(name, label, form, which)                                                           \
    {                                                                                              \
        name, label, .argument = "[CAMERA:]" form, .run = set_number, .get = get_number,           \
                     .flags = MOVES, .detail = (which), .menu = ORT_MENU_CAMERA,                   \
                     .submenu = N_("Set")                                                          \
    }
#define MOVE_BY(name, label, form, function)                                                       \
    {                                                                                              \
        name, label, .argument = "[CAMERA:]" form, .run = (function), .flags = MOVES,              \
                     .menu = ORT_MENU_CAMERA, .submenu = N_("Move By")                             \
    }

const OrtCommand ort_camera_commands[] = {
    {"camera", N_("Active Camera"), .choices = cameras, .run = choose, .get = get_chosen,
     .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_WINDOW_KEYS, .menu = ORT_MENU_CAMERA},
    {"switch-camera", N_("Switch Camera"), "F6", .run = switch_camera,
     .flags = ORT_COMMAND_WINDOW_KEYS, .menu = ORT_MENU_CAMERA},
    {"reset-camera", N_("Reset Camera"), "Home", "CAMERA", .run = reset,
     .flags = ORT_COMMAND_CAMERA | ORT_COMMAND_OPTIONAL | ORT_COMMAND_SEPARATED,
     .menu = ORT_MENU_CAMERA},
    {"frame-all", N_("Frame All"), "f", "CAMERA", .run = frame_all,
     .flags = ORT_COMMAND_CAMERA | ORT_COMMAND_OPTIONAL, .menu = ORT_MENU_CAMERA},
    {"orthographic", N_("Orthographic"), "o", "[CAMERA:]on|off", .run = set_orthographic,
     .get = get_orthographic, .flags = ORT_COMMAND_ADDRESSED | ORT_COMMAND_SWITCH,
     .menu = ORT_MENU_CAMERA},
    {"look", N_("Look"), .choices = looks, .run = look, .flags = MOVES | ORT_COMMAND_SEPARATED,
     .menu = ORT_MENU_CAMERA},
    {"step-camera", N_("Step"), .choices = steps, .run = step, .flags = MOVES,
     .menu = ORT_MENU_CAMERA},
    NUMBER("phi", N_("Tilt (Phi)"), "DEGREES", PHI),
    NUMBER("theta", N_("Turn (Theta)"), "DEGREES", THETA),
    NUMBER("r", N_("Distance (R)"), "DISTANCE", R),
    NUMBER("target-x", N_("Target X"), "X", X),
    NUMBER("target-y", N_("Target Y"), "Y", Y),
    NUMBER("target-z", N_("Target Z"), "Z", Z),
    MOVE_BY("orbit", N_("Orbit"), "PHI,THETA", orbit),
    MOVE_BY("pan", N_("Pan"), "X,Y,Z", pan),
    MOVE_BY("zoom", N_("Zoom"), "FACTOR", zoom),
    MOVE_BY("frame-box", N_("Frame a Box"), "X,Y,Z,X,Y,Z", frame_box),
    {NULL},
};
