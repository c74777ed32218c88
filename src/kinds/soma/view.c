#include "kinds/soma/view.h"

#include "kinds/soma/session.h"
#include "kinds/soma/timeline.h"

#define PICKED_LAYERS 100
/* A layer is a byte of a pick, with this added. */
#define LAYER_BIAS 128
/* The floor of a figure that starts this near the origin reaches there, so that it stays put. */
#define NEAR_ORIGIN 8

/* With room to paint in. */
static OrtCellBox find_editor_extent(const OrtFigure *figure, int n)
{
    OrtCellBox extent = ort_figure_extent(figure);

    for (int k = 0; k < MIN(n, 3); k++) {
        extent.low.at[k] =
            extent.low.at[k] <= NEAR_ORIGIN ? MIN(extent.low.at[k], 0) : extent.low.at[k];
        extent.high.at[k] = MAX(extent.high.at[k], extent.low.at[k] + (k == 1 && n > 2 ? 2 : 3));
    }
    return extent;
}

/* With the hidden layers that its moves reach. */
static OrtCellBox find_solution_extent(OrtSoma soma)
{
    OrtCellBox target = ort_figure_extent(soma.model->target);
    OrtCellBox extent = target;
    const GArray *moves = ort_soma_moves(soma);

    for (guint i = 0; moves && i < moves->len; i++) {
        const OrtSlideMove *move = &g_array_index(moves, OrtSlideMove, i);
        OrtCell far = move->cells > 0 ? target.high : target.low;
        far.at[move->axis] += move->axis < 3 ? 0 : CLAMP(move->cells, -2, 2);
        extent = ort_cell_box_include(extent, far);
    }
    return extent;
}

static OrtCellBox find_play_extent(const OrtPuzzle *puzzle)
{
    OrtCellBox extent = ort_figure_extent(puzzle->target);

    for (int i = 0; i < ort_puzzle_count(puzzle); i++) {
        OrtCellBox own = ort_piece_extent(ort_puzzle_piece(puzzle, i), puzzle->n);
        extent =
            i == 0 && ort_figure_count(puzzle->target) == 0 ? own : ort_cell_box_union(extent, own);
    }
    return extent;
}

OrtSomaView ort_soma_view(OrtSoma soma)
{
    const OrtFigure *edited = ort_soma_edited_figure(soma);
    OrtSomaView view = {
        .soma = soma, .sliced = soma.model->n > 3 && soma.session->sliced, .edits = edited != NULL};

    if (edited)
        view.extent = find_editor_extent(edited, soma.model->n);
    else
        view.extent =
            soma.derived->shown ? find_solution_extent(soma) : find_play_extent(soma.model);
    for (int hidden = 0; hidden < 2 && !view.sliced; hidden++)
        view.spread[hidden] =
            view.extent.high.at[2 * hidden] - view.extent.low.at[2 * hidden] + (view.edits ? 8 : 4);
    return view;
}

vec3s ort_soma_view_place(const OrtSomaView *view, OrtPoint point)
{
    return ort_vec3(point.at[0] + point.at[3] * view->spread[0], point.at[1],
                    point.at[2] - point.at[4] * view->spread[1]);
}

void ort_soma_view_include(const OrtSomaView *view, const OrtPiece *piece, OrtBox *box)
{
    for (int c = 0; c < ort_figure_count(piece->figure); c++)
        ort_box_include(
            box, ort_soma_view_place(view, ort_piece_centre(piece, view->soma.model->n, c)), 1);
}

gboolean ort_soma_view_shows(const OrtSomaView *view, OrtPoint point)
{
    for (int axis = 3; axis < view->soma.model->n && view->sliced; axis++) {
        double offset = point.at[axis] - ORT_PUZZLE_EDGE * view->soma.session->slices[axis - 3];
        if (offset <= -1 || offset > 1)
            return FALSE;
    }
    return TRUE;
}

gboolean ort_soma_view_is_above(const OrtSomaView *view, OrtPoint point)
{
    OrtSoma soma = view->soma;
    return view->edits && soma.model->n > 2 && soma.session->layered &&
           point.at[1] > ORT_PUZZLE_EDGE * soma.session->layer + 1;
}

OrtPick ort_soma_view_layer_pick(OrtCell cell)
{
    return (CLAMP(cell.at[3], -PICKED_LAYERS, PICKED_LAYERS) + LAYER_BIAS) << 8 |
           (CLAMP(cell.at[4], -PICKED_LAYERS, PICKED_LAYERS) + LAYER_BIAS);
}

OrtPoint ort_soma_view_locate(const OrtSomaView *view, OrtPick pick, vec3s point)
{
    OrtPoint layer = ort_cell_centre((OrtCell){
        {0, 0, 0, (int)(pick >> 8 & 0xff) - LAYER_BIAS, (int)(pick & 0xff) - LAYER_BIAS}});
    vec3s origin = ort_soma_view_place(view, layer);

    for (int k = 0; k < MIN(view->soma.model->n, 3); k++)
        layer.at[k] = point.raw[k] - origin.raw[k];
    return layer;
}

gboolean ort_piece_own_axes(const OrtPiece *piece, int n, mat4s *axes)
{
    *axes = glms_mat4_identity();
    for (int i = 0; i < MIN(n, 3); i++)
        for (int k = 0; k < MIN(n, 3); k++)
            axes->raw[k][i] = (float)piece->rotation[i * n + k];
    if (glms_mat4_det(*axes) > 0.999F)
        return TRUE;
    *axes = glms_mat4_identity();
    return FALSE;
}
