/* Ctrl+K: finds any item of the menus by its words, or runs a command line that is typed out. */
#pragma once

#include "app/window/window.h"

/* `entries` are the window's OrtMenuEntries. */
void ort_search_show(OrtWindow *window, GPtrArray *entries);
