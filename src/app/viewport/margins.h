/* The heights, in pixels, that the main view keeps its scene clear of: for the inset above, and the
 * main control below. */
#pragma once

#define ORT_VIEW_HEAD 36
#define ORT_VIEW_FOOT 70
