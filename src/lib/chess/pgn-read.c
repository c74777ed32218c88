#include "lib/chess/pgn-read.h"

#include <string.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "lib/chess/fen.h"
#include "lib/chess/pgn-scan.h"

#define DEEPEST_VARIATION 200

static char *decode(const OrtSource *source)
{
    return ort_pgn_prepare(ort_text_decode(source->bytes));
}

/* Each name is followed by its value. */
static GPtrArray *read_tags(const GArray *tokens)
{
    GPtrArray *tags = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < tokens->len; i++)
        if (g_array_index(tokens, OrtPgnToken, i).sort == ORT_PGN_TAG)
            ort_pgn_split_tag(g_array_index(tokens, OrtPgnToken, i), tags);
    return tags;
}

/* Removes a tag, and returns its value or NULL. */
static char *take_tag(GPtrArray *tags, const char *name)
{
    for (guint i = 0; i < tags->len; i += 2) {
        if (g_ascii_strcasecmp(g_ptr_array_index(tags, i), name) == 0) {
            g_ptr_array_remove_index(tags, i);
            return g_ptr_array_steal_index(tags, i);
        }
    }
    return NULL;
}

static char *make_title(const GArray *tokens)
{
    static const char *const parts[][2] = {{"White", ""},   {"Black", " – "}, {"Result", ", "},
                                           {"Event", ", "}, {"Date", ", "},   {"ECO", ", "},
                                           {"Opening", " "}};
    g_autoptr(GPtrArray) tags = read_tags(tokens);
    GString *title = g_string_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        g_autofree char *value = take_tag(tags, parts[i][0]);
        if (value && value[strspn(value, "?.*")])
            g_string_append_printf(title, "%s%s", title->len ? parts[i][1] : "", value);
    }
    return g_string_free(title->len ? title : g_string_assign(title, _("A game")), FALSE);
}

GPtrArray *ort_pgn_list(const OrtSource *source, GError **error)
{
    g_autofree char *text = decode(source);
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    const char *at = text;

    for (GArray *game = ort_pgn_scan_game(&at); game; game = ort_pgn_scan_game(&at)) {
        g_ptr_array_add(titles, make_title(game));
        g_array_unref(game);
    }
    if (titles->len == 0)
        ort_refuse(error, _("The file is empty of games"));
    return titles->len > 0 ? g_steal_pointer(&titles) : NULL;
}

static gboolean read_extents(const char *text, OrtBoard *board, GError **error)
{
    g_auto(GStrv) words = g_strsplit(text, "x", -1);
    int n = (int)g_strv_length(words);

    if (n < ORT_CHESS_MIN_DIMENSIONS || n > ORT_CHESS_MAX_DIMENSIONS)
        return ort_fail(error, _("The Extents tag must be 2 to 6 numbers, such as 8x8x3"));
    *board = ort_board_resize(NULL, n);
    for (int axis = 0; axis < n; axis++)
        if (!ort_parse_int(words[axis], axis < 2 ? ORT_CHESS_MAX_EXTENT : ORT_CHESS_MIN_EXTENT,
                           ORT_CHESS_MAX_EXTENT, &board->extents[axis], error))
            return FALSE;
    return TRUE;
}

