#include "lib/rig/gltf/plain.h"

#include <string.h>

#include "base/error.h"
#include "base/json-format.h"

#define DRACO "KHR_draco_mesh_compression"

typedef struct {
    OrtGltf *gltf;
    JsonArray *accessors;
    JsonArray *views;
    GByteArray *data;
    /* By an accessor of the file: its index in the copy, from 1. */
    GHashTable *copies;
    gboolean has_draco;
    double triangles;
} Plain;

static JsonObject *get_object(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

static void refuse(OrtGltf *gltf, const char *message)
{
    if (!gltf->error)
        ort_refuse(&gltf->error, "%s", message);
}

/* Returns its index. */
static guint add_object(JsonArray *array, JsonObject *taken)
{
    json_array_add_object_element(array, taken);
    return json_array_get_length(array) - 1;
}

static void pad(GByteArray *bytes, const char *filler)
{
    g_byte_array_append(bytes, (const guint8 *)filler, -bytes->len % 4);
}

static guint add_view(Plain *plain, gconstpointer data, gsize size)
{
    JsonObject *view = json_object_new();

    json_object_set_int_member(view, "buffer", 0);
    json_object_set_int_member(view, "byteOffset", plain->data->len);
    json_object_set_int_member(view, "byteLength", (gint64)size);
    pad(g_byte_array_append(plain->data, data, size), "\0\0\0");
    return add_object(plain->views, view);
}

/* Converts the floats in their place. */
static guint add_numbers(Plain *plain, GArray *numbers, int type)
{
    gsize size = type == ORT_GLTF_UNSIGNED_SHORT ? sizeof(guint16) : sizeof(guint32);

    for (guint i = 0; i < numbers->len && type != ORT_GLTF_FLOAT; i++) {
        guint32 whole = (guint32)CLAMP(g_array_index(numbers, float, i), 0, 1e9F);
        memcpy(numbers->data + i * size, &(guint32){GUINT32_TO_LE(whole)}, size);
    }
    return add_view(plain, numbers->data, numbers->len * size);
}

/* Gives the member the index of a copy of its accessor. One of Draco's has no numbers here. */
static void copy_accessor(Plain *plain, JsonNode *index, int type, gboolean is_draco)
{
    JsonNode *old = ort_gltf_follow(plain->gltf, "accessors", index);
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(plain->copies, old)), width;
    g_autoptr(GArray) numbers =
        place || (is_draco && old) ? NULL : ort_gltf_read_accessor(plain->gltf, index, &width);

    if (plain->gltf->error)
        return;
    if (!place) {
        JsonObject *accessor = json_object_new();
        json_object_set_int_member(accessor, "componentType", type);
        json_object_set_string_member(accessor, "type",
                                      ort_gltf_string(ort_gltf_member(old, "type"), ""));
        json_object_set_int_member(
            accessor, "count",
            (gint64)CLAMP(ort_gltf_number(ort_gltf_member(old, "count"), 0), 0, G_MAXINT));
        if (numbers)
            json_object_set_int_member(accessor, "bufferView", add_numbers(plain, numbers, type));
        place = add_object(plain->accessors, accessor) + 1;
        g_hash_table_insert(plain->copies, old, GUINT_TO_POINTER(place));
    }
    json_node_set_int(index, place - 1);
}

/* `packed` names those that Draco holds. */
static void copy_attributes(Plain *plain, JsonNode *attributes, JsonNode *packed)
{
    static const char *const wanted[] = {"POSITION", "NORMAL",  "TEXCOORD_",
                                         "COLOR_0",  "JOINTS_", "WEIGHTS_"};
    g_autoptr(GList) names =
        get_object(attributes) ? json_object_get_members(get_object(attributes)) : NULL;

    for (GList *name = names; name; name = name->next) {
        gboolean is_wanted = FALSE;
        for (gsize i = 0; i < G_N_ELEMENTS(wanted); i++)
            is_wanted |= g_str_has_prefix(name->data, wanted[i]);
        if (is_wanted) {
            copy_accessor(plain, ort_gltf_member(attributes, name->data),
                          g_str_has_prefix(name->data, "JOINTS_") ? ORT_GLTF_UNSIGNED_SHORT
                                                                  : ORT_GLTF_FLOAT,
                          ort_gltf_member(packed, name->data) != NULL);
            continue;
        }
        if (get_object(packed))
            json_object_remove_member(get_object(packed), name->data);
        json_object_remove_member(get_object(attributes), name->data);
    }
}

