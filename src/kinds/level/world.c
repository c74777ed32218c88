#include "kinds/level/world.h"

#include "kinds/level/surface.h"
#include "kinds/level/walker.h"
#include "lib/doom/things.h"

#define FACING_LENGTH 7
#define ARROW_LENGTH 30

typedef struct {
    OrtWorld *world;
    OrtScenery scenery;
    /* By image: its batch's place, from 1. The sky has the key NULL. */
    GHashTable *places;
} Builder;

static OrtMesh *find_mesh(Builder *builder, const OrtSurface *surface)
{
    GArray *batches = builder->world->batches;
    gpointer key = surface->sky ? NULL : surface->image;

    if (!g_hash_table_contains(builder->places, key)) {
        OrtBatch batch = {ort_mesh_new(), surface->image,
                          surface->sky ? ORT_DRAW_SKY | ORT_DRAW_GUIDE : ORT_DRAW_UNLIT};
        g_array_append_val(batches, batch);
        g_hash_table_insert(builder->places, key, GUINT_TO_POINTER(batches->len));
    }
    return g_array_index(batches, OrtBatch,
                         GPOINTER_TO_UINT(g_hash_table_lookup(builder->places, key)) - 1)
        .mesh;
}

static void add_wall(Builder *builder, int index, int side, OrtWallPart part, const OrtWall *wall)
{
    const OrtMap *map = builder->scenery.map;
    const OrtMapLine *line = ort_map_line(map, index);
    const OrtSpot ends[] = {ort_line_end(map, line, side), ort_line_end(map, line, !side)};
    const OrtImage *image = wall->surface.image;
    OrtMesh *mesh = find_mesh(builder, &wall->surface);
    vec3s corners[4];

    for (int i = 0; i < 4; i++)
        corners[i] = ort_level_place(ends[i == 1 || i == 2], i < 2 ? wall->bottom : wall->top);
    ort_mesh_add_polygon(mesh, corners, 4, wall->surface.tint,
                         ort_place_number((OrtPlace){ort_surface_of_wall(side, part), index}));
    for (int i = 0; i < 4; i++) {
        double across = line->sides[side].offsets[0] +
                        (i == 1 || i == 2 ? ort_spot_distance(ends[0], ends[1]) : 0);
        g_array_index(mesh->vertices, OrtVertex, mesh->vertices->len - 4 + i).place =
            (vec2s){{(float)(across / image->width),
                     (float)((wall->anchor - corners[i].y) / image->height)}};
        if (!wall->surface.sky && i != 1)
            ort_mesh_add_edge(builder->world->meshes[ORT_WORLD_WIRES], corners[i],
                              corners[(i + 1) % 4]);
    }
}

static void add_line(Builder *builder, int index)
{
    const OrtMap *map = builder->scenery.map;
    const OrtMapLine *line = ort_map_line(map, index);
    OrtMesh **meshes = builder->world->meshes;
    OrtSpot a = ort_line_end(map, line, 0);
    OrtSpot b = ort_line_end(map, line, 1);
    OrtSpot middle = ort_spot_mix(a, b, 0.5);
    double scale = MIN(FACING_LENGTH / MAX(ort_spot_distance(a, b), 1), 0.3);
    OrtWall wall;

    ort_mesh_add_edge(meshes[ort_line_is_solid(line) ? ORT_PLAN_WALLS : ORT_PLAN_OPENINGS],
                      ort_level_place(a, 0), ort_level_place(b, 0));
    if (line->special)
        ort_mesh_add_edge(meshes[ORT_PLAN_SPECIALS], ort_level_place(a, 0), ort_level_place(b, 0));
    ort_mesh_add_edge(
        meshes[ORT_PLAN_FACINGS], ort_level_place(middle, 0),
        ort_level_place((OrtSpot){middle.x + (b.y - a.y) * scale, middle.y - (b.x - a.x) * scale},
                        0));
    for (int side = 0; side < 2; side++)
        for (OrtWallPart part = 0; part < ORT_N_WALL_PARTS && line->sides[side].sector != ORT_SOLID;
             part++)
            if (ort_scenery_get_wall(&builder->scenery, line, side, part, &wall))
                add_wall(builder, index, side, part, &wall);
}

/* The corners run clockwise, which faces down. */
static void add_flat(OrtMesh *mesh, const OrtSpot *corners, int count, double height, gboolean up,
                     OrtColour colour, int part)
{
    guint32 first = mesh->vertices->len;

    for (int i = 0; i < count; i++) {
        OrtSpot spot = corners[up ? count - 1 - i : i];
        ort_mesh_add_vertex(mesh, (OrtVertex){ort_level_place(spot, height),
                                              ort_vec3(0, up ? 1 : -1, 0),
                                              colour,
                                              part,
                                              {{(float)spot.x / ORT_ART_FLAT_SIDE,
                                                (float)spot.y / -ORT_ART_FLAT_SIDE}}});
        if (i >= 2)
            ort_mesh_add_triangle(mesh, first, first + i - 1, first + i);
    }
}

