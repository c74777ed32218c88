#include "document/writer.h"

#include "lib/geometry/rotation.h"

static JsonBuilder *named(OrtWriter *writer, const char *key)
{
    return key ? json_builder_set_member_name(writer->builder, key) : writer->builder;
}

OrtWriter ort_writer_begin(const GPtrArray *extras, const char *folder)
{
    return (OrtWriter){json_builder_begin_object(json_builder_new()), extras, folder};
}

JsonNode *ort_writer_finish(OrtWriter *writer, OrtExtra extra)
{
    ort_write_end_object(writer, extra);
    JsonNode *root = json_builder_get_root(writer->builder);
    g_clear_object(&writer->builder);
    return root;
}

void ort_write_object(OrtWriter *writer, const char *key)
{
    json_builder_begin_object(named(writer, key));
}

static void write_extra(JsonObject *object, const char *key, JsonNode *value, gpointer writer)
{
    json_builder_add_value(named(writer, key), json_node_copy(value));
}

void ort_write_end_object(OrtWriter *writer, OrtExtra extra)
{
    if (extra)
        json_object_foreach_member(g_ptr_array_index(writer->extras, extra - 1), write_extra,
                                   writer);
    json_builder_end_object(writer->builder);
}

void ort_write_array(OrtWriter *writer, const char *key)
{
    json_builder_begin_array(named(writer, key));
}

void ort_write_end_array(OrtWriter *writer)
{
    json_builder_end_array(writer->builder);
}

void ort_write_number(OrtWriter *writer, const char *key, double value)
{
    json_builder_add_double_value(named(writer, key), value);
}

void ort_write_int(OrtWriter *writer, const char *key, gint64 value)
{
    json_builder_add_int_value(named(writer, key), value);
}

void ort_write_boolean(OrtWriter *writer, const char *key, gboolean value)
{
    json_builder_add_boolean_value(named(writer, key), value != FALSE);
}

void ort_write_string(OrtWriter *writer, const char *key, const char *value)
{
    if (value)
        json_builder_add_string_value(named(writer, key), value);
    else
        json_builder_add_null_value(named(writer, key));
}

void ort_write_colour(OrtWriter *writer, const char *key, OrtColour colour)
{
    ort_write_string(writer, key, ort_colour_format(colour).text);
}

void ort_write_numbers(OrtWriter *writer, const char *key, const double *values, int count)
{
    ort_write_array(writer, key);
    for (int i = 0; i < count; i++)
        ort_write_number(writer, NULL, values[i]);
    ort_write_end_array(writer);
}

void ort_write_ints(OrtWriter *writer, const char *key, const int *values, int count)
{
    ort_write_array(writer, key);
    for (int i = 0; i < count; i++)
        ort_write_int(writer, NULL, values[i]);
    ort_write_end_array(writer);
}

void ort_write_matrix(OrtWriter *writer, const char *key, const double *values, int n)
{
    ort_write_array(writer, key);
    for (int row = 0; row < n; row++)
        ort_write_numbers(writer, NULL, &values[row * n], n);
    ort_write_end_array(writer);
}

void ort_write_pose(OrtWriter *writer, int n, const double *rotation, const double *position)
{
    if (!ort_rotation_is_identity(rotation, n))
        ort_write_matrix(writer, "rotation", rotation, n);
    ort_write_numbers(writer, "position", position, n);
}
