/* Lets time pass, frame by frame, whenever the document is playing. */
#pragma once

#include <gtk/gtk.h>

#include "document/document.h"

/* It lasts as long as the widget, whose frames it follows. */
void ort_playback_add(GtkWidget *widget, OrtDocument *document);
