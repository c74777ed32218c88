/* The moves of a game with their variations. It is an array of nodes, each with its first child and
 * its next sibling; the first children make the main line. A node's index is its stable id: nodes
 * are only added at the end, and a deleted one stays where it is, unlinked. Nothing here recurses.
 */
#pragma once

#include "base/extra.h"
#include "lib/chess/annotation.h"
#include "lib/chess/game.h"

#define ORT_CHESS_MAX_NODES 100000
/* The start position. As a child or a sibling, it stands for none. */
#define ORT_ROOT_NODE 0

typedef struct {
    /* The one that leads here. */
    OrtPly ply;
    OrtAnnotation annotation;
    int parent;
    int child;
    int sibling;
    /* How many lead here from the start. */
    int plies;
    gboolean deleted;
    /* Of the variation that it opens. */
    OrtExtra extra;
} OrtGameNode;

typedef GArray OrtGameTree;

static inline OrtGameNode *ort_game_node(const OrtGameTree *tree, int node)
{
    return &g_array_index(tree, OrtGameNode, node);
}

static inline OrtAnnotation *ort_node_annotation(const OrtGameTree *tree, int node)
{
    return &ort_game_node(tree, node)->annotation;
}

OrtGameTree *ort_game_tree_new(void);
OrtGameTree *ort_game_tree_copy(const OrtGameTree *tree);

/* Whether that id is of a node that has not been deleted. */
gboolean ort_game_tree_holds(const OrtGameTree *tree, int node);

/* Adds a last child, and returns it; or -1 if the tree is full. */
int ort_game_tree_add(OrtGameTree *tree, int parent, const OrtPly *ply, GError **error);

/* The first child with that ply, or ORT_ROOT_NODE. */
int ort_game_tree_find(const OrtGameTree *tree, int parent, const OrtPly *ply);

/* With all that follows it. */
void ort_game_tree_delete(OrtGameTree *tree, int node);

/* The first node of the variation that a node is in, or ORT_ROOT_NODE for the main line. */
int ort_game_tree_find_branch(const OrtGameTree *tree, int node);

/* Where the first children lead from a node. */
int ort_game_tree_find_end(const OrtGameTree *tree, int node);

/* The node after so many plies, on the way to a node or beyond it; or else the end. */
int ort_game_tree_seek(const OrtGameTree *tree, int node, int plies);

/* Makes a node's variation the line that it branched from. */
void ort_game_tree_promote(OrtGameTree *tree, int node);
void ort_game_tree_make_main_line(OrtGameTree *tree, int node);

/* Takes a game that stands at one node to another. */
void ort_game_tree_walk(const OrtGameTree *tree, OrtGame *game, int from, int to);

typedef struct {
    enum {
        ORT_VISIT_MOVE,
        /* A variation begins, with this node; and ends. */
        ORT_VISIT_OPEN,
        ORT_VISIT_CLOSE
    } sort;
    int node;
} OrtVisit;

/* The OrtVisits of all that follows a node, in the order of PGN: each move, then the variations
 * that could replace it, and then its sequel. */
GArray *ort_game_tree_list_visits(const OrtGameTree *tree, int node);

/* The first node of each line, in that order. The main line's is ORT_ROOT_NODE, and comes first. */
GArray *ort_game_tree_list_lines(const OrtGameTree *tree);

/* By node: the place of its line among those. */
int *ort_game_tree_number_lines(const OrtGameTree *tree, const GArray *lines);

/* How many moves of their main lines two trees begin with alike, down to what is said of them and
 * their variations; or -1 if their opening comments differ. `whole` is set if that is all of both.
 */
int ort_game_tree_count_shared(const OrtGameTree *a, const OrtGameTree *b, gboolean *whole);
