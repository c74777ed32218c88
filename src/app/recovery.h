/* Offers the work that a crash has left in the autosave's drafts. */
#pragma once

#include "app/window/window.h"

/* Asks once in a run. */
void ort_recovery_offer(OrtWindow *window);
