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
} OrtStage;

typedef enum {
    ORT_LEVEL_SELECT,
    ORT_LEVEL_DRAW,
    ORT_LEVEL_CUT,
    ORT_LEVEL_VERTEX,
    ORT_LEVEL_START,
    ORT_LEVEL_THING,
} OrtLevelTool;

typedef enum {
    ORT_LEVEL_WALKING,
    ORT_LEVEL_FLYING,
    ORT_LEVEL_SWAPPED,
    ORT_LEVEL_OVERLAY,
    ORT_LEVEL_INSET,
    ORT_LEVEL_SPLITTERS,
    ORT_LEVEL_SUBSECTORS,
    ORT_LEVEL_OWN_NODES,
    ORT_LEVEL_PAINTER,
    ORT_N_LEVEL_SWITCHES
} OrtLevelSwitch;

/* A pick id is a sort and an index. The first five can be selected. */
typedef enum {
    ORT_LEVEL_NOTHING,
    ORT_LEVEL_PICK_SECTOR,
    ORT_LEVEL_PICK_LINE,
    ORT_LEVEL_PICK_VERTEX,
    ORT_LEVEL_PICK_THING,
    ORT_LEVEL_PICK_NODE,
    ORT_LEVEL_PICK_MAP,
    ORT_LEVEL_PICK_TEXTURE,
    ORT_LEVEL_PICK_WALKER,
    /* A point of the grid, coarsely. */
    ORT_LEVEL_PICK_POINT,
} OrtLevelPickSort;

/* Saved, but not steps. */
typedef struct {
    OrtWalker walker;
    OrtStage stage;
    /* How much of the frame is painted, in percent. */
    double replay;
    gboolean switches[ORT_N_LEVEL_SWITCHES];
    OrtLevelTool tool;
    int grid;
    int thing_type;
    /* An index into ort_level_surfaces: what the picker paints. */
    int surface;
    OrtPick selected;
    OrtExtra walker_extra;
} OrtLevelSettings;

typedef struct {
    /* A GRefString, or NULL. */
    char *path;
    /* NULL if the file is missing. */
    OrtWad *wad;
} OrtWadLink;

/* The faults of one tree's map with one set of pictures. Counted. */
typedef struct OrtLevelCheck OrtLevelCheck;

typedef struct {
    /* The WAD that holds the map, or for an editable copy its pictures; and the IWAD for the rest.
     */
    OrtWadLink source;
    OrtWadLink iwad;
    OrtLumpName name;
    /* Whether the map is the scene's own, and not the WAD's. */
    gboolean editable;
    /* For an editable copy: the WAD's map that it stands for; and whether it has since been given
     * the name of another of them, which writing it there would destroy. */
    OrtLumpName own_name;
    gboolean name_taken;
    double split_cost;
    OrtLevelSettings settings;

    /* All below are immutable, and shared between copies. */
    OrtMap *map;
    OrtArt *art;
    /* An editable copy's OrtOtherLumps; NULL leaves them to the WAD. */
    GArray *other_lumps;
    /* May be NULL; `node_format` then says why, untranslated. */
    OrtTree *stored;
    const char *node_format;
    /* The indices of the doors and lifts that have been worked. */
    GArray *opened;
    /* The corners of an outline that is being drawn, which are not saved. */
    GArray *corners;
    /* Derived. */
    OrtTree *built;
    OrtSight *sight;
    OrtLevelCheck *check;
} OrtLevel;

static inline OrtLevel *ort_level_of(const OrtScene *scene)
{
    return scene->content;
}

static inline int ort_level_selected(const OrtLevel *level, OrtLevelPickSort sort)
{
    return ort_picked(level->settings.selected, sort);
}

/* The one that the walker's view goes by. */
static inline OrtTree *ort_level_tree(const OrtLevel *level)
{
    return level->stored && !level->settings.switches[ORT_LEVEL_OWN_NODES] ? level->stored
                                                                           : level->built;
}

static inline int ort_level_plan_camera(const OrtLevel *level)
{
    return !level->settings.switches[ORT_LEVEL_SWAPPED];
}

