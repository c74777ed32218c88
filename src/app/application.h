/* The application: one window for each open document. */
#pragma once

#include <adwaita.h>

GApplication *ort_application_new(void);
