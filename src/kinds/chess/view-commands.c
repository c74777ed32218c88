#include "kinds/chess/view-commands.h"

#include "base/error.h"
#include "base/parse.h"
#include "document/call.h"
#include "kinds/chess/layout.h"
#include "kinds/chess/pointer.h"

static OrtChessView *find_view(const OrtScene *scene, const OrtCall *call, GError **error)
{
    int camera;
    return ort_call_index(call, ORT_N_CAMERAS, scene->view.active_camera, &camera, error)
               ? &ort_chess_of(scene).session->views[camera]
               : NULL;
}

static int camera_of(const OrtScene *scene, const OrtChessView *view)
{
    return (int)(view - ort_chess_of(scene).session->views);
}

static gboolean select_cell(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChessSession *session = ort_chess_of(scene).session;
    OrtSquare square = ORT_NO_SQUARE;

    if (g_ascii_strcasecmp(call->value, "none") != 0 &&
        !ort_square_parse(&ort_chess_position(scene)->board, call->value, &square, error))
        return FALSE;
    /* The cursor goes when the pointer selects, or when there was nothing else to clear. */
    gboolean clears = square == ORT_NO_SQUARE;
    if ((clears && session->selected == ORT_NO_SQUARE) || (!clears && square != session->cursor))
        session->cursor = ORT_NO_SQUARE;
    session->selected = square;
    session->marks = (OrtChessMarks){.hint = session->marks.hint};
    return TRUE;
}

static gboolean draw_line(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtMove line;

    if (!ort_move_parse(ort_chess_position(scene), call->value, &line, error))
        return FALSE;
    ort_chess_of(scene).session->marks.line = (OrtMove){line.from, line.to};
    return TRUE;
}

static gboolean lift(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChessMarks *marks = &ort_chess_of(scene).session->marks;
    double point[3];

    if (!ort_parse_coordinates(call->value, 3, point, error))
        return FALSE;
    marks->lifted = TRUE;
    marks->hand = ort_vec3_of(point);
    return TRUE;
}

/* Two to each of the layout's axes, backward and then forward. */
static const OrtChoice ways[] = {
    {"left", N_("Left"), "<Alt>Left"},
    {"right", N_("Right"), "<Alt>Right"},
    {"near", N_("Nearer"), "<Alt>Down"},
    {"far", N_("Farther"), "<Alt>Up"},
    {"down", N_("To the Board Below"), "<Alt>Page_Down <Alt><Shift>Down"},
    {"up", N_("To the Board Above"), "<Alt>Page_Up <Alt><Shift>Up"},
    {"back-4", N_("Back Along the Fourth Axis"), "<Alt><Shift>Left"},
    {"on-4", N_("On Along the Fourth Axis"), "<Alt><Shift>Right"},
    {"back-5", N_("Back Along the Fifth Axis"), "<Alt><Shift>Page_Down"},
    {"on-5", N_("On Along the Fifth Axis"), "<Alt><Shift>Page_Up"},
    {"back-6", N_("Back Along the Sixth Axis"), "<Alt>Home"},
    {"on-6", N_("On Along the Sixth Axis"), "<Alt>End"},
    {NULL},
};

/* While a promotion is being chosen, the cursor goes through the choices. */
static void cycle_promotion(OrtChess chess, int sign)
{
    OrtRole roles[ORT_MAX_PROMOTIONS];
    int count = ort_list_promotions(&ort_chess_game(chess)->position->board, roles);
    int index = 0;

    while (index + 1 < count && roles[index] != chess.session->marks.promoting.promotion)
        index++;
    chess.session->marks.promoting.promotion = roles[(index + count + sign) % count];
}

static gboolean move_cursor(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    OrtChessSession *session = chess.session;
    OrtChessView *view = &session->views[scene->view.active_camera];
    const OrtPosition *position = ort_chess_game(chess)->position;
    OrtChessLayout layout = ort_chess_layout(&position->board, view);
    OrtSquare cursor = session->cursor != ORT_NO_SQUARE ? session->cursor : session->selected;
    int way;

    if (!ort_call_choice(call, &way, NULL)) {
        if (!ort_square_parse(&position->board, call->value, &cursor, error))
            return FALSE;
    } else if (ort_move_is_set(chess.session->marks.promoting)) {
        cycle_promotion(chess, way % 2 ? 1 : -1);
        return TRUE;
    } else if (cursor == ORT_NO_SQUARE) {
        cursor = MAX(position->kings[position->turn], 0);
    } else {
        cursor = ort_layout_step(&layout, cursor, way / 2, way % 2 ? 1 : -1);
    }
    view->slice = session->cursor = cursor;
    return TRUE;
}

