/* Halfspace intersection by incremental clipping of a box. The polyhedron is kept as a 3-regular
 * planar graph, as in Voro++: a plane splits the edges that it crosses, and the new vertices close
 * into a face. Planes are taken nearest first, by a bucket sort, and each costs one pass over the
 * vertices.
 *
 * Invariant (validate_graph): every vertex has three neighbours that link back to it. Where more
 * than three planes meet, the graph holds several vertices at one point, so no cut is a special
 * case; union-find welds them at the end. */
#include "lib/geometry/section.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/validate.h"

/* A vertex this near a plane, as a fraction of the radius, is on it. */
#define TOLERANCE 1e-11
/* Likewise, what single precision may be out by. */
#define FLOAT_ERROR 2e-6
#define BOX_WALL (-1)
/* Planes are sorted into so many shells by their distance. */
#define MAX_SHELLS 256
/* About so many planes of a long list are taken in each stride through it. */
#define PLANES_PER_STRIDE 32
/* In radii: half the side of the first box, and a distance beyond its corners. */
#define BOX_HALF_SIDE 1.25
#define BOX_REACH 2.2
/* After so many planes, what is left is measured again, to pass over those that cannot reach it. */
#define MEASURING_INTERVAL 32

typedef struct {
    double point[3];
    /* Beyond the plane being applied, and 0 between planes. */
    double height;
    /* Anticlockwise seen from outside. The face left of the edge to next[i] lies in plane[i]. */
    int next[3];
    int plane[3];
    /* Scratch: its new index, or its parent while welding. */
    int link;
    int visited;
} Node;

typedef float Float4 __attribute__((vector_size(16), aligned(4)));
typedef gint64 Long2 __attribute__((vector_size(16)));

/* Rough copies of the points of four nodes, which rule out most nodes four at a time. */
typedef struct {
    Float4 at[3];
} Block;

typedef struct {
    int plane;
    int shell;
    float distance;
} Ranked;

struct OrtCutter {
    Node *nodes;
    Block *blocks;
    /* The nodes that are on or beyond the plane being applied. */
    int *reached;
    int n_nodes;
    int room;
    Ranked *ranked;
    Ranked *order;
    int order_room;
    double error;
    double tolerance;
    double radius;
    OrtSection section;
};

OrtCutter *ort_cutter_new(void)
{
    return g_new0(OrtCutter, 1);
}

void ort_cutter_free(OrtCutter *cutter)
{
    g_free(cutter->nodes);
    g_free(cutter->blocks);
    g_free(cutter->reached);
    g_free(cutter->ranked);
    g_free(cutter->order);
    ort_section_clear(&cutter->section);
    g_free(cutter);
}

void ort_cutter_allow(OrtCutter *cutter, double error)
{
    cutter->error = error;
}

static void reserve(OrtCutter *cutter, int nodes)
{
    OrtSection *section = &cutter->section;
    int old_blocks = cutter->room / 4;

    if (nodes <= cutter->room)
        return;
    cutter->room = 4 * (nodes / 2 + 1);
    cutter->nodes = g_renew(Node, cutter->nodes, cutter->room);
    cutter->blocks = g_renew(Block, cutter->blocks, cutter->room / 4);
    memset(&cutter->blocks[old_blocks], 0, sizeof(Block) * (cutter->room / 4 - old_blocks));
    cutter->reached = g_renew(int, cutter->reached, cutter->room);
    section->vertices = g_realloc_n(section->vertices, cutter->room, sizeof *section->vertices);
    section->faces = g_renew(OrtFace, section->faces, cutter->room);
    section->corners = g_renew(int, section->corners, 3 * (gsize)cutter->room);
}

static inline void copy_roughly(OrtCutter *cutter, int node)
{
    for (int k = 0; k < 3; k++)
        cutter->blocks[node / 4].at[k][node % 4] = (float)cutter->nodes[node].point[k];
}

