/* Maps a baked sheet to the default palette, file to file, in turn with pngquant. */
#include <glib/gstdio.h>

#include "base/image-file.h"
#include "kinds/sprite/palettes.h"
#include "support/peers.h"

#define ROUNDS 9

static int count_wrong(const char *before, const char *after)
{
    g_autoptr(OrtImage) given = ort_image_load(before, NULL);
    g_autoptr(OrtImage) mapped = ort_image_load(after, NULL);
    OrtPalette palette = ort_palette_default();
    int wrong = 0;

    for (int i = 0; i < given->width * given->height; i++) {
        int least = G_MAXINT;
        if ((given->pixels[i] & 0xff) < 0xff)
            continue;
        for (int k = 0; k < palette.count; k++)
            if ((palette.colours[k] & 0xff) == 0xff)
                least = MIN(least, ort_colour_gap(palette.colours[k], given->pixels[i]));
        wrong += ort_colour_gap(mapped->pixels[i], given->pixels[i]) != least;
    }
    return wrong;
}

int main(int argc, char **argv)
{
    const char *cli = g_getenv("ORTHANT_CLI");
    /* In memory, so that the disk is no part of it. */
    char folder[] = "/dev/shm/orthant-XXXXXX";
    g_autofree char *model =
        argc > 1 ? g_canonicalize_filename(argv[1], NULL) : g_strdup(ORT_OWN_MODEL);
    g_autofree char *source = g_strconcat("source=", model, NULL);
    double seconds[2][ROUNDS];

    if (!g_mkdtemp(folder) || g_chdir(folder) != 0)
        return 1;
    peer_run((const char *[]){cli, "new", "sprite", "-o", "scene.json", NULL}, NULL);
    peer_run((const char *[]){cli, "convert", "scene.json", "-o", "map.palette.png", NULL}, NULL);
    peer_run((const char *[]){cli, "edit", "scene.json", "-o", "scene.json", source, "only",
                              "use-palette=off", "merge=0", NULL},
             NULL);
    peer_run((const char *[]){cli, "bake", "scene.json", "-o", ".", NULL}, NULL);
    peer_run((const char *[]){"sh", "-c", "mv ./*.albedo.png sheet.png", NULL}, NULL);
    for (int i = 0; i < ROUNDS; i++) {
        seconds[0][i] =
            peer_run((const char *[]){cli, "palette", "sheet.png", "-o", "ours.png", NULL}, NULL);
        seconds[1][i] =
            peer_run((const char *[]){"pngquant", "--nofs", "--map", "map.palette.png", "--force",
                                      "--output", "theirs.png", "sheet.png", NULL},
                     NULL);
    }
    double ours = peer_median(seconds[0], ROUNDS);
    double theirs = peer_median(seconds[1], ROUNDS);
    int wrong = count_wrong("sheet.png", "ours.png");
    g_print("palette ours=%.3fs pngquant=%.3fs ratio=%.2f pixels-off-nearest=%d\n", ours, theirs,
            theirs / ours, wrong);
    peer_run((const char *[]){"rm", "-r", folder, NULL}, NULL);
    return wrong > 0;
}
