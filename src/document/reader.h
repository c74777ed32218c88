/* Reads typed, bounded values from a JSON tree.
 *
 * The first problem is kept, with its key's path, and from then on every read gives its fallback
 * and every array is empty. So a loader reads straight through and checks once, at the end. */
#pragma once

#include <json-glib/json-glib.h>

#include "base/colour.h"
#include "base/extra.h"

typedef struct {
    GError *error;
    /* The file's own path, which those in it are relative to; or NULL. */
    const char *path;
    /* Sentences for the user. */
    GPtrArray *warnings;
    /* The JsonObjects that OrtExtras stand for. */
    GPtrArray *extras;
    GHashTable *known;
} OrtReader;

/* A place in the tree. It points to its parent, which must outlive it. */
typedef struct OrtValue {
    OrtReader *reader;
    /* NULL where the file says nothing. */
    JsonNode *node;
    const struct OrtValue *parent;
    const char *key;
    int index;
} OrtValue;

void ort_reader_init(OrtReader *reader, const char *path);
void ort_reader_clear(OrtReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OrtReader, ort_reader_clear)

/* A member that is null counts as absent. */
OrtValue ort_member(const OrtValue *object, const char *key);
OrtValue ort_element(const OrtValue *array, int index);

/* The same member, refused if it is absent. */
OrtValue ort_required(const OrtValue *object, const char *key);

gboolean ort_read_ok(OrtValue value);
void ort_read_refuse(OrtValue value, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Refuses a value with the message of an error, if there is one, and clears that. */
void ort_read_pass_on(OrtValue value, GError **error);

/* Refuses a value with "VALUE is not EXPECTED". */
void ort_read_expected(OrtValue value, const char *expected);

/* An absent array has length 0, whatever `least` is. */
int ort_read_length(OrtValue array, int least, int most);
double ort_read_number(OrtValue value, double fallback, double least, double most);
int ort_read_int(OrtValue value, int fallback, int least, int most);
gboolean ort_read_boolean(OrtValue value, gboolean fallback);
const char *ort_read_string(OrtValue value, const char *fallback);
OrtColour ort_read_colour(OrtValue value, OrtColour fallback);

/* The index of a string, in any letter case, among NULL-terminated names. */
int ort_read_choice(OrtValue value, int fallback, const char *const *names);

/* Exactly `count` coordinates. `numbers` is left alone if the value is absent. */
void ort_read_numbers(OrtValue value, double *numbers, int count);

/* The members "rotation" and "position", by default the identity and the origin. */
void ort_read_pose(const OrtValue *object, int n, double *rotation, double *position);

/* Call this last on each object: it keeps the members that nobody asked for, with a warning. */
OrtExtra ort_read_rest(const OrtValue *object);