/* The map's north is the world's, -X, and its east is -Z. */
static inline vec3s ort_level_place(OrtSpot spot, double height)
{
    return ort_vec3(-spot.y, height, -spot.x);
}

static inline OrtSpot ort_level_spot(vec3s place)
{
    return (OrtSpot){-place.z, -place.x};
}

extern const OrtKind ort_level_kind;

/* model.c */
OrtLevel *ort_level_new(void);
gpointer ort_level_copy(gconstpointer content);
void ort_level_free(gpointer content);
void ort_level_derive(OrtScene *scene);
void ort_level_keep_settings(OrtScene *restored, const OrtScene *present);
double ort_level_length(const OrtScene *scene);
double ort_level_wind(OrtScene *scene, double fraction, OrtScene *previous);
void ort_level_list_assets(const OrtScene *scene, GArray *assets);
/* Names a WAD, or with NULL none, and reads it if it can be found. */
gboolean ort_wad_link_set(OrtWadLink *link, const char *path, GError **error);
/* Takes the art from the linked WADs, and also the map unless that is editable. */
gboolean ort_level_open_links(OrtLevel *level, GError **error);
/* Its OrtOtherLumps. */
GArray *ort_level_list_other_lumps(const OrtLevel *level);
/* Takes a map, finishes it, and builds its tree. */
gboolean ort_level_set_map(OrtLevel *level, OrtMap *taken, GError **error);
/* Takes the array, in place of one that is shared. */
void ort_level_replace(GArray **shared, GArray *array);
/* How many things of a sort there are to pick. */
int ort_level_count(const OrtLevel *level, OrtLevelPickSort sort);
/* A vertex, a line's middle or a thing's place. FALSE for another sort. */
gboolean ort_map_find_spot(const OrtMap *map, OrtPick pick, OrtSpot *spot);
/* The vertex or line that ort_map_find_spot() would give this for, or 0. */
OrtPick ort_level_find_again(const OrtLevel *level, OrtLevelPickSort sort, OrtSpot spot);

/* engine-faults.c */
void ort_level_renew_check(OrtLevel *level);
void ort_level_check_unref(OrtLevelCheck *check);
/* Of OrtMapFaults. */
const GArray *ort_level_get_faults(const OrtLevel *level);

/* walker.c */
/* By sector, with the doors and lifts as they now stand. */
OrtHeights *ort_level_find_heights(const OrtLevel *level);
void ort_level_go_to_start(OrtLevel *level);
/* Puts the walker on the floor, unless it flies. */
void ort_level_settle(OrtLevel *level);
/* Returns whether a wall was in the way. */
gboolean ort_level_walk(OrtLevel *level, OrtSpot step);
/* Works the door or lift ahead or underfoot. Returns what happened, or NULL with the reason. */
const char *ort_level_use(OrtLevel *level, GError **error);

/* file.c */
gpointer ort_level_read(const OrtValue *block);
void ort_level_write(const OrtScene *scene, OrtWriter *writer);

/* wad-file.c */
extern const OrtImporter ort_wad_importer;
extern const OrtExporter ort_wad_exporter;

/* map-file.c */
OrtMap *ort_map_read(const OrtValue *block);
void ort_map_write(OrtMap *map, OrtWriter *writer);

/* properties.c: the numbers and textures of a sector, a line, a side and a thing. */
typedef struct {
    /* In files and in the command "set". NULL ends a table. */
    const char *key;
    const char *label;
    gsize offset;
    /* Both are 0 for a texture. */
    int least;
    int most;
    /* Whether only Hexen's layout has it, or only DOOM's. */
    gboolean hexen;
    gboolean doom;
} OrtProperty;

extern const OrtProperty ort_sector_properties[];
extern const OrtProperty ort_line_properties[];
extern const OrtProperty ort_side_properties[];
extern const OrtProperty ort_thing_properties[];

typedef struct {
    const OrtProperty *property;
    /* A side's has "front_" or "back_" before it. */
    char key[24];
    int side;
    gpointer value;
} OrtSlot;

static inline gboolean ort_property_suits(const OrtProperty *property, const OrtMap *map)
{
    return map->hexen ? !property->doom : !property->hexen;
}

