/* Clips a box, kept as a graph in which every vertex has exactly three neighbours. Where more than
 * three planes meet, the graph holds several vertices at one point, so no cut is a special case;
 * they are welded when the faces are read off at the end. */
#include "geometry/section.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A vertex this near a plane, as a fraction of the radius, is on it. */
#define TOLERANCE 1e-11
#define BOX_WALL (-1)

typedef struct {
    double point[3];
    /* Beyond the plane being applied. */
    double height;
    /* Anticlockwise seen from outside. The face left of the edge to next[i] lies in plane[i]. */
    int next[3];
    int plane[3];
    /* Scratch: its new index, or its parent while welding. */
    int link;
    int visited;
} Node;

typedef struct {
    double distance;
    int index;
} Ranked;

struct OrtCutter {
    Node *nodes;
    int n_nodes;
    int room;
    Ranked *order;
    int order_room;
    OrtSection section;
};

OrtCutter *ort_cutter_new(void)
{
    return g_new0(OrtCutter, 1);
}

void ort_cutter_free(OrtCutter *cutter)
{
    g_free(cutter->nodes);
    g_free(cutter->order);
    g_free(cutter->section.vertices);
    g_free(cutter->section.faces);
    g_free(cutter->section.corners);
    g_free(cutter);
}

static void reserve(OrtCutter *cutter, int nodes)
{
    OrtSection *section = &cutter->section;

    if (nodes <= cutter->room)
        return;
    cutter->room = 2 * nodes;
    cutter->nodes = g_renew(Node, cutter->nodes, cutter->room);
    section->vertices = g_realloc_n(section->vertices, cutter->room, sizeof *section->vertices);
    section->faces = g_renew(OrtFace, section->faces, cutter->room);
    section->corners = g_renew(int, section->corners, 3 * (gsize)cutter->room);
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
    }
}

static inline int slot_of(const Node *node, int neighbour)
{
    return (node->next[1] == neighbour) + 2 * (node->next[2] == neighbour);
}

/* Steps to the next edge of the face that lies left of the edge (node, slot). */
static inline void follow(const Node *nodes, int *node, int *slot)
{
    int to = nodes[*node].next[*slot];
    *slot = (slot_of(&nodes[to], *node) + 2) % 3;
    *node = to;
}

/* Puts a new node on the edge from a node that goes to one that stays. */
static void split_edge(OrtCutter *cutter, int lost, int slot, int plane, double tolerance)
{
    Node *outer = &cutter->nodes[lost];
    int kept = outer->next[slot];
    Node *inner = &cutter->nodes[kept];
    int back = slot_of(inner, lost);
    int index = cutter->n_nodes++;
    Node *node = &cutter->nodes[index];
    /* A vertex on the plane is copied exactly, which is how welding finds its copies. */
    double t = inner->height < -tolerance ? inner->height / (inner->height - outer->height) : 0;

    for (int k = 0; k < 3; k++)
        node->point[k] = inner->point[k] + t * (outer->point[k] - inner->point[k]);
    node->height = 0;
    node->next[0] = kept;
    node->plane[0] = outer->plane[slot];
    node->plane[1] = plane;
    node->plane[2] = inner->plane[back];
    /* Remember the edge, from which the next new node around the cut is found. */
    node->link = 3 * lost + slot;
    inner->next[back] = index;
    outer->next[slot] = index;
}

/* Joins the new nodes, from `first` on, into the outline of the new face. */
static void close_cut(OrtCutter *cutter, int first)
{
    Node *nodes = cutter->nodes;

    for (int i = first; i < cutter->n_nodes; i++) {
        int node = nodes[i].link / 3;
        int slot = (nodes[i].link + 2) % 3;
        while (nodes[node].next[slot] < first)
            follow(nodes, &node, &slot);
        nodes[i].next[2] = nodes[node].next[slot];
        nodes[nodes[i].next[2]].next[1] = i;
    }
}

/* Fills the holes that lost nodes leave with nodes from the end. */
static void drop_lost(OrtCutter *cutter, double tolerance)
{
    Node *nodes = cutter->nodes;

    for (int hole = cutter->n_nodes - 1; hole >= 0; hole--) {
        if (nodes[hole].height <= tolerance)
            continue;
        int last = --cutter->n_nodes;
        if (last == hole)
            continue;
        nodes[hole] = nodes[last];
        for (int slot = 0; slot < 3; slot++) {
            Node *neighbour = &nodes[nodes[hole].next[slot]];
            neighbour->next[slot_of(neighbour, last)] = hole;
        }
    }
}

