#include "document/origin.h"

#include "base/paths.h"
#include "document/scene.h"

/* A write that was not committed leaves the entry before it in the file. */
#define MOST_ENTRIES 4

static void clear_entry(gpointer entry)
{
    g_bytes_unref(((OrtFileEntry *)entry)->bytes);
}

static void clear_origin(gpointer data)
{
    OrtOrigin *origin = data;

    g_free(origin->path);
    g_array_unref(origin->entries);
}

static void release_origin(gpointer origin)
{
    g_atomic_rc_box_release_full(origin, clear_origin);
}

OrtOrigin *ort_scene_add_origin(OrtScene *scene, const char *path, const char *format)
{
    g_autoptr(GPtrArray) shared = scene->model->origins;
    OrtOrigin *origin = g_atomic_rc_box_new0(OrtOrigin);

    origin->path = g_strdup(path);
    origin->format = format;
    origin->entries = g_array_new(FALSE, FALSE, sizeof(OrtFileEntry));
    g_array_set_clear_func(origin->entries, clear_entry);
    scene->model->origins = g_ptr_array_new_with_free_func(release_origin);
    for (guint i = 0; i < shared->len; i++)
        if (!g_str_equal(((OrtOrigin *)g_ptr_array_index(shared, i))->path, path))
            g_ptr_array_add(scene->model->origins,
                            g_atomic_rc_box_acquire(g_ptr_array_index(shared, i)));
    g_ptr_array_add(scene->model->origins, origin);
    return origin;
}

OrtOrigin *ort_scene_find_origin(const OrtScene *scene, const char *path)
{
    for (guint i = 0; i < scene->model->origins->len; i++) {
        OrtOrigin *origin = g_ptr_array_index(scene->model->origins, i);
        if (ort_paths_are_same(origin->path, path))
            return origin;
    }
    return NULL;
}

void ort_scene_leave_origin(OrtScene *scene)
{
    g_autoptr(GPtrArray) origins = g_ptr_array_ref(scene->model->origins);

    for (guint i = 0; i < origins->len; i++) {
        const OrtOrigin *old = g_ptr_array_index(origins, i);
        if (!old->importer)
            continue;
        OrtOrigin *origin = ort_scene_add_origin(scene, old->path, old->format);
        origin->importer = old->importer;
        origin->detached = TRUE;
    }
}

void ort_origin_add_entry(OrtOrigin *origin, GBytes *bytes, int index)
{
    OrtFileEntry entry = {g_bytes_ref(bytes), index};

    if (origin->entries->len == MOST_ENTRIES)
        g_array_remove_index(origin->entries, 0);
    g_array_append_val(origin->entries, entry);
}
