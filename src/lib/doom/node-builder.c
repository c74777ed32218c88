#include "lib/doom/node-builder.h"

#include <string.h>

#include "base/error.h"
#include "base/validate.h"

#define CANDIDATES 48
/* A point nearer to a splitter than this is on it. */
#define THICKNESS 0.02
/* Cuts along a slanted line leave ends that a WAD has to round. */
#define SLANT_COST 0.25
#define MOST_COMPARISONS 200000000

enum {
    FRONT = 1,
    BACK = 2
};

typedef struct {
    OrtTree *tree;
    /* The sets of segs on the way down to the present node, which is last. */
    GArray *stack;
    /* The present set's x and y of both ends, from its first point. */
    float *coordinates[4];
    int capacity;
    /* By line: the last node that tried it. */
    int *tried;
    int visits;
    /* Pairs of segs compared to prove a set convex. */
    gint64 comparisons;
} Builder;

typedef struct {
    OrtSpot from;
    /* A unit vector. */
    OrtSpot way;
} Splitter;

static Splitter splitter_of(const OrtMap *map, const OrtSeg *seg)
{
    const OrtMapLine *line = ort_map_line(map, seg->line);
    OrtSpot a = ort_line_end(map, line, seg->side);
    OrtSpot b = ort_line_end(map, line, !seg->side);
    double length = ort_spot_distance(a, b);

    return (Splitter){a, {(b.x - a.x) / length, (b.y - a.y) / length}};
}

static inline double distance_to(const Splitter *splitter, OrtSpot spot)
{
    return (spot.x - splitter->from.x) * splitter->way.y -
           (spot.y - splitter->from.y) * splitter->way.x;
}

/* FRONT, BACK or both. A seg along the splitter goes to the side that it faces. */
static inline int classify(const Splitter *splitter, const OrtSeg *seg)
{
    double a = distance_to(splitter, seg->ends[0]);
    double b = distance_to(splitter, seg->ends[1]);
    int sides = (MAX(a, b) > THICKNESS ? FRONT : 0) | (MIN(a, b) < -THICKNESS ? BACK : 0);

    if (sides)
        return sides;
    return (seg->ends[1].x - seg->ends[0].x) * splitter->way.x +
                       (seg->ends[1].y - seg->ends[0].y) * splitter->way.y >
                   0
               ? FRONT
               : BACK;
}

static inline double weigh(const Splitter *splitter, int front, int back, int cuts, double split_cost)
{
    gboolean slanted = splitter->way.x != 0 && splitter->way.y != 0;
    return ABS(front - back) + split_cost * cuts * (slanted ? 1 + SLANT_COST : 1);
}

int ort_splitter_classify(const OrtSpot ends[2], const OrtSeg *seg)
{
    return classify(&(Splitter){ends[0], ort_spot_way(ends[0], ends[1])}, seg) - FRONT;
}

OrtAppraisal ort_splitter_appraise(const OrtSpot ends[2], const GArray *segs, double split_cost)
{
    Splitter splitter = {ends[0], ort_spot_way(ends[0], ends[1])};
    OrtAppraisal appraisal = {0};

    for (guint i = 0; i < segs->len; i++) {
        int sides = classify(&splitter, &g_array_index(segs, OrtSeg, i));
        appraisal.front += (sides & FRONT) != 0;
        appraisal.back += (sides & BACK) != 0;
        appraisal.cuts += sides == (FRONT | BACK);
    }
    appraisal.cost = appraisal.front && appraisal.back
                         ? weigh(&splitter, appraisal.front, appraisal.back, appraisal.cuts, split_cost)
                         : INFINITY;
    return appraisal;
}

static void load_coordinates(Builder *builder, const OrtSeg *segs, int count)
{
    if (count > builder->capacity) {
        builder->capacity = 2 * count;
        for (int k = 0; k < 4; k++)
            builder->coordinates[k] = g_renew(float, builder->coordinates[k], builder->capacity);
    }
    for (int i = 0; i < count; i++) {
        for (gsize end = 0; end < 2; end++) {
            builder->coordinates[2 * end][i] = (float)(segs[i].ends[end].x - segs->ends[0].x);
            builder->coordinates[2 * end + 1][i] = (float)(segs[i].ends[end].y - segs->ends[0].y);
        }
    }
}

