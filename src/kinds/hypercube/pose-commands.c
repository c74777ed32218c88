#include "kinds/hypercube/pose-commands.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "document/call.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/session.h"
#include "kinds/hypercube/stack.h"
#include "lib/geometry/elements.h"

#define SWEEP_SECONDS 4

/* Every command here edits what is on screen now, wherever playback has taken it. */
static OrtHypercube rebased(OrtScene *scene)
{
    ort_hypercube_rebase_time(ort_hypercube_of(scene));
    return ort_hypercube_of(scene);
}

static gboolean set_dimensions(OrtScene *scene, OrtCall *call, GError **error)
{
    int n;

    return ort_parse_int(call->value, ORT_HYPERCUBE_MIN_DIMENSIONS, ORT_MAX_DIMENSIONS, &n,
                         error) &&
           ort_hypercube_resize(rebased(scene), n, error) &&
           ort_call_done(call, ngettext("%d dimension", "%d dimensions", n), n);
}

static char *get_dimensions(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_hypercube_of(scene).model->n);
}

gboolean ort_parse_cut_axis(const char *text, int n, int *axis, GError **error)
{
    if (!ort_parse_int(text, 1, n, axis, error))
        return FALSE;
    return --*axis >= ORT_FLAT_AXIS ||
           ort_fail(error,
                    _("Axis %d is visible; only axes from 4 up have a slice depth, and "
                      "axis 3 has Flatland’s"),
                    *axis + 1);
}

/* Without an address, it is the film strip's. */
static gboolean find_cut_axis(const OrtScene *scene, const OrtCall *call, int *axis, GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);

    *axis = ort_hypercube_strip_axis(hypercube);
    return !call->address || ort_parse_cut_axis(call->address, hypercube.model->n, axis, error);
}

static gboolean note_slice(OrtCall *call, OrtHypercube hypercube, int axis)
{
    return ort_call_done(call, _("Sliced axis %d at %s"), axis + 1,
                         ort_number_brief(hypercube.model->slice[axis], 4).text);
}

static gboolean set_slice(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = rebased(scene);
    int axis;

    return find_cut_axis(scene, call, &axis, error) &&
           ort_parse_coordinate(call->value, &hypercube.model->slice[axis], error) &&
           note_slice(call, hypercube, axis);
}

static char *get_slice(const OrtScene *scene, const OrtCall *call)
{
    int axis;
    return find_cut_axis(scene, call, &axis, NULL)
               ? ort_value_number(ort_hypercube_depth(ort_hypercube_of(scene), axis))
               : NULL;
}

static OrtCurve *plot_slice(const OrtScene *scene, const OrtCall *call)
{
    int axis;
    return find_cut_axis(scene, call, &axis, NULL)
               ? ort_hypercube_plot(ort_hypercube_of(scene), axis)
               : NULL;
}

static gboolean slice_at_mark(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = rebased(scene);
    const OrtObject *object = ort_hypercube_selected(hypercube);
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(double));
    int axis, back;

    if (!ort_call_choice(call, &back, error) || !find_cut_axis(scene, call, &axis, error))
        return FALSE;
    gboolean all = ort_hypercube_find_marks(hypercube, axis, marks);
    for (guint i = 0; i < marks->len; i++) {
        double mark = g_array_index(marks, double, back ? marks->len - 1 - i : i);
        if ((back ? -1 : 1) * (mark - hypercube.model->slice[axis]) >
            1e-10 * object->size * object->shape->radius) {
            hypercube.model->slice[axis] = CLAMP(mark, -ORT_MAX_MAGNITUDE, ORT_MAX_MAGNITUDE);
            return all ? note_slice(call, hypercube, axis)
                       : ort_call_done(call, _("At an end: with so many facets, the changes "
                                               "between the ends are not marked"));
        }
    }
    return ort_fail(error, _("The section does not change again that way along axis %d"), axis + 1);
}

static gboolean parse_rate(const char *text, double *rate, GError **error)
{
    return ort_parse_number(text, -ORT_HYPERCUBE_MAX_RATE, ORT_HYPERCUBE_MAX_RATE, rate, error);
}

static gboolean set_sweep(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = rebased(scene);
    int axis;

    return find_cut_axis(scene, call, &axis, error) &&
           parse_rate(call->value, &hypercube.model->sweep[axis], error) &&
           ort_call_done(call, _("Axis %d sweeps at %s a second"), axis + 1,
                         ort_number_brief(hypercube.model->sweep[axis], 4).text);
}

