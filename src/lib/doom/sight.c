#include "lib/doom/sight.h"

#include <string.h>

#include "lib/doom/columns.h"

#define UNPAINTED 0x15171cffU

typedef struct {
    OrtSight *sight;
    OrtColumns columns;
    /* The picture is left alone after so many drawn segs. */
    guint limit;
} Traversal;

static void visit_subsector(Traversal *traversal, const OrtSubsector *subsector, gboolean reached)
{
    OrtSight *sight = traversal->sight;
    OrtColumns *columns = &traversal->columns;

    if (reached)
        ort_columns_enter(columns, subsector->sector);
    for (int i = subsector->first; i < subsector->first + subsector->count; i++) {
        OrtProjection projection = {ort_tree_seg(sight->tree, i)};
        const OrtSpot *ends = projection.seg->ends;
        OrtSeen seen = {i, ORT_FATE_HIDDEN};

        if (sight->drawn->len >= traversal->limit)
            columns->picture = NULL;
        if (!ort_columns_project(columns, ends[0], ends[1], &projection))
            seen.fate = ORT_FATE_OUTSIDE;
        else if (ort_spot_side(ends[0], ends[1], columns->walker.at) <= 0)
            seen.fate = ORT_FATE_AWAY;
        else if (reached && ort_columns_draw(columns, &projection))
            seen.fate = ORT_FATE_DRAWN;
        sight->counts[seen.fate]++;
        if (seen.fate != ORT_FATE_OUTSIDE)
            g_array_append_val(sight->seen, seen);
        if (seen.fate == ORT_FATE_DRAWN)
            g_array_append_val(sight->drawn, i);
    }
}

/* The engine skips a far side whose box is hidden. Here that is only marked as not `reached`, so
 * that each of its segs gets a fate too. */
static void visit(Traversal *traversal, int child, gboolean reached)
{
    if (child < 0) {
        visit_subsector(traversal, ort_tree_subsector(traversal->sight->tree, ~child), reached);
        return;
    }
    const OrtNode *node = ort_tree_node(traversal->sight->tree, child);
    int side = ort_node_side(node, traversal->columns.walker.at);
    visit(traversal, node->children[side], reached);
    visit(traversal, node->children[!side],
          reached && ort_columns_may_show(&traversal->columns, &node->extents[!side]));
}

static void count_child(OrtColumns *columns, const OrtTree *tree, int child)
{
    if (child >= 0) {
        const OrtNode *node = ort_tree_node(tree, child);
        int side = ort_node_side(node, columns->walker.at);
        count_child(columns, tree, node->children[side]);
        if (ort_columns_may_show(columns, &node->extents[!side]))
            count_child(columns, tree, node->children[!side]);
        return;
    }
    const OrtSubsector *subsector = ort_tree_subsector(tree, ~child);
    ort_columns_enter(columns, subsector->sector);
    for (int i = subsector->first; i < subsector->first + subsector->count; i++) {
        OrtProjection projection = {ort_tree_seg(tree, i)};
        const OrtSpot *ends = projection.seg->ends;
        if (ort_spot_side(ends[0], ends[1], columns->walker.at) > 0 &&
            ort_columns_project(columns, ends[0], ends[1], &projection))
            ort_columns_draw(columns, &projection);
    }
}

void ort_sight_count(const OrtTree *tree, const OrtScenery *scenery, const OrtWalker *walker,
                     int counts[ORT_N_LIMITS])
{
    OrtColumns columns;

    ort_columns_init(&columns, scenery, walker);
    if (tree->subsectors->len > 0)
        count_child(&columns, tree, ort_tree_root(tree));
    counts[ORT_LIMIT_DRAWSEGS] = columns.drawsegs;
    counts[ORT_LIMIT_VISPLANES] = (int)columns.visplanes->len;
    ort_columns_clear(&columns);
}

