/* Commands that name no object act on the selected one. */
#include <math.h>
#include <string.h>

#include "document/text.h"
#include "scenes/hypercube/hypercube.h"

static gboolean set_dimensions(OrtScene *scene, OrtCall *call, GError **error)
{
    int n;

    if (!ort_parse_int(call->value, ORT_HYPERCUBE_MIN_DIMENSIONS, ORT_MAX_DIMENSIONS, &n, error))
        return FALSE;
    ort_hypercube_resize(scene->content, n);
    return ort_call_done(call, _("%d dimensions"), n);
}

static char *get_dimensions(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(((OrtHypercube *)scene->content)->n);
}

enum {
    SLICE,
    POSITION
};

static double *find_coordinate(OrtHypercube *hypercube, const OrtCall *call, GError **error)
{
    gboolean slice = call->command->detail == SLICE;
    int axis;

    if (!ort_call_index(call, hypercube->n, -1, &axis, error))
        return NULL;
    if (slice && axis < 3) {
        ort_refuse(error, _("Axis %d is visible; only axes from 4 up have a slice depth"),
                   axis + 1);
        return NULL;
    }
    return slice ? &hypercube->slice[axis] : &ort_hypercube_selected(hypercube)->position[axis];
}

static gboolean set_coordinate(OrtScene *scene, OrtCall *call, GError **error)
{
    double *coordinate = find_coordinate(scene->content, call, error);

    return coordinate && ort_parse_coordinate(call->value, coordinate, error) &&
           ort_call_done(call,
                         call->command->detail == SLICE ? _("Sliced axis %s at %s")
                                                        : _("Moved along axis %s to %s"),
                         call->address, ort_number_brief(*coordinate, 4).text);
}

static char *get_coordinate(const OrtScene *scene, const OrtCall *call)
{
    const double *coordinate = find_coordinate(scene->content, call, NULL);
    return coordinate ? ort_value_number(*coordinate) : NULL;
}

/* Reads "I,J" or, if `least` is 1, also "I". People write planes with dashes and spaces too. */
static gboolean parse_axes(const char *text, int least, int n, OrtDragAction *axes, GError **error)
{
    g_auto(GStrv) words = g_regex_split_simple("\\s*[-–,\\s]\\s*", text ? text : "",
                                               G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);
    int count = (int)g_strv_length(words);
    int numbers[2] = {0, 0};

    for (int i = 0; i < MIN(count, 2); i++)
        if (!ort_parse_int(words[i], 1, n, &numbers[i], error))
            return FALSE;
    if (count < least || count > 2 || numbers[0] == numbers[1])
        return ort_fail(error, _("A plane is two different axes from 1 to %d, such as 1,%d"), n, n);
    *axes = (OrtDragAction){numbers[0] - 1, numbers[1] - 1};
    return TRUE;
}

static gboolean append_turn(OrtObject *object, OrtDragAction plane, GError **error)
{
    OrtTurn turn = {plane.from, plane.toward};

    if (object->turns->len == ORT_HYPERCUBE_MAX_TURNS)
        return ort_fail(error, _("An object has at most %d turns"), ORT_HYPERCUBE_MAX_TURNS);
    g_array_append_val(object->turns, turn);
    return TRUE;
}

static gboolean note_turn(OrtCall *call, const OrtTurn *turn)
{
    return ort_call_done(call, _("Turned %s° in plane %d–%d"),
                         ort_number_brief(turn->degrees, 3).text, turn->from + 1, turn->toward + 1);
}

static gboolean turn_in_plane(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube *hypercube = scene->content;
    OrtObject *object = ort_hypercube_selected(hypercube);
    OrtDragAction plane;
    double degrees;

    if (!parse_axes(call->address, 2, hypercube->n, &plane, error) ||
        !ort_parse_coordinate(call->value, &degrees, error))
        return FALSE;
    if (ort_object_find_turn(object, plane.from, plane.toward) < 0 &&
        !append_turn(object, plane, error))
        return FALSE;
    OrtTurn *turn = ort_object_turn(object, ort_object_find_turn(object, plane.from, plane.toward));
    turn->degrees = (turn->from == plane.from ? degrees : -degrees) + 0.0;
    return note_turn(call, turn);
}

