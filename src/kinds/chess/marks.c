#include "kinds/chess/marks.h"

#include <math.h>

#include "base/error.h"
#include "kinds/chess/insights.h"
#include "kinds/chess/links.h"
#include "kinds/chess/session.h"
#include "lib/geometry/solids.h"

#define MOVE_COLOUR 0x14a05affU
#define TRANSPORT_COLOUR 0x8b4de8ffU
#define DANGER_COLOUR 0xe5303dffU
#define LAST_COLOUR 0xc9d27affU
#define HINT_COLOUR 0x0a84ffffU
#define PIN_COLOUR 0xf08a00ffU

/* A thin plate over a cell. Later ones lie higher. */
static void mark_cell(const OrtChessPainter *painter, OrtSquare square, OrtInstance style,
                      int layer)
{
    if (!ort_layout_shows(&painter->layout, square))
        return;
    style.mesh = ort_solid(ORT_SOLID_SQUARE);
    style.transform = ort_transform_from_axes(
        ort_axis(0), ort_vec3(0, 0, -1), ort_axis(1),
        ort_along(ort_layout_place(&painter->layout, square), ort_axis(1), 0.012 + 0.008 * layer));
    style.flags |= ORT_DRAW_UNLIT | ORT_DRAW_TWO_SIDED | ORT_DRAW_GUIDE;
    ort_draw(painter->list, style);
}

static vec3s above(const OrtChessPainter *painter, OrtSquare square)
{
    return ort_along(ort_layout_place(&painter->layout, square), ort_axis(1), 0.2);
}

static void draw_stroke(const OrtChessPainter *painter, vec3s from, vec3s to, OrtColour colour,
                        float width)
{
    if (glms_vec3_distance2(from, to) > 0)
        ort_draw(painter->list,
                 (OrtInstance){.mesh = ort_solid(ORT_SOLID_LINE),
                               .transform = ort_transform_aim(from, glms_vec3_sub(to, from), 1),
                               .outline = colour,
                               .outline_width = width,
                               .flags = ORT_DRAW_ON_TOP});
}

/* The way of a man's move or attack, with a dot on each cell that it passes. A jump shows its legs.
 */
