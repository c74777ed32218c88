#include "kinds/chess/furniture.h"

#include <math.h>

#include "base/error.h"
#include "kinds/chess/analysis.h"
#include "kinds/chess/boards.h"
#include "lib/geometry/solids.h"

/* A sheet whose cells have fewer pixels is one colour. */
#define LEAST_CELL_PIXELS 2.5F
#define SHEET_COLOUR 0xced1d1ff
#define CAPTURED_SIZE 0.034F
/* Of the boards' width, what the captured men may take. */
#define CAPTURED_SHARE 0.4F

static mat4s cover_sheet(const OrtChessLayout *layout, OrtSquare square, float margin, float height)
{
    mat4s laid = ort_layout_lay(
        layout, ort_layout_centre(layout, ort_layout_corner(layout, square)), height, 1);

    return glms_scale(
        laid, ort_vec3((float)layout->width + 2 * margin, (float)layout->depth + 2 * margin, 1));
}

void ort_chess_frame_sheet(const OrtChessPainter *map, OrtSquare square, OrtColour colour,
                           float width)
{
    ort_painter_draw_flat(
        map, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                           .transform = cover_sheet(&map->layout, square, 0.2F, width / 10),
                           .outline = colour,
                           .outline_width = width});
}

static void draw_map_sheet(const OrtChessPainter *map, OrtSquare corner, gboolean in_focus)
{
    const OrtChessLayout *layout = &map->layout;
    vec3s centre = ort_layout_centre(layout, corner);
    float cell = ort_painter_sight(map, corner).size;
    OrtInstance sheet = {.mesh = ort_solid(ORT_SOLID_SQUARE),
                         .transform = cover_sheet(layout, corner, 0, 0),
                         .material.colour = SHEET_COLOUR,
                         .pick = ort_pick(ORT_CHESS_PICK_MAP, corner)};

    if (ort_painter_pixels(map, cell) >= LEAST_CELL_PIXELS) {
        sheet.mesh = ort_chess_cells_mesh(layout, corner);
        sheet.transform = glms_rotate_x(ort_layout_lay(layout, centre, 0, 1), GLM_PI_2f);
        sheet.material.colour = ORT_WHITE;
    }
    ort_painter_draw_flat(map, sheet);
    if (in_focus)
        ort_chess_frame_sheet(map, corner, ORT_HINT_COLOUR, 3.5F);
    /* A row of the map has room for names if its sheets are apart by more than their gap. */
    float room = (glms_vec3_norm(layout->strides[2]) / layout->cell - (float)layout->depth) * cell;
    vec2s place = ort_screen_place(&map->list->eye, centre);
    if (room > ORT_MAP_LABEL_HEIGHT && ort_layout_has_boards(layout))
        ort_painter_write(
            map, ort_board_name(&layout->board, corner).text,
            (vec2s){{place.x,
                     place.y + cell * (float)layout->depth / 2 + 0.62F * ORT_MAP_LABEL_HEIGHT}},
            (OrtLabel){.size = 0.015F,
                       .colour = in_focus ? ORT_HINT_COLOUR : ort_draw_tint(map->list, 0.7F)});
}

void ort_chess_draw_map(const OrtChessPainter *map, const OrtChessLayout *boards)
{
    g_autoptr(GArray) sheets = ort_layout_list_sheets(&map->layout);
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < sheets->len; i++)
        draw_map_sheet(map, g_array_index(sheets, OrtSquare, i),
                       ort_layout_shows(boards, g_array_index(sheets, OrtSquare, i)));
    for (guint i = 0; i < map->targets->len; i++) {
        OrtSquare corner =
            ort_layout_corner(&map->layout, g_array_index(map->targets, OrtMove, i).to);
        if (g_hash_table_add(reached, GINT_TO_POINTER(corner)) && !ort_layout_shows(boards, corner))
            ort_chess_frame_sheet(map, corner, ORT_MOVE_COLOUR, 2);
    }
}

/* In pawns, for a side. */
static int count_lead(const OrtPosition *position, OrtSide side)
{
    int lead = 0;

    for (int i = 0; i < ort_position_size(position); i++) {
        OrtMan man = position->cells[ort_position_man(position, i)];
        lead += (ort_man_side(man) == side ? 1 : -1) *
                ort_role_value(&position->board, ort_man_role(man));
    }
    return lead / 100;
}

static int compare_victims(gconstpointer a, gconstpointer b)
{
    return (*(const OrtPly *const *)b)->undo.captured - (*(const OrtPly *const *)a)->undo.captured;
}

