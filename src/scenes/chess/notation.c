#include "scenes/chess/notation.h"

#include <string.h>

#include "document/error.h"
#include "document/text.h"

/* By role. */
static const char letters[] = " PNBRQKJYH";

char ort_man_letter(OrtMan man)
{
    char letter = letters[ort_man_role(man)];
    return (char)(ort_man_side(man) == ORT_SIDE_WHITE ? letter : g_ascii_tolower(letter));
}

OrtMan ort_man_from_letter(char letter)
{
    const char *found = g_ascii_isalpha(letter) ? strchr(letters, g_ascii_toupper(letter)) : NULL;
    return found ? ort_man(g_ascii_islower(letter), found - letters) : 0;
}

const char *ort_man_name(OrtMan man)
{
    static const char *const names[ORT_N_ROLES][2] = {
        [ORT_PAWN] = {N_("White pawn"), N_("Black pawn")},
        [ORT_KNIGHT] = {N_("White knight"), N_("Black knight")},
        [ORT_BISHOP] = {N_("White bishop"), N_("Black bishop")},
        [ORT_ROOK] = {N_("White rook"), N_("Black rook")},
        [ORT_QUEEN] = {N_("White queen"), N_("Black queen")},
        [ORT_KING] = {N_("White king"), N_("Black king")},
        [ORT_HYPERKNIGHT] = {N_("White hyperknight"), N_("Black hyperknight")},
        [ORT_HYPERBISHOP] = {N_("White hyperbishop"), N_("Black hyperbishop")},
        [ORT_HYPERROOK] = {N_("White hyperrook"), N_("Black hyperrook")},
    };

    return _(names[ort_man_role(man)][ort_man_side(man)]);
}

const char *ort_side_name(OrtSide side)
{
    return side == ORT_SIDE_WHITE ? _("White") : _("Black");
}

OrtNotation ort_square_format(const OrtBoard *board, OrtSquare square)
{
    OrtNotation name = {{(char)('a' + ort_square_at(square, 0)),
                         (char)('1' + ort_square_at(square, 1)), board->n > 2 ? ':' : '\0'}};

    for (int axis = 2; axis < board->n; axis++)
        name.text[axis + 1] = (char)('1' + ort_square_at(square, axis));
    return name;
}

OrtNotation ort_placement_format(const OrtPosition *position, OrtSquare square)
{
    OrtNotation name;

    g_snprintf(name.text, sizeof name.text, "%c%s", ort_man_letter(position->cells[square]),
               ort_square_format(&position->board, square).text);
    return name;
}

OrtNotation ort_move_format(const OrtPosition *position, OrtMove move)
{
    OrtRole role = ort_man_role(position->cells[move.from]);
    OrtNotation name;

    g_snprintf(name.text, sizeof name.text, "%.*s%s%c%s%s%.*s", role != ORT_PAWN, &letters[role],
               ort_square_format(&position->board, move.from).text,
               ort_move_victim(position, move) == ORT_NO_SQUARE ? '-' : 'x',
               ort_square_format(&position->board, move.to).text, move.promotion ? "=" : "",
               move.promotion != 0, &letters[move.promotion]);
    return name;
}

/* Reads a cell, and moves past it. */
static gboolean scan_square(const OrtBoard *board, const char **text, OrtSquare *square)
{
    const char *at = *text;

    *square = 0;
    for (int axis = 0; axis < board->n; axis++) {
        if (axis == 2 && *at++ != ':')
            return FALSE;
        int coordinate = *at++ - (axis == 0 ? 'a' : '1');
        if (coordinate < 0 || coordinate >= board->extents[axis])
            return FALSE;
        *square += coordinate * ort_stride(axis);
    }
    *text = at;
    return TRUE;
}

static gboolean refuse(const OrtBoard *board, const char *text, const char *expected,
                       GError **error)
{
    g_autofree char *shown = ort_text_excerpt(text);
    return ort_fail(error, _("“%s” is not %s; the cells are %s to %s"), shown, expected,
                    ort_square_format(board, 0).text,
                    ort_square_format(board, ort_board_size(board) - 1).text);
}

gboolean ort_square_parse(const OrtBoard *board, const char *text, OrtSquare *square,
                          GError **error)
{
    const char *at = text;
    return (scan_square(board, &at, square) && *at == '\0') ||
           refuse(board, text, _("a cell"), error);
}

gboolean ort_placement_parse(const OrtBoard *board, const char *text, OrtMan *man,
                             OrtSquare *square, GError **error)
{
    *man = ort_man_from_letter(*text);
    return (*man && ort_square_parse(board, text + 1, square, NULL)) ||
           refuse(board, text, _("a piece’s letter and then a cell"), error);
}

/* `role` is 0 if the text names none. */
static gboolean scan_move(const OrtPosition *position, const char *at, OrtMove *move, OrtRole *role)
{
    g_autofree char *bare = g_strndup(at, strcspn(at, "+#"));
    g_autofree char *castling = g_strdelimit(g_strdup(bare), "0o", 'O');

    *move = (OrtMove){ort_home_square(position->turn, 4)};
    *role = ORT_KING;
    if (strlen(at) > strlen(bare) + 1)
        return FALSE;
    if (g_str_equal(castling, "O-O") || g_str_equal(castling, "O-O-O")) {
        move->to = move->from + (strlen(castling) == 3 ? 2 : -2);
        return TRUE;
    }

    at = bare;
    *role = g_ascii_isupper(*at) ? ort_man_role(ort_man_from_letter(*at)) : 0;
    at += *role != 0;
    if (!scan_square(&position->board, &at, &move->from) || (*at != '-' && *at != 'x'))
        return FALSE;
    at++;
    if (!scan_square(&position->board, &at, &move->to))
        return FALSE;
    if (*at != '=')
        return *at == '\0';
    move->promotion = ort_man_role(ort_man_from_letter(at[1]));
    return move->promotion && at[2] == '\0';
}

gboolean ort_move_parse(const OrtPosition *position, const char *text, OrtMove *move,
                        GError **error)
{
    OrtRole role;

    if (!scan_move(position, text, move, &role))
        return refuse(&position->board, text,
                      _("a move from one cell to another, with - or x between them"), error);
    OrtMan man = position->cells[move->from];
    OrtNotation from = ort_square_format(&position->board, move->from);
    if (!man)
        return ort_fail(error, _("%s is not legal: %s is empty"), text, from.text);
    if (role && role != ort_man_role(man))
        return ort_fail(error, _("%s is not legal: on %s stands a %s"), text, from.text,
                        ort_man_name(man));
    return TRUE;
}
