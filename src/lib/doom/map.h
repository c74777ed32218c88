/* A level's plan, in DOOM's terms: x runs east and y north, and a line's front is on its right. */
#pragma once

#include <math.h>

#include "base/extra.h"
#include "base/id.h"

/* The bounds of a WAD's numbers, which hold for drawn levels too. */
#define ORT_MAP_REACH 32767
#define ORT_MAP_LEAST (-ORT_MAP_REACH - 1)
#define ORT_MAP_MOST 250000
/* No sector: solid space. */
#define ORT_SOLID (-1)
#define ORT_MAP_ARGS 5
#define ORT_PLAYER_START 1
/* The flags of a thing that appears at every skill, in the binary formats. */
#define ORT_ALL_SKILLS 7
/* How near a vertex or a line must be to a spot, to be found again by it. */
#define ORT_SAME_SPOT 0.001

typedef struct {
    double x;
    double y;
} OrtSpot;

typedef struct {
    OrtSpot low;
    OrtSpot high;
} OrtMapBox;

/* A lump's name, in upper case. A surface's may also be a colour, "#rrggbb", or empty. */
typedef struct {
    char text[9];
} OrtLumpName;

/* The UDMF assignments that Orthant does not read, as text that is written back; or 0. */
typedef GQuark OrtUdmfKeys;

/* What a colour is exported as. These are in both DOOM games, and in both of Freedoom's. */
#define ORT_USUAL_WALL "STARTAN2"
#define ORT_USUAL_FLOOR "FLOOR4_8"
#define ORT_USUAL_CEILING "CEIL3_5"

typedef enum {
    ORT_WALL_UPPER,
    ORT_WALL_MIDDLE,
    ORT_WALL_LOWER,
    ORT_N_WALL_PARTS
} OrtWallPart;

typedef struct {
    int sector;
    int offsets[2];
    OrtUdmfKeys keys;
    OrtLumpName textures[ORT_N_WALL_PARTS];
    OrtExtra extra;
} OrtMapSide;

enum {
    ORT_LINE_BLOCKS = 1,
    ORT_LINE_TWO_SIDED = 4,
    ORT_LINE_UPPER_UNPEGGED = 8,
    ORT_LINE_LOWER_UNPEGGED = 16,
};

typedef struct {
    /* Vertices. */
    int ends[2];
    /* The front and the back. */
    OrtMapSide sides[2];
    int flags;
    int special;
    /* In Hexen's layout the arguments say what it works, and only UDMF gives it a tag too. */
    int tag;
    int args[ORT_MAP_ARGS];
    OrtExtra extra;
    /* Whether the user has turned it round, which loops cannot say. */
    gboolean flipped;
    OrtUdmfKeys keys;
    /* Those of its vertices, which all their lines carry. */
    OrtUdmfKeys end_keys[2];
} OrtMapLine;

typedef struct {
    int floor;
    int ceiling;
    int light;
    int special;
    int tag;
    OrtLumpName floor_texture;
    OrtLumpName ceiling_texture;
    /* For the walls that name none of their own. */
    OrtLumpName wall_texture;
    OrtUdmfKeys keys;
    OrtExtra extra;
    /* Given when its map is finished. */
    OrtId id;
} OrtSector;

typedef struct {
    OrtSpot at;
    /* Above the floor. */
    double z;
    int angle;
    int type;
    int flags;
    /* Hexen's. */
    int tag;
    int special;
    int args[ORT_MAP_ARGS];
    OrtUdmfKeys keys;
    OrtExtra extra;
    /* Given when its map is finished. */
    OrtId id;
} OrtThing;

/* Counted, and immutable once it is finished. */
typedef struct {
    GArray *vertices;
    GArray *lines;
    GArray *sectors;
    GArray *things;
    /* Whether its specials are Hexen's, with arguments. */
    gboolean hexen;
    /* Interned, and NULL unless it is a UDMF map. */
    const char *udmf_namespace;
    OrtUdmfKeys keys;
    /* Of all the above but the ids; 0 until it is finished. */
    guint64 hash;
    OrtSpot low;
    OrtSpot high;
    /* Found when first asked for. */
    GArray *faults;
    /* The OrtMapFaults that reading it from a WAD passed over; or NULL. */
    GArray *damage;
    /* How many sides its WAD has, which lines may share. */
    int n_stored_sides;
} OrtMap;

