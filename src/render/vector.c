#include "render/vector.h"

#include "draw/ground.h"
#include "render/label-layout.h"
#include "render/polygons.h"

/* The shadow on the ground is so many nested contours. */
#define SHADOW_LEVELS 14
#define SHADOW_STEP 0.032F

void ort_cairo_set_colour(cairo_t *cairo, OrtColour colour)
{
    float rgba[4];

    ort_colour_unpack(colour, rgba);
    cairo_set_source_rgba(cairo, rgba[0], rgba[1], rgba[2], rgba[3]);
}

/* Neighbours of one colour share a path, and an opaque path has a hairline of its own colour. Both
 * keep the background from showing through the seams. */
static void paint_polygons(cairo_t *cairo, const GArray *polygons)
{
    cairo_set_line_width(cairo, 0.5);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_BEVEL);
    for (guint i = 0; i < polygons->len; i++) {
        const OrtPolygon *polygon = &g_array_index(polygons, OrtPolygon, i);
        cairo_new_sub_path(cairo);
        for (int k = 0; k < polygon->count; k++)
            cairo_line_to(cairo, polygon->corners[k].x, polygon->corners[k].y);
        cairo_close_path(cairo);
        if (i + 1 < polygons->len && polygon[1].colour == polygon->colour)
            continue;
        ort_cairo_set_colour(cairo, polygon->colour);
        if ((polygon->colour & 0xff) == 0xff && polygon->area > 0)
            cairo_stroke_preserve(cairo);
        cairo_fill(cairo);
    }
}

static void add_texel_point(cairo_t *cairo, const OrtDrawList *list, const OrtCanvas *canvas,
                            const OrtInstance *ground, vec2s texel)
{
    const OrtImage *image = ground->material.texture;
    vec3s point =
        ort_transform_point(ground->transform, ort_vec3((texel.x + 0.5) / image->width - 0.5,
                                                        0.5 - (texel.y + 0.5) / image->height, 0));
    vec2s place = ort_eye_project(&list->eye, point);

    if (ort_eye_span(&list->eye, point) > 0)
        cairo_line_to(cairo, place.x * (float)canvas->width, place.y * (float)canvas->height);
}

/* How much a texel of the ground darkens what is under it, less a level. */
static float excess(const OrtImage *image, int x, int y, float level)
{
    OrtColour texel = ort_image_at(image, x, y);
    return (float)(texel & 0xff) / 255 * (1 - (float)(texel >> 16 & 0xff) / 210) - level;
}

/* Marching squares: adds the region above a level. A run of cells that are wholly inside is one. */
static void add_contour(cairo_t *cairo, const OrtDrawList *list, const OrtCanvas *canvas,
                        const OrtInstance *ground, float level)
{
    const OrtImage *image = ground->material.texture;

    for (int y = 0; y + 1 < image->height; y++) {
        for (int x = 0; x + 1 < image->width; x++) {
            int end = x;
            while (end + 1 < image->width &&
                   MIN(MIN(excess(image, end, y, level), excess(image, end, y + 1, level)),
                       MIN(excess(image, end + 1, y, level),
                           excess(image, end + 1, y + 1, level))) > 0)
                end++;
            end = MAX(end, x + 1);
            const int corners[][2] = {{x, y}, {end, y}, {end, y + 1}, {x, y + 1}, {x, y}};
            cairo_new_sub_path(cairo);
            for (int i = 0; i < 4; i++) {
                vec2s here = {{(float)corners[i][0], (float)corners[i][1]}},
                      next = {{(float)corners[i + 1][0], (float)corners[i + 1][1]}};
                float a = excess(image, corners[i][0], corners[i][1], level),
                      b = excess(image, corners[i + 1][0], corners[i + 1][1], level);
                if (a > 0)
                    add_texel_point(cairo, list, canvas, ground, here);
                if ((a > 0) != (b > 0))
                    add_texel_point(cairo, list, canvas, ground,
                                    glms_vec2_lerp(here, next, a / (a - b)));
            }
            x = end - 1;
        }
    }
}

