#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "document/files.h"
#include "scenes/kinds.h"
#include "support.h"

static void test_saving_keeps_permissions_and_links(void)
{
    g_autofree char *path = test_path("real.json");
    g_autofree char *link_path = test_path("link.json");
    g_autoptr(GFile) link = g_file_new_for_path(link_path);
    GStatBuf info;

    g_assert_true(g_file_set_contents(path, "old", -1, NULL));
    g_assert_no_errno(g_chmod(path, 0660));
    g_assert_no_errno(symlink(path, link_path));
    g_assert_true(ort_file_replace(link, "new", 3, NULL));

    g_autofree char *text = test_read(path);
    g_assert_cmpstr(text, ==, "new");
    g_assert_true(g_file_test(link_path, G_FILE_TEST_IS_SYMLINK));
    g_assert_no_errno(g_stat(path, &info));
    g_assert_cmpint(info.st_mode & 0777, ==, 0660);
}

static void test_a_save_that_fails_half_way_leaves_the_old_file(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");
    g_autofree char *path = test_path("scene.json");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    struct rlimit usual;

    g_assert_true(g_file_set_contents(path, "old", -1, NULL));
    test_run(document, "randomize=1");
    (void)signal(SIGXFSZ, SIG_IGN);
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max}));
    gboolean saved = ort_document_save(document, file, &error);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));

    g_autofree char *text = test_read(path);
    g_assert_false(saved);
    assert_contains(error->message, "scene.json: Cannot save: ");
    g_assert_cmpstr(text, ==, "old");
    g_assert_true(ort_document_is_modified(document));
}

static void assert_unreadable(const char *path, const char *words)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;

    g_assert_null(ort_scene_load(file, ort_kinds, NULL, &error));
    assert_contains(error->message, words);
}

static void test_unreadable_files_are_named_with_the_cause(void)
{
    g_autofree char *path = test_path("bad.json");

    assert_unreadable(path, "bad.json: Cannot read: No such file");
    g_assert_true(g_file_set_contents(path, "{\n\"caf\xe9\": 1}", -1, NULL));
    assert_unreadable(path, "bad.json: line 2: This is not UTF-8");
    g_assert_no_errno(truncate(path, (ORT_MAX_FILE_MIB << 20) + 1));
    assert_unreadable(path, "64 MiB");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/files/saving-keeps-permissions-and-links",
                    test_saving_keeps_permissions_and_links);
    g_test_add_func("/files/a-save-that-fails-half-way-leaves-the-old-file",
                    test_a_save_that_fails_half_way_leaves_the_old_file);
    g_test_add_func("/files/unreadable-files-are-named-with-the-cause",
                    test_unreadable_files_are_named_with_the_cause);
    return g_test_run();
}
