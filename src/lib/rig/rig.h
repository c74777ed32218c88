/* A model as sprites need it: a tree of bones, skinned meshes, and clips. Counted and immutable. */
#pragma once

#include "base/material.h"
#include "lib/rig/curve.h"

#define ORT_MOST_TRIANGLES 2000000
#define ORT_MOST_BONES 10000
#define ORT_MODEL_SUFFIXES "glb gltf fbx obj dae x"
/* In seconds. */
#define ORT_LONGEST_MOTION 3600
#define ORT_INFLUENCES 4
/* The name of the character that comes with the program. */
#define ORT_OWN_MODEL "orthant:scout"

/* Relative to its parent. */
typedef struct {
    vec3s position;
    versors rotation;
    vec3s scale;
} OrtBonePose;

typedef struct {
    char *name;
    /* What clips and skins know it by: its name, and a number where namesakes need one. */
    char *key;
    /* An earlier bone, or -1. */
    int parent;
    OrtBonePose rest;
    /* Whether a mesh is skinned to it. Any other node of the model is here too. */
    gboolean deforms;
} OrtBone;

typedef struct {
    int bone;
    /* From the mesh to the bone. */
    mat4s offset;
} OrtJoint;

typedef struct {
    guint16 joints[ORT_INFLUENCES];
    float weights[ORT_INFLUENCES];
} OrtInfluence;

typedef struct {
    vec3s position;
    vec3s normal;
} OrtShift;

/* A morph target. */
typedef struct {
    /* By vertex. */
    OrtShift *shifts;
    /* At rest. */
    float weight;
} OrtMorph;

/* A mesh that is not skinned has one joint. */
typedef struct {
    char *name;
    OrtMesh *mesh;
    GArray *joints;
    /* By vertex. */
    OrtInfluence *influences;
    GArray *morphs;
    OrtMaterial material;
} OrtSkin;

typedef struct {
    /* A bone's key. */
    char *bone;
    OrtKeyCurve position;
    OrtKeyCurve rotation;
    OrtKeyCurve scale;
    /* An OrtKeyCurve for each morph of the bone's meshes, or NULL. */
    GArray *weights;
} OrtTrack;

typedef struct {
    char *name;
    double seconds;
    GArray *tracks;
} OrtMotion;

typedef struct {
    GArray *bones;
    GArray *skins;
    GArray *motions;
    /* By key: a bone's index, from 1. */
    GHashTable *bone_places;
    /* The paths of the other files that it asked for, found or not. */
    GPtrArray *files;
    /* A sentence for each thing in the file that is not honoured. */
    GPtrArray *notes;
} OrtRig;

OrtRig *ort_rig_new(void);
void ort_rig_unref(OrtRig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtRig, ort_rig_unref)

void ort_rig_note(OrtRig *rig, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Both take the name, and are freed with the rig that they are added to. */
OrtSkin ort_skin_new(char *name, guint n_vertices);
OrtMotion ort_motion_new(char *name, double seconds);

/* The motion may be NULL, and so may the result. */
OrtTrack *ort_motion_find_track(const OrtMotion *motion, const char *bone);

/* Changes as much of the pose as the track has curves for. */
void ort_track_apply(const OrtTrack *track, float time, OrtBonePose *pose);
mat4s ort_bone_pose_matrix(const OrtBonePose *pose);

/* A pose for each bone. The motion may be another rig's, or NULL for the pose at rest. */
OrtBonePose *ort_rig_sample(const OrtRig *rig, const OrtMotion *motion, double seconds);

/* Moves `poses` the fraction `t` toward `others`. */
void ort_rig_blend(const OrtRig *rig, OrtBonePose *poses, const OrtBonePose *others, float t);

/* A matrix for each bone, from it to the world, in which the model has the transform `root`. */
mat4s *ort_rig_place(const OrtRig *rig, const OrtBonePose *poses, mat4s root);

/* A weight for each of the skin's morphs; NULL if it has none. */
float *ort_rig_weigh_morphs(const OrtRig *rig, const OrtSkin *skin, const OrtMotion *motion,
                            double seconds);

/* Morphing, and then linear blend skinning. `weights` may be NULL. */
OrtMesh *ort_skin_deform(const OrtSkin *skin, const mat4s *bones, const float *weights);
