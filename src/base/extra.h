/* Keys that Orthant keeps unread. */
#pragma once

#include <glib.h>

/* Stands for the keys of one JSON object that Orthant does not know, so that they are saved again
 * with whatever the object became. It is 0 for none, or else a place in the scene's list. */
typedef guint OrtExtra;
