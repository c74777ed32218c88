#include "kinds/hypercube/colour-commands.h"

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/session.h"

gboolean ort_hypercube_parse_facet(const OrtScene *scene, const char *text, int *facet,
                                   GError **error)
{
    *facet = ort_hypercube_selected_facet(ort_hypercube_of(scene));
    return text ? ort_parse_int(text, 0, ort_selected_object(scene)->shape->n_facets - 1, facet,
                                error)
                : *facet >= 0 || ort_fail(error, _("Select a facet first"));
}

static gboolean set_colour(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtColour colour;
    int facet;

    if (!ort_hypercube_parse_facet(scene, call->address, &facet, error) ||
        !ort_parse_colour(call->value, &colour, error))
        return FALSE;
    ort_object_edit_style(ort_selected_object(scene), facet)->colour = colour | 0xff;
    return ort_call_done(call, _("Coloured facet %d"), facet);
}

static char *get_colour(const OrtScene *scene, const OrtCall *call)
{
    int facet;
    return ort_hypercube_parse_facet(scene, call->address, &facet, NULL)
               ? ort_value_colour(ort_object_get_style(ort_selected_object(scene), facet).colour)
               : NULL;
}

static gboolean set_hidden(OrtScene *scene, OrtCall *call, GError **error)
{
    int facet;

    if (!ort_hypercube_parse_facet(scene, call->address, &facet, error))
        return FALSE;
    ort_object_edit_style(ort_selected_object(scene), facet)->hidden = ort_call_is_on(call);
    return ort_call_done(call, ort_call_is_on(call) ? _("Hid facet %d") : _("Showed facet %d"),
                         facet);
}

static char *get_hidden(const OrtScene *scene, const OrtCall *call)
{
    int facet;
    return ort_value_switch(ort_hypercube_parse_facet(scene, call->address, &facet, NULL) &&
                            ort_object_get_style(ort_selected_object(scene), facet).hidden);
}

enum {
    SHOW_ALL,
    USUAL_COLOURS
};

static gboolean clear_styles(OrtScene *scene, OrtCall *call, GError **error)
{
    GArray *styles = ort_selected_object(scene)->styles;

    for (guint i = 0; i < styles->len; i++) {
        if (call->command->detail == SHOW_ALL)
            g_array_index(styles, OrtFacetStyle, i).hidden = FALSE;
        else
            g_array_index(styles, OrtFacetStyle, i).colour = 0;
    }
    return TRUE;
}

const OrtChoice ort_colourings[] = {{"facet", N_("One by One")},
                                    {"type", N_("By Type")},
                                    {"ring", N_("By Ring")},
                                    {"layer", N_("By Layer")},
                                    {NULL}};

/* Colours that were given to facets would hide the new ones, so they go. */
static gboolean set_colouring(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtObject *object = ort_selected_object(scene);
    int choice;

    if (!ort_call_choice(call, &choice, error))
        return FALSE;
    for (guint i = 0; i < object->styles->len && object->colouring != choice + ORT_COLOUR_EACH; i++)
        g_array_index(object->styles, OrtFacetStyle, i).colour = 0;
    object->colouring = choice + ORT_COLOUR_EACH;
    return ort_call_done(call, _("Colours: %s"), _(ort_colourings[choice].label));
}

static char *get_colouring(const OrtScene *scene, const OrtCall *call)
{
    return g_strdup(ort_colourings[ort_selected_object(scene)->colouring - ORT_COLOUR_EACH].value);
}

/* It is empty if the address names none. */
static OrtList find_group(const OrtScene *scene, const OrtCall *call, GError **error)
{
    const OrtLists *groups = ort_object_get_groups(ort_selected_object(scene))->facets;
    int group;

    return ort_call_index(call, ort_lists_count(groups), -1, &group, error)
               ? ort_lists_get(groups, group)
               : (OrtList){0};
}

static gboolean colour_group(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtList facets = find_group(scene, call, error);
    OrtColour colour;

    if (facets.count == 0 || !ort_parse_colour(call->value, &colour, error))
        return FALSE;
    for (int i = 0; i < facets.count; i++)
        ort_object_edit_style(ort_selected_object(scene), facets.at[i])->colour = colour | 0xff;
    return ort_call_done(call, ngettext("Coloured %d facet", "Coloured %d facets", facets.count),
                         facets.count);
}

static char *get_group_colour(const OrtScene *scene, const OrtCall *call)
{
    OrtList facets = find_group(scene, call, NULL);

    return facets.count ? ort_value_colour(
                              ort_object_get_style(ort_selected_object(scene), facets.at[0]).colour)
                        : NULL;
}

static gboolean hide_group(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtList facets = find_group(scene, call, error);

    for (int i = 0; i < facets.count; i++)
        ort_object_edit_style(ort_selected_object(scene), facets.at[i])->hidden =
            ort_call_is_on(call);
    return facets.count > 0 &&
           ort_call_done(call,
                         ort_call_is_on(call)
                             ? ngettext("Hid %d facet", "Hid %d facets", facets.count)
                             : ngettext("Showed %d facet", "Showed %d facets", facets.count),
                         facets.count);
}

static char *get_group_hidden(const OrtScene *scene, const OrtCall *call)
{
    OrtList facets = find_group(scene, call, NULL);
    gboolean hidden = facets.count > 0;

    for (int i = 0; i < facets.count && hidden; i++)
        hidden = ort_object_get_style(ort_selected_object(scene), facets.at[i]).hidden;
    return ort_value_switch(hidden);
}

#define FACETS N_("Facets")

const OrtCommand ort_hypercube_colour_commands[] = {
    {"colour-by", N_("Colours"), .choices = ort_colourings, .run = set_colouring,
     .get = get_colouring, .flags = ORT_COMMAND_STEP},
    {"hidden", N_("Hide the Facet"), "h", .run = set_hidden, .get = get_hidden,
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED | ORT_COMMAND_SWITCH, .submenu = FACETS},
    {"show-all", N_("Show All Facets"), "<Shift>h", .run = clear_styles, .flags = ORT_COMMAND_STEP,
     .detail = SHOW_ALL, .submenu = FACETS},
    {"colour", N_("Colour a Facet"), .argument = "[FACET:]#RRGGBB", .run = set_colour,
     .get = get_colour, .example = "0:#ff8800", .flags = ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED,
     .submenu = FACETS},
    {"usual-colours", N_("Restore the Colours"), .run = clear_styles, .flags = ORT_COMMAND_STEP,
     .detail = USUAL_COLOURS, .submenu = FACETS},
    {"colour-group", N_("Colour a Type, Ring or Layer"), .argument = "NUMBER:#RRGGBB",
     .run = colour_group, .get = get_group_colour, .example = "1:#ff8800",
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED, .submenu = FACETS},
    {"hide-group", N_("Hide a Type, Ring or Layer"), .argument = "NUMBER:on|off", .run = hide_group,
     .get = get_group_hidden, .example = "1:on",
     .flags = ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED | ORT_COMMAND_SWITCH, .submenu = FACETS},
    {NULL},
};

static const OrtChoice fill_rules[] = {[ORT_FILL_DENSITY] = {"density", N_("By Density")},
                                       [ORT_FILL_EVEN_ODD] = {"even-odd", N_("Even–Odd")},
                                       {NULL}};

const OrtCommand ort_hypercube_model_settings[] = {
    {"fill", N_("Fill Star Faces"), .choices = fill_rules, .menu = ORT_MENU_VIEW,
     .setting = {ORT_SETTING_CHOICE, "fill", ORT_IN_MODEL(OrtHypercubeModel, fill),
                 .sparse = TRUE}},
    {NULL},
};
