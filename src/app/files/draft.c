#include "app/files/draft.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>

#include "document/saving.h"
#include "document/scene-json.h"

#define RECORD ".ini"
#define SCENE ".orthant.json"
#define GROUP "Unsaved"

struct OrtDraft {
    /* The path of both files, without an extension. */
    char *stem;
    /* The open and locked record, or -1. */
    int lock;
};

static char *find_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "orthant", "recovery", NULL);
}

static OrtDraft *draft_new(const char *name)
{
    g_autofree char *folder = find_folder();
    OrtDraft *draft = g_atomic_rc_box_new(OrtDraft);

    *draft = (OrtDraft){g_build_filename(folder, name, NULL), -1};
    return draft;
}

static void draft_unlock(gpointer data)
{
    OrtDraft *draft = data;

    if (draft->lock >= 0)
        g_close(draft->lock, NULL);
    draft->lock = -1;
}

static void draft_clear(gpointer draft)
{
    draft_unlock(draft);
    g_free(((OrtDraft *)draft)->stem);
}

void ort_draft_unref(OrtDraft *draft)
{
    g_atomic_rc_box_release_full(draft, draft_clear);
}

static gboolean draft_lock(OrtDraft *draft)
{
    g_autofree char *path = g_strconcat(draft->stem, RECORD, NULL);

    if (draft->lock < 0)
        draft->lock = g_open(path, O_RDWR | O_CLOEXEC | O_CREAT, 0600);
    return draft->lock >= 0 && flock(draft->lock, LOCK_EX | LOCK_NB) == 0;
}

GFile *ort_draft_get_scene(const OrtDraft *draft)
{
    g_autofree char *path = g_strconcat(draft->stem, SCENE, NULL);
    return g_file_new_for_path(path);
}

void ort_draft_remove(OrtDraft *draft)
{
    g_autoptr(GFile) scene = ort_draft_get_scene(draft);
    g_autofree char *record = g_strconcat(draft->stem, RECORD, NULL);

    g_file_delete(scene, NULL, NULL);
    (void)g_remove(record);
    draft_unlock(draft);
}

gboolean ort_draft_write(OrtDraft *draft, const OrtScene *scene, const char *record)
{
    g_autofree char *folder = find_folder();
    g_autoptr(GFile) file = ort_draft_get_scene(draft);
    g_autofree char *text = ort_scene_format(scene, NULL);
    ssize_t length = (ssize_t)strlen(record);

    /* The record is written in place, because a new file would not be the locked one. */
    return g_mkdir_with_parents(folder, 0700) == 0 && draft_lock(draft) &&
           pwrite(draft->lock, record, length, 0) == length &&
           ftruncate(draft->lock, length) == 0 && ort_file_replace(file, text, strlen(text), NULL);
}

char *ort_draft_make_record(OrtDocument *document)
{
    g_autoptr(GKeyFile) record = g_key_file_new();
    g_autofree char *name = ort_document_dup_name(document);

    g_key_file_set_string(record, GROUP, "name", name);
    if (ort_document_get_file(document)) {
        g_autofree char *uri = g_file_get_uri(ort_document_get_file(document));
        g_key_file_set_string(record, GROUP, "uri", uri);
        g_key_file_set_string(record, GROUP, "stamp",
                              ort_document_get_stamp(document) ? ort_document_get_stamp(document)
                                                               : "");
    }
    return g_key_file_to_data(record, NULL, NULL);
}

char *ort_draft_read_record(const OrtDraft *draft, const char *key)
{
    g_autofree char *path = g_strconcat(draft->stem, RECORD, NULL);
    g_autoptr(GKeyFile) record = g_key_file_new();

    g_key_file_load_from_file(record, path, G_KEY_FILE_NONE, NULL);
    return g_key_file_get_string(record, GROUP, key, NULL);
}

GPtrArray *ort_drafts_list_orphans(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)ort_draft_unref);
    g_autofree char *folder = find_folder();
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);

    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        g_autofree char *name = ort_name_stem(entry, SCENE);
        OrtDraft *draft = draft_new(name);
        if (g_str_has_suffix(entry, SCENE) && draft_lock(draft))
            g_ptr_array_add(drafts, draft);
        else
            ort_draft_unref(draft);
    }
    return drafts;
}

OrtDraft *ort_draft_new_unique(void)
{
    g_autofree char *name = g_uuid_string_random();
    return draft_new(name);
}

OrtDraft *ort_draft_ref(OrtDraft *draft)
{
    return g_atomic_rc_box_acquire(draft);
}
