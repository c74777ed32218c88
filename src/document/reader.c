#include "document/reader.h"

#include <math.h>
#include <string.h>

#include "base/error.h"
#include "base/json-format.h"
#include "base/text.h"
#include "lib/geometry/pose.h"

#define MAX_WARNINGS 20

void ort_reader_init(OrtReader *reader, const char *path)
{
    *reader = (OrtReader){
        .path = path,
        .warnings = g_ptr_array_new_with_free_func(g_free),
        .extras = g_ptr_array_new_with_free_func((GDestroyNotify)json_object_unref),
        .known = g_hash_table_new(NULL, NULL),
    };
}

void ort_reader_clear(OrtReader *reader)
{
    g_clear_error(&reader->error);
    g_ptr_array_unref(reader->warnings);
    g_ptr_array_unref(reader->extras);
    g_hash_table_unref(reader->known);
}

static char *path_of(const OrtValue *value)
{
    if (!value->parent)
        return g_strdup("");
    g_autofree char *above = path_of(value->parent);
    if (!value->key)
        return g_strdup_printf("%s[%d]", above, value->index);
    g_autofree char *key = ort_text_excerpt(value->key);
    return g_strconcat(above, *above ? "." : "", key, NULL);
}

gboolean ort_read_ok(OrtValue value)
{
    return value.reader->error == NULL;
}

static gboolean is_present(OrtValue value)
{
    return value.node && ort_read_ok(value);
}

void ort_read_refuse(OrtValue value, const char *format, ...)
{
    va_list arguments;

    if (!ort_read_ok(value))
        return;
    va_start(arguments, format);
    g_autofree char *problem = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *path = path_of(&value);
    ort_refuse(&value.reader->error, "%s%s%s", path, *path ? ": " : "", problem);
}

static char *quote(OrtValue value)
{
    g_autofree char *text = ort_json_format_inline(value.node);
    return ort_text_excerpt(text);
}

void ort_read_pass_on(OrtValue value, GError **error)
{
    if (*error)
        ort_read_refuse(value, "%s", (*error)->message);
    g_clear_error(error);
}

void ort_read_expected(OrtValue value, const char *expected)
{
    if (!is_present(value))
        return;
    g_autofree char *shown = quote(value);
    ort_read_refuse(value, _("%s is not %s"), shown, expected);
}

static JsonObject *object_of(OrtValue value)
{
    if (is_present(value) && !JSON_NODE_HOLDS_OBJECT(value.node))
        ort_read_expected(value, _("an object"));
    return is_present(value) ? json_node_get_object(value.node) : NULL;
}

OrtValue ort_member(const OrtValue *object, const char *key)
{
    JsonObject *members = object_of(*object);
    JsonNode *node = members ? json_object_get_member(members, key) : NULL;

    if (node)
        g_hash_table_add(object->reader->known, node);
    return (OrtValue){object->reader, node && !JSON_NODE_HOLDS_NULL(node) ? node : NULL, object,
                      key};
}

OrtValue ort_required(const OrtValue *object, const char *key)
{
    OrtValue member = ort_member(object, key);

    if (!member.node)
        ort_read_refuse(member, _("This key is missing"));
    return member;
}

OrtValue ort_element(const OrtValue *array, int index)
{
    OrtValue element = {array->reader, NULL, array, NULL, index};

    if (index < ort_read_length(*array, 0, G_MAXINT))
        element.node = json_array_get_element(json_node_get_array(array->node), index);
    return element;
}

int ort_read_length(OrtValue array, int least, int most)
{
    if (is_present(array) && !JSON_NODE_HOLDS_ARRAY(array.node))
        ort_read_expected(array, _("an array"));
    if (!is_present(array))
        return 0;

    int length = (int)json_array_get_length(json_node_get_array(array.node));
    if (length >= least && length <= most)
        return length;
    g_autofree char *shown = quote(array);
    if (least == most)
        ort_read_refuse(array, _("%s has length %d, but needs length %d"), shown, length, least);
    else
        ort_read_refuse(array, _("%s has length %d, but needs a length from %d to %d"), shown,
                        length, least, most);
    return 0;
}

static gboolean holds(OrtValue value, GType type)
{
    return JSON_NODE_HOLDS_VALUE(value.node) && json_node_get_value_type(value.node) == type;
}

