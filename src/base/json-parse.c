/* json-glib builds the tree, but it crashes on deep nesting, ignores text after the first value,
 * misreads some numbers and misleads about common slips. So the text is checked here first. */
#include "base/json-parse.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "config.h"

#define DIGITS "0123456789"
/* The tree takes up to 400 bytes for each. */
#define MOST_VALUES 3000000
#define MOST_KEYS 10000
/* The bytes of text that an error quotes. */
#define LONGEST_QUOTE 24
#define LARGEST_INTEGER "9223372036854775807"

typedef struct {
    const char *text;
    const char *at;
    /* The text up to `copied`, with the numbers that json-glib would misread respelled. */
    GString *safe;
    const char *copied;
    GError **error;
    int values;
} Checker;

static gboolean check_value(Checker *checker, int depth);

static gboolean complain(const Checker *checker, const char *problem)
{
    g_autofree char *line =
        g_strndup(checker->at, MIN(strcspn(checker->at, "\r\n"), LONGEST_QUOTE));
    g_autofree char *excerpt = ort_text_excerpt(line);
    int number = ort_text_line(checker->text, checker->at);

    if (*checker->at == '\0')
        return ort_fail(checker->error, _("line %d: The file ends too soon"), number);
    if (g_str_has_prefix(line, "//") || g_str_has_prefix(line, "/*") || *line == '#')
        problem = _("JSON has no comments");
    return ort_fail(checker->error, _("line %d: %s, at “%s”"), number, problem, excerpt);
}

static void skip_space(Checker *checker)
{
    checker->at += strspn(checker->at, " \t\r\n");
}

static gboolean accept(Checker *checker, char c)
{
    skip_space(checker);
    if (*checker->at != c)
        return FALSE;
    checker->at++;
    return TRUE;
}

/* The code unit of a \uXXXX escape, or 0 if there is none. */
static guint read_escape(const char *at)
{
    guint code = 0;

    if (at[0] != '\\' || at[1] != 'u')
        return 0;
    for (int i = 2; i < 6; i++) {
        if (!g_ascii_isxdigit(at[i]))
            return 0;
        code = code << 4 | g_ascii_xdigit_value(at[i]);
    }
    return code;
}

static gboolean is_high_surrogate(guint code)
{
    return code >= 0xd800 && code < 0xdc00;
}

static gboolean is_low_surrogate(guint code)
{
    return code >= 0xdc00 && code < 0xe000;
}

static gboolean check_string(Checker *checker)
{
    for (checker->at++; *checker->at != '"';) {
        const char *at = checker->at;
        guint code = read_escape(at);

        if ((guchar)*at < ' ')
            return complain(checker, _("A string lacks its closing quote, or holds a raw tab"));
        if (*at != '\\')
            checker->at++;
        else if (at[1] && strchr("\"\\/bfnrt", at[1]))
            checker->at += 2;
        else if (is_high_surrogate(code) && is_low_surrogate(read_escape(at + 6)))
            checker->at += 12;
        else if (code && !is_high_surrogate(code) && !is_low_surrogate(code))
            checker->at += 6;
        else
            return complain(checker,
                            _("A string holds a bad escape; a backslash is written twice"));
    }
    checker->at++;
    return TRUE;
}

static gboolean overflows_int64(const char *digits, gsize count)
{
    gsize most = strlen(LARGEST_INTEGER);
    return count > most || (count == most && strncmp(digits, LARGEST_INTEGER, most) > 0);
}

static gboolean check_number(Checker *checker)
{
    const char *digits = checker->at + (*checker->at == '-');
    gsize whole = strspn(digits, DIGITS);
    const char *end = digits + whole;
    gboolean valid = whole == 1 || (whole > 1 && *digits != '0');

    if (*end == '.') {
        valid = valid && g_ascii_isdigit(end[1]);
        end += 1 + strspn(end + 1, DIGITS);
    }
    if (*end == 'e' || *end == 'E') {
        end += 1 + (end[1] == '+' || end[1] == '-');
        valid = valid && g_ascii_isdigit(*end);
        end += strspn(end, DIGITS);
    }
    if (!valid)
        return complain(checker, _("JSON does not write a number this way"));
    if (!isfinite(g_ascii_strtod(checker->at, NULL)))
        return complain(checker, _("A number is too large"));

    gboolean is_integer = end == digits + whole;
    if (is_integer && overflows_int64(digits, whole)) {
        g_string_append_len(checker->safe, checker->copied, end - checker->copied);
        g_string_append(checker->safe, ".0");
        checker->copied = end;
    }
    checker->at = end;
    return TRUE;
}

