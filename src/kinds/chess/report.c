#include "kinds/chess/report.h"

#include "base/error.h"
#include "base/text.h"
#include "kinds/chess/clock.h"
#include "kinds/chess/file.h"
#include "kinds/chess/findings.h"
#include "kinds/chess/insights.h"
#include "kinds/chess/layout.h"
#include "kinds/chess/links.h"
#include "kinds/chess/score-sheet.h"
#include "kinds/chess/session.h"
#include "kinds/chess/words.h"
#include "lib/chess/fen.h"

/* It has no complexity scores, and its extents are fixed. */
static gboolean is_raumschach(const OrtScene *scene)
{
    return ort_chess_position(scene)->board.rules == ORT_RULES_RAUMSCHACH;
}

static double total_score(const OrtGame *game, OrtSide side)
{
    double total = 0;

    for (guint i = 0; i < game->plies->len; i++)
        total +=
            ort_man_side(ort_game_ply(game, i)->man) == side ? ort_game_ply(game, i)->score : 0;
    return ort_number_tidy(total);
}

enum {
    STATUS_ROW,
    RESULT_ROW,
    COMPLEXITY_ROW
};

static guint count_status(const OrtScene *scene)
{
    return 1 + (is_raumschach(scene) ? RESULT_ROW : COMPLEXITY_ROW);
}

static void fill_status(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtGame *game = ort_chess_game(ort_chess_of(scene));
    const char *result = ort_record_result(ort_chess_of(scene).model);
    guint moves = game->legal_moves->len;

    if (index == RESULT_ROW) {
        row->title = g_strdup(_("Result"));
        row->detail = g_strdup(g_str_equal(result, "*") ? _("none yet") : result);
        return;
    }
    if (index == COMPLEXITY_ROW) {
        row->title = g_strdup(_("Complexity"));
        row->detail =
            g_strdup_printf(_("White %.1f, Black %.1f"), total_score(game, ORT_SIDE_WHITE),
                            total_score(game, ORT_SIDE_BLACK));
        return;
    }
    row->title = ort_game_describe(game);
    row->warning = game->status == ORT_STATUS_CHECK || game->status == ORT_STATUS_ILLEGAL;
    if (!ort_game_is_open(game))
        return;
    row->colour = game->position->turn == ORT_SIDE_WHITE ? ORT_WHITE : ORT_BLACK;
    row->detail = g_strdup_printf(ngettext("%u legal move", "%u legal moves", moves), moves);
}

static guint count_offers(const OrtScene *scene)
{
    return ort_chess_of(scene).session->marks.refused != 0;
}

static void fill_offer(const OrtScene *scene, guint index, OrtRow *row)
{
    row->title = g_strdup_printf(ngettext("This game cannot go on in %d dimension",
                                          "This game cannot go on in %d dimensions",
                                          ort_chess_of(scene).session->marks.refused),
                                 ort_chess_of(scene).session->marks.refused);
    row->address = g_strdup_printf("nd,%d", ort_chess_of(scene).session->marks.refused);
}

static guint count_men(const OrtScene *scene)
{
    return ort_chess_of(scene).derived->men->len;
}

static void fill_man(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtPosition *position = ort_chess_position(scene);
    OrtSquare square = g_array_index(ort_chess_of(scene).derived->men, OrtSquare, index);

    row->title = g_strdup(ort_man_name(position->cells[square]));
    row->detail = g_strdup(ort_square_format(&position->board, square).text);
    row->pick = ort_pick(ORT_CHESS_PICK_MAN, square);
    row->selected = square == ort_chess_of(scene).session->selected;
}

static guint count_captures(const OrtScene *scene, OrtSide side)
{
    g_autoptr(GPtrArray) captures =
        ort_game_list_captures(ort_chess_game(ort_chess_of(scene)), side);
    return captures->len;
}

