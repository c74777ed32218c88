/* The pieces. Every exposed face is its own instance, so that the renderer can sort translucent
 * ones exactly. */
#pragma once

#include "document/scene.h"

OrtBox ort_soma_bounds(const OrtScene *scene, int camera);
void ort_soma_fit(const OrtScene *scene, const OrtFrame *frame, OrtEye *eye);
void ort_soma_aim(const OrtScene *scene, int index, OrtCamera *camera);
void ort_soma_draw(const OrtScene *scene, const OrtFrame *frame, OrtDrawList *list);

/* All the editor's cubes of one layer have the same pick. */
gboolean ort_soma_mark(const OrtScene *scene, const OrtHover *hover);
