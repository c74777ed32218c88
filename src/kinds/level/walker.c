#include "kinds/level/walker.h"

#include "base/error.h"
#include "kinds/level/derived.h"
#include "kinds/level/session.h"

#define RADIUS 16
#define HEIGHT 56
#define EYE 41
#define HIGHEST_STEP 24
#define ARMS_REACH 96

/* A sector that is too low to enter is a door, and opens up to the lowest ceiling beside it. Any
 * other is a lift, and sinks to the lowest floor. */
static OrtHeights find_worked(const OrtMap *map, int index)
{
    const OrtSector *sector = ort_map_sector(map, index);
    OrtHeights lowest = {sector->floor, G_MAXINT16};

    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i / 2);
        int other = line->sides[!(i % 2)].sector;
        if (line->sides[i % 2].sector != index || other == ORT_SOLID || other == index)
            continue;
        const OrtSector *beside = ort_map_sector(map, other);
        lowest.floor = MIN(lowest.floor, beside->floor);
        if (beside->ceiling - beside->floor >= HEIGHT)
            lowest.ceiling = MIN(lowest.ceiling, beside->ceiling - 4);
    }
    if (sector->ceiling - sector->floor >= HEIGHT || lowest.ceiling == G_MAXINT16)
        return (OrtHeights){lowest.floor, sector->ceiling};
    /* A barrier that has no room to rise sinks instead. */
    return (OrtHeights){lowest.ceiling - sector->floor >= HEIGHT ? sector->floor : lowest.floor,
                        MAX(lowest.ceiling, sector->ceiling)};
}

OrtHeights *ort_level_find_heights(OrtLevel level)
{
    const OrtMap *map = level.derived->map;
    OrtHeights *heights = g_new0(OrtHeights, map->sectors->len + 1);

    for (int i = 0; i < (int)map->sectors->len; i++)
        heights[i] = (OrtHeights){ort_map_sector(map, i)->floor, ort_map_sector(map, i)->ceiling};
    for (guint i = 0; i < level.derived->opened->len; i++)
        heights[g_array_index(level.derived->opened, int, i)] =
            find_worked(map, g_array_index(level.derived->opened, int, i));
    return heights;
}

/* The indices of the lines within a distance. */
static GArray *list_near(const OrtMap *map, OrtSpot at, double reach)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(int));

    for (int i = 0; i < (int)map->lines->len; i++) {
        OrtSpot a = ort_line_end(map, ort_map_line(map, i), 0);
        OrtSpot b = ort_line_end(map, ort_map_line(map, i), 1);
        if (MIN(a.x, b.x) < at.x + reach && MAX(a.x, b.x) > at.x - reach &&
            ort_spot_distance(ort_spot_nearest(a, b, at), at) < reach)
            g_array_append_val(lines, i);
    }
    return lines;
}

static gboolean blocks(const OrtMapLine *line, const OrtHeights *heights, double feet)
{
    if (ort_line_is_solid(line) || (line->flags & ORT_LINE_BLOCKS))
        return TRUE;
    OrtHeights front = heights[line->sides[0].sector];
    OrtHeights back = heights[line->sides[1].sector];
    double floor = MAX(front.floor, back.floor);
    return floor > feet + HIGHEST_STEP ||
           MIN(front.ceiling, back.ceiling) < MAX(floor, feet) + HEIGHT;
}

/* The walker stands on the highest floor that its feet touch. */
static void stand(OrtLevel level, const OrtHeights *heights)
{
    OrtWalker *walker = &level.session->walker;
    g_autoptr(GArray) near = list_near(level.derived->map, walker->at, RADIUS - 0.5);
    int sector = ort_tree_locate(level.derived->built, walker->at);

    if (sector == ORT_SOLID)
        return;
    double floor = heights[sector].floor;
    for (guint i = 0; i < near->len; i++) {
        const OrtMapLine *line = ort_map_line(level.derived->map, g_array_index(near, int, i));
        if (!blocks(line, heights, walker->z - EYE))
            floor = MAX(floor, MAX(heights[line->sides[0].sector].floor,
                                   heights[line->sides[1].sector].floor));
    }
    walker->z = floor + EYE;
}

void ort_level_land(OrtLevel level)
{
    g_autofree OrtHeights *heights = ort_level_find_heights(level);

    if (!level.session->flying)
        stand(level, heights);
}

