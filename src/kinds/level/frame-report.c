#include "kinds/level/frame-report.h"

#include "base/error.h"
#include "kinds/level/building.h"
#include "kinds/level/draw-walk.h"
#include "kinds/level/heat-map.h"
#include "kinds/level/items.h"

enum {
    DRAWSEGS = ORT_N_FATES,
    VISPLANES,
    OVERDRAW,
    N_FRAME_ROWS
};

guint ort_count_frame(const OrtScene *scene)
{
    return N_FRAME_ROWS;
}

void ort_fill_frame(const OrtScene *scene, guint index, OrtRow *row)
{
    static const char *const titles[] = {
        [ORT_FATE_OUTSIDE] = N_("Outside the view"),
        [ORT_FATE_AWAY] = N_("Facing away"),
        [ORT_FATE_HIDDEN] = N_("Hidden"),
        [ORT_FATE_DRAWN] = N_("Drawn"),
        [DRAWSEGS] = N_("Drawsegs"),
        [VISPLANES] = N_("Visplanes"),
        [OVERDRAW] = N_("Overdraw"),
    };
    const OrtSight *sight = ort_level_of(scene).derived->sight;
    int count = index == DRAWSEGS ? sight->drawsegs : sight->visplanes;
    int limit = index == DRAWSEGS ? ORT_MOST_DRAWSEGS : ORT_MOST_VISPLANES;

    row->title = g_strdup(_(titles[index]));
    if (index < ORT_N_FATES) {
        row->colour = ort_fate_colour(index);
        row->detail = g_strdup_printf(ngettext("%u seg", "%u segs", sight->counts[index]),
                                      sight->counts[index]);
    } else if (index == OVERDRAW) {
        row->detail = g_strdup_printf(_("%.1f front to back, %.1f painter’s"), sight->overdraw[0],
                                      sight->overdraw[1]);
    } else {
        row->detail = g_strdup_printf(_("%d of %d"), count, limit);
        row->warning = count > limit;
    }
}

guint ort_count_worst(const OrtScene *scene)
{
    return ort_level_get_heat(scene) ? ORT_N_LIMITS : 0;
}

void ort_fill_worst(const OrtScene *scene, guint index, OrtRow *row)
{
    const OrtHeatCell *cell = &ort_level_get_heat(scene)->worst[index];

    row->title = g_strdup(index == ORT_LIMIT_DRAWSEGS ? _("Drawsegs") : _("Visplanes"));
    row->detail = g_strdup_printf(_("%d of %d"), cell->counts[index], ort_limit_most(index));
    row->colour = ort_heat_colour((double)cell->counts[index] / ort_limit_most(index));
    row->warning = cell->counts[index] > ort_limit_most(index);
    ort_row_make_item(row, ORT_ITEMS_WORST, index,
                      g_strdup_printf("go-to=%ld,%ld,%d", lround(cell->at.x), lround(cell->at.y),
                                      cell->angles[index]));
}

char *ort_level_remark(const OrtScene *scene)
{
    static const char *const stages[] = {
        N_("1. Lines: all that a map is made of, raised to their sectors’ heights."),
        N_("2. Things stand in the sector that the tree finds for them."),
        N_("3. The path: each splitter asks which side the walker is on, down to one subsector."),
        N_("4. Order: the walker’s side of each splitter comes first. Yellow is first, and purple "
           "last."),
        N_("5. Culling: red segs face away, and those outside the view are gone already."),
        N_("6. Clipping: solid walls close their columns, so the orange segs are never drawn.")};
    OrtLevel level = ort_level_of(scene);
    const OrtSight *sight = level.derived->sight;
    gboolean painter = sight->query.painter;

    if (!ort_level_is_editable(level) && !level.derived->wad)
        return g_strdup(_("The WAD is missing. File › Locate a Missing File finds it."));
    if (level.session->building)
        return ort_level_describe_building(level);
    if (level.session->heat)
        return g_strdup(_(
            "Blue is far from the original engine’s limit, orange is near it, and red overflows."));
    if (level.session->replay < 100)
        return g_strdup_printf(painter ? _("Painter’s order: wall %u of %u. Overdraw is %.1f.")
                                       : _("Front to back: wall %u of %u. Overdraw is %.1f."),
                               sight->n_replayed, sight->walls->len, sight->overdraw[painter]);
    /* The finished picture is where one edits, so nothing is written over it. */
    return level.session->stage == ORT_STAGE_FINISHED ? NULL
                                                      : g_strdup(_(stages[level.session->stage]));
}
