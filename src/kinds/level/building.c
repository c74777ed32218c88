#include "kinds/level/building.h"

#include "base/error.h"
#include "base/text.h"
#include "document/call.h"
#include "kinds/level/derived.h"
#include "lib/doom/node-builder.h"

static int count_steps(OrtLevel level)
{
    return (int)ort_level_tree(level)->nodes->len;
}

int ort_level_building_step(OrtLevel level)
{
    return (int)lround(level.session->build / 100 * MAX(count_steps(level) - 1, 0));
}

int ort_level_building_node(OrtLevel level)
{
    return level.session->building && count_steps(level) > 0
               ? g_array_index(ort_level_get_world(level)->preorder, int,
                               ort_level_building_step(level))
               : -1;
}

gboolean ort_level_find_trial(OrtLevel level, OrtSpot ends[2])
{
    const OrtMap *map = level.derived->map;
    int line = ort_level_selected(level, ORT_LEVEL_PICK_LINE);

    for (int end = 0; end < 2 && line >= 0; end++)
        ends[end] = ort_line_end(map, ort_map_line(map, line), end);
    if (line >= 0 && !ort_spot_equal(ends[0], ends[1]))
        return TRUE;
    for (int end = 0; end < 2; end++)
        ends[end] = ort_tree_node(ort_level_tree(level), ort_level_building_node(level))->ends[end];
    return FALSE;
}

char *ort_level_describe_building(OrtLevel level)
{
    int node = ort_level_building_node(level);
    OrtSpot ends[2];

    if (node < 0)
        return g_strdup(_("One convex room needs no splitters. Cut a hole in it to get some."));
    g_autoptr(GArray) segs = ort_tree_gather_segs(ort_level_tree(level), node);
    gboolean trying = ort_level_find_trial(level, ends);
    OrtAppraisal own = ort_splitter_appraise(ort_tree_node(ort_level_tree(level), node)->ends, segs,
                                             level.model->split_cost);
    OrtAppraisal tried = ort_splitter_appraise(ends, segs, level.model->split_cost);

    if (!isfinite(tried.cost))
        return g_strdup(_("That line has all of these segs on one side, so it parts nothing."));
    if (trying)
        return g_strdup_printf(
            _("Your splitter leaves %d segs in front and %d behind, and cuts %d. "
              "It costs %s, where the builder’s costs %s."),
            tried.front, tried.back, tried.cuts, ort_number_brief(tried.cost, 1).text,
            ort_number_brief(own.cost, 1).text);
    return g_strdup_printf(
        _("Splitter %d of %d leaves %d segs in front (green) and %d behind (blue), and "
          "cuts %d (red). It costs %s. Click another line to try that."),
        ort_level_building_step(level) + 1, count_steps(level), own.front, own.back, own.cuts,
        ort_number_brief(own.cost, 1).text);
}

static gboolean step_building(OrtScene *scene, OrtCall *call, GError **error)
{
    OrtLevel level = ort_level_of(scene);
    int last = MAX(count_steps(level) - 1, 1);
    int back;

    if (!ort_call_choice(call, &back, error))
        return FALSE;
    level.session->build =
        100.0 * CLAMP(ort_level_building_step(level) + (back ? -1 : 1), 0, last) / last;
    call->then = g_strdup(level.session->building ? "select=none" : "building=on");
    return TRUE;
}

static const OrtChoice steps[] = {{"next", N_("Next Splitter"), "bracketright"},
                                  {"previous", N_("Previous Splitter"), "bracketleft"},
                                  {NULL}};

const OrtCommand ort_level_building_commands[] = {
    {"step-build", N_("Step Through the Splitters"), .choices = steps, .run = step_building},
    {NULL},
};
