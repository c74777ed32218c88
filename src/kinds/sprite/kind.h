/* The sprite kind's table of functions. */
#pragma once

#include "document/kind.h"

extern const OrtKind ort_sprite_kind;
