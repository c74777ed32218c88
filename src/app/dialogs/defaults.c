#include "app/dialogs/defaults.h"

#include "app/window/settings.h"
#include "base/text.h"
#include "document/running.h"
#include "document/scene-file.h"
#include "kinds/kinds.h"

static GFile *default_scene_file(const OrtKind *kind)
{
    g_autofree char *name = g_strconcat("default-", kind->name, ".orthant.json", NULL);
    return g_file_new_build_filename(g_get_user_config_dir(), "orthant", name, NULL);
}

gboolean ort_defaults_have_scene(const OrtKind *kind)
{
    g_autoptr(GFile) file = default_scene_file(kind);
    return g_file_query_exists(file, NULL);
}

OrtDocument *ort_defaults_new_base(const OrtKind *kind)
{
    g_autoptr(GFile) file = default_scene_file(kind);
    g_auto(OrtLoading) loading = {.forgiving = TRUE};
    g_autoptr(OrtScene) scene = ort_scene_load(file, ort_kinds, &loading, NULL);

    return scene && scene->kind == kind ? ort_document_new(g_steal_pointer(&scene), NULL)
                                        : ort_document_new_starter(kind);
}

OrtDocument *ort_defaults_new_document(const OrtKind *kind)
{
    g_autoptr(OrtDocument) draft = ort_defaults_new_base(kind);
    g_autoptr(GVariant) all = g_settings_get_value(ort_settings(), "new-scenes");
    g_autofree char *speed = g_strconcat(
        "animation-speed=",
        ort_number_exact(g_settings_get_double(ort_settings(), "animation-speed")).text, NULL);
    g_auto(GStrv) lines = NULL;

    ort_document_run(draft, speed, NULL);
    g_variant_lookup(all, kind->name, "^as", &lines);
    /* One may not suit the default scene, as a colour for a piece that it lacks. */
    for (char **line = lines; line && *line; line++)
        ort_document_run(draft, *line, NULL);
    return ort_document_new(ort_scene_copy(ort_document_get_scene(draft)), NULL);
}

void ort_defaults_set_lines(const OrtKind *kind, const char *const *lines)
{
    g_autoptr(GVariant) old = g_settings_get_value(ort_settings(), "new-scenes");
    GVariantBuilder all;
    GVariantIter iter;
    GVariant *others;
    const char *name;

    g_variant_builder_init(&all, G_VARIANT_TYPE("a{sas}"));
    g_variant_iter_init(&iter, old);
    while (g_variant_iter_loop(&iter, "{&s@as}", &name, &others))
        if (!g_str_equal(name, kind->name))
            g_variant_builder_add(&all, "{s@as}", name, others);
    if (*lines)
        g_variant_builder_add(&all, "{s^as}", kind->name, lines);
    g_settings_set(ort_settings(), "new-scenes", "a{sas}", &all);
}

gboolean ort_defaults_use_scene(const OrtScene *scene, GError **error)
{
    g_autoptr(GFile) file = default_scene_file(scene->kind);
    g_autoptr(GFile) folder = g_file_get_parent(file);

    g_file_make_directory_with_parents(folder, NULL, NULL);
    if (!ort_scene_save(scene, file, error))
        return FALSE;
    ort_defaults_set_lines(scene->kind, (const char *[]){NULL});
    return TRUE;
}

void ort_defaults_restore(const OrtKind *kind)
{
    g_autoptr(GFile) file = default_scene_file(kind);

    g_file_delete(file, NULL, NULL);
    ort_defaults_set_lines(kind, (const char *[]){NULL});
}