static inline double dot(const double *a, const double *b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static void start_with_box(OrtCutter *cutter, double half)
{
    reserve(cutter, 8);
    cutter->n_nodes = 8;
    for (int i = 0; i < 8; i++) {
        Node *node = &cutter->nodes[i];
        gboolean odd = __builtin_parity(i);
        for (int axis = 0; axis < 3; axis++) {
            node->point[axis] = i >> axis & 1 ? half : -half;
            node->next[odd ? axis : 2 - axis] = i ^ 1 << axis;
            node->plane[axis] = BOX_WALL;
        }
        node->height = 0;
        copy_roughly(cutter, i);
    }
}

static inline int previous(int slot)
{
    return slot == 0 ? 2 : slot - 1;
}

static inline int slot_of(const Node *node, int neighbour)
{
    return (node->next[1] == neighbour) + 2 * (node->next[2] == neighbour);
}

/* Steps to the next edge of the face that lies left of the edge (node, slot). */
static inline void follow(const Node *nodes, int *node, int *slot)
{
    int to = nodes[*node].next[*slot];
    *slot = previous(slot_of(&nodes[to], *node));
    *node = to;
}

/* Puts a new node on the edge from a node that goes to one that stays. */
static void split_edge(OrtCutter *cutter, int lost, int slot, const OrtHalfspace *halfspace,
                       int plane)
{
    Node *outer = &cutter->nodes[lost];
    int kept = outer->next[slot];
    Node *inner = &cutter->nodes[kept];
    int back = slot_of(inner, lost);
    int index = cutter->n_nodes++;
    Node *node = &cutter->nodes[index];
    double height = dot(halfspace->normal, inner->point) - halfspace->offset;
    /* A vertex on the plane is copied exactly, which is how welding finds its copies. */
    double t = height < -cutter->tolerance ? height / (height - outer->height) : 0;

    for (int k = 0; k < 3; k++)
        node->point[k] = inner->point[k] + t * (outer->point[k] - inner->point[k]);
    node->height = 0;
    node->next[0] = kept;
    node->plane[0] = outer->plane[slot];
    node->plane[1] = plane;
    node->plane[2] = inner->plane[back];
    /* Remember the edge, from which the next new node around the cut is found. */
    node->link = 4 * lost + slot;
    inner->next[back] = index;
    outer->next[slot] = index;
    copy_roughly(cutter, index);
}

/* Joins the new nodes, from `first` on, into the outline of the new face. */
static void close_cut(OrtCutter *cutter, int first)
{
    Node *nodes = cutter->nodes;

    for (int i = first; i < cutter->n_nodes; i++) {
        int node = nodes[i].link / 4;
        int slot = previous(nodes[i].link % 4);
        while (nodes[node].next[slot] < first)
            follow(nodes, &node, &slot);
        nodes[i].next[2] = nodes[node].next[slot];
        nodes[nodes[i].next[2]].next[1] = i;
    }
}

/* Fills the holes that lost nodes leave with nodes from the end. */
static void drop_lost(OrtCutter *cutter, int n_lost)
{
    Node *nodes = cutter->nodes;

    while (n_lost > 0) {
        int hole = cutter->reached[--n_lost];
        int last = --cutter->n_nodes;
        if (last == hole)
            continue;
        nodes[hole] = nodes[last];
        copy_roughly(cutter, hole);
        for (int slot = 0; slot < 3; slot++) {
            Node *neighbour = &nodes[nodes[hole].next[slot]];
            neighbour->next[slot_of(neighbour, last)] = hole;
        }
    }
}

/* A halfspace that cuts nothing may repeat one that did; then the lower number owns the face. */
static void claim_faces(OrtCutter *cutter, const OrtHalfspace *halfspaces, int plane, int n_reached)
{
    const double *normal = halfspaces[plane].normal;
    double length = sqrt(dot(normal, normal));

    for (int i = 0; i < n_reached && length > TOLERANCE; i++) {
        Node *node = &cutter->nodes[cutter->reached[i]];
        if (dot(normal, node->point) - halfspaces[plane].offset < -cutter->tolerance)
            continue;
        for (int slot = 0; slot < 3; slot++) {
            if (node->plane[slot] < plane)
                continue;
            const double *other = halfspaces[node->plane[slot]].normal;
            double other_length = sqrt(dot(other, other));
            double gap = 0;
            for (int k = 0; k < 3; k++)
                gap += fabs(normal[k] / length - other[k] / other_length);
            if (gap < 100 * TOLERANCE)
                node->plane[slot] = plane;
        }
    }
}

/* Lists, in order, all the nodes that are on or beyond a plane, and perhaps a few that are near. */
static int find_reached(OrtCutter *cutter, const OrtHalfspace *halfspace)
{
    float limit = (float)(halfspace->offset - cutter->tolerance - FLOAT_ERROR * cutter->radius);
    float x = (float)halfspace->normal[0];
    float y = (float)halfspace->normal[1];
    float z = (float)halfspace->normal[2];
    const Block *block = cutter->blocks;
    int *reached = cutter->reached;
    int n_nodes = cutter->n_nodes;
    int count = 0;

    for (int first = 0; first < n_nodes; first += 4, block++) {
        __auto_type beyond = block->at[0] * x + block->at[1] * y + block->at[2] * z > limit;
        if (!(((Long2)beyond)[0] | ((Long2)beyond)[1]))
            continue;
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            reached[count] = first + i;
            count -= beyond[i];
        }
    }
    while (count > 0 && reached[count - 1] >= n_nodes)
        count--;
    return count;
}

