#pragma once

#include <gtk/gtk.h>

/* Shows the menus' titles at once. Their hundreds of items are made afterwards, a menu at a time.
 */
void ort_menu_bar_show(GtkPopoverMenuBar *bar, GMenuModel *menus);
