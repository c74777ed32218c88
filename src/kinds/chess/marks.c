#include "kinds/chess/marks.h"

#include <math.h>

#include "base/error.h"
#include "kinds/chess/arrows.h"
#include "kinds/chess/links.h"
#include "kinds/chess/score-sheet.h"
#include "kinds/chess/session.h"
#include "kinds/chess/words.h"
#include "lib/chess/review.h"
#include "lib/geometry/solids.h"

#define TRANSPORT_COLOUR 0x8b4de8ffU
#define LAST_COLOUR 0xd6dc6effU
#define LAST_INK 0x6b7a00ffU
#define PIN_COLOUR 0xf08a00ffU
#define NOTICE_PRIORITY 10
/* Complexity scores above these are announced. */
#define HIGH_SCORE 30
#define VERY_HIGH_SCORE 50

/* Of the plates over one cell, the later ones lie higher. */
typedef enum {
    PLATE_LAST_MOVE,
    PLATE_TARGET,
    PLATE_SELECTION,
    PLATE_FRAME,
} Plate;

static void mark_cell(const OrtChessPainter *painter, OrtSquare square, OrtInstance style,
                      Plate plate)
{
    const OrtChessLayout *layout = &painter->layout;

    if (!ort_layout_shows(layout, square))
        return;
    style.mesh = ort_solid(ORT_SOLID_SQUARE);
    style.transform =
        ort_layout_lay(layout, ort_layout_place(layout, square), 0.012F + 0.008F * (float)plate, 1);
    style.outline_width *= layout->is_map ? 0.5F : 1;
    style.flags |= ORT_DRAW_GUIDE;
    ort_painter_draw_flat(painter, style);
}

static void draw_ring(const OrtChessPainter *painter, OrtSquare square, OrtInstance style)
{
    const OrtChessLayout *layout = &painter->layout;

    style.mesh = ort_solid(ORT_SOLID_RING);
    style.transform = glms_rotate_x(
        ort_layout_lay(layout, ort_layout_place(layout, square), 0.12F, 0.46F), GLM_PI_2f);
    style.flags = ORT_DRAW_GUIDE;
    if (ort_layout_shows(layout, square))
        ort_painter_draw_flat(painter, style);
}

static OrtColour colour_of(const OrtPosition *position, OrtMove move)
{
    if (ort_move_victim(position, move) != ORT_NO_SQUARE)
        return ORT_DANGER_COLOUR;
    return ort_move_is_transport(position, move) ? TRANSPORT_COLOUR : ORT_MOVE_COLOUR;
}

/* A ball for a move, a ring for a capture, and a cone for a transport. The whole cell can be
 * picked, even through a board. */
