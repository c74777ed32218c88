#include "kinds/chess/words.h"

#include "base/error.h"
#include "kinds/chess/findings.h"
#include "kinds/chess/problems.h"
#include "kinds/chess/session.h"

/* "2 along the files, 2 along the ranks and 2 along D3" */
static char *list_legs(const OrtOffset *offset)
{
    GString *text = g_string_new(NULL);

    for (int i = 0; i < offset->count; i++) {
        g_string_append(text, i == 0 ? "" : i + 1 < offset->count ? ", " : _(" and "));
        if (offset->axis[i] < 2)
            g_string_append_printf(
                text, offset->axis[i] ? _("%d along the ranks") : _("%d along the files"),
                offset->length[i]);
        else
            g_string_append_printf(text, _("%d along D%d"), offset->length[i], offset->axis[i] + 1);
    }
    return g_string_free(text, FALSE);
}

/* The rule that allows a move. */
static const char *find_rule(const OrtBoard *board, OrtMan man, OrtMove move)
{
    /* By role, and by how many axes change, where that matters. */
    static const char *const rules[ORT_N_ROLES][3] = {
        [ORT_PAWN] = {N_("A pawn advances along one axis"),
                      N_("A pawn captures one step forward and one aside")},
        [ORT_KNIGHT] = {N_("A knight jumps 2 along one axis and 1 along another")},
        [ORT_BISHOP] = {N_("A bishop moves the same distance along two axes"), NULL,
                        N_("A bishop can move the same distance along the first three axes")},
        [ORT_ROOK] = {N_("A rook moves any distance along one axis")},
        [ORT_QUEEN] = {N_("A queen can move like a rook, along one axis"),
                       N_("A queen can move like a bishop, the same distance along each axis")},
        [ORT_KING] = {N_("A king takes one step")},
        [ORT_UNICORN] = {N_("A unicorn moves the same distance along all three axes")},
        [ORT_HYPERKNIGHT] = {N_("A hyperknight jumps 2 along any axis and 1 along any other")},
        [ORT_HYPERBISHOP] = {N_("A hyperbishop moves the same distance along two or three axes")},
        [ORT_HYPERROOK] = {N_("A hyperrook can move like a rook, along one axis"),
                           N_("A hyperrook can turn one corner, going 3 cells at most")},
    };
    const char *const *own = rules[ort_man_role(man)];
    int variant = MIN(ort_offset_between(move.from, move.to).count, 3) - 1;

    if (ort_is_transport(board->rules, man, move))
        return _("By transport, any piece may step to an empty cell of the next board");
    while (!own[variant])
        variant--;
    return _(own[variant]);
}

char *ort_move_explain(const OrtBoard *board, OrtMan man, OrtMove move, gboolean castles)
{
    OrtOffset offset = ort_offset_between(move.from, move.to);
    g_autofree char *legs = list_legs(&offset);
    OrtRole role = ort_man_role(man);
    int range = ort_role_range(role, &offset);
    gboolean tires =
        offset.higher && offset.count > 1 && role != ORT_HYPERROOK && role != ORT_HYPERKNIGHT;

    if (castles)
        return g_strdup(_("The king castles, and its rook comes to its other side."));
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("%s: here %s."), find_rule(board, man, move), legs);
    if (tires)
        g_string_append_printf(text,
                               ngettext(" Fatigue stops it after %d step.",
                                        " Fatigue stops it after %d steps.", range),
                               range);
    return g_string_free(text, FALSE);
}

char *ort_targets_describe(const OrtPosition *position, const GArray *targets)
{
    int captures = 0;
    int transports = 0;

    for (guint i = 0; i < targets->len; i++) {
        captures += ort_move_victim(position, g_array_index(targets, OrtMove, i)) != ORT_NO_SQUARE;
        transports += ort_move_is_transport(position, g_array_index(targets, OrtMove, i));
    }
    int moves = (int)targets->len - captures - transports;
    GString *text = g_string_new(NULL);
    g_string_printf(text, ngettext("%d move", "%d moves", moves), moves);
    if (captures > 0)
        g_string_append_printf(text, ngettext(", %d capture", ", %d captures", captures), captures);
    if (transports > 0)
        g_string_append_printf(text, ngettext(", %d transport", ", %d transports", transports),
                               transports);
    return g_string_free(text, FALSE);
}