static void paint_ground(cairo_t *cairo, const OrtDrawList *list, const OrtCanvas *canvas)
{
    for (guint i = 0; i < list->instances->len; i++) {
        const OrtInstance *ground = ort_draw_list_instance(list, i);
        if (!(ground->flags & ORT_DRAW_GROUND) ||
            ort_eye_toward(&list->eye, glms_vec3(ground->transform.col[3])).y <= 0)
            continue;
        ort_cairo_set_colour(cairo, ort_colour_with_alpha(ORT_SHADOW_COLOUR, SHADOW_STEP));
        for (int level = 0; level < SHADOW_LEVELS; level++) {
            add_contour(cairo, list, canvas, ground, ((float)level + 0.5F) * SHADOW_STEP);
            cairo_fill(cairo);
        }
    }
}

/* Whether something opaque stands before its middle. */
static gboolean is_hidden(const OrtDrawList *list, const OrtLabel *label)
{
    vec3s toward = ort_eye_toward(&list->eye, label->anchor);
    vec3s start = ort_along(label->anchor, toward, 0.004 * ort_eye_span(&list->eye, label->anchor));

    for (guint i = 0; i < list->instances->len && !(label->flags & ORT_DRAW_ON_TOP); i++) {
        const OrtInstance *instance = ort_draw_list_instance(list, i);
        float distance = ort_eye_depth(&list->eye, start) - list->eye.near;
        if (ort_material_alpha(&instance->material) == 0xff &&
            ort_instance_hit(instance, &(OrtRay){start, toward}, &distance, &(guint32){0}))
            return TRUE;
    }
    return FALSE;
}

static void paint_label(cairo_t *cairo, const OrtPlacedLabel *placed, OrtTypesetter *typesetter,
                        float scale)
{
    vec2s across = glms_vec2_scale(glms_vec2_sub(placed->outline[2], placed->outline[3]),
                                   1 / placed->extent.x);
    vec2s down = glms_vec2_scale(glms_vec2_sub(placed->outline[0], placed->outline[3]),
                                 1 / placed->extent.y);
    PangoLayout *layout = ort_typeset(typesetter, placed->label->text, placed->size);
    double rim = ort_typeset_rim(placed->size);

    if (placed->led_out) {
        ort_cairo_set_colour(cairo, placed->label->colour);
        cairo_set_line_width(cairo, scale);
        cairo_move_to(cairo, placed->anchor.x, placed->anchor.y);
        cairo_line_to(cairo, ort_placed_label_lead(placed).x, ort_placed_label_lead(placed).y);
        cairo_stroke(cairo);
    }
    cairo_save(cairo);
    cairo_transform(cairo, &(cairo_matrix_t){across.x, across.y, down.x, down.y,
                                             placed->outline[3].x, placed->outline[3].y});
    cairo_move_to(cairo, ceil(rim), ceil(rim));
    pango_cairo_layout_path(cairo, layout);
    ort_cairo_set_colour(cairo, placed->label->halo);
    cairo_set_line_width(cairo, 2 * rim);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cairo);
    cairo_move_to(cairo, ceil(rim), ceil(rim));
    ort_cairo_set_colour(cairo, placed->label->colour);
    pango_cairo_show_layout(cairo, layout);
    cairo_restore(cairo);
    cairo_new_path(cairo);
}

static void paint(cairo_t *cairo, const OrtDrawList *list, const OrtCanvas *canvas,
                  OrtTypesetter *typesetter, gboolean sorts)
{
    g_autoptr(GArray) polygons = ort_polygons_new(list, canvas, sorts);
    g_autoptr(GArray) labels = ort_labels_lay_out(list, canvas, typesetter);

    paint_polygons(cairo, polygons);
    for (guint i = 0; i < labels->len; i++)
        if (!is_hidden(list, g_array_index(labels, OrtPlacedLabel, i).label))
            paint_label(cairo, &g_array_index(labels, OrtPlacedLabel, i), typesetter,
                        canvas->scale);
}

void ort_vector_paint(cairo_t *cairo, const OrtDrawList *list, const OrtCanvas *canvas,
                      OrtTypesetter *typesetter)
{
    if (list->background & 0xff) {
        ort_cairo_set_colour(cairo, list->background);
        cairo_paint(cairo);
    }
    paint_ground(cairo, list, canvas);
    paint(cairo, list, canvas, typesetter, TRUE);
}

void ort_vector_paint_marks(cairo_t *cairo, const OrtDrawList *marks, const OrtCanvas *canvas,
                            OrtTypesetter *typesetter)
{
    paint(cairo, marks, canvas, typesetter, FALSE);
}
