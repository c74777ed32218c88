/* The Soma kind: pieces made of cubes, and a target to fill with them. Pieces, cells and axes
 * count from 0 here; users count pieces from 1 and cells from A. */
#pragma once

#include "document/scene.h"
#include "lib/puzzle/outlook.h"
#include "lib/puzzle/solutions.h"

typedef enum {
    ORT_SOMA_TOOL_PLAY,
    ORT_SOMA_TOOL_TARGET,
    ORT_SOMA_TOOL_OPTIONAL,
    ORT_SOMA_TOOL_PIECE
} OrtSomaTool;

typedef struct {
    /* The ids of the selected pieces. Some may be gone. */
    OrtId selected[ORT_PUZZLE_MAX_PIECES];
    int n_selected;
    OrtSomaTool tool;
    double coarse_step;
    double fine_step;
    double turn_step;
    OrtExtra steps_extra;
    /* Whether the pieces' colours keep their alpha. */
    gboolean translucent;
    gboolean face_labels;
    gboolean cube_labels;
    /* Whether the editor works on one layer along Y, and which. */
    gboolean layered;
    int layer;
    /* Whether the views show one layer of axes 4 and 5, and which. */
    gboolean sliced;
    int slices[2];
    double explode;
    /* In millimetres. */
    double print_cell;
    double print_clearance;
} OrtSomaSession;

/* What it points to is immutable and shared. */
typedef struct {
    /* Sorted OrtCollisions. */
    GArray *collisions;
    /* Whether the pieces fill the target; and whether they have its shape, anywhere and turned. */
    gboolean solved;
    gboolean has_target_shape;
    /* What the solver has found. Any may be NULL. */
    OrtOutlook *outlook;
    OrtSolutions *solutions;
    /* The solution that the views show in place of the pieces, up to a step. */
    OrtArrangement *shown;
    int step;
} OrtSomaDerived;

/* A scene's three parts, with their own types. */
typedef struct {
    OrtPuzzle *model;
    OrtSomaSession *session;
    OrtSomaDerived *derived;
} OrtSoma;

static inline OrtSoma ort_soma_of(const OrtScene *scene)
{
    return (OrtSoma){scene->model->own, scene->session, scene->derived};
}

/* Piece i has the pick id i + 1. Then come the cubes and the
 * floor that the editor works on, by hidden layer; and the rows of the list of collisions. */
enum {
    ORT_SOMA_PICK_CUBE = 1 << 16,
    ORT_SOMA_PICK_FLOOR = 2 << 16,
    ORT_SOMA_PICK_COLLISION = 3 << 16,
};

#define ORT_SOMA_MAX_BROWSED 100000
