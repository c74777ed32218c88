#include "lib/doom/tree.h"

#include <string.h>

#include "base/error.h"

/* The parent of a node that has not been reached. */
#define UNSEEN (-2)
/* Along a splitter, in lengths between its two points. */
#define UNBOUNDED 1e5

OrtTree *ort_tree_new(OrtMap *map)
{
    OrtTree *tree = g_atomic_rc_box_new0(OrtTree);

    tree->map = ort_map_ref(map);
    tree->segs = g_array_new(FALSE, FALSE, sizeof(OrtSeg));
    tree->subsectors = g_array_new(FALSE, FALSE, sizeof(OrtSubsector));
    tree->nodes = g_array_new(FALSE, FALSE, sizeof(OrtNode));
    tree->split_lines = g_array_new(FALSE, FALSE, sizeof(int));
    return tree;
}

OrtTree *ort_tree_ref(OrtTree *tree)
{
    return tree ? g_atomic_rc_box_acquire(tree) : NULL;
}

OrtTree *ort_tree_transplant(const OrtTree *tree, OrtMap *map)
{
    OrtTree *copy = g_atomic_rc_box_new(OrtTree);

    *copy = *tree;
    copy->map = ort_map_ref(map);
    g_array_ref(copy->segs);
    g_array_ref(copy->subsectors);
    g_array_ref(copy->nodes);
    g_array_ref(copy->split_lines);
    return copy;
}

static void clear_tree(gpointer data)
{
    OrtTree *tree = data;

    ort_map_unref(tree->map);
    g_array_unref(tree->segs);
    g_array_unref(tree->subsectors);
    g_array_unref(tree->nodes);
    g_array_unref(tree->split_lines);
}

void ort_tree_unref(OrtTree *tree)
{
    if (tree)
        g_atomic_rc_box_release_full(tree, clear_tree);
}

static OrtMapBox finish_subsector(OrtTree *tree, OrtSubsector *subsector)
{
    OrtMapBox extent = ort_map_box_empty();

    /* As in the engine, the first seg names the sector. */
    subsector->sector = ORT_SOLID;
    for (int i = subsector->first + subsector->count - 1; i >= subsector->first; i--) {
        const OrtSeg *seg = ort_tree_seg(tree, i);
        subsector->sector = ort_map_line(tree->map, seg->line)->sides[seg->side].sector;
        for (int end = 0; end < 2; end++)
            extent = ort_map_box_join(extent, (OrtMapBox){seg->ends[end], seg->ends[end]});
    }
    return extent;
}

static gboolean finish_child(OrtTree *tree, int child, int parent, int depth, OrtMapBox *extent,
                             GError **error)
{
    if (child < 0) {
        *extent = finish_subsector(tree, ort_tree_subsector(tree, ~child));
        tree->depth = MAX(tree->depth, depth);
        tree->mean_depth += (double)depth / tree->subsectors->len;
        return TRUE;
    }
    OrtNode *node = ort_tree_node(tree, child);
    if (node->parent != UNSEEN)
        return ort_fail(error, _("Node %d is reached twice, so the nodes hold a cycle"), child);
    if (depth >= ORT_DEEPEST_TREE)
        return ort_fail(error, _("The tree is deeper than the limit of %d"), ORT_DEEPEST_TREE);
    node->parent = parent;
    for (int side = 0; side < 2; side++)
        if (!finish_child(tree, node->children[side], child, depth + 1, &node->extents[side],
                          error))
            return FALSE;
    *extent = ort_map_box_join(node->extents[0], node->extents[1]);
    return TRUE;
}

