#include "lib/doom/engine-faults.h"

#include "base/error.h"
#include "lib/doom/faults.h"
#include "lib/doom/specials.h"
#include "lib/doom/surfaces.h"
#include "lib/doom/things.h"
#include "lib/doom/wad/blockmap.h"

static void add_all(GArray *faults, const GArray *others)
{
    for (guint i = 0; others && i < others->len; i++) {
        const OrtMapFault *fault = ort_fault(others, i);
        ort_faults_add(faults, fault->blame, "%s", fault->text);
    }
}

static void check_sector_textures(const OrtMap *map, const OrtArt *art, GArray *faults)
{
    for (int i = 0; i < (int)map->sectors->len; i++) {
        const OrtSector *sector = ort_map_sector(map, i);
        const char *flats[] = {sector->floor_texture.text, sector->ceiling_texture.text};
        for (gsize k = 0; k < G_N_ELEMENTS(flats); k++)
            if (ort_art_lacks(art, ORT_ART_FLAT, flats[k]))
                ort_faults_add(faults, (OrtBlame){ORT_BLAME_SECTOR, i, .fatal = TRUE},
                               _("Sector %d has the unknown flat %s, and DOOM stops there"), i,
                               flats[k]);
        if (ort_art_lacks(art, ORT_ART_WALL, sector->wall_texture.text))
            ort_faults_add(faults, (OrtBlame){ORT_BLAME_SECTOR, i, .fatal = TRUE},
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
                ort_faults_add(faults, (OrtBlame){ORT_BLAME_LINE, i / 2, .fatal = TRUE},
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
        if (!ort_line_get_action(map, line).manual)
            continue;
        if (ort_line_is_solid(line))
            ort_faults_add(faults, (OrtBlame){ORT_BLAME_LINE, i, .fatal = TRUE},
                           _("Line %d opens a door, but has no sector behind it"), i);
        else if (is_shut(map, line->sides[0].sector) && !is_shut(map, line->sides[1].sector))
            ort_faults_add(faults, (OrtBlame){ORT_BLAME_LINE, i},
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
        g_hash_table_add(known, ort_fault(own, i)->text);
    const GArray *others = ort_map_get_faults(rounded);
    for (guint i = 0; i < others->len; i++) {
        const OrtMapFault *fault = ort_fault(others, i);
        if (!g_hash_table_contains(known, fault->text))
            ort_faults_add(faults, fault->blame, _("%s once it is rounded for a WAD"), fault->text);
    }
}

static void check_size(const OrtTree *tree, GArray *faults)
{
    g_autoptr(GBytes) blockmap = ort_blockmap_build(tree->map);

    if (!blockmap)
        ort_faults_add(faults, (OrtBlame){ORT_BLAME_MAP, .fatal = TRUE},
                       _("The blockmap is too large to write, so the map needs an engine that "
                         "builds its own"));
    else if (!ort_blockmap_suits_original(blockmap))
        ort_faults_add(faults, (OrtBlame){ORT_BLAME_MAP, .fatal = TRUE},
                       _("The blockmap is too large for the original engine"));
    if (tree->segs->len > ORT_WAD_VANILLA_MOST)
        ort_faults_add(faults, (OrtBlame){ORT_BLAME_MAP, .fatal = TRUE},
                       _("The tree has more segs than the original engine’s %d"),
                       ORT_WAD_VANILLA_MOST);
}

static void check_sector_specials(const OrtMap *map, GArray *faults)
{
    for (int i = 0; i < (int)map->sectors->len && !map->hexen && !map->udmf_namespace; i++)
        if (!ort_sector_special_find(map, ort_map_sector(map, i)->special))
            ort_faults_add(faults, (OrtBlame){ORT_BLAME_SECTOR, i, .fatal = TRUE},
                           _("Sector %d has the special %d, and DOOM stops when it is entered"), i,
                           ort_map_sector(map, i)->special);
}

static void check_tags(const OrtMap *map, GArray *faults)
{
    g_autoptr(GHashTable) tags = g_hash_table_new(NULL, NULL);

    for (int i = 0; i < (int)map->sectors->len; i++)
        g_hash_table_add(tags, GINT_TO_POINTER(ort_map_sector(map, i)->tag));
    for (int i = 0; i < (int)map->lines->len; i++) {
        OrtAction action = ort_line_get_action(map, ort_map_line(map, i));
        if (!action.needs_tag)
            continue;
        if (!action.tag)
            ort_faults_add(faults, (OrtBlame){ORT_BLAME_LINE, i},
                           _("Line %d has a special that needs a tag, but no tag"), i);
        else if (!g_hash_table_contains(tags, GINT_TO_POINTER(action.tag)))
            ort_faults_add(faults, (OrtBlame){ORT_BLAME_LINE, i},
                           _("Line %d has the tag %d, which no sector has"), i, action.tag);
    }
}

/* Between two skies there is nothing to draw. */
static gboolean needs_texture(const OrtMap *map, const OrtMapLine *line, int side, OrtWallPart part)
{
    if (ort_line_is_solid(line))
        return part == ORT_WALL_MIDDLE;
    const OrtSector *near = ort_map_sector(map, line->sides[side].sector);
    const OrtSector *far = ort_map_sector(map, line->sides[!side].sector);
    if (part == ORT_WALL_UPPER)
        return far->ceiling < near->ceiling &&
               !(ort_sector_is_outdoors(near) && ort_sector_is_outdoors(far));
    return part == ORT_WALL_LOWER && far->floor > near->floor;
}

static void check_missing_textures(const OrtMap *map, GArray *faults)
{
    static const char *const parts[] = {
        [ORT_WALL_UPPER] = N_("upper texture"),
        [ORT_WALL_MIDDLE] = N_("middle texture"),
        [ORT_WALL_LOWER] = N_("lower texture"),
    };

    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i / 2);
        if (line->sides[i % 2].sector == ORT_SOLID || is_shut(map, line->sides[i % 2].sector))
            continue;
        for (OrtWallPart part = 0; part < ORT_N_WALL_PARTS; part++)
            if (needs_texture(map, line, i % 2, part) &&
                !*ort_side_texture(map, line, i % 2, part)->text)
                ort_faults_add(faults, (OrtBlame){ORT_BLAME_LINE, i / 2}, _("Line %d lacks its %s"),
                               i / 2, _(parts[part]));
    }
}

/* Whether their boxes overlap, and it parts a pair of opposite corners. */
static gboolean enters_box(OrtSpot a, OrtSpot b, OrtMapBox box)
{
    if (!ort_map_boxes_overlap(ort_map_box_of(a, b), box))
        return FALSE;
    for (int i = 0; i < 2; i++)
        if (ort_spot_side(a, b, ort_map_box_corner(box, i)) *
                ort_spot_side(a, b, ort_map_box_corner(box, i + 2)) <
            0)
            return TRUE;
    return FALSE;
}

/* As in the engine, a thing is a square, and one that only touches a wall is free. */
static gboolean meets_wall(const OrtTree *tree, int child, OrtMapBox box)
{
    if (child >= 0) {
        const OrtNode *node = ort_tree_node(tree, child);
        return (ort_map_boxes_overlap(node->extents[0], box) &&
                meets_wall(tree, node->children[0], box)) ||
               (ort_map_boxes_overlap(node->extents[1], box) &&
                meets_wall(tree, node->children[1], box));
    }
    const OrtSubsector *subsector = ort_tree_subsector(tree, ~child);
    for (int i = subsector->first; i < subsector->first + subsector->count; i++) {
        const OrtSpot *ends = ort_tree_seg(tree, i)->ends;
        if (ort_line_is_solid(ort_map_line(tree->map, ort_tree_seg(tree, i)->line)) &&
            enters_box(ends[0], ends[1], box))
            return TRUE;
    }
    return FALSE;
}

static void check_things(const OrtTree *tree, GArray *faults)
{
    const OrtMap *map = tree->map;
    int start = ort_map_find_start(map);

    if (start < 0 && map->lines->len > 0)
        ort_faults_add(faults, (OrtBlame){ORT_BLAME_MAP},
                       _("There is no start, so an export puts one where the walker stands"));
    for (int i = 0; i < (int)map->things->len && tree->subsectors->len > 0; i++) {
        const OrtThing *thing = ort_map_thing(map, i);
        int radius = ort_thing_type_find(map, thing->type)->radius;
        OrtMapBox box = {ort_spot_along(thing->at, (OrtSpot){1, 1}, -radius),
                         ort_spot_along(thing->at, (OrtSpot){1, 1}, radius)};
        gboolean outside = ort_tree_locate(tree, thing->at) == ORT_SOLID;
        if (outside ? i != start : radius > 0 && meets_wall(tree, ort_tree_root(tree), box))
            ort_faults_add(
                faults, (OrtBlame){ORT_BLAME_THING, i},
                outside ? _("Thing %d is in solid space") : _("Thing %d is stuck in a wall"), i);
    }
}

GArray *ort_tree_find_engine_faults(const OrtTree *tree, const OrtArt *art)
{
    OrtMap *map = tree->map;
    GArray *faults = ort_faults_new();

    if (!map->udmf_namespace)
        check_size(tree, faults);
    add_all(faults, map->damage);
    add_all(faults, ort_map_get_faults(map));
    check_rounding(map, faults);
    check_doors(map, faults);
    check_sector_textures(map, art, faults);
    check_line_textures(map, art, faults);
    check_sector_specials(map, faults);
    check_tags(map, faults);
    check_things(tree, faults);
    check_missing_textures(map, faults);
    return faults;
}