/* INFINITY for one that has nothing behind it. */
static double find_cost(const Builder *builder, const Splitter *splitter, OrtSpot origin, int count)
{
    const float *restrict x0 = builder->coordinates[0];
    const float *restrict y0 = builder->coordinates[1];
    const float *restrict x1 = builder->coordinates[2];
    const float *restrict y1 = builder->coordinates[3];
    float dx = (float)splitter->way.x;
    float dy = (float)splitter->way.y;
    float high = (float)(THICKNESS - distance_to(splitter, origin));
    float low = (float)(-THICKNESS - distance_to(splitter, origin));
    int front = 0, back = 0, cuts = 0;

    for (int i = 0; i < count; i++) {
        float a = x0[i] * dy - y0[i] * dx;
        float b = x1[i] * dy - y1[i] * dx;
        int ahead = (a > high) | (b > high);
        int behind = (a < low) | (b < low);
        front += ahead;
        back += behind;
        cuts += ahead & behind;
    }
    if (back == 0)
        return INFINITY;
    return weigh(splitter, front, back, cuts, builder->tree->split_cost);
}

static gboolean parts(const Splitter *splitter, const OrtSeg *segs, int count)
{
    int sides = 0;

    for (int i = 0; i < count && sides != (FRONT | BACK); i++)
        sides |= classify(splitter, &segs[i]);
    return sides == (FRONT | BACK);
}

/* The seg whose line is the best splitter, or -1 if the set is convex. */
static int choose(Builder *builder, const OrtSeg *segs, int count)
{
    const OrtMap *map = builder->tree->map;
    int step = MAX(count / CANDIDATES, 1);
    double least = INFINITY;
    int best = -1;

    load_coordinates(builder, segs, count);
    builder->visits++;
    for (int i = step / 2; i < count; i += step) {
        if (builder->tried[segs[i].line] == builder->visits)
            continue;
        builder->tried[segs[i].line] = builder->visits;
        Splitter splitter = splitter_of(map, &segs[i]);
        double cost = find_cost(builder, &splitter, segs->ends[0], count);
        if (cost < least && parts(&splitter, segs, count)) {
            least = cost;
            best = i;
        }
    }
    /* What is left to part may be only the two sides of one line, or may not have been tried. */
    for (int i = 0; i < count && best < 0 && builder->comparisons < MOST_COMPARISONS; i++) {
        builder->comparisons += count;
        Splitter splitter = splitter_of(map, &segs[i]);
        best = parts(&splitter, segs, count) ? i : -1;
    }
    return best;
}

/* Replaces the set at the top of the stack with its back half, and then its front half, whose size
 * it returns. */
static int divide(GArray *stack, int count, const Splitter *splitter)
{
    guint start = stack->len - count;
    int n_front = 0, n_back = 0;

    g_array_set_size(stack, stack->len + count);
    OrtSeg *back = &g_array_index(stack, OrtSeg, start);
    OrtSeg *front = back + count;
    for (int i = 0; i < count; i++) {
        OrtSeg seg = back[i];
        int sides = classify(splitter, &seg);
        if (sides & FRONT)
            front[n_front++] = seg;
        if (sides & BACK)
            back[n_back++] = seg;
        if (sides == (FRONT | BACK)) {
            double a = distance_to(splitter, seg.ends[0]);
            OrtSpot cut = ort_spot_mix(seg.ends[0], seg.ends[1],
                                       a / (a - distance_to(splitter, seg.ends[1])));
            front[n_front - 1].ends[a > 0] = back[n_back - 1].ends[a < 0] = cut;
        }
    }
    memmove(back + n_back, front, n_front * sizeof *front);
    g_array_set_size(stack, start + n_back + n_front);
    return n_front;
}

/* Takes `count` segs off the stack, and returns their child. Past the limits it makes leaves of
 * what is left, and the tree is refused. */