static void count_triangles(Plain *plain, JsonNode *primitive, JsonNode *positions)
{
    JsonNode *indices =
        ort_gltf_follow(plain->gltf, "accessors", ort_gltf_member(primitive, "indices"));

    plain->triangles +=
        MAX(ort_gltf_number(ort_gltf_member(indices ? indices : positions, "count"), 0), 0) / 3;
    if (plain->triangles > ORT_MOST_TRIANGLES + 0.5 && !plain->gltf->error)
        ort_refuse(&plain->gltf->error, _("The model has more than the limit of %d triangles"),
                   ORT_MOST_TRIANGLES);
}

static void copy_primitive(Plain *plain, JsonNode *primitive)
{
    JsonNode *draco = ort_gltf_extension(primitive, DRACO);
    JsonNode *targets = ort_gltf_member(primitive, "targets");
    JsonNode *view = ort_gltf_member(draco, "bufferView");
    g_autoptr(GBytes) packed = draco ? ort_gltf_read_view(plain->gltf, view) : NULL;

    JsonNode *positions =
        ort_gltf_follow(plain->gltf, "accessors",
                        ort_gltf_member(ort_gltf_member(primitive, "attributes"), "POSITION"));
    gboolean is_small =
        draco && ort_gltf_number(ort_gltf_member(positions, "count"), 0) <= G_MAXUINT16;

    count_triangles(plain, primitive, positions);
    plain->has_draco |= draco != NULL;
    if (packed)
        json_node_set_int(
            view, add_view(plain, g_bytes_get_data(packed, NULL), g_bytes_get_size(packed)));
    copy_attributes(plain, ort_gltf_member(primitive, "attributes"),
                    ort_gltf_member(draco, "attributes"));
    /* assimp 5 loses those of Draco that it is asked for in 32 bits. */
    if (ort_gltf_member(primitive, "indices"))
        copy_accessor(plain, ort_gltf_member(primitive, "indices"),
                      is_small ? ORT_GLTF_UNSIGNED_SHORT : ORT_GLTF_UNSIGNED_INT, draco != NULL);
    /* Each morph gets a whole copy of the mesh, even where they share their numbers. */
    ort_gltf_spend(plain->gltf,
                   6 * ort_gltf_length(targets) *
                       MAX(ort_gltf_number(ort_gltf_member(positions, "count"), 0), 0));
    for (guint i = 0; i < ort_gltf_length(targets); i++)
        copy_attributes(plain, ort_gltf_element(targets, i), NULL);
}

/* Without its matrices, a skin is bound at the identity. */
static void copy_skin(Plain *plain, JsonNode *skin)
{
    guint count = ort_gltf_length(ort_gltf_member(skin, "joints"));
    JsonNode *given =
        ort_gltf_follow(plain->gltf, "accessors", ort_gltf_member(skin, "inverseBindMatrices"));
    gboolean fits = g_str_equal(ort_gltf_string(ort_gltf_member(given, "type"), ""), "MAT4") &&
                    ort_gltf_number(ort_gltf_member(given, "count"), 0) >= count;

    if (count == 0 || (given && !fits)) {
        refuse(plain->gltf, _("A skin lacks its joints, or a matrix for each"));
    } else if (ort_gltf_member(skin, "inverseBindMatrices")) {
        copy_accessor(plain, ort_gltf_member(skin, "inverseBindMatrices"), ORT_GLTF_FLOAT, FALSE);
    } else {
        g_autofree mat4s *matrices = g_new(mat4s, count);
        JsonObject *accessor = json_object_new();
        glms_mat4_identity_array(matrices, count);
        json_object_set_int_member(accessor, "componentType", ORT_GLTF_FLOAT);
        json_object_set_string_member(accessor, "type", "MAT4");
        json_object_set_int_member(accessor, "count", count);
        json_object_set_int_member(accessor, "bufferView",
                                   add_view(plain, matrices, count * sizeof *matrices));
        json_object_set_int_member(get_object(skin), "inverseBindMatrices",
                                   add_object(plain->accessors, accessor));
    }
}

