#include "kinds/hypercube/pointer.h"

#include <math.h>

#include "base/error.h"
#include "base/text.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/picks.h"
#include "kinds/hypercube/session.h"
#include "kinds/hypercube/survey.h"
#include "lib/geometry/linear.h"

/* For a drag over the picture's whole height. */
#define DRAG_DEGREES 180
#define DRAG_DISTANCE 3
/* Of the wheel, in about an object's radius. */
#define NOTCHES 20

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

/* By an offset in the seen axes. */
static void add_move(OrtHypercube hypercube, const OrtObject *object, OrtVector offset,
                     GPtrArray *lines)
{
    ort_viewer_to_world(hypercube, (OrtVector *)offset, 1);
    for (int axis = 0; axis < hypercube.model->n; axis++)
        if (offset[axis] != 0)
            g_ptr_array_add(
                lines,
                g_strdup_printf("position=%d:%s", axis + 1,
                                ort_number_brief(object->position[axis] + offset[axis], 3).text));
}

/* Turns the object, or the viewer with its tool; or moves the object along an axis. */
static void add_action(OrtHypercube hypercube, const OrtObject *object, OrtDragAction plane,
                       double amount, GPtrArray *lines)
{
    gboolean viewer = hypercube.session->tool == ORT_HYPERCUBE_TOOL_VIEWER;
    const GArray *turns = ort_hypercube_dragged_turns(hypercube, object);
    OrtVector offset = {0};

    offset[plane.from] = amount;
    if (plane.toward < 0) {
        add_move(hypercube, object, offset, lines);
        return;
    }
    amount += ort_hypercube_plane_degrees(hypercube, turns, plane.from, plane.toward);
    g_ptr_array_add(lines, g_strdup_printf("%s=%d,%d:%s", viewer ? "viewer-turn" : "turn",
                                           plane.from + 1, plane.toward + 1,
                                           ort_number_brief(ort_wrap_degrees(amount), 1).text));
}

gboolean ort_hypercube_drag(const OrtScene *scene, const OrtPointer *press, const OrtPointer *now,
                            GPtrArray *lines)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    int index = ort_hypercube_picked(press->pick).object;
    const double amounts[] = {now->place.x - press->place.x, press->place.y - now->place.y};
    vec3s point;

    if (hypercube.session->tool == ORT_HYPERCUBE_TOOL_LOOK ||
        ort_view_unfolds(hypercube.session->views[press->camera]) || index < 0 ||
        index >= ort_hypercube_count(hypercube) ||
        ort_hypercube_picked(press->pick).sort == ORT_PICK_FRAME)
        return FALSE;
    const OrtObject *object = ort_hypercube_object(hypercube, index);
    if (index != ort_hypercube_selected_index(hypercube))
        g_ptr_array_add(lines, g_strdup_printf("select=%d:none", index + 1));

    if (press->ctrl || hypercube.session->tool == ORT_HYPERCUBE_TOOL_MOVE) {
        if (!ort_ray_meet_plane(&now->ray, press->point, press->forward, &point))
            return FALSE;
        point = glms_vec3_sub(point, press->point);
        add_move(hypercube, object, (OrtVector){point.x, point.y, point.z}, lines);
        return TRUE;
    }
    for (int way = 0; way < 2; way++) {
        OrtDragAction drag = ort_hypercube_drag_action(hypercube, way);
        if (amounts[way] != 0)
            add_action(hypercube, object, drag,
                       amounts[way] * (drag.toward < 0 ? DRAG_DISTANCE : DRAG_DEGREES), lines);
    }
    return TRUE;
}

void ort_hypercube_drag_handle(const OrtScene *scene, const OrtHandle *handle, double amount,
                               GPtrArray *lines)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    const OrtObject *object = ort_hypercube_selected(hypercube);

    if (handle->toward < 0 || MAX(handle->from, handle->toward) >= 3)
        add_action(hypercube, object, (OrtDragAction){handle->from, handle->toward}, amount, lines);
    else
        g_ptr_array_add(lines,
                        g_strdup_printf("rotate=%d,%d:%s", handle->from + 1, handle->toward + 1,
                                        ort_number_brief(amount, 1).text));
}

char *ort_hypercube_scroll(const OrtScene *scene, const OrtPointer *pointer, gboolean down)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    int axis = hypercube.session->views[pointer->camera] == ORT_VIEW_FLATLAND
                   ? ORT_FLAT_AXIS
                   : ort_hypercube_strip_axis(hypercube);
    const OrtObject *object = ort_hypercube_selected(hypercube);
    double step = pow(10, round(log10(object->size * object->shape->radius))) / NOTCHES;

    if (!ort_pointer_has_modifier(pointer))
        return NULL;
    return g_strdup_printf(
        "slice=%d:%s", axis + 1,
        ort_number_exact(
            ort_number_tidy(step *
                            (round(ort_hypercube_depth(hypercube, axis) / step) + (down ? -1 : 1))))
            .text);
}

const OrtOffer *ort_hypercube_offer(const OrtScene *scene, const OrtPointer *pointer,
                                    char **selecting)
{
    static const OrtOffer offers[] = {{N_("Hide This Facet"), "hidden"},
                                      {N_("Show All Facets"), "show-all"},
                                      {N_("Turn a Vertex to the Slice"), "first=vertex"},
                                      {N_("Turn an Edge to the Slice"), "first=edge"},
                                      {N_("Turn a Facet to the Slice"), "first=facet"},
                                      {N_("Unfold Its Net"), "view=net"},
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

    if (ort_view_unfolds(hypercube.session->views[scene->view.active_camera]))
        return _("The slider folds the net · drag to look around");
    if (hypercube.session->tool == ORT_HYPERCUBE_TOOL_VIEWER)
        return _("Drag a dial or a shape to see the whole scene from another side");
    if (hypercube.session->tool == ORT_HYPERCUBE_TOOL_MOVE)
        return _("Drag the shape or an arrow to move it · drag the background to look around");
    if (hypercube.session->tool == ORT_HYPERCUBE_TOOL_LOOK)
        return _("Drag to look around · Shift pans · the wheel zooms");
    return hypercube.model->n > 3
               ? _("Rings and dials turn the shape · the slider, or Shift with the wheel, moves "
                   "the slice")
               : _("Drag a ring to turn the shape · drag the background to look around");
}
