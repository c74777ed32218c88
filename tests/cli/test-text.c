/* Users' text stays text in every export, as other programs read it. */
#include "support/cli.h"
#include "support/peers.h"

/* Without spaces, so that it is one word of a command line. */
#define ONE_LINE "<b>\"a\"&'b'%s\\];Жé"
#define TEXT ONE_LINE "\nend"

/* Runs a shell's line in the test's folder. */
static void assert_prints(const char *line, const char *words)
{
    g_autofree char *folder = test_path(".");
    g_autofree char *whole = g_strconcat("cd \"$0\" && ", line, NULL);
    g_autofree char *output = NULL;

    peer_run((const char *[]){"sh", "-c", whole, folder, NULL}, &output);
    assert_contains(output, words);
}

static void test_a_piece_keeps_its_name(void)
{
    cli_do("new soma -o a.json");
    cli_do("edit a.json -o a.json select=1 name=" TEXT);
    cli_do("convert a.json -o a.3mf");
    assert_prints("unzip -p a.3mf '3D/*' | xmllint --xpath 'string(//@name)' -", ONE_LINE " end");
    cli_do("convert a.json -o a.xmpuzzle");
    assert_prints("zcat -f a.xmpuzzle | xmllint --xpath 'string(//voxel[2]/@name)' -",
                  ONE_LINE " end");
    cli_do("edit a.json -o a.steps.pdf solve");
    assert_prints("pdftotext a.steps.pdf -", ONE_LINE);
}

static void test_a_picture_keeps_its_note(void)
{
    cli_do("new hypercube -o a.json");
    cli_do("edit a.json -o a.json name=" TEXT " note=" TEXT);
    cli_do("render a.json -o a.pdf --note");
    assert_prints("pdftotext a.pdf -", TEXT);
    cli_do("render a.json -o a.svg --note");
    cli_do("convert a.json -o a.net.svg");
    assert_prints("xmllint --xpath \"count(//*[local-name() = 'b'])\" a.svg a.net.svg", "0\n0\n");
}

static void test_a_game_keeps_its_comment(void)
{
    cli_do("new chess -o a.json");
    cli_do("edit a.json -o a.pgn new-game=2 play=e4 comment=" TEXT "}1-0 play=e5");
    assert_prints("/usr/games/pgn-extract -s -w 999 a.pgn", ONE_LINE " end)1-0 } 1... e5");
}

static void test_udmf_keeps_its_strings(void)
{
    cli_put("a.json",
            "{\"format\": \"orthant\", \"version\": 1, \"kind\": \"level\", \"level\": "
            "{\"namespace\": \"zdoom\", \"sectors\": [{\"floor_texture\": \"A\\\"B\\\\;}\", "
            "\"udmf\": \"comment = \\\"Ж\\\\\\\"};\\n//\\\";\", "
            "\"loops\": [[[0, 0], [64, 0], [0, 64]]]}]}}");
    cli_do("convert a.json -o a.wad");
    cli_do("edit a.wad -o b.json editable");
    assert_prints("jq -r '.level.sectors[0] | .floor_texture, .udmf' b.json",
                  "A\"B\\;}\ncomment = \"Ж\\\"};\n//\";");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/a-piece-keeps-its-name", test_a_piece_keeps_its_name);
    g_test_add_func("/text/a-picture-keeps-its-note", test_a_picture_keeps_its_note);
    g_test_add_func("/text/a-game-keeps-its-comment", test_a_game_keeps_its_comment);
    g_test_add_func("/text/udmf-keeps-its-strings", test_udmf_keeps_its_strings);
    return g_test_run();
}
