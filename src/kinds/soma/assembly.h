/* The animation of a solved puzzle: its pieces fly in one by one, and then rest. */
#pragma once

#include "document/scene.h"

double ort_soma_duration(const OrtScene *scene);
double ort_soma_seek(OrtScene *scene, double fraction, OrtScene *previous);
