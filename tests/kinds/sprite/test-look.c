/* Outlines, light, palettes, packing, and what the window starts with. */
#include "kinds/sprite/atlas.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/palette-report.h"
#include "kinds/sprite/palettes.h"
#include "kinds/sprite/reel.h"
#include "kinds/sprite/retouch.h"
#include "support/documents.h"

#define WALK "clip=Walk only fit=cycle directions=2 "

static OrtSprite sprite_of(OrtDocument *document)
{
    return ort_sprite_of(ort_document_get_scene(document));
}

static OrtReel *bake_with(OrtDocument *document, const char *lines, int threads)
{
    test_run(document, lines);
    return ort_reel_bake(ort_document_get_scene(document),
                         ort_sprite_present_clip(sprite_of(document)), &(OrtBakeEffort){threads},
                         NULL);
}

static OrtReel *bake(const char *lines)
{
    g_autoptr(OrtDocument) document = test_document("sprite", "{}");
    OrtReel *reel = bake_with(document, lines, 0);

    test_reopens(document);
    return reel;
}

static int count_differences(const OrtImage *a, const OrtImage *b)
{
    int count = 0;

    for (int i = 0; i < a->width * a->height; i++)
        count += a->pixels[i] != b->pixels[i];
    return count;
}

static guint count_colours(OrtImage *image)
{
    g_autoptr(GArray) counts = ort_images_count_colours(&(GPtrArray){(gpointer *)&image, 1});
    return counts->len;
}

static void test_an_outline_goes_around_and_between(void)
{
    g_autoptr(OrtReel) plain = bake(WALK "use-palette=off");
    g_autoptr(OrtReel) outer = bake(WALK "use-palette=off outline=outer outline-colour=#ff00ff");
    g_autoptr(OrtReel) inner = bake(WALK "use-palette=off outline=inner");
    const OrtImage *image = plain->cels->albedo;

    for (int i = image->width; i < image->width * (image->height - 1); i++) {
        const OrtColour *at = &image->pixels[i];
        gboolean beside = at[-1] || at[1] || at[-image->width] || at[image->width];
        g_assert_cmphex(outer->cels->albedo->pixels[i], ==, !*at && beside ? 0xff00ffff : *at);
        g_assert_cmphex(outer->cels->normals->pixels[i] & 0xff, ==,
                        outer->cels->albedo->pixels[i] & 0xff);
        g_assert_cmpuint(inner->cels->albedo->pixels[i], <=, *at);
        g_assert_cmphex(inner->cels->albedo->pixels[i] & 0xff, ==, *at & 0xff);
    }
    g_assert_cmpint(count_differences(inner->cels->albedo, image), >, 20);
}

static void test_strays_go_and_an_eye_stays(void)
{
    g_auto(OrtCel) cel = {{ort_image_new(12, 5), ort_image_new(12, 5)}};
    OrtColour *pixels = cel.albedo->pixels;
    OrtRelief relief[60] = {0};

    for (int i = 0; i < 60; i++)
        pixels[i] = i % 12 < 8 ? 0xc0c0c0ff : 0;
    pixels[25] = 0;
    pixels[27] = 0xb0b0b0ff;
    pixels[29] = pixels[34] = ORT_BLACK;
    ort_cel_clean(&cel, relief);
    for (int i = 0; i < 60; i++)
        g_assert_cmphex(pixels[i], ==, i == 29 ? ORT_BLACK : i % 12 < 8 ? 0xc0c0c0ff : 0);
}

static void test_steady_frames_flicker_less_on_any_number_of_threads(void)
{
    g_autoptr(OrtDocument) document = test_document("sprite", "{}");
    g_autoptr(OrtReel) plain =
        bake_with(document, "clip=Idle only fit=cycle directions=3 fps=12", 1);
    g_autoptr(OrtReel) steady = bake_with(document, "steady=on", 1);
    g_autoptr(OrtReel) shared = bake_with(document, "steady=on", 3);

    g_assert_cmpfloat(ort_reel_measure_flicker(steady), <, 0.7 * ort_reel_measure_flicker(plain));
    for (int i = 0; i < steady->directions * steady->frames; i++)
        g_assert_cmpint(count_differences(steady->cels[i].albedo, shared->cels[i].albedo), ==, 0);
}

