#include "lib/chess/pgn-read.h"

#include <string.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/parse.h"
#include "base/text.h"
#include "lib/chess/fen.h"
#include "lib/chess/pgn-scan.h"

#define LONGEST_COMMENT 4000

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
    static const char *const parts[][2] = {
        {"White", ""}, {"Black", " – "}, {"Result", ", "}, {"Event", ", "}, {"Date", ", "}};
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
        if (!ort_parse_int(words[axis], axis < 2 ? 8 : 2, 8, &board->extents[axis], error))
            return FALSE;
    return TRUE;
}

/* Takes out the tags that give the start, which an export writes afresh. */
static OrtPosition *read_start(GPtrArray *tags, GError **error)
{
    static const char *const ordinary[] = {
        "", "standard", "normal", "chess", "from position", "n-dimensional", NULL};
    g_autofree char *variant = take_tag(tags, "Variant");
    g_autofree char *name = g_ascii_strdown(variant ? variant : "", -1);
    g_autofree char *extents = take_tag(tags, "Extents");
    g_autofree char *fen = take_tag(tags, "FEN");
    OrtBoard board = ort_board_resize(NULL, 2);

    g_free(take_tag(tags, "SetUp"));
    if (g_str_equal(name, "raumschach")) {
        board = ORT_RAUMSCHACH_BOARD;
    } else if (!g_strv_contains(ordinary, name)) {
        g_autofree char *shown = ort_text_excerpt(variant);
        ort_refuse(error, _("Orthant does not play the variant “%s”"), shown);
        return NULL;
    } else if (extents && !read_extents(extents, &board, error)) {
        return NULL;
    }
    return fen && *fen ? ort_fen_parse(fen, board, error) : ort_position_new_start(board);
}

/* Without the clocks, arrows and diagram marks that sites embed. */
static void add_comment(OrtRecord *record, const char *text)
{
    guint plies = record->game->plies->len;
    const char *old = ort_record_get_comment(record, plies);
    g_autoptr(GString) words = g_string_new(old);
    gboolean spaced = TRUE;

    for (const char *at = text; *at && words->len < LONGEST_COMMENT; at++) {
        if (*at == '[' && (at[1] == '%' || at[1] == '#')) {
            at += strcspn(at + 1, "]") + (strchr(at, ']') != NULL);
            spaced = TRUE;
        } else if (strchr(ORT_PGN_SPACES, *at)) {
            spaced = TRUE;
        } else {
            g_string_append_printf(words, "%s%c", spaced && words->len ? " " : "", *at);
            spaced = FALSE;
        }
    }
    if (words->len == 0)
        return;
    g_ptr_array_set_size(record->comments, (int)plies);
    g_ptr_array_add(record->comments, g_utf8_make_valid(words->str, -1));
}

static gboolean follow(OrtRecord *record, OrtPgnToken token, GError **error)
{
    g_autofree char *text = ort_pgn_token_text(token);

    if (token.sort == ORT_PGN_COMMENT)
        add_comment(record, text);
    if (token.sort == ORT_PGN_UNCLOSED)
        return ort_fail(error, _("This “%c” is never closed"), *token.start);
    return token.sort != ORT_PGN_MOVE || ort_game_play(record->game, text, TRUE, error);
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
        add_comment(record, remark);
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
    int variations = 0;

    if (!start)
        return NULL;
    OrtRecord *record = ort_record_new(ort_game_new(start));
    g_ptr_array_extend_and_steal(record->tags, g_steal_pointer(&tags));
    for (guint i = 0; i < tokens->len; i++) {
        OrtPgnToken token = g_array_index(tokens, OrtPgnToken, i);
        variations += token.sort == ORT_PGN_VARIATION;
        if (!follow(record, token, error)) {
            g_prefix_error(error, _("Line %d: "), ort_text_line(text, token.start));
            ort_record_free(record);
            return NULL;
        }
    }
    settle_result(record, tokens);
    limit_tags(record->tags, warnings);
    if (variations > 0)
        g_ptr_array_add(warnings,
                        g_strdup_printf(ngettext("%d variation was skipped",
                                                 "%d variations were skipped", variations),
                                        variations));
    return record;
}

gboolean ort_pgn_sniff(const OrtSource *source)
{
    g_autofree char *text = decode(source);

    return ort_name_has_extension(source->name, ".pgn") ||
           g_regex_match_simple("^\\s*(\\{[^}\"]*\\}\\s*)?(\\[\\w+\\s+(\"|“)|1\\.\\s*[a-hN])", text,
                                G_REGEX_RAW, G_REGEX_MATCH_DEFAULT);
}
