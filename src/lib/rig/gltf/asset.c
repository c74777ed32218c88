#include "lib/rig/gltf/asset.h"

#include <math.h>
#include <string.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/json-parse.h"
#include "base/paths.h"
#include "lib/rig/model-files.h"

#define GLB_HEADER 12
#define CHUNK_HEADER 8
#define MOST_NUMBERS ((gsize)64 << 20)

JsonNode *ort_gltf_member(JsonNode *object, const char *key)
{
    return object && JSON_NODE_HOLDS_OBJECT(object)
               ? json_object_get_member(json_node_get_object(object), key)
               : NULL;
}

guint ort_gltf_length(JsonNode *array)
{
    return array && JSON_NODE_HOLDS_ARRAY(array) ? json_array_get_length(json_node_get_array(array))
                                                 : 0;
}

JsonNode *ort_gltf_element(JsonNode *array, double index)
{
    return index >= 0 && index < ort_gltf_length(array)
               ? json_array_get_element(json_node_get_array(array), (guint)index)
               : NULL;
}

JsonNode *ort_gltf_extension(JsonNode *object, const char *name)
{
    return ort_gltf_member(ort_gltf_member(object, "extensions"), name);
}

double ort_gltf_number(JsonNode *value, double fallback)
{
    return value && JSON_NODE_HOLDS_VALUE(value) && json_node_get_value_type(value) != G_TYPE_STRING
               ? json_node_get_double(value)
               : fallback;
}

const char *ort_gltf_string(JsonNode *value, const char *fallback)
{
    return value && json_node_get_value_type(value) == G_TYPE_STRING ? json_node_get_string(value)
                                                                     : fallback;
}

vec4s ort_gltf_vector(JsonNode *object, const char *key, float fallback)
{
    vec4s vector;

    for (int k = 0; k < 4; k++)
        vector.raw[k] = (float)CLAMP(
            ort_gltf_number(ort_gltf_element(ort_gltf_member(object, key), k), fallback), -1e9,
            1e9);
    return vector;
}

JsonNode *ort_gltf_follow(const OrtGltf *gltf, const char *list, JsonNode *index)
{
    return ort_gltf_element(ort_gltf_member(gltf->root, list), ort_gltf_number(index, -1));
}

/* A size or an offset. */
static gsize get_amount(JsonNode *object, const char *key)
{
    return (gsize)fmin(fmax(ort_gltf_number(ort_gltf_member(object, key), 0), 0), G_MAXINT);
}

static void refuse(OrtGltf *gltf, const char *list, JsonNode *index)
{
    if (!gltf->error)
        ort_refuse(&gltf->error, _("%s[%.0f] is missing, or reaches beyond its data"), list,
                   ort_gltf_number(index, -1));
}

GBytes *ort_gltf_read_uri(const OrtGltf *gltf, const char *uri)
{
    gsize size;

    if (g_str_has_prefix(uri, "data:") && strchr(uri, ',')) {
        guchar *data = g_base64_decode(strchr(uri, ',') + 1, &size);
        return g_bytes_new_take(data, size);
    }
    g_autofree char *plain = g_uri_unescape_string(uri, NULL);
    g_autofree char *path = ort_path_absolute(gltf->folder, plain ? plain : uri);
    return ort_model_files_read_nearby(gltf->rig->files, path, gltf->folder);
}

GBytes *ort_gltf_read_view(OrtGltf *gltf, JsonNode *index)
{
    JsonNode *view = ort_gltf_follow(gltf, "bufferViews", index);
    gsize buffer = get_amount(view, "buffer");
    gsize offset = get_amount(view, "byteOffset"), length = get_amount(view, "byteLength");
    GBytes *bytes =
        view && buffer < gltf->buffers->len ? g_ptr_array_index(gltf->buffers, buffer) : NULL;

    if (bytes && offset + length <= g_bytes_get_size(bytes))
        return g_bytes_new_from_bytes(bytes, offset, length);
    refuse(gltf, "bufferViews", index);
    return NULL;
}

