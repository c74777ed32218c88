/* Small glTF files, each with one feature whose result the specification gives. */
#include <string.h>

#include "base/image-file.h"
#include "lib/rig/rig-import.h"
#include "support/basics.h"

#define NODE "'nodes': [{'name': 'A', 'mesh': 0}]"
#define MESH                                                                                       \
    "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'material': "     \
    "0}]}]"
#define RED 0xff0000ffU
#define GREEN 0x00ff00ffU

/* The accessors: 0, a triangle with a corner at (1, 0, 0); 1, its place in the texture, which is
 * 0.2 across, as a byte; 2, the times 0 and 2; 3, moves along Y as a spline; 4, two of those as
 * plain keys; 5, a sparse morph of the corner; 6, its weights as bytes; 7, the triangle in shorts.
 */
static const struct {
    float corners[9];
    guint8 places[8];
    float times[2];
    float spline[18];
    guint8 weights[4];
    gint16 shorts[10];
} data = {{1, 0, 0, 0, 1, 0, 0, 0, 0},
          {51, 0, 51, 0, 51, 0},
          {0, 2},
          {0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0},
          {0, 255},
          {-3, 0, 0, 0, 1, 0}};

#define ACCESSOR(offset, component, type, count)                                                   \
    "{'bufferView': 0, 'byteOffset': " #offset ", 'componentType': " #component ", 'type': '" type \
    "', 'count': " #count

static const char *const accessors = ACCESSOR(0, 5126, "VEC3", 3) "}," ACCESSOR(
    36, 5121, "VEC2",
    3) ", 'normalized': true}," ACCESSOR(44, 5126, "SCALAR",
                                         2) "}," ACCESSOR(52, 5126, "VEC3",
                                                          6) "}," ACCESSOR(64, 5126, "VEC3",
                                                                           2) "},"
                                                                              "{'componentType': "
                                                                              "5126, 'type': "
                                                                              "'VEC3', 'count': 3, "
                                                                              "'sparse': {'count': "
                                                                              "1, 'indices': "
                                                                              "{'bufferView': 0, "
                                                                              "'byteOffset': 124, "
                                                                              "'componentType': "
                                                                              "5121}, 'values': "
                                                                              "{'bufferView': 0, "
                                                                              "'byteOffset': "
                                                                              "76}}}," ACCESSOR(
                                                                                  124, 5121,
                                                                                  "SCALAR",
                                                                                  2) ", "
                                                                                     "'normalized':"
                                                                                     " true}"
                                                                                     "," ACCESSOR(
                                                                                         128, 5122,
                                                                                         "VEC3",
                                                                                         3) "}";

/* Texture 0 is a faint red, and then a green. Textures 1 and 2 are the same, clamped and mirrored.
 */
