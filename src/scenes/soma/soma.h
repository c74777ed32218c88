/* The Soma kind: pieces made of cubes, and a target to fill with them. Pieces, cells and axes
 * count from 0 here; users count pieces from 1 and cells from A. */
#pragma once

#include "document/scene.h"
#include "geometry/overlap.h"

#define ORT_SOMA_MIN_DIMENSIONS 2
#define ORT_SOMA_MAX_DIMENSIONS ORT_OVERLAP_MAX_DIMENSIONS
#define ORT_SOMA_MAX_PIECES 256
/* In the target, and in all the pieces together. */
#define ORT_SOMA_MAX_CELLS 8192
#define ORT_SOMA_MAX_COORDINATE 10000
#define ORT_SOMA_MIN_STEP 0.001
#define ORT_SOMA_MAX_STEP 360
#define ORT_SOMA_EDGE 2
#define ORT_SOMA_STANDARD_PIECES 7

/* Unused axes are 0. */
typedef struct {
    int at[ORT_SOMA_MAX_DIMENSIONS];
} OrtCell;

/* A set of cells in a given order. Counted, and immutable once shared. */
typedef struct {
    GArray *cells;
    /* From a cell to its index + 1. */
    GHashTable *index;
} OrtFigure;

/* Unused axes are 0. */
typedef struct {
    double at[ORT_SOMA_MAX_DIMENSIONS];
} OrtPoint;

typedef struct {
    /* A GRefString. */
    char *name;
    OrtFigure *figure;
    double rotation[ORT_SOMA_MAX_DIMENSIONS * ORT_SOMA_MAX_DIMENSIONS];
    OrtPoint position;
    gboolean selected;
    gboolean pinned;
    /* Unselected, then selected. */
    OrtColour colours[2];
    OrtExtra extra;
} OrtPiece;

/* Two cells that share volume; the lower piece is first. */
typedef struct {
    int piece[2];
    int cell[2];
} OrtCollision;

enum {
    ORT_STEP_COARSE,
    ORT_STEP_FINE,
    ORT_STEP_DEGREES,
    ORT_N_STEPS
};
enum {
    ORT_LABEL_FACES,
    ORT_LABEL_CUBES
};

/* Saved, but not steps in the history. */
typedef struct {
    double steps[ORT_N_STEPS];
    gboolean labels[2];
} OrtSomaSettings;

typedef struct {
    int n;
    OrtFigure *target;
    GArray *pieces;
    OrtSomaSettings settings;
    OrtExtra steps_extra;
    /* Derived: sorted OrtCollisions, shared between copies. */
    GArray *collisions;
    gboolean solved;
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

/* Piece i has the pick id i + 1. Then come the arrows on the selection, by axis, and the rows of
 * the list of collisions. */
enum {
    ORT_SOMA_PICK_ARROW = 1 << 12,
    ORT_SOMA_PICK_COLLISION = 1 << 13
};

/* figure.c */
OrtFigure *ort_figure_new(void);
void ort_figure_unref(OrtFigure *figure);
/* FALSE if it is there already. */
gboolean ort_figure_add(OrtFigure *figure, OrtCell cell);
/* A cell's index, or -1. */
int ort_figure_find(const OrtFigure *figure, OrtCell cell);
/* Whether no cell lies against the face of a cell that points along `axis` with `sign`. */
gboolean ort_figure_is_exposed(const OrtFigure *figure, OrtCell cell, int axis, int sign);

/* model.c */
OrtSoma *ort_soma_new(int n);
gpointer ort_soma_copy(gconstpointer content);
void ort_soma_free(gpointer content);
/* An unnamed piece without cells at the origin. The pointer lasts until the next one is added. */
OrtPiece *ort_soma_add_piece(OrtSoma *soma);
void ort_soma_add_standard_pieces(OrtSoma *soma);
/* The Soma name of a piece's shape, or else "Piece 3". */
char *ort_soma_default_name(const OrtSoma *soma, int index);
void ort_soma_keep_settings(OrtScene *restored, const OrtScene *present);
OrtPoint ort_piece_centre(const OrtPiece *piece, int n, int cell);
/* How many are selected; `first` gets the lowest, or -1. */
int ort_soma_selection(const OrtSoma *soma, int *first);
/* "3D" for a cube, or with base 'a' "3d" for a face. */
char *ort_soma_label(int piece, int index, char base);

/* layout.c */
/* Gives every piece its default pose: unturned, in rows in front of the target. */
void ort_soma_lay_apart(OrtSoma *soma);
/* Turns the pieces at random and drops them on the grid, clear of each other and of the target. */
void ort_soma_scatter(OrtSoma *soma, guint32 seed);

/* collisions.c */
void ort_soma_derive(OrtScene *scene);
gboolean ort_soma_is_colliding(const OrtSoma *soma, int piece);

/* file.c */
gpointer ort_soma_read(const OrtValue *block);
void ort_soma_write(const OrtScene *scene, OrtWriter *writer);

/* commands.c */
extern const OrtCommand ort_soma_commands[];
gboolean ort_soma_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
gboolean ort_soma_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error);

/* draw.c */
OrtBox ort_soma_bounds(const OrtScene *scene);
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
