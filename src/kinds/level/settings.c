#include "kinds/level/settings.h"

#include "base/error.h"
#include "document/call.h"
#include "kinds/level/derived.h"
#include "kinds/level/model.h"
#include "kinds/level/session.h"
#include "kinds/level/walker.h"

const OrtChoice ort_level_stages[] = {{"lines", N_("1. Lines")},
                                      {"things", N_("2. Things")},
                                      {"path", N_("3. The Path to the Walker")},
                                      {"order", N_("4. Traversal Order")},
                                      {"culling", N_("5. Facing and Field of View")},
                                      {"clipping", N_("6. Clipping by Solid Walls")},
                                      {"finished", N_("7. The Finished Picture")},
                                      {NULL}};

static const OrtChoice tools[] = {{"select", N_("Select"), "1"},
                                  {"draw", N_("Draw a Sector"), "2"},
                                  {"cut", N_("Cut a Hole"), "3"},
                                  {"vertex", N_("Add a Vertex"), "4"},
                                  {"start", N_("Place the Start"), "5"},
                                  {"thing", N_("Place a Thing"), "6"},
                                  {"rectangle", N_("Draw a Rectangle"), "7"},
                                  {"polygon", N_("Draw a Regular Polygon")},
                                  {"door", N_("Make a Door"), "8"},
                                  {"lift", N_("Make a Lift")},
                                  {"stairs", N_("Make Stairs")},
                                  {"paint", N_("Paint"), "9"},
                                  {"stamp", N_("Put Down What Was Copied")},
                                  {NULL}};

const OrtChoice ort_level_categories[] = {{"all", N_("All Things")},
                                          {"places", N_("Starts and Places")},
                                          {"monsters", N_("Monsters")},
                                          {"weapons", N_("Weapons")},
                                          {"ammunition", N_("Ammunition")},
                                          {"keys", N_("Keys")},
                                          {"pickups", N_("Health and Powers")},
                                          {"decorations", N_("Decorations")},
                                          {"remains", N_("Remains")},
                                          {NULL}};

static const OrtChoice heat_modes[] = {{"off", N_("Off")},
                                       {"drawsegs", N_("Drawsegs")},
                                       {"visplanes", N_("Visplanes")},
                                       {"both", N_("The Worse of Both")},
                                       {NULL}};

const OrtChoice ort_level_surfaces[] = {
    {"wall_texture", N_("A sector’s walls")},      {"floor_texture", N_("A sector’s floor")},
    {"ceiling_texture", N_("A sector’s ceiling")}, {"front_middle", N_("A line’s front, middle")},
    {"front_upper", N_("A line’s front, upper")},  {"front_lower", N_("A line’s front, lower")},
    {"back_middle", N_("A line’s back, middle")},  {"back_upper", N_("A line’s back, upper")},
    {"back_lower", N_("A line’s back, lower")},    {NULL}};

static gboolean build_tree(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);

    return ort_level_open_map(level, error) &&
           ort_call_done(call, _("Segs: %u; depth: %d"), level.derived->built->segs->len,
                         level.derived->built->depth);
}

static gboolean name_stage(OrtScene *scene, OrtCall *call, GError **error)
{
    return ort_call_done(call, "%s", _(ort_level_stages[ort_level_of(scene).session->stage].label));
}

static gboolean land(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_level_land(ort_level_of(scene));
    return TRUE;
}

static void swap_cameras(OrtScene *scene)
{
    OrtCamera first = scene->view.cameras[0];

    scene->view.cameras[0] = scene->view.cameras[1];
    scene->view.cameras[1] = first;
}

static gboolean follow_swap(OrtScene *scene, OrtCall *call, GError **error)
{
    if (call->changed)
        swap_cameras(scene);
    return TRUE;
}

static void enlarge(OrtScene *scene, gboolean plan)
{
    OrtLevelSession *session = ort_level_of(scene).session;

    if (session->swapped != plan)
        swap_cameras(scene);
    session->swapped = plan;
}

static gboolean take_up_tool(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);

    ort_level_drop_outline(level);
    if (level.session->tool == ORT_LEVEL_SELECT)
        return TRUE;
    enlarge(scene, level.session->tool != ORT_LEVEL_PAINT);
    if (level.session->tool == ORT_LEVEL_PAINT)
        ort_level_select(level, 0);
    return ort_level_check_editable(level, error);
}

static gboolean show_heat(OrtScene *scene, OrtCall *call, GError **error)
{
    if (ort_level_of(scene).session->heat)
        enlarge(scene, TRUE);
    return TRUE;
}

static gboolean show_building(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);

    if (!level.session->building)
        return TRUE;
    enlarge(scene, TRUE);
    level.session->tool = ORT_LEVEL_SELECT;
    ort_level_drop_outline(level);
    ort_level_select(level, 0);
    return TRUE;
}

const OrtCommand ort_level_model_settings[] = {
    {"split-cost", N_("Cost of a Split"), .run = build_tree, .flags = ORT_COMMAND_SLOW,
     .setting = {ORT_SETTING_NUMBER, "split_cost", ORT_IN_MODEL(OrtLevelModel, split_cost),
                 .fallback = ORT_USUAL_SPLIT_COST, .most = ORT_MOST_SPLIT_COST}},
    {NULL},
};

