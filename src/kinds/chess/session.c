#include "kinds/chess/session.h"

#include <string.h>

#include "kinds/chess/derived.h"

void ort_chess_start_session(gpointer data)
{
    OrtChessSession *session = data;

    session->shown = ORT_CHESS_END;
    session->selected = session->cursor = ORT_NO_SQUARE;
    for (int i = 0; i < ORT_N_CAMERAS; i++)
        memcpy(session->views[i].map, (int[])ORT_CHESS_USUAL_MAP, sizeof session->views[i].map);
    /* The second camera is Black's. */
    session->views[1].flipped = TRUE;
}

void ort_chess_show(OrtChess chess, int node)
{
    chess.session->shown = node == chess.model->end ? ORT_CHESS_END : node;
}

void ort_chess_show_edit(OrtChess chess, int node)
{
    ort_record_follow_main_line(chess.model);
    ort_chess_show(chess, node);
    ort_chess_replay(chess, TRUE);
}

void ort_chess_restart(OrtChess chess, OrtPosition *start)
{
    ort_record_restart(chess.model, start);
    ort_chess_show_edit(chess, ORT_ROOT_NODE);
}

gboolean ort_chess_holds_work(OrtChess chess)
{
    const OrtGameNode *root = ort_game_node(chess.model->tree, ORT_ROOT_NODE);

    return !ort_game_is_untouched(chess.model->game) || root->annotation.comment ||
           chess.model->tags->len / 2 > (chess.model->clock.base > 0);
}

/* Where a variation of a node's next move hangs. The main line's end has no next move to vary, so
 * there the variation repeats the last. */
static int find_fork(OrtChess chess, GError **error)
{
    const OrtGameNode *at = ort_chess_node(chess);
    OrtPly last = at->ply;

    if (ort_chess_looks_back(chess) || chess.derived->node == ORT_ROOT_NODE)
        return chess.derived->node;
    for (int twin = at->sibling; twin; twin = ort_game_node(chess.model->tree, twin)->sibling)
        if (g_str_equal(ort_game_node(chess.model->tree, twin)->ply.notation.text,
                        last.notation.text))
            return twin;
    return ort_game_tree_add(chess.model->tree, at->parent, &last, error);
}

gboolean ort_chess_extend(OrtChess chess, const OrtPly *ply, gboolean as_main_line, GError **error)
{
    OrtGameTree *tree = chess.model->tree;
    int parent = as_main_line ? chess.derived->node : find_fork(chess, error);
    int node = parent < 0 ? parent : ort_game_tree_find(tree, parent, ply);

    node = node ? node : ort_game_tree_add(tree, parent, ply, error);
    if (node < 0)
        return FALSE;
    if (as_main_line)
        ort_game_tree_make_main_line(tree, node);
    ort_chess_show_edit(chess, node);
    return TRUE;
}

gboolean ort_chess_is_decided(OrtChess chess)
{
    return chess.model->game->plies->len > 0 && !g_str_equal(ort_record_result(chess.model), "*");
}

gboolean ort_chess_studies_old_game(OrtChess chess)
{
    return ort_chess_looks_back(chess) && ort_chess_is_decided(chess);
}

gboolean ort_chess_is_computer(OrtChess chess, OrtSide side)
{
    return chess.session->computer == (int)side || chess.session->computer == ORT_BOTH_SIDES;
}

gboolean ort_chess_has_opponent(OrtChess chess)
{
    return chess.session->computer != ORT_NOBODY && chess.session->computer != ORT_BOTH_SIDES;
}

const OrtPly *ort_chess_recent(OrtChess chess, guint back)
{
    guint count = ort_chess_game(chess)->plies->len;
    return back < count ? ort_game_ply(ort_chess_game(chess), count - 1 - back) : NULL;
}

const OrtPly *ort_chess_answered_ply(OrtChess chess)
{
    const OrtPly *last = ort_chess_recent(chess, 0);

    return last && last->man && (int)ort_man_side(last->man) == chess.session->computer
               ? ort_chess_recent(chess, 1)
               : NULL;
}

GArray *ort_chess_list_targets(OrtChess chess)
{
    const OrtGame *game = ort_chess_game(chess);
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(OrtMove));

    if (!ort_game_is_open(game) || chess.session->editing)
        return targets;
    for (guint i = 0; i < game->legal_moves->len; i++) {
        OrtMove move = g_array_index(game->legal_moves, OrtMove, i);
        if (move.from == chess.session->selected &&
            (!move.promotion || move.promotion == ORT_QUEEN))
            g_array_append_val(targets, move);
    }
    return targets;
}
