/* Where things are at the present time: spins, sweeps, and the poses that follow from them. */
#pragma once

#include "kinds/hypercube/hypercube.h"

double ort_hypercube_depth(OrtHypercube hypercube, int axis);
double ort_hypercube_degrees(OrtHypercube hypercube, const OrtTurn *turn);

/* The present angle from one axis toward another, or 0 if their plane has no turn. */
double ort_hypercube_plane_degrees(OrtHypercube hypercube, const GArray *turns, int from,
                                   int toward);

/* Makes the present moment time 0, so that its angles and depths can be edited. */
void ort_hypercube_rebase_time(OrtHypercube hypercube);
gboolean ort_hypercube_has_motion(OrtHypercube hypercube);
gboolean ort_hypercube_is_playing(const OrtScene *scene);
void ort_hypercube_advance(OrtScene *scene, double seconds);
double ort_hypercube_duration(const OrtScene *scene);
double ort_hypercube_seek(OrtScene *scene, double fraction, OrtScene *previous);

/* From seen axes to the world's. The second follows a rotation with that, or with its inverse. */
void ort_viewer_to_world(OrtHypercube hypercube, double (*vectors)[ORT_MAX_DIMENSIONS], int count);
void ort_viewer_turn_rotation(OrtHypercube hypercube, double *rotation, gboolean back);

/* These follow an object's present turns in time that grows with N^2 and with their number. The
 * first two give where a point of the shape is, in the world and as it is seen; the third turns
 * seen directions into its own.
 */
void ort_object_place(OrtHypercube hypercube, const OrtObject *object, const double *local,
                      double *world);
void ort_object_see(OrtHypercube hypercube, const OrtObject *object, const double *local,
                    double *seen);
void ort_object_turn_back(OrtHypercube hypercube, const OrtObject *object,
                          double (*directions)[ORT_MAX_DIMENSIONS], int count);

/* Writes its rotation after all its turns. */
void ort_object_get_rotation(OrtHypercube hypercube, const OrtObject *object, double *rotation);

gboolean ort_hypercube_sweeps(OrtHypercube hypercube);
gboolean ort_object_spins(const OrtObject *object);

/* Fills in where each sweep turns back, which is found at time 0. */
void ort_hypercube_find_sweep_spans(OrtHypercube hypercube);
