#include "kinds/chess/settings.h"

#include "base/error.h"
#include "base/text.h"
#include "document/call.h"
#include "kinds/chess/symbols.h"

static const OrtChoice players[] = {{"nobody", N_("Nobody")},
                                    {"white", N_("White")},
                                    {"black", N_("Black")},
                                    {"both", N_("Both sides")},
                                    {NULL}};

const OrtChoice ort_chess_strengths[] = {
    [ORT_NOVICE] = {"novice", N_("Novice: sees no reply")},
    [ORT_CASUAL] = {"casual", N_("Casual: sees one move ahead")},
    [ORT_CLUB] = {"club", N_("Club: sees two moves ahead")},
    [ORT_STRONGEST] = {"strongest", N_("Strongest: all its time")},
    {NULL},
};

/* After the first two, each side's men in the order of OrtRole. */
static const OrtChoice tools[] = {
    {"move", N_("Move pieces")},
    {"remove", N_("Remove pieces")},
    {"white-pawn", N_("White pawn")},
    {"white-knight", N_("White knight")},
    {"white-bishop", N_("White bishop")},
    {"white-rook", N_("White rook")},
    {"white-queen", N_("White queen")},
    {"white-king", N_("White king")},
    {"white-unicorn", N_("White unicorn")},
    {"white-hyperknight", N_("White hyperknight")},
    {"white-hyperbishop", N_("White hyperbishop")},
    {"white-hyperrook", N_("White hyperrook")},
    {"black-pawn", N_("Black pawn")},
    {"black-knight", N_("Black knight")},
    {"black-bishop", N_("Black bishop")},
    {"black-rook", N_("Black rook")},
    {"black-queen", N_("Black queen")},
    {"black-king", N_("Black king")},
    {"black-unicorn", N_("Black unicorn")},
    {"black-hyperknight", N_("Black hyperknight")},
    {"black-hyperbishop", N_("Black hyperbishop")},
    {"black-hyperrook", N_("Black hyperrook")},
    {NULL},
};

static const OrtChoice modes[] = {
    [ORT_CHESS_STACKED] = {"3d", N_("3D: Stacks of Boards"), "v+3"},
    [ORT_CHESS_FLAT] = {"2d", N_("2D: A Flat Array"), "v+2"},
    [ORT_CHESS_SLICE] = {"slice", N_("Slice: One Stack"), "v+s"},
    [ORT_CHESS_BOARD] = {"board", N_("The Board in Focus"), "v+b"},
    {NULL},
};

/* In the order of the tools beside the view. */
enum {
    PLAYING,
    ANALYSING,
    EDITING
};

static const OrtChoice activities[] = {
    [PLAYING] = {"play", N_("Play")},
    [ANALYSING] = {"analyse", N_("Analyse")},
    [EDITING] = {"edit", N_("Edit")},
    {NULL},
};

static gboolean clear_marks(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChessSession *session = ort_chess_of(scene).session;

    session->marks = (OrtChessMarks){0};
    session->analysing &= !session->editing;
    return TRUE;
}

static gboolean stop_editing(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChessSession *session = ort_chess_of(scene).session;

    session->editing &= !session->analysing;
    return TRUE;
}

static gboolean set_activity(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChessSession *session = ort_chess_of(scene).session;
    int activity;

    if (!ort_call_choice(call, &activity, error))
        return FALSE;
    session->analysing = activity == ANALYSING;
    session->editing = activity == EDITING;
    return clear_marks(scene, call, error);
}

static char *get_activity(const OrtScene *scene, const OrtCall *call)
{
    const OrtChessSession *session = ort_chess_of(scene).session;

    return g_strdup(activities[session->editing     ? EDITING
                               : session->analysing ? ANALYSING
                                                    : PLAYING]
                        .value);
}

OrtMan ort_chess_tool_man(int tool)
{
    int index = tool - ORT_CHESS_TOOL_REMOVE - 1;

    return index < 0 ? 0 : ort_man(index / (ORT_N_ROLES - 1), ORT_PAWN + index % (ORT_N_ROLES - 1));
}

static OrtMesh *illustrate_tool(int tool)
{
    return ort_chess_symbol(ort_chess_tool_man(tool), FALSE);
}

static gboolean start_editing(OrtScene *scene, OrtCall *call, GError **error)
{
    ort_chess_of(scene).session->editing = TRUE;
    return clear_marks(scene, call, error);
}

