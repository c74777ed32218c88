#include "lib/chess/pgn-scan.h"

#include <string.h>

#include "lib/chess/notation.h"

#define WORD_ENDS ORT_PGN_SPACES "{}();[$"

char *ort_pgn_prepare(char *text)
{
    for (char *at = strstr(text, "\u00a0"); at; at = strstr(at, "\u00a0"))
        at[0] = at[1] = ' ';
    return text;
}

/* No bracket reaches into the next game, so that one bad game does not block the others. */
static gboolean ends_game(const char *at)
{
    return !*at || strncmp(at, "\n[Event ", 8) == 0;
}

/* These three return the closing bracket, or NULL if there is none. */
static const char *find_end_of_comment(const char *at)
{
    while (*at != '}' && !ends_game(at))
        at++;
    return *at == '}' ? at : NULL;
}

static const char *find_end_of_variation(const char *at)
{
    for (int depth = 0;; at++) {
        if (*at == '{')
            at = find_end_of_comment(at);
        else if (*at == ';' || (*at == '%' && at[-1] == '\n'))
            at += strcspn(at, "\n");
        if (!at || ends_game(at))
            return NULL;
        depth += (*at == '(') - (*at == ')');
        if (depth == 0)
            return at;
    }
}

/* The bytes of the quotation mark that stands here, or 0. Word processors curl them. */
static gsize measure_quote(const char *at)
{
    static const char *const quotes[] = {"\"", "“", "”", "„"};

    for (gsize i = 0; i < G_N_ELEMENTS(quotes); i++)
        if (*at == *quotes[i] && strncmp(at, quotes[i], strlen(quotes[i])) == 0)
            return strlen(quotes[i]);
    return 0;
}

static gboolean is_escape(const char *at)
{
    return at[0] == '\\' && (at[1] == '"' || at[1] == '\\');
}

/* Values may hold brackets and line breaks, and some sites leave their quotes unescaped. */
static const char *find_end_of_tag(const char *at)
{
    char opening = '\0';

    for (at++; *at && !(at[0] == '\n' && (at[1] == '[' || at[1] == '\n')); at++) {
        const char *next = at + measure_quote(at);
        if (is_escape(at))
            at++;
        else if (next > at && !opening)
            opening = *at;
        else if (next > at && (opening != '"' || *at == '"') &&
                 next[strspn(next, ORT_PGN_SPACES)] == ']')
            return next + strspn(next, ORT_PGN_SPACES);
    }
    return NULL;
}

const char *ort_pgn_parse_result(const char *text, const char **rest)
{
    static const char *const forms[][2] = {
        {"1-0", "1-0"},     {"1–0", "1-0"},         {"0-1", "0-1"},           {"0–1", "0-1"},
        {"*", "*"},         {"1/2-1/2", "1/2-1/2"}, {"1/2 - 1/2", "1/2-1/2"}, {"½-½", "1/2-1/2"},
        {"½–½", "1/2-1/2"}, {"1/2", "1/2-1/2"}};

    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++) {
        gsize length = strlen(forms[i][0]);
        if (strncmp(text, forms[i][0], length) != 0 || !strchr(WORD_ENDS, text[length]))
            continue;
        if (rest)
            *rest = text + length;
        return forms[i][1];
    }
    return NULL;
}

/* Glyphs say nothing of the moves, but a null move does. */
static gboolean is_glyph(const char *word, gsize length)
{
    gboolean wordy = FALSE;

    for (gsize i = 0; i < length; i++)
        wordy |= g_ascii_isalnum(word[i]);
    return *word == '$' || (length == 1 && g_ascii_isupper(*word)) ||
           (length <= 4 && strncmp(word, "e.p.", MAX(length, 3)) == 0) ||
           (length == 2 && strncmp(word, "ep", 2) == 0) ||
           (!wordy && !(length == 2 && strncmp(word, "--", 2) == 0));
}

/* The length of what means nothing: spaces, a move's number, an escaped line, or a byte order mark
 * where files were joined. */
static gsize measure_filler(const char *at)
{
    gsize digits = strspn(at, "0123456789");

    if (*at == '%')
        return strcspn(at, "\n");
    if (strncmp(at + digits, "…", 3) == 0 || strncmp(at, "\ufeff", 3) == 0)
        return digits + 3;
    if (at[digits] == '.' || (digits > 0 && strchr(WORD_ENDS, at[digits])))
        return digits + strspn(at + digits, ".");
    return strspn(at, ORT_PGN_SPACES);
}

static OrtPgnToken bracketed(OrtPgnSort sort, const char *start, const char *closing)
{
    return closing ? (OrtPgnToken){sort, start, closing + 1}
                   : (OrtPgnToken){ORT_PGN_UNCLOSED, start, start + strcspn(start, "\n")};
}

static OrtPgnToken scan_word(const char *start)
{
    const char *end = start + 1 + strcspn(start + 1, WORD_ENDS);

    if (ort_pgn_parse_result(start, &end))
        return (OrtPgnToken){ORT_PGN_RESULT, start, end};
    /* "a8(Q)" is one word. */
    if (end[0] == '(' && ort_man_from_letter(end[1]) && end[2] == ')')
        end += 3;
    return (OrtPgnToken){is_glyph(start, end - start) ? ORT_PGN_GLYPH : ORT_PGN_MOVE, start, end};
}

