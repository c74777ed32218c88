#include "kinds/soma/settings.h"

#include "base/error.h"
#include "kinds/soma/browsing.h"

static const OrtChoice tools[] = {
    {"play", N_("Move the pieces"), "p"},
    {"target", N_("Edit the target"), "t"},
    {"optional", N_("Mark cells that may stay empty"), "<Shift>t"},
    {"piece", N_("Edit the selected piece"), "<Shift>p"},
    {NULL},
};

static gboolean show_pieces(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_soma_hide_solution(ort_soma_of(scene).derived);
    ort_soma_of(scene).session->spot.set = FALSE;
    return TRUE;
}

#define IN_SESSION(name) ORT_IN_SESSION(OrtSomaSession, name)
#define STEP_RANGE .least = 0.001, .most = 360
#define LAYERS N_("Dimensions and Layers")

const OrtCommand ort_soma_step_settings[] = {
    {"coarse-step", N_("Coarse Step"), .argument = "DISTANCE", .submenu = N_("Steps"),
     .setting = {ORT_SETTING_NUMBER, "steps.coarse", IN_SESSION(coarse_step), .fallback = 2,
                 STEP_RANGE}},
    {"fine-step", N_("Fine Step"), .argument = "DISTANCE", .submenu = N_("Steps"),
     .setting = {ORT_SETTING_NUMBER, "steps.fine", IN_SESSION(fine_step), .fallback = 0.5,
                 STEP_RANGE}},
    {"turn-step", N_("Turn Step"), .argument = "DEGREES", .submenu = N_("Steps"),
     .setting = {ORT_SETTING_NUMBER, "steps.degrees", IN_SESSION(turn_step), .fallback = 90,
                 STEP_RANGE}},
    {NULL},
};

const OrtCommand ort_soma_settings[] = {
    {"face-labels", N_("Face Labels"), "l", .flags = ORT_COMMAND_SEPARATED,
     .setting = {ORT_SETTING_SWITCH, "face_labels", IN_SESSION(face_labels)}},
    {"translucent", N_("See-Through Pieces"), .menu = ORT_MENU_VIEW,
     .setting = {ORT_SETTING_SWITCH, "translucent", IN_SESSION(translucent), .sparse = TRUE}},
    {"cube-labels", N_("Cube Labels"), "c",
     .setting = {ORT_SETTING_SWITCH, "cube_labels", IN_SESSION(cube_labels)}},
    {"layered", N_("Edit Layer by Layer"), .submenu = LAYERS, .flags = ORT_COMMAND_FOLLOWS,
     .setting = {ORT_SETTING_SWITCH, "layered", IN_SESSION(layered)}},
    {"layer", N_("Layer to Edit"), .argument = "Y", .submenu = LAYERS,
     .setting = {ORT_SETTING_WHOLE, "layer", IN_SESSION(layer), .least = -ORT_PUZZLE_MAX_COORDINATE,
                 .most = ORT_PUZZLE_MAX_COORDINATE}},
    {"sliced", N_("Show One Slice"), .submenu = LAYERS, .flags = ORT_COMMAND_FOLLOWS,
     .setting = {ORT_SETTING_SWITCH, "sliced", IN_SESSION(sliced)}},
    {"slice-4", N_("Slice of Axis 4"), .argument = "LAYER", .submenu = LAYERS,
     .setting = {ORT_SETTING_WHOLE, "slice_4", IN_SESSION(slices[0]), .least = -100, .most = 100}},
    {"slice-5", N_("Slice of Axis 5"), .argument = "LAYER", .submenu = LAYERS,
     .setting = {ORT_SETTING_WHOLE, "slice_5", IN_SESSION(slices[1]), .least = -100, .most = 100}},
    {"explode", N_("Explode"), .flags = ORT_COMMAND_BROWSES, .submenu = N_("Solutions"),
     .setting = {ORT_SETTING_NUMBER, "explode", IN_SESSION(explode), .most = 3}},
    {"print-cell", N_("Cell Size in mm"), .argument = "MM", .submenu = N_("Printing"),
     .setting = {ORT_SETTING_NUMBER, "print_cell", IN_SESSION(print_cell), .fallback = 15,
                 .least = 3, .most = 1000}},
    {"print-clearance", N_("Clearance in mm"), .argument = "MM", .submenu = N_("Printing"),
     .setting = {ORT_SETTING_NUMBER, "print_clearance", IN_SESSION(print_clearance),
                 .fallback = 0.2, .least = 0.01, .most = 2}},
    {"print-bevel", N_("Bevel in mm"), .argument = "MM", .submenu = N_("Printing"),
     .setting = {ORT_SETTING_NUMBER, "print_bevel", IN_SESSION(print_bevel), .fallback = 0.6,
                 .most = 10, .sparse = TRUE}},
    {"solid", N_("Solid to the Hand"), .flags = ORT_COMMAND_BROWSES, .submenu = ORT_SOMA_APART_MENU,
     .setting = {ORT_SETTING_SWITCH, "solid", IN_SESSION(solid), .sparse = TRUE}},
    {"standing", N_("Only Solutions That Stand"), .submenu = N_("Solutions"),
     .setting = {ORT_SETTING_SWITCH, "standing", IN_SESSION(standing), .sparse = TRUE}},
    {"brush", N_("Colour to Paint"), .argument = "NUMBER", .submenu = N_("Painting"),
     .flags = ORT_COMMAND_BROWSES,
     .setting = {ORT_SETTING_WHOLE, "brush", IN_SESSION(brush), .most = ORT_PUZZLE_MAX_COLOURS,
                 .sparse = TRUE}},
    {"tool", N_("Tool"), .choices = tools, .run = show_pieces,
     .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_SEPARATED | ORT_COMMAND_REFRAMES,
     .setting = {ORT_SETTING_CHOICE, "tool", IN_SESSION(tool)}},
    {NULL},
};
