/* The buttons and choosers that a field can be, and the table of all its styles. */
#pragma once

#include <gtk/gtk.h>

#include "document/command.h"

/* A drop-down list of the choices' labels. */
GtkWidget *ort_choices_new(const OrtChoice *choices);
