/* A damaged table of textures is refused. A damaged picture is drawn as far as it goes. */
#include "lib/doom/wad/art.h"

#include <string.h>

#include "base/error.h"

#define LARGEST_PICTURE 2048
/* Past this many decoded pixels, further pictures are plain colours. */
#define MOST_PIXELS (48 << 20)
/* Patches may lie on each other. Past this many painted pixels, no more are painted. */
#define MOST_PAINTED (200 << 20)
#define MOST_PATCHES 256
#define PALETTE_SIZE 256
/* Where a texture's record has these; its patches follow the header. */
#define TEXTURE_WIDTH 12
#define TEXTURE_HEIGHT 14
#define TEXTURE_N_PATCHES 20
#define TEXTURE_HEADER 22
#define PATCH_RECORD 10

struct OrtArt {
    OrtWad *wads[2];
    OrtColour palette[PALETTE_SIZE];
    /* By name: each OrtLump; and by sort, the lump of a flat or sprite, or a texture's record. */
    GHashTable *lumps;
    GHashTable *sources[ORT_N_ART_SORTS];
    GPtrArray *names[ORT_N_ART_SORTS];
    const OrtLump *patch_names;
    /* Whether these are all the pictures that the engine would have. */
    gboolean complete;
    GMutex lock;
    GHashTable *images[ORT_N_ART_SORTS];
    gsize pixels;
    gsize painted;
};

static void index_lumps(OrtArt *art, const OrtWad *wad)
{
    char section = 0;

    for (int i = 0; wad && i < (int)wad->lumps->len; i++) {
        OrtLump *lump = (OrtLump *)ort_wad_lump(wad, i);
        char *name = lump->name.text;
        if (lump->size == 0 && g_str_has_suffix(name, "_START"))
            section = *name;
        else if (lump->size == 0 && g_str_has_suffix(name, "_END") && !g_ascii_isdigit(name[1]))
            section = 0;
        else if (section == 'F' && lump->size >= (gsize)ORT_ART_FLAT_SIDE * ORT_ART_FLAT_SIDE)
            g_hash_table_replace(art->sources[ORT_ART_FLAT], g_strdup(name), lump);
        else if (section != 'F' || !g_hash_table_contains(art->lumps, name))
            g_hash_table_replace(art->lumps, name, lump);
        /* The view from the front, or from all sides. */
        if (section == 'S' && (name[5] == '0' || name[5] == '1'))
            g_hash_table_replace(art->sources[ORT_ART_SPRITE], g_strndup(name, 5), lump);
        /* A lump may name a second view, which is its mirror image. */
        for (gsize at = 4; section == 'S' && at + 2 <= strlen(name); at += 2)
            g_hash_table_replace(art->sources[ORT_ART_SPRITE],
                                 g_strdup_printf("%.4s%.2s", name, name + at), lump);
    }
}

