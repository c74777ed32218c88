#include "lib/doom/fittings.h"

#include <string.h>

#include "base/error.h"
#include "lib/doom/carve.h"
#include "lib/doom/flags.h"
#include "lib/doom/loops.h"

/* These textures are in both DOOM games, and in both of Freedoom's. */
#define DOOR_FACE "BIGDOOR2"
#define DOOR_TRACK "DOORTRAK"
#define DOOR_UNDERSIDE "FLAT20"
#define LIFT_SIDE "PLAT1"
#define LIFT_TOP "STEP2"

#define DOOR_WIDTH 128
#define DOOR_THICKNESS 16
/* A spot this near a line means that line. */
#define NEAR_LINE 24
#define WIDEST_CORRIDOR 256
#define THICKEST_WALL 1024
#define LIFT_HEIGHT 64
#define TREAD 32
#define RISE 16
#define HIGHEST_RISE 24
#define HEADROOM 72
#define MOST_STEPS 256

/* A special as each layout has it. */
typedef struct {
    int doom;
    int hexen;
    int speed;
    int delay;
    const char *trigger;
} Special;

static const Special door_special = {
    .doom = 1, .hexen = 12, .speed = 16, .delay = 150, .trigger = "playeruse"};
static const Special lift_switch = {
    .doom = 62, .hexen = 62, .speed = 32, .delay = 105, .trigger = "playeruse"};
static const Special lift_walkover = {
    .doom = 88, .hexen = 62, .speed = 32, .delay = 105, .trigger = "playercross"};

static void give_special(const OrtMap *map, OrtMapLine *line, const Special *special, int tag)
{
    line->special = map->hexen ? special->hexen : special->doom;
    if (!map->hexen) {
        line->tag = tag;
        return;
    }
    memcpy(line->args, (int[ORT_MAP_ARGS]){tag, special->speed, special->delay}, sizeof line->args);
    line->flags = ort_flags_add(ort_line_flags(map), line->flags, special->trigger);
    line->flags = ort_flags_add(ort_line_flags(map), line->flags, "repeatspecial");
}

/* Turns a line that is an opening of the sector to face out of it. FALSE for any other line. */
static gboolean face_outward(OrtMapLine *line, int sector)
{
    if (ort_line_is_solid(line) ||
        (line->sides[0].sector == sector) == (line->sides[1].sector == sector))
        return FALSE;
    if (line->sides[0].sector == sector)
        ort_line_flip(line);
    return TRUE;
}

static double measure_line(const OrtMap *map, const OrtMapLine *line)
{
    return ort_spot_distance(ort_line_end(map, line, 0), ort_line_end(map, line, 1));
}

gboolean ort_map_make_door(OrtMap *map, int sector, GError **error)
{
    OrtSector *door = ort_map_sector(map, sector);
    int faces = 0;

    for (int i = 0; i < (int)map->lines->len; i++) {
        OrtMapLine *line = ort_map_line(map, i);
        OrtMapSide *front = &line->sides[0];
        if (face_outward(line, sector)) {
            give_special(map, line, &door_special, 0);
            line->flags &= ~ORT_LINE_UPPER_UNPEGGED;
            front->textures[ORT_WALL_UPPER] = ort_lump_name(DOOR_FACE);
            front->offsets[0] = (int)MAX(DOOR_WIDTH - measure_line(map, line), 0) / 2;
            front->offsets[1] = 0;
            faces++;
        } else if (front->sector == sector && ort_line_is_solid(line)) {
            /* Unpegged, the track stays still while the door rises. */
            front->textures[ORT_WALL_MIDDLE] = ort_lump_name(DOOR_TRACK);
            line->flags |= ORT_LINE_LOWER_UNPEGGED;
        }
    }
    door->ceiling = door->floor;
    door->ceiling_texture = ort_lump_name(DOOR_UNDERSIDE);
    return faces > 0 || ort_fail(error, _("A door must touch a room"));
}

