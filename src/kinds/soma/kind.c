#include "kinds/soma/kind.h"

#include "base/arrays.h"
#include "base/error.h"
#include "kinds/soma/browsing.h"
#include "kinds/soma/commands.h"
#include "kinds/soma/derived.h"
#include "kinds/soma/design.h"
#include "kinds/soma/draw.h"
#include "kinds/soma/file.h"
#include "kinds/soma/formats.h"
#include "kinds/soma/gallery.h"
#include "kinds/soma/hand.h"
#include "kinds/soma/handles.h"
#include "kinds/soma/jobs.h"
#include "kinds/soma/painting.h"
#include "kinds/soma/pointer.h"
#include "kinds/soma/printing.h"
#include "kinds/soma/report.h"
#include "kinds/soma/rules.h"
#include "kinds/soma/settings.h"
#include "kinds/soma/solving.h"
#include "kinds/soma/timeline.h"
#include "kinds/soma/words.h"
#include "lib/puzzle/history.h"

static gpointer copy(gconstpointer puzzle)
{
    return ort_puzzle_copy(puzzle);
}

static void release(gpointer puzzle)
{
    ort_puzzle_free(puzzle);
}

static gboolean equal(gconstpointer a, gconstpointer b)
{
    return ort_puzzle_equal(a, b);
}

static gsize weigh_figure(const OrtFigure *figure, const OrtFigure *other)
{
    /* Its index holds each cell again. */
    return figure == other ? 0 : 3 * ort_array_count_bytes(figure->cells);
}

static gsize weigh(gconstpointer first, gconstpointer second)
{
    const OrtPuzzle *puzzle = first, *other = second;
    gsize bytes = sizeof *puzzle + ort_array_count_bytes(puzzle->pieces) +
                  weigh_figure(puzzle->target, other->target);

    for (int i = 0; i < ort_puzzle_count(puzzle); i++)
        bytes +=
            weigh_figure(ort_puzzle_piece(puzzle, i)->figure,
                         i < ort_puzzle_count(other) ? ort_puzzle_piece(other, i)->figure : NULL);
    return bytes;
}

static void finish(gpointer puzzle)
{
    ort_puzzle_record_poses(puzzle);
}

static const char *const starter[] = {"orthographic=2:on", "look=2:down", "frame-all=2", NULL};

const OrtKind ort_soma_kind = {
    .name = "soma",
    .label = N_("Soma"),
    .read = ort_soma_read,
    .write = ort_soma_write,
    .model = {.copy = copy, .free = release, .equal = equal, .weigh = weigh, .finish = finish},
    .session = {sizeof(OrtSomaSession)},
    .derived = {sizeof(OrtSomaDerived), .retain = ort_soma_derived_retain,
                .clear = ort_soma_derived_clear},
    .derive = ort_soma_derive,
    .starter = starter,
    .commands = (const OrtCommand *const[]){ort_soma_commands, ort_soma_hand_commands,
                                            ort_soma_step_settings, ort_soma_solver_commands,
                                            ort_soma_browsing_commands, ort_soma_timeline_commands,
                                            ort_soma_browsing_settings, ort_soma_painting_commands,
                                            ort_soma_design_commands, ort_soma_rule_commands,
                                            ort_soma_settings, NULL},
    .follow_up = ort_soma_follow_up,
    .is_finished = ort_soma_is_finished,
    .jobs = ort_soma_jobs,
    .importers = (const OrtImporter *const[]){&ort_burrtools_importer, &ort_bundgaard_importer,
                                              &ort_yass_importer, NULL},
    .exporters =
        (const OrtExporter *const[]){&ort_burrtools_exporter, &ort_yass_exporter, &ort_stl_exporter,
                                     &ort_stl_pieces_exporter, &ort_plate_exporter, NULL},
    .gallery = ort_soma_gallery,
    .is_playing = ort_soma_is_playing,
    .advance = ort_soma_advance,
    .show_step = ort_soma_show_step,
    .duration = ort_soma_duration,
    .seek = ort_soma_seek,
    .bounds = ort_soma_bounds,
    .fit = ort_soma_fit,
    .aim = ort_soma_aim,
    .draw = ort_soma_draw,
    .add_handles = ort_soma_add_handles,
    .mark = ort_soma_mark,
    .drag_handle = ort_soma_drag_handle,
    .offer = ort_soma_offer,
    .click = ort_soma_click,
    .drag = ort_soma_drag,
    .scroll = ort_soma_scroll,
    .sections = ort_soma_sections,
    .summarise = ort_soma_summarise,
    .describe = ort_soma_describe,
    .remark = ort_soma_remark,
    .usage_tip = ort_soma_usage_tip,
    .get_pose = ort_soma_get_pose,
    .set_pose = ort_soma_set_pose,
};
