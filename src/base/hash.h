/* Hashing of numbers that stand for places and things. */
#pragma once

#include <glib.h>
#include <string.h>

/* The finaliser of SplitMix64: sums and XORs of its results serve as hashes of sets. */
static inline guint64 ort_scramble(guint64 x)
{
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9U;
    x = (x ^ x >> 27) * 0x94d049bb133111ebU;
    return x ^ x >> 31;
}

static inline guint64 ort_hash_bytes(guint64 hash, const void *bytes, gsize size)
{
    for (gsize i = 0; i < size; i += sizeof(guint32)) {
        guint32 word = 0;
        memcpy(&word, (const char *)bytes + i, MIN(sizeof word, size - i));
        hash = ort_scramble(hash + word + 1);
    }
    return hash;
}
