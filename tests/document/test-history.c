#include "base/json-format.h"
#include "document/drag.h"
#include "document/running.h"
#include "document/saving.h"
#include "document/scene-json.h"
#include "kinds/hypercube/hypercube.h"
#include "kinds/kinds.h"
#include "kinds/level/level.h"
#include "support/documents.h"

static void assert_value(OrtDocument *document, const char *name, const char *address,
                         const char *wanted)
{
    g_autofree char *value = ort_scene_get(ort_document_get_scene(document), name, address);
    g_assert_cmpstr(value, ==, wanted);
}

static void test_undo_leaves_cameras_selection_and_switches(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_run(document, "select=1 clear-position move=up select=2 phi=12 axes undo");
    test_expect(document, "pieces.0.position", "[0, 0, 0]");
    test_expect(document, "pieces.1.selected", "true");
    assert_value(document, "phi", NULL, "12");
    assert_value(document, "axes", NULL, "on");
    test_run(document, "redo");
    test_expect(document, "pieces.0.position", "[0, 2, 0]");
    test_refuses(document, "redo", "nothing to redo");
}

static void test_the_modified_mark_follows_the_history(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");
    g_autofree char *path = test_path("scene.json");
    g_autoptr(GFile) file = g_file_new_for_path(path);

    test_run(document, "orbit=5,5 zoom=2 reset slice=4:0");
    g_assert_false(ort_document_is_modified(document));
    g_assert_false(ort_document_can_undo(document));
    test_run(document, "background=#123456");
    g_assert_true(ort_document_is_modified(document));
    g_assert_true(test_save_to(document, file, NULL));
    test_run(document, "undo");
    g_assert_true(ort_document_is_modified(document));
    test_run(document, "redo");
    g_assert_false(ort_document_is_modified(document));
    test_run(document, "undo slice=4:0.1");
    g_assert_true(ort_document_is_modified(document));
    g_assert_false(ort_document_can_redo(document));
}

static void test_a_drag_is_one_step_and_can_be_cancelled(void)
{
    g_autoptr(OrtDocument) document = test_document("hypercube", "{}");

    ort_document_begin_drag(document);
    test_run(document, "slice=4:0.1 slice=4:0.2 slice=4:0.3");
    ort_document_end_drag(document);
    ort_document_begin_drag(document);
    test_run(document, "slice=4:0.4");
    ort_document_cancel_drag(document);
    assert_value(document, "slice", "4", "0.3");
    test_run(document, "undo");
    assert_value(document, "slice", "4", "0");
    g_assert_false(ort_document_can_undo(document));
}

static char *random_line(GRand *random, const GPtrArray *commands)
{
    static const char *const arguments[] = {
        "1",         "2",         "3",     "4",      "7",         "0.25",        "-3",
        "1:2",       "4:0.3",     "1,4",   "2,3:40", "1,5:-1e-7", "2:#80402010", "#123",
        "1,2",       "1,2,3",     "on",    "none",   "1e6",       "x",           "",
        "e2:1-e4:1", "e7:1-e7:2", "e2-e4", "d7-d5",  "Qd4:1",     "kd5:11",      "a1:1",
        "e1:1",      "a1:1-c5:3", "[4D]",  "[2D]",
    };
    const OrtCommand *command =
        g_ptr_array_index(commands, g_rand_int_range(random, 0, (gint32)commands->len));
    int choices = 0;

    while (command->choices && command->choices[choices].value)
        choices++;
    if (choices && g_rand_int_range(random, 0, 4))
        return g_strjoin("=", command->name,
                         command->choices[g_rand_int_range(random, 0, choices)].value, NULL);
    return g_strjoin("=", command->name,
                     ort_command_needs_argument(command)
                         ? arguments[g_rand_int_range(random, 0, G_N_ELEMENTS(arguments))]
                         : NULL,
                     NULL);
}

