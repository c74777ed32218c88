#include "app/panels/presets.h"

#include "app/window/settings.h"

const char *const ort_preset_names[] = {"standard", "inspect", "focus", NULL};

static GStrv list_ids(GMenuModel *panels, int section, const char *except)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    g_autoptr(GMenuModel) items = g_menu_model_get_item_link(panels, section, G_MENU_LINK_SECTION);

    for (int i = 0; i < g_menu_model_get_n_items(items); i++) {
        g_autofree char *id = NULL;
        g_menu_model_get_item_attribute(items, i, "id", "s", &id);
        if (g_strcmp0(id, except) != 0)
            g_strv_builder_add(ids, id);
    }
    return g_strv_builder_end(ids);
}

GVariant *ort_preset_get_default(GMenuModel *panels, const char *preset)
{
    gboolean inspects = g_str_equal(preset, "inspect");
    g_auto(GStrv) upper = list_ids(panels, 0, inspects ? "dimensions" : NULL);
    g_auto(GStrv) lower = list_ids(panels, 1, NULL);
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();

    g_strv_builder_addv(all, (const char **)upper);
    g_strv_builder_addv(all, (const char **)lower);
    g_strv_builder_add(all, "camera2");
    g_auto(GStrv) every = g_strv_builder_end(all);
    if (inspects)
        return g_variant_ref_sink(g_variant_new_parsed(
            "({'start': (340, [(400, ['dimensions'], 'dimensions'), (-1, ['pieces'], 'pieces')]),"
            " 'end': (340, [(400, %^as, %s), (-1, ['cameras'], 'cameras')]), 'top': (200, []),"
            " 'bottom': (270, [(360, ['matrix'], 'matrix'), (-1, ['intersections'], "
            "'intersections')])}, ['camera2'])",
            upper, upper[0]));
    if (g_str_equal(preset, "focus"))
        return g_variant_ref_sink(
            g_variant_new_parsed("({'start': (340, @a(iass) []), 'end': (356, []), 'top': (200, "
                                 "[]), 'bottom': (270, [])}, %^as)",
                                 every));
    return g_variant_ref_sink(
        g_variant_new_parsed("({'end': (356, [(-1, %^as, %s), (-1, %^as, %s)]), 'start': (340, "
                             "[]), 'top': (200, []), 'bottom': (270, [])}, ['camera2'])",
                             upper, upper[0], lower, lower[0]));
}

static void store(const char *key, const char *name, GVariant *value)
{
    g_autoptr(GVariant) old = g_settings_get_value(ort_settings(), key);
    g_autoptr(GVariantDict) entries = g_variant_dict_new(old);

    g_variant_dict_insert_value(entries, name, value);
    g_settings_set_value(ort_settings(), key, g_variant_dict_end(entries));
}

const char *ort_preset_recall_name(const OrtKind *kind)
{
    g_autoptr(GVariant) names = g_settings_get_value(ort_settings(), "layout-names");
    const char *name = NULL;

    g_variant_lookup(names, kind->name, "&s", &name);
    return name && g_strv_contains(ort_preset_names, name) ? g_intern_string(name)
                                                           : ort_preset_names[0];
}

void ort_preset_remember_name(const OrtKind *kind, const char *preset)
{
    store("layout-names", kind->name, g_variant_new_string(preset));
}

GVariant *ort_preset_recall(const OrtKind *kind, const char *preset)
{
    g_autoptr(GVariant) layouts = g_settings_get_value(ort_settings(), "layouts");
    g_autofree char *name = g_strjoin(":", kind->name, preset, NULL);

    return g_variant_lookup_value(layouts, name, G_VARIANT_TYPE("(s(a{s(ia(iass))}as))"));
}

void ort_preset_remember(const OrtKind *kind, const char *preset, GVariant *arrangement)
{
    g_autofree char *name = g_strjoin(":", kind->name, preset, NULL);
    store("layouts", name, arrangement);
}
