#include <epoxy/gl.h>

#include "document/document.h"
#include "document/scene-json.h"
#include "kinds/kinds.h"
#include "lib/geometry/solids.h"
#include "render/offscreen.h"
#include "support/documents.h"

#define SIZE 200

static OrtOffscreen *open_context(gconstpointer api)
{
    g_autoptr(GError) error = NULL;
    OrtOffscreen *offscreen = ort_offscreen_new(GPOINTER_TO_INT(api), &error);

    g_assert_no_error(error);
    g_assert_cmpint(epoxy_is_desktop_gl(), ==, GPOINTER_TO_INT(api) == ORT_GL_DESKTOP);
    return offscreen;
}

/* It looks along -Z, at a square from -1 to 1. */
static OrtDrawList *new_list(void)
{
    OrtEye eye = ort_camera_eye(&(OrtCamera){.r = 4, .orthographic = TRUE}, 1);

    eye.half_width = eye.half_height = 1;
    return ort_draw_list_new(eye, 0x000080ff);
}

static GdkPixbuf *draw(gconstpointer api, const OrtDrawList *list)
{
    g_autoptr(OrtOffscreen) offscreen = open_context(api);
    g_autoptr(GError) error = NULL;
    GdkPixbuf *picture = ort_offscreen_draw(
        offscreen, list, &(OrtCanvas){.width = SIZE, .height = SIZE, .scale = 1}, NULL, &error);

    g_assert_no_error(error);
    return picture;
}

static const guint8 *pixel_at(GdkPixbuf *picture, int x, int y)
{
    return gdk_pixbuf_read_pixels(picture) + (gsize)y * gdk_pixbuf_get_rowstride(picture) +
           4 * (gsize)x;
}

static void assert_pixel(GdkPixbuf *picture, int x, int y, OrtColour wanted)
{
    for (int i = 0; i < 4; i++)
        g_assert_cmpfloat_with_epsilon(pixel_at(picture, x, y)[i], wanted >> (24 - 8 * i) & 0xff,
                                       2.5);
}

static void add_square(OrtDrawList *list, vec3s at, OrtColour colour, OrtDrawFlags flags)
{
    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                                 .transform = ort_transform_place(at, 0.8F),
                                 .material.colour = colour,
                                 .flags = ORT_DRAW_UNLIT | flags});
}

static void test_depth_translucency_and_on_top(gconstpointer api)
{
    g_autoptr(OrtDrawList) list = new_list();

    /* Each pair lists the nearer square first. */
    add_square(list, ort_vec3(-0.5, 0.5, 1), 0xff000080, 0);
    add_square(list, ort_vec3(-0.5, 0.5, 0), 0x00ff0080, 0);
    add_square(list, ort_vec3(0.5, 0.5, 1), 0xff0000ff, 0);
    add_square(list, ort_vec3(0.5, 0.5, 0), 0x00ff00ff, 0);
    add_square(list, ort_vec3(0.5, -0.5, 1), 0xff0000ff, 0);
    add_square(list, ort_vec3(0.5, -0.5, 0), 0x00ff00ff, ORT_DRAW_ON_TOP);
    g_autoptr(GdkPixbuf) picture = draw(api, list);
    assert_pixel(picture, 50, 50, 0x804020ff);
    assert_pixel(picture, 150, 50, 0xff0000ff);
    assert_pixel(picture, 150, 150, 0x00ff00ff);
    assert_pixel(picture, 50, 150, 0x000080ff);
}

/* Each square is in front on one side of the line where they cross. */
static void test_translucent_things_that_cross_blend_in_depth_order(gconstpointer api)
{
    for (int order = 0; order < 2; order++) {
        g_autoptr(OrtDrawList) list = new_list();

        for (int i = 0; i < 2; i++) {
            gboolean red = i == order;
            ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                                         .transform = ort_transform_from_axes(
                                             ort_vec3(2, 0, red ? 1 : -1), ort_vec3(0, 2, 0),
                                             ort_axis(2), glms_vec3_zero()),
                                         .material.colour = red ? 0xff000080 : 0x00ff0080,
                                         .flags = ORT_DRAW_UNLIT});
        }
        g_autoptr(GdkPixbuf) picture = draw(api, list);
        assert_pixel(picture, 150, 100, 0x804020ff);
        assert_pixel(picture, 50, 100, 0x408020ff);
    }
}

