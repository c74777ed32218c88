#include <math.h>

#include "document/document.h"
#include "gui.h"

static void test_picking_lights_a_facet_everywhere(void)
{
    g_autofree char *path = gui_start_new("hypercube");
    g_autoptr(OrtDocument) scene = gui_load(path);
    GuiRect top = gui_project(scene, ort_vec3(0, 0.5, 0));

    gui_click_at(top.x, top.y);
    gui_find("label", "Tesseract, facet 5: high side of axis 2");
    gui_keys("h");
    gui_find("label", "Hid facet 5");
    gui_keys("shift+h");
    gui_click("label", "low side of axis 3*");
    gui_find("label", "Tesseract, facet 2: *");
    gui_keys("v p");
    gui_click("image", "View of camera 1");
    gui_wait_until_gone("label", "Tesseract, facet 2: *");
    gui_find("label", "Tesseract, facet *");

    /* The film strip's first frame is at the bottom left. */
    gui_keys("v r 1");
    gui_open_panel("Intersections", NULL);
    gui_find("label", "Regular octahedron");
    GuiRect view = gui_find("image", "View of camera 1");
    gui_click_at(view.x + 20, view.y + view.height - 110);
    gui_find("label", "Regular tetrahedron");

    /* A drag that ends two pixels from the middle snaps to the mark there. */
    GuiRect slider = gui_find("slider", "Slice depth: Axis 4");
    gui_drag(slider.x + slider.width * 3 / 4, slider.y + slider.height - 10,
             slider.x + slider.width / 2 + 2, slider.y + slider.height - 10);
    /* Newer GTKs report the slider further left than it is, by its padding. */
    if (!gui_has("label", "Regular octahedron"))
        gui_glide(slider.x + slider.width / 2 + 12, slider.y + slider.height - 10);
    gui_release();
    gui_find("label", "Regular octahedron");
    g_autoptr(OrtDocument) saved = gui_save(path);
    test_expect(saved, "objects.0.section.vertices", "6");
    gui_quit();
}

static void test_playback_moves_pauses_and_is_saved(void)
{
    g_autofree char *path = gui_start_new("hypercube");

    gui_keys("space");
    gui_find("label", "Nothing moves yet*");
    gui_keys("1");
    gui_open_panel("Intersections", NULL);
    gui_find("label", "Regular octahedron");
    gui_click("page tab", "Motion");
    /* During playback each of a search's many questions would wait for a frame. */
    GuiRect pause = gui_find("push button", "Pause");
    gui_enter("Depth a second: Axis 4", "0.01");
    gui_do("sleep 2");
    if (gui_has_oldest_gtk())
        gui_click_at(pause.x + pause.width / 2, pause.y + pause.height / 2);
    else
        gui_keys("F4 space");
    gui_find("label", "Paused");
    gui_find("label", "*runcated tetrahedron");

    g_autoptr(OrtDocument) saved = gui_save(path);
    g_autofree char *depth = ort_scene_get(ort_document_get_scene(saved), "slice", "4");
    g_assert_cmpfloat(fabs(g_ascii_strtod(depth, NULL)), >, 0);
    gui_assert_reopens(path);
    gui_click("image", "View of camera 1");
    gui_keys("BackSpace");
    gui_find("label", "Regular octahedron");
    gui_quit();
}

static void test_presenting_hides_the_panels_and_copies_the_image(void)
{
    g_autofree char *path = gui_start_new("soma");
    GuiRect before = gui_find("image", "View of camera 1");

    gui_keys("F11");
    gui_wait_for_width("View of camera 1", before.width + 300, 1280);
    gui_keys("F11");
    gui_wait_for_width("View of camera 1", 1, before.width);
    gui_keys("ctrl+shift+c");
    gui_find("label", "Copied the image");
    gui_quit();
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/gui/hypercube/picking-lights-a-facet-everywhere",
                    test_picking_lights_a_facet_everywhere);
    g_test_add_func("/gui/hypercube/playback-moves-pauses-and-is-saved",
                    test_playback_moves_pauses_and_is_saved);
    g_test_add_func("/gui/hypercube/presenting-hides-the-panels-and-copies-the-image",
                    test_presenting_hides_the_panels_and_copies_the_image);
    return g_test_run();
}
