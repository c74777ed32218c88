#include "lib/chess/pgn-write.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "lib/chess/fen.h"

#define LINE_LENGTH 79

static void write_tag(GString *text, const char *name, const char *value)
{
    g_autofree char *line = ort_text_one_line(value);
    g_autoptr(GString) escaped = g_string_new(line);

    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_replace(escaped, "\"", "\\\"", 0);
    g_string_append_printf(text, "[%s \"%s\"]\n", name, escaped->str);
}

static gboolean is_ordinary(const OrtGame *game)
{
    for (guint i = 0; i < game->plies->len; i++)
        if (!ort_game_ply(game, i)->man)
            return FALSE;
    return game->start->board.n == 2;
}

static void add_tag(GPtrArray *lines, const char *name, const char *value)
{
    GString *line = g_string_new(NULL);

    write_tag(line, name, value);
    g_ptr_array_add(lines, g_string_free(line, FALSE));
}

static void add_start(GPtrArray *lines, const OrtGame *game)
{
    const OrtBoard *board = &game->start->board;
    g_autoptr(GString) extents = g_string_new("8x8");
    g_autofree char *fen = ort_fen_format(game->start);

    for (int axis = 2; axis < board->n; axis++)
        g_string_append_printf(extents, "x%d", board->extents[axis]);
    if (board->rules == ORT_RULES_RAUMSCHACH) {
        add_tag(lines, "Variant", "Raumschach");
    } else if (!is_ordinary(game)) {
        add_tag(lines, "Variant", "N-dimensional");
        add_tag(lines, "Extents", extents->str);
    }
    if (!ort_game_has_usual_start(game)) {
        add_tag(lines, "SetUp", "1");
        add_tag(lines, "FEN", fen);
    }
}

static gboolean is_among(const char *const *names, const char *name)
{
    while (*names && g_ascii_strcasecmp(*names, name) != 0)
        names++;
    return *names != NULL;
}

/* A tag's name is letters, digits and underscores, and a digit after "[" would be a switch. */
static char *make_tag_name(const char *name)
{
    return g_strcanon(g_strconcat(g_ascii_isalpha(*name) ? "" : "_", name, NULL),
                      G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The Seven Tag Roster, and then the others in ASCII order. Whatever the scene's own tags say of
 * the start and the result, the game decides. */
void ort_pgn_write_tags(GString *text, const OrtRecord *record)
{
    static const char *const roster[] = {"Event", "Site",  "Date",   "Round",
                                         "White", "Black", "Result", NULL};
    static const char *const start[] = {"Variant", "Extents", "SetUp", "FEN", NULL};
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);

    for (const char *const *name = roster; *name; name++) {
        const char *value = g_str_equal(*name, "Result") ? ort_record_result(record)
                                                         : ort_record_get_tag(record, *name);
        write_tag(text, *name, value ? value : g_str_equal(*name, "Date") ? "????.??.??" : "?");
    }
    add_start(others, record->game);
    for (guint i = 0; i < record->tags->len; i += 2) {
        g_autofree char *name = make_tag_name(g_ptr_array_index(record->tags, i));
        if (!is_among(roster, name) && !is_among(start, name))
            add_tag(others, name, g_ptr_array_index(record->tags, i + 1));
    }
    g_ptr_array_sort(others, compare_lines);
    for (guint i = 0; i < others->len; i++)
        g_string_append(text, g_ptr_array_index(others, i));
}

static void write_word(GString *text, const char *word)
{
    const char *newline = strrchr(text->str, '\n');
    gsize used = strlen(newline ? newline + 1 : text->str);
    /* A line that starts with % is no part of the game, and one with [ may start the next. */
    gboolean may_lead = *word != '%' && *word != '[';

    if (used > 0)
        g_string_append_c(text, used + 1 + strlen(word) > LINE_LENGTH && may_lead ? '\n' : ' ');
    g_string_append(text, word);
}

static void write_comment(GString *text, const char *comment)
{
    g_autofree char *safe = g_strdelimit(ort_text_one_line(comment), "}", ')');
    g_autofree char *braced = g_strconcat("{", safe, "}", NULL);
    g_auto(GStrv) words = g_strsplit(braced, " ", -1);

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

void ort_pgn_write_moves(GString *text, const OrtRecord *record, guint skipped)
{
    const OrtGame *game = record->game;
    g_autoptr(OrtGame) replay = ort_game_rewind(game, skipped);
    gboolean ordinary = is_ordinary(game);
    gboolean resumes = TRUE;

    for (guint i = skipped; i < game->plies->len; i++) {
        const OrtPly *ply = ort_game_ply(game, i);
        const char *comment = ort_record_get_comment(record, i + 1);
        write_move(text, replay, ply, ordinary, resumes);
        if (comment)
            write_comment(text, comment);
        resumes = comment || !ply->man;
        ort_game_repeat(replay, ply);
    }
    write_word(text, ort_record_result(record));
}

void ort_pgn_write(GString *text, const OrtRecord *record)
{
    const char *opening = ort_record_get_comment(record, 0);

    ort_pgn_write_tags(text, record);
    g_string_append_c(text, '\n');
    if (opening)
        write_comment(text, opening);
    ort_pgn_write_moves(text, record, 0);
}
