/* The main line as an animation. */
#pragma once

#include "kinds/chess/chess.h"

double ort_chess_duration(const OrtScene *scene);
double ort_chess_seek(OrtScene *scene, double fraction, OrtScene *previous);
