/* The tree grows breadth first, which makes Dalí's cross of a tesseract. A polyhedron's face is
 * passed over where it would lie on another; if that leaves several pieces, seeded random orders
 * are tried. */
#include "lib/geometry/net.h"

#include <math.h>
#include <string.h>

#include "base/arrays.h"
#include "lib/geometry/linear.h"
#include "lib/geometry/polygon.h"

/* In pairs of faces compared, over all the tries. */
#define TRYING_WORK 3000000
#define MOST_TRIES 100

/* A way across a ridge. */
typedef struct {
    int from;
    int to;
    int point;
} Crossing;

static const double *point_of(const OrtNet *net, int point)
{
    return &g_array_index(net->points, double, 4 * (gsize)point);
}

static OrtNet *new_net(int n)
{
    return g_memdup2(&(OrtNet){n, g_array_new(FALSE, TRUE, sizeof(double)), ort_lists_new(),
                               g_array_new(FALSE, TRUE, sizeof(OrtLeaf))},
                     sizeof(OrtNet));
}

void ort_net_free(OrtNet *net)
{
    g_array_unref(net->points);
    ort_lists_free(net->polygons);
    g_array_unref(net->leaves);
    g_free(net);
}

static void apply(const OrtFold *fold, const double *point, double *place)
{
    for (int k = 0; k < 4; k++)
        place[k] = ort_dot(fold->rotation[k], point, 4) + fold->shift[k];
}

void ort_net_place(const OrtNet *net, const OrtFold *fold, int point, double *place)
{
    apply(fold, point_of(net, point), place);
}

/* Turns a vector by a share of the angle that carries one unit vector to another. */
static void turn(double *vector, const double *from, const double *to, double share)
{
    double across[4];

    memcpy(across, to, sizeof across);
    ort_vector_reject(across, from, 4);
    double angle = share * atan2(ort_vector_normalise(across, 4), ort_dot(from, to, 4));
    double x = ort_dot(vector, from, 4), y = ort_dot(vector, across, 4);
    ort_vector_add(vector, x * cos(angle) - y * sin(angle) - x, from, 4);
    ort_vector_add(vector, x * sin(angle) + y * cos(angle) - y, across, 4);
}

/* A leaf turns about its hinge toward the plane of its parent, and then moves with that. */
static OrtFold hang(const OrtLeaf *leaf, const double *parent_normal, const OrtFold *parent,
                    double opening)
{
    OrtFold fold = {0};
    double hinge[4];

    for (int k = 0; k < 4; k++) {
        double axis[4] = {0};
        axis[k] = 1;
        turn(axis, leaf->normal, parent_normal, opening);
        for (int row = 0; row < 4; row++)
            fold.rotation[row][k] = ort_dot(parent->rotation[row], axis, 4);
    }
    apply(&fold, leaf->hinge, hinge);
    apply(parent, leaf->hinge, fold.shift);
    ort_vector_add(fold.shift, -1, hinge, 4);
    return fold;
}

static OrtFold lay_face_down(const OrtNet *net, const OrtLeaf *leaf)
{
    double down[4] = {0};

    down[net->n - 1] = -1;
    OrtFold fold = hang(
        &(OrtLeaf){.normal = {leaf->normal[0], leaf->normal[1], leaf->normal[2], leaf->normal[3]}},
        down, &(OrtFold){{{1}, {0, 1}, {0, 0, 1}, {0, 0, 0, 1}}}, 1);
    fold.shift[net->n - 1] =
        ort_dot(leaf->normal, point_of(net, ort_lists_get(net->polygons, leaf->first).at[0]), 4);
    return fold;
}

OrtFold *ort_net_unfold(const OrtNet *net, double opening)
{
    OrtFold *folds = g_new0(OrtFold, net->leaves->len);

    for (int i = 0; i < (int)net->leaves->len; i++) {
        const OrtLeaf *leaf = ort_net_leaf(net, i);
        folds[i] = i == 0 ? lay_face_down(net, leaf)
                          : hang(leaf, ort_net_leaf(net, leaf->parent)->normal,
                                 &folds[leaf->parent], opening);
    }
    return folds;
}

/* One try at a tree. Its leaves are the net's, in the order in which they are hung. */
typedef struct {
    const OrtNet *net;
    const GArray *crossings;
    const OrtLists *leaving;
    GArray *leaves;
    /* By the net's leaf: its place among those + 1, and its motion. By corner: where it lies. */
    int *places;
    OrtFold *folds;
    vec2s *corners;
    int n_pieces;
} Tree;

