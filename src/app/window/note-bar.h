/* The scene's note, above the main view. It takes no room while there is none. */
#pragma once

#include "app/window/bound.h"

#define ORT_TYPE_NOTE_BAR (ort_note_bar_get_type())
G_DECLARE_FINAL_TYPE(OrtNoteBar, ort_note_bar, ORT, NOTE_BAR, OrtBound)
