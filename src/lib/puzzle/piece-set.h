/* Sets of a puzzle's pieces, as bits. */
#pragma once

#include "lib/puzzle/puzzle.h"

#define ORT_SET_WORDS (ORT_PUZZLE_MAX_PIECES / 64)

typedef struct {
    guint64 words[ORT_SET_WORDS];
} OrtPieceSet;

static inline gboolean ort_set_has(const OrtPieceSet *set, int piece)
{
    return (set->words[piece / 64] >> piece % 64 & 1) != 0;
}

static inline void ort_set_add(OrtPieceSet *set, int piece)
{
    set->words[piece / 64] |= (guint64)1 << piece % 64;
}

static inline OrtPieceSet ort_set_of(int piece)
{
    OrtPieceSet set = {{0}};

    ort_set_add(&set, piece);
    return set;
}

static inline OrtPieceSet ort_set_union(OrtPieceSet a, OrtPieceSet b)
{
    for (int i = 0; i < ORT_SET_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline OrtPieceSet ort_set_without(OrtPieceSet a, OrtPieceSet b)
{
    for (int i = 0; i < ORT_SET_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

static inline int ort_set_count(OrtPieceSet set)
{
    int count = 0;

    for (int i = 0; i < ORT_SET_WORDS; i++)
        count += set.words[i] ? __builtin_popcountll(set.words[i]) : 0;
    return count;
}

/* The lowest member from `piece` on, or -1. */
static inline int ort_set_next(const OrtPieceSet *set, int piece)
{
    for (int i = piece / 64; i < ORT_SET_WORDS; i++) {
        guint64 word = set->words[i] & (i == piece / 64 ? G_MAXUINT64 << piece % 64 : G_MAXUINT64);
        if (word)
            return 64 * i + __builtin_ctzll(word);
    }
    return -1;
}

static inline gboolean ort_set_is_empty(OrtPieceSet set)
{
    return ort_set_next(&set, 0) < 0;
}

#define ORT_FOR_EACH_PIECE(piece, set)                                                             \
    for (int(piece) = ort_set_next(set, 0); (piece) >= 0; (piece) = ort_set_next(set, (piece) + 1))
