#include "kinds/chess/kind.h"

#include "base/arrays.h"
#include "base/error.h"
#include "kinds/chess/analysis.h"
#include "kinds/chess/clock.h"
#include "kinds/chess/derived.h"
#include "kinds/chess/draw.h"
#include "kinds/chess/edit-commands.h"
#include "kinds/chess/file.h"
#include "kinds/chess/focus.h"
#include "kinds/chess/formats.h"
#include "kinds/chess/jobs.h"
#include "kinds/chess/layout.h"
#include "kinds/chess/new-game.h"
#include "kinds/chess/opponent.h"
#include "kinds/chess/paste.h"
#include "kinds/chess/play-commands.h"
#include "kinds/chess/playback.h"
#include "kinds/chess/pointer.h"
#include "kinds/chess/problems.h"
#include "kinds/chess/report.h"
#include "kinds/chess/screen.h"
#include "kinds/chess/session.h"
#include "kinds/chess/settings.h"
#include "kinds/chess/study-commands.h"
#include "kinds/chess/view-commands.h"
#include "kinds/chess/words.h"

static gpointer copy(gconstpointer record)
{
    return ort_record_copy(record);
}

static void release(gpointer record)
{
    ort_record_free(record);
}

static gboolean equal(gconstpointer a, gconstpointer b)
{
    return ort_record_equal(a, b);
}

static gsize weigh(gconstpointer record, gconstpointer other)
{
    const OrtGame *game = ((const OrtRecord *)record)->game;

    return 2 * (sizeof *game->position + ort_board_size(&game->position->board) * sizeof(OrtMan)) +
           ort_array_count_bytes(game->plies) + ort_array_count_bytes(game->hashes) +
           ort_array_count_bytes(game->legal_moves) +
           ort_array_count_bytes(((const OrtRecord *)record)->tree);
}

static const char *const starter[] = {"view=1:board", "view=2:slice", "flip=2:off", NULL};

const OrtKind ort_chess_kind = {
    .name = "chess",
    .label = N_("Chess"),
    .read = ort_chess_read,
    .write = ort_chess_write,
    .model = {.copy = copy, .free = release, .equal = equal, .weigh = weigh},
    .session = {sizeof(OrtChessSession)},
    .derived = {sizeof(OrtChessDerived), .retain = ort_chess_derived_retain,
                .clear = ort_chess_derived_clear},
    .start_session = ort_chess_start_session,
    .places = (const OrtMember[]){ORT_MEMBER(OrtChessSession, shown),
                                  ORT_MEMBER(OrtChessSession, computer),
                                  ORT_MEMBER(OrtChessSession, strength),
                                  {0}},
    .derive = ort_chess_derive,
    .starter = starter,
    .commands =
        (const OrtCommand *const[]){
            ort_chess_new_game_commands, ort_chess_paste_commands, ort_chess_problem_commands,
            ort_chess_play_commands, ort_chess_clock_commands, ort_chess_study_commands,
            ort_chess_opponent_commands, ort_chess_analysis_commands, ort_chess_opponent_settings,
            ort_chess_settings, ort_chess_edit_commands, ort_chess_view_commands,
            ort_chess_focus_commands, ort_chess_side_settings, NULL},
    .follow_up = ort_chess_follow_up,
    .is_finished = ort_chess_is_solved,
    .welcome = ort_chess_welcome,
    .gallery = ort_chess_gallery,
    .jobs = ort_chess_jobs,
    .importers = (const OrtImporter *const[]){&ort_pgn_importer, &ort_fen_importer, NULL},
    .exporters = (const OrtExporter *const[]){&ort_pgn_exporter, &ort_fen_exporter, NULL},
    .pulses = ort_chess_pulses,
    .duration = ort_chess_duration,
    .seek = ort_chess_seek,
    .bounds = ort_chess_bounds,
    .look = ort_chess_look,
    .fit = ort_chess_fit,
    .aim = ort_chess_aim,
    .draw = ort_chess_draw,
    .mark = ort_chess_mark,
    .offer = ort_chess_offer,
    .click = ort_chess_click,
    .drag = ort_chess_drag,
    .drag_secondary = ort_chess_markup,
    .scroll = ort_chess_scroll,
    .sections = ort_chess_sections,
    .summarise = ort_chess_summarise,
    .describe = ort_chess_describe,
    .usage_tip = ort_chess_usage_tip,
    .remark = ort_chess_remark,
    .get_pose = ort_chess_get_pose,
    .set_pose = ort_chess_set_pose,
};
