/* Small services for any widget. */
#pragma once

#include <gtk/gtk.h>

#include "base/colour.h"

/* For a property that a .ui file sets once. */
#define ORT_PARAM_SET_ONCE (G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS)

void ort_widget_set_css_class(gpointer widget, const char *name, gboolean on);

/* For screen readers. A drop-down list or a colour button passes it on to the button inside. */
void ort_widget_set_label(gpointer widget, const char *label);

/* FALSE when the desktop asks for no animation. */
gboolean ort_widget_may_animate(gpointer widget);
gboolean ort_style_is_dark(void);

/* Loads ui/KIND/NAME.ui, or else ui/NAME.ui. NULL if there is neither. */
GtkBuilder *ort_builder_new_for_kind(const char *kind, const char *name);

/* Newer GTKs give a screen reader no name for a menu's item. */
void ort_widget_name_menu_items(GtkWidget *widget);
