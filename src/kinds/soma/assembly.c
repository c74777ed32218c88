#include "kinds/soma/assembly.h"

#include "kinds/soma/soma.h"
#include "lib/puzzle/layout.h"

#define SECONDS_A_PIECE 0.8
#define RESTS 2

double ort_soma_duration(const OrtScene *scene)
{
    OrtSoma soma = ort_soma_of(scene);
    return soma.derived->solved || soma.derived->shown
               ? SECONDS_A_PIECE * (soma.model->pieces->len + RESTS)
               : 0;
}

static void place_first(OrtScene *scene, int count)
{
    ort_scene_edit(scene);
    OrtSoma soma = ort_soma_of(scene);
    if (soma.derived->shown)
        ort_arrangement_apply(soma.derived->shown, soma.model);
    g_autoptr(OrtPuzzle) apart = ort_puzzle_copy(soma.model);
    ort_puzzle_lay_apart(apart);
    for (int i = count; i < ort_puzzle_count(apart); i++)
        ort_piece_take_pose(ort_puzzle_piece(soma.model, i), ort_puzzle_piece(apart, i));
    ort_scene_finish_edit(scene);
}

double ort_soma_seek(OrtScene *scene, double fraction, OrtScene *previous)
{
    double place = fraction * (ort_soma_of(scene).model->pieces->len + RESTS);

    place_first(scene, (int)place + 1);
    if (previous)
        place_first(previous, (int)place);
    return place - (int)place;
}
