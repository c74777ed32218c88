#include "base/output.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"

#define KEPT_ATTRIBUTES "xattr::*,xattr-sys::*"

typedef struct {
    /* As it was given, and for a local one where its links lead. */
    GFile *file;
    char *path;
    gboolean existed;
    gboolean merged;
    /* The temporary file. NULL for a file to delete, or one that is not local. */
    char *staged;
    /* Set where a rename will not do, so that g_file_replace() must write them. */
    GBytes *bytes;
} Entry;

struct OrtOutput {
    GPtrArray *entries;
    /* Of ort_path_identify(). */
    GHashTable *protected;
    GPtrArray *made_folders;
    GPtrArray *warnings;
};

static void free_entry(gpointer data)
{
    Entry *entry = data;

    if (entry->staged)
        (void)g_remove(entry->staged);
    g_clear_pointer(&entry->bytes, g_bytes_unref);
    g_object_unref(entry->file);
    g_free(entry->staged);
    g_free(entry->path);
    g_free(entry);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Entry, free_entry)

OrtOutput *ort_output_new(void)
{
    OrtOutput *output = g_new(OrtOutput, 1);

    output->entries = g_ptr_array_new_with_free_func(free_entry);
    output->protected = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    output->made_folders = g_ptr_array_new_with_free_func(g_free);
    output->warnings = g_ptr_array_new_with_free_func(g_free);
    return output;
}

void ort_output_free(OrtOutput *output)
{
    g_ptr_array_unref(output->entries);
    /* A folder goes only if it is empty. */
    for (guint i = 0; i < output->made_folders->len; i++)
        (void)g_rmdir(g_ptr_array_index(output->made_folders, i));
    g_ptr_array_unref(output->made_folders);
    g_ptr_array_unref(output->warnings);
    g_hash_table_unref(output->protected);
    g_free(output);
}

void ort_output_protect(OrtOutput *output, const char *path)
{
    if (path)
        g_hash_table_add(output->protected, ort_path_identify(path));
}

static gboolean refuse(GFile *file, const char *cause, GError **error)
{
    ort_refuse(error, _("Cannot save: %s"), cause);
    ort_file_name_error(error, file);
    return FALSE;
}

static gboolean check_unprotected(const OrtOutput *output, GFile *file, GError **error)
{
    const char *path = g_file_peek_path(file);
    g_autofree char *identity = path ? ort_path_identify(path) : NULL;

    if (!identity || !g_hash_table_contains(output->protected, identity))
        return TRUE;
    ort_refuse(error, _("Writing here would replace a file that this work is made from; choose "
                        "another name or folder"));
    ort_file_name_error(error, file);
    return FALSE;
}

/* Finds out now whatever would stop the rename, so that a commit does not fail half-way. */
static gboolean check_place(Entry *entry, GStatBuf *old, GError **error)
{
    entry->existed = g_stat(entry->path, old) == 0;
    if (!entry->existed)
        return errno == ENOENT || refuse(entry->file, g_strerror(errno), error);
    if (!S_ISREG(old->st_mode))
        return refuse(entry->file, _("A folder or a device of that name is in the way"), error);
    return g_access(entry->path, W_OK) == 0 || refuse(entry->file, g_strerror(errno), error);
}

