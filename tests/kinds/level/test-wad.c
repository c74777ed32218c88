/* Against Freedoom's maps, ZDBSP's nodes and Chocolate Doom. */
#include <string.h>

#include "base/arrays.h"
#include "document/document.h"
#include "document/scene-file.h"
#include "document/scene-json.h"
#include "export/picture.h"
#include "kinds/kinds.h"
#include "lib/doom/wad/pack.h"
#include "lib/doom/wad/read-map.h"
#include "render/gl.h"
#include "support/cli.h"
#include "support/levels.h"
#include "support/peers.h"

static OrtDocument *open_map(const char *path, const char *name)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_auto(OrtLoading) loading = {.title = name};
    g_autoptr(GError) error = NULL;
    OrtScene *scene = ort_scene_load(file, ort_kinds, &loading, &error);

    g_assert_no_error(error);
    return ort_document_new(scene, NULL);
}

/* Returns how many things were inside the map and off its lines. */
static int compare_trees(const OrtTree *first, const OrtTree *second)
{
    const OrtMap *map = first->map;
    int count = 0;

    for (int i = 0; i < (int)map->things->len; i++) {
        OrtSpot spot = ort_map_thing(map, i)->at;
        int sector = ort_tree_locate(first, spot);
        /* The lines are slow to ask, and settle only a disagreement. */
        if (sector != ort_tree_locate(second, spot) &&
            (ort_map_find_line(map, spot, 0.999) >= 0 || ort_map_sector_at(map, spot) == ORT_SOLID))
            continue;
        g_assert_cmpint(ort_tree_locate(second, spot), ==, sector);
        count += sector != ORT_SOLID;
    }
    return count;
}

static char *export_map(OrtDocument *document, const char *name)
{
    g_assert_true(test_export(document, NULL, name, NULL));
    return test_path(name);
}

static void test_each_format_of_nodes_is_read(void)
{
    static const char *const formats[][2] = {{"-t", "vanilla"},  {"-X", "XNOD"},  {"-Z", "ZNOD"},
                                             {"-x", "GL nodes"}, {"-xX", "XGLN"}, {"-xz", "ZGLN"}};
    g_autoptr(OrtDocument) original = open_map(FREEDOOM(1), "e1m1");
    g_autofree char *ours = export_map(original, "ours.wad");
    g_autofree char *theirs = test_path("theirs.wad");

    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        peer_run((const char *[]){"zdbsp", formats[i][0], "-o", theirs, ours, NULL}, NULL);
        g_autoptr(OrtDocument) document = open_map(theirs, NULL);
        g_assert_cmpstr(level_of(document).derived->node_format, ==, formats[i][1]);
        g_assert_cmpint(
            compare_trees(level_of(original).derived->stored, level_of(document).derived->stored),
            >, 200);
    }
}

static void test_an_editable_copy_keeps_everything(void)
{
    g_autoptr(OrtDocument) document = open_map(FREEDOOM(2), "MAP01");
    const OrtWad *wad = level_of(document).derived->wad;

    test_refuses(document, "clear", "editable copy");
    test_run(document, "editable");
    test_reopens(document);
    g_autofree char *saved = test_save(document);
    g_autoptr(OrtDocument) reopened =
        ort_document_new(ort_scene_parse(saved, ort_kinds, NULL, NULL, NULL), NULL);
    g_autofree char *path = export_map(reopened, "copy.wad");
    g_autoptr(OrtDocument) exported = open_map(path, NULL);
    g_autoptr(OrtMap) before = ort_wad_read_map(wad, 0, NULL);
    g_autoptr(OrtMap) after = ort_map_copy(level_of(exported).derived->map);

    /* Only the vertices that the nodes add differ. */
    ort_array_replace(&after->vertices, g_array_ref(before->vertices));
    ort_map_finish(after);
    g_assert_cmpuint(after->hash, ==, before->hash);
    g_assert_cmpint(
        compare_trees(level_of(exported).derived->built, level_of(exported).derived->stored), >,
        100);
}

static void add_tics(GByteArray *demo, int count, int forward, int turn, gboolean use)
{
    for (int tic = 0; tic < count; tic++)
        g_byte_array_append(demo, (guint8[]){forward, 0, turn, use && tic % 2 ? 2 : 0}, 4);
}

/* Whether the player reaches the exit. He runs north through a door, waits for it to shut, and
 * comes back through it to a switch behind the start. Chocolate Doom lists each level that is
 * finished. */
