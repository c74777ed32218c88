#include <string.h>

#include "lib/doom/games.h"
#include "lib/doom/minisegs.h"
#include "lib/doom/udmf/read.h"
#include "lib/doom/udmf/write.h"
#include "lib/doom/wad/pack.h"
#include "support/cli.h"
#include "support/levels.h"

static const char *const triangle =
    "\xef\xbb\xbf/* Drawn by hand */ NameSpace = \"ZDoom\";\r\nuser_author = \"Zo\xc3\xab "
    "\\\"Z\\\"\";\n"
    "portal { id = 3; }\n"
    "THING { x = 20.25; y = 2e1; type = 1; skill1 = TRUE; arg0str = \"a;b}\"; }\n"
    "vertex { x = 0.5; y = 0; zfloor = 7.5; } vertex { x = 0.5; y = 0x80; } // one\n"
    "vertex { x = 128.75; y = 0; }\n"
    "linedef { v1 = 0; v2 = 1; sidefront = 0; special = 80; arg0 = 70000; playeruse = true; alpha "
    "= 0.5; }\n"
    "linedef { v1 = 1; v2 = 2; sidefront = 1; id = 4; } linedef { v1 = 2; v2 = 0; sidefront = 1; "
    "}\n"
    "sidedef { sector = 0; texturemiddle = \"walls/long name.png\"; offsetx = 1.5; }\n"
    "sidedef { sector = 0; texturemiddle = \"walls/other.png\"; }\n"
    "sector { heightceiling = 96; texturefloor = \"flat1\"; textureceiling = \"F_SKY1\"; gravity = "
    "0.5; }";

static void put_wad(const char *name, const char *text)
{
    g_autofree char *path = test_path(name);
    OrtWadPack pack = ort_wad_pack_begin();

    ort_wad_pack_end_lump(&pack, "MAP01");
    ort_wad_pack_copy_lump(&pack, &(OrtLump){{"TEXTMAP"}, (const guint8 *)text, strlen(text)});
    ort_wad_pack_copy_lump(&pack, &(OrtLump){{"DIALOGUE"}, (const guint8 *)"talk", 4});
    ort_wad_pack_end_lump(&pack, "ENDMAP");
    ort_wad_pack_copy_lump(&pack, &(OrtLump){{"CREDITS"}, (const guint8 *)"all", 3});
    g_autoptr(GBytes) bytes = ort_wad_pack_finish(&pack, FALSE);
    g_assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                      (gssize)g_bytes_get_size(bytes), NULL));
}

/* Returns its TEXTMAP. */
static char *expect_lumps(const char *name, const char *wanted)
{
    g_autofree char *path = test_path(name);
    g_autoptr(OrtWad) wad = ort_wad_load(path, NULL);
    g_autoptr(GString) names = g_string_new(NULL);

    for (int i = 0; i < (int)wad->lumps->len; i++)
        g_string_append_printf(names, "%s%s", i ? " " : "", ort_wad_lump(wad, i)->name.text);
    g_assert_cmpstr(names->str, ==, wanted);
    return g_strndup((const char *)ort_wad_lump(wad, 1)->data, ort_wad_lump(wad, 1)->size);
}

static void test_unknown_keys_and_lumps_survive_an_edit(void)
{
    static const char *const kept[] = {"namespace = \"zdoom\";",
                                       "user_author = \"Zo\xc3\xab \\\"Z\\\"\";",
                                       "portal\n{\nid = 3;\n}",
                                       "x = 20.25;",
                                       "arg0str = \"a;b}\";",
                                       "x = 0.5;\ny = -8.125;\nzfloor = 7.5;",
                                       "arg0 = 70000;",
                                       "playeruse = true;",
                                       "alpha = 0.5;",
                                       "id = 4;",
                                       "\"walls/long name.png\"",
                                       "offsetx = 1.5;",
                                       "gravity = 0.5;",
                                       "texturemiddle = \"BRICK1\";"};

    put_wad("a.wad", triangle);
    cli_do("edit a.wad -o a.json editable select=vertex:0 move=0.5,-8.125");
    cli_do("edit a.json -o a.json select=line:1 set=front_middle:brick1 toggle=line:2 "
           "set=front_middle:brick1");
    cli_do("convert a.json -o b.wad");
    cli_do("convert a.json -o a.wad");
    g_autofree char *fresh = expect_lumps("b.wad", "MAP01 TEXTMAP ZNODES DIALOGUE ENDMAP");
    g_autofree char *merged = expect_lumps("a.wad", "MAP01 TEXTMAP ZNODES DIALOGUE ENDMAP CREDITS");
    g_assert_cmpstr(fresh, ==, merged);
    for (gsize i = 0; i < G_N_ELEMENTS(kept); i++)
        assert_contains(fresh, kept[i]);
    g_assert_null(strstr(fresh, "other.png"));
}

