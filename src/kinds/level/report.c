#include "kinds/level/report.h"

#include "base/error.h"
#include "base/text.h"
#include "kinds/level/derived.h"
#include "kinds/level/frame-report.h"
#include "kinds/level/items.h"
#include "kinds/level/palette-report.h"
#include "kinds/level/select-commands.h"
#include "kinds/level/selection-report.h"
#include "kinds/level/session.h"
#include "kinds/level/tree-report.h"
#include "lib/doom/faults.h"
#include "lib/doom/things.h"

static OrtMap *map_of(const OrtScene *scene)
{
    return ort_level_of(scene).derived->map;
}

static void set_pick(const OrtScene *scene, OrtRow *row, OrtLevelPickSort sort, int index)
{
    row->pick = ort_pick(sort, index);
    row->selected = ort_level_is_selected(ort_level_of(scene), row->pick);
}

static guint count_maps(const OrtScene *scene)
{
    OrtLevel level = ort_level_of(scene);
    return level.derived->wad && !ort_level_is_editable(level) ? level.derived->wad->maps->len : 0;
}

static void fill_map(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtLevel level = ort_level_of(scene);

    row->title = g_strdup(ort_wad_map_name(level.derived->wad, (int)index));
    ort_row_make_item(row, ORT_ITEMS_MAPS, index, g_strconcat("map=", row->title, NULL));
    row->selected = g_str_equal(row->title, ort_level_name(level));
}

static void fill_sector(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtSector *sector = ort_map_sector(map_of(scene), (int)index);

    row->title = g_strdup_printf(_("Sector %u"), index);
    row->detail =
        g_strdup_printf(_("%d to %d, light %d"), sector->floor, sector->ceiling, sector->light);
    set_pick(scene, row, ORT_LEVEL_PICK_SECTOR, (int)index);
}

static void fill_line(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtMapLine *line = ort_map_line(map_of(scene), (int)index);

    row->title = g_strdup_printf(_("Line %u"), index);
    row->detail =
        ort_line_is_solid(line)
            ? g_strdup_printf(_("wall of sector %d"),
                              MAX(line->sides[0].sector, line->sides[1].sector))
            : g_strdup_printf(_("between %d and %d"), line->sides[0].sector, line->sides[1].sector);
    set_pick(scene, row, ORT_LEVEL_PICK_LINE, (int)index);
}

static void fill_thing(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtThing *thing = ort_map_thing(map_of(scene), (int)index);
    const OrtThingType *type = ort_thing_type_find(map_of(scene), thing->type);

    row->title = g_strdup_printf(_("Thing %u"), index);
    row->detail = g_strdup_printf(_("%s, type %d"), _(type->name), thing->type);
    row->colour = ort_thing_type_colour(type);
    set_pick(scene, row, ORT_LEVEL_PICK_THING, (int)index);
}

static void fill_vertex(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtSpot *spot = ort_map_vertex(map_of(scene), (int)index);

    row->title = g_strdup_printf(_("Vertex %u"), index);
    row->detail = ort_numbers_brief((double[]){spot->x, spot->y}, 2);
    set_pick(scene, row, ORT_LEVEL_PICK_VERTEX, (int)index);
}

/* Makes a list's count, and the row to keep in view. */
#define LIST(name, sort)                                                                           \
    static guint count_##name(const OrtScene *scene)                                               \
    {                                                                                              \
        return ort_level_count(ort_level_of(scene), sort);                                         \
    }                                                                                              \
    static int find_##name(const OrtScene *scene)                                                  \
    {                                                                                              \
        return ort_level_selected(ort_level_of(scene), sort);                                      \
    }

LIST(sectors, ORT_LEVEL_PICK_SECTOR)
LIST(lines, ORT_LEVEL_PICK_LINE)
LIST(vertices, ORT_LEVEL_PICK_VERTEX)
LIST(things, ORT_LEVEL_PICK_THING)

static guint count_faults(const OrtScene *scene)
{
    return ort_level_get_faults(ort_level_of(scene))->len;
}

static void fill_fault(const OrtScene *scene, guint index, OrtRow *row)
{
    static const OrtLevelPickSort sorts[] = {
        [ORT_BLAME_MAP] = ORT_LEVEL_NOTHING,
        [ORT_BLAME_SECTOR] = ORT_LEVEL_PICK_SECTOR,
        [ORT_BLAME_LINE] = ORT_LEVEL_PICK_LINE,
        [ORT_BLAME_THING] = ORT_LEVEL_PICK_THING,
    };
    const OrtMapFault *fault = ort_fault(ort_level_get_faults(ort_level_of(scene)), index);
    OrtPick pick = ort_pick(sorts[fault->blame.sort], fault->blame.index);

    row->title = g_strdup(fault->text);
    row->warning = TRUE;
    row->selected = pick && pick == ort_level_of(scene).derived->selected;
    if (pick)
        ort_row_make_item(row, ORT_ITEMS_FAULTS, index, ort_level_pick_command("reveal", pick));
}