static void find_middle(int subsector, const OrtSpot *corners, int count, gpointer data)
{
    OrtWalker *walker = data;
    OrtSpot middle = {0, 0};
    double room = INFINITY;

    for (int i = 0; i < count; i++)
        middle = ort_spot_mix(middle, corners[i], 1.0 / (i + 1));
    for (int i = 0; i < count; i++)
        room =
            MIN(room, ort_spot_distance(
                          ort_spot_nearest(corners[i], corners[(i + 1) % count], middle), middle));
    /* Its height holds the best room so far. */
    if (room > walker->z)
        *walker = (OrtWalker){{round(middle.x), round(middle.y)}, room, 90};
}

void ort_level_go_to_start(OrtLevel level)
{
    OrtWalker *walker = &level.session->walker;
    int start = ort_map_find_start(level.derived->map);
    const OrtThing *thing = start >= 0 ? ort_map_thing(level.derived->map, start) : NULL;

    *walker = (OrtWalker){.angle = 90};
    if (thing)
        *walker = (OrtWalker){{thing->x, thing->y}, 0, thing->angle};
    else
        ort_tree_trace(level.derived->built, find_middle, walker);
    int sector = ort_tree_locate(level.derived->built, walker->at);
    walker->z = EYE + (sector == ORT_SOLID ? 0 : ort_map_sector(level.derived->map, sector)->floor);
}

/* Pushes a place out of the walls that it is in, which is what makes the walker slide. */
static gboolean push_out(const OrtMap *map, const GArray *walls, OrtSpot *at)
{
    gboolean pushed = FALSE;

    for (guint i = 0; i < 4 * walls->len; i++) {
        const OrtMapLine *line = ort_map_line(map, g_array_index(walls, int, i % walls->len));
        OrtSpot near =
            ort_spot_nearest(ort_line_end(map, line, 0), ort_line_end(map, line, 1), *at);
        double distance = ort_spot_distance(near, *at);
        if (distance > 0 && distance < RADIUS - 0.01) {
            *at = ort_spot_mix(near, *at, RADIUS / distance);
            pushed = TRUE;
        }
    }
    return pushed;
}

static gboolean take_step(OrtLevel level, const OrtHeights *heights, OrtSpot step)
{
    const OrtMap *map = level.derived->map;
    OrtWalker *walker = &level.session->walker;
    g_autoptr(GArray) walls = list_near(map, walker->at, 3 * RADIUS);
    OrtSpot to = {walker->at.x + step.x, walker->at.y + step.y};

    /* One who has flown into solid space may walk out of it. */
    for (guint i = walls->len; i-- > 0;) {
        const OrtMapLine *line = ort_map_line(map, g_array_index(walls, int, i));
        int side =
            ort_spot_side(ort_line_end(map, line, 0), ort_line_end(map, line, 1), walker->at) < 0;
        if (!blocks(line, heights, walker->z - EYE) || line->sides[side].sector == ORT_SOLID)
            g_array_remove_index(walls, i);
    }
    gboolean pushed = push_out(map, walls, &to);
    for (guint i = 0; i < walls->len; i++) {
        const OrtMapLine *line = ort_map_line(map, g_array_index(walls, int, i));
        OrtSpot a = ort_line_end(map, line, 0);
        OrtSpot b = ort_line_end(map, line, 1);
        double gap = ort_spot_distance(ort_spot_nearest(a, b, to), to);
        /* It does not fit. */
        if (ort_stretches_cross(a, b, walker->at, to) ||
            gap <
                MIN(RADIUS - 2, ort_spot_distance(ort_spot_nearest(a, b, walker->at), walker->at)))
            return TRUE;
    }
    walker->at = to;
    stand(level, heights);
    return pushed;
}

gboolean ort_level_walk(OrtLevel level, OrtSpot step)
{
    OrtSpot *at = &level.session->walker.at;
    g_autofree OrtHeights *heights = ort_level_find_heights(level);
    gboolean flying = level.session->flying;
    int count = (int)ceil(hypot(step.x, step.y) / (RADIUS / 2.0) - 1e-9);
    gboolean blocked = FALSE;

    if (flying)
        *at = (OrtSpot){at->x + step.x, at->y + step.y};
    for (int i = 0; i < count && !flying; i++)
        blocked |= take_step(level, heights, (OrtSpot){step.x / count, step.y / count});
    at->x = round(CLAMP(at->x, -ORT_MAP_REACH, ORT_MAP_REACH) * 256) / 256 + 0.0;
    at->y = round(CLAMP(at->y, -ORT_MAP_REACH, ORT_MAP_REACH) * 256) / 256 + 0.0;
    return blocked;
}

static int find_opened(OrtLevel level, int sector)
{
    int place = (int)level.derived->opened->len - 1;

    while (place >= 0 && g_array_index(level.derived->opened, int, place) != sector)
        place--;
    return place;
}

