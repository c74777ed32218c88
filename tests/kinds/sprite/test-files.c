/* Palettes, baked folders and animations. */
#include <gif_lib.h>
#include <string.h>

#include "document/document.h"
#include "export/film.h"
#include "kinds/sprite/jobs.h"
#include "kinds/sprite/palettes.h"
#include "lib/rig/palette-files.h"
#include "support/documents.h"
#include "support/peers.h"

#define SMALL "'bake': {'seconds': 0.5, 'directions': 2, 'size': [16, 24]}"

static void test_palettes_come_back_from_each_format(void)
{
    g_autoptr(OrtDocument) document = test_document("sprite", "{" SMALL "}");

    test_run(document, "hue=40 saturation=1.3 colour=3:#102030");
    OrtPalette written = ort_sprite_palette(ort_sprite_of(ort_document_get_scene(document)));
    g_assert_cmphex(written.colours[2], ==, 0x102030ff);
    for (int i = 0; i < 3; i++) {
        const char *name = (const char *[]){"a.gpl", "a.hex", "a.palette.png"}[i];
        g_autofree char *path = test_path(name);
        OrtPalette read;
        g_assert_true(test_export(document, NULL, name, NULL));
        g_assert_true(ort_palette_load(path, &read, NULL));
        g_assert_cmpmem(read.colours, read.count * sizeof(OrtColour), written.colours,
                        64 * sizeof(OrtColour));
    }
    g_autoptr(GBytes) bad = g_bytes_new_static("GIMP Palette\r\n1 2 3\r\n1 2 300\r\n", 30);
    g_autoptr(GError) error = NULL;
    g_assert_false(ort_palette_parse(bad, &written, &error));
    assert_contains(error->message, "3");
}

static gboolean bake(OrtDocument *document, const char *folder, GCancellable *cancellable)
{
    g_autoptr(OrtScene) scene = ort_scene_copy(ort_document_get_scene(document));
    OrtWriter writer = ort_writer_begin(NULL, NULL);
    g_autoptr(OrtOutput) files = ort_scene_begin_output(scene, NULL);
    OrtJobRequest request = {.output = folder,
                             .files = files,
                             .progress = &(OrtProgress){0},
                             .cancellable = cancellable};
    gboolean done =
        ort_sprite_jobs[0].run(scene, &request, &writer, NULL) && ort_output_commit(files, NULL);

    json_node_unref(ort_writer_finish(&writer, 0));
    return done;
}

static guint count_files(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    guint count = 0;

    while (g_dir_read_name(dir))
        count++;
    return count;
}

static void test_a_cancelled_or_failed_bake_leaves_the_folder_as_it_was(void)
{
    g_autoptr(OrtDocument) document = test_document("sprite", "{" SMALL "}");
    g_autoptr(GCancellable) cancelled = g_cancellable_new();
    g_autofree char *folder = test_path("out");
    g_autofree char *path = test_path("out/Idle.json");

    g_assert_true(bake(document, folder, NULL));
    g_autofree char *before = test_read(path);
    test_run(document, "width=32");
    g_cancellable_cancel(cancelled);
    g_assert_false(bake(document, folder, cancelled));
    /* Only the last clip's sheet is too wide. */
    test_run(document, "seconds=0.05 fps=60 width=512 fit=Wave:own");
    g_assert_false(bake(document, folder, NULL));
    g_autofree char *after = test_read(path);
    g_assert_cmpstr(after, ==, before);
    g_assert_cmpuint(count_files(folder), ==, 12);
}

/* A copy of our character, whose walk has a name that is no file's and no resource's. */
static OrtDocument *open_unruly_model(void)
{
    g_autoptr(GString) model = g_string_new(NULL);
    g_autofree char *text = test_read(g_test_get_filename(G_TEST_DIST, "../data/scout.gltf", NULL));

    g_assert_cmpuint(
        g_string_replace(g_string_append(model, text), "\"Walk\"", "\"../a\\\"]\\nb\"", 0), ==, 1);
    return ort_document_new(test_import("unruly.gltf", model->str, 0, NULL), NULL);
}

