/* The Soma kind: pieces made of cubes, and a target to fill with them. Pieces, cells and axes
 * count from 0 here; users count pieces from 1 and cells from A. */
#pragma once

#include "document/scene.h"
#include "lib/geometry/overlap.h"

#define ORT_SOMA_MIN_DIMENSIONS 2
#define ORT_SOMA_MAX_DIMENSIONS ORT_OVERLAP_MAX_DIMENSIONS
#define ORT_SOMA_MAX_PIECES 256
/* In the target, and in all the pieces together. */
#define ORT_SOMA_MAX_CELLS 8192
#define ORT_SOMA_MAX_COORDINATE 10000
#define ORT_SOMA_ANY_HOLES (-1)
#define ORT_SOMA_EDGE 2
#define ORT_SOMA_MAX_COLOURS 63
/* Of a figure in another program's format. */
#define ORT_SOMA_MAX_SIDE 1000

/* Unused axes are 0. */
typedef struct {
    int at[ORT_SOMA_MAX_DIMENSIONS];
} OrtCell;

typedef struct {
    OrtCell low;
    OrtCell high;
} OrtExtent;

typedef struct {
    /* A colour of the palette, from 1; 0 fits everything. */
    int colour;
    /* In a target: whether the cell may stay empty. */
    gboolean optional;
} OrtMark;

/* Colour constraints. Counted and immutable. */
typedef struct {
    int count;
    /* These two are indexed from 1. */
    OrtColour colours[ORT_SOMA_MAX_COLOURS + 1];
    /* For a piece's colour, a bit for each colour of the target that it may lie on. */
    guint64 allowed[ORT_SOMA_MAX_COLOURS + 1];
} OrtPalette;

/* A set of cells in a given order. Counted, and immutable once shared. */
typedef struct {
    GArray *cells;
    GArray *marks;
    guint64 hash;
    /* From a cell to its index + 1. */
    GHashTable *index;
} OrtFigure;

/* Unused axes are 0. */
typedef struct {
    double at[ORT_SOMA_MAX_DIMENSIONS];
} OrtPoint;

/* A pose that a piece has had. Counted and immutable, and not saved. */
typedef struct OrtPastPose {
    gatomicrefcount references;
    struct OrtPastPose *earlier;
    /* How many came before it, and when it was taken among those of all pieces. */
    guint number;
    guint serial;
    double rotation[ORT_SOMA_MAX_DIMENSIONS * ORT_SOMA_MAX_DIMENSIONS];
    OrtPoint position;
} OrtPastPose;

typedef struct {
    /* A GRefString. */
    char *name;
    OrtFigure *figure;
    double rotation[ORT_SOMA_MAX_DIMENSIONS * ORT_SOMA_MAX_DIMENSIONS];
    OrtPoint position;
    gboolean selected;
    gboolean pinned;
    /* Whether a solution may leave it out. */
    gboolean optional;
    /* Unselected, then selected. */
    OrtColour colours[2];
    OrtExtra extra;
    /* Derived: its present pose with those before it, and whether all its cells are in the target.
     */
    OrtPastPose *history;
    gboolean inside;
} OrtPiece;

/* Two cells that share volume; the lower piece is first. */
typedef struct {
    int piece[2];
    int cell[2];
} OrtCollision;

/* The settings that are one number; a switch is 0 or 1. They are saved, but are not steps. */
typedef enum {
    ORT_STEP_COARSE,
    ORT_STEP_FINE,
    ORT_STEP_DEGREES,
    ORT_LABEL_FACES,
    ORT_LABEL_CUBES,
    /* Whether the editor works on one layer along Y, and which. */
    ORT_LAYERED,
    ORT_LAYER,
    /* Whether the views show one layer of axes 4 and 5, and which. */
    ORT_SLICED,
    ORT_SLICE_4,
    ORT_SLICE_5,
    ORT_EXPLODE,
    /* In millimetres. */
    ORT_PRINT_CELL,
    ORT_PRINT_CLEARANCE,
    ORT_SOMA_N_SETTINGS,
} OrtSomaSetting;

typedef enum {
    ORT_SETTING_NUMBER,
    ORT_SETTING_WHOLE,
    ORT_SETTING_SWITCH
} OrtSettingType;

typedef struct {
    const char *key;
    OrtSettingType type;
    double fallback;
    double least;
    double most;
} OrtSettingForm;

typedef enum {
    ORT_TOOL_PLAY,
    ORT_TOOL_TARGET,
    ORT_TOOL_OPTIONAL,
    ORT_TOOL_PIECE
} OrtSomaTool;

typedef struct OrtSolutions OrtSolutions;

/* How many ways there are to finish from here. Counted and immutable. */
typedef struct {
    guint64 basis;
    guint64 completions;
    /* FALSE if counting took too long, so that there are at least that many. */
    gboolean complete;
    /* Why there are none, or why they could not be counted; or NULL. */
    char *reason;
} OrtOutlook;

