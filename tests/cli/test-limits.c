/* Whatever is written must open, also at each limit that docs/limits.md states. */
#include "support/cli.h"

static GString *begin_scene(const char *kind, const char *members)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "{'format': 'orthant', 'version': 1, 'kind': '%s', '%s': {%s", kind, kind,
                    members);
    return text;
}

/* Takes the text, and drops the comma after its last element. */
static void put_scene(GString *taken, const char *end)
{
    g_autoptr(GString) text = taken;

    g_string_truncate(text, text->len - g_str_has_suffix(text->str, ","));
    g_string_append_printf(text, "%s}}", end);
    cli_put_json("a.json", text->str);
}

static void assert_reopens_as(const char *name)
{
    g_autofree char *write = g_strconcat("convert a.json -o ", name, NULL);
    g_autofree char *read = g_strconcat("info ", name, NULL);

    cli_do(write);
    cli_do(read);
}

static void test_256_objects_in_64_dimensions(void)
{
    GString *text =
        begin_scene("hypercube", "'dimensions': 64, 'objects': [{'shape': 'cube', 'turns': [");

    for (int i = 0; i < 4096; i++)
        g_string_append_printf(text, "%s{'plane': [1, %d], 'degrees': 1}", i ? "," : "",
                               2 + i % 63);
    g_string_append(text, "]},");
    for (int i = 1; i < 256; i++)
        g_string_append(text, "{'shape': 'cube'},");
    put_scene(text, "]");
    assert_reopens_as("b.json");
}

static void test_the_11_cube_as_off(void)
{
    put_scene(begin_scene("hypercube", "'dimensions': 11"), "");
    assert_reopens_as("b.off");
}

static void test_256_pieces_and_8192_cells(void)
{
    GString *text = begin_scene("soma", "'target': [");

    for (int i = 0; i < 8192; i++)
        g_string_append_printf(text, "%s[%d, %d, %d]", i ? "," : "", 9969 + i % 32, i / 32 % 16,
                               i / 512);
    g_string_append(text, "], 'pieces': [");
    for (int i = 0; i < 256; i++) {
        g_string_append_printf(text, "{'position': [0, %d, 0], 'cells': [[%d, 1, 0]", 4 * i,
                               i % 31);
        for (int c = 0; c < 31; c++)
            g_string_append_printf(text, ",[%d, 0, 0]", c);
        g_string_append(text, "]},");
    }
    put_scene(text, "]");
    assert_reopens_as("b.json");
    assert_reopens_as("b.xmpuzzle");
}

static void test_20000_moves(void)
{
    GString *text = begin_scene("chess", "'dimensions': 2, 'moves': [");

    for (int i = 0; i < 20000 / 4; i++)
        g_string_append(text, "'Ng1-f3', 'Ng8-f6', 'Nf3-g1', 'Nf6-g8',");
    put_scene(text, "]");
    assert_reopens_as("b.json");
    assert_reopens_as("b.pgn");
}

static void test_tags_that_contradict_their_game(void)
{
    put_scene(
        begin_scene("chess",
                    "'dimensions': 2, 'moves': ['e2-e4'], 'tags': [['FEN', '4k3/8/8/8/8/8/8/4K3 b "
                    "- - 0 1'], ['SetUp', '1'], ['Variant', 'Atomic'], ['Result', 'won']]"),
        "");
    assert_reopens_as("b.pgn");
    cli_assert_file_contains("b.pgn", "1. e4 *");
}

static void test_67600_sectors(void)
{
    GString *text = begin_scene("level", "'sectors': [");

    for (int i = 0; i < 260 * 260; i++) {
        int x = i % 260 * 64, y = i / 260 * 64;
        g_string_append_printf(text, "{'loops': [[[%d,%d],[%d,%d],[%d,%d],[%d,%d]]]},", x, y,
                               x + 64, y, x + 64, y + 64, x, y + 64);
    }
    put_scene(text, "]");
    assert_reopens_as("b.json");
    cli_put("b.wad", "old");
    cli_spares("convert a.json -o b.wad", "65534", "b.wad");
}

