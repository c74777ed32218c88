/* The commands that are saved but are no steps: views, the selection and playback. */
#include "base/text.h"
#include "kinds/hypercube/hypercube.h"

static OrtHypercubeSettings *settings_of(const OrtScene *scene)
{
    return &((OrtHypercube *)scene->content)->settings;
}

static gboolean find_camera(const OrtScene *scene, const OrtCall *call, int *camera, GError **error)
{
    return ort_call_index(call, ORT_N_CAMERAS, scene->view.active_camera, camera, error);
}

static gboolean set_view(OrtScene *scene, OrtCall *call, GError **error)
{
    int camera, view;

    if (!find_camera(scene, call, &camera, error) || !ort_call_choice(call, &view, error))
        return FALSE;
    settings_of(scene)->views[camera] = view;
    return TRUE;
}

static char *get_view(const OrtScene *scene, const OrtCall *call)
{
    int camera;
    return find_camera(scene, call, &camera, NULL)
               ? g_strdup(ort_view_choices[settings_of(scene)->views[camera]].value)
               : NULL;
}

static gboolean set_perspective(OrtScene *scene, OrtCall *call, GError **error)
{
    int camera;

    if (!find_camera(scene, call, &camera, error))
        return FALSE;
    settings_of(scene)->perspective[camera] = ort_call_is_on(call);
    return TRUE;
}

static char *get_perspective(const OrtScene *scene, const OrtCall *call)
{
    int camera;
    return find_camera(scene, call, &camera, NULL)
               ? ort_value_switch(settings_of(scene)->perspective[camera])
               : NULL;
}

static gboolean set_numbers(OrtScene *scene, OrtCall *call, GError **error)
{
    settings_of(scene)->vertex_numbers = ort_call_is_on(call);
    return TRUE;
}

static char *get_numbers(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_switch(settings_of(scene)->vertex_numbers);
}

static gboolean set_strip_axis(OrtScene *scene, OrtCall *call, GError **error)
{
    int axis;

    if (!ort_parse_cut_axis(call->value, ((OrtHypercube *)scene->content)->n, &axis, error))
        return FALSE;
    settings_of(scene)->strip_axis = axis;
    ort_hypercube_derive(scene);
    return TRUE;
}

static char *get_strip_axis(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(settings_of(scene)->strip_axis + 1);
}

static gboolean set_strip_frames(OrtScene *scene, OrtCall *call, GError **error)
{
    if (!ort_parse_int(call->value, 2, ORT_HYPERCUBE_MAX_FRAMES, &settings_of(scene)->strip_frames,
                       error))
        return FALSE;
    ort_hypercube_derive(scene);
    return TRUE;
}

static char *get_strip_frames(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(settings_of(scene)->strip_frames);
}

static gboolean set_playback(OrtScene *scene, OrtCall *call, GError **error)
{
    settings_of(scene)->playing = ort_call_is_on(call);
    if (ort_call_is_on(call) && !ort_hypercube_has_motion(scene->content))
        return ort_call_done(call,
                             _("Nothing moves yet: set a spin or a sweep in the Motion panel"));
    return ort_call_done(call, "%s", ort_call_is_on(call) ? _("Playing") : _("Paused"));
}

static char *get_playback(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_switch(settings_of(scene)->playing);
}

static gboolean set_time(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube *hypercube = scene->content;
    double time = 0;

    if (call->value && !ort_parse_number(call->value, 0, ORT_HYPERCUBE_MAX_TIME, &time, error))
        return FALSE;
    hypercube->time = 0;
    ort_hypercube_advance(scene, time);
    return TRUE;
}

static gboolean select_facet(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtHypercube *hypercube = scene->content;
    int object;
    int facet = -1;

    if (!ort_call_index(call, ort_hypercube_count(hypercube), hypercube->settings.object, &object,
                        error) ||
        (g_ascii_strcasecmp(call->value, "none") != 0 &&
         !ort_parse_int(call->value, 0,
                        ort_hypercube_object(hypercube, object)->shape->n_facets - 1, &facet,
                        error)))
        return FALSE;
    hypercube->settings.object = object;
    hypercube->settings.facet = facet;
    return TRUE;
}

static gboolean set_list_from(OrtScene *scene, OrtCall *call, GError **error)
{
    guint64 last = G_MAXUINT64 >> (64 - ((OrtHypercube *)scene->content)->n);
    g_autofree char *shown = ort_text_excerpt(call->value);
    g_autofree char *limit = g_strdup_printf("%" G_GUINT64_FORMAT, last);

    return g_ascii_string_to_unsigned(call->value, 10, 0, last, &settings_of(scene)->list_from,
                                      NULL) ||
           ort_fail(error, _("“%s” is not a whole number from 0 to %s"), shown, limit);
}

static char *get_list_from(const OrtScene *scene, const OrtCall *call)
{
    return g_strdup_printf("%" G_GUINT64_FORMAT, settings_of(scene)->list_from);
}

static gboolean set_drag(OrtScene *scene, OrtCall *call, GError **error)
{
    return ort_parse_axes(call->value, 1, ((OrtHypercube *)scene->content)->n,
                          &settings_of(scene)->drags[call->command->detail], error);
}

static char *get_drag(const OrtScene *scene, const OrtCall *call)
{
    OrtDragAction drag = settings_of(scene)->drags[call->command->detail];
    return ort_value_numbers((double[]){drag.from + 1, drag.toward + 1}, drag.toward < 0 ? 1 : 2);
}

#define PER_CAMERA (ORT_COMMAND_ADDRESSED | ORT_COMMAND_FOLLOWS | ORT_COMMAND_REFRAMES)
#define POINTER N_("Pointer and Lists")
#define STRIP N_("Film Strip")

const OrtCommand ort_hypercube_view_commands[] = {
    {"playback", N_("Play"), "space", .run = set_playback, .get = get_playback,
     .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_SWITCH | ORT_COMMAND_SEPARATED},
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
    {"view", N_("Active Camera Shows"), .choices = ort_view_choices, .run = set_view,
     .get = get_view, .flags = PER_CAMERA | ORT_COMMAND_SEPARATED, .menu = ORT_MENU_VIEW},
    {"nd-perspective", N_("Perspective from N Dimensions"), "p", .run = set_perspective,
     .get = get_perspective, .flags = PER_CAMERA | ORT_COMMAND_SWITCH, .menu = ORT_MENU_VIEW},
    {"vertex-numbers", N_("Vertex Numbers"), "n", .run = set_numbers, .get = get_numbers,
     .flags = ORT_COMMAND_SWITCH, .menu = ORT_MENU_VIEW},
    {"strip-axis", N_("Axis"), .argument = "AXIS", .run = set_strip_axis, .get = get_strip_axis,
     .menu = ORT_MENU_VIEW, .submenu = STRIP},
    {"strip-frames", N_("Frames"), .argument = "2..15", .run = set_strip_frames,
     .get = get_strip_frames, .menu = ORT_MENU_VIEW, .submenu = STRIP},
    {NULL},
};
