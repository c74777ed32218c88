#include "kinds/soma/pointer.h"

#include <math.h>

#include "base/error.h"
#include "kinds/soma/session.h"
#include "kinds/soma/view.h"
#include "lib/puzzle/collisions.h"

/* A click on a cube's face builds on it, and with Ctrl takes it away. Layer by layer, it always
 * takes it away, and the floor is for building. */
static char *edit_cell(OrtSoma soma, const OrtPointer *pointer)
{
    static const char *const commands[] = {[ORT_SOMA_TOOL_TARGET] = "target-cell",
                                           [ORT_SOMA_TOOL_OPTIONAL] = "optional-cell",
                                           [ORT_SOMA_TOOL_PIECE] = "piece-cell"};
    OrtSomaView view = ort_soma_view(soma);
    const OrtPiece *piece =
        soma.session->tool == ORT_SOMA_TOOL_PIECE ? ort_soma_only_selected(soma, NULL) : NULL;
    gboolean within = pointer->ctrl || soma.session->tool == ORT_SOMA_TOOL_OPTIONAL ||
                      soma.session->layered || soma.model->n == 2;
    vec3s at = ort_along(pointer->point, pointer->ray.direction, within ? 0.02 : -0.02);
    OrtCell cell;

    if (pointer->pick >= ORT_SOMA_PICK_FLOOR)
        at = ort_along(pointer->point, ort_axis(soma.model->n == 2 ? 2 : 1), 1);
    OrtPoint world = ort_soma_view_locate(&view, pointer->pick, at);
    OrtPoint local = piece ? (OrtPoint){0} : world;
    for (int i = 0; piece && i < soma.model->n; i++)
        for (int k = 0; k < soma.model->n; k++)
            local.at[i] +=
                piece->rotation[k * soma.model->n + i] * (world.at[k] - piece->position.at[k]);
    ort_cell_at(local, &cell);
    g_autofree char *text = ort_cell_format(cell, soma.model->n);
    return g_strconcat(commands[soma.session->tool], "=", text, NULL);
}

char *ort_soma_click(const OrtScene *scene, const OrtPointer *pointer)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtPick pick = pointer->pick;

    if (pick >= ORT_SOMA_PICK_COLLISION) {
        const OrtCollision *collision =
            &g_array_index(soma.derived->collisions, OrtCollision, pick - ORT_SOMA_PICK_COLLISION);
        return g_strdup_printf("select=%d,%d", collision->piece[0] + 1, collision->piece[1] + 1);
    }
    if (pick >= ORT_SOMA_PICK_CUBE)
        return edit_cell(soma, pointer);
    if (pick == 0 && soma.session->tool != ORT_SOMA_TOOL_PLAY)
        return NULL;
    if (pick == 0)
        return pointer->ctrl ? NULL : g_strdup("select=none");
    return g_strdup_printf("%s=%u", pointer->ctrl ? "toggle" : "select", pick);
}

/* How far the pointer has gone over the ground. */
static gboolean measure_drag(OrtSoma soma, const OrtPointer *press, const OrtPointer *now,
                             vec3s *offset)
{
    /* From a low camera a pixel is a mile of ground, so then the piece only goes sideways. */
    vec3s ground = ort_axis(soma.model->n == 2 ? 2 : 1);
    gboolean grazing = fabsf(glms_vec3_dot(press->ray.direction, ground)) < 0.2F;
    if (!ort_ray_meet_plane(&now->ray, press->point, grazing ? press->forward : ground, offset))
        return FALSE;
    *offset = glms_vec3_sub(*offset, press->point);
    return TRUE;
}

gboolean ort_soma_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                       GPtrArray *lines)
{
    OrtSoma soma = ort_soma_of(scene);
    int held = (int)press->pick - 1;
    double grid = now->alt ? soma.session->fine_step : ORT_PUZZLE_EDGE;
    OrtPoint shift = {0};
    vec3s offset;

    if (soma.session->tool != ORT_SOMA_TOOL_PLAY)
        return FALSE;
    if (held < 0 || !measure_drag(soma, press, now, &offset))
        return FALSE;

    const OrtPiece *piece = ort_puzzle_piece(soma.model, held);
    if (!ort_soma_is_selected(soma, piece))
        g_ptr_array_add(lines, ort_soma_click(scene, press));
    for (int k = 0; k < MIN(soma.model->n, 3); k++) {
        double from = piece->position.at[k];
        if (k != 1 || soma.model->n == 2)
            shift.at[k] = grid * round((from + offset.raw[k]) / grid) - from;
    }
    g_autofree char *numbers = ort_value_numbers(shift.at, soma.model->n);
    g_ptr_array_add(lines, g_strconcat("shift=", numbers, NULL));
    return TRUE;
}

const OrtOffer *ort_soma_offer(const OrtScene *scene, const OrtPointer *pointer, char **selecting)
{
    static const OrtOffer on_piece[] = {{N_("Take Back Its Last Move"), "undo-piece"},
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

    if (pointer->pick == 0 || pointer->pick >= ORT_SOMA_PICK_CUBE)
        return on_nothing;
    *selecting = g_strdup_printf("select=%u", pointer->pick);
    return on_piece;
}

const char *ort_soma_usage_tip(const OrtScene *scene)
{
    OrtSoma soma = ort_soma_of(scene);
    int first;

    if (soma.derived->shown)
        return _(
            "Page Up and Down browse · comma and full stop step · Enter applies · End goes back");
    if (soma.session->tool == ORT_SOMA_TOOL_OPTIONAL)
        return _("Click a cell to let it stay empty, or not · P goes back to the pieces");
    if (soma.session->tool == ORT_SOMA_TOOL_PIECE && ort_soma_selection(soma, &first) != 1)
        return _("Click the piece to edit");
    if (soma.session->tool != ORT_SOMA_TOOL_PLAY && (soma.session->layered || soma.model->n == 2))
        return _(
            "Click the grid to add a cell, and a cell to remove it · P goes back to the pieces");
    if (soma.session->tool != ORT_SOMA_TOOL_PLAY)
        return _("Click a face or the floor to add a cell · Ctrl-click removes · P goes back to "
                 "the pieces");
    if (ort_soma_selection(soma, &first) == 0)
        return _("Click a piece to take it · drag the background to look around");
    return _("Drag the piece or an arrow to move it · drag or click a ring to turn it");
}