static gboolean finishes_in_chocolate_doom(const char *commands)
{
    static const guint8 header[13] = {109, 2, 1, 1, [9] = 1};
    g_autoptr(OrtDocument) document = test_document("level", "{}");
    g_autofree char *demo_path = test_path("run.lmp");
    g_autoptr(GByteArray) demo = g_byte_array_append(g_byte_array_new(), header, sizeof header);

    test_run(document, "rectangle=0,448;512,768 select-box=0,-1;512,1 set=special:11 door=256,416");
    test_run(document, commands);
    g_autofree char *path = export_map(document, "drawn.wad");
    for (int way = 0; way < 2; way++) {
        add_tics(demo, 70, 50, 0, FALSE);
        add_tics(demo, 2, 0, 0, TRUE);
        add_tics(demo, 140, 50, 0, FALSE);
        add_tics(demo, way ? 2 : 300, 0, 0, way);
        add_tics(demo, 2, 0, 64, FALSE);
    }
    g_byte_array_append(demo, (guint8[]){0x80}, 1);
    g_assert_true(g_file_set_contents(demo_path, (char *)demo->data, demo->len, NULL));
    g_autoptr(Peer) doom = peer_start((const char *[]){
        "sh", "-c",
        "HOME=$(dirname \"$2\") XDG_DATA_HOME=$HOME SDL_VIDEODRIVER=dummy timeout 60 "
        "/usr/games/chocolate-doom -nogui -nosound -nodraw -statdump - -iwad \"$0\" -file \"$1\" "
        "-timedemo \"$2\" 2>&1",
        FREEDOOM(2), path, demo_path, NULL});
    g_autofree char *said = peer_listen(doom, NULL);
    assert_contains(said, "timed ");
    return strstr(said, "Statistics captured for 1 level") != NULL;
}

static void test_chocolate_doom_plays_a_drawn_level(void)
{
    g_assert_true(finishes_in_chocolate_doom("select=none"));
    g_assert_false(finishes_in_chocolate_doom("select-box=192,423;320,425 set=special:0"));
}

/* Changes bytes of a lump of a small WAD; or with a negative offset, of its entry in the directory.
 */
static void expect_damage(const char *name, int offset, const char *bytes, const char *words)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");

    test_run(document, "hole=64,128;128,128;96,192");
    g_autofree char *path = export_map(document, "damaged.wad");
    g_autoptr(OrtWad) wad = ort_wad_load(path, NULL);
    gsize size;
    const guint8 *data = g_bytes_get_data(wad->bytes, &size);
    g_autofree char *copy = g_memdup2(data, size);
    const OrtLump *lump = ort_wad_map_lump(wad, 0, name);
    gsize entry_end = ort_wad_u32(data + 8) + 16 * (lump - ort_wad_lump(wad, 0) + 1);
    g_autoptr(GError) error = NULL;

    char *place = copy + (offset < 0 ? entry_end : (gsize)(lump->data - data)) + offset;
    for (gsize i = 0; i < strlen(bytes) + (offset >= 0); i++)
        place[i] = bytes[i];
    g_assert_true(g_file_set_contents(path, copy, (gssize)size, NULL));
    g_autoptr(OrtScene) scene = test_load("damaged.wad", 0, &error);
    g_autofree char *said =
        scene ? ort_report_text(scene) : g_strconcat("Refused: ", error->message, NULL);
    assert_contains(said, words);
}

static void test_damage_is_named_by_its_lump(void)
{
    expect_damage("SECTORS", -14, "\x7f", "SECTORS: This lump reaches past");
    expect_damage("THINGS", -12, "\x09", "THINGS: Its size");
    expect_damage("LINEDEFS", 0, "\x77\x77", "Line 0 names vertex 30583, which the map lacks");
    expect_damage("LINEDEFS", 10, "\x77\x77", "Line 0 names side 30583, which the map lacks");
    expect_damage("SIDEDEFS", 28, "\x09", "names sector 9, which the map lacks");
    expect_damage("SEGS", 6, "\x77", "SEGS: Record 0");
    expect_damage("SSECTORS", 0, "\x77", "SSECTORS: Record 0");
    expect_damage("NODES", 24, "\x01", "NODES: Node 1 is reached twice");
}