static void test_nodes_leaves_the_text_alone(void)
{
    put_wad("a.wad", triangle);
    cli_do("nodes a.wad -o a.wad");
    cli_do("nodes a.wad -o a.wad");
    g_autofree char *text = expect_lumps("a.wad", "MAP01 TEXTMAP ZNODES DIALOGUE ENDMAP CREDITS");
    g_assert_cmpstr(text, ==, triangle);
    cli_says("info a.wad", "XGL3");
    cli_says("locate a.wad --at=0.75,9 --at=0.25,9", "[0, null]");
}

static void test_a_fault_is_named_by_its_line(void)
{
    static const char *const rows[][2] = {
        {"\n\nvertex { x = 1; }", "Line 3: This vertex lacks its y"},
        {"vertex { x = 1; y = \"2\"; }", "y must be a number"},
        {"vertex { x = 1e9; y = 2; }", "reaches at most"},
        {"sector { comment = \"open; }", "never closed"},
        {"sector { id = 1 }", "“;” at “}”"},
        {"sector {", "The text ends"},
        {"linedef { v1 = 0; v2 = 5; }", "names vertex 0"}};

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(ort_udmf_read(rows[i][0], &error));
        assert_contains(error->message, rows[i][1]);
    }
    g_assert_null(test_parse(
        "level", "'level': {'namespace': 'doom', 'sectors': [], 'udmf': 'vertex {}'}", NULL));
}

static void test_flags_and_tags_mean_the_same_as_text(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");

    test_run(document, "select=thing:0 flag=skill2:off flag=dm:off select=line:0 set=tag:7");
    g_autoptr(OrtMap) map = ort_map_to_udmf(level_of(document).derived->map);
    g_autofree char *text = ort_udmf_write(map);
    assert_contains(text, "type = 1;\nskill3 = true;\nskill4 = true;\nskill5 = true;\nsingle = "
                          "true;\ncoop = true;\n}");
    assert_contains(text, "id = 7;\narg0 = 7;\nblocking = true;\n}");
    g_autoptr(OrtMap) again = ort_udmf_read(text, NULL);
    g_autofree char *second = ort_udmf_write(again);
    g_assert_cmpstr(text, ==, second);
}

/* Each is a closed, clockwise chain, and together they cover the rooms. */
static void test_subsectors_are_closed_by_minisegs(void)
{
    g_autoptr(OrtDocument) document = test_document("level", "{}");

    test_run(document,
             "hole=96,160;160,170;128,224 hole=300,100;340,300 sector=400,300;700,320;450,500");
    const OrtTree *tree = level_of(document).derived->built;
    g_autofree int *counts = g_new0(int, tree->subsectors->len);
    g_autoptr(GArray) closed = ort_tree_close_subsectors(tree, counts);
    const OrtSeg *segs = (const OrtSeg *)closed->data;
    double area = 0;

    for (guint i = 0; i < tree->subsectors->len; segs += counts[i++]) {
        g_assert_cmpint(segs[0].line, >=, 0);
        for (int k = 0; k < counts[i]; k++) {
            g_assert_cmpfloat(ort_spot_distance(segs[k].ends[1], segs[(k + 1) % counts[i]].ends[0]),
                              <, 1e-5);
            g_assert_cmpfloat(ort_spot_side(segs[k].ends[0], segs[k].ends[1], segs[0].ends[0]), >,
                              -1e-3);
            area += ort_spot_side(segs[k].ends[0], segs[k].ends[1], (OrtSpot){0, 0});
        }
    }
    for (int i = 0; i < (int)tree->segs->len; i++)
        area -= ort_spot_side(ort_tree_seg(tree, i)->ends[0], ort_tree_seg(tree, i)->ends[1],
                              (OrtSpot){0, 0});
    g_assert_cmpfloat_with_epsilon(area, 0, 1e-3);
}

