/* The files that a sprite names. */
#pragma once

#include "document/scene.h"

void ort_sprite_list_assets(const OrtScene *scene, GArray *assets);
