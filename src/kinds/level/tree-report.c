#include "kinds/level/tree-report.h"

#include "base/error.h"
#include "base/text.h"
#include "kinds/level/building.h"
#include "kinds/level/derived.h"
#include "kinds/level/draw-walk.h"

/* How many nodes the picture of a tree unfolds, and how many of those below its focus. */
#define MOST_UNFOLDED 40
#define UNFOLDED_BELOW 6

static const char *const figures[] = {N_("Stored nodes"), N_("Segs"),        N_("Subsectors"),
                                      N_("Nodes"),        N_("Split lines"), N_("Greatest depth"),
                                      N_("Mean depth")};

static OrtNumberText find_figure(const OrtTree *tree, guint index)
{
    const double values[] = {0,
                             tree->segs->len,
                             tree->subsectors->len,
                             tree->nodes->len,
                             tree->split_lines->len,
                             tree->depth,
                             tree->mean_depth};
    return ort_number_brief(values[index], 1);
}

guint ort_count_tree_figures(const OrtScene *scene)
{
    return G_N_ELEMENTS(figures) - (ort_level_is_editable(ort_level_of(scene)) ||
                                    !ort_level_of(scene).derived->node_format);
}

void ort_fill_tree_figure(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtLevel level = ort_level_of(scene);

    index += G_N_ELEMENTS(figures) - ort_count_tree_figures(scene);
    row->title = g_strdup(_(figures[index]));
    if (index == 0)
        row->detail = g_strdup(_(level.derived->node_format));
    else if (level.derived->stored)
        row->detail = g_strdup_printf(_("stored %s · ours %s"),
                                      find_figure(level.derived->stored, index).text,
                                      find_figure(level.derived->built, index).text);
    else
        row->detail = g_strdup(find_figure(level.derived->built, index).text);
}

/* The selected node or the one above the selected subsector, or else the one above the walker's
 * subsector; -1 if there are none. */
static int find_focus(OrtLevel level)
{
    const GArray *path = level.derived->sight->path;
    int selected = ort_level_selected(level, ORT_LEVEL_PICK_NODE);
    int leaf = ort_level_selected(level, ORT_LEVEL_PICK_SUBSECTOR);

    for (int i = 0; i < (int)ort_level_tree(level)->nodes->len && leaf >= 0; i++) {
        const int *children = ort_tree_node(ort_level_tree(level), i)->children;
        selected = children[0] == ~leaf || children[1] == ~leaf ? i : selected;
    }
    return selected >= 0 || path->len == 0 ? selected : g_array_index(path, int, path->len - 1);
}

/* The children from the root down to the focus, and then its two. */
static GArray *list_branch(OrtLevel level)
{
    const OrtTree *tree = ort_level_tree(level);
    GArray *branch = g_array_new(FALSE, FALSE, sizeof(int));
    int focus = find_focus(level);

    if (focus >= 0)
        g_array_append_vals(branch, ort_tree_node(tree, focus)->children, 2);
    for (; focus >= 0; focus = ort_tree_node(tree, focus)->parent)
        g_array_prepend_val(branch, focus);
    return branch;
}

guint ort_count_branch(const OrtScene *scene)
{
    g_autoptr(GArray) branch = list_branch(ort_level_of(scene));
    return branch->len;
}

static int count_leaves(const OrtTree *tree, int child)
{
    return child < 0 ? 1
                     : count_leaves(tree, ort_tree_node(tree, child)->children[0]) +
                           count_leaves(tree, ort_tree_node(tree, child)->children[1]);
}

static void fill_child(OrtLevel level, int child, OrtRow *row)
{
    const OrtTree *tree = ort_level_tree(level);

    if (child < 0) {
        const OrtSubsector *subsector = ort_tree_subsector(tree, ~child);
        row->title = g_strdup_printf(_("Subsector %d"), ~child);
        row->detail = g_strdup_printf(
            ngettext("%d seg, in sector %d", "%d segs, in sector %d", subsector->count),
            subsector->count, subsector->sector);
        row->pick = ort_pick(ORT_LEVEL_PICK_SUBSECTOR, ~child);
    } else {
        int leaves = count_leaves(tree, child);
        row->title = g_strdup_printf(_("Node %d"), child);
        row->detail = g_strdup_printf(ngettext("%d subsector", "%d subsectors", leaves), leaves);
        row->pick = ort_pick(ORT_LEVEL_PICK_NODE, child);
    }
    row->selected = row->pick == level.derived->selected;
}

void ort_fill_branch(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtLevel level = ort_level_of(scene);
    const OrtTree *tree = ort_level_tree(level);
    g_autoptr(GArray) branch = list_branch(level);
    int child = g_array_index(branch, int, index);
    guint depth = MIN(index, branch->len - 2);
    const char *side = _("Root");

    if (index > 0)
        side = ort_tree_node(tree, g_array_index(branch, int, depth - 1))->children[0] == child
                   ? _("In front")
                   : _("Behind");
    fill_child(level, child, row);
    g_autofree char *name = row->title;
    row->title = g_strdup_printf("%u. %s: %s", depth + 1, side, name);
}

