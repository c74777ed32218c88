#include "kinds/hypercube/hypercube.h"

static const char *const starter[] = {"turn=1,4:45", "turn=2,4:35", "turn=3,4:30", "slice=4:0.15",
                                      "spin=1:12",   "spin=2:7",    "view=2:both", NULL};

const OrtKind ort_hypercube_kind = {
    .name = "hypercube",
    .label = N_("Hypercube"),
    .read = ort_hypercube_read,
    .write = ort_hypercube_write,
    .copy = ort_hypercube_copy,
    .free = ort_hypercube_free,
    .derive = ort_hypercube_derive,
    .keep_settings = ort_hypercube_keep_settings,
    .commands =
        (const OrtCommand *const[]){ort_hypercube_pose_commands, ort_hypercube_object_commands,
                                    ort_hypercube_view_commands, NULL},
    .starter = starter,
    .importers = (const OrtImporter *const[]){&ort_off_importer, NULL},
    .exporters = (const OrtExporter *const[]){&ort_off_exporter, NULL},
    .is_playing = ort_hypercube_is_playing,
    .advance = ort_hypercube_advance,
    .length = ort_hypercube_length,
    .wind = ort_hypercube_wind,
    .bounds = ort_hypercube_bounds,
    .aim = ort_hypercube_aim,
    .draw = ort_hypercube_draw,
    .click = ort_hypercube_click,
    .drag = ort_hypercube_drag,
    .sections = ort_hypercube_sections,
    .summarise = ort_hypercube_summarise,
    .describe = ort_hypercube_describe,
    .hint = ort_hypercube_hint,
    .get_pose = ort_hypercube_get_pose,
    .set_pose = ort_hypercube_set_pose,
};
