#include "render/polygons.h"

#include <string.h>

#include "draw/shading.h"
#include "lib/geometry/solids.h"

/* In square pixels. */
#define LEAST_SPLITTER 150
/* In the units of z, in which the picture is about as deep as it is high. */
#define ON_PLANE 0.01F
#define MOST_TEXELS 100000

typedef struct {
    const OrtDrawList *list;
    const OrtCanvas *canvas;
    mat4s to_clip;
    GArray *polygons;
} Projector;

/* Sutherland-Hodgman clipping: keeps the part whose heights are not below 0. */
static int clip(vec4s *corners, const float *heights, int count)
{
    vec4s kept[2 * ORT_MOST_POLYGON_CORNERS];
    int n_kept = 0;

    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        if (heights[i] >= 0)
            kept[n_kept++] = corners[i];
        if ((heights[i] > 0 && heights[next] < 0) || (heights[i] < 0 && heights[next] > 0))
            kept[n_kept++] = glms_vec4_lerp(corners[i], corners[next],
                                            heights[i] / (heights[i] - heights[next]));
    }
    n_kept = MIN(n_kept, ORT_MOST_POLYGON_CORNERS);
    memcpy(corners, kept, n_kept * sizeof *kept);
    return n_kept;
}

/* Square to its plane, and as long as twice its area. */
static vec3s find_area_vector(const OrtPolygon *polygon)
{
    vec3s sum = glms_vec3_zero();

    for (int i = 1; i + 1 < polygon->count; i++)
        sum = glms_vec3_add(
            sum, glms_vec3_cross(glms_vec3_sub(polygon->corners[i], polygon->corners[0]),
                                 glms_vec3_sub(polygon->corners[i + 1], polygon->corners[0])));
    return sum;
}

/* Positive if it runs clockwise in the picture. */
static float signed_area(const OrtPolygon *polygon)
{
    return find_area_vector(polygon).z / 2;
}

/* Adds what is in the picture of a convex polygon in the world. All come to run the same way round,
 * so that one path can hold many. */
static void add_polygon(Projector *projector, const vec3s *points, int count, OrtColour colour,
                        gboolean is_line)
{
    vec4s corners[ORT_MOST_POLYGON_CORNERS];
    float heights[ORT_MOST_POLYGON_CORNERS];
    vec2s half = {{(float)projector->canvas->width / 2, (float)projector->canvas->height / 2}};

    for (int i = 0; i < count; i++)
        corners[i] = glms_mat4_mulv(projector->to_clip, glms_vec4(points[i], 1));
    /* The near plane, and then the four sides. */
    for (int plane = 4; plane >= 0; plane--) {
        for (int i = 0; i < count; i++)
            heights[i] = corners[i].w + (plane % 2 ? -1.0F : 1.0F) * corners[i].raw[plane / 2];
        count = clip(corners, heights, count);
    }
    OrtPolygon polygon = {.count = count, .colour = colour};
    for (int i = 0; i < count; i++)
        polygon.corners[i] = ort_vec3(half.x * (1 + corners[i].x / corners[i].w),
                                      half.y * (1 - corners[i].y / corners[i].w),
                                      4 * half.y * corners[i].z / corners[i].w);
    float area = signed_area(&polygon);
    for (int i = 0; area < 0 && i < count / 2; i++) {
        vec3s first = polygon.corners[i];
        polygon.corners[i] = polygon.corners[count - 1 - i];
        polygon.corners[count - 1 - i] = first;
    }
    polygon.area = is_line ? 0 : fabsf(area);
    if (fabsf(area) > 1e-3F && (colour & 0xff))
        g_array_append_val(projector->polygons, polygon);
}

/* A ribbon that faces the eye, a little in front of its solid. */
static void add_edge(Projector *projector, const OrtInstance *instance, OrtEdge edge)
{
    const OrtEye *eye = &projector->list->eye;
    vec3s ends[] = {ort_transform_point(instance->transform, edge.from),
                    ort_transform_point(instance->transform, edge.to)};
    float width =
        instance->outline_width * projector->canvas->scale / (float)projector->canvas->height;
    vec3s corners[4];

    for (int i = 0; i < 4; i++) {
        vec3s end = ends[i / 2];
        vec3s toward = ort_eye_toward(eye, end);
        vec3s aside = ort_vec3_unit(glms_vec3_cross(glms_vec3_sub(ends[1], ends[0]), toward));
        double half = width * ort_eye_span(eye, end) / 2;
        end = ort_along(end, glms_vec3_cross(aside, toward), i < 2 ? half / 2 : -half / 2);
        corners[i] = ort_along(ort_along(end, toward, 6 * half), aside, i % 3 ? half : -half);
    }
    add_polygon(projector, corners, 4, instance->outline, TRUE);
}

