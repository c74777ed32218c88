/* The chess kind: a game, and what the user is doing with it. */
#pragma once

#include "document/scene.h"
#include "lib/chess/record.h"
#include "lib/chess/search.h"

/* Beside the two OrtSides. */
#define ORT_NOBODY (-1)
#define ORT_BOTH_SIDES 2
#define ORT_CHESS_MAX_SECONDS 3600

/* The edit tools that are not a man to place. */
enum {
    ORT_CHESS_TOOL_MOVE,
    ORT_CHESS_TOOL_REMOVE
};

typedef enum {
    ORT_CHESS_STACKED,
    ORT_CHESS_FLAT,
    ORT_CHESS_SLICE,
    /* Flat, and only the sheet in focus. */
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
    /* A cell of the stack or the board that is in focus. */
    OrtSquare slice;
    /* Seen from Black's side. */
    gboolean flipped;
} OrtChessView;

/* Whether it shows only the stack or the board in focus. */
static inline gboolean ort_chess_view_has_focus(const OrtChessView *view)
{
    return view->mode == ORT_CHESS_SLICE || view->mode == ORT_CHESS_BOARD;
}

/* What is shown until the position changes. All zero is nothing. */
typedef struct {
    /* The selected pawn's move, while the player chooses what it becomes. */
    OrtMove promoting;
    OrtMove hint;
    /* The ends of a line that was picked from a list. */
    OrtMove line;
    /* The attack on the king for which a move was refused. */
    OrtMove refutation;
    /* Whether the selected man is being dragged, and where it is held. */
    gboolean lifted;
    vec3s hand;
    /* The number of dimensions that a switch failed to reach. */
    int refused;
} OrtChessMarks;

/* D1 along X, D3 along Y and D2 along Z. */
#define ORT_CHESS_USUAL_MAP                                                                        \
    {                                                                                              \
        0, 2, 1                                                                                    \
    }

#define ORT_CHESS_END (-1)

typedef struct {
    /* The node of the game's tree that is shown, or ORT_CHESS_END for the end of the main line. */
    int shown;
    OrtSquare selected;
    gboolean editing;
    gboolean analysing;
    /* Whether the clock and the computer wait. */
    gboolean paused;
    /* An index into the choices of the setting "tool". */
    int tool;
    /* Whether the editor places the reserve when it adds D4. */
    gboolean reserve;
    /* The computer's OrtSide, ORT_NOBODY or ORT_BOTH_SIDES. */
    int computer;
    OrtStrength strength;
    double seconds;
    gboolean tips;
    OrtChessView views[ORT_N_CAMERAS];
    /* The rest is not saved. Whether a file chose the views, and their focus: */
    gboolean views_given;
    gboolean focus_given;
    /* The keyboard's. */
    OrtSquare cursor;
    OrtChessMarks marks;
} OrtChessSession;

/* What the engine has found in one position. Counted, and immutable once it is shared. */
typedef struct {
    OrtSearchResult result;
    /* Each line in short notation, with its numbers. */
    char *texts[ORT_SEARCH_MAX_LINES];
    /* Whether Analyse has taken it as deep as it will. */
    gboolean finished;
} OrtChessAnalysis;

/* The time spent on the move that is due at the end of the main line. */
typedef struct {
    /* Tells that position from others. */
    guint64 position;
    /* Whether a move has been made since the scene was opened. */
    gboolean started;
    /* The seconds until it last stopped; and when it started again, or 0. */
    double spent;
    gint64 since;
} OrtChessStopwatch;

/* Its arrays are immutable and shared. */
typedef struct {
    /* The node that is shown; and the game there, unless that is the end of the main line. */
    int node;
    OrtGame *earlier;
    /* Tells the position that is shown from others. */
    guint64 position;
    /* The men in the order listed, and the OrtLinks in the order of their sorts. */
    GArray *men;
    GArray *links;
    /* The selection and the cursor, as they last were. */
    OrtSquare selected;
    OrtSquare cursor;
    /* The main line's nodes from the root, those that a review found wanting, and the OrtScoreRows.
     */
    GArray *main_line;
    GArray *mistakes;
    GArray *score_sheet;
    /* Of the position that is shown, or NULL. The keys are OrtMoves that mate in so many. */
    OrtChessAnalysis *analysis;
    GArray *keys;
    int keys_mate_in;
    OrtChessStopwatch stopwatch;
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

static inline OrtGameNode *ort_chess_node(OrtChess chess)
{
    return ort_game_node(chess.model->tree, chess.derived->node);
}

static inline const OrtPosition *ort_chess_position(const OrtScene *scene)
{
    return ort_chess_game(ort_chess_of(scene))->position;
}

/* 0 if no cell is selected, or an empty one. */
static inline OrtMan ort_chess_selected_man(OrtChess chess)
{
    OrtSquare selected = chess.session->selected;

    return selected == ORT_NO_SQUARE ? 0 : ort_chess_game(chess)->position->cells[selected];
}

/* A pick id is a sort and an index: a square, or else a role, a link, a node or a line of the
 * analysis. */
typedef enum {
    ORT_CHESS_PICK_CELL = 1,
    /* In a list, where a click only selects. */
    ORT_CHESS_PICK_MAN,
    ORT_CHESS_PICK_PROMOTION,
    ORT_CHESS_PICK_LINK,
    ORT_CHESS_PICK_NODE,
    /* A cell on the map. */
    ORT_CHESS_PICK_MAP,
    ORT_CHESS_PICK_LINE,
    ORT_CHESS_PICK_KEY,
} OrtChessPickSort;
