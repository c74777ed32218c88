#include "kinds/soma/editor.h"

#include <math.h>

#include "base/error.h"
#include "kinds/soma/faces.h"
#include "kinds/soma/session.h"
#include "lib/geometry/solids.h"

#define TARGET_COLOUR 0x9db4d4ffU
#define OUTLINE_COLOUR 0x303a4affU
#define ERASER_COLOUR 0xe5303dffU
/* The cells along a side of the grid. */
#define LEAST_GRID 8
#define MOST_GRID 48
/* In heights of the picture. */
#define GRID_WIDTH 0.42F
#define GRID_MARGIN 0.02F
#define TITLE_HEIGHT 0.04F

/* X runs across, and Z down. */
typedef struct {
    OrtCell origin;
    int side;
} Grid;

/* It has a free row on each side, and moves only when it must. */
static Grid find_grid(OrtSoma soma)
{
    OrtCellBox extent = ort_soma_view(soma).extent;
    Grid grid = {{{[1] = soma.session->layer}}, LEAST_GRID};

    for (int k = 0; k < 3; k += 2) {
        grid.origin.at[k] = extent.low.at[k] == 0 ? -2 : extent.low.at[k] - 1;
        grid.side = CLAMP(extent.high.at[k] - grid.origin.at[k] + 2, grid.side, MOST_GRID);
    }
    for (int axis = 3; axis < soma.model->n; axis++)
        grid.origin.at[axis] = soma.session->slices[axis - 3];
    return grid;
}

OrtCell ort_soma_grid_cell(OrtSoma soma, OrtPick pick)
{
    int index = (int)(pick - ORT_SOMA_PICK_GRID);
    OrtCell cell = find_grid(soma).origin;

    cell.at[0] += index % MOST_GRID;
    cell.at[2] += index / MOST_GRID;
    return cell;
}

float ort_soma_measure_grid(OrtSoma soma, const OrtFrame *frame)
{
    if (!frame->handles || soma.model->n == 2 || !ort_soma_edited_figure(soma))
        return 0;
    return fminf(fminf(GRID_WIDTH, 0.4F * frame->aspect),
                 1 - frame->inset.y - frame->foot - TITLE_HEIGHT - 0.06F);
}

static OrtColour find_colour(OrtSoma soma)
{
    const OrtPiece *piece = ort_soma_edited_piece(soma);

    return piece ? piece->colours[TRUE] | ORT_BLACK : TARGET_COLOUR;
}

/* One that may stay empty is small, but is picked as a whole cell. */
static void draw_cube(const OrtSomaView *view, const OrtFigure *figure, int index,
                      OrtDrawList *list)
{
    OrtCell cell = ort_figure_cell(figure, index);
    OrtMark mark = ort_figure_mark(figure, index);
    vec3s centre = ort_soma_view_place(view, ort_cell_centre(cell));
    OrtInstance face = {.mesh = ort_soma_face_mesh(),
                        .material.colour = find_colour(view->soma),
                        .outline = OUTLINE_COLOUR,
                        .outline_width = 1};

    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_CUBE),
                                 .transform = ort_transform_place(centre, ORT_PUZZLE_EDGE),
                                 .pick = ORT_SOMA_PICK_CUBE + ort_soma_view_layer_pick(cell)});
    for (int side = 0; side < 6; side++) {
        OrtCell beside = ort_cell_beside(cell, side);
        int other = ort_figure_find(figure, beside);
        if (other >= 0 && !mark.optional && !ort_figure_mark(figure, other).optional &&
            !ort_soma_view_is_above(view, ort_cell_centre(beside)))
            continue;
        face.transform =
            ort_soma_face_transform(ort_transform_place(centre, mark.optional ? 0.55F : 1), side);
        ort_draw(list, face);
        ort_soma_draw_colour_dot(view->soma.model, list, face.transform, mark);
    }
}

static void draw_box(const OrtSomaView *view, OrtCellBox cells, OrtInstance style,
                     OrtDrawList *list)
{
    vec3s low = ort_soma_view_place(view, ort_cell_centre(cells.low));
    vec3s high = ort_soma_view_place(view, ort_cell_centre(cells.high));

    style.mesh = ort_solid(ORT_SOLID_CUBE);
    style.transform = glms_scale(ort_transform_place(glms_vec3_center(low, high), 1),
                                 glms_vec3_adds(glms_vec3_sub(high, low), 1.03F * ORT_PUZZLE_EDGE));
    style.flags = ORT_DRAW_GUIDE | ORT_DRAW_UNLIT;
    ort_draw(list, style);
}