/* Twenty layers each let 1 - 16/255 through, which is 27% in all. */
static void test_every_layer_of_translucency_counts(gconstpointer api)
{
    g_autoptr(OrtDrawList) list = new_list();

    for (int i = 0; i < 20; i++)
        add_square(list, ort_vec3(0, 0, i * 7 % 20 / 20.0), 0xff000010, 0);
    g_autoptr(GdkPixbuf) picture = draw(api, list);
    g_assert_cmpfloat_with_epsilon(pixel_at(picture, 100, 100)[0], 185, 5);
}

static void test_a_flashlight_lights_the_side_that_faces_it(gconstpointer api)
{
    g_autoptr(OrtDrawList) list = new_list();

    list->n_lights = 1;
    list->lights[0] = (OrtLight){{1, 0, 0}, 0xff0000ff};
    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SPHERE),
                                 .transform = ort_transform_place(glms_vec3_zero(), 0.9F),
                                 .material.colour = ORT_WHITE});
    g_autoptr(GdkPixbuf) picture = draw(api, list);
    const guint8 *lit = pixel_at(picture, 30, 100);
    const guint8 *unlit = pixel_at(picture, 169, 100);
    g_assert_cmpint(lit[0], >, lit[1] + 50);
    g_assert_cmpint(unlit[0], ==, unlit[1]);
    g_assert_cmpint(unlit[0], >, 60);
}

static void test_lines_have_their_width_and_labels_their_place(gconstpointer api)
{
    g_autoptr(OrtDrawList) list = new_list();
    int inked[2] = {0};

    ort_draw_line(list, ort_vec3(-1, -0.5, 0), ort_vec3(1, -0.5, 0), ORT_WHITE, 6);
    ort_draw_label(list, (OrtLabel){.text = "3D",
                                    .anchor = ort_vec3(-0.5, 0.5, 0),
                                    .size = 30,
                                    .colour = 0xffff00ff});
    g_autoptr(GdkPixbuf) picture = draw(api, list);
    for (int y = 140; y < 160; y++)
        assert_pixel(picture, 100, y, y >= 147 && y < 153 ? ORT_WHITE : 0x000080ff);
    for (int i = 0; i < SIZE * SIZE / 2; i++)
        inked[i % SIZE >= SIZE / 2] += pixel_at(picture, i % SIZE, i / SIZE)[0] > 200;
    g_assert_cmpint(inked[0], >, 150);
    g_assert_cmpint(inked[1], ==, 0);
}

static GdkPixbuf *draw_scene(OrtGlApi api, const OrtScene *scene)
{
    g_autoptr(OrtDrawList) list = ort_scene_draw(scene, &(OrtFrame){.aspect = 1});
    return draw(GINT_TO_POINTER(api), list);
}

static void test_every_kind_looks_the_same_in_both(void)
{
    for (int k = 0; ort_kinds[k]; k++) {
        g_autoptr(OrtDocument) document = ort_document_new_starter(ort_kinds[k]);
        test_run(document, "axes flashlights background=#000000");
        g_autoptr(GdkPixbuf) desktop = draw_scene(ORT_GL_DESKTOP, ort_document_get_scene(document));
        g_autoptr(GdkPixbuf) es = draw_scene(ORT_GL_ES, ort_document_get_scene(document));
        int covered = 0;
        int different = 0;

        for (int i = 0; i < SIZE * SIZE; i++) {
            covered += pixel_at(desktop, i % SIZE, i / SIZE)[1] > 40;
            different += abs(pixel_at(desktop, i % SIZE, i / SIZE)[1] -
                             pixel_at(es, i % SIZE, i / SIZE)[1]) > 8;
        }
        g_assert_cmpint(covered, >, SIZE * SIZE / 16);
        g_assert_cmpint(different, <, SIZE * SIZE / 200);
    }
}