static OrtRig *try_load(const char *members, GError **error)
{
    g_autoptr(OrtImage) image = ort_image_new(2, 1);
    g_autofree char *path = test_path("model.gltf");

    memcpy(image->pixels, (OrtColour[]){0xff000060, GREEN}, 2 * sizeof(OrtColour));
    g_autoptr(GBytes) png = ort_image_encode_png(image);
    g_autofree char *picture = g_base64_encode(g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    g_autofree char *buffer = g_base64_encode((const guchar *)&data, sizeof data);
    g_autofree char *quoted = g_strdup_printf(
        "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'accessors': [%s], "
        "'bufferViews': [{'buffer': 0, 'byteLength': %zu}], 'buffers': [{'uri': "
        "'data:;base64,%s'}], "
        "'images': [{'uri': 'data:;base64,%s'}], 'samplers': [{'wrapS': 33071}, {'wrapS': 33648}], "
        "'textures': [{'source': 0}, {'source': 0, 'sampler': 0}, {'source': 0, 'sampler': 1}], "
        "%s}",
        accessors, sizeof data, buffer, picture, members);
    g_autofree char *text = test_json(quoted);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return ort_rig_load(path, error);
}

static OrtRig *load(const char *members)
{
    g_autoptr(GError) error = NULL;
    OrtRig *rig = try_load(members, &error);

    g_assert_no_error(error);
    return rig;
}

/* In the first motion, if there is one. */
static OrtVertex find_corner(const OrtRig *rig, guint index, double seconds)
{
    const OrtMotion *motion = rig->motions->len ? &g_array_index(rig->motions, OrtMotion, 0) : NULL;
    const OrtSkin *skin = &g_array_index(rig->skins, OrtSkin, index);
    g_autofree OrtBonePose *poses = ort_rig_sample(rig, motion, seconds);
    g_autofree mat4s *bones = ort_rig_place(rig, poses, glms_mat4_identity());
    g_autofree float *weights = ort_rig_weigh_morphs(rig, skin, motion, seconds);
    g_autoptr(OrtMesh) mesh = ort_skin_deform(skin, bones, weights);

    return g_array_index(mesh->vertices, OrtVertex, 0);
}

#define TEXTURED(index, transform)                                                                 \
    "'pbrMetallicRoughness': {'baseColorTexture': {'index': " #index                               \
    ", 'extensions': {'KHR_texture_transform': {" transform "}}}}"
#define FACTOR(rgba) "'pbrMetallicRoughness': {'baseColorFactor': [" rgba "]}"
#define MOTION(node, path, sampler)                                                                \
    "'materials': [{}], 'animations': [{'channels': [{'sampler': 0, 'target': {'path': "           \
    "'pointer'}}, {'sampler': 0, "                                                                 \
    "'target': {'node': " #node ", 'path': '" path "'}}], 'samplers': [{'input': 2, " sampler      \
    "}]}]"
#define MORPHED                                                                                    \
    "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'targets': [{'POSITION': 5}]}], "  \
    "'weights': [0.25]}]"

static void test_materials_give_their_colours(void)
{
    static const struct {
        const char *material;
        OrtColour colour;
    } rows[] = {
        {TEXTURED(0, ""), RED},
        {TEXTURED(0, "'offset': [0.5, 0]"), GREEN},
        {TEXTURED(0, "'scale': [3, 1]"), GREEN},
        {TEXTURED(0, "'rotation': 3.14159"), GREEN},
        {TEXTURED(0, "'offset': [1, 0]"), RED},
        {TEXTURED(1, "'offset': [2, 0]"), GREEN},
        {TEXTURED(2, "'offset': [1, 0]"), GREEN},
        {TEXTURED(2, "'offset': [1.5, 0]"), RED},
        {TEXTURED(0, "") ", 'alphaMode': 'MASK'", 0},
        {TEXTURED(0, "") ", 'alphaMode': 'MASK', 'alphaCutoff': 0.3", RED},
        {TEXTURED(0, "") ", 'emissiveFactor': [0, 0, 1]", 0xff00ffff},
        {FACTOR("0, 0, 0, 1") ", 'emissiveFactor': [1, 1, 1], 'emissiveTexture': {'index': 0}",
         RED},
        {FACTOR("0, 0, 0, 0") ", 'emissiveFactor': [0, 0.2159, 0]", 0x008000ff},
        {FACTOR("1, 0, 0, 0.4") ", 'alphaMode': 'BLEND'", 0xff000066},
        {FACTOR("1, 0, 0, 0.6") ", 'alphaMode': 'MASK'", RED},
        {"'extensions': {'KHR_materials_pbrSpecularGlossiness': {'diffuseFactor': [0, 1, 0, 1]}}",
         GREEN},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *members =
            g_strdup_printf(NODE ", " MESH ", 'materials': [{%s}]", rows[i].material);
        g_autoptr(OrtRig) rig = load(members);
        OrtVertex corner = find_corner(rig, 0, 0);
        g_test_message("%s", rows[i].material);
        g_assert_cmphex(ort_material_sample(&g_array_index(rig->skins, OrtSkin, 0).material,
                                            corner.colour, corner.place.x, corner.place.y),
                        ==, rows[i].colour);
        g_assert_cmpuint(rig->notes->len, ==, 0);
    }
}

static void test_keys_and_morphs_move_the_corner(void)
{
    static const struct {
        const char *members;
        /* After one second. */
        float x, y;
    } rows[] = {
        {NODE ", " MESH ", " MOTION(0, "translation", "'output': 4"), 1, 2},
        {NODE ", " MESH ", " MOTION(0, "translation", "'output': 4, 'interpolation': 'STEP'"), 1,
         0},
        {NODE ", " MESH
              ", " MOTION(0, "translation", "'output': 3, 'interpolation': 'CUBICSPLINE'"),
         1, 3},
        {NODE ", " MORPHED, 1, 1},
        {"'nodes': [{'mesh': 0, 'weights': [0.75]}], " MORPHED, 1, 3},
        {NODE ", " MORPHED ", " MOTION(0, "weights", "'output': 6"), 1, 2},
        {NODE ", 'meshes': [{'primitives': [{'attributes': {'POSITION': 7}}]}]", -3, 0},
        {"'nodes': [{'name': 'A_$AssimpFbx$_Translation', 'mesh': 0}], " MESH
         ", " MOTION(0, "translation", "'output': 4"),
         1, 2},
        {NODE ", 'meshes': [{'primitives': [{'attributes': {}}, {'attributes': {'POSITION': 0}}]}]",
         1, 0},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(OrtRig) rig = load(rows[i].members);
        g_test_message("%s", rows[i].members);
        g_assert_cmpfloat_with_epsilon(find_corner(rig, 0, 1).position.x, rows[i].x, 1e-5);
        g_assert_cmpfloat_with_epsilon(find_corner(rig, 0, 1).position.y, rows[i].y, 1e-5);
    }
}

static void test_namesakes_move_apart(void)
{
    g_autoptr(OrtRig) rig = load(
        "'nodes': [{'children': [1, 2]}, {'name': 'A', 'mesh': 0}, {'name': 'A', 'mesh': 0}], " MESH
        ", " MOTION(2, "translation", "'output': 4"));

    g_assert_cmpfloat(find_corner(rig, 0, 2).position.y, ==, 0);
    g_assert_cmpfloat(find_corner(rig, 1, 2).position.y, ==, 4);
    g_assert_cmpstr(g_array_index(rig->skins, OrtSkin, 1).name, ==, "A");
}

static void test_what_is_not_honoured_is_named(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OrtRig) rig = load(
        NODE
        ", " MESH
        ", 'materials': [{}], 'extensionsUsed': ['KHR_animation_pointer', 'KHR_lights_punctual']");

    g_assert_cmpuint(rig->notes->len, ==, 1);
    assert_contains((char *)rig->notes->pdata[0], "KHR_animation_pointer");
    g_assert_null(
        try_load(NODE ", " MESH ", 'extensionsRequired': ['EXT_meshopt_compression']", &error));
    assert_contains(error->message, "meshopt");
    g_clear_error(&error);
    g_assert_null(try_load(NODE ", " MESH ", " MOTION(0, "scale", "'output': 40"), &error));
    assert_contains(error->message, "accessors[40]");
}

