/* Portable Game Notation, as sites and programs write it. One bad game does not block the others.
 */
#include <string.h>

#include "document/encoding.h"
#include "document/files.h"
#include "document/text.h"
#include "scenes/chess/chess.h"

#define SPACES " \t\n\v\f\r\x1a"
#define WORD_ENDS SPACES "{}();[$"
#define LONGEST_COMMENT 4000
#define MOST_TAGS 1000

typedef enum {
    TAG,
    COMMENT,
    VARIATION,
    MOVE,
    RESULT,
    /* A bracket that is never closed. */
    UNCLOSED,
    END
} Sort;

typedef struct {
    Sort sort;
    const char *start;
    /* Without a tag's or a comment's brackets. */
    const char *from;
    gsize length;
} Token;

static char *text_of(Token token)
{
    return g_strstrip(g_strndup(token.from, token.length));
}

/* NULL if it is never closed. */
static const char *find_end_of_variation(const char *at)
{
    for (int depth = 0; *at; at++) {
        if (*at == '{' || *at == ';')
            at += strcspn(at, *at == '{' ? "}" : "\n");
        depth += (*at == '(') - (*at == ')');
        if (depth == 0 || !*at || strncmp(at, "\n[Event ", 8) == 0)
            return *at == ')' ? at : NULL;
    }
    return NULL;
}

static const char *find_end_of_comment(const char *at)
{
    while (*at && *at != '}' && !(*at == '\n' && strncmp(at, "\n[Event ", 8) == 0))
        at++;
    return *at == '}' ? at : NULL;
}

/* Values may hold brackets, and some sites leave their quotes unescaped. */
static const char *find_end_of_tag(const char *at)
{
    for (at++; *at && *at != '\n'; at++) {
        const char *next = at + 1 + strspn(at + 1, " \t");
        if (*at == '\\' && (at[1] == '"' || at[1] == '\\'))
            at++;
        else if (*at == '"' && *next == ']')
            return next;
    }
    return NULL;
}

static const char *normal_result(const char *word, gsize length)
{
    static const char *const forms[][2] = {
        {"1-0", "1-0"},     {"0-1", "0-1"},     {"1/2-1/2", "1/2-1/2"},
        {"*", "*"},         {"1–0", "1-0"},     {"0–1", "0-1"},
        {"½-½", "1/2-1/2"}, {"½–½", "1/2-1/2"}, {"1/2", "1/2-1/2"}};

    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++)
        if (strlen(forms[i][0]) == length && strncmp(word, forms[i][0], length) == 0)
            return forms[i][1];
    return NULL;
}

/* Glyphs such as "$4", "+-" and "N" say nothing of the moves, but a null move does. */
static gboolean is_glyph(const char *word, gsize length)
{
    gboolean wordy = FALSE;

    for (gsize i = 0; i < length; i++)
        wordy |= g_ascii_isalnum(word[i]);
    return *word == '$' || (length == 1 && g_ascii_isupper(*word)) ||
           (length <= 4 && strncmp(word, "e.p.", MAX(length, 3)) == 0) ||
           (!wordy && !(length == 2 && g_str_has_prefix(word, "--")));
}

static Token take_bracketed(const char **at, Sort sort, const char *end)
{
    const char *start = *at;

    *at = end ? end + (*end != '\0') : start + strcspn(start, "\n");
    return end ? (Token){sort, start, start + 1, end - start - 1} : (Token){UNCLOSED, start};
}

/* The length of what means nothing: spaces, a move's number, an escaped line, or a byte order mark
 * where files were joined. */
static gsize measure_filler(const char *at)
{
    gsize digits = strspn(at, "0123456789");

    if (*at == '%')
        return strcspn(at, "\n");
    if (strncmp(at + digits, "…", 3) == 0 || strncmp(at, "\xef\xbb\xbf", 3) == 0)
        return digits + 3;
    if (at[digits] == '.' || (digits > 0 && strchr(WORD_ENDS, at[digits])))
        return digits + strspn(at + digits, ".");
    return strspn(at, SPACES);
}