static inline OrtSpot *ort_map_vertex(const OrtMap *map, int index)
{
    return &g_array_index(map->vertices, OrtSpot, index);
}

static inline OrtMapLine *ort_map_line(const OrtMap *map, int index)
{
    return &g_array_index(map->lines, OrtMapLine, index);
}

static inline OrtSector *ort_map_sector(const OrtMap *map, int index)
{
    return &g_array_index(map->sectors, OrtSector, index);
}

static inline OrtThing *ort_map_thing(const OrtMap *map, int index)
{
    return &g_array_index(map->things, OrtThing, index);
}

static inline OrtSpot ort_line_end(const OrtMap *map, const OrtMapLine *line, int end)
{
    return *ort_map_vertex(map, line->ends[end]);
}

static inline gboolean ort_line_is_solid(const OrtMapLine *line)
{
    return line->sides[0].sector == ORT_SOLID || line->sides[1].sector == ORT_SOLID;
}

static inline gboolean ort_spot_equal(OrtSpot a, OrtSpot b)
{
    return a.x == b.x && a.y == b.y;
}

static inline double ort_spot_distance(OrtSpot a, OrtSpot b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static inline OrtSpot ort_spot_mix(OrtSpot a, OrtSpot b, double t)
{
    return (OrtSpot){a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)};
}

/* Above 0 in front of the line from `a` to `b`: the distance from it, times its length. */
static inline double ort_spot_side(OrtSpot a, OrtSpot b, OrtSpot spot)
{
    return (spot.x - a.x) * (b.y - a.y) - (spot.y - a.y) * (b.x - a.x);
}

static inline OrtSpot ort_spot_along(OrtSpot spot, OrtSpot way, double distance)
{
    return (OrtSpot){spot.x + distance * way.x, spot.y + distance * way.y};
}

/* The nearest spot within a level's reach. */
static inline OrtSpot ort_spot_clamp(OrtSpot spot)
{
    return (OrtSpot){CLAMP(spot.x, -ORT_MAP_REACH, ORT_MAP_REACH) + 0.0,
                     CLAMP(spot.y, -ORT_MAP_REACH, ORT_MAP_REACH) + 0.0};
}

/* The unit vector from one to another, and the same turned to its right. */
static inline OrtSpot ort_spot_way(OrtSpot a, OrtSpot b)
{
    double length = ort_spot_distance(a, b);
    return (OrtSpot){(b.x - a.x) / length, (b.y - a.y) / length};
}

static inline OrtSpot ort_spot_right(OrtSpot way)
{
    return (OrtSpot){way.y, -way.x};
}

static inline OrtSpot ort_spot_round(OrtSpot spot)
{
    return (OrtSpot){round(spot.x) + 0.0, round(spot.y) + 0.0};
}

