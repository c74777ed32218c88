#include "document/document.h"
#include "kinds/kinds.h"
#include "support/documents.h"

#define CORNER "0 0 0\n1 0 0\n0 1 0\n0 0 1\n"
#define FACES "3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 3\n"

static OrtDocument *open_text(const char *text)
{
    g_autoptr(GError) error = NULL;
    OrtScene *scene = test_import("shape.OFF", text, 0, &error);

    g_assert_no_error(error);
    return ort_document_new(scene, NULL);
}

static void assert_colour(OrtDocument *document, const char *facet, const char *expected)
{
    g_autofree char *colour = ort_scene_get(ort_document_get_scene(document), "colour", facet);
    g_assert_cmpstr(colour, ==, expected);
}

static void test_every_header_gives_the_same_solid(void)
{
    static const char *const texts[] = {
        "\xef\xbb\xbf# caf\xc3\xa9\r\nOFF\r\n4 4 99#wrong\r\n" CORNER FACES,
        "OFF4 4 0\n" CORNER FACES,
        "4 4 6\n" CORNER FACES,
        "nOFF\n3\n4 5 6\n" CORNER "2 0 1\n" FACES,
        "4OFF\n4 4 6\n0 0 0 2\n2. 0 0 2\n0 2e0 0 2\n0 0 2 2\n" FACES,
        "4nOFF 3 4 4 6\n0 0 0 1\n3 0 0 3\n0 -1 0 -1\n0 0 1 1\n" FACES,
        "NOFF\n4 4 6\n0 0 0 1 0 0\n1 0 0 1 0 0\n0 1 0 1 0 0\n0 0 1 1 0 0\n" FACES,
    };

    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(OrtDocument) document = open_text(texts[i]);
        test_expect(document, "objects.0.elements", "['4', '6', '4']");
        test_expect_row(document, "section", 0, "Tetrahedron: volume 0.1666667");
    }
}

static void test_colours_are_read_in_all_their_forms(void)
{
    g_autoptr(OrtDocument) faces = open_text(
        "OFF\n4 4 6\n" CORNER "3 0 2 1 255 000 051\n3 0 1 3 0 0.2 1 0.5\n3 0 3 2 1 0 0\n3 1 2 3");
    g_autoptr(OrtDocument) vertices = open_text("COFF\n4 4 6\n0 0 0 255 0 0 255\n1 0 0 0 255 0 "
                                                "255\n0 1 0 0 0 255 255\n0 0 1 0 0 0 255\n" FACES);

    assert_colour(faces, "0", "#ff0033");
    assert_colour(faces, "1", "#0033ff");
    assert_colour(faces, "2", "#ff0000");
    assert_colour(vertices, "0", "#555555");
    test_reopens(faces);
}

static void test_what_is_no_solid_has_no_section(void)
{
    static const char *const cases[][2] = {
        {"OFF\n4 3 6\n" CORNER "3 0 2 1\n3 0 1 3\n3 0 3 2", "not closed"},
        {"4OFF\n4 4 6\n0 0 0 0\n1 0 0 1\n0 1 0 0\n0 0 1 0\n" FACES, "no cells"},
        {"OFF\n4 0 0\n" CORNER, "no cells"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OrtDocument) document = open_text(cases[i][0]);
        test_expect(document, "objects.0.section", "null");
        test_reopens(document);
        g_assert_true(test_export(document, NULL, "again.off", NULL));
        g_autoptr(OrtDocument) again = ort_document_new(test_load("again.off", 0, NULL), NULL);
        for (const OrtChoice *view =
                 ort_commands_find(ort_kind_find("hypercube")->commands, "view")->choices;
             view->value; view++) {
            g_autofree char *line = g_strconcat("view=", view->value, NULL);
            test_run(again, line);
            g_assert_true(test_shows_label(again, 0, cases[i][1]));
        }
    }
}

static void test_bad_files_name_the_line_and_the_value(void)
{
    test_import_refused("a.off", "OFF\n4 4 6\n" CORNER "3 0 2 97", 0,
                        "Line 7: “97” is not a vertex’s index, from 0 to 3");
    test_import_refused("a.off", "OFF\n4 4 6\n0 0 nan", 0, "Line 3: “nan”");
    test_import_refused("a.off", "OFF\n4 4 6\n" CORNER, 0, "The file ends");
    test_import_refused("a.off", "OFF BINARY\n", 0, "Binary");
    test_import_refused("a.off", "2OFF\n3 1\n", 0, "3 to 64 dimensions");
    test_import_refused("a.off", "OFF\n4000000000 1 1\n", 0, "4000000000");
    test_import_refused("a.off", "4nOFF 3 1 0 0\n1 1 1 0", 0, "homogeneous");
    test_import_refused("a.off", "", 0, "empty");
}