static char *get_sweep(const OrtScene *scene, const OrtCall *call)
{
    int axis;
    return find_cut_axis(scene, call, &axis, NULL)
               ? ort_value_number(ort_hypercube_of(scene).model->sweep[axis])
               : NULL;
}

static char *get_sweeping(const OrtScene *scene, const OrtCall *call)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);

    return ort_value_switch(hypercube.session->playing &&
                            hypercube.model->sweep[ort_hypercube_strip_axis(hypercube)] != 0);
}

/* The active camera is made to show it. */
static gboolean set_sweeping(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = rebased(scene);
    int axis = ort_hypercube_strip_axis(hypercube);
    OrtViewMode *view = &hypercube.session->views[scene->view.active_camera];
    OrtSpan span = ort_hypercube_find_span(hypercube, axis);

    hypercube.session->playing = ort_call_is_on(call);
    hypercube.model->sweep[axis] =
        ort_call_is_on(call) ? fmin((span.high - span.low) / SWEEP_SECONDS, ORT_HYPERCUBE_MAX_RATE)
                             : 0;
    if (!ort_call_is_on(call))
        return note_slice(call, hypercube, axis);
    hypercube.model->slice[axis] = CLAMP(span.low, -ORT_MAX_MAGNITUDE, ORT_MAX_MAGNITUDE);
    if (axis == ORT_FLAT_AXIS && *view != ORT_VIEW_STRIP)
        *view = ORT_VIEW_FLATLAND;
    else if (*view != ORT_VIEW_FLATLAND && *view != ORT_VIEW_STRIP && *view != ORT_VIEW_BOTH)
        *view = ORT_VIEW_SECTION;
    return ort_call_done(call, _("Sweeping along axis %d"), axis + 1);
}

static double *find_position(OrtHypercube hypercube, const OrtCall *call, GError **error)
{
    int axis;
    return ort_call_index(call, hypercube.model->n, -1, &axis, error)
               ? &ort_hypercube_selected(hypercube)->position[axis]
               : NULL;
}

static gboolean set_position(OrtScene *scene, OrtCall *call, GError **error)
{
    double *position = find_position(rebased(scene), call, error);

    return position && ort_parse_coordinate(call->value, position, error) &&
           ort_call_done(call, _("Moved along axis %s to %s"), call->address,
                         ort_number_brief(*position, 4).text);
}

static char *get_position(const OrtScene *scene, const OrtCall *call)
{
    const double *position = find_position(ort_hypercube_of(scene), call, NULL);
    return position ? ort_value_number(*position) : NULL;
}

/* People write planes with dashes and spaces too. */
gboolean ort_parse_axes(const char *text, int least, int n, OrtDragAction *axes, GError **error)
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

static gboolean append_turn(GArray *turns, OrtDragAction plane, GError **error)
{
    OrtTurn turn = {plane.from, plane.toward};

    if (turns->len == ORT_HYPERCUBE_MAX_TURNS)
        return ort_fail(error, _("An object has at most %d turns"), ORT_HYPERCUBE_MAX_TURNS);
    g_array_append_val(turns, turn);
    return TRUE;
}

/* Adds one if there is none. */
static OrtTurn *find_plane(GArray *turns, OrtDragAction plane, GError **error)
{
    if (ort_turns_find(turns, plane.from, plane.toward) < 0 && !append_turn(turns, plane, error))
        return NULL;
    return &g_array_index(turns, OrtTurn, ort_turns_find(turns, plane.from, plane.toward));
}

static gboolean note_turn(OrtCall *call, const OrtTurn *turn)
{
    return ort_call_done(call, _("Turned %s° in plane %d–%d"),
                         ort_number_brief(turn->degrees, 3).text, turn->from + 1, turn->toward + 1);
}

/* The command's detail says whether it is the viewer that turns. */
static gboolean turn_in_plane(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = rebased(scene);
    GArray *turns =
        call->command->detail ? hypercube.model->viewer : ort_hypercube_selected(hypercube)->turns;
    OrtDragAction plane;
    double degrees;

    if (!ort_parse_axes(call->address, 2, hypercube.model->n, &plane, error) ||
        !ort_parse_coordinate(call->value, &degrees, error))
        return FALSE;
    OrtTurn *turn = find_plane(turns, plane, error);
    if (!turn)
        return FALSE;
    turn->degrees = (turn->from == plane.from ? degrees : -degrees) + 0.0;
    return note_turn(call, turn);
}

