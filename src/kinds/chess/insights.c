#include "kinds/chess/insights.h"

#include <math.h>

#include "base/error.h"
#include "base/text.h"
#include "kinds/chess/layout.h"
#include "kinds/chess/session.h"
#include "kinds/chess/words.h"

static char *list_axes(const OrtOffset *offset)
{
    GString *text = g_string_new(NULL);

    for (int i = 0; i < offset->count; i++)
        g_string_append_printf(text, "%sD%d %c%d", i ? ", " : "", offset->axis[i] + 1,
                               offset->step[i] > 0 ? '+' : '-', offset->length[i]);
    return g_string_free(text, FALSE);
}

/* Two lines: the axes that a man's move uses and its range, and both distances. */
static char *measure_move(const OrtBoard *board, OrtMan man, OrtMove move)
{
    OrtOffset offset = ort_offset_between(move.from, move.to);
    OrtRole role = ort_man_role(man);
    g_autofree char *axes = list_axes(&offset);
    g_autofree char *range = NULL;

    if (board->rules == ORT_RULES_RAUMSCHACH)
        range = g_strdup(_("no fatigue"));
    else if (ort_is_transport(board->rules, man, move))
        range = g_strdup(_("transport, range 1"));
    else
        range = g_strdup_printf(_("range %d of %d"), ort_role_range(role, &offset),
                                ort_role_base(role));
    return g_strdup_printf(_("%s · %s\nEuclidean %s · Manhattan %d"), axes, range,
                           ort_number_brief(ort_offset_euclidean(&offset), 2).text,
                           offset.manhattan);
}

static char *format_coordinates(const OrtBoard *board, OrtSquare square)
{
    double values[ORT_CHESS_MAX_DIMENSIONS];

    for (int axis = 0; axis < ORT_CHESS_MAX_DIMENSIONS; axis++)
        values[axis] = ort_square_at(square, axis);
    return ort_numbers_brief(values, board->n);
}

static void explain_selection(const OrtScene *scene, OrtRow *row)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtPosition *position = ort_chess_game(chess)->position;
    OrtSquare square = chess.session->selected;
    g_autoptr(GArray) targets = ort_chess_list_targets(chess);

    if (square == ORT_NO_SQUARE) {
        row->title = g_strdup(_("The selection"));
        row->detail = g_strdup(_("Click a piece to see its coordinates, distances and range."));
        return;
    }
    g_autofree char *coordinates = format_coordinates(&position->board, square);
    g_autofree char *counts = ort_targets_describe(position, targets);
    row->title = g_strdup_printf(_("%s on %s"),
                                 position->cells[square] ? ort_man_name(position->cells[square])
                                                         : _("Nothing"),
                                 ort_square_format(&position->board, square).text);
    row->detail = targets->len ? g_strdup_printf(_("Counted from 0, it is at %s. It has %s."),
                                                 coordinates, counts)
                               : g_strdup_printf(_("Counted from 0, it is at %s."), coordinates);
}

/* From the selection, or else a king, to the cursor, or else the enemy king. */
static void explain_distance(const OrtScene *scene, OrtRow *row)
{
    const OrtPosition *position = ort_chess_position(scene);
    OrtSquare from = ort_chess_of(scene).session->selected;
    OrtMan man = ort_chess_selected_man(ort_chess_of(scene));
    OrtSide side = man ? ort_man_side(man) : position->turn;
    OrtSquare cursor = ort_chess_of(scene).session->cursor;
    OrtSquare to = cursor != ORT_NO_SQUARE ? cursor : MAX(position->kings[!side], 0);
    g_autoptr(GString) squares = g_string_new(NULL);
    g_autoptr(GString) sum = g_string_new(NULL);

    from = from == ORT_NO_SQUARE ? MAX(position->kings[side], 0) : from;
    OrtOffset offset = ort_offset_between(from, to);
    for (int axis = 0; axis < position->board.n; axis++) {
        int length = ABS(ort_square_at(to, axis) - ort_square_at(from, axis));
        g_string_append_printf(squares, "%s%d²", axis ? " + " : "", length);
        g_string_append_printf(sum, "%s%d", axis ? " + " : "", length);
    }
    row->title = g_strdup_printf(cursor != ORT_NO_SQUARE ? _("From %s to the cursor on %s")
                                                         : _("From %s to the enemy king on %s"),
                                 ort_square_format(&position->board, from).text,
                                 ort_square_format(&position->board, to).text);
    row->detail = g_strdup_printf(
        _("Euclidean, in a straight line: √(%s) = %s.\nManhattan, one axis at a time: %s = %d."),
        squares->str, ort_number_brief(ort_offset_euclidean(&offset), 2).text, sum->str,
        offset.manhattan);
}

