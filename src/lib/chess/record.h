/* A game with what its record says of it: PGN's tags, and comments. */
#pragma once

#include "base/extra.h"
#include "lib/chess/game.h"

#define ORT_CHESS_MAX_TAGS 1000

typedef struct {
    OrtGame *game;
    /* These two are immutable once they are shared. Each tag's name is followed by its value. */
    GPtrArray *tags;
    /* By the number of plies made, a comment or NULL. */
    GPtrArray *comments;
    OrtExtra start_extra;
} OrtRecord;

/* NULL if it has none. */
const char *ort_record_get_tag(const OrtRecord *record, const char *name);
const char *ort_record_get_comment(const OrtRecord *record, guint plies);

/* The whole game's result: by the rules, or else as its record gave it. */
const char *ort_record_result(const OrtRecord *record);

/* Takes the game. */
OrtRecord *ort_record_new(OrtGame *game);
OrtRecord *ort_record_copy(const OrtRecord *record);
void ort_record_free(OrtRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtRecord, ort_record_free)
gboolean ort_record_equal(const OrtRecord *a, const OrtRecord *b);

/* Takes the position, and begins another game from it. */
void ort_record_restart(OrtRecord *record, OrtPosition *start);

/* Call before adding to the game: forgets how it ended, and the comments on plies that it no longer
 * has. */
void ort_record_reopen(OrtRecord *record);
