/* Where the cells of a scene of two to five dimensions go in a picture of three. The layers of axes
 * 4 and 5 stand side by side along X and Z, unless only one slice of them is shown. */
#pragma once

#include "kinds/soma/soma.h"

#define ORT_SOMA_OUTLINE_COLOUR 0x14161bffU
/* Of what can be clicked to put cells or pieces there. */
#define ORT_SOMA_ACCENT_COLOUR 0x3584e4ffU

typedef struct {
    OrtSoma soma;
    gboolean sliced;
    /* Whether it is of one figure that is being edited. */
    gboolean edits;
    /* How far a step of 1 along axis 4 and along axis 5 shifts a point. */
    double spread[2];
    /* The cells that everything lies within. */
    OrtCellBox extent;
} OrtSomaView;

OrtSomaView ort_soma_view(OrtSoma soma);

vec3s ort_soma_view_place(const OrtSomaView *view, OrtPoint point);

/* Grows a box of the picture to hold a piece's cubes. */
void ort_soma_view_include(const OrtSomaView *view, const OrtPiece *piece, OrtBox *box);

/* FALSE for a point outside the slice that is shown. */
gboolean ort_soma_view_shows(const OrtSomaView *view, OrtPoint point);

/* The part of a pick id that names a cell's layer, and back: the point of the scene under a point
 * of the picture in that layer. Only layers from -100 to 100 can be picked. */
OrtPick ort_soma_view_layer_pick(OrtCell cell);
OrtPoint ort_soma_view_locate(const OrtSomaView *view, OrtPick pick, vec3s point);

/* Whether the editor hides a point, for being above its layer. */
gboolean ort_soma_view_is_above(const OrtSomaView *view, OrtPoint point);

/* A piece's own axes in the picture. FALSE, with the world's axes, if it has turned one of them
 * out of the visible space or stands there as its mirror image. */
gboolean ort_piece_own_axes(const OrtPiece *piece, int n, mat4s *axes);
