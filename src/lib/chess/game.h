/* A game: a start, the moves and switches made since, and the result so far. */
#pragma once

#include "lib/chess/notation.h"

#define ORT_CHESS_MAX_PLIES 20000

typedef enum {
    ORT_STATUS_PLAY,
    ORT_STATUS_CHECK,
    ORT_STATUS_CHECKMATE,
    ORT_STATUS_STALEMATE,
    ORT_STATUS_DRAW,
    ORT_STATUS_ILLEGAL,
    ORT_STATUS_RESIGNED,
    ORT_STATUS_OUT_OF_TIME,
} OrtStatus;

/* How the players, or the clock, ended it. */
typedef enum {
    ORT_ENDING_NONE,
    ORT_ENDING_WHITE_RESIGNED,
    ORT_ENDING_BLACK_RESIGNED,
    ORT_ENDING_AGREED,
    ORT_ENDING_WHITE_FLAGGED,
    ORT_ENDING_BLACK_FLAGGED,
} OrtEnding;

/* What a newcomer may need explained. The later ones are the more surprising. */
typedef enum {
    ORT_IDEA_EN_PASSANT,
    ORT_IDEA_LEVEL,
    ORT_IDEA_UNICORN,
    ORT_IDEA_HIGHER,
    ORT_IDEA_FATIGUE,
    ORT_IDEA_TRANSPORT,
    ORT_IDEA_HYPERKNIGHT,
    ORT_IDEA_HYPERBISHOP,
    ORT_IDEA_TURN,
    ORT_IDEA_SWITCH,
    ORT_IDEA_RESERVE,
    ORT_N_IDEAS
} OrtIdea;

/* A move or, if `man` is 0, a switch of dimensions. */
typedef struct {
    /* The long form and the short, both with any sign for check. */
    OrtNotation notation;
    OrtNotation brief;
    OrtMan man;
    OrtMove move;
    OrtUndo undo;
    /* 0 in Raumschach, which has none. */
    double score;
    int move_number;
    /* The dimensions after it. */
    int n;
    /* A bit for each OrtIdea that it is the first in the game to show. */
    guint new_ideas;
} OrtPly;

typedef struct {
    OrtPosition *start;
    OrtPosition *position;
    GArray *plies;
    /* Of each position since the start or the last switch, the present one last. */
    GArray *hashes;
    /* Whether D4 has been on, so that the reserve is spent. */
    gboolean had_reserve;
    guint ideas;
    OrtEnding ending;

    /* These follow from the position. The arrays are immutable, and shared between copies. */
    OrtStatus status;
    /* Translated, for a draw. */
    const char *reason;
    GArray *legal_moves;
    /* Sentences, for an illegal position. */
    GPtrArray *faults;
} OrtGame;

static inline const OrtPly *ort_game_ply(const OrtGame *game, guint index)
{
    return &g_array_index(game->plies, OrtPly, index);
}

/* Takes the position, which may be illegal. */
OrtGame *ort_game_new(OrtPosition *start);
/* The same, in place of a game that exists. */
void ort_game_restart(OrtGame *game, OrtPosition *start);
OrtGame *ort_game_copy(const OrtGame *game);
void ort_game_free(OrtGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtGame, ort_game_free)

/* Keeps only its first `count` plies, and forgets its ending. */
void ort_game_take_back(OrtGame *game, guint count);
/* Adds a ply that was made in the same position of another game. */
void ort_game_repeat(OrtGame *game, const OrtPly *ply);

/* Whether it began from the rules' start position. */
gboolean ort_game_has_usual_start(const OrtGame *game);

/* Whether it also stands there still. */
gboolean ort_game_is_untouched(const OrtGame *game);

/* Whether the side to move may move. */
gboolean ort_game_is_open(const OrtGame *game);

/* The OrtPlies in which a side captured, which belong to the game. */
GPtrArray *ort_game_list_captures(const OrtGame *game, OrtSide side);

/* The first legal move between two cells, or NULL. */
const OrtMove *ort_game_find_move(const OrtGame *game, OrtSquare from, OrtSquare to);

/* Plays a move, or a switch such as "[4D]". A record that is being read may go on past a draw by
 * rule. A refusal changes nothing. */
gboolean ort_game_play(OrtGame *game, const char *text, gboolean past_draws, GError **error);

/* Makes one of its legal moves. */
void ort_game_make(OrtGame *game, OrtMove move);

/* Does nothing to a game that the rules have ended. */
void ort_game_end(OrtGame *game, OrtEnding ending);

/* "1-0", "0-1", "1/2-1/2" or "*". */
const char *ort_game_result(const OrtGame *game);

/* "White to move", "Draw by stalemate". */
char *ort_game_describe(const OrtGame *game);

/* These say why they refuse: an illegal position; or that, and a game that is over. */
gboolean ort_game_check_legal(const OrtGame *game, GError **error);
gboolean ort_game_check_playable(const OrtGame *game, GError **error);

/* Whether a man stands in the way of going down to `n` dimensions. */
gboolean ort_blocks_switch(const OrtPosition *position, OrtSquare square, int n);

/* Switches to `n` dimensions. A refusal changes nothing. */
gboolean ort_game_switch(OrtGame *game, int n, GError **error);

/* The position with axes added or removed, by the rules for a game under way. */
OrtPosition *ort_position_switch(const OrtPosition *position, int n, gboolean with_reserve,
                                 GError **error);
