#include "kinds/chess/screen.h"

#include <math.h>

#define PADDING 0.014F
#define LEAST_FURNISHED_PIXELS 320
/* The room above the boards for a remark, in widths of the tools. */
#define REMARK_ROOM 0.72F
/* Of the free width, the boards take at most this much beside a map. */
#define BOARDS_SHARE 0.66F
#define MAP_GAP 0.03F
/* Between the map's boards, and between their groups, in cells. */
#define MAP_SHEET_GAP 0.9F
#define MAP_GROUP_GAP 1.6F
#define MOST_LABELLED_ROWS 8

/* The size of the boards in a picture of them alone, from the default camera. */
static vec2s measure_boards(const OrtScene *scene, int index)
{
    OrtBox box = ort_chess_bounds(scene, index);
    OrtCamera camera = {.r = 1};
    vec2s size = {{0, 0}};

    ort_chess_aim(scene, index, &camera);
    ort_camera_frame(&camera, &box);
    OrtEye eye = ort_camera_eye(&camera, 2);
    for (int i = 0; i < 8; i++) {
        vec2s place = ort_screen_place(&eye, ort_box_corner(&box, i));
        size = glms_vec2_maxv(size, (vec2s){{2 * fabsf(place.x - 1), 2 * fabsf(place.y - 0.5F)}});
    }
    return size;
}

static vec2s fit_into(vec2s shape, vec2s room)
{
    return glms_vec2_scale(shape, fmaxf(fminf(room.x / shape.x, room.y / shape.y), 1e-4F));
}

/* The map's rows if `k` is 2, and its columns if it is 3: each takes two of the layout's axes. */
static int count_along(const OrtChessLayout *layout, int k)
{
    return layout->board.extents[layout->axes[k]] * layout->board.extents[layout->axes[k + 2]];
}

/* In cells, without the labels. */
static vec2s measure_map(const OrtChessLayout *layout)
{
    const int *extents = layout->board.extents;

    return (vec2s){{(float)count_along(layout, 3) * ((float)layout->width + MAP_SHEET_GAP) +
                        (float)(extents[layout->axes[5]] - 1) * MAP_GROUP_GAP,
                    (float)count_along(layout, 2) * ((float)layout->depth + MAP_SHEET_GAP) +
                        (float)(extents[layout->axes[4]] - 1) * MAP_GROUP_GAP}};
}

static float measure_labels(const OrtChessLayout *layout)
{
    int rows = count_along(layout, 2);

    return rows <= MOST_LABELLED_ROWS ? (float)rows * ORT_MAP_LABEL_HEIGHT : 0;
}

static gboolean hides_sheets(const OrtChessLayout *layout)
{
    for (int k = layout->n_spread; k < ORT_CHESS_MAX_DIMENSIONS; k++)
        if (layout->board.extents[layout->axes[k]] > 1)
            return TRUE;
    return FALSE;
}

/* The map stands on the right of the boards, and under the inset. */
static void place_with_map(OrtChessScreen *screen, const OrtChessLayout *layout, vec2s shape,
                           OrtChessArea room, float inset_bottom)
{
    vec2s boards = fit_into(shape, (vec2s){{BOARDS_SHARE * room.size.x, room.size.y}});
    float top = fmaxf(room.corner.y, inset_bottom);
    float height = room.corner.y + room.size.y + ORT_STRIP_HEIGHT - top;
    vec2s map =
        fit_into(measure_map(layout),
                 (vec2s){{room.size.x - boards.x - MAP_GAP, height - measure_labels(layout)}});
    float spare = (room.size.x - boards.x - map.x - MAP_GAP) / 3;

    map.y += measure_labels(layout);
    screen->boards = (OrtChessArea){
        {{room.corner.x + spare, room.corner.y + (room.size.y - boards.y) / 2}}, boards};
    screen->map = (OrtChessArea){
        {{room.corner.x + room.size.x - spare - map.x, top + (height - map.y) / 2}}, map};
}

/* Beside the inset or under it, wherever they are larger. */
static OrtChessArea place_alone(vec2s shape, OrtChessArea room, vec2s inset_corner)
{
    OrtChessArea beside = {room.corner,
                           {{fminf(room.size.x, inset_corner.x - room.corner.x), room.size.y}}};
    float lowering = fmaxf(inset_corner.y - room.corner.y, 0);
    OrtChessArea under = {{{room.corner.x, room.corner.y + lowering}},
                          {{room.size.x, room.size.y - lowering}}};

    room = fit_into(shape, beside.size).x >= fit_into(shape, under.size).x ? beside : under;
    vec2s size = fit_into(shape, room.size);
    return (OrtChessArea){glms_vec2_muladds(glms_vec2_sub(room.size, size), 0.5F, room.corner),
                          size};
}

