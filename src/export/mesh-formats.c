#include "export/mesh-formats.h"

#include <string.h>

#include "base/error.h"
#include "base/json-format.h"
#include "export/mesh-set.h"
#include "lib/geometry/stl.h"

/* glTF's names for these are OpenGL's. */
#define GLTF_FLOAT 5126
#define GLTF_ARRAY_BUFFER 34962
#define GLB_VERSION 2
#define GLB_HEADER_SIZE 12
#define GLB_CHUNK_HEADER_SIZE 8
/* A part with less alpha than this is mostly see-through. */
#define LEAST_STL_ALPHA 0x60

/* The colour's place among those met so far, to which it is added if it is new. */
static guint find_material(GArray *colours, OrtColour colour)
{
    guint index = 0;

    while (index < colours->len && g_array_index(colours, OrtColour, index) != colour)
        index++;
    if (index == colours->len)
        g_array_append_val(colours, colour);
    return index;
}

static void print_vector(GString *text, const char *word, const float *values, int count,
                         const char *format)
{
    char number[G_ASCII_DTOSTR_BUF_SIZE];

    g_string_append(text, word);
    for (int k = 0; k < count; k++)
        g_string_append(g_string_append_c(text, ' '),
                        g_ascii_formatd(number, sizeof number, format, values[k]));
    g_string_append_c(text, '\n');
}

static GBytes *print_materials(const GArray *colours)
{
    GString *text = g_string_new("# Orthant\n");

    for (guint i = 0; i < colours->len; i++) {
        OrtColour colour = g_array_index(colours, OrtColour, i);
        float rgba[4];
        ort_colour_unpack(colour, rgba);
        g_string_append_printf(text, "\nnewmtl colour-%s\nillum 1\n",
                               ort_colour_format(colour).text + 1);
        print_vector(text, "Kd", rgba, 3, "%.4f");
        print_vector(text, "d", &rgba[3], 1, "%.4f");
    }
    return g_string_free_to_bytes(text);
}

/* OBJ counts points and normals from 1, through the whole file. */
typedef struct {
    GString *text;
    GArray *colours;
    guint n_points;
    guint n_normals;
    vec3s last_normal;
} Obj;

static void print_part(Obj *obj, const OrtPart *part)
{
    for (guint i = 0; i < part->points->len; i++)
        print_vector(obj->text, "v", g_array_index(part->points, vec3s, i).raw, 3, "%.9g");
    for (guint t = 0; t < part->triangles->len; t++) {
        const OrtModelTriangle *triangle = ort_part_triangle(part, t);
        guint normals[3];

        if (t == 0 || triangle[-1].colour != triangle->colour) {
            find_material(obj->colours, triangle->colour);
            g_string_append_printf(obj->text, "usemtl colour-%s\n",
                                   ort_colour_format(triangle->colour).text + 1);
        }
        for (int i = 0; i < 3; i++) {
            if (!glms_vec3_eqv(triangle->normals[i], obj->last_normal)) {
                obj->last_normal = triangle->normals[i];
                obj->n_normals++;
                print_vector(obj->text, "vn", obj->last_normal.raw, 3, "%.5g");
            }
            normals[i] = obj->n_normals;
        }
        g_string_append_c(obj->text, 'f');
        for (int i = 0; i < 3; i++)
            g_string_append_printf(obj->text, " %u//%u", obj->n_points + triangle->corners[i] + 1,
                                   normals[i]);
        g_string_append_c(obj->text, '\n');
    }
    obj->n_points += part->points->len;
}

static gboolean write_obj(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    g_autoptr(GArray) parts = ort_mesh_set_new(scene, error);
    g_autoptr(GArray) colours = g_array_new(FALSE, FALSE, sizeof(OrtColour));

    if (!parts)
        return FALSE;
    Obj obj = {g_string_new(NULL), colours};
    g_string_printf(obj.text, "# Orthant\nmtllib %s.mtl\n", stem);
    for (guint i = 0; i < parts->len; i++) {
        g_string_append_printf(obj.text, "\no %s\n", g_array_index(parts, OrtPart, i).name);
        print_part(&obj, &g_array_index(parts, OrtPart, i));
    }
    g_ptr_array_add(files, g_string_free_to_bytes(obj.text));
    g_ptr_array_add(files, print_materials(colours));
    return TRUE;
}

/* STL has no translucency, so what is mostly see-through would hide the rest. It is left out unless
 * it is all that there is. */
