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
    /* Each word is scrambled with its place and summed, so that none waits for the one before. */
    guint64 sum = 0;

    for (gsize i = 0; i < size; i += sizeof(guint64)) {
        guint64 word = 0;
        if (size - i >= sizeof word)
            memcpy(&word, (const char *)bytes + i, sizeof word);
        else
            memcpy(&word, (const char *)bytes + i, size - i);
        sum += ort_scramble(word + (i + 1) * 0x9e3779b97f4a7c15U);
    }
    return ort_scramble(hash + sum);
}