OrtChessScreen ort_chess_screen(const OrtScene *scene, const OrtFrame *frame)
{
    OrtChessLayout layout = ort_chess_camera_layout(scene, frame->camera);
    OrtChessScreen screen = {.furnished =
                                 !frame->aside &&
                                 (frame->height == 0 || frame->height >= LEAST_FURNISHED_PIXELS)};
    vec2s shape = measure_boards(scene, frame->camera);
    float strip = screen.furnished ? ORT_STRIP_HEIGHT : PADDING;
    vec2s corner = {{frame->tools.x + (screen.furnished ? ORT_BAR_WIDTH : 0) + PADDING,
                     fmaxf(frame->head, REMARK_ROOM * frame->tools.x) + strip}};
    OrtChessArea room = {
        corner, {{frame->aspect - PADDING - corner.x, 1 - frame->foot - strip - corner.y}}};

    if (screen.furnished && hides_sheets(&layout))
        place_with_map(&screen, &layout, shape, room, frame->inset.y);
    else
        screen.boards =
            place_alone(shape, room, (vec2s){{frame->aspect - frame->inset.x, frame->inset.y}});
    return screen;
}

OrtChessLayout ort_chess_map_layout(const OrtChessLayout *layout, OrtChessArea area,
                                    const OrtEye *eye, float distance)
{
    OrtChessLayout map = *layout;
    vec3s corner =
        ort_screen_point(eye, (vec2s){{area.corner.x, area.corner.y + area.size.y}}, distance);
    float span = ort_eye_span(eye, corner);
    float cell = span * area.size.x / measure_map(layout).x;
    float label = span * measure_labels(layout) / (float)count_along(layout, 2);
    float sign = layout->view.flipped ? -1 : 1;

    map.is_map = TRUE;
    map.n_spread = ORT_CHESS_MAX_DIMENSIONS;
    map.view.mode = ORT_CHESS_FLAT;
    map.cell = cell;
    map.normal = glms_vec3_negate(eye->forward);
    map.strides[0] = glms_vec3_scale(eye->right, sign * cell);
    map.strides[1] = glms_vec3_scale(eye->up, sign * cell);
    map.strides[2] =
        glms_vec3_scale(eye->up, ((float)layout->depth + MAP_SHEET_GAP) * cell + label);
    map.strides[3] = glms_vec3_scale(eye->right, ((float)layout->width + MAP_SHEET_GAP) * cell);
    for (int k = 4; k < ORT_CHESS_MAX_DIMENSIONS; k++)
        map.strides[k] = ort_along(
            glms_vec3_scale(map.strides[k - 2], (float)layout->board.extents[layout->axes[k - 2]]),
            k == 4 ? eye->up : eye->right, MAP_GROUP_GAP * cell);
    /* From the middle of the first sheet, back to its first cell. */
    map.origin =
        ort_along(ort_along(corner, eye->right, ((float)layout->width + MAP_SHEET_GAP) * cell / 2),
                  eye->up, ((float)layout->depth + MAP_SHEET_GAP) * cell / 2 + label);
    map.origin = ort_along(ort_along(map.origin, map.strides[0], (1 - layout->width) / 2.0),
                           map.strides[1], (1 - layout->depth) / 2.0);
    return map;
}

vec3s ort_screen_point(const OrtEye *eye, vec2s place, float distance)
{
    OrtRay ray = ort_eye_ray(eye, (vec2s){{place.x * eye->half_height / eye->half_width, place.y}});

    return ort_along(ray.origin, ray.direction,
                     (distance - ort_eye_depth(eye, ray.origin)) /
                         glms_vec3_dot(ray.direction, eye->forward));
}

vec2s ort_screen_place(const OrtEye *eye, vec3s point)
{
    vec2s place = ort_eye_project(eye, point);

    return (vec2s){{place.x * eye->half_width / eye->half_height, place.y}};
}

void ort_chess_fit(const OrtScene *scene, const OrtFrame *frame, OrtEye *eye)
{
    const OrtCamera *camera = &scene->view.cameras[frame->camera];
    OrtChessArea area = ort_chess_screen(scene, frame).boards;
    vec2s shape = measure_boards(scene, frame->camera);
    vec2s centre = glms_vec2_muladds(area.size, 0.5F, area.corner);

    eye->half_height = ort_camera_eye(camera, 2).half_height * shape.y / area.size.y;
    eye->half_width = eye->half_height * frame->aspect;
    eye->position = glms_vec3_add(eye->position,
                                  glms_vec3_sub(ort_vec3_of(camera->target),
                                                ort_screen_point(eye, centre, (float)camera->r)));
}

/* One flat board needs no compass. */
gboolean ort_chess_look(const OrtScene *scene, const OrtFrame *frame, OrtEye *eye)
{
    gboolean is_own = ort_chess_of(scene).session->views[frame->camera].mode == ORT_CHESS_BOARD;

    if (is_own)
        ort_chess_fit(scene, frame, eye);
    return is_own;
}