static void fill_capture(const OrtScene *scene, OrtSide side, guint index, OrtRow *row)
{
    g_autoptr(GPtrArray) captures =
        ort_game_list_captures(ort_chess_game(ort_chess_of(scene)), side);
    const OrtPly *ply = g_ptr_array_index(captures, index);

    row->title = g_strdup(ort_man_name(ply->undo.captured));
    row->detail = g_strdup(ply->notation.text);
}

static guint count_tags(const OrtScene *scene)
{
    return ort_chess_of(scene).model->tags->len / 2;
}

static void fill_tag(const OrtScene *scene, guint index, OrtRow *row)
{
    row->title = g_strdup(g_ptr_array_index(ort_chess_of(scene).model->tags, 2 * (gsize)index));
    row->detail =
        g_strdup(g_ptr_array_index(ort_chess_of(scene).model->tags, 2 * (gsize)index + 1));
}

static OrtChessLayout active_layout(const OrtScene *scene)
{
    return ort_chess_camera_layout(scene, scene->view.active_camera);
}

static guint count_axes(const OrtScene *scene)
{
    return ort_chess_position(scene)->board.n;
}

static void start_axis(int axis, OrtRow *row)
{
    row->title = g_strdup_printf("D%d", axis + 1);
    row->address = g_strdup_printf("%d", axis + 1);
    row->colour = ort_colour_of_axis(axis);
}

static void fill_axis(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtChessLayout layout = active_layout(scene);
    int k = 0;

    while (layout.axes[k] != (int)index)
        k++;
    vec3s stride = layout.strides[k];
    g_autofree char *step = ort_numbers_brief((double[]){stride.x, stride.y, stride.z}, 3);
    start_axis((int)index, row);
    row->detail = ort_layout_spreads(&layout, k)
                      ? g_strdup_printf(ngettext("%d cell, a step is %s", "%d cells, a step is %s",
                                                 layout.board.extents[index]),
                                        layout.board.extents[index], step)
                      : g_strdup_printf(ngettext("%d cell, sliced", "%d cells, sliced",
                                                 layout.board.extents[index]),
                                        layout.board.extents[index]);
}

static guint count_slices(const OrtScene *scene)
{
    return active_layout(scene).view.mode == ORT_CHESS_SLICE ? MAX(count_axes(scene), 3) - 3 : 0;
}

static void fill_slice(const OrtScene *scene, guint index, OrtRow *row)
{
    start_axis(active_layout(scene).axes[3 + index], row);
    row->detail = ort_scene_get(scene, "slice", row->address);
}

static guint count_extents(const OrtScene *scene)
{
    return is_raumschach(scene) ? 0 : count_axes(scene) - 2;
}

static void fill_extent(const OrtScene *scene, guint index, OrtRow *row)
{
    start_axis((int)index + 2, row);
    row->detail = ort_scene_get(scene, "extent", row->address);
}

static guint count_last_moves(const OrtScene *scene)
{
    const OrtPly *last = ort_chess_recent(ort_chess_of(scene), 0);
    return last && last->man;
}

static void fill_vector(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtPly *ply = ort_chess_recent(ort_chess_of(scene), 0);
    double vector[ORT_CHESS_MAX_DIMENSIONS];

    for (int axis = 0; axis < ORT_CHESS_MAX_DIMENSIONS; axis++)
        vector[axis] = ort_square_at(ply->move.to, axis) - ort_square_at(ply->move.from, axis);
    row->title = g_strdup(ply->notation.text);
    row->detail = ort_numbers_brief(vector, (int)count_axes(scene));
}

static guint count_faults(const OrtScene *scene)
{
    return ort_chess_game(ort_chess_of(scene))->faults->len;
}

static void fill_fault(const OrtScene *scene, guint index, OrtRow *row)
{
    row->title = g_strdup(g_ptr_array_index(ort_chess_game(ort_chess_of(scene))->faults, index));
    row->warning = TRUE;
}

/* How many links are of a sort before this one. */
static guint count_links_before(const OrtScene *scene, OrtLinkSort sort)
{
    const GArray *links = ort_chess_of(scene).derived->links;
    guint count = 0;

    while (count < links->len && g_array_index(links, OrtLink, count).sort < sort)
        count++;
    return count;
}

