#include <math.h>

#include "base/json-format.h"
#include "base/json-parse.h"
#include "base/text.h"
#include "support/basics.h"

static void test_every_double_reads_back_the_same(void)
{
    static const double awkward[] = {0.1,    1e-10,       1e21,
                                     -0.0,   1e15,        123456789012345680.0,
                                     5e-324, G_MAXDOUBLE, 9223372036854775808.0};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);

    for (gsize i = 0; i < 3000; i++) {
        double value = i < G_N_ELEMENTS(awkward)
                           ? awkward[i]
                           : ldexp(g_rand_double(random) - 0.5, g_rand_int_range(random, -80, 80));
        g_autofree char *text = g_strdup_printf("[%s]", ort_number_exact(value).text);
        g_autoptr(JsonNode) tree = ort_json_parse(text, NULL);
        double back = json_array_get_double_element(json_node_get_array(tree), 0);
        g_assert_cmpmem(&back, sizeof back, &value, sizeof value);
    }
    g_assert_cmpstr(ort_number_exact(0.1).text, ==, "0.1");
}

static void test_strings_and_huge_integers_survive(void)
{
    g_autoptr(JsonNode) tree = ort_json_parse("{\"\\u00e9\": [\"a\\\"\\\\\\n\\t\\ud83d\\ude00\", "
                                              "100000000000000000000, 9007199254740993]}",
                                              NULL);
    g_autofree char *text = ort_json_format_inline(tree);

    g_assert_cmpstr(text, ==, "{\"é\": [\"a\\\"\\\\\\n\\u0009😀\", 1e+20, 9007199254740993]}");
}

static void test_a_syntax_error_names_its_line_and_cause(void)
{
    static const char *const cases[][2] = {
        {" \n", "empty"},
        {"{\n'a': 1,\n}", "line 3: JSON allows no comma"},
        {"{\r\n// note\r\n}", "line 2: JSON has no comments"},
        {"{'a': 010}", "does not write a number"},
        {"{'a': 1e400}", "too large"},
        {"{'a': 1 'b': 2}", "Expected a comma"},
        {"{'a': 1, 'a': 2}", "twice"},
        {"{“a”: 1}", "straight double quotes"},
        {"{'a': 'C:\\maps'}", "backslash"},
        {"{'a': '\\ud83d'}", "escape"},
        {"{'a': [1,", "ends too soon"},
        {"{} {}", "More text"},
        {"solid cube", "not JSON"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = test_json(cases[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_null(ort_json_parse(text, &error));
        assert_contains(error->message, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/json/every-double-reads-back-the-same",
                    test_every_double_reads_back_the_same);
    g_test_add_func("/json/strings-and-huge-integers-survive",
                    test_strings_and_huge_integers_survive);
    g_test_add_func("/json/a-syntax-error-names-its-line-and-cause",
                    test_a_syntax_error_names_its_line_and_cause);
    return g_test_run();
}
