/* The window's actions "export-image", "copy-image", "export", "try-export" and "copy". */
#pragma once

#include "app/window/window.h"

void ort_exporting_add_actions(OrtWindow *window);
