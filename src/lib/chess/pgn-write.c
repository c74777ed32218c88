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

/* Whether every line stays in two dimensions. */
static gboolean is_flat(const OrtRecord *record)
{
    for (int node = ORT_ROOT_NODE + 1; node < (int)record->tree->len; node++)
        if (!ort_game_node(record->tree, node)->ply.man && ort_game_tree_holds(record->tree, node))
            return FALSE;
    return record->game->start->board.n == 2;
}

static void add_tag(GPtrArray *lines, const char *name, const char *value)
{
    GString *line = g_string_new(NULL);

    write_tag(line, name, value);
    g_ptr_array_add(lines, g_string_free(line, FALSE));
}

static void add_start(GPtrArray *lines, const OrtRecord *record)
{
    const OrtGame *game = record->game;
    const OrtBoard *board = &game->start->board;
    g_autoptr(GString) extents = g_string_new("8x8");
    g_autofree char *fen = ort_fen_format(game->start);

    for (int axis = 2; axis < board->n; axis++)
        g_string_append_printf(extents, "x%d", board->extents[axis]);
    if (board->rules == ORT_RULES_RAUMSCHACH)
        add_tag(lines, "Variant", "Raumschach");
    else if (game->start->castlers.chess960)
        add_tag(lines, "Variant", "Chess960");
    else if (!is_flat(record))
        add_tag(lines, "Variant", "N-dimensional");
    if (board->rules == ORT_RULES_ND && !is_flat(record))
        add_tag(lines, "Extents", extents->str);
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
    add_start(others, record);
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
    gsize used = 0;
    /* A line that starts with % is no part of the game, and one with [ may start the next. */
    gboolean may_lead = *word != '%' && (*word != '[' || word[1] == '%');

    while (used < text->len && used <= LINE_LENGTH && text->str[text->len - 1 - used] != '\n')
        used++;
    if (used > 0)
        g_string_append_c(text, used + 1 + strlen(word) > LINE_LENGTH && may_lead ? '\n' : ' ');
    g_string_append(text, word);
}

/* Move text, in which a parenthesis clings to the word beside it. */
typedef struct {
    GString *text;
    /* The last word, which waits for any that close; or else those that open. */
    GString *word;
    gboolean opens;
    /* Whether Black's move needs its number. */
    gboolean resumes;
    gboolean flat;
} Writer;

static void flush(Writer *writer)
{
    if (writer->word->len > 0)
        write_word(writer->text, writer->word->str);
    g_string_truncate(writer->word, 0);
}

static void put(Writer *writer, const char *word)
{
    if (!writer->opens)
        flush(writer);
    g_string_append(writer->word, word);
    writer->opens = FALSE;
}

/* A command is not broken across lines. PGN cannot have braces within braces. */
static void put_comment(Writer *writer, const char *comment)
{
    if (!comment)
        return;
    g_autofree char *safe =
        g_strdelimit(g_strdelimit(ort_text_one_line(comment), "{", '('), "}", ')');
    g_autofree char *braced = g_strconcat("{", safe, "}", NULL);
    gboolean in_command = FALSE;
    char *word = braced;

    for (char *at = braced; *at; at++) {
        in_command = (in_command && *at != ']') || (at[0] == '[' && at[1] == '%');
        if (*at != ' ' || in_command)
            continue;
        *at = '\0';
        put(writer, word);
        word = at + 1;
    }
    put(writer, word);
    writer->resumes = TRUE;
}

static void put_move(Writer *writer, const OrtGameNode *node)
{
    const OrtPly *ply = &node->ply;
    gboolean white = ort_man_side(ply->man) == ORT_SIDE_WHITE;
    OrtNotation number;

    put_comment(writer, node->annotation.preface);
    g_snprintf(number.text, sizeof number.text, white ? "%d." : "%d...", ply->move_number);
    if (ply->man && (white || writer->resumes))
        put(writer, number.text);
    put(writer, writer->flat ? ply->brief.text : ply->notation.text);
    writer->resumes = !ply->man;
    for (const guint8 *glyph = node->annotation.glyphs; *glyph; glyph++) {
        g_snprintf(number.text, sizeof number.text, "$%d", *glyph);
        put(writer, number.text);
    }
    put_comment(writer, node->annotation.comment);
}

void ort_pgn_write_moves(GString *text, const OrtRecord *record, int skipped)
{
    const OrtGameTree *tree = record->tree;
    g_autoptr(GArray) visits =
        ort_game_tree_list_visits(tree, ort_game_tree_seek(tree, record->end, skipped));
    g_autoptr(GString) word = g_string_new(NULL);
    Writer writer = {text, word, .resumes = TRUE, .flat = is_flat(record)};

    if (skipped < 0)
        put_comment(&writer, ort_node_annotation(tree, ORT_ROOT_NODE)->comment);
    for (guint i = 0; i < visits->len; i++) {
        OrtVisit visit = g_array_index(visits, OrtVisit, i);
        writer.resumes |= visit.sort != ORT_VISIT_MOVE;
        if (visit.sort == ORT_VISIT_MOVE) {
            put_move(&writer, ort_game_node(tree, visit.node));
        } else if (visit.sort == ORT_VISIT_OPEN) {
            put(&writer, "(");
            writer.opens = TRUE;
        } else {
            g_string_append_c(word, ')');
        }
    }
    put(&writer, ort_record_result(record));
    flush(&writer);
}

void ort_pgn_write(GString *text, const OrtRecord *record)
{
    ort_pgn_write_tags(text, record);
    g_string_append_c(text, '\n');
    ort_pgn_write_moves(text, record, -1);
}
