/* The View menu: switches, the background and the flashlights. */
#include <string.h>

#include "document/scene.h"

static gboolean set_switch(OrtScene *scene, OrtCall *call, GError **error)
{
    scene->view.shows[call->command->detail] = ort_call_is_on(call);
    return TRUE;
}

static char *get_switch(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_switch(scene->view.shows[call->command->detail]);
}

static gboolean set_background(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLighting *lighting = &scene->lighting;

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
    return scene->lighting.has_background ? ort_value_colour(scene->lighting.background)
                                          : g_strdup("auto");
}

static gboolean set_speed(OrtScene *scene, OrtCall *call, GError **error)
{
    return ort_parse_number(call->value, 0, ORT_MAX_ANIMATION_SPEED, &scene->view.animation_speed,
                            error);
}

static char *get_speed(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(scene->view.animation_speed);
}

static gboolean add_light(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLighting *lighting = &scene->lighting;

    if (lighting->n_lights == ORT_MAX_LIGHTS)
        return ort_fail(error, _("A scene has at most %d flashlights"), ORT_MAX_LIGHTS);
    lighting->lights[lighting->n_lights] = ort_light_default(lighting->n_lights);
    return ort_call_done(call, _("Added light %d"), ++lighting->n_lights);
}

static gboolean remove_light(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLighting *lighting = &scene->lighting;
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

    if (!ort_call_index(call, scene->lighting.n_lights, -1, &index, error))
        return FALSE;
    OrtLight *light = &scene->lighting.lights[index];
    ort_call_done(call, _("Changed light %d"), index + 1);
    if (call->command->detail == COLOUR)
        return ort_parse_colour(call->value, &light->colour, error);
    return ort_parse_coordinate(call->value, &light->direction[call->command->detail], error);
}

static char *get_light(const OrtScene *scene, const OrtCall *call)
{
    int index;

    if (!ort_call_index(call, scene->lighting.n_lights, -1, &index, NULL))
        return NULL;
    const OrtLight *light = &scene->lighting.lights[index];
    return call->command->detail == COLOUR
               ? ort_value_colour(light->colour)
               : ort_value_number(light->direction[call->command->detail]);
}

static gboolean set_note(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_scene_set_note(scene, call->value);
    return ort_call_done(call, "%s", scene->note ? _("Changed the note") : _("Removed the note"));
}

static char *get_note(const OrtScene *scene, const OrtCall *call)
{
    return g_strdup(scene->note ? scene->note : "");
}

#define SWITCH(name, label, keys, which)                                                           \
    {                                                                                              \
        name, label, keys, .run = set_switch, .get = get_switch, .flags = ORT_COMMAND_SWITCH,      \
                           .detail = (which), .menu = ORT_MENU_VIEW                                \
    }
#define LIGHT(name, label, form, which)                                                            \
    {                                                                                              \
        name, label, .argument = "LIGHT:" form, .run = set_light, .get = get_light,                \
                     .flags = ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED, .detail = (which),         \
                     .menu = ORT_MENU_VIEW, .submenu = N_("Edit Flashlights")                      \
    }

const OrtCommand ort_stage_commands[] = {
    SWITCH("axes", N_("Global Axes"), "a", ORT_SHOW_AXES),
    SWITCH("selection-axes", N_("Selection’s Axes"), "<Shift>a", ORT_SHOW_SELECTION_AXES),
    SWITCH("box", N_("Compass Box"), "b", ORT_SHOW_BOX),
    SWITCH("flashlights", N_("Flashlights"), "<Shift>f", ORT_SHOW_LIGHTS),
    {"background", N_("Background Colour"), .argument = "#RRGGBB|auto", .run = set_background,
     .get = get_background, .flags = ORT_COMMAND_STEP | ORT_COMMAND_SEPARATED,
     .menu = ORT_MENU_VIEW},
    {"animation-speed", N_("Animation Speed"), .argument = "0..10", .run = set_speed,
     .get = get_speed, .menu = ORT_MENU_VIEW},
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
