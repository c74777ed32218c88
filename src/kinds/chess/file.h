/* A chess game in a scene file. */
#pragma once

#include "document/scene.h"

void ort_chess_read(OrtScene *scene, const OrtValue *block);
void ort_chess_write(const OrtScene *scene, OrtWriter *writer);

/* What files and summaries call each OrtSide, and each OrtRules. */
extern const char *const ort_chess_sides[];
extern const char *const ort_chess_rules[];