static guint count_splits(const OrtScene *scene)
{
    return ort_level_tree(ort_level_of(scene))->split_lines->len;
}

static void fill_split(const OrtScene *scene, guint index, OrtRow *row)
{
    fill_line(scene, g_array_index(ort_level_tree(ort_level_of(scene))->split_lines, int, index),
              row);
}

static guint count_visible(const OrtScene *scene)
{
    return ort_level_of(scene).derived->sight->drawn->len;
}

static void fill_visible(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtSight *sight = ort_level_of(scene).derived->sight;
    int number = g_array_index(sight->drawn, int, index);
    const OrtSeg *seg = ort_tree_seg(sight->tree, number);

    row->title = g_strdup_printf(_("Seg %d"), number);
    row->detail =
        g_strdup_printf(seg->side ? _("back of line %d") : _("front of line %d"), seg->line);
    set_pick(scene, row, ORT_LEVEL_PICK_LINE, seg->line);
}

static guint count_places(const OrtScene *scene)
{
    return ort_level_selected(ort_level_of(scene), ORT_LEVEL_PICK_VERTEX) >= 0;
}

static void fill_place(const OrtScene *scene, guint index, OrtRow *row)
{
    fill_vertex(scene, find_vertices(scene), row);
    row->selected = FALSE;
}

static guint count_offers(const OrtScene *scene)
{
    return !ort_level_is_editable(ort_level_of(scene));
}

static void fill_offer(const OrtScene *scene, guint index, OrtRow *row)
{
    row->title = g_strdup_printf(_("%s is read from its WAD"), ort_level_name(ort_level_of(scene)));
}

const OrtReportSection ort_level_sections[] = {
    {"maps", N_("Maps"), .count = count_maps, .fill = fill_map},
    {"frame", N_("This frame"), .count = ort_count_frame, .fill = ort_fill_frame},
    {"figures", N_("The tree"), .count = ort_count_tree_figures, .fill = ort_fill_tree_figure},
    {"branch", N_("From the root down"), .empty = N_("One convex room needs no nodes"),
     .count = ort_count_branch, .fill = ort_fill_branch},
    {"splitter", N_("Splitter"), .count = ort_count_splitter, .fill = ort_fill_splitter},
    {"faults", N_("Faults"), .empty = N_("None"), .count = count_faults, .fill = fill_fault},
    {"splits", N_("Split lines"), .empty = N_("None"), .count = count_splits, .fill = fill_split},
    {"visible", N_("Segs drawn now"), .empty = N_("None"), .count = count_visible,
     .fill = fill_visible},
    {"offer", N_("Not editable"), .count = count_offers, .fill = fill_offer},
    {"place", N_("Position"), .count = count_places, .fill = fill_place},
    {"role", N_("What it is"), .count = ort_count_roles, .fill = ort_fill_role},
    {"properties", N_("Properties"), .count = ort_count_properties, .fill = ort_fill_property},
    {"flags", N_("Flags"), .count = ort_count_flags, .fill = ort_fill_flag},
    {"sectors", N_("Sectors"), .empty = N_("None"), .count = count_sectors, .fill = fill_sector,
     .current = find_sectors},
    {"lines", N_("Lines"), .count = count_lines, .fill = fill_line, .current = find_lines},
    {"things", N_("Things"), .empty = N_("None"), .count = count_things, .fill = fill_thing,
     .current = find_things},
    {"vertices", N_("Vertices"), .count = count_vertices, .fill = fill_vertex,
     .current = find_vertices},
    {"textures", N_("Textures"), .empty = N_("None without an IWAD; choose a colour instead"),
     .count = ort_count_textures, .fill = ort_fill_texture, .name = ort_name_texture},
    {"worst", N_("The worst places"), .count = ort_count_worst, .fill = ort_fill_worst},
    {"tree", N_("The tree"), .count = ort_count_tree_rows, .fill = ort_fill_tree_row,
     .for_window = TRUE},
    {"recent", N_("Recent textures"), .count = ort_count_recent, .fill = ort_fill_recent,
     .for_window = TRUE},
    {"types", N_("Things"), .count = ort_count_types, .fill = ort_fill_type, .for_window = TRUE},
    {"choices", N_("What it is"), .count = ort_count_choices, .fill = ort_fill_choice,
     .for_window = TRUE},
    {"iwads", N_("Textures"), .count = ort_count_iwads, .fill = ort_fill_iwad, .for_window = TRUE},
    {NULL},
};