static gboolean reset_viewer(OrtScene *scene, OrtCall *call, GError **error)
{
    g_array_set_size(rebased(scene).model->viewer, 0);
    return ort_call_done(call, _("The viewer is turned back"));
}

static gboolean add_turn(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = rebased(scene);
    OrtObject *object = ort_hypercube_selected(hypercube);
    OrtDragAction plane;

    if (!ort_parse_axes(call->value, 2, hypercube.model->n, &plane, error))
        return FALSE;
    int row = ort_turns_find(object->turns, plane.from, plane.toward);
    if (row >= 0)
        return ort_fail(error, _("Plane %d–%d already has a row, number %d"), plane.from + 1,
                        plane.toward + 1, row + 1);
    return append_turn(object->turns, plane, error) &&
           ort_call_done(call, _("Added plane %d–%d"), plane.from + 1, plane.toward + 1);
}

/* Suggests the next unused plane, those that join a visible axis to a hidden one first. */
static char *suggest_plane(const OrtScene *scene, const OrtCall *call)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    const OrtObject *object = ort_hypercube_selected(hypercube);
    guint8 used[ORT_MAX_DIMENSIONS][ORT_MAX_DIMENSIONS] = {0};

    for (guint i = 0; i < object->turns->len; i++) {
        const OrtTurn *turn = ort_object_turn(object, i);
        used[MIN(turn->from, turn->toward)][MAX(turn->from, turn->toward)] = TRUE;
    }
    for (int crossing = 1; crossing >= 0; crossing--)
        for (int toward = 1; toward < hypercube.model->n; toward++)
            for (int from = 0; from < toward; from++)
                if (!used[from][toward] && (from < 3 && toward >= 3) == crossing)
                    return g_strdup_printf("%d,%d", from + 1, toward + 1);
    return g_strdup("");
}

static OrtTurn *find_row(OrtHypercube hypercube, const char *number, GError **error)
{
    const OrtObject *object = ort_hypercube_selected(hypercube);
    int row;

    if (!number) {
        ort_refuse(error, _("Put the turn’s row and a colon before the value, as in 1:30"));
        return NULL;
    }
    return ort_parse_int(number, 1, (int)object->turns->len, &row, error)
               ? ort_object_turn(object, row - 1)
               : NULL;
}

static gboolean set_angle(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtTurn *turn = find_row(rebased(scene), call->address, error);
    return turn && ort_parse_coordinate(call->value, &turn->degrees, error) &&
           note_turn(call, turn);
}

static char *get_angle(const OrtScene *scene, const OrtCall *call)
{
    const OrtTurn *turn = find_row(ort_hypercube_of(scene), call->address, NULL);
    return turn ? ort_value_number(ort_hypercube_degrees(ort_hypercube_of(scene), turn)) : NULL;
}

/* By its row, or by its plane, which then gets a row if it has none. */
static gboolean set_spin(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = rebased(scene);
    OrtDragAction plane;
    double rate;

    if (!ort_parse_axes(call->address, 2, hypercube.model->n, &plane, NULL))
        plane.from = -1;
    OrtTurn *turn = plane.from < 0
                        ? find_row(hypercube, call->address, error)
                        : find_plane(ort_hypercube_selected(hypercube)->turns, plane, error);
    if (!turn || !parse_rate(call->value, &rate, error))
        return FALSE;
    turn->rate = (turn->toward == plane.from ? -rate : rate) + 0.0;
    return ort_call_done(call, _("Plane %d–%d spins at %s° a second"), turn->from + 1,
                         turn->toward + 1, ort_number_brief(turn->rate, 3).text);
}

static char *get_spin(const OrtScene *scene, const OrtCall *call)
{
    const OrtTurn *turn = find_row(ort_hypercube_of(scene), call->address, NULL);
    return turn ? ort_value_number(turn->rate) : NULL;
}

