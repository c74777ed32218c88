/* An object's net, on screen and on paper. */
#pragma once

#include "kinds/hypercube/painter.h"
#include "lib/geometry/paper.h"

/* Why it has none in any view, or in this one, translated; or NULL. */
const char *ort_shape_net_obstacle(const OrtShape *shape);
const char *ort_object_net_obstacle(OrtHypercube hypercube, const OrtObject *object,
                                    OrtViewMode view);

/* These need one. The box holds it however far it is open. */
OrtBox ort_object_bound_net(OrtHypercube hypercube, const OrtObject *object, OrtViewMode view);
void ort_paint_net(OrtPainter *painter, int index);

/* Of the selected object's section. */
OrtPaper *ort_hypercube_unfold(const OrtScene *scene, GError **error);
