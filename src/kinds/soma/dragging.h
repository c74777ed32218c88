/* Turns a drag of a piece into command lines. */
#pragma once

#include "kinds/soma/soma.h"

/* "grab=3:2", for a pointer that is on a piece. */
char *ort_soma_line_for_grab(OrtSoma soma, const OrtPointer *pointer);

/* As `drag` in kind.h. */
gboolean ort_soma_drag_piece(OrtSoma soma, const OrtPointer *press, const OrtPointer *now,
                             GPtrArray *lines);