static gboolean check_key(Checker *checker, GHashTable *seen)
{
    const char *start = checker->at;

    if (*start != '"')
        return complain(checker, _("Expected a key in straight double quotes"));
    if (!check_string(checker))
        return FALSE;
    if (!g_hash_table_add(seen, g_strndup(start, checker->at - start))) {
        checker->at = start;
        return complain(checker, _("A key is given twice"));
    }
    if (g_hash_table_size(seen) > MOST_KEYS)
        return ort_fail(checker->error, _("line %d: An object has more than the limit of %d keys"),
                        ort_text_line(checker->text, start), MOST_KEYS);
    return accept(checker, ':') || complain(checker, _("Expected a colon after the key"));
}

static gboolean check_container(Checker *checker, int depth)
{
    char close = *checker->at == '{' ? '}' : ']';
    g_autoptr(GHashTable) keys =
        close == '}' ? g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL) : NULL;

    if (depth == ORT_JSON_MAX_DEPTH)
        return ort_fail(checker->error, _("line %d: Brackets nest more than %d deep"),
                        ort_text_line(checker->text, checker->at), ORT_JSON_MAX_DEPTH);
    checker->at++;
    if (accept(checker, close))
        return TRUE;
    do {
        skip_space(checker);
        if (*checker->at == close)
            return complain(checker, _("JSON allows no comma before a closing bracket"));
        if ((keys && !check_key(checker, keys)) || !check_value(checker, depth + 1))
            return FALSE;
    } while (accept(checker, ','));
    return accept(checker, close) || complain(checker, _("Expected a comma or a closing bracket"));
}

static gboolean check_value(Checker *checker, int depth)
{
    static const char *const words[] = {"true", "false", "null"};

    if (++checker->values > MOST_VALUES)
        return ort_fail(checker->error, _("The scene has more than the limit of %d values"),
                        MOST_VALUES);
    skip_space(checker);
    if (*checker->at == '{' || *checker->at == '[')
        return check_container(checker, depth);
    if (*checker->at == '"')
        return check_string(checker);
    if (*checker->at == '-' || *checker->at == '.' || g_ascii_isdigit(*checker->at))
        return check_number(checker);
    for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
        if (strncmp(checker->at, words[i], strlen(words[i])) == 0) {
            checker->at += strlen(words[i]);
            return TRUE;
        }
    }
    return complain(checker, depth ? _("Expected a JSON value") : _("This is not JSON"));
}

static gboolean check_text(Checker *checker)
{
    skip_space(checker);
    if (*checker->at == '\0')
        return ort_fail(checker->error, _("The file is empty"));
    if (!check_value(checker, 0))
        return FALSE;
    skip_space(checker);
    return *checker->at == '\0' || complain(checker, _("More text follows the end of the JSON"));
}

gboolean ort_json_check(const char *text, GError **error)
{
    g_autoptr(GString) safe = g_string_new(NULL);
    return check_text(
        &(Checker){.text = text, .at = text, .safe = safe, .copied = text, .error = error});
}

JsonNode *ort_json_parse(const char *text, GError **error)
{
    g_autoptr(GString) safe = g_string_new(NULL);
    g_autoptr(JsonParser) parser = json_parser_new();
    Checker checker = {.text = text, .at = text, .safe = safe, .copied = text, .error = error};

    if (!check_text(&checker))
        return NULL;
    g_string_append(safe, checker.copied);
    if (!json_parser_load_from_data(parser, safe->str, (gssize)safe->len, error))
        return NULL;
    return json_node_copy(json_parser_get_root(parser));
}

JsonNode *ort_json_load_resource(const char *name)
{
    g_autofree char *path = g_strconcat(ORT_RESOURCES "/", name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    return ort_json_parse(g_bytes_get_data(bytes, NULL), NULL);
}
