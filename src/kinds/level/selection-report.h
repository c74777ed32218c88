/* The rows of what is selected: its type or special, its numbers and textures, and its flags. */
#pragma once

#include "kinds/level/level.h"

guint ort_count_roles(const OrtScene *scene);
void ort_fill_role(const OrtScene *scene, guint index, OrtRow *row);
guint ort_count_choices(const OrtScene *scene);
void ort_fill_choice(const OrtScene *scene, guint index, OrtRow *row);
guint ort_count_properties(const OrtScene *scene);
void ort_fill_property(const OrtScene *scene, guint index, OrtRow *row);
guint ort_count_flags(const OrtScene *scene);
void ort_fill_flag(const OrtScene *scene, guint index, OrtRow *row);
