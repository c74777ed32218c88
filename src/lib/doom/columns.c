/* The original renderer's wall clipping: each column keeps a range of open rows, which upper and
 * lower walls narrow and a solid wall closes. Each unbroken run of a seg's open columns is a
 * drawseg, and the floor and ceiling above and below it are marked in visplanes. */
#include "lib/doom/columns.h"

#include <string.h>

#include "lib/geometry/rotation.h"

#define FOCAL_LENGTH (ORT_SIGHT_WIDTH / 2.0)
#define FINE_ANGLES 8192
#define HORIZON (ORT_SIGHT_HEIGHT / 2.0)

enum {
    FLOOR,
    CEILING
};

/* A seg, ready for its columns. */
typedef struct {
    const OrtProjection *projection;
    OrtHeights near;
    OrtHeights far;
    /* Whether nothing is seen through it; and whether it bounds the floor, and the ceiling. */
    gboolean closes;
    gboolean marks[2];
    OrtSurface flats[2];
    OrtWall walls[ORT_N_WALL_PARTS];
    gboolean has[ORT_N_WALL_PARTS];
    double offset;
    double length;
} SegSetup;

void ort_columns_init(OrtColumns *columns, const OrtScenery *scenery, const OrtWalker *walker)
{
    *columns =
        (OrtColumns){scenery, *walker, .visplanes = g_array_new(FALSE, FALSE, sizeof(OrtVisplane))};
    ort_sincos(walker->angle, &columns->forward.y, &columns->forward.x);
    for (int x = 0; x < ORT_SIGHT_WIDTH; x++)
        columns->open[x][1] = ORT_SIGHT_HEIGHT;
}

void ort_columns_clear(OrtColumns *columns)
{
    g_array_unref(columns->visplanes);
}

static OrtSpot to_view(const OrtColumns *columns, OrtSpot spot)
{
    double x = spot.x - columns->walker.at.x;
    double y = spot.y - columns->walker.at.y;

    return (OrtSpot){x * columns->forward.y - y * columns->forward.x,
                     x * columns->forward.x + y * columns->forward.y};
}

/* The first column to the right of a slope. The engine knows only so many angles, and takes the
 * middle of each. */
static int find_column(double slope)
{
    double step = 2 * G_PI / FINE_ANGLES;
    double rounded = tan((floor(atan(slope) / step) + 0.5) * step) / tan(G_PI_4 + step / 2);

    return (int)CLAMP(ceil(FOCAL_LENGTH * (1 + rounded) - (fabs(slope) > 1 - 1e-9 ? 0.5 : 0)), 0,
                      ORT_SIGHT_WIDTH);
}

gboolean ort_columns_project(const OrtColumns *columns, OrtSpot from, OrtSpot to,
                             OrtProjection *projection)
{
    OrtSpot ends[] = {to_view(columns, from), to_view(columns, to)};
    int places[2];

    memcpy(projection->ends, ends, sizeof ends);
    /* The field of view lies where the distance ahead exceeds that to either side. */
    for (int sign = -1; sign <= 1; sign += 2) {
        double a = ends[0].y + sign * ends[0].x;
        double b = ends[1].y + sign * ends[1].x;
        if (a <= 0 && b <= 0)
            return FALSE;
        if (a < 0 || b < 0)
            ends[b < 0] = ort_spot_mix(ends[0], ends[1], a / (a - b));
    }
    for (int i = 0; i < 2; i++)
        places[i] = find_column(CLAMP(ends[i].x / MAX(ends[i].y, 1e-9), -1, 1));
    projection->span[0] = MIN(places[0], places[1]);
    projection->span[1] = MAX(places[0], places[1]);
    return TRUE;
}

gboolean ort_columns_may_show(const OrtColumns *columns, const OrtMapBox *extent)
{
    OrtProjection side;

    if (ort_map_box_holds(*extent, columns->walker.at))
        return TRUE;
    for (int i = 0; i < 4; i++)
        if (ort_columns_project(columns, ort_map_box_corner(*extent, i),
                                ort_map_box_corner(*extent, i + 1), &side))
            for (int x = side.span[0]; x < side.span[1]; x++)
                if (!columns->solid[x])
                    return TRUE;
    return FALSE;
}

static int add_plane(OrtColumns *columns, const OrtVisplane *like)
{
    OrtVisplane plane = {like->height, like->light, like->texture};

    g_array_append_val(columns->visplanes, plane);
    return (int)columns->visplanes->len - 1;
}

