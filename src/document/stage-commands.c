#include "document/stage-commands.h"

#include <string.h>

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"

static gboolean set_background(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLighting *lighting = &scene->model->lighting;

    lighting->has_background = g_ascii_strcasecmp(call->value, "auto") != 0;
    if (!lighting->has_background)
        return ort_call_done(call, _("The background follows the style"));
    if (!ort_parse_colour(call->value, &lighting->background, error))
        return FALSE;
    lighting->background |= ORT_BLACK;
    return ort_call_done(call, _("The background is %s"),
                         ort_colour_format(lighting->background).text);
}

static char *get_background(const OrtScene *scene, const OrtCall *call)
{
    return scene->model->lighting.has_background
               ? ort_value_colour(scene->model->lighting.background)
               : g_strdup("auto");
}

static gboolean add_light(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLighting *lighting = &scene->model->lighting;

    if (lighting->n_lights == ORT_MAX_LIGHTS)
        return ort_fail(error, _("A scene has at most %d flashlights"), ORT_MAX_LIGHTS);
    lighting->lights[lighting->n_lights] = ort_light_default(lighting->n_lights);
    return ort_call_done(call, _("Added light %d"), ++lighting->n_lights);
}

static gboolean remove_light(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLighting *lighting = &scene->model->lighting;
    int number;

    if (!ort_parse_int(call->value, 1, lighting->n_lights, &number, error))
        return FALSE;
    memmove(&lighting->lights[number - 1], &lighting->lights[number],
            sizeof(OrtLight) * (lighting->n_lights - number));
    lighting->n_lights--;
    return ort_call_done(call, _("Removed light %d"), number);
}

/* The light commands' detail is an axis of the direction, or this. */
enum {
    COLOUR = 3
};

static gboolean set_light(OrtScene *scene, OrtCall *call, GError **error)
{
    int index;

    if (!ort_call_index(call, scene->model->lighting.n_lights, -1, &index, error))
        return FALSE;
    OrtLight *light = &scene->model->lighting.lights[index];
    ort_call_done(call, _("Changed light %d"), index + 1);
    if (call->command->detail == COLOUR)
        return ort_parse_colour(call->value, &light->colour, error);
    return ort_parse_coordinate(call->value, &light->direction[call->command->detail], error);
}

static char *get_light(const OrtScene *scene, const OrtCall *call)
{
    int index;

    if (!ort_call_index(call, scene->model->lighting.n_lights, -1, &index, NULL))
        return NULL;
    const OrtLight *light = &scene->model->lighting.lights[index];
    return call->command->detail == COLOUR
               ? ort_value_colour(light->colour)
               : ort_value_number(light->direction[call->command->detail]);
}

static gboolean set_note(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_model_set_note(scene->model, call->value);
    return ort_call_done(call, "%s",
                         scene->model->note ? _("Changed the note") : _("Removed the note"));
}

static char *get_note(const OrtScene *scene, const OrtCall *call)
{
    return g_strdup(scene->model->note ? scene->model->note : "");
}

#define LIGHT(name, label, form, which)                                                            \
    {                                                                                              \
        name, label, .argument = "LIGHT:" form, .run = set_light, .get = get_light,                \
                     .flags = ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED, .detail = (which),         \
                     .menu = ORT_MENU_VIEW, .submenu = N_("Edit Flashlights")                      \
    }

const OrtCommand ort_stage_commands[] = {
    {"background", N_("Background Colour"), .argument = "#RRGGBB|auto", .run = set_background,
     .get = get_background, .flags = ORT_COMMAND_STEP | ORT_COMMAND_SEPARATED,
     .menu = ORT_MENU_VIEW},
    {"note", N_("Note Shown with the Scene"), .argument = "TEXT", .run = set_note, .get = get_note,
     .flags = ORT_COMMAND_STEP, .menu = ORT_MENU_VIEW},
    {"add-light", N_("Add a Flashlight"), .run = add_light, .flags = ORT_COMMAND_STEP,
     .menu = ORT_MENU_VIEW, .submenu = N_("Edit Flashlights")},
    {"remove-light", N_("Remove a Flashlight"), .argument = "LIGHT", .run = remove_light,
     .flags = ORT_COMMAND_STEP, .menu = ORT_MENU_VIEW, .submenu = N_("Edit Flashlights")},
    LIGHT("light-colour", N_("Colour"), "#RRGGBB", COLOUR),
    LIGHT("light-x", N_("Direction X"), "X", 0),
    LIGHT("light-y", N_("Direction Y"), "Y", 1),
    LIGHT("light-z", N_("Direction Z"), "Z", 2),
    {NULL},
};

#define IN_VIEW(name) .home = ORT_HOME_VIEW, .member = ORT_MEMBER(OrtView, name)

const OrtCommand ort_stage_settings[] = {
    {"axes", N_("Global Axes"), "a", .menu = ORT_MENU_VIEW,
     .setting = {ORT_SETTING_SWITCH, "view.axes", IN_VIEW(shows[ORT_SHOW_AXES])}},
    {"selection-axes", N_("Selection’s Axes"), "<Shift>a", .menu = ORT_MENU_VIEW,
     .setting = {ORT_SETTING_SWITCH, "view.selection_axes",
                 IN_VIEW(shows[ORT_SHOW_SELECTION_AXES])}},
    {"box", N_("Compass Box"), "b", .menu = ORT_MENU_VIEW,
     .setting = {ORT_SETTING_SWITCH, "view.box", IN_VIEW(shows[ORT_SHOW_BOX])}},
    {"flashlights", N_("Flashlights"), "<Shift>f", .menu = ORT_MENU_VIEW,
     .setting = {ORT_SETTING_SWITCH, "view.flashlights", IN_VIEW(shows[ORT_SHOW_LIGHTS])}},
    {"animation-speed", N_("Animation Speed"), .menu = ORT_MENU_VIEW,
     .setting = {ORT_SETTING_NUMBER, "view.animation_speed", IN_VIEW(animation_speed),
                 .fallback = 1, .most = 10}},
    {NULL},
};