static void draw_path(const OrtChessPainter *painter, OrtMove move, OrtColour colour, float width)
{
    const OrtPosition *position = painter->position;
    OrtOffset offset = ort_offset_between(move.from, move.to);
    OrtSquare stops[8] = {move.from};
    OrtRoute route;
    int count = 1;

    if (ort_route_find(position->board.rules, position->cells[move.from], move.from, move.to,
                       &route)) {
        for (int i = 0; i < route.length; i++)
            stops[count++] = route.ways[MAX(ort_route_choose(position, &route), 0)][i];
        if (route.length == 0 && offset.count == 2 && offset.manhattan == 3)
            stops[count++] = move.from + 2 * offset.step[offset.length[1] == 2];
    }
    stops[count++] = move.to;
    for (int i = 1; i < count; i++) {
        vec3s at = above(painter, stops[i]);
        if (!ort_layout_shows(&painter->layout, stops[i]))
            continue;
        if (ort_layout_shows(&painter->layout, stops[i - 1]))
            draw_stroke(painter, above(painter, stops[i - 1]), at, colour, width);
        ort_draw(painter->list,
                 (OrtInstance){.mesh = ort_solid(ORT_SOLID_SPHERE),
                               .transform = ort_transform_place(
                                   at, (i + 1 < count ? 0.0018F : 0.003F) * width *
                                           fabsf(ort_eye_span(&painter->list->eye, at))),
                               .material.colour = colour,
                               .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
    }
}

static OrtColour colour_of(const OrtPosition *position, OrtMove move)
{
    if (ort_move_victim(position, move) != ORT_NO_SQUARE)
        return DANGER_COLOUR;
    return ort_move_is_transport(position, move) ? TRANSPORT_COLOUR : MOVE_COLOUR;
}

/* A ball for a move, a ring for a capture, and a cone for a transport. The
 * whole cell can be picked, even through a board. */
static void mark_move(const OrtChessPainter *painter, OrtMove move)
{
    vec3s at = ort_layout_place(&painter->layout, move.to);
    OrtInstance mark = {.mesh = ort_solid(ORT_SOLID_SPHERE),
                        .transform = ort_transform_place(ort_along(at, ort_axis(1), 0.12), 0.21F),
                        .material.colour = colour_of(painter->position, move),
                        .material.glow = 0.4F,
                        .pick = ort_pick(ORT_CHESS_PICK_CELL, move.to),
                        .flags = ORT_DRAW_GUIDE};

    mark_cell(painter, move.to,
              (OrtInstance){.material.colour = ort_colour_with_alpha(mark.material.colour, 0.28F),
                            .pick = mark.pick},
              1);
    if (mark.material.colour == DANGER_COLOUR) {
        mark.mesh = ort_solid(ORT_SOLID_RING);
        mark.transform = ort_transform_aim(ort_along(at, ort_axis(1), 0.1), ort_axis(1), 0.46F);
    } else if (mark.material.colour == TRANSPORT_COLOUR) {
        gboolean flat = painter->layout.view.mode == ORT_CHESS_FLAT;
        vec3s up = flat ? painter->list->eye.up : ort_axis(1);
        mark.mesh = ort_solid(ORT_SOLID_CONE);
        mark.transform =
            ort_transform_aim(flat ? ort_along(ort_along(at, ort_axis(1), 0.3), up, -0.27) : at,
                              glms_vec3_scale(up, 0.58F), 0.28F);
    }
    ort_draw(painter->list, mark);
}

static gboolean is_in_view(const OrtChessPainter *painter, OrtSquare square)
{
    vec3s at = ort_layout_place(&painter->layout, square);
    vec2s place = ort_eye_project(&painter->list->eye, at);

    return ort_layout_shows(&painter->layout, square) &&
           ort_eye_span(&painter->list->eye, at) > 0 && fabsf(place.x - 0.5F) < 0.5F &&
           fabsf(place.y - 0.5F) < 0.5F;
}

static void post(const OrtChessPainter *painter, const char *text, float height, OrtLabel style)
{
    style.text = text;
    ort_draw_notice(painter->list, style, height,
                    (float)painter->scene->view.cameras[painter->frame->camera].r);
}

static void draw_targets(const OrtChessPainter *painter)
{
    g_autofree char *counts = ort_targets_describe(painter->position, painter->targets);
    int unseen = 0;

    for (guint i = 0; i < painter->targets->len; i++) {
        OrtMove move = g_array_index(painter->targets, OrtMove, i);
        unseen += !is_in_view(painter, move.to);
        if (ort_layout_shows(&painter->layout, move.to))
            mark_move(painter, move);
    }
    if (painter->targets->len == 0 ||
        painter->chess.session->views[painter->frame->camera].mode == ORT_CHESS_BOARD)
        return;
    g_autofree char *text =
        unseen ? g_strdup_printf(_("%s\n%d out of view"), counts, unseen) : g_strdup(counts);
    post(painter, text, 0.95F, (OrtLabel){0});
}

void ort_chess_draw_aim(const OrtChessPainter *painter)
{
    OrtDrawList *list = painter->list;

    if (!ort_layout_shows(&painter->layout, painter->aim) ||
        ort_move_is_set(painter->chess.session->marks.promoting))
        return;
    vec3s at = ort_layout_place(&painter->layout, painter->aim);
    g_autoptr(GString) text =
        g_string_new(ort_square_format(&painter->position->board, painter->aim).text);
    float below = 0.045F;
    mark_cell(painter, painter->aim, (OrtInstance){.outline = list->ink, .outline_width = 2}, 3);
    for (guint i = 0; i < painter->targets->len; i++) {
        OrtMove move = g_array_index(painter->targets, OrtMove, i);
        if (move.to != painter->aim)
            continue;
        g_autofree char *explanation =
            ort_move_explain(&painter->position->board, painter->position->cells[move.from], move);
        draw_path(painter, move, colour_of(painter->position, move), 3);
        g_string_append_printf(text, "\n%s", explanation);
        below = 0.08F;
        break;
    }
    ort_draw_caption(list, text->str,
                     ort_along(at, list->eye.up, -below * ort_eye_span(&list->eye, at)), list->ink,
                     ORT_DRAW_ON_TOP);
}

static void draw_cross(const OrtChessPainter *painter, OrtSquare square, OrtColour colour)
{
    vec3s at = above(painter, square);

    for (int sign = -1; sign <= 1 && ort_layout_shows(&painter->layout, square); sign += 2)
        draw_stroke(painter, glms_vec3_add(at, ort_vec3(-0.3, -0.15, 0.3 * sign)),
                    glms_vec3_add(at, ort_vec3(0.3, -0.15, -0.3 * sign)), colour, 2.5F);
}

static const OrtColour link_colours[] = {DANGER_COLOUR, PIN_COLOUR,    DANGER_COLOUR,
                                         MOVE_COLOUR,   DANGER_COLOUR, PIN_COLOUR};

void ort_chess_draw_link(const OrtChessPainter *painter, int index)
{
    const GArray *links = painter->chess.derived->links;

    if (index < 0 || index >= (int)links->len)
        return;
    const OrtLink *link = &g_array_index(links, OrtLink, index);
    draw_path(painter, (OrtMove){link->from, link->to}, link_colours[link->sort], 2.5F);
}

static void draw_links(const OrtChessPainter *painter)
{
    OrtChess chess = painter->chess;
    OrtMove picked = chess.session->marks.line;
    OrtColour colour = HINT_COLOUR;

    for (guint i = 0; i < chess.derived->links->len; i++) {
        const OrtLink *link = &g_array_index(chess.derived->links, OrtLink, i);
        OrtMove move = {link->from, link->to};

        if (link->sort == ORT_LINK_CHECK)
            mark_cell(painter, link->to, (OrtInstance){.material.colour = DANGER_COLOUR}, 1);
        if (link->sort >= ORT_LINK_COVER)
            draw_cross(painter, link->to, link_colours[link->sort]);
        if (link->sort == ORT_LINK_CHECK)
            ort_chess_draw_link(painter, (int)i);
        else if (link->sort == ORT_LINK_COVER && !ort_move_is_set(picked))
            draw_path(painter, move, ort_colour_with_alpha(DANGER_COLOUR, 0.5F), 1);
        if (ort_move_equal(move, picked))
            colour = link_colours[link->sort];
    }
    if (ort_move_is_set(picked))
        draw_path(painter, picked, colour, 4);
}

/* The computer's quick reply does not wipe out the announcement of the user's move. */
static void announce_score(const OrtChessPainter *painter)
{
    const OrtPly *ply = ort_chess_recent(painter->chess, 0);
    const OrtPly *earlier = ort_chess_recent(painter->chess, 1);

    if (earlier && (int)ort_man_side(ply->man) == painter->chess.session->computer &&
        earlier->score > ply->score)
        ply = earlier;
    if (!ply || ply->score <= ORT_HIGH_SCORE || painter->chess.session->selected != ORT_NO_SQUARE)
        return;
    gboolean grand = ply->score > ORT_VERY_HIGH_SCORE;
    g_autofree char *text = g_strdup_printf(grand ? _("★ %s scores %.1f ★") : _("%s scores %.1f"),
                                            ply->notation.text, ply->score);
    post(painter, text, 0.95F,
         grand ? (OrtLabel){.size = 21, .colour = ORT_SELECTED_COLOUR, .halo = 0x3a2500ff}
               : (OrtLabel){0});
}

static void name_slice(const OrtChessPainter *painter)
{
    const OrtChessLayout *layout = &painter->layout;
    g_autoptr(GString) text = g_string_new(NULL);

    for (int k = 3; k < layout->board.n; k++)
        g_string_append_printf(text, "%sD%d=%d", k > 3 ? " · " : "", layout->axes[k] + 1,
                               ort_square_at(layout->view.slice, layout->axes[k]) + 1);
    if (text->len > 0)
        post(painter, text->str, 0.04F, (OrtLabel){0});
}

static void draw_own_axes(const OrtChessPainter *painter, OrtSquare square)
{
    for (int k = 0; k < ORT_CHESS_MAX_DIMENSIONS; k++)
        if (ort_layout_spreads(&painter->layout, k))
            ort_draw_arrow(
                painter->list, ort_layout_place(&painter->layout, square),
                glms_vec3_scale(painter->layout.strides[k], k < 2 ? 2 : 1),
                (char[]){'D', (char)('1' + painter->layout.axes[k]), '\0'},
                (OrtInstance){.material.colour = ort_colour_of_axis(painter->layout.axes[k]),
                              .material.glow = 0.5F,
                              .flags = ORT_DRAW_ON_TOP});
}

static void mark_last_move(const OrtChessPainter *painter)
{
    const OrtPly *last = ort_chess_recent(painter->chess, 0);

    if (!last || !last->man)
        return;
    mark_cell(painter, last->move.from, (OrtInstance){.material.colour = LAST_COLOUR}, 0);
    mark_cell(
        painter, last->move.to,
        (OrtInstance){.material.colour = LAST_COLOUR, .outline = 0x5d6b00ff, .outline_width = 2},
        0);
    /* Between boards, the two cells alone are hard to find. */
    if (ort_layout_corner(&painter->layout, last->move.from ^ last->move.to) &&
        painter->targets->len == 0 && ort_layout_shows(&painter->layout, last->move.from) &&
        ort_layout_shows(&painter->layout, last->move.to))
        ort_draw_line(painter->list, above(painter, last->move.from), above(painter, last->move.to),
                      0x8a9a1cff, 1.5F);
}

void ort_chess_draw_marks(const OrtChessPainter *painter)
{
    OrtChess chess = painter->chess;
    OrtDrawList *list = painter->list;
    OrtSquare selected = chess.session->selected;

    mark_last_move(painter);
    mark_cell(painter, selected,
              (OrtInstance){
                  .material.colour = ORT_SELECTED_COLOUR, .outline = list->ink, .outline_width = 2},
              2);
    mark_cell(painter, chess.session->cursor,
              (OrtInstance){.outline = HINT_COLOUR, .outline_width = 4}, 3);
    for (int i = 0; chess.session->marks.refused && i < ort_position_size(painter->position); i++)
        if (ort_blocks_switch(painter->position, ort_position_man(painter->position, i),
                              chess.session->marks.refused))
            mark_cell(painter, ort_position_man(painter->position, i),
                      (OrtInstance){.material.colour = DANGER_COLOUR,
                                    .outline = list->ink,
                                    .outline_width = 2},
                      3);
    ort_chess_draw_aim(painter);
    if (ort_move_is_set(chess.session->marks.promoting))
        return;
    draw_targets(painter);
    draw_links(painter);
    if (ort_move_is_set(chess.session->marks.hint)) {
        mark_cell(painter, chess.session->marks.hint.from,
                  (OrtInstance){.outline = HINT_COLOUR, .outline_width = 3}, 3);
        draw_path(painter, chess.session->marks.hint, HINT_COLOUR, 4);
    }
    if (painter->scene->view.shows[ORT_SHOW_SELECTION_AXES] &&
        ort_layout_shows(&painter->layout, selected))
        draw_own_axes(painter, selected);
    if (painter->layout.view.mode == ORT_CHESS_SLICE)
        name_slice(painter);
    if (painter->frame->camera == painter->scene->view.active_camera)
        announce_score(painter);
}
