#include "kinds/soma/pointer.h"

#include "base/error.h"
#include "kinds/soma/dragging.h"
#include "kinds/soma/strokes.h"
#include "lib/puzzle/collisions.h"

static gboolean is_piece(OrtPick pick)
{
    return pick > 0 && pick < ORT_SOMA_PICK_CUBE;
}

/* A click in a list has no ray. */
static char *click_piece(OrtSoma soma, const OrtPointer *pointer)
{
    if (pointer->ctrl || ort_soma_is_designing(soma) ||
        glms_vec3_norm2(pointer->ray.direction) == 0)
        return g_strdup_printf("%s=%u", pointer->ctrl ? "toggle" : "select", pointer->pick);
    return ort_soma_line_for_grab(soma, pointer);
}

char *ort_soma_click(const OrtScene *scene, const OrtPointer *pointer)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtPick pick = pointer->pick;

    if (pick >= ORT_SOMA_PICK_CELL) {
        g_autofree char *cell = ort_cell_format(
            ort_figure_cell(soma.model->target, (int)(pick - ORT_SOMA_PICK_CELL)), soma.model->n);
        return g_strconcat("fit=", cell, NULL);
    }
    if (pick >= ORT_SOMA_PICK_SOLUTION)
        return g_strdup_printf("solution=%u", pick - ORT_SOMA_PICK_SOLUTION + 1);
    if (pick >= ORT_SOMA_PICK_COLLISION) {
        const OrtCollision *collision =
            &g_array_index(soma.derived->collisions, OrtCollision, pick - ORT_SOMA_PICK_COLLISION);
        return g_strdup_printf("select=%d,%d", collision->piece[0] + 1, collision->piece[1] + 1);
    }
    if (ort_soma_is_editor_pick(pick))
        return ort_soma_line_for_stroke(soma, pointer, pointer, TRUE);
    if (is_piece(pick))
        return click_piece(soma, pointer);
    return pointer->ctrl || ort_soma_is_designing(soma) ? NULL : g_strdup("select=none");
}

/* The piece on which a cell's tile lies, or 0. */
static OrtPick find_piece_beneath(const OrtPuzzle *puzzle, int target_cell)
{
    OrtCell below = ort_figure_cell(puzzle->target, target_cell);

    below.at[ORT_PUZZLE_UP]--;
    int wanted = ort_figure_find(puzzle->target, below);
    for (int i = 0; i < ort_puzzle_count(puzzle) && wanted >= 0 && puzzle->n > 2; i++)
        for (int c = 0; c < ort_figure_count(ort_puzzle_piece(puzzle, i)->figure); c++)
            if (ort_puzzle_cell_under(puzzle, ort_puzzle_piece(puzzle, i), c) == wanted)
                return i + 1;
    return 0;
}

gboolean ort_soma_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                       GPtrArray *lines)
{
    OrtSoma soma = ort_soma_of(scene);

    if (!ort_soma_is_editor_pick(press->pick)) {
        OrtPointer grip = *press;
        if (press->pick >= ORT_SOMA_PICK_CELL)
            grip.pick = find_piece_beneath(soma.model, (int)(press->pick - ORT_SOMA_PICK_CELL));
        return is_piece(grip.pick) && !ort_soma_is_designing(soma) &&
               ort_soma_drag_piece(soma, &grip, now, lines);
    }
    char *line = ort_soma_line_for_stroke(soma, press, now, now->released);
    if (line)
        g_ptr_array_add(lines, line);
    /* A stroke that is let go outside the grid is given up. */
    return line || now->released;
}

char *ort_soma_scroll(const OrtScene *scene, const OrtPointer *pointer, gboolean down)
{
    OrtSoma soma = ort_soma_of(scene);

    return ort_soma_is_designing(soma)
               ? g_strdup_printf("layer=%d", soma.session->layer + (down ? -1 : 1))
               : NULL;
}

const OrtOffer *ort_soma_offer(const OrtScene *scene, const OrtPointer *pointer, char **selecting)
{
    static const OrtOffer on_piece[] = {{N_("Fit It in the Target"), "fit"},
                                        {N_("Take Back Its Last Move"), "undo-piece"},
                                        {N_("Reset the Turn"), "clear-rotation"},
                                        {N_("Pin or Unpin"), "pin"},
                                        {N_("Edit Its Shape"), "tool=piece"},
                                        {N_("Duplicate"), "copy-piece"},
                                        {N_("Rename…"), "name", TRUE},
                                        {N_("Remove"), "remove-piece"},
                                        {NULL}};
    static const OrtOffer on_nothing[] = {{N_("Hint"), "hint"},
                                          {N_("Solve"), "solve"},
                                          {N_("Scatter the Pieces"), "randomize"},
                                          {N_("Edit the Target"), "tool=target"},
                                          {NULL}};

    if (!is_piece(pointer->pick))
        return on_nothing;
    *selecting = g_strdup_printf("select=%u", pointer->pick);
    return on_piece;
}