static gboolean remove_turn(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtObject *object = ort_selected_object(scene);
    const OrtTurn *turn = find_row(rebased(scene), call->value, error);

    if (!turn)
        return FALSE;
    ort_call_done(call, _("Removed plane %d–%d"), turn->from + 1, turn->toward + 1);
    g_array_remove_index(object->turns, turn - ort_object_turn(object, 0));
    return TRUE;
}

static gboolean raise_turn(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtTurn *turn = find_row(rebased(scene), call->value, error);

    if (!turn)
        return FALSE;
    if (turn == ort_object_turn(ort_selected_object(scene), 0))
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
    OrtHypercube hypercube = rebased(scene);
    OrtObject *object = ort_hypercube_selected(hypercube);

    replace_rotation(object, NULL, hypercube.model->n);
    g_array_set_size(hypercube.model->viewer, 0);
    memset(object->position, 0, sizeof object->position);
    memset(hypercube.model->slice, 0, sizeof hypercube.model->slice);
    return ort_call_done(call, _("Reset the pose and the slice"));
}

static gboolean orient_element_first(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = rebased(scene);
    OrtObject *object = ort_hypercube_selected(hypercube);
    int n = hypercube.model->n;
    int axis = ort_hypercube_strip_axis(hypercube);
    g_autofree double *rotation = g_new(double, (gsize)n *n);
    double outward[ORT_MAX_DIMENSIONS];
    int choice;

    if (!ort_call_choice(call, &choice, error))
        return FALSE;
    const int ranks[] = {n - 1, 2, 1, 0};
    if (!ort_shape_find_outward(object->shape, ranks[choice],
                                ort_hypercube_selected_facet(hypercube), axis, outward))
        return ort_fail(error, _("This shape lists no such element that lies off its centre"));
    ort_rotation_lower(outward, n, axis, rotation);
    ort_viewer_turn_rotation(hypercube, rotation, FALSE);
    replace_rotation(object, rotation, n);
    return ort_call_done(call, _("%s, along axis %d"), _(call->command->choices[choice].label),
                         axis + 1);
}

static gboolean mix_axes(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = rebased(scene);
    g_autofree double *rotation = g_new(double, (gsize)hypercube.model->n *hypercube.model->n);

    ort_rotation_spread(rotation, hypercube.model->n);
    replace_rotation(ort_hypercube_selected(hypercube), rotation, hypercube.model->n);
    return ort_call_done(call, _("Every axis now leans into view"));
}

gboolean ort_hypercube_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    const OrtObject *object = ort_hypercube_selected(hypercube);

    ort_pose_set(pose, hypercube.model->n, NULL, object->position);
    ort_object_get_rotation(hypercube, object, pose->rotation);
    *name = ort_hypercube_name(hypercube, ort_hypercube_selected_index(hypercube));
    return TRUE;
}

gboolean ort_hypercube_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error)
{
    OrtObject *object = ort_hypercube_selected(rebased(scene));
    g_autofree double *rotation = g_new(double, (gsize)pose->n * pose->n);
    double change = 0;

    /* Editing only the translation leaves the sliders where they are. */
    ort_object_get_rotation(ort_hypercube_of(scene), object, rotation);
    for (int i = 0; i < pose->n * pose->n; i++)
        change = fmax(change, fabs(pose->rotation[i] - rotation[i]));
    if (change > 1e-12)
        replace_rotation(object, pose->rotation, pose->n);
    memcpy(object->position, pose->position, sizeof(double) * pose->n);
    return TRUE;
}

/* Turns the shape as it stands, in a plane of the seen axes, and leaves the rows as they are: with
 * T for their product, the rotation R becomes T⁻¹ G T R. */
static gboolean rotate(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = rebased(scene);
    OrtObject *object = ort_hypercube_selected(hypercube);
    int n = hypercube.model->n;
    g_autofree double *rotation = g_new(double, (gsize)n *n);
    OrtDragAction plane;
    double degrees;

    if (!ort_parse_axes(call->address, 2, n, &plane, error) ||
        !ort_parse_coordinate(call->value, &degrees, error))
        return FALSE;
    ort_object_get_rotation(hypercube, object, rotation);
    ort_viewer_turn_rotation(hypercube, rotation, TRUE);
    ort_rotation_turn(rotation, n, plane.from, plane.toward, degrees);
    ort_viewer_turn_rotation(hypercube, rotation, FALSE);
    for (guint i = object->turns->len; i-- > 0;) {
        const OrtTurn *turn = ort_object_turn(object, i);
        ort_rotation_turn(rotation, n, turn->from, turn->toward, -turn->degrees);
    }
    ort_rotation_settle(rotation, n);
    ort_object_set_rotation(object, rotation, n);
    return ort_call_done(call, _("Turned by %s° in the plane %d–%d"),
                         ort_number_brief(degrees, 1).text, plane.from + 1, plane.toward + 1);
}