static void test_hexen_layout_goes_out_and_in(void)
{
    g_autoptr(OrtDocument) document =
        test_document("level", "{'layout': 'hexen', 'sectors': [{'loops': [[[0, 0], [99, 0], [0, "
                               "99]]]}], 'things': [{'x': 9, 'y': 8, 'z': 7, 'arg5': 6}]}");

    test_run(document, "select=line:1 set=special:12 set=arg2:200");
    g_autofree char *path = export_map(document, "hexen.wad");
    g_autoptr(OrtDocument) again = open_map(path, NULL);
    const OrtMap *map = level_of(again).derived->map;
    g_assert_true(map->hexen);
    g_assert_cmpint(ort_map_line(map, 1)->args[1], ==, 200);
    g_assert_cmpmem(ort_map_thing(map, 0), offsetof(OrtThing, id),
                    ort_map_thing(level_of(document).derived->map, 0), offsetof(OrtThing, id));
}

/* The plan's marks, which change with each step, are all that is sent again. */
static void test_walking_map12_uploads_the_map_once(void)
{
    g_autoptr(OrtDocument) document = open_map(FREEDOOM(2), "MAP12");
    g_autoptr(OrtOffscreen) offscreen = ort_offscreen_new(ORT_GL_ANY, NULL);
    gsize sent[6];

    test_run(document, "inset=off");
    for (int frame = 0; frame < 6; frame++) {
        gsize before = ort_gl_counts.kept_bytes;
        g_object_unref(ort_picture_draw(
            offscreen, ort_document_get_scene(document),
            &(OrtPictureOptions){.camera = frame % 2, .width = 64, .height = 48, .scale = 1},
            NULL));
        sent[frame] = ort_gl_counts.kept_bytes - before;
        test_run(document, "walk=24 walk=turn-left");
    }
    g_assert_cmpuint(sent[0], >, 0);
    g_assert_cmpuint(sent[2] + sent[4], ==, 0);
    g_assert_cmpuint(MAX(sent[3], sent[5]), <, sent[1] / 4);
}

static void expect_fault(const char *commands, const char *words)
{
    g_autofree char *edit =
        g_strconcat("edit a.json -o b.json iwad=" FREEDOOM(2) " ", commands, NULL);

    cli_do("new level -o a.json");
    cli_do(edit);
    cli_says("info b.json", words);
    cli_says("convert b.json -o b.wad", words);
}

static void test_what_doom_would_trip_on_is_a_fault(void)
{
    expect_fault("select=sector:0 set=floor_texture:FLOOR0_X", "unknown flat FLOOR0_X");
    expect_fault("sector=600,0;700,0;700,0.3;700,99", "has no length once it is rounded");
}

static void test_a_door_that_faces_inwards_is_flipped(void)
{
    cli_put_json("a.json", "{'format': 'orthant', 'version': 1, 'kind': 'level', 'level': "
                           "{'sectors': [{'ceiling': 0, 'loops': [[[0, 0], [9, 0], [9, 99], [0, "
                           "99]]]}, {'loops': [[[9, 0], [99, 0], [99, 99], [9, 99]]]}]}}");
    g_autoptr(OrtDocument) document = ort_document_new(test_load("a.json", 0, NULL), NULL);
    int line = ort_map_find_line(level_of(document).derived->map, (OrtSpot){9, 50}, 1);
    g_autofree char *commands = g_strdup_printf("select=line:%d set=special:1", line);

    test_run(document, commands);
    g_autofree char *before = ort_report_text(ort_document_get_scene(document));
    assert_contains(before, "faces into its door");
    test_run(document, "flip-line");
    test_reopens(document);
    g_autofree char *after = ort_report_text(ort_document_get_scene(document));
    g_assert_null(strstr(after, "faces into its door"));
}

/* The same tree with DeePBSP's wider numbers. */
static void widen(OrtWadPack *pack, const OrtLump *lump)
{
    static const struct {
        const char *name;
        gsize words;
        /* A bit for each word that becomes two. */
        guint wide;
    } layouts[] = {{"SEGS", 6, 3}, {"SSECTORS", 2, 2}, {"NODES", 14, 3 << 12}};

    for (gsize i = 0; i < G_N_ELEMENTS(layouts); i++) {
        if (!g_str_equal(lump->name.text, layouts[i].name))
            continue;
        g_byte_array_append(pack->file, (const guint8 *)"xNd4\0\0\0", i == 2 ? 8 : 0);
        for (gsize word = 0; word < lump->size / 2; word++) {
            guint32 value = ort_wad_u16(lump->data + 2 * word);
            if (layouts[i].wide >> word % layouts[i].words & 1)
                ort_wad_put32(pack->file, (value & 0x7fff) | (value & 0x8000) << 16);
            else
                ort_wad_put16(pack->file, value);
        }
        ort_wad_pack_end_lump(pack, lump->name.text);
        return;
    }
    ort_wad_pack_copy_lump(pack, lump);
}

