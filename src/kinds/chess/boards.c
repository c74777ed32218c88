#include "kinds/chess/boards.h"

#include "lib/geometry/solids.h"

#define THICKNESS 0.2F

/* Its parts are the squares within a sheet. With parity 0, its first cell is dark. */
static OrtMesh *make_cells(const OrtChessLayout *layout, int parity)
{
    OrtMesh *mesh = ort_mesh_new();

    for (int i = 0; i < layout->width * layout->depth; i++) {
        int column = i % layout->width;
        int row = i / layout->width;
        double x = column - layout->width / 2.0;
        double z = layout->depth / 2.0 - row;
        const vec3s corners[] = {ort_vec3(x, 0, z), ort_vec3(x + 1, 0, z),
                                 ort_vec3(x + 1, 0, z - 1), ort_vec3(x, 0, z - 1)};
        ort_mesh_add_polygon(
            mesh, corners, 4, (column + row + parity) % 2 ? 0xdfd3bbff : 0x8a9bb0ff,
            column * ort_stride(layout->axes[0]) + row * ort_stride(layout->axes[1]));
    }
    return mesh;
}

static OrtMesh *make_rim(const OrtChessLayout *layout)
{
    OrtMesh *mesh = ort_mesh_new();

    for (int side = 0; side < 4; side++) {
        float length = (float)(side % 2 ? layout->depth : layout->width);
        float reach = (float)(side % 2 ? layout->width : layout->depth) / 2;
        mat4s bar = glms_scale(
            ort_transform_place(
                ort_vec3(ORT_RIM_WIDTH / 2, -THICKNESS / 2, reach + ORT_RIM_WIDTH / 2), 1),
            ort_vec3(length + ORT_RIM_WIDTH, THICKNESS, ORT_RIM_WIDTH));
        ort_mesh_append(mesh, ort_solid(ORT_SOLID_CUBE),
                        glms_mat4_mul(glms_rotate_make((float)side * GLM_PI_2f, ort_axis(1)), bar));
    }
    return mesh;
}

enum {
    RIM = 2,
    N_MESHES
};

/* `which` is a parity, or RIM. They are never freed. */
static OrtMesh *get_mesh(const OrtChessLayout *layout, int which)
{
    static OrtMesh *meshes[ORT_CHESS_MAX_DIMENSIONS][ORT_CHESS_MAX_DIMENSIONS][8][8][N_MESHES];
    OrtMesh **mesh =
        &meshes[layout->axes[0]][layout->axes[1]][layout->width - 1][layout->depth - 1][which];

    if (g_once_init_enter(mesh))
        g_once_init_leave(mesh, which == RIM ? make_rim(layout) : make_cells(layout, which));
    return *mesh;
}

/* The side of a sheet that faces the eye: 1 for +Z. */
static float find_facing(const OrtDrawList *list)
{
    return list->eye.right.x < 0 ? -1 : 1;
}

/* One axis is named on the edge that is nearest to the eye, and the other on the left. The labels
 * stand upright, because lying flat they could not be read from a low camera. */
static void draw_coordinates(const OrtChessLayout *layout, OrtSquare corner, OrtDrawList *list)
{
    vec3s centre = ort_layout_centre(layout, corner);
    float facing = find_facing(list);
    double near = facing * (((double)layout->depth + ORT_RIM_WIDTH) / 2.0 +
                            0.23 * fabsf(list->eye.forward.z));
    double left = -facing * ((double)layout->width + ORT_RIM_WIDTH) / 2.0;
    OrtLabel label = {.right = list->eye.right,
                      .up = list->eye.up,
                      .size = 0.5F,
                      .colour = 0xf4f1eaff,
                      .halo = 0x303a4aff};

    /* Too small to make out. */
    if (fabsf(ort_eye_span(&list->eye, centre)) > 120)
        return;
    for (int i = 0; i < layout->width + layout->depth; i++) {
        gboolean across = i < layout->width;
        int value = across ? i : i - layout->width;
        label.text =
            (char[]){ort_coordinate_letter(&layout->board, layout->axes[!across], value), '\0'};
        label.anchor =
            glms_vec3_add(centre, across ? ort_vec3(value - (layout->width - 1) / 2.0, 0.2, near)
                                         : ort_vec3(left, 0.25, (layout->depth - 1) / 2.0 - value));
        ort_draw_label(list, label);
    }
    if (layout->board.n > 3 && layout->axes[0] + layout->axes[1] == 1 &&
        fabsf(ort_eye_span(&list->eye, centre)) < 24) {
        /* For when the captions are out of view: how the names of this board's cells end. */
        OrtNotation name = ort_square_format(&layout->board, corner);
        label.text = name.text + 2;
        label.colour = list->ink;
        label.halo = list->background;
        label.anchor =
            glms_vec3_add(centre, ort_vec3(0, -0.5,
                                           near + 0.4 * facing *
                                                      (1 + 0.6 * fabsf(list->eye.forward.y) -
                                                       fabsf(list->eye.forward.z) / 2)));
        ort_draw_label(list, label);
    }
}

