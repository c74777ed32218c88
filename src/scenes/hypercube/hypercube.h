/* The hypercube kind: cubes of N dimensions, seen where they cross the space of the first three
 * axes. Axes and objects count from 0 here, and from 1 in files, commands and panels. */
#pragma once

#include "document/scene.h"
#include "geometry/section.h"

#define ORT_HYPERCUBE_MIN_DIMENSIONS 3
#define ORT_HYPERCUBE_MAX_OBJECTS 256
#define ORT_HYPERCUBE_MAX_TURNS 4096

/* Carries axis `from` toward axis `toward`. */
typedef struct {
    int from;
    int toward;
    double degrees;
    OrtExtra extra;
} OrtTurn;

/* An object's section. Immutable and counted. */
typedef struct {
    /* The object's rotation after all its turns. */
    double *rotation;
    /* Relative to the object's position, with faces in the order of their facets. */
    OrtSection section;
    OrtMesh *mesh;
} OrtCut;

typedef struct {
    /* Immutable and counted, as one of 64 dimensions is too large to copy for every step. */
    double *rotation;
    double position[ORT_MAX_DIMENSIONS];
    GArray *turns;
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

/* Saved, but not steps. */
typedef struct {
    int object;
    /* -1 for none. */
    int facet;
    OrtDragAction drags[2];
} OrtHypercubeSettings;

typedef struct {
    int n;
    /* By axis; the first three are unused. */
    double slice[ORT_MAX_DIMENSIONS];
    GArray *objects;
    OrtHypercubeSettings settings;
} OrtHypercube;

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

/* The pick id of a facet, or with facet -1 of the whole object. */
static inline OrtPick ort_hypercube_pick(int object, int facet)
{
    return (OrtPick)(object + 1) << 16 | (OrtPick)(facet + 1);
}

static inline int ort_hypercube_pick_object(OrtPick pick)
{
    return (int)(pick >> 16) - 1;
}

static inline int ort_hypercube_pick_facet(OrtPick pick)
{
    return (int)(pick & 0xffff) - 1;
}

/* model.c */
OrtHypercube *ort_hypercube_new(int n);
gpointer ort_hypercube_copy(gconstpointer content);
void ort_hypercube_free(gpointer content);
/* An unturned cube at the origin. The pointer lasts until the next one is added. */
OrtObject *ort_hypercube_add_object(OrtHypercube *hypercube);
/* A NULL rotation is the identity. */
void ort_object_set_rotation(OrtObject *object, const double *rotation, int n);
/* The last turn in a plane, whichever way round, or -1. */
int ort_object_find_turn(const OrtObject *object, int from, int toward);
void ort_hypercube_resize(OrtHypercube *hypercube, int n);
OrtDragAction ort_hypercube_default_drag(int n, int way);
void ort_hypercube_derive(OrtScene *scene);
void ort_hypercube_keep_settings(OrtScene *restored, const OrtScene *present);

/* cut.c */
OrtCut *ort_cut_new(const OrtHypercube *hypercube, const OrtObject *object, OrtCutter *cutter);
void ort_cut_unref(OrtCut *cut);
/* A side of an axis has the same colour for every N. */
OrtColour ort_facet_colour(int facet, int n);

/* file.c */
gpointer ort_hypercube_read(const OrtValue *block);
void ort_hypercube_write(const OrtScene *scene, OrtWriter *writer);

/* commands.c */
extern const OrtCommand ort_hypercube_commands[];
gboolean ort_hypercube_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
gboolean ort_hypercube_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose,
                                GError **error);

/* draw.c */
OrtBox ort_hypercube_bounds(const OrtScene *scene);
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
