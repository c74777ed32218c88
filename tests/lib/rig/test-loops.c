/* Hierarchies that contain themselves are refused, and those that only look so are read. */
#include <string.h>

#include "lib/rig/node-loops.h"
#include "lib/rig/rig-import.h"
#include "support/basics.h"

#define FBX(connections)                                                                           \
    "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\nObjects: {\n"           \
    "Model: 2, \"Model::A\", \"Null\" {\n}\nModel: 3, \"Model::B\", \"Null\" {\n}\n}\n"            \
    "Connections: {\nC: \"OO\",2,0\nC: \"OO\",3,2\n" connections "}\n"

#define COLLADA(library, scene)                                                                    \
    "<?xml version='1.0'?><COLLADA version='1.4.1'><library_nodes>" library "</library_nodes>"     \
    "<library_visual_scenes><visual_scene id='s'>" scene "</visual_scene></library_visual_scenes>" \
    "<scene><instance_visual_scene url='#s'/></scene></COLLADA>"
#define NODE(attribute, inside) "<node " attribute ">" inside "</node>"
#define INSTANCE(id) "<instance_node url='#" id "'/>"

static void test_only_a_true_loop_is_refused(void)
{
    static const struct {
        const char *name;
        const char *text;
        gboolean loops;
    } rows[] = {
        {"chain.fbx", FBX(""), FALSE},
        {"pair.fbx", FBX("C: \"OO\",2,3\n"), TRUE},
        {"self.fbx", FBX("C: \"OO\", 3, 3\n"), TRUE},
        /* As from a bone, through a skin, to a mesh below that bone. */
        {"skin.fbx", FBX("C: \"OO\",2,7\nC: \"OO\",7,3\n"), FALSE},
        {"twice.dae", COLLADA(NODE("id='a'", ""), NODE("", INSTANCE("a") INSTANCE("a"))), FALSE},
        {"namesake.dae", COLLADA(NODE("id='a'", ""), NODE("id='a' name='a'", INSTANCE("a"))),
         FALSE},
        {"pair.dae",
         COLLADA(NODE("id='a'", INSTANCE("b")) NODE("id='b'", INSTANCE("a")),
                 NODE("", INSTANCE("a"))),
         TRUE},
        {"by-name.dae", COLLADA("", NODE("name='a'", NODE("", INSTANCE("a")))), TRUE},
        {"scene.dae", COLLADA("", NODE("", INSTANCE("s"))), TRUE},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *path = test_path(rows[i].name);
        g_autoptr(GError) error = NULL;

        g_assert_true(g_file_set_contents(path, rows[i].text, -1, NULL));
        g_assert_null(ort_rig_load(path, &error));
        assert_contains(error->message, rows[i].loops ? "its own ancestor" : "no triangles");
    }
}

#define ID(byte) "L" byte "\0\0\0\0\0\0\0"
#define MODEL(id) "\5Model" ID(id)
#define CONNECTION(child, parent) "\1CS\2\0\0\0OO" ID(child) ID(parent)

static void test_binary_fbx_is_read_too(void)
{
    static const char chain[] = MODEL("\n") MODEL("\xff") CONNECTION("\xff", "\n");
    static const char loop[] =
        MODEL("\n") MODEL("\xff") CONNECTION("\xff", "\n") CONNECTION("\n", "\xff");
    g_autoptr(GBytes) chain_bytes = g_bytes_new_static(chain, sizeof chain);
    g_autoptr(GBytes) loop_bytes = g_bytes_new_static(loop, sizeof loop);

    g_assert_false(ort_fbx_has_loop(chain_bytes));
    g_assert_true(ort_fbx_has_loop(loop_bytes));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/loops/only-a-true-loop-is-refused", test_only_a_true_loop_is_refused);
    g_test_add_func("/loops/binary-fbx-is-read-too", test_binary_fbx_is_read_too);
    return g_test_run();
}
