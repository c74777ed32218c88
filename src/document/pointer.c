#include "document/pointer.h"

#include "draw/handle.h"
#include "draw/silhouette.h"

OrtPointer ort_scene_point_at(const OrtScene *scene, const OrtFrame *frame,
                              const OrtDrawList *picture, vec2s place)
{
    OrtPointer pointer = {
        .ray = ort_eye_ray(&picture->eye, (vec2s){{place.x / frame->aspect, place.y}}),
        .place = place,
        .forward = picture->eye.forward,
        .camera = frame->camera};
    OrtPointer own = pointer;

    pointer.pick = ort_draw_list_pick(picture, &pointer.ray, &pointer.point);
    const OrtHandle *handle = ort_draw_list_find_handle(picture, pointer.pick);
    if (handle)
        pointer.handle = *handle;
    return !handle && scene->kind->pick && scene->kind->pick(scene, &own) ? own : pointer;
}

gboolean ort_pointer_is_on_handle(const OrtPointer *pointer)
{
    return ort_pick_sort(pointer->pick) == ORT_PICK_HANDLE;
}

void ort_scene_mark(const OrtScene *scene, const OrtHover *hover)
{
    const OrtHandle *handle = ort_draw_list_find_handle(hover->picture, hover->pick);

    if (handle)
        ort_draw_handle_hovered(hover->marks, handle);
    else if (hover->pick && ort_pick_sort(hover->pick) != ORT_PICK_HANDLE &&
             !(scene->kind->mark && scene->kind->mark(scene, hover)))
        ort_draw_hovered(hover->marks, hover->picture, hover->pick);
}

gboolean ort_pointer_measure(const OrtPointer *press, const OrtPointer *now, double *amount)
{
    if (!ort_handle_measure(&press->handle, press->point, &now->ray, amount))
        return FALSE;
    *amount = ort_handle_snap(&press->handle, *amount, now->alt);
    return TRUE;
}

gboolean ort_scene_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                        GPtrArray *lines)
{
    double amount;

    if (press->secondary)
        return scene->kind->drag_secondary && scene->kind->drag_secondary(scene, press, now, lines);
    if (!ort_pointer_is_on_handle(press))
        return scene->kind->drag(scene, press, now, lines);
    if (press->handle.glides && !now->released
            ? !ort_handle_measure(&press->handle, press->point, &now->ray, &amount)
            : !ort_pointer_measure(press, now, &amount))
        return FALSE;
    if (amount != 0)
        scene->kind->drag_handle(scene, &press->handle, amount, lines);
    return TRUE;
}

void ort_scene_click(const OrtScene *scene, const OrtPointer *pointer, GPtrArray *lines)
{
    char *line = ort_pointer_is_on_handle(pointer) ? NULL : scene->kind->click(scene, pointer);

    if (line)
        g_ptr_array_add(lines, line);
    if (ort_pointer_is_on_handle(pointer) && pointer->handle.glides)
        scene->kind->drag_handle(scene, &pointer->handle, pointer->handle.step, lines);
}