/* As in the engine, a subsector takes its planes on entry, whether or not it draws on them. */
void ort_columns_enter(OrtColumns *columns, int index)
{
    const OrtSector *sector = ort_map_sector(columns->scenery->map, index);
    OrtHeights heights = columns->scenery->heights[index];
    gboolean sky = ort_sector_is_outdoors(sector);
    const OrtVisplane wanted[] = {
        {heights.floor, sector->light, &sector->floor_texture},
        {sky ? 0 : heights.ceiling, sky ? 0 : sector->light, &sector->ceiling_texture}};
    const gboolean seen[] = {heights.floor < columns->walker.z,
                             sky || heights.ceiling > columns->walker.z};

    for (int which = FLOOR; which <= CEILING; which++) {
        columns->planes[which] = -1;
        for (guint i = 0; seen[which] && i < columns->visplanes->len && columns->planes[which] < 0;
             i++) {
            const OrtVisplane *plane = &g_array_index(columns->visplanes, OrtVisplane, i);
            if (plane->height == wanted[which].height && plane->light == wanted[which].light &&
                g_str_equal(plane->texture->text, wanted[which].texture->text))
                columns->planes[which] = (int)i;
        }
        if (seen[which] && columns->planes[which] < 0)
            columns->planes[which] = add_plane(columns, &wanted[which]);
    }
}

/* A plane that already has a run in one of these columns needs a twin. */
static void claim_plane(OrtColumns *columns, int which, int from, int to)
{
    const OrtVisplane *plane =
        &g_array_index(columns->visplanes, OrtVisplane, columns->planes[which]);

    while (from < to && !plane->used[from])
        from++;
    if (from < to)
        columns->planes[which] = add_plane(columns, plane);
}

static SegSetup set_up_seg(const OrtColumns *columns, const OrtProjection *projection,
                           gboolean *matters)
{
    const OrtScenery *scenery = columns->scenery;
    const OrtSeg *seg = projection->seg;
    const OrtMapLine *line = ort_map_line(scenery->map, seg->line);
    const OrtMapSide *side = &line->sides[seg->side];
    int other = line->sides[!seg->side].sector;
    const OrtSector *near = ort_map_sector(scenery->map, side->sector);
    const OrtSector *far = other == ORT_SOLID ? near : ort_map_sector(scenery->map, other);
    SegSetup setup = {projection, scenery->heights[side->sector],
                      scenery->heights[other == ORT_SOLID ? side->sector : other]};

    setup.closes = other == ORT_SOLID || setup.far.ceiling <= setup.near.floor ||
                   setup.far.floor >= setup.near.ceiling;
    setup.marks[FLOOR] = setup.closes || setup.near.floor != setup.far.floor ||
                         near->light != far->light ||
                         !g_str_equal(near->floor_texture.text, far->floor_texture.text);
    gboolean stepped = setup.near.ceiling != setup.far.ceiling;
    gboolean both_sky = ort_sector_is_outdoors(near) && ort_sector_is_outdoors(far);
    setup.marks[CEILING] = setup.closes || (stepped && !both_sky) || near->light != far->light ||
                           !g_str_equal(near->ceiling_texture.text, far->ceiling_texture.text);
    /* A line that only triggers something is passed over. */
    *matters = stepped || setup.marks[FLOOR] || setup.marks[CEILING] ||
               *side->textures[ORT_WALL_MIDDLE].text;
    for (OrtWallPart part = 0; part < ORT_N_WALL_PARTS; part++)
        setup.has[part] = (part != ORT_WALL_MIDDLE || other == ORT_SOLID) &&
                          ort_scenery_get_wall(scenery, line, seg->side, part, &setup.walls[part]);
    if (both_sky) {
        setup.has[ORT_WALL_UPPER] = FALSE;
        setup.near.ceiling = setup.far.ceiling;
    }
    for (int which = FLOOR; which <= CEILING && columns->picture; which++)
        setup.flats[which] = ort_scenery_get_flat(scenery, side->sector, which);
    setup.offset = side->offsets[0] +
                   ort_spot_distance(ort_line_end(scenery->map, line, seg->side), seg->ends[0]);
    setup.length = ort_spot_distance(seg->ends[0], seg->ends[1]);
    return setup;
}

/* How far along the seg a column meets it, and at what depth. */
static double intersect_column(const SegSetup *setup, int x, double *depth)
{
    const OrtSpot *ends = setup->projection->ends;
    double slope = (x - FOCAL_LENGTH) / FOCAL_LENGTH;
    double a = ends[0].x - slope * ends[0].y;
    double b = ends[1].x - slope * ends[1].y;
    double t = a != b ? CLAMP(a / (a - b), 0, 1) : 0;

    *depth = MAX(ort_spot_mix(ends[0], ends[1], t).y, 0.01);
    return t;
}

static int row_of(const OrtColumns *columns, double height, double depth, const int open[2])
{
    double row = HORIZON + 1 - (height - columns->walker.z) * FOCAL_LENGTH / depth;
    return (int)CLAMP(row, open[0], MAX(open[0], open[1]));
}

