/* What each camera shows, and the marks that all the views have. */
#pragma once

#include "kinds/hypercube/painter.h"

/* How far from its centre its section or projection usually reaches along an axis. */
float ort_object_reach(const OrtObject *object, gboolean projected);
OrtBox ort_hypercube_bounds(const OrtScene *scene, int camera);
void ort_hypercube_aim(const OrtScene *scene, int index, OrtCamera *camera);
void ort_hypercube_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);

G_GNUC_PRINTF(2, 3) void ort_paint_notice(OrtPainter *painter, const char *format, ...);

/* Turns the XY plane to face the eye. */
mat4s ort_paint_face_on(const OrtPainter *painter);

void ort_paint_facet_name(OrtPainter *painter, int facet, vec3s place);

/* A ball whose radius is a part of the picture's height. */
void ort_paint_dot(OrtPainter *painter, vec3s place, float radius, OrtInstance style);

/* A caption a little way from `place`, on the side away from `centre`. */
void ort_paint_number(OrtPainter *painter, const char *text, vec3s place, vec3s centre);

/* The selected facet if it is this object's, and otherwise -1. */
int ort_paint_find_selected(const OrtPainter *painter, int object);
gboolean ort_hypercube_mark(const OrtScene *scene, const OrtHover *hover);
