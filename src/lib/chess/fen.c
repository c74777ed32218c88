#include "lib/chess/fen.h"

#include <string.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "lib/chess/castling-text.h"
#include "lib/chess/faults.h"

#define SEPARATORS " \t\r\n;_\""
/* An opcode and its number, outside any quoted operand. */
#define OPERATION "\"[^\"]*\"(*SKIP)(*FAIL)|\\b%s\\s+(\\d+)"

/* The fields of a line. */
enum {
    MEN,
    TURN,
    CASTLING,
    EN_PASSANT,
    CLOCK,
    MOVE_NUMBER
};

static gboolean read_ranks(OrtPosition *position, const char *text, GError **error)
{
    g_auto(GStrv) ranks = g_strsplit_set(text, "/", -1);

    if (g_strv_length(ranks) != 8)
        return ort_fail(error, _("A FEN has 8 ranks with / between them, not %u"),
                        g_strv_length(ranks));
    for (int rank = 0; rank < 8; rank++) {
        const char *at = ranks[7 - rank];
        int file = 0;
        for (; file < 8 && ((*at >= '1' && *at <= '8') || ort_man_from_letter(*at)); at++) {
            if (!g_ascii_isdigit(*at))
                ort_position_put(position, 8 * rank + file, ort_man_from_letter(*at));
            file += g_ascii_isdigit(*at) ? *at - '0' : 1;
        }
        g_autofree char *shown = ort_text_excerpt(ranks[7 - rank]);
        if (file != 8 || *at)
            return ort_fail(error, _("Rank %d of the FEN, “%s”, is not 8 cells of pieces and gaps"),
                            rank + 1, shown);
    }
    return TRUE;
}

static gboolean read_list(OrtPosition *position, const char *text, GError **error)
{
    g_auto(GStrv) words = g_strsplit(g_str_equal(text, "-") ? "" : text, ",", -1);
    OrtSquare square;
    OrtMan man;

    if (g_strv_length(words) > ORT_CHESS_MAX_MEN)
        return ort_fail(error, _("A position has at most %d pieces"), ORT_CHESS_MAX_MEN);
    for (char **word = words; *word; word++) {
        if (!ort_placement_parse(&position->board, *word, &man, &square, error))
            return FALSE;
        ort_position_put(position, square, man);
    }
    return TRUE;
}

static gboolean read_state(OrtPosition *position, const char *const *fields, gboolean chess960,
                           GError **error)
{
    g_autofree char *turn = ort_text_excerpt(fields[TURN]);
    g_autofree char *castling = ort_text_excerpt(fields[CASTLING]);

    position->turn = g_ascii_strcasecmp(turn, "b") == 0;
    if (!position->turn && g_ascii_strcasecmp(turn, "w") != 0)
        return ort_fail(error, _("The FEN’s side to move is “%s”, not w or b"), turn);
    if (!ort_castling_parse(
            castling, chess960 || ort_castling_suggests_chess960(castling, position), position))
        return ort_fail(
            error, _("The FEN’s castling rights are “%s”, not some of KQkq or the rooks’ files"),
            castling);
    if (!g_str_equal(fields[EN_PASSANT], "-") &&
        !ort_square_parse(&position->board, fields[EN_PASSANT], &position->en_passant, error))
        return FALSE;
    if (!g_ascii_isdigit(*fields[CLOCK]))
        return TRUE;
    return ort_parse_int(fields[CLOCK], 0, ORT_CHESS_MAX_MOVE_NUMBER, &position->clock, error) &&
           (!g_ascii_isdigit(*fields[MOVE_NUMBER]) ||
            ort_parse_int(fields[MOVE_NUMBER], 0, ORT_CHESS_MAX_MOVE_NUMBER, &position->move_number,
                          error));
}

/* EPD gives the clocks as operations, such as "hmvc 12;". */
static gboolean read_operation(const char *text, const char *opcode, int *value, GError **error)
{
    g_autofree char *pattern = g_strdup_printf(OPERATION, opcode);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    if (!g_regex_match(regex, text, G_REGEX_MATCH_DEFAULT, &match))
        return TRUE;
    g_autofree char *operand = g_match_info_fetch(match, 1);
    return ort_parse_int(operand, 0, ORT_CHESS_MAX_MOVE_NUMBER, value, error);
}

OrtPosition *ort_fen_parse(const char *text, OrtBoard board, gboolean chess960, GError **error)
{
    g_autoptr(OrtPosition) position = ort_position_new(board);
    g_auto(GStrv) words = g_strsplit_set(text, SEPARATORS, -1);
    const char *fields[] = {[MEN] = "",         [TURN] = "w",  [CASTLING] = "-",
                            [EN_PASSANT] = "-", [CLOCK] = "0", [MOVE_NUMBER] = "1"};
    gsize count = 0;

    for (char **word = words; *word && count < G_N_ELEMENTS(fields); word++)
        if (**word)
            fields[count++] = *word;
    if (!(board.n == 2 ? read_ranks : read_list)(position, fields[MEN], error) ||
        !read_state(position, fields, chess960, error) ||
        !read_operation(text, "hmvc", &position->clock, error) ||
        !read_operation(text, "fmvn", &position->move_number, error))
        return NULL;
    position->move_number = MAX(position->move_number, 1);
    /* Odds games and hand-made positions often keep rights that their pieces have lost. */
    position->castling &= ort_position_possible_castling(position);
    if (!ort_position_en_passant_fits(position))
        position->en_passant = ORT_NO_SQUARE;
    return g_steal_pointer(&position);
}