/* Takes out the tags that give the start, which an export writes afresh. */
static OrtPosition *read_start(GPtrArray *tags, GError **error)
{
    static const char *const ordinary[] = {
        "", "standard", "normal", "chess", "from position", "n-dimensional", NULL};
    static const char *const shuffled[] = {"chess960",      "chess 960",      "fischerandom",
                                           "fischerrandom", "fischer random", NULL};
    g_autofree char *variant = take_tag(tags, "Variant");
    g_autofree char *name = g_ascii_strdown(variant ? variant : "", -1);
    g_autofree char *extents = take_tag(tags, "Extents");
    g_autofree char *fen = take_tag(tags, "FEN");
    OrtBoard board = ORT_FLAT_BOARD;

    gboolean chess960 = g_strv_contains(shuffled, name);
    g_free(take_tag(tags, "SetUp"));
    if (g_str_equal(name, "raumschach")) {
        board = ORT_RAUMSCHACH_BOARD;
    } else if (!chess960 && !g_strv_contains(ordinary, name)) {
        g_autofree char *shown = ort_text_excerpt(variant);
        ort_refuse(error, _("Orthant does not play the variant “%s”"), shown);
        return NULL;
    } else if (extents && !read_extents(extents, &board, error)) {
        return NULL;
    }
    if (fen && *fen)
        return ort_fen_parse(fen, board, chess960, error);
    OrtPosition *start = ort_position_new_start(board);
    start->castlers.chess960 = chess960;
    return start;
}

/* On one line, and without the marks that ask for a diagram. */
static void add_comment(char **comment, const char *text)
{
    g_autoptr(GString) words = g_string_new(NULL);

    for (const char *at = text; *(at += strspn(at, ORT_PGN_SPACES));) {
        gsize length = strcspn(at, ORT_PGN_SPACES);
        if (length != 3 || strncmp(at, "[#]", 3) != 0)
            g_string_append_len(g_string_append_c(words, ' '), at, (gssize)length);
        at += length;
    }
    ort_comment_append(comment, words->str);
}

typedef struct {
    OrtRecord *record;
    /* The variations that could only be kept as text. */
    int unread;
} Reader;

/* A line that is being read. The record stands at its last move. */
typedef struct {
    Reader *reader;
    /* 0 for the main line. */
    int depth;
    gboolean has_moves;
    /* A GRefString: what a variation has said before its first move. */
    char *preface;
} Line;

static OrtAnnotation *last_annotation(const Line *line)
{
    return ort_node_annotation(line->reader->record->tree, line->reader->record->end);
}

static void add_remark(Line *line, const char *text)
{
    add_comment(line->depth > 0 && !line->has_moves ? &line->preface
                                                    : &last_annotation(line)->comment,
                text);
}

/* A sign that is no known glyph is kept as a comment. */
static void add_glyph(Line *line, const char *text)
{
    int glyph = line->has_moves ? ort_glyph_parse(text) : 0;
    gboolean idle =
        g_strv_contains((const char *[]){"", "$0", "ep", "e.p", "e.p.", "+", "#", NULL}, text);

    if (!idle && (!glyph || !ort_annotation_add_glyph(last_annotation(line), glyph)))
        add_remark(line, text);
}

static gboolean add_move(Line *line, const char *text, GError **error)
{
    OrtRecord *record = line->reader->record;
    int before = record->end;

    if (!ort_record_read_move(record, text, error))
        return FALSE;
    if (record->end == before)
        return TRUE;
    if (!line->has_moves)
        last_annotation(line)->preface = g_steal_pointer(&line->preface);
    line->has_moves = TRUE;
    add_glyph(line, text + strcspn(text, "!?"));
    return TRUE;
}

static gboolean read_token(Line *line, OrtPgnToken token, GError **error);

/* A fault in a variation does not block the game: the rest of the variation becomes a comment. */
static void add_variation(Line *outer, const char *text)
{
    OrtRecord *record = outer->reader->record;
    int replaced = record->end;
    Line line = {outer->reader, outer->depth + 1};
    g_autoptr(GError) error = NULL;
    OrtPgnToken token = ort_pgn_scan_token(text);

    if (outer->has_moves && line.depth <= DEEPEST_VARIATION) {
        ort_record_walk(record, ort_game_node(record->tree, replaced)->parent);
        while (token.sort != ORT_PGN_END && read_token(&line, token, &error))
            token = ort_pgn_scan_token(token.end);
    }
    if (line.has_moves)
        add_remark(&line, token.start);
    ort_record_walk(record, replaced);
    if (!line.has_moves)
        add_remark(outer, text);
    outer->reader->unread += token.sort != ORT_PGN_END;
    g_clear_pointer(&line.preface, g_ref_string_release);
}

