#include <math.h>
#include <string.h>

#include "document/document.h"
#include "kinds/soma/soma.h"
#include "support/cli.h"
#include "support/documents.h"

#define BURRTOOLS(grid, piece, pairs)                                                              \
    "<?xml version='1.0'?><puzzle version='2'><gridType type='" grid "'/>"                         \
    "<colors><color red='255' green='0' blue='0'/><color red='0' green='0' blue='255'/></colors>"  \
    "<shapes><voxel x='4' y='1' z='1' type='0'>#2##+</voxel><voxel x='2' y='1' z='1' name='A "     \
    "&amp; B'>" piece "</voxel><voxel x='1' y='1' z='1'>#1</voxel></shapes>"                       \
    "<problems><problem name='Line'><shapes><shape id='1' count='1'/><shape id='2' min='1' "       \
    "max='2'/></shapes><result id='0'/><bitmap>" pairs "</bitmap></problem></problems></puzzle>"

static void test_yass_is_read_with_its_placed_pieces_and_written_back(void)
{
    /* A screw's hand shows whether the layers and rows are the right way round. */
    g_autoptr(OrtDocument) document = ort_document_new(
        test_import(
            "A.SOMA",
            "\xef\xbb\xbf# top\r\n***\r\n***\r\n***\r\n#\r\nn**\r\n***\r\n***\r\n\r\n\r\nnn*  # "
            "far\r\n*n*\r\n***",
            0, NULL),
        NULL);
    g_autofree char *path = test_path("b.soma");
    g_autoptr(GError) error = NULL;

    test_expect_row(document, "pieces", 4, "5 Left Screw Tetra Cube, pinned: (0, 0, 0)");
    g_assert_true(test_export(document, NULL, "b.soma", NULL));
    g_autofree char *text = test_read(path);
    g_assert_cmpstr(text, ==, "***\n***\n***\n\nn**\n***\n***\n\nnn*\n*n*\n***\n");
    test_run(document, "set=bedlam");
    g_assert_false(test_export(document, NULL, "b.soma", &error));
    assert_contains(error->message, "seven Soma pieces");
    test_import_refused("c.soma", "ttt\n*t*\nt**", 0, "shape of piece 3");
    test_import_refused("c.soma", "# nothing\n", 0, "no cells");
}

static void test_one_bad_bundgaard_figure_does_not_block_the_rest(void)
{
    const char *text = "Notes by Zo\xeb\n/SOMA-A1\n;empty\n/...\n\n/SOMA-A2\n;two "
                       "pieces\n/1../133\n/.../13-\n/000/030\n";
    g_autoptr(OrtDocument) document =
        ort_document_new(test_import("figures.txt", text, 2, NULL), NULL);

    test_expect_row(document, "puzzle", 0, "Target: 0 of 7 cells filled");
    test_expect(document, "pieces.1.name", "'T Tetra Cube'");
    g_assert_cmpint(ort_figure_find(ort_soma_of(ort_document_get_scene(document)).model->target,
                                    (OrtCell){{0, 1, 0}}),
                    ==, 0);
    test_import_refused("figures.txt", text, 1, "no cells");
    test_import_refused("figures.txt", text, 0, "--index 1 to 2");
}

static void assert_placements(OrtScene *scene, const char *row)
{
    g_autoptr(OrtDocument) document = ort_document_new(scene, NULL);

    test_run(document, "solve");
    test_expect_row(document, "solutions", 1, row);
    test_expect(document, "pieces.0.name", "'A & B'");
    g_assert_true(test_export(document, NULL, "again.xmpuzzle", NULL));
}

static void test_burrtools_colours_ranges_and_holes_survive_a_round_trip(void)
{
    /* A red cube may not lie on the blue first cell, so the domino must; the last cell is optional.
     */
    assert_placements(test_import("a.xmpuzzle", BURRTOOLS("0", "##", ""), 0, NULL),
                      "With turned and mirrored ones: 2");
    assert_placements(test_load("again.xmpuzzle", 0, NULL), "With turned and mirrored ones: 2");
    assert_placements(
        test_import("a.xml", BURRTOOLS("0", "##", "<pair piece='0' result='1'/>"), 0, NULL),
        "With turned and mirrored ones: 5");
    assert_placements(test_load("again.xmpuzzle", 0, NULL), "With turned and mirrored ones: 5");
    test_import_refused("a.xmpuzzle", BURRTOOLS("2", "##", ""), 0, "grid is of spheres");
    test_import_refused("a.xmpuzzle", BURRTOOLS("0", "#", ""), 0, "lists only 1");
    test_import_refused("a.xmpuzzle", BURRTOOLS("0", "##3", ""), 0, "colour at cell 2");
}

