#include "kinds/chess/playback.h"

#include "kinds/chess/session.h"

/* An animation gives each ply a second, and rests at both ends. */
double ort_chess_duration(const OrtScene *scene)
{
    guint plies = ort_chess_of(scene).model->game->plies->len;
    return plies > 0 ? plies + 2 : 0;
}

static void show_plainly(OrtScene *scene, int plies)
{
    ort_chess_show(ort_chess_of(scene),
                   ort_game_tree_seek(ort_chess_of(scene).model->tree, ORT_ROOT_NODE, plies));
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