static void test_draco_gives_the_same_model(void)
{
    g_autoptr(OrtRig) packed =
        ort_rig_load("/usr/share/assimp/models/glTF2/draco/2CylinderEngine.gltf", NULL);
    g_autoptr(OrtRig) plain = ort_rig_load(
        "/usr/share/assimp/models/glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb", NULL);

    g_assert_nonnull(packed);
    g_assert_cmpuint(packed->skins->len, ==, plain->skins->len);
    for (guint i = 0; i < packed->skins->len; i++) {
        float radius = ort_box_radius(&g_array_index(plain->skins, OrtSkin, i).mesh->bounds);
        g_assert_cmpfloat_with_epsilon(
            ort_box_radius(&g_array_index(packed->skins, OrtSkin, i).mesh->bounds), radius,
            radius / 50);
    }
}

static void test_a_mirror_stays_apart_from_its_turn(void)
{
    g_autoptr(OrtRig) rig =
        load("'nodes': [{'mesh': 0, 'scale': [-1, 1, 0]}], " MESH ", 'materials': [{}]");
    const OrtBonePose *rest = &g_array_index(rig->bones, OrtBone, 0).rest;

    g_assert_true(glms_vec3_eqv(rest->scale, ort_vec3(-1, 1, 0)));
    g_assert_cmpfloat(rest->rotation.w, ==, 1);
}

static void test_a_broken_skeleton_is_refused(void)
{
    static const char *const rows[][2] = {
        {"'nodes': [{'children': [1, 1]}, {'mesh': 0}], " MESH, "two parents"},
        {NODE ", " MESH ", 'skins': [{'joints': []}]", "lacks its joints"},
        {NODE ", " MESH ", 'skins': [{'joints': [0], 'inverseBindMatrices': 0}]",
         "a matrix for each"}};

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(try_load(rows[i][0], &error));
        assert_contains(error->message, rows[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gltf/materials-give-their-colours", test_materials_give_their_colours);
    g_test_add_func("/gltf/keys-and-morphs-move-the-corner", test_keys_and_morphs_move_the_corner);
    g_test_add_func("/gltf/namesakes-move-apart", test_namesakes_move_apart);
    g_test_add_func("/gltf/what-is-not-honoured-is-named", test_what_is_not_honoured_is_named);
    g_test_add_func("/gltf/draco-gives-the-same-model", test_draco_gives_the_same_model);
    g_test_add_func("/gltf/a-mirror-stays-apart-from-its-turn",
                    test_a_mirror_stays_apart_from_its_turn);
    g_test_add_func("/gltf/a-broken-skeleton-is-refused", test_a_broken_skeleton_is_refused);
    return g_test_run();
}
