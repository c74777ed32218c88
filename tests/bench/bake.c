/* Bakes a model's first six clips, or our own character's four, file to files: on one thread and on
 * two, in turn with another build of orthant-cli if one is named. */
#include <math.h>
#include <string.h>
#include <sys/resource.h>

#include "support/peers.h"

#define ROUNDS 5

int main(int argc, char **argv)
{
    const char *cli = g_getenv("ORTHANT_CLI"), *other = argc > 2 ? argv[2] : NULL;
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *scene = g_build_filename(folder, "scene.json", NULL);
    g_autofree char *result = NULL;
    double one = G_MAXDOUBLE, two = G_MAXDOUBLE, theirs = G_MAXDOUBLE, pair = G_MAXDOUBLE;
    /* Two programs side by side show the most that two threads could gain on this machine. */
    const char *both = "for n in 1 2; do \"$0\" bake \"$1\" -o \"$2/$n\" --threads=1 & done; wait";
    struct rusage usage;

    if (argc > 1)
        peer_run((const char *[]){cli, "edit", argv[1], "-o", scene, "clip=1", "only", "baked=2:on",
                                  "baked=3:on", "baked=4:on", "baked=5:on", "baked=6:on", NULL},
                 NULL);
    else
        peer_run((const char *[]){cli, "new", "sprite", "-o", scene, NULL}, NULL);
    for (int round = 0; round < ROUNDS; round++) {
        g_clear_pointer(&result, g_free);
        one = fmin(one,
                   peer_run((const char *[]){cli, "bake", scene, "-o", folder, "--threads=1", NULL},
                            &result));
        two = fmin(two,
                   peer_run((const char *[]){cli, "bake", scene, "-o", folder, "--threads=2", NULL},
                            NULL));
        pair = fmin(pair,
                    peer_run((const char *[]){"sh", "-c", both, cli, scene, folder, NULL}, NULL));
        if (round == 0)
            getrusage(RUSAGE_CHILDREN, &usage);
        if (other)
            theirs = fmin(
                theirs, peer_run((const char *[]){other, "bake", scene, "-o", folder, NULL}, NULL));
    }
    g_print("bake frames=%.0f one-thread=%.2fs two-threads=%.2fs (%.2fx) peak=%ldMB\n",
            g_ascii_strtod(strstr(result, "\"frames\":") + 9, NULL), one, two, one / two,
            usage.ru_maxrss / 1024);
    g_print("bake two-programs=%.2fs (%.2fx)\n", pair, 2 * one / pair);
    if (other)
        g_print("bake other=%.2fs ratio=%.2f\n", theirs, theirs / one);
    peer_run((const char *[]){"rm", "-r", folder, NULL}, NULL);
    return 0;
}
