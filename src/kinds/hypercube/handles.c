#include "kinds/hypercube/handles.h"

#include "draw/handle.h"
#include "kinds/hypercube/cut.h"
#include "kinds/hypercube/draw.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/session.h"

#define MOST_DIALS 12

static const GArray *find_turns(OrtHypercube hypercube)
{
    return ort_hypercube_dragged_turns(hypercube, ort_hypercube_selected(hypercube));
}

static void add_dial(OrtHypercube hypercube, int from, int toward, int *count, OrtDrawList *list)
{
    double degrees = ort_hypercube_plane_degrees(hypercube, find_turns(hypercube), from, toward);

    if (*count < MOST_DIALS)
        ort_draw_dial(
            list,
            (OrtHandle){
                .from = from, .toward = toward, .value = degrees, .step = 5, .fine_step = 0.1},
            (*count)++);
}

/* One for each plane of the film strip's axis and a visible one, and for any other plane with a
 * hidden axis that has a turn. */
static void add_dials(OrtHypercube hypercube, OrtDrawList *list)
{
    const GArray *turns = find_turns(hypercube);
    int hidden = MAX(ort_hypercube_strip_axis(hypercube), 3);
    int count = 0;

    for (int axis = 2; axis >= 0; axis--)
        add_dial(hypercube, axis, hidden, &count, list);
    for (guint i = 0; i < turns->len; i++) {
        const OrtTurn *turn = &g_array_index(turns, OrtTurn, i);
        int highest = MAX(turn->from, turn->toward);
        if (highest >= 3 && (highest != hidden || MIN(turn->from, turn->toward) >= 3))
            add_dial(hypercube, turn->from, turn->toward, &count, list);
    }
}

void ort_hypercube_add_handles(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    const OrtObject *object = ort_hypercube_selected(hypercube);
    OrtHypercubeTool tool = hypercube.session->tool;
    OrtViewMode view = hypercube.session->views[frame->camera];
    OrtHandle handle = {.origin = ort_vec3_of(ort_object_cut(hypercube, object)->origin),
                        .reach = 1.6F * ort_object_reach(object, ort_view_projects(view))};

    /* These views do not follow the pose. */
    if (ort_view_unfolds(view) || view == ORT_VIEW_COXETER)
        return;
    handle.reach = MIN(handle.reach,
                       0.42F * (1 - list->foot) * fabsf(ort_eye_span(&list->eye, handle.origin)));
    for (int axis = 0; axis < 3 && tool <= ORT_HYPERCUBE_TOOL_MOVE; axis++) {
        gboolean moves = tool == ORT_HYPERCUBE_TOOL_MOVE;
        handle.from = axis;
        handle.toward = moves ? -1 : (axis + 1) % 3;
        handle.value = moves ? object->position[axis] : 0;
        handle.step = moves ? 0.05 : 5;
        handle.fine_step = moves ? 0.001 : 0.1;
        OrtHandle shown = handle;
        shown.reach *= moves ? 0.6F : 1;
        ort_draw_handle(list, shown);
    }
    if ((tool == ORT_HYPERCUBE_TOOL_TURN || tool == ORT_HYPERCUBE_TOOL_VIEWER) &&
        hypercube.model->n > 3)
        add_dials(hypercube, list);
}
