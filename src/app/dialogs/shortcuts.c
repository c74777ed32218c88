#include "app/dialogs/shortcuts.h"

#include <adwaita.h>
#include <string.h>

#include "app/window/menus.h"
#include "app/window/settings.h"
#include "base/error.h"
#include "config.h"
#include "document/scene-json.h"
#include "kinds/kinds.h"

static GtkWidget *make_row(const OrtMenuEntry *entry)
{
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", entry->label, "use-markup", FALSE, NULL);
    /* The keypad's keys would look just like their twins. */
    g_autofree char *keys =
        g_strjoin(" ", entry->keys[0],
                  entry->keys[1] && !strstr(entry->keys[1], "KP_") ? entry->keys[1] : NULL, NULL);

    adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                              g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", keys, "valign",
                                           GTK_ALIGN_CENTER, NULL));
    return row;
}

/* Adds a group for each menu. `left_out` may be NULL. */
static void add_groups(AdwPreferencesPage *page, const GPtrArray *entries,
                       const GPtrArray *left_out)
{
    AdwPreferencesGroup *group = NULL;

    for (guint i = 0; i < entries->len; i++) {
        const OrtMenuEntry *entry = g_ptr_array_index(entries, i);
        gboolean wanted = entry->keys[0] != NULL;

        for (guint j = 0; left_out && j < left_out->len && wanted; j++)
            wanted = !g_strv_equal(
                (const char *const *)entry->keys,
                (const char *const *)((OrtMenuEntry *)g_ptr_array_index(left_out, j))->keys);
        if (!wanted)
            continue;
        if (!group || !g_str_equal(adw_preferences_group_get_title(group), entry->menu)) {
            group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", entry->menu, NULL);
            adw_preferences_page_add(page, group);
        }
        adw_preferences_group_add(group, make_row(entry));
    }
}

static GPtrArray *list_entries(const OrtKind *kind)
{
    g_autoptr(GMenuModel) menus =
        ort_menus_new(kind, NULL, g_settings_get_boolean(ort_settings(), "ctrl-fine-step"));
    return ort_menus_list(menus);
}

void ort_shortcuts_show(GtkWindow *parent, const OrtKind *kind)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(ORT_RESOURCES "/ui/shortcuts.ui");
    AdwPreferencesWindow *window =
        ADW_PREFERENCES_WINDOW(gtk_builder_get_object(builder, "window"));
    g_autoptr(GPtrArray) common = list_entries(NULL);

    add_groups(ADW_PREFERENCES_PAGE(gtk_builder_get_object(builder, "common")), common, NULL);
    for (int i = 0; ort_kinds[i]; i++) {
        g_autoptr(GPtrArray) entries = list_entries(ort_kinds[i]);
        AdwPreferencesPage *page =
            g_object_new(ADW_TYPE_PREFERENCES_PAGE, "title", _(ort_kinds[i]->label), "icon-name",
                         "input-keyboard-symbolic", NULL);

        g_autoptr(OrtScene) scene = ort_scene_new(ort_kinds[i]);
        adw_preferences_page_add(page, g_object_new(ADW_TYPE_PREFERENCES_GROUP, "description",
                                                    ort_kinds[i]->usage_tip(scene), NULL));
        add_groups(page, entries, common);
        add_groups(page, common, NULL);
        adw_preferences_window_add(window, page);
        if (ort_kinds[i] == kind)
            adw_preferences_window_set_visible_page(window, page);
    }
    gtk_window_set_transient_for(GTK_WINDOW(window), parent);
    gtk_window_present(GTK_WINDOW(window));
}
