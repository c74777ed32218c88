#include "kinds/hypercube/painter.h"

#include <math.h>

#include "base/error.h"
#include "kinds/hypercube/session.h"
#include "lib/geometry/solids.h"

#define MOST_NOTICES 3

void ort_paint_notice(OrtPainter *painter, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (painter->notices->len < MOST_NOTICES &&
        !g_ptr_array_find_with_equal_func(painter->notices, text, g_str_equal, NULL))
        g_ptr_array_add(painter->notices, g_steal_pointer(&text));
}

int ort_paint_find_selected(const OrtPainter *painter, int object)
{
    return object == ort_hypercube_selected_index(painter->hypercube)
               ? ort_hypercube_selected_facet(painter->hypercube)
               : -1;
}

mat4s ort_paint_face_on(const OrtPainter *painter)
{
    const OrtEye *eye = &painter->list->eye;

    return ort_transform_from_axes(eye->right, eye->up, glms_vec3_negate(eye->forward),
                                   glms_vec3_zero());
}

void ort_paint_facet_name(OrtPainter *painter, int facet, vec3s place)
{
    g_autofree char *name = g_strdup_printf(_("Facet %d"), facet);
    ort_draw_label(painter->list, (OrtLabel){.text = name,
                                             .anchor = place,
                                             .size = 13,
                                             .colour = painter->list->ink,
                                             .halo = painter->list->background | ORT_BLACK,
                                             .flags = ORT_DRAW_ON_TOP,
                                             .priority = 1});
}

void ort_paint_dot(OrtPainter *painter, vec3s place, float radius, OrtInstance style)
{
    style.mesh = ort_solid(ORT_SOLID_SPHERE);
    style.transform =
        ort_transform_place(place, radius * fabsf(ort_eye_span(&painter->list->eye, place)));
    ort_draw(painter->list, style);
}

void ort_paint_number(OrtPainter *painter, const char *text, vec3s place, vec3s centre)
{
    const OrtEye *eye = &painter->list->eye;
    vec3s away = glms_vec3_sub(place, centre);

    away = ort_along(away, eye->forward, -glms_vec3_dot(away, eye->forward));
    away = glms_vec3_norm2(away) > 0 ? glms_vec3_normalize(away) : eye->up;
    place = ort_along(place, away, 0.028 * ort_eye_span(eye, place));
    ort_draw_caption(painter->list, text, place, painter->list->ink, ORT_DRAW_ON_TOP);
}
