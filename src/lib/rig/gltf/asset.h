/* A glTF 2 file as JSON and numbers. assimp builds the meshes and the skeleton, from the plain copy
 * that plain.h makes. Its versions misread materials, keys and packed numbers, each in its own way,
 * so those are read from here. In order: plain.h changes the JSON in place and packs it; assimp
 * reads that; materials.h gives each mesh the material whose index it has as its name; and
 * motions.h adds what moves. */
#pragma once

#include <json-glib/json-glib.h>

#include "lib/rig/rig.h"

/* OpenGL's codes for the types of numbers. */
enum {
    ORT_GLTF_BYTE = 5120,
    ORT_GLTF_UNSIGNED_BYTE,
    ORT_GLTF_SHORT,
    ORT_GLTF_UNSIGNED_SHORT,
    ORT_GLTF_UNSIGNED_INT = 5125,
    ORT_GLTF_FLOAT
};

typedef struct {
    JsonNode *root;
    /* It takes the notes, and the names of the files that are asked for. */
    OrtRig *rig;
    char *folder;
    /* A GBytes for each buffer, or NULL for one that is missing. */
    GPtrArray *buffers;
    /* How many numbers have been read. */
    double spent;
    /* The first problem. */
    GError *error;
} OrtGltf;

/* NULL if the bytes are no glTF 2. */
OrtGltf *ort_gltf_open(GBytes *bytes, const char *folder, OrtRig *rig);
void ort_gltf_free(OrtGltf *gltf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtGltf, ort_gltf_free)

/* Each of these takes NULL, and gives NULL or its fallback for what is absent or of another type.
 */
JsonNode *ort_gltf_member(JsonNode *object, const char *key);
JsonNode *ort_gltf_element(JsonNode *array, double index);
JsonNode *ort_gltf_extension(JsonNode *object, const char *name);
guint ort_gltf_length(JsonNode *array);
double ort_gltf_number(JsonNode *value, double fallback);
const char *ort_gltf_string(JsonNode *value, const char *fallback);
vec4s ort_gltf_vector(JsonNode *object, const char *key, float fallback);

/* The element of a list such as "accessors" that an index in the file names. */
JsonNode *ort_gltf_follow(const OrtGltf *gltf, const char *list, JsonNode *index);

/* What a buffer or an image holds, or a buffer view; NULL if that is missing. */
GBytes *ort_gltf_read_uri(const OrtGltf *gltf, const char *uri);
GBytes *ort_gltf_read_view(OrtGltf *gltf, JsonNode *index);

/* Counts numbers toward the limit. FALSE after a problem. */
gboolean ort_gltf_spend(OrtGltf *gltf, double numbers);

/* An accessor's numbers as floats, `width` to an element. NULL after a problem. */
GArray *ort_gltf_read_accessor(OrtGltf *gltf, JsonNode *index, guint *width);

/* How a namesake's key goes on after its name. */
#define ORT_GLTF_NAMESAKE "\x01"