static gboolean add_turn(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube *hypercube = scene->content;
    OrtObject *object = ort_hypercube_selected(hypercube);
    OrtDragAction plane;

    if (!parse_axes(call->value, 2, hypercube->n, &plane, error))
        return FALSE;
    int row = ort_object_find_turn(object, plane.from, plane.toward);
    if (row >= 0)
        return ort_fail(error, _("Plane %d–%d already has a row, number %d"), plane.from + 1,
                        plane.toward + 1, row + 1);
    return append_turn(object, plane, error) &&
           ort_call_done(call, _("Added plane %d–%d"), plane.from + 1, plane.toward + 1);
}

/* Suggests the next unused plane, those that join a visible axis to a hidden one first. */
static char *suggest_plane(const OrtScene *scene, const OrtCall *call)
{
    const OrtHypercube *hypercube = scene->content;
    const OrtObject *object = ort_hypercube_selected(hypercube);
    guint8 used[ORT_MAX_DIMENSIONS][ORT_MAX_DIMENSIONS] = {0};

    for (guint i = 0; i < object->turns->len; i++) {
        const OrtTurn *turn = ort_object_turn(object, i);
        used[MIN(turn->from, turn->toward)][MAX(turn->from, turn->toward)] = TRUE;
    }
    for (int crossing = 1; crossing >= 0; crossing--)
        for (int toward = 1; toward < hypercube->n; toward++)
            for (int from = 0; from < toward; from++)
                if (!used[from][toward] && (from < 3 && toward >= 3) == crossing)
                    return g_strdup_printf("%d,%d", from + 1, toward + 1);
    return g_strdup("");
}

static OrtTurn *find_row(const OrtScene *scene, const char *number, GError **error)
{
    const OrtObject *object = ort_hypercube_selected(scene->content);
    int row;

    return ort_parse_int(number, 1, (int)object->turns->len, &row, error)
               ? ort_object_turn(object, row - 1)
               : NULL;
}

static gboolean set_angle(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtTurn *turn = find_row(scene, call->address, error);
    return turn && ort_parse_coordinate(call->value, &turn->degrees, error) &&
           note_turn(call, turn);
}

static char *get_angle(const OrtScene *scene, const OrtCall *call)
{
    const OrtTurn *turn = find_row(scene, call->address, NULL);
    return turn ? ort_value_number(turn->degrees) : NULL;
}

static gboolean remove_turn(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtObject *object = ort_hypercube_selected(scene->content);
    const OrtTurn *turn = find_row(scene, call->value, error);

    if (!turn)
        return FALSE;
    ort_call_done(call, _("Removed plane %d–%d"), turn->from + 1, turn->toward + 1);
    g_array_remove_index(object->turns, turn - ort_object_turn(object, 0));
    return TRUE;
}

static gboolean raise_turn(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtTurn *turn = find_row(scene, call->value, error);

    if (!turn)
        return FALSE;
    if (turn == ort_object_turn(ort_hypercube_selected(scene->content), 0))
        return ort_fail(error, _("That turn already comes first"));
    OrtTurn held = *turn;
    turn[0] = turn[-1];
    turn[-1] = held;
    return ort_call_done(call, _("Plane %d–%d now turns earlier"), held.from + 1, held.toward + 1);
}

/* Sets the rotation alone; the rows stay, at zero. */
static void replace_rotation(OrtObject *object, const double *rotation, int n)
{
    ort_object_set_rotation(object, rotation, n);
    for (guint i = 0; i < object->turns->len; i++)
        ort_object_turn(object, i)->degrees = 0;
}

static gboolean reset(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube *hypercube = scene->content;
    OrtObject *object = ort_hypercube_selected(hypercube);

    replace_rotation(object, NULL, hypercube->n);
    memset(object->position, 0, sizeof object->position);
    memset(hypercube->slice, 0, sizeof hypercube->slice);
    return ort_call_done(call, _("Reset the pose and the slice"));
}

