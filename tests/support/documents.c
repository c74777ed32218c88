#include <glib/gstdio.h>
#include <string.h>

#include "base/json-format.h"
#include "document/pointer.h"
#include "document/running.h"
#include "document/saving.h"
#include "document/scene-file.h"
#include "document/scene-json.h"
#include "export/exporters.h"
#include "kinds/kinds.h"
#include "support/documents.h"

OrtScene *test_parse(const char *kind, const char *members, GError **error)
{
    g_autofree char *loose =
        g_strdup_printf("{'format': 'orthant', 'version': 1, 'kind': '%s', %s}", kind, members);
    g_autofree char *text = test_json(loose);

    return ort_scene_parse(text, ort_kinds, NULL, NULL, error);
}

OrtDocument *test_document(const char *kind, const char *block)
{
    g_autofree char *members = g_strdup_printf("'%s': %s", kind, block);
    g_autoptr(GError) error = NULL;
    OrtScene *scene = test_parse(kind, members, &error);

    g_assert_no_error(error);
    return ort_document_new(scene, NULL);
}

void test_run(OrtDocument *document, const char *lines)
{
    g_auto(GStrv) words = g_strsplit(lines, " ", -1);

    for (char **line = words; *line; line++) {
        g_autoptr(GError) error = NULL;
        ort_document_run(document, *line, &error);
        g_assert_no_error(error);
    }
}

char *test_save(OrtDocument *document)
{
    return ort_scene_format(ort_document_get_scene(document), NULL);
}

void test_refuses(OrtDocument *document, const char *line, const char *words)
{
    g_autofree char *before = test_save(document);
    g_autoptr(GError) error = NULL;

    g_assert_false(ort_document_run(document, line, &error));
    assert_contains(error->message, words);
    g_autofree char *after = test_save(document);
    g_assert_cmpstr(after, ==, before);
}

void test_expect(OrtDocument *document, const char *path, const char *json)
{
    g_autoptr(JsonNode) report = ort_report_json(ort_document_get_scene(document));
    g_auto(GStrv) steps = g_strsplit(path, ".", -1);
    g_autofree char *wanted = test_json(json);
    JsonNode *node = report;

    for (char **step = steps; *step; step++)
        node = g_ascii_isdigit(**step) ? json_array_get_element(json_node_get_array(node),
                                                                g_ascii_strtoull(*step, NULL, 10))
                                       : json_object_get_member(json_node_get_object(node), *step);
    g_autofree char *found = ort_json_format_inline(node);
    g_assert_cmpstr(found, ==, wanted);
}

void test_expect_row(OrtDocument *document, const char *section, guint index, const char *text)
{
    const OrtScene *scene = ort_document_get_scene(document);
    g_auto(OrtRow) row = {0};

    g_assert_cmpuint(index, <, ort_report_find(scene, section)->count(scene));
    ort_report_find(scene, section)->fill(scene, index, &row);
    g_autofree char *found = ort_row_describe(&row, ": ");
    g_assert_cmpstr(found, ==, text);
}

OrtPointer test_point_at(const OrtScene *scene, vec3s point)
{
    g_autoptr(OrtDrawList) list = ort_scene_draw(scene, &(OrtFrame){.aspect = 1});
    OrtPointer pointer = {.place = ort_eye_project(&list->eye, point),
                          .forward = list->eye.forward};

    pointer.ray = ort_eye_ray(&list->eye, pointer.place);
    pointer.pick = ort_draw_list_pick(list, &pointer.ray, &pointer.point);
    return pointer;
}

OrtScene *test_load(const char *name, int index, GError **error)
{
    g_autofree char *path = test_path(name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_auto(OrtLoading) loading = {index};

    return ort_scene_load(file, ort_kinds, &loading, error);
}

OrtScene *test_import(const char *name, const char *text, int index, GError **error)
{
    g_autofree char *path = test_path(name);

    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return test_load(name, index, error);
}

void test_import_refused(const char *name, const char *text, int index, const char *words)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(test_import(name, text, index, &error));
    assert_contains(error->message, words);
}

gboolean test_export(OrtDocument *document, const char *format, const char *name, GError **error)
{
    const OrtScene *scene = ort_document_get_scene(document);
    g_autofree char *path = test_path(name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(OrtOutput) output = ort_scene_begin_output(scene, NULL);

    return ort_scene_export(scene, ort_exporter_find(scene->kind, format, name), file, output,
                            error) &&
           ort_output_commit(output, error);
}

void test_reopens(OrtDocument *document)
{
    g_autofree char *saved = test_save(document);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(OrtScene) scene = ort_scene_parse(saved, ort_kinds, NULL, warnings, NULL);

    g_assert_nonnull(scene);
    g_assert_cmpuint(warnings->len, ==, 0);
    g_autofree char *again = ort_scene_format(scene, NULL);
    g_autofree char *before = ort_report_text(ort_document_get_scene(document));
    g_autofree char *after = ort_report_text(scene);
    g_assert_cmpstr(again, ==, saved);
    g_assert_cmpstr(after, ==, before);
}

static gboolean has_label(const OrtDrawList *list, const char *words)
{
    for (guint i = 0; i < list->labels->len; i++)
        if (strstr(g_array_index(list->labels, OrtLabel, i).text, words))
            return TRUE;
    return FALSE;
}

gboolean test_shows_label(OrtDocument *document, OrtPick hover, const char *words)
{
    const OrtScene *scene = ort_document_get_scene(document);
    OrtFrame frame = {.aspect = 1.6F};
    g_autoptr(OrtDrawList) list = ort_scene_draw(scene, &frame);
    g_autoptr(OrtDrawList) marks = ort_draw_list_new_marks(list);

    ort_scene_mark(scene,
                   &(OrtHover){.frame = &frame, .picture = list, .pick = hover, .marks = marks});
    return has_label(list, words) || has_label(marks, words);
}

OrtDocument *test_chess(int n, const char *pieces, const char *more)
{
    g_auto(GStrv) words = g_strsplit(pieces, " ", -1);
    g_autofree char *list = g_strjoinv("', '", words);
    g_autofree char *block =
        g_strdup_printf("{'dimensions': %d, 'start': {'pieces': ['%s']%s}}", n, list, more);

    return test_document("chess", block);
}

static void keep_failure(GFile *file, const GError *failure, gpointer kept)
{
    *(GError **)kept = failure ? g_error_copy(failure) : NULL;
}

gboolean test_save_to(OrtDocument *document, GFile *file, GError **error)
{
    GError *failure = NULL;

    ort_task_wait(ort_document_start_saving(document, file, keep_failure, &failure), INFINITY);
    if (failure)
        g_propagate_error(error, failure);
    return !failure;
}
