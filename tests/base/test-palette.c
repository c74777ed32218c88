/* Palettes, baked folders and animations. */
#include <gif_lib.h>
#include <string.h>

#include "base/palette.h"
#include "support/basics.h"
#include "support/peers.h"

static void test_mapping_equals_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(8);
    g_autoptr(OrtImage) image = ort_image_new(200, 200);

    for (int round = 0; round < 8; round++) {
        OrtPalette palette = {1 + round * 36};
        for (int i = 0; i < palette.count; i++)
            palette.colours[i] = g_rand_int(random) | 0xff;
        for (int i = 0; i < 200 * 200; i++)
            image->pixels[i] = i % 9 ? g_rand_int(random) | 0xff : 0;
        g_autofree OrtColour *before = g_memdup2(image->pixels, sizeof(OrtColour) * 200 * 200);
        ort_image_map_to_palette(image, &palette);
        for (int i = 0; i < 200 * 200; i++) {
            OrtColour best = palette.colours[0];
            for (int k = 1; k < palette.count; k++)
                if (ort_colour_gap(palette.colours[k], before[i]) < ort_colour_gap(best, before[i]))
                    best = palette.colours[k];
            g_assert_cmphex(image->pixels[i], ==, before[i] ? best : 0);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sprite-files/mapping-equals-brute-force", test_mapping_equals_brute_force);
    return g_test_run();
}
