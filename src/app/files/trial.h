/* Exports a scene to a temporary file, and runs the program that tries it. */
#pragma once

#include "app/window/window.h"

/* The exporter must have `launch`. If the program fails, the window shows what it said last. */
void ort_trial_start(OrtWindow *window, const OrtExporter *exporter);
