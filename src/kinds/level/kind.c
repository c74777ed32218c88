#include "kinds/level/kind.h"

#include "base/error.h"
#include "kinds/level/building.h"
#include "kinds/level/derived.h"
#include "kinds/level/draw-commands.h"
#include "kinds/level/draw-marks.h"
#include "kinds/level/draw-plan.h"
#include "kinds/level/draw-walk.h"
#include "kinds/level/edit-commands.h"
#include "kinds/level/file.h"
#include "kinds/level/frame-report.h"
#include "kinds/level/handles.h"
#include "kinds/level/heat-map.h"
#include "kinds/level/jobs.h"
#include "kinds/level/model.h"
#include "kinds/level/pointer.h"
#include "kinds/level/property-commands.h"
#include "kinds/level/report.h"
#include "kinds/level/select-commands.h"
#include "kinds/level/session.h"
#include "kinds/level/settings.h"
#include "kinds/level/surface-commands.h"
#include "kinds/level/wad-commands.h"
#include "kinds/level/wad-file.h"
#include "kinds/level/walk-commands.h"
#include "kinds/level/walk-pointer.h"
#include "kinds/level/walker.h"

static const char *const starter[] = {"inset=off", NULL};

const OrtKind ort_level_kind = {
    .name = "level",
    .label = N_("Level"),
    .read = ort_level_read,
    .write = ort_level_write,
    .model = {.copy = ort_level_model_copy,
              .free = ort_level_model_free,
              .equal = ort_level_model_equal,
              .weigh = ort_level_model_weigh},
    .session = {sizeof(OrtLevelSession), .retain = ort_level_session_retain,
                .clear = ort_level_session_clear},
    .derived = {sizeof(OrtLevelDerived), .retain = ort_level_derived_retain,
                .clear = ort_level_derived_clear},
    .start_session = ort_level_start_session,
    .places = (const OrtMember[]){ORT_MEMBER(OrtLevelSession, walker),
                                  ORT_MEMBER(OrtLevelSession, opened),
                                  {0}},
    .derive = ort_level_derive,
    .follow_up = ort_level_follow_up,
    .starter = starter,
    .commands = (const OrtCommand *const[]){ort_level_walk_commands, ort_level_settings,
                                            ort_level_building_commands, ort_level_heat_commands,
                                            ort_level_select_commands, ort_level_draw_commands,
                                            ort_level_edit_commands, ort_level_property_commands,
                                            ort_level_surface_commands, ort_level_wad_commands,
                                            ort_level_model_settings, NULL},
    .jobs = ort_level_jobs,
    .importers = (const OrtImporter *const[]){&ort_wad_importer, NULL},
    .exporters = (const OrtExporter *const[]){&ort_wad_exporter, &ort_udmf_exporter, NULL},
    .list_assets = ort_level_list_assets,
    .duration = ort_level_duration,
    .seek = ort_level_seek,
    .bounds = ort_level_bounds,
    .has_own_axes = TRUE,
    .look = ort_level_look,
    .aim = ort_level_aim,
    .draw = ort_level_draw,
    .pick = ort_level_point,
    .add_handles = ort_level_add_handles,
    .mark = ort_level_mark,
    .drag_handle = ort_level_drag_handle,
    .offer = ort_level_offer,
    .click = ort_level_click,
    .drag = ort_level_drag,
    .scroll = ort_level_scroll,
    .pans = ort_level_pans,
    .sections = ort_level_sections,
    .summarise = ort_level_summarise,
    .describe = ort_level_describe,
    .usage_tip = ort_level_usage_tip,
    .remark = ort_level_remark,
    .get_pose = ort_level_get_pose,
    .set_pose = ort_level_set_pose,
};
