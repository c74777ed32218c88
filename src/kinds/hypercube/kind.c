#include "kinds/hypercube/kind.h"

#include "base/error.h"
#include "kinds/hypercube/caption.h"
#include "kinds/hypercube/colour-commands.h"
#include "kinds/hypercube/derived.h"
#include "kinds/hypercube/draw.h"
#include "kinds/hypercube/file.h"
#include "kinds/hypercube/gallery.h"
#include "kinds/hypercube/handles.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/object-commands.h"
#include "kinds/hypercube/off-export.h"
#include "kinds/hypercube/off-import.h"
#include "kinds/hypercube/pointer.h"
#include "kinds/hypercube/pose-commands.h"
#include "kinds/hypercube/report.h"
#include "kinds/hypercube/shape-commands.h"
#include "kinds/hypercube/unfolding.h"
#include "kinds/hypercube/view-commands.h"

/* A tesseract, vertex first. */
static const char *const starter[] = {"turn=1,4:45", "turn=2,4:35.264389682754654",
                                      "turn=3,4:30", "slice=4:0.25",
                                      "view=2:both", NULL};

const OrtKind ort_hypercube_kind = {
    .name = "hypercube",
    .label = N_("Hypercube"),
    .read = ort_hypercube_read,
    .write = ort_hypercube_write,
    .model = {.copy = ort_hypercube_model_copy,
              .free = ort_hypercube_model_free,
              .equal = ort_hypercube_model_equal,
              .weigh = ort_hypercube_model_weigh},
    .session = {sizeof(OrtHypercubeSession)},
    .derived = {sizeof(OrtHypercubeDerived), .retain = ort_hypercube_derived_retain,
                .clear = ort_hypercube_derived_clear},
    .places = (const OrtMember[]){ORT_MEMBER(OrtHypercubeSession, time), {0}},
    .derive = ort_hypercube_derive,
    .commands =
        (const OrtCommand *const[]){ort_hypercube_pose_commands, ort_hypercube_object_commands,
                                    ort_hypercube_shape_commands, ort_hypercube_colour_commands,
                                    ort_hypercube_view_settings, ort_hypercube_view_commands,
                                    ort_hypercube_strip_settings, ort_hypercube_model_settings,
                                    NULL},
    .starter = starter,
    .importers = (const OrtImporter *const[]){&ort_off_importer, NULL},
    .exporters = (const OrtExporter *const[]){&ort_off_exporter, NULL},
    .gallery = ort_hypercube_gallery,
    .unfold = ort_hypercube_unfold,
    .is_playing = ort_hypercube_is_playing,
    .advance = ort_hypercube_advance,
    .duration = ort_hypercube_duration,
    .seek = ort_hypercube_seek,
    .bounds = ort_hypercube_bounds,
    .aim = ort_hypercube_aim,
    .draw = ort_hypercube_draw,
    .add_handles = ort_hypercube_add_handles,
    .mark = ort_hypercube_mark,
    .drag_handle = ort_hypercube_drag_handle,
    .offer = ort_hypercube_offer,
    .click = ort_hypercube_click,
    .drag = ort_hypercube_drag,
    .scroll = ort_hypercube_scroll,
    .sections = ort_hypercube_sections,
    .summarise = ort_hypercube_summarise,
    .describe = ort_hypercube_describe,
    .usage_tip = ort_hypercube_usage_tip,
    .remark = ort_hypercube_caption,
    .get_pose = ort_hypercube_get_pose,
    .set_pose = ort_hypercube_set_pose,
};