gboolean ort_tree_finish(OrtTree *tree, GError **error)
{
    g_autofree int *pieces = g_new0(int, 2 * tree->map->lines->len + 1);

    for (int i = 0; i < (int)tree->segs->len; i++)
        pieces[2 * ort_tree_seg(tree, i)->line + ort_tree_seg(tree, i)->side]++;
    for (int i = 0; i < (int)tree->map->lines->len; i++)
        if (pieces[2 * (gsize)i] > 1 || pieces[2 * i + 1] > 1)
            g_array_append_val(tree->split_lines, i);
    for (int i = 0; i < (int)tree->nodes->len; i++)
        ort_tree_node(tree, i)->parent = UNSEEN;
    if (tree->subsectors->len > 0 &&
        !finish_child(tree, ort_tree_root(tree), -1, 0, &(OrtMapBox){0}, error))
        return FALSE;
    for (int i = 0; i < (int)tree->nodes->len; i++)
        if (ort_tree_node(tree, i)->parent == UNSEEN)
            return ort_fail(error, _("Node %d cannot be reached from the root"), i);
    return TRUE;
}

static int find_subsector(const OrtTree *tree, OrtSpot spot)
{
    int child = ort_tree_root(tree);

    while (child >= 0)
        child =
            ort_tree_node(tree, child)->children[ort_node_side(ort_tree_node(tree, child), spot)];
    return tree->subsectors->len > 0 ? ~child : -1;
}

/* A leaf's region also holds the solid space behind its walls. Those are taken from the lines,
 * because a stored seg's ends are rounded. */
int ort_tree_locate(const OrtTree *tree, OrtSpot spot)
{
    const OrtMap *map = tree->map;
    int index = find_subsector(tree, spot);

    if (index < 0 || !ort_map_box_holds((OrtMapBox){map->low, map->high}, spot))
        return ORT_SOLID;
    const OrtSubsector *subsector = ort_tree_subsector(tree, index);
    for (int i = subsector->first; i < subsector->first + subsector->count; i++) {
        const OrtSeg *seg = ort_tree_seg(tree, i);
        const OrtMapLine *line = ort_map_line(map, seg->line);
        if (ort_spot_side(ort_line_end(map, line, seg->side), ort_line_end(map, line, !seg->side),
                          spot) < 0)
            return line->sides[!seg->side].sector;
    }
    return subsector->sector;
}

/* Sutherland–Hodgman clipping: appends the part of the last `count` corners that is in front of a
 * line, and returns its count. */
static int clip(GArray *corners, int count, OrtSpot from, OrtSpot to)
{
    guint end = corners->len;
    double slack = 1e-7 * ort_spot_distance(from, to);

    for (int i = 0; i < count; i++) {
        OrtSpot a = g_array_index(corners, OrtSpot, end - count + i);
        OrtSpot b = g_array_index(corners, OrtSpot, end - count + (i + 1) % count);
        double side_a = ort_spot_side(from, to, a);
        double side_b = ort_spot_side(from, to, b);
        if (side_a >= -slack)
            g_array_append_val(corners, a);
        if (MAX(side_a, side_b) > slack && MIN(side_a, side_b) < -slack) {
            OrtSpot cut = ort_spot_mix(a, b, side_a / (side_a - side_b));
            g_array_append_val(corners, cut);
        }
    }
    return (int)(corners->len - end);
}

static void trace(const OrtTree *tree, int child, GArray *corners, int count, OrtOutlineFunc func,
                  gpointer data)
{
    guint end = corners->len;

    if (child >= 0) {
        const OrtNode *node = ort_tree_node(tree, child);
        for (int side = 0; side < 2; side++) {
            trace(tree, node->children[side], corners,
                  clip(corners, count, node->ends[side], node->ends[!side]), func, data);
            g_array_set_size(corners, end);
        }
        return;
    }
    const OrtSubsector *subsector = ort_tree_subsector(tree, ~child);
    for (int i = subsector->first; i < subsector->first + subsector->count; i++) {
        count =
            clip(corners, count, ort_tree_seg(tree, i)->ends[0], ort_tree_seg(tree, i)->ends[1]);
        g_array_remove_range(corners, end, corners->len - end - count);
    }
    if (count >= 3 && subsector->sector != ORT_SOLID)
        func(~child, &g_array_index(corners, OrtSpot, corners->len - count), count, data);
}