static void test_250000_things(void)
{
    GString *text = begin_scene(
        "level", "'sectors': [{'loops': [[[0,0],[600,0],[600,600],[0,600]]]}], 'things': [");

    for (int i = 0; i < 250000; i++)
        g_string_append_printf(text, "{'type': 2014, 'x': %d, 'y': %d},", 50 + i % 500,
                               50 + i / 500);
    put_scene(text, "]");
    assert_reopens_as("b.json");
    assert_reopens_as("b.wad");
}

static void put_chain(int count)
{
    g_autoptr(GString) text = g_string_new(
        "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}], 'meshes': "
        "[{'primitives': [{'attributes': {'POSITION': 0}}]}], 'buffers': [{'byteLength': 36, "
        "'uri': "
        "'data:application/"
        "octet-stream;base64,AAAAAAAAgD8AAAAAAACAPwAAAAAAAAAAAAAAAAAAAAAAAAAA'}], 'bufferViews': "
        "[{'buffer': 0, 'byteLength': 36}], 'accessors': [{'bufferView': 0, 'componentType': 5126, "
        "'count': 3, 'type': 'VEC3'}], 'nodes': [");

    for (int i = 1; i < count; i++)
        g_string_append_printf(text, "{'children': [%d]},", i);
    g_string_append(text, "{'mesh': 0}]}");
    cli_put_json("chain.gltf", text->str);
}

static void test_a_chain_of_10000_nodes_and_no_more(void)
{
    put_chain(10000);
    cli_do("convert chain.gltf -o a.json");
    cli_do("info a.json");
    put_chain(20000);
    cli_spares("convert chain.gltf -o a.json", "10000", "a.json");
}

static void test_frames_are_not_held_to_the_size_of_a_sheet(void)
{
    cli_put("dot.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    put_scene(begin_scene("sprite", "'source': 'dot.obj', 'bake': {'directions': 4, 'seconds': 2, "
                                    "'fps': 16, 'size': [512, 512], 'padding': 1}"),
              "");
    cli_spares("bake a.json -o out", "16384", "a.json");
    cli_do("bake a.json -o out --frames");
}

/* Its vertices are missing, so that assimp would refuse it in other words. */
static void test_an_obj_of_too_many_triangles_is_refused_unread(void)
{
    g_autoptr(GString) text = g_string_new("o quads\n");

    for (int i = 0; i < 1000000; i++)
        g_string_append(text, "f 1 2 3 4 # two\n");
    cli_put("a.obj", g_string_append(text, "f 1 2 3\n")->str);
    cli_put("a.json", "old");
    cli_spares("convert a.obj -o a.json", "limit of 2000000 triangles", "a.json");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/limits/256-objects-in-64-dimensions", test_256_objects_in_64_dimensions);
    g_test_add_func("/limits/the-11-cube-as-off", test_the_11_cube_as_off);
    g_test_add_func("/limits/256-pieces-and-8192-cells", test_256_pieces_and_8192_cells);
    g_test_add_func("/limits/20000-moves", test_20000_moves);
    g_test_add_func("/limits/tags-that-contradict-their-game",
                    test_tags_that_contradict_their_game);
    g_test_add_func("/limits/67600-sectors", test_67600_sectors);
    g_test_add_func("/limits/250000-things", test_250000_things);
    g_test_add_func("/limits/a-chain-of-10000-nodes-and-no-more",
                    test_a_chain_of_10000_nodes_and_no_more);
    g_test_add_func("/limits/frames-are-not-held-to-the-size-of-a-sheet",
                    test_frames_are_not_held_to_the_size_of_a_sheet);
    g_test_add_func("/limits/an-obj-of-too-many-triangles-is-refused-unread",
                    test_an_obj_of_too_many_triangles_is_refused_unread);
    return g_test_run();
}
