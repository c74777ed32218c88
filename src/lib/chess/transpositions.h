/* A transposition table that threads share without locks. Each slot's two words are stored XORed
 * together, so a slot that two threads tore apart fails its check (Hyatt and Mann's scheme). */
#pragma once

#include "lib/chess/moves.h"

typedef struct OrtTranspositions OrtTranspositions;

typedef enum {
    ORT_BOUND_UPPER = 1,
    ORT_BOUND_LOWER = 2,
    ORT_BOUND_EXACT = ORT_BOUND_UPPER | ORT_BOUND_LOWER
} OrtScoreBound;

typedef struct {
    /* It may be unset. */
    OrtMove move;
    int score;
    int static_eval;
    /* From 0 to 63. */
    int depth;
    OrtScoreBound bound;
} OrtTransposition;

/* Of at least 1 MiB, rounded down to a power of two. All its positions must be of one game. */
OrtTranspositions *ort_transpositions_new(int mib);
void ort_transpositions_free(OrtTranspositions *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtTranspositions, ort_transpositions_free)

/* All 64 bits of the key are checked, so the move can be trusted. */
gboolean ort_transpositions_probe(const OrtTranspositions *table, guint64 key,
                                  OrtTransposition *found);
void ort_transpositions_store(OrtTranspositions *table, guint64 key, OrtTransposition entry);

/* Starts to fetch what a probe will need. */
void ort_transpositions_prefetch(const OrtTranspositions *table, guint64 key);
