/* The window of a kind's gallery. Choosing an exhibit runs its command in the parent's document. */
#pragma once

#include "app/window/window.h"

void ort_gallery_show(OrtWindow *parent);