static int sum_light(const OrtImage *image, int from, int to)
{
    int sum = 0;

    for (int i = 0; i < image->width * image->height; i++)
        sum +=
            i % image->width >= from && i % image->width < to ? (int)(image->pixels[i] >> 24) : 0;
    return sum;
}

static void test_light_comes_from_the_lamps_in_bands(void)
{
    g_autoptr(OrtReel) left = bake(WALK "use-palette=off lit=on bands=2 light-x=1:3 shadow=on");
    g_autoptr(OrtReel) right = bake(WALK "use-palette=off lit=on bands=2 light-x=1:-3 shadow=on");
    g_autoptr(OrtReel) open =
        bake(WALK "use-palette=off lit=on bands=2 light-x=1:3 shadow=on occlusion=0");
    g_autoptr(OrtReel) dithered =
        bake(WALK "use-palette=off lit=on bands=2 light-x=1:3 shadow=on dither=1");

    g_assert_cmpint(count_differences(left->cels->albedo, right->cels->albedo), ==, 0);
    g_assert_cmpint(sum_light(left->cels->lit, 0, 32), >, sum_light(right->cels->lit, 0, 32));
    g_assert_cmpint(sum_light(left->cels->lit, 32, 64), <, sum_light(right->cels->lit, 32, 64));
    g_assert_cmpint(sum_light(left->cels->lit, 0, 64), <, sum_light(open->cels->lit, 0, 64));
    g_assert_cmpuint(count_colours(left->cels->lit), <=, 3UL * count_colours(left->cels->albedo));
    g_assert_cmpint(count_differences(left->cels->lit, dithered->cels->lit), >, 20);
    g_assert_cmpuint(count_colours(left->cels->shadow), ==, 1);
}

static void test_a_palette_is_made_and_a_colour_sent(void)
{
    g_autoptr(OrtDocument) document = test_document("sprite", "{}");
    g_autoptr(OrtReel) few = bake_with(document, WALK "make-palette=4 match=oklab", 0);
    g_autofree char *lines = g_strdup_printf(
        "colour=1:#00ffff take-colour=%s send=1",
        ort_colour_format(ort_sprite_offered_colour(ort_document_get_scene(document), 0)).text);

    g_assert_cmpuint(count_colours(few->cels->albedo), ==, 4);
    g_autoptr(OrtReel) sent = bake_with(document, lines, 0);
    g_autoptr(GArray) counts =
        ort_images_count_colours(&(GPtrArray){(gpointer *)&sent->cels->albedo, 1});
    g_assert_cmphex(g_array_index(counts, OrtColourCount, 0).colour, ==, 0x00ffffff);
    test_run(document, "make-palette=32");
    OrtSpriteModel *model = sprite_of(document).model;
    g_assert_cmphex(model->palette.colours[model->bake.sendings[0].swatch], ==, 0x00ffffff);
    test_reopens(document);
    test_refuses(document, "send=1", "First click");
}

/* The eye sees more of a step in green than of a longer one in blue. */
static void test_oklab_and_rgb_differ(void)
{
    OrtPalette palette = {2, {0xc0e0c0ff, 0xc0c0e8ff}};

    g_assert_cmphex(ort_palette_match(&palette, 0xc0c0c0ff, ORT_METRIC_RGB), ==, 0xc0e0c0ff);
    g_assert_cmphex(ort_palette_match(&palette, 0xc0c0c0ff, ORT_METRIC_OKLAB), ==, 0xc0c0e8ff);
}

