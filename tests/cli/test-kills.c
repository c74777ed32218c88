/* The program is killed while it writes. Each file is then whole: the old one, or the new. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>

#include "support/cli.h"
#include "support/peers.h"

#define KILLS 8

/* Removes the temporary files of a folder, or only looks for one. */
static gboolean find_temporary(const char *folder, gboolean removing)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    gboolean found = FALSE;

    for (const char *entry; (entry = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, entry, NULL);
        if (g_str_has_prefix(entry, ".orthant-"))
            found |= !removing || g_remove(path) == 0;
    }
    return found;
}

/* Returns whether the kill came before the last file was in its place. */
static gboolean kill_while_writing(const char *line)
{
    g_autofree char *folder = test_path(".");
    g_autofree char *program = g_shell_quote(g_getenv("ORTHANT_CLI"));
    g_autofree char *whole = g_strjoin(" ", program, line, NULL);
    g_auto(GStrv) words = NULL;
    GPid child;

    g_assert_true(g_shell_parse_argv(whole, NULL, &words, NULL));
    g_assert_true(g_spawn_async(folder, words, NULL,
                                G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL |
                                    G_SPAWN_STDERR_TO_DEV_NULL,
                                NULL, NULL, &child, NULL));
    while (!find_temporary(folder, FALSE))
        if (waitpid(child, NULL, WNOHANG) == child)
            return FALSE;
    g_usleep(g_test_rand_int_range(0, 1000));
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    return find_temporary(folder, TRUE);
}

static void restore(const char *name, GBytes *bytes)
{
    g_autofree char *path = test_path(name);

    g_assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                      (gssize)g_bytes_get_size(bytes), NULL));
}

static void assert_survives(const char *line, const char *name)
{
    g_autoptr(GBytes) old = cli_get_bytes(name);

    cli_do(line);
    g_autoptr(GBytes) new = cli_get_bytes(name);
    g_assert_false(g_bytes_equal(old, new));
    for (int caught = 0, tries = 0; caught < KILLS; tries++) {
        g_assert_cmpint(tries, <, 100 * KILLS);
        restore(name, old);
        caught += kill_while_writing(line);
        g_autoptr(GBytes) found = cli_get_bytes(name);
        g_assert_true(g_bytes_equal(found, old) || g_bytes_equal(found, new));
    }
}

static void test_a_merge_into_a_wad(void)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(FREEDOOM(1), FALSE, NULL);
    g_autoptr(GBytes) wad = g_mapped_file_get_bytes(file);

    restore("a.wad", wad);
    assert_survives("edit a.wad --map E1M8 -o a.wad editable select=sector:0 set=light:77",
                    "a.wad");
}

static void test_a_merge_into_a_pgn(void)
{
    g_autoptr(GString) games = g_string_new(NULL);

    for (int i = 0; i < 1000; i++)
        g_string_append_printf(games, "[Round \"%d\"]\n\n1. e4 {%1000d} e5 *\n\n", i, i);
    cli_put("a.pgn", games->str);
    assert_survives("edit a.pgn --index 7 -o a.pgn play=Nf3", "a.pgn");
}

static void test_a_bake_over_earlier_sheets(void)
{
    cli_do("new sprite -o a.json");
    cli_do("edit a.json -o a.json seconds=0.5 directions=4");
    cli_do("bake a.json -o .");
    cli_do("edit a.json -o a.json elevation=20");
    assert_survives("bake a.json -o .", "Idle.normal.png");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/kills/a-merge-into-a-wad", test_a_merge_into_a_wad);
    g_test_add_func("/kills/a-merge-into-a-pgn", test_a_merge_into_a_pgn);
    g_test_add_func("/kills/a-bake-over-earlier-sheets", test_a_bake_over_earlier_sheets);
    return g_test_run();
}