/* Checks that every edge is met once each way, and returns the volume. */
static double measure_stl(const char *name)
{
    g_autofree char *path = test_path(name);
    g_autoptr(GHashTable) edges = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *data = NULL;
    double volume = 0;
    gsize size;

    g_assert_true(g_file_get_contents(path, &data, &size, NULL));
    for (int pass = 0; pass < 2; pass++) {
        for (gsize at = 84; at < size; at += 50) {
            vec3s corners[3];
            memcpy(corners, data + at + 12, sizeof corners);
            volume +=
                pass / 6.0 * glms_vec3_dot(corners[0], glms_vec3_cross(corners[1], corners[2]));
            for (int i = 0; i < 3; i++) {
                vec3s a = glms_vec3_adds(corners[(i + pass) % 3], 0),
                      b = glms_vec3_adds(corners[(i + 1 - pass) % 3], 0);
                g_autofree char *edge =
                    g_strdup_printf("%a %a %a %a %a %a", a.x, a.y, a.z, b.x, b.y, b.z);
                g_assert_true(pass ? g_hash_table_contains(edges, edge)
                                   : g_hash_table_add(edges, g_steal_pointer(&edge)));
            }
        }
    }
    return volume;
}

static void test_stl_is_watertight_and_has_its_clearance(void)
{
    g_autoptr(OrtDocument) document = test_document("soma", "{}");
    double pieces = 0;

    test_run(document, "print-cell=10 print-clearance=0.5 solve");
    g_assert_true(test_export(document, "stl-pieces", "piece.stl", NULL));
    /* These loose pieces collide, so only the solution that is shown can be exported. */
    test_run(document, "clear-position=all solution=1");
    g_assert_true(test_export(document, NULL, "all.stl", NULL));
    /* Three cores, and the two slabs that join them. */
    g_assert_cmpfloat_with_epsilon(measure_stl("piece-1.stl"),
                                   3 * pow(9.5, 3) + 2 * 0.5 * 9.5 * 9.5, 0.01);
    for (int i = 1; i <= 7; i++) {
        g_autofree char *name = g_strdup_printf("piece-%d.stl", i);
        pieces += measure_stl(name);
    }
    g_assert_cmpfloat_with_epsilon(measure_stl("all.stl"), pieces, 0.1);
}

static void test_congruent_pieces_are_one_burrtools_shape(void)
{
    cli_put_json("a.json",
                 "{'format': 'orthant', 'version': 1, 'kind': 'soma', 'soma': {'max_holes': 2, "
                 "'target': [[0, 0, 0]], 'pieces': [{'cells': [[0, 0, 0], [1, 0, 0]]}, {'cells': "
                 "[[0, 1, 0], [0, 0, 0]]}, {'cells': [[5, 5, 5], [5, 5, 6]], 'optional': true}]}}");
    cli_do("convert a.json -o a.xmpuzzle");
    cli_assert_file_contains("a.xmpuzzle", "maxHoles=\"2\">\n      <shapes>\n        <shape "
                                           "id=\"1\" min=\"2\" max=\"3\"/>\n      </shapes>");
}

static void test_a_yass_screw_is_the_one_that_fits(void)
{
    g_autoptr(OrtScene) first =
        test_import("n.soma", "n**\n***\n***\n\nnn*\n*n*\n***\n\n***\n***\n***\n", 0, NULL);
    g_autoptr(OrtScene) second =
        test_import("p.soma", "p**\n***\n***\n\npp*\n*p*\n***\n\n***\n***\n***\n", 0, NULL);

    g_assert_true(first && second);
    g_assert_true(ort_puzzle_piece(ort_soma_of(first).model, 4)->pinned !=
                  ort_puzzle_piece(ort_soma_of(first).model, 5)->pinned);
    g_assert_cmpint(ort_puzzle_piece(ort_soma_of(first).model, 4)->pinned, ==,
                    ort_puzzle_piece(ort_soma_of(second).model, 4)->pinned);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/formats/yass-is-read-with-its-placed-pieces-and-written-back",
                    test_yass_is_read_with_its_placed_pieces_and_written_back);
    g_test_add_func("/formats/one-bad-bundgaard-figure-does-not-block-the-rest",
                    test_one_bad_bundgaard_figure_does_not_block_the_rest);
    g_test_add_func("/formats/burrtools-colours-ranges-and-holes-survive-a-round-trip",
                    test_burrtools_colours_ranges_and_holes_survive_a_round_trip);
    g_test_add_func("/formats/stl-is-watertight-and-has-its-clearance",
                    test_stl_is_watertight_and_has_its_clearance);
    g_test_add_func("/formats/congruent-pieces-are-one-burrtools-shape",
                    test_congruent_pieces_are_one_burrtools_shape);
    g_test_add_func("/formats/a-yass-screw-is-the-one-that-fits",
                    test_a_yass_screw_is_the_one_that_fits);
    return g_test_run();
}