static void fill_link(const OrtScene *scene, guint index, OrtRow *row)
{
    static const char *const verbs[] = {
        [ORT_LINK_CHECK] = N_("checks"),   [ORT_LINK_PIN] = N_("pins"),
        [ORT_LINK_ATTACK] = N_("attacks"), [ORT_LINK_DEFENCE] = N_("defends"),
        [ORT_LINK_COVER] = N_("covers"),
    };
    OrtChess chess = ort_chess_of(scene);
    const OrtLink *link = &g_array_index(chess.derived->links, OrtLink, index);
    const OrtPosition *position = ort_chess_game(chess)->position;
    OrtNotation from = ort_square_format(&position->board, link->from);
    OrtNotation to =
        ort_square_format(&position->board, link->sort == ORT_LINK_PIN ? link->pinned : link->to);

    row->title = g_strdup(ort_man_name(position->cells[link->from]));
    row->detail = link->sort == ORT_LINK_CROWD
                      ? g_strdup_printf(_("stands on %s"), from.text)
                      : g_strjoin(" ", from.text, _(verbs[link->sort]), to.text, NULL);
    row->pick = ort_pick(ORT_CHESS_PICK_LINK, (int)index);
    row->warning = link->sort == ORT_LINK_CHECK;
    row->selected = ort_move_is_set(chess.session->marks.line) &&
                    ort_move_equal(chess.session->marks.line, (OrtMove){link->from, link->to});
}

/* Makes a section's two functions, for the links from one sort to another. */
#define LINKS(name, first, last)                                                                   \
    static guint count_##name(const OrtScene *scene)                                               \
    {                                                                                              \
        return count_links_before(scene, (last) + 1) - count_links_before(scene, first);           \
    }                                                                                              \
    static void fill_##name(const OrtScene *scene, guint index, OrtRow *row)                       \
    {                                                                                              \
        fill_link(scene, count_links_before(scene, first) + index, row);                           \
    }

/* Likewise for a side's rows. */
#define OF_SIDE(name, count, fill, side)                                                           \
    static guint count_##name(const OrtScene *scene)                                               \
    {                                                                                              \
        return count(scene, side);                                                                 \
    }                                                                                              \
    static void fill_##name(const OrtScene *scene, guint index, OrtRow *row)                       \
    {                                                                                              \
        fill(scene, side, index, row);                                                             \
    }

LINKS(threats, ORT_LINK_CHECK, ORT_LINK_PIN)
LINKS(attackers, ORT_LINK_ATTACK, ORT_LINK_ATTACK)
LINKS(defenders, ORT_LINK_DEFENCE, ORT_LINK_DEFENCE)
LINKS(covers, ORT_LINK_COVER, ORT_LINK_CROWD)
OF_SIDE(white_gains, count_captures, fill_capture, ORT_SIDE_WHITE)
OF_SIDE(black_gains, count_captures, fill_capture, ORT_SIDE_BLACK)
OF_SIDE(white_mistakes, ort_count_mistakes, ort_fill_mistake, ORT_SIDE_WHITE)
OF_SIDE(black_mistakes, ort_count_mistakes, ort_fill_mistake, ORT_SIDE_BLACK)

