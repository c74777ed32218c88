/* The base of every widget that shows its window's document. It follows the document only while
 * it is on screen, so a hidden panel costs nothing. */
#pragma once

#include <adwaita.h>

#include "document/document.h"

#define ORT_TYPE_BOUND (ort_bound_get_type())
G_DECLARE_DERIVABLE_TYPE(OrtBound, ort_bound, ORT, BOUND, AdwBin)

struct _OrtBoundClass {
    AdwBinClass parent_class;
    /* Called on coming into view, and after every change. */
    void (*update)(OrtBound *self, const OrtScene *scene, OrtChange change);
    /* Called when the hover changes, and for each frame of playback. Either may be NULL. */
    void (*hover)(OrtBound *self);
    void (*advance)(OrtBound *self);
};

/* NULL while the widget is not on screen. */
OrtDocument *ort_bound_get_document(gpointer self);

/* Updates it now, if it is on screen. */
void ort_bound_refresh(gpointer self);

/* Does what a click on a row with this pick does. */
void ort_bound_click(gpointer self, OrtPointer pointer);

/* Gives the focus to the active camera's view, so that the plain keys act. */
void ort_bound_focus_view(gpointer self);
