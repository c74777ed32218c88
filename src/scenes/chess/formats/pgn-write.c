/* PGN's export form. A game that is ordinary chess throughout has standard algebraic moves; any
 * other has long ones, and tags that say what it is. */
#include <string.h>

#include "scenes/chess/chess.h"

#define LINE_LENGTH 79

static void write_tag(GString *text, const char *name, const char *value)
{
    g_autofree char *word =
        g_strcanon(g_strdup(*name ? name : "_"), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
    g_autoptr(GString) escaped = g_string_new(value);

    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "\"", "\\\"", 0);
    g_string_append_printf(text, "[%s \"%s\"]\n", word, g_strdelimit(escaped->str, "\t\r\n", ' '));
}

static gboolean is_ordinary(const OrtGame *game)
{
    for (guint i = 0; i < game->plies->len; i++)
        if (!ort_game_ply(game, i)->man)
            return FALSE;
    return game->start->board.n == 2;
}

static void write_start(GString *text, const OrtGame *game)
{
    const OrtBoard *board = &game->start->board;
    g_autoptr(GString) extents = g_string_new("8x8");
    g_autofree char *fen = ort_fen_format(game->start);

    for (int axis = 2; axis < board->n; axis++)
        g_string_append_printf(extents, "x%d", board->extents[axis]);
    if (board->rules == ORT_RULES_RAUMSCHACH) {
        write_tag(text, "Variant", "Raumschach");
    } else if (!is_ordinary(game)) {
        write_tag(text, "Variant", "N-dimensional");
        write_tag(text, "Extents", extents->str);
    }
    if (!ort_game_has_usual_start(game)) {
        write_tag(text, "SetUp", "1");
        write_tag(text, "FEN", fen);
    }
}

static void write_tags(GString *text, const OrtChess *chess)
{
    static const char *const roster[] = {"Event", "Site",  "Date",   "Round",
                                         "White", "Black", "Result", NULL};

    for (const char *const *name = roster; *name; name++) {
        const char *value = g_str_equal(*name, "Result") ? ort_chess_result(chess)
                                                         : ort_chess_get_tag(chess, *name);
        write_tag(text, *name, value ? value : g_str_equal(*name, "Date") ? "????.??.??" : "?");
    }
    write_start(text, ort_chess_whole(chess));
    for (guint i = 0; i < chess->tags->len; i += 2)
        if (!g_strv_contains(roster, g_ptr_array_index(chess->tags, i)))
            write_tag(text, g_ptr_array_index(chess->tags, i),
                      g_ptr_array_index(chess->tags, i + 1));
    g_string_append_c(text, '\n');
}

static void write_word(GString *text, const char *word)
{
    gsize used = strlen(strrchr(text->str, '\n') + 1);

    /* A line that starts with % is no part of the game. */
    if (used > 0)
        g_string_append_c(text, used + 1 + strlen(word) > LINE_LENGTH && *word != '%' ? '\n' : ' ');
    g_string_append(text, word);
}

static void write_comment(GString *text, const char *comment)
{
    g_autofree char *safe = g_strdelimit(g_strdup(comment), "}", ')');
    g_autofree char *braced = g_strconcat("{", safe, "}", NULL);
    g_auto(GStrv) words = g_strsplit_set(braced, " \n", -1);

    for (char **word = words; *word; word++)
        write_word(text, *word);
}

static void write_move(GString *text, const OrtGame *before, const OrtPly *ply, gboolean ordinary,
                       gboolean resumes)
{
    gboolean white = ort_man_side(ply->man) == ORT_SIDE_WHITE;
    g_autofree char *number = g_strdup_printf(white ? "%d." : "%d...", ply->move_number);
    OrtNotation name = ply->notation;

    if (ordinary) {
        name = ort_move_format_short(before->position, before->legal_moves, ply->move);
        g_strlcat(name.text, ply->notation.text + strcspn(ply->notation.text, "+#"),
                  sizeof name.text);
    }
    if (ply->man && (white || resumes))
        write_word(text, number);
    write_word(text, name.text);
}

static gboolean write_pgn(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    const OrtChess *chess = scene->content;
    const OrtGame *game = ort_chess_whole(chess);
    g_autoptr(OrtGame) replay = ort_game_rewind(game, 0);
    GString *text = g_string_new(NULL);
    gboolean ordinary = is_ordinary(game);

    write_tags(text, chess);
    for (guint i = 0; i <= game->plies->len; i++) {
        const char *comment = ort_chess_get_comment(chess, i);
        if (comment)
            write_comment(text, comment);
        if (i == game->plies->len)
            break;
        write_move(text, replay, ort_game_ply(game, i), ordinary,
                   i == 0 || comment || !ort_game_ply(game, i - 1)->man);
        ort_game_repeat(replay, ort_game_ply(game, i));
    }
    write_word(text, ort_chess_result(chess));
    g_ptr_array_add(files, g_string_free_to_bytes(g_string_append(text, "\n\n")));
    return TRUE;
}

const OrtExporter ort_pgn_exporter = {"pgn", N_("PGN of the Game"), ".pgn", write_pgn,
                                      .copies = TRUE};
