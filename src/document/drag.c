#include "document/drag.h"

#include "base/error.h"
#include "document/call.h"
#include "document/document-private.h"
#include "document/running.h"

void ort_document_begin_drag(OrtDocument *self)
{
    ort_document_end_drag(self);
    ort_document_catch_up(self);
    self->drag.scene = ort_scene_copy(self->scene);
    ort_animation_clear(&self->animation);
}

void ort_document_end_drag(OrtDocument *self)
{
    OrtPendingEdit drag = self->drag;

    if (!drag.scene)
        return;
    self->drag = (OrtPendingEdit){NULL};
    drag.edit.flags &= ~(ORT_COMMAND_ANIMATED | ORT_COMMAND_FOLLOWS);
    ort_document_record(self, drag.scene, &drag.edit, FALSE);
    ort_pending_edit_clear(&drag);
    ort_document_announce(self, ORT_CHANGED_ANYTHING);
}

static void rewind_drag(OrtDocument *self)
{
    g_autoptr(OrtScene) dragged = self->scene;

    self->scene = ort_scene_copy(self->drag.scene);
    self->scene->view = dragged->view;
}

void ort_document_cancel_drag(OrtDocument *self)
{
    if (!self->drag.scene)
        return;
    rewind_drag(self);
    ort_pending_edit_clear(&self->drag);
    ort_document_note(self, _("Drag cancelled"), FALSE);
    ort_document_announce(self, ORT_CHANGED_ANYTHING);
}

const OrtScene *ort_document_get_drag_start(OrtDocument *self)
{
    return self->drag.scene;
}

void ort_document_replay_drag(OrtDocument *self, const GPtrArray *lines)
{
    OrtChange change;

    g_return_if_fail(self->drag.scene);
    rewind_drag(self);
    for (guint i = 0; i < lines->len; i++)
        if (!ort_document_run_quietly(self, g_ptr_array_index(lines, i), &change, NULL))
            break;
    ort_document_announce(self, ORT_CHANGED_ANYTHING);
}

static gboolean ends_slowly(const OrtScene *scene, const GPtrArray *lines)
{
    g_auto(OrtCall) call = {0};

    return lines->len > 0 &&
           ort_call_parse(&call, scene, g_ptr_array_index(lines, lines->len - 1), NULL) &&
           ort_command_has(call.command, ORT_COMMAND_SLOW);
}

void ort_document_drop(OrtDocument *self, GPtrArray *lines)
{
    g_autofree char *slow =
        ends_slowly(self->scene, lines) ? g_ptr_array_steal_index(lines, lines->len - 1) : NULL;

    ort_document_replay_drag(self, lines);
    ort_document_end_drag(self);
    if (slow)
        ort_document_run(self, slow, NULL);
}