static void clip(OrtCutter *cutter, const OrtHalfspace *halfspaces, int plane)
{
    const OrtHalfspace *halfspace = &halfspaces[plane];
    int n_reached = find_reached(cutter, halfspace);
    int old_count = cutter->n_nodes;
    int n_lost = 0;

    for (int i = 0; i < n_reached; i++) {
        Node *node = &cutter->nodes[cutter->reached[i]];
        double height = dot(halfspace->normal, node->point) - halfspace->offset;
        if (height > cutter->tolerance) {
            node->height = height;
            cutter->reached[n_lost++] = cutter->reached[i];
        }
    }
    if (n_lost == 0) {
        if (n_reached > 0)
            claim_faces(cutter, halfspaces, plane, n_reached);
        return;
    }

    reserve(cutter, old_count + 3 * n_lost);
    const Node *nodes = cutter->nodes;
    for (int i = 0; i < n_lost; i++)
        for (int slot = 0; slot < 3; slot++)
            if (nodes[nodes[cutter->reached[i]].next[slot]].height == 0)
                split_edge(cutter, cutter->reached[i], slot, halfspace, plane);
    close_cut(cutter, old_count);
    drop_lost(cutter, n_lost);
}

static int find_root(Node *nodes, int node)
{
    while (nodes[node].link != node)
        node = nodes[node].link;
    return node;
}

static gboolean coincide(const Node *a, const Node *b)
{
    return a->point[0] == b->point[0] && a->point[1] == b->point[1] && a->point[2] == b->point[2];
}

/* Lists the distinct points, and leaves each node's place in that list in its `link`. */
static void weld(OrtCutter *cutter)
{
    OrtSection *section = &cutter->section;
    Node *nodes = cutter->nodes;

    for (int i = 0; i < cutter->n_nodes; i++) {
        nodes[i].link = i;
        nodes[i].visited = 0;
        for (int slot = 0; slot < 3; slot++) {
            int other = nodes[i].next[slot];
            if (other < i && coincide(&nodes[i], &nodes[other])) {
                int a = find_root(nodes, i);
                int b = find_root(nodes, other);
                nodes[MAX(a, b)].link = MIN(a, b);
            }
        }
    }
    /* A parent comes before its children, so its link is already a place in the list. */
    for (int i = 0; i < cutter->n_nodes; i++) {
        if (nodes[i].link == i) {
            memcpy(section->vertices[section->n_vertices], nodes[i].point, sizeof nodes[i].point);
            nodes[i].link = section->n_vertices++;
        } else {
            nodes[i].link = nodes[nodes[i].link].link;
        }
    }
}

