/* One picture as plain data: all that a renderer or an exporter needs, and nothing of any kind. */
#pragma once

#include "base/material.h"
#include "draw/camera.h"
#include "draw/light.h"
#include "lib/geometry/mesh.h"

/* Names a thing that can be pointed at. Its kind gives it meaning; 0 is nothing. */
typedef guint32 OrtPick;

/* The sort of every kind's handles. */
#define ORT_PICK_HANDLE 15

/* A kind with several sorts of things packs a sort, from 1 to 14, and an index into a pick. */
static inline OrtPick ort_pick(int sort, int index)
{
    return (OrtPick)sort << 28 | index;
}

static inline int ort_pick_sort(OrtPick pick)
{
    return (int)(pick >> 28);
}

/* The index, or -1 for a pick of another sort. */
static inline int ort_picked(OrtPick pick, int sort)
{
    return ort_pick_sort(pick) == sort ? (int)(pick & 0xfffffff) : -1;
}

typedef enum {
    ORT_DRAW_UNLIT = 1 << 0,
    ORT_DRAW_TWO_SIDED = 1 << 1,
    /* Drawn over everything else, and picked before it. */
    ORT_DRAW_ON_TOP = 1 << 2,
    /* Picked only where nothing else is, even if it is in front. */
    ORT_DRAW_PICK_LAST = 1 << 3,
    /* An aid to the eye, which an exported mesh leaves out, as it does what is on top. */
    ORT_DRAW_GUIDE = 1 << 4,
    /* The outline is the thing itself, so an exported mesh gets a strut for each edge. */
    ORT_DRAW_STRUTS = 1 << 5,
    /* Its texture is a panorama, infinitely far away. */
    ORT_DRAW_SKY = 1 << 6,
    /* The ground, which is drawn first and hides nothing. */
    ORT_DRAW_GROUND = 1 << 7,
} OrtDrawFlags;

typedef struct {
    OrtMesh *mesh;
    mat4s transform;
    /* With alpha 0 the faces are not drawn, but can still be picked. */
    OrtMaterial material;
    /* The mesh's edges, if the width in pixels is above 0. */
    OrtColour outline;
    float outline_width;
    OrtPick pick;
    OrtDrawFlags flags;
    /* For exported meshes, or NULL. It belongs to the scene. */
    const char *name;
} OrtInstance;

typedef struct {
    const char *text;
    /* Its centre. */
    vec3s anchor;
    /* If these unit vectors are zero, it faces the eye, and `size` is in pixels. Otherwise it lies
     * in their plane, is seen from the front only, and `size` is a length in the world. */
    vec3s right;
    vec3s up;
    float size;
    OrtColour colour;
    /* A rim that keeps it legible on anything. */
    OrtColour halo;
    OrtDrawFlags flags;
    /* Where labels would overlap, the higher stays in its place, and then the nearer. */
    int priority;
} OrtLabel;

/* Something to drag: an arrow that moves along an axis, or a ring that turns in a plane. */
typedef struct {
    /* The scene's axes. A ring carries the first toward the second; an arrow's second is -1. */
    int from;
    int toward;
    /* Where it is in the picture, and the unit vectors that stand for those axes there. */
    vec3s origin;
    vec3s along;
    vec3s across;
    /* A ring's radius, or an arrow's distance from the origin. */
    float reach;
    /* What it stands at, in degrees or the scene's units, and what a drag snaps that to. */
    double value;
    double step;
    /* The step while Alt is held. */
    double fine_step;
    /* Whether the thing follows smoothly, and snaps only when it is let go. */
    gboolean glides;
} OrtHandle;

/* Counted, and immutable once it is shared. */
typedef struct {
    OrtEye eye;
    /* With alpha 0, the picture is transparent there. */
    OrtColour background;
    /* Dark on a light background, and light on a dark one. */
    OrtColour ink;
    int n_lights;
    OrtLight lights[ORT_MAX_LIGHTS];
    GArray *instances;
    /* How many of them are the scene itself. The axes, the box and the lights follow. */
    guint n_shown;
    GArray *labels;
    /* The OrtHandles, by their picks' indices. */
    GArray *handles;
    /* The fractions of the picture's height that are covered at its top and at its bottom. */
    float head;
    float foot;
    /* The size of what covers its top left, in heights of the picture. */
    vec2s tools;
    /* The height of the ground, or NAN for none; see ground.h. */
    float ground;
    /* Whether it has pixels of its own, so that even a draft must have all of the picture's. */
    gboolean is_pixel_art;
    /* Holds every instance and label. */
    OrtBox bounds;
    GStringChunk *texts;
} OrtDrawList;

static inline OrtInstance *ort_draw_list_instance(const OrtDrawList *list, guint index)
{
    return &g_array_index(list->instances, OrtInstance, index);
}

OrtDrawList *ort_draw_list_new(OrtEye eye, OrtColour background);
OrtDrawList *ort_draw_list_ref(OrtDrawList *list);
void ort_draw_list_unref(OrtDrawList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtDrawList, ort_draw_list_unref)

/* The list takes its own reference to the mesh, and its own copy of a label's text. */
void ort_draw(OrtDrawList *list, OrtInstance instance);
void ort_draw_label(OrtDrawList *list, OrtLabel label);
void ort_draw_line(OrtDrawList *list, vec3s from, vec3s to, OrtColour colour, float width);

/* The transform that lays the stock square over a part of the picture, whose centre and size are in
 * heights of the picture from its top left. Draw it on top. */
mat4s ort_draw_cover(const OrtDrawList *list, vec2s centre, vec2s size);

/* A label that faces the eye, rimmed in the background's colour. */
void ort_draw_caption(OrtDrawList *list, const char *text, vec3s anchor, OrtColour colour,
                      OrtDrawFlags flags);

/* A caption that is centred across the picture, `height` of the way down it, and `distance` from
 * the eye. What its style leaves at 0 is as in other captions. */
void ort_draw_notice(OrtDrawList *list, OrtLabel style, float height, float distance);

/* An arrow with a caption beyond its tip. `style` gives its material, pick and flags; an
 * outline wider than 1 makes it bold. */
void ort_draw_arrow(OrtDrawList *list, vec3s from, vec3s direction, const char *caption,
                    OrtInstance style);

/* The selection's own X, Y and Z axes, which are the columns of `transform`. */
void ort_draw_own_axes(OrtDrawList *list, mat4s transform, float length);

/* The background's colour, moved the fraction `t` toward the ink's. */
OrtColour ort_draw_tint(const OrtDrawList *list, float t);

/* As ort_mesh_hit(), for a ray in the world. */
gboolean ort_instance_hit(const OrtInstance *instance, const OrtRay *ray, float *distance,
                          guint32 *part);

/* What the ray points at, and where it meets that. */
OrtPick ort_draw_list_pick(const OrtDrawList *list, const OrtRay *ray, vec3s *point);

/* Holds the triangles that have a pick; or with 0, all that is seen and is not on top. */
OrtBox ort_draw_list_bound(const OrtDrawList *list, OrtPick pick);

/* An empty list, for marks that are laid over another's picture. */
OrtDrawList *ort_draw_list_new_marks(const OrtDrawList *list);
