#include "lib/doom/node-builder.h"

#include <stdalign.h>
#include <string.h>

#include "base/error.h"
#include "base/validate.h"

/* About so many segs are tried at a node; twice as many in a large set. */
#define CANDIDATES 9
#define LARGE_SET 200
/* Of a splitter that lies on no line, between its two points. */
#define FREE_LENGTH 64
#define LANES 4
/* Scoring asks this often whether the candidate has lost already. */
#define BLOCKS_A_CHECK 8
/* A point nearer to a splitter than this is on it. */
#define THICKNESS 0.02
/* Cuts along a slanted line leave ends that a WAD has to round. */
#define SLANT_COST 0.25
/* No splitter can do much better, so the search stops. */
#define GOOD_ENOUGH 0.5
#define MOST_COMPARISONS 200000000

enum {
    FRONT = 1,
    BACK = 2
};

typedef struct {
    OrtSpot from;
    /* A unit vector. */
    OrtSpot way;
} Splitter;

typedef float Floats __attribute__((vector_size(LANES * sizeof(float))));
typedef int Counts __attribute__((vector_size(LANES * sizeof(int))));

/* Both ends of some segs. */
typedef struct {
    Floats x[2];
    Floats y[2];
} Block;

typedef struct {
    OrtTree *tree;
    /* By line and side. */
    Splitter *splitters;
    /* The sets of segs on the way down to the present node, which is last. */
    GArray *stack;
    /* The present set, from its first point. */
    Block *blocks;
    int capacity;
    /* By line: the last node that tried it. */
    int *tried;
    int visits;
    /* Pairs of segs compared to prove a set convex. */
    gint64 comparisons;
} Builder;

