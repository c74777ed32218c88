/* The names of cubes and faces. */
#pragma once

#include <glib.h>

/* "3D" for a cube, or with base 'a' "3d" for a face. */
char *ort_soma_label(int piece, int index, char base);
