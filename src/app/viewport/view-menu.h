/* A view's context menu: what the kind offers for the thing that is pointed at, and the camera's
 * items. */
#pragma once

#include "app/viewport/viewport.h"

/* The line that frames a thing in a view's picture, or NULL if that has no place there. */
char *ort_view_menu_frame_line(OrtViewport *viewport, OrtPick pick);
void ort_view_menu_show(OrtViewport *viewport, const OrtPointer *pointer, double x, double y);

/* The kind's part of that menu, for a thing in a list. */
void ort_view_menu_show_in_list(OrtBound *list, OrtPick pick, double x, double y);
