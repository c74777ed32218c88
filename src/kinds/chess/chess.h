/* The chess kind: a game, and what the user is doing with it. */
#pragma once

#include "document/scene.h"
#include "lib/chess/record.h"

#define ORT_NOBODY (-1)
#define ORT_CHESS_MAX_SECONDS 3600
/* Scores above these are announced. */
#define ORT_HIGH_SCORE 30
#define ORT_VERY_HIGH_SCORE 50

/* The edit tools that are not a man to place. */
enum {
    ORT_CHESS_TOOL_MOVE,
    ORT_CHESS_TOOL_REMOVE
};

typedef enum {
    ORT_CHESS_STACKED,
    ORT_CHESS_FLAT,
    ORT_CHESS_SLICE,
    /* Flat, and only the sheet that has the selection or the last move. */
    ORT_CHESS_BOARD,
} OrtChessMode;

typedef enum {
    ORT_NOVICE,
    ORT_CASUAL,
    ORT_CLUB,
    ORT_STRONGEST
} OrtStrength;

/* How one camera lays out the cells. */
typedef struct {
    OrtChessMode mode;
    /* The axes that run along X, Y and Z. */
    int map[3];
    /* A cell that a slice passes through. */
    OrtSquare slice;
    /* Seen from Black's side. */
    gboolean flipped;
} OrtChessView;

/* What is shown until the position changes. All zero is nothing. */
typedef struct {
    /* The selected pawn's move, while the player chooses what it becomes. */
    OrtMove promoting;
    OrtMove hint;
    /* The ends of a line that was picked from a list. */
    OrtMove line;
    /* The number of dimensions that a switch failed to reach. */
    int refused;
} OrtChessMarks;

#define ORT_CHESS_END (-1)

typedef struct {
    /* How many plies are shown, or ORT_CHESS_END. */
    int shown;
    OrtSquare selected;
    gboolean editing;
    /* An index into the choices of the setting "tool". */
    int tool;
    /* Whether the editor places the reserve when it adds D4. */
    gboolean reserve;
    /* The computer's OrtSide, or ORT_NOBODY. */
    int computer;
    OrtStrength strength;
    double seconds;
    gboolean tips;
    OrtChessView views[ORT_N_CAMERAS];
    /* These two are not saved. The cursor is the keyboard's. */
    OrtSquare cursor;
    OrtChessMarks marks;
} OrtChessSession;

typedef struct {
    /* The game as far as it is shown, if that is not to its end; or else NULL. */
    OrtGame *earlier;
    /* Immutable and shared: the men in the order listed, and the OrtLinks in the order of their
     * sorts. */
    GArray *men;
    GArray *links;
    /* The selection that the links are for. */
    OrtSquare linked;
} OrtChessDerived;

/* A scene's three parts, with their own types. */
typedef struct {
    OrtRecord *model;
    OrtChessSession *session;
    OrtChessDerived *derived;
} OrtChess;

static inline OrtChess ort_chess_of(const OrtScene *scene)
{
    return (OrtChess){scene->model->own, scene->session, scene->derived};
}

static inline gboolean ort_chess_looks_back(OrtChess chess)
{
    return chess.derived->earlier != NULL;
}

/* As far as it is shown. */
static inline OrtGame *ort_chess_game(OrtChess chess)
{
    return chess.derived->earlier ? chess.derived->earlier : chess.model->game;
}

static inline const OrtPosition *ort_chess_position(const OrtScene *scene)
{
    return ort_chess_game(ort_chess_of(scene))->position;
}

/* A pick id is a sort and an index: a square, or else a role, a link or a number of plies. */
typedef enum {
    ORT_CHESS_PICK_CELL = 1,
    /* In a list, where a click only selects. */
    ORT_CHESS_PICK_MAN,
    ORT_CHESS_PICK_PROMOTION,
    ORT_CHESS_PICK_LINK,
    ORT_CHESS_PICK_PLY,
} OrtChessPickSort;
