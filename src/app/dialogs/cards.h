/* A grid of buttons, each with a picture of a scene. The pictures are drawn on a worker while the
 * grid is on screen, in the light or dark style. */
#pragma once

#include <adwaita.h>

#include "document/scene.h"

#define ORT_TYPE_CARDS (ort_cards_get_type())
G_DECLARE_FINAL_TYPE(OrtCards, ort_cards, ORT, CARDS, AdwBin)

/* Takes the scene, and returns the button. Without a scene, `stage` makes one from the card's index
 * when it is painted. */
GtkWidget *ort_cards_add(OrtCards *self, const char *title, const char *description,
                         OrtScene *scene, OrtScene *(*stage)(int index));

/* Shows only those whose texts have words that start as these do, and returns how many they are. */
guint ort_cards_filter(OrtCards *self, const char *search);
