#include "kinds/chess/focus.h"

#include "base/error.h"
#include "document/call.h"
#include "kinds/chess/layout.h"

void ort_chess_focus(OrtChess chess, OrtSquare square)
{
    for (int i = 0; i < ORT_N_CAMERAS; i++)
        if (ort_chess_view_has_focus(&chess.session->views[i]) &&
            ort_board_holds(&ort_chess_game(chess)->position->board, square))
            chess.session->views[i].slice = square;
}

/* The second camera shows the stack around that board, from the same side. */
static void show_board_and_stack(OrtScene *scene)
{
    OrtChessView *views = ort_chess_of(scene).session->views;

    views[0].mode = ORT_CHESS_BOARD;
    views[1].mode = ORT_CHESS_SLICE;
    views[1].flipped = views[0].flipped;
    for (int camera = 0; camera < ORT_N_CAMERAS; camera++)
        ort_scene_reset_camera(scene, camera);
}

void ort_chess_focus_if_large(OrtScene *scene)
{
    if (ort_chess_position(scene)->board.n > ORT_CHESS_HIGHER &&
        !ort_chess_view_has_focus(&ort_chess_of(scene).session->views[0]))
        show_board_and_stack(scene);
}

void ort_chess_focus_if_grown(OrtScene *scene, int dimensions_before)
{
    if (dimensions_before <= ORT_CHESS_HIGHER)
        ort_chess_focus_if_large(scene);
}

void ort_chess_welcome(OrtScene *scene)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtPly *last = &ort_chess_node(chess)->ply;

    if (chess.session->views_given)
        return;
    show_board_and_stack(scene);
    ort_chess_focus(chess, chess.session->selected != ORT_NO_SQUARE ? chess.session->selected
                                                                    : last->move.to);
}

/* The active camera's, or else the other's. */
static const OrtChessView *find_view(const OrtScene *scene)
{
    const OrtChessView *views = ort_chess_of(scene).session->views;
    int active = scene->view.active_camera;

    return &views[ort_chess_view_has_focus(&views[active]) ? active : !active];
}

typedef enum {
    LEFT,
    RIGHT,
    DOWN,
    UP
} Way;

static const OrtChoice ways[] = {[LEFT] = {"left", N_("The Board to the Left"), "j"},
                                 [RIGHT] = {"right", N_("The Board to the Right"), "l"},
                                 [DOWN] = {"down", N_("The Board Below"), "k"},
                                 [UP] = {"up", N_("The Board Above"), "i"},
                                 {NULL}};

/* As the map has them: the fourth and sixth axes run across, and the third and fifth up. */
static OrtSquare step_on_map(const OrtChessLayout *layout, Way way)
{
    gboolean across = way == LEFT || way == RIGHT;
    int near = layout->axes[across ? 3 : 2];
    int far = layout->axes[across ? 5 : 4];
    int extent = layout->board.extents[near];
    OrtSquare square = layout->view.slice;
    int place = ort_square_at(square, far) * extent + ort_square_at(square, near);
    int next = place + (way == RIGHT || way == UP ? 1 : -1);

    next = CLAMP(next, 0, extent * layout->board.extents[far] - 1);
    return square + (next % extent - place % extent) * ort_stride(near) +
           (next / extent - place / extent) * ort_stride(far);
}

static gboolean set_focus(OrtScene *scene, OrtCall *call, GError **error)
{
    const OrtBoard *board = &ort_chess_position(scene)->board;
    OrtChessLayout layout = ort_chess_layout(board, find_view(scene));
    OrtSquare square;
    int way;

    if (layout.n_spread == ORT_CHESS_MAX_DIMENSIONS)
        return ort_fail(error, _("Both cameras show all the boards"));
    if (ort_call_choice(call, &way, NULL))
        square = step_on_map(&layout, way);
    else if (!ort_square_parse(board, call->value, &square, error))
        return FALSE;
    ort_chess_focus(ort_chess_of(scene), square);
    return TRUE;
}

static char *get_focus(const OrtScene *scene, const OrtCall *call)
{
    OrtChessLayout layout = ort_chess_layout(&ort_chess_position(scene)->board, find_view(scene));

    return g_strdup(
        ort_square_format(&layout.board, ort_layout_corner(&layout, layout.view.slice)).text);
}

char *ort_chess_scroll(const OrtScene *scene, const OrtPointer *pointer, gboolean down)
{
    gboolean across = pointer->shift && ort_chess_position(scene)->board.n > ORT_CHESS_HIGHER;
    Way way = across ? (down ? RIGHT : LEFT) : (down ? DOWN : UP);

    if (!ort_pointer_has_modifier(pointer) ||
        !ort_chess_view_has_focus(&ort_chess_of(scene).session->views[pointer->camera]))
        return NULL;
    return g_strconcat("focus=", ways[way].value, NULL);
}

static gboolean show_all(OrtScene *scene, OrtCall *call, GError **error)
{
    call->then = g_strdup(ort_call_is_on(call) ? "view=1:3d" : "view=1:board");
    return TRUE;
}

static char *shows_all(const OrtScene *scene, const OrtCall *call)
{
    return ort_value_switch(!ort_chess_view_has_focus(&ort_chess_of(scene).session->views[0]));
}

const OrtCommand ort_chess_focus_commands[] = {
    {"overview", N_("All Boards at Once"), "w", .run = show_all, .get = shows_all,
     .flags = ORT_COMMAND_SWITCH, .menu = ORT_MENU_VIEW},
    {"focus", N_("Go to a Board"), .argument = "WAY|CELL", .choices = ways, .run = set_focus,
     .get = get_focus, .example = "a1:2", .flags = ORT_COMMAND_BROWSES, .menu = ORT_MENU_VIEW},
    {NULL},
};