typedef struct {
    gsize type;
    gboolean normalised;
    guint width;
    gsize count;
} Layout;

static float decode(const guint8 *at, const Layout *layout)
{
    union {
        guint32 whole;
        float real;
    } word = {0};

    if (layout->type == ORT_GLTF_BYTE)
        return layout->normalised ? fmaxf((float)(gint8)*at / G_MAXINT8, -1) : (float)(gint8)*at;
    if (layout->type == ORT_GLTF_UNSIGNED_BYTE)
        return (float)*at / (layout->normalised ? G_MAXUINT8 : 1.0F);
    int half = at[0] | at[1] << 8;
    if (layout->type == ORT_GLTF_SHORT)
        return layout->normalised ? fmaxf((float)(gint16)half / G_MAXINT16, -1)
                                  : (float)(gint16)half;
    if (layout->type == ORT_GLTF_UNSIGNED_SHORT)
        return (float)half / (layout->normalised ? G_MAXUINT16 : 1.0F);
    word.whole = (guint32)half | (guint32)(at[2] | at[3] << 8) << 16;
    if (layout->type == ORT_GLTF_UNSIGNED_INT)
        return (float)word.whole;
    return isfinite(word.real) ? word.real : 0;
}

/* `place` has a "bufferView" and perhaps a "byteOffset". */
static gboolean read_numbers(OrtGltf *gltf, JsonNode *place, const Layout *layout, float *numbers)
{
    JsonNode *view = ort_gltf_member(place, "bufferView");
    g_autoptr(GBytes) bytes = ort_gltf_read_view(gltf, view);
    gsize size = layout->type <= ORT_GLTF_UNSIGNED_BYTE    ? 1
                 : layout->type <= ORT_GLTF_UNSIGNED_SHORT ? 2
                                                           : 4;
    gsize stride = get_amount(ort_gltf_follow(gltf, "bufferViews", view), "byteStride");
    gsize offset = get_amount(place, "byteOffset");

    stride = stride ? stride : size * layout->width;
    if (!bytes || layout->type < ORT_GLTF_BYTE || layout->type > ORT_GLTF_FLOAT ||
        offset + stride * (layout->count - 1) + size * layout->width > g_bytes_get_size(bytes))
        return FALSE;
    const guint8 *data = (const guint8 *)g_bytes_get_data(bytes, NULL) + offset;
    for (gsize i = 0; i < layout->count; i++)
        for (guint k = 0; k < layout->width; k++)
            *numbers++ = decode(data + i * stride + k * size, layout);
    return TRUE;
}

static gboolean apply_sparse(OrtGltf *gltf, JsonNode *sparse, Layout layout, float *numbers)
{
    JsonNode *indices = ort_gltf_member(sparse, "indices");
    gsize total = layout.count;

    layout.count = MIN(get_amount(sparse, "count"), total);
    if (layout.count == 0)
        return TRUE;
    g_autofree float *places = g_new0(float, layout.count);
    g_autofree float *values = g_new0(float, layout.count *layout.width);
    Layout of_places = {get_amount(indices, "componentType"), FALSE, 1, layout.count};
    if (!read_numbers(gltf, indices, &of_places, places) ||
        !read_numbers(gltf, ort_gltf_member(sparse, "values"), &layout, values))
        return FALSE;
    for (gsize i = 0; i < layout.count; i++) {
        if (places[i] < 0 || (double)places[i] >= (double)total)
            return FALSE;
        memcpy(&numbers[(gsize)places[i] * layout.width], &values[i * layout.width],
               layout.width * sizeof(float));
    }
    return TRUE;
}

static guint find_width(const char *type)
{
    static const struct {
        const char *type;
        guint width;
    } types[] = {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};

    for (gsize i = 0; i < G_N_ELEMENTS(types); i++)
        if (g_str_equal(types[i].type, type))
            return types[i].width;
    return 0;
}

