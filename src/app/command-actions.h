/* A window's actions for its document's commands.
 *
 * Each command is the action of its own name, which takes a string if the command needs an
 * argument. "run" takes a whole command line, and "ask" the name of a command to prompt for.
 * "gallery" opens the kind's gallery. */
#pragma once

#include <gtk/gtk.h>

#include "document/document.h"

void ort_command_actions_add(GtkApplicationWindow *window, OrtDocument *document);