static gboolean index_textures(OrtArt *art, const char *name, GError **error)
{
    const OrtLump *lump = g_hash_table_lookup(art->lumps, name);
    gsize count = lump && lump->size >= 4 ? ort_wad_u32(lump->data) : 0;

    if (count > 0 && count > lump->size / 4 - 1)
        return ort_fail(error, _("%s: It counts more textures than it has room for"), name);
    for (gsize i = 0; i < count; i++) {
        gsize offset = ort_wad_u32(lump->data + 4 + 4 * i);
        if (offset + TEXTURE_HEADER > lump->size ||
            offset + TEXTURE_HEADER +
                    (gsize)PATCH_RECORD * ort_wad_u16(lump->data + offset + TEXTURE_N_PATCHES) >
                lump->size)
            return ort_fail(error, _("%s: Texture %zu reaches past the end of this lump"), name, i);
        OrtLumpName texture = ort_lump_name((const char *)lump->data + offset);
        /* Of two lumps with one name the engine takes the last, but of two textures the first. */
        if (!g_hash_table_contains(art->sources[ORT_ART_WALL], texture.text))
            g_hash_table_insert(art->sources[ORT_ART_WALL], g_strdup(texture.text),
                                (gpointer)(lump->data + offset));
    }
    return TRUE;
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void add_name(gpointer name, gpointer source, gpointer names)
{
    g_ptr_array_add(names, name);
}

OrtArt *ort_art_new(OrtWad *wad, OrtWad *iwad, GError **error)
{
    OrtArt *art = g_atomic_rc_box_new0(OrtArt);

    g_mutex_init(&art->lock);
    art->lumps = g_hash_table_new(g_str_hash, g_str_equal);
    for (int sort = 0; sort < ORT_N_ART_SORTS; sort++) {
        art->sources[sort] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        art->images[sort] =
            g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)ort_image_unref);
        art->names[sort] = g_ptr_array_new();
    }
    index_lumps(art, art->wads[0] = ort_wad_ref(iwad));
    index_lumps(art, art->wads[1] = ort_wad_ref(wad));
    art->patch_names = g_hash_table_lookup(art->lumps, "PNAMES");
    if (!index_textures(art, "TEXTURE1", error) || !index_textures(art, "TEXTURE2", error)) {
        ort_art_unref(art);
        return NULL;
    }

    const OrtLump *palette = g_hash_table_lookup(art->lumps, "PLAYPAL");
    gboolean coloured = palette && palette->size >= (gsize)3 * PALETTE_SIZE;
    art->complete = coloured && (iwad || (wad && wad->is_iwad));
    for (gsize i = 0; coloured && i < PALETTE_SIZE; i++)
        art->palette[i] = (OrtColour)palette->data[3 * i] << 24 | palette->data[3 * i + 1] << 16 |
                          palette->data[3 * i + 2] << 8 | 0xff;
    for (int sort = 0; sort < ORT_N_ART_SORTS; sort++) {
        if (!coloured)
            g_hash_table_remove_all(art->sources[sort]);
        g_hash_table_foreach(art->sources[sort], add_name, art->names[sort]);
        g_ptr_array_sort(art->names[sort], compare_names);
    }
    return art;
}

OrtArt *ort_art_ref(OrtArt *art)
{
    return g_atomic_rc_box_acquire(art);
}

static void clear_art(gpointer data)
{
    OrtArt *art = data;

    for (int sort = 0; sort < ORT_N_ART_SORTS; sort++) {
        g_ptr_array_unref(art->names[sort]);
        g_hash_table_unref(art->sources[sort]);
        g_hash_table_unref(art->images[sort]);
    }
    g_hash_table_unref(art->lumps);
    g_mutex_clear(&art->lock);
    ort_wad_unref(art->wads[0]);
    ort_wad_unref(art->wads[1]);
}

void ort_art_unref(OrtArt *art)
{
    g_atomic_rc_box_release_full(art, clear_art);
}

/* A patch is columns of posts: a row, a length, and the pixels between two unused bytes. */
static void paint_patch(OrtArt *art, OrtImage *image, const OrtLump *patch, int left, int top)
{
    int width = patch->size >= 8 ? MIN(ort_wad_u16(patch->data), (int)((patch->size - 8) / 4)) : 0;

    for (int x = MAX(-left, 0); x < width && left + x < image->width && art->painted < MOST_PAINTED;
         x++) {
        gsize at = ort_wad_u32(patch->data + 8 + 4 * (gsize)x);
        /* In a tall patch, a row that does not rise counts from the last. */
        for (int row = -1, posts = 0;
             at + 4 <= patch->size && patch->data[at] != 0xff && posts < 256; posts++) {
            int length = MIN(patch->data[at + 1], (int)(patch->size - at - 3));
            row = patch->data[at] <= row ? row + patch->data[at] : patch->data[at];
            for (int y = MAX(-top - row, 0); y < length && top + row + y < image->height; y++)
                image->pixels[(top + row + y) * image->width + left + x] =
                    art->palette[patch->data[at + 3 + y]];
            at += length + 4;
            art->painted += length + 4;
        }
    }
}

