/* One picture as plain data: all that a renderer or an exporter needs, and nothing of any kind. */
#pragma once

#include "base/image.h"
#include "draw/camera.h"
#include "draw/light.h"
#include "lib/geometry/mesh.h"

/* Names a thing that can be pointed at. Its kind gives it meaning; 0 is nothing. */
typedef guint32 OrtPick;

/* A kind with several sorts of things packs a sort, from 1 to 15, and an index into a pick. */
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
} OrtDrawFlags;

typedef struct {
    OrtMesh *mesh;
    mat4s transform;
    /* Translucent instances are sorted by their centres, so keep each one convex or flat. With
     * alpha 0 the faces are not drawn, but can still be picked. */
    OrtColour colour;
    /* The mesh's edges, if the width in pixels is above 0. */
    OrtColour outline;
    float outline_width;
    /* From 0 to 1: how much it shines by itself. */
    float glow;
    OrtPick pick;
    OrtDrawFlags flags;
    /* For exported meshes, or NULL. It belongs to the scene. */
    const char *name;
    /* Multiplies the colour, and cuts out what is transparent in it. May be NULL. */
    OrtImage *texture;
    /* With a texture: normals in the mesh's own axes, with +Y green. May be NULL. */
    OrtImage *normals;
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
} OrtLabel;

typedef struct {
    OrtEye eye;
    OrtColour background;
    /* Dark on a light background, and light on a dark one. */
    OrtColour ink;
    int n_lights;
    OrtLight lights[ORT_MAX_LIGHTS];
    GArray *instances;
    /* How many of them are the scene itself. The axes, the box and the lights follow. */
    guint n_shown;
    GArray *labels;
    /* Holds every instance and label. */
    OrtBox bounds;
    GStringChunk *texts;
} OrtDrawList;

OrtDrawList *ort_draw_list_new(OrtEye eye, OrtColour background);
void ort_draw_list_free(OrtDrawList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtDrawList, ort_draw_list_free)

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

/* An arrow with a caption beyond its tip. `style` gives its colour, glow, pick and flags. */
void ort_draw_arrow(OrtDrawList *list, vec3s from, vec3s direction, const char *caption,
                    OrtInstance style);

/* The selection's own X, Y and Z axes, which are the columns of `transform`. */
void ort_draw_own_axes(OrtDrawList *list, mat4s transform, float length);

/* The background's colour, moved the fraction `t` toward the ink's. */
OrtColour ort_draw_tint(const OrtDrawList *list, float t);

/* What the ray points at, and where it meets that. */
OrtPick ort_draw_list_pick(const OrtDrawList *list, const OrtRay *ray, vec3s *point);
