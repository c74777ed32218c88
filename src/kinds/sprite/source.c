#include "kinds/sprite/source.h"

#include <string.h>

#include "base/assets.h"
#include "base/error.h"
#include "document/scene-file.h"
#include "kinds/kinds.h"
#include "kinds/sprite/kind.h"
#include "kinds/sprite/sprite.h"
#include "lib/rig/rig-import.h"

#define TURN_SECONDS 4

const OrtTake *ort_sprite_source_find(const OrtSpriteSource *source, const char *name)
{
    for (guint i = 0; i < source->takes->len; i++)
        if (g_ascii_strcasecmp(g_array_index(source->takes, OrtTake, i).name, name) == 0)
            return &g_array_index(source->takes, OrtTake, i);
    return NULL;
}

/* Its name is made unlike those before it. */
static void add_take(OrtSpriteSource *source, const char *name, OrtTake take)
{
    if (source->takes->len == ORT_MOST_CLIPS)
        return;
    take.name = g_strdup(name);
    for (int number = 2; ort_sprite_source_find(source, take.name); number++) {
        g_free(take.name);
        take.name = g_strdup_printf("%s %d", name, number);
    }
    g_array_append_val(source->takes, take);
}

/* Files of one animation give it a name that says nothing, so the file's is better. */
static void add_motions(OrtSpriteSource *source, const OrtRig *rig, const char *path)
{
    g_autofree char *stem = g_filename_display_basename(path);

    if (strrchr(stem, '.'))
        *strrchr(stem, '.') = '\0';
    for (guint i = 0; i < rig->motions->len; i++) {
        const OrtMotion *motion = &g_array_index(rig->motions, OrtMotion, i);
        gboolean nameless = !*motion->name || strstr(motion->name, "mixamo.com") ||
                            (rig != source->rig && rig->motions->len == 1 &&
                             g_str_has_prefix(motion->name, "Take 0"));
        add_take(source, nameless ? stem : motion->name,
                 (OrtTake){.seconds = motion->seconds, .motion = motion});
    }
}

static void add_part(OrtSpriteSource *source, const char *name, const OrtMesh *mesh)
{
    guint index = source->parts->len;

    if (!g_ptr_array_find_with_equal_func(source->parts, name, g_str_equal, &index)) {
        g_ptr_array_add(source->parts, g_strdup(name));
        g_array_set_size(source->triangles, index + 1);
    }
    g_array_index(source->triangles, guint, index) += mesh->indices->len / 3;
}

static const char *name_of(const OrtInstance *instance)
{
    return instance->name ? instance->name : "Other";
}

OrtDrawList *ort_sprite_source_draw_scene(const OrtSpriteSource *source, const OrtTake *take,
                                          double fraction)
{
    OrtFrame frame = {.camera = source->scene->view.active_camera, .aspect = 1, .bare = TRUE};
    OrtDrawList *list = take && take->plays ? ort_scene_draw_moment(source->scene, frame, fraction)
                                            : ort_scene_draw(source->scene, &frame);

    g_array_set_size(list->instances, list->n_shown);
    for (guint i = list->instances->len; i-- > 0;) {
        OrtInstance *instance = &g_array_index(list->instances, OrtInstance, i);
        guint part = 0;
        g_ptr_array_find_with_equal_func(source->parts, name_of(instance), g_str_equal, &part);
        instance->pick = ort_pick(ORT_SPRITE_PICK_PART, (int)part);
        if ((instance->flags & (ORT_DRAW_GUIDE | ORT_DRAW_ON_TOP)) ||
            (instance->mesh->indices->len == 0 && !(instance->flags & ORT_DRAW_STRUTS)))
            g_array_remove_index(list->instances, i);
    }
    return list;
}

/* Any kind but this one, so that no scene can be its own source. */
static gboolean load_scene(OrtSpriteSource *source, const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GPtrArray) kinds = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    g_auto(OrtLoading) loading = {.index = 1};

    for (int i = 0; ort_kinds[i]; i++)
        if (ort_kinds[i] != &ort_sprite_kind)
            g_ptr_array_add(kinds, (gpointer)ort_kinds[i]);
    source->scene = ort_scene_load(file, (const OrtKind *const *)kinds->pdata, &loading, error);
    if (!source->scene)
        return FALSE;
    if (ort_scene_get_duration(source->scene) > 0)
        add_take(source, "Motion",
                 (OrtTake){.seconds = ort_scene_get_duration(source->scene), .plays = TRUE});
    add_take(source, "Turn", (OrtTake){.seconds = TURN_SECONDS, .turns = TRUE});

    g_autoptr(OrtDrawList) list = ort_sprite_source_draw_scene(source, NULL, 0);
    for (guint i = 0; i < list->instances->len; i++)
        add_part(source, name_of(&g_array_index(list->instances, OrtInstance, i)),
                 g_array_index(list->instances, OrtInstance, i).mesh);
    return TRUE;
}

