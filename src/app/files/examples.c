#include "app/files/examples.h"

#include "app/window/menus.h"
#include "base/error.h"
#include "config.h"
#include "document/scene-json.h"
#include "kinds/kinds.h"

OrtScene *ort_example_load(const char *name, GError **error)
{
    g_autofree char *path = g_strconcat(ORT_RESOURCES "/examples/", name, ".orthant.json", NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    OrtScene *scene =
        bytes ? ort_scene_parse(g_bytes_get_data(bytes, NULL), ort_kinds, NULL, NULL, error) : NULL;

    /* tools/translate puts the examples' notes in the template. */
    g_autofree char *note = scene && scene->model->note ? g_strdup(_(scene->model->note)) : NULL;
    if (note)
        ort_model_set_note(scene->model, note);
    return scene;
}

char *ort_example_dup_title(const char *name)
{
    g_autoptr(GMenuModel) examples = ort_menus_examples();
    g_autoptr(GPtrArray) entries = ort_menus_list(examples);

    for (guint i = 0; i < entries->len; i++) {
        const OrtMenuEntry *entry = g_ptr_array_index(entries, i);
        if (g_str_equal(g_variant_get_string(entry->target, NULL), name))
            return g_strdup(entry->label);
    }
    return g_strdup(name);
}