static Token take_word(const char **at)
{
    const char *start = *at;
    gsize length = 1 + strcspn(start + 1, WORD_ENDS);

    /* "a8(Q)" and "1/2 - 1/2" are one word each. */
    if (start[length] == '(' && ort_man_from_letter(start[length + 1]) && start[length + 2] == ')')
        length += 3;
    *at += strncmp(start, "1/2 - 1/2", 9) == 0 ? 9 : length;
    return (Token){normal_result(start, length) ? RESULT : MOVE, start, start, length};
}

static Token next_token(const char **at)
{
    while (**at) {
        const char *start = *at;

        *at += measure_filler(start);
        if (*at != start)
            continue;
        if (*start == '{')
            return take_bracketed(at, COMMENT, find_end_of_comment(start));
        if (*start == ';')
            return take_bracketed(at, COMMENT, start + strcspn(start, "\n"));
        if (*start == '(')
            return take_bracketed(at, VARIATION, find_end_of_variation(start));
        /* The other bracket is a switch of dimensions, such as [4D]. */
        if (*start == '[' && !g_ascii_isdigit(start[1]))
            return take_bracketed(at, TAG, find_end_of_tag(start));

        Token word = take_word(at);
        if (word.sort == RESULT || !is_glyph(start, word.length))
            return word;
    }
    return (Token){END, *at};
}

static char *decode(const OrtSource *source)
{
    char *text = ort_text_decode_loosely(source->bytes);

    /* No-break spaces. */
    for (char *at = text; *at; at++)
        if (at[0] == '\xc2' && at[1] == '\xa0')
            at[0] = at[1] = ' ';
    return text;
}

static gboolean looks_like_move(Token token)
{
    for (gsize i = 1; i < token.length; i++)
        if (token.from[i - 1] >= 'a' && token.from[i - 1] <= 'h' && g_ascii_isdigit(token.from[i]))
            return TRUE;
    return FALSE;
}

/* Moves past one game, and returns its tokens. Comments after its result are left out. */
static GArray *scan_game(const char **at)
{
    GArray *tokens = g_array_new(FALSE, FALSE, sizeof(Token));
    gboolean tagged = FALSE;
    gboolean played = FALSE;

    for (Token token = next_token(at); token.sort != END; token = next_token(at)) {
        gboolean is_event = token.sort == TAG && g_str_has_prefix(token.from, "Event ");
        if ((token.sort == TAG && played) || (is_event && tagged)) {
            *at = token.start;
            break;
        }
        /* So is whatever comes before its first tag. */
        if (token.sort == TAG && tokens->len > 0 && g_array_index(tokens, Token, 0).sort != TAG)
            g_array_set_size(tokens, 0);
        g_array_append_val(tokens, token);
        tagged |= is_event;
        /* Prose before the first tag is no game. */
        played |= token.sort == MOVE &&
                  (g_array_index(tokens, Token, 0).sort == TAG || looks_like_move(token));
        if (token.sort == RESULT)
            return tokens;
    }
    if (!played && tokens->len > 0 && g_array_index(tokens, Token, 0).sort == COMMENT)
        g_array_set_size(tokens, 0);
    return tokens;
}

static void add_tag(GPtrArray *tags, Token token)
{
    g_autofree char *text = text_of(token);
    const char *quote = strchr(text, '"');
    GString *value = g_string_new(NULL);

    for (const char *at = quote + 1; *at && at[1]; at++) {
        at += *at == '\\' && (at[1] == '"' || at[1] == '\\') && at[2];
        g_string_append_c(value, *at);
    }
    g_ptr_array_add(tags, g_strndup(text, strcspn(text, SPACES "\"")));
    g_ptr_array_add(tags, g_string_free(value, FALSE));
}

