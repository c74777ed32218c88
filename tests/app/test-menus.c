#include <string.h>

#include "app/files/examples.h"
#include "app/panels/expression.h"
#include "app/window/menus.h"
#include "base/error.h"
#include "kinds/kinds.h"
#include "support/documents.h"

static GPtrArray *list_entries(const OrtKind *kind)
{
    g_autoptr(GMenuModel) menus = ort_menus_new(kind, NULL, FALSE);
    return ort_menus_list(menus);
}

/* "<Shift><Alt>x" and "<Alt><Shift>X" are one key. */
static char *normalise(const char *key)
{
    GdkModifierType modifiers;
    guint keyval;

    if (strchr(key, '+'))
        return g_strdup(key);
    g_assert_true(gtk_accelerator_parse(key, &keyval, &modifiers));
    return gtk_accelerator_name(keyval, modifiers);
}

static void test_no_key_has_two_commands(void)
{
    for (int k = 0; ort_kinds[k]; k++) {
        g_autoptr(GPtrArray) entries = list_entries(ort_kinds[k]);
        g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

        /* The start of the sequences. */
        g_hash_table_add(taken, g_strdup("q"));
        for (guint i = 0; i < entries->len; i++) {
            const OrtMenuEntry *entry = g_ptr_array_index(entries, i);
            for (char **key = entry->keys; *key; key++) {
                g_autofree char *name = normalise(*key);
                if (!g_hash_table_add(taken, g_strconcat(entry->own ? "own " : "", name, NULL)))
                    g_error("%s: %s is bound twice", ort_kinds[k]->name, *key);
                /* Anywhere else, a plain key would steal typing from an entry. */
                g_assert_true(entry->in_view || strstr(*key, "<Control>") ||
                              strstr(*key, "<Alt>") || **key == 'F');
            }
        }
        g_assert_cmpuint(g_hash_table_size(taken), >, 40);
    }
}

static void test_no_mnemonic_in_the_bar_is_a_fine_step(void)
{
    g_autoptr(GMenuModel) bar = ort_menus_new(ort_kinds[0], NULL, FALSE);
    g_autoptr(GString) taken = g_string_new("nsewud");

    g_assert_cmpint(g_menu_model_get_n_items(bar), ==, 6);
    for (int i = 0; i < g_menu_model_get_n_items(bar); i++) {
        g_autofree char *label = NULL;
        g_menu_model_get_item_attribute(bar, i, G_MENU_ATTRIBUTE_LABEL, "s", &label);
        char letter = g_ascii_tolower(strchr(label, '_')[1]);
        g_assert_null(strchr(taken->str, letter));
        g_string_append_c(taken, letter);
    }
}

static void test_every_command_is_in_the_menus_and_the_manual(void)
{
    g_autofree char *manual =
        test_read(g_test_get_filename(G_TEST_DIST, "..", "docs", "commands.md", NULL));

    for (int k = 0; ort_kinds[k]; k++) {
        g_autoptr(GPtrArray) entries = list_entries(ort_kinds[k]);
        g_autoptr(GPtrArray) commands = ort_commands_list(ort_kinds[k]->commands);

        for (guint c = 0; c < commands->len; c++) {
            const OrtCommand *command = g_ptr_array_index(commands, c);
            g_autofree char *quoted = g_strconcat("`", command->name, NULL);
            gboolean found = FALSE;

            for (guint i = 0; i < entries->len; i++) {
                const OrtMenuEntry *entry = g_ptr_array_index(entries, i);
                const char *name = g_str_equal(entry->action, "win.ask")
                                       ? g_variant_get_string(entry->target, NULL)
                                       : strchr(entry->action, '.') + 1;
                found |= g_str_equal(name, command->name);
            }
            g_assert_true(found);
            g_assert_true(ort_commands_find(ort_kinds[k]->commands, command->name) == command);
            if (!strstr(manual, quoted))
                g_error("docs/commands.md lacks %s", command->name);
        }
    }
}

static void test_every_example_opens(void)
{
    g_autoptr(GMenuModel) kinds = ort_menus_examples();

    g_assert_cmpint(g_menu_model_get_n_items(kinds), ==, g_strv_length((char **)ort_kinds));
    for (int k = 0; ort_kinds[k]; k++) {
        g_autoptr(GMenuModel) examples = g_menu_model_get_item_link(kinds, k, G_MENU_LINK_SUBMENU);
        for (int i = 0; i < g_menu_model_get_n_items(examples); i++) {
            g_autofree char *name = NULL;
            g_autoptr(GError) error = NULL;
            g_menu_model_get_item_attribute(examples, i, G_MENU_ATTRIBUTE_TARGET, "s", &name);
            g_autoptr(OrtScene) scene = ort_example_load(name, &error);
            g_assert_no_error(error);
            g_assert_true(scene->kind == ort_kinds[k]);
        }
    }
}

static void test_number_fields_take_expressions(void)
{
    static const struct {
        const char *text;
        double value;
    } cases[] = {{"cos(60)", 0.5}, {"sqrt(2)/2", G_SQRT2 / 2},
                 {"1/3", 1 / 3.0}, {"phi^2 - phi", 1},
                 {"atan(1)", 45},  {"-2^2", -4}};
    static const char *const untouched[] = {"1,5", "1/0", "cos(", "1,2,3", "", "ä"};

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *number = ort_expression_evaluate(cases[i].text);
        g_assert_cmpfloat_with_epsilon(g_ascii_strtod(number, NULL), cases[i].value, 1e-12);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(untouched); i++) {
        g_autofree char *text = ort_expression_evaluate(untouched[i]);
        g_assert_cmpstr(text, ==, untouched[i]);
    }
}

int main(int argc, char **argv)
{
    gtk_test_init(&argc, &argv, NULL);
    g_test_add_func("/menus/no-key-has-two-commands", test_no_key_has_two_commands);
    g_test_add_func("/menus/no-mnemonic-in-the-bar-is-a-fine-step",
                    test_no_mnemonic_in_the_bar_is_a_fine_step);
    g_test_add_func("/menus/every-command-is-in-the-menus-and-the-manual",
                    test_every_command_is_in_the_menus_and_the_manual);
    g_test_add_func("/menus/every-example-opens", test_every_example_opens);
    g_test_add_func("/menus/number-fields-take-expressions", test_number_fields_take_expressions);
    return g_test_run();
}
