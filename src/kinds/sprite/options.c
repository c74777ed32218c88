/* One table gives each option its key, its limits and its command. */
#include "base/text.h"
#include "kinds/sprite/sprite.h"

typedef enum {
    NUMBER,
    WHOLE,
    SWITCH,
    CHOICE
} Sort;

typedef struct {
    OrtOptionOwner owner;
    /* NULL if the file has it in another way. */
    const char *key;
    gsize offset;
    Sort sort;
    double usual;
    double least;
    double most;
    const OrtChoice *choices;
} Option;

static const OrtChoice fits[] = {{"loop", N_("Loop: a whole number of cycles")},
                                 {"stretch", N_("Stretch to the length")},
                                 {"pad", N_("Centre, with the idle pose around")},
                                 {"own", N_("Its own length")},
                                 {NULL}};
static const OrtChoice ups[] = {
    {"y", N_("+Y")},  {"z", N_("+Z")},  {"x", N_("+X")}, {"-y", N_("−Y")},
    {"-z", N_("−Z")}, {"-x", N_("−X")}, {NULL}};
static const OrtChoice godots[] = {
    {"none", N_("None")}, {"3", N_("Godot 3")}, {"4", N_("Godot 4")}, {NULL}};

#define BAKE(member) ORT_OPTION_OF_BAKE, #member, offsetof(OrtBakeSettings, member)
#define CLIP(member) ORT_OPTION_OF_CLIP, #member, offsetof(OrtClip, member)
#define PALETTE(member) ORT_OPTION_OF_PALETTE, #member, offsetof(OrtBakeSettings, member)

/* In the order of the commands below, whose details are places in it. */
static const Option options[] = {
    {CLIP(baked), SWITCH, TRUE},
    {CLIP(fit), CHOICE, .choices = fits},
    {CLIP(start), NUMBER, 0, 0, 3600},
    {CLIP(end), NUMBER, 0, 0, 3600},
    {CLIP(mirror), SWITCH},
    {CLIP(blend), NUMBER, 0, 0, 60},
    {CLIP(in_place), SWITCH},
    {ORT_OPTION_OF_SPRITE, "up", offsetof(OrtBakeSettings, up), CHOICE, .choices = ups},
    {ORT_OPTION_OF_SPRITE, "facing", offsetof(OrtBakeSettings, facing), NUMBER, 0, -360, 360},
    {BAKE(directions), WHOLE, 16, 1, 64},
    {BAKE(elevation), NUMBER, 45, -90, 90},
    {BAKE(seconds), NUMBER, 4, 0.01, 120},
    {BAKE(fps), WHOLE, 8, 1, 60},
    {ORT_OPTION_OF_BAKE, NULL, offsetof(OrtBakeSettings, width), WHOLE, 64, ORT_LEAST_FRAME_SIDE,
     ORT_MOST_FRAME_SIDE},
    {ORT_OPTION_OF_BAKE, NULL, offsetof(OrtBakeSettings, height), WHOLE, 90, ORT_LEAST_FRAME_SIDE,
     ORT_MOST_FRAME_SIDE},
    {BAKE(scale), NUMBER, 0, 0, 1e6},
    {BAKE(merge), NUMBER, 12, 0, 255},
    {BAKE(use_palette), SWITCH, TRUE},
    {BAKE(snap_normals), SWITCH, TRUE},
    {BAKE(flip_green), SWITCH},
    {BAKE(padding), WHOLE, 1, 0, 32},
    {BAKE(single_frames), SWITCH},
    {BAKE(godot), CHOICE, .choices = godots},
    {PALETTE(saturation), NUMBER, 1, 0, 4},
    {PALETTE(brightness), NUMBER, 1, 0, 4},
    {PALETTE(hue), NUMBER, 0, -180, 180},
};

#define value_in(values, option) G_STRUCT_MEMBER(double, values, (option)->offset)

void ort_options_reset(OrtOptionOwner owner, gpointer values)
{
    for (const Option *option = options; option < options + G_N_ELEMENTS(options); option++)
        if (option->owner == owner)
            value_in(values, option) = option->usual;
}

static double read_option(OrtValue value, const Option *option)
{
    if (option->sort == SWITCH)
        return ort_read_boolean(value, option->usual != 0);
    if (option->sort == CHOICE)
        return ort_read_among(value, (int)option->usual, option->choices);
    return option->sort == WHOLE
               ? ort_read_int(value, (int)option->usual, (int)option->least, (int)option->most)
               : ort_read_number(value, option->usual, option->least, option->most);
}

void ort_options_read(const OrtValue *object, OrtOptionOwner owner, gpointer values)
{
    for (const Option *option = options; option < options + G_N_ELEMENTS(options); option++)
        if (option->owner == owner && option->key)
            value_in(values, option) = read_option(ort_member(object, option->key), option);
}

void ort_options_write(OrtWriter *writer, OrtOptionOwner owner, gconstpointer values)
{
    for (const Option *option = options; option < options + G_N_ELEMENTS(options); option++) {
        if (option->owner != owner || !option->key)
            continue;
        double value = value_in(values, option);
        /* There may be hundreds of clips. */
        if (owner == ORT_OPTION_OF_CLIP && option->sort != CHOICE && value == option->usual)
            continue;
        if (option->sort == SWITCH)
            ort_write_boolean(writer, option->key, value != 0);
        else if (option->sort == CHOICE)
            ort_write_string(writer, option->key, option->choices[(int)value].value);
        else
            ort_write_number(writer, option->key, value);
    }
}

