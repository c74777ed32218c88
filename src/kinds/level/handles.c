#include "kinds/level/handles.h"

#include "draw/handle.h"
#include "kinds/level/session.h"

void ort_level_add_handles(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    OrtLevel level = ort_level_of(scene);
    int thing = ort_level_selected(level, ORT_LEVEL_PICK_THING);
    OrtSpot spot;

    if (frame->camera != ort_level_plan_camera(level) || !ort_level_is_editable(level) ||
        level.session->tool != ORT_LEVEL_SELECT ||
        MAX(thing, ort_level_selected(level, ORT_LEVEL_PICK_VERTEX)) < 0 ||
        !ort_map_find_spot(level.derived->map, level.derived->selected, &spot))
        return;
    const vec3s axes[] = {ort_level_place((OrtSpot){1, 0}, 0), ort_level_place((OrtSpot){0, 1}, 0)};
    vec3s origin = ort_level_place(spot, 0);
    float reach = 0.055F * fabsf(ort_eye_span(&list->eye, origin));

    for (int axis = 0; axis < 2; axis++)
        ort_draw_handle(list, (OrtHandle){.from = axis,
                                          .toward = -1,
                                          .origin = origin,
                                          .along = axes[axis],
                                          .reach = 1.3F * reach,
                                          .value = axis ? spot.y : spot.x,
                                          .step = level.session->grid,
                                          .fine_step = 1});
    if (thing >= 0)
        ort_draw_handle(list, (OrtHandle){.from = 0,
                                          .toward = 1,
                                          .origin = origin,
                                          .along = axes[0],
                                          .across = axes[1],
                                          .reach = reach,
                                          .value = ort_map_thing(level.derived->map, thing)->angle,
                                          .step = 45,
                                          .fine_step = 1});
}

void ort_level_drag_handle(const OrtScene *scene, const OrtHandle *handle, double amount,
                           GPtrArray *lines)
{
    OrtSpot spot = ort_level_spot(handle->origin);

    if (handle->toward >= 0)
        g_ptr_array_add(lines, g_strdup_printf("set=angle:%ld",
                                               (lround(handle->value + amount) % 360 + 360) % 360));
    else
        g_ptr_array_add(lines, g_strdup_printf("move=%ld,%ld",
                                               lround(spot.x + (handle->from == 0) * amount),
                                               lround(spot.y + (handle->from == 1) * amount)));
}
