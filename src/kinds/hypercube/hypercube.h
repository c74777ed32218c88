/* The hypercube kind: shapes of N dimensions, seen where they cross the space of the first three
 * axes, or by their shadows in it. Axes and objects count from 0 here, and from 1 in files,
 * commands and panels. Facets and vertices count from 0 everywhere. */
#pragma once

#include "document/scene.h"
#include "lib/geometry/shape.h"

#define ORT_HYPERCUBE_MIN_DIMENSIONS 3
#define ORT_HYPERCUBE_MAX_OBJECTS 256
#define ORT_HYPERCUBE_MAX_TURNS 4096
#define ORT_HYPERCUBE_MAX_FRAMES 15
/* In degrees or units a second. */
#define ORT_HYPERCUBE_MAX_RATE 3600
#define ORT_HYPERCUBE_MAX_TIME 1e9
/* The axis across which Flatland cuts the visible space. */
#define ORT_FLAT_AXIS 2

/* Carries axis `from` toward axis `toward`. */
typedef struct {
    int from;
    int toward;
    /* At time 0, and added each second. */
    double degrees;
    double rate;
    OrtExtra extra;
} OrtTurn;

typedef struct {
    int facet;
    /* 0 for the shape's own. */
    OrtColour colour;
    gboolean hidden;
    OrtExtra extra;
} OrtFacetStyle;

/* What follows from an object, and from all of them together; see cut.h. */
typedef struct OrtCut OrtCut;
typedef struct OrtSurvey OrtSurvey;

/* world = turns x rotation x (size x local) + position */
typedef struct {
    OrtShape *shape;
    /* A GRefString, or NULL. */
    char *name;
    double size;
    /* Immutable and counted, as one of 64 dimensions is too large to copy for every step. */
    double *rotation;
    double position[ORT_MAX_DIMENSIONS];
    GArray *turns;
    /* The OrtFacetStyles of the facets that have one, in their order. */
    GArray *styles;
    OrtExtra extra;
    OrtCut *cut;
} OrtObject;

/* What dragging a solid one way does: it turns in a plane, or if `toward` is -1 moves along `from`.
 */
typedef struct {
    int from;
    int toward;
} OrtDragAction;

enum {
    ORT_DRAG_ACROSS,
    ORT_DRAG_UP
};

typedef enum {
    ORT_VIEW_SECTION,
    ORT_VIEW_PROJECTION,
    ORT_VIEW_BOTH,
    ORT_VIEW_FLATLAND,
    ORT_VIEW_STRIP,
} OrtViewMode;

/* Saved, but not steps. */
typedef struct {
    int object;
    /* -1 for none. */
    int facet;
    OrtDragAction drags[2];
    OrtViewMode views[ORT_N_CAMERAS];
    /* Whether each camera's projection from N dimensions is a perspective one. */
    gboolean perspective[ORT_N_CAMERAS];
    gboolean vertex_numbers;
    int strip_axis;
    int strip_frames;
    /* The first vertex that is listed of a cube with too many. */
    guint64 list_from;
    gboolean playing;
} OrtHypercubeSettings;

typedef struct {
    double low;
    double high;
} OrtSpan;

typedef struct {
    int n;
    /* By axis, from ORT_FLAT_AXIS up: the depth at time 0, and how fast it sweeps to and fro. */
    double slice[ORT_MAX_DIMENSIONS];
    double sweep[ORT_MAX_DIMENSIONS];
    GArray *objects;
    OrtHypercubeSettings settings;
    /* Seconds of playback. An edit of what moves makes the present time 0, in a new epoch. */
    double time;
    guint epoch;

    /* Derived: where each sweep turns back. */
    OrtSpan sweep_spans[ORT_MAX_DIMENSIONS];
    OrtSurvey *survey;
} OrtHypercube;

static inline int ort_hypercube_count(const OrtHypercube *hypercube)
{
    return (int)hypercube->objects->len;
}

