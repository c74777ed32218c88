/* The commands that select, turn and move pieces. */
#pragma once

#include "document/scene.h"

extern const OrtCommand ort_soma_commands[];
gboolean ort_soma_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
gboolean ort_soma_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error);
