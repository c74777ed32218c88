/* A menu bar that does not hold up the first frame. */
#pragma once

#include <adwaita.h>

#define ORT_TYPE_MENU_BAR (ort_menu_bar_get_type())
G_DECLARE_FINAL_TYPE(OrtMenuBar, ort_menu_bar, ORT, MENU_BAR, AdwBin)

/* Shows the titles at once. Their hundreds of items are made afterwards, a menu at a time. */
void ort_menu_bar_show(OrtMenuBar *self, GMenuModel *menus);