static inline OrtMapBox ort_map_box_empty(void)
{
    return (OrtMapBox){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
}

static inline OrtMapBox ort_map_box_join(OrtMapBox a, OrtMapBox b)
{
    return (OrtMapBox){{MIN(a.low.x, b.low.x), MIN(a.low.y, b.low.y)},
                       {MAX(a.high.x, b.high.x), MAX(a.high.y, b.high.y)}};
}

static inline OrtMapBox ort_map_box_of(OrtSpot a, OrtSpot b)
{
    return ort_map_box_join((OrtMapBox){a, a}, (OrtMapBox){b, b});
}

/* By more than their edges. */
static inline gboolean ort_map_boxes_overlap(OrtMapBox a, OrtMapBox b)
{
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}

static inline gboolean ort_map_box_holds(OrtMapBox box, OrtSpot spot)
{
    return spot.x >= box.low.x && spot.x <= box.high.x && spot.y >= box.low.y &&
           spot.y <= box.high.y;
}

/* Clockwise from the south-west one, and round again. */
static inline OrtSpot ort_map_box_corner(OrtMapBox box, int index)
{
    return (OrtSpot){index & 2 ? box.high.x : box.low.x, (index + 1) & 2 ? box.high.y : box.low.y};
}

static inline gboolean ort_side_has_textures(const OrtMapSide *side)
{
    return *side->textures[ORT_WALL_UPPER].text || *side->textures[ORT_WALL_MIDDLE].text ||
           *side->textures[ORT_WALL_LOWER].text;
}

static inline gboolean ort_texture_name_is_colour(const OrtLumpName *name)
{
    return *name->text == '#';
}

/* A stretch is a line segment. The spot on one that is nearest to another, and how far that is. */
OrtSpot ort_spot_nearest(OrtSpot a, OrtSpot b, OrtSpot spot);
double ort_stretch_distance(OrtSpot a, OrtSpot b, OrtSpot spot);
/* Both refuse a spot that is, or ends up, out of a level's reach. */
gboolean ort_spot_check_reach(OrtSpot spot, GError **error);
gboolean ort_spot_move(OrtSpot *spot, OrtSpot offset, GError **error);
/* West to east, and then south to north. */
int ort_spot_compare(gconstpointer a, gconstpointer b);
/* Whether two stretches cross, other than at an end of either. */
gboolean ort_stretches_cross(OrtSpot a, OrtSpot b, OrtSpot c, OrtSpot d);
/* Where they do. */
OrtSpot ort_stretches_meet(OrtSpot a, OrtSpot b, OrtSpot c, OrtSpot d);
OrtLumpName ort_lump_name(const char *text);
/* Refuses what is neither a lump's name nor a colour. "-" is none. */
gboolean ort_texture_name_parse(const char *text, OrtLumpName *name, GError **error);

OrtMap *ort_map_new(void);
/* Empty, and of the same format. */
OrtMap *ort_map_new_like(const OrtMap *map);
/* Unfinished, to be changed. */
OrtMap *ort_map_copy(const OrtMap *map);
void ort_map_finish(OrtMap *map);
OrtMap *ort_map_ref(OrtMap *map);
void ort_map_unref(OrtMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtMap, ort_map_unref)

OrtSector ort_sector_default(void);
/* With the usual flags for such sides. */
OrtMapLine ort_line_new(int from, int to, int front, int back);
/* The last player's start, as the engine takes it, or -1. */
int ort_map_find_start(const OrtMap *map);
/* Those after them belong to a WAD's segs, and to no line. */
guint ort_map_count_own_vertices(const OrtMap *map);
/* The nearest one within `reach`, or -1. */
int ort_map_find_vertex(const OrtMap *map, OrtSpot spot, double reach);
int ort_map_find_line(const OrtMap *map, OrtSpot spot, double reach);
int ort_map_find_thing(const OrtMap *map, OrtSpot spot, double reach);
/* From the lines alone, without a tree. */
int ort_map_sector_at(const OrtMap *map, OrtSpot spot);
/* Empty for one without lines. */
OrtMapBox ort_map_bound_sector(const OrtMap *map, int sector);

/* Exchanges its ends and its sides. */
void ort_line_flip(OrtMapLine *line);
/* A part's own texture, or else its sector's where it needs one. */
const OrtLumpName *ort_side_texture(const OrtMap *map, const OrtMapLine *line, int side,
                                    OrtWallPart part);
/* A finished copy with whole coordinates, unless it is a UDMF map. */
OrtMap *ort_map_round(const OrtMap *map);

/* Makes a map that nobody else holds yet share the arrays that are the same in another. */
void ort_map_share(OrtMap *map, const OrtMap *other);

/* Whether their lines lie alike and part the same sectors, so that one BSP tree serves both. */
gboolean ort_maps_have_same_plan(const OrtMap *a, const OrtMap *b);
