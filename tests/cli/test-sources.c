/* A file that a scene was read from, or names, never loses what the scene does not hold. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "lib/doom/wad/read-map.h"
#include "support/cli.h"
#include "support/peers.h"

#define TRIANGLE "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"
#define SMALL "'bake': {'directions': 1, 'size': [16, 16]}"

static OrtWad *load_wad(const char *name)
{
    g_autofree char *path = test_path(name);
    return ort_wad_load(path, NULL);
}

static void test_a_map_goes_back_among_all_the_other_lumps(void)
{
    g_autoptr(OrtWad) old = ort_wad_load(FREEDOOM(1), NULL);
    g_autofree char *path = test_path("mine.wad");
    int map = ort_wad_find_map(old, "E2M2");

    g_assert_true(g_file_set_contents(path, g_bytes_get_data(old->bytes, NULL),
                                      (gssize)g_bytes_get_size(old->bytes), NULL));
    cli_do("edit mine.wad --map E2M2 -o mine.wad editable select=sector:3 set=light:77");
    g_autoptr(OrtWad) now = load_wad("mine.wad");
    g_assert_cmpuint(now->lumps->len, ==, old->lumps->len);
    for (int i = 0; i < (int)old->lumps->len; i++) {
        const OrtLump *was = ort_wad_lump(old, i), *is = ort_wad_lump(now, i);
        g_assert_cmpstr(is->name.text, ==, was->name.text);
        if (i < g_array_index(old->maps, int, map) || i >= ort_wad_map_end(old, map))
            g_assert_cmpmem(is->data, is->size, was->data, was->size);
    }
    g_autoptr(OrtMap) edited = ort_wad_read_map(now, map, NULL);
    g_assert_cmpint(ort_map_sector(edited, 3)->light, ==, 77);
}

static void test_a_map_keeps_its_scripts_and_unknown_lumps(void)
{
    cli_put_json("a.json",
                 "{'format': 'orthant', 'version': 1, 'kind': 'level', 'level': {'layout': "
                 "'hexen', 'sectors': [{'loops': [[[0, 0], [99, 0], [0, 99]]]}], 'lumps': "
                 "[['BEHAVIOR', 'QUNTAHNjcmlwdA=='], ['SCRIPTS', 'dGV4dA==']]}}");
    cli_do("convert a.json -o a.wad");
    cli_do("edit a.wad -o b.json editable");
    cli_do("convert b.json -o b.wad");
    cli_do("nodes b.wad -o c.wad");
    g_autoptr(OrtWad) wad = load_wad("c.wad");
    const OrtLump *code = ort_wad_map_lump(wad, 0, "BEHAVIOR");
    g_assert_cmpmem(code->data, code->size, "ACS\0script", 10);
    g_assert_nonnull(ort_wad_map_lump(wad, 0, "SCRIPTS"));
}

static void test_a_game_goes_back_among_the_other_games(void)
{
    static const char before[] =
        "; Mine\r\n[White \"A\"]\r\n\r\n1. e4 (1. a3 $2) {caf\xe9} e5 *\r\n\r\n";
    static const char after[] = "[White \"C\"]\r\n\r\n1.c4   *\r\n";
    g_autofree char *text =
        g_strconcat(before, "[White \"B\"]\r\n\r\n1. d4 *\r\n\r\n", after, NULL);

    cli_put("games.pgn", text);
    cli_do("edit games.pgn --index 2 -o games.pgn play=d5");
    g_autofree char *merged = cli_get("games.pgn");
    g_assert_true(g_str_has_prefix(merged, before));
    g_assert_true(g_str_has_suffix(merged, after));
    assert_contains(merged, " d5 *");
}

static void test_a_position_goes_back_among_the_other_lines(void)
{
    cli_put("set.epd",
            "4k3/8/8/8/8/8/8/4K2R w - - id \"one\";\n4k3/8/8/8/8/8/8/R3K3 w - - id \"two\";\n");
    cli_do("edit set.epd --index 2 -o set.epd play=Ra2");
    cli_assert_file_contains("set.epd",
                             "4k3/8/8/8/8/8/8/4K2R w - - id \"one\";\n4k3/8/8/8/8/8/R7/4K3 b");
    cli_assert_file_contains("set.epd", "id \"two\";");
}

#define PROBLEM(name, use)                                                                         \
    "<problem name='" name "'><shapes>" use                                                        \
    "</shapes><result id='0'/><solutions><solution/></solutions></problem>"

static void test_a_problem_goes_back_among_the_other_problems(void)
{
    cli_put("set.xmpuzzle",
            "<puzzle><shapes><voxel x='4' y='1' z='1'>####</voxel><voxel x='2' y='1' "
            "z='1'>##</voxel></shapes><problems>" PROBLEM(
                "One", "<shape id='1' count='2'><group group='1' count='2'/><group group='2' "
                       "count='2'/></shape>")
                PROBLEM("Two",
                        "<shape id='1' count='2'/>") "</problems><comment>Mine</comment></puzzle>");
    g_autofree char *original = cli_get("set.xmpuzzle");
    cli_do("convert set.xmpuzzle --index 1 -o set.xmpuzzle");
    cli_assert_file_contains("set.xmpuzzle", original);
    cli_spares("edit set.xmpuzzle --index 1 -o set.xmpuzzle box-target=2,2,1", "groups",
               "set.xmpuzzle");

    cli_do("edit set.xmpuzzle --index 2 -o set.xmpuzzle box-target=2,2,1");
    cli_assert_file_contains(
        "set.xmpuzzle", PROBLEM("One", "<shape id='1' count='2'><group group='1' count='2'/><group "
                                       "group='2' count='2'/></shape>") "<problem name=\"Two\"");
    cli_assert_file_contains("set.xmpuzzle", "</problems><comment>Mine</comment>");
    cli_expect("solve set.xmpuzzle --index 1 --count", "{'placements': 1}");
    cli_expect("solve set.xmpuzzle --index 2 --count", "{'placements': 2}");
}

static void test_figures_keep_their_neighbours_and_comments(void)
{
    cli_put("figures.txt", "/SOMA-A\n/111/111/111\n/SOMA-B\n/11\n");
    cli_spares("convert figures.txt --index 1 -o figures.txt", "made from", "figures.txt");
    cli_put("row.soma", "# Above\n***\n# Below\n");
    cli_do("edit row.soma -o row.soma target-cell=3,0,0");
    cli_assert_file_contains("row.soma", "# Above\n****\n# Below\n");
}

static void test_a_palette_keeps_its_names(void)
{
    cli_put("mine.gpl", "GIMP Palette\nName: Mine\n# Dusk\n1 2 3\tInk\n4 5 6\tSky\n");
    cli_do("new sprite -o a.json");
    cli_do("edit a.json -o mine.gpl palette=mine.gpl colour=2:#070809");
    cli_assert_file_contains("mine.gpl", "Name: Mine\n# Dusk\n1 2 3\tInk\n");
    cli_assert_file_contains("mine.gpl", "9 Sky");
}

static void test_no_output_replaces_a_model_or_a_scene(void)
{
    g_autofree char *link = test_path("link.obj");

    cli_put("Walk.obj", TRIANGLE);
    g_assert_no_errno(symlink("Walk.obj", link));
    cli_put_json("a.json", "{'format': 'orthant', 'version': 1, 'kind': 'sprite', 'sprite': "
                           "{'source': 'Walk.obj', " SMALL "}}");
    cli_spares("convert a.json -o Walk.obj", "made from", "Walk.obj");
    cli_spares("convert a.json -o link.obj", "made from", "Walk.obj");
    cli_do("convert a.json -o Still.json");
    cli_spares("bake Still.json -o .", "made from", "Still.json");
    g_assert_false(cli_has("Still.albedo.png"));
}

static void test_clips_never_share_a_file(void)
{
    cli_put_json(
        "two.gltf",
        "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': [{'name': "
        "'n', 'mesh': 0}], 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}], "
        "'buffers': [{'byteLength': 36, 'uri': "
        "'data:application/"
        "octet-stream;base64,AAAAAAAAgD8AAAAAAACAPwAAAAAAAAAAAAAAAAAAAAAAAAAA'}], 'bufferViews': "
        "[{'buffer': 0, 'byteLength': 36}], 'accessors': [{'bufferView': 0, 'componentType': 5126, "
        "'count': 3, 'type': 'VEC3'}, {'bufferView': 0, 'componentType': 5126, 'count': 2, 'type': "
        "'SCALAR'}, {'bufferView': 0, 'componentType': 5126, 'count': 2, 'type': 'VEC3'}], "
        "'animations': [{'name': 'a/b', 'samplers': [{'input': 1, 'output': 2}], 'channels': "
        "[{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}, {'name': 'a_b', "
        "'samplers': [{'input': 1, 'output': 2}], 'channels': [{'sampler': 0, 'target': {'node': "
        "0, 'path': 'translation'}}]}]}");
    cli_do("bake two.gltf -o out --clip a/b");
    g_assert_false(cli_has("out/a_b.json"));
    cli_do("bake two.gltf -o out --clip a_b");
    g_assert_true(cli_has("out/a_b.json"));
}

static void test_several_files_arrive_together_or_not_at_all(void)
{
    g_autofree char *obstacle = test_path("piece-3.stl");

    cli_do("new soma -o a.json");
    cli_put("piece-7.stl", "old");
    g_assert_no_errno(g_mkdir(obstacle, 0700));
    cli_spares("convert a.json -o piece.stl --format stl-pieces", "piece-3.stl", "piece-7.stl");
    g_assert_false(cli_has("piece-1.stl") || cli_has("piece-4.stl"));
}

static void test_a_model_is_found_from_the_real_folder(void)
{
    g_autofree char *real = test_path("deep/down");
    g_autofree char *link = test_path("link");

    cli_put("model.obj", TRIANGLE);
    g_assert_no_errno(g_mkdir_with_parents(real, 0700));
    g_assert_no_errno(symlink(real, link));
    cli_do("convert model.obj -o link/a.json");
    cli_assert_file_contains("deep/down/a.json", "\"../../model.obj\"");
    cli_do("bake link/a.json -o out");
}

static void test_names_do_not_break_an_export(void)
{
    cli_do("new soma -o a.json");
    cli_do("edit a.json -o a.xmpuzzle select=1 name=a\001<b");
    cli_assert_file_contains("a.xmpuzzle", "name=\"a &lt;b\"");
    cli_do("convert a.json -o a\nb.obj");
    cli_assert_file_contains("a\nb.obj", "mtllib a b.mtl\n");
    g_assert_true(cli_has("a b.mtl"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sources/a-map-goes-back-among-all-the-other-lumps",
                    test_a_map_goes_back_among_all_the_other_lumps);
    g_test_add_func("/sources/a-map-keeps-its-scripts-and-unknown-lumps",
                    test_a_map_keeps_its_scripts_and_unknown_lumps);
    g_test_add_func("/sources/a-game-goes-back-among-the-other-games",
                    test_a_game_goes_back_among_the_other_games);
    g_test_add_func("/sources/a-position-goes-back-among-the-other-lines",
                    test_a_position_goes_back_among_the_other_lines);
    g_test_add_func("/sources/a-problem-goes-back-among-the-other-problems",
                    test_a_problem_goes_back_among_the_other_problems);
    g_test_add_func("/sources/figures-keep-their-neighbours-and-comments",
                    test_figures_keep_their_neighbours_and_comments);
    g_test_add_func("/sources/a-palette-keeps-its-names", test_a_palette_keeps_its_names);
    g_test_add_func("/sources/no-output-replaces-a-model-or-a-scene",
                    test_no_output_replaces_a_model_or_a_scene);
    g_test_add_func("/sources/clips-never-share-a-file", test_clips_never_share_a_file);
    g_test_add_func("/sources/several-files-arrive-together-or-not-at-all",
                    test_several_files_arrive_together_or_not_at_all);
    g_test_add_func("/sources/a-model-is-found-from-the-real-folder",
                    test_a_model_is_found_from_the_real_folder);
    g_test_add_func("/sources/names-do-not-break-an-export", test_names_do_not_break_an_export);
    return g_test_run();
}
