/* The last step of every export in the window: its files are put in place. */
#pragma once

#include "app/window/window.h"

/* An output that spares the document's file and all that its scene is made from. */
OrtOutput *ort_delivery_begin(OrtWindow *window);

/* Takes the output, commits it and shows `note`, or what is wrong with the files. A chooser of
 * folders has not asked about replacing files, so with `into_folder` this does. */
void ort_delivery_finish(OrtWindow *window, OrtOutput *output, gboolean into_folder,
                         const char *note);
