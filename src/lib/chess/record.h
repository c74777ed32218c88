/* A game with all that its record says: variations, comments, PGN's tags and the clock. */
#pragma once

#include "lib/chess/game-tree.h"

#define ORT_CHESS_MAX_TAGS 1000
#define ORT_CHESS_MAX_CLOCK 86400

/* In seconds: what each side starts with, or 0 for no clock; and what each move adds. */
typedef struct {
    double base;
    double increment;
} OrtTimeControl;

typedef struct {
    OrtGameTree *tree;
    /* The main line, played to its end; and that node. */
    OrtGame *game;
    int end;
    /* Immutable once it is shared. Each tag's name is followed by its value. */
    GPtrArray *tags;
    OrtTimeControl clock;
    /* For a problem, the moves in which the side that starts must mate; or else 0. */
    int mate_in;
    OrtExtra start_extra;
} OrtRecord;

/* Takes the position, which may be illegal. */
OrtRecord *ort_record_new(OrtPosition *start);
OrtRecord *ort_record_copy(const OrtRecord *record);
void ort_record_free(OrtRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtRecord, ort_record_free)
gboolean ort_record_equal(const OrtRecord *a, const OrtRecord *b);

/* Takes the position, and begins another game from it. Only the clock is kept. */
void ort_record_restart(OrtRecord *record, OrtPosition *start);

/* NULL stands for no such tag. */
const char *ort_record_get_tag(const OrtRecord *record, const char *name);
void ort_record_set_tag(OrtRecord *record, const char *name, const char *value);

/* The whole game's result: by the rules, or else as its record gave it. */
const char *ort_record_result(const OrtRecord *record);

/* Forgets what the tags say of how it ended. */
void ort_record_reopen(OrtRecord *record);

/* Call after changing the tree. If the main line has another end, the game goes there and is
 * reopened.
 */
void ort_record_follow_main_line(OrtRecord *record);

/* For readers, who take the game and `end` through every line, and back to the main one last. The
 * second adds a last child, and goes there. */
void ort_record_walk(OrtRecord *record, int node);
gboolean ort_record_read_move(OrtRecord *record, const char *text, GError **error);

/* What a side's clock showed after its last move on the way to a node. FALSE if nothing tells. */
gboolean ort_record_read_clock(const OrtRecord *record, int node, OrtSide side, double *seconds);
