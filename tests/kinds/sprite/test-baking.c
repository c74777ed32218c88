/* Models, clips and frames. */
#include <math.h>

#include "document/document.h"
#include "kinds/sprite/atlas.h"
#include "kinds/sprite/clips.h"
#include "kinds/sprite/model.h"
#include "kinds/sprite/palettes.h"
#include "kinds/sprite/reel.h"
#include "support/documents.h"

#define MODELS "/usr/share/assimp/models/"

static OrtSprite sprite_of(OrtDocument *document)
{
    return ort_sprite_of(ort_document_get_scene(document));
}

static void test_a_sphere_has_the_analytic_normals(void)
{
    enum {
        SIDE = 64,
        RADIUS = 30,
        STEPS = 96
    };
    g_autoptr(GString) obj = g_string_new(NULL);
    int covered = 0;

    for (int i = 0; i < (STEPS + 1) * STEPS; i++) {
        int ring = i / STEPS, next = ring * STEPS + (i + 1) % STEPS + 1;
        double tilt = G_PI * ring / STEPS, turn = 2 * G_PI * i / STEPS;
        for (int normal = 0; normal < 2; normal++)
            g_string_append_printf(obj, "%s %f %f %f\n", normal ? "vn" : "v", sin(tilt) * sin(turn),
                                   cos(tilt), sin(tilt) * cos(turn));
        if (ring > 0)
            g_string_append_printf(obj, "f %d//%d %d//%d %d//%d %d//%d\n", i + 1 - STEPS,
                                   i + 1 - STEPS, i + 1, i + 1, next, next, next - STEPS,
                                   next - STEPS);
    }
    g_autoptr(OrtDocument) document =
        ort_document_new(test_import("ball.obj", obj->str, 0, NULL), NULL);
    test_run(document, "width=64 height=96 scale=30 snap-normals=off use-palette=off");
    OrtSprite sprite = sprite_of(document);
    const OrtShot *shot = &sprite.derived->fitting->shot;
    g_auto(OrtCel) frame = ort_sprite_shoot(ort_document_get_scene(document), 3);

    for (int i = 0; i < SIDE * shot->height; i++) {
        int row = i / SIDE;
        double x = (i % SIDE + 0.5 - shot->foot[0]) / RADIUS;
        double y = (shot->foot[1] - row - 0.5) / RADIUS - sqrt(0.5);
        double away = hypot(x, y);
        g_assert_cmpuint(frame.albedo->pixels[i] & 0xff, ==, frame.normals->pixels[i] & 0xff);
        if (fabs(away - 1) > 0.03)
            g_assert_cmpuint(frame.albedo->pixels[i] & 0xff, ==, away < 1 ? 0xff : 0);
        if (away > 0.95)
            continue;
        vec3s normal = ort_vec3_unit(ort_normal_unpack(frame.normals->pixels[i]));
        g_assert_cmpfloat(glms_vec3_dot(normal, ort_vec3(x, y, sqrt(1 - away * away))), >,
                          cos(2 * G_PI / 180));
        covered++;
    }
    g_assert_cmpint(covered, >, 2500);
}

static guint count_colours(const OrtImage *image)
{
    g_autoptr(GPtrArray) images = g_ptr_array_new();

    g_ptr_array_add(images, (gpointer)image);
    g_autoptr(GArray) counts = ort_images_count_colours(images);
    return counts->len;
}

static OrtCel bake_present(OrtDocument *document)
{
    g_autoptr(OrtReel) reel =
        ort_reel_bake(ort_document_get_scene(document),
                      ort_sprite_present_clip(sprite_of(document)), &(OrtBakeEffort){0}, NULL);
    g_auto(OrtAtlas) atlas = ort_atlas_lay_out(reel, &sprite_of(document).model->bake);

    return (OrtCel){{ort_atlas_paint(&atlas, reel, ORT_LAYER_ALBEDO),
                     ort_atlas_paint(&atlas, reel, ORT_LAYER_NORMALS)}};
}

static void test_sheets_have_only_the_palettes_colours_and_17_normals(void)
{
    g_autoptr(OrtDocument) document = test_document("sprite", "{'bake': {'seconds': 0.25}}");
    OrtPalette palette = ort_palette_default();
    g_auto(OrtCel) sheets = bake_present(document);

    g_assert_cmpint(palette.count, ==, 64);
    g_assert_cmpuint(count_colours(sheets.normals), ==, 17);
    test_run(document, "flip-green=on");
    g_auto(OrtCel) flipped = bake_present(document);
    for (int i = 0; i < sheets.albedo->width * sheets.albedo->height; i++) {
        OrtColour colour = sheets.albedo->pixels[i];
        g_assert_cmphex(ort_palette_find_nearest(&palette, colour), ==, colour);
        g_assert_cmphex(flipped.normals->pixels[i], ==,
                        colour ? sheets.normals->pixels[i] ^ 0xff0000 : 0);
    }
}

