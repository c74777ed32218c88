/* Turns the designer's clicks and drags into command lines. A drag paints the rectangle between its
 * ends, in the grid or in the plane of the face that it began on. */
#pragma once

#include "kinds/soma/soma.h"

/* Whether a pick is of the figure being edited, its floor or its grid. */
gboolean ort_soma_is_editor_pick(OrtPick pick);

/* NULL if there is no telling where it ends. A click is a stroke that is released where it began.
 */
char *ort_soma_line_for_stroke(OrtSoma soma, const OrtPointer *press, const OrtPointer *now,
                               gboolean ends);
