/* The Preferences window. A kind's page is made of the same fields as its panels, from
 * ui/KIND/preferences.ui and ui/preferences-page.ui. They edit a new scene that is never shown, and
 * whatever differs in it is stored as command lines. */
#pragma once

#include <gtk/gtk.h>

void ort_preferences_show(GtkWindow *parent);