/* No colour is blended, so the model's few stay few; merging leaves fewer. */
static void test_reducing_makes_no_new_colours(void)
{
    g_autoptr(OrtDocument) document =
        test_document("sprite", "{'bake': {'seconds': 0.25, 'merge': 0, 'use_palette': false}}");
    g_auto(OrtCel) plain = bake_present(document);

    test_run(document, "merge=120");
    g_auto(OrtCel) merged = bake_present(document);
    g_assert_cmpuint(count_colours(plain.albedo), <=, 16);
    g_assert_cmpuint(count_colours(merged.albedo), <, count_colours(plain.albedo));
}

/* The furthest that any bone is from where it is in another frame. */
static float distance(OrtDocument *document, const char *name, int frame, const char *other,
                      int other_frame)
{
    OrtSprite sprite = sprite_of(document);
    g_autofree mat4s *a = ort_clip_place_bones(
        sprite, ort_sprite_clip(sprite, ort_sprite_find_clip(sprite, name)), frame);
    g_autofree mat4s *b = ort_clip_place_bones(
        sprite, ort_sprite_clip(sprite, ort_sprite_find_clip(sprite, other)), other_frame);
    float most = 0;

    for (guint i = 0; i < sprite.derived->source->rig->bones->len; i++)
        if (g_array_index(sprite.derived->source->rig->bones, OrtBone, i).deforms)
            most = MAX(most, glms_vec4_distance(a[i].col[3], b[i].col[3]));
    return most;
}

static void test_clips_loop_mirror_pad_blend_and_stay_in_place(void)
{
    g_autoptr(OrtDocument) document = test_document("sprite", "{}");

    g_assert_cmpfloat(distance(document, "Walk", 2, "Walk", 26), <, 1e-5);
    g_assert_cmpfloat(distance(document, "Walk", 2, "Walk", 6), >, 0.1);
    test_run(document, "clip=Walk fit=own trim-start=0.25 trim-end=0.75 mirror=on");
    test_expect(document, "clips.1.frames", "8");
    g_assert_cmpfloat(distance(document, "Walk", 1, "Walk", 7), <, 1e-5);
    test_run(document, "clip=Wave fit=pad");
    g_assert_cmpfloat(distance(document, "Wave", 3, "Idle", 0), <, 1e-5);
    g_assert_cmpfloat(distance(document, "Wave", 16, "Idle", 0), >, 0.1);
    test_run(document, "clip=Run fit=stretch in-place=off");
    g_assert_cmpfloat(distance(document, "Run", 0, "Run", 31), >, 1);
    test_run(document, "in-place=on");
    g_assert_cmpfloat(distance(document, "Run", 0, "Run", 31), <, 0.01);
    g_assert_cmpfloat(distance(document, "Run", 0, "Idle", 0), >, 0.01);
    test_run(document, "blend=0.5");
    g_assert_cmpfloat(distance(document, "Run", 0, "Idle", 0), <, 1e-5);
    test_reopens(document);
}

static void test_every_frame_fits_until_the_scale_is_set(void)
{
    g_autoptr(OrtDocument) document =
        test_document("sprite", "{'bake': {'seconds': 1, 'directions': 4}}");

    g_assert_cmpuint(sprite_of(document).derived->fitting->touching->len, ==, 0);
    test_refuses(document, "touching=1", "No frame");
    test_run(document, "scale=80 touching=1");
    g_assert_cmpuint(sprite_of(document).derived->fitting->touching->len, >, 0);
}

static gboolean reads_tga(void)
{
    return gdk_pixbuf_get_file_info(MODELS "Collada/duckCM.tga", NULL, NULL) != NULL;
}

