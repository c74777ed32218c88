/* What a scene is made of, as opposed to how it is looked at. The history keeps these. */
#pragma once

#include "document/kind.h"
#include "document/stage.h"

/* Counted. Only the step that made a model may change it; see ort_scene_edit(). */
typedef struct {
    const OrtKind *kind;
    /* The kind's own struct. */
    gpointer own;
    OrtLighting lighting;
    /* A few words shown with the scene: a GRefString, or NULL. */
    char *note;
    /* Immutable and shared: what every OrtExtra in the scene stands for. */
    GPtrArray *extras;
    OrtExtra root_extra;
    OrtExtra own_extra;
    /* Immutable and shared: its OrtOrigins. */
    GPtrArray *origins;
} OrtModel;

/* Takes the kind's own struct, which a reader may supply later. */
OrtModel *ort_model_new(const OrtKind *kind, gpointer own);
OrtModel *ort_model_copy(const OrtModel *model);
OrtModel *ort_model_ref(OrtModel *model);
void ort_model_unref(OrtModel *model);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OrtModel, ort_model_unref)

/* Whether both would be saved alike. */
gboolean ort_model_equal(const OrtModel *a, const OrtModel *b);

/* About how many bytes it holds that it does not share with the other. */
gsize ort_model_weigh(const OrtModel *model, const OrtModel *other);

/* NULL or "" for none. */
void ort_model_set_note(OrtModel *model, const char *note);