static void paint_flat(const OrtColumns *columns, const OrtSurface *flat, int height, int x,
                       int from, int to)
{
    double slope = (x + 0.5 - FOCAL_LENGTH) / FOCAL_LENGTH;
    OrtSpot way = {columns->forward.x + slope * columns->forward.y,
                   columns->forward.y - slope * columns->forward.x};

    for (int y = from; y < to; y++) {
        double depth = fabs((height - columns->walker.z) * FOCAL_LENGTH / (y + 0.5 - HORIZON));
        OrtColour texel =
            flat->sky ? ort_image_at(flat->image,
                                     (int)floor(atan2(way.y, way.x) / G_PI_2 * flat->image->width),
                                     MIN(y, flat->image->height - 1))
                      : ort_image_at(flat->image, (int)floor(columns->walker.at.x + depth * way.x),
                                     (int)floor(-columns->walker.at.y - depth * way.y));
        columns->picture->pixels[y * ORT_SIGHT_WIDTH + x] =
            ort_colour_tint(texel, flat->tint) | 0xff;
    }
}

static void paint_walls(OrtColumns *columns, const SegSetup *setup, int x, const int open[2])
{
    double depth;
    int across = (int)floor(setup->offset + intersect_column(setup, x, &depth) * setup->length);

    for (OrtWallPart part = 0; part < ORT_N_WALL_PARTS; part++) {
        const OrtWall *wall = &setup->walls[part];
        if (!setup->has[part])
            continue;
        int from = row_of(columns, wall->top, depth, open);
        int to = row_of(columns, wall->bottom, depth, open);
        columns->wall_pixels += to - from;
        for (int y = from; y < to && columns->picture; y++) {
            double down =
                wall->anchor - columns->walker.z + (y + 0.5 - HORIZON) * depth / FOCAL_LENGTH;
            columns->picture->pixels[y * ORT_SIGHT_WIDTH + x] =
                ort_colour_tint(ort_image_at(wall->surface.image, across, (int)floor(down)),
                                wall->surface.tint) |
                0xff;
        }
    }
}

static void draw_column(OrtColumns *columns, const SegSetup *setup, int x)
{
    int *open = columns->open[x];
    double depth;

    intersect_column(setup, x, &depth);
    const int runs[2][2] = {{row_of(columns, setup->near.floor, depth, open), open[1]},
                            {open[0], row_of(columns, setup->near.ceiling, depth, open)}};
    for (int which = FLOOR; which <= CEILING; which++) {
        if (!setup->marks[which] || columns->planes[which] < 0 || runs[which][0] >= runs[which][1])
            continue;
        g_array_index(columns->visplanes, OrtVisplane, columns->planes[which]).used[x] = TRUE;
        if (columns->picture)
            paint_flat(columns, &setup->flats[which],
                       which ? setup->near.ceiling : setup->near.floor, x, runs[which][0],
                       runs[which][1]);
    }
    paint_walls(columns, setup, x, open);

    int top = row_of(columns, MIN(setup->near.ceiling, setup->far.ceiling), depth, open);
    int bottom = row_of(columns, MAX(setup->near.floor, setup->far.floor), depth, open);
    if (setup->marks[CEILING] && (columns->planes[CEILING] >= 0 || setup->has[ORT_WALL_UPPER]))
        open[0] = top;
    if (setup->marks[FLOOR] && (columns->planes[FLOOR] >= 0 || setup->has[ORT_WALL_LOWER]))
        open[1] = bottom;
    columns->solid[x] = setup->closes;
}

gboolean ort_columns_draw(OrtColumns *columns, const OrtProjection *projection)
{
    gboolean matters = FALSE;
    gboolean drawn = FALSE;
    SegSetup setup;

    for (int from = projection->span[0]; from < projection->span[1]; from++) {
        int to = from;
        while (to < projection->span[1] && !columns->solid[to])
            to++;
        if (to == from)
            continue;
        if (!drawn)
            setup = set_up_seg(columns, projection, &matters);
        drawn = TRUE;
        if (!matters)
            break;
        columns->drawsegs++;
        for (int which = FLOOR; which <= CEILING; which++)
            if (setup.marks[which] && columns->planes[which] >= 0)
                claim_plane(columns, which, from, to);
        for (; from < to; from++)
            draw_column(columns, &setup, from);
    }
    return drawn;
}

void ort_columns_overpaint(OrtColumns *columns, const OrtProjection *projection)
{
    gboolean matters;

    if (projection->span[0] == projection->span[1])
        return;
    SegSetup setup = set_up_seg(columns, projection, &matters);
    for (int x = projection->span[0]; x < projection->span[1] && matters; x++)
        paint_walls(columns, &setup, x, (int[]){0, ORT_SIGHT_HEIGHT});
}
