#include "lib/chess/annotation.h"

#include <math.h>
#include <string.h>

void ort_annotation_retain(const OrtAnnotation *annotation)
{
    if (annotation->comment)
        g_ref_string_acquire(annotation->comment);
    if (annotation->preface)
        g_ref_string_acquire(annotation->preface);
}

void ort_annotation_clear(OrtAnnotation *annotation)
{
    g_clear_pointer(&annotation->comment, g_ref_string_release);
    g_clear_pointer(&annotation->preface, g_ref_string_release);
}

gboolean ort_annotation_equal(const OrtAnnotation *a, const OrtAnnotation *b)
{
    return g_strcmp0(a->comment, b->comment) == 0 && g_strcmp0(a->preface, b->preface) == 0 &&
           memcmp(a->glyphs, b->glyphs, sizeof a->glyphs) == 0;
}

void ort_comment_replace(char **comment, const char *text)
{
    g_autoptr(GRefString) old = *comment;

    *comment = text && *text ? g_ref_string_new(text) : NULL;
}

/* Adds a stretch of text without the spaces around it, and with one before it. */
static void add_part(GString *text, const char *from, const char *to)
{
    while (from < to && g_ascii_isspace(*from))
        from++;
    while (from < to && g_ascii_isspace(to[-1]))
        to--;
    if (from < to && text->len > 0)
        g_string_append_c(text, ' ');
    g_string_append_len(text, from, to - from);
}

void ort_comment_append(char **comment, const char *text)
{
    g_autoptr(GString) joined = g_string_new(*comment);

    add_part(joined, text, text + strlen(text));
    ort_comment_replace(comment, joined->str);
}

/* Finds the next command, of this name or with NULL of any, and where it ends. */
static const char *find_command(const char *text, const char *name, const char **end)
{
    for (const char *at = text ? strstr(text, "[%") : NULL; at; at = strstr(*end, "[%")) {
        *end = strchr(at, ']');
        if (!*end)
            break;
        ++*end;
        if (!name || (g_str_has_prefix(at + 2, name) && !g_ascii_isalnum(at[2 + strlen(name)])))
            return at;
    }
    return NULL;
}

/* Parts the commands of a name, or with NULL all, from the rest. Either result may be NULL. */
static void split(const char *comment, const char *name, GString *commands, GString *rest)
{
    const char *at = comment ? comment : "";
    const char *end;

    for (const char *start; (start = find_command(at, name, &end)); at = end) {
        if (rest)
            add_part(rest, at, start);
        if (commands)
            add_part(commands, start, end);
    }
    if (rest)
        add_part(rest, at, at + strlen(at));
}

char *ort_comment_dup_words(const char *comment)
{
    GString *words = g_string_new(NULL);

    split(comment, NULL, NULL, words);
    return g_string_free(words, words->len == 0);
}

void ort_comment_set_words(char **comment, const char *words)
{
    g_autoptr(GString) commands = g_string_new(NULL);

    split(*comment, NULL, commands, NULL);
    ort_comment_replace(comment, commands->str);
    ort_comment_append(comment, words);
}

char *ort_comment_dup_command(const char *comment, const char *name)
{
    const char *end;
    const char *start = find_command(comment, name, &end);

    if (!start)
        return NULL;
    start += 2 + strlen(name);
    return g_strstrip(g_strndup(start, end - 1 - start));
}

void ort_comment_set_command(char **comment, const char *name, const char *argument)
{
    g_autoptr(GString) text = g_string_new(NULL);

    if (argument && *argument)
        g_string_printf(text, "[%%%s %s]", name, argument);
    split(*comment, name, NULL, text);
    ort_comment_replace(comment, text->str);
}

gboolean ort_comment_get_clock(const char *comment, double *seconds)
{
    g_autofree char *argument = ort_comment_dup_command(comment, "clk");
    char *at = argument;
    double sum = 0;

    if (!argument)
        return FALSE;
    do
        sum = 60 * sum + g_ascii_strtod(at, &at);
    while (*at++ == ':');
    if (!(sum >= 0 && sum <= G_MAXINT))
        return FALSE;
    *seconds = sum;
    return TRUE;
}

void ort_comment_set_clock(char **comment, double seconds)
{
    long long tenths = llround(10 * seconds);
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "%lld:%02lld:%02lld", tenths / 36000, tenths / 600 % 60,
                    tenths / 10 % 60);
    if (tenths % 10)
        g_string_append_printf(text, ".%lld", tenths % 10);
    ort_comment_set_command(comment, "clk", text->str);
}

gboolean ort_markup_parse(const OrtBoard *board, const char *text, OrtMarkup *markup)
{
    gsize length = strlen(ort_square_format(board, 0).text);

    markup->colour = *text;
    if (strlen(text) <= length || !strchr(ORT_MARKUP_COLOURS, *text))
        return FALSE;
    g_autofree char *first = g_strndup(text + 1, length);
    const char *second = text[1 + length] ? text + 1 + length : first;
    return ort_square_parse(board, first, &markup->from, NULL) &&
           ort_square_parse(board, second, &markup->to, NULL);
}