static void measure_face(const OrtSection *section, const OrtHalfspace *halfspace, OrtFace *face)
{
    const int *corners = &section->corners[face->first];
    const double *origin = section->vertices[corners[0]];
    double scale = 1 / sqrt(dot(halfspace->normal, halfspace->normal));
    double twice[3] = {0};
    double a[3] = {0};

    for (int i = 1; i < face->count; i++) {
        const double *corner = section->vertices[corners[i]];
        double b[3] = {corner[0] - origin[0], corner[1] - origin[1], corner[2] - origin[2]};
        twice[0] += a[1] * b[2] - a[2] * b[1];
        twice[1] += a[2] * b[0] - a[0] * b[2];
        twice[2] += a[0] * b[1] - a[1] * b[0];
        memcpy(a, b, sizeof a);
    }
    for (int k = 0; k < 3; k++)
        face->normal[k] = halfspace->normal[k] * scale;
    face->area = dot(face->normal, twice) / 2;
}

static void trace_faces(OrtCutter *cutter, const OrtHalfspace *halfspaces)
{
    OrtSection *section = &cutter->section;
    Node *nodes = cutter->nodes;
    int n_corners = 0;

    for (int edge = 0; edge < 3 * cutter->n_nodes; edge++) {
        int node = edge / 3;
        int slot = edge % 3;
        if (nodes[node].visited >> slot & 1)
            continue;
        OrtFace face = {.facet = nodes[node].plane[slot], .first = n_corners};

        while (!(nodes[node].visited >> slot & 1)) {
            nodes[node].visited |= 1 << slot;
            if (nodes[node].link != nodes[nodes[node].next[slot]].link)
                section->corners[face.first + face.count++] = nodes[node].link;
            follow(nodes, &node, &slot);
        }
        if (face.count < 3)
            continue;
        /* Only halfspaces that reach beyond their stated radius leave a wall of the box. */
        if (face.facet == BOX_WALL) {
            *section =
                (OrtSection){.vertices = section->vertices, section->faces, section->corners};
            return;
        }
        measure_face(section, &halfspaces[face.facet], &face);
        section->faces[section->n_faces++] = face;
        n_corners += face.count;
    }
    section->n_edges = n_corners / 2;
}

static void classify(OrtSection *section)
{
    if (section->n_faces == 0) {
        section->dimension = MIN(section->n_vertices, 2) - 1;
        section->n_edges = section->dimension == 1;
    } else if (section->n_faces == 2) {
        /* The two sides of a polygon. */
        section->dimension = 2;
        section->n_faces = 1;
        if (section->faces[1].facet < section->faces[0].facet)
            section->faces[0] = section->faces[1];
    } else {
        section->dimension = 3;
        for (int i = 0; i < section->n_faces; i++) {
            const OrtFace *face = &section->faces[i];
            double height = dot(face->normal, section->vertices[section->corners[face->first]]) -
                            dot(face->normal, section->vertices[0]);
            section->volume += height * face->area / 3;
        }
    }
}

/* Near planes cut the most, which leaves little for the far ones to do. They are also the best
 * conditioned: a far plane is one whose normal has almost left the visible space. A rough order
 * serves both ends. Returns how many planes come near enough to matter. */
