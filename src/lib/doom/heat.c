/* The frame is counted in several directions from each cell. A first, fine grid only finds how much
 * of the map can be stood in, so that the second has about MOST_CELLS. */
#include "lib/doom/heat.h"

#define FINEST_STEP 16
#define MOST_CELLS 4000
/* Of the map's box, most of which may be solid. */
#define MOST_PROBES 250000
#define DIRECTIONS 8

static GArray *list_cells(const OrtTree *tree, const OrtScenery *scenery, double step)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(OrtHeatCell));
    const OrtMap *map = tree->map;
    OrtSpot first = {step * (floor(map->low.x / step) + 0.5),
                     step * (floor(map->low.y / step) + 0.5)};

    for (int row = 0; first.y + row * step < map->high.y; row++) {
        for (int column = 0; first.x + column * step < map->high.x; column++) {
            /* A little aside, because the grid's own points often lie on lines. */
            OrtHeatCell cell = {{first.x + column * step + 1, first.y + row * step + 2}};
            int sector = ort_tree_locate(tree, cell.at);
            if (sector != ORT_SOLID &&
                scenery->heights[sector].ceiling - scenery->heights[sector].floor >=
                    ORT_PLAYER_HEIGHT)
                g_array_append_val(cells, cell);
        }
    }
    return cells;
}

static void measure_cell(const OrtTree *tree, const OrtScenery *scenery, OrtHeatCell *cell)
{
    OrtWalker walker = {cell->at,
                        scenery->heights[ort_tree_locate(tree, cell->at)].floor + ORT_PLAYER_EYE};
    int counts[ORT_N_LIMITS];

    for (int angle = 0; angle < 360; angle += 360 / DIRECTIONS) {
        walker.angle = angle;
        ort_sight_count(tree, scenery, &walker, counts);
        for (int limit = 0; limit < ORT_N_LIMITS; limit++) {
            cell->angles[limit] = counts[limit] > cell->counts[limit] ? angle : cell->angles[limit];
            cell->counts[limit] = MAX(cell->counts[limit], counts[limit]);
        }
    }
}

GArray *ort_heat_measure(const OrtTree *tree, const OrtScenery *scenery, double *step,
                         OrtProgress *progress, GCancellable *cancellable)
{
    const OrtMap *map = tree->map;
    double area = (map->high.x - map->low.x) * (map->high.y - map->low.y);

    *step = MAX(FINEST_STEP, ceil(sqrt(area / MOST_PROBES)));
    g_autoptr(GArray) probed = list_cells(tree, scenery, *step);
    *step =
        FINEST_STEP * ceil(*step * sqrt(MAX((double)probed->len / MOST_CELLS, 1)) / FINEST_STEP);
    g_autoptr(GArray) cells = list_cells(tree, scenery, *step);

    for (guint i = 0; i < cells->len; i++) {
        if (g_cancellable_is_cancelled(cancellable))
            return NULL;
        measure_cell(tree, scenery, &g_array_index(cells, OrtHeatCell, i));
        ort_progress_add(progress, 1.0 / cells->len);
    }
    return g_steal_pointer(&cells);
}