static gboolean read_token(Line *line, OrtPgnToken token, GError **error)
{
    g_autofree char *text = ort_pgn_token_text(token);

    if (token.sort == ORT_PGN_COMMENT || (token.sort == ORT_PGN_RESULT && line->depth > 0))
        add_remark(line, text);
    if (token.sort == ORT_PGN_GLYPH)
        add_glyph(line, text);
    if (token.sort == ORT_PGN_VARIATION)
        add_variation(line, text);
    if (token.sort == ORT_PGN_UNCLOSED)
        return ort_fail(error, _("This “%c” is never closed"), *token.start);
    return token.sort != ORT_PGN_MOVE || add_move(line, text, error);
}

/* The tag's word goes before the one after the moves. A remark in the tag becomes a comment. */
static void settle_result(OrtRecord *record, const GArray *tokens)
{
    g_autofree char *tag = take_tag(record->tags, "Result");
    const char *remark = tag ? tag : "";
    const char *result = ort_pgn_parse_result(remark, &remark);

    for (guint i = 0; i < tokens->len; i++) {
        OrtPgnToken token = g_array_index(tokens, OrtPgnToken, i);
        if (token.sort == ORT_PGN_RESULT && (!result || g_str_equal(result, "*")))
            result = ort_pgn_parse_result(token.start, NULL);
    }
    if (!g_str_equal(remark, "?"))
        add_comment(&ort_node_annotation(record->tree, record->end)->comment, remark);
    if (result) {
        g_ptr_array_add(record->tags, g_strdup("Result"));
        g_ptr_array_add(record->tags, g_strdup(result));
    }
}

/* Keeps the first tags, and the last, which is the result. */
static void limit_tags(GPtrArray *tags, GPtrArray *warnings)
{
    guint room = ORT_CHESS_MAX_TAGS - 1;

    if (tags->len / 2 <= room + 1)
        return;
    g_ptr_array_remove_range(tags, 2 * room, tags->len - 2 * room - 2);
    g_ptr_array_add(warnings, g_strdup_printf(_("Only %d tags were kept"), ORT_CHESS_MAX_TAGS));
}

OrtRecord *ort_pgn_read(const OrtSource *source, int index, GPtrArray *warnings, GError **error)
{
    g_autofree char *text = decode(source);
    g_autoptr(GArray) tokens = ort_pgn_find_game(text, index);
    g_autoptr(GPtrArray) tags = read_tags(tokens);
    OrtPosition *start = read_start(tags, error);

    if (!start)
        return NULL;
    OrtRecord *record = ort_record_new(start);
    Reader reader = {record};
    Line main_line = {&reader};
    g_ptr_array_extend_and_steal(record->tags, g_steal_pointer(&tags));
    for (guint i = 0; i < tokens->len; i++) {
        OrtPgnToken token = g_array_index(tokens, OrtPgnToken, i);
        if (!read_token(&main_line, token, error)) {
            g_prefix_error(error, _("Line %d: "), ort_text_line(text, token.start));
            ort_record_free(record);
            return NULL;
        }
    }
    settle_result(record, tokens);
    limit_tags(record->tags, warnings);
    if (reader.unread > 0)
        g_ptr_array_add(
            warnings,
            g_strdup_printf(ngettext("%d variation cannot be played, and is kept as a comment",
                                     "%d variations cannot be played, and are kept as comments",
                                     reader.unread),
                            reader.unread));
    return record;
}

gboolean ort_pgn_sniff(const OrtSource *source)
{
    g_autofree char *text = decode(source);

    return ort_name_has_extension(source->name, ".pgn") ||
           g_regex_match_simple("^\\s*(\\{[^}\"]*\\}\\s*)?(\\[\\w+\\s+(\"|“)|1\\.\\s*[a-hN])", text,
                                G_REGEX_RAW, G_REGEX_MATCH_DEFAULT);
}
