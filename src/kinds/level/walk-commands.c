#include "kinds/level/walk-commands.h"

#include <string.h>

#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "document/call.h"
#include "kinds/level/session.h"
#include "kinds/level/settings.h"
#include "kinds/level/walker.h"

#define STRIDE 8
#define TURN 3
#define STEEPEST 85

/* The plan goes along once the walker nears its edge. */
static gboolean follow(OrtScene *scene)
{
    OrtCamera *camera = &scene->view.cameras[ort_level_plan_camera(ort_level_of(scene))];
    vec3s place = ort_level_place(ort_level_of(scene).session->walker.at, 0);

    if (fabs(place.x - camera->target[0]) > 0.24 * camera->r ||
        fabs(place.z - camera->target[2]) > 0.29 * camera->r) {
        camera->target[0] = roundf(place.x) + 0.0;
        camera->target[2] = roundf(place.z) + 0.0;
    }
    return TRUE;
}

static const OrtChoice ways[] = {{"forward", N_("Forward"), "w"},
                                 {"left", N_("To the Left"), "a"},
                                 {"back", N_("Back"), "s"},
                                 {"right", N_("To the Right"), "d"},
                                 {"turn-left", N_("Turn Left"), "Left"},
                                 {"turn-right", N_("Turn Right"), "Right"},
                                 {"up", N_("Fly Up"), "Page_Up"},
                                 {"down", N_("Fly Down"), "Page_Down"},
                                 {NULL}};

enum {
    TURN_LEFT = 4,
    FLY_UP = 6
};

static gboolean walk(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevelSession *session = ort_level_of(scene).session;
    OrtWalker *walker = &session->walker;
    gboolean flying = session->flying;
    double distance = STRIDE;
    OrtSpot step;
    int way = 0;

    if (!ort_call_choice(call, &way, NULL) &&
        !ort_parse_number(call->value, -4096, 4096, &distance, error))
        return FALSE;
    if (way >= FLY_UP && !flying)
        return ort_fail(error, _("First switch flying on, with G"));
    if (way >= FLY_UP)
        walker->z += way == FLY_UP ? STRIDE : -STRIDE;
    else if (way >= TURN_LEFT)
        walker->angle = ort_wrap_degrees(walker->angle + (way == TURN_LEFT ? TURN : -TURN));
    if (way < TURN_LEFT) {
        ort_sincos(walker->angle + 90 * way, &step.y, &step.x);
        const char *said =
            ort_level_walk(ort_level_of(scene), (OrtSpot){distance * step.x, distance * step.y});
        if (said)
            ort_call_done(call, "%s", said);
    }
    walker->z = CLAMP(walker->z, -2.0 * ORT_MAP_REACH, 2.0 * ORT_MAP_REACH);
    return follow(scene);
}

static gboolean use(OrtScene *scene, OrtCall *call, GError **error)
{
    const char *done = ort_level_use(ort_level_of(scene), error);
    return done && ort_call_done(call, "%s", done);
}

static gboolean face(OrtScene *scene, OrtCall *call, GError **error)
{
    double degrees[2] = {0, ort_level_of(scene).session->walker.pitch};

    if (!ort_parse_coordinates(call->value, strchr(call->value, ',') ? 2 : 1, degrees, error))
        return FALSE;
    ort_level_of(scene).session->walker.angle = ort_wrap_degrees(degrees[0]);
    ort_level_of(scene).session->walker.pitch = CLAMP(degrees[1], -STEEPEST, STEEPEST);
    return TRUE;
}

static char *get_facing(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_level_of(scene).session->walker.angle);
}

static gboolean go_to(OrtScene *scene, OrtCall *call, GError **error)
{
    double at[3];

    if (!call->value) {
        ort_level_go_to_start(ort_level_of(scene));
        return ort_call_done(call, _("Back at the start")) && follow(scene);
    }
    if (ort_parse_coordinates(call->value, 3, at, NULL))
        ort_level_of(scene).session->walker.angle = ort_wrap_degrees(at[2]);
    else if (!ort_parse_coordinates(call->value, 2, at, error))
        return FALSE;
    ort_level_of(scene).session->walker.at = ort_spot_clamp((OrtSpot){at[0], at[1]});
    ort_level_land(ort_level_of(scene));
    return follow(scene);
}

