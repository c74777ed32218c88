#include "lib/rig/palette-files.h"

#include <string.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/image-file.h"
#include "base/text.h"

static gboolean add_colour(OrtPalette *palette, OrtColour colour, GError **error)
{
    if (palette->count == ORT_MOST_PALETTE)
        return ort_fail(error, _("A palette has at most %d colours"), ORT_MOST_PALETTE);
    palette->colours[palette->count++] = colour;
    return TRUE;
}

/* Each colour once, as it first appears. */
static gboolean parse_image(GBytes *bytes, OrtPalette *palette, GError **error)
{
    g_autoptr(OrtImage) image = ort_image_decode(bytes, error);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    for (int i = 0; image && i < image->width * image->height; i++)
        if ((image->pixels[i] & 0xff) &&
            g_hash_table_add(seen, GUINT_TO_POINTER(image->pixels[i])) &&
            !add_colour(palette, image->pixels[i], error))
            return FALSE;
    return image != NULL;
}

static gboolean parse_numbers(const char *line, int count, OrtColour *colour)
{
    *colour = count == 3 ? 0xff : 0;
    for (int k = 0; k < count; k++) {
        char *end;
        guint64 value = g_ascii_strtoull(line, &end, 10);
        if (end == line || value > 255 || (*end && !g_ascii_isspace(*end)))
            return FALSE;
        *colour |= (OrtColour)value << (24 - 8 * k);
        line = end;
    }
    return TRUE;
}

static gboolean is_png(GBytes *bytes)
{
    return g_bytes_get_size(bytes) > 4 && memcmp(g_bytes_get_data(bytes, NULL), "\x89PNG", 4) == 0;
}

static gboolean is_gpl(const char *text)
{
    return g_ascii_strncasecmp(text + strspn(text, " \t\n"), "GIMP Palette", 12) == 0;
}

/* How many numbers a colour has, or 0 for hex digits. Aseprite adds a fourth, and says so. */
static int count_channels(const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return is_gpl(text) ? 3 + (strstr(lower, "channels: rgba") != NULL) : 0;
}

/* As opposed to a blank line, a comment or a header. */
static gboolean is_colour_line(const char *line, int channels)
{
    line += strspn(line, " \t");
    return *line && *line != ';' && !(channels && (*line == '#' || g_ascii_isalpha(*line)));
}

static gboolean parse_line(const char *line, int channels, OrtColour *colour)
{
    g_autofree char *bare = g_strstrip(g_strdup(line));
    g_autofree char *hex = g_strconcat(*bare == '#' ? "" : "#", bare, NULL);

    return channels ? parse_numbers(bare, channels, colour) : ort_colour_parse(hex, colour);
}

static gboolean parse_text(const char *text, OrtPalette *palette, GError **error)
{
    int channels = count_channels(text);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (int i = 0; lines[i]; i++) {
        OrtColour colour;
        if (!is_colour_line(lines[i], channels))
            continue;
        if (!parse_line(lines[i], channels, &colour)) {
            g_autofree char *shown = ort_text_excerpt(lines[i]);
            return ort_fail(error,
                            channels ? _("Line %d: “%s” is not a colour’s numbers, from 0 to 255")
                                     : _("Line %d: “%s” is not a colour such as 1a2b3c"),
                            i + 1, shown);
        }
        if (!add_colour(palette, colour, error))
            return FALSE;
    }
    return TRUE;
}

gboolean ort_palette_parse(GBytes *bytes, OrtPalette *palette, GError **error)
{
    g_autofree char *text = is_png(bytes) ? NULL : ort_text_decode(bytes);

    palette->count = 0;
    return (text ? parse_text(text, palette, error) : parse_image(bytes, palette, error)) &&
           (palette->count > 0 || ort_fail(error, _("The palette is empty")));
}

gboolean ort_palette_load(const char *path, OrtPalette *palette, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = ort_file_read(file, error);
    gboolean done = bytes && ort_palette_parse(bytes, palette, error);

    if (bytes && !done)
        ort_file_name_error(error, file);
    return done;
}

static gboolean is_translucent(const OrtPalette *palette)
{
    for (int i = 0; i < palette->count; i++)
        if ((palette->colours[i] & 0xff) != 0xff)
            return TRUE;
    return FALSE;
}

/* `name` may be NULL. */
static void append_colour(GString *text, OrtColour colour, int channels, const char *name)
{
    for (int k = 0; k < channels; k++)
        g_string_append_printf(text, "%3u ", colour >> (24 - 8 * k) & 0xff);
    g_string_append_printf(text, "%s\n", name ? name : ort_colour_format(colour).text + 1);
}

GBytes *ort_palette_format_gpl(const OrtPalette *palette)
{
    GString *text = g_string_new("GIMP Palette\nName: Orthant\nColumns: 16\n");
    gboolean translucent = is_translucent(palette);

    /* GIMP refuses Aseprite's header line, but lets a comment pass, and takes the alpha for a name.
     */
    g_string_append(text, translucent ? "# Channels: RGBA\n" : "#\n");
    for (int i = 0; i < palette->count; i++)
        append_colour(text, palette->colours[i], 3 + translucent, NULL);
    return g_string_free_to_bytes(text);
}

GBytes *ort_palette_format_hex(const OrtPalette *palette)
{
    GString *text = g_string_new(NULL);

    for (int i = 0; i < palette->count; i++)
        append_colour(text, palette->colours[i], 0, NULL);
    return g_string_free_to_bytes(text);
}

/* What follows a colour's numbers. */
static const char *find_colour_name(const char *line, int channels)
{
    for (int k = 0; k < channels; k++)
        line += strspn(line + strspn(line, " \t"), "0123456789") + strspn(line, " \t");
    return channels ? line + strspn(line, " \t") : NULL;
}

GBytes *ort_palette_merge(const OrtPalette *palette, const OrtSource *old, GError **error)
{
    OrtPalette stored = {0};

    if (!ort_palette_parse(old->bytes, &stored, error))
        return NULL;
    g_autofree char *before = ort_text_decode(old->bytes);
    g_auto(GStrv) lines = g_strsplit(before, "\n", -1);
    g_autoptr(GString) text = g_string_new(NULL);
    int channels = count_channels(before), next = 0;

    if (is_png(old->bytes) || stored.count > palette->count ||
        (channels == 3 && is_translucent(palette))) {
        ort_refuse(
            error,
            _("It cannot take this palette and keep all that it holds; choose another name"));
        return NULL;
    }
    for (char **line = lines; *line && (**line || line[1]); line++) {
        gboolean is_colour = is_colour_line(*line, channels);
        if (is_colour && palette->colours[next] != stored.colours[next])
            append_colour(text, palette->colours[next], channels,
                          find_colour_name(*line, channels));
        else
            g_string_append_printf(text, "%s\n", *line);
        next += is_colour;
    }
    for (; next < palette->count; next++)
        append_colour(text, palette->colours[next], channels, NULL);
    return ort_text_encode_like(text->str, old->bytes, error);
}
