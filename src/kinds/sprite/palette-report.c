#include "kinds/sprite/palette-report.h"

#include "base/error.h"
#include "kinds/sprite/colouring.h"
#include "kinds/sprite/palette-commands.h"
#include "kinds/sprite/palettes.h"

#define MOST_OFFERED 24
#define CHIP 16
#define RIM_COLOUR 0x808080ffU

/* The second colour fills its lower right half. */
static OrtImage *draw_chip(OrtColour first, OrtColour second)
{
    OrtImage *image = ort_image_new(CHIP, CHIP);

    for (int i = 0; i < CHIP * CHIP; i++) {
        int x = i % CHIP, y = i / CHIP;
        gboolean is_rim = MIN(x, y) == 0 || MAX(x, y) == CHIP - 1;
        image->pixels[i] = is_rim ? RIM_COLOUR : x + y < CHIP ? first : second;
    }
    return image;
}

guint ort_count_swatches(const OrtScene *scene)
{
    return ort_sprite_of(scene).session->sending ? 0 : ort_sprite_of(scene).model->palette.count;
}

void ort_fill_swatch(const OrtScene *scene, guint index, OrtRow *row)
{
    row->title = g_strdup_printf(_("Colour %u"), index + 1);
    row->address = g_strdup_printf("%u", index + 1);
    row->detail = ort_scene_get(scene, "colour", row->address);
}

guint ort_count_destinations(const OrtScene *scene)
{
    return ort_sprite_of(scene).model->palette.count - ort_count_swatches(scene);
}

void ort_fill_destination(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtColour colour = ort_sprite_palette(ort_sprite_of(scene)).colours[index];

    row->title = g_strdup_printf(_("Send it to colour %u"), index + 1);
    row->image = draw_chip(colour, colour);
    row->pick = ort_pick(ORT_SPRITE_PICK_SWATCH, (int)index);
}

static GArray *list_offered(const OrtScene *scene)
{
    return ort_sprite_list_colours(ort_sprite_of(scene), ORT_DISTINCT_COLOURS, MOST_OFFERED);
}

guint ort_count_offered_colours(const OrtScene *scene)
{
    g_autoptr(GArray) colours = list_offered(scene);
    return colours->len;
}

OrtColour ort_sprite_offered_colour(const OrtScene *scene, guint index)
{
    g_autoptr(GArray) colours = list_offered(scene);
    return index < colours->len ? g_array_index(colours, OrtColour, index) : 0;
}

void ort_fill_offered_colour(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtSprite sprite = ort_sprite_of(scene);
    const OrtBakeSettings *bake = &sprite.model->bake;
    OrtColour colour = ort_sprite_offered_colour(scene, index);
    int sending = ort_bake_find_sending(bake, colour);
    int swatch = sending < bake->n_sendings ? bake->sendings[sending].swatch : G_MAXINT;

    row->title = g_strdup(ort_colour_format(colour).text);
    row->image = draw_chip(colour, swatch < sprite.model->palette.count
                                       ? ort_sprite_palette(sprite).colours[swatch]
                                       : colour);
    row->pick = ort_pick(ORT_SPRITE_PICK_COLOUR, (int)index);
    row->selected = colour == sprite.session->sending;
}