/* A mesh often shares its name with the bone that moves it. The bone keeps the bare name, which
 * clips in other files know it by. */
static void name_nodes(JsonNode *nodes)
{
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (int has_mesh = 0; has_mesh < 2; has_mesh++) {
        for (guint i = 0; i < ort_gltf_length(nodes); i++) {
            JsonNode *node = ort_gltf_element(nodes, i);
            if (!get_object(node) || has_mesh != (ort_gltf_member(node, "mesh") != NULL))
                continue;
            const char *given = ort_gltf_string(ort_gltf_member(node, "name"), "");
            char *name =
                *given
                    ? g_strdelimit(g_utf8_substring(given, 0, MIN(g_utf8_strlen(given, -1), 200)),
                                   "\r\n\t", ' ')
                    : g_strdup_printf("nodes[%u]", i);
            /* A file that assimp made from FBX has its helpers as ordinary nodes. */
            if (strstr(name, "$AssimpFbx$"))
                g_strdelimit(name, "$", '_');
            int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, name));
            g_autofree char *key =
                count ? g_strdup_printf("%s" ORT_GLTF_NAMESAKE "%d", name, count) : g_strdup(name);
            g_hash_table_replace(counts, name, GINT_TO_POINTER(count + 1));
            json_object_set_string_member(get_object(node), "name", key);
            json_object_remove_member(get_object(node), "camera");
            json_object_remove_member(get_object(node), "extensions");
        }
    }
}

/* assimp follows the tree by recursion, and a node with two parents twice. */
static void check_tree(OrtGltf *gltf)
{
    JsonNode *nodes = ort_gltf_member(gltf->root, "nodes");
    g_autoptr(GHashTable) adopted = g_hash_table_new(NULL, NULL);

    if (ort_gltf_length(nodes) > ORT_MOST_BONES && !gltf->error)
        ort_refuse(&gltf->error, _("The model has more than the limit of %d nodes"),
                   ORT_MOST_BONES);
    for (guint i = 0; i < ort_gltf_length(nodes); i++) {
        JsonNode *children = ort_gltf_member(ort_gltf_element(nodes, i), "children");
        for (guint k = 0; k < ort_gltf_length(children); k++)
            if (!g_hash_table_add(adopted,
                                  ort_gltf_follow(gltf, "nodes", ort_gltf_element(children, k))))
                refuse(gltf, _("A node has two parents"));
    }
}

/* Extensions that are honoured, or that only say how things are lit or what they are called. */
static gboolean is_harmless(const char *extension)
{
    static const char *const names[] = {DRACO,
                                        "KHR_mesh_quantization",
                                        "KHR_texture_transform",
                                        "KHR_materials_pbrSpecularGlossiness",
                                        "KHR_materials_emissive_strength",
                                        "KHR_materials_unlit",
                                        "KHR_materials_specular",
                                        "KHR_materials_ior",
                                        "KHR_materials_clearcoat",
                                        "KHR_materials_sheen",
                                        "KHR_materials_anisotropy",
                                        "KHR_lights_punctual",
                                        "KHR_xmp_json_ld",
                                        "EXT_texture_webp",
                                        NULL};

    return g_strv_contains(names, extension);
}

static void review_extensions(OrtGltf *gltf)
{
    JsonNode *used = ort_gltf_member(gltf->root, "extensionsUsed");
    JsonNode *required = ort_gltf_member(gltf->root, "extensionsRequired");

    for (guint i = 0; i < ort_gltf_length(used); i++)
        if (!is_harmless(ort_gltf_string(ort_gltf_element(used, i), "")))
            ort_rig_note(gltf->rig, _("The extension %s is ignored"),
                         ort_gltf_string(ort_gltf_element(used, i), ""));
    for (guint i = 0; i < ort_gltf_length(required) && !gltf->error; i++)
        if (g_str_has_suffix(ort_gltf_string(ort_gltf_element(required, i), ""),
                             "_meshopt_compression"))
            ort_refuse(&gltf->error,
                       _("Its meshes are packed with meshopt; export it without that"));
}

