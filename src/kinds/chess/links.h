/* Who checks, pins, attacks and defends what, and what holds a mated king. */
#pragma once

#include "kinds/chess/chess.h"

typedef enum {
    ORT_LINK_CHECK,
    ORT_LINK_PIN,
    ORT_LINK_ATTACK,
    ORT_LINK_DEFENCE,
    /* At mate, a cell by the king is attacked, or taken by its own man. */
    ORT_LINK_COVER,
    ORT_LINK_CROWD,
} OrtLinkSort;

/* How one man bears on a cell. For a pin, that is the king's. */
typedef struct {
    OrtLinkSort sort;
    OrtSquare from;
    OrtSquare to;
    OrtSquare pinned;
} OrtLink;

GArray *ort_chess_find_links(OrtChess chess);
