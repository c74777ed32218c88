/* The position editor. */
#pragma once

#include "document/scene.h"
#include "lib/chess/position.h"

extern const OrtCommand ort_chess_edit_commands[];

/* Takes the edited position, which starts a new game unless it is the same. */
gboolean ort_chess_finish_edit(OrtScene *scene, OrtCall *call, OrtPosition *position);
gboolean ort_chess_get_pose(const OrtScene *scene, OrtPose *pose, char **name, GError **error);
gboolean ort_chess_set_pose(OrtScene *scene, OrtCall *call, const OrtPose *pose, GError **error);
