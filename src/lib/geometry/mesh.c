#include "lib/geometry/mesh.h"

OrtMesh *ort_mesh_new(void)
{
    static gint last_id;
    OrtMesh *mesh = g_atomic_rc_box_new0(OrtMesh);

    mesh->id = g_atomic_int_add(&last_id, 1) + 1;
    mesh->vertices = g_array_new(FALSE, FALSE, sizeof(OrtVertex));
    mesh->indices = g_array_new(FALSE, FALSE, sizeof(guint32));
    mesh->edges = g_array_new(FALSE, FALSE, sizeof(OrtEdge));
    mesh->bounds = ort_box_empty();
    return mesh;
}

OrtMesh *ort_mesh_ref(OrtMesh *mesh)
{
    return g_atomic_rc_box_acquire(mesh);
}

static void clear_mesh(gpointer data)
{
    OrtMesh *mesh = data;

    g_array_unref(mesh->vertices);
    g_array_unref(mesh->indices);
    g_array_unref(mesh->edges);
}

void ort_mesh_unref(OrtMesh *mesh)
{
    g_atomic_rc_box_release_full(mesh, clear_mesh);
}

guint32 ort_mesh_add_vertex(OrtMesh *mesh, OrtVertex vertex)
{
    ort_box_include(&mesh->bounds, vertex.position, 0);
    g_array_append_val(mesh->vertices, vertex);
    return mesh->vertices->len - 1;
}

void ort_mesh_add_triangle(OrtMesh *mesh, guint32 a, guint32 b, guint32 c)
{
    g_array_append_vals(mesh->indices, (guint32[]){a, b, c}, 3);
}

void ort_mesh_add_edge(OrtMesh *mesh, vec3s from, vec3s to)
{
    OrtEdge edge = {from, to};

    ort_box_include(&mesh->bounds, from, 0);
    ort_box_include(&mesh->bounds, to, 0);
    g_array_append_val(mesh->edges, edge);
}

void ort_mesh_add_facing_polygon(OrtMesh *mesh, const vec3s *corners, int count, vec3s normal,
                                 OrtColour colour, guint32 part)
{
    guint32 first = mesh->vertices->len;
    guint32 first_index = mesh->indices->len;

    g_array_set_size(mesh->vertices, first + count);
    g_array_set_size(mesh->indices, first_index + 3 * (count - 2));
    guint32 *index = &g_array_index(mesh->indices, guint32, first_index);
    for (int i = 0; i < count; i++) {
        ort_box_include(&mesh->bounds, corners[i], 0);
        g_array_index(mesh->vertices, OrtVertex, first + i) =
            (OrtVertex){corners[i], normal, colour, part};
    }
    for (int i = 2; i < count; i++) {
        *index++ = first;
        *index++ = first + i - 1;
        *index++ = first + i;
    }
}

void ort_mesh_add_polygon(OrtMesh *mesh, const vec3s *corners, int count, OrtColour colour,
                          guint32 part)
{
    vec3s normal = glms_vec3_zero();

    for (int i = 2; i < count; i++) {
        vec3s a = glms_vec3_sub(corners[i - 1], corners[0]);
        normal = glms_vec3_add(normal, glms_vec3_cross(a, glms_vec3_sub(corners[i], corners[0])));
    }
    ort_mesh_add_facing_polygon(mesh, corners, count, glms_vec3_normalize(normal), colour, part);
}

void ort_mesh_append(OrtMesh *mesh, const OrtMesh *other, mat4s transform)
{
    guint32 first = mesh->vertices->len;

    for (guint i = 0; i < other->vertices->len; i++) {
        OrtVertex vertex = g_array_index(other->vertices, OrtVertex, i);
        vertex.position = ort_transform_point(transform, vertex.position);
        vertex.normal = glms_vec3_normalize(glms_mat4_mulv3(transform, vertex.normal, 0));
        ort_mesh_add_vertex(mesh, vertex);
    }
    for (guint i = 0; i < other->indices->len; i++) {
        guint32 index = first + g_array_index(other->indices, guint32, i);
        g_array_append_val(mesh->indices, index);
    }
    for (guint i = 0; i < other->edges->len; i++) {
        const OrtEdge *edge = &g_array_index(other->edges, OrtEdge, i);
        ort_mesh_add_edge(mesh, ort_transform_point(transform, edge->from),
                          ort_transform_point(transform, edge->to));
    }
}

static gboolean passes_near(const OrtBox *box, const OrtRay *ray)
{
    vec3s gap = glms_vec3_sub(ort_box_centre(box), ray->origin);

    return glms_vec3_norm(glms_vec3_cross(gap, glms_vec3_normalize(ray->direction))) <=
           1.01F * ort_box_radius(box);
}

/* By Möller and Trumbore's method. cglm's test has a fixed threshold, which misses the small
 * triangles of a finely made model. */
static gboolean hit_triangle(const OrtRay *ray, vec3s a, vec3s b, vec3s c, float *distance)
{
    vec3s side_u = glms_vec3_sub(b, a);
    vec3s side_v = glms_vec3_sub(c, a);
    vec3s gap = glms_vec3_sub(ray->origin, a);
    vec3s p = glms_vec3_cross(ray->direction, side_v);
    vec3s q = glms_vec3_cross(gap, side_u);
    float determinant = glms_vec3_dot(side_u, p);

    if (determinant == 0)
        return FALSE;
    float u = glms_vec3_dot(gap, p) / determinant;
    float v = glms_vec3_dot(ray->direction, q) / determinant;
    float t = glms_vec3_dot(side_v, q) / determinant;
    /* The slack closes the cracks that rounding opens between neighbours. */
    if (u < -1e-4F || v < -1e-4F || u + v > 1.0001F || t <= 0 || t >= *distance)
        return FALSE;
    *distance = t;
    return TRUE;
}

gboolean ort_mesh_hit(const OrtMesh *mesh, const OrtRay *ray, float *distance, guint32 *part)
{
    gboolean found = FALSE;

    if (mesh->indices->len == 0 || !passes_near(&mesh->bounds, ray))
        return FALSE;
    for (guint i = 0; i < mesh->indices->len; i += 3) {
        const guint32 *index = &g_array_index(mesh->indices, guint32, i);
        const OrtVertex *vertices = &g_array_index(mesh->vertices, OrtVertex, 0);
        if (hit_triangle(ray, vertices[index[0]].position, vertices[index[1]].position,
                         vertices[index[2]].position, distance)) {
            *part = vertices[index[0]].part;
            found = TRUE;
        }
    }
    return found;
}
