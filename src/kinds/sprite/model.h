/* The model of a sprite: the names of its files, its chosen clips, and how they are baked. */
#pragma once

#include "kinds/sprite/sprite.h"

/* -1 if there is none. */
int ort_sprite_find_clip(OrtSprite sprite, const char *name);

/* Makes all the clips chosen ones, which may then be changed, and returns one of them. */
OrtClip *ort_sprite_edit_clip(OrtSprite sprite, int index);

/* The bake and the palette. */
void ort_sprite_model_reset(OrtSpriteModel *model);

/* Forgets all that went with the source before. */
void ort_sprite_model_set_source(OrtSpriteModel *model, const char *path);

void ort_sprite_model_add_animations(OrtSpriteModel *model, const char *path);
OrtSpriteModel *ort_sprite_model_new(const char *path);
gpointer ort_sprite_model_copy(gconstpointer model);
void ort_sprite_model_free(gpointer model);
gboolean ort_sprite_model_equal(gconstpointer first, gconstpointer second);
gsize ort_sprite_model_weigh(gconstpointer first, gconstpointer second);

/* Opens the source that the model has just been given, and starts at its idle clip. */
gboolean ort_sprite_begin_source(OrtScene *scene, GError **error);
