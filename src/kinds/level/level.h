/* The level kind: a map, its BSP trees, and someone walking through it. */
#pragma once

#include "document/scene.h"
#include "lib/doom/sight.h"

typedef enum {
    ORT_STAGE_LINES,
    ORT_STAGE_THINGS,
    ORT_STAGE_PATH,
    ORT_STAGE_ORDER,
    ORT_STAGE_CULLING,
    ORT_STAGE_CLIPPING,
    ORT_STAGE_FINISHED,
} OrtLevelStage;

typedef enum {
    ORT_LEVEL_SELECT,
    ORT_LEVEL_DRAW,
    ORT_LEVEL_CUT,
    ORT_LEVEL_VERTEX,
    ORT_LEVEL_START,
    ORT_LEVEL_THING,
    ORT_LEVEL_RECTANGLE,
    ORT_LEVEL_POLYGON,
    ORT_LEVEL_DOOR,
    ORT_LEVEL_LIFT,
    ORT_LEVEL_STAIRS,
    ORT_LEVEL_PAINT,
    ORT_LEVEL_STAMP,
    ORT_N_LEVEL_TOOLS
} OrtLevelTool;

/* The first three are a sector's. The rest are a line's: its front's, and then its back's. */
typedef enum {
    ORT_SURFACE_WALLS,
    ORT_SURFACE_FLOOR,
    ORT_SURFACE_CEILING,
    ORT_SURFACE_MIDDLE,
    ORT_SURFACE_UPPER,
    ORT_SURFACE_LOWER,
    ORT_N_SURFACES = ORT_SURFACE_MIDDLE + 2 * ORT_N_WALL_PARTS
} OrtLevelSurface;

typedef enum {
    ORT_HEAT_OFF,
    ORT_HEAT_DRAWSEGS,
    ORT_HEAT_VISPLANES,
    ORT_HEAT_BOTH,
    ORT_N_HEAT_MODES
} OrtHeatMode;

#define ORT_LEVEL_RECENT 4

/* A pick id is a sort and an index. SECTOR to NODE can be selected. */
typedef enum {
    ORT_LEVEL_NOTHING,
    ORT_LEVEL_PICK_SECTOR,
    ORT_LEVEL_PICK_LINE,
    ORT_LEVEL_PICK_VERTEX,
    ORT_LEVEL_PICK_THING,
    ORT_LEVEL_PICK_NODE,
    ORT_LEVEL_PICK_SUBSECTOR,
    /* A row that runs a command; see items.h. */
    ORT_LEVEL_PICK_ITEM,
    /* Its sector or line times ORT_N_SURFACES, and which of them it is. */
    ORT_LEVEL_PICK_SURFACE,
    ORT_LEVEL_PICK_WALKER,
    /* A point of the grid, coarsely. */
    ORT_LEVEL_PICK_POINT,
} OrtLevelPickSort;

/* What it points to is immutable and shared. */
typedef struct {
    /* Interned, or NULL: the WAD that holds the map, or for an editable copy its pictures; and the
     * IWAD for the rest. */
    const char *wad_path;
    const char *iwad_path;
    OrtLumpName name;
    /* The scene's own map, which can be edited. With NULL it is the WAD's. */
    OrtMap *map;
    /* For an editable copy: the WAD's map that it stands for; and whether it has since been given
     * the name of another of them, which writing it there would destroy. */
    OrtLumpName own_name;
    gboolean name_taken;
    /* An editable copy's OrtOtherLumps; NULL leaves them to the WAD. */
    GArray *other_lumps;
    double split_cost;
} OrtLevelModel;

/* Edits renumber a map, so a sector or a thing is known by its id, and a vertex or a line by where
 * it is. */
typedef struct {
    /* As it was numbered when it was selected. */
    OrtPick pick;
    OrtId id;
    /* Where it is; and if it has been moved, where Undo would put it. */
    OrtSpot spots[2];
} OrtLevelSelection;

