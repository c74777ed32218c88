#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/assets.h"
#include "base/paths.h"
#include "document/saving.h"
#include "document/scene-file.h"
#include "document/scene-json.h"
#include "kinds/kinds.h"
#include "support/documents.h"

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
    gboolean saved = test_save_to(document, file, &error);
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

/* Removes what an interrupted save has left beside the scene, and says whether there was any. */
static gboolean sweep(const char *folder)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    gboolean found = FALSE;

    for (const char *entry; (entry = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, entry, NULL);
        if (g_str_has_prefix(entry, ".orthant-"))
            found |= g_remove(path) == 0;
    }
    return found;
}

static void test_200_kills_in_mid_save_leave_a_whole_file(void)
{
    g_autoptr(OrtDocument) first = test_document("soma", "{}");
    g_autoptr(OrtDocument) second = test_document("chess", "{}");
    g_autofree char *first_text = test_save(first);
    g_autofree char *second_text = test_save(second);
    g_autofree char *path = test_path("scene.json");
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GFile) file = g_file_new_for_path(path);

    g_assert_true(test_save_to(first, file, NULL));
    for (int caught = 0, kills = 0; caught < 200; kills++) {
        pid_t child = fork();

        g_assert_cmpint(kills, <, 20000);
        g_assert_no_errno(child);
        /* A child has none of the threads that a document saves on. */
        if (child == 0)
            for (int i = 0;; i++)
                ort_scene_save(ort_document_get_scene(i % 2 ? first : second), file, NULL);
        g_usleep(g_test_rand_int_range(500, 8000));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        caught += sweep(folder);
        g_autofree char *text = test_read(path);
        g_assert_true(g_str_equal(text, first_text) || g_str_equal(text, second_text));
    }
}

/* Everything that a fixture says must be said again, whatever later releases add. */
static void assert_includes(JsonNode *whole, JsonNode *part)
{
    g_assert_nonnull(whole);
    if (JSON_NODE_HOLDS_OBJECT(part)) {
        g_autoptr(GList) keys = json_object_get_members(json_node_get_object(part));
        for (GList *key = keys; key; key = key->next)
            assert_includes(json_object_get_member(json_node_get_object(whole), key->data),
                            json_object_get_member(json_node_get_object(part), key->data));
    } else if (JSON_NODE_HOLDS_ARRAY(part)) {
        guint length = json_array_get_length(json_node_get_array(part));
        g_assert_cmpuint(json_array_get_length(json_node_get_array(whole)), ==, length);
        for (guint i = 0; i < length; i++)
            assert_includes(json_array_get_element(json_node_get_array(whole), i),
                            json_array_get_element(json_node_get_array(part), i));
    } else {
        g_assert_true(json_node_equal(whole, part));
    }
}

static void assert_fixtures_open_whole(const char *release)
{
    for (int k = 0; ort_kinds[k]; k++) {
        g_autofree char *name = g_strdup_printf("%s-%s.orthant.json", ort_kinds[k]->name, release);
        g_autofree char *path = g_test_build_filename(G_TEST_DIST, "fixtures", name, NULL);
        g_autoptr(GFile) file = g_file_new_for_path(path);
        g_autoptr(GFile) folder = g_file_get_parent(file);
        g_auto(OrtLoading) loading = {0};
        g_autoptr(GError) error = NULL;
        g_autoptr(OrtScene) scene = ort_scene_load(file, ort_kinds, &loading, &error);

        g_assert_no_error(error);
        g_assert_cmpuint(loading.warnings->len, ==, 0);
        g_autofree char *old_text = test_read(path);
        g_autofree char *new_text = ort_scene_format(scene, g_file_peek_path(folder));
        g_autoptr(JsonNode) old = json_from_string(old_text, NULL);
        g_autoptr(JsonNode) now = json_from_string(new_text, NULL);
        assert_includes(now, old);
    }
}

static void test_the_scenes_of_every_release_open_whole(void)
{
    assert_fixtures_open_whole("0.1");
    assert_fixtures_open_whole("0.2");
}

static void assert_found(const char *path, const char *name)
{
    g_autofree char *found = ort_asset_find(path);
    g_autofree char *expected = name ? test_path(name) : NULL;

    g_assert_cmpstr(found, ==, expected);
}

