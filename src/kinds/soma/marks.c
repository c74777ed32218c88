#include "kinds/soma/marks.h"

#include "base/error.h"
#include "kinds/soma/faces.h"
#include "kinds/soma/session.h"
#include "lib/geometry/solids.h"
#include "lib/puzzle/balance.h"
#include "lib/puzzle/carrying.h"
#include "lib/puzzle/collisions.h"

#define COLLISION_COLOUR 0xff1f3dffU
#define OVERHANG_COLOUR 0xff9500ffU

/* A cage that shows through everything, small enough to stand apart from its neighbours. */
static void draw_cage(const OrtSomaView *view, const OrtPiece *piece, int cell, float size,
                      OrtColour colour, OrtDrawList *list)
{
    OrtPoint centre = ort_piece_centre(piece, view->soma.model->n, cell);
    gboolean is_dot = size < 0.5F;
    mat4s cube;

    ort_piece_own_axes(piece, view->soma.model->n, &cube);
    cube = glms_scale_uni(cube, size * ORT_PUZZLE_EDGE);
    cube.col[3] = glms_vec4(ort_soma_view_place(view, centre), 1);
    if (ort_soma_view_shows(view, centre))
        ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_CUBE),
                                     .transform = cube,
                                     .material.colour =
                                         ort_colour_with_alpha(colour, is_dot ? 0.9F : 0.12F),
                                     .outline = is_dot ? ORT_SOMA_OUTLINE_COLOUR : colour,
                                     .outline_width = is_dot ? 1 : 2.2F,
                                     .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
}

static void mark_collisions(const OrtSomaView *view, const OrtPiece *pieces, OrtDrawList *list)
{
    const GArray *collisions = view->soma.derived->collisions;
    g_autoptr(GHashTable) marked = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < 2 * collisions->len; i++) {
        const OrtCollision *collision = &g_array_index(collisions, OrtCollision, i / 2);
        int piece = collision->piece[i % 2];
        int cell = collision->cell[i % 2];
        if (g_hash_table_add(marked, GINT_TO_POINTER(piece * ORT_PUZZLE_MAX_CELLS + cell)))
            draw_cage(view, &pieces[piece], cell, 0.9F, COLLISION_COLOUR, list);
    }
}

/* The cubes outside the target of a piece that is partly in it. */
static void mark_overhangs(const OrtSomaView *view, const OrtPiece *piece, const OrtPiece *posed,
                           OrtDrawList *list)
{
    gboolean partly = FALSE;

    if (view->soma.derived->has_target_shape)
        return;
    for (int c = 0; c < ort_figure_count(piece->figure); c++)
        partly |= ort_puzzle_cell_under(view->soma.model, piece, c) >= 0;
    for (int c = 0; c < ort_figure_count(piece->figure) && partly; c++)
        if (ort_puzzle_cell_under(view->soma.model, piece, c) < 0)
            draw_cage(view, posed, c, 0.3F, OVERHANG_COLOUR, list);
}

/* A tile on the floor of each, which can be clicked. */
static void mark_open_cells(const OrtSomaView *view, OrtDrawList *list)
{
    const OrtPuzzle *puzzle = view->soma.model;
    g_autoptr(GArray) cells = ort_puzzle_list_open_cells(puzzle);

    for (guint i = 0; i < cells->len; i++) {
        OrtCell cell = g_array_index(cells, OrtCell, i);
        mat4s cube = ort_transform_place(ort_soma_view_place(view, ort_cell_centre(cell)), 1);
        mat4s floor =
            glms_translate_z(ort_soma_face_transform(cube, puzzle->n == 2 ? 4 : 2), -0.94F);
        if (ort_soma_view_shows(view, ort_cell_centre(cell)))
            ort_draw(list,
                     (OrtInstance){
                         .mesh = ort_solid(ORT_SOLID_SQUARE),
                         .transform = glms_scale_uni(floor, 1.6F),
                         .material.colour = ort_colour_with_alpha(ORT_SOMA_ACCENT_COLOUR, 0.55F),
                         .outline = ORT_WHITE,
                         .outline_width = 1.5F,
                         .pick = ORT_SOMA_PICK_CELL + ort_figure_find(puzzle->target, cell),
                         .flags = ORT_DRAW_UNLIT | ORT_DRAW_GUIDE});
    }
}