/* A cell of the layer below is faint, and one that may stay empty is half way to that. */
static OrtColour shade_square(OrtSoma soma, OrtCell cell, const OrtDrawList *list)
{
    const OrtFigure *figure = ort_soma_edited_figure(soma);
    const OrtSomaSketch *sketch = &soma.session->sketch;
    OrtColour empty = ort_draw_tint(list, 0.04F);
    int found = ort_figure_find(figure, cell);

    if (sketch->set && ort_cell_box_holds(&sketch->box, cell))
        return sketch->erases ? ort_colour_mix(empty, ERASER_COLOUR, 0.4F) : ORT_SOMA_ACCENT_COLOUR;
    if (found >= 0)
        return ort_colour_mix(ort_colour_mix(find_colour(soma), OUTLINE_COLOUR, 0.2F), empty,
                              ort_figure_mark(figure, found).optional ? 0.4F : 0);
    return ort_figure_is_exposed(figure, cell, 1, -1)
               ? empty
               : ort_colour_mix(empty, find_colour(soma), 0.28F);
}

static void write_over(OrtDrawList *list, const char *text, vec2s place)
{
    ort_draw_caption(list, text, glms_vec3(ort_draw_cover(list, place, glms_vec2_one()).col[3]),
                     list->ink, ORT_DRAW_ON_TOP);
}

static void draw_square(OrtSoma soma, OrtPick pick, vec2s place, float size, OrtDrawList *list)
{
    const OrtFigure *figure = ort_soma_edited_figure(soma);
    OrtCell cell = ort_soma_grid_cell(soma, pick);
    int found = ort_figure_find(figure, cell);
    OrtMark mark = found >= 0 ? ort_figure_mark(figure, found) : (OrtMark){0};
    g_autofree char *sign = mark.colour
                                ? g_strdup_printf("%d%s", mark.colour, mark.optional ? "?" : "")
                                : g_strdup(mark.optional ? "?" : NULL);

    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                                 .transform = ort_draw_cover(list, place, (vec2s){{size, size}}),
                                 .material.colour = shade_square(soma, cell, list),
                                 .outline = ort_draw_tint(list, 0.4F),
                                 .outline_width = 1,
                                 .pick = pick,
                                 .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
    if (sign)
        write_over(list, sign, place);
}

static void draw_grid(const OrtSomaView *view, const OrtFrame *frame, float width,
                      OrtDrawList *list)
{
    OrtSoma soma = view->soma;
    Grid grid = find_grid(soma);
    float size = (width - 2 * GRID_MARGIN) / (float)grid.side;
    vec2s corner = {
        {frame->aspect - width + GRID_MARGIN, frame->inset.y + TITLE_HEIGHT + GRID_MARGIN}};
    g_autofree char *title = g_strdup_printf(_("Layer %d, from above"), soma.session->layer);
    OrtCellBox layer = {
        grid.origin,
        ort_soma_grid_cell(soma, ORT_SOMA_PICK_GRID + (grid.side - 1) * (MOST_GRID + 1))};

    write_over(list, title, (vec2s){{frame->aspect - width / 2, corner.y - TITLE_HEIGHT / 2}});
    for (int row = 0; row < grid.side; row++)
        for (int column = 0; column < grid.side; column++)
            draw_square(
                soma, ORT_SOMA_PICK_GRID + row * MOST_GRID + column,
                glms_vec2_muladds((vec2s){{(float)column + 0.5F, (float)row + 0.5F}}, size, corner),
                size, list);
    draw_box(view, layer,
             (OrtInstance){.outline = ort_colour_with_alpha(ORT_SOMA_ACCENT_COLOUR, 0.55F),
                           .outline_width = 1.2F},
             list);
}

void ort_soma_draw_editor(const OrtSomaView *view, const OrtFrame *frame, OrtDrawList *list)
{
    const OrtFigure *figure = ort_soma_edited_figure(view->soma);
    const OrtSomaSketch *sketch = &view->soma.session->sketch;
    OrtColour stroke = sketch->erases ? ERASER_COLOUR : ORT_SOMA_ACCENT_COLOUR;
    float width = ort_soma_measure_grid(view->soma, frame);

    for (int c = 0; c < ort_figure_count(figure); c++) {
        OrtPoint centre = ort_cell_centre(ort_figure_cell(figure, c));
        if (ort_soma_view_shows(view, centre) && !ort_soma_view_is_above(view, centre))
            draw_cube(view, figure, c, list);
    }
    if (sketch->set)
        draw_box(view, sketch->box,
                 (OrtInstance){.material.colour = ort_colour_with_alpha(stroke, 0.45F),
                               .outline = stroke,
                               .outline_width = 2},
                 list);
    if (view->soma.model->n > 2)
        list->ground = ort_draw_list_bound(list, 0).low.y;
    if (width > 0)
        draw_grid(view, frame, width, list);
}