/* Names the values of the layout's `k`th axis, and of the one that groups it, as notation has them.
 */
static void draw_caption(const OrtChessLayout *layout, OrtSquare corner, int k, vec3s anchor,
                         OrtDrawList *list)
{
    gboolean grouped = ort_layout_spreads(layout, k + 2);

    for (int i = 0; i <= grouped; i++) {
        int axis = layout->axes[k + 2 * i];
        g_autofree char *text = g_strdup_printf(
            "D%d=%c", axis + 1,
            ort_coordinate_letter(&layout->board, axis, ort_square_at(corner, axis)));
        ort_draw_label(
            list, (OrtLabel){.text = text,
                             .anchor = ort_along(anchor, list->eye.up,
                                                 grouped * (0.6 - 1.2 * i) * layout->type_size),
                             .right = list->eye.right,
                             .up = list->eye.up,
                             .size = layout->type_size,
                             .colour = ort_colour_mix(ort_colour_of_axis(axis), list->ink, 0.35F),
                             .priority = 2});
    }
}

static gboolean is_first(const OrtChessLayout *layout, OrtSquare corner, int k)
{
    return (!ort_layout_spreads(layout, k) || ort_square_at(corner, layout->axes[k]) == 0) &&
           (!ort_layout_spreads(layout, k + 2) || ort_square_at(corner, layout->axes[k + 2]) == 0);
}

/* From the middle of the first sheet to a place `distance` beyond its side, or beyond the edge
 * where its column is named. */
static vec3s find_margin(const OrtChessLayout *layout, gboolean of_row, double distance,
                         const OrtDrawList *list)
{
    if (of_row)
        return ort_vec3(layout->box.low.x - distance, 0, 0);
    if (layout->view.mode == ORT_CHESS_FLAT)
        return ort_vec3(0, 0, layout->box.low.z - distance);
    return ort_vec3(0, -0.5 - distance, -find_facing(list) * layout->box.low.z);
}

void ort_chess_draw_sheet(const OrtChessLayout *layout, OrtSquare corner, float alpha,
                          gboolean pickable, OrtDrawList *list)
{
    vec3s centre = ort_layout_centre(layout, corner);
    int rows = layout->view.mode == ORT_CHESS_FLAT ? 3 : 2;
    int columns = 5 - rows;
    int sum = 0;

    for (int axis = 0; axis < layout->board.n; axis++)
        sum += ort_square_at(corner, axis);
    /* Colours alternate along every axis, so that a bishop on two axes keeps to its own. */
    ort_draw(list, (OrtInstance){.mesh = get_mesh(layout, sum % 2),
                                 .transform = ort_transform_place(centre, 1),
                                 .material.colour = ort_colour_with_alpha(ORT_WHITE, alpha),
                                 .pick = pickable ? ort_pick(ORT_CHESS_PICK_CELL, corner) : 0,
                                 .flags = ORT_DRAW_TWO_SIDED | ORT_DRAW_PICK_LAST,
                                 .name = "Boards"});
    ort_draw(list, (OrtInstance){.mesh = get_mesh(layout, RIM),
                                 .transform = ort_transform_place(centre, 1),
                                 .material.colour = ort_colour_with_alpha(0x47546aff, alpha),
                                 .name = "Boards"});
    if (alpha == 1)
        draw_coordinates(layout, corner, list);
    if (ort_layout_spreads(layout, rows) && is_first(layout, corner, columns))
        draw_caption(
            layout, corner, rows,
            glms_vec3_add(centre, find_margin(layout, TRUE, 0.3 + 1.7 * layout->type_size, list)),
            list);
    if (ort_layout_spreads(layout, columns) && is_first(layout, corner, rows))
        draw_caption(
            layout, corner, columns,
            glms_vec3_add(centre, find_margin(layout, FALSE, 1.3 * layout->type_size + 0.2, list)),
            list);
}

/* Two lie along the first sheet's edges, and each of the others shows one step between sheets. */
void ort_chess_draw_arrows(const OrtChessLayout *layout, OrtDrawList *list)
{
    float size = layout->type_size;

    for (int k = 0; k < ORT_CHESS_MAX_DIMENSIONS; k++) {
        g_autofree char *name = g_strdup_printf("D%d", layout->axes[k] + 1);
        vec3s stride = layout->strides[k];
        vec3s from = ort_vec3(layout->box.low.x - 0.4, -THICKNESS, 0.7 - layout->box.low.z);

        if (!ort_layout_spreads(layout, k))
            continue;
        if (k < 2)
            stride = glms_vec3_scale(stride, 0.3F * (float)(k ? layout->depth : layout->width));
        else
            from =
                find_margin(layout, stride.x == 0,
                            size * ((stride.x == 0 ? 4.2 : 3.1) + (k >= 4 ? 1.3 : 0)) + 0.4, list);
        ort_draw_arrow(list, from, stride, name,
                       (OrtInstance){.material.colour = ort_colour_of_axis(layout->axes[k]),
                                     .material.glow = 0.4F,
                                     .flags = ORT_DRAW_GUIDE});
    }
}