static void test_an_engine_is_told_the_map(void)
{
    g_setenv("ORTHANT_DOOM_ENGINE", "engine", TRUE);
    g_auto(GStrv) words =
        ort_games_command("i.wad", (const char *[]){"a b.wad", NULL}, "E2M3", FALSE, NULL);
    g_assert_cmpstrv(words, ((const char *[]){"engine", "-iwad", "i.wad", "-file", "a b.wad",
                                              "-warp", "2", "3", NULL}));
    g_assert_null(ort_games_command(NULL, (const char *[]){NULL}, "MAP01", FALSE, NULL));
}

/* A room with a fence in it, whose line also has `keys`. Returns the TEXTMAP after the commands. */
static char *edit_fenced_room(const char *space, const char *keys, const char *commands)
{
    g_autofree char *text = g_strdup_printf(
        "namespace = \"%s\"; thing { x = 20; y = 20; type = 1; }"
        "vertex { x = 0; y = 0; } vertex { x = 0; y = 256; } vertex { x = 256; y = 256; }"
        "vertex { x = 256; y = 0; } vertex { x = 64; y = 150; } vertex { x = 192; y = 150; }"
        "linedef { v1 = 0; v2 = 1; sidefront = 0; } linedef { v1 = 1; v2 = 2; sidefront = 0; }"
        "linedef { v1 = 2; v2 = 3; sidefront = 0; } linedef { v1 = 3; v2 = 0; sidefront = 0; }"
        "linedef { v1 = 4; v2 = 5; sidefront = 1; sideback = 1; twosided = true; %s }"
        "sidedef { sector = 0; texturemiddle = \"textures/brick.png\"; }"
        "sidedef { sector = 0; texturemiddle = \"MIDGRATE\"; } sector { heightceiling = 128; }",
        space, keys);
    g_autofree char *line = g_strconcat("edit a.wad -o a.json editable ", commands, NULL);

    put_wad("a.wad", text);
    cli_do(line);
    cli_do("convert a.json -o fenced.wad");
    return expect_lumps("fenced.wad", "MAP01 TEXTMAP ZNODES DIALOGUE ENDMAP");
}

static void test_edits_lose_nothing(void)
{
    static const struct {
        const char *space, *keys, *commands, *wanted;
        guint times;
    } rows[] = {
        {"doom", "", "rectangle=32,100;224,200", "MIDGRATE", 2},
        {"doom", "", "select-box copy-selection stamp=1024,0", "MIDGRATE", 4},
        {"doom", "", "rectangle=-64,0;0,256", "texturetop = \"textures/brick.png\"", 1},
        {"doom", "id = 5; arg0 = 0;", "select-box", "arg0 = 0;", 1},
        {"doom", "blocking = 1;", "select=line:4 flag=blocking:on", "blocking", 1},
        {"zdoom", "special = 62; arg0 = 1;", "lift=64,32;128,96", "id = 2;", 1},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *text = edit_fenced_room(rows[i].space, rows[i].keys, rows[i].commands);
        g_auto(GStrv) pieces = g_strsplit(text, rows[i].wanted, -1);
        g_assert_cmpuint(g_strv_length(pieces) - 1, ==, rows[i].times);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/udmf/unknown-keys-and-lumps-survive-an-edit",
                    test_unknown_keys_and_lumps_survive_an_edit);
    g_test_add_func("/udmf/nodes-leaves-the-text-alone", test_nodes_leaves_the_text_alone);
    g_test_add_func("/udmf/a-fault-is-named-by-its-line", test_a_fault_is_named_by_its_line);
    g_test_add_func("/udmf/flags-and-tags-mean-the-same-as-text",
                    test_flags_and_tags_mean_the_same_as_text);
    g_test_add_func("/udmf/subsectors-are-closed-by-minisegs",
                    test_subsectors_are_closed_by_minisegs);
    g_test_add_func("/udmf/an-engine-is-told-the-map", test_an_engine_is_told_the_map);
    g_test_add_func("/level/udmf/edits-lose-nothing", test_edits_lose_nothing);
    return g_test_run();
}
