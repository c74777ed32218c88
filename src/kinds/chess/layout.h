/* Where one camera puts the cells. Two axes span a sheet, which is a board unless the axes have
 * been mapped otherwise, and the other four set the sheets apart. */
#pragma once

#include "kinds/chess/chess.h"

#define ORT_RIM_WIDTH 0.5F

typedef struct {
    OrtBoard board;
    /* Its mode is never ORT_CHESS_BOARD, which is a flat view with one sheet. */
    OrtChessView view;
    /* How many of the axes below are laid out; the rest are sliced. */
    int n_spread;
    /* The axes along X, Z and Y, and then the hidden ones in order. */
    int axes[ORT_CHESS_MAX_DIMENSIONS];
    /* Likewise: where one step leads. It is nowhere for an axis that is sliced. */
    vec3s strides[ORT_CHESS_MAX_DIMENSIONS];
    /* The middle of the first cell, the way that the sheets face, and the size of a cell. */
    vec3s origin;
    vec3s normal;
    float cell;
    /* Whether this is the map, which lies on top of the picture. */
    gboolean is_map;
    /* Of a sheet, in cells. */
    int width;
    int depth;
    /* Holds the sheets with their rims. */
    OrtBox box;
    /* The height of the captions, which grows so that they can be read when all is in view. */
    float type_size;
} OrtChessLayout;

OrtChessLayout ort_chess_layout(const OrtBoard *board, const OrtChessView *view);
OrtChessLayout ort_chess_camera_layout(const OrtScene *scene, int camera);

/* The middle of a cell's surface. */
vec3s ort_layout_place(const OrtChessLayout *layout, OrtSquare square);
gboolean ort_layout_shows(const OrtChessLayout *layout, OrtSquare square);

/* The first cell of a cell's sheet, and the middle of that sheet. */
OrtSquare ort_layout_corner(const OrtChessLayout *layout, OrtSquare square);
vec3s ort_layout_centre(const OrtChessLayout *layout, OrtSquare corner);

/* Lays the XY plane on a sheet, with a cell for its unit, so many cells above a point. */
mat4s ort_layout_lay(const OrtChessLayout *layout, vec3s at, float height, float scale);

/* The corners of the sheets that are shown. */
GArray *ort_layout_list_sheets(const OrtChessLayout *layout);

/* Whether the layout's `k`th axis sets sheets apart. */
gboolean ort_layout_spreads(const OrtChessLayout *layout, int k);

/* Whether D1 and D2 span its sheets, which are then the rules' boards. */
static inline gboolean ort_layout_has_boards(const OrtChessLayout *layout)
{
    return layout->axes[0] < 2 && layout->axes[1] < 2;
}

/* A step along its `k`th axis, as the user sees it. Past the edge of a sheet it goes on to the
 * next. */
OrtSquare ort_layout_step(const OrtChessLayout *layout, OrtSquare square, int k, int sign);

OrtBox ort_chess_bounds(const OrtScene *scene, int camera);
void ort_chess_aim(const OrtScene *scene, int index, OrtCamera *camera);
