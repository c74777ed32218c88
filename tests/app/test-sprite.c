#include "document/document.h"
#include "gui.h"
#include "kinds/sprite/sprite.h"

static void test_a_model_is_opened_recoloured_baked_and_reopened(void)
{
    g_autofree char *model = test_path("a scout.gltf");
    g_autofree char *text = test_read(g_test_get_filename(G_TEST_DIST, "../data/scout.gltf", NULL));
    g_autofree char *path = test_path("scene.orthant.json");
    g_autofree char *folder = test_path("sheets");
    g_autofree char *sheet = test_path("sheets/Idle.albedo.png");

    g_assert_true(g_file_set_contents(model, text, -1, NULL));
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    gui_start(model);
    gui_enter("Frames a second", "1+1");
    gui_open_panel("Palette", NULL);
    gui_find("push button", "Make from the Model");
    gui_activate("run", "saturation=0");
    gui_open_panel("Bake", NULL);
    gui_press("push button", "Bake…");
    gui_choose_file("^Choose a Folder", folder);
    gui_find("label", "Exported sheets");

    g_autoptr(GdkPixbuf) image = test_read_png(sheet);
    const guint8 *pixel = gdk_pixbuf_read_pixels(image);
    int covered = 0;
    g_assert_cmpint(gdk_pixbuf_get_width(image), ==, 264);
    for (int i = 0; i < 264 * gdk_pixbuf_get_height(image); i++, pixel += 4) {
        g_assert_true(pixel[0] == pixel[1] && pixel[1] == pixel[2]);
        covered += pixel[3] > 0;
    }
    g_assert_cmpint(covered, >, 1000);

    gui_focus_window("scout");
    gui_activate("save-as", NULL);
    gui_choose_file("^Save", path);
    gui_focus_window("^scene");
    g_autoptr(OrtDocument) saved = gui_load(path);
    g_assert_cmpfloat(ort_sprite_of(ort_document_get_scene(saved)).model->bake.saturation, ==, 0);
    gui_assert_reopens(path);
    gui_quit();
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/gui/sprite/a-model-is-opened-recoloured-baked-and-reopened",
                    test_a_model_is_opened_recoloured_baked_and_reopened);
    return g_test_run();
}
