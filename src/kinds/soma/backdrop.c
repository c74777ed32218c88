#include "kinds/soma/backdrop.h"

#include "base/error.h"
#include "kinds/soma/faces.h"
#include "kinds/soma/session.h"
#include "lib/geometry/solids.h"

#define FILLED_COLOUR 0x2ec27effU
#define MAX_GRID_LINES 200
#define MAX_GROUNDS 64

/* Which of the target's cells hold a piece, or a piece of the solution that is shown. They count
 * from 1, since 0 takes all that is outside. */
static gboolean *find_filled(OrtSoma soma)
{
    const OrtArrangement *shown = soma.derived->shown;
    gboolean *filled = g_new0(gboolean, ort_figure_count(soma.model->target) + 1);

    for (int i = 0; i < ort_puzzle_count(soma.model); i++) {
        const OrtPiece *piece = ort_puzzle_piece(shown ? shown->puzzle : soma.model, i);
        if (shown && !ort_soma_has_arrived(soma.derived, i))
            continue;
        for (int c = 0; c < ort_figure_count(piece->figure); c++)
            filled[1 + ort_puzzle_cell_under(soma.model, piece, c)] = TRUE;
    }
    return filled;
}

/* An empty cell is a glassy box and a filled one has a green rim. One that may stay empty is a
 * small box. */
static void draw_cell(const OrtSomaView *view, int index, gboolean filled, OrtDrawList *list)
{
    const OrtFigure *target = view->soma.model->target;
    OrtCell cell = ort_figure_cell(target, index);
    OrtMark mark = ort_figure_mark(target, index);
    vec3s centre = ort_soma_view_place(view, ort_cell_centre(cell));
    OrtInstance face = {.mesh = ort_soma_face_mesh(),
                        .material.colour = ort_colour_with_alpha(ort_draw_tint(list, 0.6F), 0.13F),
                        .outline = ort_colour_with_alpha(ort_draw_tint(list, 0.4F), 0.6F),
                        .outline_width = 1};
    float size = mark.optional ? 0.45F : 0.96F;

    if (filled) {
        face = (OrtInstance){.mesh = face.mesh, .outline = FILLED_COLOUR, .outline_width = 1.8F};
        size = 1.02F;
    }
    for (int side = 0; side < 6; side++) {
        OrtCell beside = ort_cell_beside(cell, side);
        int other = ort_figure_find(target, beside);
        if (other >= 0 && !mark.optional && !ort_figure_mark(target, other).optional)
            continue;
        face.transform = ort_soma_face_transform(ort_transform_place(centre, size), side);
        ort_draw(list, face);
        if (!filled)
            ort_soma_draw_colour_dot(view->soma.model, list, face.transform, mark);
    }
}

static void draw_target(const OrtSomaView *view, OrtDrawList *list)
{
    OrtSoma soma = view->soma;
    g_autofree gboolean *filled = find_filled(soma);

    for (int c = 0; c < ort_figure_count(soma.model->target); c++) {
        OrtPoint centre = ort_cell_centre(ort_figure_cell(soma.model->target, c));
        if (ort_soma_view_shows(view, centre) && !(soma.derived->shown && filled[1 + c]))
            draw_cell(view, c, filled[1 + c], list);
    }
}

/* Lines between the cells of an extent, on its low side along `flat`. */
static OrtBox draw_grid(const OrtSomaView *view, OrtCellBox extent, int flat, OrtColour colour,
                        OrtDrawList *list)
{
    OrtBox box = {glms_vec3_subs(ort_soma_view_place(view, ort_cell_centre(extent.low)), 1),
                  glms_vec3_adds(ort_soma_view_place(view, ort_cell_centre(extent.high)), 1)};

    box.high.raw[flat] = box.low.raw[flat] -= 0.01F;
    for (int k = 0; k < 3; k++) {
        int count = extent.high.at[k] - extent.low.at[k] + 1;
        for (int i = 0; i <= count && count <= MAX_GRID_LINES && k != flat; i++) {
            vec3s from = box.low;
            vec3s to = box.high;
            from.raw[k] = to.raw[k] = box.low.raw[k] + (float)(ORT_PUZZLE_EDGE * i);
            ort_draw_line(list, from, to, colour, 1);
        }
    }
    return box;
}

