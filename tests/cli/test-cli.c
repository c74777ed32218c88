/* Runs orthant-cli itself, on the files in cases/ among others.
 *
 * A case gives a "scene", or "text" or "base64" with perhaps a "suffix" and an "encoding". With
 * "keeps", saving must keep all that the scene holds. Any "edit" commands are applied. With
 * "export", a suffix, the scene goes through such a file, which must have each text in "contains".
 * Then "run" (by default info --json) must print what "expect" holds, or a step must be refused
 * with the words in "refuse". */
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#include "base/json-format.h"
#include "base/json-parse.h"
#include "support/cli.h"

static JsonArray *list_of(JsonObject *example, const char *key)
{
    return json_object_has_member(example, key) ? json_object_get_array_member(example, key) : NULL;
}

static char *without_spaces(const char *text)
{
    g_auto(GStrv) words = g_strsplit_set(text, " \n", -1);
    return g_strjoinv("", words);
}

static char *encode_input(JsonObject *example, gsize *size)
{
    if (json_object_has_member(example, "base64"))
        return (char *)g_base64_decode(json_object_get_string_member(example, "base64"), size);

    JsonNode *scene = json_object_get_member(example, "scene");
    g_autofree char *text =
        scene ? ort_json_format(scene) : g_strdup(json_object_get_string_member(example, "text"));
    return g_convert(text, -1,
                     json_object_get_string_member_with_default(example, "encoding", "utf-8"),
                     "utf-8", NULL, size, NULL);
}

static char *write_input(JsonObject *example)
{
    char *name = g_strconcat(
        "in", json_object_get_string_member_with_default(example, "suffix", ".json"), NULL);
    g_autofree char *path = test_path(name);
    gsize size;
    g_autofree char *bytes = encode_input(example, &size);

    g_assert_true(g_file_set_contents(path, bytes, (gssize)size, NULL));
    return name;
}

static void check_saves(JsonObject *example)
{
    g_autofree char *first = cli_get("a.json");
    g_autofree char *second = cli_get("b.json");
    g_autoptr(JsonNode) saved = ort_json_parse(second, NULL);

    g_assert_cmpstr(second, ==, first);
    if (json_object_has_member(example, "keeps"))
        cli_assert_holds(saved, json_object_get_member(example, "scene"));
}

/* Returns the name of the file. */
static char *check_export(JsonObject *example, const char *scene)
{
    char *name = g_strconcat("out", json_object_get_string_member(example, "export"), NULL);
    g_autofree char *convert = g_strdup_printf("convert %s -o %s", scene, name);
    JsonArray *texts = list_of(example, "contains");
    g_auto(CliOutcome) outcome = {0};

    g_assert_cmpint(cli_run(&outcome, convert), ==, 0);
    for (guint i = 0; texts && i < json_array_get_length(texts); i++) {
        g_autofree char *text = cli_get(name);
        g_autofree char *written = without_spaces(text);
        g_autofree char *wanted = without_spaces(json_array_get_string_element(texts, i));
        assert_contains(written, wanted);
    }
    return name;
}

/* Stops at the first step that is refused. */
static void run_case(JsonObject *example, CliOutcome *outcome)
{
    g_autofree char *input = write_input(example);
    g_autofree char *convert = g_strdup_printf("convert %s -o a.json", input);
    JsonArray *edit = list_of(example, "edit");
    JsonArray *job = list_of(example, "run");

    if (cli_run(outcome, convert) != 0)
        return;
    g_assert_cmpint(cli_run(outcome, "convert a.json -o b.json"), ==, 0);
    check_saves(example);
    if (edit && cli_run_with(outcome, "edit a.json -o b.json", edit, 0) != 0)
        return;

    g_autofree char *file = json_object_has_member(example, "export")
                                ? check_export(example, "b.json")
                                : g_strdup("b.json");
    g_autofree char *ask = job ? g_strjoin(" ", json_array_get_string_element(job, 0), file, NULL)
                               : g_strdup_printf("info %s --json", file);
    cli_run_with(outcome, ask, job, 1);
}

static void test_case(gconstpointer data)
{
    JsonObject *example = (JsonObject *)data;
    g_auto(CliOutcome) outcome = {0};

    run_case(example, &outcome);
    if (json_object_has_member(example, "refuse")) {
        g_assert_cmpint(outcome.status, ==, 1);
        assert_contains(outcome.errors, json_object_get_string_member(example, "refuse"));
        return;
    }
    if (outcome.status != 0)
        g_error("%s", outcome.errors);
    g_autoptr(JsonNode) result = ort_json_parse(outcome.output, NULL);
    cli_assert_holds(result, json_object_get_member(example, "expect"));
}