OrtNotation ort_markup_format(const OrtBoard *board, OrtMarkup markup)
{
    OrtNotation name;

    g_snprintf(name.text, sizeof name.text, "%c%s%s", markup.colour,
               ort_square_format(board, markup.from).text,
               markup.to == markup.from ? "" : ort_square_format(board, markup.to).text);
    return name;
}

static GStrv list_items(const char *comment, const char *name)
{
    g_autofree char *argument = ort_comment_dup_command(comment, name);

    return g_strsplit_set(argument ? argument : "", ", ", -1);
}

GArray *ort_comment_list_markups(const char *comment, const OrtBoard *board)
{
    GArray *markups = g_array_new(FALSE, FALSE, sizeof(OrtMarkup));
    OrtMarkup markup;

    for (int arrows = 0; arrows < 2; arrows++) {
        g_auto(GStrv) items = list_items(comment, arrows ? "cal" : "csl");
        for (char **item = items; *item; item++)
            if (ort_markup_parse(board, *item, &markup))
                g_array_append_val(markups, markup);
    }
    return markups;
}

void ort_comment_toggle_markup(char **comment, const OrtBoard *board, OrtMarkup markup)
{
    const char *name = markup.from == markup.to ? "csl" : "cal";
    OrtNotation text = ort_markup_format(board, markup);
    g_auto(GStrv) items = list_items(*comment, name);
    g_autoptr(GString) kept = g_string_new(NULL);

    for (char **item = items; *item; item++)
        if (**item && !g_str_equal(*item + 1, text.text + 1))
            g_string_append_printf(kept, ",%s", *item);
    if (!g_strv_contains((const char *const *)items, text.text))
        g_string_append_printf(kept, ",%s", text.text);
    ort_comment_set_command(comment, name, kept->str + (kept->len > 0));
}

/* The first sign of a glyph is the one that is shown. */
static const struct {
    int glyph;
    const char *sign;
} signs[] = {{1, "!"},    {2, "?"},   {3, "!!"},   {4, "??"},  {5, "!?"},   {6, "?!"},  {7, "□"},
             {10, "="},   {13, "∞"},  {14, "⩲"},   {14, "+="}, {14, "+/="}, {15, "⩱"},  {15, "=+"},
             {15, "=/+"}, {16, "±"},  {16, "+/-"}, {17, "∓"},  {17, "-/+"}, {18, "+−"}, {18, "+-"},
             {19, "−+"},  {19, "-+"}, {22, "⨀"},   {36, "↑"},  {40, "→"},   {132, "⇆"}, {146, "N"}};

int ort_glyph_parse(const char *text)
{
    guint64 number;

    for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
        if (g_str_equal(text, signs[i].sign))
            return signs[i].glyph;
    return *text == '$' && g_ascii_string_to_unsigned(text + 1, 10, 1, G_MAXUINT8, &number, NULL)
               ? (int)number
               : 0;
}

OrtNotation ort_glyph_format(int glyph)
{
    OrtNotation name;

    g_snprintf(name.text, sizeof name.text, "$%d", glyph);
    for (gsize i = G_N_ELEMENTS(signs); i-- > 0;)
        if (signs[i].glyph == glyph)
            g_strlcpy(name.text, signs[i].sign, sizeof name.text);
    return name;
}

gboolean ort_annotation_has_glyph(const OrtAnnotation *annotation, int glyph)
{
    return memchr(annotation->glyphs, glyph, ORT_MAX_GLYPHS) != NULL;
}

gboolean ort_annotation_add_glyph(OrtAnnotation *annotation, int glyph)
{
    guint8 *free_place = memchr(annotation->glyphs, 0, ORT_MAX_GLYPHS);

    if (free_place && !ort_annotation_has_glyph(annotation, glyph))
        *free_place = (guint8)glyph;
    return ort_annotation_has_glyph(annotation, glyph);
}

void ort_annotation_remove_glyph(OrtAnnotation *annotation, int glyph)
{
    guint8 *place = memchr(annotation->glyphs, glyph, ORT_MAX_GLYPHS);

    if (place)
        memmove(place, place + 1, annotation->glyphs + ORT_MAX_GLYPHS - place);
}

int ort_annotation_get_verdict(const OrtAnnotation *annotation)
{
    for (const guint8 *glyph = annotation->glyphs; *glyph; glyph++)
        if (*glyph <= ORT_GLYPH_DUBIOUS)
            return *glyph;
    return 0;
}

void ort_annotation_set_verdict(OrtAnnotation *annotation, int glyph)
{
    for (int other = ORT_GLYPH_GOOD; other <= ORT_GLYPH_DUBIOUS; other++)
        ort_annotation_remove_glyph(annotation, other);
    ort_annotation_add_glyph(annotation, glyph);
}

gboolean ort_annotation_is_reproach(const OrtAnnotation *annotation)
{
    int verdict = ort_annotation_get_verdict(annotation);

    return verdict == ORT_GLYPH_DUBIOUS || verdict == ORT_GLYPH_MISTAKE ||
           verdict == ORT_GLYPH_BLUNDER;
}