static inline OrtObject *ort_hypercube_object(const OrtHypercube *hypercube, int index)
{
    return &g_array_index(hypercube->objects, OrtObject, index);
}

static inline OrtObject *ort_hypercube_selected(const OrtHypercube *hypercube)
{
    return ort_hypercube_object(hypercube, hypercube->settings.object);
}

static inline OrtTurn *ort_object_turn(const OrtObject *object, guint index)
{
    return &g_array_index(object->turns, OrtTurn, index);
}

typedef enum {
    ORT_PICK_OBJECT,
    ORT_PICK_FACET,
    /* By their rows in the Pieces panel. */
    ORT_PICK_VERTEX,
    ORT_PICK_EDGE,
    /* Of the film strip. */
    ORT_PICK_FRAME,
} OrtPickSort;

/* What a pick id stands for. Nothing has the object -1. */
typedef struct {
    int object;
    OrtPickSort sort;
    int index;
} OrtPicked;

#define ORT_PICK_INDEX_BITS 20

static inline OrtPick ort_hypercube_pick(int object, OrtPickSort sort, int index)
{
    return ((OrtPick)(object + 1) << 3 | sort) << ORT_PICK_INDEX_BITS |
           ((OrtPick)index & ((1U << ORT_PICK_INDEX_BITS) - 1));
}

static inline OrtPicked ort_hypercube_picked(OrtPick pick)
{
    return (OrtPicked){(int)(pick >> ORT_PICK_INDEX_BITS >> 3) - 1, pick >> ORT_PICK_INDEX_BITS & 7,
                       (int)(pick & ((1U << ORT_PICK_INDEX_BITS) - 1))};
}

/* kind.c */
extern const OrtKind ort_hypercube_kind;

/* model.c */
OrtHypercube *ort_hypercube_new(int n);
gpointer ort_hypercube_copy(gconstpointer content);
void ort_hypercube_free(gpointer content);
/* Takes the shape, and adds it unturned at the origin. The pointer lasts until the next is added.
 */
OrtObject *ort_hypercube_add_object(OrtHypercube *hypercube, OrtShape *shape);
OrtObject *ort_hypercube_add_copy(OrtHypercube *hypercube, int original);
/* A NULL rotation is the identity. */
void ort_object_set_rotation(OrtObject *object, const double *rotation, int n);
/* NULL or "" for none. */
void ort_object_set_name(OrtObject *object, const char *name);
/* Its name, or else its shape and number. */
char *ort_hypercube_name(const OrtHypercube *hypercube, int object);
/* The last turn in a plane, whichever way round, or -1. */
int ort_object_find_turn(const OrtObject *object, int from, int toward);
/* With its colour filled in. */
OrtFacetStyle ort_object_get_style(const OrtObject *object, int facet);
/* Added if the facet has none. The pointer lasts until the next one is. */
OrtFacetStyle *ort_object_edit_style(OrtObject *object, int facet);
gboolean ort_hypercube_resize(OrtHypercube *hypercube, int n, GError **error);
void ort_hypercube_keep_settings(OrtScene *restored, const OrtScene *present);

/* motion.c */
double ort_hypercube_depth(const OrtHypercube *hypercube, int axis);
double ort_hypercube_degrees(const OrtHypercube *hypercube, const OrtTurn *turn);
/* Makes the present moment time 0, so that its angles and depths can be edited. */
void ort_hypercube_settle(OrtHypercube *hypercube);
gboolean ort_hypercube_has_motion(const OrtHypercube *hypercube);
gboolean ort_hypercube_is_playing(const OrtScene *scene);
void ort_hypercube_advance(OrtScene *scene, double seconds);
double ort_hypercube_length(const OrtScene *scene);
double ort_hypercube_wind(OrtScene *scene, double fraction, OrtScene *previous);
void ort_hypercube_derive(OrtScene *scene);
/* These follow an object's present turns in time that grows with N^2 and with their number. The
 * first gives where a point of the shape is; the second turns directions of the world into its own.
 */
