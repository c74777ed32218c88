/* The chess kind: a game, and what the user is doing with it. */
#pragma once

#include "document/scene.h"
#include "scenes/chess/game.h"

/* The edit tools that are not a man to place. */
enum {
    ORT_TOOL_MOVE,
    ORT_TOOL_REMOVE
};

/* Saved, but not steps. */
typedef struct {
    OrtSquare selected;
    gboolean editing;
    /* An index into ort_chess_tools. */
    int tool;
    /* Whether the editor places the reserve when it adds D4. */
    gboolean reserve;
    /* Not saved: where the selected pawn is going, while the player chooses what it becomes. */
    OrtSquare promoting;
} OrtChessSettings;

typedef struct {
    OrtGame *game;
    OrtChessSettings settings;
    OrtExtra start_extra;
    /* Derived, and shared between copies: the men in the order listed, and the OrtThreats. */
    GArray *men;
    GArray *threats;
} OrtChess;

typedef enum {
    ORT_THREAT_CHECK,
    ORT_THREAT_PIN
} OrtThreatKind;

typedef struct {
    OrtThreatKind kind;
    OrtSquare attacker;
    /* The king, or the pinned man. */
    OrtSquare target;
} OrtThreat;

/* A cell's pick id is its square + 1, plus ORT_CHESS_PICK_ROW in a list, where a click only
 * selects. A choice of promotion is ORT_CHESS_PICK_PROMOTION + the role. */
enum {
    ORT_CHESS_PICK_ROW = 1 << 19,
    ORT_CHESS_PICK_PROMOTION = 1 << 20
};

static inline const OrtPosition *ort_chess_position(const OrtScene *scene)
{
    return ((OrtChess *)scene->content)->game->position;
}

/* model.c */
/* Takes the game. */
OrtChess *ort_chess_new(OrtGame *game);
gpointer ort_chess_copy(gconstpointer content);
void ort_chess_free(gpointer content);
void ort_chess_derive(OrtScene *scene);
void ort_chess_keep_settings(OrtScene *restored, const OrtScene *present);
/* The occupied squares: White's first, the strongest first. */
GArray *ort_chess_list_men(const OrtPosition *position);

/* file.c */
gpointer ort_chess_read(const OrtValue *block);
void ort_chess_write(const OrtScene *scene, OrtWriter *writer);
extern const char *const ort_chess_sides[];

/* commands.c */
extern const OrtCommand ort_chess_commands[];
extern const OrtChoice ort_chess_tools[];
extern const OrtJob ort_chess_jobs[];
gboolean ort_chess_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
gboolean ort_chess_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error);

/* chessmen.c: standing on the origin, for a cell of width 1, and facing -X. Never freed. */
OrtMesh *ort_chessman_mesh(OrtRole role);

/* boards.c */
/* The middle of a cell's surface. */
vec3s ort_chess_place(const OrtBoard *board, OrtSquare square);
OrtBox ort_chess_bounds(const OrtScene *scene, int camera);
void ort_chess_aim(const OrtScene *scene, int index, OrtCamera *camera);
void ort_chess_draw_boards(const OrtBoard *board, OrtDrawList *list);

/* draw.c */
void ort_chess_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);

/* pointer.c */
char *ort_chess_click(const OrtScene *scene, const OrtPointer *pointer);
gboolean ort_chess_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                        GPtrArray *lines);
const char *ort_chess_hint(const OrtScene *scene);

/* report.c */
extern const OrtReportSection ort_chess_sections[];
void ort_chess_summarise(const OrtScene *scene, OrtWriter *writer);
char *ort_chess_describe(const OrtScene *scene);