/* One solution, as poses. Counted and immutable. */
typedef struct {
    int index;
    /* How many pieces it places, and for each piece its turn among those from 1; or 0 if it is
     * pinned, or -1 if it is left out. */
    int n_steps;
    int turn[ORT_SOMA_MAX_PIECES];
    /* Only their poses mean anything. */
    OrtPiece pieces[];
} OrtArrangement;

/* What the solver has found. It is neither saved nor a step, and any of it may be NULL. */
typedef struct {
    OrtOutlook *outlook;
    OrtSolutions *solutions;
    /* The solution that the views show in place of the pieces, up to a step. */
    OrtArrangement *shown;
    int step;
} OrtFindings;

typedef struct {
    int n;
    OrtFigure *target;
    /* The most cells of the target that a solution leaves empty, or ORT_SOMA_ANY_HOLES. */
    int max_holes;
    GArray *pieces;
    /* NULL without colour constraints. */
    OrtPalette *palette;
    double settings[ORT_SOMA_N_SETTINGS];
    OrtSomaTool tool;
    OrtFindings findings;
    OrtExtra steps_extra;
    OrtExtra palette_extra;
    /* Derived: sorted OrtCollisions, shared between copies. */
    GArray *collisions;
    /* Whether the pieces fill the target; and whether they have its shape, anywhere and turned. */
    gboolean solved;
    gboolean built;
} OrtSoma;

static inline int ort_soma_count(const OrtSoma *soma)
{
    return (int)soma->pieces->len;
}

static inline OrtPiece *ort_soma_piece(const OrtSoma *soma, int index)
{
    return &g_array_index(soma->pieces, OrtPiece, index);
}

static inline int ort_figure_count(const OrtFigure *figure)
{
    return (int)figure->cells->len;
}

static inline OrtCell ort_figure_cell(const OrtFigure *figure, int index)
{
    return g_array_index(figure->cells, OrtCell, index);
}

static inline OrtMark ort_figure_mark(const OrtFigure *figure, int index)
{
    return g_array_index(figure->marks, OrtMark, index);
}

/* Piece i has the pick id i + 1. Then come the arrows on the selection, by axis; the cubes and the
 * floor that the editor works on, by hidden layer; and the rows of the list of collisions. */
enum {
    ORT_SOMA_PICK_ARROW = 1 << 12,
    ORT_SOMA_PICK_CUBE = 1 << 16,
    ORT_SOMA_PICK_FLOOR = 2 << 16,
    ORT_SOMA_PICK_COLLISION = 3 << 16,
};

/* figure.c */
OrtFigure *ort_figure_new(void);
void ort_figure_unref(OrtFigure *figure);
/* FALSE if the cell is there already. */
gboolean ort_figure_add(OrtFigure *figure, OrtCell cell, OrtMark mark);
/* Takes the new figure, and lets go of the old. */
void ort_figure_replace(OrtFigure **figure, OrtFigure *other);
/* A cell's index, or -1. */
int ort_figure_find(const OrtFigure *figure, OrtCell cell);
/* Whether no cell lies against the face of a cell that points along `axis` with `sign`. */
gboolean ort_figure_is_exposed(const OrtFigure *figure, OrtCell cell, int axis, int sign);
/* That of an empty figure is the origin. */
OrtExtent ort_figure_extent(const OrtFigure *figure);
OrtPoint ort_cell_centre(OrtCell cell);
/* FALSE if the point is no cell's centre. */
gboolean ort_cell_at(OrtPoint point, OrtCell *cell);
/* "1,0,2". */
char *ort_cell_format(OrtCell cell, int n);

/* model.c */
extern const OrtSettingForm ort_soma_settings[ORT_SOMA_N_SETTINGS];
OrtSoma *ort_soma_new(int n);
gpointer ort_soma_copy(gconstpointer content);
void ort_soma_free(gpointer content);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtSoma, ort_soma_free)
/* A piece without cells at the origin. The pointer lasts until the next one is added. */
OrtPiece *ort_soma_add_piece(OrtSoma *soma, const char *name);
void ort_piece_set_name(OrtPiece *piece, const char *name);
/* Refuses a scene with too many pieces or cells. */
gboolean ort_soma_check_limits(const OrtSoma *soma, GError **error);
void ort_soma_keep_settings(OrtScene *restored, const OrtScene *present);
double ort_soma_length(const OrtScene *scene);
double ort_soma_wind(OrtScene *scene, double fraction, OrtScene *previous);
OrtPoint ort_piece_centre(const OrtPiece *piece, int n, int cell);
/* Whether its edges run along the world's axes. */
gboolean ort_piece_is_square(const OrtPiece *piece, int n);
void ort_piece_mirror(OrtPiece *piece);
void ort_piece_take_pose(OrtPiece *piece, const OrtPiece *other);
gboolean ort_soma_colours_fit(const OrtSoma *soma, OrtMark piece, OrtMark target);
/* Whether pieces of this volume leave no more holes in the target than are allowed. */
gboolean ort_soma_fills_enough(const OrtSoma *soma, int volume);
/* Whether a way to fill the target might not be one that can be put together. Puzzlers call such a
 * way an assembly, and keep the word "solution" for those that can. */