static gboolean write_stl(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    g_autoptr(GArray) parts = ort_mesh_set_new(scene, error);
    guint most_opaque = 0;

    if (!parts)
        return FALSE;
    GByteArray *stl = ort_stl_begin("Orthant");
    for (guint i = 0; i < parts->len; i++)
        most_opaque = MAX(most_opaque,
                          ort_part_triangle(&g_array_index(parts, OrtPart, i), 0)->colour & 0xff);
    for (guint i = 0; i < parts->len; i++) {
        const OrtPart *part = &g_array_index(parts, OrtPart, i);
        if ((ort_part_triangle(part, 0)->colour & 0xff) < MIN(most_opaque, LEAST_STL_ALPHA))
            continue;
        for (guint t = 0; t < part->triangles->len; t++) {
            vec3s corners[3];
            ort_part_get_corners(part, t, corners);
            ort_stl_add(stl, corners, ort_part_triangle(part, t)->colour);
        }
    }
    g_ptr_array_add(files, ort_stl_finish(stl));
    return TRUE;
}

/* The triangles of one colour in one part. */
typedef struct {
    /* In corners, each of which is a position and a normal in the one buffer. */
    guint first;
    guint count;
    OrtBox bounds;
} Primitive;

typedef struct {
    OrtWriter writer;
    GByteArray *buffer;
    GArray *primitives;
    GArray *colours;
} Gltf;

#define CORNER_SIZE (6 * sizeof(float))

static void write_primitive(Gltf *gltf, const OrtPart *part, guint first, guint end)
{
    Primitive primitive = {gltf->buffer->len / CORNER_SIZE, 3 * (end - first), ort_box_empty()};
    OrtWriter *writer = &gltf->writer;

    for (guint t = first; t < end; t++) {
        vec3s corners[3];
        ort_part_get_corners(part, t, corners);
        for (int i = 0; i < 3; i++) {
            ort_box_include(&primitive.bounds, corners[i], 0);
            ort_bytes_add_vector(gltf->buffer, corners[i]);
            ort_bytes_add_vector(gltf->buffer, ort_part_triangle(part, t)->normals[i]);
        }
    }
    ort_write_object(writer, NULL);
    ort_write_object(writer, "attributes");
    ort_write_int(writer, "POSITION", (gint64)2 * gltf->primitives->len);
    ort_write_int(writer, "NORMAL", (gint64)2 * gltf->primitives->len + 1);
    ort_write_end_object(writer, 0);
    ort_write_int(writer, "material",
                  find_material(gltf->colours, ort_part_triangle(part, first)->colour));
    ort_write_end_object(writer, 0);
    g_array_append_val(gltf->primitives, primitive);
}

static void write_meshes(Gltf *gltf, const GArray *parts)
{
    OrtWriter *writer = &gltf->writer;

    ort_write_array(writer, "meshes");
    for (guint i = 0; i < parts->len; i++) {
        const OrtPart *part = &g_array_index(parts, OrtPart, i);
        ort_write_object(writer, NULL);
        ort_write_array(writer, "primitives");
        for (guint first = 0; first < part->triangles->len;
             first = ort_part_end_of_colour(part, first))
            write_primitive(gltf, part, first, ort_part_end_of_colour(part, first));
        ort_write_end_array(writer);
        ort_write_end_object(writer, 0);
    }
    ort_write_end_array(writer);
}

static void write_nodes(OrtWriter *writer, const GArray *parts)
{
    guint count = parts->len;
    g_autofree int *indices = g_new(int, count);

    ort_write_array(writer, "nodes");
    for (guint i = 0; i < count; i++) {
        indices[i] = (int)i;
        ort_write_object(writer, NULL);
        ort_write_string(writer, "name", g_array_index(parts, OrtPart, i).name);
        ort_write_int(writer, "mesh", i);
        ort_write_end_object(writer, 0);
    }
    ort_write_end_array(writer);
    ort_write_int(writer, "scene", 0);
    ort_write_array(writer, "scenes");
    ort_write_object(writer, NULL);
    ort_write_ints(writer, "nodes", indices, (int)count);
    ort_write_end_object(writer, 0);
    ort_write_end_array(writer);
}

static void write_accessors(OrtWriter *writer, const GArray *primitives)
{
    ort_write_array(writer, "accessors");
    for (guint i = 0; i < 2 * primitives->len; i++) {
        const Primitive *primitive = &g_array_index(primitives, Primitive, i / 2);
        const OrtBox *box = &primitive->bounds;
        ort_write_object(writer, NULL);
        ort_write_int(writer, "bufferView", 0);
        ort_write_int(writer, "byteOffset",
                      (gint64)(primitive->first * CORNER_SIZE + i % 2 * CORNER_SIZE / 2));
        ort_write_int(writer, "componentType", GLTF_FLOAT);
        ort_write_int(writer, "count", primitive->count);
        ort_write_string(writer, "type", "VEC3");
        if (i % 2 == 0) {
            ort_write_numbers(writer, "min", (double[]){box->low.x, box->low.y, box->low.z}, 3);
            ort_write_numbers(writer, "max", (double[]){box->high.x, box->high.y, box->high.z}, 3);
        }
        ort_write_end_object(writer, 0);
    }
    ort_write_end_array(writer);
}

