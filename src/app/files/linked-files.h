/* The files that a window's scene names: it asks where a missing one is, and offers to read one
 * again when it changes. Kinds that name files have the command "reload". */
#pragma once

#include "app/window/window.h"

typedef struct OrtLinkedFiles OrtLinkedFiles;

/* Follows the window's document, and adds the action "locate". */
OrtLinkedFiles *ort_linked_files_new(OrtWindow *window);
void ort_linked_files_free(OrtLinkedFiles *links);
