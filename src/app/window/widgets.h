/* Small services for any widget. */
#pragma once

#include <gtk/gtk.h>

#include "base/colour.h"

void ort_widget_set_css_class(gpointer widget, const char *name, gboolean on);

/* For screen readers. A drop-down list or a colour button passes it on to the button inside. */
void ort_widget_set_label(gpointer widget, const char *label);

void ort_cairo_set_colour(cairo_t *cairo, OrtColour colour);
