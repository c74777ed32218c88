/* Against Freedoom's maps, ZDBSP's nodes and Chocolate Doom. */
#include <string.h>

#include "base/arrays.h"
#include "document/document.h"
#include "document/scene-file.h"
#include "document/scene-json.h"
#include "export/picture.h"
#include "kinds/kinds.h"
#include "kinds/level/level.h"
#include "lib/doom/wad/read-map.h"
#include "render/gl.h"
#include "support/cli.h"
#include "support/documents.h"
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

static OrtLevel level_of(OrtDocument *document)
{
    return ort_level_of(ort_document_get_scene(document));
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

static void test_each_format_of_nodes_is_read_or_rebuilt(void)
{
    static const char *const formats[][2] = {
        {"-t", "vanilla"}, {"-X", "XNOD"}, {"-Z", "ZNOD"}, {"-x", "GL nodes, which are not read"}};
    g_autoptr(OrtDocument) original = open_map(FREEDOOM(1), "e1m1");
    g_autofree char *ours = export_map(original, "ours.wad");
    g_autofree char *theirs = test_path("theirs.wad");

    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        peer_run((const char *[]){"zdbsp", formats[i][0], "-o", theirs, ours, NULL}, NULL);
        g_autoptr(OrtDocument) document = open_map(theirs, NULL);
        g_assert_cmpstr(level_of(document).derived->node_format, ==, formats[i][1]);
        g_assert_cmpint(
            compare_trees(level_of(original).derived->stored, ort_level_tree(level_of(document))),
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

/* It plays a demo in which the player runs forward, and says "timed" only if the level ran. */
static void test_chocolate_doom_plays_a_drawn_level(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");
    g_autofree char *demo_path = test_path("run.lmp");
    g_autofree char *config = test_path("doom.cfg");
    guint8 demo[13 + 4 * 70 + 1] = {109, 2, 1, 1, [9] = 1};

    test_run(document,
             "sector=192,384;320,384;320,512;192,512 set=floor:16 hole=64,128;128,128;96,192");
    g_autofree char *path = export_map(document, "drawn.wad");
    for (int tic = 0; tic < 70; tic++)
        demo[13 + 4 * tic] = 50;
    demo[sizeof demo - 1] = 0x80;
    g_assert_true(g_file_set_contents(demo_path, (char *)demo, sizeof demo, NULL));
    g_autoptr(Peer) doom = peer_start((const char *[]){
        "sh", "-c",
        "HOME=$(dirname \"$0\") XDG_DATA_HOME=$HOME SDL_VIDEODRIVER=dummy timeout 60 "
        "/usr/games/chocolate-doom -nogui -nosound -iwad \"$1\" -file \"$2\" -timedemo \"$3\" 2>&1",
        config, FREEDOOM(2), path, demo_path, NULL});
    g_autofree char *said = peer_listen(doom, NULL);
    assert_contains(said, "timed 70 gametics");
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
    expect_damage("THINGS", -8, "TEXTMAP", "UDMF");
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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wad/each-format-of-nodes-is-read-or-rebuilt",
                    test_each_format_of_nodes_is_read_or_rebuilt);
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
    return g_test_run();
}