static vec2s *corners_of(const Tree *tree, const OrtLeaf *leaf)
{
    return &tree->corners[g_array_index(tree->net->polygons->starts, int, leaf->first)];
}

static gboolean lies_on_another(const Tree *tree, const OrtLeaf *leaf, const OrtFold *fold)
{
    OrtList polygon = ort_lists_get(tree->net->polygons, leaf->first);
    double place[4];

    for (int i = 0; i < polygon.count; i++) {
        ort_net_place(tree->net, fold, polygon.at[i], place);
        corners_of(tree, leaf)[i] = (vec2s){{(float)place[0], (float)place[1]}};
    }
    for (guint i = 0; i < tree->leaves->len; i++) {
        const OrtLeaf *other = &g_array_index(tree->leaves, OrtLeaf, i);
        if (other->piece == leaf->piece &&
            ort_polygons_overlap(corners_of(tree, leaf), polygon.count, corners_of(tree, other),
                                 ort_lists_get(tree->net->polygons, other->first).count))
            return TRUE;
    }
    return FALSE;
}

/* The crossing comes from -1 for the first leaf. Adds those that leave the new leaf to `waiting`.
 */
static gboolean add_leaf(Tree *tree, Crossing crossing, gboolean starts_piece, GArray *waiting)
{
    OrtLeaf leaf = *ort_net_leaf(tree->net, crossing.to);
    OrtList onward = ort_lists_get(tree->leaving, crossing.to);

    leaf.parent = crossing.from < 0 ? -1 : tree->places[crossing.from] - 1;
    leaf.piece =
        starts_piece ? tree->n_pieces++ : g_array_index(tree->leaves, OrtLeaf, leaf.parent).piece;
    memcpy(leaf.hinge, point_of(tree->net, crossing.point), sizeof leaf.hinge);
    tree->folds[crossing.to] = crossing.from < 0
                                   ? lay_face_down(tree->net, &leaf)
                                   : hang(&leaf, ort_net_leaf(tree->net, crossing.from)->normal,
                                          &tree->folds[crossing.from], 1);
    if (tree->net->n == 3 && lies_on_another(tree, &leaf, &tree->folds[crossing.to]))
        return FALSE;
    tree->places[crossing.to] = (int)g_array_append_val(tree->leaves, leaf)->len;
    for (int i = 0; i < onward.count; i++)
        g_array_append_val(waiting, g_array_index(tree->crossings, Crossing, onward.at[i]));
    return TRUE;
}

/* The crossings are drawn as in a Fisher-Yates shuffle, or without a generator in turn. When none
 * waits, one that was refused starts a new piece. */
static void grow(Tree *tree, int root, GRand *random)
{
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(Crossing));
    g_autoptr(GArray) refused = g_array_new(FALSE, FALSE, sizeof(Crossing));

    add_leaf(tree, (Crossing){-1, root}, TRUE, waiting);
    for (guint next = 0, retried = 0; next < waiting->len || retried < refused->len;) {
        gboolean stuck = next == waiting->len;
        Crossing *first = stuck ? &g_array_index(refused, Crossing, retried++)
                                : &g_array_index(waiting, Crossing, next++);
        Crossing *chosen = random && !stuck
                               ? first + g_rand_int_range(random, 0, (int)(waiting->len - next + 1))
                               : first;
        Crossing crossing = *chosen;
        *chosen = *first;
        if (!tree->places[crossing.to] && !add_leaf(tree, crossing, stuck, waiting))
            g_array_append_val(refused, crossing);
    }
}

/* The lowest neighbour comes first, so that what hangs beyond it is at the bottom. */
static int compare_crossings(gconstpointer a, gconstpointer b, gpointer net)
{
    return ort_compare_doubles(&ort_net_leaf(net, ((const Crossing *)a)->to)->normal[1],
                               &ort_net_leaf(net, ((const Crossing *)b)->to)->normal[1]);
}

