#include "base/encoding.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"

#define MARK "\xef\xbb\xbf"

/* A file's text with its own line ends, and with its byte order mark if it has one. */
typedef struct {
    char *text;
    gsize length;
    const char *encoding;
} Decoded;

/* The first encoding that reads the bytes as text. UTF-16 needs its byte order mark; Windows adds
 * punctuation to Latin-1, but leaves five bytes undefined. Statistical detectors are no help: they
 * misread a PGN whose only accent is in one name. */
static Decoded decode(GBytes *bytes)
{
    static const struct {
        const char *name;
        const char *start;
    } encodings[] = {{"UTF-8", ""},
                     {"UTF-16LE", "\xff\xfe"},
                     {"UTF-16BE", "\xfe\xff"},
                     {"WINDOWS-1252", ""},
                     {"ISO-8859-1", ""}};
    Decoded decoded = {0};
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);

    for (gsize i = 0; !decoded.text || !g_utf8_validate(decoded.text, -1, NULL); i++) {
        g_clear_pointer(&decoded.text, g_free);
        decoded.encoding = encodings[i].name;
        if (!*encodings[i].start || (size >= 2 && memcmp(data, encodings[i].start, 2) == 0))
            decoded.text = g_convert(size ? data : "", (gssize)size, "UTF-8", decoded.encoding,
                                     NULL, &decoded.length, NULL);
    }
    return decoded;
}

static const char *skip_mark(const char *text)
{
    return g_str_has_prefix(text, MARK) ? text + strlen(MARK) : text;
}

static char *with_plain_line_ends(const char *text)
{
    char *plain = g_strdup(text);
    char *out = plain;

    for (const char *in = text; *in; in++)
        if (in[0] != '\r' || in[1] != '\n')
            *out++ = (char)(*in == '\r' ? '\n' : *in);
    *out = '\0';
    return plain;
}

char *ort_text_decode(GBytes *bytes)
{
    g_autofree char *text = decode(bytes).text;
    return with_plain_line_ends(skip_mark(text));
}

/* Moves on by so many bytes of the text with plain line ends. */
static const char *advance(const char *at, gsize count)
{
    for (; count > 0; count--)
        at += at[0] == '\r' && at[1] == '\n' ? 2 : 1;
    return at;
}

GBytes *ort_text_encode_like(const char *text, GBytes *old, GError **error)
{
    Decoded decoded = decode(old);
    g_autofree char *whole = decoded.text;
    g_autofree char *plain = with_plain_line_ends(skip_mark(whole));
    gsize old_length = strlen(plain), length = strlen(text);
    gsize head = 0, tail = 0;

    while (head < MIN(old_length, length) && plain[head] == text[head])
        head++;
    while (head + tail < MIN(old_length, length) &&
           plain[old_length - 1 - tail] == text[length - 1 - tail])
        tail++;

    const char *from = advance(skip_mark(whole), head);
    const char *to = advance(from, old_length - head - tail);
    const char *line_end = strpbrk(whole, "\r\n");
    g_autoptr(GString) edited = g_string_new_len(text + head, (gssize)(length - head - tail));
    if (line_end && *line_end == '\r')
        g_string_replace(edited, "\n", line_end[1] == '\n' ? "\r\n" : "\r", 0);
    g_string_prepend_len(edited, whole, from - whole);
    g_string_append_len(edited, to, whole + decoded.length - to);

    gsize size;
    char *data =
        g_convert(edited->str, (gssize)edited->len, decoded.encoding, "UTF-8", NULL, &size, NULL);
    if (!data)
        ort_refuse(error, _("The file’s encoding, %s, lacks a letter that the scene has"),
                   decoded.encoding);
    return data ? g_bytes_new_take(data, size) : NULL;
}

gboolean ort_text_require_unicode(GBytes *bytes, GError **error)
{
    Decoded decoded = decode(bytes);
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *bad;

    g_free(decoded.text);
    if (g_str_has_prefix(decoded.encoding, "UTF"))
        return TRUE;
    g_utf8_validate_len(data, size, &bad);
    return ort_fail(error, _("line %d: This is not UTF-8 text; if it is a scene, save it as UTF-8"),
                    ort_text_line(data, bad));
}
