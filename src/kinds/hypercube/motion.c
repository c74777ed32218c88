/* Where things are at the present time: spins, sweeps, and the poses that follow from them. */
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "kinds/hypercube/cut.h"

/* A sweep runs on past the objects by this part of their span, so that they are seen to vanish. */
#define OVERRUN 0.06
/* A spin changes the span: a square's grows by a fifth at each end. */
#define SPINNING_OVERRUN 0.25
/* In seconds. */
#define LONGEST_LOOP 30

/* How far along its round trip a sweep is, from 0 to twice its span. */
static double find_lap(const OrtHypercube *hypercube, int axis)
{
    OrtSpan span = hypercube->sweep_spans[axis];
    double trip = 2 * (span.high - span.low);
    double run = hypercube->slice[axis] - span.low + hypercube->sweep[axis] * hypercube->time;

    return run - trip * floor(run / trip);
}

double ort_hypercube_depth(const OrtHypercube *hypercube, int axis)
{
    OrtSpan span = hypercube->sweep_spans[axis];

    if (hypercube->sweep[axis] * hypercube->time == 0 || span.high <= span.low)
        return hypercube->slice[axis];
    return span.high - fabs(find_lap(hypercube, axis) - (span.high - span.low));
}

double ort_hypercube_degrees(const OrtHypercube *hypercube, const OrtTurn *turn)
{
    double spun = turn->rate * hypercube->time;
    return spun == 0 ? turn->degrees : ort_wrap_degrees(turn->degrees + spun);
}

void ort_hypercube_settle(OrtHypercube *hypercube)
{
    static gint last_epoch;

    for (int axis = ORT_FLAT_AXIS; axis < hypercube->n && hypercube->time != 0; axis++) {
        OrtSpan span = hypercube->sweep_spans[axis];
        double depth = ort_hypercube_depth(hypercube, axis);
        if (hypercube->sweep[axis] != 0 && find_lap(hypercube, axis) > span.high - span.low)
            hypercube->sweep[axis] = -hypercube->sweep[axis];
        hypercube->slice[axis] = depth;
    }
    for (int i = 0; i < ort_hypercube_count(hypercube); i++) {
        const OrtObject *object = ort_hypercube_object(hypercube, i);
        for (guint t = 0; t < object->turns->len; t++)
            ort_object_turn(object, t)->degrees =
                ort_hypercube_degrees(hypercube, ort_object_turn(object, t));
    }
    hypercube->time = 0;
    hypercube->epoch = g_atomic_int_add(&last_epoch, 1) + 1;
}

static gboolean sweeps(const OrtHypercube *hypercube)
{
    for (int axis = ORT_FLAT_AXIS; axis < hypercube->n; axis++)
        if (hypercube->sweep[axis] != 0)
            return TRUE;
    return FALSE;
}

static gboolean spins(const OrtObject *object)
{
    for (guint t = 0; t < object->turns->len; t++)
        if (ort_object_turn(object, t)->rate != 0)
            return TRUE;
    return FALSE;
}

static gboolean any_spins(const OrtHypercube *hypercube)
{
    for (int i = 0; i < ort_hypercube_count(hypercube); i++)
        if (spins(ort_hypercube_object(hypercube, i)))
            return TRUE;
    return FALSE;
}

gboolean ort_hypercube_has_motion(const OrtHypercube *hypercube)
{
    return any_spins(hypercube) || sweeps(hypercube);
}

gboolean ort_hypercube_is_playing(const OrtScene *scene)
{
    const OrtHypercube *hypercube = scene->content;
    return hypercube->settings.playing && ort_hypercube_has_motion(hypercube);
}

static void cut_again(OrtHypercube *hypercube, gboolean all)
{
    for (int i = 0; i < ort_hypercube_count(hypercube); i++) {
        OrtObject *object = ort_hypercube_object(hypercube, i);
        if (!all && !spins(object))
            continue;
        g_clear_pointer(&object->cut, ort_cut_unref);
        object->cut = ort_cut_new(hypercube, object);
    }
    g_clear_pointer(&hypercube->survey, ort_survey_unref);
    hypercube->survey = g_atomic_rc_box_new0(OrtSurvey);
}