/* A halfspace that cuts nothing may repeat one that did; then the lower number owns the face. */
static void claim_faces(OrtCutter *cutter, const OrtHalfspace *halfspaces, int plane,
                        double tolerance)
{
    const double *normal = halfspaces[plane].normal;
    double length = sqrt(dot(normal, normal));

    if (length <= TOLERANCE)
        return;
    for (int i = 0; i < cutter->n_nodes; i++) {
        Node *node = &cutter->nodes[i];
        for (int slot = 0; slot < 3 && node->height >= -tolerance; slot++) {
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

static void clip(OrtCutter *cutter, const OrtHalfspace *halfspaces, int plane, double tolerance)
{
    const OrtHalfspace *halfspace = &halfspaces[plane];
    int count = cutter->n_nodes;
    double highest = -INFINITY;

    for (int i = 0; i < count; i++) {
        Node *node = &cutter->nodes[i];
        node->height = dot(halfspace->normal, node->point) - halfspace->offset;
        highest = MAX(highest, node->height);
    }
    if (highest <= tolerance) {
        if (highest >= -tolerance)
            claim_faces(cutter, halfspaces, plane, tolerance);
        return;
    }

    /* At most every edge is split, and there are 3/2 as many edges as nodes. */
    reserve(cutter, 3 * count);
    Node *nodes = cutter->nodes;
    for (int i = 0; i < count; i++)
        for (int slot = 0; slot < 3 && nodes[i].height > tolerance; slot++)
            if (nodes[nodes[i].next[slot]].height <= tolerance)
                split_edge(cutter, i, slot, plane, tolerance);
    close_cut(cutter, count);
    drop_lost(cutter, tolerance);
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
    double length = sqrt(dot(halfspace->normal, halfspace->normal));

    for (int k = 0; k < 3; k++)
        face->normal[k] = halfspace->normal[k] / length;
    face->area = 0;
    for (int i = 2; i < face->count; i++) {
        const double *a = section->vertices[corners[i - 1]];
        const double *b = section->vertices[corners[i]];
        for (int k = 0; k < 3; k++) {
            int u = (k + 1) % 3;
            int v = (k + 2) % 3;
            double cross =
                (a[u] - origin[u]) * (b[v] - origin[v]) - (a[v] - origin[v]) * (b[u] - origin[u]);
            face->area += face->normal[k] * cross / 2;
        }
    }
}

static void trace_faces(OrtCutter *cutter, const OrtHalfspace *halfspaces)
{
    OrtSection *section = &cutter->section;
    Node *nodes = cutter->nodes;
    int n_corners = 0;

    for (int edge = 0; edge < 3 * cutter->n_nodes; edge++) {
        int node = edge / 3;
        int slot = edge % 3;
        OrtFace face = {.facet = nodes[node].plane[slot], .first = n_corners};

        while (!(nodes[node].visited >> slot & 1)) {
            nodes[node].visited |= 1 << slot;
            if (nodes[node].link != nodes[nodes[node].next[slot]].link)
                section->corners[face.first + face.count++] = nodes[node].link;
            follow(nodes, &node, &slot);
        }
        if (face.count < 3)
            continue;
        g_assert(face.facet != BOX_WALL);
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

static int compare_ranked(const void *a, const void *b)
{
    const Ranked *first = a;
    const Ranked *second = b;

    if (first->distance != second->distance)
        return first->distance < second->distance ? -1 : 1;
    return first->index - second->index;
}

/* Near planes cut the most, which leaves little for the far ones to do. They are also the best
 * conditioned: a far plane is one whose normal has almost left the visible space. */
static void rank_planes(OrtCutter *cutter, const OrtHalfspace *halfspaces, int count)
{
    if (count > cutter->order_room) {
        cutter->order_room = count;
        cutter->order = g_renew(Ranked, cutter->order, count);
    }
    for (int i = 0; i < count; i++) {
        double length = sqrt(dot(halfspaces[i].normal, halfspaces[i].normal));
        cutter->order[i] = (Ranked){halfspaces[i].offset / MAX(length, TOLERANCE), i};
    }
    qsort(cutter->order, count, sizeof(Ranked), compare_ranked);
}

const OrtSection *ort_cutter_cut(OrtCutter *cutter, const OrtHalfspace *halfspaces, int count,
                                 double radius)
{
    OrtSection *section = &cutter->section;

    start_with_box(cutter, 1.25 * radius);
    rank_planes(cutter, halfspaces, count);
    for (int i = 0; i < count && cutter->n_nodes > 0; i++)
        clip(cutter, halfspaces, cutter->order[i].index, TOLERANCE * radius);

    section->n_vertices = 0;
    section->n_faces = 0;
    section->volume = 0;
    weld(cutter);
    trace_faces(cutter, halfspaces);
    classify(section);
    return section;
}