void ort_object_place(const OrtHypercube *hypercube, const OrtObject *object, const double *local,
                      double *world);
void ort_object_turn_back(const OrtHypercube *hypercube, const OrtObject *object,
                          double (*directions)[ORT_MAX_DIMENSIONS], int count);
/* Writes its rotation after all its turns. */
void ort_object_get_rotation(const OrtHypercube *hypercube, const OrtObject *object,
                             double *rotation);

/* file.c */
extern const OrtChoice ort_view_choices[];
gpointer ort_hypercube_read(const OrtValue *block);
void ort_hypercube_write(const OrtScene *scene, OrtWriter *writer);

/* shape-file.c: the members of an object that give its shape. A bad one reads as a cube, and one
 * like `last`, which may be NULL, is shared. */
OrtShape *ort_shape_read(const OrtValue *object, int n, const OrtShape *last);
void ort_shape_write(OrtWriter *writer, const OrtShape *shape);

/* off-read.c and off-write.c */
extern const OrtImporter ort_off_importer;
/* Whether an OFF file has nothing but comments besides what a scene takes from it. */
gboolean ort_off_holds_only_a_shape(GBytes *bytes);
extern const OrtExporter ort_off_exporter;

/* pose-commands.c, object-commands.c and view-commands.c. Commands that name no object act on the
 * selected one. */
extern const OrtCommand ort_hypercube_pose_commands[];
extern const OrtCommand ort_hypercube_object_commands[];
extern const OrtCommand ort_hypercube_view_commands[];
gboolean ort_hypercube_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
gboolean ort_hypercube_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose,
                                GError **error);
/* Reads "I,J" or, if `least` is 1, also "I". */
gboolean ort_parse_axes(const char *text, int least, int n, OrtDragAction *axes, GError **error);
/* Reads an axis that has a depth. */
gboolean ort_parse_cut_axis(const char *text, int n, int *axis, GError **error);

/* draw.c */
/* How far from its centre its section or projection usually reaches along an axis. */
float ort_object_reach(const OrtObject *object, gboolean projected);
OrtBox ort_hypercube_bounds(const OrtScene *scene, int camera);
void ort_hypercube_aim(const OrtScene *scene, int index, OrtCamera *camera);
void ort_hypercube_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);

/* pointer.c */
char *ort_hypercube_click(const OrtScene *scene, const OrtPointer *pointer);
gboolean ort_hypercube_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                            GPtrArray *lines);
const char *ort_hypercube_hint(const OrtScene *scene);

/* report.c */
extern const OrtReportSection ort_hypercube_sections[];
void ort_hypercube_summarise(const OrtScene *scene, OrtWriter *writer);
char *ort_hypercube_describe(const OrtScene *scene);
/* Why a shape has no section, as a sentence, or NULL if it has one. */
const char *ort_shape_explain(const OrtShape *shape);

/* element-rows.c: the selected object's vertices, edges and facets. */
/* Whether it is a cube with too many vertices, of which only this many are listed at a time. */
#define ORT_LISTED_AT_A_TIME 1024
gboolean ort_lists_in_part(const OrtScene *scene);
guint ort_count_vertex_rows(const OrtScene *scene);
guint ort_count_edge_rows(const OrtScene *scene);
guint ort_count_facet_rows(const OrtScene *scene);
void ort_fill_vertex_row(const OrtScene *scene, guint index, OrtRow *row);
void ort_fill_edge_row(const OrtScene *scene, guint index, OrtRow *row);
void ort_fill_facet_row(const OrtScene *scene, guint index, OrtRow *row);
/* The vertices at the ends of a row's edge, or its vertex twice. FALSE if there is no such row. */
gboolean ort_find_row_ends(const OrtScene *scene, OrtPicked row, guint64 ends[2]);
/* All of the facet's row but its detail. */
void ort_start_facet_row(const OrtHypercube *hypercube, int facet, OrtRow *row);
/* "low side of axis 2", or its inequality. */
char *ort_facet_describe(const OrtShape *shape, int facet);