gboolean ort_soma_may_interlock(const OrtSoma *soma);
/* The cell of the target that a piece's cell fills, or -1. */
int ort_soma_cell_under(const OrtSoma *soma, const OrtPiece *piece, int cell);
/* How many are selected; `first` gets the lowest, or -1. */
int ort_soma_selection(const OrtSoma *soma, int *first);
void ort_soma_select_only(OrtSoma *soma, int index);
/* The one selected piece, or an error that says what to select. */
OrtPiece *ort_soma_only_selected(const OrtSoma *soma, GError **error);
/* "3D" for a cube, or with base 'a' "3d" for a face. */
char *ort_soma_label(int piece, int index, char base);

/* history.c */
/* Records the pose of each piece that has moved. */
void ort_soma_record_poses(OrtSoma *soma);
/* Both take NULL. */
OrtPastPose *ort_past_pose_ref(OrtPastPose *pose);
void ort_past_pose_unref(OrtPastPose *pose);
/* The move that led to a pose which has an earlier one. */
char *ort_past_pose_describe(const OrtPastPose *pose, int n);
/* FALSE if it has not moved. */
gboolean ort_piece_go_back(OrtPiece *piece);

/* library.c: the built-in sets of pieces, and the gallery's figures. */
/* Replaces the pieces and, if there is a `box`, gives the target that they are known for. */
void ort_soma_use_set(OrtSoma *soma, const char *name, gboolean box);
gboolean ort_soma_use_figure(OrtSoma *soma, const char *name, GError **error);
void ort_soma_use_box(OrtSoma *soma, OrtCell size);
/* The Soma name of a piece's shape, or else "Piece 3". */
char *ort_soma_default_name(const OrtFigure *figure, int index);
/* Whether the target and pieces are built-in ones, and so nobody's design. */
gboolean ort_soma_is_built_in(const OrtSoma *soma);
gboolean ort_soma_gallery(int index, OrtExhibit *exhibit);

/* layout.c */
/* Gives every piece its default pose: unturned, in rows in front of the target. */
void ort_soma_lay_apart(OrtSoma *soma);
/* Gives only one piece that pose. */
void ort_soma_put_aside(OrtSoma *soma, int index);
/* Turns the pieces at random and drops them on the grid, clear of each other and of the target. */
void ort_soma_scatter(OrtSoma *soma, guint32 seed);

/* collisions.c */
void ort_soma_find_collisions(OrtSoma *soma);
gboolean ort_soma_is_colliding(const OrtSoma *soma, int piece);

/* goal.c */
void ort_soma_derive(OrtScene *scene);
gboolean ort_soma_is_finished(const OrtScene *scene);

/* file.c */
gpointer ort_soma_read(const OrtValue *block);
void ort_soma_write(const OrtScene *scene, OrtWriter *writer);

/* commands.c */
extern const OrtCommand ort_soma_commands[];
/* For commands whose detail is an OrtSomaSetting. */
gboolean ort_soma_set_setting(OrtScene *scene, OrtCall *call, GError **error);
char *ort_soma_get_setting(const OrtScene *scene, const OrtCall *call);
/* The piece that the address names, or else the one that is selected. */
OrtPiece *ort_soma_addressed(const OrtSoma *soma, const OrtCall *call, GError **error);
gboolean ort_soma_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
gboolean ort_soma_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error);

/* design.c */
extern const OrtCommand ort_soma_design_commands[];
extern const char *const ort_soma_tools[];

/* solving.c */
extern const OrtCommand ort_soma_solver_commands[];
extern const OrtJob ort_soma_jobs[];
const char *ort_soma_follow_up(const OrtScene *scene);

/* formats/ */
/* Whether the target and pieces can go into a format that draws them in boxes of three dimensions.
 */
gboolean ort_soma_check_exportable(const OrtSoma *soma, GError **error);
extern const OrtImporter ort_burrtools_importer;
extern const OrtImporter ort_bundgaard_importer;
extern const OrtImporter ort_yass_importer;
extern const OrtExporter ort_burrtools_exporter;
extern const OrtExporter ort_yass_exporter;
extern const OrtExporter ort_stl_exporter;
extern const OrtExporter ort_stl_pieces_exporter;

/* draw.c */
OrtBox ort_soma_bounds(const OrtScene *scene, int camera);
void ort_soma_aim(const OrtScene *scene, int index, OrtCamera *camera);
void ort_soma_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);

/* pointer.c */
char *ort_soma_click(const OrtScene *scene, const OrtPointer *pointer);
gboolean ort_soma_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                       GPtrArray *lines);
const char *ort_soma_hint(const OrtScene *scene);

/* report.c */
extern const OrtReportSection ort_soma_sections[];
void ort_soma_summarise(const OrtScene *scene, OrtWriter *writer);
char *ort_soma_describe(const OrtScene *scene);
