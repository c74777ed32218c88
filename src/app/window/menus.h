/* The menu bar: ui/menus.ui, filled in from the command tables. The keys and the shortcuts window
 * are made from its items in turn, so the three cannot disagree. */
#pragma once

#include <gtk/gtk.h>

#include "document/kind.h"

typedef struct {
    /* Without mnemonics: the menu in the bar, and the item with its submenu's name before it. */
    char *menu;
    char *label;
    char *action;
    /* May be NULL. */
    GVariant *target;
    /* As in OrtCommand, one by one. */
    char **keys;
    /* Whether the keys act only while a view has the focus. */
    gboolean in_view;
    /* See ORT_COMMAND_OWN_KEYS, ORT_COMMAND_CLAIMS_KEYS and ORT_COMMAND_HELD. */
    gboolean own;
    gboolean claims;
    gboolean held;
} OrtMenuEntry;

/* The kind is NULL for a window without a document. `panels` is the View menu's part for the dock,
 * and may be NULL too. */
GMenuModel *ort_menus_new(const OrtKind *kind, GMenuModel *panels, gboolean ctrl_is_fine);

/* File > Open Example: a submenu for each kind, whose items have a "description" as well. */
GMenuModel *ort_menus_examples(void);

/* An OrtMenuEntry for each item. */
GPtrArray *ort_menus_list(GMenuModel *menus);
