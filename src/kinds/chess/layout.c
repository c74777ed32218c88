/* In 3D the third axis stacks the sheets along +Y, the fourth sets such stacks side by side along
 * +X, the fifth repeats that row above, and the sixth repeats the whole further along +X. All are
 * in one upright wall, so none stands behind another. In 2D the third and fifth run across, and the
 * fourth and sixth down. */
#include "kinds/chess/layout.h"

/* Between sheets that lie side by side, in cells. */
#define SHEET_GAP 2.2
/* The extra room between the groups of the fifth and sixth axes, in gaps. */
#define GROUP_GAP 0.4F

static int extent_of(const OrtChessLayout *layout, int k)
{
    return layout->board.extents[layout->axes[k]];
}

static void find_strides(OrtChessLayout *layout)
{
    vec3s *strides = layout->strides;
    vec3s aside = ort_vec3(layout->width + SHEET_GAP, 0, 0);
    gboolean flat = layout->view.mode == ORT_CHESS_FLAT;

    strides[0] = ort_axis(0);
    strides[1] = ort_vec3(0, 0, -1);
    if (layout->n_spread == 2)
        return;
    /* From the usual camera, each sheet is clear of the next and its men. */
    strides[2] = flat ? aside : ort_vec3(0, 0.58 * layout->depth + 1.66, 0);
    if (layout->n_spread == 3)
        return;
    strides[3] = flat ? ort_vec3(0, 0, layout->depth + SHEET_GAP) : aside;
    for (int k = 4; k < ORT_CHESS_MAX_DIMENSIONS; k++)
        strides[k] = glms_vec3_scale(strides[k - 2], (float)extent_of(layout, k - 2) + GROUP_GAP);
}

OrtChessLayout ort_chess_layout(const OrtBoard *board, const OrtChessView *view)
{
    OrtChessLayout layout = {
        .board = *board, .view = *view, .axes = {view->map[0], view->map[2], view->map[1]}};

    for (int axis = 0, k = 3; axis < ORT_CHESS_MAX_DIMENSIONS; axis++)
        if (axis != view->map[0] && axis != view->map[1] && axis != view->map[2])
            layout.axes[k++] = axis;
    layout.width = extent_of(&layout, 0);
    layout.depth = extent_of(&layout, 1);
    layout.n_spread = view->mode == ORT_CHESS_BOARD   ? 2
                      : view->mode == ORT_CHESS_SLICE ? 3
                                                      : ORT_CHESS_MAX_DIMENSIONS;
    if (view->mode == ORT_CHESS_BOARD)
        layout.view.mode = ORT_CHESS_FLAT;
    layout.origin = ort_vec3((1 - layout.width) / 2.0, 0, (layout.depth - 1) / 2.0);
    layout.normal = ort_axis(1);
    layout.cell = 1;
    find_strides(&layout);

    vec3s half =
        ort_vec3(layout.width / 2.0 + ORT_RIM_WIDTH, 0, layout.depth / 2.0 + ORT_RIM_WIDTH);
    vec3s last = ort_layout_centre(&layout, ort_layout_corner(&layout, ort_board_size(board) - 1));
    layout.box = (OrtBox){glms_vec3_negate(half), glms_vec3_add(last, half)};
    layout.type_size = MIN(0.28F + 0.02F * glms_vec3_max(last), 0.24F * (float)layout.width);
    return layout;
}

vec3s ort_layout_place(const OrtChessLayout *layout, OrtSquare square)
{
    vec3s place = layout->origin;

    for (int k = 0; k < ORT_CHESS_MAX_DIMENSIONS; k++)
        place = ort_along(place, layout->strides[k], ort_square_at(square, layout->axes[k]));
    return place;
}

gboolean ort_layout_shows(const OrtChessLayout *layout, OrtSquare square)
{
    for (int k = layout->n_spread; k < ORT_CHESS_MAX_DIMENSIONS; k++)
        if (ort_square_at(square ^ layout->view.slice, layout->axes[k]))
            return FALSE;
    return ort_board_holds(&layout->board, square);
}

OrtSquare ort_layout_corner(const OrtChessLayout *layout, OrtSquare square)
{
    return square & ~(7 * ort_stride(layout->axes[0]) | 7 * ort_stride(layout->axes[1]));
}

vec3s ort_layout_centre(const OrtChessLayout *layout, OrtSquare corner)
{
    return ort_along(
        ort_along(ort_layout_place(layout, corner), layout->strides[0], (layout->width - 1) / 2.0),
        layout->strides[1], (layout->depth - 1) / 2.0);
}

mat4s ort_layout_lay(const OrtChessLayout *layout, vec3s at, float height, float scale)
{
    return ort_transform_from_axes(glms_vec3_scale(layout->strides[0], scale),
                                   glms_vec3_scale(layout->strides[1], scale),
                                   glms_vec3_scale(layout->normal, scale * layout->cell),
                                   ort_along(at, layout->normal, height * layout->cell));
}

