/* The chess kind: a game, and what the user is doing with it. */
#pragma once

#include "document/scene.h"
#include "lib/chess/game.h"

#define ORT_NOBODY (-1)
#define ORT_CHESS_MAX_SECONDS 3600
#define ORT_CHESS_MAX_TAGS 1000
/* Scores above these are announced. */
#define ORT_HIGH_SCORE 30
#define ORT_VERY_HIGH_SCORE 50

/* The edit tools that are not a man to place. */
enum {
    ORT_TOOL_MOVE,
    ORT_TOOL_REMOVE
};

typedef enum {
    ORT_CHESS_STACKED,
    ORT_CHESS_FLAT,
    ORT_CHESS_SLICE,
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

/* Saved, but not steps. */
typedef struct {
    OrtSquare selected;
    gboolean editing;
    /* An index into ort_chess_tools. */
    int tool;
    /* Whether the editor places the reserve when it adds D4. */
    gboolean reserve;
    /* The computer's OrtSide, or ORT_NOBODY. */
    int computer;
    OrtStrength strength;
    double seconds;
    gboolean tips;
    OrtChessView views[ORT_N_CAMERAS];
    /* The keyboard's, which is not saved. */
    OrtSquare cursor;
} OrtChessSettings;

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

typedef struct {
    /* As far as it is shown, and all of it while that is less; or else NULL. */
    OrtGame *game;
    OrtGame *whole;
    OrtChessSettings settings;
    OrtChessMarks marks;
    /* Counts the new and pasted games, each of which has its own opponent. */
    guint match;
    OrtExtra start_extra;
    /* The arrays below are immutable, and shared between copies. PGN's tags, each name followed by
     * its value; and by the number of plies made, a comment or NULL. */
    GPtrArray *tags;
    GPtrArray *comments;
    /* Derived: the men in the order listed, and the OrtLinks in the order of their sorts. */
    GArray *men;
    GArray *links;
} OrtChess;

/* A pick id is a sort and an index: a square, or else a role, a link or a number of plies. */
typedef enum {
    ORT_PICK_CELL = 1,
    /* In a list, where a click only selects. */
    ORT_PICK_MAN,
    ORT_PICK_PROMOTION,
    ORT_PICK_LINK,
    ORT_PICK_PLY,
} OrtChessPickSort;

static inline OrtChess *ort_chess_of(const OrtScene *scene)
{
    return scene->content;
}

static inline const OrtPosition *ort_chess_position(const OrtScene *scene)
{
    return ort_chess_of(scene)->game->position;
}

static inline const OrtGame *ort_chess_whole(const OrtChess *chess)
{
    return chess->whole ? chess->whole : chess->game;
}

static inline gboolean ort_move_is_set(OrtMove move)
{
    return move.from != move.to;
}

/* model.c */
/* Takes the game. */
OrtChess *ort_chess_new(OrtGame *game);
gpointer ort_chess_copy(gconstpointer content);
void ort_chess_free(gpointer content);
void ort_chess_derive(OrtScene *scene);
void ort_chess_keep_settings(OrtScene *restored, const OrtScene *present);
double ort_chess_length(const OrtScene *scene);
double ort_chess_wind(OrtScene *scene, double fraction, OrtScene *previous);
char *ort_chess_warn_of_loss(const OrtScene *before, const OrtScene *after);
/* Takes the position, and begins another game from it. */
void ort_chess_restart(OrtChess *chess, OrtPosition *start);
/* Call before adding to the game: forgets whatever followed what is shown. */
void ort_chess_branch(OrtChess *chess);
/* Shows the game after so many plies. */
void ort_chess_show(OrtChess *chess, guint count);
/* NULL if it has none. */
const char *ort_chess_get_tag(const OrtChess *chess, const char *name);
const char *ort_chess_get_comment(const OrtChess *chess, guint plies);
/* The whole game's result: by the rules, or else as its record gave it. */
const char *ort_chess_result(const OrtChess *chess);
/* The ply so many before the last one shown, or NULL. */
const OrtPly *ort_chess_recent(const OrtChess *chess, guint back);
/* The legal moves of the selected man, each cell once; none while no move can be made. */
GArray *ort_chess_list_targets(const OrtChess *chess);
/* The occupied squares: White's first, the strongest first. */
GArray *ort_chess_list_men(const OrtPosition *position);

/* links.c */
GArray *ort_chess_find_links(const OrtChess *chess);

/* file.c */
gpointer ort_chess_read(const OrtValue *block);
void ort_chess_write(const OrtScene *scene, OrtWriter *writer);
extern const char *const ort_chess_sides[];
extern const char *const ort_chess_rules[];

/* formats/fen.c. Beyond two dimensions, the first field lists the men, with commas between them. */
OrtPosition *ort_fen_parse(const char *text, OrtBoard board, GError **error);
char *ort_fen_format(const OrtPosition *position);
extern const OrtImporter ort_fen_importer;
extern const OrtExporter ort_fen_exporter;

/* formats/pgn-read.c, pgn-write.c and pgn-merge.c */
void ort_pgn_write_tags(GString *text, const OrtChess *chess);
/* The moves after so many plies, with their comments, and the result. */
void ort_pgn_write_moves(GString *text, const OrtChess *chess, guint skipped);
void ort_pgn_write(GString *text, const OrtChess *chess);
GBytes *ort_pgn_merge(const OrtScene *scene, const OrtSource *old, int index, GError **error);
extern const OrtImporter ort_pgn_importer;
extern const OrtExporter ort_pgn_exporter;

/* play-commands.c */
extern const OrtCommand ort_chess_play_commands[];
gboolean ort_chess_play(OrtScene *scene, OrtCall *call, const char *text, GError **error);

/* edit-commands.c */
extern const OrtCommand ort_chess_edit_commands[];
extern const OrtChoice ort_chess_tools[];
/* Takes the edited position, which starts a new game unless it is the same. */
gboolean ort_chess_finish_edit(OrtScene *scene, OrtCall *call, OrtPosition *position);
gboolean ort_chess_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
gboolean ort_chess_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error);