static gboolean load_model(OrtSpriteSource *source, const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_basename(path);

    source->rig = ort_rig_load(path, error);
    if (!source->rig)
        return FALSE;
    if (source->rig->skins->len == 0 && source->rig->motions->len > 0)
        return ort_fail(
            error, _("%s: It holds only animations; open a model, and add these as clips"), name);
    for (guint i = 0; i < source->rig->skins->len; i++)
        add_part(source, g_array_index(source->rig->skins, OrtSkin, i).name,
                 g_array_index(source->rig->skins, OrtSkin, i).mesh);
    add_motions(source, source->rig, path);
    return TRUE;
}

static gboolean load_all(OrtSpriteSource *source, GError **error)
{
    const char *path = g_ptr_array_index(source->paths, 0);
    g_autofree char *found =
        g_str_equal(path, ORT_OWN_MODEL) ? g_strdup(path) : ort_asset_find(path);

    if (found && !(ort_rig_is_model(path) ? load_model(source, path, error)
                                          : load_scene(source, found, error)))
        return FALSE;
    for (guint i = 1; i < source->paths->len && source->rig; i++) {
        OrtRig *rig = ort_rig_load(g_ptr_array_index(source->paths, i), error);
        if (!rig)
            return FALSE;
        g_ptr_array_add(source->further_rigs, rig);
        add_motions(source, rig, g_ptr_array_index(source->paths, i));
    }
    if (source->scene || source->takes->len == 0)
        add_take(source, "Still", (OrtTake){0});
    return TRUE;
}

static OrtSpriteSource *new_source(const char *const *paths)
{
    OrtSpriteSource *source = g_atomic_rc_box_new0(OrtSpriteSource);

    source->id = ort_id_new();
    source->paths = g_ptr_array_new_with_free_func(g_free);
    for (; *paths; paths++)
        g_ptr_array_add(source->paths, g_strdup(*paths));
    source->further_rigs = g_ptr_array_new_with_free_func((GDestroyNotify)ort_rig_unref);
    source->takes = g_array_new(FALSE, FALSE, sizeof(OrtTake));
    source->parts = g_ptr_array_new_with_free_func(g_free);
    source->triangles = g_array_new(FALSE, TRUE, sizeof(guint));
    source->reaches =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, (GDestroyNotify)g_array_unref);
    g_mutex_init(&source->lock);
    return source;
}

OrtSpriteSource *ort_sprite_source_new_empty(const char *const *paths)
{
    OrtSpriteSource *source = new_source(paths);

    add_take(source, "Still", (OrtTake){0});
    return source;
}

OrtSpriteSource *ort_sprite_source_load(const char *const *paths, GError **error)
{
    OrtSpriteSource *source = new_source(paths);

    if (!load_all(source, error))
        g_clear_pointer(&source, ort_sprite_source_unref);
    return source;
}

void ort_sprite_source_warn(const OrtSpriteSource *source, GPtrArray *warnings)
{
    for (guint i = 0; source->rig && i <= source->further_rigs->len; i++) {
        const OrtRig *rig = i == 0 ? source->rig : g_ptr_array_index(source->further_rigs, i - 1);
        for (guint k = 0; k < rig->notes->len; k++)
            g_ptr_array_add(warnings, g_strdup(g_ptr_array_index(rig->notes, k)));
    }
}

OrtSpriteSource *ort_sprite_source_ref(OrtSpriteSource *source)
{
    return g_atomic_rc_box_acquire(source);
}

static void clear_source(gpointer data)
{
    OrtSpriteSource *source = data;

    for (guint i = 0; i < source->takes->len; i++)
        g_free(g_array_index(source->takes, OrtTake, i).name);
    g_array_unref(source->takes);
    g_ptr_array_unref(source->paths);
    g_clear_pointer(&source->rig, ort_rig_unref);
    g_clear_pointer(&source->scene, ort_scene_free);
    g_ptr_array_unref(source->further_rigs);
    g_ptr_array_unref(source->parts);
    g_array_unref(source->triangles);
    g_hash_table_unref(source->reaches);
    g_mutex_clear(&source->lock);
}

void ort_sprite_source_unref(OrtSpriteSource *source)
{
    g_atomic_rc_box_release_full(source, clear_source);
}
