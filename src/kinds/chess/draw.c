#include "kinds/chess/draw.h"

#include <math.h>

#include "kinds/chess/arrows.h"
#include "kinds/chess/boards.h"
#include "kinds/chess/furniture.h"
#include "kinds/chess/marks.h"
#include "kinds/chess/men.h"
#include "kinds/chess/session.h"
#include "lib/geometry/solids.h"

/* The alpha of a sheet that hides the selected man's moves. */
#define FAINT 0.3F

/* Whether a sheet, or the men on it, would hide a cell that lies on another. */
static gboolean hides(const OrtChessPainter *painter, OrtSquare corner, OrtSquare square)
{
    const OrtChessLayout *layout = &painter->layout;
    const OrtEye *eye = &painter->list->eye;
    vec3s centre = ort_layout_centre(layout, corner);
    vec3s from = ort_layout_place(layout, square);
    OrtRay ray = {from, eye->orthographic ? glms_vec3_negate(eye->forward)
                                          : glms_vec3_sub(eye->position, from)};
    vec3s hit;

    if (centre.y == from.y || !ort_layout_shows(layout, square))
        return FALSE;
    for (int height = 0; height < 2; height++)
        if (ort_ray_meet_plane(&ray, ort_along(centre, ort_axis(1), height), ort_axis(1), &hit) &&
            fabsf(hit.x - centre.x) < 0.2F - layout->box.low.x &&
            fabsf(hit.z - centre.z) < 0.2F - layout->box.low.z)
            return TRUE;
    return FALSE;
}

static float find_alpha(const OrtChessPainter *painter, OrtSquare corner)
{
    OrtChess chess = painter->chess;
    gboolean faint = hides(painter, corner, chess.session->selected) ||
                     (ort_move_is_set(chess.session->marks.hint) &&
                      hides(painter, corner, chess.session->marks.hint.to));

    if (hides(painter, corner, painter->aim))
        return ORT_SHEET_GONE;
    for (guint i = 0; i < painter->targets->len && !faint; i++)
        faint = hides(painter, corner, g_array_index(painter->targets, OrtMove, i).to);
    /* The one that is aimed at stays solid, even over the others. */
    return faint && (painter->aim == ORT_NO_SQUARE ||
                     ort_layout_corner(&painter->layout, painter->aim) != corner)
               ? FAINT
               : 1;
}

