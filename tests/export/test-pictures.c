#include <string.h>

#include "kinds/kinds.h"
#include "support/cli.h"
#include "support/peers.h"

static guint8 alpha_at(GdkPixbuf *picture, int x, int y)
{
    return gdk_pixbuf_read_pixels(
        picture)[(gsize)y * gdk_pixbuf_get_rowstride(picture) + 4 * (gsize)x + 3];
}

static GdkPixbuf *read_picture(const char *name)
{
    g_autofree char *path = test_path(name);
    return test_read_png(path);
}

static void test_a_transparent_picture_keeps_the_solid(void)
{
    cli_do("new hypercube -o cube.json");
    cli_do("render cube.json -o clear.png --size 301x203 --transparent");
    cli_do("render cube.json -o solid.png --size 301x203");
    g_autoptr(GdkPixbuf) clear = read_picture("clear.png");
    g_autoptr(GdkPixbuf) solid = read_picture("solid.png");

    g_assert_cmpint(gdk_pixbuf_get_width(clear), ==, 301);
    g_assert_cmpint(alpha_at(clear, 2, 2), ==, 0);
    g_assert_cmpint(alpha_at(clear, 2, 200), ==, 0);
    g_assert_cmpint(alpha_at(clear, 150, 100), ==, 255);
    g_assert_cmpint(alpha_at(solid, 2, 2), ==, 255);
}

/* librsvg draws the SVG, which must agree with OpenGL's picture nearly everywhere. */
static void test_vectors_look_like_the_pixels(void)
{
    static const char *const kinds[] = {"hypercube", "soma", "chess"};

    for (gsize k = 0; k < G_N_ELEMENTS(kinds); k++) {
        g_autofree char *line = g_strdup_printf("new %s -o scene.json", kinds[k]);
        g_autofree char *path = test_path("scene.svg");
        g_autofree char *program =
            g_strdup_printf("rsvg-convert -w 400 -h 300 -o %s.png %s", path, path);
        int different = 0;

        cli_do(line);
        cli_do("render scene.json -o scene.png --size 400x300");
        cli_do("render scene.json -o scene.svg --size 400x300");
        g_autofree char *text = cli_get("scene.svg");
        g_assert_null(strstr(text, "<image"));
        g_assert_true(g_spawn_command_line_sync(program, NULL, NULL, NULL, NULL));
        g_autoptr(GdkPixbuf) pixels = read_picture("scene.png");
        g_autoptr(GdkPixbuf) drawn = read_picture("scene.svg.png");
        g_autoptr(GdkPixbuf) vectors = gdk_pixbuf_add_alpha(drawn, FALSE, 0, 0, 0);
        for (gsize i = 0; i < (gsize)400 * 300 * 4; i++)
            different +=
                abs(gdk_pixbuf_read_pixels(pixels)[i] - gdk_pixbuf_read_pixels(vectors)[i]) > 48;
        g_assert_cmpint(different, <, 400 * 300 * 4 / 50);
    }
}

static void test_a_pdf_has_the_note_as_text_and_no_image(void)
{
    g_autofree char *path = test_path("scene.pdf");
    g_autofree char *reading = g_strdup_printf("pdftotext %s -", path);
    g_autofree char *listing = g_strdup_printf("pdfimages -list %s", path);
    g_autofree char *text = NULL;
    g_autofree char *images = NULL;

    cli_do("new hypercube -o scene.json");
    cli_do("edit scene.json -o scene.json note=<b>Cut&turn");
    cli_do("render scene.json -o scene.pdf --note");
    g_assert_true(g_spawn_command_line_sync(reading, &text, NULL, NULL, NULL));
    g_assert_true(g_spawn_command_line_sync(listing, &images, NULL, NULL, NULL));
    assert_contains(text, "<b>Cut&turn");
    g_assert_null(strstr(images, " image "));
}

static void test_no_numbers_meet_on_the_thin_faces_of_a_net(void)
{
    g_autofree char *path = test_path("a.net.pdf");
    g_autoptr(GRegex) word =
        g_regex_new("xMin=.(.*). yMin=.(.*). xMax=.(.*). yMax=.(.*).>\\d", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *text = NULL;
    double boxes[200][4];
    int count = 0;

    cli_do("new hypercube -o a.json");
    cli_do("edit a.json -o a.net.pdf reset diagram=x3x4o3o slice=4:0.47");
    peer_run((const char *[]){"pdftotext", "-bbox", path, "-", NULL}, &text);
    for (g_regex_match(word, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL), count++) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        g_assert_cmpint(count, <, G_N_ELEMENTS(boxes));
        for (int k = 0; k < 4; k++)
            boxes[count][k] = g_ascii_strtod(parts[k + 1], NULL);
        for (int i = 0; i < count; i++)
            g_assert_true(boxes[i][2] < boxes[count][0] || boxes[count][2] < boxes[i][0] ||
                          boxes[i][3] < boxes[count][1] || boxes[count][3] < boxes[i][1]);
    }
    g_assert_cmpint(count, >, 50);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/export/pictures/a-transparent-picture-keeps-the-solid",
                    test_a_transparent_picture_keeps_the_solid);
    g_test_add_func("/export/pictures/vectors-look-like-the-pixels",
                    test_vectors_look_like_the_pixels);
    g_test_add_func("/export/pictures/a-pdf-has-the-note-as-text-and-no-image",
                    test_a_pdf_has_the_note_as_text_and_no_image);
    g_test_add_func("/export/pictures/no-numbers-meet-on-the-thin-faces-of-a-net",
                    test_no_numbers_meet_on_the_thin_faces_of_a_net);
    return g_test_run();
}