static void write_materials(OrtWriter *writer, const GArray *colours)
{
    ort_write_array(writer, "materials");
    for (guint i = 0; i < colours->len; i++) {
        OrtColour colour = g_array_index(colours, OrtColour, i);
        float rgba[4];
        ort_colour_unpack(colour, rgba);
        ort_write_object(writer, NULL);
        ort_write_string(writer, "name", ort_colour_format(colour).text);
        ort_write_string(writer, "alphaMode", rgba[3] < 1 ? "BLEND" : "OPAQUE");
        ort_write_object(writer, "pbrMetallicRoughness");
        ort_write_numbers(writer, "baseColorFactor",
                          (double[]){ort_colour_linearise(rgba[0]), ort_colour_linearise(rgba[1]),
                                     ort_colour_linearise(rgba[2]), rgba[3]},
                          4);
        ort_write_number(writer, "metallicFactor", 0);
        ort_write_number(writer, "roughnessFactor", 0.6);
        ort_write_end_object(writer, 0);
        ort_write_end_object(writer, 0);
    }
    ort_write_end_array(writer);
}

static void write_buffer(OrtWriter *writer, guint size)
{
    ort_write_array(writer, "buffers");
    ort_write_object(writer, NULL);
    ort_write_int(writer, "byteLength", size);
    ort_write_end_object(writer, 0);
    ort_write_end_array(writer);
    ort_write_array(writer, "bufferViews");
    ort_write_object(writer, NULL);
    ort_write_int(writer, "buffer", 0);
    ort_write_int(writer, "byteLength", size);
    ort_write_int(writer, "byteStride", CORNER_SIZE);
    ort_write_int(writer, "target", GLTF_ARRAY_BUFFER);
    ort_write_end_object(writer, 0);
    ort_write_end_array(writer);
}

static void add_chunk(GByteArray *glb, const char type[4], gconstpointer data, gsize size)
{
    ort_bytes_add_word(glb, size);
    g_byte_array_append(glb, (const guint8 *)type, 4);
    g_byte_array_append(glb, data, size);
}

static GBytes *pack_glb(JsonNode *root, const GByteArray *buffer)
{
    g_autofree char *plain = ort_json_format_inline(root);
    g_autofree char *json = g_strdup_printf("%s%*s", plain, (int)(-strlen(plain) % 4), "");
    GByteArray *glb = g_byte_array_append(g_byte_array_new(), (const guint8 *)"glTF", 4);

    ort_bytes_add_word(glb, GLB_VERSION);
    ort_bytes_add_word(glb, GLB_HEADER_SIZE + GLB_CHUNK_HEADER_SIZE + strlen(json) +
                                GLB_CHUNK_HEADER_SIZE + buffer->len);
    add_chunk(glb, "JSON", json, strlen(json));
    add_chunk(glb, "BIN", buffer->data, buffer->len);
    return g_byte_array_free_to_bytes(glb);
}

static gboolean write_glb(const OrtScene *scene, const char *stem, GPtrArray *files, GError **error)
{
    g_autoptr(GArray) parts = ort_mesh_set_new(scene, error);
    g_autoptr(GByteArray) buffer = g_byte_array_new();
    g_autoptr(GArray) primitives = g_array_new(FALSE, FALSE, sizeof(Primitive));
    g_autoptr(GArray) colours = g_array_new(FALSE, FALSE, sizeof(OrtColour));

    if (!parts)
        return FALSE;
    Gltf gltf = {ort_writer_begin(NULL, NULL), buffer, primitives, colours};
    ort_write_object(&gltf.writer, "asset");
    ort_write_string(&gltf.writer, "version", "2.0");
    ort_write_string(&gltf.writer, "generator", "Orthant");
    ort_write_end_object(&gltf.writer, 0);
    write_nodes(&gltf.writer, parts);
    write_meshes(&gltf, parts);
    write_accessors(&gltf.writer, primitives);
    write_materials(&gltf.writer, colours);
    write_buffer(&gltf.writer, buffer->len);
    g_autoptr(JsonNode) root = ort_writer_finish(&gltf.writer, 0);
    g_ptr_array_add(files, pack_glb(root, buffer));
    return TRUE;
}

const OrtExporter ort_obj_exporter = {.name = "obj",
                                      .label = N_("OBJ of What Is Shown"),
                                      .extension = ".obj",
                                      .write = write_obj,
                                      .companion = ".mtl"};
const OrtExporter ort_glb_exporter = {
    .name = "glb", .label = N_("glTF of What Is Shown"), .extension = ".glb", .write = write_glb};
const OrtExporter ort_shown_stl_exporter = {.name = "stl-shown",
                                            .label = N_("STL of What Is Shown"),
                                            .extension = ".stl",
                                            .write = write_stl};