static int find_free_tag(const OrtMap *map)
{
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    int tag = 1;

    for (int i = 0; i < (int)map->sectors->len; i++)
        g_hash_table_add(used, GINT_TO_POINTER(ort_map_sector(map, i)->tag));
    /* In Hexen's layout, a special names its sectors in its first argument. */
    for (int i = 0; i < (int)map->lines->len; i++) {
        g_hash_table_add(used, GINT_TO_POINTER(ort_map_line(map, i)->tag));
        g_hash_table_add(used, GINT_TO_POINTER(ort_map_line(map, i)->args[0]));
    }
    for (int i = 0; i < (int)map->things->len; i++)
        g_hash_table_add(used, GINT_TO_POINTER(ort_map_thing(map, i)->args[0]));
    while (g_hash_table_contains(used, GINT_TO_POINTER(tag)))
        tag++;
    return tag;
}

static void raise_floor(OrtSector *sector, int floor)
{
    sector->floor = CLAMP(floor, -ORT_MAP_REACH, ORT_MAP_REACH - HEADROOM);
    sector->ceiling = MAX(sector->ceiling, sector->floor + HEADROOM);
}

gboolean ort_map_make_lift(OrtMap *map, int sector, GError **error)
{
    OrtSector *lift = ort_map_sector(map, sector);
    int lowest = G_MAXINT, highest = lift->floor;

    lift->tag = lift->tag ? lift->tag : find_free_tag(map);
    if (!map->udmf_namespace && lift->tag > (map->hexen ? G_MAXUINT8 : G_MAXUINT16))
        return ort_fail(error, _("No tag is left for a lift"));
    for (int i = 0; i < (int)map->lines->len; i++) {
        if (face_outward(ort_map_line(map, i), sector)) {
            int floor = ort_map_sector(map, ort_map_line(map, i)->sides[0].sector)->floor;
            lowest = MIN(lowest, floor);
            highest = MAX(highest, floor);
        }
    }
    if (lowest == G_MAXINT)
        return ort_fail(error, _("A lift must touch a room"));
    raise_floor(lift, highest > lowest ? highest : lowest + LIFT_HEIGHT);
    lift->floor_texture = ort_lump_name(LIFT_TOP);
    /* It is called from below, and comes down when it is stepped onto from above. */
    for (int i = 0; i < (int)map->lines->len; i++) {
        OrtMapLine *line = ort_map_line(map, i);
        if (!face_outward(line, sector))
            continue;
        gboolean below = ort_map_sector(map, line->sides[0].sector)->floor < lift->floor;
        give_special(map, line, below ? &lift_switch : &lift_walkover, lift->tag);
        line->sides[!below].textures[ORT_WALL_LOWER] = ort_lump_name(LIFT_SIDE);
    }
    return TRUE;
}

/* Axes along a line and to its right. */
typedef struct {
    OrtSpot origin;
    OrtSpot along;
} Frame;

static OrtSpot place(const Frame *frame, double along, double across)
{
    return ort_spot_along(ort_spot_along(frame->origin, frame->along, along),
                          ort_spot_right(frame->along), across);
}

static GArray *new_block(const Frame *frame, double from, double to, double near, double far)
{
    return ort_loop_new((OrtSpot[]){place(frame, from, near), place(frame, to, near),
                                    place(frame, to, far), place(frame, from, far)},
                        4);
}

/* How far the nearest line is, straight across from a place on the frame's axis, toward its right
 * if `reach` is positive. Returns `reach` if there is none. */
static double cast_ray(const OrtMap *map, const Frame *frame, double along, double reach)
{
    OrtSpot from = place(frame, along, copysign(0.01, reach));
    OrtSpot to = place(frame, along, reach);

    for (int i = 0; i < (int)map->lines->len; i++) {
        OrtSpot a = ort_line_end(map, ort_map_line(map, i), 0);
        OrtSpot b = ort_line_end(map, ort_map_line(map, i), 1);
        if (ort_spot_side(a, b, from) * ort_spot_side(a, b, to) < 0 &&
            ort_spot_side(from, to, a) * ort_spot_side(from, to, b) <= 0) {
            to = ort_stretches_meet(from, to, a, b);
            reach = copysign(ort_spot_distance(place(frame, along, 0), to), reach);
        }
    }
    return reach;
}

