#include "document/decor.h"

#include "base/error.h"
#include "draw/ground.h"
#include "lib/geometry/solids.h"

#define GRID_LINES 4
#define CONFETTI_FLAKES 90

static void draw_axes(OrtDrawList *list, const OrtBox *bounds)
{
    static const char *const names[] = {"X", "Y", "Z"};
    float radius = ort_box_radius(bounds);

    for (int k = 0; k < 3; k++) {
        float length = MAX(bounds->high.raw[k] + radius / 10, radius / 3);
        ort_draw_arrow(
            list, glms_vec3_zero(), glms_vec3_scale(ort_axis(k), length), names[k],
            (OrtInstance){.material.colour = ort_colour_of_axis(k), .material.glow = 0.4F});
    }
}

static void draw_wall(OrtDrawList *list, const OrtBox *box, int axis, float sign, const char *name)
{
    vec3s size = glms_vec3_sub(box->high, box->low);
    vec3s inward = glms_vec3_scale(ort_axis(axis), -sign);
    vec3s up = axis == 1 ? ort_vec3(0, 0, sign) : ort_axis(1);
    vec3s right = glms_vec3_cross(up, inward);
    vec3s centre = ort_along(ort_box_centre(box), inward, -size.raw[axis] / 2);
    float width = fabsf(glms_vec3_dot(size, right));
    float height = fabsf(glms_vec3_dot(size, up));
    vec3s to_eye = list->eye.orthographic ? glms_vec3_negate(list->eye.forward)
                                          : glms_vec3_sub(list->eye.position, centre);
    OrtColour colour = ort_colour_mix(ort_colour_of_axis(axis), list->ink, 0.3F);

    /* A wall between the eye and the scene is left out, and only named. */
    if (glms_vec3_dot(to_eye, inward) <= 0) {
        ort_draw_caption(list, name, centre, colour, ORT_DRAW_ON_TOP);
        return;
    }
    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                                 .transform = ort_transform_from_axes(glms_vec3_scale(right, width),
                                                                      glms_vec3_scale(up, height),
                                                                      inward, centre),
                                 .material.colour = ort_colour_mix(ort_draw_tint(list, 0.03F),
                                                                   ort_colour_of_axis(axis), 0.08F),
                                 .outline = ort_draw_tint(list, 0.35F),
                                 .outline_width = 1.2F,
                                 .flags = ORT_DRAW_UNLIT});
    for (int i = 1; i < GRID_LINES; i++) {
        vec3s across = ort_along(centre, up, height * ((float)i / GRID_LINES - 0.5F));
        vec3s down = ort_along(centre, right, width * ((float)i / GRID_LINES - 0.5F));
        ort_draw_line(list, ort_along(across, right, -width / 2),
                      ort_along(across, right, width / 2), ort_draw_tint(list, 0.12F), 1);
        ort_draw_line(list, ort_along(down, up, -height / 2), ort_along(down, up, height / 2),
                      ort_draw_tint(list, 0.12F), 1);
    }
    vec3s anchor = ort_along(centre, up, height * (axis == 1 ? -0.38F : 0.38F));
    ort_draw_label(list, (OrtLabel){.text = name,
                                    .anchor = anchor,
                                    .right = right,
                                    .up = up,
                                    .size = MIN(MIN(width, height) / 6, ort_box_radius(box) / 12),
                                    .colour = colour});
}

static void draw_box(OrtDrawList *list, const OrtBox *bounds)
{
    static const char *const names[3][2] = {
        {N_("North"), N_("South")},
        {N_("Down"), N_("Up")},
        {N_("East"), N_("West")},
    };
    float radius = ort_box_radius(bounds);
    OrtBox box = {glms_vec3_subs(bounds->low, radius / 20),
                  glms_vec3_adds(bounds->high, radius / 20)};

    /* Even a flat scene gets walls that can be read. */
    box.high.y = MAX(box.high.y, box.low.y + radius / 2);
    for (int axis = 0; axis < 3; axis++) {
        draw_wall(list, &box, axis, -1, _(names[axis][0]));
        draw_wall(list, &box, axis, 1, _(names[axis][1]));
    }
}