static void test_wrong_usage_exits_with_2(void)
{
    static const char *const lines[] = {"",
                                        "frobnicate",
                                        "new origami -o x.json",
                                        "new soma",
                                        "info",
                                        "info a.json --nonsense",
                                        "edit a.json -o x.json",
                                        "edit a.json -o x.json frobnicate",
                                        "edit a.json -o x.json rotate",
                                        "render a.json -o x.png --size 0x5",
                                        "render a.json -o a.json",
                                        "info  --json",
                                        "convert -o  a.json"};
    g_auto(CliOutcome) outcome = {0};

    g_assert_cmpint(cli_run(&outcome, "new SOMA -o a.json"), ==, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_assert_cmpint(cli_run(&outcome, lines[i]), ==, 2);
        g_assert_cmpstr(outcome.output, ==, "");
    }
}

static void test_a_refusal_is_one_line_and_touches_no_file(void)
{
    g_autofree char *path = test_path("a.json");
    g_auto(CliOutcome) outcome = {0};

    g_assert_cmpint(cli_run(&outcome, "new soma -o a.json"), ==, 0);
    g_autofree char *before = test_read(path);
    g_assert_cmpint(cli_run(&outcome, "edit a.json -o a.json select=1 move=up select=1,2 rotate=x"),
                    ==, 1);
    g_assert_cmpstr(
        outcome.errors, ==,
        "orthant-cli: rotate: 2 pieces are selected, but this works on one piece at a time\n");
    g_autofree char *after = test_read(path);
    g_assert_cmpstr(after, ==, before);
    g_assert_cmpint(cli_run(&outcome, "info a.json"), ==, 0);
    assert_contains(outcome.output, "\n  7 Branch Tetra Cube: (");
}

static void test_render_needs_no_display(void)
{
    g_autofree char *path = test_path("a.png");
    g_auto(CliOutcome) outcome = {0};

    g_assert_cmpint(cli_run(&outcome, "new hypercube -o a.json"), ==, 0);
    g_assert_cmpint(cli_run(&outcome, "edit a.json -o a.json background=#102030 target-y=1:500"),
                    ==, 0);
    for (int camera = 1; camera <= 2; camera++) {
        g_assert_cmpint(cli_run(&outcome, camera == 1
                                              ? "render a.json -o a.png --size 65x33"
                                              : "render a.json -o a.png --size 65x33 --camera 2"),
                        ==, 0);
        g_autoptr(GdkPixbuf) picture = test_read_png(path);
        g_assert_cmpint(gdk_pixbuf_get_width(picture), ==, 65);
        g_assert_cmpint(gdk_pixbuf_get_height(picture), ==, 33);
        /* Only the second camera has the cube in its middle. */
        const guint8 *middle = gdk_pixbuf_read_pixels(picture) + (gsize)4 * (16 * 65 + 32);
        g_assert_cmpint(memcmp(middle, "\x10\x20\x30", 3) == 0, ==, camera == 1);
    }
}

static void add_cases(const char *area)
{
    g_autofree char *name = g_strconcat(area, ".json", NULL);
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "cases", name, NULL);
    g_autofree char *text = test_read(path);
    g_autoptr(JsonNode) cases = ort_json_parse(text, NULL);

    for (guint i = 0; i < json_array_get_length(json_node_get_array(cases)); i++) {
        JsonObject *example = json_array_get_object_element(json_node_get_array(cases), i);
        g_autofree char *test =
            g_strdup_printf("/cli/%s/%s", area, json_object_get_string_member(example, "name"));
        g_test_add_data_func_full(test, json_object_ref(example), test_case,
                                  (GDestroyNotify)json_object_unref);
    }
}

static void test_a_result_that_cannot_be_written_is_a_failure(void)
{
    const char *words[] = {"sh", "-c", "\"$ORTHANT_CLI\" commands level >/dev/full", NULL};
    int status;

    g_assert_true(g_spawn_sync(NULL, (char **)words, NULL,
                               G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL,
                               NULL, &status, NULL));
    g_assert_cmpint(status, ==, 1 << 8);
}

int main(int argc, char **argv)
{
    static const char *const areas[] = {"analysis", "files",     "workbench", "hypercube", "soma",
                                        "chess",    "level",     "maps",      "misreads",  "burrs",
                                        "standing", "polytopes", "released-1"};

    g_test_init(&argc, &argv, NULL);
    g_unsetenv("DISPLAY");
    g_unsetenv("WAYLAND_DISPLAY");
    g_test_add_func("/cli/wrong-usage-exits-with-2", test_wrong_usage_exits_with_2);
    g_test_add_func("/cli/a-refusal-is-one-line-and-touches-no-file",
                    test_a_refusal_is_one_line_and_touches_no_file);
    g_test_add_func("/cli/render-needs-no-display", test_render_needs_no_display);
    for (gsize i = 0; i < G_N_ELEMENTS(areas); i++)
        add_cases(areas[i]);
    g_test_add_func("/cli/a-result-that-cannot-be-written-is-a-failure",
                    test_a_result_that_cannot_be_written_is_a_failure);
    return g_test_run();
}
