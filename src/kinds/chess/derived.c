#include "kinds/chess/derived.h"

#include "base/arrays.h"
#include "kinds/chess/links.h"
#include "kinds/chess/session.h"

void ort_chess_derived_retain(gpointer data)
{
    OrtChessDerived *derived = data;

    derived->earlier = derived->earlier ? ort_game_copy(derived->earlier) : NULL;
    g_array_ref(derived->men);
    g_array_ref(derived->links);
}

void ort_chess_derived_clear(gpointer data)
{
    OrtChessDerived *derived = data;

    g_clear_pointer(&derived->earlier, ort_game_free);
    g_clear_pointer(&derived->men, g_array_unref);
    g_clear_pointer(&derived->links, g_array_unref);
}

gboolean ort_chess_replay(OrtChess chess)
{
    const OrtGame *whole = chess.model->game;
    OrtGame **earlier = &chess.derived->earlier;
    guint wanted = chess.session->shown == ORT_CHESS_END
                       ? whole->plies->len
                       : MIN((guint)chess.session->shown, whole->plies->len);
    guint present = ort_chess_game(chess)->plies->len;

    if (wanted == present)
        return FALSE;
    if (wanted == present + 1 && wanted < whole->plies->len) {
        ort_game_repeat(*earlier, ort_game_ply(whole, present));
        return TRUE;
    }
    g_clear_pointer(earlier, ort_game_free);
    *earlier = wanted < whole->plies->len ? ort_game_rewind(whole, wanted) : NULL;
    return TRUE;
}

static void fit_view(OrtChessView *view, const OrtBoard *board)
{
    if (MAX(view->map[0], MAX(view->map[1], view->map[2])) >= MAX(board->n, 3))
        *view = (OrtChessView){view->mode, {0, 2, 1}, view->slice, view->flipped};
    for (int axis = 0; axis < ORT_CHESS_MAX_DIMENSIONS; axis++)
        view->slice -=
            MAX(ort_square_at(view->slice, axis) + 1 - board->extents[axis], 0) * ort_stride(axis);
}

/* Cells and axes that the board lacks are not pointed at, and marks last for one position. */
static void fit_session(OrtChessSession *session, const OrtBoard *board)
{
    if (!ort_board_holds(board, session->selected))
        session->selected = ORT_NO_SQUARE;
    if (!ort_board_holds(board, session->cursor))
        session->cursor = ORT_NO_SQUARE;
    for (int i = 0; i < ORT_N_CAMERAS; i++)
        fit_view(&session->views[i], board);
    session->marks = (OrtChessMarks){0};
}

/* A view of one board goes where the user last looked. */
static void follow_focus(OrtChess chess)
{
    const OrtPly *last = ort_chess_recent(chess, 0);
    OrtSquare focus =
        chess.session->cursor != ORT_NO_SQUARE ? chess.session->cursor : chess.session->selected;

    if (focus == ORT_NO_SQUARE)
        focus = last && ort_move_is_set(last->move) ? last->move.to : 0;
    for (int i = 0; i < ORT_N_CAMERAS; i++)
        if (chess.session->views[i].mode == ORT_CHESS_BOARD &&
            ort_board_holds(&ort_chess_game(chess)->position->board, focus))
            chess.session->views[i].slice = focus;
}

void ort_chess_derive(OrtScene *scene, gconstpointer before)
{
    OrtChess chess = ort_chess_of(scene);
    gboolean edited = before != chess.model;

    if (edited)
        g_clear_pointer(&chess.derived->earlier, ort_game_free);
    gboolean moved = ort_chess_replay(chess) || edited;
    if (moved) {
        fit_session(chess.session, &ort_chess_position(scene)->board);
        ort_array_replace(&chess.derived->men, ort_position_list_men(ort_chess_position(scene)));
    }
    if (moved || chess.derived->linked != chess.session->selected)
        ort_array_replace(&chess.derived->links, ort_chess_find_links(chess));
    chess.derived->linked = chess.session->selected;
    follow_focus(chess);
}
