/* The commands of a game under way: moves, switches and its end. */
#pragma once

#include "document/scene.h"

/* Where a move goes in the tree. */
typedef enum {
    ORT_CHESS_MAIN_LINE,
    ORT_CHESS_VARIATION,
    /* Whichever the user most likely means. */
    ORT_CHESS_EITHER_LINE,
} OrtChessLine;

extern const OrtCommand ort_chess_play_commands[];
gboolean ort_chess_play(OrtScene *scene, OrtCall *call, const char *text, OrtChessLine line,
                        GError **error);
