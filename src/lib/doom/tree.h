/* A BSP tree over a map's lines. Each node's splitter parts the plane in two, until what is left is
 * a convex subsector. */
#pragma once

#include "lib/doom/map.h"

#define ORT_USUAL_SPLIT_COST 24
#define ORT_MOST_SPLIT_COST 1000
/* Walks down the tree are recursive. */
#define ORT_DEEPEST_TREE 2000
#define ORT_MOST_SEGS (8 * ORT_MAP_MOST)

/* A piece of one side of a line, whose sector is on its right. */
typedef struct {
    OrtSpot ends[2];
    int line;
    int side;
} OrtSeg;

typedef struct {
    int first;
    int count;
    int sector;
} OrtSubsector;

typedef struct {
    /* Two points of the splitter. */
    OrtSpot ends[2];
    /* In front and behind: an earlier node, or the complement of a subsector's index. */
    int children[2];
    OrtMapBox extents[2];
    /* -1 for the root. */
    int parent;
} OrtNode;

/* Counted, and immutable once it is finished. The root is the last node, or else subsector 0. */
typedef struct {
    OrtMap *map;
    GArray *segs;
    GArray *subsectors;
    GArray *nodes;
    /* The lines that have a side in several pieces. */
    GArray *split_lines;
    int depth;
    double mean_depth;
    /* 0 for a stored tree. */
    double split_cost;
} OrtTree;

static inline OrtSeg *ort_tree_seg(const OrtTree *tree, int index)
{
    return &g_array_index(tree->segs, OrtSeg, index);
}

static inline OrtSubsector *ort_tree_subsector(const OrtTree *tree, int index)
{
    return &g_array_index(tree->subsectors, OrtSubsector, index);
}

static inline OrtNode *ort_tree_node(const OrtTree *tree, int index)
{
    return &g_array_index(tree->nodes, OrtNode, index);
}

/* As a child. */
static inline int ort_tree_root(const OrtTree *tree)
{
    return (int)tree->nodes->len - 1;
}

/* 0 in front of the splitter, and 1 behind or on it. */
static inline int ort_node_side(const OrtNode *node, OrtSpot spot)
{
    return ort_spot_side(node->ends[0], node->ends[1], spot) <= 0;
}

OrtTree *ort_tree_new(OrtMap *map);
/* Fills in the sectors, extents, parents and counts. It fails if the nodes are not a tree. */
gboolean ort_tree_finish(OrtTree *tree, GError **error);
/* Both take NULL. */
OrtTree *ort_tree_ref(OrtTree *tree);
void ort_tree_unref(OrtTree *tree);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtTree, ort_tree_unref)

/* The sector, or ORT_SOLID. */
int ort_tree_locate(const OrtTree *tree, OrtSpot spot);
/* Calls back with each subsector's convex outline, clockwise. */
typedef void (*OrtOutlineFunc)(int subsector, const OrtSpot *corners, int count, gpointer data);
void ort_tree_trace(const OrtTree *tree, OrtOutlineFunc func, gpointer data);
/* The ends of the stretch of a splitter that lies in its node's own region. */
void ort_tree_clip_splitter(const OrtTree *tree, int index, OrtSpot ends[2]);

/* The indices of its nodes in the order of building: each before those in front of it, and those
 * before the ones behind. */
GArray *ort_tree_list_preorder(const OrtTree *tree);

/* The OrtSegs under a child, as they were before it was parted. */
GArray *ort_tree_gather_segs(const OrtTree *tree, int child);

/* The same tree over another map with the same plan. It shares all its arrays. */
OrtTree *ort_tree_transplant(const OrtTree *tree, OrtMap *map);
