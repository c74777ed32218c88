#include "document/document.h"
#include "lib/doom/loops.h"
#include "lib/doom/node-builder.h"
#include "support/levels.h"

static void test_rooms_are_drawn_cut_joined_and_undone(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");
    guint64 first = level_of(document).derived->map->hash;

    test_run(document,
             "tool=draw corner=512,64 corner=640,64 corner=640,192 corner=512,192 corner=512,64");
    g_assert_cmpint(locate(document, 600, 100), ==, 1);
    test_expect(document, "sidedefs", "10");
    test_run(document, "sector=64,128;192,128;192,256;64,256 hole=96,160;160,160;128,224");
    g_assert_cmpint(locate(document, 70, 140), ==, 2);
    g_assert_cmpint(locate(document, 128, 180), ==, ORT_SOLID);
    test_refuses(document, "sector=0,-10;10,-20;10,-10;0,-20", "crosses itself");
    test_run(document, "add-vertex=256,384 move=256,512");
    g_assert_cmpint(locate(document, 256, 450), ==, 0);
    test_reopens(document);
    g_autofree char *drawn = test_save(document);
    assert_contains(drawn, "\"loops\"");

    test_run(document, "remove select=sector:1 remove");
    g_assert_cmpint(locate(document, 256, 450), ==, ORT_SOLID);
    g_assert_cmpint(locate(document, 600, 100), ==, ORT_SOLID);
    test_run(document, "select=line:0 set=front_middle:brick1 set=special:48");
    test_expect(document, "faults", "[]");
    test_reopens(document);
    while (ort_document_can_undo(document))
        test_run(document, "undo");
    g_assert_cmpuint(level_of(document).derived->map->hash, ==, first);
}

static void test_faults_are_listed(void)
{
    g_autoptr(OrtDocument) document = test_document(
        "level", "{'sectors': [{}], 'vertices': [[0, 0], [9, 9], [0, 9], [9, 0]], 'lines': ["
                 "{'from': 0, 'to': 1, 'front': {'sector': 0}}, {'from': 2, 'to': 3, 'front': "
                 "{'sector': 0}}]}");

    test_expect(document, "faults",
                "['Sector 0 is not closed', 'Lines 0 and 1 cross', "
                "'There is no start, so an export puts one where the walker stands']");
    test_reopens(document);
}

/* Star-shaped rooms with a pillar, against the even-odd rule. */
static void test_the_tree_agrees_with_the_loops(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);

    for (int round = 0; round < 40; round++) {
        g_autoptr(GPtrArray) loops = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
        g_autoptr(GPtrArray) sectors = g_ptr_array_new();
        g_autoptr(OrtMap) map = ort_map_new();
        for (int hole = 0; hole < 2; hole++) {
            GArray *loop = g_array_new(FALSE, FALSE, sizeof(OrtSpot));
            for (int i = 0, count = g_rand_int_range(random, 8, 60); i < count; i++) {
                double reach = g_rand_double_range(random, 600, 1000) / (hole ? 2 : 1);
                g_array_append_val(loop, ((OrtSpot){floor(reach * cos(2 * G_PI * i / count)),
                                                    floor(reach * sin(2 * G_PI * i / count))}));
            }
            g_ptr_array_add(loops, loop);
        }
        g_ptr_array_add(sectors, loops);
        g_array_set_size(map->sectors, 1);
        ort_map_add_loops(map, sectors);
        ort_map_finish(map);
        g_autoptr(OrtTree) tree = ort_tree_build(map, round, NULL);
        for (int i = 0; i < 500; i++) {
            OrtSpot spot = {g_rand_double_range(random, -1100, 1100),
                            g_rand_double_range(random, -1100, 1100)};
            gboolean open =
                ort_loop_holds(loops->pdata[0], spot) && !ort_loop_holds(loops->pdata[1], spot);
            if (ort_map_find_line(map, spot, 0.1) < 0)
                g_assert_cmpint(ort_tree_locate(tree, spot), ==, open ? 0 : ORT_SOLID);
        }
    }
}

static void test_the_walker_slides_climbs_and_works_doors_and_lifts(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");
    const OrtWalker *walker;

    test_run(document, "walk=1000");
    test_expect(document, "walker", "{'x': 256, 'y': 368, 'angle': 90, 'sector': 0}");
    test_run(document, "face=45 walk=2000");
    test_expect(document, "walker", "{'x': 496, 'y': 368, 'angle': 45, 'sector': 0}");

    /* A step, a door and a lift. */
    test_run(document, "sector=192,384;320,384;320,448;192,448 set=floor:24 "
                       "sector=192,448;320,448;320,464;192,464 set=ceiling:24 "
                       "sector=192,464;320,464;320,560;192,560 set=ceiling:256 "
                       "sector=192,560;320,560;320,640;192,640 set=floor:100 go-to walk=1000");
    test_refuses(document, "use", "no door");
    test_run(document, "door=256,456 lift=256,600 select=sector:4 set=floor:100");
    test_expect(document, "walker.y", "432");
    test_run(document, "use walk=1000");
    test_expect(document, "walker.y", "544");
    test_run(document, "use walk=1000 use");
    test_expect(document, "walker.sector", "4");
    walker = &level_of(document).session->walker;
    g_assert_cmpfloat(walker->z, ==, 141);
    test_reopens(document);
    test_run(document, "fly walk=100");
    test_expect(document, "walker.sector", "null");
    test_expect_row(document, "sectors", 2, "Sector 2: 24 to 24, light 192");
}

