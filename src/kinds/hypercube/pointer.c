#include "kinds/hypercube/pointer.h"

#include "base/error.h"
#include "base/text.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/picks.h"
#include "kinds/hypercube/session.h"
#include "kinds/hypercube/survey.h"

/* For a drag over the picture's whole height. */
#define DRAG_DEGREES 180
#define DRAG_DISTANCE 3

char *ort_hypercube_click(const OrtScene *scene, const OrtPointer *pointer)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    OrtPicked picked = ort_hypercube_picked(pointer->pick);

    if (picked.object < 0)
        return g_strdup("select=none");
    if (picked.sort == ORT_PICK_FRAME)
        return g_strdup_printf(
            "slice=%d:%s", ort_hypercube_strip_axis(hypercube) + 1,
            ort_number_exact(ort_hypercube_get_strip(hypercube)->depths[picked.index]).text);
    /* The ends of Flatland's prisms are no facets. */
    if (picked.sort == ORT_PICK_FACET &&
        picked.index < ort_hypercube_object(hypercube, picked.object)->shape->n_facets)
        return g_strdup_printf("select=%d:%d", picked.object + 1, picked.index);
    return g_strdup_printf("select=%d:none", picked.object + 1);
}

static char *move_line(const OrtObject *object, int axis, double distance)
{
    return g_strdup_printf("position=%d:%s", axis + 1,
                           ort_number_brief(object->position[axis] + distance, 3).text);
}

static char *turn_line(OrtHypercube hypercube, const OrtObject *object, OrtDragAction plane,
                       double degrees)
{
    int row = ort_object_find_turn(object, plane.from, plane.toward);

    if (row >= 0) {
        const OrtTurn *turn = ort_object_turn(object, row);
        degrees += (turn->from == plane.from ? 1 : -1) * ort_hypercube_degrees(hypercube, turn);
    }
    return g_strdup_printf("turn=%d,%d:%s", plane.from + 1, plane.toward + 1,
                           ort_number_brief(ort_wrap_degrees(degrees), 1).text);
}

gboolean ort_hypercube_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                            GPtrArray *lines)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    int index = ort_hypercube_picked(press->pick).object;
    const double amounts[] = {now->place.x - press->place.x, press->place.y - now->place.y};
    vec3s point;

    if (hypercube.session->tool == ORT_HYPERCUBE_TOOL_LOOK || index < 0 ||
        index >= ort_hypercube_count(hypercube) ||
        ort_hypercube_picked(press->pick).sort == ORT_PICK_FRAME)
        return FALSE;
    const OrtObject *object = ort_hypercube_object(hypercube, index);
    if (index != ort_hypercube_selected_index(hypercube))
        g_ptr_array_add(lines, g_strdup_printf("select=%d:none", index + 1));

    if (press->ctrl || hypercube.session->tool == ORT_HYPERCUBE_TOOL_MOVE) {
        if (!ort_ray_meet_plane(&now->ray, press->point, press->forward, &point))
            return FALSE;
        for (int axis = 0; axis < 3; axis++)
            g_ptr_array_add(lines,
                            move_line(object, axis, point.raw[axis] - press->point.raw[axis]));
        return TRUE;
    }
    for (int way = 0; way < 2; way++) {
        OrtDragAction drag = ort_hypercube_drag_action(hypercube, way);
        if (amounts[way] != 0)
            g_ptr_array_add(lines,
                            drag.toward < 0
                                ? move_line(object, drag.from, amounts[way] * DRAG_DISTANCE)
                                : turn_line(hypercube, object, drag, amounts[way] * DRAG_DEGREES));
    }
    return TRUE;
}

void ort_hypercube_drag_handle(const OrtScene *scene, const OrtHandle *handle, double amount,
                               GPtrArray *lines)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    const OrtObject *object = ort_hypercube_selected(hypercube);

    if (handle->toward < 0)
        g_ptr_array_add(lines, move_line(object, handle->from, amount));
    else if (MAX(handle->from, handle->toward) >= 3)
        g_ptr_array_add(lines, turn_line(hypercube, object,
                                         (OrtDragAction){handle->from, handle->toward}, amount));
    else
        g_ptr_array_add(lines,
                        g_strdup_printf("rotate=%d,%d:%s", handle->from + 1, handle->toward + 1,
                                        ort_number_brief(amount, 1).text));
}

const OrtOffer *ort_hypercube_offer(const OrtScene *scene, const OrtPointer *pointer,
                                    char **selecting)
{
    static const OrtOffer offers[] = {{N_("Hide This Facet"), "hidden"},
                                      {N_("Show All Facets"), "show-all"},
                                      {N_("Turn a Vertex to the Slice"), "first=vertex"},
                                      {N_("Turn an Edge to the Slice"), "first=edge"},
                                      {N_("Turn a Facet to the Slice"), "first=facet"},
                                      {N_("Duplicate"), "duplicate"},
                                      {N_("Rename…"), "name", TRUE},
                                      {N_("Remove"), "remove"},
                                      {NULL}};
    static const OrtOffer on_nothing[] = {
        {N_("Add a Cube"), "add=cube"}, {N_("Show All Facets"), "show-all"}, {NULL}};
    OrtPicked picked = ort_hypercube_picked(pointer->pick);

    if (picked.object < 0 || picked.sort == ORT_PICK_FRAME)
        return on_nothing;
    *selecting = ort_hypercube_click(scene, pointer);
    return offers + (picked.sort != ORT_PICK_FACET);
}

const char *ort_hypercube_usage_tip(const OrtScene *scene)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);

    if (hypercube.session->tool == ORT_HYPERCUBE_TOOL_MOVE)
        return _("Drag the shape or an arrow to move it · drag the background to look around");
    if (hypercube.session->tool == ORT_HYPERCUBE_TOOL_LOOK)
        return _("Drag to look around · Shift pans · the wheel zooms");
    return hypercube.model->n > 3
               ? _("Rings turn the shape in our space, and the dials through the hidden axes · the "
                   "slider cuts")
               : _("Drag a ring to turn the shape · drag the background to look around");
}
