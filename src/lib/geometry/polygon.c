#include "lib/geometry/polygon.h"

/* Clipping ears takes cubic time at worst, so longer outlines are filled as stars are. */
#define MOST_EARS 256

static float turn_of(vec2s a, vec2s b, vec2s c)
{
    return glms_vec2_cross(glms_vec2_sub(b, a), glms_vec2_sub(c, a));
}

static gboolean is_ear(const vec2s *points, const int *left, int count, int at)
{
    vec2s a = points[left[(at + count - 1) % count]];
    vec2s b = points[left[at]];
    vec2s c = points[left[(at + 1) % count]];

    for (int i = 2; i < count - 1; i++) {
        vec2s p = points[left[(at + i) % count]];
        if (turn_of(a, b, p) >= 0 && turn_of(b, c, p) >= 0 && turn_of(c, a, p) >= 0)
            return FALSE;
    }
    return turn_of(a, b, c) > 0;
}

void ort_polygon_clip_ears(const vec2s *points, int count, OrtTriangle *triangles)
{
    g_autofree int *left = g_new(int, count);

    for (int i = 0; i < count; i++)
        left[i] = i;
    for (; count >= 3; count--) {
        int at = 0;
        while (at < count - 1 && !is_ear(points, left, count, at))
            at++;
        *triangles++ =
            (OrtTriangle){{left[(at + count - 1) % count], left[at], left[(at + 1) % count]}};
        for (int i = at; i + 1 < count; i++)
            left[i] = left[i + 1];
    }
}

/* How many times the outline turns round: once if it is simple. */
static long count_turns(const vec2s *points, int count)
{
    double total = 0;

    for (int i = 0; i < count; i++) {
        vec2s in = glms_vec2_sub(points[(i + 1) % count], points[i]);
        vec2s out = glms_vec2_sub(points[(i + 2) % count], points[(i + 1) % count]);
        total += atan2f(glms_vec2_cross(in, out), glms_vec2_dot(in, out));
    }
    return lround(total / (2 * G_PI));
}

void ort_mesh_add_any_polygon(OrtMesh *mesh, const vec3s *corners, int count, OrtFillRule rule,
                              OrtColour colour, guint32 part)
{
    g_autofree vec2s *points = g_new0(vec2s, count);
    g_autofree OrtTriangle *triangles = g_new0(OrtTriangle, count);
    g_autofree OrtEdge *sides = g_new0(OrtEdge, count);
    guint32 first = mesh->vertices->len;
    vec3s normal = glms_vec3_zero();
    vec3s centre = glms_vec3_zero();

    for (int i = 0; i < count; i++)
        centre = ort_along(centre, corners[i], 1.0 / count);
    for (int i = 0; i < count; i++) {
        sides[i] = (OrtEdge){corners[i], corners[(i + 1) % count]};
        normal = glms_vec3_add(normal, glms_vec3_cross(glms_vec3_sub(sides[i].from, centre),
                                                       glms_vec3_sub(sides[i].to, centre)));
    }
    normal = ort_vec3_unit(normal);
    vec3s across = glms_vec3_normalize(glms_vec3_cross(normal, ort_axis(fabsf(normal.x) > 0.5F)));
    vec3s up = glms_vec3_cross(normal, across);
    for (int i = 0; i < count; i++)
        points[i] = (vec2s){{glms_vec3_dot(corners[i], across), glms_vec3_dot(corners[i], up)}};

    if (count > MOST_EARS || count_turns(points, count) != 1) {
        ort_mesh_fill(mesh, sides, count, rule, (OrtVertex){.normal = normal, colour, part});
        return;
    }
    for (int i = 0; i < count; i++)
        ort_mesh_add_vertex(mesh, (OrtVertex){corners[i], normal, colour, part});
    ort_polygon_clip_ears(points, count, triangles);
    for (const OrtTriangle *t = triangles; t < triangles + count - 2; t++)
        ort_mesh_add_triangle(mesh, first + t->at[0], first + t->at[1], first + t->at[2]);
}

/* The separating axis test: whether some side of the first has all of the second beyond it. */
static gboolean is_separated(const vec2s *a, int a_count, const vec2s *b, int b_count)
{
    float hand = 0;

    for (int i = 2; i < a_count; i++)
        hand += glms_vec2_cross(glms_vec2_sub(a[i - 1], a[0]), glms_vec2_sub(a[i], a[0]));
    for (int i = 0; i < a_count; i++) {
        vec2s side = glms_vec2_scale(glms_vec2_sub(a[(i + 1) % a_count], a[i]), hand > 0 ? 1 : -1);
        float slack = 1e-3F * glms_vec2_norm(side) * sqrtf(fabsf(hand));
        int beyond = 0;
        while (beyond < b_count && glms_vec2_cross(side, glms_vec2_sub(b[beyond], a[i])) <= slack)
            beyond++;
        if (beyond == b_count)
            return TRUE;
    }
    return FALSE;
}

gboolean ort_polygons_overlap(const vec2s *a, int a_count, const vec2s *b, int b_count)
{
    return !is_separated(a, a_count, b, b_count) && !is_separated(b, b_count, a, a_count);
}
