#include "kinds/hypercube/motion.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "kinds/hypercube/derived.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/stack.h"

/* A sweep runs on past the objects by this part of their span, so that they are seen to vanish. */
#define OVERRUN 0.06
/* A spin changes the span: a square's grows by a fifth at each end. */
#define SPINNING_OVERRUN 0.25
/* In seconds. */
#define LONGEST_LOOP 30

/* How far along its round trip a sweep is, from 0 to twice its span. */
static double find_lap(OrtHypercube hypercube, int axis)
{
    OrtSpan span = hypercube.derived->sweep_spans[axis];
    double trip = 2 * (span.high - span.low);
    double run = hypercube.model->slice[axis] - span.low +
                 hypercube.model->sweep[axis] * hypercube.session->time;

    return run - trip * floor(run / trip);
}

double ort_hypercube_depth(OrtHypercube hypercube, int axis)
{
    OrtSpan span = hypercube.derived->sweep_spans[axis];

    if (hypercube.model->sweep[axis] * hypercube.session->time == 0 || span.high <= span.low)
        return hypercube.model->slice[axis];
    return span.high - fabs(find_lap(hypercube, axis) - (span.high - span.low));
}

double ort_hypercube_degrees(OrtHypercube hypercube, const OrtTurn *turn)
{
    double spun = turn->rate * hypercube.session->time;
    return spun == 0 ? turn->degrees : ort_wrap_degrees(turn->degrees + spun);
}

double ort_hypercube_plane_degrees(OrtHypercube hypercube, const GArray *turns, int from,
                                   int toward)
{
    int row = ort_turns_find(turns, from, toward);

    if (row < 0)
        return 0;
    const OrtTurn *turn = &g_array_index(turns, OrtTurn, row);
    return (turn->from == from ? 1 : -1) * ort_hypercube_degrees(hypercube, turn);
}

void ort_hypercube_rebase_time(OrtHypercube hypercube)
{
    for (int axis = ORT_FLAT_AXIS; axis < hypercube.model->n && hypercube.session->time != 0;
         axis++) {
        OrtSpan span = hypercube.derived->sweep_spans[axis];
        double depth = ort_hypercube_depth(hypercube, axis);
        if (hypercube.model->sweep[axis] != 0 && find_lap(hypercube, axis) > span.high - span.low)
            hypercube.model->sweep[axis] = -hypercube.model->sweep[axis];
        hypercube.model->slice[axis] = depth;
    }
    for (int i = 0; i < ort_hypercube_count(hypercube); i++) {
        const OrtObject *object = ort_hypercube_object(hypercube, i);
        for (guint t = 0; t < object->turns->len; t++)
            ort_object_turn(object, t)->degrees =
                ort_hypercube_degrees(hypercube, ort_object_turn(object, t));
    }
    hypercube.session->time = 0;
}

gboolean ort_hypercube_sweeps(OrtHypercube hypercube)
{
    for (int axis = ORT_FLAT_AXIS; axis < hypercube.model->n; axis++)
        if (hypercube.model->sweep[axis] != 0)
            return TRUE;
    return FALSE;
}

gboolean ort_object_spins(const OrtObject *object)
{
    for (guint t = 0; t < object->turns->len; t++)
        if (ort_object_turn(object, t)->rate != 0)
            return TRUE;
    return FALSE;
}

static gboolean any_spins(OrtHypercube hypercube)
{
    for (int i = 0; i < ort_hypercube_count(hypercube); i++)
        if (ort_object_spins(ort_hypercube_object(hypercube, i)))
            return TRUE;
    return FALSE;
}

gboolean ort_hypercube_has_motion(OrtHypercube hypercube)
{
    return any_spins(hypercube) || ort_hypercube_sweeps(hypercube);
}

gboolean ort_hypercube_is_playing(const OrtScene *scene)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    return hypercube.session->playing && ort_hypercube_has_motion(hypercube);
}

void ort_hypercube_advance(OrtScene *scene, double seconds)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);

    hypercube.session->time = fmin(hypercube.session->time + seconds, ORT_HYPERCUBE_MAX_TIME);
    ort_scene_derive(scene);
}

/* Makes a rate go a whole number of cycles in `seconds`, unless that is 0. Returns its period
 * before. */
static double fit_rate(double *rate, double cycle, double seconds)
{
    double period = *rate != 0 && cycle > 0 ? cycle / fabs(*rate) : 0;

    if (period > 0 && seconds > 0)
        *rate *= period * fmax(round(seconds / period), 1) / seconds;
    return period;
}

/* Returns the longest period. */
static double fit_rates(OrtHypercube hypercube, double seconds)
{
    double longest = 0;

    for (int axis = ORT_FLAT_AXIS; axis < hypercube.model->n; axis++)
        longest = fmax(longest, fit_rate(&hypercube.model->sweep[axis],
                                         2 * (hypercube.derived->sweep_spans[axis].high -
                                              hypercube.derived->sweep_spans[axis].low),
                                         seconds));
    for (int i = 0; i < ort_hypercube_count(hypercube); i++) {
        const OrtObject *object = ort_hypercube_object(hypercube, i);
        for (guint t = 0; t < object->turns->len; t++)
            longest = fmax(longest, fit_rate(&ort_object_turn(object, t)->rate, 360, seconds));
    }
    return longest;
}

double ort_hypercube_duration(const OrtScene *scene)
{
    return fmin(fit_rates(ort_hypercube_of(scene), 0), LONGEST_LOOP);
}