/* view-commands.c */
extern const OrtCommand ort_chess_view_commands[];
extern const OrtChoice ort_chess_modes[];
/* Turns a camera to the other side, unless it is on that one. */
void ort_chess_flip(OrtScene *scene, int camera, gboolean flipped);

/* opponent.c */
extern const OrtCommand ort_chess_opponent_commands[];
extern const OrtChoice ort_chess_strengths[];
extern const OrtJob ort_chess_jobs[];
gboolean ort_chess_computer_is_due(const OrtChess *chess);
const char *ort_chess_follow_up(const OrtScene *scene);

/* chessmen.c: standing on the origin, for a cell of width 1, and facing -X. Never freed. */
OrtMesh *ort_chessman_mesh(OrtRole role);

/* layout.c */
OrtBox ort_chess_bounds(const OrtScene *scene, int camera);
void ort_chess_aim(const OrtScene *scene, int index, OrtCamera *camera);

/* draw.c */
void ort_chess_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);
gboolean ort_chess_pulses(const OrtScene *scene);

/* pointer.c */
char *ort_chess_click(const OrtScene *scene, const OrtPointer *pointer);
gboolean ort_chess_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                        GPtrArray *lines);
const char *ort_chess_hint(const OrtScene *scene);

/* report.c */
extern const OrtReportSection ort_chess_sections[];
void ort_chess_summarise(const OrtScene *scene, OrtWriter *writer);
char *ort_chess_describe(const OrtScene *scene);
char *ort_game_describe(const OrtGame *game);

/* insights.c */
guint ort_count_insights(const OrtScene *scene);
void ort_fill_insight(const OrtScene *scene, guint index, OrtRow *row);
char *ort_chess_remark(const OrtScene *scene);
/* Two lines: the axes that a man's move uses and its range, and both distances. */
char *ort_move_explain(const OrtBoard *board, OrtMan man, OrtMove move);
/* "12 moves, 1 capture, 2 transports" */
char *ort_targets_describe(const OrtPosition *position, const GArray *targets);