/* The keys of a scene file that hold the model, from whichever object has them. */
static char *list_model(JsonObject *root, const char *kind)
{
    static const char *const keys[] = {"note",
                                       "lights",
                                       "background",
                                       "dimensions",
                                       "slice",
                                       "sweep",
                                       "flatland_depth",
                                       "flatland_sweep",
                                       "objects",
                                       "may_stay_empty",
                                       "max_holes",
                                       "target_colours",
                                       "palette",
                                       "target",
                                       "pieces",
                                       "rules",
                                       "extents",
                                       "start",
                                       "moves",
                                       "ending",
                                       "tags",
                                       "comments",
                                       "wad",
                                       "iwad",
                                       "map",
                                       "split_cost",
                                       "sectors",
                                       "vertices",
                                       "lines",
                                       "things",
                                       "source",
                                       "animations",
                                       "up",
                                       "facing",
                                       "hidden",
                                       "textures",
                                       "clips",
                                       "idle",
                                       "bake"};
    JsonObject *objects[] = {root, json_object_get_object_member(root, "view"),
                             json_object_get_object_member(root, kind)};
    g_autoptr(GRegex) selection =
        g_regex_new(", \"selected\": \\w+", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
    g_autoptr(GString) model = g_string_new(NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(objects) * G_N_ELEMENTS(keys); i++) {
        JsonNode *value =
            json_object_get_member(objects[i / G_N_ELEMENTS(keys)], keys[i % G_N_ELEMENTS(keys)]);
        g_autofree char *text = value ? ort_json_format_inline(value) : NULL;
        if (text)
            g_string_append_printf(model, "%s=%s\n", keys[i % G_N_ELEMENTS(keys)], text);
    }
    return g_regex_replace_literal(selection, model->str, -1, 0, "", G_REGEX_MATCH_DEFAULT, NULL);
}

/* Wherever the history stands, the model must be saved as it was when it first stood there. */
static void check_against_saves(OrtDocument *document, GHashTable *saves)
{
    gpointer revision = GSIZE_TO_POINTER(ort_document_get_history(document)->revision);
    g_autofree char *saved = test_save(document);
    g_autoptr(JsonNode) root = json_from_string(saved, NULL);
    g_autofree char *model =
        list_model(json_node_get_object(root), ort_document_get_scene(document)->kind->name);

    if (g_hash_table_contains(saves, revision))
        g_assert_cmpstr(model, ==, g_hash_table_lookup(saves, revision));
    else
        g_hash_table_insert(saves, revision, g_steal_pointer(&model));
}

static void assert_reopens(OrtDocument *document)
{
    const OrtScene *scene = ort_document_get_scene(document);
    g_autofree char *saved = test_save(document);
    g_autoptr(GError) error = NULL;
    g_autoptr(OrtScene) reopened = ort_scene_parse(saved, ort_kinds, NULL, NULL, &error);

    g_assert_no_error(error);
    g_autofree char *again = ort_scene_format(reopened, NULL);
    g_autoptr(JsonNode) report = ort_report_json(scene);
    g_autoptr(JsonNode) report_again = ort_report_json(reopened);
    g_assert_cmpstr(again, ==, saved);
    g_assert_true(json_node_equal(report_again, report));
    g_free(ort_report_text(scene));
    ort_draw_list_unref(ort_scene_draw(scene, &(OrtFrame){.aspect = 1}));
}

/* A random puzzle may take for ever to solve, so work is tried only on a new scene. A proof of mate
 * may take for ever even there. */
static GPtrArray *list_commands(const OrtKind *kind, gboolean with_work)
{
    GPtrArray *commands = ort_commands_list(kind->commands);

    for (guint i = commands->len; i-- > 0;) {
        const OrtCommand *command = g_ptr_array_index(commands, i);
        if ((command->work != NULL) != with_work || g_str_equal(command->name, "mate"))
            g_ptr_array_remove_index(commands, i);
    }
    return commands;
}

static void test_any_commands_leave_a_scene_that_reopens_and_undoes(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);

    for (int k = 0; ort_kinds[k]; k++) {
        g_autoptr(OrtDocument) document = ort_document_new_starter(ort_kinds[k]);
        g_autoptr(GPtrArray) plain = list_commands(ort_kinds[k], FALSE);
        g_autoptr(GPtrArray) working = list_commands(ort_kinds[k], TRUE);
        /* By revision: what a save said of the model. */
        g_autoptr(GHashTable) saves = g_hash_table_new_full(NULL, NULL, NULL, g_free);
        int accepted = 0;

        check_against_saves(document, saves);
        for (int i = 0; i < 600; i++) {
            g_autofree char *line = random_line(random, i < 12 && working->len ? working : plain);
            if (!ort_document_run(document, line, NULL))
                continue;
            check_against_saves(document, saves);
            if (accepted++ % 3 == 0)
                assert_reopens(document);
        }
        g_assert_cmpint(accepted, >, 200);
        g_assert_cmpuint(g_hash_table_size(saves), >, 15);
        for (int back = 1; back >= 0; back--) {
            while (back ? ort_document_can_undo(document) : ort_document_can_redo(document)) {
                test_run(document, back ? "undo" : "redo");
                check_against_saves(document, saves);
            }
        }
    }
}

static void test_another_work_does_not_take_over_the_file(void)
{
    g_autoptr(OrtDocument) document = test_document("chess", "{'dimensions': 2}");
    g_autofree char *path = test_path("mine.json");
    g_autoptr(GFile) file = g_file_new_for_path(path);

    test_run(document, "play=e4");
    g_assert_true(test_save_to(document, file, NULL));
    test_run(document, "paste=1.d4");
    g_assert_null(ort_document_get_file(document));
    test_run(document, "undo");
    g_assert_true(g_file_equal(ort_document_get_file(document), file));
}

static void test_the_selection_follows_its_piece(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");

    test_run(document, "select=2 remove-piece select=3 undo");
    test_expect(document, "pieces.2.selected", "false");
    test_expect(document, "pieces.3.selected", "true");
}

static void test_renaming_a_map_leaves_the_walker(void)
{
    g_autoptr(OrtDocument) document = ort_document_new_starter(ort_kind_find("level"));

    test_run(document, "map=E1M1 go-to=100,100 undo");
    assert_value(document, "map", NULL, "MAP01");
    assert_value(document, "go-to", NULL, "100,100");
}