static void explain_fatigue(const OrtScene *scene, OrtRow *row)
{
    const OrtPosition *position = ort_chess_position(scene);
    OrtMan man = ort_chess_selected_man(ort_chess_of(scene));
    int base = ort_role_base(man ? ort_man_role(man) : ORT_QUEEN);

    row->title = man ? g_strdup_printf(_("Fatigue: %s"), ort_man_name(man))
                     : g_strdup(_("Fatigue, of a queen for example"));
    row->detail = g_strdup_printf(
        _("A move that changes D4, D5 or D6, and d axes in all, has range ⌊%d / 2^(d − 1)⌋. For d "
          "= 1 to 4 that is %d, %d, %d and %d. %s"),
        base, base, base >> 1, base >> 2, base >> 3,
        position->board.n > ORT_CHESS_HIGHER ? _("Within D1 to D3 nothing tires.")
                                             : _("Here there is no such axis, so nothing tires."));
}

static void explain_transport(const OrtScene *scene, OrtRow *row)
{
    const OrtBoard *board = &ort_chess_position(scene)->board;
    OrtChessView view = ort_chess_of(scene).session->views[scene->view.active_camera];

    view.mode = ort_chess_view_has_focus(&view) ? ORT_CHESS_STACKED : view.mode;
    OrtChessLayout layout = ort_chess_layout(board, &view);
    int k = MAX(board->n - 1, 2);
    row->title = g_strdup(_("Why transport looks like a jump"));
    if (board->n == 2)
        row->detail = g_strdup(_("With D3, a piece could lift off this board, pass a wall and land "
                                 "again. Seen only on the board, it would seem to jump."));
    else
        row->detail = g_strdup_printf(
            _("A step along D%d has length 1, like any other. The picture has no room for that "
              "axis, so it draws those neighbours %s cells apart."),
            layout.axes[k] + 1, ort_number_brief(glms_vec3_norm(layout.strides[k]), 1).text);
}

static void explain_space(const OrtScene *scene, OrtRow *row)
{
    const OrtBoard *board = &ort_chess_position(scene)->board;
    g_autoptr(GString) extents = g_string_new(NULL);
    int cells = 1;

    for (int axis = 0; axis < board->n; axis++) {
        g_string_append_printf(extents, "%s%d", axis ? " × " : "", board->extents[axis]);
        cells *= board->extents[axis];
    }
    row->title = g_strdup_printf(
        ngettext("This space has %d dimension", "This space has %d dimensions", board->n),
        board->n);
    row->detail = g_strdup_printf(
        ngettext("%s = %d cell. Away from any edge, a cell would touch 3^%d − 1 = %.0f others.",
                 "%s = %d cells. Away from any edge, a cell would touch 3^%d − 1 = %.0f others.",
                 cells),
        extents->str, cells, board->n, pow(3, board->n) - 1);
}

static void explain_cube(const OrtScene *scene, OrtRow *row)
{
    static const char *const names[] = {N_("vertices"), N_("edges"),      N_("squares"),
                                        N_("cubes"),    N_("tesseracts"), N_("5-cubes")};
    int n = ort_chess_position(scene)->board.n;
    GString *text = g_string_new(NULL);

    /* There are (N choose k) 2^(N - k) elements of k dimensions. */
    for (int k = 0, count = 1 << n; k < n; count = count * (n - k) / (2 * (k + 1)), k++)
        g_string_append_printf(text, "%s%d %s", k ? ", " : "", count, _(names[k]));
    row->title = g_strdup_printf(_("Each cell is a %d-cube"), n);
    row->detail = g_string_free(g_string_append_c(text, '.'), FALSE);
}

static void explain_move(const OrtScene *scene, OrtRow *row)
{
    OrtMove move;
    OrtMan man = ort_chess_find_move_in_question(ort_chess_of(scene), &move);

    row->title = g_strdup(_("The move"));
    row->detail = man ? measure_move(&ort_chess_position(scene)->board, man, move)
                      : g_strdup(_("Make a move to see its range and length."));
}

/* Raumschach has no use for the last two. */
static void (*const insights[])(const OrtScene *, OrtRow *) = {
    explain_move, explain_selection, explain_distance, explain_space,
    explain_cube, explain_fatigue,   explain_transport};

guint ort_count_insights(const OrtScene *scene)
{
    return G_N_ELEMENTS(insights) -
           (ort_chess_position(scene)->board.rules == ORT_RULES_RAUMSCHACH ? 2 : 0);
}

void ort_fill_insight(const OrtScene *scene, guint index, OrtRow *row)
{
    insights[index](scene, row);
}
