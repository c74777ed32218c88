/* The commands that move the walker and choose what is shown. None is a step. */
#pragma once

#include "document/scene.h"

extern const OrtCommand ort_level_walk_commands[];
gboolean ort_level_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
gboolean ort_level_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error);