static OrtColour light(const Projector *projector, const OrtInstance *instance, OrtColour colour,
                       vec3s normal)
{
    /* One direction to the eye for all, so that the triangles of a face are alike. */
    vec3s eye = glms_vec3_negate(projector->list->eye.forward);

    return instance->flags & (ORT_DRAW_UNLIT | ORT_DRAW_SKY)
               ? colour
               : ort_shade(projector->list, colour, instance->material.glow, normal, eye);
}

/* Pixel art stays sharp: each run of like texels is a rectangle. */
static void add_texels(Projector *projector, const OrtInstance *instance)
{
    const OrtImage *image = instance->material.texture;
    vec3s normal = ort_vec3_unit(glms_vec3(instance->transform.col[2]));

    for (int y = 0; y < image->height; y++) {
        for (int start = 0, x = 1; start < image->width; x++) {
            OrtColour texel = ort_image_at(image, start, y);
            vec3s corners[4];
            if (x < image->width && ort_image_at(image, x, y) == texel)
                continue;
            for (int i = 0; i < 4; i++)
                corners[i] = ort_transform_point(
                    instance->transform, ort_vec3((double)(i % 3 ? x : start) / image->width - 0.5,
                                                  0.5 - (double)(y + (i >= 2)) / image->height, 0));
            add_polygon(projector, corners, 4,
                        light(projector, instance,
                              ort_colour_tint(texel, instance->material.colour), normal),
                        FALSE);
            start = x;
        }
    }
}

/* The mean of a triangle's corners, and of a few places all over its texture. */
static OrtColour find_colour(const OrtMaterial *material, const OrtVertex *const vertices[3])
{
    int samples = material->texture ? 16 : 3;
    vec4s sum = glms_vec4_zero();

    for (int i = 0; i < samples; i++) {
        vec2s place = {{fmodf(0.755F * (float)(i + 1), 1), fmodf(0.57F * (float)(i + 1), 1)}};
        vec4s rgba;
        ort_colour_unpack(ort_material_sample(material, vertices[i % 3]->colour, place.x, place.y),
                          rgba.raw);
        rgba.w *= (float)(vertices[i % 3]->colour & 0xff) / 255;
        sum = glms_vec4_add(sum, glms_vec4(glms_vec3_scale(glms_vec3(rgba), rgba.w), rgba.w));
    }
    sum = glms_vec4(glms_vec3_scale(glms_vec3(sum), 1 / MAX(sum.w, 1e-6F)), sum.w / (float)samples);
    return ort_colour_pack(sum.raw);
}

static void add_triangles(Projector *projector, const OrtInstance *instance)
{
    const OrtMesh *mesh = instance->mesh;

    for (guint i = 0; i < mesh->indices->len; i += 3) {
        const OrtVertex *vertices[3];
        vec3s corners[3];
        for (int k = 0; k < 3; k++) {
            vertices[k] = &g_array_index(mesh->vertices, OrtVertex,
                                         g_array_index(mesh->indices, guint32, i + k));
            corners[k] = ort_transform_point(instance->transform, vertices[k]->position);
        }
        vec3s normal = ort_triangle_normal(corners);
        gboolean back =
            glms_vec3_dot(normal, ort_eye_toward(&projector->list->eye, corners[0])) < 0;
        if (!back || (instance->flags & ORT_DRAW_TWO_SIDED))
            add_polygon(projector, corners, 3,
                        light(projector, instance, find_colour(&instance->material, vertices),
                              back ? glms_vec3_negate(normal) : normal),
                        FALSE);
    }
}

static float mean_depth(const OrtPolygon *polygon)
{
    float sum = 0;

    for (int i = 0; i < polygon->count; i++)
        sum += polygon->corners[i].z;
    return sum / (float)polygon->count;
}

static int compare_depths(gconstpointer a, gconstpointer b)
{
    return (mean_depth(a) < mean_depth(b)) - (mean_depth(a) > mean_depth(b));
}

static GArray *new_polygons(void)
{
    return g_array_new(FALSE, FALSE, sizeof(OrtPolygon));
}

