/* Export Image: asks for a picture's format, size and background, and then for its file. */
#pragma once

#include "app/window/window.h"

/* Puts the active view's picture on the clipboard, without asking. */
void ort_image_copy(OrtWindow *window);
void ort_image_dialog_show(OrtWindow *window);
