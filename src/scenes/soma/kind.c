#include "scenes/soma/soma.h"

const OrtKind ort_soma_kind = {
    .name = "soma",
    .label = N_("Soma"),
    .read = ort_soma_read,
    .write = ort_soma_write,
    .copy = ort_soma_copy,
    .free = ort_soma_free,
    .derive = ort_soma_derive,
    .keep_settings = ort_soma_keep_settings,
    .commands = ort_soma_commands,
    .bounds = ort_soma_bounds,
    .aim = ort_soma_aim,
    .draw = ort_soma_draw,
    .click = ort_soma_click,
    .drag = ort_soma_drag,
    .sections = ort_soma_sections,
    .summarise = ort_soma_summarise,
    .describe = ort_soma_describe,
    .hint = ort_soma_hint,
    .get_pose = ort_soma_get_pose,
    .set_pose = ort_soma_set_pose,
};
