/* Keeps the cameras on a scene that changes its size. */
#pragma once

#include "document/scene.h"

/* `flags` are those of the command that led from `old` to `scene`. */
void ort_cameras_follow(OrtScene *scene, const OrtScene *old, OrtCommandFlags flags);
