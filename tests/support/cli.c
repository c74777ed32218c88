#include "support/cli.h"

#include <math.h>

#include "base/files.h"
#include "base/json-format.h"
#include "base/json-parse.h"

void cli_outcome_clear(CliOutcome *outcome)
{
    g_clear_pointer(&outcome->output, g_free);
    g_clear_pointer(&outcome->errors, g_free);
}

int cli_run_with(CliOutcome *outcome, const char *words, JsonArray *more, guint first)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) split = g_strsplit(words, " ", -1);

    g_strv_builder_add(builder, g_getenv("ORTHANT_CLI"));
    g_strv_builder_addv(builder, (const char **)split);
    for (guint i = first; more && i < json_array_get_length(more); i++)
        g_strv_builder_add(builder, json_array_get_string_element(more, i));

    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    g_autofree char *folder = test_path(".");
    g_autoptr(GError) error = NULL;

    cli_outcome_clear(outcome);
    g_spawn_sync(folder, arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, &outcome->output,
                 &outcome->errors, &outcome->status, &error);
    g_assert_no_error(error);
    g_spawn_check_wait_status(outcome->status, &error);
    g_assert_true(!error || error->domain == G_SPAWN_EXIT_ERROR);
    outcome->status = error ? error->code : 0;
    return outcome->status;
}

int cli_run(CliOutcome *outcome, const char *words)
{
    return cli_run_with(outcome, words, NULL, 0);
}

void cli_assert_holds(JsonNode *found, JsonNode *wanted)
{
    g_assert_nonnull(found);
    g_assert_cmpint(JSON_NODE_TYPE(found), ==, JSON_NODE_TYPE(wanted));
    if (JSON_NODE_HOLDS_OBJECT(wanted)) {
        g_autoptr(GList) keys = json_object_get_members(json_node_get_object(wanted));
        for (GList *key = keys; key; key = key->next)
            cli_assert_holds(json_object_get_member(json_node_get_object(found), key->data),
                             json_object_get_member(json_node_get_object(wanted), key->data));
    } else if (JSON_NODE_HOLDS_ARRAY(wanted)) {
        JsonArray *array = json_node_get_array(wanted);
        g_assert_cmpuint(json_array_get_length(json_node_get_array(found)), ==,
                         json_array_get_length(array));
        for (guint i = 0; i < json_array_get_length(array); i++)
            cli_assert_holds(json_array_get_element(json_node_get_array(found), i),
                             json_array_get_element(array, i));
    } else if (json_node_get_value_type(wanted) == G_TYPE_DOUBLE) {
        g_assert_cmpfloat_with_epsilon(json_node_get_double(found), json_node_get_double(wanted),
                                       1e-9 + 1e-7 * fabs(json_node_get_double(wanted)));
    } else {
        g_autofree char *found_text = ort_json_format_inline(found);
        g_autofree char *wanted_text = ort_json_format_inline(wanted);
        g_assert_cmpstr(found_text, ==, wanted_text);
    }
}

static void run_well(CliOutcome *outcome, const char *words)
{
    if (cli_run(outcome, words) != 0)
        g_error("%s: %s", words, outcome->errors);
}

void cli_do(const char *words)
{
    g_auto(CliOutcome) outcome = {0};
    run_well(&outcome, words);
}

void cli_says(const char *words, const char *said)
{
    g_auto(CliOutcome) outcome = {0};

    run_well(&outcome, words);
    g_autofree char *both = g_strconcat(outcome.output, outcome.errors, NULL);
    assert_contains(both, said);
}

void cli_expect(const char *words, const char *json)
{
    g_auto(CliOutcome) outcome = {0};
    g_autofree char *text = test_json(json);
    g_autoptr(JsonNode) wanted = ort_json_parse(text, NULL);

    run_well(&outcome, words);
    g_autoptr(JsonNode) found = ort_json_parse(outcome.output, NULL);
    cli_assert_holds(found, wanted);
}

void cli_spares(const char *words, const char *cause, const char *name)
{
    g_auto(CliOutcome) outcome = {0};
    g_autoptr(GBytes) before = cli_get_bytes(name);

    g_assert_cmpint(cli_run(&outcome, words), ==, 1);
    assert_contains(outcome.errors, cause);
    g_autoptr(GBytes) after = cli_get_bytes(name);
    g_assert_true(g_bytes_equal(before, after));
}

void cli_put(const char *name, const char *text)
{
    g_autofree char *path = test_path(name);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

void cli_put_json(const char *name, const char *text)
{
    g_autofree char *json = test_json(text);
    cli_put(name, json);
}

char *cli_get(const char *name)
{
    g_autofree char *path = test_path(name);
    return test_read(path);
}

GBytes *cli_get_bytes(const char *name)
{
    g_autofree char *path = test_path(name);
    char *data;
    gsize size;

    g_assert_true(g_file_get_contents(path, &data, &size, NULL));
    return g_bytes_new_take(data, size);
}

gboolean cli_has(const char *name)
{
    g_autofree char *path = test_path(name);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

void cli_assert_file_contains(const char *name, const char *words)
{
    g_autoptr(GBytes) raw = cli_get_bytes(name);
    g_autoptr(GBytes) bytes = ort_bytes_gunzip(raw, NULL);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

    assert_contains(text, words);
}
