/* Each instance becomes a part. Its equal points are welded through a hash table. It is closed if
 * its half-edges, sorted, equal their reverses, sorted: O(n log n). One that is open is thickened
 * into a shell. */
#include "export/mesh-set.h"

#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "base/text.h"
#include "lib/geometry/solids.h"

/* In parts of the radius of the thing that they belong to. */
#define SHEET_THICKNESS 0.008F
#define STRUT_RADIUS 0.004F

typedef struct {
    OrtPart part;
    /* From a point to its index. */
    GHashTable *places;
} Builder;

static guint hash_point(gconstpointer point)
{
    guint32 words[3];

    memcpy(words, point, sizeof words);
    return (guint)ort_scramble(ort_scramble((guint64)words[0] << 32 | words[1]) + words[2]);
}

static gboolean same_point(gconstpointer a, gconstpointer b)
{
    return glms_vec3_eqv(*(const vec3s *)a, *(const vec3s *)b);
}

static guint weld(Builder *builder, vec3s point)
{
    gpointer index;

    /* Adding 0 turns -0 into 0. */
    point = glms_vec3_adds(point, 0);
    if (g_hash_table_lookup_extended(builder->places, &point, NULL, &index))
        return GPOINTER_TO_UINT(index);
    g_hash_table_insert(builder->places, g_memdup2(&point, sizeof point),
                        GUINT_TO_POINTER(builder->part.points->len));
    g_array_append_val(builder->part.points, point);
    return builder->part.points->len - 1;
}

/* Without normals, it is flat. One whose corners meet is left out, which opens nothing. */
static void add_triangle(Builder *builder, const vec3s *corners, const vec3s *normals,
                         OrtColour colour)
{
    OrtModelTriangle triangle = {.colour = colour};

    for (int i = 0; i < 3; i++) {
        if (glms_vec3_eqv(corners[i], corners[(i + 1) % 3]))
            return;
    }
    for (int i = 0; i < 3; i++) {
        triangle.corners[i] = weld(builder, corners[i]);
        triangle.normals[i] = normals && glms_vec3_norm2(normals[i]) > 0.5F
                                  ? normals[i]
                                  : ort_triangle_normal(corners);
    }
    g_array_append_val(builder->part.triangles, triangle);
}

/* Unlike ort_colour_tint(), it rounds, and multiplies the alphas too. */
static OrtColour multiply(OrtColour a, OrtColour b)
{
    vec4s first, second;

    ort_colour_unpack(a, first.raw);
    ort_colour_unpack(b, second.raw);
    first = glms_vec4_mul(first, second);
    return ort_colour_pack(first.raw);
}

/* A mesh's triangle in the world, by its vertices' indices as well. */
typedef struct {
    guint32 indices[3];
    vec3s corners[3];
    vec3s normals[3];
    OrtColour colour;
} Placed;

static GArray *place_triangles(const OrtInstance *instance)
{
    const OrtMesh *mesh = instance->mesh;
    mat4s for_normals = glms_mat4_transpose(glms_mat4_inv(instance->transform));
    gboolean mirrors = glms_mat4_det(instance->transform) < 0;
    GArray *triangles = g_array_new(FALSE, FALSE, sizeof(Placed));
    vec2s middle = {0};

    g_array_set_size(triangles, mesh->indices->len / 3);
    for (guint i = 0; i < mesh->indices->len; i++) {
        Placed *triangle = &g_array_index(triangles, Placed, i / 3);
        guint corner = mirrors ? 2 - i % 3 : i % 3;
        triangle->indices[corner] = g_array_index(mesh->indices, guint32, i);
        const OrtVertex *vertex =
            &g_array_index(mesh->vertices, OrtVertex, triangle->indices[corner]);
        triangle->corners[corner] = ort_transform_point(instance->transform, vertex->position);
        triangle->normals[corner] = ort_vec3_unit(glms_mat4_mulv3(for_normals, vertex->normal, 0));
        middle = glms_vec2_muladds(vertex->place, 1.0F / 3, i % 3 ? middle : glms_vec2_zero());
        /* A triangle has one colour: its texture's at its middle, unless that is cut out. */
        OrtColour sampled =
            ort_material_sample(&instance->material, vertex->colour, middle.x, middle.y);
        triangle->colour = instance->material.texture && sampled
                               ? sampled
                               : multiply(vertex->colour, instance->material.colour);
    }
    return triangles;
}

static void add_surface(Builder *builder, const GArray *triangles)
{
    for (guint i = 0; i < triangles->len; i++) {
        const Placed *triangle = &g_array_index(triangles, Placed, i);
        add_triangle(builder, triangle->corners, triangle->normals, triangle->colour);
    }
}

/* The indices of the two ends of the edge that starts at corner `i`. */
static guint64 half_edge_of(const guint *corners, int i, gboolean backward)
{
    return (guint64)corners[(i + backward) % 3] << 32 | corners[(i + !backward) % 3];
}

static int compare_half_edges(gconstpointer a, gconstpointer b)
{
    return (*(const guint64 *)a > *(const guint64 *)b) -
           (*(const guint64 *)a < *(const guint64 *)b);
}

/* Whether each edge is walked as often one way as the other. */
static gboolean is_closed(const OrtPart *part)
{
    gsize count = (gsize)3 * part->triangles->len;
    g_autofree guint64 *half_edges = g_new(guint64, 2 * count + 1);

    for (int backward = 0; backward < 2; backward++) {
        for (guint i = 0; i < count; i++)
            half_edges[backward * count + i] =
                half_edge_of(ort_part_triangle(part, i / 3)->corners, (int)i % 3, backward);
        qsort(&half_edges[backward * count], count, sizeof *half_edges, compare_half_edges);
    }
    return memcmp(half_edges, &half_edges[count], count * sizeof *half_edges) == 0;
}

