#include "base/paths.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

#define LONGEST_STEM 100
#define MOST_LINKS 40

char *ort_path_absolute(const char *folder, const char *name)
{
    char *local = g_filename_from_uri(name, NULL, NULL);
    /* Files made on Windows have backslashes. */
    g_autofree char *path = local ? local : g_strdelimit(g_strdup(name), "\\", '/');

    return g_canonicalize_filename(path, folder);
}

/* realpath(), which gives up where a link dangles or a folder is missing. */
static char *resolve(const char *path, int *links_left)
{
    char resolved[PATH_MAX];

    if (realpath(path, resolved))
        return g_strdup(resolved);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *real_folder =
        g_str_equal(folder, path) ? g_strdup(folder) : resolve(folder, links_left);
    g_autofree char *place = g_canonicalize_filename(name, real_folder);
    g_autofree char *link = g_file_read_link(place, NULL);

    if (!link || --*links_left < 0)
        return g_steal_pointer(&place);
    g_autofree char *target =
        g_build_filename(g_path_is_absolute(link) ? "/" : real_folder, link, NULL);
    return resolve(target, links_left);
}

char *ort_path_real(const char *path)
{
    return resolve(path, &(int){MOST_LINKS});
}

char *ort_path_real_folder(const char *path)
{
    g_autofree char *real = ort_path_real(path);
    return g_path_get_dirname(real);
}

/* By the text of the paths alone. `climbs` counts the "../" that it starts with. */
static char *find_way(const char *folder, const char *path, int *climbs)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFile) base = g_file_new_for_path(folder);
    g_autoptr(GString) ups = g_string_new(NULL);

    for (*climbs = 0; !g_file_has_prefix(file, base) && g_file_has_parent(base, NULL); ++*climbs) {
        g_autoptr(GFile) child = base;
        base = g_file_get_parent(child);
        g_string_append(ups, "../");
    }
    g_autofree char *rest = g_file_get_relative_path(base, file);
    return g_strconcat(ups->str, rest, NULL);
}

static gboolean is_plain_text(const char *path)
{
    return g_utf8_validate(path, -1, NULL) && !strchr(path, '\\');
}

char *ort_path_relative(const char *folder, const char *path)
{
    /* Any other would not be read back as it is. */
    if (!is_plain_text(path))
        return g_filename_to_uri(path, NULL, NULL);
    if (!folder)
        return g_strdup(path);
    g_autofree char *base = ort_path_real(folder);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *real_parent = ort_path_real(parent);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *real = g_build_filename(real_parent, name, NULL);
    int given_climbs, real_climbs;
    g_autofree char *given_way = find_way(base, path, &given_climbs);
    g_autofree char *real_way = find_way(base, real, &real_climbs);

    /* Both lead there. A link inside the scene's folder is kept, and one to that folder is not. */
    return real_climbs < given_climbs && is_plain_text(real_way) ? g_steal_pointer(&real_way)
                                                                 : g_steal_pointer(&given_way);
}

char *ort_path_identify(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

    return info && g_file_test(path, G_FILE_TEST_EXISTS)
               ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE))
               : ort_path_real(g_file_peek_path(file));
}

gboolean ort_paths_are_same(const char *a, const char *b)
{
    g_autofree char *first = a ? ort_path_identify(a) : NULL;
    g_autofree char *second = b ? ort_path_identify(b) : NULL;

    return first && second && g_str_equal(first, second);
}

char *ort_name_make_safe(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    GString *safe = g_string_new(NULL);

    for (const char *at = valid; *at && safe->len < LONGEST_STEM; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        g_string_append_unichar(
            safe, g_unichar_isalnum(letter) || (letter == '-' && at > valid) ? letter : '_');
    }
    return g_string_free(safe->len ? safe : g_string_append_c(safe, '_'), FALSE);
}