/* The men that a pawn may become, in a row across the middle of the boards. */
static void draw_promotions(const OrtChessPainter *painter)
{
    OrtChessArea area = painter->screen.boards;
    OrtRole roles[ORT_MAX_PROMOTIONS];
    int count = ort_list_promotions(&painter->position->board, roles);
    float size = fminf(0.13F, painter->frame->aspect / 9);

    for (int i = 0; i < count; i++) {
        vec2s place = glms_vec2_muladds(area.size, 0.5F, area.corner);
        place.x += ((float)i - (float)(count - 1) / 2) * size;
        mat4s cover = ort_painter_cover(painter, place, (vec2s){{size, size}}, ORT_LAYER_CHOICE);
        gboolean chosen = roles[i] == painter->chess.session->marks.promoting.promotion;

        ort_draw(painter->list,
                 (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                               .transform = cover,
                               .material.colour = chosen ? ORT_SELECTED_COLOUR : 0xc7d0dbff,
                               .outline = painter->list->ink,
                               .outline_width = 2,
                               .pick = ort_pick(ORT_CHESS_PICK_PROMOTION, roles[i]),
                               .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
        ort_painter_draw_symbol(painter, ort_man(painter->position->turn, roles[i]),
                                glms_translate(cover, ort_vec3(0, 0, 0.02)));
    }
}

/* A row of the report may stand for a line, a key or a move of the game. */
static void mark_row(const OrtChessPainter *painter, OrtPick pick)
{
    const OrtChessDerived *derived = painter->chess.derived;
    int line = ort_picked(pick, ORT_CHESS_PICK_LINE);
    int key = ort_picked(pick, ORT_CHESS_PICK_KEY);

    ort_chess_draw_link(painter, ort_picked(pick, ORT_CHESS_PICK_LINK));
    if (line >= 0 && derived->analysis && line < derived->analysis->result.n_lines)
        ort_chess_draw_path(painter, derived->analysis->result.lines[line].moves[0],
                            ORT_SELECTED_COLOUR, 4);
    if (key >= 0 && derived->keys && key < (int)derived->keys->len)
        ort_chess_draw_path(painter, g_array_index(derived->keys, OrtMove, key),
                            ORT_SELECTED_COLOUR, 4);
}

gboolean ort_chess_mark(const OrtScene *scene, const OrtHover *hover)
{
    g_autoptr(GArray) targets = ort_chess_list_targets(ort_chess_of(scene));
    OrtChessPainter painter = ort_painter_new(scene, hover->frame, hover->marks, targets);
    OrtChessPainter map = ort_painter_for_map(&painter);
    int mapped = ort_picked(hover->pick, ORT_CHESS_PICK_MAP);

    painter.aim = MAX(ort_picked(hover->pick, ORT_CHESS_PICK_MAN),
                      ort_picked(hover->pick, ORT_CHESS_PICK_CELL));
    mark_row(&painter, hover->pick);
    ort_chess_draw_aim(&painter);
    if (painter.has_map)
        mark_row(&map, hover->pick);
    if (painter.has_map && ort_board_holds(&painter.position->board, mapped))
        ort_chess_frame_sheet(&map, mapped, hover->marks->ink, 2);
    return ort_pick_sort(hover->pick) != ORT_CHESS_PICK_PROMOTION;
}

void ort_chess_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    g_autoptr(GArray) targets = ort_chess_list_targets(ort_chess_of(scene));
    g_autoptr(GHashTable) alphas = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    OrtChessPainter painter = ort_painter_new(scene, frame, list, targets);
    OrtChessPainter map = ort_painter_for_map(&painter);
    g_autoptr(GArray) sheets = ort_layout_list_sheets(&painter.layout);

    /* A wall of stacks has nothing to stand on. */
    if (painter.layout.view.mode != ORT_CHESS_FLAT && !ort_layout_spreads(&painter.layout, 2))
        list->ground = painter.layout.box.low.y - 0.22F;
    for (guint i = 0; i < sheets->len; i++) {
        OrtSquare corner = g_array_index(sheets, OrtSquare, i);
        float alpha = find_alpha(&painter, corner);
        ort_chess_draw_sheet(&painter.layout, corner, alpha, alpha > ORT_SHEET_GONE, list);
        if (alpha < 1)
            g_hash_table_insert(alphas, GINT_TO_POINTER(corner), g_memdup2(&alpha, sizeof alpha));
    }
    if (painter.layout.n_spread == ORT_CHESS_MAX_DIMENSIONS)
        ort_chess_draw_axis_arrows(&painter.layout, list);
    ort_chess_draw_men(&painter, alphas);
    ort_chess_draw_marks(&painter);
    ort_chess_draw_notices(&painter);
    if (painter.has_map) {
        ort_chess_draw_map(&map, &painter.layout);
        ort_chess_draw_men(&map, NULL);
        ort_chess_draw_marks(&map);
    }
    if (painter.screen.furnished)
        ort_chess_draw_furniture(&painter);
    if (ort_move_is_set(painter.chess.session->marks.promoting))
        draw_promotions(&painter);
}

gboolean ort_chess_pulses(const OrtScene *scene)
{
    const OrtPosition *position = ort_chess_position(scene);
    OrtChessMode mode = ort_chess_of(scene).session->views[0].mode;

    /* Symbols do not glow. */
    if (mode == ORT_CHESS_FLAT || mode == ORT_CHESS_BOARD)
        return FALSE;
    for (int i = 0; i < ort_position_size(position); i++)
        if (ort_role_is_hyper(ort_man_role(position->cells[ort_position_man(position, i)])))
            return TRUE;
    return FALSE;
}
