#include "kinds/chess/symbols.h"

#include <math.h>

#include "base/json-parse.h"
#include "document/reader.h"
#include "kinds/chess/chessmen.h"
#include "lib/geometry/polygon.h"

#define CURVE_STEPS 5
#define DISC_SIDES 14
/* Each coat lies this far above the last. */
#define COAT 0.0015F

typedef struct {
    const OrtValue *symbols;
    OrtMesh *mesh;
    OrtSide side;
    gboolean tiny;
    gboolean hyper;
    int coats;
} Painter;

static vec2s read_point(OrtValue value)
{
    return (vec2s){{(float)ort_read_number(ort_element(&value, 0), 0, -50, 50) / 100,
                    (float)ort_read_number(ort_element(&value, 1), 0, 0, 100) / 100 - 0.5F}};
}

static void read_path(OrtValue path, GArray *points)
{
    int count = ort_read_length(path, 2, G_MAXINT);

    for (int i = 0; i < count; i++) {
        vec2s point = read_point(ort_element(&path, i));
        if (ort_read_length(ort_element(&path, i), 2, 3) == 2) {
            g_array_append_val(points, point);
            continue;
        }
        vec2s from = g_array_index(points, vec2s, points->len - 1);
        vec2s to = read_point(ort_element(&path, (i + 1) % count));
        for (int step = 1; step < CURVE_STEPS; step++) {
            float t = (float)step / CURVE_STEPS;
            vec2s at =
                glms_vec2_lerp(glms_vec2_lerp(from, point, t), glms_vec2_lerp(point, to, t), t);
            g_array_append_val(points, at);
        }
    }
}

static void mirror(GArray *points)
{
    for (guint i = points->len; i-- > 0;) {
        vec2s point = g_array_index(points, vec2s, i);
        if (point.x != 0)
            g_array_append_vals(points, &(vec2s){{-point.x, point.y}}, 1);
    }
}

static void read_disc(OrtValue disc, GArray *points)
{
    vec2s centre = read_point(disc);
    float radius = (float)ort_read_number(ort_element(&disc, 2), 1, 0, 50) / 100;

    for (int i = 0; i < DISC_SIDES; i++) {
        float angle = 2 * GLM_PIf * (float)i / DISC_SIDES;
        g_array_append_vals(
            points, &(vec2s){{centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)}},
            1);
    }
}

static guint32 add_vertex(Painter *painter, vec2s at, OrtColour colour)
{
    return ort_mesh_add_vertex(
        painter->mesh,
        (OrtVertex){ort_vec3(at.x, at.y, COAT * (float)painter->coats), ort_axis(2), colour});
}

static void fill(Painter *painter, const GArray *outline, OrtColour colour)
{
    g_autofree OrtTriangle *triangles = g_new(OrtTriangle, outline->len);
    guint32 first = painter->mesh->vertices->len;

    ort_polygon_clip_ears((const vec2s *)outline->data, (int)outline->len, triangles);
    for (guint i = 0; i < outline->len; i++)
        add_vertex(painter, g_array_index(outline, vec2s, i), colour);
    for (guint i = 0; i + 2 < outline->len; i++)
        ort_mesh_add_triangle(painter->mesh, first + triangles[i].at[0], first + triangles[i].at[1],
                              first + triangles[i].at[2]);
    painter->coats++;
}

/* A band from `inner` to `outer` on the right of a path. A closed one is bevelled at its corners.
 */
static void stroke(Painter *painter, const GArray *path, gboolean closed, float inner, float outer,
                   OrtColour colour)
{
    guint32 first = painter->mesh->vertices->len;
    guint count = path->len - !closed;

    for (guint i = 0; i < count; i++) {
        vec2s ends[2] = {g_array_index(path, vec2s, i),
                         g_array_index(path, vec2s, (i + 1) % path->len)};
        vec2s along = glms_vec2_normalize(glms_vec2_sub(ends[1], ends[0]));
        vec2s right = {{along.y, -along.x}};
        guint32 at = first + 4 * i;
        for (int k = 0; k < 4; k++)
            add_vertex(painter,
                       glms_vec2_muladds(right, k == 1 || k == 2 ? outer : inner, ends[k / 2]),
                       colour);
        ort_mesh_add_triangle(painter->mesh, at, at + 1, at + 2);
        ort_mesh_add_triangle(painter->mesh, at, at + 2, at + 3);
    }
    for (guint i = 0; i < count && closed; i++)
        ort_mesh_add_triangle(painter->mesh, first + 4 * i + 3, first + 4 * i + 2,
                              first + 4 * ((i + 1) % count) + 1);
    painter->coats++;
}

static void paint_symbol(Painter *painter, const char *name);

static void paint_part(Painter *painter, const OrtValue *part)
{
    static const OrtColour bodies[2] = {0xffffffff, 0x3a3d45ff};
    static const OrtColour details[2] = {0x15171cff, 0xdfe2e8ff};
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(vec2s));
    gboolean is_halo = ort_read_boolean(ort_member(part, "halo"), FALSE);

    if (ort_member(part, "symbol").node) {
        paint_symbol(painter, ort_read_string(ort_member(part, "symbol"), ""));
    } else if (ort_member(part, "line").node) {
        read_path(ort_member(part, "line"), points);
        if (!painter->tiny)
            stroke(painter, points, FALSE, -0.016F, 0.016F, details[painter->side]);
    } else {
        read_path(ort_member(part, "half"), points);
        mirror(points);
        read_path(ort_member(part, "outline"), points);
        if (ort_member(part, "disc").node)
            read_disc(ort_member(part, "disc"), points);
        if (!is_halo)
            stroke(painter, points, TRUE, 0, painter->tiny ? 0.07F : 0.032F,
                   details[ORT_SIDE_WHITE]);
        /* The smaller a hyperpiece is, the more it needs its colour. */
        float tint = is_halo ? 1 : !painter->hyper ? 0 : painter->tiny ? 1 : 0.55F;
        fill(painter, points,
             ort_colour_mix(bodies[painter->side], ort_hyper_colour(painter->side), tint));
    }
}

static void paint_symbol(Painter *painter, const char *name)
{
    OrtValue parts = ort_required(painter->symbols, name);

    for (int i = 0; i < ort_read_length(parts, 1, G_MAXINT); i++) {
        OrtValue part = ort_element(&parts, i);
        paint_part(painter, &part);
    }
}

typedef OrtMesh *Symbols[ORT_N_ROLES][2][2];

static gpointer make_symbols(gpointer data)
{
    g_autoptr(JsonNode) tree = ort_json_load_resource("chess-symbols.json");
    Symbols *symbols = data;
    g_auto(OrtReader) reader;

    ort_reader_init(&reader, NULL);
    for (OrtRole role = ORT_PAWN; role < ORT_N_ROLES; role++) {
        for (int i = 0; i < 4; i++) {
            Painter painter = {&(OrtValue){&reader, tree}, ort_mesh_new(), i / 2, i % 2,
                               ort_role_is_hyper(role)};
            paint_symbol(&painter, ort_role_keys[role]);
            (*symbols)[role][painter.side][painter.tiny] = painter.mesh;
        }
    }
    g_assert_no_error(reader.error);
    return data;
}

OrtMesh *ort_chess_symbol(OrtMan man, gboolean tiny)
{
    static Symbols symbols;
    static GOnce once = G_ONCE_INIT;

    g_once(&once, make_symbols, (gpointer)&symbols);
    return symbols[ort_man_role(man)][ort_man_side(man)][tiny];
}