static OrtImage *new_image(OrtArt *art, int width, int height)
{
    if (MIN(width, height) < 1 || MAX(width, height) > LARGEST_PICTURE || art->pixels > MOST_PIXELS)
        return NULL;
    art->pixels += (gsize)width * height;
    return ort_image_new(width, height);
}

static OrtImage *compose_texture(OrtArt *art, const guint8 *record)
{
    OrtImage *image = art->patch_names ? new_image(art, ort_wad_u16(record + TEXTURE_WIDTH),
                                                   ort_wad_u16(record + TEXTURE_HEIGHT))
                                       : NULL;
    int count = MIN(ort_wad_u16(record + TEXTURE_N_PATCHES), MOST_PATCHES);
    gboolean painted = FALSE;

    for (const guint8 *at = record + TEXTURE_HEADER; image && count-- > 0; at += PATCH_RECORD) {
        gsize offset = 4 + 8 * (gsize)ort_wad_u16(at + 4);
        const OrtLump *patch =
            offset + 8 <= art->patch_names->size
                ? g_hash_table_lookup(
                      art->lumps, ort_lump_name((const char *)art->patch_names->data + offset).text)
                : NULL;
        if (patch)
            paint_patch(art, image, patch, ort_wad_s16(at), ort_wad_s16(at + 2));
        painted |= patch != NULL;
    }
    if (!painted)
        g_clear_pointer(&image, ort_image_unref);
    return image;
}

static OrtImage *decode(OrtArt *art, OrtArtSort sort, gconstpointer source)
{
    const OrtLump *lump = source;
    OrtImage *image = NULL;

    if (sort == ORT_ART_WALL)
        return compose_texture(art, source);
    if (sort == ORT_ART_FLAT && (image = new_image(art, ORT_ART_FLAT_SIDE, ORT_ART_FLAT_SIDE)))
        for (int i = 0; i < ORT_ART_FLAT_SIDE * ORT_ART_FLAT_SIDE; i++)
            image->pixels[i] = art->palette[lump->data[i]];
    if (sort == ORT_ART_SPRITE && lump->size >= 8 &&
        (image = new_image(art, ort_wad_u16(lump->data), ort_wad_u16(lump->data + 2))))
        paint_patch(art, image, lump, 0, 0);
    return image;
}

OrtImage *ort_art_get(OrtArt *art, OrtArtSort sort, const char *name)
{
    gpointer source = g_hash_table_lookup(art->sources[sort], name);
    gpointer image = NULL;

    g_mutex_lock(&art->lock);
    if (source && !g_hash_table_lookup_extended(art->images[sort], source, NULL, &image)) {
        image = decode(art, sort, source);
        g_hash_table_insert(art->images[sort], source, image);
    }
    g_mutex_unlock(&art->lock);
    return image;
}

OrtSpriteView ort_art_get_view(OrtArt *art, const char *sprite, int rotation)
{
    g_autofree char *name = g_strdup_printf("%s%d", sprite, rotation + 1);
    const OrtLump *lump = g_hash_table_lookup(art->sources[ORT_ART_SPRITE], name);

    return (OrtSpriteView){ort_art_get(art, ORT_ART_SPRITE, lump ? name : sprite),
                           lump && !g_str_has_prefix(lump->name.text, name)};
}

const GPtrArray *ort_art_list(const OrtArt *art, OrtArtSort sort)
{
    return art->names[sort];
}

gboolean ort_art_has_iwad(const OrtArt *art)
{
    return art->complete;
}

/* The engine takes a flat from any lump of its name. */
gboolean ort_art_lacks(const OrtArt *art, OrtArtSort sort, const char *name)
{
    return art->complete && *name && *name != '#' &&
           !g_hash_table_contains(art->sources[sort], name) &&
           !(sort == ORT_ART_FLAT && g_hash_table_contains(art->lumps, name));
}
