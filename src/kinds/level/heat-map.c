#include "kinds/level/heat-map.h"

#include "base/arrays.h"
#include "base/error.h"
#include "base/hash.h"
#include "document/call.h"
#include "kinds/level/walker.h"

OrtHeatMap *ort_heat_map_ref(OrtHeatMap *heat)
{
    return heat ? g_atomic_rc_box_acquire(heat) : NULL;
}

static void clear_heat(gpointer data)
{
    OrtHeatMap *heat = data;

    for (int mode = 0; mode < ORT_N_HEAT_MODES; mode++)
        ort_mesh_unref(heat->meshes[mode]);
}

void ort_heat_map_unref(OrtHeatMap *heat)
{
    if (heat)
        g_atomic_rc_box_release_full(heat, clear_heat);
}

static guint64 find_basis(const OrtScene *scene)
{
    OrtLevel level = ort_level_of(scene);
    const OrtTree *tree = ort_level_tree(level);
    guint64 hash = tree->map->hash;
    const double choices[] = {tree->split_cost, tree == level.derived->stored};

    return ort_hash_bytes(ort_hash_bytes(hash, choices, sizeof choices),
                          level.derived->opened->data,
                          ort_array_count_bytes(level.derived->opened));
}

const OrtHeatMap *ort_level_get_heat(const OrtScene *scene)
{
    OrtLevel level = ort_level_of(scene);
    const OrtHeatMap *heat = level.derived->heat;

    return level.session->heat && heat && heat->basis == find_basis(scene) ? heat : NULL;
}

const char *ort_level_follow_up(const OrtScene *scene)
{
    return ort_level_of(scene).session->heat && !ort_level_get_heat(scene) ? "measure-heat" : NULL;
}

OrtColour ort_heat_colour(double fraction)
{
    if (fraction > 1)
        return 0xd7191cff;
    return fraction < 0.5 ? ort_colour_mix(0x4a90c8ff, 0xf4f0a8ff, (float)(2 * fraction))
                          : ort_colour_mix(0xf4f0a8ff, 0xf59a38ff, (float)(2 * fraction - 1));
}

static void add_cell(OrtHeatMap *heat, const OrtHeatCell *cell, double step)
{
    double fractions[ORT_N_HEAT_MODES] = {0};
    vec3s corners[4];

    for (int i = 0; i < 4; i++)
        corners[i] = ort_level_place(
            ort_spot_along(cell->at, (OrtSpot){i < 2 ? 1 : -1, i == 1 || i == 2 ? 1 : -1},
                           step / 2),
            0);
    for (OrtLimit limit = 0; limit < ORT_N_LIMITS; limit++) {
        fractions[ORT_HEAT_DRAWSEGS + limit] = (double)cell->counts[limit] / ort_limit_most(limit);
        if (cell->counts[limit] > heat->worst[limit].counts[limit])
            heat->worst[limit] = *cell;
    }
    fractions[ORT_HEAT_BOTH] = MAX(fractions[ORT_HEAT_DRAWSEGS], fractions[ORT_HEAT_VISPLANES]);
    for (int mode = ORT_HEAT_DRAWSEGS; mode < ORT_N_HEAT_MODES; mode++)
        ort_mesh_add_facing_polygon(heat->meshes[mode], corners, 4, ort_axis(1),
                                    ort_heat_colour(fractions[mode]), 0);
}

static gpointer measure(const OrtScene *scene, const OrtCall *call, OrtTask *task, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    g_autofree OrtHeights *heights = ort_level_find_heights(level);
    OrtScenery scenery = ort_level_scenery(level, heights);
    double step;
    g_autoptr(GArray) cells =
        ort_heat_measure(ort_level_tree(level), &scenery, &step, ort_task_get_progress(task),
                         ort_task_get_cancellable(task));

    if (g_cancellable_set_error_if_cancelled(ort_task_get_cancellable(task), error))
        return NULL;
    OrtHeatMap *heat = g_atomic_rc_box_new0(OrtHeatMap);
    heat->basis = find_basis(scene);
    for (int mode = 0; mode < ORT_N_HEAT_MODES; mode++)
        heat->meshes[mode] = ort_mesh_new();
    for (guint i = 0; i < cells->len; i++)
        add_cell(heat, &g_array_index(cells, OrtHeatCell, i), step);
    return heat;
}

static gboolean keep(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevelDerived *derived = ort_level_of(scene).derived;

    ort_heat_map_unref(derived->heat);
    derived->heat = g_steal_pointer(&call->result);
    return ort_call_done(call, _("At most %d drawsegs and %d visplanes"),
                         derived->heat->worst[ORT_LIMIT_DRAWSEGS].counts[ORT_LIMIT_DRAWSEGS],
                         derived->heat->worst[ORT_LIMIT_VISPLANES].counts[ORT_LIMIT_VISPLANES]);
}

static const OrtWork measuring = {N_("Counting drawsegs and visplanes"), measure,
                                  (GDestroyNotify)ort_heat_map_unref, find_basis};

const OrtCommand ort_level_heat_commands[] = {
    {"measure-heat", N_("Measure the Heat Map"), .run = keep, .work = &measuring,
     .submenu = N_("Show")},
    {NULL},
};