/* Of the pixels that either picture covers, the share that only one does. */
static double compare_cover(GdkPixbuf *first, GdkPixbuf *second)
{
    int either = 0;
    int one = 0;

    for (int i = 0; i < SIZE * SIZE; i++) {
        gboolean a = pixel_at(first, i % SIZE, i / SIZE)[0] > 127;
        gboolean b = pixel_at(second, i % SIZE, i / SIZE)[0] > 127;
        either += a || b;
        one += a != b;
    }
    return (double)one / either;
}

static void test_a_draft_keeps_small_things_and_those_at_the_edge(gconstpointer api)
{
    g_autoptr(OrtDrawList) list = new_list();
    g_autoptr(OrtOffscreen) offscreen = open_context(api);
    OrtCanvas canvas = {.width = SIZE, .height = SIZE, .scale = 1};

    /* The centres of the first and the last are outside the picture. */
    for (int i = -3; i <= 3; i++)
        ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SPHERE),
                                     .transform = ort_transform_place(ort_vec3(0.36 * i, 0, 0),
                                                                      abs(i) == 3 ? 0.3F : 0.1F),
                                     .material.colour = ORT_WHITE,
                                     .flags = ORT_DRAW_UNLIT});
    g_autoptr(GdkPixbuf) full = ort_offscreen_draw(offscreen, list, &canvas, NULL, NULL);
    canvas.quality = ORT_QUALITY_MOVING;
    g_autoptr(GdkPixbuf) draft = ort_offscreen_draw(offscreen, list, &canvas, NULL, NULL);

    g_assert_cmpfloat(compare_cover(full, draft), <, 0.1);
}

static gpointer draw_repeatedly(gpointer list)
{
    const OrtCanvas canvas = {.width = SIZE, .height = SIZE, .scale = 1};
    g_autoptr(OrtOffscreen) offscreen = open_context(GINT_TO_POINTER(ORT_GL_DESKTOP));
    g_autoptr(GdkPixbuf) first = ort_offscreen_draw(offscreen, list, &canvas, NULL, NULL);

    for (int i = 0; i < 40; i++) {
        g_autoptr(GdkPixbuf) again = ort_offscreen_draw(offscreen, list, &canvas, NULL, NULL);
        g_assert_cmpmem(gdk_pixbuf_read_pixels(again), gdk_pixbuf_get_byte_length(again),
                        gdk_pixbuf_read_pixels(first), gdk_pixbuf_get_byte_length(first));
    }
    return NULL;
}

/* A driver's stale read shows only where freed memory is overwritten, as "meson test" has it. */
static void test_threads_may_draw_at_once(void)
{
    g_autoptr(OrtScene) scene = ort_scene_new(ort_kind_find("chess"));
    g_autoptr(OrtDrawList) list = ort_scene_draw(scene, &(OrtFrame){.aspect = 1, .height = SIZE});
    GThread *threads[4];

    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("draw", draw_repeatedly, list);
    for (gsize i = 0; i < G_N_ELEMENTS(threads); i++)
        g_thread_join(threads[i]);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        GTestDataFunc run;
    } tests[] = {
        {"depth-translucency-and-on-top", test_depth_translucency_and_on_top},
        {"translucent-things-that-cross-blend-in-depth-order",
         test_translucent_things_that_cross_blend_in_depth_order},
        {"a-draft-keeps-small-things-and-those-at-the-edge",
         test_a_draft_keeps_small_things_and_those_at_the_edge},
        {"every-layer-of-translucency-counts", test_every_layer_of_translucency_counts},
        {"a-flashlight-lights-the-side-that-faces-it",
         test_a_flashlight_lights_the_side_that_faces_it},
        {"lines-have-their-width-and-labels-their-place",
         test_lines_have_their_width_and_labels_their_place},
    };

    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(tests); i++) {
        g_autofree char *path =
            g_strdup_printf("/render/%s/%s", i % 2 ? "gles" : "gl", tests[i / 2].name);
        g_test_add_data_func(path, GINT_TO_POINTER(i % 2 ? ORT_GL_ES : ORT_GL_DESKTOP),
                             tests[i / 2].run);
    }
    g_test_add_func("/render/every-kind-looks-the-same-in-both",
                    test_every_kind_looks_the_same_in_both);
    g_test_add_func("/render/threads-may-draw-at-once", test_threads_may_draw_at_once);
    return g_test_run();
}
