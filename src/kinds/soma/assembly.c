/* The animation of a solved puzzle: its pieces fly in one by one, and then rest. */
#include "kinds/soma/findings.h"

#define SECONDS_A_PIECE 0.8
#define RESTS 2

double ort_soma_length(const OrtScene *scene)
{
    const OrtSoma *soma = scene->content;
    return soma->solved || soma->findings.shown ? SECONDS_A_PIECE * (soma->pieces->len + RESTS) : 0;
}

static void place_first(OrtScene *scene, int count)
{
    OrtSoma *soma = scene->content;

    if (soma->findings.shown)
        ort_arrangement_apply(soma->findings.shown, soma);
    g_clear_pointer(&soma->findings.shown, g_atomic_rc_box_release);
    g_autoptr(OrtScene) apart = ort_scene_copy(scene);
    ort_soma_lay_apart(apart->content);
    for (int i = count; i < (int)soma->pieces->len; i++)
        ort_piece_take_pose(ort_soma_piece(soma, i), ort_soma_piece(apart->content, i));
    scene->kind->derive(scene);
}

double ort_soma_wind(OrtScene *scene, double fraction, OrtScene *previous)
{
    double place = fraction * (((OrtSoma *)scene->content)->pieces->len + RESTS);

    place_first(scene, (int)place + 1);
    if (previous)
        place_first(previous, (int)place);
    return place - (int)place;
}
