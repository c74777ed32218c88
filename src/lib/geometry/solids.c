#include "lib/geometry/solids.h"

#include "lib/geometry/polygon.h"

/* Neighbouring segments whose normals are within 40 degrees share a normal. */
#define SMOOTH_COSINE 0.766F
#define LEAST_SMOOTH_SIDES 12

/* The unit normal on the right of the segment from a to b. */
static vec2s right_of(vec2s a, vec2s b)
{
    return glms_vec2_normalize((vec2s){{b.y - a.y, a.x - b.x}});
}

static vec2s smoothed(vec2s normal, vec2s neighbour)
{
    return glms_vec2_dot(normal, neighbour) < SMOOTH_COSINE
               ? normal
               : glms_vec2_normalize(glms_vec2_add(normal, neighbour));
}

static vec3s spin(vec2s point, double turns)
{
    return ort_vec3(point.x * sin(2 * G_PI * turns), point.y, point.x * cos(2 * G_PI * turns));
}

OrtMesh *ort_solid_lathe(const vec2s *profile, int count, int sides)
{
    OrtMesh *mesh = ort_mesh_new();

    for (int i = 0; i + 1 < count; i++) {
        vec2s normal = right_of(profile[i], profile[i + 1]);
        vec2s normals[2] = {
            i > 0 ? smoothed(normal, right_of(profile[i - 1], profile[i])) : normal,
            i + 2 < count ? smoothed(normal, right_of(profile[i + 1], profile[i + 2])) : normal,
        };
        for (int side = 0; side < sides; side++) {
            guint32 first = mesh->vertices->len;
            for (int corner = 0; corner < 4; corner++) {
                double at = (double)((side + corner % 2) % sides) / sides;
                double facing = sides < LEAST_SMOOTH_SIDES ? (side + 0.5) / sides : at;
                ort_mesh_add_vertex(mesh,
                                    (OrtVertex){spin(profile[i + corner / 2], at),
                                                spin(normals[corner / 2], facing), ORT_WHITE});
            }
            if (profile[i].x > 0)
                ort_mesh_add_triangle(mesh, first, first + 1, first + 3);
            if (profile[i + 1].x > 0)
                ort_mesh_add_triangle(mesh, first, first + 3, first + 2);
        }
    }
    return mesh;
}

/* Covers both flat sides of a slab. Point i has the vertices 4 i to 4 i + 3. */
static void add_caps(OrtMesh *mesh, const vec2s *points, int count)
{
    g_autofree OrtTriangle *triangles = g_new(OrtTriangle, count);

    ort_polygon_clip_ears(points, count, triangles);
    for (int i = 0; i < count - 2; i++) {
        const int *at = triangles[i].at;
        ort_mesh_add_triangle(mesh, 4 * at[0] + 3, 4 * at[1] + 3, 4 * at[2] + 3);
        ort_mesh_add_triangle(mesh, 4 * at[2], 4 * at[1], 4 * at[0]);
    }
}

OrtMesh *ort_solid_slab(const vec2s *outline, int count, float thickness, float bevel)
{
    OrtMesh *mesh = ort_mesh_new();
    g_autofree vec2s *inset = g_new(vec2s, count);

    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        vec2s out = glms_vec2_normalize(
            glms_vec2_add(right_of(outline[(i + count - 1) % count], outline[i]),
                          right_of(outline[i], outline[next])));

        inset[i] = glms_vec2_sub(outline[i], glms_vec2_scale(out, bevel));
        for (int ring = 0; ring < 4; ring++) {
            gboolean on_cap = ring % 3 == 0;
            float side = ring < 2 ? -1 : 1;
            vec2s point = on_cap ? inset[i] : outline[i];
            vec3s normal = on_cap ? ort_vec3(out.x * 0.25, out.y * 0.25, side)
                                  : ort_vec3(out.x, out.y, side * 0.3);
            float z = side * (thickness / 2 - (on_cap ? 0 : bevel));
            ort_mesh_add_vertex(mesh, (OrtVertex){ort_vec3(point.x, point.y, z),
                                                  glms_vec3_normalize(normal), ORT_WHITE});
        }
        for (int ring = 0; ring < 3; ring++) {
            ort_mesh_add_triangle(mesh, 4 * i + ring, 4 * next + ring, 4 * next + ring + 1);
            ort_mesh_add_triangle(mesh, 4 * i + ring, 4 * next + ring + 1, 4 * i + ring + 1);
        }
    }
    add_caps(mesh, inset, count);
    return mesh;
}

