#include "document/store.h"

typedef struct {
    const OrtFileType *type;
    GStrv paths;
    /* At most one of these is set. */
    gpointer file;
    GError *failure;
    gboolean marked;
} Entry;

struct OrtStore {
    GArray *entries;
};

static void clear_entry(gpointer data)
{
    Entry *entry = data;

    g_strfreev(entry->paths);
    g_clear_pointer(&entry->file, entry->type->unref);
    g_clear_error(&entry->failure);
}

OrtStore *ort_store_new(void)
{
    OrtStore *store = g_new(OrtStore, 1);

    store->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(store->entries, clear_entry);
    return store;
}

OrtStore *ort_store_copy(const OrtStore *store)
{
    OrtStore *copy = ort_store_new();

    for (guint i = 0; i < store->entries->len; i++) {
        Entry entry = g_array_index(store->entries, Entry, i);
        entry.paths = g_strdupv(entry.paths);
        entry.file = entry.file ? entry.type->ref(entry.file) : NULL;
        entry.failure = entry.failure ? g_error_copy(entry.failure) : NULL;
        g_array_append_val(copy->entries, entry);
    }
    return copy;
}

void ort_store_free(OrtStore *store)
{
    g_array_unref(store->entries);
    g_free(store);
}

void ort_store_add(OrtStore *store, const OrtFileType *type, const char *const *paths,
                   gpointer file)
{
    Entry entry = {type, g_strdupv((GStrv)paths), file};
    g_array_append_val(store->entries, entry);
}

static Entry *find_or_load(OrtStore *store, const OrtFileType *type, const char *const *paths)
{
    for (guint i = 0; i < store->entries->len; i++) {
        Entry *entry = &g_array_index(store->entries, Entry, i);
        if (entry->type == type && g_strv_equal((const char *const *)entry->paths, paths))
            return entry;
    }
    ort_store_add(store, type, paths, NULL);
    Entry *entry = &g_array_index(store->entries, Entry, store->entries->len - 1);
    entry->file = type->load(paths, &entry->failure);
    return entry;
}

gpointer ort_store_get(OrtStore *store, const OrtFileType *type, const char *const *paths,
                       GError **error)
{
    Entry *entry = find_or_load(store, type, paths);

    entry->marked = TRUE;
    if (entry->failure)
        g_propagate_error(error, g_error_copy(entry->failure));
    return entry->file;
}

void ort_store_forget(OrtStore *store)
{
    g_array_set_size(store->entries, 0);
}

void ort_store_unmark(OrtStore *store)
{
    for (guint i = 0; i < store->entries->len; i++)
        g_array_index(store->entries, Entry, i).marked = FALSE;
}

void ort_store_sweep(OrtStore *store)
{
    for (guint i = store->entries->len; i-- > 0;)
        if (!g_array_index(store->entries, Entry, i).marked)
            g_array_remove_index(store->entries, i);
}
