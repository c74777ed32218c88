#include "draw/handle.h"

#include "base/text.h"
#include "lib/geometry/rotation.h"
#include "lib/geometry/solids.h"

/* In heights of the picture. */
#define ARROW_LENGTH 0.085F
#define RING_WIDTH 0.0036F
#define GRIP_WIDTH 0.015F
#define DIAL_RADIUS 0.04F
#define DIAL_PITCH 0.112F
#define DIAL_MARGIN 0.07F
#define FEWEST_DIAL_ROWS 3
#define MOST_DIAL_ROWS 4
#define RING_SIDES 64
/* A ring that is seen flatter than this is dragged along its tangent. */
#define EDGE_ON 0.3F

static gboolean is_ring(const OrtHandle *handle)
{
    return handle->toward >= 0;
}

static vec3s point_on(const OrtHandle *ring, double degrees, double reach)
{
    double sine, cosine;

    ort_sincos(degrees, &sine, &cosine);
    return ort_along(ort_along(ring->origin, ring->along, reach * cosine), ring->across,
                     reach * sine);
}

static OrtPick add_handle(OrtDrawList *list, const OrtHandle *handle)
{
    g_array_append_vals(list->handles, handle, 1);
    return ort_pick(ORT_PICK_HANDLE, (int)list->handles->len - 1);
}

/* Whether a ring passes behind the ball that it spans, where it would confuse. */
static gboolean is_behind(const OrtEye *eye, const OrtHandle *ring, vec3s point)
{
    return glms_vec3_dot(glms_vec3_sub(point, ring->origin), ort_eye_toward(eye, ring->origin)) <
           -0.2F * ring->reach;
}

/* A strip that faces the eye, along the part of a ring that is shown. */
static OrtMesh *make_band(const OrtEye *eye, const OrtHandle *ring, float width)
{
    OrtMesh *mesh = ort_mesh_new();
    vec3s rims[RING_SIDES + 1][2];

    for (int i = 0; i <= RING_SIDES; i++) {
        vec3s point = point_on(ring, 360.0 * i / RING_SIDES, ring->reach);
        vec3s tangent = glms_vec3_sub(point_on(ring, 360.0 * i / RING_SIDES + 90, 1), ring->origin);
        vec3s aside = ort_vec3_unit(glms_vec3_cross(tangent, ort_eye_toward(eye, point)));
        for (int side = 0; side < 2; side++)
            rims[i][side] =
                ort_along(point, aside, (side ? width : -width) * fabsf(ort_eye_span(eye, point)));
        if (i > 0 && !is_behind(eye, ring, point))
            ort_mesh_add_polygon(mesh,
                                 (vec3s[]){rims[i - 1][0], rims[i - 1][1], rims[i][1], rims[i][0]},
                                 4, ORT_WHITE, 0);
    }
    return mesh;
}

static void draw_band(OrtDrawList *list, const OrtHandle *ring, float width, OrtColour colour,
                      OrtPick pick)
{
    g_autoptr(OrtMesh) band = make_band(&list->eye, ring, width);

    ort_draw(list, (OrtInstance){.mesh = band,
                                 .transform = glms_mat4_identity(),
                                 .material.colour = colour,
                                 .pick = pick,
                                 .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT | ORT_DRAW_TWO_SIDED});
}