static void test_a_frame_is_culled_clipped_and_counted(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");

    /* Three walls, one floor and one ceiling. */
    test_run(document, "go-to=256,16");
    test_expect(document, "drawsegs", "3");
    test_expect(document, "visplanes", "2");
    test_expect_row(document, "frame", 6, "Overdraw: 1.0 front to back, 1.0 painter’s");

    /* A screen that fills the view hides them all. */
    test_run(document, "hole=128,64;384,64;384,96;128,96");
    const OrtSight *sight = level_of(document).derived->sight;
    g_assert_cmpint(sight->drawsegs, ==, 1);
    g_assert_cmpuint(sight->counts[ORT_FATE_HIDDEN], >=, 3);
    g_assert_cmpuint(sight->counts[ORT_FATE_AWAY], ==, 1);
    g_assert_cmpfloat(sight->overdraw[1], >, 1.2);
    int nearest = g_array_index(sight->drawn, int, 0);
    test_run(document, "painter");
    sight = level_of(document).derived->sight;
    g_assert_cmpint(g_array_index(sight->walls, int, sight->walls->len - 1), ==, nearest);
}

static void test_drawing_around_a_room_keeps_its_pillar(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");

    test_run(document, "hole=96,160;160,160;128,224 sector=-64,-64;600,-64;600,500;-64,500");
    g_assert_cmpint(locate(document, 128, 180), ==, ORT_SOLID);
    g_assert_cmpint(locate(document, 10, 10), ==, 0);
    g_assert_cmpint(locate(document, -10, -10), ==, 1);
    test_expect(document, "faults", "[]");
    test_refuses(document, "sector=700,0;900,0;900,100;800,0;700,100", "crosses itself");
}

static void test_a_room_turned_inside_out_is_at_fault(void)
{
    g_autoptr(OrtDocument) document =
        test_document("level", "{'sectors': [{'loops': [[[0, 0], [99, 0], [0, 99]]]}], 'things': "
                               "[{'type': 1, 'x': 200, 'y': 9}, {'type': 999}]}");

    test_run(document, "select=vertex:0 move=99,99");
    test_expect(document, "faults",
                "['Sector 0 is inside out', 'The start is in solid space', 'Thing 1 is of type "
                "999, which DOOM lacks']");
    test_reopens(document);
}

static void test_a_drawn_level_opens_without_its_damaged_wad(void)
{
    g_autofree char *path = test_path("caf\xe9.wad");
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    g_autofree char *block = g_strdup_printf("{'iwad': '%s'}", uri);

    g_assert_true(g_file_set_contents(path, "IWAD, cut short", -1, NULL));
    g_autoptr(OrtDocument) document = test_document("level", block);
    g_autofree char *saved = test_save(document);
    assert_contains(saved, uri);
}

static void test_one_of_two_overlapping_lines_stays_selected(void)
{
    g_autoptr(OrtDocument) document = test_document(
        "level", "{'sectors': [{}], 'vertices': [[0, 0], [0, 64], [64, 0], [0, 16]], 'lines': ["
                 "{'from': 0, 'to': 1, 'front': {'sector': 0}}, {'from': 1, 'to': 2, 'front': "
                 "{'sector': 0}}, "
                 "{'from': 2, 'to': 0, 'front': {'sector': 0}}, {'from': 0, 'to': 3, 'front': "
                 "{'sector': 0}}]}");

    test_run(document, "select=line:3");
    test_reopens(document);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/level/rooms-are-drawn-cut-joined-and-undone",
                    test_rooms_are_drawn_cut_joined_and_undone);
    g_test_add_func("/level/faults-are-listed", test_faults_are_listed);
    g_test_add_func("/level/the-tree-agrees-with-the-loops", test_the_tree_agrees_with_the_loops);
    g_test_add_func("/level/the-walker-slides-climbs-and-works-doors-and-lifts",
                    test_the_walker_slides_climbs_and_works_doors_and_lifts);
    g_test_add_func("/level/a-frame-is-culled-clipped-and-counted",
                    test_a_frame_is_culled_clipped_and_counted);
    g_test_add_func("/level/drawing-around-a-room-keeps-its-pillar",
                    test_drawing_around_a_room_keeps_its_pillar);
    g_test_add_func("/level/a-room-turned-inside-out-is-at-fault",
                    test_a_room_turned_inside_out_is_at_fault);
    g_test_add_func("/level/a-drawn-level-opens-without-its-damaged-wad",
                    test_a_drawn_level_opens_without_its_damaged_wad);
    g_test_add_func("/level/one-of-two-overlapping-lines-stays-selected",
                    test_one_of_two_overlapping_lines_stays_selected);
    return g_test_run();
}