static void test_a_located_file_and_its_neighbours_are_remembered(void)
{
    g_autofree char *folder = test_path("here");
    g_autofree char *textures = test_path("here/textures");
    g_autofree char *skin = test_path("here/textures/Skin=[1].PNG");
    g_autofree char *model = test_path("here/model.obj");
    g_autofree char *relative = ort_path_relative("/a/b/c", "/a/d/e.wad");

    g_assert_cmpstr(relative, ==, "../../d/e.wad");
    g_assert_no_errno(g_mkdir_with_parents(textures, 0700));
    g_assert_true(g_file_set_contents(skin, "", 0, NULL) &&
                  g_file_set_contents(model, "", 0, NULL));
    assert_found("/gone/textures/skin=[1].png", NULL);
    g_assert_false(ort_asset_locate("/gone/other.png", folder, NULL));
    g_assert_true(ort_asset_locate("/gone/textures/skin=[1].png", folder, NULL));
    assert_found("/gone/textures/skin=[1].png", "here/textures/Skin=[1].PNG");
    assert_found("/gone/model.obj", "here/model.obj");
    g_assert_true(ort_asset_locate("/lost/renamed.obj", model, NULL));
    assert_found("/lost/renamed.obj", "here/model.obj");
    assert_found("/lost/another.obj", NULL);
}

static void test_files_past_a_limit_are_refused_by_name(void)
{
    static const struct {
        const char *name, *start, *repeated;
        int count;
        const char *words;
    } files[] = {
        {"wide.json", "{\"x\": [", "0,", 3000001, "3000000 values"},
        {"tall.soma", "", "o\n\n", 1500000, "4 MiB"},
        {"many.txt", "", "/SOMA-A\n/1\n", 400000, "4 MiB"},
        {"long.fen", "", "8/", 600000, "1 MiB"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(GString) text = g_string_new(files[i].start);
        for (int k = 0; k < files[i].count; k++)
            g_string_append(text, files[i].repeated);
        test_import_refused(files[i].name, text->str, 1, files[i].words);
    }
}

static void test_saving_keeps_attributes_and_takes_any_name(void)
{
    g_autofree char *name = g_strnfill(250, 'n');
    g_autofree char *path = test_path(name);
    g_autofree char *link_path = test_path("dangling.json");
    g_autoptr(GFile) link = g_file_new_for_path(link_path);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    GStatBuf info;

    g_assert_no_errno(symlink(path, link_path));
    g_assert_true(ort_file_replace(link, "old", 3, NULL));
    g_assert_true(g_file_test(link_path, G_FILE_TEST_IS_SYMLINK));

    /* Only root can give a file away, and only some file systems have attributes. */
    gboolean given = chown(path, 1234, 5678) == 0;
    gboolean tagged = g_file_set_attribute_string(file, "xattr::tag", "mine", 0, NULL, NULL);
    g_assert_true(ort_file_replace(file, "new", 3, NULL));
    g_autoptr(GFileInfo) now = g_file_query_info(file, "xattr::*", 0, NULL, NULL);
    g_assert_cmpstr(g_file_info_get_attribute_string(now, "xattr::tag"), ==,
                    tagged ? "mine" : NULL);
    g_assert_no_errno(g_stat(path, &info));
    g_assert_cmpint(info.st_uid == 1234 && info.st_gid == 5678, ==, given);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    /* GLib's own way to isolate the settings leaks their paths. */
    g_autofree char *config = g_test_build_filename(G_TEST_BUILT, "config", NULL);
    g_setenv("XDG_CONFIG_HOME", config, TRUE);
    g_test_add_func("/files/saving-keeps-permissions-and-links",
                    test_saving_keeps_permissions_and_links);
    g_test_add_func("/files/a-save-that-fails-half-way-leaves-the-old-file",
                    test_a_save_that_fails_half_way_leaves_the_old_file);
    g_test_add_func("/files/unreadable-files-are-named-with-the-cause",
                    test_unreadable_files_are_named_with_the_cause);
    g_test_add_func("/files/200-kills-in-mid-save-leave-a-whole-file",
                    test_200_kills_in_mid_save_leave_a_whole_file);
    g_test_add_func("/files/the-scenes-of-every-release-open-whole",
                    test_the_scenes_of_every_release_open_whole);
    g_test_add_func("/files/a-located-file-and-its-neighbours-are-remembered",
                    test_a_located_file_and_its_neighbours_are_remembered);
    g_test_add_func("/files/files-past-a-limit-are-refused-by-name",
                    test_files_past_a_limit_are_refused_by_name);
    g_test_add_func("/files/saving-keeps-attributes-and-takes-any-name",
                    test_saving_keeps_attributes_and_takes_any_name);
    return g_test_run();
}
