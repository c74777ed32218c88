#include "lib/chess/patterns.h"

#include <stdlib.h>

#include "lib/chess/moves.h"

static const OrtPattern nothing;

const OrtPattern *ort_patterns[ORT_N_PATTERNS] = {&nothing};

static void add_offset(OrtPattern *pattern, OrtMan man, int extent, int files, int ranks)
{
    for (int rank = MAX(-ranks, 0); rank < extent - MAX(ranks, 0); rank++)
        for (int file = MAX(-files, 0); file < extent - MAX(files, 0); file++)
            pattern->attacks[man][8 * rank + file] |= (guint64)1
                                                      << (8 * (rank + ranks) + file + files);
    pattern->men |= 1U << man;
}

static const OrtPattern *make_pattern(OrtRules rules, OrtSquare from, OrtSquare to)
{
    g_autofree OrtPattern *pattern = g_new0(OrtPattern, 1);
    int extent = rules == ORT_RULES_RAUMSCHACH ? 5 : 8;
    OrtRoute route;

    for (int files = 1 - extent; files < extent; files++) {
        for (int ranks = 1 - extent; ranks < extent; ranks++) {
            OrtSquare start = from + MAX(-files, 0) + 8 * MAX(-ranks, 0);
            OrtSquare end = to + MAX(files, 0) + 8 * MAX(ranks, 0);
            for (OrtMan man = 0; man < ORT_N_MEN; man++)
                if (ort_man_role(man) < ORT_N_ROLES &&
                    ort_route_find(rules, man, start, end, &route))
                    add_offset(pattern, man, extent, files, ranks);
        }
    }
    return pattern->men ? g_steal_pointer(&pattern) : &nothing;
}

/* The rules treat the higher axes alike, and both ways along them, so their lengths are sorted. */
int ort_pattern_find(OrtRules rules, int from, int to)
{
    int levels = (to & 7) - (from & 7);
    int a = abs((to >> 3 & 7) - (from >> 3 & 7));
    int b = abs((to >> 6 & 7) - (from >> 6 & 7));
    int c = abs((to >> 9) - (from >> 9));
    int most = MAX(a, MAX(b, c));
    int least = MIN(a, MIN(b, c));
    int higher = most | (a + b + c - most - least) << 3 | least << 6;
    int key = 1 + ((int)rules * ORT_LEVEL_OFFSETS + levels + 7) * ORT_HIGHER_OFFSETS + higher;

    if (g_once_init_enter(&ort_patterns[key]))
        g_once_init_leave(
            &ort_patterns[key],
            make_pattern(rules, MAX(-levels, 0) * ort_stride(2),
                         MAX(levels, 0) * ort_stride(2) + higher * ort_stride(ORT_CHESS_HIGHER)));
    return key;
}

static gpointer make_rays(gpointer data)
{
    static const int ways[8][2] = {{1, 0},  {0, 1},  {1, 1},   {-1, 1},
                                   {-1, 0}, {0, -1}, {-1, -1}, {1, -1}};
    OrtRays *rays = data;

    for (int cell = 0; cell < ORT_PLANE_CELLS; cell++) {
        rays->through[cell][cell] = (guint64)1 << cell;
        for (int way = 0; way < 8; way++) {
            for (int steps = 1; steps < 8; steps++) {
                guint file = cell % 8 + steps * ways[way][0];
                guint rank = cell / 8 + steps * ways[way][1];
                guint64 bit = file < 8 && rank < 8 ? (guint64)1 << (8 * rank + file) : 0;
                rays->rays[cell][way] |= bit;
                rays->rings[cell][steps] |= bit | (guint64)1 << cell;
            }
            for (guint64 left = rays->rays[cell][way]; left; left &= left - 1)
                rays->through[cell][__builtin_ctzll(left)] = rays->rays[cell][way];
        }
    }
    return rays;
}

const OrtRays *ort_rays(void)
{
    static OrtRays rays;
    static GOnce once = G_ONCE_INIT;

    return g_once(&once, make_rays, &rays);
}
