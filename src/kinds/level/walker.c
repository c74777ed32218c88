/* The walker is a circle that moves in steps of half its radius, so that it passes through no wall.
 * After each it is pushed out of the walls that it overlaps. There is no blockmap: a step costs a
 * pass over the lines. */
#include "kinds/level/walker.h"

#include "base/error.h"
#include "kinds/level/derived.h"
#include "kinds/level/session.h"
#include "lib/doom/movers.h"

#define RADIUS 16
#define HIGHEST_STEP 24
#define ARMS_REACH 96
/* So many sectors with one tag are worked. */
#define MOST_WORKED 256
#define TURN_SECONDS 8
/* In a corner, a push out of one wall goes into another. */
#define PUSH_ROUNDS 4

OrtHeights *ort_level_find_heights(OrtLevel level)
{
    const OrtMap *map = level.derived->map;
    OrtHeights *heights = g_new0(OrtHeights, map->sectors->len + 1);

    for (int i = 0; i < (int)map->sectors->len; i++)
        heights[i] = (OrtHeights){ort_map_sector(map, i)->floor, ort_map_sector(map, i)->ceiling};
    for (guint i = 0; i < level.derived->opened->len; i++) {
        int sector = g_array_index(level.derived->opened, int, i);
        ort_map_work_sector(map, sector, &heights[sector]);
    }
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
            ort_stretch_distance(a, b, at) < reach)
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
           MIN(front.ceiling, back.ceiling) < MAX(floor, feet) + ORT_PLAYER_HEIGHT;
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
        if (!blocks(line, heights, walker->z - ORT_PLAYER_EYE))
            floor = MAX(floor, MAX(heights[line->sides[0].sector].floor,
                                   heights[line->sides[1].sector].floor));
    }
    walker->z = floor + ORT_PLAYER_EYE;
}

void ort_level_land(OrtLevel level)
{
    g_autofree OrtHeights *heights = ort_level_find_heights(level);

    if (!level.session->flying)
        stand(level, heights);
}

/* The middle of the roomiest subsector so far, and its distance from that subsector's edge. */
typedef struct {
    OrtSpot at;
    double room;
} Clearing;

static void find_roomiest(int subsector, const OrtSpot *corners, int count, gpointer data)
{
    Clearing *best = data;
    OrtSpot middle = {0, 0};
    double room = INFINITY;

    for (int i = 0; i < count; i++)
        middle = ort_spot_mix(middle, corners[i], 1.0 / (i + 1));
    for (int i = 0; i < count; i++)
        room = MIN(room, ort_stretch_distance(corners[i], corners[(i + 1) % count], middle));
    if (room > best->room)
        *best = (Clearing){{round(middle.x), round(middle.y)}, room};
}

void ort_level_go_to_start(OrtLevel level)
{
    OrtWalker *walker = &level.session->walker;
    int start = ort_map_find_start(level.derived->map);
    const OrtThing *thing = start >= 0 ? ort_map_thing(level.derived->map, start) : NULL;
    Clearing best = {0};

    if (!thing)
        ort_tree_trace(level.derived->built, find_roomiest, &best);
    *walker = (OrtWalker){thing ? thing->at : best.at, .angle = thing ? thing->angle : 90};
    int sector = ort_tree_locate(level.derived->built, walker->at);
    walker->z = ORT_PLAYER_EYE +
                (sector == ORT_SOLID ? 0 : ort_map_sector(level.derived->map, sector)->floor);
}

/* Pushes a place out of the walls that it is in, which is what makes the walker slide. */
static gboolean push_out(const OrtMap *map, const GArray *walls, OrtSpot *at)
{
    gboolean pushed = FALSE;

    for (guint i = 0; i < PUSH_ROUNDS * walls->len; i++) {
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
        if (!blocks(line, heights, walker->z - ORT_PLAYER_EYE) ||
            line->sides[side].sector == ORT_SOLID)
            g_array_remove_index(walls, i);
    }
    gboolean pushed = push_out(map, walls, &to);
    for (guint i = 0; i < walls->len; i++) {
        const OrtMapLine *line = ort_map_line(map, g_array_index(walls, int, i));
        OrtSpot a = ort_line_end(map, line, 0);
        OrtSpot b = ort_line_end(map, line, 1);
        double gap = ort_stretch_distance(a, b, to);
        /* It does not fit. */
        if (ort_stretches_cross(a, b, walker->at, to) ||
            gap < MIN(RADIUS - 2, ort_stretch_distance(a, b, walker->at)))
            return TRUE;
    }
    walker->at = to;
    stand(level, heights);
    return pushed;
}

