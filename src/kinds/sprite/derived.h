/* The source and its clips, the fitting and the present pose, each made again only when what it
 * depends on has changed. */
#pragma once

#include "document/scene.h"

void ort_sprite_derive(OrtScene *scene, gconstpointer before);
void ort_sprite_derived_retain(gpointer data);
void ort_sprite_derived_clear(gpointer data);

/* Takes the source from the store, and lists its clips. If it is unreadable, an empty one stands in
 * for it. */
gboolean ort_sprite_open_source(OrtScene *scene, GError **error);

/* Takes the textures from the store. The error is the first unreadable one's. */
gboolean ort_sprite_open_textures(OrtScene *scene, GError **error);