static void draw_shape(OrtDrawList *list, const OrtHandle *handle, OrtColour colour,
                       float thickness, OrtPick pick)
{
    static const char *const names[] = {"X", "Y", "Z"};
    vec3s start = ort_along(handle->origin, handle->along, handle->reach);

    if (is_ring(handle)) {
        draw_band(list, handle, thickness * RING_WIDTH, colour, 0);
        if (pick)
            draw_band(list, handle, GRIP_WIDTH, 0, pick);
        return;
    }
    ort_draw_arrow(
        list, start,
        glms_vec3_scale(handle->along, ARROW_LENGTH * fabsf(ort_eye_span(&list->eye, start))),
        pick && handle->from < 3 ? names[handle->from] : NULL,
        (OrtInstance){.material.colour = colour,
                      .outline_width = thickness,
                      .pick = pick,
                      .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
}

/* A ring has the colour of the axis that it turns about, or else of its hidden axis. */
static OrtColour colour_of(const OrtHandle *handle)
{
    if (!is_ring(handle))
        return ort_colour_of_axis(handle->from);
    int highest = MAX(handle->from, handle->toward);
    return ort_colour_of_axis(highest < 3 ? 3 - handle->from - handle->toward : highest);
}

void ort_draw_handle(OrtDrawList *list, OrtHandle handle)
{
    if (glms_vec3_norm2(handle.along) == 0) {
        handle.along = ort_axis(handle.from);
        handle.across = ort_axis(handle.toward);
    }
    /* An arrow that points at the eye cannot be dragged. */
    if (is_ring(&handle) ||
        fabsf(glms_vec3_dot(handle.along, ort_eye_toward(&list->eye, handle.origin))) < 0.98F)
        draw_shape(list, &handle, colour_of(&handle), 1, add_handle(list, &handle));
}

/* Dials stand in columns from the bottom left: below the tools, or beside them if fewer than three
 * fit there. */
static vec2s place_dial(const OrtDrawList *list, int index)
{
    float lowest = 1 - DIAL_MARGIN - list->foot;
    int fitting = (int)floorf((lowest - DIAL_RADIUS - list->tools.y) / DIAL_PITCH) + 1;
    int rows = CLAMP(fitting, FEWEST_DIAL_ROWS, MOST_DIAL_ROWS), column = index / rows;

    return (vec2s){{DIAL_MARGIN + (fitting < rows ? list->tools.x : 0) + DIAL_PITCH * (float)column,
                    lowest - DIAL_PITCH * (float)(index % rows)}};
}

void ort_draw_dial(OrtDrawList *list, OrtHandle ring, int index)
{
    const OrtEye *eye = &list->eye;
    vec2s place = place_dial(list, index);
    mat4s cover = ort_draw_cover(list, place, (vec2s){{DIAL_RADIUS, DIAL_RADIUS}});
    g_autofree char *name = g_strdup_printf("%d–%d", ring.from + 1, ring.toward + 1);

    ring.origin = glms_vec3(cover.col[3]);
    ring.reach = glms_vec4_norm(cover.col[0]);
    /* Square to the line of sight, so that all of it is shown. */
    vec3s toward = ort_eye_toward(eye, ring.origin);
    ring.along = ort_vec3_unit(glms_vec3_cross(eye->up, toward));
    ring.across = glms_vec3_cross(toward, ring.along);
    OrtPick pick = add_handle(list, &ring);
    draw_shape(list, &ring, colour_of(&ring), 1, pick);
    ort_draw(list, (OrtInstance){.mesh = ort_solid(ORT_SOLID_SPHERE),
                                 .transform = ort_transform_place(
                                     point_on(&ring, ring.value, ring.reach), 0.28F * ring.reach),
                                 .material.colour = ort_colour_of_axis(MIN(ring.from, ring.toward)),
                                 .pick = pick,
                                 .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT});
    ort_draw_label(list, (OrtLabel){.text = name,
                                    .anchor = ring.origin,
                                    .size = 12,
                                    .colour = list->ink,
                                    .halo = list->background,
                                    .flags = ORT_DRAW_ON_TOP,
                                    .priority = 20});
}

const OrtHandle *ort_draw_list_find_handle(const OrtDrawList *list, OrtPick pick)
{
    int index = ort_picked(pick, ORT_PICK_HANDLE);
    return index >= 0 && index < (int)list->handles->len
               ? &g_array_index(list->handles, OrtHandle, index)
               : NULL;
}

static double angle_of(const OrtHandle *ring, vec3s point)
{
    vec3s spoke = glms_vec3_sub(point, ring->origin);
    return atan2f(glms_vec3_dot(spoke, ring->across), glms_vec3_dot(spoke, ring->along)) * 180 /
           G_PI;
}

gboolean ort_handle_measure(const OrtHandle *handle, vec3s grip, const OrtRay *ray, double *amount)
{
    vec3s normal = glms_vec3_cross(handle->along, handle->across);
    vec3s tangent = glms_vec3_sub(point_on(handle, angle_of(handle, grip) + 90, 1), handle->origin);
    vec3s hit;
    float distance;

    if (is_ring(handle) &&
        fabsf(glms_vec3_dot(normal, ort_vec3_unit(glms_vec3_sub(handle->origin, ray->origin)))) >
            EDGE_ON &&
        ort_ray_meet_plane(ray, handle->origin, normal, &hit)) {
        *amount = ort_wrap_degrees(angle_of(handle, hit) - angle_of(handle, grip));
        return TRUE;
    }
    if (!ort_ray_pass_line(ray, grip, is_ring(handle) ? tangent : handle->along, &distance))
        return FALSE;
    *amount = is_ring(handle) ? distance / handle->reach * 180 / G_PI : distance;
    return TRUE;
}

double ort_handle_snap(const OrtHandle *handle, double amount, gboolean fine)
{
    double step = fine ? handle->fine_step : handle->step;
    return step * round((handle->value + amount) / step) - handle->value;
}

void ort_draw_handle_hovered(OrtDrawList *marks, const OrtHandle *handle)
{
    draw_shape(marks, handle, ort_colour_mix(colour_of(handle), ORT_WHITE, 0.2F), 2, 0);
}

void ort_draw_handle_dragged(OrtDrawList *marks, const OrtHandle *handle, vec3s grip, double amount)
{
    g_autoptr(OrtMesh) sector = ort_mesh_new();
    g_autofree char *text =
        g_strdup_printf("%s%s%s", amount > 0 ? "+" : "", ort_number_brief(amount, 2).text,
                        is_ring(handle) ? "°" : "");
    double start = angle_of(handle, grip);
    vec3s end = is_ring(handle) ? point_on(handle, start + amount, handle->reach)
                                : ort_along(grip, handle->along, amount);

    for (int i = 0; i < RING_SIDES && is_ring(handle); i++)
        ort_mesh_add_polygon(
            sector,
            (vec3s[]){handle->origin,
                      point_on(handle, start + amount * i / RING_SIDES, handle->reach),
                      point_on(handle, start + amount * (i + 1) / RING_SIDES, handle->reach)},
            3, ORT_WHITE, 0);
    ort_mesh_add_edge(sector, is_ring(handle) ? handle->origin : grip, end);
    ort_draw(marks, (OrtInstance){.mesh = sector,
                                  .transform = glms_mat4_identity(),
                                  .material.colour = ort_colour_with_alpha(colour_of(handle), 0.3F),
                                  .outline = colour_of(handle),
                                  .outline_width = 2,
                                  .flags = ORT_DRAW_ON_TOP | ORT_DRAW_UNLIT | ORT_DRAW_TWO_SIDED});
    if (is_ring(handle))
        ort_draw_handle_hovered(marks, handle);
    ort_draw_label(marks, (OrtLabel){.text = text,
                                     .anchor = ort_along(end, marks->eye.up,
                                                         0.04 * ort_eye_span(&marks->eye, end)),
                                     .size = 17,
                                     .colour = marks->ink,
                                     .halo = marks->background,
                                     .flags = ORT_DRAW_ON_TOP});
}
