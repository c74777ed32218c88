#include "document/running.h"
#include "kinds/level/derived.h"
#include "kinds/level/heat-map.h"
#include "lib/doom/faults.h"
#include "lib/doom/loops.h"
#include "support/levels.h"

static void assert_sound(OrtDocument *document)
{
    test_expect(document, "faults", "[]");
    test_reopens(document);
}

static void test_an_outline_splits_the_lines_that_it_crosses(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);

    for (int round = 0; round < 30; round++) {
        g_autoptr(OrtDocument) document = test_document("level", "{}");
        for (int i = 0; i < 4; i++) {
            OrtSpot centre = {g_rand_int_range(random, 0, 40) * 16,
                              g_rand_int_range(random, 0, 30) * 16};
            OrtSpot corner = {centre.x + g_rand_int_range(random, 40, 200), centre.y + 16 * i};
            g_autofree char *line = g_strdup_printf("sides=%d polygon=%g,%g;%g,%g", 3 + i, centre.x,
                                                    centre.y, corner.x, corner.y);
            test_run(document, line);
            g_assert_cmpint(locate(document, centre.x + 0.3, centre.y + 0.7), !=, ORT_SOLID);
            const GArray *faults = ort_map_get_faults(level_of(document).derived->map);
            g_assert_cmpstr(faults->len ? ort_fault(faults, 0)->text : "", ==, "");
        }
    }
}

static void expect_door(const char *commands)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");

    test_run(document, commands);
    assert_sound(document);
    test_run(document, "go-to=256,300,90 walk=400");
    double stopped = level_of(document).session->walker.at.y;
    const OrtMapLine *face = line_at(document, 256, stopped + 16);
    g_assert_cmpstr(face->sides[0].textures[ORT_WALL_UPPER].text, ==, "BIGDOOR2");
    const OrtMapLine *track = line_at(document, 192, stopped + 24);
    g_assert_cmpstr(track->sides[0].textures[ORT_WALL_MIDDLE].text, ==, "DOORTRAK");
    g_assert_true(track->flags & ORT_LINE_LOWER_UNPEGGED);
    test_run(document, "use walk=100 face=-90");
    g_assert_cmpfloat(level_of(document).session->walker.at.y, ==, stopped + 100);
    test_run(document, "use walk=200");
    g_assert_cmpfloat(level_of(document).session->walker.at.y, >, stopped + 16);
    test_run(document, "use walk=200");
    g_assert_cmpfloat(level_of(document).session->walker.at.y, <, stopped);
}

static void test_a_door_fits_wherever_it_is_asked_for(void)
{
    expect_door("rectangle=0,384;512,768 door=256,384");
    expect_door("rectangle=0,400;512,768 door=256,390");
    expect_door("rectangle=0,512;512,768 door=256,380");
    expect_door("rectangle=192,384;320,768 door=256,500");
    expect_door("rectangle=192,384;320,768 door=256,386");
    expect_door("rectangle=0,416;512,768 door=192,384;320,416");

    g_autoptr(OrtDocument) document = test_document("level", "{}");
    test_refuses(document, "door=256,384", "no room behind");
    test_refuses(document, "door=256,192", "A door goes in");
}

static void test_stairs_and_a_lift_lead_up(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");

    test_run(document, "rectangle=0,512;512,768 set=ceiling:256 set=floor:100 stairs=0,384;64,512 "
                       "rectangle=192,384;320,512 set=ceiling:256 set=floor:0 lift=256,448");
    assert_sound(document);
    /* The first step has the upper room's ceiling. */
    g_assert_cmpint(ort_map_sector(level_of(document).derived->map, 2)->ceiling, ==, 256);
    test_run(document, "go-to=32,300,90 walk=300");
    g_assert_cmpfloat(level_of(document).session->walker.z, ==, 141);
    test_run(document, "go-to=256,300,90 walk=300");
    test_expect(document, "walker.y", "368");
    test_run(document, "use walk=80 use walk=100");
    test_expect(document, "walker.sector", "1");
    /* Stepping onto it from above brings it down. */
    test_run(document, "face=-90 walk=300");
    g_assert_cmpfloat(level_of(document).session->walker.z, ==, 41);
}

static void test_specials_follow_their_tags(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");

    test_run(document,
             "rectangle=192,384;320,448 select-box=192,383;320,385 set=special:97 set=tag:5");
    test_expect(document, "faults", "['Line 2 has the tag 5, which no sector has']");
    if (line_at(document, 256, 384)->sides[0].sector != 0)
        test_run(document, "flip-line");
    test_run(document, "rectangle=1024,0;1280,256 set=tag:5 thing-type=14 add-thing=1100,100 "
                       "set=angle:0 walk=400");
    test_expect(document, "walker", "{'x': 1100, 'y': 100, 'angle': 0, 'sector': 2}");
    test_run(document,
             "select-box=1279,0;1281,256 set=special:18 set=tag:6 select=sector:1 set=tag:6 "
             "set=floor:-32 walk=200 use");
    test_expect_row(document, "role", 0, "Special: None");
    g_assert_cmpuint(level_of(document).derived->opened->len, ==, 1);
    g_assert_cmpint(g_array_index(level_of(document).derived->opened, int, 0), ==, 1);
}

