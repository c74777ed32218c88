#include "kinds/sprite/kind.h"

#include "base/error.h"
#include "kinds/sprite/assets.h"
#include "kinds/sprite/clip-gif.h"
#include "kinds/sprite/commands.h"
#include "kinds/sprite/derived.h"
#include "kinds/sprite/draw.h"
#include "kinds/sprite/file.h"
#include "kinds/sprite/jobs.h"
#include "kinds/sprite/model-import.h"
#include "kinds/sprite/model.h"
#include "kinds/sprite/palette-commands.h"
#include "kinds/sprite/palette-export.h"
#include "kinds/sprite/playback.h"
#include "kinds/sprite/pointer.h"
#include "kinds/sprite/pose.h"
#include "kinds/sprite/presets.h"
#include "kinds/sprite/preview.h"
#include "kinds/sprite/report.h"
#include "kinds/sprite/settings.h"
#include "kinds/sprite/studio.h"

const OrtKind ort_sprite_kind = {
    .name = "sprite",
    .label = N_("Sprite"),
    .read = ort_sprite_read,
    .write = ort_sprite_write,
    .model = {.copy = ort_sprite_model_copy,
              .free = ort_sprite_model_free,
              .equal = ort_sprite_model_equal,
              .weigh = ort_sprite_model_weigh},
    .session = {sizeof(OrtSpriteSession)},
    .derived = {sizeof(OrtSpriteDerived), .retain = ort_sprite_derived_retain,
                .clear = ort_sprite_derived_clear},
    .places = (const OrtMember[]){ORT_MEMBER(OrtSpriteSession, clip), {0}},
    .derive = ort_sprite_derive,
    .commands = (const OrtCommand *const[]){ort_sprite_commands, ort_sprite_session_settings,
                                            ort_sprite_preview_commands, ort_sprite_clip_settings,
                                            ort_sprite_source_settings, ort_sprite_bake_settings,
                                            ort_sprite_preset_commands, ort_sprite_palette_commands,
                                            ort_sprite_palette_settings, NULL},
    .follow_up = ort_sprite_follow_up,
    .starter = (const char *const[]){"suit-clips", "suit-look", "studio=on", NULL},
    .welcome = ort_sprite_welcome,
    .jobs = ort_sprite_jobs,
    .importers = (const OrtImporter *const[]){&ort_rig_importer, NULL},
    .exporters =
        (const OrtExporter *const[]){&ort_palette_exporters[0], &ort_palette_exporters[1],
                                     &ort_palette_exporters[2], &ort_clip_gif_exporter, NULL},
    .list_assets = ort_sprite_list_assets,
    .is_playing = ort_sprite_is_playing,
    .advance = ort_sprite_advance,
    .duration = ort_sprite_duration,
    .seek = ort_sprite_seek,
    .bounds = ort_sprite_bounds,
    .look = ort_studio_look,
    .aim = ort_sprite_aim,
    .draw = ort_sprite_draw,
    .add_handles = ort_sprite_add_handles,
    .drag_handle = ort_sprite_drag_handle,
    .offer = ort_sprite_offer,
    .click = ort_sprite_click,
    .drag = ort_sprite_drag,
    .sections = ort_sprite_sections,
    .summarise = ort_sprite_summarise,
    .describe = ort_sprite_describe,
    .usage_tip = ort_sprite_usage_tip,
    .remark = ort_sprite_remark,
    .get_pose = ort_sprite_get_pose,
    .set_pose = ort_sprite_set_pose,
};
