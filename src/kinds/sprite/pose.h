/* The matrix of the selected bone, or else of the whole model. It can be read but not set. */
#pragma once

#include "document/scene.h"

gboolean ort_sprite_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
gboolean ort_sprite_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error);