static void add_flats(int subsector, const OrtSpot *corners, int count, gpointer data)
{
    Builder *builder = data;
    int sector = ort_tree_subsector(builder->world->tree, subsector)->sector;
    OrtHeights heights = builder->scenery.heights[sector];
    OrtMesh **meshes = builder->world->meshes;

    for (int ceiling = 0; ceiling < 2; ceiling++) {
        OrtSurface surface = ort_scenery_get_flat(&builder->scenery, sector, ceiling);
        add_flat(find_mesh(builder, &surface), corners, count,
                 ceiling ? heights.ceiling : heights.floor, !ceiling, surface.tint,
                 ort_place_number((OrtPlace){ORT_SURFACE_FLOOR + ceiling, sector}));
    }
    add_flat(meshes[ORT_PLAN_FLOORS], corners, count, 0, TRUE, ORT_WHITE, sector);
    add_flat(meshes[ORT_PLAN_SUBSECTORS], corners, count, 0, TRUE,
             ort_colour_series(subsector % ORT_COLOURS_CHOSEN), sector);
}

static void add_arrow(OrtMesh *mesh, const OrtThing *thing, const OrtStanding *standing,
                      double height)
{
    OrtSpot neck = ort_spot_along(thing->at, standing->facing, 0.45 * ARROW_LENGTH);
    const vec3s corners[] = {
        ort_level_place(ort_spot_along(thing->at, standing->facing, ARROW_LENGTH), height),
        ort_level_place(ort_spot_along(neck, ort_spot_right(standing->facing), 0.3 * ARROW_LENGTH),
                        height),
        ort_level_place(ort_spot_along(neck, ort_spot_right(standing->facing), -0.3 * ARROW_LENGTH),
                        height)};

    ort_mesh_add_facing_polygon(mesh, corners, 3, ort_axis(1), standing->colour, 0);
}

static void add_thing(Builder *builder, const OrtThing *thing)
{
    const OrtMap *map = builder->scenery.map;
    const OrtThingType *type = ort_thing_type_find(map, thing->type);
    int sector = ort_tree_locate(builder->world->tree, thing->at);
    OrtStanding standing = {ort_level_place(thing->at, 0),
                            .picture =
                                ort_art_get(builder->scenery.art, ORT_ART_SPRITE, type->sprite),
                            .colour = ort_thing_type_colour(type)};

    for (int i = 0; i < ORT_SPRITE_ROTATIONS && standing.picture; i++)
        standing.views[i] = ort_art_get_view(builder->scenery.art, type->sprite, i);
    ort_sincos(thing->angle, &standing.facing.y, &standing.facing.x);
    if (sector != ORT_SOLID) {
        OrtHeights heights = builder->scenery.heights[sector];
        standing.foot.y = (float)(type->hangs && standing.picture
                                      ? heights.ceiling - standing.picture->height - thing->z
                                      : heights.floor + thing->z);
        standing.light = ort_light_colour(ort_map_sector(map, sector)->light + 16);
        standing.seen = type->category != ORT_THING_START;
        add_arrow(builder->world->meshes[ORT_WORLD_ARROWS], thing, &standing, heights.floor + 0.5);
    }
    g_array_append_val(builder->world->things, standing);
}

OrtWorld *ort_world_new(OrtLevel level)
{
    OrtWorld *world = g_new0(OrtWorld, 1);
    g_autofree OrtHeights *heights = ort_level_find_heights(level);
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
    Builder builder = {world, ort_level_scenery(level, heights), places};
    const OrtMap *map = level.derived->map;

    *world = (OrtWorld){g_array_new(FALSE, FALSE, sizeof(OrtBatch)),
                        .things = g_array_new(FALSE, FALSE, sizeof(OrtStanding)),
                        .tree = ort_tree_ref(ort_level_tree(level)),
                        .preorder = ort_tree_list_preorder(ort_level_tree(level))};
    for (int i = 0; i < ORT_N_WORLD_MESHES; i++)
        world->meshes[i] = ort_mesh_new();
    for (int i = 0; i < (int)map->lines->len; i++)
        add_line(&builder, i);
    ort_tree_trace(world->tree, add_flats, &builder);
    for (int i = 0; i < (int)map->things->len; i++)
        add_thing(&builder, ort_map_thing(map, i));
    for (int i = 0; i < (int)world->tree->nodes->len; i++) {
        OrtSpot ends[2];
        ort_tree_clip_splitter(world->tree, i, ends);
        ort_mesh_add_edge(world->meshes[ORT_PLAN_SPLITTERS], ort_level_place(ends[0], 0),
                          ort_level_place(ends[1], 0));
    }
    return world;
}

void ort_world_free(OrtWorld *world)
{
    for (guint i = 0; i < world->batches->len; i++)
        ort_mesh_unref(g_array_index(world->batches, OrtBatch, i).mesh);
    for (int i = 0; i < ORT_N_WORLD_MESHES; i++)
        ort_mesh_unref(world->meshes[i]);
    g_array_unref(world->batches);
    g_array_unref(world->things);
    g_array_unref(world->preorder);
    ort_tree_unref(world->tree);
    g_free(world);
}
