#include "kinds/soma/handles.h"

#include <math.h>

#include "base/text.h"
#include "draw/handle.h"
#include "kinds/soma/hand.h"
#include "kinds/soma/session.h"
#include "kinds/soma/view.h"

static OrtBox bound_selection(const OrtSomaView *view)
{
    OrtPieceSet selected = ort_soma_selected_set(view->soma);
    OrtBox box = ort_box_empty();

    ORT_FOR_EACH_PIECE (piece, &selected)
        ort_soma_view_include(view, ort_puzzle_piece(view->soma.model, piece), &box);
    return box;
}

static void add_rings(OrtSoma soma, OrtHandle ring, OrtDrawList *list)
{
    int dials = 0;

    ring.step = soma.session->turn_step;
    ring.fine_step = 5;
    for (ring.toward = soma.model->n - 1; ring.toward > 0; ring.toward--) {
        for (ring.from = ring.toward - 1; ring.from >= 0; ring.from--) {
            if (ring.toward < 3)
                ort_draw_handle(list, ring);
            else
                ort_draw_dial(list, ring, dials++);
        }
    }
}

void ort_soma_add_handles(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtSomaView view = ort_soma_view(soma);
    OrtBox box = bound_selection(&view);
    int first;
    gboolean alone = ort_soma_selection(soma, &first) == 1;

    if (soma.session->tool != ORT_SOMA_TOOL_PLAY || soma.derived->shown ||
        soma.session->hand.lifted || ort_box_is_empty(&box))
        return;
    const OrtPiece *piece = ort_puzzle_piece(soma.model, first);
    vec3s origin =
        alone ? ort_soma_view_place(&view, ort_soma_find_grip(soma, piece)) : ort_box_centre(&box);
    /* They keep clear of the piece, which leaves its body free to be dragged. */
    float reach = 1.25F * MAX(glms_vec3_max(glms_vec3_sub(box.high, origin)),
                              glms_vec3_max(glms_vec3_sub(origin, box.low)));
    float span = fabsf(ort_eye_span(&list->eye, origin));
    OrtHandle handle = {
        .origin = origin, .reach = CLAMP(reach, 0.09F * span, 0.28F * span), .glides = TRUE};

    if (alone && !soma.session->solid && !soma.derived->solved)
        add_rings(soma, handle, list);
    handle.toward = -1;
    handle.reach *= 1.08F;
    handle.step = ORT_PUZZLE_EDGE;
    handle.fine_step = soma.session->fine_step;
    for (handle.from = 0; handle.from < MIN(soma.model->n, 3); handle.from++) {
        handle.value = piece->position.at[handle.from];
        ort_draw_handle(list, handle);
    }
}

void ort_soma_drag_handle(const OrtScene *scene, const OrtHandle *handle, double amount,
                          GPtrArray *lines)
{
    OrtSoma soma = ort_soma_of(scene);
    OrtPoint shift = {0};

    if (handle->toward >= 0) {
        g_ptr_array_add(lines, g_strdup_printf("pivot=%d,%d:%s", handle->from + 1,
                                               handle->toward + 1, ort_number_exact(amount).text));
        g_ptr_array_add(lines, g_strdup("drop"));
    } else if (soma.session->solid) {
        g_ptr_array_add(lines, g_strdup_printf("slide=%d:%ld", handle->from + 1,
                                               lround(amount / ORT_PUZZLE_EDGE)));
    } else {
        shift.at[handle->from] = amount;
        g_autofree char *numbers = ort_value_numbers(shift.at, soma.model->n);
        g_ptr_array_add(lines, g_strconcat("shift=", numbers, NULL));
    }
}
