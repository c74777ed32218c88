#include "kinds/chess/men.h"

#include <math.h>

#include "draw/ground.h"
#include "draw/silhouette.h"
#include "kinds/chess/chessmen.h"
#include "kinds/chess/symbols.h"
#include "lib/geometry/solids.h"

/* The tallest man's height in cells, on a lone board and in a stack. From the usual camera he then
 * reaches no further than the foot of the man behind him. */
#define TALLEST 1.1F
#define TALLEST_STACKED 0.74F
/* On cells of fewer pixels a symbol is bolder; and a solid is too small to tell, so a symbol stands
 * in for it. */
#define TINY_PIXELS 18
#define TINY_STANDING_PIXELS 30
#define LEAST_SOLID_PIXELS 48

static const OrtColour colours[2][2] = {{0xfbf3e0ff, 0xc6ecffff}, {0x5a5153ff, 0x6b4ba3ff}};

static float find_tallest(const OrtChessLayout *layout)
{
    return ort_layout_spreads(layout, 2) ? TALLEST_STACKED : TALLEST;
}

static float measure_cell(const OrtChessPainter *painter)
{
    const OrtChessLayout *layout = &painter->layout;
    vec3s middle = layout->is_map ? layout->origin : ort_box_centre(&layout->box);

    return ort_painter_pixels(painter,
                              layout->cell / fabsf(ort_eye_span(&painter->list->eye, middle)));
}

/* The short men are raised a little, since there is no height to spare. The knights are in profile,
 * and look a little toward the enemy. */
static void draw_solid(const OrtChessPainter *painter, OrtMan man, vec3s at, float scale,
                       OrtInstance style)
{
    OrtRole role = ort_man_role(man);
    OrtSide side = ort_man_side(man);
    float tall = ort_chessman_mesh(role)->bounds.high.y;
    float height = scale * find_tallest(&painter->layout) *
                   sqrtf(tall / ort_chessman_mesh(ORT_KING)->bounds.high.y) / tall;
    float width = (scale + height) / 2;
    float pulse = painter->frame->pulse;
    float alpha = (float)ort_material_alpha(&style.material) / 255;

    style.mesh = ort_chessman_mesh(role);
    style.transform =
        glms_rotate_y(glms_scale(ort_transform_place(at, 1), ort_vec3(width, height, width)),
                      side == ORT_SIDE_WHITE ? -0.3F : GLM_PIf - 0.3F);
    style.material.colour =
        ort_colour_tint(style.material.colour, colours[side][ort_role_is_hyper(role)]);
    style.material.glow = ort_role_is_hyper(role) ? 0.22F + 0.4F * pulse : 0;
    ort_draw(painter->list, style);
    if (alpha == 1)
        ort_draw_blob_shadow(painter->list, at, 0.5F * width);
    if (ort_role_is_hyper(role))
        ort_draw(painter->list,
                 (OrtInstance){.mesh = ort_solid(ORT_SOLID_CYLINDER),
                               .transform = ort_transform_aim(at, ort_vec3(0, 0.05, 0),
                                                              scale * (0.42F + 0.1F * pulse)),
                               .material.colour = ort_colour_with_alpha(
                                   ort_hyper_colour(side), alpha * (0.55F + 0.3F * pulse)),
                               .flags = ORT_DRAW_UNLIT | ORT_DRAW_GUIDE});
}

/* It lies upright in the picture: flat on its cell, or standing there. */
static void draw_symbol(const OrtChessPainter *painter, OrtMan man, vec3s at, float scale,
                        OrtInstance style)
{
    const OrtChessLayout *layout = &painter->layout;
    const OrtEye *eye = &painter->list->eye;
    gboolean lies = layout->view.mode == ORT_CHESS_FLAT;
    gboolean tiny = measure_cell(painter) < (float)(lies ? TINY_PIXELS : TINY_STANDING_PIXELS);
    vec3s normal = lies ? layout->normal : glms_vec3_negate(eye->forward);
    vec3s up = glms_vec3_cross(normal, eye->right);
    float size = scale * layout->cell * (!lies ? find_tallest(layout) : tiny ? 1.1F : 1);

    style.mesh = ort_chess_symbol(man, tiny);
    style.transform =
        ort_transform_from_axes(glms_vec3_scale(eye->right, size), glms_vec3_scale(up, size),
                                glms_vec3_scale(normal, layout->cell),
                                lies ? ort_along(at, normal, 0.05 * layout->cell)
                                     : ort_along(ort_along(at, up, 0.22 * size), normal, 0.5));
    style.pick = lies ? 0 : style.pick;
    ort_painter_draw_flat(painter, style);
}

static void draw_man(const OrtChessPainter *painter, OrtMan man, OrtSquare square, vec3s at,
                     float scale, float alpha)
{
    gboolean selected = square == painter->chess.session->selected;
    gboolean solid = painter->layout.view.mode != ORT_CHESS_FLAT &&
                     (painter->frame->height == 0 || measure_cell(painter) >= LEAST_SOLID_PIXELS);
    OrtInstance style = {.material.colour = ort_colour_with_alpha(ORT_WHITE, selected ? 1 : alpha),
                         .pick = alpha > ORT_SHEET_GONE ? ort_pick(ORT_CHESS_PICK_CELL, square) : 0,
                         .flags = alpha < 1 && !selected ? ORT_DRAW_PICK_LAST : 0,
                         .name = selected ? "Selected piece" : "Pieces"};
    guint index = painter->list->instances->len;

    (solid ? draw_solid : draw_symbol)(painter, man, at, scale, style);
    if (solid && selected)
        ort_draw_selected(painter->list, index);
}