void ort_tree_trace(const OrtTree *tree, OrtOutlineFunc func, gpointer data)
{
    OrtMapBox box = {tree->map->low, tree->map->high};
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(OrtSpot));

    for (int i = 0; i < 4; i++)
        g_array_append_vals(corners, (OrtSpot[]){ort_map_box_corner(box, i)}, 1);
    if (tree->subsectors->len > 0)
        trace(tree, ort_tree_root(tree), corners, 4, func, data);
}

/* Narrows a range along a node's splitter to what lies in front of a line. */
static void narrow(const OrtNode *node, OrtSpot from, OrtSpot to, double range[2])
{
    double start = ort_spot_side(from, to, node->ends[0]);
    double slope = ort_spot_side(from, to, node->ends[1]) - start;

    if (slope > 1e-9)
        range[0] = MAX(range[0], -start / slope);
    if (slope < -1e-9)
        range[1] = MIN(range[1], -start / slope);
}

void ort_tree_clip_splitter(const OrtTree *tree, int index, OrtSpot ends[2])
{
    const OrtNode *node = ort_tree_node(tree, index);
    OrtMapBox extent = ort_map_box_join(node->extents[0], node->extents[1]);
    double range[2] = {-UNBOUNDED, UNBOUNDED};

    for (int i = 0; i < 4; i++)
        narrow(node, ort_map_box_corner(extent, i), ort_map_box_corner(extent, i + 1), range);
    for (int child = index; ort_tree_node(tree, child)->parent >= 0;
         child = ort_tree_node(tree, child)->parent) {
        const OrtNode *above = ort_tree_node(tree, ort_tree_node(tree, child)->parent);
        int side = above->children[1] == child;
        narrow(node, above->ends[side], above->ends[!side], range);
    }
    /* A stored splitter may miss its own region. */
    if (range[0] > range[1] || range[1] - range[0] >= UNBOUNDED)
        memcpy(range, (double[]){0, 1}, sizeof range);
    for (int end = 0; end < 2; end++)
        ends[end] = ort_spot_mix(node->ends[0], node->ends[1], range[end]);
}

static void add_nodes(const OrtTree *tree, int child, GArray *nodes)
{
    if (child < 0)
        return;
    g_array_append_val(nodes, child);
    for (int side = 0; side < 2; side++)
        add_nodes(tree, ort_tree_node(tree, child)->children[side], nodes);
}

GArray *ort_tree_list_preorder(const OrtTree *tree)
{
    GArray *nodes = g_array_new(FALSE, FALSE, sizeof(int));

    add_nodes(tree, ort_tree_root(tree), nodes);
    return nodes;
}

/* A child's region is convex, so the pieces of one side within it join into one seg. `places` has
 * that seg's place from 1, by line and side. */
static void gather(const OrtTree *tree, int child, guint *places, GArray *segs)
{
    for (int side = 0; side < 2 && child >= 0; side++)
        gather(tree, ort_tree_node(tree, child)->children[side], places, segs);
    for (int i = 0; child < 0 && i < ort_tree_subsector(tree, ~child)->count; i++) {
        const OrtSeg *piece = ort_tree_seg(tree, ort_tree_subsector(tree, ~child)->first + i);
        guint *place = &places[2 * piece->line + piece->side];
        if (!*place)
            *place = g_array_append_vals(segs, piece, 1)->len;
        OrtSeg *whole = &g_array_index(segs, OrtSeg, *place - 1);
        for (int end = 0; end < 2; end++) {
            OrtSpot goal =
                ort_line_end(tree->map, ort_map_line(tree->map, piece->line), piece->side ^ end);
            if (ort_spot_distance(piece->ends[end], goal) <
                ort_spot_distance(whole->ends[end], goal))
                whole->ends[end] = piece->ends[end];
        }
    }
}

GArray *ort_tree_gather_segs(const OrtTree *tree, int child)
{
    g_autofree guint *places = g_new0(guint, 2 * tree->map->lines->len + 1);
    GArray *segs = g_array_new(FALSE, FALSE, sizeof(OrtSeg));

    gather(tree, child, places, segs);
    return segs;
}
