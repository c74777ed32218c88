/* What each camera shows. */
#pragma once

#include "kinds/hypercube/painter.h"

/* How far from its centre its section or projection usually reaches along an axis. */
float ort_object_reach(const OrtObject *object, gboolean projected);
OrtBox ort_hypercube_bounds(const OrtScene *scene, int camera);
void ort_hypercube_aim(const OrtScene *scene, int index, OrtCamera *camera);
void ort_hypercube_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);
gboolean ort_hypercube_mark(const OrtScene *scene, const OrtHover *hover);
