#include "kinds/hypercube/session.h"

int ort_hypercube_selected_index(OrtHypercube hypercube)
{
    int index = 0;

    while (hypercube.session->object && index + 1 < ort_hypercube_count(hypercube) &&
           ort_hypercube_object(hypercube, index)->id != hypercube.session->object)
        index++;
    return index;
}

OrtObject *ort_hypercube_selected(OrtHypercube hypercube)
{
    return ort_hypercube_object(hypercube, ort_hypercube_selected_index(hypercube));
}

int ort_hypercube_selected_facet(OrtHypercube hypercube)
{
    const OrtObject *object = ort_hypercube_selected(hypercube);

    return object->numbering == hypercube.session->numbering &&
                   hypercube.session->facet < object->shape->n_facets
               ? hypercube.session->facet
               : -1;
}

void ort_hypercube_select(OrtHypercube hypercube, int object, int facet)
{
    hypercube.session->object = ort_hypercube_object(hypercube, object)->id;
    hypercube.session->numbering = ort_hypercube_object(hypercube, object)->numbering;
    hypercube.session->facet = facet;
}

const GArray *ort_hypercube_dragged_turns(OrtHypercube hypercube, const OrtObject *object)
{
    return hypercube.session->tool == ORT_HYPERCUBE_TOOL_VIEWER ? hypercube.model->viewer
                                                                : object->turns;
}

static OrtDragAction usual_drag(int n, int way)
{
    return n > 3 ? (OrtDragAction){way, 3} : (OrtDragAction){2, way};
}

OrtDragAction ort_hypercube_drag_action(OrtHypercube hypercube, int way)
{
    OrtDragAction drag = hypercube.session->drags[way];

    return drag.from != drag.toward && MAX(drag.from, drag.toward) < hypercube.model->n
               ? drag
               : usual_drag(hypercube.model->n, way);
}

void ort_hypercube_set_drag_action(OrtHypercube hypercube, int way, OrtDragAction drag)
{
    OrtDragAction usual = usual_drag(hypercube.model->n, way);

    hypercube.session->drags[way] =
        drag.from == usual.from && drag.toward == usual.toward ? (OrtDragAction){0} : drag;
}

int ort_hypercube_strip_axis(OrtHypercube hypercube)
{
    int axis = hypercube.session->strip_axis;
    return axis > 0 && axis < hypercube.model->n ? axis : MIN(hypercube.model->n - 1, 3);
}

void ort_hypercube_set_strip_axis(OrtHypercube hypercube, int axis)
{
    hypercube.session->strip_axis = hypercube.model->n > 3 ? axis : 0;
}

guint64 ort_hypercube_last_vertex(OrtHypercube hypercube)
{
    return G_MAXUINT64 >> (64 - hypercube.model->n);
}

guint64 ort_hypercube_list_from(OrtHypercube hypercube)
{
    return hypercube.session->list_from <= ort_hypercube_last_vertex(hypercube)
               ? hypercube.session->list_from
               : 0;
}
