#include "kinds/soma/derived.h"

#include "base/arrays.h"
#include "kinds/soma/soma.h"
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
}

void ort_soma_derived_clear(gpointer data)
{
    OrtSomaDerived *derived = data;

    g_clear_pointer(&derived->collisions, g_array_unref);
    g_clear_pointer(&derived->outlook, ort_outlook_unref);
    g_clear_pointer(&derived->solutions, ort_solutions_unref);
    g_clear_pointer(&derived->shown, g_atomic_rc_box_release);
}

guint64 ort_soma_solutions_basis(const OrtScene *scene)
{
    return ort_puzzle_hash(scene->model->own, FALSE);
}

guint64 ort_soma_outlook_basis(const OrtScene *scene)
{
    return ort_puzzle_hash(scene->model->own, TRUE);
}

/* After a step, the views go back to showing the pieces. */
void ort_soma_derive(OrtScene *scene, gconstpointer before)
{
    const OrtPuzzle *puzzle = scene->model->own;
    OrtSomaDerived *derived = scene->derived;

    if (before == puzzle)
        return;
    g_clear_pointer(&derived->shown, g_atomic_rc_box_release);
    if (before && ort_puzzle_equal(before, puzzle))
        return;
    ort_array_replace(&derived->collisions, ort_puzzle_find_collisions(puzzle));
    derived->solved = ort_puzzle_is_filled(puzzle);
    derived->has_target_shape = derived->solved || ort_puzzle_has_target_shape(puzzle);
    if (derived->outlook && derived->outlook->basis != ort_soma_outlook_basis(scene))
        g_clear_pointer(&derived->outlook, ort_outlook_unref);
    if (derived->solutions && derived->solutions->basis != ort_soma_solutions_basis(scene))
        g_clear_pointer(&derived->solutions, ort_solutions_unref);
}

gboolean ort_soma_is_finished(const OrtScene *scene)
{
    return ort_soma_of(scene).derived->has_target_shape;
}
