#include "lib/chess/notation.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"

/* By role. */
static const char letters[] = " PNBRQKUJYH";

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
        [ORT_UNICORN] = {N_("White unicorn"), N_("Black unicorn")},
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

char ort_coordinate_letter(const OrtBoard *board, int axis, int value)
{
    return (char)(value + (axis == 0                                           ? 'a'
                           : axis == 2 && board->rules == ORT_RULES_RAUMSCHACH ? 'A'
                                                                               : '1'));
}

/* How a cell is spelt: the digit of an axis stands for its coordinate. */
static OrtNotation square_pattern(const OrtBoard *board)
{
    OrtNotation form = {"01:2345"};

    form.text[board->n + (board->n > 2)] = '\0';
    return board->rules == ORT_RULES_RAUMSCHACH ? (OrtNotation){"201"} : form;
}

OrtNotation ort_square_format(const OrtBoard *board, OrtSquare square)
{
    OrtNotation name = square_pattern(board);

    for (char *at = name.text; *at; at++)
        if (*at != ':')
            *at = ort_coordinate_letter(board, *at - '0', ort_square_at(square, *at - '0'));
    return name;
}

OrtNotation ort_board_name(const OrtBoard *board, OrtSquare square)
{
    OrtNotation name = {""};

    for (int axis = 2; axis < board->n; axis++)
        name.text[axis - 2] = ort_coordinate_letter(board, axis, ort_square_at(square, axis));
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
    OrtNotation form = square_pattern(board);
    const char *at = *text;

    *square = 0;
    for (const char *part = form.text; *part; part++, at++) {
        if (*part == ':' && *at == ':')
            continue;
        int axis = *part - '0';
        int coordinate = *part == ':' ? -1 : *at - ort_coordinate_letter(board, axis, 0);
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

/* What the text of a move says, read from its end. */
typedef struct {
    /* 0 if it names none. */
    OrtRole role;
    /* Whatever it says of the first cell. */
    char hints[sizeof(OrtNotation)];
    OrtSquare to;
    /* Whether it gives only the file and rank of the last cell. */
    gboolean planar;
    gboolean captures;
    gboolean castles;
    OrtRole promotion;
} MoveText;

/* Without its number, signs and glyphs, and with letters for figurines. */
static char *strip_move(const char *text)
{
    static const char *const swaps[][2] = {
        {"♔", "K"},   {"♕", "Q"},  {"♖", "R"}, {"♗", "B"}, {"♘", "N"}, {"♙", ""},  {"♚", "K"},
        {"♛", "Q"},   {"♜", "R"},  {"♝", "B"}, {"♞", "N"}, {"♟", ""},  {"–", "-"}, {"×", "x"},
        {"e.p.", ""}, {"e.p", ""}, {"ep", ""}, {" ", ""},  {"…", "."}};
    GString *bare = g_string_new(text);

    for (gsize i = 0; i < G_N_ELEMENTS(swaps); i++)
        g_string_replace(bare, swaps[i][0], swaps[i][1], 0);
    gsize digits = strspn(bare->str, "0123456789");
    if (bare->str[digits] == '.')
        g_string_erase(bare, 0, (gssize)(digits + strspn(bare->str + digits, ".")));
    while (bare->len > 0 && !g_ascii_isalnum(bare->str[bare->len - 1]))
        g_string_truncate(bare, bare->len - 1);
    return g_string_free(bare, FALSE);
}

static gboolean take_last_cell(const OrtBoard *board, char *text, OrtSquare *square)
{
    gsize length = strlen(square_pattern(board).text);
    const char *at = text + strlen(text) - MIN(length, strlen(text));

    if (!scan_square(board, &at, square))
        return FALSE;
    text[strlen(text) - length] = '\0';
    return TRUE;
}

static void drop_last(char *text, const char *any)
{
    if (*text && strchr(any, text[strlen(text) - 1]))
        text[strlen(text) - 1] = '\0';
}

static gboolean scan_move(const OrtPosition *position, const char *text, MoveText *parsed)
{
    const OrtBoard *board = &position->board;
    g_autofree char *bare = strip_move(text);
    g_autofree char *castling = g_strdelimit(g_strdup(bare), "0o", 'O');
    OrtSquare from;

    *parsed = (MoveText){0};
    if ((g_str_equal(castling, "O-O") || g_str_equal(castling, "O-O-O")) &&
        board->rules == ORT_RULES_ND) {
        OrtMove move = ort_castling_find(position, strlen(castling) > 3).move;
        *parsed = (MoveText){ORT_KING, .to = move.to, .castles = TRUE};
        g_strlcpy(parsed->hints, ort_square_format(board, move.from).text, sizeof parsed->hints);
        return TRUE;
    }
    if (*bare && ort_man_from_letter(bare[strlen(bare) - 1])) {
        parsed->promotion = ort_man_role(ort_man_from_letter(bare[strlen(bare) - 1]));
        bare[strlen(bare) - 1] = '\0';
        drop_last(bare, "=/(");
    }
    parsed->planar = !take_last_cell(board, bare, &parsed->to);
    if (parsed->planar &&
        (board->rules != ORT_RULES_ND || !take_last_cell(&ORT_FLAT_BOARD, bare, &parsed->to)))
        return FALSE;
    parsed->captures = g_str_has_suffix(bare, "x");
    drop_last(bare, "-x");

    /* A whole cell has no piece's letter before it, although a level's may look like one. */
    const char *at = bare;
    if (!ort_square_parse(board, bare, &from, NULL) && (*at < 'a' || *at > 'h'))
        parsed->role = ort_man_role(ort_man_from_letter(*at));
    return g_strlcpy(parsed->hints, at + (parsed->role != 0), sizeof parsed->hints) <
           sizeof parsed->hints;
}

static gboolean check_man(const OrtPosition *position, const char *text, OrtSquare from,
                          OrtRole role, GError **error)
{
    OrtMan man = position->cells[from];
    OrtNotation name = ort_square_format(&position->board, from);

    if (!man)
        return ort_fail(error, _("%s is not legal: %s is empty"), text, name.text);
    return !role || role == ort_man_role(man) ||
           ort_fail(error, _("%s is not legal: on %s stands a %s"), text, name.text,
                    ort_man_name(man));
}

/* Castling is read both as the king's own move and as its move onto the rook. */
static void aim_castling(const OrtPosition *position, OrtMove *move)
{
    OrtCastling castling = ort_castling_find(position, move->to < move->from);

    if (position->board.rules == ORT_RULES_ND && move->from == castling.king.from &&
        position->cells[move->from] == ort_man(position->turn, ORT_KING) &&
        position->cells[castling.rook.from] == ort_man(position->turn, ORT_ROOK) &&
        (move->to == castling.rook.from ||
         (move->to == castling.king.to && ABS(move->to - move->from) > 1)))
        move->to = castling.move.to;
}

static gboolean is_long(const OrtPosition *position, const MoveText *parsed, OrtMove *move)
{
    *move = (OrtMove){0, parsed->to, parsed->promotion};
    return !parsed->planar && ort_square_parse(&position->board, parsed->hints, &move->from, NULL);
}

gboolean ort_move_parse(const OrtPosition *position, const char *text, OrtMove *move,
                        GError **error)
{
    MoveText parsed;

    if (!scan_move(position, text, &parsed) || !is_long(position, &parsed, move))
        return refuse(&position->board, text,
                      _("a move from one cell to another, with - or x between them"), error);
    return check_man(position, text, move->from, parsed.role, error);
}

/* Each hint is a file, a rank or a level of the cell; or a colon, and then the rest of its name. */
static gboolean fits_hints(const OrtBoard *board, OrtSquare square, const char *hints)
{
    OrtNotation name = ort_square_format(board, square);
    gsize plain = strcspn(hints, ":");

    for (gsize i = 0; i < plain; i++)
        if (!memchr(name.text, hints[i], strcspn(name.text, ":")))
            return FALSE;
    return !hints[plain] || g_str_has_suffix(name.text, hints + plain);
}

static OrtSquare find_end(const MoveText *parsed, OrtSquare from)
{
    return parsed->to + (parsed->planar ? from & ~(ORT_PLANE_CELLS - 1) : 0);
}

static gboolean fits(const OrtPosition *position, const MoveText *parsed, OrtMove move)
{
    OrtRole role = ort_man_role(position->cells[move.from]);
    gboolean captures = ort_move_victim(position, move) != ORT_NO_SQUARE;

    if (move.to != find_end(parsed, move.from) || (move.promotion && move.promotion != ORT_QUEEN) ||
        (parsed->captures && !captures) || !fits_hints(&position->board, move.from, parsed->hints))
        return FALSE;
    if (parsed->role)
        return role == parsed->role;
    /* "g1f3" names its man by the cell, and a pawn's capture needs more than its target. */
    return strlen(parsed->hints) >= 2 ||
           (role == ORT_PAWN && (!captures || parsed->captures || *parsed->hints));
}

/* A move that fits, but that would leave the king in check. */
static gboolean find_forbidden(const OrtPosition *position, const MoveText *parsed, OrtMove *move)
{
    for (int i = 0; i < position->n_men[position->turn]; i++) {
        OrtSquare from = position->men[position->turn][i];
        *move = (OrtMove){from, find_end(parsed, from)};
        if (fits(position, parsed, *move) && ort_move_is_pseudo_legal(position, *move))
            return TRUE;
    }
    return FALSE;
}

static gboolean interpret(const OrtPosition *position, const GArray *legal, const char *text,
                          OrtMove *move, GError **error)
{
    g_autoptr(GString) readings = g_string_new(NULL);
    int best = -1;
    MoveText parsed;

    if (!scan_move(position, text, &parsed))
        return refuse(&position->board, text, _("a move"), error);
    if (is_long(position, &parsed, move)) {
        aim_castling(position, move);
        return check_man(position, text, move->from, parsed.role, error) &&
               (!parsed.castles || ort_move_is_castling(position, *move) ||
                ort_fail(error, _("%s is not legal: that rook has moved"), text));
    }
    for (guint i = 0; i < legal->len; i++) {
        OrtMove other = g_array_index(legal, OrtMove, i);
        /* Of several that fit, the one on the home board is meant. */
        int rank =
            fits(position, &parsed, other) ? parsed.planar && other.from < ORT_PLANE_CELLS : -2;
        other.promotion = parsed.promotion;
        if (rank > best) {
            best = rank;
            *move = other;
            g_string_assign(readings, ort_move_format(position, other).text);
        } else if (rank == best) {
            g_string_append_printf(readings, ", %s", ort_move_format(position, other).text);
        }
    }
    g_autofree char *shown = ort_text_excerpt(text);
    if (best < 0)
        return find_forbidden(position, &parsed, move) ||
               ort_fail(error, _("%s is not legal: %s has no such move"), shown,
                        ort_side_name(position->turn));
    return !strchr(readings->str, ',') ||
           ort_fail(error, _("%s could be any of %s"), shown, readings->str);
}

gboolean ort_move_interpret(const OrtPosition *position, const GArray *legal, const char *text,
                            OrtMove *move, GError **error)
{
    g_autofree char *other = g_strdup(text);

    if (interpret(position, legal, text, move, error))
        return TRUE;
    /* People type "bb5" for the bishop's move, and "E4" for the pawn's. */
    *other = (char)(g_ascii_isupper(*text) ? g_ascii_tolower(*text) : g_ascii_toupper(*text));
    if (*text == 'B' || position->board.rules != ORT_RULES_ND ||
        !interpret(position, legal, other, move, NULL))
        return FALSE;
    g_clear_error(error);
    return TRUE;
}

OrtNotation ort_move_format_short(const OrtPosition *position, const GArray *legal, OrtMove move)
{
    OrtRole role = ort_man_role(position->cells[move.from]);
    gboolean captures = ort_move_victim(position, move) != ORT_NO_SQUARE;
    OrtNotation from = ort_square_format(&position->board, move.from);
    gboolean rivalled = FALSE;
    gboolean shares[2] = {FALSE, FALSE};
    OrtNotation name;

    if (ort_move_is_castling(position, move))
        return move.to > move.from ? (OrtNotation){"O-O"} : (OrtNotation){"O-O-O"};
    for (guint i = 0; i < legal->len; i++) {
        OrtMove other = g_array_index(legal, OrtMove, i);
        if (other.to != move.to || other.from == move.from ||
            (ort_move_victim(position, other) != ORT_NO_SQUARE) != captures ||
            position->cells[other.from] != position->cells[move.from])
            continue;
        rivalled = TRUE;
        for (int axis = 0; axis < 2; axis++)
            shares[axis] |= ort_square_at(other.from, axis) == ort_square_at(move.from, axis);
    }
    /* Beyond two dimensions, what a file cannot tell apart is written in full. */
    if (position->board.n > 2 && rivalled && (shares[0] || (role == ORT_PAWN && !captures)))
        return ort_move_format(position, move);
    const char *file = from.text + (position->board.rules == ORT_RULES_RAUMSCHACH);
    g_snprintf(name.text, sizeof name.text, "%.*s%.*s%.*s%s%s%s%.*s", role != ORT_PAWN,
               &letters[role], role == ORT_PAWN ? captures : rivalled && (!shares[0] || shares[1]),
               file, shares[0], file + 1, captures ? "x" : "",
               ort_square_format(&position->board, move.to).text, move.promotion ? "=" : "",
               move.promotion != 0, &letters[move.promotion]);
    return name;
}