GArray *ort_layout_list_sheets(const OrtChessLayout *layout)
{
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(OrtSquare));
    int count =
        extent_of(layout, 2) * extent_of(layout, 3) * extent_of(layout, 4) * extent_of(layout, 5);

    for (int i = 0; i < count; i++) {
        OrtSquare corner = 0;
        for (int k = 2, rest = i; k < ORT_CHESS_MAX_DIMENSIONS; rest /= extent_of(layout, k++))
            corner += rest % extent_of(layout, k) * ort_stride(layout->axes[k]);
        if (ort_layout_shows(layout, corner))
            g_array_append_val(corners, corner);
    }
    return corners;
}

gboolean ort_layout_spreads(const OrtChessLayout *layout, int k)
{
    return extent_of(layout, k) > 1 && glms_vec3_norm2(layout->strides[k]) > 0;
}

/* Tries the axis itself, and then those that set sheets apart along the same line. */
static OrtSquare walk(const OrtChessLayout *layout, OrtSquare square, int first, vec3s way)
{
    OrtSquare wrapped = square;

    for (int k = first; k < ORT_CHESS_MAX_DIMENSIONS; k++) {
        float along = glms_vec3_dot(layout->strides[k], way);
        int axis = layout->axes[k];
        int sign = (along > 0) - (along < 0);
        int next = ort_square_at(square, axis) + sign;

        if (sign != 0 && next >= 0 && next < extent_of(layout, k))
            return wrapped + sign * ort_stride(axis);
        wrapped -= sign * (extent_of(layout, k) - 1) * ort_stride(axis);
    }
    return square;
}

OrtSquare ort_layout_step(const OrtChessLayout *layout, OrtSquare square, int k, int sign)
{
    int axis = layout->axes[k];

    /* A flipped view reverses whatever runs level. */
    if (layout->view.flipped && glms_vec3_norm2(layout->strides[k]) > 0 &&
        layout->strides[k].y == 0)
        sign = -sign;
    if (k < 2)
        return walk(layout, square, k, glms_vec3_scale(layout->strides[k], (float)sign));
    int next = ort_square_at(square, axis) + sign;
    return next >= 0 && next < extent_of(layout, k) ? square + sign * ort_stride(axis) : square;
}

OrtChessLayout ort_chess_camera_layout(const OrtScene *scene, int camera)
{
    return ort_chess_layout(&ort_chess_position(scene)->board,
                            &ort_chess_of(scene).session->views[camera]);
}

/* With room for the men, and for the captions and arrows on two sides. */
OrtBox ort_chess_bounds(const OrtScene *scene, int camera)
{
    OrtChessLayout layout = ort_chess_camera_layout(scene, camera);
    gboolean flat = layout.view.mode == ORT_CHESS_FLAT;
    float left = ort_layout_spreads(&layout, flat ? 3 : 2) ? 5.2F * layout.type_size : 0.5F;
    float foot = ort_layout_spreads(&layout, flat ? 2 : 3) ? 2.6F * layout.type_size
                                                           : 0.5F + layout.type_size;

    if (ort_chess_of(scene).session->views[camera].mode == ORT_CHESS_BOARD)
        return layout.box;
    if (layout.view.mode == ORT_CHESS_SLICE)
        return (OrtBox){glms_vec3_sub(layout.box.low, ort_vec3(ort_layout_spreads(&layout, 2) *
                                                                   3.4 * layout.type_size,
                                                               0.2, 0)),
                        glms_vec3_add(layout.box.high, ort_vec3(0, 0.6, 0))};
    return (OrtBox){
        glms_vec3_sub(
            layout.box.low,
            ort_vec3(left,
                     flat ? 0
                          : foot + (ort_layout_spreads(&layout, 3) ? layout.type_size + 1.4 : 0),
                     flat ? 1.6 * foot : 0)),
        glms_vec3_add(layout.box.high, ort_vec3(0, 0.6, flat ? 0.6 + 1.4 * foot : 0))};
}

void ort_chess_aim(const OrtScene *scene, int index, OrtCamera *camera)
{
    OrtChessLayout layout = ort_chess_camera_layout(scene, index);
    gboolean flat = layout.view.mode == ORT_CHESS_FLAT;
    gboolean stacked = ort_layout_spreads(&layout, 2);

    camera->phi = flat ? 90 : stacked ? 30 : 48;
    camera->theta = (layout.view.flipped ? -180 : 0) +
                    (!flat && stacked && !ort_layout_spreads(&layout, 3) ? 12 : 0);
    /* In perspective, the low boards of a stack would hide behind those above them. */
    camera->orthographic = flat || stacked;
}
