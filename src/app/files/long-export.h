/* Exports that take a while: animations, and the jobs of a kind that have a label. Each works on a
 * snapshot, with a progress bar and Cancel, while the window goes on. */
#pragma once

#include "app/window/window.h"

/* "export-animation" ("gif" or "frames"), and "job" (its name). */
void ort_long_export_add_actions(OrtWindow *window);
