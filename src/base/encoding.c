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

static Decoded convert(GBytes *bytes, const char *encoding)
{
    Decoded decoded = {.encoding = encoding};
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);

    decoded.text =
        g_convert(size ? data : "", (gssize)size, "UTF-8", encoding, NULL, &decoded.length, NULL);
    return decoded;
}

static const char *find_unicode(GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);

    if (size >= 2 && memcmp(data, "\xff\xfe", 2) == 0)
        return "UTF-16LE";
    return size >= 2 && memcmp(data, "\xfe\xff", 2) == 0 ? "UTF-16BE" : "UTF-8";
}

static Decoded decode_loosely(GBytes *bytes)
{
    /* Windows adds punctuation to Latin-1, but leaves five bytes undefined. */
    const char *encodings[] = {find_unicode(bytes), "WINDOWS-1252", "ISO-8859-1"};
    Decoded decoded = {0};

    for (gsize i = 0; i < G_N_ELEMENTS(encodings) && !decoded.text; i++) {
        decoded = convert(bytes, encodings[i]);
        if (decoded.text && !g_utf8_validate(decoded.text, -1, NULL))
            g_clear_pointer(&decoded.text, g_free);
    }
    return decoded;
}

static const char *skip_mark(const char *text)
{
    return g_str_has_prefix(text, MARK) ? text + strlen(MARK) : text;
}

char *ort_text_decode(GBytes *bytes, GError **error)
{
    Decoded decoded = convert(bytes, find_unicode(bytes));
    g_autofree char *text = decoded.text;
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *bad;

    if (text && g_utf8_validate_len(text, decoded.length, NULL))
        return g_strdup(skip_mark(text));
    if (!g_str_equal(decoded.encoding, "UTF-8")) {
        ort_refuse(error, _("The file starts as UTF-16 text, but is damaged"));
        return NULL;
    }
    g_utf8_validate_len(data, size, &bad);
    ort_refuse(error, _("line %d: This is not UTF-8 text; if it is a scene, save it as UTF-8"),
               ort_text_line(data, bad));
    return NULL;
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

char *ort_text_decode_loosely(GBytes *bytes)
{
    g_autofree char *text = decode_loosely(bytes).text;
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
    Decoded decoded = decode_loosely(old);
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