/* Takes the loop. */
static int add_room(OrtMap *map, GArray *taken, GError **error)
{
    g_autoptr(GArray) loop = taken;
    return ort_map_add_sector(map, loop, ort_map_find_template(map, loop, -1), error);
}

static int add_door(OrtMap *map, GArray *taken, GError **error)
{
    int sector = add_room(map, taken, error);
    return sector >= 0 && ort_map_make_door(map, sector, error) ? sector : -1;
}

/* Where a stretch of a width begins, if it is to lie about `middle` within a line's length. */
static double centre_on(double middle, double width, double length)
{
    return CLAMP(DOOR_THICKNESS * round((middle - width / 2) / DOOR_THICKNESS), 0, length - width);
}

static gboolean is_walled_in(const OrtMap *map, const Frame *frame, double length, double across)
{
    return ort_map_sector_at(map, place(frame, -1, across)) == ORT_SOLID &&
           ort_map_sector_at(map, place(frame, length + 1, across)) == ORT_SOLID;
}

/* What the door leaves of the opening is walled up. */
static int fit_in_opening(OrtMap *map, const Frame *frame, double length, double middle,
                          GError **error)
{
    double depth = is_walled_in(map, frame, length, -1) ? -DOOR_THICKNESS : DOOR_THICKNESS;
    double jamb = is_walled_in(map, frame, length, depth / 2) ? 0 : MIN(DOOR_THICKNESS, length / 8);
    double width = MIN(length - 2 * jamb, DOOR_WIDTH);
    double from = jamb + centre_on(middle - jamb, width, length - 2 * jamb);
    const double walls[2][2] = {{0, from}, {from + width, length}};

    for (int i = 0; i < 2; i++) {
        g_autoptr(GArray) wall = new_block(frame, walls[i][0], walls[i][1], 0, depth);
        if (walls[i][1] - walls[i][0] > 0.01 && !ort_map_carve(map, wall, ORT_SOLID, error))
            return -1;
    }
    return add_door(map, new_block(frame, from, from + width, 0, depth), error);
}

/* From a wall's stretch to whatever is across from each of its ends. NULL if nothing is. */
static GArray *new_span(const OrtMap *map, const Frame *frame, double from, double to, double reach)
{
    const double depths[] = {cast_ray(map, frame, from, reach), cast_ray(map, frame, to, reach)};

    if (depths[0] == reach || depths[1] == reach || fabs(depths[0] - depths[1]) > to - from)
        return NULL;
    return ort_loop_new((OrtSpot[]){place(frame, from, 0), place(frame, to, 0),
                                    place(frame, to, depths[1]), place(frame, from, depths[0])},
                        4);
}

/* A thick wall gets a passage, with the door half way. */
static int fit_through_wall(OrtMap *map, const Frame *frame, double length, double middle,
                            GError **error)
{
    for (int wanted = DOOR_WIDTH; wanted >= DOOR_WIDTH / 2; wanted /= 2) {
        double width = MIN(length, wanted), from = centre_on(middle, width, length);
        GArray *passage = new_span(map, frame, from, from + width, -THICKEST_WALL);
        if (!passage)
            continue;
        double depth = MAX(cast_ray(map, frame, from, -THICKEST_WALL),
                           cast_ray(map, frame, from + width, -THICKEST_WALL));
        if (-depth < 2 * DOOR_THICKNESS)
            return add_door(map, passage, error);
        double near = round((depth + DOOR_THICKNESS) / 2);
        return add_room(map, passage, error) < 0
                   ? -1
                   : add_door(map,
                              new_block(frame, from, from + width, near, near - DOOR_THICKNESS),
                              error);
    }
    ort_refuse(error, _("There is no room behind this wall. Draw one first, or drag out the door"));
    return -1;
}