static void test_a_selection_is_moved_changed_and_removed_together(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");

    test_run(document, "rectangle=576,0;640,64 rectangle=576,128;640,192 add-thing=600,30 "
                       "select-box=550,-10;700,200 set=floor:16");
    g_assert_cmpuint(level_of(document).derived->selection->len, ==, 3);
    test_reopens(document);
    /* They come to lie against the first room's wall, and open into it. */
    test_run(document, "shift=-64,32");
    g_assert_false(ort_line_is_solid(line_at(document, 512, 60)));
    g_assert_cmpint(sector_at(document, 540, 200)->floor, ==, 16);
    g_assert_cmpfloat(ort_map_thing(level_of(document).derived->map, 1)->at.x, ==, 536);
    assert_sound(document);
    test_run(document, "toggle=sector:2 remove");
    test_expect(document, "sectors", "2");
    test_expect(document, "things", "1");
    test_run(document, "select-box=0,383;512,385 shift=0,64");
    g_assert_cmpint(locate(document, 100, 420), ==, 0);
    assert_sound(document);
}

static void keep_text(char **kept, const char *text)
{
    *kept = g_strconcat("paste=", text, NULL);
}

static void test_rooms_are_copied_with_their_doors_pillars_and_things(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");
    g_autoptr(OrtDocument) other = test_document("level", "{'namespace': 'doom', 'sectors': []}");
    g_autofree char *line = NULL;

    g_signal_connect_swapped(document, "copied", G_CALLBACK(keep_text), &line);
    test_run(document, "rectangle=0,400;512,768 door=256,390 hole=64,64;128,128 add-thing=300,600 "
                       "select-box copy-selection");
    g_assert_true(ort_document_run(other, line, NULL));
    test_run(other, "stamp=1000,0");
    assert_sound(other);
    test_expect(other, "sectors", "3");
    test_expect(other, "things", "2");
    g_assert_cmpint(locate(other, 1100, 100), ==, ORT_SOLID);
    for (int y = 384; y <= 400; y += 16) {
        g_assert_cmpint(line_at(other, 1256, y)->special, ==, 1);
        g_assert_cmpint(line_at(other, 1256, y)->sides[1].sector, ==, locate(other, 1256, 390));
    }
    test_refuses(other, "paste=nonsense", "no part of a level");
    test_refuses(other, "stamp=32700,0", "reaches at most");
}

static void test_surfaces_are_painted_raised_and_shifted(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");

    test_run(document,
             "select-surface=front_middle:1 brush=brick1 brush=stone2 pick-up=front_middle:1 "
             "paint-surface=front_middle:2 slide=front_middle:2,5,-3 raise=floor_texture:0,24 "
             "raise=ceiling_texture:0,-500 flag=dontpegbottom:on");
    const OrtMap *map = level_of(document).derived->map;
    g_assert_cmpstr(ort_map_line(map, 2)->sides[0].textures[ORT_WALL_MIDDLE].text, ==, "STONE2");
    g_assert_cmpint(ort_map_line(map, 2)->sides[0].offsets[1], ==, -3);
    g_assert_true(ort_map_line(map, 1)->flags & ORT_LINE_LOWER_UNPEGGED);
    g_assert_cmpstr(level_of(document).session->recent[ORT_ART_WALL][1].text, ==, "BRICK1");
    test_expect_row(document, "sectors", 0, "Sector 0: 24 to 24, light 192");
    test_refuses(document, "pick-up=back_upper:0", "no such surface");
}

static void test_things_in_walls_and_missing_textures_are_found(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");

    test_run(document,
             "thing-type=3001 add-thing=10,100 add-thing=20,200 add-thing=30,30 set=x:-50 "
             "select=sector:0 set=special:99 rectangle=100,100;200,200 set=floor:8");
    test_expect(document, "faults",
                "['Sector 0 has the special 99, and DOOM stops when it is entered', "
                "'Thing 1 is stuck in a wall', 'Thing 3 is in solid space']");
    g_autofree char *caution = ort_document_get_scene(document)->kind->exporters[0]->caution(
        ort_document_get_scene(document));
    assert_contains(caution, "special 99");

    g_autoptr(OrtDocument) bare =
        test_document("level", "{'sectors': [{'wall_texture': '-', 'loops': [[[0, 0], [99, 0], [0, "
                               "99]]]}], 'things': [{'x': 20, 'y': 20}]}");
    test_expect(bare, "faults.0", "'Line 0 lacks its middle texture'");
}

