/* Each link of FBX's transform chain, in a small file whose pose is worked out by hand. */
#include "lib/rig/rig-import.h"
#include "support/basics.h"

#define VECTOR(name, value) "P: \"" name "\", \"Vector3D\", \"Vector\", \"\"," value "\n"

/* A triangle with a corner at (1, 0, 0), which turns 90 degrees about Z in one second. */
static OrtRig *load(const char *properties)
{
    g_autofree char *path = test_path("chain.fbx");
    g_autoptr(GError) error = NULL;
    g_autofree char *text = g_strconcat(
        "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\n"
        "GlobalSettings: {\nProperties70: {\nP: \"TimeMode\", \"enum\", \"\", \"\",6\n}\n}\n"
        "Objects: {\nGeometry: 1, \"Geometry::\", \"Mesh\" {\nVertices: *9 {\na: "
        "1,0,0,0,1,0,0,0,0\n}\n"
        "PolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}\n"
        "Model: 2, \"Model::Arm\", \"Mesh\" {\nProperties70: {\n",
        properties,
        "}\n}\n"
        "AnimationStack: 3, \"AnimStack::Swing\", \"\" {\nProperties70: {\n"
        "P: \"LocalStop\", \"KTime\", \"Time\", \"\",46186158000\n}\n}\n"
        "AnimationLayer: 4, \"AnimLayer::Base\", \"\" {\n}\n"
        "AnimationCurveNode: 5, \"AnimCurveNode::R\", \"\" {\n}\n"
        "AnimationCurve: 6, \"AnimCurve::\", \"\" {\nKeyTime: *2 {\na: 0,46186158000\n}\n"
        "KeyValueFloat: *2 {\na: 0,90\n}\n}\n}\n"
        "Connections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\nC: \"OO\",4,3\nC: \"OO\",5,4\n"
        "C: \"OP\",5,2, \"Lcl Rotation\"\nC: \"OP\",6,5, \"d|Z\"\n}\n",
        NULL);

    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    OrtRig *rig = ort_rig_load(path, &error);
    g_assert_no_error(error);
    return rig;
}

static void expect_corner(const OrtRig *rig, const OrtMotion *motion, double seconds,
                          const float wanted[3])
{
    g_autofree OrtBonePose *poses = ort_rig_sample(rig, motion, seconds);
    g_autofree mat4s *bones = ort_rig_place(rig, poses, glms_mat4_identity());
    g_autoptr(OrtMesh) mesh = ort_skin_deform(&g_array_index(rig->skins, OrtSkin, 0), bones, NULL);

    for (int k = 0; k < 3; k++)
        g_assert_cmpfloat_with_epsilon(g_array_index(mesh->vertices, OrtVertex, 0).position.raw[k],
                                       wanted[k], 1e-3);
}

static void test_each_link_moves_the_corner_as_it_should(void)
{
    static const struct {
        const char *properties;
        float first[3];
        float last[3];
    } rows[] = {
        {"", {1, 0, 0}, {0, 1, 0}},
        {VECTOR("Lcl Translation", "0,0,5"), {1, 0, 5}, {0, 1, 5}},
        {VECTOR("Lcl Scaling", "2,1,1"), {2, 0, 0}, {0, 2, 0}},
        {VECTOR("RotationOffset", "3,0,0"), {4, 0, 0}, {3, 1, 0}},
        {VECTOR("RotationPivot", "3,0,0"), {1, 0, 0}, {3, -2, 0}},
        {VECTOR("PreRotation", "90,0,0") VECTOR("Lcl Translation", "0,7,0"), {1, 7, 0}, {0, 7, 1}},
        {VECTOR("PostRotation", "0,90,0"), {0, 0, 1}, {0, 0, 1}},
        {VECTOR("PostRotation", "0,0,90") VECTOR("PreRotation", "90,0,0"), {0, 0, -1}, {1, 0, 0}},
        {VECTOR("PostRotation", "0,0,90") VECTOR("RotationPivot", "3,0,0"), {3, 2, 0}, {1, 0, 0}},
        {VECTOR("ScalingOffset", "2,0,0"), {3, 0, 0}, {0, 3, 0}},
        {VECTOR("ScalingPivot", "3,0,0") VECTOR("Lcl Scaling", "-2,1,1"), {7, 0, 0}, {0, 7, 0}},
        {VECTOR("GeometricTranslation", "1,0,0"), {2, 0, 0}, {0, 2, 0}},
        {VECTOR("GeometricRotation", "0,0,90") VECTOR("GeometricScaling", "3,1,1"),
         {0, 3, 0},
         {-3, 0, 0}},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(OrtRig) rig = load(rows[i].properties);
        g_test_message("%s", rows[i].properties);
        g_assert_cmpuint(rig->bones->len, ==, 2);
        g_assert_cmpuint(rig->motions->len, ==, 1);
        expect_corner(rig, NULL, 0, rows[i].first);
        expect_corner(rig, &g_array_index(rig->motions, OrtMotion, 0), 0, rows[i].first);
        expect_corner(rig, &g_array_index(rig->motions, OrtMotion, 0), 1, rows[i].last);
    }
}

static void test_a_pivot_makes_an_arc(void)
{
    g_autoptr(OrtRig) rig = load(VECTOR("RotationPivot", "3,0,0"));

    expect_corner(rig, &g_array_index(rig->motions, OrtMotion, 0), 0.5,
                  (float[]){3 - (float)G_SQRT2, -(float)G_SQRT2, 0});
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fbx/each-link-moves-the-corner-as-it-should",
                    test_each_link_moves_the_corner_as_it_should);
    g_test_add_func("/fbx/a-pivot-makes-an-arc", test_a_pivot_makes_an_arc);
    return g_test_run();
}
