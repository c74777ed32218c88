#include "kinds/sprite/settings.h"

#include "base/error.h"
#include "base/text.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/commands.h"
#include "kinds/sprite/model.h"

static const OrtChoice fits[] = {{"loop", N_("Loop: a whole number of cycles")},
                                 {"stretch", N_("Stretch to the length")},
                                 {"pad", N_("Centre, with the idle pose around")},
                                 {"own", N_("Its own length")},
                                 {"cycle", N_("One cycle of a loop")},
                                 {"once", N_("Once, from first pose to last")},
                                 {NULL}};

static const OrtChoice ups[] = {
    {"y", N_("+Y")},  {"z", N_("+Z")},  {"x", N_("+X")}, {"-y", N_("−Y")},
    {"-z", N_("−Z")}, {"-x", N_("−X")}, {NULL}};

static const OrtChoice godots[] = {
    {"none", N_("None")}, {"3", N_("Godot 3")}, {"4", N_("Godot 4")}, {NULL}};

static const OrtChoice outlines[] = {{"none", N_("None")},
                                     {"outer", N_("Outer")},
                                     {"inner", N_("Inner")},
                                     {"both", N_("Outer and inner")},
                                     {NULL}};

static const OrtChoice metrics[] = {{"rgb", N_("By RGB")}, {"oklab", N_("By eye (OKLab)")}, {NULL}};

static const OrtChoice layers[] = {
    {"albedo", N_("Flat Colours")}, {"normal", N_("Normals")}, {"lit", N_("Lit")}, {NULL}};

static gconstpointer find_clip(const OrtScene *scene, const OrtCall *call)
{
    int index;
    return ort_call_clip(ort_sprite_of(scene), call, &index, NULL)
               ? ort_sprite_clip(ort_sprite_of(scene), index)
               : NULL;
}

static gpointer edit_clip(OrtScene *scene, const OrtCall *call, GError **error)
{
    int index;
    return ort_call_clip(ort_sprite_of(scene), call, &index, error)
               ? ort_sprite_edit_clip(ort_sprite_of(scene), index)
               : NULL;
}

static gboolean check_trim(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtClip *clip = find_clip(scene, call);
    double end = ort_clip_find_end(
        clip, ort_sprite_source_find(ort_sprite_of(scene).derived->source, clip->name));

    return clip->start == 0 || clip->start < end ||
           ort_fail(error, _("The clip would start after its end, at %s s"),
                    ort_number_brief(end, 3).text);
}

/* A clip that is ticked in the studio is the one to look at. */
static gboolean show_ticked(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtSprite sprite = ort_sprite_of(scene);
    const OrtClip *clip = find_clip(scene, call);

    if (sprite.session->studio && clip->baked)
        sprite.session->clip = clip->name;
    return TRUE;
}

#define IN_CLIP(name)                                                                              \
    .home = ORT_HOME_ITEM, .member = ORT_MEMBER(OrtClip, name), .find = find_clip, .edit = edit_clip
#define IN_BAKE(name) ORT_IN_MODEL(OrtSpriteModel, bake.name)
#define SIDE_RANGE .least = ORT_LEAST_FRAME_SIDE, .most = ORT_MOST_FRAME_SIDE
#define CLIP N_("The Clip")
#define BAKE N_("Bake Settings")
#define LOOK N_("The Look")
#define PALETTE N_("Adjust the Palette")

const OrtCommand ort_sprite_clip_settings[] = {
    {"baked", N_("Bake This Clip"), .run = show_ticked, .submenu = CLIP,
     .setting = {ORT_SETTING_SWITCH, "clips.baked", IN_CLIP(baked), .fallback = TRUE,
                 .sparse = TRUE}},
    {"fit", N_("Fit"), .choices = fits, .submenu = CLIP,
     .setting = {ORT_SETTING_CHOICE, "clips.fit", IN_CLIP(fit)}},
    {"trim-start", N_("Trim: Start"), .argument = "[CLIP:]SECONDS", .run = check_trim,
     .submenu = CLIP,
     .setting = {ORT_SETTING_NUMBER, "clips.start", IN_CLIP(start), .most = 3600, .sparse = TRUE}},
    {"trim-end", N_("Trim: End"), .argument = "[CLIP:]SECONDS", .run = check_trim, .submenu = CLIP,
     .setting = {ORT_SETTING_NUMBER, "clips.end", IN_CLIP(end), .most = 3600, .sparse = TRUE}},
    {"mirror", N_("Mirror into a Loop"), .submenu = CLIP,
     .setting = {ORT_SETTING_SWITCH, "clips.mirror", IN_CLIP(mirror), .sparse = TRUE}},
    {"blend", N_("Blend with the Idle Pose"), .argument = "[CLIP:]SECONDS", .submenu = CLIP,
     .setting = {ORT_SETTING_NUMBER, "clips.blend", IN_CLIP(blend), .most = 60, .sparse = TRUE}},
    {"in-place", N_("Stay in Place"), .submenu = CLIP,
     .setting = {ORT_SETTING_SWITCH, "clips.in_place", IN_CLIP(in_place), .sparse = TRUE}},
    {NULL},
};