static void mark_tipping(const OrtSomaView *view, const OrtPiece *piece, OrtDrawList *list)
{
    int n = view->soma.model->n;

    for (int c = 0; c < ort_figure_count(piece->figure); c++)
        draw_cage(view, piece, c, 1, OVERHANG_COLOUR, list);
    ort_draw_caption(
        list, _("would tip"),
        ort_soma_view_place(view, ort_piece_centre(piece, n, ort_piece_middle(piece, n))),
        list->ink, ORT_DRAW_ON_TOP);
}

void ort_soma_draw_marks(const OrtSomaView *view, const OrtFrame *frame, const OrtPiece *posed,
                         OrtDrawList *list)
{
    OrtSoma soma = view->soma;
    const OrtSomaDerived *derived = soma.derived;
    gboolean whole =
        !derived->shown || (derived->step == derived->shown->n_steps && !derived->disassemblies);

    if (derived->balance_known && derived->tipping != ORT_STANDS && whole && !soma.session->solid)
        mark_tipping(view, &posed[derived->tipping], list);
    if (derived->shown)
        return;
    mark_collisions(view, posed, list);
    if (soma.session->solid || soma.session->hand.lifted)
        return;
    for (int i = 0; i < ort_puzzle_count(soma.model); i++)
        mark_overhangs(view, ort_puzzle_piece(soma.model, i), &posed[i], list);
    if (frame->handles && !derived->solved && ort_soma_only_selected(soma, NULL))
        mark_open_cells(view, list);
}

OrtSomaSpot ort_soma_find_spot(OrtSoma soma)
{
    const OrtOutlook *outlook = soma.derived->outlook;

    if (outlook && outlook->named_cell >= 0 && soma.session->tool != ORT_SOMA_TOOL_PIECE)
        return (OrtSomaSpot){TRUE, ort_figure_cell(soma.model->target, outlook->named_cell)};
    return soma.derived->shown || soma.derived->solved || ort_soma_is_designing(soma)
               ? (OrtSomaSpot){0}
               : soma.session->spot;
}

void ort_soma_draw_spot(const OrtSomaView *view, OrtDrawList *list)
{
    OrtSomaSpot spot = ort_soma_find_spot(view->soma);
    g_autofree char *name = ort_cell_format(spot.cell, view->soma.model->n);
    vec3s centre = ort_soma_view_place(view, ort_cell_centre(spot.cell));

    if (!spot.set || !ort_soma_view_shows(view, ort_cell_centre(spot.cell)))
        return;
    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_CUBE),
                                 .transform = ort_transform_place(centre, 0.85F * ORT_PUZZLE_EDGE),
                                 .outline = list->ink,
                                 .outline_width = 2,
                                 .flags = ORT_DRAW_ON_TOP});
    ort_draw_caption(list, name, centre, list->ink, ORT_DRAW_ON_TOP);
}

void ort_soma_draw_move(const OrtSomaView *view, const OrtPiece *posed, const OrtSlideMove *move,
                        OrtDrawList *list)
{
    OrtBox box = ort_box_empty();

    ORT_FOR_EACH_PIECE (piece, &move->group)
        ort_soma_view_include(view, &posed[piece], &box);
    if (move->axis < 3)
        ort_draw_arrow(
            list, ort_box_centre(&box),
            glms_vec3_scale(ort_axis(move->axis),
                            (move->cells > 0 ? 1.0F : -1.0F) *
                                ((box.high.raw[move->axis] - box.low.raw[move->axis]) / 2 + 2)),
            "",
            (OrtInstance){.material.colour = list->ink,
                          .outline_width = 2,
                          .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
}
