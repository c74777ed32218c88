/* All 68 Freedoom maps, file to file on one thread, in turn with ZDBSP; and how the time grows. */
#include <glib/gstdio.h>
#include <string.h>

#include "lib/doom/node-builder.h"
#include "lib/doom/wad/read-map.h"
#include "support/peers.h"

#define ROUNDS 7
/* In memory, so that the disk is no part of it. */
#define OUTPUT "/dev/shm/orthant-bench.wad"

static void compare(void)
{
    double seconds[2][ROUNDS] = {0};
    gint64 segs = 0;

    for (int i = 0; i < 2 * ROUNDS; i++) {
        const char *wad = i % 2 ? FREEDOOM(2) : FREEDOOM(1);
        g_autofree char *result = NULL;
        seconds[0][i / 2] += peer_run((const char *[]){g_getenv("ORTHANT_CLI"), "nodes", wad,
                                                       "--threads=1", "-o", OUTPUT, NULL},
                                      &result);
        seconds[1][i / 2] += peer_run(
            (const char *[]){"zdbsp", "-q", "-E", "-b", "-t", "-o", OUTPUT, wad, NULL}, NULL);
        segs += i < 2 ? g_ascii_strtoll(strstr(result, "\"segs\":") + 7, NULL, 10) : 0;
    }
    (void)g_remove(OUTPUT);
    double ours = peer_median(seconds[0], ROUNDS);
    double theirs = peer_median(seconds[1], ROUNDS);
    g_print("freedoom segs=%" G_GINT64_FORMAT " ours=%.3fs zdbsp=%.3fs ratio=%.2f\n", segs, ours,
            theirs, theirs / ours);
}

/* Copies of a map in rows of four, each out of line with its neighbours. */
static OrtMap *tile(const OrtMap *one, int copies)
{
    OrtMap *map = ort_map_new();

    g_array_append_vals(map->sectors, one->sectors->data, one->sectors->len);
    for (int copy = 0; copy < copies; copy++) {
        int first = (int)map->vertices->len;
        int row = copy / 4;
        for (int i = 0; i < (int)one->vertices->len; i++) {
            OrtSpot spot = {
                ort_map_vertex(one, i)->x + (copy % 4) * (one->high.x - one->low.x) + 37 * copy,
                ort_map_vertex(one, i)->y + row * (one->high.y - one->low.y) + 53 * copy};
            g_array_append_val(map->vertices, spot);
        }
        for (int i = 0; i < (int)one->lines->len; i++) {
            OrtMapLine line = *ort_map_line(one, i);
            line.ends[0] += first;
            line.ends[1] += first;
            g_array_append_val(map->lines, line);
        }
    }
    ort_map_finish(map);
    return map;
}

static double time_build(const OrtMap *one, int copies)
{
    g_autoptr(OrtMap) map = tile(one, copies);
    double seconds[ROUNDS];

    for (int round = 0; round < ROUNDS; round++) {
        gint64 start = g_get_monotonic_time();
        ort_tree_unref(ort_tree_build(map, ORT_USUAL_SPLIT_COST, NULL));
        seconds[round] = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    }
    return peer_median(seconds, ROUNDS);
}

int main(void)
{
    g_autoptr(OrtWad) wad = ort_wad_load(FREEDOOM(2), NULL);
    g_autoptr(OrtMap) map = ort_wad_read_map(wad, ort_wad_find_map(wad, "MAP12"), NULL);
    double once = time_build(map, 1);
    double tenfold = time_build(map, 10);

    compare();
    g_print("growth map12=%.3fs tenfold=%.3fs grew=%.1fx n-log-n=%.1fx\n", once, tenfold,
            tenfold / once, 10 * log(10.0 * map->lines->len) / log(map->lines->len));
    return 0;
}
