/* What both programs need to run, installed or from the build folder. */
#pragma once

#include <glib.h>

/* Sets the locale, and finds the translations. */
void ort_program_init(void);

/* A name in the folder of the running program. */
char *ort_program_path(const char *name);