static OrtCellBox widen(OrtCellBox extent, int flat, int cells)
{
    for (int k = 0; k < 3; k++) {
        extent.low.at[k] -= k == flat ? 0 : cells;
        extent.high.at[k] += k == flat ? 0 : cells;
    }
    return extent;
}

/* The ground of one layer of the hidden axes. In the editor it is a floor that can be clicked. */
static void draw_ground(const OrtSomaView *view, int layer_4, int layer_5, OrtDrawList *list)
{
    OrtSoma soma = view->soma;
    gboolean editing = view->edits;
    int flat = soma.model->n == 2 ? 2 : 1;
    OrtCellBox extent = widen(view->extent, flat, editing ? 2 : 1);

    extent.low.at[3] = extent.high.at[3] = layer_4;
    extent.low.at[4] = extent.high.at[4] = layer_5;
    if (flat == 1)
        extent.low.at[1] =
            editing && soma.session->layered
                ? soma.session->layer
                : ort_figure_extent(editing ? ort_soma_edited_figure(soma) : soma.model->target)
                      .low.at[1];
    OrtBox box = draw_grid(view, extent, flat, ort_draw_tint(list, editing ? 0.35F : 0.1F), list);
    vec3s size = glms_vec3_sub(box.high, box.low);

    if (editing) {
        /* A hair above the grid, so that it is picked before the tops of the layer below. */
        mat4s plate = ort_transform_from_axes(
            ort_vec3(size.x, 0, 0), ort_vec3(0, size.y, -size.z), ort_axis(flat),
            ort_along(ort_box_centre(&box), ort_axis(flat), 0.03));
        ort_draw(list, (OrtInstance){
                           .mesh = ort_solid(ORT_SOLID_SQUARE),
                           .transform = plate,
                           .material.colour = ort_colour_with_alpha(ORT_SOMA_ACCENT_COLOUR, 0.16F),
                           .pick = ORT_SOMA_PICK_FLOOR + ort_soma_view_layer_pick(extent.low),
                           .flags = ORT_DRAW_UNLIT});
    }
    if (soma.model->n > 3) {
        g_autofree char *name = soma.model->n == 4
                                    ? g_strdup_printf(_("Axis 4 = %d"), layer_4)
                                    : g_strdup_printf(_("Axes 4, 5 = %d, %d"), layer_4, layer_5);
        ort_draw_caption(list, name, ort_vec3(ort_box_centre(&box).x, box.low.y, box.high.z + 1),
                         ort_draw_tint(list, 0.75F), ORT_DRAW_ON_TOP);
    }
}

void ort_soma_draw_backdrop(const OrtSomaView *view, const OrtFrame *frame, OrtDrawList *list)
{
    OrtSoma soma = view->soma;
    OrtCellBox layers = view->extent;
    int count = 0;

    for (int axis = 3; axis < soma.model->n; axis++) {
        /* The editor offers one more layer to start on. */
        layers.high.at[axis] += view->edits;
        if (view->sliced)
            layers.low.at[axis] = layers.high.at[axis] = soma.session->slices[axis - 3];
    }
    for (int layer_4 = layers.low.at[3]; layer_4 <= layers.high.at[3] && count < MAX_GROUNDS;
         layer_4++)
        for (int layer_5 = layers.low.at[4]; layer_5 <= layers.high.at[4] && count < MAX_GROUNDS;
             layer_5++, count++)
            draw_ground(view, layer_4, layer_5, list);
    if (view->edits || soma.session->solid)
        return;
    if (soma.derived->shown ? soma.derived->step < soma.derived->shown->n_steps
                            : !soma.derived->solved || frame->previous)
        draw_target(view, list);
}