static const char *work(OrtLevel level, int sector)
{
    const OrtSector *usual = ort_map_sector(level.derived->map, sector);
    OrtHeights worked = find_worked(level.derived->map, sector);
    int place = find_opened(level, sector);
    gboolean door = worked.ceiling != usual->ceiling;

    if (!door && worked.floor == usual->floor)
        return NULL;
    GArray *opened = g_array_copy(level.derived->opened);
    ort_level_set_opened(level, place >= 0 ? g_array_remove_index(opened, place)
                                           : g_array_append_val(opened, sector));
    ort_level_drop_cache(level);
    if (place >= 0)
        return door ? _("Closed the door") : _("Raised the floor");
    return door ? _("Opened the door") : _("Lowered the floor");
}

/* A switch works all the sectors with its tag. */
static const char *work_tagged(OrtLevel level, const OrtMapLine *line)
{
    int tag = level.derived->map->hexen ? line->args[0] : line->tag;
    const char *done = NULL;

    for (int i = 0, count = 0;
         line->special && tag && i < (int)level.derived->map->sectors->len && count < 256; i++) {
        if (ort_map_sector(level.derived->map, i)->tag != tag)
            continue;
        const char *said = work(level, i);
        done = said ? said : done;
        count++;
    }
    return done;
}

/* The nearest line ahead that is in the way or is a door's, and the side that faces away. */
static const OrtMapLine *find_ahead(OrtLevel level, const OrtHeights *heights, int *far)
{
    const OrtWalker *walker = &level.session->walker;
    g_autoptr(GArray) near = list_near(level.derived->map, walker->at, ARMS_REACH);
    const OrtMapLine *found = NULL;
    OrtSpot reach;

    ort_sincos(walker->angle + 1e-4, &reach.y, &reach.x);
    reach = (OrtSpot){walker->at.x + ARMS_REACH * reach.x, walker->at.y + ARMS_REACH * reach.y};
    for (guint i = 0; i < near->len; i++) {
        const OrtMapLine *line = ort_map_line(level.derived->map, g_array_index(near, int, i));
        OrtSpot a = ort_line_end(level.derived->map, line, 0);
        OrtSpot b = ort_line_end(level.derived->map, line, 1);
        double side = ort_spot_side(a, b, walker->at);
        if (ort_stretches_cross(a, b, walker->at, reach) &&
            (blocks(line, heights, walker->z - EYE) ||
             find_opened(level, line->sides[side > 0].sector) >= 0)) {
            reach = ort_spot_mix(walker->at, reach, side / (side - ort_spot_side(a, b, reach)));
            found = line;
            *far = side > 0;
        }
    }
    return found;
}

const char *ort_level_use(OrtLevel level, GError **error)
{
    g_autofree OrtHeights *heights = ort_level_find_heights(level);
    int here = ort_tree_locate(level.derived->built, level.session->walker.at);
    const OrtSector *sector = here == ORT_SOLID ? NULL : ort_map_sector(level.derived->map, here);
    int far = 0;
    const OrtMapLine *line = find_ahead(level, heights, &far);
    int beyond = line ? line->sides[far].sector : ORT_SOLID;
    const char *done = NULL;

    if (sector && heights[here].floor != sector->floor && sector->ceiling - sector->floor >= HEIGHT)
        done = work(level, here);
    if (!done && line && far == 0 && ort_line_is_manual_door(level.derived->map, line)) {
        ort_refuse(error,
                   _("This is the back of line %d, and a door opens only from its line’s front"),
                   (int)(line - ort_map_line(level.derived->map, 0)));
        return NULL;
    }
    if (!done && line)
        done = work_tagged(level, line);
    /* A ledge is a lift only if something in the map could move it. */
    if (!done && beyond != ORT_SOLID &&
        (ort_level_is_editable(level) || line->special ||
         ort_map_sector(level.derived->map, beyond)->tag ||
         ort_map_sector(level.derived->map, beyond)->ceiling ==
             ort_map_sector(level.derived->map, beyond)->floor))
        done = work(level, beyond);
    if (!done && sector && sector->tag)
        done = work(level, here);
    ort_level_land(level);
    if (!done)
        ort_refuse(error, _("There is no door or lift within reach"));
    return done;
}

/* In an animation the walker turns once around. */
double ort_level_duration(const OrtScene *scene)
{
    OrtLevel level = ort_level_of(scene);
    return level.session->walking ? 8 : 0;
}

double ort_level_seek(OrtScene *scene, double fraction, OrtScene *previous)
{
    ort_level_of(scene).session->walker.angle -= 360 * fraction;
    ort_scene_derive(scene);
    return 1;
}
