/* The built-in figures, as Scene > Gallery shows them. */
#pragma once

#include "document/kind.h"

gboolean ort_soma_gallery(int index, OrtExhibit *exhibit);
