/* The Camera menu. Each command acts on the active camera, unless its address names the other. */
#pragma once

#include "document/command.h"

extern const OrtCommand ort_camera_commands[];
