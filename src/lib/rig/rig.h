/* A model as sprites need it: a tree of bones, skinned meshes, and clips. Counted and immutable. */
#pragma once

#include "base/material.h"
#include "lib/geometry/mesh.h"

#define ORT_MOST_TRIANGLES 2000000
#define ORT_MOST_BONES 10000
#define ORT_MODEL_SUFFIXES "glb gltf fbx obj dae x"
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

/* A mesh that is not skinned has one joint. */
typedef struct {
    char *name;
    OrtMesh *mesh;
    GArray *joints;
    /* By vertex. */
    OrtInfluence *influences;
    OrtMaterial material;
} OrtSkin;

typedef struct {
    float time;
    vec4s value;
} OrtKey;

typedef struct {
    char *bone;
    /* The OrtKeys of its position, rotation and scale. */
    GArray *keys[3];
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
    /* By name: a bone's index, from 1. */
    GHashTable *bone_places;
    /* The paths of the other files that it asked for, found or not. */
    GPtrArray *files;
} OrtRig;

OrtRig *ort_rig_new(void);
void ort_rig_unref(OrtRig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtRig, ort_rig_unref)

/* A pose for each bone. The motion may be another rig's, or NULL for the pose at rest. */
OrtBonePose *ort_rig_sample(const OrtRig *rig, const OrtMotion *motion, double seconds);

/* Moves `poses` the fraction `t` toward `others`. */
void ort_rig_blend(const OrtRig *rig, OrtBonePose *poses, const OrtBonePose *others, float t);

/* A matrix for each bone, from it to the world, in which the model has the transform `root`. */
mat4s *ort_rig_place(const OrtRig *rig, const OrtBonePose *poses, mat4s root);

OrtMesh *ort_skin_deform(const OrtSkin *skin, const mat4s *bones);
