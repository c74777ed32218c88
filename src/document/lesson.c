#include "document/lesson.h"

#include "base/json-format.h"
#include "config.h"
#include "document/running.h"

OrtLesson *ort_lesson_load(const char *name, GError **error)
{
    g_autofree char *path = g_strconcat(ORT_RESOURCES "/lessons/", name, ".json", NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    JsonNode *root = bytes ? json_from_string(g_bytes_get_data(bytes, NULL), error) : NULL;

    if (!root)
        return NULL;
    JsonObject *object = json_node_get_object(root);
    OrtLesson lesson = {.root = root,
                        .title = json_object_get_string_member(object, "title"),
                        .kind = json_object_get_string_member(object, "kind"),
                        .steps = json_object_get_array_member(object, "steps")};
    return g_memdup2(&lesson, sizeof lesson);
}

void ort_lesson_free(OrtLesson *lesson)
{
    json_node_unref(lesson->root);
    g_free(lesson->start_value);
    g_free(lesson);
}

OrtScene *ort_lesson_set_up(const OrtLesson *lesson, const OrtKind *kind)
{
    g_autoptr(OrtDocument) document = ort_document_new_starter(kind);
    JsonArray *lines = json_object_get_array_member(json_node_get_object(lesson->root), "setup");

    for (guint i = 0; i < json_array_get_length(lines); i++)
        g_warn_if_fail(ort_document_run(document, json_array_get_string_element(lines, i), NULL));
    return ort_scene_copy(ort_document_get_scene(document));
}

const char *ort_lesson_get(const OrtLesson *lesson, const char *member)
{
    return json_object_get_string_member_with_default(
        json_array_get_object_element(lesson->steps, lesson->step), member, NULL);
}

static char *read_report(const OrtScene *scene, const char *path)
{
    g_autoptr(JsonNode) report = ort_report_json(scene);
    g_autoptr(JsonNode) found = json_path_query(path, report, NULL);

    return json_array_get_length(json_node_get_array(found)) > 0
               ? ort_json_format_inline(json_array_get_element(json_node_get_array(found), 0))
               : NULL;
}

static char *read_goal(const OrtLesson *lesson, const OrtScene *scene)
{
    if (ort_lesson_get(lesson, "report"))
        return read_report(scene, ort_lesson_get(lesson, "report"));
    return ort_lesson_get(lesson, "watch") ? ort_scene_get(scene, ort_lesson_get(lesson, "watch"),
                                                           ort_lesson_get(lesson, "address"))
                                           : NULL;
}

gboolean ort_lesson_check(OrtLesson *lesson, const OrtScene *scene)
{
    const char *wanted = ort_lesson_get(lesson, "becomes");
    g_autofree char *value = lesson->met ? NULL : read_goal(lesson, scene);

    lesson->met |=
        wanted ? g_strcmp0(value, wanted) == 0 : g_strcmp0(value, lesson->start_value) != 0;
    return lesson->met;
}

void ort_lesson_begin_step(OrtLesson *lesson, guint step, const OrtScene *scene)
{
    lesson->step = step;
    g_free(lesson->start_value);
    lesson->start_value = read_goal(lesson, scene);
    lesson->met = !ort_lesson_get(lesson, "watch") && !ort_lesson_get(lesson, "report");
}
