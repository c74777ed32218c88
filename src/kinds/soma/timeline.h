/* A solution in time: the moves that take it apart, or else its pieces arriving one by one. The
 * place on the timeline counts moves, and is whole between two. */
#pragma once

#include "kinds/soma/soma.h"

extern const OrtCommand ort_soma_timeline_commands[];

/* Of the solution that is shown, or NULL if it has none. */
const GArray *ort_soma_moves(OrtSoma soma);

/* The move that is being made at a place or has just been, or NULL at the start. */
const OrtSlideMove *ort_soma_move_at(OrtSoma soma, double place);

/* Slides a piece of that solution to where it is then, and returns how solid it is, from 0 to 1. */
float ort_soma_pose_at(OrtSoma soma, double place, int index, OrtPiece *piece);

/* "Pieces 2, 5 slide 1 north." */
char *ort_slide_move_describe(const OrtSlideMove *move);
char *ort_soma_describe_timeline(OrtSoma soma);

/* See kind.h. */
gboolean ort_soma_is_playing(const OrtScene *scene);
void ort_soma_advance(OrtScene *scene, double seconds);
double ort_soma_duration(const OrtScene *scene);
double ort_soma_seek(OrtScene *scene, double fraction, OrtScene *previous);
char *ort_soma_show_step(OrtScene *scene, int step, GError **error);
