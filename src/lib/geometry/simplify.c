#include "lib/geometry/simplify.h"

#include <float.h>

typedef struct {
    vec3s sum;
    int count;
} Cluster;

typedef struct {
    vec3s origin;
    float cell_size;
    /* From a cell's packed coordinates to its Cluster. */
    GHashTable *clusters;
} Grid;

static Cluster *get_cluster(const Grid *grid, vec3s point)
{
    vec3s at = glms_vec3_divs(glms_vec3_sub(point, grid->origin), grid->cell_size);
    gpointer cell = GUINT_TO_POINTER((guint)at.x << 20 | (guint)at.y << 10 | (guint)at.z);
    Cluster *cluster = g_hash_table_lookup(grid->clusters, cell);

    if (!cluster) {
        cluster = g_new0(Cluster, 1);
        g_hash_table_insert(grid->clusters, cell, cluster);
    }
    return cluster;
}

static Cluster *add_point(const Grid *grid, vec3s point)
{
    Cluster *cluster = get_cluster(grid, point);

    cluster->sum = glms_vec3_add(cluster->sum, point);
    cluster->count++;
    return cluster;
}

static vec3s find_mean(const Cluster *cluster)
{
    return glms_vec3_divs(cluster->sum, (float)cluster->count);
}

static void add_triangles(OrtMesh *simple, const OrtMesh *mesh, const Grid *grid)
{
    const OrtVertex *vertices = (const OrtVertex *)mesh->vertices->data;
    g_autofree Cluster **clusters = g_new(Cluster *, mesh->vertices->len);

    for (guint i = 0; i < mesh->vertices->len; i++)
        clusters[i] = add_point(grid, vertices[i].position);
    /* Each vertex keeps its own normal and colour, and so a crease stays sharp. */
    for (guint i = 0; i < mesh->vertices->len; i++) {
        OrtVertex vertex = vertices[i];
        vertex.position = find_mean(clusters[i]);
        ort_mesh_add_vertex(simple, vertex);
    }
    for (guint i = 0; i < mesh->indices->len; i += 3) {
        const guint32 *corners = &g_array_index(mesh->indices, guint32, i);
        const Cluster *a = clusters[corners[0]];
        const Cluster *b = clusters[corners[1]];
        const Cluster *c = clusters[corners[2]];
        if (a != b && b != c && c != a)
            ort_mesh_add_triangle(simple, corners[0], corners[1], corners[2]);
    }
}

static void add_edges(OrtMesh *simple, const OrtMesh *mesh, const Grid *grid)
{
    const OrtEdge *edges = (const OrtEdge *)mesh->edges->data;

    for (guint i = 0; i < mesh->edges->len; i++) {
        add_point(grid, edges[i].from);
        add_point(grid, edges[i].to);
    }
    for (guint i = 0; i < mesh->edges->len; i++) {
        const Cluster *from = get_cluster(grid, edges[i].from);
        const Cluster *to = get_cluster(grid, edges[i].to);
        if (from != to)
            ort_mesh_add_edge(simple, find_mean(from), find_mean(to));
    }
}

OrtMesh *ort_mesh_simplify(const OrtMesh *mesh, int cells)
{
    g_autoptr(GHashTable) clusters = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Grid grid = {mesh->bounds.low, MAX(2 * ort_box_radius(&mesh->bounds) / (float)cells, FLT_MIN),
                 clusters};
    OrtMesh *simple = ort_mesh_new();

    add_triangles(simple, mesh, &grid);
    add_edges(simple, mesh, &grid);
    return simple;
}
