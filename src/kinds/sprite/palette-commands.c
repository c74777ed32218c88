#include "kinds/sprite/palette-commands.h"

#include <stdlib.h>

#include "base/error.h"
#include "base/parse.h"
#include "base/paths.h"
#include "document/call.h"
#include "document/origin.h"
#include "document/setting.h"
#include "kinds/sprite/palette-export.h"
#include "kinds/sprite/palettes.h"
#include "kinds/sprite/retouch.h"
#include "kinds/sprite/settings.h"
#include "kinds/sprite/shading.h"
#include "lib/rig/palette-files.h"

/* What was sent to a swatch of the old one goes its own way again. */
static void replace_palette(OrtSpriteModel *model, OrtPalette palette)
{
    model->palette = palette;
    model->bake.n_sendings = 0;
    ort_settings_reset(ort_sprite_palette_settings, ORT_HOME_MODEL, model);
}

static gboolean tell_count(OrtCall *call, int count)
{
    return ort_call_done(
        call, ngettext("The palette has %d colour", "The palette has %d colours", count), count);
}

static gboolean set_palette(OrtScene *scene, OrtCall *call, GError **error)
{
    g_autofree char *path = ort_path_absolute(NULL, call->value);
    OrtPalette palette = ort_palette_default();

    if (!g_str_equal(call->value, "default")) {
        if (!ort_palette_load(path, &palette, error))
            return FALSE;
        ort_scene_add_origin(scene, path, ort_palette_name_format(path));
    }
    replace_palette(ort_sprite_of(scene).model, palette);
    return tell_count(call, palette.count);
}

static int compare_lightness(gconstpointer a, gconstpointer b)
{
    double first = ort_colour_distance(*(const OrtColour *)a, ORT_BLACK);
    double second = ort_colour_distance(*(const OrtColour *)b, ORT_BLACK);

    return (first > second) - (first < second);
}

/* A vivid colour counts for more, or a small patch of it would be lost among the greys. */
static guint weigh_colour(OrtColour colour, guint count)
{
    guint red = colour >> 24, green = colour >> 16 & 0xff, blue = colour >> 8 & 0xff;
    return count * (1 + (MAX(red, MAX(green, blue)) - MIN(red, MIN(green, blue))) / 24);
}

static GArray *list_wanted_colours(OrtSprite sprite)
{
    const OrtBakeSettings *bake = &sprite.model->bake;
    const GArray *own = sprite.derived->fitting->colours;
    g_autoptr(OrtColouring) colouring = ort_colouring_new(sprite);
    GArray *counts = g_array_new(FALSE, FALSE, sizeof(OrtColourCount));

    for (guint i = 0; i < own->len; i++) {
        OrtColourCount entry = g_array_index(own, OrtColourCount, i);
        OrtColour sent = ort_colouring_find_sent(colouring, entry.colour);
        OrtColour colour = sent ? sent : entry.colour;
        OrtColour line =
            bake->outline_shade ? ort_outline_shade(colour, TRUE) : bake->outline_colour;
        guint weight = weigh_colour(colour, entry.count);
        g_array_append_val(counts, ((OrtColourCount){colour, weight}));
        for (int band = 0; bake->lit && band < (int)bake->bands; band++)
            g_array_append_val(
                counts, ((OrtColourCount){ort_band_shade(colour, (float)(band / (bake->bands - 1))),
                                          weight}));
        if (bake->outline)
            g_array_append_val(counts, ((OrtColourCount){line, entry.count}));
    }
    return counts;
}

void ort_sprite_make_palette(OrtSprite sprite, int count)
{
    OrtBakeSettings *bake = &sprite.model->bake;
    g_autoptr(GArray) counts = list_wanted_colours(sprite);
    OrtPalette old = ort_sprite_palette(sprite), palette = ort_palette_from_counts(counts, count);
    int n_sendings = bake->n_sendings;

    qsort(palette.colours, palette.count, sizeof(OrtColour), compare_lightness);
    replace_palette(sprite.model, palette);
    bake->use_palette = TRUE;
    /* What was sent goes to the new swatch that is most like its old one. */
    for (int i = 0; i < n_sendings; i++) {
        OrtSending sending = bake->sendings[i];
        if (sending.swatch >= old.count)
            continue;
        sending.swatch = ort_palette_find_index(&palette, old.colours[sending.swatch]);
        bake->sendings[bake->n_sendings++] = sending;
    }
}

