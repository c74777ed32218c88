#include "app/settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "config.h"

#define MAX_RECENT 8

/* A program in the build folder has its schema in the folder "data" beside it. */
static GSettingsSchema *find_schema(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : ".");
    g_autofree char *data = g_build_filename(folder, "data", NULL);
    GSettingsSchemaSource *installed = g_settings_schema_source_get_default();
    g_autoptr(GSettingsSchemaSource) beside =
        g_settings_schema_source_new_from_directory(data, installed, FALSE, NULL);
    GSettingsSchema *schema =
        beside || installed
            ? g_settings_schema_source_lookup(beside ? beside : installed, ORT_APP_ID, TRUE)
            : NULL;

    if (!schema)
        g_error("The settings schema %s is neither installed nor in %s", ORT_APP_ID, data);
    return schema;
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