const OrtCommand ort_sprite_source_settings[] = {
    {"up", N_("The Model’s Up Axis"), .choices = ups, .flags = ORT_COMMAND_REFRAMES,
     .submenu = BAKE, .setting = {ORT_SETTING_CHOICE, "up", IN_BAKE(up)}},
    {"facing", N_("Turn It to Face the Viewer"), .argument = "DEGREES", .submenu = BAKE,
     .setting = {ORT_SETTING_NUMBER, "facing", IN_BAKE(facing), .least = -360, .most = 360}},
    {NULL},
};

const OrtCommand ort_sprite_bake_settings[] = {
    {"directions", N_("Directions"), .submenu = BAKE,
     .setting = {ORT_SETTING_WHOLE, "bake.directions", IN_BAKE(directions), .fallback = 16,
                 .least = 1, .most = 64}},
    {"elevation", N_("The Camera’s Elevation"), .argument = "DEGREES", .submenu = BAKE,
     .setting = {ORT_SETTING_NUMBER, "bake.elevation", IN_BAKE(elevation), .fallback = 45,
                 .least = -90, .most = 90}},
    {"seconds", N_("Length of a Clip"), .argument = "SECONDS", .submenu = BAKE,
     .setting = {ORT_SETTING_NUMBER, "bake.seconds", IN_BAKE(seconds), .fallback = 4, .least = 0.01,
                 .most = 120}},
    {"fps", N_("Frames a Second"), .submenu = BAKE,
     .setting = {ORT_SETTING_WHOLE, "bake.fps", IN_BAKE(fps), .fallback = 8, .least = 1,
                 .most = 60}},
    {"width", N_("Frame Width"), .argument = "PIXELS", .submenu = BAKE,
     .setting = {ORT_SETTING_WHOLE, NULL, IN_BAKE(width), .fallback = 64, SIDE_RANGE}},
    {"height", N_("Frame Height"), .argument = "PIXELS", .submenu = BAKE,
     .setting = {ORT_SETTING_WHOLE, NULL, IN_BAKE(height), .fallback = 90, SIDE_RANGE}},
    {"scale", N_("Pixels to a Unit"), .argument = "PIXELS|0", .submenu = BAKE,
     .setting = {ORT_SETTING_NUMBER, "bake.scale", IN_BAKE(scale), .most = 1e6}},
    {"merge", N_("Merge Colours Closer Than"), .submenu = BAKE,
     .setting = {ORT_SETTING_NUMBER, "bake.merge", IN_BAKE(merge), .fallback = 12, .most = 255}},
    {"use-palette", N_("Map Colours to the Palette"), .submenu = BAKE,
     .setting = {ORT_SETTING_SWITCH, "bake.use_palette", IN_BAKE(use_palette), .fallback = TRUE}},
    {"snap-normals", N_("Snap Normals to 17 Directions"), .submenu = BAKE,
     .setting = {ORT_SETTING_SWITCH, "bake.snap_normals", IN_BAKE(snap_normals), .fallback = TRUE}},
    {"flip-green", N_("Flip Green"), .submenu = BAKE,
     .setting = {ORT_SETTING_SWITCH, "bake.flip_green", IN_BAKE(flip_green)}},
    {"padding", N_("Padding"), .argument = "PIXELS", .submenu = BAKE,
     .setting = {ORT_SETTING_WHOLE, "bake.padding", IN_BAKE(padding), .fallback = 1, .most = 32}},
    {"single-frames", N_("Single Frames, Not Sheets"), .submenu = BAKE,
     .setting = {ORT_SETTING_SWITCH, "bake.single_frames", IN_BAKE(single_frames)}},
    {"godot", N_("Resources for Godot"), .choices = godots, .submenu = BAKE,
     .setting = {ORT_SETTING_CHOICE, "bake.godot", IN_BAKE(godot)}},
    {"packed", N_("Trim and Pack the Frames"), .submenu = BAKE,
     .setting = {ORT_SETTING_SWITCH, "bake.packed", IN_BAKE(packed), .sparse = TRUE}},
    {"heading", N_("Turn of the First Direction"), .argument = "DEGREES", .submenu = BAKE,
     .setting = {ORT_SETTING_NUMBER, "bake.heading", IN_BAKE(heading), .most = 360,
                 .sparse = TRUE}},
    {"outline", N_("Outline"), .choices = outlines, .submenu = LOOK,
     .setting = {ORT_SETTING_CHOICE, "bake.outline", IN_BAKE(outline), .sparse = TRUE}},
    {"outline-shade", N_("Outline in a Darker Shade"), .submenu = LOOK,
     .setting = {ORT_SETTING_SWITCH, "bake.outline_shade", IN_BAKE(outline_shade), .fallback = TRUE,
                 .sparse = TRUE}},
    {"clean", N_("Clean Away Stray Pixels"), .submenu = LOOK,
     .setting = {ORT_SETTING_SWITCH, "bake.clean", IN_BAKE(clean), .sparse = TRUE}},
    {"steady", N_("Keep Pixels Steady"), .submenu = LOOK,
     .setting = {ORT_SETTING_SWITCH, "bake.steady", IN_BAKE(steady), .sparse = TRUE}},
    {"lit", N_("Bake the Light In"), .submenu = LOOK,
     .setting = {ORT_SETTING_SWITCH, "bake.lit", IN_BAKE(lit), .sparse = TRUE}},
    {"bands", N_("Bands of Light"), .submenu = LOOK,
     .setting = {ORT_SETTING_WHOLE, "bake.bands", IN_BAKE(bands), .fallback = 3, .least = 2,
                 .most = 8, .sparse = TRUE}},
    {"occlusion", N_("Ambient Occlusion"), .argument = "STRENGTH", .submenu = LOOK,
     .setting = {ORT_SETTING_NUMBER, "bake.occlusion", IN_BAKE(occlusion), .fallback = 0.5,
                 .most = 1, .sparse = TRUE}},
    {"shadow", N_("Shadow on the Ground"), .submenu = LOOK,
     .setting = {ORT_SETTING_SWITCH, "bake.shadow", IN_BAKE(shadow), .sparse = TRUE}},
    {"dither", N_("Dithering"), .argument = "STRENGTH", .submenu = LOOK,
     .setting = {ORT_SETTING_NUMBER, "bake.dither", IN_BAKE(dither), .most = 1, .sparse = TRUE}},
    {"match", N_("Match Colours"), .choices = metrics, .submenu = LOOK,
     .setting = {ORT_SETTING_CHOICE, "bake.match", IN_BAKE(match), .sparse = TRUE}},
    {NULL},
};