/* A sweep starts at its low end, and the rates are bent a little, so that the loop closes. */
double ort_hypercube_seek(OrtScene *scene, double fraction, OrtScene *previous)
{
    double seconds = ort_hypercube_duration(scene);

    ort_scene_edit(scene);
    OrtHypercube hypercube = ort_hypercube_of(scene);
    ort_hypercube_rebase_time(hypercube);
    for (int axis = ORT_FLAT_AXIS; axis < hypercube.model->n; axis++) {
        if (hypercube.model->sweep[axis] != 0) {
            hypercube.model->slice[axis] = hypercube.derived->sweep_spans[axis].low;
            hypercube.model->sweep[axis] = fabs(hypercube.model->sweep[axis]);
        }
    }
    fit_rates(hypercube, seconds);
    hypercube.session->time = fraction * seconds;
    /* The spans stay those that the rates were fitted to. */
    ort_hypercube_cut_all(hypercube);
    return 1;
}

void ort_hypercube_find_sweep_spans(OrtHypercube hypercube)
{
    OrtHypercubeSession at_rest = *hypercube.session;

    at_rest.time = 0;
    hypercube.session = &at_rest;
    for (int axis = ORT_FLAT_AXIS; axis < hypercube.model->n; axis++) {
        if (hypercube.model->sweep[axis] == 0)
            continue;
        OrtSpan span = ort_hypercube_find_span(hypercube, axis);
        double overrun =
            (any_spins(hypercube) ? SPINNING_OVERRUN : OVERRUN) * (span.high - span.low);
        hypercube.derived->sweep_spans[axis] = (OrtSpan){
            fmax(fmin(span.low - overrun, hypercube.model->slice[axis]), -ORT_MAX_MAGNITUDE),
            fmin(fmax(span.high + overrun, hypercube.model->slice[axis]), ORT_MAX_MAGNITUDE)};
    }
}

static void turn_vectors(double (*vectors)[ORT_MAX_DIMENSIONS], int count, const OrtTurn *turn,
                         double degrees)
{
    double sine, cosine;

    ort_sincos(degrees, &sine, &cosine);
    for (int i = 0; i < count; i++) {
        double held = vectors[i][turn->from];
        vectors[i][turn->from] = cosine * held - sine * vectors[i][turn->toward];
        vectors[i][turn->toward] = sine * held + cosine * vectors[i][turn->toward];
    }
}

void ort_object_place(OrtHypercube hypercube, const OrtObject *object, const double *local,
                      double *world)
{
    double point[ORT_MAX_DIMENSIONS] = {0};
    int n = hypercube.model->n;
    gboolean moves = ort_dot(local, local, n) > 0;

    for (int k = 0; k < n && moves; k++)
        point[k] = object->size * ort_dot(&object->rotation[k * n], local, n);
    for (guint t = 0; t < object->turns->len && moves; t++) {
        const OrtTurn *turn = ort_object_turn(object, t);
        turn_vectors(&point, 1, turn, ort_hypercube_degrees(hypercube, turn));
    }
    for (int k = 0; k < n; k++)
        world[k] = point[k] + object->position[k];
}

void ort_viewer_to_world(OrtHypercube hypercube, double (*vectors)[ORT_MAX_DIMENSIONS], int count)
{
    for (guint t = 0; t < hypercube.model->viewer->len; t++) {
        const OrtTurn *turn = &g_array_index(hypercube.model->viewer, OrtTurn, t);
        turn_vectors(vectors, count, turn, turn->degrees);
    }
}

void ort_viewer_turn_rotation(OrtHypercube hypercube, double *rotation, gboolean back)
{
    const GArray *turns = hypercube.model->viewer;

    for (guint t = 0; t < turns->len; t++) {
        const OrtTurn *turn = &g_array_index(turns, OrtTurn, back ? turns->len - 1 - t : t);
        ort_rotation_turn(rotation, hypercube.model->n, turn->from, turn->toward,
                          back ? -turn->degrees : turn->degrees);
    }
}

void ort_object_see(OrtHypercube hypercube, const OrtObject *object, const double *local,
                    double *seen)
{
    double point[ORT_MAX_DIMENSIONS];

    ort_object_place(hypercube, object, local, point);
    for (guint t = hypercube.model->viewer->len; t-- > 0;) {
        const OrtTurn *turn = &g_array_index(hypercube.model->viewer, OrtTurn, t);
        turn_vectors(&point, 1, turn, -turn->degrees);
    }
    memcpy(seen, point, hypercube.model->n * sizeof(double));
}

void ort_object_turn_back(OrtHypercube hypercube, const OrtObject *object,
                          double (*directions)[ORT_MAX_DIMENSIONS], int count)
{
    int n = hypercube.model->n;

    ort_viewer_to_world(hypercube, directions, count);
    for (guint t = object->turns->len; t-- > 0;) {
        const OrtTurn *turn = ort_object_turn(object, t);
        turn_vectors(directions, count, turn, -ort_hypercube_degrees(hypercube, turn));
    }
    for (int i = 0; i < count; i++) {
        double own[ORT_MAX_DIMENSIONS] = {0};
        for (int row = 0; row < n; row++)
            for (int k = 0; k < n; k++)
                own[k] += directions[i][row] * object->rotation[row * n + k];
        memcpy(directions[i], own, sizeof own);
    }
}

void ort_object_get_rotation(OrtHypercube hypercube, const OrtObject *object, double *rotation)
{
    int n = hypercube.model->n;

    memcpy(rotation, object->rotation, sizeof(double) * n * n);
    for (guint t = 0; t < object->turns->len; t++) {
        const OrtTurn *turn = ort_object_turn(object, t);
        ort_rotation_turn(rotation, n, turn->from, turn->toward,
                          ort_hypercube_degrees(hypercube, turn));
    }
}
