#include <math.h>

#include "document/document.h"
#include "document/scene-json.h"
#include "kinds/kinds.h"
#include "support/documents.h"

static void test_a_bad_value_is_named_with_its_path_and_limit(void)
{
    static const char *const cases[][3] = {
        {"hypercube", "'hypercube': {'objects': [{}, {'turns': [{'plane': [1, 5]}]}]}",
         "hypercube.objects[1].turns[0].plane[1]: 5 is not a whole number from 1 to 4"},
        {"hypercube", "'hypercube': {'objects': [{'turns': [{'plane': [2, 2]}]}]}",
         "[2, 2] is not two different axes"},
        {"hypercube", "'cameras': [{'r': 0}]", "cameras[0].r: 0 is not a number from 0.001"},
        {"hypercube", "'lights': [{'colour': 'red'}]", "lights[0].colour: \"red\" is not a colour"},
        {"soma", "'soma': {'pieces': [{'cells': [[0, 0]]}]}",
         "soma.pieces[0].cells[0]: [0, 0] has length 2, but needs length 3"},
        {"soma", "'soma': {'target': [[0, 0, 0], [0, 0, 0]]}", "listed twice"},
        {"soma", "'soma': {'pieces': [{}]}", "soma.pieces[0].cells: This key is missing"},
        {"chess", "'chess': {'moves': ['e2:1-e4:1', 'e2:1-e4:1']}",
         "chess.moves[1]: e2:1-e4:1 is not legal"},
        {"chess", "'chess': {'start': {'pieces': ['Ke1:4']}}", "the cells are a1:1 to h8:3"},
        {"chess", "'chess': {'extents': [6, 8]}", "chess.extents[0]: 6 is not 8"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(test_parse(cases[i][0], cases[i][1], &error));
        assert_contains(error->message, cases[i][2]);
    }
}

static void test_unknown_keys_survive_where_they_were_with_a_warning(void)
{
    g_autofree char *text = test_json("{'format': 'orthant', 'version': 1, 'kind': 'HyperCube', "
                                      "'author': {'name': 'Zoë'}, 'cameras': [{'lens': 35}], "
                                      "'hypercube': {'objects': [{'turns': [{'plane': [1, 2]}, "
                                      "{'plane': [1, 4], 'why': [1e-10]}]}]}}");
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(OrtDocument) document =
        ort_document_new(ort_scene_parse(text, ort_kinds, NULL, warnings, NULL), NULL);

    g_assert_cmpuint(warnings->len, ==, 3);
    assert_contains((char *)g_ptr_array_index(warnings, 0), "hypercube.objects[0].turns[1].why");
    test_run(document, "remove-turn=1 reset-camera");
    g_autofree char *saved = test_save(document);
    assert_contains(saved, "{\"plane\": [1, 4], \"degrees\": 0, \"why\": [1e-10]}");
    assert_contains(saved, "\"lens\": 35");
    assert_contains(saved, "\"author\": {\"name\": \"Zoë\"}");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/json/a-bad-value-is-named-with-its-path-and-limit",
                    test_a_bad_value_is_named_with_its_path_and_limit);
    g_test_add_func("/json/unknown-keys-survive-where-they-were-with-a-warning",
                    test_unknown_keys_survive_where_they_were_with_a_warning);
    return g_test_run();
}