/* Adds the part of a polygon whose heights are not below 0. */
static void add_part(GArray *polygons, OrtPolygon polygon, const float *heights)
{
    vec4s corners[ORT_MOST_POLYGON_CORNERS];

    for (int i = 0; i < polygon.count; i++)
        corners[i] = glms_vec4(polygon.corners[i], 1);
    polygon.count = clip(corners, heights, polygon.count);
    for (int i = 0; i < polygon.count; i++)
        polygon.corners[i] = glms_vec3(corners[i]);
    polygon.area = polygon.area > 0 ? signed_area(&polygon) : 0;
    g_array_append_val(polygons, polygon);
}

/* Into those behind a polygon's plane, on it, and before it. */
static void partition(const GArray *polygons, const OrtPolygon *splitter, GArray *parts[3])
{
    vec3s normal = ort_vec3_unit(find_area_vector(splitter));

    for (guint p = 0; p < polygons->len; p++) {
        const OrtPolygon *polygon = &g_array_index(polygons, OrtPolygon, p);
        float behind[ORT_MOST_POLYGON_CORNERS], before[ORT_MOST_POLYGON_CORNERS];
        gboolean any_behind = FALSE, any_before = FALSE;
        for (int i = 0; i < polygon->count && polygon != splitter; i++) {
            behind[i] =
                glms_vec3_dot(glms_vec3_sub(polygon->corners[i], splitter->corners[0]), normal);
            before[i] = -behind[i];
            any_behind |= behind[i] > ON_PLANE;
            any_before |= before[i] > ON_PLANE;
        }
        if (any_behind && any_before) {
            add_part(parts[0], *polygon, behind);
            add_part(parts[2], *polygon, before);
        } else {
            g_array_append_vals(parts[1 - any_behind + any_before], polygon, 1);
        }
    }
}

static const OrtPolygon *find_largest(const GArray *polygons)
{
    const OrtPolygon *largest = NULL;

    for (guint i = 0; i < polygons->len; i++)
        if (g_array_index(polygons, OrtPolygon, i).area >
            (largest ? largest->area : LEAST_SPLITTER))
            largest = &g_array_index(polygons, OrtPolygon, i);
    return largest;
}

/* Takes the polygons. The tree is walked as it is built, with a stack of the sets that remain. */
static void sort_into(GArray *sorted, GArray *polygons)
{
    typedef struct {
        GArray *polygons;
        gboolean coplanar;
    } Set;
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Set));

    g_array_append_vals(stack, &(Set){polygons}, 1);
    while (stack->len > 0) {
        Set set = g_array_index(stack, Set, stack->len - 1);
        const OrtPolygon *splitter = set.coplanar ? NULL : find_largest(set.polygons);
        g_array_set_size(stack, stack->len - 1);
        if (splitter) {
            GArray *parts[] = {new_polygons(), new_polygons(), new_polygons()};
            partition(set.polygons, splitter, parts);
            g_array_append_vals(stack, (Set[]){{parts[2]}, {parts[1], TRUE}, {parts[0]}}, 3);
        } else {
            if (!set.coplanar)
                g_array_sort(set.polygons, compare_depths);
            g_array_append_vals(sorted, set.polygons->data, set.polygons->len);
        }
        g_array_unref(set.polygons);
    }
}

static void add_instance(Projector *projector, const OrtInstance *instance)
{
    const OrtImage *texture = instance->material.texture;

    if (texture && instance->mesh == ort_solid(ORT_SOLID_SQUARE) &&
        texture->width * texture->height <= MOST_TEXELS)
        add_texels(projector, instance);
    else if (ort_material_alpha(&instance->material) > 0)
        add_triangles(projector, instance);
    for (guint i = 0; instance->outline_width > 0 && i < instance->mesh->edges->len; i++)
        add_edge(projector, instance, g_array_index(instance->mesh->edges, OrtEdge, i));
}

GArray *ort_polygons_new(const OrtDrawList *list, const OrtCanvas *canvas, gboolean sorts)
{
    Projector projector = {list, canvas, ort_eye_to_clip(&list->eye)};
    GArray *all = new_polygons();

    for (int on_top = 0; on_top < 2; on_top++) {
        projector.polygons = sorts ? new_polygons() : all;
        for (guint i = 0; i < list->instances->len; i++)
            if ((ort_draw_list_instance(list, i)->flags & (ORT_DRAW_ON_TOP | ORT_DRAW_GROUND)) ==
                (on_top ? ORT_DRAW_ON_TOP : 0U))
                add_instance(&projector, ort_draw_list_instance(list, i));
        if (sorts)
            sort_into(all, projector.polygons);
    }
    return all;
}