/* Gives each face of an open surface a back, and walls along its rim. */
static void add_backing(Builder *builder, const GArray *triangles, float thickness)
{
    g_autoptr(GArray) half_edges = g_array_new(FALSE, FALSE, sizeof(guint64));

    for (guint i = 0; i < 3 * triangles->len; i++)
        g_array_append_val(half_edges,
                           (guint64){half_edge_of(g_array_index(triangles, Placed, i / 3).indices,
                                                  (int)i % 3, TRUE)});
    g_array_sort(half_edges, compare_half_edges);
    for (guint t = 0; t < triangles->len; t++) {
        const Placed *triangle = &g_array_index(triangles, Placed, t);
        const vec3s *front = triangle->corners;
        vec3s back[3];

        for (int i = 0; i < 3; i++)
            back[i] = ort_along(front[i], triangle->normals[i], -thickness);
        add_triangle(builder, (vec3s[]){back[2], back[1], back[0]}, NULL, triangle->colour);
        for (int i = 0; i < 3; i++) {
            int next = (i + 1) % 3;
            if (g_array_binary_search(half_edges,
                                      &(guint64){half_edge_of(triangle->indices, i, FALSE)},
                                      compare_half_edges, NULL))
                continue;
            add_triangle(builder, (vec3s[]){front[next], front[i], back[i]}, NULL,
                         triangle->colour);
            add_triangle(builder, (vec3s[]){front[next], back[i], back[next]}, NULL,
                         triangle->colour);
        }
    }
}

static float radius_of(const OrtInstance *instance)
{
    const OrtBox *bounds = &instance->mesh->bounds;
    return glms_vec3_distance(ort_transform_point(instance->transform, bounds->low),
                              ort_transform_point(instance->transform, bounds->high)) /
           2;
}

static void add_struts(Builder *builder, const OrtInstance *instance)
{
    static const vec2s profile[] = {{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 1}}};
    g_autoptr(OrtMesh) rod = ort_solid_lathe(profile, G_N_ELEMENTS(profile), 4);
    float radius = STRUT_RADIUS * instance->outline_width * radius_of(instance);

    for (guint i = 0; i < instance->mesh->edges->len; i++) {
        const OrtEdge *edge = &g_array_index(instance->mesh->edges, OrtEdge, i);
        vec3s from = ort_transform_point(instance->transform, edge->from);
        vec3s along = glms_vec3_sub(ort_transform_point(instance->transform, edge->to), from);

        /* An edge that is seen end on has no direction. */
        if (glms_vec3_norm(along) <= radius / 100)
            continue;
        g_autoptr(GArray) triangles =
            place_triangles(&(OrtInstance){.mesh = rod,
                                           .transform = ort_transform_aim(from, along, radius),
                                           .material.colour = instance->outline | 0xff});
        add_surface(builder, triangles);
    }
}

static int compare_colours(gconstpointer a, gconstpointer b)
{
    OrtColour first = ((const OrtModelTriangle *)a)->colour;
    OrtColour second = ((const OrtModelTriangle *)b)->colour;

    return (first > second) - (first < second);
}

static OrtPart make_part(const OrtInstance *instance)
{
    g_autoptr(GHashTable) places = g_hash_table_new_full(hash_point, same_point, g_free, NULL);
    Builder builder = {{g_array_new(FALSE, FALSE, sizeof(vec3s)),
                        g_array_new(FALSE, FALSE, sizeof(OrtModelTriangle))},
                       places};

    if (instance->material.colour & 0xff) {
        g_autoptr(GArray) triangles = place_triangles(instance);
        add_surface(&builder, triangles);
        if (!is_closed(&builder.part))
            add_backing(&builder, triangles, SHEET_THICKNESS * radius_of(instance));
    }
    if (instance->flags & ORT_DRAW_STRUTS)
        add_struts(&builder, instance);
    g_array_sort(builder.part.triangles, compare_colours);
    return builder.part;
}

static void clear_part(gpointer data)
{
    OrtPart *part = data;

    g_array_unref(part->points);
    g_array_unref(part->triangles);
    g_free(part->name);
}

GArray *ort_mesh_set_new(const OrtScene *scene, GError **error)
{
    g_autoptr(OrtDrawList) list =
        ort_scene_draw(scene, &(OrtFrame){.camera = scene->view.active_camera, .aspect = 1.6F});
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(OrtPart));

    g_array_set_clear_func(parts, clear_part);
    for (guint i = 0; i < list->n_shown; i++) {
        const OrtInstance *instance = &g_array_index(list->instances, OrtInstance, i);
        if (instance->flags & (ORT_DRAW_ON_TOP | ORT_DRAW_GUIDE))
            continue;
        OrtPart part = make_part(instance);
        part.name = instance->name ? g_strdelimit(ort_text_one_line(instance->name), " #\\", '_')
                                   : g_strdup_printf("part-%u", parts->len + 1);
        if (part.triangles->len > 0)
            g_array_append_val(parts, part);
        else
            clear_part(&part);
    }
    if (parts->len == 0)
        ort_refuse(error, _("The active camera shows nothing to export"));
    return parts->len > 0 ? g_steal_pointer(&parts) : NULL;
}

void ort_part_get_corners(const OrtPart *part, guint triangle, vec3s corners[3])
{
    for (int i = 0; i < 3; i++)
        corners[i] =
            g_array_index(part->points, vec3s, ort_part_triangle(part, triangle)->corners[i]);
}

guint ort_part_end_of_colour(const OrtPart *part, guint first)
{
    guint end = first;

    while (end < part->triangles->len &&
           ort_part_triangle(part, end)->colour == ort_part_triangle(part, first)->colour)
        end++;
    return end;
}
