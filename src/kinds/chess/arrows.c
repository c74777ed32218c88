#include "kinds/chess/arrows.h"

#include <math.h>

#include "lib/geometry/solids.h"

/* Of an arrow's shaft: in cells, and at least in heights of the picture. */
#define SHAFT 0.16F
#define LEAST_SHAFT 0.0045F
/* Of its head, in widths of the shaft. */
#define HEAD 2.8F

/* The map's own painter draws what lies wholly there. */
static gboolean is_seen(const OrtChessPainter *painter, OrtMove move)
{
    return ort_layout_shows(&painter->layout, move.from) ||
           ort_layout_shows(&painter->layout, move.to);
}

void ort_chess_draw_path(const OrtChessPainter *painter, OrtMove move, OrtColour colour,
                         float width)
{
    OrtSquare stops[ORT_MOST_STOPS];
    int count = ort_move_trace(painter->position, painter->position->cells[move.from], move, stops);
    OrtSighting last = {0};

    width *= painter->layout.is_map ? 0.55F : 1;
    for (int i = 0; i < count && is_seen(painter, move); i++) {
        OrtSighting stop = ort_painter_sight(painter, stops[i]);
        gboolean is_end = i == 0 || i + 1 == count;
        if (stop.size == 0 || (!is_end && !ort_layout_shows(&painter->layout, stops[i])))
            continue;
        vec3s at = ort_painter_point(painter, stop.place, ORT_LAYER_LINES);
        vec3s from = ort_painter_point(painter, last.place, ORT_LAYER_LINES);
        if (last.size > 0 && glms_vec3_distance2(from, at) > 0)
            ort_draw(painter->list,
                     (OrtInstance){.mesh = ort_solid(ORT_SOLID_LINE),
                                   .transform = ort_transform_aim(from, glms_vec3_sub(at, from), 1),
                                   .outline = colour,
                                   .outline_width = width,
                                   .flags = ORT_DRAW_ON_TOP});
        if (i > 0)
            ort_draw(painter->list,
                     (OrtInstance){
                         .mesh = ort_solid(ORT_SOLID_SPHERE),
                         .transform = ort_transform_place(
                             at, fminf((is_end ? 0.003F : 0.0018F) * width, 0.12F * stop.size) *
                                     ort_eye_span(&painter->list->eye, at)),
                         .material.colour = colour,
                         .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
        last = stop;
    }
}

static void add_corners(OrtMesh *mesh, const OrtChessPainter *painter, const vec2s *places,
                        int count)
{
    vec3s corners[4];

    for (int i = 0; i < count; i++)
        corners[i] = ort_painter_point(painter, places[i], ORT_LAYER_LINES);
    ort_mesh_add_polygon(mesh, corners, count, ORT_WHITE, 0);
}

void ort_chess_draw_arrow(const OrtChessPainter *painter, OrtMove move, OrtColour colour,
                          float weight)
{
    OrtSighting from = ort_painter_sight(painter, move.from);
    OrtSighting to = ort_painter_sight(painter, move.to);
    float length = glms_vec2_distance(from.place, to.place);

    if (!is_seen(painter, move) || from.size == 0 || to.size == 0 || length == 0)
        return;
    g_autoptr(OrtMesh) mesh = ort_mesh_new();
    vec2s along = glms_vec2_normalize(glms_vec2_sub(to.place, from.place));
    vec2s aside = {{-along.y, along.x}};
    float root = weight * fmaxf(SHAFT * from.size, LEAST_SHAFT) / 2;
    float neck = weight * fmaxf(SHAFT * fmaxf(to.size, from.size / 3), LEAST_SHAFT) / 2;
    /* It stops short of the men at its ends. */
    vec2s tail = glms_vec2_muladds(along, fminf(0.3F * from.size, length / 4), from.place);
    vec2s tip = glms_vec2_muladds(along, -fminf(0.3F * to.size, length / 6), to.place);
    vec2s base = glms_vec2_muladds(along, -fminf(2 * HEAD * neck, length / 2), tip);

    add_corners(
        mesh, painter,
        (vec2s[]){glms_vec2_muladds(aside, root, tail), glms_vec2_muladds(aside, neck, base),
                  glms_vec2_muladds(aside, -neck, base), glms_vec2_muladds(aside, -root, tail)},
        4);
    add_corners(mesh, painter,
                (vec2s[]){glms_vec2_muladds(aside, HEAD * neck, base), tip,
                          glms_vec2_muladds(aside, -HEAD * neck, base)},
                3);
    ort_draw(painter->list,
             (OrtInstance){.mesh = mesh,
                           .transform = glms_mat4_identity(),
                           .material.colour = ort_colour_with_alpha(
                               colour, painter->layout.is_map ? 0.95F : 0.72F),
                           .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT | ORT_DRAW_TWO_SIDED});
}
