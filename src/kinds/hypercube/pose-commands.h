/* The commands that place things: dimensions, depths, turns and their rates. */
#pragma once

#include "kinds/hypercube/hypercube.h"

/* Those that name no object act on the selected one. */
extern const OrtCommand ort_hypercube_pose_commands[];
gboolean ort_hypercube_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
gboolean ort_hypercube_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose,
                                GError **error);

/* Reads "I,J" or, if `least` is 1, also "I". */
gboolean ort_parse_axes(const char *text, int least, int n, OrtDragAction *axes, GError **error);

/* Reads an axis that has a depth. */
gboolean ort_parse_cut_axis(const char *text, int n, int *axis, GError **error);
