/* The View menu's items for the panels. */
#pragma once

#include <gio/gio.h>

/* For an array of PanelWidgets. */
GMenu *ort_dock_menu_new(const GPtrArray *panels);
