#include "kinds/soma/derived.h"

#include "base/arrays.h"
#include "kinds/soma/browsing.h"
#include "lib/puzzle/collisions.h"
#include "lib/puzzle/goal.h"

static gpointer acquire(gpointer box)
{
    return box ? g_atomic_rc_box_acquire(box) : NULL;
}

void ort_soma_derived_retain(gpointer data)
{
    OrtSomaDerived *derived = data;

    g_array_ref(derived->collisions);
    acquire(derived->outlook);
    acquire(derived->solutions);
    acquire(derived->shown);
    if (derived->listed)
        g_array_ref(derived->listed);
    if (derived->disassemblies)
        g_array_ref(derived->disassemblies);
}

void ort_soma_derived_clear(gpointer data)
{
    OrtSomaDerived *derived = data;

    g_clear_pointer(&derived->collisions, g_array_unref);
    g_clear_pointer(&derived->outlook, ort_outlook_unref);
    ort_soma_forget_solutions(derived);
}

void ort_soma_forget_solutions(OrtSomaDerived *derived)
{
    ort_soma_hide_solution(derived);
    g_clear_pointer(&derived->solutions, ort_solutions_unref);
    g_clear_pointer(&derived->disassemblies, g_array_unref);
    g_clear_pointer(&derived->listed, g_array_unref);
}

guint64 ort_soma_solutions_basis(const OrtScene *scene)
{
    return ort_puzzle_hash(scene->model->own, FALSE) + ort_soma_of(scene).session->standing;
}

guint64 ort_soma_outlook_basis(const OrtScene *scene)
{
    OrtSoma soma = ort_soma_of(scene);

    return ort_puzzle_hash(soma.model, !ort_soma_is_designing(soma)) + soma.session->standing;
}

/* After a step, the views go back to showing the pieces. */
static void follow_step(OrtSoma soma, const OrtPuzzle *before)
{
    ort_soma_hide_solution(soma.derived);
    soma.session->hand.lifted = soma.session->sketch.set = FALSE;
    if (before && ort_puzzle_equal(before, soma.model))
        return;
    ort_array_replace(&soma.derived->collisions, ort_puzzle_find_collisions(soma.model));
    soma.derived->solved = ort_puzzle_is_filled(soma.model);
    soma.derived->has_target_shape =
        soma.derived->solved || ort_puzzle_has_target_shape(soma.model);
}

void ort_soma_derive(OrtScene *scene, gconstpointer before)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtSomaDerived *derived = soma.derived;

    if (before != soma.model)
        follow_step(soma, before);
    if (derived->outlook && derived->outlook->basis != ort_soma_outlook_basis(scene))
        g_clear_pointer(&derived->outlook, ort_outlook_unref);
    if (derived->solutions &&
        derived->solutions->basis + derived->solutions->standing != ort_soma_solutions_basis(scene))
        ort_soma_forget_solutions(derived);
}

gboolean ort_soma_is_finished(const OrtScene *scene)
{
    return ort_soma_of(scene).derived->has_target_shape;
}
