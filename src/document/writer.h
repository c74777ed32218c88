/* Builds a JSON tree. `key` names the member inside an object, and is NULL inside an array. */
#pragma once

#include <json-glib/json-glib.h>

#include "base/colour.h"
#include "base/extra.h"

typedef struct {
    JsonBuilder *builder;
    /* What OrtExtras stand for, or NULL. */
    const GPtrArray *extras;
    /* The folder that paths must be made relative to, or NULL. */
    const char *folder;
} OrtWriter;

/* Opens the root object. */
OrtWriter ort_writer_begin(const GPtrArray *extras, const char *folder);

/* Closes the root object, and frees the writer. */
JsonNode *ort_writer_finish(OrtWriter *writer, OrtExtra extra);

void ort_write_object(OrtWriter *writer, const char *key);
void ort_write_end_object(OrtWriter *writer, OrtExtra extra);
void ort_write_array(OrtWriter *writer, const char *key);
void ort_write_end_array(OrtWriter *writer);

void ort_write_number(OrtWriter *writer, const char *key, double value);
void ort_write_int(OrtWriter *writer, const char *key, gint64 value);
void ort_write_boolean(OrtWriter *writer, const char *key, gboolean value);

/* NULL is written as null. */
void ort_write_string(OrtWriter *writer, const char *key, const char *value);
void ort_write_colour(OrtWriter *writer, const char *key, OrtColour colour);
void ort_write_numbers(OrtWriter *writer, const char *key, const double *values, int count);
void ort_write_ints(OrtWriter *writer, const char *key, const int *values, int count);
void ort_write_matrix(OrtWriter *writer, const char *key, const double *values, int n);

/* The members "rotation", unless that is the identity, and "position". */
void ort_write_pose(OrtWriter *writer, int n, const double *rotation, const double *position);
