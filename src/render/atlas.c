#include "render/atlas.h"

#include <epoxy/gl.h>
#include <math.h>
#include <string.h>

/* Keeps neighbours out of each other's mipmaps. */
#define GAP 4
#define LEVELS 4

struct OrtAtlas {
    GLuint texture;
    cairo_surface_t *surface;
    OrtTypesetter *typesetter;
    GHashTable *places;
    /* Labels fill shelves, left to right and top to bottom. */
    OrtAtlasPlace shelf;
    gboolean changed;
};

OrtAtlas *ort_atlas_new(OrtTypesetter *typesetter)
{
    OrtAtlas *atlas = g_new0(OrtAtlas, 1);

    atlas->typesetter = typesetter;
    atlas->places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    ort_atlas_empty(atlas);
    glGenTextures(1, &atlas->texture);
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, LEVELS - 1);
    for (int level = 0; level < LEVELS; level++)
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, ORT_ATLAS_SIZE >> level,
                     ORT_ATLAS_SIZE >> level, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    return atlas;
}

void ort_atlas_free(OrtAtlas *atlas)
{
    glDeleteTextures(1, &atlas->texture);
    cairo_surface_destroy(atlas->surface);
    g_hash_table_unref(atlas->places);
    g_free(atlas);
}

void ort_atlas_empty(OrtAtlas *atlas)
{
    g_clear_pointer(&atlas->surface, cairo_surface_destroy);
    atlas->surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, ORT_ATLAS_SIZE, ORT_ATLAS_SIZE);
    memset(cairo_image_surface_get_data(atlas->surface), 0xff, 4);
    cairo_surface_mark_dirty(atlas->surface);
    atlas->shelf = (OrtAtlasPlace){GAP, GAP};
    g_hash_table_remove_all(atlas->places);
}

static gboolean find_room(OrtAtlas *atlas, OrtAtlasPlace *place)
{
    OrtAtlasPlace *shelf = &atlas->shelf;

    if (shelf->x + place->width > ORT_ATLAS_SIZE)
        *shelf = (OrtAtlasPlace){GAP, shelf->y + shelf->height + GAP};
    if (shelf->y + place->height > ORT_ATLAS_SIZE || shelf->x + place->width > ORT_ATLAS_SIZE)
        return FALSE;
    place->x = shelf->x;
    place->y = shelf->y;
    shelf->x += place->width + GAP;
    shelf->height = MAX(shelf->height, place->height);
    return TRUE;
}

static void paint(OrtAtlas *atlas, PangoLayout *layout, int x, int y, double rim)
{
    cairo_t *cairo = cairo_create(atlas->surface);

    cairo_move_to(cairo, x, y);
    pango_cairo_layout_path(cairo, layout);
    cairo_set_line_width(cairo, 2 * rim);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_source_rgb(cairo, 0, 0, 0);
    cairo_stroke_preserve(cairo);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_fill(cairo);
    cairo_destroy(cairo);
    atlas->changed = TRUE;
}

const OrtAtlasPlace *ort_atlas_find(OrtAtlas *atlas, const char *text, int size)
{
    g_autofree char *key = g_strdup_printf("%d %s", size, text);
    OrtAtlasPlace *known = g_hash_table_lookup(atlas->places, key);

    if (known)
        return known;

    vec2s extent = ort_typeset_extent(atlas->typesetter, text, size);
    OrtAtlasPlace place = {.width = (int)extent.x, .height = (int)extent.y};
    int margin = (int)ceil(ort_typeset_rim(size));

    if (!find_room(atlas, &place))
        return NULL;
    paint(atlas, ort_typeset(atlas->typesetter, text, size), place.x + margin, place.y + margin,
          ort_typeset_rim(size));
    known = g_memdup2(&place, sizeof place);
    g_hash_table_insert(atlas->places, g_steal_pointer(&key), known);
    return known;
}

/* In place, to half the width and height. */
static void halve(guint8 *bytes, gsize width, gsize height)
{
    for (gsize i = 0; i < width * height; i++) {
        const guint8 *from = bytes + i / (2 * width) * 8 * width + i % (2 * width) / 4 * 8 + i % 4;
        bytes[i] = (from[0] + from[4] + from[4 * width] + from[4 * width + 4] + 2) / 4;
    }
}

/* Only the shelves in use are sent. A software driver would compile a shader to make mipmaps. */
void ort_atlas_bind(OrtAtlas *atlas)
{
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, atlas->texture);
    if (!atlas->changed)
        return;
    /* The picture is grey, so it does not matter that cairo swaps red and blue. */
    cairo_surface_flush(atlas->surface);
    int rows = MIN((atlas->shelf.y + atlas->shelf.height + 31) / 16 * 16, ORT_ATLAS_SIZE);
    g_autofree guint8 *bytes =
        g_memdup2(cairo_image_surface_get_data(atlas->surface), (gsize)4 * ORT_ATLAS_SIZE * rows);
    for (int level = 0; level < LEVELS; level++) {
        glTexSubImage2D(GL_TEXTURE_2D, level, 0, 0, ORT_ATLAS_SIZE >> level, rows >> level, GL_RGBA,
                        GL_UNSIGNED_BYTE, bytes);
        halve(bytes, ORT_ATLAS_SIZE >> level, rows >> level);
    }
    atlas->changed = FALSE;
}
