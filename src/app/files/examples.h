/* The example scenes that are built into the program. */
#pragma once

#include "document/scene.h"

OrtScene *ort_example_load(const char *name, GError **error);

/* As the menu has it. */
char *ort_example_dup_title(const char *name);
