/* Bakes a model's first six clips, or our own character's four, file to files. */
#include <string.h>
#include <sys/resource.h>

#include "support/peers.h"

int main(int argc, char **argv)
{
    const char *cli = g_getenv("ORTHANT_CLI");
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *scene = g_build_filename(folder, "scene.json", NULL);
    g_autofree char *result = NULL;
    struct rusage usage;

    if (argc > 1)
        peer_run((const char *[]){cli, "edit", argv[1], "-o", scene, "clip=1", "only", "baked=2:on",
                                  "baked=3:on", "baked=4:on", "baked=5:on", "baked=6:on", NULL},
                 NULL);
    else
        peer_run((const char *[]){cli, "new", "sprite", "-o", scene, NULL}, NULL);
    double seconds = peer_run((const char *[]){cli, "bake", scene, "-o", folder, NULL}, &result);
    double frames = g_ascii_strtod(strstr(result, "\"frames\":") + 9, NULL);
    getrusage(RUSAGE_CHILDREN, &usage);
    g_print("bake frames=%.0f seconds=%.2f frames-a-second=%.0f peak=%ldMB\n", frames, seconds,
            frames / seconds, usage.ru_maxrss / 1024);
    peer_run((const char *[]){"rm", "-r", folder, NULL}, NULL);
    return 0;
}