/* The focus starts at the selection; for one board, or else at the last move. */
static gboolean frame_view(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChessSession *session = ort_chess_of(scene).session;
    int camera;

    if (!ort_call_camera(call, scene, &camera, error))
        return FALSE;
    if (ort_chess_view_has_focus(&session->views[camera]) && session->selected != ORT_NO_SQUARE)
        session->views[camera].slice = session->selected;
    else if (session->views[camera].mode == ORT_CHESS_BOARD)
        session->views[camera].slice = ort_chess_node(ort_chess_of(scene))->ply.move.to;
    ort_scene_reset_camera(scene, camera);
    return TRUE;
}

static void turn_camera(OrtScene *scene, int camera)
{
    double *theta = &scene->view.cameras[camera].theta;
    *theta =
        ort_number_tidy(*theta + (ort_chess_of(scene).session->views[camera].flipped ? -180 : 180));
}

void ort_chess_flip(OrtScene *scene, int camera, gboolean flipped)
{
    OrtChessView *view = &ort_chess_of(scene).session->views[camera];

    if (view->flipped == flipped)
        return;
    view->flipped = flipped;
    turn_camera(scene, camera);
}

static gboolean follow_flip(OrtScene *scene, OrtCall *call, GError **error)
{
    int camera;

    if (call->changed && ort_call_camera(call, scene, &camera, NULL))
        turn_camera(scene, camera);
    return TRUE;
}

#define IN_SESSION(name) ORT_IN_SESSION(OrtChessSession, name)

const OrtCommand ort_chess_opponent_settings[] = {
    {"computer", N_("The Computer Plays"), .choices = players, .submenu = N_("The Computer"),
     .setting = {ORT_SETTING_CHOICE, "computer", IN_SESSION(computer), .fallback = ORT_NOBODY,
                 .least = ORT_NOBODY}},
    {"strength", N_("Strength"), .choices = ort_chess_strengths, .submenu = N_("The Computer"),
     .setting = {ORT_SETTING_CHOICE, "strength", IN_SESSION(strength), .fallback = ORT_CASUAL}},
    {"seconds", N_("Thinking Time in Seconds"), .argument = "SECONDS",
     .submenu = N_("The Computer"),
     .setting = {ORT_SETTING_NUMBER, "seconds", IN_SESSION(seconds), .fallback = 2, .least = 0.01,
                 .most = ORT_CHESS_MAX_SECONDS}},
    {NULL},
};

const OrtCommand ort_chess_settings[] = {
    {"mode", N_("Mode"), .choices = activities, .run = set_activity, .get = get_activity,
     .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_SEPARATED},
    {"analyse", N_("Analyse"), "y", .run = stop_editing, .flags = ORT_COMMAND_BROWSES,
     .setting = {ORT_SETTING_SWITCH, "analysing", IN_SESSION(analysing), .sparse = TRUE}},
    {"edit", N_("Edit Mode"), "e", .run = clear_marks, .flags = ORT_COMMAND_BROWSES,
     .setting = {ORT_SETTING_SWITCH, "editing", IN_SESSION(editing)}},
    {"tool", N_("Edit Tool"), .choices = tools, .run = start_editing, .illustrate = illustrate_tool,
     .flags = ORT_COMMAND_BROWSES, .setting = {ORT_SETTING_CHOICE, "tool", IN_SESSION(tool)}},
    {"reserve", N_("Add the Reserve with D4"), .submenu = N_("Editor"),
     .setting = {ORT_SETTING_SWITCH, "reserve", IN_SESSION(reserve), .fallback = TRUE}},
    {"tips", N_("Notes on New Ideas"), .flags = ORT_COMMAND_SEPARATED, .menu = ORT_MENU_VIEW,
     .setting = {ORT_SETTING_SWITCH, "tips", IN_SESSION(tips), .fallback = TRUE}},
    {"view", N_("Active Camera Shows"), .choices = modes, .run = frame_view, .menu = ORT_MENU_VIEW,
     .setting = {ORT_SETTING_CHOICE, "views", IN_SESSION(views[0].mode),
                 .stride = sizeof(OrtChessView)}},
    {NULL},
};

const OrtCommand ort_chess_side_settings[] = {
    {"flip", N_("Flip Board"), "x", .run = follow_flip, .menu = ORT_MENU_VIEW,
     .setting = {ORT_SETTING_SWITCH, "flipped", IN_SESSION(views[0].flipped),
                 .stride = sizeof(OrtChessView)}},
    {NULL},
};
