/* The fuzzer's seeds, and the inputs with which it has found faults. */
#include "target.h"

static void test_input(gconstpointer name)
{
    g_autofree char *data = NULL;
    gsize size;

    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "fuzz", "inputs", name, NULL), &data, &size, NULL));
    fuzz_read(name, (const guint8 *)data, size);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "fuzz", "inputs", NULL);
    g_autoptr(GDir) inputs = g_dir_open(folder, 0, NULL);

    g_assert_nonnull(inputs);
    for (const char *name; (name = g_dir_read_name(inputs));) {
        g_autofree char *path = g_strconcat("/fuzz/", name, NULL);
        g_test_add_data_func_full(path, g_strdup(name), test_input, g_free);
    }
    return g_test_run();
}