static gboolean is_thin(const OrtMap *map, int sector)
{
    OrtMapBox box = ort_map_bound_sector(map, sector);

    return MIN(box.high.x - box.low.x, box.high.y - box.low.y) <= 2 * DOOR_THICKNESS;
}

int ort_map_fit_door(OrtMap *map, OrtSpot spot, GError **error)
{
    int sector = ort_map_sector_at(map, spot);
    int nearest = ort_map_find_line(map, spot, THICKEST_WALL);

    if (sector != ORT_SOLID && is_thin(map, sector))
        return ort_map_make_door(map, sector, error) ? sector : -1;
    double length = nearest < 0 ? 0 : measure_line(map, ort_map_line(map, nearest));
    if (length >= DOOR_THICKNESS) {
        const OrtMapLine *line = ort_map_line(map, nearest);
        OrtSpot a = ort_line_end(map, line, 0), b = ort_line_end(map, line, 1);
        Frame frame = {a, ort_spot_way(a, b)};
        OrtSpot foot = ort_spot_nearest(a, b, spot);
        double middle = ort_spot_distance(a, foot);
        if (sector == ORT_SOLID || ort_spot_distance(foot, spot) < NEAR_LINE)
            return (ort_line_is_solid(line) ? fit_through_wall
                                            : fit_in_opening)(map, &frame, length, middle, error);
        double from = centre_on(middle, DOOR_THICKNESS, length);
        GArray *across = ort_line_is_solid(line)
                             ? new_span(map, &frame, from, from + DOOR_THICKNESS, WIDEST_CORRIDOR)
                             : NULL;
        if (across)
            return add_door(map, across, error);
    }
    ort_refuse(error,
               _("A door goes in an opening, in a corridor, or in the wall between two rooms"));
    return -1;
}

int ort_map_add_stairs(OrtMap *map, OrtSpot foot, OrtSpot head, GError **error)
{
    gboolean eastward = fabs(head.x - foot.x) >= fabs(head.y - foot.y);
    OrtSpot end = eastward ? (OrtSpot){head.x, foot.y} : (OrtSpot){foot.x, head.y};
    double length = ort_spot_distance(foot, end);

    if (length < 2 || ort_spot_equal(end, head)) {
        ort_refuse(error, _("Stairs need a rectangle, from their foot to their head"));
        return 0;
    }
    Frame frame = {foot, ort_spot_way(foot, end)};
    double width = ort_spot_side(foot, end, head) / length;
    g_autoptr(GArray) whole = ort_loop_new_rectangle(foot, head);
    int below = ort_map_sector_at(map, place(&frame, -1, width / 2));
    int above = ort_map_sector_at(map, place(&frame, length + 1, width / 2));
    OrtSector base = ort_map_find_template(map, whole, below);
    int start = below == ORT_SOLID ? base.floor : ort_map_sector(map, below)->floor;
    int height = above == ORT_SOLID ? 0 : ort_map_sector(map, above)->floor - start;
    int ceiling =
        MAX(base.ceiling, above == ORT_SOLID ? base.ceiling : ort_map_sector(map, above)->ceiling);
    double wanted = MAX(round(length / TREAD), ceil((double)ABS(height) / HIGHEST_RISE) - 1);
    int count = (int)CLAMP(wanted, 1, MIN(length, MOST_STEPS));

    for (int i = 0; i < count; i++) {
        g_autoptr(GArray) tread =
            new_block(&frame, round(length * i / count),
                      i + 1 < count ? round(length * (i + 1) / count) : length, 0, width);
        OrtSector step = base;
        step.ceiling = ceiling;
        raise_floor(&step, start + (height ? height * (i + 1) / (count + 1) : RISE * (i + 1)));
        if (ort_map_add_sector(map, tread, step, error) < 0)
            return 0;
    }
    return count;
}