static void write_ranks(GString *text, const OrtPosition *position)
{
    for (int i = 0; i < ORT_PLANE_CELLS; i++) {
        OrtMan man = position->cells[i ^ 56];
        if (i > 0 && i % 8 == 0)
            g_string_append_c(text, '/');
        if (!man && text->len > 0 && g_ascii_isdigit(text->str[text->len - 1]))
            text->str[text->len - 1]++;
        else
            g_string_append_c(text, man ? ort_man_letter(man) : '1');
    }
}

char *ort_fen_format(const OrtPosition *position)
{
    GString *text = g_string_new(NULL);
    g_autoptr(GArray) men = ort_position_list_men(position);

    if (position->board.n == 2)
        write_ranks(text, position);
    for (guint i = 0; i < men->len && position->board.n > 2; i++)
        g_string_append_printf(
            text, "%s%s", i ? "," : "",
            ort_placement_format(position, g_array_index(men, OrtSquare, i)).text);
    g_string_append_printf(text, "%s %c %s %s %d %d", text->len ? "" : "-",
                           position->turn == ORT_SIDE_WHITE ? 'w' : 'b',
                           position->castling ? ort_castling_format(position).text : "-",
                           position->en_passant == ORT_NO_SQUARE
                               ? "-"
                               : ort_square_format(&position->board, position->en_passant).text,
                           position->clock, position->move_number);
    return g_string_free(text, FALSE);
}

static gboolean holds_position(const char *line)
{
    return !strchr("#;%", line[strspn(line, " \t\v\f\r")]);
}

GPtrArray *ort_fen_list(const OrtSource *source, GError **error)
{
    g_autofree char *text = ort_text_decode(source->bytes);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GPtrArray) positions = g_ptr_array_new_with_free_func(g_free);

    for (char **line = lines; *line; line++)
        if (holds_position(*line))
            g_ptr_array_add(positions, g_strstrip(g_strdup(*line)));
    if (positions->len == 0)
        ort_refuse(error, _("The file is empty"));
    return positions->len > 0 ? g_steal_pointer(&positions) : NULL;
}

gboolean ort_fen_sniff(const OrtSource *source)
{
    g_autofree char *text = ort_text_decode(source->bytes);

    return ort_name_has_extension(source->name, ".fen") ||
           ort_name_has_extension(source->name, ".epd") ||
           g_regex_match_simple("^\\s*\"?([1-8pnbrqkPNBRQK]+/){2}", text, G_REGEX_RAW,
                                G_REGEX_MATCH_DEFAULT);
}

OrtRecord *ort_fen_read(const OrtSource *source, int index, GError **error)
{
    g_autoptr(GPtrArray) lines = ort_fen_list(source, NULL);
    OrtPosition *position =
        ort_fen_parse(g_ptr_array_index(lines, index), ORT_FLAT_BOARD, FALSE, error);

    return position ? ort_record_new(position) : NULL;
}

char *ort_fen_format_planar(const OrtPosition *position, GError **error)
{
    if (position->board.n == 2)
        return ort_fen_format(position);
    ort_refuse(error, _("FEN is for 2 dimensions, and this position has %d; use PGN"),
               position->board.n);
    return NULL;
}

static char *replace_first(const char *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start, end;

    if (!g_regex_match(regex, text, G_REGEX_MATCH_DEFAULT, &match) ||
        !g_match_info_fetch_pos(match, 1, &start, &end))
        return g_strdup(text);
    return g_strdup_printf("%.*s%s%s", start, text, replacement, text + end);
}

static char *set_operation(char *line, const char *opcode, const char *operand)
{
    g_autofree char *old = line;
    g_autofree char *pattern = g_strdup_printf(OPERATION, opcode);

    return replace_first(old, pattern, operand);
}

/* The line with another position. EPD's operations stay, and its clocks are among them. */
static char *revise_line(const char *line, const char *fen)
{
    static const char fields[] =
        "^[\\s\"]*([^\\s;_\"]+(?:[\\s_]+[^\\s;_\"]+){0,3}(?:[\\s_]+\\d+){0,2})";
    g_autoptr(OrtPosition) was = ort_fen_parse(line, ORT_FLAT_BOARD, FALSE, NULL);
    g_autofree char *old_fen = was ? ort_fen_format(was) : NULL;
    g_auto(GStrv) words = g_strsplit(fen, " ", -1);
    gboolean is_epd = g_regex_match_simple("^\\s*(\\S+\\s+){4}[A-Za-z]", line, G_REGEX_RAW,
                                           G_REGEX_MATCH_DEFAULT);

    if (g_strcmp0(fen, old_fen) == 0)
        return g_strdup(line);
    if (!is_epd)
        return replace_first(line, fields, fen);
    g_autofree char *four =
        g_strjoin(" ", words[MEN], words[TURN], words[CASTLING], words[EN_PASSANT], NULL);
    char *revised = replace_first(line, fields, four);
    return set_operation(set_operation(revised, "hmvc", words[CLOCK]), "fmvn", words[MOVE_NUMBER]);
}

GBytes *ort_fen_merge(const OrtPosition *position, const OrtSource *old, int index, GError **error)
{
    g_autofree char *fen = ort_fen_format_planar(position, error);
    g_autofree char *text = ort_text_decode(old->bytes);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autofree char *merged = NULL;

    if (!fen)
        return NULL;
    for (char **line = lines; *line && !merged; line++) {
        if (!holds_position(*line) || index-- > 0)
            continue;
        g_autofree char *was = *line;
        *line = revise_line(was, fen);
        merged = g_strjoinv("\n", lines);
    }
    if (!merged)
        merged = g_strconcat(text, g_str_has_suffix(text, "\n") ? "" : "\n", fen, "\n", NULL);
    return ort_text_encode_like(merged, old->bytes, error);
}
