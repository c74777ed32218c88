/* What the session names in the model, or the usual thing if the model has none such. */
#pragma once

#include "kinds/hypercube/hypercube.h"

/* The selected object's index. The first if none was chosen, and the last if the chosen one is
 * gone. */
int ort_hypercube_selected_index(OrtHypercube hypercube);
OrtObject *ort_hypercube_selected(OrtHypercube hypercube);

static inline OrtObject *ort_selected_object(const OrtScene *scene)
{
    return ort_hypercube_selected(ort_hypercube_of(scene));
}

/* Of the selected object, or -1. */
int ort_hypercube_selected_facet(OrtHypercube hypercube);

/* The facet may be -1. */
void ort_hypercube_select(OrtHypercube hypercube, int object, int facet);

/* Those that a drag changes: the object's, or the viewer's with its tool. */
const GArray *ort_hypercube_dragged_turns(OrtHypercube hypercube, const OrtObject *object);
OrtDragAction ort_hypercube_drag_action(OrtHypercube hypercube, int way);

/* The usual one stays the usual one in any number of dimensions. */
void ort_hypercube_set_drag_action(OrtHypercube hypercube, int way, OrtDragAction drag);
int ort_hypercube_strip_axis(OrtHypercube hypercube);
void ort_hypercube_set_strip_axis(OrtHypercube hypercube, int axis);

/* The number of a cube's last vertex, and of the first one that is listed. */
guint64 ort_hypercube_last_vertex(OrtHypercube hypercube);
guint64 ort_hypercube_list_from(OrtHypercube hypercube);
