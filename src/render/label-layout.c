#include "render/label-layout.h"

/* Labels that lie in the world are set at this size, and then scaled. */
#define FLAT_SIZE 36
#define LARGEST_SIZE 160
/* In pixels. What is lower cannot be read. */
#define LEAST_HEIGHT 6
#define LEAD_RINGS 3
/* A line of text is higher than its letters, so neighbours may come this much closer. */
#define INKED 0.8F

typedef struct {
    const OrtCanvas *canvas;
    const OrtEye *eye;
    mat4s to_clip;
    GArray *placed;
} Layout;

static vec2s to_pixels(const OrtCanvas *canvas, vec4s clip)
{
    return (vec2s){{(1 + clip.x / clip.w) * (float)canvas->width / 2,
                    (1 - clip.y / clip.w) * (float)canvas->height / 2}};
}

/* FALSE if it reaches behind the eye. */
static gboolean find_outline(const Layout *layout, OrtPlacedLabel *placed)
{
    for (int i = 0; i < 4; i++) {
        vec4s clip = glms_vec4_muladds(
            placed->up, i >= 2 ? 1 : 0,
            glms_vec4_muladds(placed->across, i == 1 || i == 2 ? 1 : 0, placed->corner));
        if (clip.w <= 0)
            return FALSE;
        placed->outline[i] = to_pixels(layout->canvas, clip);
    }
    return TRUE;
}

/* The separating axis test: whether a side of the first has all of the second beyond it. */
static gboolean separates(const vec2s first[4], const vec2s second[4])
{
    for (int i = 0; i < 4; i++) {
        vec2s side = glms_vec2_sub(first[(i + 1) % 4], first[i]);
        float slack =
            i % 2
                ? 0
                : (1 - INKED) * glms_vec2_cross(side, glms_vec2_sub(first[(i + 2) % 4], first[i]));
        int beyond = 0;
        for (int k = 0; k < 4; k++)
            beyond += glms_vec2_cross(side, glms_vec2_sub(second[k], first[i])) >= slack;
        if (beyond == 4)
            return TRUE;
    }
    return FALSE;
}

static gboolean is_free(const Layout *layout, const OrtPlacedLabel *placed)
{
    for (guint i = layout->placed->len; i-- > 0;) {
        const vec2s *other = g_array_index(layout->placed, OrtPlacedLabel, i).outline;
        if (!separates(placed->outline, other) && !separates(other, placed->outline))
            return FALSE;
    }
    return TRUE;
}

static gboolean is_in_picture(const OrtCanvas *canvas, vec2s point, vec2s margin)
{
    return point.x > -margin.x && point.y > -margin.y &&
           point.x < (float)canvas->width + margin.x && point.y < (float)canvas->height + margin.y;
}

static gboolean place_flat(const Layout *layout, OrtPlacedLabel *placed)
{
    const OrtLabel *label = placed->label;
    vec3s across =
        glms_vec3_scale(label->right, label->size * placed->extent.x / (float)placed->size);
    vec3s up = glms_vec3_scale(label->up, label->size * placed->extent.y / (float)placed->size);
    /* Lifted off the surface that it is written on, by about a pixel. */
    vec3s anchor = ort_along(label->anchor, glms_vec3_cross(label->right, label->up),
                             0.002 * ort_eye_span(layout->eye, label->anchor));

    placed->corner = glms_mat4_mulv(
        layout->to_clip, glms_vec4(ort_along(anchor, glms_vec3_add(across, up), -0.5), 1));
    placed->across = glms_mat4_mulv(layout->to_clip, glms_vec4(across, 0));
    placed->up = glms_mat4_mulv(layout->to_clip, glms_vec4(up, 0));
    if (!find_outline(layout, placed))
        return FALSE;
    vec2s base = glms_vec2_sub(placed->outline[1], placed->outline[0]);
    /* Negative when it is seen from behind. */
    float height = glms_vec2_cross(glms_vec2_sub(placed->outline[3], placed->outline[0]), base) /
                   glms_vec2_norm(base);
    return height >= LEAST_HEIGHT * MIN(layout->canvas->scale, 1) &&
           is_in_picture(layout->canvas, placed->anchor,
                         glms_vec2_fill(glms_vec2_norm(base) + height)) &&
           is_free(layout, placed);
}

