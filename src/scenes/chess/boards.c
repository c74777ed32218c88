/* Where the boards stand. D3 stacks them along +Y. D4 sets such stacks side by side along +X, D5
 * repeats that row above, and D6 repeats the whole further along +X. All are in one upright wall,
 * so none stands behind another. */
#include "scenes/chess/chess.h"

#define LEVEL_GAP 6.3
#define STACK_GAP 10.2
/* The extra room between the groups of D5 and of D6, in gaps. */
#define GROUP_GAP 0.45
#define HALF_BOARD 4.6F
#define THICKNESS 0.2F
#define CELLS_A_BOARD 64

vec3s ort_chess_place(const OrtBoard *board, OrtSquare square)
{
    double column =
        ort_square_at(square, 3) + ort_square_at(square, 5) * (board->extents[3] + GROUP_GAP);
    double level =
        ort_square_at(square, 2) + ort_square_at(square, 4) * (board->extents[2] + GROUP_GAP);

    return ort_vec3(ort_square_at(square, 0) - 3.5 + column * STACK_GAP, level * LEVEL_GAP,
                    3.5 - ort_square_at(square, 1));
}

static vec3s centre_of(const OrtBoard *board, OrtSquare corner)
{
    return glms_vec3_add(ort_chess_place(board, corner), ort_vec3(3.5, 0, -3.5));
}

/* Captions grow with the wall, so that they can be read when all of it is in view. */
static float caption_size(const OrtBoard *board)
{
    vec3s last = centre_of(board, ort_board_size(board) - CELLS_A_BOARD);
    return board->n > 2 ? MIN(0.25F + 0.02F * MAX(last.x, last.y), 1.9F) : 0;
}

OrtBox ort_chess_bounds(const OrtScene *scene, int camera)
{
    const OrtBoard *board = &ort_chess_position(scene)->board;
    vec3s last = centre_of(board, ort_board_size(board) - CELLS_A_BOARD);
    float margin = 3.6F * caption_size(board);

    return (OrtBox){ort_vec3(-HALF_BOARD - margin, -THICKNESS, -HALF_BOARD),
                    ort_vec3(last.x + HALF_BOARD, last.y + 0.6, HALF_BOARD)};
}

void ort_chess_aim(const OrtScene *scene, int index, OrtCamera *camera)
{
    int n = ort_chess_position(scene)->board.n;

    camera->phi = n == 2 ? 48 : 30;
    /* The second camera is Black's. */
    camera->theta = (index == 0 ? 0 : -180) + (n == 3 ? 12 : 0);
    /* In perspective, the low boards of a stack would hide behind those above them. */
    camera->orthographic = n > 2;
}

static void add_tile(OrtMesh *mesh, float x, float z, float width, float depth, OrtColour colour,
                     guint32 part)
{
    const vec3s corners[] = {ort_vec3(x, 0, z), ort_vec3(x + width, 0, z),
                             ort_vec3(x + width, 0, z - depth), ort_vec3(x, 0, z - depth)};
    ort_mesh_add_polygon(mesh, corners, 4, colour, part);
}

/* Its parts are the squares within a board. With parity 0, a1 is dark. */
static OrtMesh *make_cells(int parity)
{
    OrtMesh *mesh = ort_mesh_new();

    for (int square = 0; square < CELLS_A_BOARD; square++) {
        int file = ort_square_at(square, 0);
        int rank = ort_square_at(square, 1);
        add_tile(mesh, (float)file - 4, 4 - (float)rank, 1, 1,
                 (file + rank + parity) % 2 ? 0xdfd3bbff : 0x8a9bb0ff, square);
    }
    return mesh;
}

static OrtMesh *make_rim(void)
{
    OrtMesh *mesh = ort_mesh_new();
    float width = HALF_BOARD - 4;

    for (int side = 0; side < 4; side++) {
        vec3s middle = ort_vec3(width / 2, -THICKNESS / 2, 4 + width / 2);
        mat4s bar =
            glms_scale(ort_transform_place(middle, 1), ort_vec3(8 + width, THICKNESS, width));
        ort_mesh_append(mesh, ort_solid(ORT_SOLID_CUBE),
                        glms_mat4_mul(glms_rotate_make((float)side * GLM_PI_2f, ort_axis(1)), bar));
    }
    return mesh;
}

enum {
    RIM = 2,
    N_MESHES
};

static gpointer make_meshes(gpointer meshes)
{
    ((OrtMesh **)meshes)[0] = make_cells(0);
    ((OrtMesh **)meshes)[1] = make_cells(1);
    ((OrtMesh **)meshes)[RIM] = make_rim();
    return meshes;
}

