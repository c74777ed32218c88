/* Outlines of things as they are seen, for the selection and the hover. */
#pragma once

#include "draw/draw-list.h"

/* The colour of the selection's outline, and of the hover. */
OrtColour ort_draw_accent(const OrtDrawList *list);

/* Outlines the instances from `first` on as one selected thing. Where it is hidden, the outline
 * shows faintly. */
void ort_draw_selected(OrtDrawList *list, guint first);

/* Marks in one list what has a pick in another. */
void ort_draw_hovered(OrtDrawList *marks, const OrtDrawList *list, OrtPick pick);
