/* Holds the JSON Schema, and the commands themselves, to the declarations of the settings. */
#include <string.h>

#include "document/running.h"
#include "kinds/kinds.h"
#include "support/documents.h"

static JsonObject *schema;

static JsonObject *resolve(JsonObject *node)
{
    while (json_object_has_member(node, "$ref") || json_object_has_member(node, "items"))
        node = json_object_has_member(node, "items")
                   ? json_object_get_object_member(node, "items")
                   : json_object_get_object_member(
                         json_object_get_object_member(schema, "$defs"),
                         strrchr(json_object_get_string_member(node, "$ref"), '/') + 1);
    return node;
}

static JsonObject *find_rule(const char *path)
{
    g_auto(GStrv) steps = g_strsplit(path, ".", -1);
    JsonObject *node = schema;

    for (char **step = steps; *step; step++) {
        JsonObject *members = json_object_get_object_member(node, "properties");
        if (!json_object_has_member(members, *step))
            g_error("The schema lacks %s", path);
        node = resolve(json_object_get_object_member(members, *step));
    }
    return node;
}

static char *join_words(JsonArray *values)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < json_array_get_length(values); i++) {
        JsonNode *value = json_array_get_element(values, i);
        g_autofree char *word = json_to_string(value, FALSE);
        if (!JSON_NODE_HOLDS_NULL(value))
            g_string_append_printf(text, " %s", g_strstrip(g_strdelimit(word, "\"", ' ')));
    }
    return g_string_free(text, FALSE);
}

static char *describe_rule(JsonObject *rule)
{
    if (json_object_has_member(rule, "enum"))
        return join_words(json_object_get_array_member(rule, "enum"));
    return g_strdup_printf("%s %g %g", json_object_get_string_member(rule, "type"),
                           json_object_get_double_member_with_default(rule, "minimum", 0),
                           json_object_get_double_member_with_default(rule, "maximum", 0));
}

static char *describe_setting(const OrtCommand *command)
{
    static const char *const types[] = {[ORT_SETTING_SWITCH] = "boolean",
                                        [ORT_SETTING_WHOLE] = "integer",
                                        [ORT_SETTING_NUMBER] = "number"};
    const OrtSetting *setting = &command->setting;
    GString *text = g_string_new(NULL);

    if (setting->words)
        g_string_printf(text, " %s %s", setting->words[0], setting->words[1]);
    else if (setting->type == ORT_SETTING_CHOICE)
        for (const OrtChoice *choice = command->choices + (setting->least < 0); choice->value;
             choice++)
            g_string_append_printf(text, " %s", choice->value);
    else
        g_string_printf(text, "%s %g %g", types[setting->type], setting->least, setting->most);
    return g_string_free(text, FALSE);
}

static void test_the_schema_agrees_with_every_setting(void)
{
    g_autofree char *file =
        g_test_build_filename(G_TEST_DIST, "..", "docs", "scene.schema.json", NULL);
    g_autofree char *text = test_read(file);
    g_autoptr(JsonNode) root = json_from_string(text, NULL);
    int checked = 0;

    schema = json_node_get_object(root);
    for (int k = 0; ort_kinds[k]; k++) {
        g_autoptr(GPtrArray) commands = ort_commands_list(ort_kinds[k]->commands);
        for (guint i = 0; i < commands->len; i++) {
            const OrtCommand *command = g_ptr_array_index(commands, i);
            if (!command->setting.key)
                continue;
            g_autofree char *path =
                command->setting.home == ORT_HOME_VIEW
                    ? g_strdup(command->setting.key)
                    : g_strjoin(".", ort_kinds[k]->name, command->setting.key, NULL);
            g_autofree char *found = describe_rule(find_rule(path));
            g_autofree char *wanted = describe_setting(command);
            if (!g_str_equal(found, wanted)) {
                g_printerr("%s is “%s” in the schema, but “%s” in its declaration\n", path, found,
                           wanted);
                g_test_fail();
            }
            checked++;
        }
    }
    g_assert_cmpint(checked, >, 70);
}

static void test_every_number_keeps_to_its_range(void)
{
    for (int k = 0; ort_kinds[k]; k++) {
        g_autoptr(OrtDocument) document = ort_document_new_starter(ort_kinds[k]);
        g_autoptr(GPtrArray) commands = ort_commands_list(ort_kinds[k]->commands);
        for (guint i = 0; i < commands->len; i++) {
            const OrtCommand *command = g_ptr_array_index(commands, i);
            const OrtSetting *setting = &command->setting;
            if (setting->type != ORT_SETTING_WHOLE && setting->type != ORT_SETTING_NUMBER)
                continue;
            g_autofree char *under = g_strdup_printf("%s=%f", command->name, setting->least - 1);
            g_autofree char *over = g_strdup_printf("%s=%f", command->name, setting->most + 1);
            g_assert_true(setting->fallback >= setting->least &&
                          setting->fallback <= setting->most);
            g_assert_false(ort_document_run(document, under, NULL));
            g_assert_false(ort_document_run(document, over, NULL));
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/settings/the-schema-agrees-with-every-setting",
                    test_the_schema_agrees_with_every_setting);
    g_test_add_func("/settings/every-number-keeps-to-its-range",
                    test_every_number_keeps_to_its_range);
    return g_test_run();
}