/* Black men would vanish on a dark background. */
static void draw_tray(const OrtChessPainter *painter, vec2s left, float width)
{
    mat4s cover = ort_painter_cover(painter, (vec2s){{left.x + width / 2, left.y}},
                                    (vec2s){{width, CAPTURED_SIZE}}, ORT_LAYER_MAP);

    ort_draw(painter->list,
             (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                           .transform = glms_translate(cover, ort_vec3(0, 0, -0.001)),
                           .material.colour = SHEET_COLOUR,
                           .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
}

/* The men that a side has captured, and then its lead, from the left end of a strip. */
static void draw_captures(const OrtChessPainter *painter, OrtSide side, vec2s place)
{
    g_autoptr(GPtrArray) captures = ort_game_list_captures(ort_chess_game(painter->chess), side);
    int lead = count_lead(painter->position, side);

    g_ptr_array_sort(captures, compare_victims);
    float step = fminf(0.8F * CAPTURED_SIZE, CAPTURED_SHARE * painter->screen.boards.size.x /
                                                 (float)MAX(captures->len, 1));
    if (side == ORT_SIDE_WHITE && captures->len > 0)
        draw_tray(painter, place, CAPTURED_SIZE + step * (float)(captures->len - 1));
    for (guint i = 0; i < captures->len; i++) {
        const OrtPly *ply = g_ptr_array_index(captures, i);
        mat4s cover = ort_painter_cover(painter, (vec2s){{place.x + CAPTURED_SIZE / 2, place.y}},
                                        (vec2s){{CAPTURED_SIZE, CAPTURED_SIZE}}, ORT_LAYER_MAP);
        ort_painter_draw_symbol(painter, ply->undo.captured,
                                glms_translate(cover, ort_vec3(0, 0, 0.03 * i)));
        place.x += step;
    }
    g_autofree char *text = lead > 0 ? g_strdup_printf("+%d", lead) : g_strdup("=");
    if (lead > 0 || (lead == 0 && captures->len > 0))
        ort_painter_write(painter, text, (vec2s){{place.x + 0.8F * CAPTURED_SIZE, place.y}},
                          (OrtLabel){0});
}

static void fill_bar(const OrtChessPainter *painter, float from, float to, OrtSide side)
{
    OrtChessArea area = painter->screen.boards;
    vec2s centre = {
        {area.corner.x - 0.7F * ORT_BAR_WIDTH, area.corner.y + area.size.y * (from + to) / 2}};

    if (to > from)
        ort_draw(painter->list,
                 (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                               .transform = ort_painter_cover(
                                   painter, centre,
                                   (vec2s){{0.7F * ORT_BAR_WIDTH, area.size.y * (to - from)}},
                                   ORT_LAYER_MAP),
                               .material.colour = side == ORT_SIDE_WHITE ? ORT_WHITE : 0x2c2f36ff,
                               .outline = 0x7d8696ff,
                               .outline_width = 1,
                               .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
}

static void draw_evaluation_bar(const OrtChessPainter *painter, OrtSide near)
{
    OrtChessArea area = painter->screen.boards;
    OrtEvaluation evaluation;

    if (!ort_chess_get_evaluation(painter->chess, &evaluation) ||
        (!painter->chess.session->analysing && !ort_game_is_open(ort_chess_game(painter->chess))))
        return;
    float border = (float)(1 - ort_forward(near) *
                                   ort_evaluation_chances(evaluation, painter->position->board.n)) /
                   2;
    fill_bar(painter, 0, border, !near);
    fill_bar(painter, border, 1, near);
    ort_painter_write(painter, ort_evaluation_format(evaluation).text,
                      (vec2s){{area.corner.x - ORT_BAR_WIDTH,
                               area.corner.y + area.size.y + ORT_STRIP_HEIGHT / 2}},
                      (OrtLabel){.size = 0.017F});
}

/* "Board 21: D3=2 · D4=1" */
static void name_focus(const OrtChessPainter *painter, vec2s place)
{
    const OrtChessLayout *layout = &painter->layout;
    g_autoptr(GString) text = g_string_new(NULL);

    if (layout->n_spread == 2 && ort_layout_has_boards(layout))
        g_string_printf(text, _("Board %s: "),
                        ort_board_name(&layout->board, layout->view.slice).text);
    for (int k = layout->n_spread; k < layout->board.n; k++)
        g_string_append_printf(
            text, "%sD%d=%c", k > layout->n_spread ? " · " : "", layout->axes[k] + 1,
            ort_coordinate_letter(&layout->board, layout->axes[k],
                                  ort_square_at(layout->view.slice, layout->axes[k])));
    ort_painter_write(painter, text->str, place, (OrtLabel){0});
}

void ort_chess_draw_furniture(const OrtChessPainter *painter)
{
    OrtChessArea area = painter->screen.boards;
    OrtSide near = painter->layout.view.flipped;
    vec2s top = {{area.corner.x + CAPTURED_SIZE / 2, area.corner.y - ORT_STRIP_HEIGHT / 2}};

    draw_captures(painter, !near, top);
    draw_captures(painter, near, (vec2s){{top.x, top.y + area.size.y + ORT_STRIP_HEIGHT}});
    draw_evaluation_bar(painter, near);
    if (painter->has_map)
        name_focus(painter, (vec2s){{top.x + ORT_STRIP_TEXT_SHARE * area.size.x, top.y}});
}