static gboolean press(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChess chess = ort_chess_of(scene);
    OrtPointer pointer = {
        ort_move_is_set(chess.session->marks.promoting)
            ? ort_pick(ORT_CHESS_PICK_PROMOTION, chess.session->marks.promoting.promotion)
            : ort_pick(ORT_CHESS_PICK_CELL, chess.session->cursor)};

    if (!ort_move_is_set(chess.session->marks.promoting) && chess.session->cursor == ORT_NO_SQUARE)
        return ort_fail(error, _("First place the cursor, with Alt and an arrow key"));
    call->then = ort_chess_click(scene, &pointer);
    return TRUE;
}

static const OrtChoice axes[] = {{"1", N_("D1")}, {"2", N_("D2")}, {"3", N_("D3")}, {"4", N_("D4")},
                                 {"5", N_("D5")}, {"6", N_("D6")}, {NULL}};

/* An axis that is in use changes places with the one that it replaces. */
static gboolean set_map(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtChessView *view = find_view(scene, call, error);
    int n = ort_chess_position(scene)->board.n;
    int axis;

    if (!view || !ort_call_choice(call, &axis, error))
        return FALSE;
    if (axis >= MAX(n, 3))
        return ort_fail(
            error,
            ngettext("There is no D%d in %d dimension", "There is no D%d in %d dimensions", n),
            axis + 1, n);
    for (int k = 0; k < 3; k++)
        if (view->map[k] == axis)
            view->map[k] = view->map[call->command->detail];
    view->map[call->command->detail] = axis;
    ort_scene_reset_camera(scene, camera_of(scene, view));
    return TRUE;
}

static char *get_map(const OrtScene *scene, const OrtCall *call)
{
    const OrtChessView *view = find_view(scene, call, NULL);
    return view ? ort_value_number(view->map[call->command->detail] + 1) : NULL;
}

static gboolean set_slice(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtBoard *board = &ort_chess_position(scene)->board;
    OrtChessView *view = &ort_chess_of(scene).session->views[scene->view.active_camera];
    int axis, value;

    if (!ort_call_index(call, board->n, -1, &axis, error) ||
        !ort_parse_int(call->value, 1, board->extents[axis], &value, error))
        return FALSE;
    view->slice += (value - 1 - ort_square_at(view->slice, axis)) * ort_stride(axis);
    return TRUE;
}

static char *get_slice(const OrtScene *scene, const OrtCall *call)
{
    int axis;
    return ort_call_index(call, ort_chess_position(scene)->board.n, -1, &axis, NULL)
               ? ort_value_number(
                     ort_square_at(
                         ort_chess_of(scene).session->views[scene->view.active_camera].slice,
                         axis) +
                     1)
               : NULL;
}

static const OrtChoice nothing[] = {{"none", N_("Nothing"), "Escape"}, {NULL}};

#define POINTING N_("Select and Point")
#define MAP(name, label, k)                                                                        \
    {                                                                                              \
        name, label, .choices = axes, .run = set_map, .get = get_map,                              \
                     .flags = ORT_COMMAND_ADDRESSED, .detail = (k), .menu = ORT_MENU_VIEW,         \
                     .submenu = N_("Axis Map")                                                     \
    }

const OrtCommand ort_chess_view_commands[] = {
    {"select", N_("Select"), .argument = "CELL|none", .choices = nothing, .run = select_cell,
     .example = "e2:1", .flags = ORT_COMMAND_SEPARATED, .submenu = POINTING},
    {"cursor", N_("Move the Cursor"), .argument = "WAY|CELL", .choices = ways, .run = move_cursor,
     .example = "e2:1", .submenu = POINTING},
    {"press", N_("Click at the Cursor"), "Return KP_Enter space <Alt>Return", .run = press,
     .submenu = POINTING},
    {"line", N_("Draw a Piece’s Line to a Cell"), .argument = "CELL-CELL", .run = draw_line,
     .example = "c1:1-e3:3", .submenu = POINTING},
    {"lift", N_("Hold the Selected Piece at a Point"), .argument = "X,Y,Z", .run = lift,
     .example = "0,1,0", .submenu = POINTING},
    MAP("map-x", N_("Along X"), 0),
    MAP("map-y", N_("Along Y"), 1),
    MAP("map-z", N_("Along Z"), 2),
    {"slice", N_("Slice a Hidden Axis"), .argument = "AXIS:VALUE", .run = set_slice,
     .get = get_slice, .example = "4:2", .flags = ORT_COMMAND_BROWSES | ORT_COMMAND_ADDRESSED,
     .menu = ORT_MENU_VIEW},
    {NULL},
};