OrtMan ort_chess_find_move_in_question(OrtChess chess, OrtMove *move)
{
    const OrtGame *game = ort_chess_game(chess);
    const OrtMove *aimed = ort_game_find_move(game, chess.session->selected, chess.session->cursor);

    *move = aimed ? *aimed : ort_chess_node(chess)->ply.move;
    return aimed ? game->position->cells[aimed->from] : ort_chess_node(chess)->ply.man;
}

static const char *describe_role(const OrtBoard *board, OrtRole role)
{
    static const char *const roles[ORT_N_ROLES] = {
        [ORT_PAWN] =
            N_("A pawn advances along the ranks, and captures one step forward and one aside."),
        [ORT_KNIGHT] =
            N_("A knight jumps 2 along one axis and 1 along another, within the first three."),
        [ORT_BISHOP] = N_("A bishop moves the same distance along two axes at once."),
        [ORT_ROOK] = N_("A rook moves any distance along one axis."),
        [ORT_QUEEN] = N_("A queen moves like a rook or like a bishop."),
        [ORT_KING] =
            N_("A king takes one step in any direction; along a higher axis, only straight."),
        [ORT_UNICORN] = N_("A unicorn moves the same distance along all three axes."),
        [ORT_HYPERKNIGHT] = N_("A hyperknight jumps like a knight, and along the higher axes too."),
        [ORT_HYPERBISHOP] =
            N_("A hyperbishop moves like a bishop, or one step along any three axes."),
        [ORT_HYPERROOK] =
            N_("A hyperrook moves like a rook, or turns one corner through a higher axis."),
    };

    if (role == ORT_PAWN && board->rules == ORT_RULES_RAUMSCHACH)
        return _("A pawn steps forward or to the next level, and captures one step aside of that.");
    return _(roles[role]);
}

guint ort_count_wordings(const OrtScene *scene)
{
    return 1 + (ort_chess_find_move_in_question(ort_chess_of(scene), &(OrtMove){0}) != 0);
}

static void word_selection(const OrtScene *scene, OrtRow *row)
{
    const OrtPosition *position = ort_chess_position(scene);
    g_autoptr(GArray) targets = ort_chess_list_targets(ort_chess_of(scene));
    g_autofree char *counts = ort_targets_describe(position, targets);
    OrtMan man = ort_chess_selected_man(ort_chess_of(scene));

    row->title = g_strdup(man ? ort_man_name(man) : _("No piece is selected"));
    if (!man)
        row->detail = g_strdup(_("Click a piece to read how it moves, and point at a marked cell "
                                 "to read why it can go there."));
    else
        row->detail = g_strdup_printf(targets->len ? _("%s It has %s.") : "%s",
                                      describe_role(&position->board, ort_man_role(man)), counts);
}

void ort_fill_wording(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtPosition *position = ort_chess_position(scene);
    const OrtPly *last = &ort_chess_node(chess)->ply;
    OrtMove move;
    OrtMan man = ort_chess_find_move_in_question(chess, &move);

    if (index == 0) {
        word_selection(scene, row);
        return;
    }
    row->title = g_strdup_printf(_("%s from %s to %s"), ort_man_name(man),
                                 ort_square_format(&position->board, move.from).text,
                                 ort_square_format(&position->board, move.to).text);
    row->detail =
        ort_move_explain(&position->board, man, move,
                         ort_move_equal(move, last->move) ? last->undo.castled
                                                          : ort_move_is_castling(position, move));
}