static gboolean parse_option(const OrtCall *call, const Option *option, double *value,
                             GError **error)
{
    int whole = option->sort == SWITCH && ort_call_is_on(call);

    if (option->sort == NUMBER)
        return ort_parse_number(call->value, option->least, option->most, value, error);
    if ((option->sort == CHOICE && !ort_call_choice(call, &whole, error)) ||
        (option->sort == WHOLE &&
         !ort_parse_int(call->value, (int)option->least, (int)option->most, &whole, error)))
        return FALSE;
    *value = whole;
    return TRUE;
}

static gboolean check_trim(const OrtSprite *sprite, const OrtClip *clip, GError **error)
{
    double end = ort_clip_find_end(clip, ort_sprite_source_find(sprite->source, clip->name));

    return clip->start == 0 || clip->start < end ||
           ort_fail(error, _("The clip would start after its end, at %s s"),
                    ort_number_brief(end, 3).text);
}

static gboolean set_option(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite *sprite = scene->content;
    const Option *option = &options[call->command->detail];
    gpointer values = &sprite->bake;
    int clip;

    if (option->owner == ORT_OPTION_OF_CLIP) {
        if (!ort_call_clip(sprite, call, &clip, error))
            return FALSE;
        values = ort_sprite_edit_clip(sprite, clip);
    }
    return parse_option(call, option, &value_in(values, option), error) &&
           (!g_str_has_prefix(call->command->name, "trim") || check_trim(sprite, values, error)) &&
           ort_call_done(call, "%s: %s", _(call->command->label), call->value);
}

static char *get_option(const OrtScene *scene, const OrtCall *call)
{
    const OrtSprite *sprite = scene->content;
    const Option *option = &options[call->command->detail];
    int clip = 0;

    if (option->owner == ORT_OPTION_OF_CLIP && !ort_call_clip(sprite, call, &clip, NULL))
        return NULL;
    double value =
        value_in(option->owner == ORT_OPTION_OF_CLIP ? (gconstpointer)ort_sprite_clip(sprite, clip)
                                                     : &sprite->bake,
                 option);
    if (option->sort == CHOICE)
        return g_strdup(option->choices[(int)value].value);
    return option->sort == SWITCH ? ort_value_switch(value != 0) : ort_value_number(value);
}

#define SETS(index, more, menu)                                                                    \
    .run = set_option, .get = get_option, .flags = ORT_COMMAND_STEP | (more), .detail = (index),   \
    .submenu = (menu)
#define OF_CLIP(index, more) SETS(index, ORT_COMMAND_ADDRESSED | (more), N_("The Clip"))
#define OF_BAKE(index, more) SETS(index, more, N_("Bake Settings"))

const OrtCommand ort_sprite_option_commands[] = {
    {"baked", N_("Bake This Clip"), OF_CLIP(0, ORT_COMMAND_SWITCH)},
    {"fit", N_("Fit"), .choices = fits, OF_CLIP(1, 0)},
    {"trim-start", N_("Trim: Start"), .argument = "[CLIP:]SECONDS", OF_CLIP(2, 0)},
    {"trim-end", N_("Trim: End"), .argument = "[CLIP:]SECONDS", OF_CLIP(3, 0)},
    {"mirror", N_("Mirror into a Loop"), OF_CLIP(4, ORT_COMMAND_SWITCH)},
    {"blend", N_("Blend with the Idle Pose"), .argument = "[CLIP:]SECONDS", OF_CLIP(5, 0)},
    {"in-place", N_("Stay in Place"), OF_CLIP(6, ORT_COMMAND_SWITCH)},
    {"up", N_("The Model’s Up Axis"), .choices = ups, OF_BAKE(7, ORT_COMMAND_REFRAMES)},
    {"facing", N_("Turn It to Face the Viewer"), .argument = "DEGREES", OF_BAKE(8, 0)},
    {"directions", N_("Directions"), .argument = "1..64", OF_BAKE(9, 0)},
    {"elevation", N_("The Camera’s Elevation"), .argument = "DEGREES", OF_BAKE(10, 0)},
    {"seconds", N_("Length of a Clip"), .argument = "SECONDS", OF_BAKE(11, 0)},
    {"fps", N_("Frames a Second"), .argument = "1..60", OF_BAKE(12, 0)},
    {"width", N_("Frame Width"), .argument = "PIXELS", OF_BAKE(13, 0)},
    {"height", N_("Frame Height"), .argument = "PIXELS", OF_BAKE(14, 0)},
    {"scale", N_("Pixels to a Unit"), .argument = "PIXELS|0", OF_BAKE(15, 0)},
    {"merge", N_("Merge Colours Closer Than"), .argument = "0..255", OF_BAKE(16, 0)},
    {"use-palette", N_("Map Colours to the Palette"), OF_BAKE(17, ORT_COMMAND_SWITCH)},
    {"snap-normals", N_("Snap Normals to 17 Directions"), OF_BAKE(18, ORT_COMMAND_SWITCH)},
    {"flip-green", N_("Flip Green"), OF_BAKE(19, ORT_COMMAND_SWITCH)},
    {"padding", N_("Padding"), .argument = "PIXELS", OF_BAKE(20, 0)},
    {"single-frames", N_("Single Frames, Not Sheets"), OF_BAKE(21, ORT_COMMAND_SWITCH)},
    {"godot", N_("Resources for Godot"), .choices = godots, OF_BAKE(22, 0)},
    {"saturation", N_("Saturation"), .argument = "FACTOR", SETS(23, 0, N_("Adjust the Palette"))},
    {"brightness", N_("Brightness"), .argument = "FACTOR", SETS(24, 0, N_("Adjust the Palette"))},
    {"hue", N_("Hue Shift"), .argument = "DEGREES", SETS(25, 0, N_("Adjust the Palette"))},
    {NULL},
};

G_STATIC_ASSERT(G_N_ELEMENTS(ort_sprite_option_commands) == G_N_ELEMENTS(options) + 1);