static void mark_move(const OrtChessPainter *painter, OrtMove move)
{
    const OrtChessLayout *layout = &painter->layout;
    vec3s at = ort_layout_place(layout, move.to);
    OrtColour colour = colour_of(painter->position, move);
    gboolean flat = layout->view.mode == ORT_CHESS_FLAT;
    OrtInstance mark = {.mesh = ort_solid(ORT_SOLID_SPHERE),
                        .transform = ort_layout_lay(layout, at, 0.1F, 0.16F),
                        .material.colour = colour,
                        .material.glow = 0.4F,
                        .pick = layout->is_map ? 0 : ort_pick(ORT_CHESS_PICK_CELL, move.to),
                        .flags = ORT_DRAW_GUIDE | (flat ? ORT_DRAW_UNLIT : 0)};

    mark_cell(
        painter, move.to,
        (OrtInstance){.material.colour = ort_colour_with_alpha(colour, layout->is_map ? 1 : 0.22F),
                      .pick = mark.pick},
        PLATE_TARGET);
    if (layout->is_map)
        return;
    if (colour == ORT_DANGER_COLOUR) {
        draw_ring(painter, move.to, mark);
        return;
    }
    if (colour == TRANSPORT_COLOUR) {
        vec3s up = flat ? painter->list->eye.up : ort_axis(1);
        mark.mesh = ort_solid(ORT_SOLID_CONE);
        mark.transform =
            ort_transform_aim(flat ? ort_along(ort_along(at, ort_axis(1), 0.3), up, -0.18) : at,
                              glms_vec3_scale(up, 0.42F), 0.22F);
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

/* In the strip under the boards. */
static void write_notice(const OrtChessPainter *painter, const char *text, OrtLabel style)
{
    OrtChessArea area = painter->screen.boards;

    style.priority = NOTICE_PRIORITY;
    ort_painter_write(painter, text,
                      (vec2s){{area.corner.x + ORT_STRIP_TEXT_SHARE * area.size.x,
                               area.corner.y + area.size.y + ORT_STRIP_HEIGHT / 2}},
                      style);
}

static void write_target_counts(const OrtChessPainter *painter)
{
    g_autofree char *counts = ort_targets_describe(painter->position, painter->targets);
    int unseen = 0;

    for (guint i = 0; i < painter->targets->len; i++)
        unseen += !is_in_view(painter, g_array_index(painter->targets, OrtMove, i).to);
    g_autofree char *text = unseen ? g_strdup_printf(painter->has_map ? _("%s · %d on the map")
                                                                      : _("%s · %d out of view"),
                                                     counts, unseen)
                                   : g_strdup(counts);
    if (painter->targets->len > 0)
        write_notice(painter, text, (OrtLabel){0});
}

/* Above the boards, on two lines. */
static void write_move_rule(const OrtChessPainter *painter, OrtMove move)
{
    const OrtPosition *position = painter->position;
    OrtChessArea area = painter->screen.boards;
    g_autofree char *sentence = ort_move_explain(&position->board, position->cells[move.from], move,
                                                 ort_move_is_castling(position, move));
    g_autoptr(GString) text = g_string_new(sentence);

    float beside_inset =
        (painter->frame->tools.x + painter->frame->aspect - painter->frame->inset.x) / 2;
    g_string_replace(text, ": ", ":\n", 1);
    ort_painter_write(
        painter, text->str,
        (vec2s){{fminf(area.corner.x + area.size.x / 2, beside_inset),
                 fmaxf(area.corner.y - 2.1F * ORT_STRIP_HEIGHT, ORT_STRIP_HEIGHT)}},
        (OrtLabel){.halo = painter->list->background | ORT_BLACK, .priority = NOTICE_PRIORITY});
}

void ort_chess_draw_aim(const OrtChessPainter *painter)
{
    OrtDrawList *list = painter->list;
    OrtSighting aim = ort_painter_sight(painter, painter->aim);

    if (!ort_layout_shows(&painter->layout, painter->aim) ||
        ort_move_is_set(painter->chess.session->marks.promoting))
        return;
    mark_cell(painter, painter->aim, (OrtInstance){.outline = list->ink, .outline_width = 2},
              PLATE_FRAME);
    for (guint i = 0; i < painter->targets->len; i++) {
        OrtMove move = g_array_index(painter->targets, OrtMove, i);
        if (move.to != painter->aim)
            continue;
        ort_chess_draw_path(painter, move, colour_of(painter->position, move), 3);
        if (painter->screen.furnished)
            write_move_rule(painter, move);
    }
    ort_draw_caption(list, ort_square_format(&painter->position->board, painter->aim).text,
                     ort_painter_point(painter,
                                       (vec2s){{aim.place.x, aim.place.y + aim.size / 2 + 0.012F}},
                                       ORT_LAYER_HAND),
                     list->ink, ORT_DRAW_ON_TOP);
}

static void draw_cross(const OrtChessPainter *painter, OrtSquare square, OrtColour colour)
{
    const OrtChessLayout *layout = &painter->layout;
    mat4s laid = ort_layout_lay(layout, ort_layout_place(layout, square), 0.1F, 1);

    for (int sign = -1; sign <= 1 && ort_layout_shows(layout, square); sign += 2)
        ort_painter_draw_flat(
            painter,
            (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                          .transform = glms_scale(glms_rotate_z(laid, (float)sign * GLM_PI_4f),
                                                  ort_vec3(0.8, 0.08, 1)),
                          .material.colour = colour,
                          .flags = ORT_DRAW_GUIDE});
}

static const OrtColour link_colours[] = {
    [ORT_LINK_CHECK] = ORT_DANGER_COLOUR,  [ORT_LINK_PIN] = PIN_COLOUR,
    [ORT_LINK_ATTACK] = ORT_DANGER_COLOUR, [ORT_LINK_DEFENCE] = ORT_MOVE_COLOUR,
    [ORT_LINK_COVER] = ORT_DANGER_COLOUR,  [ORT_LINK_CROWD] = PIN_COLOUR,
};

void ort_chess_draw_link(const OrtChessPainter *painter, int index)
{
    const GArray *links = painter->chess.derived->links;

    if (index < 0 || index >= (int)links->len)
        return;
    const OrtLink *link = &g_array_index(links, OrtLink, index);
    ort_chess_draw_path(painter, (OrtMove){link->from, link->to}, link_colours[link->sort], 2.5F);
}

static void draw_links(const OrtChessPainter *painter)
{
    OrtChess chess = painter->chess;
    OrtMove picked = chess.session->marks.line;
    OrtColour colour = ORT_HINT_COLOUR;

    for (guint i = 0; i < chess.derived->links->len; i++) {
        const OrtLink *link = &g_array_index(chess.derived->links, OrtLink, i);
        OrtMove move = {link->from, link->to};

        if (link->sort == ORT_LINK_CHECK)
            mark_cell(painter, link->to, (OrtInstance){.material.colour = ORT_DANGER_COLOUR},
                      PLATE_TARGET);
        if (link->sort >= ORT_LINK_COVER)
            draw_cross(painter, link->to, link_colours[link->sort]);
        if (link->sort == ORT_LINK_CHECK)
            ort_chess_draw_link(painter, (int)i);
        else if (link->sort == ORT_LINK_COVER && !ort_move_is_set(picked))
            ort_chess_draw_path(painter, move, ort_colour_with_alpha(ORT_DANGER_COLOUR, 0.5F), 1);
        if (ort_move_equal(move, picked))
            colour = link_colours[link->sort];
    }
    if (ort_move_is_set(picked))
        ort_chess_draw_path(painter, picked, colour, 4);
}

/* The computer's quick reply does not wipe out the announcement of the user's move. */
static void announce_score(const OrtChessPainter *painter)
{
    const OrtPly *ply = ort_chess_recent(painter->chess, 0);
    const OrtPly *answered = ort_chess_answered_ply(painter->chess);

    if (answered && answered->score > ply->score)
        ply = answered;
    if (!ply || ply->score <= HIGH_SCORE || painter->chess.session->selected != ORT_NO_SQUARE)
        return;
    gboolean grand = ply->score > VERY_HIGH_SCORE;
    g_autofree char *text =
        g_strdup_printf(grand ? _("★ Complexity of %s: %.1f ★") : _("Complexity of %s: %.1f"),
                        ply->brief.text, ply->score);
    write_notice(painter, text,
                 grand
                     ? (OrtLabel){.size = 0.026F, .colour = ORT_SELECTED_COLOUR, .halo = 0x3a2500ff}
                     : (OrtLabel){0});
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
    mark_cell(painter, last->move.from, (OrtInstance){.material.colour = LAST_COLOUR},
              PLATE_LAST_MOVE);
    mark_cell(
        painter, last->move.to,
        (OrtInstance){.material.colour = LAST_COLOUR, .outline = LAST_INK, .outline_width = 2},
        PLATE_LAST_MOVE);
    /* Between boards, and on the map, the two cells alone are hard to find. */
    if (painter->targets->len == 0 &&
        (painter->layout.is_map ||
         ort_layout_corner(&painter->layout, last->move.from ^ last->move.to)))
        ort_chess_draw_arrow(painter, last->move, LAST_INK, 0.7F);
}

/* At the corner of the cell where the last move ended. */
static void draw_verdict(const OrtChessPainter *painter)
{
    const OrtGameNode *node = ort_chess_node(painter->chess);
    int verdict = ort_annotation_get_verdict(&node->annotation);
    OrtSighting cell = ort_painter_sight(painter, node->ply.move.to);
    /* On a small cell it stands further out, clear of the man. */
    float reach = fmaxf(0.42F * cell.size, 0.024F);
    vec2s place = {{cell.place.x + reach, cell.place.y - reach}};

    if (!verdict || !node->ply.man || !ort_layout_shows(&painter->layout, node->ply.move.to))
        return;
    ort_draw(painter->list,
             (OrtInstance){.mesh = ort_solid(ORT_SOLID_SPHERE),
                           .transform = ort_painter_cover(painter, place, (vec2s){{0.019F, 0.019F}},
                                                          ORT_LAYER_HAND),
                           .material.colour = ort_glyph_colour(verdict),
                           .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
    ort_painter_write(painter, ort_glyph_format(verdict).text, place,
                      (OrtLabel){.colour = ORT_WHITE, .priority = NOTICE_PRIORITY});
}

static OrtColour colour_of_markup(char letter)
{
    if (letter == 'G' || letter == 'R')
        return letter == 'G' ? ORT_MOVE_COLOUR : ORT_DANGER_COLOUR;
    return letter == 'B' ? ORT_HINT_COLOUR : PIN_COLOUR;
}

/* What the user drew, the move that a review prefers, and the first moves of the best lines. */
static void draw_annotations(const OrtChessPainter *painter)
{
    OrtChess chess = painter->chess;
    g_autoptr(GArray) markups = ort_comment_list_markups(ort_chess_node(chess)->annotation.comment,
                                                         &painter->position->board);
    const OrtChessAnalysis *analysis = chess.session->analysing ? chess.derived->analysis : NULL;
    int better = ort_review_find_better(chess.model->tree, chess.derived->node);

    for (guint i = 0; i < markups->len; i++) {
        OrtMarkup markup = g_array_index(markups, OrtMarkup, i);
        if (markup.from == markup.to)
            draw_ring(painter, markup.to,
                      (OrtInstance){.material.colour = colour_of_markup(markup.colour)});
        else
            ort_chess_draw_arrow(painter, (OrtMove){markup.from, markup.to},
                                 colour_of_markup(markup.colour), 1);
    }
    if (better)
        ort_chess_draw_arrow(painter, ort_game_node(chess.model->tree, better)->ply.move,
                             ORT_MOVE_COLOUR, 1);
    for (int i = 0; analysis && i < analysis->result.n_lines; i++)
        ort_chess_draw_arrow(painter, analysis->result.lines[i].moves[0],
                             i == 0 ? ORT_HINT_COLOUR : 0x5d7ea6ff, 1.1F - 0.3F * (float)i);
}

static void mark_refusals(const OrtChessPainter *painter)
{
    const OrtChessMarks *marks = &painter->chess.session->marks;
    OrtInstance danger = {
        .material.colour = ORT_DANGER_COLOUR, .outline = painter->list->ink, .outline_width = 2};

    for (int i = 0; marks->refused && i < ort_position_size(painter->position); i++)
        if (ort_blocks_switch(painter->position, ort_position_man(painter->position, i),
                              marks->refused))
            mark_cell(painter, ort_position_man(painter->position, i), danger, PLATE_FRAME);
    if (!ort_move_is_set(marks->refutation))
        return;
    mark_cell(painter, marks->refutation.from, danger, PLATE_FRAME);
    ort_chess_draw_path(painter, marks->refutation, ORT_DANGER_COLOUR, 4);
}

void ort_chess_draw_marks(const OrtChessPainter *painter)
{
    const OrtChessSession *session = painter->chess.session;

    mark_last_move(painter);
    mark_cell(painter, session->selected,
              (OrtInstance){.material.colour = ORT_SELECTED_COLOUR,
                            .outline = painter->list->ink,
                            .outline_width = 2},
              PLATE_SELECTION);
    mark_cell(painter, session->cursor,
              (OrtInstance){.outline = ORT_HINT_COLOUR, .outline_width = 4}, PLATE_FRAME);
    mark_refusals(painter);
    if (ort_move_is_set(session->marks.promoting))
        return;
    for (guint i = 0; i < painter->targets->len; i++)
        if (ort_layout_shows(&painter->layout, g_array_index(painter->targets, OrtMove, i).to))
            mark_move(painter, g_array_index(painter->targets, OrtMove, i));
    draw_links(painter);
    draw_annotations(painter);
    if (ort_move_is_set(session->marks.hint)) {
        mark_cell(painter, session->marks.hint.from,
                  (OrtInstance){.outline = ORT_HINT_COLOUR, .outline_width = 3}, PLATE_FRAME);
        ort_chess_draw_arrow(painter, session->marks.hint, ORT_HINT_COLOUR, 1);
    }
}

void ort_chess_draw_notices(const OrtChessPainter *painter)
{
    OrtSquare selected = painter->chess.session->selected;

    ort_chess_draw_aim(painter);
    if (painter->scene->view.shows[ORT_SHOW_SELECTION_AXES] &&
        ort_layout_shows(&painter->layout, selected))
        draw_own_axes(painter, selected);
    if (!painter->screen.furnished || ort_move_is_set(painter->chess.session->marks.promoting))
        return;
    draw_verdict(painter);
    write_target_counts(painter);
    announce_score(painter);
}
