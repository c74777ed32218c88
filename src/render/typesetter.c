#include "render/typesetter.h"

#include <math.h>

#define MOST_REMEMBERED 8192

struct OrtTypesetter {
    PangoLayout *layout;
    /* By size and text: a vec2s. */
    GHashTable *extents;
};

OrtTypesetter *ort_typesetter_new(void)
{
    OrtTypesetter *typesetter = g_new(OrtTypesetter, 1);
    PangoFontMap *fonts = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(fonts);

    typesetter->layout = pango_layout_new(context);
    typesetter->extents = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    pango_layout_set_alignment(typesetter->layout, PANGO_ALIGN_CENTER);
    g_object_unref(context);
    g_object_unref(fonts);
    return typesetter;
}

void ort_typesetter_free(OrtTypesetter *typesetter)
{
    g_object_unref(typesetter->layout);
    g_hash_table_unref(typesetter->extents);
    g_free(typesetter);
}

PangoLayout *ort_typeset(OrtTypesetter *typesetter, const char *text, int size)
{
    g_autoptr(PangoFontDescription) font =
        pango_font_description_from_string("Cantarell, Sans Bold");

    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(typesetter->layout, font);
    pango_layout_set_width(typesetter->layout, -1);
    pango_layout_set_text(typesetter->layout, text, -1);
    return typesetter->layout;
}

double ort_typeset_rim(int size)
{
    return 0.5 + size / 12.0;
}

vec2s ort_typeset_extent(OrtTypesetter *typesetter, const char *text, int size)
{
    g_autofree char *key = g_strdup_printf("%d %s", size, text);
    const vec2s *known = g_hash_table_lookup(typesetter->extents, key);
    float rims = 2 * (float)ceil(ort_typeset_rim(size));
    int width, height;

    if (known)
        return *known;
    if (g_hash_table_size(typesetter->extents) == MOST_REMEMBERED)
        g_hash_table_remove_all(typesetter->extents);
    pango_layout_get_pixel_size(ort_typeset(typesetter, text, size), &width, &height);
    vec2s extent = {{(float)width + rims, (float)height + rims}};
    g_hash_table_insert(typesetter->extents, g_steal_pointer(&key),
                        g_memdup2(&extent, sizeof extent));
    return extent;
}
