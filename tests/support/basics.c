#include <glib/gstdio.h>

#include "lib/geometry/rotation.h"
#include "support/basics.h"

char *test_json(const char *text)
{
    return g_strdelimit(g_strdup(text), "'", '"');
}

static char *folder;

static void remove_tree(const char *top)
{
    g_autoptr(GDir) files =
        g_file_test(top, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(top, 0, NULL);

    for (const char *name; files && (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(top, name, NULL);
        remove_tree(path);
    }
    g_assert_no_errno(g_remove(top));
}

static void remove_folder(gpointer unused)
{
    remove_tree(folder);
    g_clear_pointer(&folder, g_free);
}

char *test_path(const char *name)
{
    if (!folder) {
        folder = g_dir_make_tmp("orthant-XXXXXX", NULL);
        g_test_queue_destroy(remove_folder, NULL);
    }
    return g_build_filename(folder, name, NULL);
}

char *test_read(const char *path)
{
    g_autoptr(GError) error = NULL;
    char *text = NULL;

    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

/* Told the type, because isolated tests have no MIME database to guess it from. */
GdkPixbuf *test_read_png(const char *path)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("png", NULL);
    g_autofree char *data = NULL;
    gsize size;

    g_assert_true(g_file_get_contents(path, &data, &size, NULL));
    g_assert_true(gdk_pixbuf_loader_write(loader, (guchar *)data, size, NULL));
    g_assert_true(gdk_pixbuf_loader_close(loader, NULL));
    return g_object_ref(gdk_pixbuf_loader_get_pixbuf(loader));
}

void test_random_rotation(GRand *random, double *rotation, int n)
{
    ort_rotation_identity(rotation, n);
    for (int from = 0; from < n; from++)
        for (int toward = 0; toward < n; toward++)
            if (from != toward)
                ort_rotation_turn(rotation, n, from, toward, g_rand_double_range(random, 0, 360));
}
