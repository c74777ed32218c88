/* Hashing of numbers that stand for places and things. */
#pragma once

#include <glib.h>

/* The finaliser of SplitMix64: sums and XORs of its results serve as hashes of sets. */
static inline guint64 ort_scramble(guint64 x)
{
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9U;
    x = (x ^ x >> 27) * 0x94d049bb133111ebU;
    return x ^ x >> 31;
}