static gboolean select_facet(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube *hypercube = scene->content;
    int object;
    int facet = -1;

    if (!ort_call_index(call, (int)hypercube->objects->len, hypercube->settings.object, &object,
                        error) ||
        (g_ascii_strcasecmp(call->value, "none") != 0 &&
         !ort_parse_int(call->value, 0, 2 * hypercube->n - 1, &facet, error)))
        return FALSE;
    hypercube->settings.object = object;
    hypercube->settings.facet = facet;
    return TRUE;
}

static gboolean set_drag(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube *hypercube = scene->content;
    return parse_axes(call->value, 1, hypercube->n,
                      &hypercube->settings.drags[call->command->detail], error);
}

static char *get_drag(const OrtScene *scene, const OrtCall *call)
{
    OrtDragAction drag = ((OrtHypercube *)scene->content)->settings.drags[call->command->detail];
    return ort_value_numbers((double[]){drag.from + 1, drag.toward + 1}, drag.toward < 0 ? 1 : 2);
}

gboolean ort_hypercube_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error)
{
    const OrtHypercube *hypercube = scene->content;
    const OrtObject *object = ort_hypercube_selected(hypercube);

    ort_pose_set(pose, hypercube->n, object->cut->rotation, object->position);
    *name = g_strdup_printf(_("Cube %d"), hypercube->settings.object + 1);
    return TRUE;
}

gboolean ort_hypercube_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error)
{
    OrtObject *object = ort_hypercube_selected(scene->content);
    double change = 0;

    /* Editing only the translation leaves the sliders where they are. */
    for (int i = 0; i < pose->n * pose->n; i++)
        change = fmax(change, fabs(pose->rotation[i] - object->cut->rotation[i]));
    if (change > 1e-12)
        replace_rotation(object, pose->rotation, pose->n);
    memcpy(object->position, pose->position, sizeof(double) * pose->n);
    return TRUE;
}

#define SETS (ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED)

const OrtCommand ort_hypercube_commands[] = {
    {"reset", N_("Reset Scene"), .run = reset, .flags = ORT_COMMAND_STEP, .menu = ORT_MENU_FILE},
    {"dimensions", N_("Dimensions"), .argument = "3..64", .run = set_dimensions,
     .get = get_dimensions, .flags = ORT_COMMAND_STEP},
    {"slice", N_("Slice Depth"), .argument = "AXIS:DEPTH", .run = set_coordinate,
     .example = "4:0.25", .get = get_coordinate, .flags = SETS, .detail = SLICE},
    {"position", N_("Move Along an Axis"), .argument = "AXIS:POSITION", .run = set_coordinate,
     .example = "4:0.25", .get = get_coordinate, .flags = SETS, .detail = POSITION},
    {"turn", N_("Turn in a Plane"), "t", "AXIS,AXIS:DEGREES", .run = turn_in_plane,
     .example = "1,4:30", .flags = SETS | ORT_COMMAND_SEPARATED},
    {"add-turn", N_("Add a Plane"), .argument = "AXIS,AXIS", .run = add_turn, .get = suggest_plane,
     .flags = ORT_COMMAND_STEP},
    {"angle", N_("Set a Listed Turn’s Angle"), .argument = "ROW:DEGREES", .run = set_angle,
     .example = "1:45", .get = get_angle, .flags = SETS},
    {"raise-turn", N_("Make a Turn Come Earlier"), .argument = "ROW", .run = raise_turn,
     .example = "2", .flags = ORT_COMMAND_STEP},
    {"remove-turn", N_("Remove a Turn"), .argument = "ROW", .run = remove_turn, .example = "1",
     .flags = ORT_COMMAND_STEP},
    {"select", N_("Select a Facet"), .argument = "[OBJECT:]FACET|none", .run = select_facet,
     .example = "0", .flags = ORT_COMMAND_ADDRESSED | ORT_COMMAND_SEPARATED},
    {"drag-across", N_("Plane or Axis of a Sideways Drag"), .argument = "AXIS[,AXIS]",
     .run = set_drag, .example = "1,4", .get = get_drag, .detail = ORT_DRAG_ACROSS},
    {"drag-up", N_("Plane or Axis of an Upward Drag"), .argument = "AXIS[,AXIS]", .run = set_drag,
     .example = "1,4", .get = get_drag, .detail = ORT_DRAG_UP},
    {NULL},
};