static int build(Builder *builder, int count, int depth)
{
    OrtTree *tree = builder->tree;
    guint start = builder->stack->len - count;
    const OrtSeg *segs = &g_array_index(builder->stack, OrtSeg, start);
    int best = depth <= ORT_DEEPEST_TREE && tree->segs->len < 8 * ORT_MAP_MOST
                   ? choose(builder, segs, count)
                   : -1;

    if (best < 0) {
        OrtSubsector subsector = {(int)tree->segs->len, count};
        g_array_append_vals(tree->segs, segs, count);
        g_array_append_val(tree->subsectors, subsector);
        g_array_set_size(builder->stack, start);
        return ~((int)tree->subsectors->len - 1);
    }
    Splitter splitter = splitter_of(tree->map, &segs[best]);
    OrtNode node = {
        {splitter.from,
         ort_line_end(tree->map, ort_map_line(tree->map, segs[best].line), !segs[best].side)}};
    node.children[0] = build(builder, divide(builder->stack, count, &splitter), depth + 1);
    node.children[1] = build(builder, (int)(builder->stack->len - start), depth + 1);
    g_array_append_val(tree->nodes, node);
    return (int)tree->nodes->len - 1;
}

/* A seg lies on its own side of every splitter above it, to within what rounding allows. */
static void validate_child(const OrtTree *tree, int child, int parent, int side)
{
    if (child >= 0) {
        g_assert_cmpint(ort_tree_node(tree, child)->parent, ==, parent);
        for (int i = 0; i < 2; i++)
            validate_child(tree, ort_tree_node(tree, child)->children[i], child, i);
        return;
    }
    const OrtSubsector *subsector = ort_tree_subsector(tree, ~child);
    g_assert_cmpint(subsector->count, >, 0);
    while (parent >= 0) {
        const OrtNode *node = ort_tree_node(tree, parent);
        double length = hypot(node->ends[1].x - node->ends[0].x, node->ends[1].y - node->ends[0].y);
        for (int i = 0; i < 2 * subsector->count; i++) {
            OrtSpot end = ort_tree_seg(tree, subsector->first + i / 2)->ends[i % 2];
            double ahead = ort_spot_side(node->ends[0], node->ends[1], end) / length;
            g_assert_cmpfloat(side ? -ahead : ahead, >, -1);
        }
        side = node->parent >= 0 && ort_tree_node(tree, node->parent)->children[1] == parent;
        parent = node->parent;
    }
}

static void validate(const OrtTree *tree)
{
    if (tree->subsectors->len == 0)
        return;
    g_assert_cmpuint(tree->subsectors->len, ==, tree->nodes->len + 1);
    validate_child(tree, ort_tree_root(tree), -1, 0);
}

OrtTree *ort_tree_build(OrtMap *map, double split_cost, GError **error)
{
    g_autoptr(OrtTree) tree = ort_tree_new(map);
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(OrtSeg));
    g_autofree int *tried = g_new0(int, map->lines->len + 1);
    Builder builder = {tree, stack, .tried = tried};

    tree->split_cost = split_cost;
    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i / 2);
        OrtSeg seg = {
            {ort_line_end(map, line, i % 2), ort_line_end(map, line, !(i % 2))}, i / 2, i % 2};
        if (line->sides[seg.side].sector != ORT_SOLID && !ort_spot_equal(seg.ends[0], seg.ends[1]))
            g_array_append_val(stack, seg);
    }
    if (stack->len > 0)
        build(&builder, (int)stack->len, 0);
    for (int k = 0; k < 4; k++)
        g_free(builder.coordinates[k]);
    if (tree->segs->len >= 8 * ORT_MAP_MOST) {
        ort_refuse(error, _("The lines cut each other into more than the limit of %d segs"),
                   8 * ORT_MAP_MOST);
        return NULL;
    }
    if (builder.comparisons >= MOST_COMPARISONS) {
        ort_refuse(error, _("Too many lines lie on each other, or around one convex room"));
        return NULL;
    }
    if (!ort_tree_finish(tree, error))
        return NULL;
    ORT_VALIDATE(validate(tree));
    return g_steal_pointer(&tree);
}
