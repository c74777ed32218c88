/* What the files that draw a chess scene share. One painter draws the boards, and another the map.
 */
#pragma once

#include "kinds/chess/screen.h"

#define ORT_SELECTED_COLOUR 0xffc531ffU
#define ORT_MOVE_COLOUR 0x14a05affU
#define ORT_DANGER_COLOUR 0xe5303dffU
#define ORT_HINT_COLOUR 0x0a84ffffU

/* What lies on top of the picture does so in this order. */
typedef enum {
    ORT_LAYER_MAP,
    ORT_LAYER_LINES,
    ORT_LAYER_HAND,
    ORT_LAYER_CHOICE,
} OrtChessLayer;

typedef struct {
    const OrtScene *scene;
    OrtChess chess;
    const OrtPosition *position;
    const OrtFrame *frame;
    OrtDrawList *list;
    OrtChessScreen screen;
    OrtChessLayout layout;
    /* For the boards' painter, if `has_map`. */
    OrtChessLayout map;
    gboolean has_map;
    /* The selected man's OrtMoves. */
    GArray *targets;
    /* The cursor's cell, or ORT_NO_SQUARE. */
    OrtSquare aim;
} OrtChessPainter;

OrtChessPainter ort_painter_new(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list,
                                GArray *targets);
OrtChessPainter ort_painter_for_map(const OrtChessPainter *painter);

/* The point of a layer that is seen at a place. */
vec3s ort_painter_point(const OrtChessPainter *painter, vec2s place, OrtChessLayer layer);

/* Lays the XY plane on a layer, with its origin at a place and its units so long there. */
mat4s ort_painter_cover(const OrtChessPainter *painter, vec2s centre, vec2s size,
                        OrtChessLayer layer);

/* Where a cell is seen: on the boards, or failing that on the map. */
typedef struct {
    vec2s place;
    /* Of a cell there; 0 if it is not seen at all. */
    float size;
} OrtSighting;

OrtSighting ort_painter_sight(const OrtChessPainter *painter, OrtSquare square);

/* In pixels, of a length in the picture. */
float ort_painter_pixels(const OrtChessPainter *painter, float length);

/* Draws on its sheets: unlit, and on top if they are the map's. */
void ort_painter_draw_flat(const OrtChessPainter *painter, OrtInstance instance);

/* A man's symbol on top, where ort_painter_cover() has laid it. */
void ort_painter_draw_symbol(const OrtChessPainter *painter, OrtMan man, mat4s cover);

/* A label on top, centred on a place. Its size is in heights of the picture. */
void ort_painter_write(const OrtChessPainter *painter, const char *text, vec2s place,
                       OrtLabel style);

/* The cells on a move's way from its first to its last: those passed over, or the corner of a jump.
 * Returns how many. */
#define ORT_MOST_STOPS 8
int ort_move_trace(const OrtPosition *position, OrtMan man, OrtMove move,
                   OrtSquare stops[ORT_MOST_STOPS]);