/* Returns the number of wall pixels. */
static guint64 paint_front_to_back(OrtSight *sight, const OrtScenery *scenery, guint limit)
{
    Traversal traversal = {sight, .limit = limit};

    g_array_set_size(sight->seen, 0);
    g_array_set_size(sight->drawn, 0);
    memset(sight->counts, 0, sizeof sight->counts);
    ort_columns_init(&traversal.columns, scenery, &sight->query.walker);
    traversal.columns.picture = sight->picture;
    if (sight->tree->subsectors->len > 0)
        visit(&traversal, ort_tree_root(sight->tree), TRUE);
    sight->drawsegs = traversal.columns.drawsegs;
    sight->visplanes = (int)traversal.columns.visplanes->len;
    ort_columns_clear(&traversal.columns);
    return traversal.columns.wall_pixels;
}

static guint64 paint_back_to_front(OrtSight *sight, const OrtScenery *scenery, const GArray *walls,
                                   guint limit)
{
    OrtColumns columns;

    ort_columns_init(&columns, scenery, &sight->query.walker);
    for (guint i = 0; i < walls->len; i++) {
        OrtProjection projection = {ort_tree_seg(sight->tree, g_array_index(walls, int, i))};
        columns.picture = i < limit ? sight->picture : NULL;
        if (ort_columns_project(&columns, projection.seg->ends[0], projection.seg->ends[1],
                                &projection))
            ort_columns_overpaint(&columns, &projection);
    }
    ort_columns_clear(&columns);
    return columns.wall_pixels;
}

static GArray *list_back_to_front(const OrtSight *sight)
{
    GArray *walls = g_array_new(FALSE, FALSE, sizeof(int));

    for (guint i = sight->seen->len; i-- > 0;)
        if (g_array_index(sight->seen, OrtSeen, i).fate != ORT_FATE_AWAY)
            g_array_append_val(walls, g_array_index(sight->seen, OrtSeen, i).seg);
    return walls;
}

OrtSight *ort_sight_new(OrtTree *tree, const OrtScenery *scenery, const OrtSightQuery *query)
{
    OrtSight *sight = g_atomic_rc_box_new0(OrtSight);
    gboolean whole = query->replay >= 1 && !query->painter;

    sight->tree = ort_tree_ref(tree);
    sight->query = *query;
    sight->seen = g_array_new(FALSE, FALSE, sizeof(OrtSeen));
    sight->drawn = g_array_new(FALSE, FALSE, sizeof(int));
    sight->path = g_array_new(FALSE, FALSE, sizeof(int));
    sight->picture = ort_image_new(ORT_SIGHT_WIDTH, ORT_SIGHT_HEIGHT);
    for (int i = 0; i < ORT_SIGHT_WIDTH * ORT_SIGHT_HEIGHT; i++)
        sight->picture->pixels[i] = UNPAINTED;
    for (int child = ort_tree_root(tree); child >= 0;
         child = ort_tree_node(tree, child)
                     ->children[ort_node_side(ort_tree_node(tree, child), query->walker.at)])
        g_array_append_val(sight->path, child);

    /* A replay has to count the walls before it knows where to stop. */
    double seen_pixels = (double)paint_front_to_back(sight, scenery, whole ? G_MAXUINT : 0);
    g_autoptr(GArray) backward = list_back_to_front(sight);
    sight->walls = g_array_ref(query->painter ? backward : sight->drawn);
    sight->n_replayed = (guint)lround(query->replay * sight->walls->len);
    if (!whole && !query->painter)
        paint_front_to_back(sight, scenery, sight->n_replayed);
    double painted = (double)paint_back_to_front(sight, scenery, backward,
                                                 query->painter ? sight->n_replayed : 0);
    sight->overdraw[0] = seen_pixels > 0;
    sight->overdraw[1] = seen_pixels > 0 ? painted / seen_pixels : 0;
    return sight;
}

OrtSight *ort_sight_ref(OrtSight *sight)
{
    return sight ? g_atomic_rc_box_acquire(sight) : NULL;
}

static void clear_sight(gpointer data)
{
    OrtSight *sight = data;

    g_array_unref(sight->seen);
    g_array_unref(sight->walls);
    g_array_unref(sight->drawn);
    g_array_unref(sight->path);
    ort_image_unref(sight->picture);
    ort_tree_unref(sight->tree);
}

void ort_sight_unref(OrtSight *sight)
{
    if (sight)
        g_atomic_rc_box_release_full(sight, clear_sight);
}
