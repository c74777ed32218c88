/* The three layouts, and what the user has made of them for each kind. A kind's ui/KIND/panels.ui
 * lists its panels in two sections: its own first, and then those that go below them. */
#pragma once

#include "document/kind.h"

extern const char *const ort_preset_names[];

/* The layout before any change of the user's, for ort_layout_restore(). */
GVariant *ort_preset_get_default(GMenuModel *panels, const char *preset);

/* The one that the kind was last seen in. */
const char *ort_preset_recall_name(const OrtKind *kind);
void ort_preset_remember_name(const OrtKind *kind, const char *preset);

/* The place of the second view and the layout, as a pair; or NULL if the user has left them alone.
 */
GVariant *ort_preset_recall(const OrtKind *kind, const char *preset);
void ort_preset_remember(const OrtKind *kind, const char *preset, GVariant *arrangement);
