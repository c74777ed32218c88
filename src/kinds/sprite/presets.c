#include "kinds/sprite/presets.h"

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/model.h"
#include "kinds/sprite/palette-commands.h"
#include "kinds/sprite/palettes.h"

#define FIRST_COLOURS 32
#define THREE_QUARTER 22.5
#define GAME_FPS 12
/* A model with more clips than this starts with one. */
#define FEW_CLIPS 4

static const OrtChoice angles[] = {{"side", N_("Side")},
                                   {"three-quarter", N_("Three-quarter")},
                                   {"isometric", N_("Isometric 2:1")},
                                   {"top-down", N_("Top-down")},
                                   {"other", N_("Custom")},
                                   {NULL}};

/* By those choices. At 30 degrees, a square on the ground is twice as wide as it is high. */
static const struct {
    double elevation;
    double heading;
} cameras[] = {{.heading = 90},
               {.elevation = THREE_QUARTER},
               {.elevation = 30, .heading = 45},
               {.elevation = 90},
               {.elevation = 45}};

static gboolean set_angle(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtBakeSettings *bake = &ort_sprite_of(scene).model->bake;
    int index;

    if (!ort_call_choice(call, &index, error))
        return FALSE;
    bake->elevation = scene->view.cameras[ORT_SPRITE_CAMERA].phi = cameras[index].elevation;
    bake->heading = cameras[index].heading;
    return ort_call_done(call, "%s", _(angles[index].label));
}

static char *get_angle(const OrtScene *scene, const OrtCall *call)
{
    gsize index = 0;

    while (index + 1 < G_N_ELEMENTS(cameras) &&
           cameras[index].elevation != ort_sprite_of(scene).model->bake.elevation)
        index++;
    return g_strdup(angles[index].value);
}

static gboolean set_outline_colour(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtBakeSettings *bake = &ort_sprite_of(scene).model->bake;

    if (!ort_parse_colour(call->value, &bake->outline_colour, error))
        return FALSE;
    bake->outline_colour |= 0xff;
    bake->outline_shade = FALSE;
    OrtPalette palette = ort_sprite_palette(ort_sprite_of(scene));
    gboolean is_exact = !bake->use_palette ||
                        palette.colours[ort_palette_find_index(&palette, bake->outline_colour)] ==
                            bake->outline_colour;
    return ort_call_done(
        call, "%s",
        is_exact ? _("Changed the outline’s colour")
                 : _("The outline takes the nearest swatch. Make from the Model adds its colour"));
}

static char *get_outline_colour(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_colour(ort_sprite_of(scene).model->bake.outline_colour);
}

static void suit_clips(OrtSprite sprite)
{
    const OrtSpriteSource *source = sprite.derived->source;

    ort_sprite_edit_clip(sprite, 0);
    for (int i = 0; i < (int)sprite.derived->clips->len; i++) {
        OrtClip *clip = ort_sprite_clip(sprite, i);
        const OrtTake *take = ort_sprite_source_find(source, clip->name);
        clip->fit = take && source->rig && !ort_take_returns(source->rig, take) ? ORT_FIT_ONCE
                                                                                : ORT_FIT_CYCLE;
        clip->baked = sprite.derived->clips->len <= FEW_CLIPS ||
                      g_ascii_strcasecmp(clip->name, sprite.derived->idle) == 0;
    }
}

static void suit_look(OrtBakeSettings *bake)
{
    bake->outline = ORT_OUTLINE_OUTER | ORT_OUTLINE_INNER;
    bake->clean = bake->steady = bake->lit = TRUE;
    bake->match = ORT_METRIC_OKLAB;
    bake->fps = GAME_FPS;
}

static gboolean run_suit_clips(OrtScene *scene, OrtCall *call, GError **error)
{
    suit_clips(ort_sprite_of(scene));
    return ort_call_done(call, _("Each loop has one cycle, and any other clip plays once"));
}

static gboolean run_suit_look(OrtScene *scene, OrtCall *call, GError **error)
{
    suit_look(&ort_sprite_of(scene).model->bake);
    return ort_call_done(call, _("It is outlined, cleaned, steadied and lit"));
}

void ort_sprite_welcome(OrtScene *scene)
{
    OrtSprite sprite = ort_sprite_of(scene);

    sprite.session->studio = TRUE;
    if (!sprite.session->is_new || sprite.derived->source->parts->len == 0)
        return;
    ort_scene_edit(scene);
    suit_clips(ort_sprite_of(scene));
    suit_look(&ort_sprite_of(scene).model->bake);
    ort_sprite_of(scene).model->bake.elevation = scene->view.cameras[ORT_SPRITE_CAMERA].phi =
        THREE_QUARTER;
    ort_scene_finish_edit(scene);
    /* Only now is the model drawn at the size that it will have. */
    ort_scene_edit(scene);
    if (ort_sprite_of(scene).derived->fitting->colours->len > 0)
        ort_sprite_make_palette(ort_sprite_of(scene), FIRST_COLOURS);
    ort_scene_finish_edit(scene);
}

const OrtCommand ort_sprite_preset_commands[] = {
    {"angle", N_("The Sprite’s Camera"), .choices = angles, .run = set_angle, .get = get_angle,
     .flags = ORT_COMMAND_STEP},
    {"outline-colour", N_("The Outline’s Colour"), .argument = "#RRGGBB", .run = set_outline_colour,
     .get = get_outline_colour, .flags = ORT_COMMAND_STEP, .submenu = N_("The Look")},
    {"suit-look", N_("Give It the Look of Pixel Art"), .run = run_suit_look,
     .flags = ORT_COMMAND_STEP, .submenu = N_("The Look")},
    {"suit-clips", N_("Suit the Clips to a Game"), .run = run_suit_clips, .flags = ORT_COMMAND_STEP,
     .submenu = N_("The Clip")},
    {NULL},
};
