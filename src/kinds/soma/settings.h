/* The settings of a Soma scene, in the order that they are saved. */
#pragma once

#include "document/command.h"

extern const OrtCommand ort_soma_settings[];
extern const OrtCommand ort_soma_step_settings[];