const OrtCommand ort_sprite_palette_settings[] = {
    {"saturation", N_("Saturation"), .argument = "FACTOR", .submenu = PALETTE,
     .setting = {ORT_SETTING_NUMBER, "palette.saturation", IN_BAKE(saturation), .fallback = 1,
                 .most = 4}},
    {"brightness", N_("Brightness"), .argument = "FACTOR", .submenu = PALETTE,
     .setting = {ORT_SETTING_NUMBER, "palette.brightness", IN_BAKE(brightness), .fallback = 1,
                 .most = 4}},
    {"hue", N_("Hue Shift"), .argument = "DEGREES", .submenu = PALETTE,
     .setting = {ORT_SETTING_NUMBER, "palette.hue", IN_BAKE(hue), .least = -180, .most = 180}},
    {NULL},
};

const OrtCommand ort_sprite_session_settings[] = {
    {"playback", N_("Play"), "space", .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_SEPARATED,
     .setting = {ORT_SETTING_SWITCH, "playing", ORT_IN_SESSION(OrtSpriteSession, playing)}},
    {"studio", N_("Show the Sprite, Not the Model"), "v", .flags = ORT_COMMAND_BROWSES,
     .setting = {ORT_SETTING_SWITCH, "studio", ORT_IN_SESSION(OrtSpriteSession, studio),
                 .sparse = TRUE}},
    {"layer", N_("The Sheet That Is Shown"), .choices = layers, .flags = ORT_COMMAND_BROWSES,
     .setting = {ORT_SETTING_CHOICE, "layer", ORT_IN_SESSION(OrtSpriteSession, layer),
                 .fallback = ORT_LAYER_LIT, .sparse = TRUE}},
    {"hiding", N_("Hide Meshes by Clicking"), .flags = ORT_COMMAND_BROWSES,
     .setting = {ORT_SETTING_SWITCH, NULL, ORT_IN_SESSION(OrtSpriteSession, hiding)}},
    {NULL},
};