#define IN_SESSION(name) ORT_IN_SESSION(OrtLevelSession, name)
#define EDITS N_("Edit the Map")
#define EXPLODING_BARREL 2035

const OrtCommand ort_level_settings[] = {
    {"stage", N_("Stage"), .choices = ort_level_stages, .run = name_stage,
     .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_SEPARATED,
     .setting = {ORT_SETTING_CHOICE, "stage", IN_SESSION(stage), .fallback = ORT_STAGE_FINISHED}},
    {"replay", N_("Replay the Frame"), .argument = "PERCENT", .flags = ORT_COMMAND_BROWSES,
     .setting = {ORT_SETTING_NUMBER, "replay", IN_SESSION(replay), .fallback = 100, .most = 100}},
    {"walking", N_("The Walker’s View"), "<Shift>v", .submenu = N_("Show"),
     .setting = {ORT_SETTING_SWITCH, "walking", IN_SESSION(walking), .fallback = TRUE}},
    {"fly", N_("Fly Through Walls"), "g", .run = land, .flags = ORT_COMMAND_BROWSES,
     .setting = {ORT_SETTING_SWITCH, "flying", IN_SESSION(flying)}},
    {"swap", N_("The Plan in Camera 1"), "v", .run = follow_swap, .submenu = N_("Show"),
     .setting = {ORT_SETTING_SWITCH, "swapped", IN_SESSION(swapped)}},
    {"overlay", N_("The Plan Over the View"), "m", .submenu = N_("Show"),
     .setting = {ORT_SETTING_SWITCH, "overlay", IN_SESSION(overlay)}},
    {"inset", N_("The Software Inset"), "i", .submenu = N_("Show"),
     .setting = {ORT_SETTING_SWITCH, "inset", IN_SESSION(inset), .fallback = TRUE}},
    {"splitters", N_("All Splitters"), "l", .submenu = N_("Show"),
     .setting = {ORT_SETTING_SWITCH, "splitters", IN_SESSION(splitters)}},
    {"subsectors", N_("Subsectors"), "u", .submenu = N_("Show"),
     .setting = {ORT_SETTING_SWITCH, "subsectors", IN_SESSION(subsectors)}},
    {"own-nodes", N_("Our Tree, Not the WAD’s"), "n", .submenu = N_("Show"),
     .setting = {ORT_SETTING_SWITCH, "own_nodes", IN_SESSION(own_nodes)}},
    {"painter", N_("Painter’s Order"), "r", .submenu = N_("Show"),
     .setting = {ORT_SETTING_SWITCH, "painter", IN_SESSION(painter)}},
    {"heat", N_("Heat Map"), .choices = heat_modes, .run = show_heat, .submenu = N_("Show"),
     .setting = {ORT_SETTING_CHOICE, "heat", IN_SESSION(heat), .sparse = TRUE}},
    {"building", N_("The Tree as It Is Built"), .run = show_building, .flags = ORT_COMMAND_BROWSES,
     .submenu = N_("Show"),
     .setting = {ORT_SETTING_SWITCH, "building", IN_SESSION(building), .sparse = TRUE}},
    {"build", N_("How Far the Tree Is Built"), .argument = "PERCENT", .flags = ORT_COMMAND_BROWSES,
     .submenu = N_("Show"),
     .setting = {ORT_SETTING_NUMBER, "build", IN_SESSION(build), .most = 100, .sparse = TRUE}},
    {"tool", N_("Tool"), .choices = tools, .run = take_up_tool,
     .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_SEPARATED,
     .setting = {ORT_SETTING_CHOICE, "tool", IN_SESSION(tool)}},
    {"grid", N_("Grid"), .submenu = EDITS,
     .setting = {ORT_SETTING_WHOLE, "grid", IN_SESSION(grid), .fallback = 32, .least = 1,
                 .most = 1024}},
    {"thing-type", N_("Type of New Things"), .argument = "NUMBER", .flags = ORT_COMMAND_BROWSES,
     .submenu = EDITS,
     .setting = {ORT_SETTING_WHOLE, "thing_type", IN_SESSION(thing_type),
                 .fallback = EXPLODING_BARREL, .least = 1, .most = G_MAXUINT16}},
    {"thing-category", N_("Category of Things"), .choices = ort_level_categories,
     .flags = ORT_COMMAND_BROWSES, .submenu = EDITS,
     .setting = {ORT_SETTING_CHOICE, "thing_category", IN_SESSION(thing_category), .sparse = TRUE}},
    {"sides", N_("Sides of a Polygon"), .flags = ORT_COMMAND_BROWSES, .submenu = EDITS,
     .setting = {ORT_SETTING_WHOLE, "sides", IN_SESSION(sides), .fallback = 8, .least = 3,
                 .most = 64, .sparse = TRUE}},
    {"surface", N_("Surface to Paint"), .choices = ort_level_surfaces, .flags = ORT_COMMAND_BROWSES,
     .submenu = EDITS, .setting = {ORT_SETTING_CHOICE, "surface", IN_SESSION(surface)}},
    {NULL},
};
