#include "kinds/hypercube/derived.h"

#include "kinds/hypercube/cut.h"
#include "kinds/hypercube/model.h"
#include "kinds/hypercube/motion.h"
#include "kinds/hypercube/session.h"
#include "kinds/hypercube/survey.h"

void ort_hypercube_derived_retain(gpointer data)
{
    OrtHypercubeDerived *derived = data;

    g_ptr_array_ref(derived->cuts);
    derived->survey = g_atomic_rc_box_acquire(derived->survey);
}

void ort_hypercube_derived_clear(gpointer data)
{
    OrtHypercubeDerived *derived = data;

    g_clear_pointer(&derived->cuts, g_ptr_array_unref);
    g_clear_pointer(&derived->survey, ort_survey_unref);
}

static void renew_survey(OrtHypercube hypercube)
{
    g_clear_pointer(&hypercube.derived->survey, ort_survey_unref);
    OrtSurvey *survey = hypercube.derived->survey = g_atomic_rc_box_new0(OrtSurvey);
    survey->strip_axis = ort_hypercube_strip_axis(hypercube);
    survey->strip_frames = hypercube.session->strip_frames;
}

/* Keeps the cuts that still hold of those made for `before`, which may be NULL. */
static void cut_objects(OrtHypercube hypercube, const OrtHypercubeModel *before)
{
    g_autoptr(GPtrArray) old_cuts = hypercube.derived->cuts;
    GPtrArray *cuts = g_ptr_array_new_with_free_func((GDestroyNotify)ort_cut_unref);
    gboolean later = hypercube.derived->time != hypercube.session->time;

    for (int i = 0; i < ort_hypercube_count(hypercube); i++) {
        const OrtObject *object = ort_hypercube_object(hypercube, i);
        const OrtObject *old = before ? ort_hypercube_find_object(before, object->id, i) : NULL;
        gboolean holds = old && !(later && ort_object_spins(object)) &&
                         (old == object || ort_objects_look_alike(old, object));

        g_ptr_array_add(cuts,
                        holds ? g_atomic_rc_box_acquire(
                                    old_cuts->pdata[old - (const OrtObject *)before->objects->data])
                              : ort_cut_new(hypercube, object));
    }
    hypercube.derived->cuts = cuts;
    hypercube.derived->time = hypercube.session->time;
    renew_survey(hypercube);
}

void ort_hypercube_cut_all(OrtHypercube hypercube)
{
    cut_objects(hypercube, NULL);
}

void ort_hypercube_derive(OrtScene *scene, gconstpointer before)
{
    OrtHypercube hypercube = ort_hypercube_of(scene);
    const OrtSurvey *survey = hypercube.derived->survey;
    gboolean edited = before != hypercube.model &&
                      !(before && ort_hypercube_model_equal(before, hypercube.model));
    gboolean later = hypercube.derived->time != hypercube.session->time;

    if (edited)
        ort_hypercube_find_sweep_spans(hypercube);
    if (edited || later) {
        /* A sweep's depth goes with the time, and with the span of all the objects. */
        gboolean swept = ort_hypercube_sweeps(hypercube) && (later || hypercube.session->time != 0);
        cut_objects(hypercube,
                    before && !swept && ort_hypercube_slices_equal(before, hypercube.model) ? before
                                                                                            : NULL);
    } else if (survey->strip_axis != ort_hypercube_strip_axis(hypercube) ||
               survey->strip_frames != hypercube.session->strip_frames) {
        renew_survey(hypercube);
    }
}