static int find_opened(OrtLevel level, int sector)
{
    int place = (int)level.derived->opened->len - 1;

    while (place >= 0 && g_array_index(level.derived->opened, int, place) != sector)
        place--;
    return place;
}

/* Moves a sector there or back. Returns what happened, or NULL if nothing can move it. */
static const char *toggle_sector(OrtLevel level, int sector)
{
    const OrtSector *usual = ort_map_sector(level.derived->map, sector);
    int place = find_opened(level, sector);
    OrtHeights worked;

    if (ort_map_work_sector(level.derived->map, sector, &worked) == ORT_EFFECT_NONE)
        return NULL;
    GArray *opened = g_array_copy(level.derived->opened);
    ort_level_set_opened(level, place >= 0 ? g_array_remove_index(opened, place)
                                           : g_array_append_val(opened, sector));
    ort_level_drop_cache(level);
    if (worked.ceiling != usual->ceiling)
        return (worked.ceiling > usual->ceiling) == (place < 0) ? _("Opened the door")
                                                                : _("Closed the door");
    return (worked.floor > usual->floor) == (place < 0) ? _("Raised the floor")
                                                        : _("Lowered the floor");
}

static const char *teleport(OrtLevel level, const OrtMapLine *line)
{
    int index = ort_map_find_destination(level.derived->map, line);
    OrtWalker *walker = &level.session->walker;

    if (index < 0)
        return _("This teleporter has no destination");
    walker->at = ort_map_thing(level.derived->map, index)->at;
    walker->angle = ort_map_thing(level.derived->map, index)->angle;
    return _("Teleported");
}

/* Pressing a line again moves its sectors back, in place of the wait in the game. Walking over it
 * again does not. Returns what happened, or NULL. */
static const char *set_off(OrtLevel level, const OrtMapLine *line)
{
    const OrtMap *map = level.derived->map;
    OrtAction action = ort_line_get_action(map, line);
    const char *done = NULL;

    if (action.effect == ORT_EFFECT_TELEPORT)
        return teleport(level, line);
    if (action.effect >= ORT_EFFECT_EXIT)
        return action.effect == ORT_EFFECT_EXIT ? _("This is an exit")
                                                : _("The walk does not play this special");
    for (int i = 0, count = 0; i < (int)map->sectors->len && count < MOST_WORKED; i++) {
        if (!ort_action_moves(&action, map, line, i) ||
            (action.crossed && find_opened(level, i) >= 0))
            continue;
        const char *said = toggle_sector(level, i);
        done = said ? said : done;
        count++;
    }
    return done;
}

/* Sets off the first line that the way from a spot to the walker crosses, and that does something.
 * As in DOOM, a teleporter works only from its front. */
static const char *cross_lines(OrtLevel level, OrtSpot from)
{
    const OrtMap *map = level.derived->map;
    OrtSpot to = level.session->walker.at;
    g_autoptr(GArray) near = list_near(map, to, RADIUS);
    const char *done = NULL;

    for (guint i = 0; i < near->len && !done; i++) {
        const OrtMapLine *line = ort_map_line(map, g_array_index(near, int, i));
        OrtAction action = ort_line_get_action(map, line);
        OrtSpot a = ort_line_end(map, line, 0), b = ort_line_end(map, line, 1);
        gboolean from_front = ort_spot_side(a, b, from) > 0;
        if (action.crossed && from_front != (ort_spot_side(a, b, to) > 0) &&
            ort_spot_side(from, to, a) * ort_spot_side(from, to, b) <= 0 &&
            (from_front || action.effect != ORT_EFFECT_TELEPORT))
            done = set_off(level, line);
    }
    return done;
}