static JsonArray *name_materials(JsonNode *materials)
{
    JsonArray *names = json_array_new();

    for (guint i = 0; i < ort_gltf_length(materials); i++) {
        g_autofree char *name = g_strdup_printf("%u", i);
        JsonObject *material = json_object_new();
        json_object_set_string_member(material, "name", name);
        add_object(names, material);
    }
    return names;
}

static char *format_copy(const Plain *plain)
{
    static const char *const kept[] = {"scene", "scenes", "nodes", "meshes", "skins"};
    g_autofree char *start = g_strdup_printf(
        "{\"asset\": {\"version\": \"2.0\"}, \"extensionsUsed\": [\"" DRACO "\"], \"buffers\": "
        "[{\"byteLength\": %u}]}",
        plain->data->len);
    g_autoptr(JsonNode) copy = json_from_string(start, NULL);
    JsonObject *root = json_node_get_object(copy);

    /* An assimp without Draco then says so. */
    if (plain->has_draco)
        json_object_set_member(root, "extensionsRequired",
                               json_node_copy(json_object_get_member(root, "extensionsUsed")));
    if (ort_gltf_length(ort_gltf_member(plain->gltf->root, "scenes")) > 0)
        json_object_set_int_member(root, "scene", 0);
    for (gsize i = 0; i < G_N_ELEMENTS(kept); i++)
        if (ort_gltf_member(plain->gltf->root, kept[i]))
            json_object_set_member(root, kept[i],
                                   json_node_copy(ort_gltf_member(plain->gltf->root, kept[i])));
    json_object_set_array_member(root, "materials",
                                 name_materials(ort_gltf_member(plain->gltf->root, "materials")));
    json_object_set_array_member(root, "accessors", json_array_ref(plain->accessors));
    json_object_set_array_member(root, "bufferViews", json_array_ref(plain->views));
    return ort_json_format_inline(copy);
}

static void append_word(GByteArray *bytes, guint32 word)
{
    g_byte_array_append(bytes, (const guint8 *)&(guint32){GUINT32_TO_LE(word)}, sizeof word);
}

static GBytes *pack_glb(const char *text, const GByteArray *data)
{
    GByteArray *glb = g_byte_array_append(g_byte_array_new(), (const guint8 *)"glTF", 4);
    guint padded = (strlen(text) + 3) / 4 * 4;

    append_word(glb, 2);
    append_word(glb, 28 + padded + data->len);
    append_word(glb, padded);
    g_byte_array_append(glb, (const guint8 *)"JSON", 4);
    pad(g_byte_array_append(glb, (const guint8 *)text, strlen(text)), "   ");
    append_word(glb, data->len);
    g_byte_array_append(glb, (const guint8 *)"BIN", 4);
    return g_byte_array_free_to_bytes(g_byte_array_append(glb, data->data, data->len));
}

GBytes *ort_gltf_make_plain(OrtGltf *gltf)
{
    g_autoptr(JsonArray) accessors = json_array_new();
    g_autoptr(JsonArray) views = json_array_new();
    /* A buffer may not be empty. */
    g_autoptr(GByteArray) data = g_byte_array_append(g_byte_array_new(), (guint8[4]){0}, 4);
    g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);
    Plain plain = {gltf, accessors, views, data, copies};
    JsonNode *meshes = ort_gltf_member(gltf->root, "meshes");
    JsonNode *skins = ort_gltf_member(gltf->root, "skins");

    review_extensions(gltf);
    check_tree(gltf);
    name_nodes(ort_gltf_member(gltf->root, "nodes"));
    for (guint i = 0; i < ort_gltf_length(meshes); i++) {
        JsonNode *primitives = ort_gltf_member(ort_gltf_element(meshes, i), "primitives");
        /* One without positions is not drawn. */
        for (guint k = ort_gltf_length(primitives); k-- > 0 && !gltf->error;) {
            JsonNode *primitive = ort_gltf_element(primitives, k);
            if (ort_gltf_member(ort_gltf_member(primitive, "attributes"), "POSITION"))
                copy_primitive(&plain, primitive);
            else
                json_array_remove_element(json_node_get_array(primitives), k);
        }
    }
    for (guint i = 0; i < ort_gltf_length(skins); i++)
        copy_skin(&plain, ort_gltf_element(skins, i));
    if (gltf->error)
        return NULL;
    g_autofree char *text = format_copy(&plain);
    return pack_glb(text, data);
}
