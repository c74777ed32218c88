#include "app/window/settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "base/program.h"
#include "config.h"

#define MAX_RECENT 8

/* A program in the build folder has its schema in the folder "data" beside it. An installed one may
 * have a prefix that the desktop does not search. */
static GSettingsSchema *find_schema(void)
{
    g_autofree char *built = ort_program_path("data");
    const char *const folders[] = {built, ORT_SCHEMADIR};

    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autoptr(GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory(
            folders[i], g_settings_schema_source_get_default(), FALSE, NULL);
        GSettingsSchema *schema =
            source ? g_settings_schema_source_lookup(source, ORT_APP_ID, TRUE) : NULL;
        if (schema)
            return schema;
    }
    g_error("The settings schema %s is neither in %s nor in %s", ORT_APP_ID, ORT_SCHEMADIR, built);
}

GSettings *ort_settings(void)
{
    static GSettings *settings;

    if (!settings) {
        /* A key file works alike in a sandbox, on a desktop, and with no session bus for dconf. */
        g_autofree char *path =
            g_build_filename(g_get_user_config_dir(), "orthant", "settings.ini", NULL);
        g_autoptr(GSettingsBackend) backend =
            g_keyfile_settings_backend_new(path, ORT_RESOURCES "/", "Orthant");
        g_autoptr(GSettingsSchema) schema = find_schema();
        settings = g_settings_new_full(schema, backend, NULL);
    }
    return settings;
}

void ort_settings_add_recent(GFile *file)
{
    g_auto(GStrv) old = g_settings_get_strv(ort_settings(), "recent-files");
    g_autofree char *uri = g_file_get_uri(file);
    const char *uris[MAX_RECENT + 1] = {uri};
    int count = 1;

    for (int i = 0; old[i] && count < MAX_RECENT; i++)
        if (!g_str_equal(old[i], uri))
            uris[count++] = old[i];
    g_settings_set_strv(ort_settings(), "recent-files", uris);
}

void ort_settings_keep_size(GtkWindow *window)
{
    int width, height;

    gtk_window_get_default_size(window, &width, &height);
    g_settings_set(ort_settings(), "window-size", "(iib)", width, height,
                   gtk_window_is_maximized(window));
}

void ort_settings_restore_size(GtkWindow *window)
{
    int width, height;
    gboolean maximized;

    g_settings_get(ort_settings(), "window-size", "(iib)", &width, &height, &maximized);
    g_object_set(window, "default-width", CLAMP(width, 1, G_MAXINT16), "default-height",
                 CLAMP(height, 1, G_MAXINT16), "maximized", maximized, NULL);
}
