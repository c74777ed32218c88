#include "lib/doom/engine-faults.h"

#include "base/error.h"
#include "lib/doom/faults.h"
#include "lib/doom/wad/blockmap.h"

static void add_all(GArray *faults, const GArray *others)
{
    for (guint i = 0; others && i < others->len; i++) {
        const OrtMapFault *fault = &g_array_index(others, OrtMapFault, i);
        ort_faults_add(faults, fault->line, fault->sector, "%s", fault->text);
    }
}

static void check_sector_textures(const OrtMap *map, const OrtArt *art, GArray *faults)
{
    for (int i = 0; i < (int)map->sectors->len; i++) {
        const OrtSector *sector = ort_map_sector(map, i);
        const char *flats[] = {sector->floor_texture.text, sector->ceiling_texture.text};
        for (gsize k = 0; k < G_N_ELEMENTS(flats); k++)
            if (ort_art_lacks(art, ORT_ART_FLAT, flats[k]))
                ort_faults_add(faults, -1, i,
                               _("Sector %d has the unknown flat %s, and DOOM stops there"), i,
                               flats[k]);
        if (ort_art_lacks(art, ORT_ART_WALL, sector->wall_texture.text))
            ort_faults_add(faults, -1, i,
                           _("Sector %d has the unknown texture %s, and DOOM stops there"), i,
                           sector->wall_texture.text);
    }
}

static void check_line_textures(const OrtMap *map, const OrtArt *art, GArray *faults)
{
    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        const OrtMapSide *side = &ort_map_line(map, i / 2)->sides[i % 2];
        for (OrtWallPart part = 0; part < ORT_N_WALL_PARTS && side->sector != ORT_SOLID; part++)
            if (ort_art_lacks(art, ORT_ART_WALL, side->textures[part].text))
                ort_faults_add(faults, i / 2, -1,
                               _("Line %d has the unknown texture %s, and DOOM stops there"), i / 2,
                               side->textures[part].text);
    }
}

static gboolean is_shut(const OrtMap *map, int sector)
{
    return ort_map_sector(map, sector)->ceiling <= ort_map_sector(map, sector)->floor;
}

static void check_doors(const OrtMap *map, GArray *faults)
{
    for (int i = 0; i < (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i);
        if (!ort_line_is_manual_door(map, line))
            continue;
        if (ort_line_is_solid(line))
            ort_faults_add(faults, i, -1, _("Line %d opens a door, but has no sector behind it"),
                           i);
        else if (is_shut(map, line->sides[0].sector) && !is_shut(map, line->sides[1].sector))
            ort_faults_add(faults, i, -1,
                           _("Line %d faces into its door, so it cannot be opened; use Flip Line"),
                           i);
    }
}

static void check_rounding(OrtMap *map, GArray *faults)
{
    g_autoptr(OrtMap) rounded = ort_map_round(map);
    const GArray *own = ort_map_get_faults(map);
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);

    if (rounded->hash == map->hash)
        return;
    for (guint i = 0; i < own->len; i++)
        g_hash_table_add(known, g_array_index(own, OrtMapFault, i).text);
    const GArray *others = ort_map_get_faults(rounded);
    for (guint i = 0; i < others->len; i++) {
        const OrtMapFault *fault = &g_array_index(others, OrtMapFault, i);
        if (!g_hash_table_contains(known, fault->text))
            ort_faults_add(faults, fault->line, fault->sector, _("%s once it is rounded for a WAD"),
                           fault->text);
    }
}

static void check_size(const OrtTree *tree, GArray *faults)
{
    g_autoptr(GBytes) blockmap = ort_blockmap_build(tree->map);

    if (!blockmap)
        ort_faults_add(faults, -1, -1,
                       _("The blockmap is too large to write, so the map needs an engine that "
                         "builds its own"));
    else if (!ort_blockmap_suits_original(blockmap))
        ort_faults_add(faults, -1, -1, _("The blockmap is too large for the original engine"));
    if (tree->segs->len > ORT_WAD_VANILLA_MOST)
        ort_faults_add(faults, -1, -1, _("The tree has more segs than the original engine’s %d"),
                       ORT_WAD_VANILLA_MOST);
}

GArray *ort_tree_find_engine_faults(const OrtTree *tree, const OrtArt *art)
{
    OrtMap *map = tree->map;
    GArray *faults = ort_faults_new();

    check_size(tree, faults);
    add_all(faults, map->damage);
    add_all(faults, ort_map_get_faults(map));
    check_rounding(map, faults);
    check_doors(map, faults);
    check_sector_textures(map, art, faults);
    check_line_textures(map, art, faults);
    return faults;
}