/* The OrtSlots of a pick, which point into the map. */
GArray *ort_map_list_slots(const OrtMap *map, OrtPick pick);
char *ort_slot_format(const OrtSlot *slot);
gboolean ort_slot_parse(const OrtSlot *slot, const char *text, GError **error);

/* walk-commands.c */
extern const OrtCommand ort_level_walk_commands[];
extern const OrtChoice ort_level_stages[];
extern const OrtChoice ort_level_sorts[];
gboolean ort_level_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
gboolean ort_level_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error);
/* Puts the plan in the other camera. */
void ort_level_swap(OrtScene *scene);

/* edit-commands.c */
extern const OrtCommand ort_level_edit_commands[];
extern const OrtChoice ort_level_tools[];
extern const OrtChoice ort_level_surfaces[];
OrtArtSort ort_level_picker_sort(const OrtLevel *level);

/* wad-commands.c */
extern const OrtCommand ort_level_wad_commands[];
extern const OrtJob ort_level_jobs[];

/* world.c: the meshes that stay the same while one walks. */
typedef struct {
    OrtMesh *mesh;
    OrtImage *texture;
    OrtDrawFlags flags;
} OrtBatch;

enum {
    ORT_PLAN_WALLS,
    ORT_PLAN_OPENINGS,
    ORT_PLAN_FACINGS,
    ORT_PLAN_FLOORS,
    ORT_PLAN_SUBSECTORS,
    ORT_PLAN_SPLITTERS,
    /* The edges of the walls, in three dimensions. */
    ORT_WORLD_WIRES,
    ORT_N_WORLD_MESHES
};

typedef struct {
    GArray *batches;
    OrtMesh *meshes[ORT_N_WORLD_MESHES];
    /* Each thing as it stands: an OrtStanding. */
    GArray *things;
    /* What it was made from. */
    OrtTree *tree;
    OrtArt *art;
    GArray *opened;
} OrtWorld;

typedef struct {
    vec3s foot;
    OrtImage *picture;
    OrtColour colour;
    OrtColour light;
    gboolean seen;
} OrtStanding;

/* The last few are kept, so that the history need hold none. */
OrtWorld *ort_level_get_world(const OrtLevel *level);
void ort_world_unref(OrtWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtWorld, ort_world_unref)

/* draw-walk.c and draw-plan.c */
#define ORT_LEVEL_SELECTED 0xffb000ffU
OrtColour ort_fate_colour(OrtFate fate);
OrtColour ort_order_colour(double fraction);
void ort_level_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);
gboolean ort_level_look(const OrtScene *scene, const OrtFrame *frame, OrtEye *eye);
void ort_level_draw_plan(const OrtLevel *level, const OrtWorld *world, OrtPick hover,
                         OrtDrawList *list);
OrtBox ort_level_bounds(const OrtScene *scene, int camera);
void ort_level_aim(const OrtScene *scene, int index, OrtCamera *camera);

/* pointer.c */
gboolean ort_level_point(const OrtScene *scene, OrtPointer *pointer);
OrtSpot ort_level_unpack_point(int index);
char *ort_level_click(const OrtScene *scene, const OrtPointer *pointer);
gboolean ort_level_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                        GPtrArray *lines);
gboolean ort_level_pans(const OrtScene *scene, int camera);
const char *ort_level_hint(const OrtScene *scene);

/* report.c and tree-report.c */
extern const OrtReportSection ort_level_sections[];
void ort_level_summarise(const OrtScene *scene, OrtWriter *writer);
char *ort_level_describe(const OrtScene *scene);
char *ort_level_remark(const OrtScene *scene);
guint ort_count_tree_figures(const OrtScene *scene);
void ort_fill_tree_figure(const OrtScene *scene, guint index, OrtRow *row);
guint ort_count_branch(const OrtScene *scene);
void ort_fill_branch(const OrtScene *scene, guint index, OrtRow *row);
guint ort_count_splitter(const OrtScene *scene);
void ort_fill_splitter(const OrtScene *scene, guint index, OrtRow *row);
guint ort_count_frame(const OrtScene *scene);
void ort_fill_frame(const OrtScene *scene, guint index, OrtRow *row);