static char *get_place(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_numbers((double[]){round(ort_level_of(scene).session->walker.at.x),
                                        round(ort_level_of(scene).session->walker.at.y)},
                             2);
}

static gboolean reset(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_level_forget_opened(ort_level_of(scene));
    return go_to(scene, call, error);
}

/* Up from the last comes round to the first. */
static gboolean step_stage(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevelStage *stage = &ort_level_of(scene).session->stage;
    int back;

    if (!ort_call_choice(call, &back, error))
        return FALSE;
    *stage = (*stage + (back ? ORT_STAGE_FINISHED : 1)) % (ORT_STAGE_FINISHED + 1);
    return ort_call_done(call, "%s", _(ort_level_stages[*stage].label));
}

static gboolean step_replay(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtSight *sight = ort_level_of(scene).derived->sight;
    int count = MAX((int)sight->walls->len, 1);
    int back;

    if (!ort_call_choice(call, &back, error))
        return FALSE;
    ort_level_of(scene).session->replay =
        100.0 * (((int)sight->n_replayed + (back ? count : 1)) % (count + 1)) / count;
    return TRUE;
}

/* The walker's eye in the world: the inverse of the view matrix. */
gboolean ort_level_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error)
{
    const OrtWalker *walker = &ort_level_of(scene).session->walker;
    double sin_a, cos_a, sin_p, cos_p;

    ort_sincos(walker->angle, &sin_a, &cos_a);
    ort_sincos(walker->pitch, &sin_p, &cos_p);
    ort_pose_set(pose, 3,
                 (double[]){cos_a, sin_a * sin_p, sin_a * cos_p, 0, cos_p, -sin_p, -sin_a,
                            cos_a * sin_p, cos_a * cos_p},
                 (double[]){-walker->at.y, walker->z, -walker->at.x});
    *name = g_strdup(_("The walker’s eye"));
    return TRUE;
}

gboolean ort_level_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error)
{
    const double *rotation = pose->rotation;

    if (fabs(rotation[3]) > 1e-3 || rotation[4] < 0.1)
        return ort_fail(error, _("The walker stays upright, and cannot look straight up or down"));
    ort_level_of(scene).session->walker =
        (OrtWalker){ort_spot_clamp((OrtSpot){-pose->position[2], -pose->position[0]}),
                    pose->position[1], atan2(-rotation[6], rotation[0]) * 180 / G_PI,
                    atan2(-rotation[5], rotation[4]) * 180 / G_PI};
    return TRUE;
}

static const OrtChoice stage_steps[] = {
    {"next", N_("Next Stage"), "Up"}, {"previous", N_("Previous Stage"), "Down"}, {NULL}};
static const OrtChoice wall_steps[] = {
    {"next", N_("One More Wall"), "period"}, {"previous", N_("One Wall Fewer"), "comma"}, {NULL}};

const OrtCommand ort_level_walk_commands[] = {
    {"reset", N_("Reset Scene"), .run = reset, .menu = ORT_MENU_FILE},
    {"walk", N_("Walk"), .argument = "WAY|DISTANCE", .choices = ways, .run = walk, .example = "64",
     .flags = ORT_COMMAND_OWN_KEYS | ORT_COMMAND_HELD},
    {"use", N_("Work the Door or Lift"), "space", .run = use},
    {"go-to", N_("Go to the Start"), "BackSpace", "X,Y[,ANGLE]", .run = go_to, .get = get_place,
     .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_OPTIONAL},
    {"face", N_("Face This Way"), .argument = "ANGLE[,PITCH]", .run = face, .get = get_facing,
     .flags = ORT_COMMAND_BROWSES},
    {"step-stage", N_("Step Through the Stages"), .choices = stage_steps, .run = step_stage,
     .flags = ORT_COMMAND_OWN_KEYS},
    {"step-replay", N_("Step Through the Walls"), .choices = wall_steps, .run = step_replay},
    {NULL},
};