static void write_tree(OrtWriter *writer, const char *key, const OrtTree *tree)
{
    if (!tree) {
        ort_write_string(writer, key, NULL);
        return;
    }
    ort_write_object(writer, key);
    ort_write_int(writer, "segs", tree->segs->len);
    ort_write_int(writer, "subsectors", tree->subsectors->len);
    ort_write_int(writer, "nodes", tree->nodes->len);
    ort_write_int(writer, "depth", tree->depth);
    ort_write_end_object(writer, 0);
}

static void write_place(OrtWriter *writer, const char *key, OrtLevel level, OrtSpot at,
                        double angle)
{
    int sector = ort_tree_locate(ort_level_tree(level), at);

    ort_write_object(writer, key);
    ort_write_number(writer, "x", at.x);
    ort_write_number(writer, "y", at.y);
    ort_write_number(writer, "angle", angle);
    if (sector == ORT_SOLID)
        ort_write_string(writer, "sector", NULL);
    else
        ort_write_int(writer, "sector", sector);
    ort_write_end_object(writer, 0);
}

/* Lines may share a WAD's sidedefs. */
static gint64 count_sides(OrtLevel level)
{
    gint64 count = 0;

    if (!ort_level_is_editable(level))
        return level.derived->map->n_stored_sides;
    for (int i = 0; i < 2 * (int)level.derived->map->lines->len; i++)
        count += ort_map_line(level.derived->map, i / 2)->sides[i % 2].sector != ORT_SOLID;
    return count;
}

void ort_level_summarise(const OrtScene *scene, OrtWriter *writer)
{
    OrtLevel level = ort_level_of(scene);
    const OrtMap *map = level.derived->map;
    int start = ort_map_find_start(map);

    ort_write_string(writer, "map", ort_level_name(level));
    ort_write_string(writer, "namespace", map->udmf_namespace);
    ort_write_int(writer, "things", map->things->len);
    ort_write_int(writer, "linedefs", map->lines->len);
    ort_write_int(writer, "sidedefs", count_sides(level));
    ort_write_int(writer, "vertexes", map->vertices->len);
    ort_write_int(writer, "sectors", map->sectors->len);
    if (start >= 0)
        write_place(writer, "start", level, ort_map_thing(map, start)->at,
                    ort_map_thing(map, start)->angle);
    else
        ort_write_string(writer, "start", NULL);
    write_place(writer, "walker", level, level.session->walker.at, level.session->walker.angle);
    write_tree(writer, "stored_tree", level.derived->stored);
    write_tree(writer, "built_tree", level.derived->built);
    ort_write_int(writer, "drawsegs", level.derived->sight->drawsegs);
    ort_write_int(writer, "visplanes", level.derived->sight->visplanes);
    ort_write_array(writer, "faults");
    for (guint i = 0; i < count_faults(scene); i++)
        ort_write_string(writer, NULL, ort_fault(ort_level_get_faults(level), i)->text);
    ort_write_end_array(writer);
}

char *ort_level_describe(const OrtScene *scene)
{
    static void (*const fills[])(const OrtScene *, guint, OrtRow *) = {
        [ORT_LEVEL_PICK_SECTOR] = fill_sector,     [ORT_LEVEL_PICK_LINE] = fill_line,
        [ORT_LEVEL_PICK_VERTEX] = fill_vertex,     [ORT_LEVEL_PICK_THING] = fill_thing,
        [ORT_LEVEL_PICK_NODE] = ort_fill_splitter, [ORT_LEVEL_PICK_SUBSECTOR] = ort_fill_subsector,
    };
    OrtLevel level = ort_level_of(scene);
    OrtLevelPickSort sort = ort_pick_sort(level.derived->selected);
    int sector = ort_tree_locate(level.derived->built, level.session->walker.at);
    g_auto(OrtRow) row = {0};

    if (sort == ORT_LEVEL_NOTHING)
        return sector == ORT_SOLID
                   ? g_strdup_printf(_("%s · in solid space"), ort_level_name(level))
                   : g_strdup_printf(_("%s · in sector %d"), ort_level_name(level), sector);
    if (level.derived->selection->len > 1)
        return g_strdup_printf(_("%u selected"), level.derived->selection->len);
    fills[sort](scene, ort_level_selected(level, sort), &row);
    return g_strjoin(": ", row.title, row.detail, NULL);
}