static int rank_planes(OrtCutter *cutter, const OrtHalfspace *halfspaces, int count)
{
    int n_shells = MIN(2 * count, MAX_SHELLS);
    int starts[MAX_SHELLS + 2];
    double reach = BOX_REACH * cutter->radius;
    float nearest = (float)reach;
    int kept = 0;

    if (count > cutter->order_room) {
        cutter->order_room = count;
        cutter->ranked = g_renew(Ranked, cutter->ranked, count);
        cutter->order = g_renew(Ranked, cutter->order, count);
    }
    Ranked *ranked = cutter->ranked;
    for (int i = 0; i < count; i++) {
        const OrtHalfspace *halfspace = &halfspaces[i];
        float length = sqrtf((float)dot(halfspace->normal, halfspace->normal));
        float distance = (float)(halfspace->offset - cutter->tolerance) / MAX(length, 1e-12F);
        ranked[kept] = (Ranked){i, 0, MAX(distance, (float)-reach)};
        nearest = MIN(nearest, ranked[kept].distance);
        /* One that is parallel to the visible space and holds it has no say. */
        kept += distance < reach && (length > 1e-12F || halfspace->offset < -cutter->tolerance);
    }

    float shells_a_unit = (float)(n_shells / MAX(cutter->radius - nearest, 0.01 * reach));
    memset(starts, 0, sizeof(int) * (n_shells + 2));
    for (int i = 0; i < kept; i++) {
        ranked[i].shell = MIN((int)((ranked[i].distance - nearest) * shells_a_unit), n_shells);
        starts[ranked[i].shell + 1]++;
    }
    for (int shell = 0; shell < n_shells; shell++)
        starts[shell + 1] += starts[shell];
    /* Neighbours in a long list may be almost parallel, and would place a shared vertex badly. So
     * it is dealt out in strides, and planes that are far apart come first. */
    int stride = 1 + kept / PLANES_PER_STRIDE;
    for (int start = 0; start < stride; start++)
        for (int i = start; i < kept; i += stride)
            cutter->order[starts[ranked[i].shell]++] = ranked[i];
    return kept;
}

/* No node is farther than this from the origin. */
static float find_reach(const OrtCutter *cutter)
{
    double most = 0;

    for (int i = 0; i < cutter->n_nodes; i++)
        most = MAX(most, dot(cutter->nodes[i].point, cutter->nodes[i].point));
    return (float)(sqrt(most) + FLOAT_ERROR * cutter->radius);
}

static void validate_graph(const OrtCutter *cutter)
{
    for (int i = 0; i < cutter->n_nodes; i++) {
        const Node *node = &cutter->nodes[i];
        g_assert_true(node->height == 0);
        for (int slot = 0; slot < 3; slot++) {
            g_assert_true(node->next[slot] >= 0 && node->next[slot] < cutter->n_nodes);
            const Node *neighbour = &cutter->nodes[node->next[slot]];
            g_assert_cmpint(neighbour->next[slot_of(neighbour, i)], ==, i);
        }
    }
}

const OrtSection *ort_cutter_cut(OrtCutter *cutter, const OrtHalfspace *halfspaces, int count,
                                 double radius)
{
    OrtSection *section = &cutter->section;
    float reach = INFINITY;

    cutter->radius = radius;
    cutter->tolerance = MAX(TOLERANCE * radius, cutter->error);
    start_with_box(cutter, BOX_HALF_SIDE * radius);
    count = rank_planes(cutter, halfspaces, count);
    for (int i = 0, tried = 1; i < count && cutter->n_nodes > 0; i++) {
        if (cutter->order[i].distance > reach)
            continue;
        clip(cutter, halfspaces, cutter->order[i].plane);
        if (++tried % MEASURING_INTERVAL == 0)
            reach = find_reach(cutter);
    }

    ORT_VALIDATE(validate_graph(cutter));
    section->n_vertices = 0;
    section->n_faces = 0;
    section->volume = 0;
    weld(cutter);
    trace_faces(cutter, halfspaces);
    classify(section);
    return section;
}

static int compare_faces(const void *a, const void *b)
{
    return ((const OrtFace *)a)->facet - ((const OrtFace *)b)->facet;
}

OrtSection ort_section_copy(const OrtSection *section)
{
    OrtSection copy = *section;
    int n_corners = 0;

    for (int f = 0; f < section->n_faces; f++)
        n_corners = MAX(n_corners, section->faces[f].first + section->faces[f].count);
    copy.vertices = g_memdup2(section->vertices, sizeof *copy.vertices * copy.n_vertices);
    copy.faces = g_memdup2(section->faces, sizeof(OrtFace) * copy.n_faces);
    copy.corners = g_memdup2(section->corners, sizeof(int) * n_corners);
    if (copy.n_faces > 0 && copy.form == ORT_SECTION_CONVEX)
        qsort(copy.faces, copy.n_faces, sizeof(OrtFace), compare_faces);
    return copy;
}

void ort_section_clear(OrtSection *section)
{
    g_free(section->vertices);
    g_free(section->faces);
    g_free(section->corners);
}
