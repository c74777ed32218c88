#pragma once

#include <glib.h>

/* Reads the bytes as a file of that name. What is refused must have a message, and what opens must
 * be reported, drawn, saved and opened again. */
void fuzz_read(const char *name, const guint8 *data, gsize size);

/* For libFuzzer. FUZZ_NAME gives the name. */
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);
