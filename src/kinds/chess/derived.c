#include "kinds/chess/derived.h"

#include "base/arrays.h"
#include "kinds/chess/clock.h"
#include "kinds/chess/focus.h"
#include "kinds/chess/links.h"
#include "kinds/chess/score-sheet.h"
#include "kinds/chess/session.h"

static void clear_analysis(gpointer data)
{
    for (int i = 0; i < ORT_SEARCH_MAX_LINES; i++)
        g_free(((OrtChessAnalysis *)data)->texts[i]);
}

void ort_chess_analysis_unref(gpointer analysis)
{
    g_atomic_rc_box_release_full(analysis, clear_analysis);
}

#define SHARED_ARRAYS(derived)                                                                     \
    {                                                                                              \
        &(derived)->men, &(derived)->links, &(derived)->main_line, &(derived)->mistakes,           \
            &(derived)->score_sheet, &(derived)->keys                                              \
    }

void ort_chess_derived_retain(gpointer data)
{
    OrtChessDerived *derived = data;
    GArray **arrays[] = SHARED_ARRAYS(derived);

    derived->earlier = derived->earlier ? ort_game_copy(derived->earlier) : NULL;
    derived->analysis = derived->analysis ? g_atomic_rc_box_acquire(derived->analysis) : NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
        if (*arrays[i])
            g_array_ref(*arrays[i]);
}

void ort_chess_derived_clear(gpointer data)
{
    OrtChessDerived *derived = data;
    GArray **arrays[] = SHARED_ARRAYS(derived);

    g_clear_pointer(&derived->earlier, ort_game_free);
    g_clear_pointer(&derived->analysis, ort_chess_analysis_unref);
    for (gsize i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_clear_pointer(arrays[i], g_array_unref);
}

void ort_chess_replay(OrtChess chess, gboolean edited)
{
    const OrtRecord *record = chess.model;
    OrtChessDerived *derived = chess.derived;
    int wanted = ort_game_tree_holds(record->tree, chess.session->shown) ? chess.session->shown
                                                                         : record->end;

    if (edited || wanted == record->end)
        g_clear_pointer(&derived->earlier, ort_game_free);
    if (wanted != record->end) {
        int from = derived->earlier ? derived->node : record->end;
        derived->earlier = derived->earlier ? derived->earlier : ort_game_copy(record->game);
        ort_game_tree_walk(record->tree, derived->earlier, from, wanted);
    }
    derived->node = wanted;
}

guint64 ort_game_identify(const OrtGame *game)
{
    const OrtPosition *position = game->position;
    const guint64 parts[] = {ort_board_size(&position->board),
                             position->board.rules,
                             position->castlers.chess960,
                             position->clock,
                             game->plies->len,
                             game->status};

    return ort_hash_bytes(ort_position_key(position), parts, sizeof parts);
}

static void fit_view(OrtChessView *view, const OrtBoard *board)
{
    if (MAX(view->map[0], MAX(view->map[1], view->map[2])) >= MAX(board->n, 3))
        *view = (OrtChessView){view->mode, ORT_CHESS_USUAL_MAP, view->slice, view->flipped};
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

static void take_position(OrtChess chess)
{
    const OrtPosition *position = ort_chess_game(chess)->position;

    fit_session(chess.session, &position->board);
    ort_array_replace(&chess.derived->men, ort_position_list_men(position));
    g_clear_pointer(&chess.derived->analysis, ort_chess_analysis_unref);
    g_clear_pointer(&chess.derived->keys, g_array_unref);
}

/* The focus goes with whichever of these has changed: the cursor, the selection, the last move. */
static void follow(OrtChess chess, gboolean moved)
{
    const OrtChessSession *session = chess.session;
    const OrtPly *last = ort_chess_recent(chess, 0);

    if (session->cursor != chess.derived->cursor && session->cursor != ORT_NO_SQUARE)
        ort_chess_focus(chess, session->cursor);
    else if (session->selected != chess.derived->selected && session->selected != ORT_NO_SQUARE)
        ort_chess_focus(chess, session->selected);
    else if (moved && last && last->man)
        ort_chess_focus(chess, last->move.to);
}

void ort_chess_derive(OrtScene *scene, gconstpointer before)
{
    OrtChess chess = ort_chess_of(scene);
    OrtChessDerived *derived = chess.derived;
    gboolean edited = before != chess.model;

    ort_chess_replay(chess, edited);
    if (edited)
        ort_chess_list_moves(chess);
    guint64 position = ort_game_identify(ort_chess_game(chess));
    gboolean moved = position != derived->position;
    if (moved)
        take_position(chess);
    if (moved || derived->selected != chess.session->selected)
        ort_array_replace(&derived->links, ort_chess_find_links(chess));
    if (!before)
        derived->selected = derived->cursor = ORT_NO_SQUARE;
    if (before || !chess.session->focus_given)
        follow(chess, moved);
    derived->position = position;
    derived->selected = chess.session->selected;
    derived->cursor = chess.session->cursor;
    ort_chess_run_stopwatch(chess);
}
