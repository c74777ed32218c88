#include "lib/doom/surfaces.h"

#include "base/hash.h"

#define TILE 64

enum {
    BRICKS,
    TILES,
    CLEAR_SKY,
    /* A garish chequer, which nobody takes for a texture. */
    UNKNOWN,
    N_PLAIN
};

static OrtImage *make_plain(int which)
{
    OrtImage *image = ort_image_new(TILE, which == CLEAR_SKY ? 2 * TILE : TILE);

    for (int i = 0; i < image->width * image->height; i++) {
        int y = i / TILE;
        int x = (i % TILE + (which == BRICKS ? y / 16 * 16 : 0)) % TILE;
        int row = which == BRICKS ? 16 : 32;
        guint grey =
            x % 32 == 0 || y % row == 0 ? 205 : 255 - ort_scramble(1 + x / 32 + 2 * (y / row)) % 20;
        image->pixels[i] = which == CLEAR_SKY
                               ? ort_colour_mix(0x3f7fd6ff, 0xd6e8f7ff, (float)y / (2 * TILE))
                               : grey * 0x01010100U | 0xff;
        if (which == UNKNOWN)
            image->pixels[i] = (x / 16 + y / 16) % 2 ? 0xff00ffff : ORT_BLACK;
    }
    return image;
}

/* Faint joints let the eye judge distance on a plain colour. They are never freed. */
static OrtImage *get_plain(int which)
{
    static OrtImage *images[N_PLAIN];

    if (g_once_init_enter(&images[which]))
        g_once_init_leave(&images[which], make_plain(which));
    return images[which];
}

OrtScenery ort_scenery(const OrtMap *map, const char *name, OrtArt *art, const OrtHeights *heights)
{
    gint64 number = g_str_has_prefix(name, "MAP") ? g_ascii_strtoll(name + 3, NULL, 10) : 0;
    char sky[] = {'S', 'K', 'Y',
                  (char)(*name == 'E' ? name[1] : '1' + (number >= 12) + (number >= 21)), '\0'};
    OrtImage *image = ort_art_get(art, ORT_ART_WALL, sky);

    image = image ? image : ort_art_get(art, ORT_ART_WALL, "SKY1");
    return (OrtScenery){map, art, heights, image ? image : get_plain(CLEAR_SKY)};
}

static gboolean is_sky(const OrtLumpName *name)
{
    return g_str_equal(name->text, "F_SKY1") || g_str_equal(name->text, "F_SKY");
}

gboolean ort_sector_is_outdoors(const OrtSector *sector)
{
    return is_sky(&sector->ceiling_texture);
}

OrtColour ort_light_colour(int light)
{
    int level = CLAMP(light, 0, 255);
    guint grey = MIN(20 + level * (level + 330) / 460, 255);

    return grey << 24 | grey << 16 | grey << 8 | 0xff;
}

/* A colour shows as the `usual` texture that it is exported with, where there is that picture. */
static OrtSurface find_surface(const OrtScenery *scenery, OrtArtSort sort, const OrtLumpName *name,
                               const char *usual, int light)
{
    OrtImage *image =
        ort_art_get(scenery->art, sort, ort_texture_name_is_colour(name) ? usual : name->text);
    OrtColour colour = ORT_WHITE;

    if (ort_art_lacks(scenery->art, sort, name->text))
        return (OrtSurface){get_plain(UNKNOWN), ORT_WHITE};
    if (!image && !ort_colour_parse(name->text, &colour))
        colour = ort_colour_mix(ort_colour_series(g_str_hash(name->text) % ORT_COLOURS_CHOSEN),
                                0xb8b0a4ff, 0.7F);
    return (OrtSurface){image ? image : get_plain(sort == ORT_ART_WALL ? BRICKS : TILES),
                        ort_colour_tint(colour, ort_light_colour(light))};
}

OrtSurface ort_scenery_get_flat(const OrtScenery *scenery, int index, gboolean ceiling)
{
    const OrtSector *sector = ort_map_sector(scenery->map, index);
    const OrtLumpName *name = ceiling ? &sector->ceiling_texture : &sector->floor_texture;

    return is_sky(name)
               ? (OrtSurface){scenery->sky, ORT_WHITE, TRUE}
               : find_surface(scenery, ORT_ART_FLAT, name,
                              ceiling ? ORT_USUAL_CEILING : ORT_USUAL_FLOOR, sector->light);
}

/* The engine's rules for where a texture starts. */
static double find_anchor(const OrtMapLine *line, OrtWallPart part, const OrtWall *wall,
                          int ceiling)
{
    double rising = wall->bottom + wall->surface.image->height;

    if (part == ORT_WALL_UPPER)
        return line->flags & ORT_LINE_UPPER_UNPEGGED ? wall->top : rising;
    if (line->flags & ORT_LINE_LOWER_UNPEGGED)
        return part == ORT_WALL_LOWER ? ceiling : rising;
    return wall->top;
}

gboolean ort_scenery_get_wall(const OrtScenery *scenery, const OrtMapLine *line, int which,
                              OrtWallPart part, OrtWall *wall)
{
    const OrtMapSide *side = &line->sides[which];
    const OrtSector *sector = ort_map_sector(scenery->map, side->sector);
    int other = line->sides[!which].sector;
    OrtHeights near = scenery->heights[side->sector];
    OrtHeights far = other == ORT_SOLID ? near : scenery->heights[other];
    const OrtLumpName *name = &side->textures[part];
    gboolean masked = part == ORT_WALL_MIDDLE && other != ORT_SOLID;
    OrtSpot to = ort_line_end(scenery->map, line, 1);

    if (part == ORT_WALL_UPPER)
        *wall = (OrtWall){.bottom = MAX(far.ceiling, near.floor), .top = near.ceiling};
    else if (part == ORT_WALL_LOWER)
        *wall = (OrtWall){.bottom = near.floor, .top = MIN(far.floor, near.ceiling)};
    else
        *wall =
            (OrtWall){.bottom = MAX(near.floor, far.floor), .top = MIN(near.ceiling, far.ceiling)};
    if (wall->top <= wall->bottom ||
        (masked && !ort_art_get(scenery->art, ORT_ART_WALL, name->text)))
        return FALSE;
    if (part == ORT_WALL_UPPER && ort_sector_is_outdoors(sector) &&
        ort_sector_is_outdoors(ort_map_sector(scenery->map, other))) {
        wall->surface = ort_scenery_get_flat(scenery, side->sector, TRUE);
        return TRUE;
    }

    /* Walls that run east are darker and those that run north lighter, which marks the corners. */
    OrtSpot from = ort_line_end(scenery->map, line, 0);
    int contrast = 16 * ((from.x == to.x) - (from.y == to.y));
    wall->surface = find_surface(scenery, ORT_ART_WALL, *name->text ? name : &sector->wall_texture,
                                 ORT_USUAL_WALL, sector->light + contrast);
    wall->anchor = find_anchor(line, part, wall, near.ceiling) + side->offsets[1];
    /* A masked texture, the one in an opening, does not repeat upward. */
    if (masked) {
        wall->top = MIN(wall->top, wall->anchor);
        wall->bottom = MAX(wall->bottom, wall->anchor - wall->surface.image->height);
    }
    return wall->top > wall->bottom;
}