static void test_an_export_reads_back_with_its_pose_and_colours(void)
{
    static const char *const scenes[] = {"dimensions=3", "shape=duoprism",
                                         "dimensions=6 shape=cross", "dimensions=8",
                                         "add-halfspace=1,0,0,0,9 add-halfspace=1,1,1,1,1"};

    for (gsize i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_autoptr(OrtDocument) document = test_document("hypercube", "{}");
        g_auto(OrtRow) row = {0};

        test_run(document, scenes[i]);
        test_run(document, "turn=1,3:25 size=2 position=2:0.5 colour=2:#123456");
        g_assert_true(test_export(document, NULL, "out.off", NULL));
        g_autoptr(OrtDocument) again = ort_document_new(test_load("out.off", 0, NULL), NULL);
        assert_colour(again, "2", "#123456");
        for (guint index = 0; index < 2; index++) {
            ort_report_find(ort_document_get_scene(document), "section")
                ->fill(ort_document_get_scene(document), index, &row);
            g_autofree char *text = g_strjoin(": ", row.title, row.detail, NULL);
            test_expect_row(again, "section", index, text);
            ort_row_clear(&row);
            row = (OrtRow){0};
        }
    }
}

static gboolean round_number(const GMatchInfo *match, GString *text, gpointer unused)
{
    g_autofree char *number = g_match_info_fetch(match, 0);

    g_string_append_printf(text, "%.5f", g_ascii_strtod(number, NULL));
    return FALSE;
}

static void test_rounded_coordinates_still_meet(void)
{
    g_autoptr(OrtDocument) document =
        test_document("hypercube", "{'objects': [{'shape': '120-cell'}]}");
    g_autoptr(GRegex) numbers =
        g_regex_new("\\d\\.\\d+(e-\\d+)?", G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
    g_autofree char *path = test_path("exact.off");

    test_run(document, "turn=1,2:17 turn=2,3:41");
    g_assert_true(test_export(document, NULL, "exact.off", NULL));
    g_autofree char *exact = test_read(path);
    g_autofree char *rounded = g_regex_replace_eval(numbers, exact, -1, 0, G_REGEX_MATCH_DEFAULT,
                                                    round_number, NULL, NULL);
    g_autoptr(OrtDocument) again = open_text(rounded);
    test_expect_row(document, "section", 1, "80 vertices, 120 edges, 42 faces");
    test_expect_row(again, "section", 1, "80 vertices, 120 edges, 42 faces");
    test_run(again, "slice=4:0.99");
    test_expect(again, "objects.0.section.name", "'Regular dodecahedron'");
    test_run(again, "shape=halfspaces");
    test_expect(again, "objects.0.elements", "['600', '1200', '720', '120']");

    g_autofree char *line = g_strconcat("add-file=", path, NULL);
    test_run(again, line);
    test_expect(again, "objects.1.name", "'exact'");
}

/* The dent takes two fifths of the corner's sixth. */
static void test_a_dented_solid_has_its_true_volume(void)
{
    g_autoptr(OrtDocument) document = open_text(
        "OFF\n5 6 9\n" CORNER "0.2 0.2 0.2\n3 0 2 1\n3 0 1 3\n3 0 3 2\n3 1 2 4\n3 2 3 4\n3 3 1 4");

    test_expect(document, "objects.0.convex", "false");
    test_expect_row(document, "section", 0, "Solid: volume 0.1");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/off/every-header-gives-the-same-solid",
                    test_every_header_gives_the_same_solid);
    g_test_add_func("/off/colours-are-read-in-all-their-forms",
                    test_colours_are_read_in_all_their_forms);
    g_test_add_func("/off/what-is-no-solid-has-no-section", test_what_is_no_solid_has_no_section);
    g_test_add_func("/off/bad-files-name-the-line-and-the-value",
                    test_bad_files_name_the_line_and_the_value);
    g_test_add_func("/off/an-export-reads-back-with-its-pose-and-colours",
                    test_an_export_reads_back_with_its_pose_and_colours);
    g_test_add_func("/off/rounded-coordinates-still-meet", test_rounded_coordinates_still_meet);
    g_test_add_func("/off/a-dented-solid-has-its-true-volume",
                    test_a_dented_solid_has_its_true_volume);
    return g_test_run();
}