static OrtMesh *board_mesh(int which)
{
    static OrtMesh *meshes[N_MESHES];
    static GOnce once = G_ONCE_INIT;

    g_once(&once, make_meshes, (gpointer)meshes);
    return meshes[which];
}

/* The files are on the edge that is nearest to the eye, and the ranks on its left. They stand
 * upright, because lying flat they could not be read from a low camera. */
static void draw_coordinates(OrtDrawList *list, const OrtBoard *board, OrtSquare corner)
{
    vec3s centre = centre_of(board, corner);
    float facing = list->eye.right.x < 0 ? -1 : 1;
    float edge = facing * (4 + HALF_BOARD) / 2;
    OrtLabel label = {.right = list->eye.right,
                      .up = list->eye.up,
                      .size = 0.5F,
                      .colour = 0xf4f1eaff,
                      .halo = 0x303a4aff};

    /* Too small to make out. */
    if (fabsf(ort_eye_span(&list->eye, centre)) > 120)
        return;
    for (int i = 0; i < 8; i++) {
        label.text = (char[]){(char)('a' + i), '\0'};
        label.anchor = glms_vec3_add(centre, ort_vec3(i - 3.5, 0.2, edge + 0.2 * facing));
        ort_draw_label(list, label);
        label.text = (char[]){(char)('1' + i), '\0'};
        label.anchor = glms_vec3_add(centre, ort_vec3(-edge, 0.25, 3.5 - i));
        ort_draw_label(list, label);
    }
    if (board->n > 3) {
        /* For when the captions are out of view: how the names of this board's cells end. */
        OrtNotation name = ort_square_format(board, corner);
        label.text = name.text + 2;
        label.anchor = glms_vec3_add(centre, ort_vec3(0, -0.5, edge + 0.4 * facing));
        ort_draw_label(list, label);
    }
}

/* Names the values of an axis, and of the axis that groups it, as notation writes them. */
static void draw_caption(OrtDrawList *list, const OrtBoard *board, OrtSquare corner, int axis,
                         vec3s anchor)
{
    float line = 0.6F * caption_size(board);
    gboolean grouped = axis + 2 < board->n;

    for (int i = 0; i <= grouped; i++) {
        int named = axis + 2 * i;
        g_autofree char *text =
            g_strdup_printf("D%d=%d", named + 1, ort_square_at(corner, named) + 1);
        ort_draw_label(list,
                       (OrtLabel){text,
                                  ort_along(anchor, list->eye.up, grouped ? (i ? -line : line) : 0),
                                  list->eye.right, list->eye.up, caption_size(board),
                                  ort_colour_mix(ort_colour_of_axis(named), list->ink, 0.35F)});
    }
}

void ort_chess_draw_boards(const OrtBoard *board, OrtDrawList *list)
{
    for (OrtSquare corner = 0; corner < ort_board_size(board); corner += CELLS_A_BOARD) {
        if (!ort_board_holds(board, corner))
            continue;
        vec3s centre = centre_of(board, corner);
        float size = caption_size(board);
        int sum = 0;

        for (int axis = 2; axis < board->n; axis++)
            sum += ort_square_at(corner, axis);
        /* Colours alternate along every axis, so that a bishop on two axes keeps to its own. */
        ort_draw(list, (OrtInstance){board_mesh(sum % 2), ort_transform_place(centre, 1),
                                     corner & ~(7 * ort_stride(3) | 7 * ort_stride(5)) ? 0xffffffe4
                                                                                       : ORT_WHITE,
                                     .pick = corner + 1,
                                     .flags = ORT_DRAW_TWO_SIDED | ORT_DRAW_PICK_LAST});
        ort_draw(list, (OrtInstance){board_mesh(RIM), ort_transform_place(centre, 1), 0x47546aff});
        draw_coordinates(list, board, corner);
        if (board->n > 2 && ort_square_at(corner, 3) + ort_square_at(corner, 5) == 0)
            draw_caption(list, board, corner, 2,
                         ort_along(centre, ort_axis(0), -HALF_BOARD - 0.4 - 1.7 * size));
        if (board->n > 3 && ort_square_at(corner, 2) + ort_square_at(corner, 4) == 0)
            draw_caption(
                list, board, corner, 3,
                glms_vec3_add(centre, ort_vec3(0, -0.3 - 1.5 * size,
                                               list->eye.right.x < 0 ? -HALF_BOARD : HALF_BOARD)));
    }
}