typedef struct {
    OrtWalker walker;
    OrtExtra walker_extra;
    /* Immutable and shared: the ids of the doors and lifts that have been worked, some of which may
     * be gone; and the corners of an outline that is being drawn, which are not saved. */
    GArray *opened;
    GArray *corners;
    /* Likewise: the OrtLevelSelections, of which the panels show the last. */
    GArray *selection;
    /* The two spots of a drag that will make or select something. */
    gboolean spanning;
    OrtSpot span[2];
    /* How far the selection is being dragged, before the map follows. */
    OrtSpot ghost;
    /* The fragment that the Stamp tool draws, or NULL. */
    OrtMap *fragment;
    /* For walls and for flats: the textures last painted with. The first is the brush. */
    OrtLumpName recent[2][ORT_LEVEL_RECENT];
    OrtLevelStage stage;
    /* How much of the frame is painted, in percent. */
    double replay;
    gboolean walking;
    gboolean flying;
    /* Whether camera 1 has the plan. */
    gboolean swapped;
    /* In the walk: the drawn segs marked, and the frame as the original engine paints it. */
    gboolean overlay;
    gboolean inset;
    gboolean splitters;
    gboolean subsectors;
    gboolean own_nodes;
    /* The painter's algorithm, back to front, in place of clipping. */
    gboolean painter;
    OrtLevelTool tool;
    int grid;
    int thing_type;
    /* 0 for all, and otherwise an OrtThingCategory plus 1. */
    int thing_category;
    /* Of a regular polygon. */
    int sides;
    OrtLevelSurface surface;
    /* Whether the tree is shown as it is built; and how far, in percent. */
    gboolean building;
    double build;
    OrtHeatMode heat;
} OrtLevelSession;

typedef struct OrtLevelCache OrtLevelCache;
typedef struct OrtHeatMap OrtHeatMap;

/* What it points to is immutable and shared. */
typedef struct {
    /* From the store. Either is NULL if it is missing. */
    OrtWad *wad;
    OrtWad *iwad;
    OrtArt *art;
    /* The model's, or else the one of this name in the WAD. */
    OrtMap *map;
    OrtLumpName read_name;
    OrtTree *built;
    /* May be NULL; `node_format` then says why, untranslated. */
    OrtTree *stored;
    const char *node_format;
    /* What the session names, as the map numbers it now. */
    GArray *opened;
    /* The OrtPicks; and the last of them, or 0. */
    GArray *selection;
    OrtPick selected;
    /* As last measured, or NULL. */
    OrtHeatMap *heat;
    OrtSight *sight;
    OrtLevelCache *cache;
} OrtLevelDerived;

/* A scene's three parts, with their own types. */
typedef struct {
    OrtLevelModel *model;
    OrtLevelSession *session;
    OrtLevelDerived *derived;
} OrtLevel;

static inline OrtLevel ort_level_of(const OrtScene *scene)
{
    return (OrtLevel){scene->model->own, scene->session, scene->derived};
}

/* A scene that names no map stands for its WAD's first. */
static inline const char *ort_level_name(OrtLevel level)
{
    return *level.model->name.text ? level.model->name.text : level.derived->read_name.text;
}

static inline gboolean ort_level_is_editable(OrtLevel level)
{
    return level.model->map != NULL;
}

static inline int ort_level_selected(OrtLevel level, OrtLevelPickSort sort)
{
    return ort_picked(level.derived->selected, sort);
}

/* The one that the walker's view goes by. */
static inline OrtTree *ort_level_tree(OrtLevel level)
{
    return level.derived->stored && !level.session->own_nodes && !level.session->building
               ? level.derived->stored
               : level.derived->built;
}

/* It borrows the heights, which come from ort_level_find_heights(). */
static inline OrtScenery ort_level_scenery(OrtLevel level, const OrtHeights *heights)
{
    return ort_scenery(level.derived->map, ort_level_name(level), level.derived->art, heights);
}

static inline int ort_level_plan_camera(OrtLevel level)
{
    return !level.session->swapped;
}

/* The map's north is the world's -X, and its east is -Z. */
static inline vec3s ort_level_place(OrtSpot spot, double height)
{
    return ort_vec3(-spot.y, height, -spot.x);
}

static inline OrtSpot ort_level_spot(vec3s place)
{
    return (OrtSpot){-place.z, -place.x};
}

#define ORT_LEVEL_SELECTED 0xffb000ffU
#define ORT_LEVEL_PATH 0x8b4de8ffU
