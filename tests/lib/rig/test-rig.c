#include "lib/rig/rig-import.h"
#include "support/basics.h"

static void test_a_skin_goes_with_its_root(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OrtRig) rig =
        ort_rig_load("/usr/share/assimp/models/glTF2/simple_skin/simple_skin.gltf", &error);

    g_assert_no_error(error);
    const OrtSkin *skin = &g_array_index(rig->skins, OrtSkin, 0);
    g_autofree OrtBonePose *rest = ort_rig_sample(rig, NULL, 0);
    g_autofree mat4s *bones = ort_rig_place(rig, rest, glms_translate_make(ort_vec3(0, 0, 7)));
    g_autoptr(OrtMesh) mesh = ort_skin_deform(skin, bones, NULL);

    /* The model is flat, in z = 0. */
    g_assert_cmpuint(mesh->vertices->len, >=, 10);
    for (guint i = 0; i < mesh->vertices->len; i++)
        g_assert_cmpfloat_with_epsilon(g_array_index(mesh->vertices, OrtVertex, i).position.z, 7,
                                       1e-5);
}

static void test_a_blend_is_half_way(void)
{
    g_autoptr(OrtRig) rig = ort_rig_new();
    OrtBonePose from = {ort_vec3(0, 0, 0), glms_quat_identity(), ort_vec3(1, 1, 1)};
    OrtBonePose to = {ort_vec3(4, 0, 0), glms_quatv(GLM_PI_2f, ort_vec3(0, 0, 1)),
                      ort_vec3(3, 3, 3)};

    g_array_append_vals(rig->bones, &(OrtBone){.name = g_strdup("root"), .parent = -1}, 1);
    ort_rig_blend(rig, &from, &to, 0.5F);
    g_autofree mat4s *bones = ort_rig_place(rig, &from, glms_mat4_identity());
    vec3s tip = glms_mat4_mulv3(bones[0], ort_vec3(1, 0, 0), 1);
    g_assert_cmpfloat_with_epsilon(tip.x, 2 + G_SQRT2, 1e-5);
    g_assert_cmpfloat_with_epsilon(tip.y, G_SQRT2, 1e-5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rig/a-skin-goes-with-its-root", test_a_skin_goes_with_its_root);
    g_test_add_func("/rig/a-blend-is-half-way", test_a_blend_is_half_way);
    return g_test_run();
}
