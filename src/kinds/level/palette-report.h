/* The rows of what there is to choose from: textures, things and IWADs. */
#pragma once

#include "kinds/level/level.h"
#include "lib/doom/things.h"

guint ort_count_textures(const OrtScene *scene);
void ort_fill_texture(const OrtScene *scene, guint index, OrtRow *row);
guint ort_count_recent(const OrtScene *scene);
void ort_fill_recent(const OrtScene *scene, guint index, OrtRow *row);
guint ort_count_types(const OrtScene *scene);
void ort_fill_type(const OrtScene *scene, guint index, OrtRow *row);
guint ort_count_iwads(const OrtScene *scene);
void ort_fill_iwad(const OrtScene *scene, guint index, OrtRow *row);
const char *ort_name_texture(const OrtScene *scene, guint index);

/* Its name, number and picture. */
void ort_fill_thing_type(OrtLevel level, const OrtThingType *type, OrtRow *row);