static void test_a_student_tries_another_splitter(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");

    test_run(document, "hole=192,192;256,256 building=on select-box=190,191;258,193");
    const OrtScene *scene = ort_document_get_scene(document);
    g_autofree char *tried = scene->kind->remark(scene);
    /* The south wall, the pillar's side and two halves; the north wall, three sides and two halves.
     */
    assert_contains(tried, "leaves 4 segs in front and 6 behind, and cuts 2. It costs 48.5");
    g_assert_cmpuint(ort_report_find(scene, "tree")->count(scene), ==, 3);
    test_run(document, "build=100");
    scene = ort_document_get_scene(document);
    g_assert_cmpuint(ort_report_find(scene, "tree")->count(scene), ==,
                     2 * level_of(document).derived->built->nodes->len + 1);
}

static void test_the_heat_map_finds_the_worst_place(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");

    test_run(document, "stairs=64,128;448,192 heat=both measure-heat");
    const OrtHeatCell worst =
        ort_level_get_heat(ort_document_get_scene(document))->worst[ORT_LIMIT_DRAWSEGS];
    g_autofree char *line =
        g_strdup_printf("go-to=%g,%g,%d", worst.at.x, worst.at.y, worst.angles[ORT_LIMIT_DRAWSEGS]);
    test_run(document, line);
    g_assert_cmpint(worst.counts[ORT_LIMIT_DRAWSEGS], >, 12);
    g_assert_cmpint(level_of(document).derived->sight->drawsegs, ==,
                    worst.counts[ORT_LIMIT_DRAWSEGS]);
    test_run(document, "raise=floor_texture:0,8");
    g_assert_null(ort_level_get_heat(ort_document_get_scene(document)));
}

static void test_a_crossing_on_an_upright_edge_stays_in_order(void)
{
    static const char *const rows[] = {"hole=384,-128;0,448;-128,192 rectangle=0,192;384,-64",
                                       "polygon=-128,0;384,-64 stairs=384,0;-128,448"};

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(OrtDocument) document = test_document("level", "{}");
        test_run(document, rows[i]);
        const GArray *faults = ort_map_get_faults(level_of(document).derived->map);
        for (guint k = 0; k < faults->len; k++)
            g_assert_cmpint(ort_fault(faults, k)->blame.sort, ==, ORT_BLAME_THING);
    }
}

static void test_a_door_stays_within_reach(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");

    test_run(document, "clear rectangle=32000,0;32760,256 rectangle=32760,0;32767,256");
    test_refuses(document, "door=32755,128", "reaches at most");
}

static void test_a_switch_outlasts_the_walls_paint(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");

    test_run(document, "select=line:0 set=special:11 set=front_middle:SW1STRTN select=sector:0 "
                       "set=wall_texture:BRICK1");
    const OrtMapLine *line = ort_map_line(level_of(document).derived->map, 0);
    g_assert_cmpstr(line->sides[0].textures[ORT_WALL_MIDDLE].text, ==, "SW1STRTN");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/level/tools/an-outline-splits-the-lines-that-it-crosses",
                    test_an_outline_splits_the_lines_that_it_crosses);
    g_test_add_func("/level/tools/a-door-fits-wherever-it-is-asked-for",
                    test_a_door_fits_wherever_it_is_asked_for);
    g_test_add_func("/level/tools/stairs-and-a-lift-lead-up", test_stairs_and_a_lift_lead_up);
    g_test_add_func("/level/tools/specials-follow-their-tags", test_specials_follow_their_tags);
    g_test_add_func("/level/tools/a-selection-is-moved-changed-and-removed-together",
                    test_a_selection_is_moved_changed_and_removed_together);
    g_test_add_func("/level/tools/rooms-are-copied-with-their-doors-pillars-and-things",
                    test_rooms_are_copied_with_their_doors_pillars_and_things);
    g_test_add_func("/level/tools/surfaces-are-painted-raised-and-shifted",
                    test_surfaces_are_painted_raised_and_shifted);
    g_test_add_func("/level/tools/things-in-walls-and-missing-textures-are-found",
                    test_things_in_walls_and_missing_textures_are_found);
    g_test_add_func("/level/tools/a-student-tries-another-splitter",
                    test_a_student_tries_another_splitter);
    g_test_add_func("/level/tools/the-heat-map-finds-the-worst-place",
                    test_the_heat_map_finds_the_worst_place);
    g_test_add_func("/level/tools/a-crossing-on-an-upright-edge-stays-in-order",
                    test_a_crossing_on_an_upright_edge_stays_in_order);
    g_test_add_func("/level/tools/a-door-stays-within-reach", test_a_door_stays_within_reach);
    g_test_add_func("/level/tools/a-switch-outlasts-the-walls-paint",
                    test_a_switch_outlasts_the_walls_paint);
    return g_test_run();
}
