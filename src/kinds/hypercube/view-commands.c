#include "kinds/hypercube/view-commands.h"

#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "document/call.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/pose-commands.h"
#include "kinds/hypercube/session.h"
#include "kinds/hypercube/unfolding.h"

static gboolean set_strip_axis(OrtScene *scene, OrtCall *call, GError **error)
{
    int axis;

    if (!ort_parse_cut_axis(call->value, ort_hypercube_of(scene).model->n, &axis, error))
        return FALSE;
    ort_hypercube_set_strip_axis(ort_hypercube_of(scene), axis);
    return TRUE;
}

static char *get_strip_axis(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_hypercube_strip_axis(ort_hypercube_of(scene)) + 1);
}

static gboolean tell_playback(OrtScene *scene, OrtCall *call, GError **error)
{
    if (ort_call_is_on(call) && !ort_hypercube_has_motion(ort_hypercube_of(scene)))
        return ort_call_done(
            call, _("Nothing moves yet: press Sweep, or set a spin in the Motion panel"));
    return ort_call_done(call, "%s", ort_call_is_on(call) ? _("Playing") : _("Paused"));
}

static gboolean set_time(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    double time = 0;

    if (call->value && !ort_parse_number(call->value, 0, ORT_HYPERCUBE_MAX_TIME, &time, error))
        return FALSE;
    hypercube.session->time = time;
    return TRUE;
}

static gboolean select_facet(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    int object;
    int facet = -1;

    if (!ort_call_index(call, ort_hypercube_count(hypercube),
                        ort_hypercube_selected_index(hypercube), &object, error) ||
        (g_ascii_strcasecmp(call->value, "none") != 0 &&
         !ort_parse_int(call->value, 0,
                        ort_hypercube_object(hypercube, object)->shape->n_facets - 1, &facet,
                        error)))
        return FALSE;
    ort_hypercube_select(hypercube, object, facet);
    return TRUE;
}

static gboolean set_list_from(OrtScene *scene, OrtCall *call, GError **error)
{
    guint64 last = ort_hypercube_last_vertex(ort_hypercube_of(scene));
    g_autofree char *shown = ort_text_excerpt(call->value);
    g_autofree char *limit = g_strdup_printf("%" G_GUINT64_FORMAT, last);

    return g_ascii_string_to_unsigned(call->value, 10, 0, last,
                                      &ort_hypercube_of(scene).session->list_from, NULL) ||
           ort_fail(error, _("“%s” is not a whole number from 0 to %s"), shown, limit);
}

static char *get_list_from(const OrtScene *scene, const OrtCall *call)
{
    return g_strdup_printf("%" G_GUINT64_FORMAT, ort_hypercube_list_from(ort_hypercube_of(scene)));
}

static gboolean set_drag(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    OrtDragAction drag;

    if (!ort_parse_axes(call->value, 1, hypercube.model->n, &drag, error))
        return FALSE;
    ort_hypercube_set_drag_action(hypercube, call->command->detail, drag);
    return TRUE;
}

static char *get_drag(const OrtScene *scene, const OrtCall *call)
{
    OrtDragAction drag = ort_hypercube_drag_action(ort_hypercube_of(scene), call->command->detail);
    return ort_value_numbers((double[]){drag.from + 1, drag.toward + 1}, drag.toward < 0 ? 1 : 2);
}

#define POINTER N_("Pointer and Lists")
#define STRIP N_("Film Strip")

const OrtCommand ort_hypercube_view_commands[] = {
    {"time", N_("Rewind"), "BackSpace", "SECONDS", .run = set_time, .flags = ORT_COMMAND_OPTIONAL},
    {"select", N_("Select a Facet"), .argument = "[OBJECT:]FACET|none", .run = select_facet,
     .example = "0", .flags = ORT_COMMAND_ADDRESSED, .submenu = POINTER},
    {"list-from", N_("List a Large Cube from a Vertex"), .argument = "VERTEX", .run = set_list_from,
     .get = get_list_from, .submenu = POINTER, .flags = ORT_COMMAND_BROWSES},
    {"drag-across", N_("Plane or Axis of a Sideways Drag"), .argument = "AXIS[,AXIS]",
     .run = set_drag, .example = "1,4", .get = get_drag, .detail = ORT_DRAG_ACROSS,
     .submenu = POINTER},
    {"drag-up", N_("Plane or Axis of an Upward Drag"), .argument = "AXIS[,AXIS]", .run = set_drag,
     .example = "1,4", .get = get_drag, .detail = ORT_DRAG_UP, .submenu = POINTER},
    {"strip-axis", N_("Axis"), .argument = "AXIS", .run = set_strip_axis, .get = get_strip_axis,
     .menu = ORT_MENU_VIEW, .submenu = STRIP},
    {NULL},
};

