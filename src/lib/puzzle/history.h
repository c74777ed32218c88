/* Each piece's own history, which is told from its poses, whatever command made them. */
#pragma once

#include "lib/puzzle/puzzle.h"

/* Records the pose of each piece that has moved. */
void ort_puzzle_record_poses(OrtPuzzle *puzzle);

/* Both take NULL. */
OrtPastPose *ort_past_pose_ref(OrtPastPose *pose);
void ort_past_pose_unref(OrtPastPose *pose);

/* The move that led to a pose which has an earlier one. */
char *ort_past_pose_describe(const OrtPastPose *pose, int n);

/* FALSE if it has not moved. */
gboolean ort_piece_go_back(OrtPiece *piece);