static void test_godot_loads_the_resources_whatever_the_clips_are_called(void)
{
    static const char script[] =
        "extends SceneTree\n"
        "func _init():\n"
        "\tvar folder = Directory.new()\n"
        "\tfolder.open('res://')\n"
        "\tfolder.list_dir_begin()\n"
        "\tvar name = folder.get_next()\n"
        "\twhile name:\n"
        "\t\tif name.ends_with('.material.tres'):\n"
        "\t\t\tprint('material ', load(name).albedo_texture.get_size(), "
        "load(name).normal_texture.get_size())\n"
        "\t\telif name.ends_with('.tres'):\n"
        "\t\t\tvar frames = load(name)\n"
        "\t\t\tfor clip in frames.get_animation_names():\n"
        "\t\t\t\tprint(clip, ' ', frames.get_frame_count(clip), ' ', "
        "frames.get_animation_speed(clip), ' ', frames.get_frame(clip, 3).region)\n"
        "\t\t\t\tprint(name, ' ', frames.get_frame(clip, 3).get_size())\n"
        "\t\tname = folder.get_next()\n"
        "\tvar lit = load('packed/Idle.lit.tres').get_frame('Idle_01', 2)\n"
        "\tvar shadow = load('packed/Idle.shadow.tres').get_frame('Idle_01', 2)\n"
        "\tprint('packed ', lit.get_size(), ' ', shadow.get_size(), ' ', lit.region.size.y < 24)\n"
        "\tquit()\n";
    g_autoptr(OrtDocument) document = open_unruly_model();
    g_autofree char *folder = test_path("game");
    g_autofree char *project = test_path("game/project.godot");
    g_autofree char *program = test_path("game/list.gd");
    g_autofree char *presets = test_path("game/export_presets.cfg");
    g_autofree char *packed = test_path("game/packed");
    g_autofree char *outer = test_path(".");
    g_autofree char *output = NULL;

    test_run(document, "seconds=0.5 directions=2 width=16 height=24 godot=3");
    g_assert_true(bake(document, folder, NULL));
    g_assert_cmpuint(count_files(folder), ==, 28);
    g_assert_cmpuint(count_files(outer), ==, 2);
    test_run(document, "packed=on lit=on shadow=on");
    g_assert_true(bake(document, packed, NULL));
    g_setenv("HOME", outer, TRUE);
    g_assert_true(g_file_set_contents(project, "config_version=4\n", -1, NULL));
    /* An export is what makes it import the images without an editor. */
    g_assert_true(
        g_file_set_contents(presets,
                            "[preset.0]\nname=\"Linux\"\nplatform=\"Linux/"
                            "X11\"\nrunnable=true\nexport_filter=\"all_resources\"\ninclude_filter="
                            "\"\"\nexclude_filter=\"\"\n[preset.0.options]\n",
                            -1, NULL));
    g_assert_true(g_file_set_contents(program, script, -1, NULL));
    peer_run((const char *[]){"timeout", "100", "godot3-server", "--path", folder, "--export-pack",
                              "Linux", "game.pck", NULL},
             NULL);
    peer_run((const char *[]){"timeout", "100", "godot3-server", "--path", folder, "--script",
                              "list.gd", NULL},
             &output);
    assert_contains(
        output, "Idle_00 4 8 (55, 1, 16, 24)\nIdle.tres (16, 24)\nIdle_01 4 8 (55, 27, 16, 24)\n");
    assert_contains(output, "packed (16, 24) (16, 24) True\n");
    assert_contains(output, "b_01 4 8 (55, 27, 16, 24)\n");
    g_auto(GStrv) materials = g_strsplit(output, "material (72, 52)(72, 52)\n", -1);
    g_assert_cmpuint(g_strv_length(materials), ==, 5);
}

static void test_every_kind_makes_a_looping_gif_that_moves(void)
{
    static const char *const scenes[][2] = {{"hypercube", "first=vertex"},
                                            {"soma", "solve"},
                                            {"chess", "dimensions=2 play=e4 play=e5"},
                                            {"level", "reset"},
                                            {"sprite", "clip=Walk"}};
    g_autofree char *path = test_path("film.gif");
    OrtFilmOptions options = {{0, 96, 64, 1}, .seconds = 1, .fps = 5, .gif = TRUE};

    for (gsize i = 0; i < G_N_ELEMENTS(scenes); i++) {
        g_autoptr(OrtDocument) document = test_document(scenes[i][0], "{}");
        test_run(document, scenes[i][1]);
        g_autoptr(OrtOutput) output = ort_output_new();
        g_assert_cmpint(
            ort_film_export(ort_document_get_scene(document), &options, path, output, NULL), ==, 5);
        g_assert_true(ort_output_commit(output, NULL));
        GifFileType *gif = DGifOpenFileName(path, NULL);
        g_assert_cmpint(DGifSlurp(gif), ==, GIF_OK);
        g_assert_cmpint(gif->ImageCount, ==, 5);
        g_assert_cmpmem(gif->SavedImages[0].ExtensionBlocks[0].Bytes, 11, "NETSCAPE2.0", 11);
        g_assert_cmpint(
            memcmp(gif->SavedImages[0].RasterBits, gif->SavedImages[3].RasterBits, (gsize)96 * 64),
            !=, 0);
        DGifCloseFile(gif, NULL);
    }
}

static void test_a_model_without_faces_is_refused(void)
{
    test_import_refused("dots.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n", 0, "no triangles");
}

static void test_a_clip_makes_a_gif_with_holes(void)
{
    g_autoptr(OrtDocument) document = test_document("sprite", "{" SMALL "}");
    g_autofree char *path = test_path("walk.gif");
    GraphicsControlBlock control;

    test_run(document, "clip=Walk");
    g_assert_true(test_export(document, "clip-gif", "walk.gif", NULL));
    GifFileType *gif = DGifOpenFileName(path, NULL);
    g_assert_cmpint(DGifSlurp(gif), ==, GIF_OK);
    g_assert_cmpint(gif->ImageCount, ==, 4);
    g_assert_cmpint(gif->SHeight, ==, 384);
    DGifSavedExtensionToGCB(gif, 1, &control);
    g_assert_cmpint(gif->SavedImages[1].RasterBits[0], ==, control.TransparentColor);
    g_assert_cmpint(gif->SavedImages[1].RasterBits[192 * 256 + 128], !=, control.TransparentColor);
    DGifCloseFile(gif, NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sprite-files/palettes-come-back-from-each-format",
                    test_palettes_come_back_from_each_format);
    g_test_add_func("/sprite-files/a-cancelled-or-failed-bake-leaves-the-folder-as-it-was",
                    test_a_cancelled_or_failed_bake_leaves_the_folder_as_it_was);
    g_test_add_func("/sprite-files/godot-loads-the-resources-whatever-the-clips-are-called",
                    test_godot_loads_the_resources_whatever_the_clips_are_called);
    g_test_add_func("/sprite-files/every-kind-makes-a-looping-gif-that-moves",
                    test_every_kind_makes_a_looping_gif_that_moves);
    g_test_add_func("/sprite-files/a-model-without-faces-is-refused",
                    test_a_model_without_faces_is_refused);
    g_test_add_func("/sprite-files/a-clip-makes-a-gif-with-holes",
                    test_a_clip_makes_a_gif_with_holes);
    return g_test_run();
}