/* Whether the temporary file can now stand for the old one in every way. */
static gboolean inherit(const Entry *entry, const GStatBuf *old)
{
    g_autoptr(GFile) staged = g_file_new_for_path(entry->staged);
    g_autoptr(GFileInfo) attributes =
        g_file_query_info(entry->file, KEPT_ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    GStatBuf now;

    /* A file system may lack any of these, and then the old file had none. */
    if (attributes)
        g_file_set_attributes_from_info(staged, attributes, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    gboolean owned = (g_stat(entry->staged, &now) == 0 && now.st_uid == old->st_uid &&
                      now.st_gid == old->st_gid) ||
                     chown(entry->staged, old->st_uid, old->st_gid) == 0;
    (void)g_chmod(entry->staged, (int)(old->st_mode & 07777));
    return owned && old->st_nlink <= 1;
}

/* g_file_replace() alone would drop extended attributes, and writes in place through a symbolic
 * link or to a new file, where a full disk would leave half a scene. */
static gboolean stage(Entry *entry, GBytes *bytes, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(entry->path);
    g_autofree char *id = g_uuid_string_random();
    g_autoptr(GError) failure = NULL;
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    GStatBuf old;

    if (!check_place(entry, &old, error))
        return FALSE;
    entry->staged = g_strconcat(folder, "/.orthant-", id, NULL);
    if (!g_file_set_contents_full(entry->staged, data, (gssize)size,
                                  entry->existed ? G_FILE_SET_CONTENTS_DURABLE
                                                 : G_FILE_SET_CONTENTS_NONE,
                                  entry->existed ? 0600 : 0666, &failure))
        return refuse(entry->file, ort_file_error_cause(failure), error);
    if (entry->existed && !inherit(entry, &old))
        entry->bytes = g_bytes_ref(bytes);
    return TRUE;
}

static gboolean add(OrtOutput *output, GFile *file, GBytes *bytes, gboolean merged, GError **error)
{
    g_autoptr(Entry) entry = g_new0(Entry, 1);

    entry->file = g_object_ref(file);
    entry->merged = merged;
    if (g_file_is_native(file)) {
        entry->path = ort_path_real(g_file_peek_path(file));
        if (!stage(entry, bytes, error))
            return FALSE;
    } else {
        entry->existed = g_file_query_exists(file, NULL);
        entry->bytes = g_bytes_ref(bytes);
    }
    g_ptr_array_add(output->entries, g_steal_pointer(&entry));
    return TRUE;
}

gboolean ort_output_add(OrtOutput *output, GFile *file, GBytes *taken, GError **error)
{
    g_autoptr(GBytes) bytes = taken;
    return check_unprotected(output, file, error) && add(output, file, bytes, FALSE, error);
}

gboolean ort_output_add_merged(OrtOutput *output, GFile *file, GBytes *taken, GError **error)
{
    g_autoptr(GBytes) bytes = taken;
    return add(output, file, bytes, TRUE, error);
}

static gboolean make_folder(OrtOutput *output, GFile *folder, GError **error)
{
    for (g_autoptr(GFile) missing = g_object_ref(folder);
         missing && !g_file_query_exists(missing, NULL);) {
        g_autoptr(GFile) child = missing;
        g_ptr_array_add(output->made_folders, g_file_get_path(child));
        missing = g_file_get_parent(child);
    }
    return g_mkdir_with_parents(g_file_peek_path(folder), 0777) == 0 ||
           refuse(folder, g_strerror(errno), error);
}

gboolean ort_output_add_in(OrtOutput *output, const char *folder, const char *name, GBytes *taken,
                           GError **error)
{
    g_autoptr(GBytes) bytes = taken;
    g_autoptr(GFile) parent = g_file_new_for_path(folder);
    g_autoptr(GFile) file = g_file_get_child(parent, name);

    return make_folder(output, parent, error) &&
           ort_output_add(output, file, g_steal_pointer(&bytes), error);
}

gboolean ort_output_remove(OrtOutput *output, GFile *file, GError **error)
{
    Entry entry = {.file = file, .existed = TRUE};

    if (!check_unprotected(output, file, error))
        return FALSE;
    g_object_ref(file);
    g_ptr_array_add(output->entries, g_memdup2(&entry, sizeof entry));
    return TRUE;
}

static gboolean is_added(const Entry *entry)
{
    return entry->staged || entry->bytes;
}

static gboolean is_replaced(const Entry *entry)
{
    return entry->existed && !entry->merged;
}

static GPtrArray *list_names(const OrtOutput *output, gboolean (*is_wanted)(const Entry *))
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < output->entries->len; i++) {
        const Entry *entry = g_ptr_array_index(output->entries, i);
        if (is_wanted(entry))
            g_ptr_array_add(names, ort_file_display_name(entry->file));
    }
    return names;
}

GPtrArray *ort_output_list_added(const OrtOutput *output)
{
    return list_names(output, is_added);
}

GPtrArray *ort_output_list_replaced(const OrtOutput *output)
{
    return list_names(output, is_replaced);
}

GPtrArray *ort_output_get_warnings(OrtOutput *output)
{
    return output->warnings;
}

/* If this fails the file may be cut short, so the temporary one is left as its rescue. */
static gboolean write_in_place(Entry *entry, GError **error)
{
    g_autoptr(GError) failure = NULL;
    gsize size;
    const char *data = g_bytes_get_data(entry->bytes, &size);

    if (g_file_replace_contents(entry->file, data, size, NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                NULL, &failure))
        return TRUE;
    if (!entry->staged)
        return refuse(entry->file, ort_file_error_cause(failure), error);
    g_autofree char *rescue = g_filename_display_name(entry->staged);
    g_autofree char *cause =
        g_strdup_printf(_("%s; the new contents are in %s"), ort_file_error_cause(failure), rescue);
    g_clear_pointer(&entry->staged, g_free);
    return refuse(entry->file, cause, error);
}

static gboolean rename_into_place(Entry *entry, GError **error)
{
    if (g_rename(entry->staged, entry->path) != 0)
        return refuse(entry->file, g_strerror(errno), error);
    g_clear_pointer(&entry->staged, g_free);
    return TRUE;
}

gboolean ort_output_commit(OrtOutput *output, GError **error)
{
    Entry **entries = (Entry **)output->entries->pdata;
    guint count = output->entries->len;

    /* What can still fail comes first. */
    for (guint i = 0; i < count; i++)
        if (entries[i]->bytes && !write_in_place(entries[i], error))
            return FALSE;
    for (guint i = 0; i < count; i++) {
        if (!is_added(entries[i]))
            g_file_delete(entries[i]->file, NULL, NULL);
        else if (!entries[i]->bytes && !rename_into_place(entries[i], error))
            return FALSE;
    }
    g_ptr_array_set_size(output->entries, 0);
    return TRUE;
}

gboolean ort_file_replace(GFile *file, const char *data, gsize size, GError **error)
{
    g_autoptr(OrtOutput) output = ort_output_new();

    return ort_output_add(output, file, g_bytes_new_static(data, size), error) &&
           ort_output_commit(output, error);
}