/* Puts the net's leaves into the order of their tree. */
static OrtNet *choose_spanning_tree(OrtNet *net, GArray *crossings)
{
    int count = (int)net->leaves->len;
    g_autoptr(OrtLists) starts = ort_lists_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree OrtFold *folds = g_new0(OrtFold, count);
    g_autofree vec2s *corners = g_new0(vec2s, net->polygons->items->len);
    GArray *best = NULL;
    int root = 0;

    g_array_sort_with_data(crossings, compare_crossings, net);
    for (guint i = 0; i < crossings->len; i++)
        ort_lists_add(starts, &g_array_index(crossings, Crossing, i).from, 1);
    g_autoptr(OrtLists) leaving = ort_lists_invert(starts, count);
    for (int i = 0; i < count; i++)
        if (ort_net_leaf(net, i)->normal[net->n - 1] <
            ort_net_leaf(net, root)->normal[net->n - 1] - 1e-9)
            root = i;
    for (int try = 0;
         !best || (net->n_pieces > 1 && try < MIN(TRYING_WORK / count / count, MOST_TRIES));
         try++) {
        g_autofree int *places = g_new0(int, count);
        g_autoptr(GArray) leaves = g_array_new(FALSE, FALSE, sizeof(OrtLeaf));
        Tree tree = {net, crossings, leaving, leaves, places, folds, corners};
        grow(&tree, root, try ? random : NULL);
        if (!best || tree.n_pieces < net->n_pieces) {
            ort_array_replace(&best, g_steal_pointer(&leaves));
            net->n_pieces = tree.n_pieces;
        }
    }
    ort_array_replace(&net->leaves, best);
    return net;
}

OrtNet *ort_net_of_shape(const OrtShape *shape)
{
    const OrtPolytope *polytope = shape->polytope;
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(Crossing));
    g_autoptr(OrtLists) holders =
        ort_lists_invert(polytope->ranks[3], ort_lists_count(polytope->ranks[2]));
    OrtNet *net = new_net(4);

    for (int i = 0; i < 4 * polytope->n_vertices; i++)
        g_array_append_val(net->points, (double){polytope->vertices[i] - shape->centre[i % 4]});
    for (int facet = 0; facet < shape->n_facets; facet++) {
        if (ort_lists_get(polytope->facets, facet).count == 0)
            continue;
        int cell = (int)net->leaves->len;
        OrtList faces = ort_lists_get(polytope->ranks[3], cell);
        OrtLeaf leaf = {facet, ort_lists_count(net->polygons), faces.count};
        memcpy(leaf.normal, ort_shape_plane(shape, facet), sizeof leaf.normal);
        g_array_append_val(net->leaves, leaf);
        for (int f = 0; f < faces.count; f++) {
            OrtList face = ort_lists_get(polytope->ranks[2], faces.at[f]);
            const int *cells = ort_lists_get(holders, faces.at[f]).at;
            ort_lists_add(net->polygons, face.at, face.count);
            g_array_append_vals(crossings,
                                &(Crossing){cell, cells[0] + cells[1] - cell, face.at[0]}, 1);
        }
    }
    return choose_spanning_tree(net, crossings);
}

int ort_net_find_across(const OrtLists *around, int polygon, int from, int to)
{
    OrtList candidates = ort_lists_get(around, from);

    for (int i = 0; i < candidates.count; i++)
        if (candidates.at[i] != polygon &&
            ort_list_has(ort_lists_get(around, to), candidates.at[i]))
            return candidates.at[i];
    return -1;
}

OrtNet *ort_net_of_section(const OrtSection *section)
{
    g_autoptr(GArray) crossings = g_array_new(FALSE, FALSE, sizeof(Crossing));
    OrtNet *net = new_net(3);

    for (int i = 0; i < 4 * section->n_vertices; i++)
        g_array_append_val(net->points, (double){i % 4 < 3 ? section->vertices[i / 4][i % 4] : 0});
    for (int f = 0; f < section->n_faces; f++) {
        const OrtFace *face = &section->faces[f];
        g_array_append_vals(
            net->leaves,
            &(OrtLeaf){face->facet, f, 1, {face->normal[0], face->normal[1], face->normal[2]}}, 1);
        ort_lists_add(net->polygons, &section->corners[face->first], face->count);
    }
    g_autoptr(OrtLists) around = ort_lists_invert(net->polygons, section->n_vertices);
    for (int f = 0; f < section->n_faces; f++) {
        OrtList face = ort_lists_get(net->polygons, f);
        for (int i = 0; i < face.count; i++) {
            int other = ort_net_find_across(around, f, face.at[i], face.at[(i + 1) % face.count]);
            g_array_append_vals(crossings, &(Crossing){f, other, face.at[i]}, other >= 0);
        }
    }
    return choose_spanning_tree(net, crossings);
}
