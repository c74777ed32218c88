/* Names for the files that a window writes. */
#pragma once

#include "app/window/window.h"

/* What a new scene's name is given. A scene opens under any name. */
const char *ort_get_scene_extension(void);

/* A new file's name gets that if it has no extension, so that File > Open lists it. */
GFile *ort_complete_scene_name(GFile *chosen);

/* The window's name, with another extension. */
char *ort_suggest_file_name(OrtWindow *window, const char *extension);

/* It suggests that name. */
GtkFileChooser *ort_save_chooser_new(OrtWindow *window, const char *title, const char *type_name,
                                     const char *extension);