static void write_triangles(const char *path, int count)
{
    g_autoptr(GString) text = g_string_new("v 0 0 0\nv 1 0 0\n");

    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "v 0 1 %d\nf 1 2 -1\n", i);
    g_assert_true(g_file_set_contents(path, text->str, -1, NULL));
}

static void test_undo_does_not_take_back_a_reloaded_model(void)
{
    g_autofree char *path = test_path("model.obj");

    write_triangles(path, 1);
    g_autoptr(OrtDocument) document = ort_document_new(test_load("model.obj", 0, NULL), NULL);
    test_run(document, "fps=5");
    write_triangles(path, 3);
    test_run(document, "reload undo");
    test_expect(document, "triangles", "3");
    g_assert_false(ort_document_can_undo(document));
}

static int count_sectors(OrtDocument *document)
{
    return (int)ort_level_of(ort_document_get_scene(document)).derived->map->sectors->len;
}

static void test_undo_does_not_take_back_a_reloaded_wad(void)
{
    g_autoptr(OrtDocument) drawn = test_document("level", "{}");

    test_run(drawn, "sector=2000,0;2000,64;2064,64");
    g_assert_true(test_export(drawn, NULL, "map.wad", NULL));
    g_autoptr(OrtDocument) document = ort_document_new(test_load("map.wad", 0, NULL), NULL);
    int before = count_sectors(document);
    test_run(document, "background=#123456");
    test_run(drawn, "sector=3000,0;3000,64;3064,64");
    g_assert_true(test_export(drawn, NULL, "map.wad", NULL));
    test_run(document, "reload undo");
    g_assert_cmpint(count_sectors(document), ==, before + 1);
}

static void test_steps_share_what_they_leave_alone(void)
{
    g_autoptr(OrtDocument) shapes = test_document("hypercube", "{}");
    g_autoptr(OrtDocument) level = ort_document_new_starter(ort_kind_find("level"));
    g_autoptr(GPtrArray) cuts =
        g_ptr_array_ref(ort_hypercube_of(ort_document_get_scene(shapes)).derived->cuts);
    g_autoptr(GArray) nodes =
        g_array_ref(ort_level_of(ort_document_get_scene(level)).derived->built->nodes);

    test_run(shapes, "background=#123456 undo");
    g_assert_true(g_ptr_array_index(ort_hypercube_of(ort_document_get_scene(shapes)).derived->cuts,
                                    0) == g_ptr_array_index(cuts, 0));
    test_run(level, "select=thing:0 move=8,8 select=sector:0 set=light:77 undo");
    g_assert_true(ort_level_of(ort_document_get_scene(level)).derived->built->nodes == nodes);
}

static gsize weigh_heavily(gconstpointer model, gconstpointer other)
{
    return (gsize)ORT_HISTORY_MAX_MIB * 1024 * 1024 / 10;
}

static void test_the_oldest_steps_go_past_the_limit(void)
{
    OrtKind heavy = *ort_kind_find("hypercube");
    int undone = 0;

    heavy.model.weigh = weigh_heavily;
    g_autoptr(OrtDocument) document = ort_document_new_starter(&heavy);
    for (int i = 1; i <= 30; i++) {
        g_autofree char *line = g_strdup_printf("size=%d", i + 1);
        test_run(document, line);
    }
    for (; ort_document_can_undo(document); undone++)
        test_run(document, "undo");
    g_assert_cmpint(undone, ==, 9);
    assert_value(document, "size", NULL, "22");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/document/undo-leaves-cameras-selection-and-switches",
                    test_undo_leaves_cameras_selection_and_switches);
    g_test_add_func("/document/the-modified-mark-follows-the-history",
                    test_the_modified_mark_follows_the_history);
    g_test_add_func("/document/a-drag-is-one-step-and-can-be-cancelled",
                    test_a_drag_is_one_step_and_can_be_cancelled);
    g_test_add_func("/document/any-commands-leave-a-scene-that-reopens-and-undoes",
                    test_any_commands_leave_a_scene_that_reopens_and_undoes);
    g_test_add_func("/document/another-work-does-not-take-over-the-file",
                    test_another_work_does_not_take_over_the_file);
    g_test_add_func("/document/the-selection-follows-its-piece",
                    test_the_selection_follows_its_piece);
    g_test_add_func("/document/renaming-a-map-leaves-the-walker",
                    test_renaming_a_map_leaves_the_walker);
    g_test_add_func("/document/undo-does-not-take-back-a-reloaded-model",
                    test_undo_does_not_take_back_a_reloaded_model);
    g_test_add_func("/document/undo-does-not-take-back-a-reloaded-wad",
                    test_undo_does_not_take_back_a_reloaded_wad);
    g_test_add_func("/document/steps-share-what-they-leave-alone",
                    test_steps_share_what_they_leave_alone);
    g_test_add_func("/document/the-oldest-steps-go-past-the-limit",
                    test_the_oldest_steps_go_past_the_limit);
    return g_test_run();
}
