/* Against Freedoom's maps, ZDBSP's nodes and Chocolate Doom. */
#include <string.h>

#include "lib/doom/node-builder.h"
#include "lib/doom/wad/read-map.h"
#include "lib/doom/wad/read-nodes.h"
#include "support/basics.h"
#include "support/cli.h"
#include "support/peers.h"

/* Returns how many things were inside the map and off its lines. */
static int compare_trees(const OrtTree *first, const OrtTree *second)
{
    const OrtMap *map = first->map;
    int count = 0;

    for (int i = 0; i < (int)map->things->len; i++) {
        OrtSpot spot = ort_map_thing(map, i)->at;
        int sector = ort_tree_locate(first, spot);
        /* The lines are slow to ask, and settle only a disagreement. */
        if (sector != ort_tree_locate(second, spot) &&
            (ort_map_find_line(map, spot, 0.999) >= 0 || ort_map_sector_at(map, spot) == ORT_SOLID))
            continue;
        g_assert_cmpint(ort_tree_locate(second, spot), ==, sector);
        count += sector != ORT_SOLID;
    }
    return count;
}

static void test_both_trees_agree_on_all_of_freedoom(void)
{
    int things = 0;
    guint maps = 0, segs = 0;

    for (int game = 0; game < 2; game++) {
        g_autoptr(OrtWad) wad = ort_wad_load(game ? FREEDOOM(2) : FREEDOOM(1), NULL);
        for (int i = 0; i < (int)wad->maps->len; i++, maps++) {
            g_autoptr(OrtMap) map = ort_wad_read_map(wad, i, NULL);
            g_autoptr(OrtTree) built = ort_tree_build(map, ORT_USUAL_SPLIT_COST, NULL);
            g_autoptr(OrtTree) stored = NULL;
            g_assert_true(ort_wad_read_nodes(wad, i, map, &stored, &(const char *){NULL}, NULL));
            things += compare_trees(stored, built);
            segs += built->segs->len;
        }
    }
    g_assert_cmpuint(maps, ==, 68);
    g_assert_cmpint(things, >, 15000);
    g_assert_cmpuint(segs, <=, 270000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wad/both-trees-agree-on-all-of-freedoom",
                    test_both_trees_agree_on_all_of_freedoom);
    return g_test_run();
}
