#include "render/label-layout.h"

static const OrtCanvas canvas = {.width = 400, .height = 400, .scale = 1};

static OrtDrawList *new_list(void)
{
    OrtEye eye = ort_camera_eye(&(OrtCamera){.r = 4, .orthographic = TRUE}, 1);

    eye.half_width = eye.half_height = 1;
    return ort_draw_list_new(eye, ORT_WHITE);
}

static gboolean overlap(const OrtPlacedLabel *a, const OrtPlacedLabel *b)
{
    vec2s apart = glms_vec2_sub(glms_vec2_lerp(a->outline[0], a->outline[2], 0.5F),
                                glms_vec2_lerp(b->outline[0], b->outline[2], 0.5F));

    /* The halos may touch. */
    return fabsf(apart.x) < (a->extent.x + b->extent.x) / 2 - 2 * ort_typeset_rim(a->size) - 1 &&
           fabsf(apart.y) < (a->extent.y + b->extent.y) / 2 - 2 * ort_typeset_rim(a->size) - 1;
}

static void test_a_crowd_never_overlaps(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(14);
    g_autoptr(OrtDrawList) list = new_list();
    g_autoptr(OrtTypesetter) typesetter = ort_typesetter_new();

    for (int i = 0; i < 300; i++)
        ort_draw_caption(list, "Vertex 12",
                         ort_vec3(g_rand_double_range(random, -0.8, 0.8),
                                  g_rand_double_range(random, -0.8, 0.8), 0),
                         ORT_BLACK, ORT_DRAW_ON_TOP);
    g_autoptr(GArray) placed = ort_labels_lay_out(list, &canvas, typesetter);
    g_assert_cmpuint(placed->len, >, 30);
    for (guint i = 0; i < placed->len; i++)
        for (guint k = 0; k < i; k++)
            g_assert_false(overlap(&g_array_index(placed, OrtPlacedLabel, i),
                                   &g_array_index(placed, OrtPlacedLabel, k)));
}

static void test_the_lower_priority_is_led_out(void)
{
    g_autoptr(OrtDrawList) list = new_list();
    g_autoptr(OrtTypesetter) typesetter = ort_typesetter_new();

    for (int priority = 0; priority < 2; priority++)
        ort_draw_label(list, (OrtLabel){.text = "Same place",
                                        .size = 14,
                                        .colour = ORT_BLACK,
                                        .flags = ORT_DRAW_ON_TOP,
                                        .priority = priority});
    g_autoptr(GArray) placed = ort_labels_lay_out(list, &canvas, typesetter);
    g_assert_cmpuint(placed->len, ==, 2);
    for (guint i = 0; i < placed->len; i++) {
        const OrtPlacedLabel *label = &g_array_index(placed, OrtPlacedLabel, i);
        g_assert_cmpint(label->led_out, ==, label->label->priority == 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/render/labels/a-crowd-never-overlaps", test_a_crowd_never_overlaps);
    g_test_add_func("/render/labels/the-lower-priority-is-led-out",
                    test_the_lower_priority_is_led_out);
    return g_test_run();
}
