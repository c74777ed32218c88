#include "lib/doom/games.h"

#include <string.h>

#include "base/error.h"

/* Those with episodes come last. */
static const char *const iwad_names[] = {"doom2.wad", "freedoom2.wad", "tnt.wad", "plutonia.wad",
                                         "doom.wad",  "freedoom1.wad", NULL};
#define FIRST_WITH_EPISODES 4

static const struct {
    const char *name;
    gboolean reads_udmf;
} engines[] = {{"dsda-doom", .reads_udmf = TRUE},
               {"gzdoom", .reads_udmf = TRUE},
               {"uzdoom", .reads_udmf = TRUE},
               {"eternity", .reads_udmf = TRUE},
               {"woof"},
               {"crispy-doom"},
               {"prboom-plus"},
               {"chocolate-doom"}};

static GPtrArray *list_folders(void)
{
    GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) path =
        g_strsplit(g_getenv("DOOMWADPATH") ? g_getenv("DOOMWADPATH") : "", ":", -1);

    if (g_getenv("DOOMWADDIR"))
        g_ptr_array_add(folders, g_strdup(g_getenv("DOOMWADDIR")));
    for (char **folder = path; *folder; folder++)
        g_ptr_array_add(folders, g_strdup(*folder));
    g_ptr_array_add(folders, g_build_filename(g_get_user_data_dir(), "games", "doom", NULL));
    for (const char *const *data = g_get_system_data_dirs(); *data; data++) {
        g_ptr_array_add(folders, g_build_filename(*data, "games", "doom", NULL));
        g_ptr_array_add(folders, g_build_filename(*data, "doom", NULL));
    }
    return folders;
}

static char *find_in(const GPtrArray *folders, const char *name)
{
    g_autofree char *upper = g_ascii_strup(name, -1);

    for (guint i = 0; i < 2 * folders->len; i++) {
        g_autofree char *path =
            g_build_filename(g_ptr_array_index(folders, i / 2), i % 2 ? upper : name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_canonicalize_filename(path, NULL);
    }
    return NULL;
}

static gpointer find_iwads(gpointer unused)
{
    g_autoptr(GPtrArray) folders = list_folders();
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

    for (const char *const *name = iwad_names; *name; name++) {
        g_autofree char *path = find_in(folders, *name);
        if (path)
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

static const char *const *list_iwads(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, find_iwads, NULL);
}

static gboolean is_in_episode(const char *map)
{
    return g_pattern_match_simple("E?M?", map);
}

const char *ort_games_find_iwad(const char *map)
{
    for (const char *const *path = list_iwads(); *path; path++) {
        g_autofree char *name = g_ascii_strdown(strrchr(*path, G_DIR_SEPARATOR) + 1, -1);
        if (g_strv_contains(iwad_names + FIRST_WITH_EPISODES, name) == is_in_episode(map))
            return *path;
    }
    return NULL;
}

static char *find_engine(gboolean is_udmf)
{
    if (g_getenv("ORTHANT_DOOM_ENGINE"))
        return g_strdup(g_getenv("ORTHANT_DOOM_ENGINE"));
    for (gsize i = 0; i < G_N_ELEMENTS(engines); i++) {
        /* Debian keeps games outside the usual path. */
        g_autofree char *game = g_build_filename("/usr/games", engines[i].name, NULL);
        g_autofree char *found = g_find_program_in_path(engines[i].name);
        if (!found)
            found = g_find_program_in_path(game);
        if (found && (engines[i].reads_udmf || !is_udmf))
            return g_steal_pointer(&found);
    }
    return NULL;
}

char **ort_games_command(const char *iwad, const char *const *wads, const char *map,
                         gboolean is_udmf, GError **error)
{
    g_autofree char *engine = find_engine(is_udmf);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();

    if (!engine || !iwad) {
        ort_refuse(
            error, "%s",
            engine ? _("No IWAD was found. Install Freedoom, or choose one in the Textures panel")
            : is_udmf
                ? _("No engine for UDMF maps was found. Install DSDA-Doom or GZDoom")
                : _("No DOOM engine was found. Install one, such as Chocolate Doom or DSDA-Doom"));
        return NULL;
    }
    g_strv_builder_add_many(words, engine, "-iwad", iwad, "-file", NULL);
    g_strv_builder_addv(words, (const char **)wads);
    if (is_in_episode(map))
        g_strv_builder_add_many(words, "-warp", (char[]){map[1], 0}, (char[]){map[3], 0}, NULL);
    else if (g_pattern_match_simple("MAP??", map))
        g_strv_builder_add_many(words, "-warp", map + 3, NULL);
    else
        g_strv_builder_add_many(words, "+map", map, NULL);
    return g_strv_builder_end(words);
}