static gboolean make_palette(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    int count;

    if (!ort_parse_int(call->value, 2, ORT_MOST_PALETTE, &count, error))
        return FALSE;
    if (sprite.derived->fitting->colours->len == 0)
        return ort_fail(error, _("Nothing of the model is shown, so it has no colours"));
    ort_sprite_make_palette(sprite, count);
    return tell_count(call, sprite.model->palette.count);
}

static char *get_count(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_number(ort_sprite_of(scene).model->palette.count);
}

/* The adjustments go into the colours first, so that this one is seen as it is given. */
static gboolean set_colour(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    int index;

    sprite.model->palette = ort_sprite_palette(sprite);
    ort_settings_reset(ort_sprite_palette_settings, ORT_HOME_MODEL, sprite.model);
    return ort_call_index(call, sprite.model->palette.count, -1, &index, error) &&
           ort_parse_colour(call->value, &sprite.model->palette.colours[index], error) &&
           ort_call_done(call, _("Changed colour %d"), index + 1);
}

static char *get_colour(const OrtScene *scene, const OrtCall *call)
{
    OrtPalette palette = ort_sprite_palette(ort_sprite_of(scene));
    int index;

    return ort_call_index(call, palette.count, -1, &index, NULL)
               ? ort_value_colour(palette.colours[index])
               : NULL;
}

static gboolean take_colour(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtColour *sending = &ort_sprite_of(scene).session->sending, colour;

    if (!ort_parse_colour(call->value, &colour, error))
        return FALSE;
    *sending = *sending == colour ? 0 : colour;
    return TRUE;
}

static gboolean stop_sending(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_sprite_of(scene).session->sending = 0;
    return ort_call_choice(call, &(int){0}, error);
}

static char *get_sending(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_switch(ort_sprite_of(scene).session->sending != 0);
}

int ort_bake_find_sending(const OrtBakeSettings *bake, OrtColour colour)
{
    int index = 0;

    while (index < bake->n_sendings && bake->sendings[index].colour != colour)
        index++;
    return index;
}

static gboolean send_colour(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    OrtBakeSettings *bake = &sprite.model->bake;
    OrtColour colour = sprite.session->sending;
    int number;

    sprite.session->sending = 0;
    if (call->address && !ort_parse_colour(call->address, &colour, error))
        return FALSE;
    if (!colour)
        return ort_fail(error, _("First click one of the model’s colours"));
    int index = ort_bake_find_sending(bake, colour);
    if (g_str_equal(call->value, "nearest")) {
        if (index < bake->n_sendings)
            bake->sendings[index] = bake->sendings[--bake->n_sendings];
        return ort_call_done(call, _("%s goes to the nearest swatch"),
                             ort_colour_format(colour).text);
    }
    if (!ort_parse_int(call->value, 1, sprite.model->palette.count, &number, error))
        return FALSE;
    if (index == ORT_MOST_SENDINGS)
        return ort_fail(error, _("At most %d colours can be sent"), ORT_MOST_SENDINGS);
    bake->sendings[index] = (OrtSending){colour, number - 1};
    bake->n_sendings = MAX(bake->n_sendings, index + 1);
    return ort_call_done(call, _("%s goes to swatch %d. Make from the Model adds shades of it"),
                         ort_colour_format(colour).text, number);
}

static const OrtChoice putting_down[] = {{"off", N_("Put It Down"), "Escape"}, {NULL}};

#define COLOURS .submenu = N_("Adjust the Palette")

const OrtCommand ort_sprite_palette_commands[] = {
    {"palette", N_("Load a Palette"), .argument = "PATH|default", .run = set_palette,
     .suffixes = "gpl hex png", .flags = ORT_COMMAND_STEP | ORT_COMMAND_SEPARATED},
    {"colour", N_("Set a Colour"), .argument = "NUMBER:#RRGGBBAA", .run = set_colour,
     .get = get_colour, .flags = ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED},
    {"make-palette", N_("Make a Palette from the Model"), .argument = "COLOURS", .example = "16",
     .run = make_palette, .get = get_count, .flags = ORT_COMMAND_STEP, COLOURS},
    {"take-colour", N_("Take Up a Colour of the Model"), .argument = "#RRGGBB",
     .example = "#808080", .run = take_colour, COLOURS},
    {"sending", N_("A Colour Is Taken Up"), .choices = putting_down, .run = stop_sending,
     .get = get_sending, .flags = ORT_COMMAND_BROWSES, COLOURS},
    {"send", N_("Send a Colour to a Swatch"), .argument = "#RRGGBB:NUMBER|nearest",
     .example = "#808080:1", .run = send_colour, .flags = ORT_COMMAND_STEP | ORT_COMMAND_ADDRESSED,
     COLOURS},
    {NULL},
};
