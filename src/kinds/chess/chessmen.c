#include "kinds/chess/chessmen.h"

#include "base/json-parse.h"
#include "document/reader.h"
#include "lib/geometry/solids.h"

#define MAX_POINTS 64

const char *const ort_role_keys[ORT_N_ROLES] = {
    [ORT_PAWN] = "pawn",
    [ORT_KNIGHT] = "knight",
    [ORT_BISHOP] = "bishop",
    [ORT_ROOK] = "rook",
    [ORT_QUEEN] = "queen",
    [ORT_KING] = "king",
    [ORT_UNICORN] = "unicorn",
    [ORT_HYPERKNIGHT] = "hyperknight",
    [ORT_HYPERBISHOP] = "hyperbishop",
    [ORT_HYPERROOK] = "hyperrook",
};

static int read_points(OrtValue value, vec2s *points)
{
    int count = ort_read_length(value, 2, MAX_POINTS);

    for (int i = 0; i < count; i++) {
        double point[2] = {0};
        ort_read_numbers(ort_element(&value, i), point, 2);
        points[i] = (vec2s){{(float)point[0], (float)point[1]}};
    }
    return count;
}

static OrtMesh *make_shape(const OrtValue *part)
{
    static const char *const names[] = {"cube", "sphere", "ring", NULL};
    static const OrtSolid solids[] = {ORT_SOLID_CUBE, ORT_SOLID_SPHERE, ORT_SOLID_RING};
    vec2s points[MAX_POINTS];
    int count = read_points(ort_member(part, "lathe"), points);

    if (count > 0)
        return ort_solid_lathe(points, count, ort_read_int(ort_member(part, "sides"), 20, 3, 64));
    count = read_points(ort_member(part, "slab"), points);
    if (count > 0) {
        float thickness = (float)ort_read_number(ort_required(part, "thickness"), 1, 0, 1);
        return ort_solid_slab(points, count, thickness, thickness / 7);
    }
    return ort_mesh_ref(ort_solid(solids[ort_read_choice(ort_required(part, "solid"), 0, names)]));
}

static void add_model(OrtMesh *mesh, const OrtValue *models, const char *name);

/* A part is sized, tilted about X and then Z, moved, and repeated around the Y axis. */
static void add_part(OrtMesh *mesh, const OrtValue *models, const OrtValue *part)
{
    const char *other = ort_read_string(ort_member(part, "model"), NULL);
    g_autoptr(OrtMesh) shape = other ? ort_mesh_new() : make_shape(part);
    int copies = ort_read_int(ort_member(part, "copies"), 1, 1, 16);
    double at[3] = {0};
    double tilt[2] = {0};

    if (other)
        add_model(shape, models, other);
    ort_read_numbers(ort_member(part, "at"), at, 3);
    ort_read_numbers(ort_member(part, "tilt"), tilt, 2);
    mat4s placed = ort_transform_place(ort_vec3_of(at),
                                       (float)ort_read_number(ort_member(part, "size"), 1, 0, 2));
    placed = glms_rotate_x(glms_rotate_z(placed, glm_rad((float)tilt[1])), glm_rad((float)tilt[0]));
    for (int i = 0; i < copies; i++)
        ort_mesh_append(
            mesh, shape,
            glms_mat4_mul(glms_rotate_make((float)(2 * G_PI * i / copies), ort_axis(1)), placed));
}

static void add_model(OrtMesh *mesh, const OrtValue *models, const char *name)
{
    OrtValue parts = ort_required(models, name);

    for (int i = 0; i < ort_read_length(parts, 1, 32); i++) {
        OrtValue part = ort_element(&parts, i);
        add_part(mesh, models, &part);
    }
}

static gpointer make_chessmen(gpointer meshes)
{
    g_autoptr(JsonNode) tree = ort_json_load_resource("chessmen.json");
    g_auto(OrtReader) reader;

    ort_reader_init(&reader, NULL);
    for (OrtRole role = ORT_PAWN; role < ORT_N_ROLES; role++) {
        ((OrtMesh **)meshes)[role] = ort_mesh_new();
        add_model(((OrtMesh **)meshes)[role], &(OrtValue){&reader, tree}, ort_role_keys[role]);
    }
    g_assert_no_error(reader.error);
    return meshes;
}

OrtMesh *ort_chessman_mesh(OrtRole role)
{
    static OrtMesh *meshes[ORT_N_ROLES];
    static GOnce once = G_ONCE_INIT;

    g_once(&once, make_chessmen, (gpointer)meshes);
    return meshes[role];
}