static const OrtChoice first_elements[] = {{"facet", N_("Facet First"), "4"},
                                           {"face", N_("Face First"), "3"},
                                           {"edge", N_("Edge First"), "2"},
                                           {"vertex", N_("Vertex First"), "1"},
                                           {NULL}};
static const OrtChoice ways[] = {
    {"next", N_("Next"), "bracketright"}, {"previous", N_("Previous"), "bracketleft"}, {NULL}};

#define SETS (ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED)
#define TURNS N_("Turns")

const OrtCommand ort_hypercube_pose_commands[] = {
    {"reset", N_("Reset Scene"), .run = reset, .flags = ORT_COMMAND_STEP, .menu = ORT_MENU_FILE},
    {"dimensions", N_("Dimensions"), .argument = "3..64", .run = set_dimensions,
     .get = get_dimensions, .flags = ORT_COMMAND_STEP | ORT_COMMAND_REVEALS | ORT_COMMAND_SLOW},
    {"slice", N_("Slice Depth"), .argument = "AXIS:DEPTH", .run = set_slice, .example = "4:0.25",
     .get = get_slice, .flags = SETS, .plot = plot_slice},
    {"mark", N_("Slice Where the Section Changes"), .choices = ways, .run = slice_at_mark,
     .flags = SETS},
    {"sweep", N_("Sweep a Depth"), .argument = "AXIS:RATE", .run = set_sweep, .example = "4:0.2",
     .get = get_sweep, .flags = SETS},
    {"sweeping", N_("Sweep the Slice from End to End"), "s", .run = set_sweeping,
     .get = get_sweeping, .flags = ORT_COMMAND_STEP | ORT_COMMAND_SWITCH},
    {"first", N_("Orient"), .choices = first_elements, .run = orient_element_first,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_SEPARATED},
    {"mix", N_("Lean Every Axis into View"), "m", .run = mix_axes,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_REVEALS},
    {"position", N_("Move Along an Axis"), .argument = "AXIS:POSITION", .run = set_position,
     .example = "4:0.25", .get = get_position, .flags = SETS},
    {"turn", N_("Turn in a Plane"), "t", "AXIS,AXIS:DEGREES", .run = turn_in_plane,
     .example = "1,4:30", .flags = SETS},
    {"rotate", N_("Turn Further"), .argument = "AXIS,AXIS:DEGREES", .run = rotate,
     .example = "1,2:15", .flags = SETS},
    {"spin", N_("Spin in a Plane"), .argument = "AXIS,AXIS|ROW:RATE", .run = set_spin,
     .example = "1,4:20", .get = get_spin, .flags = SETS},
    {"viewer-turn", N_("Turn the Viewer"), .argument = "AXIS,AXIS:DEGREES", .run = turn_in_plane,
     .example = "1,4:30", .flags = SETS | ORT_COMMAND_FOLLOWS, .detail = TRUE, .submenu = TURNS},
    {"reset-viewer", N_("Turn the Viewer Back"), .run = reset_viewer, .flags = ORT_COMMAND_STEP,
     .submenu = TURNS},
    {"add-turn", N_("Add a Plane"), .argument = "AXIS,AXIS", .run = add_turn, .get = suggest_plane,
     .flags = ORT_COMMAND_STEP, .submenu = TURNS},
    {"angle", N_("Set a Listed Turn’s Angle"), .argument = "ROW:DEGREES", .run = set_angle,
     .example = "1:45", .get = get_angle, .flags = SETS, .submenu = TURNS},
    {"raise-turn", N_("Make a Turn Come Earlier"), .argument = "ROW", .run = raise_turn,
     .example = "2", .flags = ORT_COMMAND_STEP, .submenu = TURNS},
    {"remove-turn", N_("Remove a Turn"), .argument = "ROW", .run = remove_turn, .example = "1",
     .flags = ORT_COMMAND_STEP, .submenu = TURNS},
    {NULL},
};