const OrtReportSection ort_chess_sections[] = {
    {"status", N_("Game"), NULL, count_status, fill_status},
    {"clocks", N_("Clocks"), NULL, ort_count_clocks, ort_fill_clock},
    {"depth", N_("Analysis"), NULL, ort_count_depths, ort_fill_depth},
    {"lines", N_("Best lines"), NULL, ort_count_best_lines, ort_fill_best_line},
    {"keys", N_("Keys"), NULL, ort_count_keys, ort_fill_key},
    {"white-mistakes", N_("White’s mistakes, the worst first"), NULL, count_white_mistakes,
     fill_white_mistakes},
    {"black-mistakes", N_("Black’s mistakes, the worst first"), NULL, count_black_mistakes,
     fill_black_mistakes},
    {"offer", N_("Switch refused"), NULL, count_offers, fill_offer},
    {"faults", N_("Faults"), NULL, count_faults, fill_fault},
    {"threats", N_("Checks and pins"), N_("None"), count_threats, fill_threats},
    {"covers", N_("Why the king cannot move"), NULL, count_covers, fill_covers},
    {"attackers", N_("Attackers of the selected cell"), NULL, count_attackers, fill_attackers},
    {"defenders", N_("Its defenders"), NULL, count_defenders, fill_defenders},
    {"axes", N_("Axis map"), NULL, count_axes, fill_axis},
    {"slices", N_("Slice"), NULL, count_slices, fill_slice},
    {"extents", N_("Extents"), NULL, count_extents, fill_extent},
    {"vector", N_("Last move, as a vector"), NULL, count_last_moves, fill_vector},
    {"white-gains", N_("Captured by White"), N_("None"), count_white_gains, fill_white_gains},
    {"black-gains", N_("Captured by Black"), N_("None"), count_black_gains, fill_black_gains},
    {"men", N_("On the boards"), N_("None"), count_men, fill_man},
    {"moves", N_("Moves"), N_("None yet"), ort_count_score_rows, ort_fill_score_row,
     ort_find_score_row},
    {"evaluations", N_("Evaluation"), NULL, ort_count_evaluations, ort_fill_evaluation},
    {"complexity", N_("Complexity of each move"), NULL, ort_count_complexities,
     ort_fill_complexity},
    {"tags", N_("Record"), NULL, count_tags, fill_tag},
    {"words", N_("In words"), NULL, ort_count_wordings, ort_fill_wording},
    {"insights", N_("Formulas"), NULL, ort_count_insights, ort_fill_insight},
    {NULL},
};

void ort_chess_summarise(const OrtScene *scene, OrtWriter *writer)
{
    static const char *const statuses[] = {
        [ORT_STATUS_PLAY] = "play",           [ORT_STATUS_CHECK] = "check",
        [ORT_STATUS_CHECKMATE] = "checkmate", [ORT_STATUS_STALEMATE] = "stalemate",
        [ORT_STATUS_DRAW] = "draw",           [ORT_STATUS_ILLEGAL] = "illegal",
        [ORT_STATUS_RESIGNED] = "resigned",   [ORT_STATUS_OUT_OF_TIME] = "out-of-time",
    };
    const OrtGame *game = ort_chess_game(ort_chess_of(scene));
    const OrtPly *last = ort_chess_recent(ort_chess_of(scene), 0);
    g_autofree char *fen = ort_fen_format(game->position);

    ort_write_string(writer, "rules", ort_chess_rules[game->position->board.rules]);
    ort_write_int(writer, "dimensions", game->position->board.n);
    ort_write_string(writer, "turn", ort_chess_sides[game->position->turn]);
    ort_write_string(writer, "status", statuses[game->status]);
    ort_write_string(writer, "result", ort_record_result(ort_chess_of(scene).model));
    ort_write_string(writer, "position", fen);
    ort_write_int(writer, "legal_moves", game->legal_moves->len);
    ort_write_string(writer, "last_move", last ? last->notation.text : NULL);
    ort_write_array(writer, "scores");
    for (guint i = 0; i < game->plies->len && !is_raumschach(scene); i++)
        if (ort_game_ply(game, i)->man)
            ort_write_number(writer, NULL, ort_game_ply(game, i)->score);
    ort_write_end_array(writer);
}

char *ort_chess_describe(const OrtScene *scene)
{
    const OrtPosition *position = ort_chess_position(scene);
    OrtSquare selected = ort_chess_of(scene).session->selected;
    g_autofree char *status = ort_game_describe(ort_chess_game(ort_chess_of(scene)));

    if (selected == ORT_NO_SQUARE)
        return g_steal_pointer(&status);
    return g_strdup_printf(_("%s · %s on %s"), status,
                           position->cells[selected] ? ort_man_name(position->cells[selected])
                                                     : _("Nothing"),
                           ort_square_format(&position->board, selected).text);
}
