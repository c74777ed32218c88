#include "kinds/chess/session.h"

#include <string.h>

#include "base/error.h"

void ort_chess_start_session(gpointer data)
{
    OrtChessSession *session = data;

    session->shown = ORT_CHESS_END;
    session->selected = session->cursor = ORT_NO_SQUARE;
    for (int i = 0; i < ORT_N_CAMERAS; i++)
        memcpy(session->views[i].map, (int[]){0, 2, 1}, sizeof session->views[i].map);
    /* The second camera is Black's. */
    session->views[1].flipped = TRUE;
}

/* Shows the game after so many plies, once the scene is derived. */
void ort_chess_show(OrtChess chess, guint count)
{
    chess.session->shown = count < chess.model->game->plies->len ? (int)count : ORT_CHESS_END;
}

/* Call before adding to the game: forgets whatever followed what is shown. */
void ort_chess_branch(OrtChess chess)
{
    if (ort_chess_looks_back(chess)) {
        ort_game_free(chess.model->game);
        chess.model->game = g_steal_pointer(&chess.derived->earlier);
    }
    chess.session->shown = ORT_CHESS_END;
    ort_record_reopen(chess.model);
}

/* Takes the position, and begins another game from it. */
void ort_chess_restart(OrtChess chess, OrtPosition *start)
{
    ort_chess_branch(chess);
    ort_record_restart(chess.model, start);
}

char *ort_chess_warn_of_loss(const OrtScene *before, const OrtScene *after)
{
    OrtChess was = ort_chess_of(before);
    OrtChess is = ort_chess_of(after);

    if (!ort_chess_looks_back(was) ||
        ort_chess_game(is)->plies->len <= ort_chess_game(was)->plies->len)
        return NULL;
    int lost = (int)was.model->game->plies->len -
               ort_game_count_shared_plies(was.model->game, is.model->game);
    return lost == 0 ? NULL
                     : g_strdup_printf(
                           ngettext("Playing on from here deletes the game’s last move.",
                                    "Playing on from here deletes the game’s last %d moves.", lost),
                           lost);
}

const OrtPly *ort_chess_recent(OrtChess chess, guint back)
{
    guint count = ort_chess_game(chess)->plies->len;
    return back < count ? ort_game_ply(ort_chess_game(chess), count - 1 - back) : NULL;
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

/* An animation gives each ply a second, and rests at both ends. */
double ort_chess_duration(const OrtScene *scene)
{
    guint plies = ort_chess_of(scene).model->game->plies->len;
    return plies > 0 ? plies + 2 : 0;
}

static void show_plainly(OrtScene *scene, int plies)
{
    ort_chess_show(ort_chess_of(scene), MAX(plies, 0));
    ort_chess_of(scene).session->selected = ORT_NO_SQUARE;
    ort_scene_derive(scene);
}

double ort_chess_seek(OrtScene *scene, double fraction, OrtScene *previous)
{
    double seconds = fraction * ort_chess_duration(scene);

    show_plainly(scene, (int)seconds);
    if (previous)
        show_plainly(previous, (int)seconds - 1);
    return MIN(2 * (seconds - (int)seconds), 1);
}
