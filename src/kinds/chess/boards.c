#include "kinds/chess/boards.h"

#include "lib/geometry/solids.h"

#define THICKNESS 0.2F
#define RIM_COLOUR 0x47546aff
/* With more cells than this to the picture's height, coordinates are too small to make out. */
#define MOST_LABELLED_SPAN 120

/* Its parts are the squares within a sheet. With parity 0, its first cell is dark. The map's are
 * paler, so that its tiny men stand out. */
static OrtMesh *make_cells(const OrtChessLayout *layout, int parity)
{
    static const OrtColour colours[2][2] = {{0x8fa3b8ff, 0xe9dfc9ff}, {0xbcc6d1ff, 0xe0dcd2ff}};
    OrtMesh *mesh = ort_mesh_new();

    for (int i = 0; i < layout->width * layout->depth; i++) {
        int column = i % layout->width;
        int row = i / layout->width;
        double x = column - layout->width / 2.0;
        double z = layout->depth / 2.0 - row;
        const vec3s corners[] = {ort_vec3(x, 0, z), ort_vec3(x + 1, 0, z),
                                 ort_vec3(x + 1, 0, z - 1), ort_vec3(x, 0, z - 1)};
        ort_mesh_add_polygon(mesh, corners, 4, colours[layout->is_map][(column + row + parity) % 2],
                             column * ort_stride(layout->axes[0]) +
                                 row * ort_stride(layout->axes[1]));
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
    static OrtMesh *meshes[ORT_CHESS_MAX_DIMENSIONS][ORT_CHESS_MAX_DIMENSIONS][ORT_CHESS_MAX_EXTENT]
                          [ORT_CHESS_MAX_EXTENT][2][N_MESHES];
    OrtMesh **mesh = &meshes[layout->axes[0]][layout->axes[1]][layout->width - 1][layout->depth - 1]
                            [layout->is_map][which];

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
static void draw_coordinates(const OrtChessLayout *layout, OrtSquare corner, gboolean across,
                             OrtDrawList *list)
{
    vec3s centre = ort_layout_centre(layout, corner);
    float facing = find_facing(list);
    int count = across ? layout->width : layout->depth;
    double edge = facing * ((across ? layout->depth : layout->width) + (double)ORT_RIM_WIDTH) / 2;
    /* The ranks crowd together as the camera comes down. */
    float room = across ? 1 : fabsf(list->eye.forward.y);
    OrtLabel label = {.right = list->eye.right,
                      .up = list->eye.up,
                      .size = MIN(layout->n_spread == 2 ? 0.3F : 0.46F, 0.7F * room),
                      .colour = 0xf4f1eaff,
                      .halo = layout->view.mode == ORT_CHESS_FLAT ? 0 : RIM_COLOUR};

    if (fabsf(ort_eye_span(&list->eye, centre)) > MOST_LABELLED_SPAN)
        return;
    for (int i = 0; i < count; i++) {
        double along = i - (count - 1) / 2.0;
        label.text =
            (char[]){ort_coordinate_letter(&layout->board, layout->axes[!across], i), '\0'};
        label.anchor = ort_along(
            glms_vec3_add(centre, across ? ort_vec3(along, 0, edge) : ort_vec3(-edge, 0, -along)),
            list->eye.forward, -0.5);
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

/* Colours alternate along every axis, so that a bishop on two axes keeps to its own. */
OrtMesh *ort_chess_cells_mesh(const OrtChessLayout *layout, OrtSquare corner)
{
    int sum = 0;

    for (int axis = 0; axis < layout->board.n; axis++)
        sum += ort_square_at(corner, axis);
    return get_mesh(layout, sum % 2);
}

void ort_chess_draw_sheet(const OrtChessLayout *layout, OrtSquare corner, float alpha,
                          gboolean pickable, OrtDrawList *list)
{
    vec3s centre = ort_layout_centre(layout, corner);
    gboolean flat = layout->view.mode == ORT_CHESS_FLAT;
    int rows = flat ? 3 : 2;
    int columns = 5 - rows;

    ort_draw(list, (OrtInstance){.mesh = ort_chess_cells_mesh(layout, corner),
                                 .transform = ort_transform_place(centre, 1),
                                 .material.colour = ort_colour_with_alpha(ORT_WHITE, alpha),
                                 .pick = pickable ? ort_pick(ORT_CHESS_PICK_CELL, corner) : 0,
                                 .flags = ORT_DRAW_TWO_SIDED | ORT_DRAW_PICK_LAST |
                                          (flat ? ORT_DRAW_UNLIT : 0),
                                 .name = "Boards"});
    ort_draw(list, (OrtInstance){.mesh = get_mesh(layout, RIM),
                                 .transform = ort_transform_place(centre, 1),
                                 .material.colour = ort_colour_with_alpha(RIM_COLOUR, alpha),
                                 .name = "Boards"});
    /* Once along each edge of the whole array. */
    if (alpha == 1 && is_first(layout, corner, rows))
        draw_coordinates(layout, corner, TRUE, list);
    if (alpha == 1 && is_first(layout, corner, columns))
        draw_coordinates(layout, corner, FALSE, list);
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

/* Each shows one step between sheets. */
void ort_chess_draw_axis_arrows(const OrtChessLayout *layout, OrtDrawList *list)
{
    float size = layout->type_size;

    for (int k = 2; k < ORT_CHESS_MAX_DIMENSIONS; k++) {
        g_autofree char *name = g_strdup_printf("D%d", layout->axes[k] + 1);
        vec3s stride = layout->strides[k];

        if (!ort_layout_spreads(layout, k))
            continue;
        vec3s from =
            find_margin(layout, stride.x == 0,
                        size * ((stride.x == 0 ? 4.2 : 3.1) + (k >= 4 ? 1.3 : 0)) + 0.4, list);
        ort_draw_arrow(list, from, stride, name,
                       (OrtInstance){.material.colour = ort_colour_of_axis(layout->axes[k]),
                                     .material.glow = 0.4F,
                                     .flags = ORT_DRAW_GUIDE});
    }
}