void ort_hypercube_advance(OrtScene *scene, double seconds)
{
    OrtHypercube *hypercube = scene->content;

    hypercube->time = fmin(hypercube->time + seconds, ORT_HYPERCUBE_MAX_TIME);
    cut_again(hypercube, sweeps(hypercube));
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
static double fit_rates(OrtHypercube *hypercube, double seconds)
{
    double longest = 0;

    for (int axis = ORT_FLAT_AXIS; axis < hypercube->n; axis++)
        longest = fmax(longest, fit_rate(&hypercube->sweep[axis],
                                         2 * (hypercube->sweep_spans[axis].high -
                                              hypercube->sweep_spans[axis].low),
                                         seconds));
    for (int i = 0; i < ort_hypercube_count(hypercube); i++) {
        const OrtObject *object = ort_hypercube_object(hypercube, i);
        for (guint t = 0; t < object->turns->len; t++)
            longest = fmax(longest, fit_rate(&ort_object_turn(object, t)->rate, 360, seconds));
    }
    return longest;
}

double ort_hypercube_length(const OrtScene *scene)
{
    return fmin(fit_rates(scene->content, 0), LONGEST_LOOP);
}

/* A sweep starts at its low end, and the rates are bent a little, so that the loop closes. */
double ort_hypercube_wind(OrtScene *scene, double fraction, OrtScene *previous)
{
    OrtHypercube *hypercube = scene->content;
    double seconds = ort_hypercube_length(scene);

    ort_hypercube_settle(hypercube);
    for (int axis = ORT_FLAT_AXIS; axis < hypercube->n; axis++) {
        if (hypercube->sweep[axis] != 0) {
            hypercube->slice[axis] = hypercube->sweep_spans[axis].low;
            hypercube->sweep[axis] = fabs(hypercube->sweep[axis]);
        }
    }
    fit_rates(hypercube, seconds);
    ort_hypercube_advance(scene, fraction * seconds);
    return 1;
}

void ort_hypercube_derive(OrtScene *scene)
{
    OrtHypercube *hypercube = scene->content;
    double time = hypercube->time;

    hypercube->time = 0;
    for (int axis = ORT_FLAT_AXIS; axis < hypercube->n; axis++) {
        if (hypercube->sweep[axis] == 0)
            continue;
        OrtSpan span = ort_hypercube_find_span(hypercube, axis);
        double overrun =
            (any_spins(hypercube) ? SPINNING_OVERRUN : OVERRUN) * (span.high - span.low);
        hypercube->sweep_spans[axis] =
            (OrtSpan){fmax(fmin(span.low - overrun, hypercube->slice[axis]), -ORT_MAX_MAGNITUDE),
                      fmin(fmax(span.high + overrun, hypercube->slice[axis]), ORT_MAX_MAGNITUDE)};
    }
    hypercube->time = time;
    cut_again(hypercube, TRUE);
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

void ort_object_place(const OrtHypercube *hypercube, const OrtObject *object, const double *local,
                      double *world)
{
    double point[ORT_MAX_DIMENSIONS] = {0};
    int n = hypercube->n;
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

void ort_object_turn_back(const OrtHypercube *hypercube, const OrtObject *object,
                          double (*directions)[ORT_MAX_DIMENSIONS], int count)
{
    int n = hypercube->n;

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

void ort_object_get_rotation(const OrtHypercube *hypercube, const OrtObject *object,
                             double *rotation)
{
    int n = hypercube->n;

    memcpy(rotation, object->rotation, sizeof(double) * n * n);
    for (guint t = 0; t < object->turns->len; t++) {
        const OrtTurn *turn = ort_object_turn(object, t);
        ort_rotation_turn(rotation, n, turn->from, turn->toward,
                          ort_hypercube_degrees(hypercube, turn));
    }
}