static void test_models_of_every_format_are_posed_and_drawn(void)
{
    static const char *const names[] = {"FBX/animation_with_skeleton.fbx",
                                        "X/Testwuson.X",
                                        "Collada/duck.dae",
                                        "OBJ/spider.obj",
                                        "glTF2/BoxTextured-glTF/BoxTextured.gltf",
                                        "glTF2/BoxTextured-glTF-Binary/BoxTextured.glb"};

    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *block = g_strdup_printf(
            "{'source': '" MODELS
            "%s', 'bake': {'seconds': 0.5, 'directions': 2, 'use_palette': false, 'merge': 0}}",
            names[i]);
        g_autoptr(OrtDocument) document = test_document("sprite", block);
        OrtSprite sprite = sprite_of(document);
        g_auto(OrtCel) sheets = bake_present(document);
        g_test_message("%s", names[i]);
        /* The first two move. The third has a TGA, which not every gdk-pixbuf reads. */
        if (i < 2)
            g_assert_cmpfloat(distance(document, sprite.derived->idle, 0, sprite.derived->idle, 2),
                              >, 0);
        g_assert_cmpuint(count_colours(sheets.albedo), >, i < 3 ? 0 : 3);
        if (i != 2 || reads_tga())
            test_reopens(document);
    }
    test_import_refused("broken.glb", "glTF, but no more", 0, "broken.glb");
}

static void test_a_scene_of_any_kind_is_a_source(void)
{
    for (int i = 0; i < 3; i++) {
        g_autoptr(OrtDocument) source =
            test_document((const char *[]){"hypercube", "soma", "chess"}[i], "{}");
        g_autoptr(OrtDocument) document =
            test_document("sprite", "{'bake': {'seconds': 0.25, 'directions': 1}}");
        g_autofree char *path = test_path("source.json");
        g_autofree char *text = test_save(source);
        g_autofree char *line = g_strconcat("source=", path, NULL);
        g_assert_true(g_file_set_contents(path, text, -1, NULL));
        test_run(document, line);
        g_auto(OrtCel) sheets = bake_present(document);
        g_assert_cmpuint(count_colours(sheets.albedo), >, 1);
    }
}

/* Our character, with the first such text in its file replaced. */
static OrtCel bake_variant(const char *old, const char *new)
{
    g_autofree char *text = test_read(g_test_get_filename(G_TEST_DIST, "../data/scout.gltf", NULL));
    g_autoptr(GString) model = g_string_new(text);

    g_assert_cmpuint(g_string_replace(model, old, new, 1), ==, 1);
    g_autoptr(OrtDocument) document =
        ort_document_new(test_import("a.gltf", model->str, 0, NULL), NULL);
    test_run(document, "clip=Walk only seconds=0.5 directions=1");
    test_refuses(document, "trim-start=3", "after its end");
    return bake_present(document);
}

static void test_what_exporters_write_by_habit_changes_no_pixel(void)
{
    static const char *const changes[][2] = {
        /* A mesh named like its bone. */
        {"\"Hat\"", "\"head\""},
        /* An alpha that an opaque material ignores. */
        {"0.3278, 1]", "0.3278, 0]"},
        /* A camera without a far plane. */
        {"\"nodes\": [\n    {", "\"cameras\": [{\"type\": \"perspective\", \"perspective\": "
                                "{\"yfov\": 1, \"znear\": 1000}}], \"nodes\": [{\"camera\": 0, "},
    };
    g_auto(OrtCel) plain = bake_variant("Walk", "Walk");

    for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_auto(OrtCel) sheets = bake_variant(changes[i][0], changes[i][1]);
        gsize size = sizeof(OrtColour) * plain.albedo->width * plain.albedo->height;
        g_assert_cmpmem(sheets.albedo->pixels, size, plain.albedo->pixels, size);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sprite/a-sphere-has-the-analytic-normals",
                    test_a_sphere_has_the_analytic_normals);
    g_test_add_func("/sprite/sheets-have-only-the-palettes-colours-and-17-normals",
                    test_sheets_have_only_the_palettes_colours_and_17_normals);
    g_test_add_func("/sprite/reducing-makes-no-new-colours", test_reducing_makes_no_new_colours);
    g_test_add_func("/sprite/clips-loop-mirror-pad-blend-and-stay-in-place",
                    test_clips_loop_mirror_pad_blend_and_stay_in_place);
    g_test_add_func("/sprite/every-frame-fits-until-the-scale-is-set",
                    test_every_frame_fits_until_the_scale_is_set);
    g_test_add_func("/sprite/models-of-every-format-are-posed-and-drawn",
                    test_models_of_every_format_are_posed_and_drawn);
    g_test_add_func("/sprite/a-scene-of-any-kind-is-a-source",
                    test_a_scene_of_any_kind_is_a_source);
    g_test_add_func("/sprite/what-exporters-write-by-habit-changes-no-pixel",
                    test_what_exporters_write_by_habit_changes_no_pixel);
    return g_test_run();
}
