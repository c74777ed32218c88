#include "draw/draw-list.h"

#include <string.h>

#include "lib/geometry/solids.h"

#define LIGHT_INK 0xeef1f6ffU
#define DARK_INK 0x1a1d24ffU
#define CAPTION_SIZE 13
#define NOTICE_PRIORITY 10

static void clear_instance(gpointer instance)
{
    ort_mesh_unref(((OrtInstance *)instance)->mesh);
    ort_material_release(&((OrtInstance *)instance)->material);
}

OrtDrawList *ort_draw_list_new(OrtEye eye, OrtColour background)
{
    OrtDrawList *list = g_atomic_rc_box_new0(OrtDrawList);

    list->eye = eye;
    list->background = background;
    list->ink = ort_colour_is_dark(background) ? LIGHT_INK : DARK_INK;
    list->instances = g_array_new(FALSE, FALSE, sizeof(OrtInstance));
    g_array_set_clear_func(list->instances, clear_instance);
    list->labels = g_array_new(FALSE, FALSE, sizeof(OrtLabel));
    list->handles = g_array_new(FALSE, FALSE, sizeof(OrtHandle));
    list->ground = NAN;
    list->bounds = ort_box_empty();
    list->texts = g_string_chunk_new(256);
    return list;
}

static void clear_list(gpointer data)
{
    OrtDrawList *list = data;

    g_array_unref(list->instances);
    g_array_unref(list->labels);
    g_array_unref(list->handles);
    g_string_chunk_free(list->texts);
}

OrtDrawList *ort_draw_list_ref(OrtDrawList *list)
{
    return g_atomic_rc_box_acquire(list);
}

void ort_draw_list_unref(OrtDrawList *list)
{
    g_atomic_rc_box_release_full(list, clear_list);
}

static void include_instance(OrtBox *box, const OrtInstance *instance)
{
    for (int i = 0; i < 8; i++)
        ort_box_include(
            box,
            ort_transform_point(instance->transform, ort_box_corner(&instance->mesh->bounds, i)),
            0);
}

void ort_draw(OrtDrawList *list, OrtInstance instance)
{
    if (ort_box_is_empty(&instance.mesh->bounds))
        return;
    include_instance(&list->bounds, &instance);
    ort_mesh_ref(instance.mesh);
    ort_material_retain(&instance.material);
    g_array_append_val(list->instances, instance);
}

void ort_draw_label(OrtDrawList *list, OrtLabel label)
{
    label.text = g_string_chunk_insert_const(list->texts, label.text);
    ort_box_include(&list->bounds, label.anchor, 0);
    g_array_append_val(list->labels, label);
}

void ort_draw_line(OrtDrawList *list, vec3s from, vec3s to, OrtColour colour, float width)
{
    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_LINE),
                                 .transform = ort_transform_aim(from, glms_vec3_sub(to, from), 1),
                                 .outline = colour,
                                 .outline_width = width});
}

mat4s ort_draw_cover(const OrtDrawList *list, vec2s centre, vec2s size)
{
    const OrtEye *eye = &list->eye;
    OrtRay ray =
        ort_eye_ray(eye, (vec2s){{centre.x * eye->half_height / eye->half_width, centre.y}});
    vec3s at = ort_along(ray.origin, ray.direction,
                         8 * fabsf(eye->near) / glms_vec3_dot(ray.direction, eye->forward));
    float span = ort_eye_span(eye, at);

    return ort_transform_from_axes(glms_vec3_scale(eye->right, size.x * span),
                                   glms_vec3_scale(eye->up, size.y * span),
                                   glms_vec3_scale(eye->forward, -size.x * span), at);
}

void ort_draw_caption(OrtDrawList *list, const char *text, vec3s anchor, OrtColour colour,
                      OrtDrawFlags flags)
{
    ort_draw_label(list, (OrtLabel){.text = text,
                                    .anchor = anchor,
                                    .size = CAPTION_SIZE,
                                    .colour = colour,
                                    .halo = list->background | ORT_BLACK,
                                    .flags = flags});
}

void ort_draw_notice(OrtDrawList *list, OrtLabel style, float height, float distance)
{
    OrtRay ray = ort_eye_ray(
        &list->eye, (vec2s){{0.5F, CLAMP(height, list->head + 0.02F, 0.965F - list->foot)}});

    ort_draw_label(list, (OrtLabel){.text = style.text,
                                    .anchor = ort_along(ray.origin, ray.direction, distance),
                                    .size = style.size > 0 ? style.size : CAPTION_SIZE,
                                    .colour = style.colour ? style.colour : list->ink,
                                    .halo = style.halo ? style.halo : list->background,
                                    .flags = ORT_DRAW_ON_TOP,
                                    .priority = NOTICE_PRIORITY});
}

