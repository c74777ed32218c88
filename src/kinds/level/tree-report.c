#include "kinds/level/tree-report.h"

#include "base/error.h"
#include "base/text.h"
#include "kinds/level/draw-walk.h"
#include "kinds/level/level.h"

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

/* The selected node, or else the one above the walker's subsector; -1 if there are none. */
static int find_focus(OrtLevel level)
{
    const GArray *path = level.derived->sight->path;
    int selected = ort_level_selected(level, ORT_LEVEL_PICK_NODE);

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
    if (child < 0) {
        const OrtSubsector *subsector = ort_tree_subsector(tree, ~child);
        row->title = g_strdup_printf(_("%u. %s: subsector %d"), depth + 1, side, ~child);
        row->detail = g_strdup_printf(
            ngettext("%d seg, in sector %d", "%d segs, in sector %d", subsector->count),
            subsector->count, subsector->sector);
        row->pick = ort_pick(ORT_LEVEL_PICK_SECTOR, subsector->sector);
        return;
    }
    int leaves = count_leaves(tree, child);
    row->title = g_strdup_printf(_("%u. %s: node %d"), depth + 1, side, child);
    row->detail = g_strdup_printf(ngettext("%d subsector", "%d subsectors", leaves), leaves);
    row->pick = ort_pick(ORT_LEVEL_PICK_NODE, child);
    row->selected = row->pick == level.derived->selected;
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

enum {
    DRAWSEGS = ORT_N_FATES,
    VISPLANES,
    OVERDRAW,
    N_FRAME_ROWS
};

guint ort_count_frame(const OrtScene *scene)
{
    return N_FRAME_ROWS;
}

void ort_fill_frame(const OrtScene *scene, guint index, OrtRow *row)
{
    static const char *const titles[] = {
        N_("Outside the view"), N_("Facing away"), N_("Hidden"),  N_("Drawn"),
        N_("Drawsegs"),         N_("Visplanes"),   N_("Overdraw")};
    const OrtSight *sight = ort_level_of(scene).derived->sight;
    int count = index == DRAWSEGS ? sight->drawsegs : sight->visplanes;
    int limit = index == DRAWSEGS ? ORT_MOST_DRAWSEGS : ORT_MOST_VISPLANES;

    row->title = g_strdup(_(titles[index]));
    if (index < ORT_N_FATES) {
        row->colour = ort_fate_colour(index);
        row->detail = g_strdup_printf(ngettext("%u seg", "%u segs", sight->counts[index]),
                                      sight->counts[index]);
    } else if (index == OVERDRAW) {
        row->detail = g_strdup_printf(_("%.1f front to back, %.1f painter’s"), sight->overdraw[0],
                                      sight->overdraw[1]);
    } else {
        row->detail = g_strdup_printf(_("%d of %d"), count, limit);
        row->warning = count > limit;
    }
}

char *ort_level_remark(const OrtScene *scene)
{
    static const char *const stages[] = {
        N_("1. Lines: all that a map is made of, raised to their sectors’ heights."),
        N_("2. Things stand in the sector that the tree finds for them."),
        N_("3. The path: each splitter asks which side the walker is on, down to one subsector."),
        N_("4. Order: the walker’s side of each splitter comes first. Yellow is first, and purple "
           "last."),
        N_("5. Culling: red segs face away, and those outside the view are gone already."),
        N_("6. Clipping: solid walls close their columns, so the orange segs are never drawn."),
        NULL};
    OrtLevel level = ort_level_of(scene);
    const OrtSight *sight = level.derived->sight;
    gboolean painter = sight->query.painter;

    if (!ort_level_is_editable(level) && !level.derived->wad)
        return g_strdup(_("The WAD is missing. File › Locate a Missing File finds it."));
    if (level.session->replay < 100)
        return g_strdup_printf(painter ? _("Painter’s order: wall %u of %u. Overdraw is %.1f.")
                                       : _("Front to back: wall %u of %u. Overdraw is %.1f."),
                               sight->n_replayed, sight->walls->len, sight->overdraw[painter]);
    return stages[level.session->stage] ? g_strdup(_(stages[level.session->stage])) : NULL;
}