gboolean ort_gltf_spend(OrtGltf *gltf, double numbers)
{
    gltf->spent += numbers;
    if (gltf->spent > MOST_NUMBERS && !gltf->error)
        ort_refuse(&gltf->error, _("The model has more than the limit of %zu numbers"),
                   MOST_NUMBERS);
    return !gltf->error;
}

GArray *ort_gltf_read_accessor(OrtGltf *gltf, JsonNode *index, guint *width)
{
    JsonNode *accessor = ort_gltf_follow(gltf, "accessors", index);
    Layout layout = {get_amount(accessor, "componentType"), get_amount(accessor, "normalized") != 0,
                     find_width(ort_gltf_string(ort_gltf_member(accessor, "type"), "")),
                     get_amount(accessor, "count")};
    gsize total = layout.count * layout.width;

    *width = layout.width;
    if (total == 0)
        refuse(gltf, "accessors", index);
    if (!ort_gltf_spend(gltf, (double)total))
        return NULL;
    g_autoptr(GArray) numbers = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(float)), total);
    if ((!ort_gltf_member(accessor, "bufferView") ||
         read_numbers(gltf, accessor, &layout, (float *)numbers->data)) &&
        apply_sparse(gltf, ort_gltf_member(accessor, "sparse"), layout, (float *)numbers->data))
        return g_steal_pointer(&numbers);
    refuse(gltf, "accessors", index);
    return NULL;
}

/* The chunk of a GLB file at an offset, which moves on to the next. NULL at the end. */
static GBytes *take_chunk(GBytes *bytes, gsize *offset)
{
    gsize size, start = *offset + CHUNK_HEADER;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    guint32 length;

    if (start > size)
        return NULL;
    memcpy(&length, data + *offset, sizeof length);
    length = MIN(GUINT32_FROM_LE(length), size - start);
    *offset = start + ((gsize)length + 3) / 4 * 4;
    return g_bytes_new_from_bytes(bytes, start, length);
}

static JsonNode *parse(GBytes *bytes, GError **error)
{
    g_autofree char *text = bytes ? ort_text_decode(bytes) : g_strdup("");
    return ort_json_parse(text, error);
}

OrtGltf *ort_gltf_open(GBytes *bytes, const char *folder, OrtRig *rig)
{
    gsize offset = GLB_HEADER;
    gboolean is_binary = g_bytes_get_size(bytes) > GLB_HEADER &&
                         memcmp(g_bytes_get_data(bytes, NULL), "glTF", 4) == 0;
    if (is_binary && ((const guint8 *)g_bytes_get_data(bytes, NULL))[4] == 1)
        return NULL;
    g_autoptr(GBytes) text = is_binary ? take_chunk(bytes, &offset) : g_bytes_ref(bytes);
    g_autoptr(GBytes) binary = is_binary ? take_chunk(bytes, &offset) : NULL;
    g_autoptr(OrtGltf) gltf = g_new(OrtGltf, 1);

    *gltf = (OrtGltf){.rig = rig,
                      .folder = g_strdup(folder),
                      .buffers = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref)};
    gltf->root = parse(text, &gltf->error);
    JsonNode *version = ort_gltf_member(ort_gltf_member(gltf->root, "asset"), "version");
    if (gltf->root && *ort_gltf_string(version, "") != '2')
        return NULL;
    JsonNode *buffers = ort_gltf_member(gltf->root, "buffers");
    for (guint i = 0; i < ort_gltf_length(buffers); i++) {
        const char *uri =
            ort_gltf_string(ort_gltf_member(ort_gltf_element(buffers, i), "uri"), NULL);
        g_ptr_array_add(gltf->buffers,
                        uri ? ort_gltf_read_uri(gltf, uri) : g_steal_pointer(&binary));
    }
    return g_steal_pointer(&gltf);
}

void ort_gltf_free(OrtGltf *gltf)
{
    g_clear_pointer(&gltf->root, json_node_unref);
    g_ptr_array_unref(gltf->buffers);
    g_clear_error(&gltf->error);
    g_free(gltf->folder);
    g_free(gltf);
}