static OrtMesh *make_cube(void)
{
    OrtMesh *mesh = ort_mesh_new();
    OrtBox box = {glms_vec3_broadcast(-0.5F), glms_vec3_broadcast(0.5F)};

    for (int axis = 0; axis < 3; axis++) {
        int w = 1 << axis;
        int u = 1 << (axis + 1) % 3;
        int v = 1 << (axis + 2) % 3;
        const int around[4] = {0, u, u | v, v};
        vec3s low[4], high[4];

        for (int i = 0; i < 4; i++) {
            low[3 - i] = ort_box_corner(&box, around[i]);
            high[i] = ort_box_corner(&box, around[i] | w);
            ort_mesh_add_edge(mesh, low[3 - i], high[i]);
        }
        ort_mesh_add_polygon(mesh, low, 4, ORT_WHITE, 0);
        ort_mesh_add_polygon(mesh, high, 4, ORT_WHITE, 0);
    }
    return mesh;
}

static OrtMesh *make_square(void)
{
    const vec3s corners[] = {ort_vec3(-0.5, -0.5, 0), ort_vec3(0.5, -0.5, 0), ort_vec3(0.5, 0.5, 0),
                             ort_vec3(-0.5, 0.5, 0)};
    OrtMesh *mesh = ort_mesh_new();

    ort_mesh_add_polygon(mesh, corners, 4, ORT_WHITE, 0);
    for (int i = 0; i < 4; i++) {
        ort_mesh_add_edge(mesh, corners[i], corners[(i + 1) % 4]);
        g_array_index(mesh->vertices, OrtVertex, i).place =
            (vec2s){{0.5F + corners[i].x, 0.5F - corners[i].y}};
    }
    return mesh;
}

/* Spins an arc of a circle that starts at the circle's lowest point. */
static OrtMesh *make_round(float centre, float radius, double turns)
{
    enum {
        STEPS = 10
    };
    vec2s profile[STEPS + 1];

    for (int i = 0; i <= STEPS; i++) {
        vec3s point = spin((vec2s){{radius, 0}}, turns * i / STEPS);
        profile[i] = (vec2s){{centre + point.x, -point.z}};
    }
    return ort_solid_lathe(profile, STEPS + 1, centre > 0 ? 28 : 16);
}

OrtMesh *ort_solid(OrtSolid solid)
{
    static const vec2s cylinder[] = {{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 1}}};
    static const vec2s cone[] = {{{0, 0}}, {{1, 0}}, {{0, 1}}};
    static OrtMesh *meshes[ORT_N_SOLIDS];
    static gsize ready;

    if (g_once_init_enter(&ready)) {
        meshes[ORT_SOLID_CUBE] = make_cube();
        meshes[ORT_SOLID_SPHERE] = make_round(0, 1, 0.5);
        meshes[ORT_SOLID_CYLINDER] = ort_solid_lathe(cylinder, G_N_ELEMENTS(cylinder), 20);
        meshes[ORT_SOLID_CONE] = ort_solid_lathe(cone, G_N_ELEMENTS(cone), 20);
        meshes[ORT_SOLID_RING] = make_round(1, 0.1F, 1);
        meshes[ORT_SOLID_LINE] = ort_mesh_new();
        ort_mesh_add_edge(meshes[ORT_SOLID_LINE], glms_vec3_zero(), ort_axis(1));
        meshes[ORT_SOLID_SQUARE] = make_square();
        g_once_init_leave(&ready, 1);
    }
    return meshes[solid];
}
