/* The Soma kind: pieces made of cubes, and a target to fill with them. Pieces, cells and axes
 * count from 0 here; users count pieces from 1 and cells from A. */
#pragma once

#include "document/scene.h"
#include "lib/puzzle/outlook.h"
#include "lib/puzzle/sliding/levels.h"

typedef enum {
    ORT_SOMA_TOOL_PLAY,
    ORT_SOMA_TOOL_TARGET,
    ORT_SOMA_TOOL_OPTIONAL,
    ORT_SOMA_TOOL_PIECE
} OrtSomaTool;

typedef enum {
    ORT_SOMA_BY_LEVEL,
    ORT_SOMA_BY_MOVES,
    ORT_SOMA_AS_FOUND
} OrtSomaOrder;

typedef struct {
    /* The piece that was grabbed, and by which of its cells. */
    OrtId piece;
    int cell;
    /* Whether the selection is being carried, and how far it is from where it will land. */
    gboolean lifted;
    vec3s offset;
} OrtSomaHand;

/* The cell that a command has just named. */
typedef struct {
    gboolean set;
    OrtCell cell;
} OrtSomaSpot;

/* A stroke that has not ended yet. */
typedef struct {
    gboolean set;
    gboolean erases;
    OrtCellBox box;
} OrtSomaSketch;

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
    double print_bevel;
    /* Whether pieces are solid to the hand, and whether only solutions that stand are wanted. */
    gboolean solid;
    gboolean standing;
    OrtSomaOrder order;
    int least_level;
    /* The colour that is painted, or 0. */
    int brush;
    /* These are not saved. */
    OrtSomaHand hand;
    OrtSomaSpot spot;
    OrtSomaSketch sketch;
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
    /* By solution, the OrtDisassemblies; and the solutions that are listed, in their order. */
    GArray *disassemblies;
    GArray *listed;
    /* The solution that the views show in place of the pieces, up to a step; and its place in that
     * list. */
    OrtArrangement *shown;
    int step;
    int place;
    /* See timeline.h. */
    double timeline;
    gboolean playing;
    /* Of that solution, or else of the solved puzzle: the piece that would tip, or ORT_STANDS. */
    gboolean balance_known;
    int tipping;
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

static inline gboolean ort_soma_is_designing(OrtSoma soma)
{
    return soma.session->tool != ORT_SOMA_TOOL_PLAY;
}

static inline int ort_soma_brush(OrtSoma soma)
{
    return soma.model->palette && soma.session->brush <= soma.model->palette->count
               ? soma.session->brush
               : 0;
}

/* Whether the solution that is shown has a piece in its place by now. */
static inline gboolean ort_soma_has_arrived(const OrtSomaDerived *derived, int piece)
{
    return derived->shown->turn[piece] >= 0 && derived->shown->turn[piece] <= derived->step;
}

/* Piece i has the pick id i + 1. To these others an index is added. */
enum {
    /* The editor's: its cubes and its floor by hidden layer, and the squares of its grid. */
    ORT_SOMA_PICK_CUBE = 1 << 28,
    ORT_SOMA_PICK_FLOOR = 2 << 28,
    ORT_SOMA_PICK_GRID = 3 << 28,
    /* Rows of lists. */
    ORT_SOMA_PICK_COLLISION = 4 << 28,
    ORT_SOMA_PICK_SOLUTION = 5 << 28,
    /* A cell of the target. */
    ORT_SOMA_PICK_CELL = 6 << 28,
};

#define ORT_SOMA_APART_MENU N_("Taking Apart")
/* The flags of a command that moves pieces. */
#define ORT_SOMA_MOVES_PIECES (ORT_COMMAND_STEP | ORT_COMMAND_ANIMATED | ORT_COMMAND_FOLLOWS)