void ort_fill_subsector(const OrtScene *scene, guint index, OrtRow *row)
{
    fill_child(ort_level_of(scene), ~(int)index, row);
}

typedef struct {
    int child;
    int depth;
    gboolean folded;
} TreeRow;

typedef struct {
    const OrtTree *tree;
    /* By node. */
    gboolean *unfolded;
    GArray *rows;
} Unfolding;

static void add_rows(const Unfolding *unfolding, int child, int depth)
{
    gboolean unfolded = child >= 0 && unfolding->unfolded[child];

    g_array_append_val(unfolding->rows, ((TreeRow){child, depth, child >= 0 && !unfolded}));
    for (int side = 0; side < 2 && unfolded; side++)
        add_rows(unfolding, ort_tree_node(unfolding->tree, child)->children[side], depth + 1);
}

/* Breadth first from a node, while there is room, and as far as the tree is built. */
static void unfold_below(const Unfolding *unfolding, int top, const gboolean *built, int room)
{
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(int));

    g_array_append_val(queue, top);
    for (guint i = 0; i < queue->len && room > 0; i++) {
        int node = g_array_index(queue, int, i);
        if (node < 0 || !built[node])
            continue;
        room -= !unfolding->unfolded[node];
        unfolding->unfolded[node] = TRUE;
        g_array_append_vals(queue, ort_tree_node(unfolding->tree, node)->children, 2);
    }
}

/* A large tree is unfolded along the way to the focus, below that, and near the root. */
static GArray *list_rows(OrtLevel level)
{
    const OrtTree *tree = ort_level_tree(level);
    const GArray *preorder = ort_level_get_world(level)->preorder;
    g_autofree gboolean *unfolded = g_new0(gboolean, tree->nodes->len + 1);
    g_autofree gboolean *built = g_new0(gboolean, tree->nodes->len + 1);
    Unfolding unfolding = {tree, unfolded, g_array_new(FALSE, FALSE, sizeof(TreeRow))};
    gboolean building = ort_level_building_node(level) >= 0;
    int focus = building ? ort_level_building_node(level) : find_focus(level);
    int room = MOST_UNFOLDED - UNFOLDED_BELOW;

    for (int i = 0; i < (building ? ort_level_building_step(level) + 1 : (int)preorder->len); i++)
        built[g_array_index(preorder, int, i)] = TRUE;
    for (int node = focus; node >= 0; node = ort_tree_node(tree, node)->parent, room--)
        unfolded[node] = TRUE;
    unfold_below(&unfolding, focus, built, UNFOLDED_BELOW);
    unfold_below(&unfolding, ort_tree_root(tree), built, room);
    if (tree->subsectors->len > 0)
        add_rows(&unfolding, ort_tree_root(tree), 0);
    return unfolding.rows;
}

guint ort_count_tree_rows(const OrtScene *scene)
{
    g_autoptr(GArray) rows = list_rows(ort_level_of(scene));
    return rows->len;
}

static gboolean leads_to_walker(OrtLevel level, int child)
{
    const OrtTree *tree = ort_level_tree(level);
    int step = ort_tree_root(tree);

    while (step >= 0 && step != child)
        step = ort_tree_node(tree, step)
                   ->children[ort_node_side(ort_tree_node(tree, step), level.session->walker.at)];
    return step == child;
}

static gboolean is_drawn(const OrtSight *sight, const OrtSubsector *subsector)
{
    for (guint i = 0; i < sight->drawn->len; i++) {
        int place = g_array_index(sight->drawn, int, i) - subsector->first;
        if (place >= 0 && place < subsector->count)
            return TRUE;
    }
    return FALSE;
}

void ort_fill_tree_row(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtLevel level = ort_level_of(scene);
    g_autoptr(GArray) rows = list_rows(level);
    TreeRow item = g_array_index(rows, TreeRow, index);

    fill_child(level, item.child, row);
    row->depth = item.depth;
    row->value = item.folded;
    if (ort_level_building_node(level) >= 0)
        row->selected = item.child == ort_level_building_node(level);
    else if (leads_to_walker(level, item.child))
        row->colour = ORT_LEVEL_PATH;
    else if (item.child < 0 &&
             is_drawn(level.derived->sight, ort_tree_subsector(ort_level_tree(level), ~item.child)))
        row->colour = ort_fate_colour(ORT_FATE_DRAWN);
}

guint ort_count_splitter(const OrtScene *scene)
{
    return find_focus(ort_level_of(scene)) >= 0;
}

void ort_fill_splitter(const OrtScene *scene, guint index, OrtRow *row)
{
    OrtLevel level = ort_level_of(scene);
    const OrtNode *node = ort_tree_node(ort_level_tree(level), find_focus(level));
    g_autofree char *from = ort_numbers_brief((double[]){node->ends[0].x, node->ends[0].y}, 2);
    g_autofree char *way = ort_numbers_brief(
        (double[]){node->ends[1].x - node->ends[0].x, node->ends[1].y - node->ends[0].y}, 2);

    row->title = g_strdup_printf(_("Node %d"), find_focus(level));
    row->detail = g_strdup_printf(_("from %s along %s"), from, way);
}