static GPtrArray *read_tags(const GArray *tokens)
{
    GPtrArray *tags = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < tokens->len && tags->len < 2 * (MOST_TAGS - 1); i++)
        if (g_array_index(tokens, Token, i).sort == TAG)
            add_tag(tags, g_array_index(tokens, Token, i));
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

static GPtrArray *list(const OrtSource *source, GError **error)
{
    g_autofree char *text = decode(source);
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);

    for (const char *at = text; *at;) {
        g_autoptr(GArray) tokens = scan_game(&at);
        if (tokens->len > 0)
            g_ptr_array_add(titles, make_title(tokens));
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
static void add_comment(OrtChess *chess, const char *text)
{
    guint plies = chess->game->plies->len;
    const char *old = ort_chess_get_comment(chess, plies);
    g_autoptr(GString) words = g_string_new(old);
    gboolean spaced = TRUE;

    for (const char *at = text; *at && words->len < LONGEST_COMMENT; at++) {
        if (*at == '[' && (at[1] == '%' || at[1] == '#')) {
            at += strcspn(at + 1, "]") + (strchr(at, ']') != NULL);
            spaced = TRUE;
        } else if (strchr(SPACES, *at)) {
            spaced = TRUE;
        } else {
            g_string_append_printf(words, "%s%c", spaced && words->len ? " " : "", *at);
            spaced = FALSE;
        }
    }
    if (words->len == 0)
        return;
    g_ptr_array_set_size(chess->comments, (int)plies);
    g_ptr_array_add(chess->comments, g_utf8_make_valid(words->str, -1));
}

static gboolean follow(OrtChess *chess, Token token, GError **error)
{
    g_autofree char *text = token.from ? text_of(token) : NULL;

    if (text && token.sort == COMMENT)
        add_comment(chess, text);
    const char *recorded = ort_chess_get_tag(chess, "Result");
    if (text && token.sort == RESULT && (!recorded || g_str_equal(recorded, "*"))) {
        g_free(take_tag(chess->tags, "Result"));
        g_ptr_array_add(chess->tags, g_strdup("Result"));
        g_ptr_array_add(chess->tags, g_strdup(normal_result(token.from, token.length)));
    }
    if (token.sort == UNCLOSED)
        return ort_fail(error, _("This “%c” is never closed"), *token.start);
    return token.sort != MOVE || ort_game_play(chess->game, text, TRUE, error);
}

static gpointer load(const OrtSource *source, int index, GPtrArray *warnings, GError **error)
{
    g_autofree char *text = decode(source);
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(Token));
    int variations = 0;

    for (const char *at = text; index >= 0 && *at;) {
        g_array_unref(tokens);
        tokens = scan_game(&at);
        if (tokens->len > 0)
            index--;
    }
    g_autoptr(GPtrArray) tags = read_tags(tokens);
    OrtPosition *start = read_start(tags, error);
    if (!start)
        return NULL;

    OrtChess *chess = ort_chess_new(ort_game_new(start));
    g_ptr_array_extend_and_steal(chess->tags, g_steal_pointer(&tags));
    for (guint i = 0; i < tokens->len; i++) {
        Token token = g_array_index(tokens, Token, i);
        variations += token.sort == VARIATION;
        if (!follow(chess, token, error)) {
            g_prefix_error(error, _("Line %d: "), ort_text_line(text, token.start));
            ort_chess_free(chess);
            return NULL;
        }
    }
    if (variations > 0)
        g_ptr_array_add(warnings,
                        g_strdup_printf(ngettext("%d variation was skipped",
                                                 "%d variations were skipped", variations),
                                        variations));
    return chess;
}

static gboolean sniff(const OrtSource *source)
{
    g_autofree char *text = decode(source);

    return ort_name_has_extension(source->name, ".pgn") ||
           g_regex_match_simple("^\\s*(\\[\\w+\\s+\"|1\\.\\s*[a-hN])", text, G_REGEX_RAW,
                                G_REGEX_MATCH_DEFAULT);
}

const OrtImporter ort_pgn_importer = {"pgn", sniff, list, load};
