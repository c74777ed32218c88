/* A game: a start, the moves and switches made since, and the result so far. */
#pragma once

#include "scenes/chess/notation.h"

#define ORT_CHESS_MAX_PLIES 20000

typedef enum {
    ORT_STATUS_PLAY,
    ORT_STATUS_CHECK,
    ORT_STATUS_CHECKMATE,
    ORT_STATUS_STALEMATE,
    ORT_STATUS_DRAW,
    ORT_STATUS_ILLEGAL,
} OrtStatus;

/* A move or, if `man` is 0, a switch of dimensions. */
typedef struct {
    OrtNotation notation;
    OrtMan man;
    OrtMan captured;
    OrtMove move;
    double score;
} OrtPly;

typedef struct {
    OrtPosition *start;
    OrtPosition *position;
    GArray *plies;
    /* Of each position since the start or the last switch, the present one last. */
    GArray *hashes;
    /* Whether D4 has been on, so that the reserve is spent. */
    gboolean had_reserve;

    /* These follow from the position. The arrays are immutable, and shared between copies. */
    OrtStatus status;
    /* Translated, for a draw. */
    const char *reason;
    GArray *legal_moves;
    /* Sentences, for an illegal position. */
    GPtrArray *faults;
} OrtGame;

/* Takes the position, which may be illegal. */
OrtGame *ort_game_new(OrtPosition *start);
/* The same, in place of a game that exists. */
void ort_game_restart(OrtGame *game, OrtPosition *start);
OrtGame *ort_game_copy(const OrtGame *game);
void ort_game_free(OrtGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtGame, ort_game_free)

/* Whether it began from the rules' start position. */
gboolean ort_game_has_usual_start(const OrtGame *game);

/* Whether it also stands there still. */
gboolean ort_game_is_untouched(const OrtGame *game);

/* Whether the side to move may move. */
gboolean ort_game_is_open(const OrtGame *game);

/* The first legal move between two cells, or NULL. */
const OrtMove *ort_game_find_move(const OrtGame *game, OrtSquare from, OrtSquare to);

/* Plays a move, or a switch such as "[4D]". A record that is being read may go on past a draw by
 * rule. After a refusal, the game is good only for freeing. */
gboolean ort_game_play(OrtGame *game, const char *text, gboolean past_draws, GError **error);

/* Switches to `n` dimensions, likewise. */
gboolean ort_game_switch(OrtGame *game, int n, GError **error);

/* The position with axes added or removed, by the rules for a game under way. */
OrtPosition *ort_position_switch(const OrtPosition *position, int n, gboolean with_reserve,
                                 GError **error);