static Splitter splitter_of(const Builder *builder, const OrtSeg *seg)
{
    return builder->splitters[2 * seg->line + seg->side];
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

static inline double splitter_cost(const Splitter *splitter, int front, int back, int cuts,
                                   double split_cost)
{
    gboolean slanted = splitter->way.x != 0 && splitter->way.y != 0;
    return ABS(front - back) / 4.0 + split_cost * cuts * (slanted ? 1 + SLANT_COST : 1);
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
    appraisal.cost =
        appraisal.front && appraisal.back
            ? splitter_cost(&splitter, appraisal.front, appraisal.back, appraisal.cuts, split_cost)
            : INFINITY;
    return appraisal;
}

/* The last block is filled up with NANs, which lie on neither side of anything. */
static void load_blocks(Builder *builder, const OrtSeg *segs, int count)
{
    int n_blocks = (count + LANES - 1) / LANES;
    OrtSpot origin = segs->ends[0];

    if (!builder->blocks || n_blocks > builder->capacity) {
        builder->capacity = 2 * n_blocks;
        g_aligned_free(builder->blocks);
        builder->blocks = g_aligned_alloc(builder->capacity, sizeof(Block), alignof(Block));
    }
    for (int end = 0; end < 2; end++)
        builder->blocks[n_blocks - 1].x[end] = builder->blocks[n_blocks - 1].y[end] =
            (Floats){0} + NAN;
    for (guint i = 0; i < (guint)count; i++) {
        Block *block = &builder->blocks[i / LANES];
        for (int end = 0; end < 2; end++) {
            block->x[end][i % LANES] = (float)(segs[i].ends[end].x - origin.x);
            block->y[end][i % LANES] = (float)(segs[i].ends[end].y - origin.y);
        }
    }
}

static inline int count_lanes(Counts counts)
{
    return counts[0] + counts[1] + counts[2] + counts[3];
}

/* INFINITY for one that has nothing on a side, or whose cuts alone cost more than `bound`. A seg's
 * own line has that seg in front. */
static inline double find_cost(const Builder *builder, const Splitter *splitter, OrtSpot origin,
                               int count, gboolean of_seg, double bound)
{
    float dx = (float)splitter->way.x;
    float dy = (float)splitter->way.y;
    float high = (float)(THICKNESS - distance_to(splitter, origin));
    float low = (float)(-THICKNESS - distance_to(splitter, origin));
    double cut_cost = splitter_cost(splitter, 0, 0, 1, builder->tree->split_cost);
    Counts front = {0}, back = {0}, cuts = {0};

    for (int i = 0; i * LANES < count; i++) {
        const Block *block = &builder->blocks[i];
        Floats a = block->x[0] * dy - block->y[0] * dx;
        Floats b = block->x[1] * dy - block->y[1] * dx;
        /* A comparison that holds gives -1. */
        Counts ahead = (a > high) | (b > high);
        Counts behind = (a < low) | (b < low);
        front -= ahead;
        back -= behind;
        cuts -= ahead & behind;
        if (i % BLOCKS_A_CHECK == BLOCKS_A_CHECK - 1 && cut_cost * count_lanes(cuts) >= bound)
            return INFINITY;
    }
    if (count_lanes(back) == 0 || (count_lanes(front) == 0 && !of_seg))
        return INFINITY;
    return splitter_cost(splitter, count_lanes(front), count_lanes(back), count_lanes(cuts),
                         builder->tree->split_cost);
}

static gboolean separates(const Splitter *splitter, const OrtSeg *segs, int count)
{
    int sides = 0;

    for (int i = 0; i < count && sides != (FRONT | BACK); i++)
        sides |= classify(splitter, &segs[i]);
    return sides == (FRONT | BACK);
}

/* The best splitter so far, and a second spot on it. */
typedef struct {
    double cost;
    Splitter splitter;
    OrtSpot second;
} Choice;

static inline void consider(const Builder *builder, const OrtSeg *segs, int count,
                            Splitter splitter, OrtSpot second, gboolean of_seg, Choice *best)
{
    double cost = find_cost(builder, &splitter, segs->ends[0], count, of_seg, best->cost);

    if (cost < best->cost)
        *best = (Choice){cost, splitter, second};
}

/* Its cost is INFINITY if the set is convex. */
static Choice choose(Builder *builder, const OrtSeg *segs, int count)
{
    const OrtMap *map = builder->tree->map;
    int step = MAX(count / (count > LARGE_SET ? 2 * CANDIDATES : CANDIDATES), 1);
    Choice best = {INFINITY};

    load_blocks(builder, segs, count);
    builder->visits++;
    for (int i = step / 2; i < count && best.cost > GOOD_ENOUGH; i += step) {
        int line = segs[i].line;
        if (builder->tried[line] != builder->visits)
            consider(builder, segs, count, splitter_of(builder, &segs[i]),
                     ort_line_end(map, ort_map_line(map, line), !segs[i].side), TRUE, &best);
        builder->tried[line] = builder->visits;
    }
    /* A line square to a wall at its end often cuts less, as across the mouth of a corridor. */
    for (int i = 0; i < count && isfinite(best.cost) && best.cost > builder->tree->split_cost;
         i += step) {
        Splitter own = splitter_of(builder, &segs[i]);
        OrtSpot way = fabs(own.way.x) > fabs(own.way.y) ? (OrtSpot){0, 1} : (OrtSpot){1, 0};
        consider(builder, segs, count, (Splitter){own.from, way},
                 ort_spot_along(own.from, way, FREE_LENGTH), FALSE, &best);
    }
    if (isfinite(best.cost) && !separates(&best.splitter, segs, count))
        best.cost = INFINITY;
    /* What is left to part may be only the two sides of one line, or may not have been tried. */
    for (int i = 0; i < count && !isfinite(best.cost) && builder->comparisons < MOST_COMPARISONS;
         i++) {
        Splitter splitter = splitter_of(builder, &segs[i]);
        builder->comparisons += count;
        if (separates(&splitter, segs, count))
            best = (Choice){0, splitter,
                            ort_line_end(map, ort_map_line(map, segs[i].line), !segs[i].side)};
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
    Choice best = depth <= ORT_DEEPEST_TREE && tree->segs->len < ORT_MOST_SEGS
                      ? choose(builder, segs, count)
                      : (Choice){INFINITY};

    if (!isfinite(best.cost)) {
        OrtSubsector subsector = {(int)tree->segs->len, count};
        g_array_append_vals(tree->segs, segs, count);
        g_array_append_val(tree->subsectors, subsector);
        g_array_set_size(builder->stack, start);
        return ~((int)tree->subsectors->len - 1);
    }
    OrtNode node = {{best.splitter.from, best.second}};
    node.children[0] = build(builder, divide(builder->stack, count, &best.splitter), depth + 1);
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
    g_autofree Splitter *splitters = g_new(Splitter, 2 * map->lines->len + 1);
    Builder builder = {tree, splitters, stack, .tried = tried};

    tree->split_cost = split_cost;
    for (int i = 0; i < 2 * (int)map->lines->len; i++) {
        const OrtMapLine *line = ort_map_line(map, i / 2);
        OrtSeg seg = {
            {ort_line_end(map, line, i % 2), ort_line_end(map, line, !(i % 2))}, i / 2, i % 2};
        if (line->sides[seg.side].sector != ORT_SOLID && !ort_spot_equal(seg.ends[0], seg.ends[1]))
            g_array_append_val(stack, seg);
        splitters[i] = (Splitter){seg.ends[0], ort_spot_way(seg.ends[0], seg.ends[1])};
    }
    if (stack->len > 0)
        build(&builder, (int)stack->len, 0);
    g_aligned_free(builder.blocks);
    if (tree->segs->len >= ORT_MOST_SEGS) {
        ort_refuse(error, _("The lines cut each other into more than the limit of %d segs"),
                   ORT_MOST_SEGS);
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