static void test_deepbsp_nodes_are_read(void)
{
    g_autoptr(OrtDocument) original = open_map(FREEDOOM(2), "MAP01");
    const OrtWad *wad = level_of(original).derived->wad;
    g_autofree char *path = test_path("deep.wad");
    OrtWadPack pack = ort_wad_pack_begin();

    for (int i = g_array_index(wad->maps, int, 0); i < ort_wad_map_end(wad, 0); i++)
        widen(&pack, ort_wad_lump(wad, i));
    g_autoptr(GBytes) bytes = ort_wad_pack_finish(&pack, FALSE);
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                      (gssize)g_bytes_get_size(bytes), NULL));
    g_autoptr(OrtDocument) deep = open_map(path, NULL);
    g_assert_cmpstr(level_of(deep).derived->node_format, ==, "DeePBSP");
    g_assert_true(ort_arrays_equal(level_of(deep).derived->stored->segs,
                                   level_of(original).derived->stored->segs));
    g_assert_cmpint(level_of(deep).derived->stored->depth, ==,
                    level_of(original).derived->stored->depth);
}

/* With our nodes, and with those that ZDBSP builds from our text. */
static void test_freedoom_as_udmf_has_the_same_sectors(void)
{
    static const char *const names[] = {"MAP01", "MAP07", "MAP20"};
    g_autofree char *ours = test_path("ours.wad");
    g_autofree char *theirs = test_path("theirs.wad");

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(OrtDocument) original = open_map(FREEDOOM(2), names[i]);
        g_assert_true(test_export(original, "udmf", "ours.wad", NULL));
        peer_run((const char *[]){"zdbsp", "-o", theirs, ours, NULL}, NULL);
        for (int k = 0; k < 2; k++) {
            g_autoptr(OrtDocument) text = open_map(k ? theirs : ours, NULL);
            test_expect(text, "namespace", "'doom'");
            g_assert_cmpint(
                compare_trees(level_of(original).derived->stored, level_of(text).derived->stored),
                >, 50);
        }
    }
}

/* As Chocolate Doom 3.1 counts them in Freedoom 0.12.1. */
static void test_frames_are_counted_as_the_engine_counts_them(void)
{
    static const struct {
        const char *map;
        const char *place;
        int drawsegs;
        int visplanes;
    } frames[] = {
        {"MAP01", "go-to=2018,-586,249", 67, 47}, {"MAP01", "go-to=1519,-590,194", 98, 53},
        {"MAP02", "go-to=477,-264,255", 102, 24}, {"MAP03", "go-to=4402,-1509,189", 93, 62},
        {"MAP07", "go-to=319,-385,213", 98, 39},  {"MAP07", "go-to=463,-99,179", 118, 28},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(frames); i++) {
        g_autoptr(OrtDocument) document = open_map(FREEDOOM(2), frames[i].map);
        test_run(document, frames[i].place);
        g_assert_cmpint(ABS(level_of(document).derived->sight->drawsegs - frames[i].drawsegs), <=,
                        2);
        g_assert_cmpint(ABS(level_of(document).derived->sight->visplanes - frames[i].visplanes), <=,
                        2);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wad/each-format-of-nodes-is-read", test_each_format_of_nodes_is_read);
    g_test_add_func("/wad/an-editable-copy-keeps-everything",
                    test_an_editable_copy_keeps_everything);
    g_test_add_func("/wad/chocolate-doom-plays-a-drawn-level",
                    test_chocolate_doom_plays_a_drawn_level);
    g_test_add_func("/wad/damage-is-named-by-its-lump", test_damage_is_named_by_its_lump);
    g_test_add_func("/wad/hexen-layout-goes-out-and-in", test_hexen_layout_goes_out_and_in);
    g_test_add_func("/wad/walking-map12-uploads-the-map-once",
                    test_walking_map12_uploads_the_map_once);
    g_test_add_func("/wad/what-doom-would-trip-on-is-a-fault",
                    test_what_doom_would_trip_on_is_a_fault);
    g_test_add_func("/wad/a-door-that-faces-inwards-is-flipped",
                    test_a_door_that_faces_inwards_is_flipped);
    g_test_add_func("/wad/deepbsp-nodes-are-read", test_deepbsp_nodes_are_read);
    g_test_add_func("/wad/freedoom-as-udmf-has-the-same-sectors",
                    test_freedoom_as_udmf_has_the_same_sectors);
    g_test_add_func("/wad/frames-are-counted-as-the-engine-counts-them",
                    test_frames_are_counted_as_the_engine_counts_them);
    return g_test_run();
}