static const OrtChoice views[] = {
    [ORT_VIEW_SECTION] = {"section", N_("Section"), "v+s"},
    [ORT_VIEW_PROJECTION] = {"projection", N_("Projection"), "v+p"},
    [ORT_VIEW_BOTH] = {"both", N_("Section in Projection"), "v+b"},
    [ORT_VIEW_FLATLAND] = {"flatland", N_("Flatland"), "v+f"},
    [ORT_VIEW_STRIP] = {"strip", N_("Film Strip"), "v+r"},
    [ORT_VIEW_SCHLEGEL] = {"schlegel", N_("Schlegel Diagram"), "v+d"},
    [ORT_VIEW_STEREOGRAPHIC] = {"stereographic", N_("Stereographic"), "v+g"},
    [ORT_VIEW_COXETER] = {"coxeter-plane", N_("Coxeter Plane"), "v+c"},
    [ORT_VIEW_NET] = {"net", N_("Unfolded Net"), "v+n"},
    [ORT_VIEW_SECTION_NET] = {"section-net", N_("Net of the Section"), "v+m"},
    {NULL},
};

static const OrtChoice tools[] = {
    [ORT_HYPERCUBE_TOOL_TURN] = {"turn", N_("Turn the Shape")},
    [ORT_HYPERCUBE_TOOL_MOVE] = {"move", N_("Move the Shape")},
    [ORT_HYPERCUBE_TOOL_LOOK] = {"look", N_("Look Around")},
    [ORT_HYPERCUBE_TOOL_VIEWER] = {"viewer", N_("Turn the Viewer")},
    {NULL},
};

static const char *const projection_names[] = {"orthographic", "perspective", NULL};

static const char *find_unfolding_obstacle(const OrtScene *scene)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    const char *obstacle = NULL;

    for (int i = 0; i < (int)hypercube.model->objects->len; i++) {
        obstacle = ort_shape_net_obstacle(ort_hypercube_object(hypercube, i)->shape);
        if (!obstacle)
            break;
    }
    return obstacle;
}

#define IN_SESSION(name) ORT_IN_SESSION(OrtHypercubeSession, name)

const OrtCommand ort_hypercube_view_settings[] = {
    {"playback", N_("Play"), "space", .run = tell_playback,
     .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_SEPARATED,
     .setting = {ORT_SETTING_SWITCH, "playing", IN_SESSION(playing)}},
    {"view", N_("Active Camera Shows"), .choices = views,
     .flags = ORT_COMMAND_REFRAMES | ORT_COMMAND_SEPARATED, .menu = ORT_MENU_VIEW,
     .setting = {ORT_SETTING_CHOICE, "views", IN_SESSION(views[0]), .stride = sizeof(OrtViewMode)}},
    {"nd-perspective", N_("Perspective from N Dimensions"), "p", .flags = ORT_COMMAND_REFRAMES,
     .menu = ORT_MENU_VIEW,
     .setting = {ORT_SETTING_SWITCH, "projections", IN_SESSION(perspective[0]), .fallback = TRUE,
                 .stride = sizeof(gboolean), .words = projection_names}},
    {"vertex-numbers", N_("Vertex Numbers"), "n", .menu = ORT_MENU_VIEW,
     .setting = {ORT_SETTING_SWITCH, "vertex_numbers", IN_SESSION(vertex_numbers)}},
    {"unfold", N_("Unfold the Net"), .flags = ORT_COMMAND_BROWSES, .menu = ORT_MENU_VIEW,
     .obstacle = find_unfolding_obstacle,
     .setting = {ORT_SETTING_NUMBER, "unfold", IN_SESSION(unfolding), .fallback = 1, .most = 1,
                 .sparse = TRUE}},
    {"tool", N_("Tool"), .choices = tools, .flags = ORT_COMMAND_BROWSES,
     .setting = {ORT_SETTING_CHOICE, "tool", IN_SESSION(tool), .sparse = TRUE}},
    {NULL},
};

const OrtCommand ort_hypercube_strip_settings[] = {
    {"strip-frames", N_("Frames"), .menu = ORT_MENU_VIEW, .submenu = STRIP,
     .setting = {ORT_SETTING_WHOLE, "strip_frames", IN_SESSION(strip_frames), .fallback = 7,
                 .least = 2, .most = ORT_HYPERCUBE_MAX_FRAMES}},
    {NULL},
};
