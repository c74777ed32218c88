/* Lets time pass in a document that is playing, by a widget's frame clock. */
#pragma once

#include <gtk/gtk.h>

#include "document/document.h"

/* Starts zeroed. */
typedef struct {
    OrtDocument *document;
    gboolean ticking;
    /* 0 before the first frame. */
    gint64 last_frame;
} OrtPlayback;

/* Call it after each change of the document, which must outlive the widget. */
void ort_playback_follow(OrtPlayback *playback, GtkWidget *widget, OrtDocument *document);