static void draw_in_hand(const OrtChessPainter *painter, OrtMan man, OrtSighting sighting)
{
    ort_painter_draw_symbol(painter, man,
                            ort_painter_cover(painter, sighting.place,
                                              (vec2s){{sighting.size, sighting.size}},
                                              ORT_LAYER_HAND));
}

/* The position that the picture is gliding from, or NULL. */
static const OrtPosition *find_before(const OrtChessPainter *painter)
{
    const OrtPosition *before =
        painter->frame->previous ? ort_chess_position(painter->frame->previous) : NULL;
    return before && ort_board_equal(&before->board, &painter->position->board) ? before : NULL;
}

/* Takes from `gone` the square that a man has come from: one that held its like, or for a promotion
 * and its undoing, any of its side. */
static OrtSquare take_origin(GArray *gone, const OrtPosition *before, OrtMan man)
{
    for (guint i = 0; i < 2 * gone->len; i++) {
        guint index = i < gone->len ? i : i - gone->len;
        OrtSquare square = g_array_index(gone, OrtSquare, index);
        OrtMan old = before->cells[square];
        if (i < gone->len ? old == man
                          : ort_man_side(old) == ort_man_side(man) &&
                                MIN(ort_man_role(old), ort_man_role(man)) == ORT_PAWN) {
            g_array_remove_index(gone, index);
            return square;
        }
    }
    return ORT_NO_SQUARE;
}

/* Along its path; or between the boards and the map, where an end of that is not on the boards.
 * FALSE if an end is not seen at all. */
static gboolean draw_gliding(const OrtChessPainter *painter, const OrtPosition *before,
                             OrtMove move)
{
    const OrtChessLayout *layout = &painter->layout;
    OrtMan man = painter->position->cells[move.to];
    float t = (float)painter->frame->progress;
    OrtSighting from = ort_painter_sight(painter, move.from);
    OrtSighting to = ort_painter_sight(painter, move.to);
    OrtSquare stops[ORT_MOST_STOPS];
    int legs = ort_move_trace(before, man, move, stops) - 1;
    int leg = MIN((int)(t * (float)legs), legs - 1);
    int ends_shown = ort_layout_shows(layout, move.from) + ort_layout_shows(layout, move.to);

    if (from.size == 0 || to.size == 0)
        return FALSE;
    if (ends_shown == 1)
        draw_in_hand(painter, man,
                     (OrtSighting){glms_vec2_lerp(from.place, to.place, t),
                                   glm_lerp(from.size, to.size, t)});
    vec3s at =
        glms_vec3_lerp(ort_layout_place(layout, stops[leg]),
                       ort_layout_place(layout, stops[leg + 1]), t * (float)legs - (float)leg);
    if (ends_shown == 2)
        draw_man(painter, man, move.to, ort_along(at, layout->normal, layout->cell * t * (1 - t)),
                 1, 1);
    return TRUE;
}

/* The cells of the earlier position whose men have left. */
static GArray *list_gone(const OrtPosition *before, const OrtPosition *position)
{
    GArray *gone = g_array_new(FALSE, FALSE, sizeof(OrtSquare));

    for (int i = 0; before && i < ort_position_size(before); i++)
        if (position->cells[ort_position_man(before, i)] !=
            before->cells[ort_position_man(before, i)])
            g_array_append_val(gone, (OrtSquare){ort_position_man(before, i)});
    return gone;
}

static float look_up_alpha(const OrtChessPainter *painter, GHashTable *alphas, OrtSquare square)
{
    const float *alpha =
        alphas ? g_hash_table_lookup(alphas,
                                     GINT_TO_POINTER(ort_layout_corner(&painter->layout, square)))
               : NULL;

    return alpha ? *alpha : 1;
}

void ort_chess_draw_men(const OrtChessPainter *painter, GHashTable *alphas)
{
    const OrtChessLayout *layout = &painter->layout;
    const OrtPosition *position = painter->position;
    const OrtChessSession *session = painter->chess.session;
    const OrtPosition *before = find_before(painter);
    g_autoptr(GArray) gone = list_gone(before, position);
    gboolean lifts = session->marks.lifted && !layout->is_map &&
                     painter->frame->camera == painter->scene->view.active_camera;
    float t = (float)painter->frame->progress;

    for (int i = 0; i < ort_position_size(position); i++) {
        OrtSquare square = ort_position_man(position, i);
        OrtMan man = position->cells[square];
        gboolean arrives = before && before->cells[square] != man;
        OrtSquare origin = arrives ? take_origin(gone, before, man) : ORT_NO_SQUARE;

        if (lifts && square == session->selected)
            draw_in_hand(
                painter, man,
                (OrtSighting){ort_screen_place(&painter->list->eye, session->marks.hand),
                              1 / fabsf(ort_eye_span(&painter->list->eye, layout->origin))});
        else if ((origin == ORT_NO_SQUARE ||
                  !draw_gliding(painter, before, (OrtMove){origin, square})) &&
                 ort_layout_shows(layout, square))
            draw_man(painter, man, square, ort_layout_place(layout, square),
                     arrives ? MAX(t, 0.01F) : 1, look_up_alpha(painter, alphas, square));
    }
    for (guint i = 0; before && i < gone->len; i++) {
        OrtSquare square = g_array_index(gone, OrtSquare, i);
        if (ort_layout_shows(layout, square))
            draw_man(painter, before->cells[square], square, ort_layout_place(layout, square),
                     MAX(1 - t * t, 0.01F), 1);
    }
}