static const char *const ideas[ORT_N_IDEAS] = {
    [ORT_IDEA_EN_PASSANT] = N_("En passant: a pawn that has just advanced two cells can be taken "
                               "on the cell that it skipped."),
    [ORT_IDEA_LEVEL] = N_("Levels: D3 is an axis like the files and ranks, so pieces slide and "
                          "jump between the boards."),
    [ORT_IDEA_UNICORN] =
        N_("The unicorn slides through the corners of cells, changing all three axes at once."),
    [ORT_IDEA_HIGHER] = N_("A higher axis: the same cell of the next stack is only one step away."),
    [ORT_IDEA_FATIGUE] = N_("Fatigue: a diagonal move along D4, D5 or D6 goes at most 3 steps."),
    [ORT_IDEA_TRANSPORT] = N_("Transport: any piece may step along D3 to D6 to an empty cell, but "
                              "cannot capture that way."),
    [ORT_IDEA_HYPERKNIGHT] =
        N_("The hyperknight jumps along the higher axes too, which a knight cannot."),
    [ORT_IDEA_HYPERBISHOP] = N_("The hyperbishop slides on any axes together. With a higher one it "
                                "goes 3 steps on two axes, or 1 on three."),
    [ORT_IDEA_TURN] = N_("The hyperrook can turn one corner, if a leg is on a higher axis and both "
                         "add up to at most 3."),
    [ORT_IDEA_SWITCH] =
        N_("A switch is not a move. It is still the same side’s turn, and check is judged afresh."),
    [ORT_IDEA_RESERVE] = N_("D4 brings the reserve: hyperrooks, hyperknights, hyperbishops and "
                            "pawns, on the next stack."),
};

static void add_sentence(GString *text, const char *sentence)
{
    if (sentence)
        g_string_append_printf(text, "%s%s", text->len ? "\n" : "", sentence);
}

/* On one board the marks say it all. */
static char *tell_last_move(OrtChess chess)
{
    const OrtBoard *board = &ort_chess_game(chess)->position->board;
    const OrtPly *ply = &ort_chess_node(chess)->ply;

    if (!ply->man || board->n == 2 || !ort_chess_is_computer(chess, ort_man_side(ply->man)))
        return NULL;
    OrtNotation from = ort_square_format(board, ply->move.from);
    OrtNotation to = ort_square_format(board, ply->move.to);
    OrtNotation place = ort_board_name(board, ply->move.to);
    if (ply->undo.captured)
        return g_strdup_printf(_("The %s from %s took the %s on %s, on board %s."),
                               ort_man_name(ply->man), from.text, ort_man_name(ply->undo.captured),
                               to.text, place.text);
    return g_strdup_printf(_("The %s went from %s to %s, on board %s."), ort_man_name(ply->man),
                           from.text, to.text, place.text);
}

/* The computer's reply does not wipe out the note on the user's move. */
static const char *find_tip(OrtChess chess)
{
    const OrtPly *last = ort_chess_recent(chess, 0);
    const OrtPly *answered = ort_chess_answered_ply(chess);
    guint fresh = last ? last->new_ideas : 0;

    if (answered && answered->new_ideas)
        fresh = answered->new_ideas;
    return fresh && chess.session->tips ? _(ideas[g_bit_nth_msf(fresh, -1)]) : NULL;
}

char *ort_chess_remark(const OrtScene *scene)
{
    OrtChess chess = ort_chess_of(scene);
    g_autofree char *comment = ort_comment_dup_words(ort_chess_node(chess)->annotation.comment);
    g_autofree char *mistake = ort_describe_mistake(chess.model->tree, chess.derived->node);
    g_autofree char *whereabouts = mistake ? NULL : tell_last_move(chess);

    if (chess.session->selected != ORT_NO_SQUARE)
        return NULL;
    GString *text = g_string_new(
        ort_chess_is_solved(scene) ? _("Solved! There are more under Problems.") : NULL);
    add_sentence(text, whereabouts);
    add_sentence(text, mistake);
    add_sentence(text, comment);
    add_sentence(text, comment || mistake || chess.model->mate_in ? NULL : find_tip(chess));
    return g_string_free(text, text->len == 0);
}
