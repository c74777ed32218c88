/* The panels of a kind. Each item of its ui/KIND/panels.ui has a label and an "id". With
 * "sections", the panel is a report of those, with the item's "empty", "fold-above" and "folded".
 * Otherwise it is the object "panel" of ui/KIND/ID.ui, or else of ui/ID.ui. It is built when it
 * first comes into view. */
#pragma once

#include "document/kind.h"

GMenuModel *ort_panels_list(const OrtKind *kind);

/* Adds a reference to a new PanelWidget for each. */
void ort_panels_create(GMenuModel *list, GPtrArray *panels);