const char *ort_level_walk(OrtLevel level, OrtSpot step)
{
    OrtSpot *at = &level.session->walker.at;
    g_autofree OrtHeights *heights = ort_level_find_heights(level);
    gboolean flying = level.session->flying;
    int count = (int)ceil(hypot(step.x, step.y) / (RADIUS / 2.0) - 1e-9);
    const char *said = NULL;

    if (flying)
        *at = ort_spot_along(*at, step, 1);
    for (int i = 0; i < count && !flying; i++) {
        OrtSpot from = *at;
        if (take_step(level, heights, (OrtSpot){step.x / count, step.y / count}) && !said)
            said = _("A wall is in the way");
        OrtSpot reached = *at;
        const char *done = cross_lines(level, from);
        if (!done)
            continue;
        said = done;
        g_free(heights);
        heights = ort_level_find_heights(level);
        stand(level, heights);
        if (!ort_spot_equal(reached, *at))
            break;
    }
    at->x = round(CLAMP(at->x, -ORT_MAP_REACH, ORT_MAP_REACH) * 256) / 256 + 0.0;
    at->y = round(CLAMP(at->y, -ORT_MAP_REACH, ORT_MAP_REACH) * 256) / 256 + 0.0;
    return said;
}

static gboolean is_pressed(const OrtMap *map, const OrtMapLine *line)
{
    OrtAction action = ort_line_get_action(map, line);
    return action.effect != ORT_EFFECT_NONE && !action.crossed;
}

/* The nearest line ahead that is in the way, or is pressed from this side; and which side that is.
 */
static const OrtMapLine *find_ahead(OrtLevel level, const OrtHeights *heights, gboolean *from_front)
{
    const OrtMap *map = level.derived->map;
    const OrtWalker *walker = &level.session->walker;
    g_autoptr(GArray) near = list_near(map, walker->at, ARMS_REACH);
    const OrtMapLine *found = NULL;
    OrtSpot reach;

    ort_sincos(walker->angle + 1e-4, &reach.y, &reach.x);
    reach = ort_spot_along(walker->at, reach, ARMS_REACH);
    for (guint i = 0; i < near->len; i++) {
        const OrtMapLine *line = ort_map_line(map, g_array_index(near, int, i));
        OrtSpot a = ort_line_end(map, line, 0), b = ort_line_end(map, line, 1);
        gboolean in_front = ort_spot_side(a, b, walker->at) > 0;
        if (ort_stretches_cross(a, b, walker->at, reach) &&
            (blocks(line, heights, walker->z - ORT_PLAYER_EYE) ||
             (in_front && is_pressed(map, line)))) {
            reach = ort_stretches_meet(walker->at, reach, a, b);
            found = line;
            *from_front = in_front;
        }
    }
    return found;
}

const char *ort_level_use(OrtLevel level, GError **error)
{
    const OrtMap *map = level.derived->map;
    g_autofree OrtHeights *heights = ort_level_find_heights(level);
    int here = ort_tree_locate(level.derived->built, level.session->walker.at);
    gboolean from_front = FALSE;
    const OrtMapLine *line = find_ahead(level, heights, &from_front);
    gboolean presses = line && is_pressed(map, line);
    const char *done = NULL;
    OrtHeights worked;

    /* A lift is ridden from on it. */
    if (here != ORT_SOLID && ort_map_work_sector(map, here, &worked) == ORT_EFFECT_LIFT &&
        (find_opened(level, here) >= 0 || !presses))
        done = toggle_sector(level, here);
    else if (presses && from_front)
        done = set_off(level, line);
    ort_level_land(level);
    if (!done && presses && !from_front)
        ort_refuse(error,
                   _("This is the back of line %d, and a door opens only from its line’s front"),
                   (int)(line - ort_map_line(map, 0)));
    else if (!done)
        ort_refuse(error, _("There is no door, lift or switch within reach"));
    return done;
}

/* In an animation the walker turns once around. */
double ort_level_duration(const OrtScene *scene)
{
    OrtLevel level = ort_level_of(scene);
    return level.session->walking ? TURN_SECONDS : 0;
}

double ort_level_seek(OrtScene *scene, double fraction, OrtScene *previous)
{
    ort_level_of(scene).session->walker.angle -= 360 * fraction;
    ort_scene_derive(scene);
    return 1;
}