static void test_a_packed_sheet_holds_every_frame_once(void)
{
    g_autoptr(OrtDocument) document = test_document("sprite", "{}");
    g_autoptr(OrtReel) reel = bake_with(document, "clip=Walk only directions=3 packed=on", 0);
    g_auto(OrtAtlas) atlas = ort_atlas_lay_out(reel, &sprite_of(document).model->bake);
    g_autoptr(OrtImage) sheet = ort_atlas_paint(&atlas, reel, ORT_LAYER_ALBEDO);

    g_assert_cmpint(sheet->width * sheet->height, <, 3 * 32 * 64 * 90 / 4);
    for (int i = 0; i < 3 * 32; i++) {
        const OrtSheetTile *tile = &atlas.tiles[i];
        for (int k = 0; k < 64 * 90; k++) {
            int x = k % 64 - tile->offset[0], y = k / 64 - tile->offset[1];
            gboolean within = x >= 0 && y >= 0 && x < tile->size[0] && y < tile->size[1];
            g_assert_cmphex(reel->cels[i].albedo->pixels[k], ==,
                            within ? ort_image_at(sheet, tile->corner[0] + x, tile->corner[1] + y)
                                   : 0);
        }
    }
}

static void test_once_holds_the_first_and_the_last_pose(void)
{
    g_autoptr(OrtDocument) document = test_document("sprite", "{}");

    test_run(document, "clip=Walk in-place=off fit=once trim-end=0.6");
    OrtSprite sprite = sprite_of(document);
    const OrtRig *rig = sprite.derived->source->rig;
    g_assert_cmpint(ort_clip_count_frames(sprite, ort_sprite_present_clip(sprite)), ==, 6);
    for (int end = 0; end < 2; end++) {
        g_autofree OrtBonePose *poses = ort_rig_sample(
            rig, ort_sprite_source_find(sprite.derived->source, "Walk")->motion, 0.6 * end);
        g_autofree mat4s *wanted = ort_rig_place(rig, poses, sprite.derived->root);
        g_autofree mat4s *bones =
            ort_clip_place_bones(sprite, ort_sprite_present_clip(sprite), 5 * end);
        g_assert_cmpmem(bones, rig->bones->len * sizeof *bones, wanted,
                        rig->bones->len * sizeof *bones);
    }
}

static void test_the_window_suits_only_a_new_model(void)
{
    g_autofree char *text = test_read(g_test_get_filename(G_TEST_DIST, "../data/scout.gltf", NULL));
    g_autoptr(OrtScene) fresh = test_import("a.gltf", text, 0, NULL);
    g_autoptr(OrtScene) saved = test_parse("sprite", "'sprite': {}", NULL);

    fresh->kind->welcome(fresh);
    saved->kind->welcome(saved);
    g_assert_cmpint(ort_sprite_present_clip(ort_sprite_of(fresh))->fit, ==, ORT_FIT_CYCLE);
    g_assert_true(ort_sprite_of(fresh).model->bake.lit);
    g_assert_cmpint(ort_sprite_present_clip(ort_sprite_of(saved))->fit, ==, ORT_FIT_LOOP);
    g_assert_false(ort_sprite_of(saved).model->bake.lit);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sprite-look/an-outline-goes-around-and-between",
                    test_an_outline_goes_around_and_between);
    g_test_add_func("/sprite-look/strays-go-and-an-eye-stays", test_strays_go_and_an_eye_stays);
    g_test_add_func("/sprite-look/steady-frames-flicker-less-on-any-number-of-threads",
                    test_steady_frames_flicker_less_on_any_number_of_threads);
    g_test_add_func("/sprite-look/light-comes-from-the-lamps-in-bands",
                    test_light_comes_from_the_lamps_in_bands);
    g_test_add_func("/sprite-look/a-palette-is-made-and-a-colour-sent",
                    test_a_palette_is_made_and_a_colour_sent);
    g_test_add_func("/sprite-look/oklab-and-rgb-differ", test_oklab_and_rgb_differ);
    g_test_add_func("/sprite-look/a-packed-sheet-holds-every-frame-once",
                    test_a_packed_sheet_holds_every_frame_once);
    g_test_add_func("/sprite-look/once-holds-the-first-and-the-last-pose",
                    test_once_holds_the_first_and_the_last_pose);
    g_test_add_func("/sprite-look/the-window-suits-only-a-new-model",
                    test_the_window_suits_only_a_new_model);
    return g_test_run();
}
