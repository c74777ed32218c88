/* The default palette, its adjustments, and palettes as GIMP's .gpl, as .hex and as images. */
#include <math.h>
#include <string.h>

#include "document/files.h"
#include "document/image-file.h"
#include "document/text.h"
#include "scenes/sprite/sprite.h"

#define HUES 14
#define SHADES 4
#define ROW 16

/* Its hue is in degrees. */
typedef struct {
    double hue;
    double saturation;
    double value;
} Hsv;

static OrtColour from_hsv(Hsv hsv, guint alpha)
{
    float rgba[4] = {[3] = (float)alpha / 255};

    for (int k = 0; k < 3; k++) {
        double sixth = fmod(5 - 2 * k + (hsv.hue + 720) / 60, 6);
        rgba[k] = (float)(MIN(hsv.value, 1) *
                          (1 - MIN(hsv.saturation, 1) * CLAMP(MIN(sixth, 4 - sixth), 0, 1)));
    }
    return ort_colour_pack(rgba);
}

static Hsv to_hsv(OrtColour colour)
{
    float rgb[4];

    ort_colour_unpack(colour, rgb);
    int top = rgb[0] >= MAX(rgb[1], rgb[2]) ? 0 : 1 + (rgb[2] > rgb[1]);
    double range = rgb[top] - MIN(rgb[0], MIN(rgb[1], rgb[2]));
    if (range == 0)
        return (Hsv){0, 0, rgb[top]};
    return (Hsv){60 * (2 * top + (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / range),
                 range / rgb[top], rgb[top]};
}

/* The hues lie closer among the reds and oranges, where skin, wood and leather are. A darker shade
 * is more saturated, and leans toward blue. */
OrtPalette ort_palette_default(void)
{
    static const double hues[HUES] = {358, 16,  28,  40,  54,  80,  115,
                                      155, 182, 202, 220, 250, 285, 325};
    OrtPalette palette = {8,
                          {0x15151aff, 0x3c3e46ff, 0x686c75ff, 0x979ca4ff, 0xc6cacfff, 0xf6f6f4ff,
                           0x15151a80, 0xf6f6f480}};

    for (int i = 0; i < HUES * SHADES; i++) {
        int shade = i % SHADES;
        double hue = hues[i / SHADES];
        double lean = ort_wrap_degrees(240 - hue) > 0 ? 3 : -3;
        palette.colours[palette.count++] =
            from_hsv((Hsv){hue + lean * shade, (double[]){0.34, 0.58, 0.66, 0.72}[shade],
                           (double[]){0.97, 0.85, 0.6, 0.35}[shade]},
                     0xff);
    }
    return palette;
}

OrtPalette ort_sprite_palette(const OrtSprite *sprite)
{
    const OrtBakeSettings *bake = &sprite->bake;
    OrtPalette palette = sprite->palette;

    for (int i = 0; i < palette.count; i++) {
        Hsv hsv = to_hsv(palette.colours[i]);
        palette.colours[i] = from_hsv((Hsv){hsv.hue + bake->hue, hsv.saturation * bake->saturation,
                                            hsv.value * bake->brightness},
                                      palette.colours[i] & 0xff);
    }
    return palette;
}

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

static gboolean parse_text(char *text, OrtPalette *palette, GError **error)
{
    gboolean gimp = g_ascii_strncasecmp(text + strspn(text, " \t\n"), "GIMP Palette", 12) == 0;
    /* Aseprite adds a fourth number, and says so. */
    int channels = strstr(text, "Channels: RGBA") ? 4 : 3;
    int number = 1;

    for (char *line = text, *next; *line; line = next, number++) {
        next = line + strcspn(line, "\n");
        if (*next)
            *next++ = '\0';
        g_autofree char *hex = g_strconcat(*g_strstrip(line) == '#' ? "" : "#", line, NULL);
        OrtColour colour;
        if (!*line || *line == ';' || (gimp && (*line == '#' || g_ascii_isalpha(*line))))
            continue;
        if (!(gimp ? parse_numbers(line, channels, &colour) : ort_colour_parse(hex, &colour))) {
            g_autofree char *shown = ort_text_excerpt(line);
            return ort_fail(error,
                            gimp ? _("Line %d: “%s” is not a colour’s numbers, from 0 to 255")
                                 : _("Line %d: “%s” is not a colour such as 1a2b3c"),
                            number, shown);
        }
        if (!add_colour(palette, colour, error))
            return FALSE;
    }
    return TRUE;
}

gboolean ort_palette_parse(GBytes *bytes, OrtPalette *palette, GError **error)
{
    gboolean is_png =
        g_bytes_get_size(bytes) > 4 && memcmp(g_bytes_get_data(bytes, NULL), "\x89PNG", 4) == 0;
    g_autofree char *text = is_png ? NULL : ort_text_decode_loosely(bytes);

    palette->count = 0;
    return (is_png ? parse_image(bytes, palette, error) : parse_text(text, palette, error)) &&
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

OrtImage *ort_palette_draw(const OrtPalette *palette, int side)
{
    OrtImage *image =
        ort_image_new(side * MIN(palette->count, ROW), side * ((palette->count + ROW - 1) / ROW));

    for (int i = 0; i < image->width * image->height; i++) {
        int index = i / image->width / side * ROW + i % image->width / side;
        image->pixels[i] = index < palette->count ? palette->colours[index] : 0;
    }
    return image;
}

static gboolean write_gpl(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    OrtPalette palette = ort_sprite_palette(scene->content);
    GString *text = g_string_new("GIMP Palette\nName: Orthant\nColumns: 16\n");
    gboolean translucent = FALSE;

    for (int i = 0; i < palette.count; i++)
        translucent |= (palette.colours[i] & 0xff) != 0xff;
    /* GIMP refuses Aseprite's header line, but lets a comment pass, and takes the alpha for a name.
     */
    g_string_append(text, translucent ? "# Channels: RGBA\n" : "#\n");
    for (int i = 0; i < palette.count; i++) {
        for (int k = 0; k < 3 + translucent; k++)
            g_string_append_printf(text, "%3u ", palette.colours[i] >> (24 - 8 * k) & 0xff);
        g_string_append_printf(text, "%s\n", ort_colour_format(palette.colours[i]).text + 1);
    }
    g_ptr_array_add(files, g_string_free_to_bytes(text));
    return TRUE;
}

static gboolean write_hex(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    OrtPalette palette = ort_sprite_palette(scene->content);
    GString *text = g_string_new(NULL);

    for (int i = 0; i < palette.count; i++)
        g_string_append_printf(text, "%s\n", ort_colour_format(palette.colours[i]).text + 1);
    g_ptr_array_add(files, g_string_free_to_bytes(text));
    return TRUE;
}

static gboolean write_png(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    OrtPalette palette = ort_sprite_palette(scene->content);
    g_autoptr(OrtImage) image = ort_palette_draw(&palette, 1);

    g_ptr_array_add(files, ort_image_encode_png(image));
    return TRUE;
}

const OrtExporter *const ort_palette_exporters[] = {
    &(const OrtExporter){"gpl", N_("Palette for GIMP"), ".gpl", write_gpl},
    &(const OrtExporter){"hex", N_("Palette as Hex"), ".hex", write_hex},
    &(const OrtExporter){"palette-png", N_("Palette as PNG"), ".palette.png", write_png}, NULL};