static double read_bounded(OrtValue value, double fallback, double least, double most,
                           gboolean whole)
{
    if (!is_present(value))
        return fallback;
    if (holds(value, G_TYPE_INT64) || holds(value, G_TYPE_DOUBLE)) {
        double number = json_node_get_double(value.node);
        if (number >= least && number <= most && (!whole || number == floor(number)))
            return number;
    }
    g_autofree char *expected =
        g_strdup_printf(whole ? _("a whole number from %s to %s") : _("a number from %s to %s"),
                        ort_number_exact(least).text, ort_number_exact(most).text);
    ort_read_expected(value, expected);
    return fallback;
}

double ort_read_number(OrtValue value, double fallback, double least, double most)
{
    return read_bounded(value, fallback, least, most, FALSE);
}

int ort_read_int(OrtValue value, int fallback, int least, int most)
{
    return (int)read_bounded(value, fallback, least, most, TRUE);
}

gboolean ort_read_boolean(OrtValue value, gboolean fallback)
{
    if (is_present(value) && holds(value, G_TYPE_BOOLEAN))
        return json_node_get_boolean(value.node);
    ort_read_expected(value, _("true or false"));
    return fallback;
}

const char *ort_read_string(OrtValue value, const char *fallback)
{
    if (is_present(value) && holds(value, G_TYPE_STRING))
        return json_node_get_string(value.node);
    ort_read_expected(value, _("a string"));
    return fallback;
}

OrtColour ort_read_colour(OrtValue value, OrtColour fallback)
{
    OrtColour colour = fallback;

    if (is_present(value) && !(holds(value, G_TYPE_STRING) &&
                               ort_colour_parse(json_node_get_string(value.node), &colour)))
        ort_read_expected(value, _("a colour such as \"#ff8800\""));
    return colour;
}

int ort_read_choice(OrtValue value, int fallback, const char *const *names)
{
    if (!is_present(value))
        return fallback;
    for (int i = 0; names[i] && holds(value, G_TYPE_STRING); i++)
        if (g_ascii_strcasecmp(json_node_get_string(value.node), names[i]) == 0)
            return i;
    g_autofree char *list = g_strjoinv(", ", (char **)names);
    g_autofree char *expected = g_strdup_printf(_("one of: %s"), list);
    ort_read_expected(value, expected);
    return fallback;
}

void ort_read_numbers(OrtValue value, double *numbers, int count)
{
    int length = ort_read_length(value, count, count);

    for (int i = 0; i < length; i++)
        numbers[i] =
            ort_read_number(ort_element(&value, i), 0, -ORT_MAX_MAGNITUDE, ORT_MAX_MAGNITUDE);
}

void ort_read_pose(const OrtValue *object, int n, double *rotation, double *position)
{
    OrtValue rows = ort_member(object, "rotation");
    int length = ort_read_length(rows, n, n);

    ort_rotation_identity(rotation, n);
    for (int i = 0; i < length; i++)
        ort_read_numbers(ort_element(&rows, i), &rotation[i * n], n);
    const char *problem = length ? ort_rigidity_problem(ort_rotation_accept(rotation, n)) : NULL;
    if (problem) {
        g_autofree char *shown = quote(rows);
        ort_read_refuse(rows, _("%s is no rotation: %s"), shown, problem);
    }

    memset(position, 0, sizeof(double) * n);
    ort_read_numbers(ort_member(object, "position"), position, n);
}

OrtExtra ort_read_rest(const OrtValue *object)
{
    OrtReader *reader = object->reader;
    JsonObject *members = object_of(*object);
    g_autoptr(GList) keys = members ? json_object_get_members(members) : NULL;
    JsonObject *rest = NULL;

    for (GList *key = keys; key; key = key->next) {
        OrtValue member = {reader, json_object_get_member(members, key->data), object, key->data};
        if (g_hash_table_contains(reader->known, member.node))
            continue;
        if (!rest) {
            rest = json_object_new();
            g_ptr_array_add(reader->extras, rest);
        }
        json_object_set_member(rest, member.key, json_node_copy(member.node));
        if (reader->warnings->len < MAX_WARNINGS) {
            g_autofree char *path = path_of(&member);
            g_ptr_array_add(
                reader->warnings,
                g_strdup_printf(_("The key %s is unknown; it is kept, but has no effect"), path));
        }
    }
    return rest ? reader->extras->len : 0;
}
