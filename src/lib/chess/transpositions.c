#include "lib/chess/transpositions.h"

#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>

/* These bits of a key choose the slot, so the slot can keep the static evaluation in their place.
 */
#define EVAL_BITS ((guint64)0xffff)
/* A result of this depth does not give way to one of the quiescence search. */
#define DEPTH_KEPT 3

typedef struct {
    _Atomic guint64 check;
    _Atomic guint64 data;
} Slot;

typedef union {
    guint64 word;
    struct {
        guint64 from : 18;
        guint64 to : 18;
        guint64 promotion : 4;
        guint64 depth : 6;
        guint64 bound : 2;
        gint64 score : 16;
    };
} Packed;

struct OrtTranspositions {
    guint64 mask;
    _Alignas(sizeof(Slot)) Slot slots[];
};

#define MIB ((gsize)1 << 20)
#define HUGE_PAGE (2 * MIB)

OrtTranspositions *ort_transpositions_new(int mib)
{
    gsize bytes = MIB;

    while (2 * bytes <= (gsize)mib * MIB)
        bytes *= 2;
    OrtTranspositions *table = g_aligned_alloc(1, sizeof *table + bytes, HUGE_PAGE);

    /* Probes land anywhere, and with small pages most would miss the TLB. */
    madvise(table, bytes, MADV_HUGEPAGE);
    memset(table->slots, 0, bytes);
    table->mask = bytes / sizeof(Slot) - 1;
    return table;
}

void ort_transpositions_free(OrtTranspositions *table)
{
    g_aligned_free(table);
}

gboolean ort_transpositions_probe(const OrtTranspositions *table, guint64 key,
                                  OrtTransposition *found)
{
    const Slot *slot = &table->slots[key & table->mask];
    Packed data = {atomic_load_explicit(&slot->data, memory_order_relaxed)};
    guint64 check =
        atomic_load_explicit(&slot->check, memory_order_relaxed) ^ ort_scramble(data.word);

    if (!data.bound || (check ^ key) & ~EVAL_BITS)
        return FALSE;
    *found = (OrtTransposition){.move = {(OrtSquare)data.from, (OrtSquare)data.to, data.promotion},
                                .score = data.score,
                                .static_eval = (gint16)check,
                                .depth = data.depth,
                                .bound = data.bound};
    return TRUE;
}

void ort_transpositions_store(OrtTranspositions *table, guint64 key, OrtTransposition entry)
{
    Slot *slot = &table->slots[key & table->mask];
    Packed old = {atomic_load_explicit(&slot->data, memory_order_relaxed)};
    Packed data = {.from = entry.move.from,
                   .to = entry.move.to,
                   .promotion = entry.move.promotion,
                   .depth = entry.depth,
                   .bound = entry.bound,
                   .score = entry.score};

    if (entry.depth == 0 && old.depth >= DEPTH_KEPT)
        return;
    atomic_store_explicit(&slot->data, data.word, memory_order_relaxed);
    atomic_store_explicit(
        &slot->check, ((key & ~EVAL_BITS) | (guint16)entry.static_eval) ^ ort_scramble(data.word),
        memory_order_relaxed);
}

void ort_transpositions_prefetch(const OrtTranspositions *table, guint64 key)
{
    __builtin_prefetch(&table->slots[key & table->mask]);
}