OrtPgnToken ort_pgn_scan_token(const char *at)
{
    for (gsize filler = measure_filler(at); filler > 0; filler = measure_filler(at))
        at += filler;
    if (!*at)
        return (OrtPgnToken){ORT_PGN_END, at, at};
    if (*at == '{')
        return bracketed(ORT_PGN_COMMENT, at, find_end_of_comment(at));
    if (*at == ';')
        return (OrtPgnToken){ORT_PGN_COMMENT, at, at + strcspn(at, "\n")};
    if (*at == '(')
        return bracketed(ORT_PGN_VARIATION, at, find_end_of_variation(at));
    /* The other bracket is a switch of dimensions, such as [4D]. */
    if (*at == '[' && !g_ascii_isdigit(at[1]))
        return bracketed(ORT_PGN_TAG, at, find_end_of_tag(at));
    return scan_word(at);
}

char *ort_pgn_token_text(OrtPgnToken token)
{
    gboolean enclosed = token.sort == ORT_PGN_TAG || token.sort == ORT_PGN_COMMENT ||
                        token.sort == ORT_PGN_VARIATION;
    const char *from = token.start + enclosed;
    const char *to = token.end - (enclosed && *token.start != ';');

    return g_strstrip(g_strndup(from, to - from));
}

void ort_pgn_split_tag(OrtPgnToken tag, GPtrArray *strings)
{
    g_autofree char *text = ort_pgn_token_text(tag);
    const char *closing = g_utf8_prev_char(text + strlen(text));
    const char *at = text;
    GString *value = g_string_new(NULL);

    while (!measure_quote(at))
        at++;
    g_ptr_array_add(strings,
                    g_strndup(text, MIN(strcspn(text, ORT_PGN_SPACES), (gsize)(at - text))));
    for (at += measure_quote(at); at < closing; at++) {
        at += is_escape(at) && at + 1 < closing;
        g_string_append_c(value, *at == '\n' ? ' ' : *at);
    }
    g_ptr_array_add(strings, g_string_free(value, FALSE));
}

static gboolean looks_like_move(OrtPgnToken token)
{
    for (const char *at = token.start + 1; at < token.end; at++)
        if (at[-1] >= 'a' && at[-1] <= 'h' && g_ascii_isdigit(*at))
            return TRUE;
    return FALSE;
}

/* What is said after a result belongs to its game, unless it opens a game that has no tags. */
static void scan_afterword(const char **at, GArray *tokens)
{
    const char *end_of_line = *at + strcspn(*at, "\n");
    guint on_that_line = tokens->len;
    OrtPgnToken token = ort_pgn_scan_token(*at);

    for (; token.sort == ORT_PGN_COMMENT || token.sort == ORT_PGN_VARIATION;
         token = ort_pgn_scan_token(token.end)) {
        /* Here parentheses hold a remark, such as "(forfeit)". */
        token.sort = ORT_PGN_COMMENT;
        g_array_append_val(tokens, token);
        on_that_line += token.start < end_of_line;
    }
    if (token.sort == ORT_PGN_MOVE)
        g_array_set_size(tokens, on_that_line);
    *at = g_array_index(tokens, OrtPgnToken, tokens->len - 1).end;
}

static void keep_only_comments(GArray *tokens)
{
    guint kept = 0;

    for (guint i = 0; i < tokens->len; i++)
        if (g_array_index(tokens, OrtPgnToken, i).sort == ORT_PGN_COMMENT)
            g_array_index(tokens, OrtPgnToken, kept++) = g_array_index(tokens, OrtPgnToken, i);
    g_array_set_size(tokens, kept);
}

GArray *ort_pgn_scan_game(const char **at)
{
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(OrtPgnToken));
    gboolean tagged = FALSE;
    gboolean has_event = FALSE;
    gboolean played = FALSE;
    gboolean said = FALSE;

    for (OrtPgnToken token = ort_pgn_scan_token(*at); token.sort != ORT_PGN_END;
         token = ort_pgn_scan_token(*at)) {
        gboolean is_tag = token.sort == ORT_PGN_TAG;
        gboolean is_event =
            is_tag && strncmp(token.start, "[Event", 6) == 0 && !g_ascii_isalnum(token.start[6]);
        if ((is_tag && played) || (is_event && has_event))
            break;
        /* Prose before the first tag is no game. */
        if (is_tag && !tagged)
            keep_only_comments(tokens);
        g_array_append_val(tokens, token);
        *at = token.end;
        tagged |= is_tag;
        has_event |= is_event;
        played |= token.sort == ORT_PGN_MOVE && (tagged || looks_like_move(token));
        said |= token.sort != ORT_PGN_COMMENT && token.sort != ORT_PGN_GLYPH;
        if (token.sort == ORT_PGN_RESULT) {
            scan_afterword(at, tokens);
            break;
        }
    }
    return said ? g_steal_pointer(&tokens) : NULL;
}

GArray *ort_pgn_find_game(const char *text, int index)
{
    GArray *tokens = ort_pgn_scan_game(&text);

    for (; tokens && index > 0; index--) {
        g_array_unref(tokens);
        tokens = ort_pgn_scan_game(&text);
    }
    return tokens;
}
