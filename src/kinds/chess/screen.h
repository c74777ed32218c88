/* How a picture is shared out between the boards, the map of all boards, the evaluation bar and the
 * strips of captured men. Places are in heights of the picture, from its top left. */
#pragma once

#include "kinds/chess/layout.h"

#define ORT_STRIP_HEIGHT 0.038F
/* A strip's text is centred this far along it, clear of the captured men. */
#define ORT_STRIP_TEXT_SHARE 0.72F
#define ORT_BAR_WIDTH 0.034F
/* Under each row of the map. */
#define ORT_MAP_LABEL_HEIGHT 0.022F

typedef struct {
    vec2s corner;
    vec2s size;
} OrtChessArea;

typedef struct {
    /* Whether it has room for anything but the boards. */
    gboolean furnished;
    /* What the boards fill, as the camera first sees them. The strips lie above and below it, and
     * the bar on its left. */
    OrtChessArea boards;
    /* Its size is 0 if there is no map. */
    OrtChessArea map;
} OrtChessScreen;

OrtChessScreen ort_chess_screen(const OrtScene *scene, const OrtFrame *frame);

/* The layout of the map, which lies `distance` from the eye. */
OrtChessLayout ort_chess_map_layout(const OrtChessLayout *layout, OrtChessArea area,
                                    const OrtEye *eye, float distance);

/* The point that is seen at a place, so far from the eye. */
vec3s ort_screen_point(const OrtEye *eye, vec2s place, float distance);
vec2s ort_screen_place(const OrtEye *eye, vec3s point);

void ort_chess_fit(const OrtScene *scene, const OrtFrame *frame, OrtEye *eye);
gboolean ort_chess_look(const OrtScene *scene, const OrtFrame *frame, OrtEye *eye);