/* Whole pixels keep the letters sharp. It stays inside the picture. */
static gboolean try_facing(const Layout *layout, OrtPlacedLabel *placed, vec2s centre, float depth)
{
    vec2s size = {{(float)layout->canvas->width, (float)layout->canvas->height}};
    vec2s extent = placed->extent;
    float left = roundf(MAX(MIN(centre.x - extent.x / 2, size.x - extent.x), 0));
    float bottom = roundf(MIN(MAX(centre.y + extent.y / 2, extent.y), size.y));

    placed->corner = (vec4s){{2 * left / size.x - 1, 1 - 2 * bottom / size.y, depth, 1}};
    placed->across = (vec4s){{2 * extent.x / size.x, 0, 0, 0}};
    placed->up = (vec4s){{0, 2 * extent.y / size.y, 0, 0}};
    return find_outline(layout, placed) && is_free(layout, placed);
}

static gboolean place_facing(const Layout *layout, OrtPlacedLabel *placed, float depth)
{
    static const vec2s ways[] = {{{0, -1}}, {{0, 1}},   {{1, 0}}, {{-1, 0}},
                                 {{1, -1}}, {{-1, -1}}, {{1, 1}}, {{-1, 1}}};

    if (!is_in_picture(layout->canvas, placed->anchor, glms_vec2_zero()))
        return FALSE;
    if (try_facing(layout, placed, placed->anchor, depth))
        return TRUE;
    placed->led_out = TRUE;
    for (guint i = 0; i < LEAD_RINGS * G_N_ELEMENTS(ways); i++) {
        guint ring = 1 + i / G_N_ELEMENTS(ways);
        vec2s reach = {{placed->extent.x / 2 + (float)ring * placed->extent.y,
                        (0.3F + (float)ring) * placed->extent.y}};
        if (try_facing(layout, placed,
                       glms_vec2_muladd(ways[i % G_N_ELEMENTS(ways)], reach, placed->anchor),
                       depth))
            return TRUE;
    }
    return FALSE;
}

static int compare_priorities(gconstpointer first, gconstpointer second, gpointer eye)
{
    const OrtLabel *a = *(const OrtLabel *const *)first, *b = *(const OrtLabel *const *)second;
    float nearer = ort_eye_depth(eye, a->anchor) - ort_eye_depth(eye, b->anchor);

    if (a->priority != b->priority)
        return b->priority - a->priority;
    if ((a->flags ^ b->flags) & ORT_DRAW_ON_TOP)
        return a->flags & ORT_DRAW_ON_TOP ? -1 : 1;
    return (nearer > 0) - (nearer < 0);
}

GArray *ort_labels_lay_out(const OrtDrawList *list, const OrtCanvas *canvas,
                           OrtTypesetter *typesetter)
{
    Layout layout = {canvas, &list->eye, ort_eye_to_clip(&list->eye),
                     g_array_new(FALSE, FALSE, sizeof(OrtPlacedLabel))};
    g_autoptr(GPtrArray) labels = g_ptr_array_sized_new(list->labels->len);

    for (guint i = 0; i < list->labels->len; i++)
        g_ptr_array_add(labels, &g_array_index(list->labels, OrtLabel, i));
    g_ptr_array_sort_with_data(labels, compare_priorities, (gpointer)&list->eye);
    for (guint i = 0; i < labels->len; i++) {
        const OrtLabel *label = g_ptr_array_index(labels, i);
        gboolean flat = glms_vec3_norm2(label->right) > 0;
        vec4s centre = glms_mat4_mulv(layout.to_clip, glms_vec4(label->anchor, 1));
        if (centre.w <= 0)
            continue;
        OrtPlacedLabel placed = {.label = label,
                                 .anchor = to_pixels(canvas, centre),
                                 .size = (int)CLAMP(roundf(flat ? FLAT_SIZE * MAX(canvas->scale, 1)
                                                                : label->size * canvas->scale),
                                                    LEAST_HEIGHT, LARGEST_SIZE)};
        placed.extent = ort_typeset_extent(typesetter, label->text, placed.size);
        if (flat ? place_flat(&layout, &placed)
                 : place_facing(&layout, &placed, centre.z / centre.w))
            g_array_append_val(layout.placed, placed);
    }
    return layout.placed;
}

vec2s ort_placed_label_lead(const OrtPlacedLabel *placed)
{
    return glms_vec2_minv(glms_vec2_maxv(placed->anchor, placed->outline[3]), placed->outline[1]);
}
