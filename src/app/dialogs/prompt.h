/* Asks for a command's argument, and runs it. A refusal is shown in place, with the text kept. */
#pragma once

#include <gtk/gtk.h>

#include "document/document.h"

void ort_prompt_show(GtkWindow *parent, OrtDocument *document, const OrtCommand *command);
