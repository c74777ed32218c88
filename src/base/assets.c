#include "base/assets.h"

#include <string.h>

#include "base/error.h"
#include "base/output.h"
#include "base/paths.h"

#define GROUP "Locations"
/* How many folders above a file are tried as the one that the user chose. */
#define MOST_PARENTS 4

static char *find_locations_file(void)
{
    return g_build_filename(g_get_user_config_dir(), "orthant", "locations.ini", NULL);
}

/* Keys and values are escaped as in URIs, since a path may hold any byte. */
static GKeyFile *read_locations(void)
{
    g_autofree char *store = find_locations_file();
    GKeyFile *locations = g_key_file_new();

    g_key_file_load_from_file(locations, store, G_KEY_FILE_NONE, NULL);
    return locations;
}

/* The file at a path, or one beside it whose name differs only in case; or NULL. */
static char *find_in_any_case(const char *path)
{
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return g_strdup(path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);

    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        g_autofree char *other =
            g_ascii_strcasecmp(entry, name) == 0 ? g_build_filename(folder, entry, NULL) : NULL;
        if (other && g_file_test(other, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&other);
    }
    return NULL;
}

char *ort_asset_find(const char *path)
{
    char *found = find_in_any_case(path);
    g_autoptr(GKeyFile) locations = found ? NULL : read_locations();
    g_autofree char *above = g_strdup(path);

    /* The file itself may have been located, or any folder above it. */
    for (char *end = above + strlen(above); !found && end; end = strrchr(above, '/')) {
        *end = '\0';
        g_autofree char *key = g_uri_escape_string(above, "/", FALSE);
        g_autofree char *value = *key ? g_key_file_get_value(locations, GROUP, key, NULL) : NULL;
        g_autofree char *place = value ? g_uri_unescape_string(value, NULL) : NULL;
        g_autofree char *moved = place ? g_strconcat(place, path + (end - above), NULL) : NULL;
        found = moved ? find_in_any_case(moved) : NULL;
    }
    return found;
}

/* A name counts from where its owner really is. Where that leads nowhere, it may have been written
 * for the link that the owner is opened through. */
char *ort_asset_resolve(const char *owner, const char *name)
{
    g_autofree char *real_folder = owner ? ort_path_real_folder(owner) : NULL;
    g_autofree char *given_folder = owner ? g_path_get_dirname(owner) : NULL;
    g_autofree char *real = ort_path_absolute(real_folder, name);
    g_autofree char *given = ort_path_absolute(given_folder, name);
    g_autofree char *found_real = ort_asset_find(real);
    g_autofree char *found_given = found_real ? NULL : ort_asset_find(given);

    return found_given ? g_steal_pointer(&given) : g_steal_pointer(&real);
}

static void add_location(GKeyFile *locations, const char *path, const char *place)
{
    g_autofree char *key = g_uri_escape_string(path, "/", FALSE);
    g_autofree char *value = g_uri_escape_string(place, "/", FALSE);

    if (*key)
        g_key_file_set_value(locations, GROUP, key, value);
}

/* Finds which of the folders above a named file is the given one. */
static gboolean add_folder(GKeyFile *locations, const char *path, const char *folder)
{
    g_autofree char *above = g_strdup(path);

    for (int depth = 0; depth < MOST_PARENTS && strrchr(above, '/'); depth++) {
        *strrchr(above, '/') = '\0';
        g_autofree char *moved = g_strconcat(folder, path + strlen(above), NULL);
        g_autofree char *found = find_in_any_case(moved);
        if (found) {
            add_location(locations, path, found);
            add_location(locations, above, folder);
            return TRUE;
        }
    }
    return FALSE;
}

gboolean ort_asset_locate(const char *path, const char *place, GError **error)
{
    g_autoptr(GKeyFile) locations = read_locations();
    gboolean is_folder = g_file_test(place, G_FILE_TEST_IS_DIR);
    g_autofree char *folder = is_folder ? g_strdup(place) : g_path_get_dirname(place);
    g_autofree char *store = find_locations_file();
    g_autofree char *store_folder = g_path_get_dirname(store);
    g_autoptr(GFile) file = g_file_new_for_path(store);
    gsize size;

    if (!add_folder(locations, path, folder) && is_folder) {
        g_autofree char *name = g_filename_display_basename(path);
        return ort_fail(error, _("That folder does not hold %s"), name);
    }
    if (!is_folder)
        add_location(locations, path, place);
    g_autofree char *text = g_key_file_to_data(locations, &size, NULL);
    g_mkdir_with_parents(store_folder, 0700);
    return ort_file_replace(file, text, size, error);
}