static void draw_flashlight(OrtDrawList *list, const OrtBox *bounds, int index)
{
    const OrtLight *light = &list->lights[index];
    vec3s beam = glms_vec3_normalize(ort_vec3_of(light->direction));
    float size = ort_box_radius(bounds) / 8;
    vec3s centre = ort_box_centre(bounds);
    float distance = 0;
    g_autofree char *name = g_strdup_printf(_("Light %d"), index + 1);

    if (glms_vec3_norm2(beam) == 0)
        return;
    /* It stands on the ellipsoid that touches the sides of the bounds, or a little outside. */
    for (int k = 0; k < 3; k++)
        distance +=
            powf(beam.raw[k] / MAX((bounds->high.raw[k] - bounds->low.raw[k]) / 2, 4 * size), 2);
    vec3s lens = ort_along(centre, beam, -1.15F / sqrtf(distance));

    ort_draw(list, (OrtInstance){
                       .mesh = ort_solid(ORT_SOLID_CYLINDER),
                       .transform = ort_transform_aim(lens, glms_vec3_scale(beam, -size), size / 7),
                       .material.colour = 0x6b7280ff,
                       .flags = ORT_DRAW_ON_TOP});
    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_CONE),
                                 .transform = ort_transform_aim(ort_along(lens, beam, size / 8),
                                                                glms_vec3_scale(beam, -size * 0.7F),
                                                                size / 3.5F),
                                 .material.colour = light->colour | ORT_BLACK,
                                 .material.glow = 0.7F,
                                 .flags = ORT_DRAW_ON_TOP});
    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_CONE),
                                 .transform = ort_transform_aim(ort_along(lens, beam, 1.6 * size),
                                                                glms_vec3_scale(beam, -2.4F * size),
                                                                size * 0.62F),
                                 .material.colour = ort_colour_with_alpha(
                                     ort_colour_mix(light->colour, 0xe0a000ff, 0.2F), 0.35F),
                                 .flags = ORT_DRAW_UNLIT | ORT_DRAW_ON_TOP});
    ort_draw_caption(list, name, ort_along(lens, beam, -1.4 * size), list->ink, ORT_DRAW_ON_TOP);
}

void ort_draw_decor(OrtDrawList *list, const OrtScene *scene, int camera)
{
    OrtBox bounds = scene->kind->bounds(scene, camera);

    if (!isnan(list->ground) && !scene->view.shows[ORT_SHOW_BOX])
        ort_draw_ground(list, &bounds);
    if (scene->view.shows[ORT_SHOW_AXES])
        draw_axes(list, &bounds);
    if (scene->view.shows[ORT_SHOW_BOX])
        draw_box(list, &bounds);
    for (int i = 0; i < list->n_lights && scene->view.shows[ORT_SHOW_LIGHTS]; i++)
        draw_flashlight(list, &bounds, i);
}

void ort_draw_confetti(OrtDrawList *list, const OrtCamera *camera, double time)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    vec3s origin = ort_vec3_of(camera->target);
    double span = ort_eye_span(&list->eye, origin);

    for (guint i = 0; i < CONFETTI_FLAKES; i++) {
        double across = g_rand_double_range(random, -0.6, 0.6) * time;
        double up = g_rand_double_range(random, 0.7, 1.7) * time - 1.5 * time * time;
        vec3s at =
            ort_along(ort_along(origin, list->eye.right, across * span), list->eye.up, up * span);
        mat4s flake = ort_transform_place(at, (float)(0.022 * span * MIN(4 * (1 - time), 1)));

        flake = glms_rotate(flake, (float)(i + 12 * time), ort_vec3(sin(i), cos(i), 0.5));
        ort_draw(list,
                 (OrtInstance){.mesh = ort_solid(ORT_SOLID_SQUARE),
                               .transform = flake,
                               .material.colour = ort_colour_series(i % 8),
                               .flags = ORT_DRAW_ON_TOP | ORT_DRAW_TWO_SIDED | ORT_DRAW_UNLIT});
    }
}
