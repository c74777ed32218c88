/* The keys of a kind's own view, such as a level's walker. There they win over a camera's keys, and
 * those that are held act at a steady rate, several at once. */
#pragma once

#include "app/window/menus.h"

void ort_own_keys_bind(GtkWidget *view, GPtrArray *entries);
