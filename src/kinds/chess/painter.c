#include "kinds/chess/painter.h"

#include "kinds/chess/symbols.h"

/* Each layer is nearer than the last by this share of the camera's distance. */
#define LAYER_GAP 0.02F
#define USUAL_HEIGHT 720
#define LABEL_SIZE 0.019F

static float find_distance(const OrtChessPainter *painter, OrtChessLayer layer)
{
    return (float)painter->scene->view.cameras[painter->frame->camera].r *
           (1 - LAYER_GAP * (float)layer);
}

OrtChessPainter ort_painter_new(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list,
                                GArray *targets)
{
    OrtChess chess = ort_chess_of(scene);
    const OrtPosition *position = ort_chess_game(chess)->position;
    OrtChessPainter painter = {.scene = scene,
                               .chess = chess,
                               .position = position,
                               .frame = frame,
                               .list = list,
                               .screen = ort_chess_screen(scene, frame),
                               .layout = ort_chess_camera_layout(scene, frame->camera),
                               .targets = targets,
                               .aim = chess.session->cursor};

    painter.has_map = painter.screen.map.size.x > 0;
    if (painter.has_map)
        painter.map = ort_chess_map_layout(&painter.layout, painter.screen.map, &list->eye,
                                           find_distance(&painter, ORT_LAYER_MAP));
    return painter;
}

OrtChessPainter ort_painter_for_map(const OrtChessPainter *painter)
{
    OrtChessPainter other = *painter;

    other.layout = painter->map;
    other.has_map = FALSE;
    return other;
}

vec3s ort_painter_point(const OrtChessPainter *painter, vec2s place, OrtChessLayer layer)
{
    return ort_screen_point(&painter->list->eye, place, find_distance(painter, layer));
}

mat4s ort_painter_cover(const OrtChessPainter *painter, vec2s centre, vec2s size,
                        OrtChessLayer layer)
{
    const OrtEye *eye = &painter->list->eye;
    vec3s at = ort_painter_point(painter, centre, layer);
    float span = ort_eye_span(eye, at);

    return ort_transform_from_axes(glms_vec3_scale(eye->right, size.x * span),
                                   glms_vec3_scale(eye->up, size.y * span),
                                   glms_vec3_scale(eye->forward, -size.x * span), at);
}

OrtSighting ort_painter_sight(const OrtChessPainter *painter, OrtSquare square)
{
    const OrtEye *eye = &painter->list->eye;
    gboolean on_map = painter->has_map && !ort_layout_shows(&painter->layout, square);
    const OrtChessLayout *layout = on_map ? &painter->map : &painter->layout;
    vec3s at = ort_layout_place(layout, square);

    if (!ort_layout_shows(layout, square) || ort_eye_span(eye, at) <= 0)
        return (OrtSighting){0};
    return (OrtSighting){ort_screen_place(eye, at), layout->cell / ort_eye_span(eye, at)};
}

float ort_painter_pixels(const OrtChessPainter *painter, float length)
{
    return length * (float)(painter->frame->height ? painter->frame->height : USUAL_HEIGHT);
}

void ort_painter_draw_flat(const OrtChessPainter *painter, OrtInstance instance)
{
    instance.flags |=
        ORT_DRAW_UNLIT | ORT_DRAW_TWO_SIDED | (painter->layout.is_map ? ORT_DRAW_ON_TOP : 0);
    ort_draw(painter->list, instance);
}

void ort_painter_draw_symbol(const OrtChessPainter *painter, OrtMan man, mat4s cover)
{
    ort_draw(painter->list, (OrtInstance){.mesh = ort_chess_symbol(man, FALSE),
                                          .transform = cover,
                                          .material.colour = ORT_WHITE,
                                          .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
}

void ort_painter_write(const OrtChessPainter *painter, const char *text, vec2s place,
                       OrtLabel style)
{
    OrtDrawList *list = painter->list;

    style.text = text;
    style.anchor = ort_painter_point(painter, place, ORT_LAYER_CHOICE);
    style.right = list->eye.right;
    style.up = list->eye.up;
    style.size =
        (style.size > 0 ? style.size : LABEL_SIZE) * ort_eye_span(&list->eye, style.anchor);
    style.colour = style.colour ? style.colour : list->ink;
    style.flags = ORT_DRAW_ON_TOP;
    ort_draw_label(list, style);
}

int ort_move_trace(const OrtPosition *position, OrtMan man, OrtMove move,
                   OrtSquare stops[ORT_MOST_STOPS])
{
    OrtOffset offset = ort_offset_between(move.from, move.to);
    OrtRoute route;
    int count = 0;

    stops[count++] = move.from;
    if (ort_route_find(position->board.rules, man, move.from, move.to, &route)) {
        for (int i = 0; i < route.length; i++)
            stops[count++] = route.ways[MAX(ort_route_choose(position, &route), 0)][i];
        if (route.length == 0 && offset.count == 2 && offset.manhattan == 3)
            stops[count++] = move.from + 2 * offset.step[offset.length[1] == 2];
    }
    stops[count++] = move.to;
    return count;
}
