#include "document/saving.h"

#include "base/error.h"
#include "document/document-private.h"
#include "document/drag.h"
#include "document/running.h"
#include "document/scene-file.h"

void ort_document_set_title(OrtDocument *self, const char *title)
{
    g_free(self->identity.title);
    self->identity.title = g_strdup(title);
}

char *ort_document_dup_name(OrtDocument *self)
{
    if (self->identity.file)
        return ort_file_display_name(self->identity.file);
    return g_strdup(self->identity.title ? self->identity.title : _("Untitled"));
}

GFile *ort_document_get_file(OrtDocument *self)
{
    return self->identity.file;
}

void ort_document_set_file(OrtDocument *self, GFile *file, const char *stamp)
{
    g_set_object(&self->identity.file, file);
    g_free(self->identity.stamp);
    self->identity.stamp = g_strdup(stamp);
}

const char *ort_document_get_stamp(OrtDocument *self)
{
    return self->identity.stamp;
}

void ort_document_set_modified(OrtDocument *self)
{
    self->saved_revision = G_MAXUINT64;
}

gboolean ort_document_is_modified(OrtDocument *self)
{
    return self->history.revision != self->saved_revision ||
           self->settings_changes != self->saved_settings_changes ||
           (self->drag.edit.flags & ORT_COMMAND_STEP);
}

/* A task's job. */
typedef struct {
    OrtDocument *document;
    OrtScene *snapshot;
    GFile *file;
    /* As they were at the snapshot. */
    guint64 revision;
    guint settings_changes;
    OrtId identity;
    char *stamp;
    OrtSaved saved;
    gpointer data;
} Save;

static gboolean write_scene(OrtTask *task, gpointer job, GError **error)
{
    Save *save = job;

    if (!ort_scene_save(save->snapshot, save->file, error))
        return FALSE;
    save->stamp = ort_file_stamp(save->file);
    return TRUE;
}

static void on_written(gpointer job, const GError *failure)
{
    const Save *save = job;
    OrtDocument *self = save->document;
    g_autofree char *name = ort_file_display_name(save->file);
    g_autofree char *note = g_strdup_printf(_("Saved %s"), name);

    /* Meanwhile it may have become another work, which the file does not hold. */
    if (!failure && self->identity.id == save->identity) {
        ort_document_set_file(self, save->file, save->stamp);
        self->saved_revision = save->revision;
        self->saved_settings_changes = save->settings_changes;
        ort_document_note(self, note, FALSE);
        ort_document_announce(self, ORT_CHANGED_ANYTHING);
    }
    save->saved(save->file, failure, save->data);
}

static void free_save(gpointer job)
{
    Save *save = job;

    g_object_unref(save->document);
    ort_scene_free(save->snapshot);
    g_object_unref(save->file);
    g_free(save->stamp);
    g_free(save);
}

OrtTask *ort_document_start_saving(OrtDocument *self, GFile *file, OrtSaved saved, gpointer data)
{
    static const OrtTaskType saving = {
        .run = write_scene, .done = on_written, .free_job = free_save, .in_order = TRUE};
    Save *save = g_new0(Save, 1);

    ort_document_end_drag(self);
    ort_document_catch_up(self);
    *save = (Save){.document = g_object_ref(self),
                   .snapshot = ort_scene_copy(self->scene),
                   .file = g_object_ref(file),
                   .revision = self->history.revision,
                   .settings_changes = self->settings_changes,
                   .identity = self->identity.id,
                   .saved = saved,
                   .data = data};
    return ort_task_start(&saving, save);
}