void ort_draw_arrow(OrtDrawList *list, vec3s from, vec3s direction, const char *caption,
                    OrtInstance style)
{
    float length = glms_vec3_norm(direction);
    /* The same thickness in the picture, however far away it is. */
    float span = fabsf(ort_eye_span(&list->eye, from));
    float head = MIN(span * 0.03F, length / 2);
    vec3s unit = glms_vec3_normalize(direction);
    float bold = style.outline_width > 1 ? 1.5F : 1;

    if (length < span * 0.004F)
        return;
    style.mesh = ort_solid(ORT_SOLID_CYLINDER);
    style.transform =
        ort_transform_aim(from, glms_vec3_scale(unit, length - head), bold * span * 0.0032F);
    ort_draw(list, style);
    style.mesh = ort_solid(ORT_SOLID_CONE);
    style.transform = ort_transform_aim(ort_along(from, unit, length - head),
                                        glms_vec3_scale(unit, head), bold * span * 0.011F);
    ort_draw(list, style);
    if (caption)
        ort_draw_caption(list, caption, ort_along(from, unit, length + span * 0.025F),
                         ort_colour_mix(style.material.colour, list->ink, 0.25F),
                         style.flags & ORT_DRAW_ON_TOP);
    if (style.pick) {
        /* An unseen sleeve makes a thin arrow easy to grab. */
        style.mesh = ort_solid(ORT_SOLID_CYLINDER);
        style.transform = ort_transform_aim(from, direction, span * 0.014F);
        style.material.colour = 0;
        ort_draw(list, style);
    }
}

void ort_draw_own_axes(OrtDrawList *list, mat4s transform, float length)
{
    static const char *const names[] = {"x", "y", "z"};

    for (int k = 0; k < 3; k++)
        ort_draw_arrow(list, glms_vec3(transform.col[3]),
                       glms_vec3_scale(glms_vec3(transform.col[k]), length), names[k],
                       (OrtInstance){.material.colour = ort_colour_of_axis(k),
                                     .material.glow = 0.5F,
                                     .flags = ORT_DRAW_ON_TOP});
}

OrtColour ort_draw_tint(const OrtDrawList *list, float t)
{
    return ort_colour_mix(list->background, list->ink, t);
}

gboolean ort_instance_hit(const OrtInstance *instance, const OrtRay *ray, float *distance,
                          guint32 *part)
{
    mat4s inverse = glms_mat4_inv(instance->transform);
    OrtRay local = {ort_transform_point(inverse, ray->origin),
                    glms_mat4_mulv3(inverse, ray->direction, 0)};

    return ort_mesh_hit(instance->mesh, &local, distance, part);
}

/* A higher one is picked, however far behind it is. */
static int rank_of(const OrtInstance *instance)
{
    if (instance->flags & ORT_DRAW_ON_TOP)
        return 2;
    return instance->flags & ORT_DRAW_PICK_LAST ? 0 : 1;
}

OrtPick ort_draw_list_pick(const OrtDrawList *list, const OrtRay *ray, vec3s *point)
{
    OrtPick pick = 0;
    int best_rank = 0;
    float nearest = FLT_MAX;

    for (guint i = 0; i < list->instances->len; i++) {
        const OrtInstance *instance = ort_draw_list_instance(list, i);
        int rank = rank_of(instance);
        if (!instance->pick || rank < best_rank)
            continue;

        float distance = rank > best_rank ? FLT_MAX : nearest;
        guint32 part;
        if (ort_instance_hit(instance, ray, &distance, &part)) {
            pick = instance->pick + part;
            best_rank = rank;
            nearest = distance;
        }
    }
    *point = ort_along(ray->origin, ray->direction, pick ? nearest : 0);
    return pick;
}

static void include_picked(OrtBox *box, const OrtInstance *instance, OrtPick pick)
{
    for (guint v = 0; v < instance->mesh->vertices->len; v++) {
        const OrtVertex *vertex = &g_array_index(instance->mesh->vertices, OrtVertex, v);
        if (instance->pick + vertex->part == pick)
            ort_box_include(box, ort_transform_point(instance->transform, vertex->position), 0);
    }
}

OrtBox ort_draw_list_bound(const OrtDrawList *list, OrtPick pick)
{
    OrtBox box = ort_box_empty();

    for (guint i = 0; i < list->instances->len; i++) {
        const OrtInstance *instance = ort_draw_list_instance(list, i);
        gboolean seen = ort_material_alpha(&instance->material) > 0 || instance->outline_width > 0;
        if (instance->flags & ORT_DRAW_ON_TOP)
            continue;
        if (pick && instance->pick)
            include_picked(&box, instance, pick);
        else if (!pick && seen)
            include_instance(&box, instance);
    }
    return box;
}

OrtDrawList *ort_draw_list_new_marks(const OrtDrawList *list)
{
    OrtDrawList *marks = ort_draw_list_new(list->eye, list->background);

    marks->ink = list->ink;
    marks->foot = list->foot;
    marks->n_lights = list->n_lights;
    memcpy(marks->lights, list->lights, sizeof marks->lights);
    return marks;
}
