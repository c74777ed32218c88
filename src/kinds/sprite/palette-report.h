/* The rows of the Palette panel: its swatches, and the model's colours. */
#pragma once

#include "kinds/sprite/sprite.h"

guint ort_count_swatches(const OrtScene *scene);
void ort_fill_swatch(const OrtScene *scene, guint index, OrtRow *row);

/* The swatches again, while a colour waits to be sent to one. */
guint ort_count_destinations(const OrtScene *scene);
void ort_fill_destination(const OrtScene *scene, guint index, OrtRow *row);

guint ort_count_offered_colours(const OrtScene *scene);
void ort_fill_offered_colour(const OrtScene *scene, guint index, OrtRow *row);

/* 0 past the last. */
OrtColour ort_sprite_offered_colour(const OrtScene *scene, guint index);
